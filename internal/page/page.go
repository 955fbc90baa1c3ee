// Package page reads what a member pastes from a problem's page on Programmers,
// LeetCode and the like: its examples, and its constraints as rules of [shape].
package page

import (
	"errors"
	"slices"
	"strings"

	"moobot/internal/function"
	"moobot/internal/shape"
	"moobot/solver"
)

// Limits on a page.
const (
	// MaxText is in bytes.
	MaxText     = 64 << 10
	maxLines    = 2000
	maxExamples = 50
	maxParams   = 12
	// maxConstraints is how many lines of constraints are tried. The rest count as unread.
	maxConstraints = 60
	// maxDepth is that of a parameter's lists.
	maxDepth = 4
)

// ErrNoExamples is the error for a text without examples. Every other error of
// this package is a *solver.InputError.
var ErrNoExamples = errors.New("the page has no examples")

// Example is a call and its result.
type Example struct {
	Args   function.Args
	Result function.Value
}

// Page is what was understood of a text.
type Page struct {
	Signature function.Signature
	Examples  []Example
	// Rules were read or typed, and Assumed come only from the examples. Together they bound every parameter.
	Rules, Assumed []string
	// Unread are the lines of the constraints that were not wholly understood.
	Unread []string
	// Shape has both sorts of rule.
	Shape *shape.Shape
	// Opaque names the parameters whose strings have a format of their own, so that only those of the examples are used.
	Opaque []string
	// AnyOrder is whether the page lets a result's items come in any order.
	AnyOrder bool
	// AnyInnerOrder is whether those items are groups, whose own items may do so too.
	AnyInnerOrder bool
	// Ambiguity, unless it is zero, says why two right programs may differ on an input that keeps the rules.
	Ambiguity solver.Text
	// Statement is the text without its table of examples.
	Statement string
	// Stdin is whether the examples are those of a whole program. Its input is
	// then taken apart into arguments, and each result is a string.
	Stdin  bool
	layout layout
}

// Read reads a page. The signature that some code declares, if there is one,
// settles the order and the types of the parameters.
func Read(text string, declared *function.Signature) (*Page, error) {
	if len(text) > MaxText || strings.Count(text, "\n") > maxLines {
		return nil, &solver.InputError{Line: 1, Reason: solver.Say("page.long").Num("limit", MaxText>>10).Num("lines", maxLines)}
	}
	lines, corrections := split(text)
	p := &Page{}
	if err := p.readExamples(lines, declared); err != nil {
		return nil, err
	}
	lines = slices.DeleteFunc(lines, func(l line) bool { return l.inTable })
	p.Statement = strings.TrimSpace(join(lines))
	p.readAnswers()

	r := newReader(p, declared, lines)
	r.readConstraints()
	if err := r.correct(corrections); err != nil {
		return nil, err
	}
	r.assume()
	if err := r.finish(); err != nil {
		return nil, err
	}
	return p, nil
}

// HasExamples tells a page, even a broken one, from other text such as code.
func HasExamples(text string) bool {
	lines, _ := split(text[:min(len(text), MaxText)])
	return !errors.Is(new(Page).readExamples(lines[:min(len(lines), maxLines)], nil), ErrNoExamples)
}

// Correct returns the page's text with corrections added, so that the text is
// all that need be stored. Each line is a rule, "not" and a rule to drop, or a
// constraint in a site's words.
func Correct(text, corrections string, declared *function.Signature) (string, error) {
	before, err := Read(text, declared)
	if err != nil {
		return "", err
	}
	for l := range strings.Lines(corrections) {
		m := dropping.FindStringSubmatch(strings.Trim(l, " \t\r\n`"))
		if m != nil && !slices.ContainsFunc(before.Shape.Rules(), func(rule string) bool { return squeeze(rule) == squeeze(m[1]) }) {
			return "", &solver.InputError{Line: 1, Excerpt: solver.Clip(m[0], 60), Reason: solver.Say("page.not_there").With("rule", solver.Clip(m[1], 100))}
		}
	}
	if !strings.Contains(text, "\n"+correctionsHeading+"\n") {
		text += "\n" + correctionsHeading
	}
	text += "\n" + strings.TrimSpace(corrections)
	_, err = Read(text, declared)
	return text, err
}

// Doubts counts the unread lines that seem to constrain the input rather than explain it.
func (p *Page) Doubts() int {
	return len(slices.DeleteFunc(slices.Clone(p.Unread), descriptive.MatchString))
}

// Input writes arguments as the judge takes them.
func (p *Page) Input(args function.Args) string {
	if p.Stdin {
		return p.layout.write(args)
	}
	return args.JSON()
}

// Show writes arguments as the site does.
func (p *Page) Show(args function.Args) string {
	if p.Stdin {
		return p.layout.write(args)
	}
	return p.Signature.Format(args)
}

// Lines say what was understood, what was assumed and what was not read.
func (p *Page) Lines() []solver.Text {
	lines := []solver.Text{solver.Say("page.examples").Count(len(p.Examples)).With("signature", p.Signature.String())}
	if p.Stdin {
		lines[0] = solver.Say("page.examples_stdin").Count(len(p.Examples)).With("layout", p.layout.describe(p.Signature))
	}
	if len(p.Rules) == 0 && len(p.Unread) == 0 {
		lines = append(lines, solver.Say("page.no_constraints"))
	}
	list := func(heading, item solver.Text, items []string, shown int) {
		if len(items) > 0 {
			lines = append(lines, heading)
		}
		for _, text := range items[:min(len(items), shown)] {
			lines = append(lines, item.With("text", solver.Clip(text, 100)))
		}
		if len(items) > shown {
			lines = append(lines, solver.Say("page.more").Count(len(items)-shown))
		}
	}
	list(solver.Say("page.understood"), solver.Say("page.rule"), p.Rules, 20)
	list(solver.Say("page.assumed"), solver.Say("page.rule"), p.Assumed, 20)
	list(solver.Say("page.unread"), solver.Say("page.line"), p.Unread, 8)
	if p.AnyInnerOrder {
		lines = append(lines, solver.Say("page.any_inner_order"))
	} else if p.AnyOrder {
		lines = append(lines, solver.Say("page.any_order"))
	}
	return lines
}
