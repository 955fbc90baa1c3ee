package folder

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"
)

// Statement is a problem's text, or a file that holds it.
type Statement struct {
	Name string
	Data []byte
	// path is its place among the problem's files, or "" if it came from elsewhere.
	path string
}

// IsPDF reports whether the statement is no text.
func (s Statement) IsPDF() bool { return kindOf(s.Name) == ".pdf" }

func kindOf(name string) string { return strings.ToLower(path.Ext(name)) }

// statementKinds are in the order in which they read best in a chat.
var statementKinds = []string{".md", ".tex", ".txt", ".pdf"}

// Statement returns the statement in a language, or else in English, or else in any.
// It has no name if there is none.
func (p *Problem) Statement(lang string) (Statement, error) {
	names := p.StatementFiles()
	if len(names) == 0 {
		return Statement{}, nil
	}
	return p.readStatement(slices.MinFunc(names, func(a, b string) int {
		return cmp.Or(
			cmp.Compare(languageRank(a, lang), languageRank(b, lang)),
			cmp.Compare(kindRank(a), kindRank(b)))
	}))
}

// languageFolders are how Polygon names the bot's languages.
var languageFolders = map[string]string{"en": "english", "ko": "korean"}

func languageRank(name, lang string) int {
	isIn := func(lang string) bool {
		return strings.Contains(path.Base(name), "."+lang+".") || path.Base(path.Dir(name)) == languageFolders[lang]
	}
	return slices.Index([]bool{isIn(lang), isIn("en"), true}, true)
}

// kindRank puts last a README, which may be about the files, and Polygon's sections, which its problem.tex has too.
func kindRank(name string) int {
	rank := slices.Index(statementKinds, kindOf(name))
	if isStatement(name, "readme", "legend") {
		rank += len(statementKinds)
	}
	return rank
}

func (p *Problem) readStatement(name string) (Statement, error) {
	s := Statement{Name: path.Base(name), path: name}
	var data string
	var err error
	switch {
	case s.IsPDF():
		data, err = p.files.Read(name, MaxStatement)
	case s.Name == polygonLegend:
		s.Name = "problem.tex"
		data, err = p.joinSections(path.Dir(name))
	default:
		data, err = p.text(name)
	}
	s.Data = []byte(data)
	return s, err
}

// Printed returns the PDF that was made of a statement. It has no name if there is none.
func (p *Problem) Printed(s Statement) (Statement, error) {
	name := strings.TrimSuffix(s.path, path.Ext(s.path)) + ".pdf"
	if s.path == "" || s.IsPDF() || !p.files.Has(name) {
		return Statement{}, nil
	}
	return p.readStatement(name)
}

const polygonLegend = "legend.tex"

// joinSections makes one text of the files in which Polygon keeps a statement's parts.
func (p *Problem) joinSections(folder string) (string, error) {
	var joined strings.Builder
	for _, section := range []struct{ file, before, after string }{
		{"name.tex", `\problemname{`, "\n}"},
		{polygonLegend, "", ""},
		{"input.tex", "\\InputFile\n", ""},
		{"output.tex", "\\OutputFile\n", ""},
		{"interaction.tex", "\\Interaction\n", ""},
		{"scoring.tex", "\\Scoring\n", ""},
		{"notes.tex", "\\Note\n", ""},
	} {
		name := path.Join(folder, section.file)
		if !p.files.Has(name) {
			continue
		}
		text, err := p.text(name)
		if err != nil {
			return "", err
		}
		if strings.TrimSpace(text) != "" {
			joined.WriteString(section.before + strings.TrimSpace(text) + section.after + "\n\n")
		}
	}
	return joined.String(), nil
}

func isStatement(name string, stems ...string) bool {
	stem, _, _ := strings.Cut(strings.ToLower(path.Base(name)), ".")
	return slices.Contains(stems, stem) && slices.Contains(statementKinds, kindOf(name))
}

var (
	polygonSections = regexp.MustCompile(`^statement-sections/[^/]+/legend\.tex$`)
	statementWord   = regexp.MustCompile(`statement|description|problem|task|문제|지문`)
	// otherWord marks a document that is about something else, or that members must not see.
	otherWord = regexp.MustCompile(`(^|[^a-z])(sol|ans|in|out|gen|key|tests?)([^a-z]|$)|solution|answer|lesson|editorial|tutorial|analysis|hint|input|output|` +
		`licen[cs]e|requirements|cmakelists|풀이|해설|답|힌트|입력|출력|` +
		`\.([a-z]{3,4}|py|c|js|go|rs)\.txt$`) // Notepad adds .txt to any name
)

// StatementFiles returns the statement in each language and form. Where the format's own
// names find none, it is a document that is called one, or else the only one at the top.
func (p *Problem) StatementFiles() []string {
	if names := slices.Concat(p.statements, p.files.Matching(polygonSections.MatchString)); len(names) > 0 {
		return names
	}
	tests := map[string]bool{}
	for _, c := range p.Cases {
		tests[c.Input] = true
		tests[c.Answer] = true
	}
	var called, atTop []string
	for _, name := range p.files.Names {
		if !slices.Contains(statementKinds, kindOf(name)) || tests[name] || otherWord.MatchString(fold(name)) {
			continue
		}
		// A numbered text file is more likely a test that has lost its pair.
		mayBeTest := kindOf(name) == ".txt" && strings.ContainsAny(name, "0123456789")
		if statementWord.MatchString(fold(path.Base(name))) {
			called = append(called, name)
		} else if !strings.Contains(name, "/") && !mayBeTest {
			atTop = append(atTop, name)
		}
	}
	if called == nil && len(atTop) == 1 {
		return atTop
	}
	return called
}
