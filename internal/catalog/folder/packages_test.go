package folder

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"moobot/internal/testkit"
)

func with(base, more files) files {
	all := maps.Clone(base)
	maps.Copy(all, more)
	return all
}

var (
	plainTests = files{"1.in": "1", "1.out": "1"}
	icpcTests  = files{"data/sample/1.in": "1", "data/sample/1.ans": "1", "data/secret/2.in": "2", "data/secret/2.ans": "2"}
)

// summary is the format, the limits, the checkers and what a review finds, or else why there is no judging.
func summary(p *Problem, err error) string {
	if why := whyNot(p, err); why != "" {
		return why
	}
	parts := []string{fmt.Sprint(p.Format, " ", p.Limits.Time, " ", p.Limits.Memory>>20)}
	for _, checker := range p.Checkers {
		parts = append(parts, strings.TrimSpace("checker "+checker.Name+" "+checker.Script))
	}
	review := p.Review()
	for _, fault := range review.Faults {
		parts = append(parts, "fault "+whyNot(nil, fault))
	}
	for _, warning := range review.Warnings {
		parts = append(parts, whyNot(nil, warning))
	}
	return strings.ReplaceAll(strings.Join(parts, "; "), "folder.", "")
}

func TestAllThatAPackageStatesIsUsedOrNamed(t *testing.T) {
	icpcWith := func(settings string, more files) files {
		return with(with(icpcTests, files{"problem.yaml": settings}), more)
	}
	for _, c := range []struct {
		files files
		want  string
	}{
		{icpcWith("", files{".timelimit": "\ufeff1.5\r\n"}), "ICPC 1.5s 2048"},
		{icpcWith("", files{".timelimit": "500 ms"}), "ICPC 500ms 2048"},
		{icpcWith("", files{".timelimit": "\n"}), "ICPC 0s 2048"},
		{icpcWith("", files{".timelimit": "1,500"}), ".timelimit folder.bad_time"},
		{icpcWith("", files{"domjudge-problem.ini": "; note\r\nshort-name=A\r\ntimelimit = \"3\"\r\n", ".timelimit": "3.0"}), "ICPC 3s 2048"},
		{icpcWith("", files{"domjudge-problem.ini": "name = A\rtimelimit = 3  # checked\r"}), "ICPC 3s 2048"},
		{icpcWith("limits: {time_limit: 2}", files{".timelimit": "3"}), "ICPC 2s 2048; .timelimit other_time"},
		{icpcWith("timelimit: 3\nauthor: me\nlimits: {validation_time: 9}", nil), "ICPC 0s 2048; problem.yaml ignored_key"},
		{icpcWith("limits: {time_limit: 90, memory: 4096, output: 100}", nil), "ICPC 1m0s 2048; lowered_time; lowered_memory; lowered_output"},
		{icpcWith("limits: {memory: 4}", nil), "ICPC 0s 32; raised_memory"},
		{icpcWith("limits: {memory: 0.5}", nil), "ICPC 0s 32; raised_memory"},
		{icpcWith("limits: {time_limit: -1}", nil), "ICPC 0s 2048; problem.yaml negative_limit"},
		{icpcWith("limits: {cpu: 3, code: 128}", nil), "ICPC 0s 2048; problem.yaml ignored_key"},
		{icpcWith("시간 제한: 3", nil), "ICPC 0s 2048; problem.yaml ignored_key"},
		{
			icpcWith("", files{"domjudge-problem.ini": "time_limit = 5\nmemorylimit=64\ntimelimit 5"}),
			"ICPC 0s 2048" + strings.Repeat("; domjudge-problem.ini ignored_key", 3),
		},
		{icpcWith("", files{"domjudge-problem.ini": "[p]\n# note\nprobid=A\nexternalid=a\ncolor='#f00'\npoints=1\nallow_submit=1\nallow_judge=1"}), "ICPC 0s 2048"},
		{icpcWith("", files{"domjudge-problem.ini": "timelimit=1\ntimelimit=3"}), "ICPC 3s 2048; domjudge-problem.ini other_time"},
		{
			icpcWith("", files{"data/secret/input2.txt": "", "data/secret/output2.txt": "", "data/secret/edge": "", "tests/input3.txt": ""}),
			"ICPC 0s 2048; data/secret/edge unused; data/secret/input2.txt unused; data/secret/output2.txt unused; tests/input3.txt unused",
		},
		{icpcWith("", files{"data/secret/2.desc": "", "data/secret/2.png": "", "data/secret/2.yaml": "", "data/sample/1.in.statement": "", "data/README": ""}), "ICPC 0s 2048"},
		{icpcTests, "ICPC 0s 2048"},
		{with(icpcTests, files{"output_validators/v/v.py": ""}), "ICPC 0s 2048; checker output_validators/v; fault output_validators/v no_main"},
		{with(icpcTests, files{"domjudge-problem.ini": "special_compare=mine"}), "folder.no_checker"},
		{with(icpcTests, files{"domjudge-problem.ini": "special_run='talk'"}), "folder.kind"},
		{
			icpcWith("validation: custom", files{"output_validators/a.sh": "", "output_validators/b/build": "", "output_validators/README.md": ""}),
			"ICPC 0s 2048; checker output_validators/a.sh a.sh; checker output_validators/b run",
		},
		{icpcWith("", files{"output_validators/a.py": ""}), "ICPC 0s 2048; output_validators/a.py unused_checker"},
		{
			icpcWith("", files{"data/extra/3.in": "", "data/gen.py": "", "input_validators/v.ctd": "", "submissions/slow/a.py": "", "attachments/1.in": ""}),
			"ICPC 0s 2048; data/extra/3.in unused; input_validators/v.ctd unused; submissions/slow/a.py unused",
		},
		{files{"problem.yaml": "", "data/sample/1.in": "", "data/sample/1.out": ""}, "ICPC 0s 2048; samples_only"},
		{icpcWith("", files{"data/secret/2.ans": "x 0.5\n"}), "ICPC 0s 2048; data/secret/2.ans decimals"},
		{icpcWith("validator_flags: float_tolerance 1e-6", files{"data/secret/2.ans": "0.5"}), "ICPC 0s 2048"},
		{icpcWith("type: scoring", files{"data/secret/testdata.yaml": "grader_flags: min\naccept_score: 30"}), "ICPC 0s 2048; scored"},
		{icpcWith("type: scoring", files{"data/secret/testdata.yaml": "grading: custom"}), "folder.own_grading"},
		{icpcWith("type: scoring", files{"data/testdata.yaml": "grader_flags: first_error max"}), "folder.own_grading"},
		{icpcWith("type: scoring\nvalidation: custom score", nil), "folder.checker_scores"},

		{with(plainTests, files{"1.out": "0.25"}), "plain 2s 256; 1.out decimals"},
		{with(plainTests, files{"1.out": "10.0.0.1 v1.2"}), "plain 2s 256"},
		{with(plainTests, files{"1.out": "0.25", "problem.yaml": "validator_flags: float_tolerance 1e-6\nlimits: {memory: 64}", ".timelimit": "5"}), "plain 5s 64"},
		{with(plainTests, files{"1.out": "0.25", "Checker.py": "pass", "sol.cpp": ""}), "plain 2s 256; checker Checker.py; sol.cpp unused"},
		{with(plainTests, files{"check.cpp": `#include "testlib.h"`}), "plain 2s 256; checker check.cpp; fault check.cpp no_testlib"},
		{with(plainTests, files{"check.pas": "", "problem.yaml.txt": "", "more.zip": "", "logo.png": ""}), "plain 2s 256; check.pas unused; more.zip unused; problem.yaml.txt unused"},
		{with(plainTests, files{"input2.txt": "", "3.out": "", "case4.txt": ""}), "plain 2s 256; fault input2.txt unpaired; 3.out unused; case4.txt unused"},
		{files{"small.txt": "", "small.ans": "", "edge": "", "edge.a": ""}, "plain 2s 256"},
		{with(plainTests, files{"edge": "", "more.7z": "", "task.hwp": "", "LICENSE": "", "Thumbs.db": ""}), "plain 2s 256; edge unused; more.7z unused; task.hwp unused"},
		{files{"예제1.in": "", "예제1.out": ""}, "plain 2s 256; samples_only"},
		{files{"problem.xml": "<problem/>", "tests/01": "", "tests/01.a": ""}, "plain 2s 256"},

		{files{"correct.py": "", "a.in": "", "metadata.yaml": "timeLimit: 5\nmemoryLimitMb: 4"}, "testcase.ac 2s 32; metadata.yaml ignored_key; raised_memory"},
		{files{"correct.py": "", "a.in": "", "b.out": "", "brute.py": "", "metadata.yaml": "timeLimitMs: 100000"}, "testcase.ac 1m0s 256; lowered_time; b.out unused; brute.py unused"},
	} {
		inBothForms(t, c.files, func(t *testing.T, p *Problem, err error) {
			if got := summary(p, err); got != c.want {
				t.Errorf("%v:\n got %s\nwant %s", c.files, got, c.want)
			}
		})
	}
}

