package page_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"moobot/internal/function"
	"moobot/internal/page"
	"moobot/internal/shape"
	"moobot/solver"
)

func read(t *testing.T, text string, declared *function.Signature) *page.Page {
	t.Helper()
	p, err := page.Read(text, declared)
	if err != nil {
		t.Fatalf("%v, reading:\n%s", err, text)
	}
	return p
}

func declare(t *testing.T, params ...string) *function.Signature {
	t.Helper()
	s := &function.Signature{}
	for _, text := range params {
		p, err := function.ParseParam(text)
		if err != nil {
			p = function.Param{Name: text}
		}
		s.Params = append(s.Params, p)
	}
	return s
}

func examples(p *page.Page) string {
	text := p.Signature.String()
	for _, e := range p.Examples {
		text += " | " + e.Args.JSON() + " " + e.Result.JSON()
	}
	return text
}

func TestEveryFormOfExamplesReadsAlike(t *testing.T) {
	const want = `int solution(int[] heights, string tag) | [[4,9,2],"a b"] 13000 | [[7,1],"c"] 7`
	for name, text := range map[string]string{
		"tabs":        "입출력 예\nheights\ttag\tresult\n[4, 9, 2]\t\"a b\"\t13,000\n[7, 1]\t\"c\"\t7\n입출력 예 설명\n[4, 9, 2]의 경우입니다.",
		"Windows":     "\ufeffheights\ttag\treturn\r\n[4,\u00a09, 2]\t“a b”\t13000\r\n[7, 1]\t“c”\t7\r\n",
		"spaces":      "```\nheights    tag    result\n[4, 9, 2]    \"a b\"    13000\n[7, 1] \"c\" 7\n```",
		"cell a line": "heights\ntag\nanswer\n[4, 9, 2]\n\"a b\"\n13000\n[7, 1]\n\"c\"\n7",
		"broken list": "heights\ttag\tresult\n[4, 9,\n2]\t\"a b\"\t13000\n[7, 1]\t\"c\"\t7",
		"unquoted":    "heights\ttag\tresult\n[4, 9, 2]\ta b\t13000\n[7, 1]\tc\t7",
		"extra":       "번호\t높이(heights)\ttag\t결과\t비고\n1\t[4, 9, 2]\t\"a b\"\t13000\t기본\n2\t[7, 1]\t\"c\"\t7",
		"other table": "칸\t뜻\n0\t빈칸\n입출력 예\nheights\ttag\t점수\n[4, 9, 2]\t\"a b\"\t13000\n[7, 1]\t\"c\"\t7\n입출력 예 설명\nx\tresult\n1\t2",
		"vertical":    "입출력 예제\n매개변수\t값\nheights\t[4, 9, 2]\ntag\t\"a b\"\n출력\t13000\n매개변수\t값\nheights\t[7, 1]\ntag\t\"c\"\n출력\t7",
		"Markdown":    "| heights | tag | result |\n|---|:-:|---|\n| `[4, 9, 2]` | \"a b\" | 13000 |\n| \\[7, 1\\] | \"c\" | 7 |",
		"HTML":        "<table>\n<thead><tr>\n<th>heights</th><th>tag</th><th>result</th></tr></thead>\n<tr><td>[4, 9,<br>2]</td>\n<td>&quot;a b&quot;</td><td>13000</td></tr><tr><td><code>[7, 1]</code></td><td>\"c\"</td><td>7</td></tr></table>",
		"LeetCode":    "Example 1:\n\nInput: heights = [4,9,2], tag = \"a b\"\nOutput: 13000\nExplanation: So it is.\nExample 2:\n\n**Input:** heights = [7,\n1], tag = \"c\"\n**Output:** 7",
		"one line":    "Input: heights = [4,9,2], tag = \"a b\" Output: 13000\nInput:\nheights = [7,1]\ntag = \"c\"\nOutput:\n7",
	} {
		if got := examples(read(t, text, nil)); got != want {
			t.Errorf("%s: got %s", name, got)
		}
	}
}

