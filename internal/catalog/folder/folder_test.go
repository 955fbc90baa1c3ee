package folder

import (
	"archive/zip"
	"bytes"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"moobot/internal/catalog/folder/tree"
	"moobot/internal/testkit"
	"moobot/internal/verdict"
	"moobot/solver"
)

type files = testkit.Files

func libraryOf(t testing.TB, roots ...files) *Library {
	var dirs []string
	for i, root := range roots {
		dirs = append(dirs, root.Write(t, filepath.Join(t.TempDir(), "root"+strconv.Itoa(i))))
	}
	return NewLibrary(dirs, func(id string) bool { return id == "moo" })
}

func ids(entries []*Entry) string {
	var all []string
	for _, e := range entries {
		all = append(all, e.ID)
	}
	return strings.Join(all, " ")
}

func openZip(data []byte) (*Problem, error) {
	return (*Library)(nil).OpenZip("p", "P", data)
}

// inBothForms opens a problem as a folder, and as the zip that a Mac makes of it.
func inBothForms(t *testing.T, content files, check func(*testing.T, *Problem, error)) {
	wrapped := content.Under("p")
	t.Run("folder", func(t *testing.T) {
		p, err := libraryOf(t, wrapped).Find("p")[0].Open()
		check(t, p, err)
	})
	t.Run("zip", func(t *testing.T) {
		zipped := maps.Clone(wrapped)
		zipped["__MACOSX/p/._1.in"], zipped["p/.DS_Store"] = "junk", "junk"
		p, err := openZip(zipped.Zip(t))
		check(t, p, err)
	})
}

// whyNot returns the file and the key of what keeps a problem from being judged.
func whyNot(p *Problem, err error) string {
	if fault, ok := errors.AsType[*Fault](err); ok {
		return strings.TrimSpace(fault.File + " " + fault.Why.Key)
	} else if err != nil {
		return err.Error()
	} else if p != nil && p.Unsupported != nil {
		return p.Unsupported.Why.Key
	}
	return ""
}

func TestEachFormatIsReadByItsOwnRules(t *testing.T) {
	type read struct {
		Format             Format
		Limits             solver.Limits
		TimeFactor         float64
		Cases              []string
		Reference, Checker string
		Rule               Rule
	}
	limits := func(seconds float64, megabytes int64) solver.Limits {
		return solver.Limits{Time: time.Duration(seconds * float64(time.Second)), Memory: megabytes << 20}
	}
	for name, c := range map[string]struct {
		files files
		want  read
	}{
		"plain": {
			files{"10.in": "", "10.ans": "", "2.IN": "", "2.OUT": "", "I.1": "", "O.1": "", "lonely.in": ""},
			read{Format: Plain, Limits: limits(2, 256), Cases: []string{"2.IN 2.OUT", "10.in 10.ans", "I.1 O.1"}},
		},
		"testcase.ac": {
			files{
				"metadata.yaml": "\ufefftimeLimitMs: 500\r\nmemoryLimitMb: 4\r\n", "correct_b.py": "", "correct_a.cpp": "", "checker.cpp": "",
				"a.in.1": "", "a.out.1": "", "testcase_1": "", "singlegen.py": "", "singlegen.py.out": "",
			},
			read{TestcaseAC, limits(0.5, 32), 0, []string{"a.in.1 a.out.1", "singlegen.py singlegen.py.out", "testcase_1 "}, "correct_a.cpp", "checker.cpp", byTokens},
		},
		"legacy ICPC": {
			files{
				"problem.yaml": "validator_flags: case_sensitive float_tolerance 1e-3", "submissions/accepted/a/main.py": "", "output_validators/unused.py": "",
				"data/secret/g/1.in": "", "data/secret/g/1.ans": "", "data/sample/1.in": "", "data/sample/1.ans": "",
			},
			read{
				ICPC, limits(0, 2048), 5, []string{"data/sample/1.in data/sample/1.ans", "data/secret/g/1.in data/secret/g/1.ans"}, "submissions/accepted/a", "",
				Rule{Tokens: true, WordRule: verdict.WordRule{Tolerant: true, Absolute: 1e-3, Relative: 1e-3}, Flags: []string{"case_sensitive", "float_tolerance", "1e-3"}},
			},
		},
		"ICPC 2025": {
			files{
				"problem.yaml": "problem_format_version: 2025-09\nlimits: {time_limit: 1.5, memory: 512}", "output_validator/check.py": "",
				"data/secret/test_group.yaml": "output_validator_args: [own]", "data/secret/g/1.in": "", "data/secret/g/1.ans": "",
			},
			read{ICPC, limits(1.5, 512), 0, []string{"data/secret/g/1.in data/secret/g/1.ans"}, "", "output_validator", Rule{Tokens: true, WordRule: verdict.WordRule{IgnoreCase: true}, Flags: []string{"own"}}},
		},
	} {
		t.Run(name, func(t *testing.T) {
			inBothForms(t, c.files, func(t *testing.T, p *Problem, err error) {
				if why := whyNot(p, err); why != "" {
					t.Fatal(why)
				}
				got := read{Format: p.Format, Limits: p.Limits, TimeFactor: p.TimeFactor}
				for _, test := range p.Cases {
					got.Cases = append(got.Cases, test.Input+" "+test.Answer)
					got.Rule = test.Rule
				}
				if p.References != nil {
					got.Reference = p.References[0].Name
				}
				if p.Checkers != nil {
					got.Checker = p.Checkers[0].Name
				}
				if diff := cmp.Diff(c.want, got); diff != "" {
					t.Error(diff)
				}
			})
		})
	}
}