func TestATestPastTheSizeLimitIsNamedUnread(t *testing.T) {
	root := plainTests.Under("p").Write(t, t.TempDir())
	testkit.Must(t, os.Truncate(filepath.Join(root, "p", "1.in"), maxTestFile+1))
	p, err := NewLibrary([]string{root}, func(string) bool { return false }).Find("p")[0].Open()
	if got := summary(p, err); got != "plain 2s 256; fault 1.in large_test" {
		t.Errorf("got %s", got)
	}
}

func TestADigestGroupsFilesAndCountsTheRest(t *testing.T) {
	content := maps.Clone(plainTests)
	for i := range 9 {
		content[fmt.Sprint("x", i, ".in")] = ""
	}
	p, err := openZip(content.Zip(t))
	testkit.Must(t, err)
	want := `[folder.faults more="3" file="x0.in, x1.in, x2.in, x3.in, x4.in, x5.in" why="folder.unpaired"]`
	if got := fmt.Sprint(p.Review().Digest()); got != want {
		t.Errorf("got %s", got)
	}
}

func TestAFolderOfTestsMakesItsParentOneProblem(t *testing.T) {
	l := libraryOf(t, with(icpcTests.Under("icpc"), files{
		"groups/data/g1/1.in": "", "groups/data/g1/1.ans": "", "groups/data/g2/1.in": "", "groups/data/g2/1.ans": "",
		"halves/input/1.txt": "", "halves/output/1.txt": "", "deep/Tests/in/1": "", "deep/Tests/out/1": "",
		"contest/tests/a/1.in": "", "contest/tests/a/1.out": "", "archive/data/x/problem.yaml": "", "archive/data/x/1.in": "", "archive/data/x/1.out": "",
	}), icpcTests)
	if got, want := ids(l.All()), "archive/data/x contest/tests/a deep groups halves icpc root1"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	both := with(icpcTests.Under("a"), icpcTests.Under("b"))
	if got := whyNot(openZip(both.Zip(t))); got != "folder.several" {
		t.Errorf("two folders with data/ gave %q", got)
	}
}

