package folder

import (
	"maps"
	"strings"
	"testing"

	"moobot/internal/catalog/folder/tree"
	"moobot/internal/testkit"
)

// withTests returns some files beside a pair of plain tests.
func withTests(content files) files {
	all := files{"1.in": "1", "1.out": "1"}
	maps.Copy(all, content)
	return all
}

func TestWhichFileIsTheStatement(t *testing.T) {
	for _, c := range []struct{ names, want string }{
		{"문제.txt", "문제.txt"},
		{"\u1106\u116e\u11ab\u110c\u1166.txt 메모.txt", "\u1106\u116e\u11ab\u110c\u1166.txt"}, // as a Mac saves it
		{"Aufgabe.PDF", "Aufgabe.PDF"},
		{"docs/task1.md notes.txt", "task1.md"},
		{"문제.pdf 문제해설.pdf", "문제.pdf"},
		{"README.md statement.txt", "statement.txt"},
		{"problem.pdf problem.tex", "problem.tex"},
		{"one.txt two.txt", ""},
		{"solution.pdf", ""},
		{"풀이.md", ""},
		{"problem-editorial.pdf", ""},
		{"7.txt", ""},
		{"problem.yaml.txt", ""},
		{"a.py.txt", ""},
		{"output.txt", ""},
	} {
		content := files{}
		for name := range strings.FieldsSeq(c.names) {
			content[name] = "text"
		}
		p, err := openZip(withTests(content).Zip(t))
		testkit.Must(t, err)
		if got, err := p.Statement("en"); got.Name != c.want || err != nil {
			t.Errorf("%s: got %q and %v, want %q", c.names, got.Name, err, c.want)
		}
	}
}

func TestPolygonsSectionsMakeOneStatement(t *testing.T) {
	p, err := openZip(withTests(files{
		"statement-sections/english/legend.tex": "Add.",
		"statement-sections/korean/name.tex":    "합",
		"statement-sections/korean/legend.tex":  "더한다.",
		"statement-sections/korean/input.tex":   "두 수",
		"statement-sections/korean/notes.tex":   "\r\n",
		// It is for those who have solved the problem.
		"statement-sections/korean/tutorial.tex": "풀이",
	}).Zip(t))
	testkit.Must(t, err)
	for lang, want := range map[string]string{"ko": `\problemname{합 } 더한다. \InputFile 두 수`, "sv": "Add."} {
		if got, err := p.Statement(lang); strings.Join(strings.Fields(string(got.Data)), " ") != want {
			t.Errorf("%s: got %q and %v, want %q", lang, got.Data, err, want)
		}
	}
}

func TestTheTitleInAStatement(t *testing.T) {
	for _, c := range []struct{ name, text, want string }{
		{"problem.tex", `\problemname{Sum \& Go}`, "Sum & Go"},
		{"README.md", "\r\n# **두 수의 합** #\r\n본문", "두 수의 합"},
		{"README.md", "Sum\n===\n", "Sum"},
		{"README.md", "# 문제\n본문", ""},
		{"README.md", "## Input\n", ""},
		{"README.md", "Text\n\n# Output", ""},
		{"problem.txt", "# # #", ""},
	} {
		entry := Entry{archive: withTests(files{c.name: c.text}).Zip(t)}
		if got := entry.statementTitle(&tree.Tree{}); got != c.want {
			t.Errorf("%q: got %q, want %q", c.text, got, c.want)
		}
	}
}

func TestTheFilesThatAStatementMayName(t *testing.T) {
	p, err := openZip(withTests(files{
		"s/problem.tex": "", "s/part.tex": "part", "s/Cow.JPG": "", "s/plot.pdf": "", "s/plot.png": "", "s/graph.pdf": "", "images/far.png": "",
	}).Zip(t))
	testkit.Must(t, err)
	statement, err := p.Statement("en")
	testkit.Must(t, err)
	own, given := p.Beside(statement), p.Beside(Statement{Name: "statement.tex"})
	for name, want := range map[string]string{
		"cow": "s/Cow.JPG", "./cow.jpg": "s/Cow.JPG", "plot.pdf": "s/plot.png", "graph": "s/graph.pdf", "far.png": "images/far.png",
		"../1.out": "", "lost.png": "",
	} {
		if got := own.Picture(name); got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
	if text, _ := own.Include("part"); text != "part" {
		t.Errorf("its own statement includes %q", text)
	}
	if text, found := given.Include("1.out"); found || given.Picture("s/graph.pdf") != "" || given.Picture("cow.jpg") == "" {
		t.Errorf("a given statement includes %q, or does not get just the pictures that can be shown", text)
	}
}

func TestAStatementsTitleServesOnlyWhereNoOtherIsStated(t *testing.T) {
	for settings, want := range map[string]string{"": "Sum & Go", "name: Stated": "Stated"} {
		content := files{"problem.yaml": settings, "problem_statement/problem.tex": `\problemname{Sum \& Go}`}
		if got := libraryOf(t, content.Under("p")).Find("p")[0].Title; got != want {
			t.Errorf("with %q: got %q, want %q", settings, got, want)
		}
	}
}
