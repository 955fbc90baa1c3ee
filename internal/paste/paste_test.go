package paste_test

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"moobot/internal/catalog/builtin"
	"moobot/internal/paste"
	"moobot/internal/testkit"
	"moobot/solver"
)

var (
	problems = builtin.All()
	reader   = paste.NewReader(problems, 25)
)

const (
	group  = "5\nMina N P P P\nJun P P P P\nSora P P P P\nHana P P P P\nTae P P P P\n0\n"
	report = "Group 1\nTae was nasty about Mina"
	game   = "3\n1 2 1\n3 2 1\n1 3 1\n"
)

func fenced(tag, text string) string { return "```" + tag + "\n" + text + "```" }

// summary gives each input as its problem, its output or "fault", and its claim.
func summary(inputs []paste.Input) string {
	var parts []string
	for _, in := range inputs {
		result := "fault"
		if answer, err := in.Solve(); err == nil {
			result = strings.TrimSpace(answer.Output())
		}
		parts = append(parts, strings.TrimSuffix(in.Problem.ID+": "+result+" / "+in.Claim, " / "))
	}
	return strings.Join(parts, " + ")
}

func detect(t *testing.T, doc paste.Document) []paste.Input {
	t.Helper()
	inputs, err := reader.Detect(t.Context(), doc)
	testkit.Must(t, err)
	return inputs
}

// Every form must survive every wrapper, since wrappers combine freely.
func TestFormsInWrappers(t *testing.T) {
	quote := func(s string) string { return "> " + strings.ReplaceAll(s, "\n", "\n> ") }
	utf16 := func(s string) string {
		encoded, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(s)
		return encoded
	}
	wrappers := map[string]func(string) string{
		"bare":           func(s string) string { return s },
		"fence":          func(s string) string { return "look\n" + fenced("text", s+"\n") + " ok?" },
		"quote":          quote,
		"quoted fence":   func(s string) string { return quote(fenced("", s+"\n")) },
		"fenced quote":   func(s string) string { return fenced("", quote(s)+"\n") },
		"won":            func(s string) string { return "₩₩₩\n" + s + "\n₩₩₩" },
		"apostrophes":    func(s string) string { return "look ‘’’text\n" + s + "\n’’’" },
		"spoiler":        func(s string) string { return "||" + s + "||" },
		"spoilt fence":   func(s string) string { return "||" + fenced("", s) + "||" },
		"Windows":        func(s string) string { return "\ufeff" + strings.ReplaceAll(s, "\n", "\r\n") },
		"old Mac":        func(s string) string { return strings.ReplaceAll(s, "\n", "\r") },
		"no-break space": func(s string) string { return strings.ReplaceAll(s, " ", "\u00a0\u200b") },
		"UTF-16 quote":   func(s string) string { return utf16(quote(s)) },
	}
	for _, path := range testkit.Glob(t, "testdata/pastes/*.want") {
		form := strings.TrimSuffix(filepath.Base(path), ".want")
		text := testkit.ReadFile(t, strings.TrimSuffix(path, ".want")+".txt")
		id, _, _ := strings.Cut(form, "-")
		for name, wrap := range wrappers {
			if name != "bare" && (strings.ContainsAny(text, "`\x00\r") || strings.Contains(form, "cp949")) {
				continue // already wrapped or encoded
			}
			for _, problem := range []*solver.Problem{nil, problems.Find(id)} {
				inputs, err := reader.Read(t.Context(), problem, paste.Document{Text: wrap(text)})
				got, _, _ := strings.Cut(summary(inputs), " / ")
				if want := id + ": " + strings.TrimSpace(testkit.ReadFile(t, path)); err != nil || got != want {
					t.Errorf("%s, %s, named %t: got %q and error %v, want %q", form, name, problem != nil, got, err, want)
				}
			}
		}
	}
}