func TestWhatCannotBeJudgedSaysWhy(t *testing.T) {
	icpc := func(settings string) files {
		return files{"problem.yaml": settings, "data/secret/1.in": "", "data/secret/1.ans": ""}
	}
	for _, c := range []struct {
		files files
		want  string
	}{
		{icpc("validation: custom interactive"), "folder.kind"},
		{icpc("type: [pass-fail, multi-pass]"), "folder.kind"},
		{icpc("validation: custom"), "folder.no_checker"},
		{icpc("validator_flags: float_tolerance"), "problem.yaml folder.flag"},
		{files{"problem.yaml": "", "data/test_group.yaml": "args: [x]"}, "folder.arguments"},
		{icpc("name: [unclosed"), "problem.yaml folder.unreadable"},
		{files{"problem.yaml": "", "data/secret/1.in": ""}, "data/secret/1.in folder.no_answer"},
		{files{"metadata.yaml": "", "generator.py": ""}, "folder.no_reference"},
		{files{"correct.py": ""}, "folder.no_tests"},
		{files{"metadata.yaml": "isSpecialJudge: true", "correct.py": "", "1.in": ""}, "folder.no_checker"},
	} {
		inBothForms(t, c.files, func(t *testing.T, p *Problem, err error) {
			if got := whyNot(p, err); got != c.want {
				t.Errorf("%v: got %q, want %q", c.files, got, c.want)
			}
		})
	}
}

func TestAPackageIsFoundAmongOtherFiles(t *testing.T) {
	content := testkit.Example(t, "average").Under("average")
	content["README.txt"] = ""
	if p, err := openZip(content.Zip(t)); err != nil || !p.Rule.Tolerant {
		t.Errorf("got %+v and %v", p, err)
	}
	content["other/correct.py"] = ""
	if got := whyNot(openZip(content.Zip(t))); got != "folder.several" {
		t.Errorf("two problems gave %q", got)
	}
}

func TestTestsAreReadAsProgramsExpectThem(t *testing.T) {
	for _, saved := range []string{"1 2\n가\n", "1 2\r\n가", "\ufeff1 2\r\n가\r\n", "\xff\xfe1\x00 \x002\x00\r\x00\n\x00\x00\xac", "1 2\r\n\xb0\xa1", "1 2\r가\r"} {
		p, _ := openZip(files{"1.in": saved, "1.out": ""}.Zip(t))
		if got, err := p.Read("1.in"); got != "1 2\n가\n" || err != nil {
			t.Errorf("%q: got %q and %v", saved, got, err)
		}
	}
}

