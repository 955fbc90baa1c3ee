package judge

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"moobot/internal/catalog/folder"
	"moobot/internal/judge/language"
	"moobot/internal/testkit"
)

func opened(t testing.TB, parts ...files) *folder.Problem {
	t.Helper()
	content := files{}
	for _, part := range parts {
		maps.Copy(content, part)
	}
	problem, err := (*folder.Library)(nil).OpenZip("p", "P", content.Zip(t))
	testkit.Must(t, err)
	return problem
}

// In these problems the answer is the input, a number. Their checkers let its sign be either.
var (
	plainEcho = files{"1.in": "5", "1.out": "5"}
	icpcEcho  = files{"problem.yaml": "validation: custom", ".timelimit": "2", "data/secret/1.in": "5", "data/secret/1.ans": "5"}

	polygonEcho = files{
		"problem.xml": `<problem><judging input-file="echo.in" output-file="echo.out"><testset name="tests">
			<input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>
			<tests><test/><test cmd="gen 6"/><test cmd="gen 7 03" from-file="03"/></tests></testset></judging>
			<files><executables><executable><source path="files/gen.c"/></executable></executables></files>
			<assets><checker><source path="files/check.c"/></checker>
			<solutions><solution tag="main"><source path="main.c"/></solution></solutions></assets></problem>`,
		"tests/01": "5", "files/testlib.h": "#define WRONG 1",
		"files/gen.c":   inC(`fputs(argv[1], argc > 2 ? fopen(argv[2], "w") : stdout);`),
		"files/check.c": "#include \"testlib.h\"\n" + absChecker(`fopen(argv[2], "r")`, 3, "0 : WRONG"),
		"main.c":        inC(`fputc(fgetc(fopen("echo.in", "r")), fopen("echo.out", "w"));`),
	}

	icpcAbs    = absChecker("stdin", 2, "42 : 43")
	testlibAbs = absChecker(`fopen(argv[2], "r")`, 3, "0 : 1")
)

func absChecker(output string, answerArg int, statuses string) string {
	return inC(fmt.Sprintf(`int a = 0, b; fscanf(%s, "%%d", &a); fscanf(fopen(argv[%d], "r"), "%%d", &b); return abs(a) == b ? %s;`, output, answerArg, statuses))
}

func printing(expression string) string {
	return inC(`int n; scanf("%d", &n); printf("%d", ` + expression + `);`)
}

func TestPackagesAreJudgedByAllThatTheyHold(t *testing.T) {
	t.Parallel()
	const built = "output_validators/v/"
	byBuild := files{built + "build": "#!/bin/sh\r\ncd \"$(dirname \"$0\")\"\r\ncc -DOWN v.c -o v && ln -s v run\r\n", built + "v.c": "#ifdef OWN\n" + icpcAbs + "\n#endif"}
	byRun := files{built + "run": `read got; [ "$(echo $got | tr -d -)" = "$(cat "$2")" ] && exit 42; exit 43`}
	scoring := func(file, text string) files {
		return files{"problem.yaml": "problem_format_version: 2025-09\ntype: scoring", "output_validator/run": "echo " + text + ` >"$3"` + file + "; exit 42"}
	}
	for _, c := range []struct {
		name         string
		base, more   files
		prints, want string
	}{
		{"every validator must accept", icpcEcho, files{"output_validators/a.c": inC("return 42;"), "output_validators/b.c": icpcAbs}, "0", "WA"},
		{"a build script", icpcEcho, byBuild, "-n", "AC"},
		{"a run script accepts", icpcEcho, byRun, "-n", "AC"},
		{"a run script rejects", icpcEcho, byRun, "0", "WA"},
		{"a script is confined", icpcEcho, files{built + "run": "cat /etc/passwd || touch /usr/bin/x || exit 42"}, "n", "AC"},
		{"a script's runs share nothing", icpcEcho, files{built + "run": "[ -e seen ] && exit 43; touch seen; exit 42", "data/secret/2.in": "6", "data/secret/2.ans": "6"}, "n", "AC"},
		{"a build fails", icpcEcho, files{built + "build": "absent-tool"}, "n", built + "build: It ended with exit status 127."},
		{"a build leaves nothing", icpcEcho, files{built + "build": "true"}, "n", built + "build: It leaves no file named run."},
		{"a broken input validator holds no verdict back", icpcEcho, files{"problem.yaml": "", "input_validators/v.sh": "absent-tool"}, "0", "WA"},
		{"a part of the score is no pass", icpcEcho, scoring("score_multiplier.txt", "0.5"), "n", "WA"},
		{"a score is no verdict", icpcEcho, scoring("score.txt", "17"), "n", "output_validator: Its checker gives a score"},
		{"testlib's convention beside plain tests", plainEcho, files{"checker.c": testlibAbs}, "-n", "AC"},
		{"ICPC's convention beside plain tests", plainEcho, files{"checker.c": icpcAbs}, "-n", "AC"},
		{"a plain checker rejects", plainEcho, files{"checker.c": testlibAbs}, "0", "WA"},
		{"a checker that only prints its verdict", plainEcho, files{"checker.c": inC(`puts("0.0");`)}, "0", "checker.c: It does not tell the answer to 1.in from nonsense."},
		{"a tolerance for plain tests", plainEcho, files{"1.out": "5.001", "problem.yaml": "validator_flags: float_tolerance 0.01"}, "n", "AC"},
		{"Polygon accepts", polygonEcho, nil, "-n", "AC"},
		{"Polygon's generated test", polygonEcho, nil, "n == 6 ? 0 : n", "WA"},
		{"Polygon's test from a file", polygonEcho, nil, "n == 7 ? 0 : n", "WA"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			result, err := judgeInC(t, 1, FolderTests(opened(t, c.base, c.more)), printing(c.prints))
			got := string(result.Verdict)
			if fault, ok := errors.AsType[*folder.Fault](err); ok {
				got = english.Plain(fault.Text())
			}
			if !strings.HasPrefix(got, c.want) {
				t.Errorf("got %q (error: %v), want %q", got, err, c.want)
			}
		})
	}
}