func TestRead(t *testing.T) {
	for text, want := range map[string]string{
		"is this right?\n" + group + "thanks":           "message: " + report,
		group + report:                                  "message: " + report + " / " + report,
		game + "이거 왜 틀리죠;;":                             "shell: 2",
		"Test 1\n" + game:                               "shell: 2",
		"17027\n" + game:                                "shell: 2",
		game + "\n2":                                    "shell: 2 / 2",
		"is `13` the right N?\n" + group:                "message: " + report,
		fenced("cpp", "int main() {}\n") + "\n" + group: "message: " + report,
		fenced("", game) + "이건 답이 뭐예요?" + fenced("", "1\n1 2 3\n"): "shell: 2 + shell: 1",
		fenced("", game) + fenced("", "1\n1 3 4\n"):                "shell: 2 + shell: fault",
		"what is `13`?":                       "moo: o",
		"```moo 1..4```":                      "moo: moom",
		"```text 3 1 2 1 3 2 1 1 3 1```":      "shell: 2",
		"````\n13\n````":                      "moo: o",
		fenced("", game) + fenced("", "11\n"): "shell: 2 + moo: m",

		fenced("", game) + "my output" + fenced("", "1\n"):   "shell: 2 / 1",
		fenced("", "Input: 11\nInput: 13\n") + "Output: o":   "moo: m + moo: o / o",
		fenced("", game) + "\nexpected: 2":                   "shell: 2 / 2",
		fenced("", group) + fenced("", report):               "message: " + report + " / " + report,
		fenced("cpp", "int main() {}\n") + fenced("", game):  "shell: 2",
		"Input:\n" + game + "Output:\n3\nThat is all.":       "shell: 2 / 3",
		"**입력**\n11\n**출력**\nm":                              "moo: m / m",
		"Sample Input 1\n11\nSample Output 1\nm":             "moo: m / m",
		"Sample Input 11\nSample Output m":                   "moo: m / m",
		"예제 입력 1 복사 11 예제 출력 1 복사 m":                         "moo: m / m",
		"예제 입력 1\n11\n예제 출력 1\nm\n예제 입력 2\n13\n예제 출력 2\no\n": "moo: m / m + moo: o / o",

		"입력\n첫째 줄에 N이 주어진다.\n출력\nN번째 글자를 출력한다.\n예제 입력 1\n11\n예제 출력 1\nm": "moo: m / m",
		"| Input | Output |\n|---|---|\n| 1<br>1 2 3 | 1 |":              "shell: 1 / 1",
		"예제 입력    예제 출력\n3 1 2 1 3 2 1 1 3 1    2":                       "shell: 2 / 2",

		"3\nInput N P\nOutput P P\nSample P P\n0": "message: Group 1\nSample was nasty about Input",
		"3\n```a N P\nb P P\n`c` P P\n0":          "message: Group 1\n`c` was nasty about ```a",
		"2\nJos\xe9 N\nZo\xeb P\n0":               "message: Group 1\nZoë was nasty about José",
		"2\n\u1100\u1161 N\nb P\n0":               "message: Group 1\nb was nasty about 가",
		"3\n1 2 1\n3 4 1\n1 3 1":                  "shell: fault",
		"0":                                       "moo: fault",
	} {
		inputs, err := reader.Read(t.Context(), nil, paste.Document{Text: text})
		if got := summary(inputs); err != nil || got != want {
			t.Errorf("%q: got %q and error %v, want %q", text, got, err, want)
		}
	}
}

func TestWithANamedProblemNothingIsDroppedSilently(t *testing.T) {
	for text, want := range map[string]string{
		"11 `13`":            "moo: m\no",
		"`1`..`5`":           "moo: moomo",
		"```11``` ```abc```": "moo: m + moo: fault",
		"```11``` ```m```":   "moo: m / m",
		"입력\nN이 주어진다.\n예제 입력 1\n11\n예제 입력 2\n1x": "moo: m + moo: fault",
	} {
		inputs, err := reader.Read(t.Context(), problems.Find("moo"), paste.Document{Text: text})
		if got := summary(inputs); err != nil || got != want {
			t.Errorf("%q: got %q and error %v, want %q", text, got, err, want)
		}
	}
}

