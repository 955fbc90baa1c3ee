package judge

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"moobot/internal/catalog/folder"
	"moobot/internal/judge/language"
	"moobot/internal/testkit"
	"moobot/solver"
)

type files = testkit.Files

// changed opens an example problem with some files replaced, or with "" removed.
func changed(t testing.TB, example string, changes files) *folder.Problem {
	t.Helper()
	content := testkit.Example(t, example)
	maps.Copy(content, changes)
	maps.DeleteFunc(content, func(_, text string) bool { return text == "" })
	problem, err := (*folder.Library)(nil).OpenZip(example, example, content.Zip(t))
	testkit.Must(t, err)
	return problem
}

// inC is a whole program, of which only main's body is given.
func inC(body string) string {
	return "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\nint main(int argc, char **argv) {" + body + "}"
}

// greedy is wrong for Best Stretch, since it allows an empty one.
var greedy = inC(`int n, v, e = 0, b = 0; for (scanf("%d", &n); n--;) { scanf("%d", &v); if ((e += v) < 0) e = 0; if (e > b) b = e; } printf("%d", b);`)

func TestVerdictsOnProblemsFromFolders(t *testing.T) {
	t.Parallel()
	icpcChecker := func(body string) files { return files{"output_validator/check.c": inC(body)} }
	const vowels = `char w[9]; int n = 0; scanf("%s", w); for (char *c = w; *c; c++) n += !!strchr("aeiouU", *c);`
	for _, c := range []struct {
		name, example string
		changes       files
		code          string
		// want is the verdict and the input, or else the start of the fault's text.
		want string
	}{
		{"shrunk as far as is valid", "stretch", nil, greedy, "WA 1\n-1\n"},
		{"unshrunk without a validator", "stretch", files{"validator.cpp": "", "generator.c": inC(`puts("2\n-5 -9");`)}, greedy, "WA 2\n-5 -9\n"},
		{"an invalid input is never shown", "stretch", files{"generator.c": inC(`puts("1\n-500");`)}, greedy, "A generator makes inputs that are not valid. validator.cpp"},
		{"a rare slip is passed over", "stretch", files{"generator.c": inC(`printf("1\n%d\n", atoi(argv[1]) == 7 ? -500 : atoi(argv[1]));`)}, greedy, "AC "},
		{"a validator cannot start", "stretch", files{"validator.cpp": "", "validator.py": "import absent"}, greedy, "validator.py: It ended with exit status 1."},
		{"a checker cannot start", "stretch", files{"checker.py": "import absent"}, greedy, "checker.py: It ended with exit status 1."},
		{"a checker fails only on a shrunk input", "stretch", files{"generator.c": inC(`puts("1\n-9");`), "checker.c": inC(
			`int a, b; fscanf(fopen(argv[2], "r"), "%d", &a); fscanf(fopen(argv[3], "r"), "%d", &b); return b == -1 ? 3 : a != b;`)}, greedy, "WA 1\n-2\n"},
		{"a huge input is not shrunk", "stretch", files{"generator.c": inC(`puts("1\n1");`), "validator.cpp": "int main() {}",
			"singlegen.c": inC(`puts("600000"); for (int i = 600000; i--;) printf("-1 ");`)}, greedy, "WA "},
		{"a validator gets its arguments", "average", files{"data/sample/1.yaml": "input_validator_args: {validate: ['42']}",
			"input_validators/validate.py": "import sys; sys.exit(int(sys.argv[1]))"}, inC(``), "WA 2 4\n"},
		{"an invalid fixed test", "stretch", files{"x.in": "1\n-500\n"}, greedy, "x.in: validator.cpp: It rejects the input"},
		{"a checker accepts", "stretch", files{"checker.c": inC(`return strcmp(argv[2], "output");`)}, greedy, "AC "},
		{"a checker sees no final newline", "stretch", files{"checker.c": inC(`char a[9] = ""; fread(a, 1, 8, fopen(argv[3], "r")); return !!strchr(a, 10);`)}, greedy, "AC "},
		{"a checker rejects", "stretch", files{"checker.c": inC(`return 2;`), "generator.c": ""}, greedy, "WA 5\n2 -5 3 -1 4\n"},
		{"a checker fails", "stretch", files{"checker.c": inC(`return 3;`)}, greedy, "checker.c: It ended with exit status 3."},
		{"a reference crashes", "stretch", files{"correct.c": inC(`abort();`)}, greedy, "correct.c: It was ended by SIGABRT."},
		{"a generator does not compile", "stretch", files{"generator.c": "int main() { oops }"}, greedy, "generator.c: It does not compile"},
		{"testlib is missing", "stretch", files{"generator.c": `#include "testlib.h"`}, greedy, "generator.c: It needs testlib.h"},
		{"a helper is confined", "stretch", files{"generator.c": inC(`return fopen("/etc/passwd", "r") ? 0 : 7;`)}, greedy, "generator.c: It ended with exit status 7."},
		{"within the tolerance", "average", nil, inC(`double v, s = 0, n = 0; for (; scanf("%lf", &v) == 1; n++) s += v; printf("%.4f", s / n);`), "AC "},
		{"an ICPC checker accepts", "average", icpcChecker(`return getchar() == 'x' && !strcmp(argv[4], "float_tolerance") ? 42 : 43;`), inC(`puts("x");`), "AC "},
		{"an ICPC checker rejects", "average", icpcChecker(`return 43;`), inC(``), "WA 2 4\n"},
		{"an ICPC checker ends with 0", "average", icpcChecker(``), inC(``), "output_validator: It ended with exit status 0."},
		{"interactive", "average", files{"problem.yaml": "type: interactive"}, inC(``), "Its type is interactive"},
		{"a large test is not the program's memory", "stretch", files{"metadata.yaml": "memoryLimitMb: 32", "validator.cpp": "", "generator.c": "",
			"singlegen.c": inC(`printf("1\n5%*s", 24 << 20, "");`)}, greedy, "AC "},
		{"plain", "vowels", nil, inC(vowels + `printf("%d", n);`), "AC "},
		{"plain spacing", "vowels", nil, inC(vowels + `printf(" %d", n);`), "PE moo\n"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			l := language.Find("c")
			result, err := judgeFor(t, l).Judge(t.Context(), Submission{Tests: FolderTests(changed(t, c.example, c.changes)), Language: l, Code: c.code})
			got := string(result.Verdict) + " " + result.Input
			if fault, ok := errors.AsType[*folder.Fault](err); ok {
				got = english.Plain(fault.Text())
				got = got[:min(len(got), len(c.want))]
			}
			if got != c.want || result.Smallest {
				t.Errorf("got %q (error: %v), want %q", got, err, c.want)
			}
		})
	}
}

