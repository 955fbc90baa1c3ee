package folder

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"moobot/internal/catalog/folder/typed"
	"moobot/solver"
)

const generatorsFolder = "generators/"

func (p *Problem) readTyped() (err error) {
	p.Typed, err = typed.Read(p.files)
	if err != nil {
		return err
	}
	p.Allowances = true
	p.warnOfKeys(typed.SettingsFile, p.Typed.Ignored)
	p.warnOfNegative(typed.SettingsFile, p.Typed.Seconds, p.Typed.Megabytes)
	p.Limits.Time = cmp.Or(seconds(p.Typed.Seconds), p.Limits.Time)
	p.Limits.Memory = cmp.Or(mebibytes(p.Typed.Megabytes), p.Limits.Memory)
	p.Generators = p.sourcesIn(generatorsFolder)
	for _, name := range p.files.TopLevel() {
		switch {
		case isStatement(name, "statement", "description", "readme"):
			p.statements = append(p.statements, name)
		case strings.HasPrefix(name, "brute.") && languageOf(name) != nil:
			p.Brute = singleFile(name)
		}
	}
	return nil
}

// reviewTyped finds what is wrong with the examples and cases, and what the texts lack.
func (p *Problem) reviewTyped(r *Review) {
	r.Faults = append(r.Faults, p.Typed.Faults()...)
	for _, name := range p.files.Matching(translation.MatchString) {
		text, _ := p.text(name) // one that cannot be read lacks everything
		if markdownTitle(text) == "" {
			r.Faults = append(r.Faults, &Fault{File: name, Why: solver.Say("typed.review.title")})
		}
		for _, param := range p.Typed.Signature.Params {
			if !regexp.MustCompile(`\b` + regexp.QuoteMeta(param.Name) + `\b`).MatchString(text) {
				r.Warnings = append(r.Warnings, &Fault{File: name, Why: solver.Say("typed.review.unexplained").With("name", param.Name)})
			}
		}
	}
	for _, name := range p.files.Matching(func(name string) bool { return translation.MatchString(name) || isLesson(name) }) {
		p.reviewTranslation(name, r)
	}
}

// reviewTranslation finds a Korean file with no Korean, and a language that has a statement
// but no lesson, or the reverse.
func (p *Problem) reviewTranslation(name string, r *Review) {
	stem, ending, _ := strings.Cut(name, ".")
	isHangul := func(r rune) bool { return unicode.Is(unicode.Hangul, r) }
	if ending == "ko.md" && !strings.ContainsFunc(p.files.Start(name), isHangul) {
		r.Faults = append(r.Faults, &Fault{File: name, Why: solver.Say("typed.review.untranslated")})
	}
	other := map[string]string{"statement": "lesson.", "lesson": "statement."}[stem]
	hasOthers := slices.ContainsFunc(p.files.Under(other), func(name string) bool { return path.Ext(name) == ".md" && strings.Count(name, ".") == 2 })
	if hasOthers && ending != "md" && !p.files.Has(other+ending) {
		r.Faults = append(r.Faults, &Fault{File: other + ending, Why: solver.Say("typed.review.missing").With("name", name)})
	}
}