func TestReadSaysWhyItFoundNothing(t *testing.T) {
	for text, want := range map[string]error{
		" \n```\n```":                 paste.ErrEmpty,
		"hello":                       paste.ErrUnrecognised,
		"11 13":                       paste.ErrUnrecognised,
		"3\nabc\ndef\nghi":            paste.ErrUnrecognised,
		"/*\n" + group + "*/\nint n;": paste.ErrSourceCode,
	} {
		if inputs, err := reader.Read(t.Context(), nil, paste.Document{Text: text}); !errors.Is(err, want) {
			t.Errorf("%q: got %q and error %v, want %v", text, summary(inputs), err, want)
		}
	}
}

func TestNamingTheWrongProblemPointsToTheRightOne(t *testing.T) {
	inputs, err := reader.Read(t.Context(), problems.Find("shell"), paste.Document{Text: group})
	if err != nil || inputs[0].Resembles != problems.Find("message") {
		t.Errorf("got %+v and error %v, want a resemblance to Message", inputs, err)
	}
}

func TestFaultsCountLinesAsTheUserSeesThem(t *testing.T) {
	for text, want := range map[string]int{
		"Sample input:\n\n2\n1 2 1\n1 4 1":    5,
		"a\nb\n" + fenced("", "1\n1 2 4\n"):   2,
		"please\n> 2\n> 1 2 1\n> 1 2 5\nthx!": 4,
	} {
		inputs, _ := reader.Read(t.Context(), problems.Find("shell"), paste.Document{Text: text})
		_, err := inputs[0].Solve()
		if fault, ok := errors.AsType[*solver.InputError](err); !ok || fault.Line != want {
			t.Errorf("%q: got %v, want a fault on line %d", text, err, want)
		}
	}
}

func TestEverySampleOfAPageKeepsItsLines(t *testing.T) {
	inputs, err := reader.Read(t.Context(), nil, paste.Document{Text: "Input:\n11\nOutput:\nm\nInput:\nsee\n13\nOutput:\no\nInput: 15"})
	testkit.Must(t, err)
	var lines []int
	for _, in := range inputs {
		lines = append(lines, 1+strings.Count(strings.TrimRight(in.Text, "\n"), "\n"))
	}
	if !slices.Equal(lines, []int{2, 7, 10}) {
		t.Errorf("the inputs are on lines %v", lines)
	}
}