// Seeds 101 and 103 give the same input, and 101 takes far more work to make.
func TestAStressTestTakesItsSeedsInOrder(t *testing.T) {
	t.Parallel()
	generator := inC(`int seed = atoi(argv[1]);
		for (volatile int i = 0; seed == 101 && i < 200000000; i++);
		puts(seed <= 100 ? "1" : seed == 101 || seed == 103 ? "2" : "3");
		return seed == 104;`)
	reference := inC(`putchar(getchar());`)
	problem := (&folder.Library{}).OfPrograms(folder.Named{Name: "right.c", Code: reference}, folder.Named{Name: "generator.c", Code: generator})
	result, err := judgeInC(t, 4, FolderTests(problem), inC(`puts("1");`))
	if err != nil || result.Input != "2\n" || result.Tests != 2 {
		t.Errorf("got %+v and %v, want the second test to fail, on seed 101's input", result, err)
	}
	_, err = judgeInC(t, 4, FolderTests(problem), reference)
	if fault, ok := errors.AsType[*folder.Fault](err); !ok || fault.File != "generator.c" {
		t.Errorf("got %v, want the generator's failure on seed 104", err)
	}
}

func TestVerifyNamesEveryFaultWithItsFile(t *testing.T) {
	t.Parallel()
	j := judgeFor(t, language.Find("py"))
	for want, problem := range map[string]*folder.Problem{
		"":                              changed(t, "average", files{"problem.yaml": "name: A time limit that must be measured"}),
		"correct_2.c rejected.c":        changed(t, "stretch", files{"correct_2.c": greedy, "rejected.py": "", "rejected.c": testkit.Example(t, "stretch")["correct.c"]}),
		"data/secret/dry.in":            changed(t, "average", files{"data/secret/dry.in": "0 00000"}),
		"submissions/accepted/broken.c": changed(t, "average", files{"submissions/accepted/broken.c": "oops"}),
	} {
		report, err := j.Verify(t.Context(), problem, VerifyOptions{})
		var named []string
		for _, fault := range report.Faults {
			named = append(named, fault.File)
		}
		if got := strings.Join(named, " "); got != want || err != nil {
			t.Errorf("got %v and %v, want faults in %q", report.Faults, err, want)
		}
	}
}

func TestAProblemsProgramsSolveAndGenerate(t *testing.T) {
	t.Parallel()
	ctx, j, problem := t.Context(), judgeFor(t, language.Find("c")), changed(t, "stretch", nil)
	if got, err := j.Solve(ctx, problem, "\n3 \r\n4 -1 2"); got != "5\n" {
		t.Errorf("got %q and %v", got, err)
	}
	if _, err := j.Solve(ctx, problem, "3\n4"); !errors.As(err, new(InvalidInput)) {
		t.Errorf("a short input gave %v", err)
	}
	var inputs []string
	for _, seed := range []uint64{2, 2, 3} {
		input, err := j.Generate(ctx, problem, solver.Small, seed)
		testkit.Must(t, err)
		inputs = append(inputs, input)
	}
	if len(slices.Compact(inputs)) != 2 {
		t.Errorf("the seeds 2, 2 and 3 gave %q", inputs)
	}
}

func TestTheCacheKeepsWhatWasUsedLastWithinItsSize(t *testing.T) {
	c := &cache{folder: t.TempDir(), size: 2500}
	var made string
	for i, key := range []string{"a", "b", "a", "c", "a", "b"} {
		value, err := cached(c, key, func() (string, error) {
			made += key
			return strings.Repeat(key, 1000), nil
		})
		// The file system's clock is too coarse to order these.
		testkit.Must(t, err, os.Chtimes(filepath.Join(c.folder, key), time.Time{}, time.Unix(int64(i+1), 0)))
		if value[:1] != key {
			t.Errorf("%s holds %.9q", key, value)
		}
	}
	if made != "abcb" {
		t.Errorf("made %s, want abcb", made)
	}
}
