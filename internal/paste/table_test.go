package paste_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"moobot/internal/paste"
	"moobot/solver"
)

// In the order a, b, g these swaps score 3, and read backwards 4.
const (
	swaps     = "3,1,3\n2,3,2\n1,2,1\n2,3,1\n"
	backwards = "3,1,3\n2,3,2\n1,2,1\n1,3,2\n"
)

func TestAHeaderIsHonoured(t *testing.T) {
	const want = "shell: 3"
	for text, want := range map[string]string{
		"a,b,g\n" + backwards:                                   want,
		"g,b,a\n" + swaps:                                       want,
		"4\ng,b,a\n" + swaps:                                    want,
		"g,b,a\n4,,\n" + swaps:                                  want,
		"My game,,\n,,\nGuess,Cup 1,Cup 2\n,,\n" + swaps:        want,
		"col1,col2,col3\n" + backwards:                          want,
		"추측 컵1 컵2\n" + strings.ReplaceAll(swaps, ",", " "):      want,
		"\"g\";\"a\";\"b\"\r\n3;1;3\r\n2;3;2\r\n1;2;1\r\n2;3;1": want,
		",a,g,b\n0,3,3,1\n1,2,2,3\n2,1,1,2\n3,1,2,3":            want,
		"hi, all, help\n" + backwards:                           want,

		"| **g** | a | b |\n|:-:|---|---|\n| 3 | 1 | 3 |\n| 2 | 3 | 2 |\n| 1 | 2 | 1 |\n| 2 | 3 | 1 |": want,

		"what is n\n11": "moo: m",
		"memo,a,b,g\nfirst,3,1,3\n,2,3,2\n7,1,2,1\nlast,1,3,2": want,
		"m2,m1,name,Remarks\nP,N,A,ok\nP,P,B,\nP,P,C,ok":       "message: Group 1\nC was nasty about A",
		"id,N\n1,11\n2,13":                "moo: m\no",
		"name,m1,m2\nA,N,P\nB,P,P\nC,P,P": "message: Group 1\nC was nasty about A",
		"1,2,이름\nN,P,A\nP,P,B\nP,P,C":     "message: Group 1\nC was nasty about A",
	} {
		id, _, _ := strings.Cut(want, ":")
		inputs, err := reader.Read(t.Context(), problems.Find(id), paste.Document{Text: text})
		if got := summary(inputs); err != nil || got != want {
			t.Errorf("%q: got %q and error %v, want %q", text, got, err, want)
		}
	}
}

func TestABadLineOfATableIsAFault(t *testing.T) {
	for _, c := range []struct {
		id, text string
		line     int
	}{
		{"shell", "a,b,g\nn/a,1,3\n" + swaps, 2},
		{"shell", "g,b,a\noops\n" + swaps, 2},
		{"shell", "?,?,?\nn/a,1,3\n" + swaps, 1},
		{"shell", "a,b,g\n1,,3\n" + swaps, 2},
		{"shell", "n/a 1 3\n1 2 3\n2 3 1", 1},
		{"shell", "g,b,a\n" + swaps + "1,2\n", 6},
		{"shell", swaps + "n/a,n/a,n/a\n", 5},
		{"shell", "hello\nred,green,blue\n" + swaps, 2},
		{"shell", "g, foo, bar\n1, 2, 3\n2, 3, 1", 1},
		{"shell", "col3,col2,col1\n" + swaps, 1},
		{"shell", "찍은곳 왼쪽 오른쪽\n1 1 2\n1 3 2", 1},
		{"shell", "l 2 l\n3 2 1\n1 3 1", 1},
		{"shell", "l 2 l\n3 2 1", 1},
		{"shell", "3 2 1\n1 3 1\nl 2 l", 3},
		{"shell", "hello\npicked left right\n1 1 2\n1 3 2", 2},
		{"shell", "picked, left, right\n1, 1, 2\n1, 3, 2", 1},
		{"moo", "score age\n1 11\n2 13", 1},
		{"message", "who second first\nA N P\nB P P\nC P P", 1},
		{"moo", "score,age\n1,11\n2,13", 1},
		{"message", "name,B,A\nA,N,P\nB,P,P\nC,P,P", 1},
		{"message", "A,?,?\nB,P,P\nC,P,P", 1},
	} {
		inputs, err := reader.Read(t.Context(), problems.Find(c.id), paste.Document{Text: c.text})
		if err == nil {
			_, err = inputs[0].Solve()
		}
		if fault, ok := errors.AsType[*solver.InputError](err); !ok || fault.Line != c.line {
			t.Errorf("%q: got %v, want a fault on line %d", c.text, err, c.line)
		}
	}
}