func TestAMeasuredLimitGoesByTheSolutionsThatPass(t *testing.T) {
	t.Parallel()
	c, py := language.Find("c"), language.Find("py")
	j := judgeFor(t, py)
	passing := func(milliseconds time.Duration) timing {
		return timing{Passes: true, Slowest: milliseconds * time.Millisecond}
	}
	for _, want := range []struct {
		timings         map[string]timing
		forC, forPython time.Duration
	}{
		{map[string]timing{"a.c": passing(10), "b.c": passing(10), "c.c": passing(10), "d.c": passing(10), "e.c": passing(500)}, 3, 3},
		{map[string]timing{"a.py": passing(1500), "b.c": passing(100)}, 1, 8},
		{map[string]timing{"a.py": {Slowest: time.Minute}, "b.py": passing(1500), "c.c": {}}, 3, 8},
		{map[string]timing{"a.py": {}}, 2, 8},
	} {
		content := files{"data/secret/1.in": "5", "data/secret/1.ans": "5"}
		for name := range want.timings {
			content["submissions/accepted/"+name] = ""
		}
		source, err := j.openFolder(t.Context(), opened(t, content))
		testkit.Must(t, err)
		timed := func(p folder.Program) (timing, error) {
			return want.timings[strings.TrimPrefix(p.Name, "submissions/accepted/")], nil
		}
		forC, errC := source.timeLimit(c, timed)
		forPython, errPython := source.timeLimit(py, timed)
		testkit.Must(t, errC, errPython)
		if forC != want.forC*time.Second || forPython != want.forPython*time.Second {
			t.Errorf("%v: got %v for C and %v for Python", want.timings, forC, forPython)
		}
	}
}

func TestSolutionsThatFailHereArePassedOverAndRemembered(t *testing.T) {
	t.Parallel()
	j := judgeFor(t, language.Find("py"))
	problem := opened(t, files{
		"data/sample/1.in": "5", "data/sample/1.ans": "5",
		"notes.md":                  t.TempDir(), // so that no earlier run has measured it
		"submissions/accepted/a.py": "print raw_input()", "submissions/accepted/b.py": "print(raw_input())", "submissions/accepted/c.py": "print(input())",
	})
	if known := j.KnownTimeLimits(problem); known != nil {
		t.Errorf("before any run: %v", known)
	}
	result, err := j.Judge(t.Context(), Submission{Tests: FolderTests(problem), Language: language.Find("py"), Code: "print(5)"})
	testkit.Must(t, err)
	if !slices.Equal(result.Caveats, []Caveat{MeasuredLimit, SamplesOnly}) || !strings.Contains(english.Plain(result.Summary()), "Only the samples") {
		t.Errorf("got %+v", result)
	}
	if known := j.KnownTimeLimits(problem); len(known) == 0 || known[len(known)-1].Time != result.Limits.Time {
		t.Errorf("it was judged with %v, and %v is known", result.Limits.Time, known)
	}
	if answer, err := j.Solve(t.Context(), problem, "8"); answer != "8\n" {
		t.Errorf("solving gave %q and %v", answer, err)
	}
	report, err := j.Verify(t.Context(), problem, VerifyOptions{})
	if err != nil || len(report.Faults) != 0 || len(report.Warnings) != 3 {
		t.Errorf("got %v and %v, want warnings of the samples and of two solutions", report, err)
	}
}

func TestAWrongWordIsPointedAt(t *testing.T) {
	t.Parallel()
	problem := opened(t, files{".timelimit": "2", "data/secret/1.in": "", "data/secret/1.ans": "Yes\n1 2 3\n"})
	result, err := judgeInC(t, 1, FolderTests(problem), inC(`puts("YES 1 2 4");`))
	testkit.Must(t, err)
	if said := result.Difference(); len(said) != 1 || english.Plain(said[0]) != "The first difference is word 4 of line 1: expected 3, but found 4." {
		t.Errorf("got %v", said)
	}
}

func TestAStressTestSaysIfItsGeneratorIgnoresTheSeed(t *testing.T) {
	t.Parallel()
	echo := printing("n")
	for generator, ignores := range map[string]bool{
		`puts("1");`: true,
		`printf("%d", fgetc(fopen("/dev/urandom", "r")) % 30);`: true,
		`printf("%d", atoi(argv[1]) % 30);`:                     false,
	} {
		problem := (&folder.Library{}).OfPrograms(folder.Named{Name: "right.c", Code: echo}, folder.Named{Name: "generator.c", Code: inC(generator)})
		result, err := judgeInC(t, 2, FolderTests(problem), echo)
		if err != nil || slices.Contains(result.Caveats, SeedIgnored) != ignores {
			t.Errorf("%s: got %+v and %v", generator, result, err)
		}
	}
}