func TestColumnsBindToTheCode(t *testing.T) {
	const table = "works\tn\tresult\n[4, 3]\t12\t1"
	for want, declared := range map[string]*function.Signature{
		`int solution(long n, int[] works) | [12,[4,3]] 1`:     declare(t, "long n", "int[] works"),
		`int solution(int n, int[] works) | [12,[4,3]] 1`:      declare(t, "n", "works"),
		`int solution(int[] works, string n) | [[4,3],"12"] 1`: declare(t, "a", "string b"),
		`int solution(int[] works, int n) | [[4,3],12] 1`:      declare(t, "string other"),
	} {
		if got := examples(read(t, table, declared)); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestConstraints(t *testing.T) {
	const table = "\n입출력 예\na\tk\ts\tq\tw\tresult\n[2, 4, 9]\t2\t\"abc\"\t[[0, 1], [1, 2]]\t[\"up\", \"go\"]\t1"
	for line, want := range map[string]string{
		"2 ≤ a의 길이 ≤ 100,000":                            "2 <= len(a) <= 100000",
		"- `1 ≤ k ≤ a의 길이 = n ≤ 105`":                    "1 <= k <= len(a) <= 10^5",
		"a의 원소는 1 이상 1,000 이하인 자연수입니다.":                  "1 <= a[i] <= 1000",
		"k는 a의 길이 이하입니다.":                                "k <= len(a)",
		"개수 k : 10억 미만의 자연수":                             "1 <= k < 10^9",
		"s는 길이 1 이상, 길이 8 이하인 문자열입니다.":                   "1 <= len(s) <= 8",
		"1 ≤ w의 원소의 길이 ≤ 10":                             "1 <= len(w[i]) <= 10",
		"a의 길이는 홀수입니다.":                                  "len(a) % 2 = 1",
		"a의 원소는 중복되지 않으며, 오름차순으로 정렬되어 있습니다.":             "distinct a; sorted a",
		"s는 알파벳 소문자와 공백으로만 이루어져 있습니다.":                   `letters s a-z " "`,
		`w의 원소는 "up", "go", "no" 중 하나입니다.`:               `one of w[i]: "up", "go", "no"`,
		"q의 원소는 [x, y] 형태이며 0 ≤ x ≤ y < a의 길이입니다.":       "len(q[i]) = 2; 0 <= q[i][0] <= q[i][1] < len(a)",
		"w의 길이는 a의 길이보다 1 작습니다.":                         "len(w) = len(a) - 1",
		"손님의 수는 1명 이상 50명 이하입니다.":                        "1 <= len(a) <= 50",
		"1 <= a.length <= 3 * 104":                       "1 <= len(a) <= 3 * 10^4",
		"-231 <= a[i] <= 231 - 1":                        "-2^31 <= a[i] <= 2^31 - 1",
		"$1 \\le k \\le 10^{9}$":                         "1 <= k <= 10^9",
		"1 <= s.length, k <= 10⁴":                        "1 <= len(s), k <= 10^4",
		"size == a.length\n1 <= size <= 7":               "1 <= len(a) <= 7",
		"a에 들어있는 숫자의 개수는 3개 이상 50개 이하입니다.":               "3 <= len(a) <= 50",
		"n == a.length\n1 <= k <= n":                     "1 <= k <= len(a)",
		"q[i] = [ui, vi]\n0 <= ui, vi < k + 1\nui != vi": "len(q[i]) = 2; 0 <= q[i][0], q[i][1] < k + 1; q[i][0] != q[i][1]",
		"s consists of only lowercase English letters.":  "letters s a-z",
		"s[i] is either 'a', 'b' or 'c'.":                `one of s[i]: "a", "b", "c"`,
		"All the integers of a are unique.":              "distinct a",
		"a is sorted in non-decreasing order.":           "sorted a",
		"sorted a\n1 <= sum(a) <= 99":                    "sorted a; 1 <= sum(a) <= 99",
	} {
		p := read(t, "제한사항\n"+line+table, nil)
		if got := strings.Join(p.Rules, "; "); got != want || len(p.Unread) > 0 {
			t.Errorf("%s\ngot  %s, unread %q\nwant %s", line, got, p.Unread, want)
		}
	}
}

func TestWhatIsNotUnderstoodIsListed(t *testing.T) {
	unread := []string{"답이 항상 존재하는 입력만 주어집니다.", "5 ≤ k ≤ 9", "1 ≤ k ≤ 5n", "a의 원소는 중복될 수 있습니다."}
	p := read(t, "제한사항\n"+strings.Join(unread, "\n")+"\n입출력 예\na\tk\tresult\n[1, 2]\t2\t1", nil)
	if diff := cmp.Diff(unread, p.Unread); diff != "" {
		t.Error(diff)
	}
}

func TestAssumptions(t *testing.T) {
	for table, wanted := range map[string][]string{
		"n\te\tresult\n3\t[[1,2],[2,3]]\t1\n4\t[[1,2],[4,1],[3,1]]\t1":                 {"len(e) = n - 1", "tree e n"},
		"a\tb\tresult\n[1,5,9]\t[3,3,1]\t1\n[2,4]\t[8,1]\t1":                           {"len(a) = len(b)", "sorted a", "distinct a", "1 <= b[i] <= 8"},
		"1 ≤ a, b의 길이 ≤ 9\na\tb\tresult\n[[1,2]]\t[[3,4]]\t1\n[[1],[2]]\t[[3],[4]]\t1": {"len(a) = len(b)", "len(a[i]) = len(b[i])"},
		"g\tresult\n[[0,2,3],[2,0,4],[3,4,0]]\t1":                                      {"symmetric g", "g[i][i] = 0"},
		"지도\ng\tresult\n[\"S.#.\",\"..#E\"]\t1\n[\"S.\",\"#.\",\"#E\"]\t1":             {"rectangular g", `letters g[i] "#.ES"`, `once g "S"`},
		"t\tresult\n[\"09:30\",\"23:05\"]\t1":                                          {`pattern t[i] ([01]\d|2[0-3]):[0-5]\d`},
		"t\tresult\n[\"09:30 IN\",\"23:05 OUT\"]\t1":                                   {`one of t[i]: "09:30 IN", "23:05 OUT"`},
		"s\tresult\n\"1 20 3\"\t1":                                                     {`pattern s [1-9]\d?( [1-9]\d?)+`},
		"a\tb\tresult\n[\"kim\",\"lee\",\"oh\"]\t[\"oh\",\"kim\"]\t1":                  {"subset b a"},
		"a\tq\tresult\n[7,8,8,9]\t[[0,2],[1,3],[2,2]]\t1\n[9,7]\t[[0,1]]\t1":           {"q[i][0] <= q[i][1]"},
	} {
		p := read(t, table, nil)
		for _, want := range wanted {
			if !strings.Contains("\n"+strings.Join(p.Assumed, "\n")+"\n", "\n"+want+"\n") {
				t.Errorf("%q: %q lacks %s", table, p.Assumed, want)
			}
		}
		if args, err := p.Shape.Generate(1, shape.Largest); err != nil || len(args.JSON()) > 1000 {
			t.Errorf("%q: %q bound too little, or cannot be met: %v", table, p.Assumed, err)
		}
	}
}

func TestARangeBesideAnAlphabetIsNotLost(t *testing.T) {
	const (
		names = "이름은 1개 이상 12개 이하의 알파벳 소문자로 이루어져 있습니다."
		start = "제한사항\n손님의 수는 1명 이상 50명 이하입니다.\nleft의 길이는 came의 길이보다 1 작습니다.\n" + names + "\n입출력 예\ncame\tleft\tresult\n"
	)
	p := read(t, start+`["kim", "lee", "oh"]`+"\t"+`["oh", "kim"]`+"\t1", nil)
	if !slices.Contains(p.Rules, "1 <= len(came[i]) <= 12") {
		t.Errorf("got %q", p.Rules)
	}
	alone, err := p.Signature.ParseArgs(`["kim"], []`)
	if err = errors.Join(err, p.Shape.Validate(alone)); err != nil {
		t.Errorf("one guest is not allowed by %q: %v", p.Assumed, err)
	}
	p = read(t, start+`["kim", "abcdefghijklm"]`+"\t"+`["abcdefghijklm"]`+"\t1", nil)
	if !slices.Contains(p.Unread, names) {
		t.Errorf("an example contradicts the range, and only %q are unread", p.Unread)
	}
}

func TestAnOpenNumberStaysBelowAnother(t *testing.T) {
	p := read(t, "제한사항\n1 ≤ n ≤ 100\n입출력 예\nn\tstart\tresult\n4\t1\t1\n9\t9\t2", nil)
	if !slices.Contains(p.Assumed, "start <= n") {
		t.Errorf("got %q", p.Assumed)
	}
}

func TestBoundsWidenAnInferredType(t *testing.T) {
	p := read(t, "1 ≤ n ≤ 1015\n1 ≤ m ≤ 109\nn\tm\tresult\n1\t2\t3", nil)
	if got := p.Signature.String(); got != "int solution(long n, int m)" {
		t.Errorf("got %s", got)
	}
}

func TestCorrections(t *testing.T) {
	text := "제한사항\n1 ≤ k ≤ 104\n중복이 있는지는 알 수 없을 수 있음\n1 ≤ a의 길이 ≤ 9\n입출력 예\na\tk\tresult\n[1, 2]\t2\t1"
	for _, correction := range []string{"1 <= k <= 104", "a의 원소는 1 이상 5 이하입니다.", "distinct a\nk != 7", "not `distinct a`"} {
		var err error
		if text, err = page.Correct(text, correction, nil); err != nil {
			t.Fatal(err)
		}
	}
	want := []string{"1 <= len(a) <= 9", "1 <= k <= 104", "1 <= a[i] <= 5", "k != 7"}
	if diff := cmp.Diff(want, read(t, text, nil).Shape.Rules()); diff != "" {
		t.Error(diff)
	}
	for correction, key := range map[string]string{"m < 3": "shape.unknown", "len(a) > 10^3 + k": "shape.unmet", "not sorted a": "page.not_there"} {
		if _, err := page.Correct(text, correction, nil); reason(err) != key {
			t.Errorf("%s: got %v, want %s", correction, err, key)
		}
	}
}

func reason(err error) string {
	if wrong, ok := errors.AsType[*solver.InputError](err); ok {
		return wrong.Reason.Key
	}
	return fmt.Sprint(err)
}

func TestWholePrograms(t *testing.T) {
	for text, want := range map[string]string{
		"입력\n첫째 줄에 N과 K가 주어진다. (1 ≤ K ≤ N ≤ 1,000)\n출력\n합을 출력한다.\n예제 입력 1 \n4 2\n5 1 5 9\n예제 출력 1 \n14\n예제 입력 2\n1 1\n7\n예제 출력 2\n7": "string solution(int N, int K, int[] a): len(a) = N; 1 <= K <= N <= 1000",
		"Example\nInput\nCopy\n3 2\n1 2\n3 1\nOutput\nCopy\nYES\n\nNote\nSo.": "string solution(int n, int m, int[][] a): len(a) = m",
		"Sample Input 1\n2 3\n#..\n.#.\nSample Output 1\n2":                   "string solution(int n, int m, string[] a): len(a) = n",
	} {
		p := read(t, text, nil)
		if got := p.Signature.String() + ": " + strings.Join(p.Rules, "; "); got != want || !p.Stdin {
			t.Errorf("got  %s\nwant %s", got, want)
		}
		if input := p.Input(p.Examples[0].Args); !strings.Contains(text, "\n"+input) {
			t.Errorf("the first input is written as %q", input)
		}
	}
}

func TestRefusals(t *testing.T) {
	for text, want := range map[string]string{
		"import random\nprint(random.randint(1, 9))": page.ErrNoExamples.Error(),
		"a\tb\tresult\n1\t2\t3\n4\t5":                "page.cells",
		"a b result\n[1] [2] 3\n[4] 5":               "page.cells",
		"a\tresult\n[1, 2\t3":                        "page.cell",
		"a\tresult\n[1, 2]\t3\n5\t3":                 "page.type",
		"Input: root = [1,null,2]\nOutput: 3":        "page.type",
		"a\tresult\n" + strings.Repeat("1\t2\n", 51): "page.large",
		strings.Repeat("x", page.MaxText+1):          "page.long",
		"첫째 줄에 테스트 케이스의 개수가 주어진다.\n예제 입력 1\n1\n2\n1 2\n예제 출력 1\n1": "page.layout",
		"예제 입력 1\n10 20\n30\n40 50\n60\n0\n예제 출력 1\n1":             "page.layout",
	} {
		if _, err := page.Read(text, nil); reason(err) != want {
			t.Errorf("%.60q: got %v, want %s", text, err, want)
		}
	}
}

// FuzzRead checks that the rules that are read hold in the examples, whatever the text.
func FuzzRead(f *testing.F) {
	f.Add("제한사항\n1 ≤ k ≤ a의 길이(N) ≤ 105\nq의 원소는 [x, y] 형태이며 0 ≤ x ≠ y < N\ns는 'a', 'b'로 이루어져 있습니다.\na\tk\tq\ts\tresult\n[1, 2]\t1\t[[0, 1]]\t\"ab\"\t3")
	f.Add("Input: g = [[\"a\",\"b\"]], x = 1.5\nOutput: [1]\nConstraints:\nm == g.length\n1 <= m <= min(3, 9)\ng is m x n\nCorrections:\nnot m")
	f.Add("입력\nN (1 ≤ N ≤ 9)\n예제 입력 1\n2\n1 2\n예제 출력 1\n3")
	f.Add("<table><tr><th>a</th><th>result</th></tr><tr><td>[]</td><td>1</td></tr></table>")
	f.Fuzz(func(t *testing.T, text string) {
		p, err := page.Read(text, nil)
		if err != nil || strings.Contains(text, "Corrections:") {
			return
		}
		rules, err := shape.Parse(p.Signature, p.Rules...)
		if err != nil {
			t.Fatal(err)
		}
		for _, e := range p.Examples {
			if err := rules.Validate(e.Args); err != nil {
				t.Error(err)
			}
		}
	})
}

// BenchmarkRead reports pages that are shaped to be slow as multiples of a usual one.
func BenchmarkRead(b *testing.B) {
	const usual = "제한사항\n1 ≤ k ≤ a의 길이 ≤ 100\na의 원소는 1 이상 9 이하입니다.\n입출력 예\na\tk\tresult\n[1, 2]\t1\t3"
	rows := "[" + strings.Repeat("[1,2,3,4],", 400) + "[1,2,3,4]]\t"
	var baseline float64
	for _, c := range []struct{ name, text string }{
		{"usual", usual},
		{"constraints", "제한사항\n" + strings.Repeat(strings.Repeat("a, k는 1 이상 9 이하이며, ", 15)+"\n", 100) + usual},
		{"examples", "a\tb\tc\td\te\tf\tg\th\ti\tj\tk\tl\tresult\n" + strings.Repeat(rows, 12) + "1"},
		{"brackets", strings.Repeat("a\t["+strings.Repeat("'", 25)+"\n", 1900)},
		{"names", strings.Repeat("a\n", 1900)},
	} {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				_, _ = page.Read(c.text, nil)
			}
			each := float64(b.Elapsed()) / float64(b.N)
			if baseline == 0 {
				baseline = each
			}
			b.ReportMetric(each/baseline, "of-usual")
		})
	}
}