func TestAFaultQuotesItsRowAsItWasSent(t *testing.T) {
	inputs, _ := reader.Read(t.Context(), problems.Find("shell"), paste.Document{Text: "Input:\ng,b,a\n1,2,3\n4,2,1"})
	_, err := inputs[0].Solve()
	if fault, ok := errors.AsType[*solver.InputError](err); !ok || fault.Line != 4 || fault.Excerpt != "4,2,1" {
		t.Errorf("got %+v", fault)
	}
}

func TestHeadingsUnderAnyDecoration(t *testing.T) {
	styles := []string{
		"## %s", "### %s ###", "**%s**", "**%s:**", "**%s**:", "__%s__", "*%s*", "_%s:_", "***%s***", "`%s`", "-# %s", "- **%s**",
		"1. **%s**", "## 📥 **%s**", "[%s]", "<%s>", "【%s】", "<h3>%s</h3>", "<b>%s</b>", "%s\n---", "%s\n=====", "> ## %s",
	}
	for _, style := range styles {
		for _, names := range [][2]string{{"예제 입력 1", "예제 출력 1"}, {"Sample Input", "Sample Output"}, {"Input #2", "Output #2"}, {"입력 예시", "출력 예시"}} {
			for _, wrap := range []func(string) string{strings.Clone, func(s string) string { return fenced("", s) }} {
				for input, output := range map[string]string{"11\n": "m", game: "2"} {
					text := fmt.Sprintf(style+"\n\n%s\n"+style+"\n\n%s", names[0], wrap(input), names[1], wrap(output+"\n"))
					inputs, err := reader.Read(t.Context(), nil, paste.Document{Text: text})
					if got := summary(inputs); err != nil || len(inputs) != 1 || !strings.HasSuffix(got, ": "+output+" / "+output) {
						t.Errorf("%q: got %q and error %v", text, got, err)
					}
				}
			}
		}
	}
}

func TestDecoratedHeadingsBesideTheirData(t *testing.T) {
	for _, text := range []string{
		"**Sample Input:** 11 **Sample Output:** m",
		"__Input:__ 11\n__Output:__ m",
		"- **Input**: `11`\n- **Output**: `m`",
		"예제 입력 1\n```\n11\n```\n예제 출력 1\n```\nm\n```",
	} {
		inputs, err := reader.Read(t.Context(), nil, paste.Document{Text: text})
		if got := summary(inputs); err != nil || got != "moo: m / m" {
			t.Errorf("%q: got %q and error %v", text, got, err)
		}
	}
}

func TestEachRowOfSamplesIsOne(t *testing.T) {
	const (
		head = "| 입력 | 출력 |\n|---|---|\n"
		both = "moo: m / m + moo: o / o"
	)
	for text, want := range map[string]string{
		head + "| 11 | m |\n| 12 | o |":                 both,
		head + "| 11 | m |\r\n| 12 | o |\r\nright?":     both,
		fenced("", head+"|11|m|\n|12|o|\n"):             both,
		"|**입력**|**정답**|\n|-|-|\n|11|m|\n|12|o|":        both,
		"Input\tOutput\n11\tm\n\n12\to\n":               both,
		"예제 입력    예제 출력\n11    m\n12    o":              both,
		head + "| 11 | m |\n| 12 | |":                   "moo: m / m + moo: o",
		head + "| 11<br>12 | m |\n| | o |":              "moo: m\no / m\no",
		head + "| 1<br>1 2 3 | 1 |\n| 1<br>1 2 1 | 0 |": "shell: 1 / 1 + shell: 1 / 0",
		"Input\tOutput\n3\n1 2 1\n3 2 1\n1 3 1\t2":      "shell: 2 / 2",
	} {
		id, _, _ := strings.Cut(want, ":")
		inputs, err := reader.Read(t.Context(), problems.Find(id), paste.Document{Text: text})
		if got := summary(inputs); err != nil || got != want {
			t.Errorf("%q: got %q and error %v, want %q", text, got, err, want)
		}
	}
}

func TestTalkAsWideAsARowIsTalk(t *testing.T) {
	const rows = "1 2 1\n3 2 1\n1 3 1\n"
	for text, want := range map[string]string{
		"please check this\n" + game:   "shell: 2",
		"이거 왜 틀림\n" + game:             "shell: 2",
		"please check this\n\n" + rows: "shell: 2",
		"is this right?\n" + rows:      "shell: 2",
		"이거 왜 틀려요\n" + rows:            "shell: 2",
		"N = 3\n" + rows:               "shell: 2",
		rows + "why so slow":           "shell: 2",
		"these two\n11 12":             "moo: m\no",
	} {
		id, _, _ := strings.Cut(want, ":")
		inputs, err := reader.Read(t.Context(), problems.Find(id), paste.Document{Text: text})
		if got := summary(inputs); err != nil || got != want {
			t.Errorf("%q: got %q and error %v, want %q", text, got, err, want)
		}
	}
}