func TestLinksStayInsideTheProblem(t *testing.T) {
	content := files{"1.in": "own", "1.out": "->1.in", "2.in": "->../secret", "2.out": "->" + os.Args[0], "3.in": "->3.in", "3.out": ""}.Under("p")
	content["secret"] = "the operator's"
	inFolder, folderErr := libraryOf(t, content).Find("p")[0].Open()
	delete(content, "secret")
	inZip, zipErr := openZip(content.Zip(t))
	if err := errors.Join(folderErr, zipErr); err != nil {
		t.Fatal(err)
	}
	for _, p := range []*Problem{inFolder, inZip} {
		if got, err := p.Read("1.out"); got != "own\n" {
			t.Errorf("a link within gave %q and %v", got, err)
		}
		for _, name := range []string{"2.in", "2.out", "3.in"} {
			if got, err := p.Read(name); got != "" || whyNot(nil, err) != name+" folder.link" {
				t.Errorf("%s gave %.20q and %v", name, got, err)
			}
		}
	}
}

func TestZipsAreBounded(t *testing.T) {
	var bomb bytes.Buffer
	writer := zip.NewWriter(&bomb)
	_, err := writer.CreateRaw(&zip.FileHeader{Name: "1.in", Method: zip.Deflate, UncompressedSize64: 1<<30 + 1})
	if err := errors.Join(err, writer.Close()); err != nil {
		t.Fatal(err)
	}
	many := files{}
	for i := range tree.MaxFiles + 1 {
		many[strconv.Itoa(i)] = ""
	}
	for want, data := range map[string][]byte{
		"../1.in folder.outside": files{`a\..\..\1.in`: ""}.Zip(t), "/1.in folder.outside": files{"/1.in": ""}.Zip(t),
		"folder.unpacks": bomb.Bytes(), "folder.too_many": many.Zip(t), "folder.not_zip": []byte("Rar!"),
	} {
		if got := whyNot(openZip(data)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	p, _ := openZip(files{"problem.pdf": strings.Repeat("0", MaxStatement+1), "1.in": "", "1.out": ""}.Zip(t))
	if _, err := p.Statement("en"); whyNot(nil, err) != "problem.pdf folder.too_large" {
		t.Errorf("a large statement gave %v", err)
	}
	p, _ = openZip(files{"problem.yaml": "constants: {a: " + strings.Repeat("x", 1<<15) + "}", "statement/problem.md": strings.Repeat("{{a}}", 1<<15)}.Zip(t))
	if _, err := p.Statement("en"); whyNot(nil, err) != "statement/problem.md folder.too_large" {
		t.Errorf("constants that swell gave %v", err)
	}
}

func TestFindingProblems(t *testing.T) {
	titled := func(title string) string { return "title: " + title }
	l := libraryOf(t, files{
		"third_party/testlib/testlib.h": "", "backend/correct.py": "",
		"testcase/boj/1000/metadata.yaml": titled("A+B\nexternalLink: https://example.com/1000"), "testcase/boj/999/metadata.yaml": titled("최단 경로 2"),
		"testcase/boj/7/metadata.yaml": titled("최단 경로"), "testcase/koi/2019/7/metadata.yaml": "title: [broken",
	}, files{
		"moo/1.in": "", "moo/1.out": "", "Week 1/tests/1.in": "", "Week 1/tests/1.out": "", "notes/todo.txt": "", "torn.zip": "PK", "stray.in": "", "stray.out": "",
		"boj/7/correct.py": "", "hello.kpp": string(files{"problem.yaml": "name: {ko: 안녕, en: Hello}"}.Zip(t)),
	})
	if got, want := ids(l.All()), "Week-1 boj/7 boj/999 boj/1000 hello koi/2019/7 root1/boj/7 root1/moo torn"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	for name, want := range map[string]string{"1000번": "boj/1000", "https://example.com/1000/": "boj/1000", "BOJ/7": "boj/7", "7": "boj/7 koi/2019/7 root1/boj/7", "00": "", "week-1": "Week-1"} {
		if got := ids(l.Find(name)); got != want {
			t.Errorf("%s names %q, want %q", name, got, want)
		}
	}
	for query, want := range map[string]string{"경로 최단": "boj/7 boj/999", "최단 경로 2": "boj/999", "a+b": "boj/1000", "HELLO": "hello", "nothing": ""} {
		if got, _ := l.Search(query, 5); ids(got) != want {
			t.Errorf("%s finds %q, want %q", query, ids(got), want)
		}
	}
	for id, want := range map[string]string{"torn": "folder.not_zip", "koi/2019/7": "metadata.yaml folder.unreadable", "Week-1": ""} {
		if got := whyNot(l.Find(id)[0].Open()); got != want {
			t.Errorf("%s: got %q, want %q", id, got, want)
		}
	}
	if missing := NewLibrary([]string{filepath.Join(t.TempDir(), "typo")}, nil); len(missing.Faults()) != 1 {
		t.Errorf("a missing folder gave the faults %v", missing.Faults())
	}
}

func TestTestlibIsTheProblemsOwnOrTheCheckouts(t *testing.T) {
	problem := files{"correct.cpp": `#include "testlib.h"`}.Under("testcase/p")
	for want, more := range map[string]files{
		"own":    {"testcase/p/testlib.h": "own", "third_party/testlib/testlib.h": "shared"},
		"shared": {"third_party/testlib/testlib.h": "shared"}, "correct.cpp folder.no_testlib": {},
	} {
		maps.Copy(more, problem)
		p, _ := libraryOf(t, more).Find("p")[0].Open()
		if source, err := p.Source(p.References[0]); source.Beside[testlibName]+whyNot(nil, err) != want {
			t.Errorf("got %+v and %v, want %s", source, err, want)
		}
	}
}

func TestAStatementIsInTheReadersLanguageIfItCanBe(t *testing.T) {
	p, _ := openZip(files{"problem.yaml": "", "statement/problem.en.tex": "", "statement/problem.en.pdf": "", "statement/problem.sv.md": ""}.Zip(t))
	for lang, want := range map[string]string{"sv": "problem.sv.md", "ko": "problem.en.tex"} {
		if got, err := p.Statement(lang); got.Name != want {
			t.Errorf("%s: got %q and %v, want %s", lang, got.Name, err, want)
		}
	}
}

func TestComparingByTokens(t *testing.T) {
	for _, c := range []struct {
		flags, answer, got string
		want               bool
	}{
		{"", "Yes 1\n", "yes\n\n1", true},
		{"", "é", "É", false},
		{"", "1", "1.0", false},
		{"case_sensitive", "Yes", "yes", false},
		{"space_change_sensitive", "1 2\n", "1  2\n", false},
		{"float_absolute_tolerance 0.1", "100", "1.0005e2", true},
		{"float_absolute_tolerance 0.1", "100", "101", false},
		{"float_relative_tolerance 0.1", "100", "101", true},
		{"float_relative_tolerance 0.1", "0", "0.01", false},
		{"float_tolerance 0.1", "0 100", "0.01 101", true},
		{"float_tolerance 0.1", "1", "nan", false},
		{"float_tolerance 0.1", "1", "0x1p0", false},
	} {
		if rule, err := icpcRule(strings.Fields(c.flags), false, ""); err != nil || (rule.Compare(c.answer, c.got) == nil) != c.want {
			t.Errorf("%+v does not hold (error: %v)", c, err)
		}
	}
}

// FuzzZip takes any upload as far as the judge would.
func FuzzZip(f *testing.F) {
	for _, example := range []string{"stretch", "average", "vowels"} {
		f.Add(testkit.Example(f, example).Zip(f))
	}
	f.Add(files{"problem.xml": polygonDescriptor, "tests/01": ""}.Zip(f))
	f.Fuzz(func(t *testing.T, data []byte) {
		p, err := openZip(data)
		errs := []error{err}
		if err == nil {
			p.Review().Digest()
			for _, c := range p.Cases {
				_, err := p.Read(c.Input)
				errs = append(errs, err)
				if c.Input != "" && !fs.ValidPath(c.Input) {
					t.Errorf("the test %q lies outside", c.Input)
				}
			}
			for _, program := range slices.Concat(p.References, p.Generators, p.Validators) {
				_, err := p.Source(program)
				errs = append(errs, err)
			}
		}
		for _, err := range errs {
			if err != nil && !errors.As(err, new(*Fault)) {
				t.Errorf("%v is not the problem's fault", err)
			}
		}
	})
}
