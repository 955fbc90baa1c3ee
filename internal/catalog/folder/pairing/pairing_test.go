package pairing

import (
	"slices"
	"strings"
	"testing"
)

// Each case lists the tests as input=answer, and any other files alone.
func TestFind(t *testing.T) {
	for _, c := range []string{
		"1.in=1.out 2.in=2.ans 3.IN=3.out lonely.in stray.out",
		"I.1=O.1 I.2=O.2",
		"input1.txt=output1.txt input10.txt=output10.txt",
		"input.txt=output.txt statement.txt",
		"input/input00.txt=output/output00.txt",
		"in/1=out/1 in/min.in=out/min.out in/a.txt=out/a.txt in/i.txt=out/i.txt",
		"tests/01=tests/01.a tests/02=tests/02.a",
		"input/01=input/01.a",
		"1.txt=1.ans 2.txt=2_answer.txt 3.dat=3.sol 4.in=4.ok 5.in=5.a",
		"a.in=a.out i.in=i.out o.in=o.out in.in=in.out A.in=A.out",
		"task.in.1a=task.out.1a task.in.1b=task.out.1b task.dummy.in.1=task.dummy.out.1",
		"testin1.txt=testout1.txt SampleInput.txt=SampleOutput.txt",
		"answer_big.in=answer_big.out",
		"예제입력1.txt=예제출력1.txt 입력/2.txt=정답/2.txt",
		"입력1.txt=\u110e\u116e\u11af\u1105\u1167\u11a81.txt",
		"Input-01.txt=expected_1.txt",
		"1.in=1.out 01.in=01.out 1-2.in=1-2.out 1_2.in=1_2.out",
		"a/1.in=a/1.out b/1.in=b/1.out c/1.in",
		"1.in=1.out 1.ans",
		"small.txt=small.ans big.dat=big.out edge=edge.a a.txt=a.ans 최대.txt=최대_정답.txt",
		"tests/min=tests/min.ans max.in=max.out max.txt",
		// Nothing here is a test, or it is not clear which.
		"input.tex output.tex in.png out.png README notes.txt",
		"a.in i.in 1.txt 1a.txt",
		"input_1.txt Input-01.txt 1.out",
		"main a.out",
		"vowels vowels.o gen gen.out a a.out problem.txt problem_answer.txt 문제.txt 문제_정답.txt",
		"small small.txt small.ans",
	} {
		var names []string
		var want []Pair
		for entry := range strings.FieldsSeq(c) {
			names = append(names, strings.Split(entry, "=")...)
			if input, answer, paired := strings.Cut(entry, "="); paired {
				want = append(want, Pair{input, answer})
			}
		}
		if got := Find(names); !slices.Equal(got, want) {
			t.Errorf("%s: got %v", c, got)
		}
		slices.Reverse(names)
		slices.Reverse(want)
		if got := Find(names); !slices.Equal(got, want) {
			t.Errorf("%s, reversed: got %v", c, got)
		}
	}
}

func TestIsSample(t *testing.T) {
	for name, want := range map[string]bool{"sample.in": true, "Examples/1.in": true, "예제1.in": true, "\u110b\u1168\u110c\u1166.in": true, "1.in": false} {
		if IsSample(name) != want {
			t.Errorf("%s: want %v", name, want)
		}
	}
}
