package folder

import (
	"path"
	"slices"
	"strings"
)

// Statement is a problem's text, or a file that holds it.
type Statement struct {
	Name string
	Data []byte
}

// IsText reports whether the statement can be read as it stands.
func (s Statement) IsText() bool { return slices.Contains([]string{".md", ".txt"}, path.Ext(s.Name)) }

// Statement returns the statement in a language, or else in English, or else in any.
func (p *Problem) Statement(lang string) (Statement, error) {
	if len(p.statements) == 0 {
		return Statement{}, nil
	}
	rank := func(name string) int {
		byLanguage := slices.IndexFunc([]string{"." + lang + ".", ".en.", "."}, func(mark string) bool { return strings.Contains(path.Base(name), mark) })
		return 4*byLanguage + slices.Index(statementKinds, path.Ext(name))
	}
	name := slices.MinFunc(p.statements, func(a, b string) int { return rank(a) - rank(b) })
	if path.Ext(name) == ".pdf" {
		data, err := p.files.Read(name, MaxStatement)
		return Statement{path.Base(name), []byte(data)}, err
	}
	text, err := p.text(name)
	return Statement{path.Base(name), []byte(text)}, err
}

// statementKinds are in the order in which they read best in a chat.
var statementKinds = []string{".md", ".txt", ".pdf", ".tex"}

func isStatement(name string, stems ...string) bool {
	stem, _, _ := strings.Cut(strings.ToLower(path.Base(name)), ".")
	return slices.Contains(stems, stem) && slices.Contains(statementKinds, path.Ext(name))
}