func TestAProblemsVersionFollowsItsFiles(t *testing.T) {
	root := plainTests.Under("p").Write(t, t.TempDir())
	entry := NewLibrary([]string{root}, func(string) bool { return false }).Find("p")[0]
	version := func() string {
		p, err := entry.Open()
		testkit.Must(t, err)
		return p.Version()
	}
	first, again := version(), version()
	testkit.Must(t, os.Chtimes(filepath.Join(root, "p", "1.in"), time.Time{}, time.Unix(1, 0)))
	if first != again || version() == first {
		t.Error("the version must change with a file, and only then")
	}
}

const polygonDescriptor = `<?xml version="1.0" encoding="windows-1251"?>
<problem><names><name language="korean" value="합"/><name language="english" value="Sum"/></names>
<judging input-file="" output-file="stdout"><testset name="pretests"/><testset name="tests">
<time-limit>1500</time-limit><memory-limit>67108864</memory-limit>
<input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>
<tests><test sample="true"/><test cmd='gen 5 "a b"' group="g" points="1.0"/><test cmd="gen" from-file="3"/><test cmd="gen 9"/></tests>
</testset></judging>
<files><executables><executable><source path="files/gen.cpp"/></executable></executables></files>
<assets><checker><source path="files/check.cpp"/></checker>
<solutions><solution tag="accepted"><source path="b.py"/></solution><solution tag="main"><source path="a.cpp"/></solution>
<solution tag="do-not-run"><source path="c.py"/></solution></solutions></assets></problem>`

func TestAPolygonPackage(t *testing.T) {
	content := files{
		"problem.xml": polygonDescriptor, "tests/01": "1\r\n", "tests/04": "", "tests/04.a": "", "files/check.cpp": `#include "testlib.h"`, "files/testlib.h": "own",
		"statements/english/example.01": "1\n", "statements/english/example.01.a": "1\n",
	}
	inBothForms(t, content, func(t *testing.T, p *Problem, err error) {
		if got := summary(p, err); got != "Polygon 1.5s 64; checker files/check.cpp; problem.xml other_testset; scored" {
			t.Fatal(got)
		}
		got := []string{p.Title, p.References[0].Name, fmt.Sprint(len(p.Examples))}
		for _, c := range p.Cases {
			line := c.Input + "=" + c.Answer
			if c.Maker != nil {
				line += fmt.Sprintf("%s %q %s", c.Maker.Name, c.Maker.Args, c.Maker.Writes)
			}
			got = append(got, line)
		}
		want := []string{
			"Sum", "a.cpp", "2",
			"tests/01=statements/english/example.01.a", `tests/02=files/gen.cpp ["5" "a b"] `, "tests/03=files/gen.cpp [] 3", "tests/04=tests/04.a",
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Error(diff)
		}
	})
	for _, c := range []struct{ old, changed, want string }{
		{"<checker>", "<interactor/><checker>", "folder.kind"},
		{`<judging `, `<judging run-count="2" `, "folder.kind"},
		{"<files>", `<files><resources><file><assets><asset name="solution"/></assets></file></resources>`, "folder.kind"},
		{`cmd="gen"`, `cmd="absent"`, "tests/03 folder.no_input"},
		{"solutions>", "others>", "tests/01 folder.no_answer_or_solution"},
		{"%02d.a", "%999999d", "problem.xml folder.unreadable"},
		{"</problem>", "", "problem.xml folder.unreadable"},
	} {
		broken := with(content, files{"problem.xml": strings.ReplaceAll(polygonDescriptor, c.old, c.changed)})
		if got := whyNot(openZip(broken.Zip(t))); got != c.want {
			t.Errorf("with %s: got %q, want %q", c.changed, got, c.want)
		}
	}
}