func TestDetect(t *testing.T) {
	for text, want := range map[string]string{
		group:                                 "message: " + report,
		group + "why does solve() fail;;":     "message: " + report,
		"맞나요?\n" + group:                      "message: " + report,
		strings.Replace(group, "N", "X", 1):   "message: fault",
		strings.Replace(group, "5", "6", 1):   "message: fault",
		fenced("", game) + fenced("", group):  "shell: 2 + message: " + report,
		fenced("moo", "13\n"):                 "moo: o",
		fenced("MOO", "x\n"):                  "moo: fault",
		fenced("shell", "2\n1 2 1\n1 4 1\n"):  "shell: fault",
		fenced("", game) + fenced("", "13\n"): "shell: 2 / 13",
	} {
		if got := summary(detect(t, paste.Document{Text: text})); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestDetectIsQuietUnlessSure(t *testing.T) {
	for _, text := range []string{
		"13", "```13```", "||`11`||", "10억", game, "1 2 3", "`1 1 2 3`",
		"name,mon,tue,wed\nMina,P,P,N\nJun,P,P,P\nSora,N,P,P", "transistors\nQ1 NPN\nQ2 PNP\nQ3 NPN", "```nasty bug here```", fenced("shell", "$ seq 3\n1\n2\n3\n"),
		fenced("shell", "$ cat in\n1 2 3\n2 3 1\n"), fenced("shell", "1. 1 2 3\n2. 2 3 1\n"), "1. Mina P N\n2. Jun P P\n3. Sora N P",
		"is P = NP?", "P N P N P", "for n p n p transistors, use p n p", "int n p;\nint p n;",
		fenced("", "1 2 3\n2 3 1\n3 1 2\n"), fenced("", "3\n1 2 5\n2 3 7\n1 3 4\n"), fenced("", "3\n1 1 1\n2 2 2\n3 3 3\n"),
		fenced("", "6\n1 2 3 1 2 3 1 2 3\n1 2 3 1 2 3 1 2 3\n"), fenced("", "3\nNYN\nYNY\nNYN\n"),
		fenced("", "3\nNNN\nNNN\nNNN\n"), fenced("", "3\nN N N\nN N N\nN N N\n"), fenced("", "3\nAnn Y N Y\nBob N N Y\nCy Y N N\n"),
		fenced("", "3\n1 2 1\n3 2 1\n"), fenced("", game+"U D L\n"),
		fenced("shell", "$ g++ -O2 main.cpp\n$ ./a.out < 1.in\n"), fenced("shell", "2 packages installed\n"),
		fenced("cpp", "/*\n"+group+"*/\nint main() {\n}\n"), fenced("py", "data = \"\"\"\n"+game+"\"\"\"\n"),
		"text = '''\n" + group + "'''\nprint(text)",
	} {
		if inputs := detect(t, paste.Document{Text: text}); len(inputs) > 0 {
			t.Errorf("%q: got %q, want nothing", text, summary(inputs))
		}
	}
}

func TestLimitsAreNamed(t *testing.T) {
	const sample, parts = "Input:\n11\nOutput:\nm\n", `paste.too_many_parts limit="1,000"`
	for text, want := range map[string]string{
		strings.Repeat(sample, 26):                                     `paste.too_many_inputs found="26" limit="25"`,
		strings.Repeat(sample, 500):                                    `paste.too_many_inputs found="500" limit="25"`,
		"Input\tOutput\n" + strings.Repeat("11\tm\n", 2000):            parts,
		strings.Repeat(sample, 501):                                    parts,
		strings.Repeat(fenced("", "11\n")+"\n", 1001):                  parts,
		strings.Repeat("is `11` right?\n", 1001):                       parts,
		strings.Repeat(fenced("", strings.Repeat(sample, 9))+"\n", 53): parts,
	} {
		_, err := reader.Read(t.Context(), nil, paste.Document{Text: text})
		if limit, ok := errors.AsType[*paste.LimitError](err); !ok || limit.Reason.String() != want {
			t.Errorf("%q: got %v, want %s", solver.Clip(text, 40), err, want)
		}
	}
	if inputs, err := reader.Read(t.Context(), nil, paste.Document{Text: strings.Repeat(sample, 25)}); len(inputs) != 25 {
		t.Errorf("at the limit: got %d inputs and error %v", len(inputs), err)
	}
	if inputs := detect(t, paste.Document{Text: strings.Repeat(sample, 501)}); inputs != nil {
		t.Errorf("an unasked log: got %q", summary(inputs))
	}
}

func TestReadingStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	tried := 0
	problem := *problems.Find("moo")
	problem.Shape.Likeness = func(string) solver.Likeness {
		tried++
		cancel()
		return solver.Whole
	}
	_, err := reader.Read(ctx, &problem, paste.Document{Text: strings.Repeat("Input: 11\n", 20)})
	if !errors.Is(err, context.Canceled) || tried != 1 {
		t.Errorf("got error %v after %d blocks", err, tried)
	}
}

func FuzzRead(f *testing.F) {
	for _, path := range testkit.Glob(f, "testdata/pastes/*.txt") {
		data, _ := os.ReadFile(path)
		f.Add(string(data))
	}
	f.Fuzz(func(t *testing.T, text string) {
		doc := paste.Document{Text: text}
		inputs, _ := reader.Detect(t.Context(), doc)
		for _, problem := range append(builtin.List{nil}, problems...) {
			found, err := reader.Read(t.Context(), problem, doc)
			if (err == nil) == (len(found) == 0) {
				t.Fatalf("got %d inputs and error %v", len(found), err)
			}
			inputs = append(inputs, found...)
		}
		for _, in := range inputs {
			answer, err := in.Solve()
			if fault, ok := errors.AsType[*solver.InputError](err); ok {
				if fault.Line < 1 || fault.Line > 1+strings.Count(in.Text, "\n") {
					t.Fatalf("%q has no line %d", in.Text, fault.Line)
				}
			} else if err != nil || strings.ContainsAny(answer.Output(), "\x1b\r\x00\u009b") {
				t.Fatalf("%q: error %v, or a control character in the output", in.Text, err)
			}
		}
	})
}
