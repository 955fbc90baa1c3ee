// Package shape says what the valid inputs of a function look like. From rules
// such as "1 <= k <= len(a) <= 10^5" it validates, generates and shrinks them.
// docs/counterexamples.md lists the rules.
package shape

import (
	"fmt"
	"slices"
	"strings"

	"moobot/internal/function"
	"moobot/solver"
)

// Limits on rules and inputs.
const (
	MaxRules = 100
	// MaxRuleLength is in bytes.
	MaxRuleLength = 2000
	// MaxItems bounds the numbers, letters and lists in a generated input.
	MaxItems = 4_000_000
)

// Error is a rule that is wrong, that cannot be met, or that an input breaks.
type Error struct {
	// Rule is as it was written, or empty if no one rule is at fault.
	Rule string
	// Reason is a whole sentence, which quotes the rule.
	Reason solver.Text
}

func (e *Error) Error() string { return e.Reason.String() }

func fault(rule string, reason solver.Text) *Error {
	return &Error{Rule: rule, Reason: reason.With("rule", solver.Clip(rule, 100))}
}

// Shape is the set of a function's valid inputs. It never changes, and is safe
// for concurrent use. Every error of its methods is an *Error.
type Shape struct {
	signature function.Signature
	rules     []*rule
	// comparisons are those of all the rules.
	comparisons []*comparison
	// top stands for the list of the arguments.
	top    *place
	places []*place
	// outer bounds hold for every input.
	outer bounds
}

// Parse reads rules, one a line. It refuses those that plainly cannot be met;
// Generate finds out about the rest.
func Parse(signature function.Signature, rules ...string) (*Shape, error) {
	s := &Shape{signature: signature}
	for _, text := range rules {
		for line := range strings.Lines(text) {
			if line = strings.TrimSpace(line); line == "" {
				continue
			}
			if len(s.rules) == MaxRules {
				return nil, &Error{Reason: solver.Say("shape.many").Num("limit", MaxRules)}
			}
			r, err := parseRule(signature, line)
			if err != nil {
				return nil, err
			}
			s.rules = append(s.rules, r)
			s.comparisons = append(s.comparisons, r.comparisons...)
		}
	}
	if err := s.makePlaces(); err != nil {
		return nil, err
	}
	if blamed, ok := s.propagate(s.outer); !ok {
		return nil, unmet(blamed)
	}
	return s, nil
}

func unmet(r *rule) *Error {
	if r == nil {
		return &Error{Reason: solver.Say("shape.unmet_together")}
	}
	return fault(r.text, solver.Say("shape.unmet"))
}

// With returns the shape with further rules.
func (s *Shape) With(rules ...string) (*Shape, error) {
	return Parse(s.signature, slices.Concat(s.Rules(), rules)...)
}

// Signature is that of the function.
func (s *Shape) Signature() function.Signature { return s.signature }

// Rules returns the rules as Parse reads them.
func (s *Shape) Rules() []string {
	texts := make([]string, len(s.rules))
	for i, r := range s.rules {
		texts[i] = r.text
	}
	return texts
}

func (s *Shape) String() string { return strings.Join(s.Rules(), "\n") }

// Describe words each rule for a problem's statement.
func (s *Shape) Describe() []solver.Text {
	texts := make([]solver.Text, len(s.rules))
	for i, r := range s.rules {
		texts[i] = r.words
	}
	return texts
}

// Validate returns the first rule that the arguments break.
func (s *Shape) Validate(args function.Args) error {
	root, err := s.toNode(args)
	if err != nil {
		return err
	}
	r, at := s.broken(root)
	switch {
	case r == nil:
		return nil
	case at == nil:
		return fault(r.text, solver.Say("shape.broken"))
	}
	place := []byte(s.signature.Params[at[0]].Name)
	for _, index := range at[1:] {
		place = fmt.Appendf(place, "[%d]", index)
	}
	return fault(r.text, solver.Say("shape.broken_at").With("place", string(place)))
}

// broken returns the first rule that an input breaks, and the path of the item at fault if there is one.
func (s *Shape) broken(root *node) (*rule, []int) {
	in := &input{root: root}
	for _, r := range s.rules {
		for _, c := range r.comparisons {
			if at, ok := in.holdsEverywhere(c); !ok {
				return r, at
			}
		}
		if r.property != nil && !r.property.holds(root) {
			return r, nil
		}
	}
	return nil, nil
}

// Known is what the rules say about the values that a path such as "a[i]" names.
type Known struct {
	// Least and Most bound a number, or the length of a list or a string.
	Least, Most int64
	// HasLeast and HasMost are false where only the type bounds it.
	HasLeast, HasMost bool
	// Listed is whether the rules list the values, or give a pattern for them.
	Listed bool
}

// Known says what the rules imply at a path. The letters of a string s are s[i].
func (s *Shape) Known(name string) (Known, error) {
	p := newParser(s.signature, name)
	at := p.path()
	if p.finish(); p.err != nil {
		return Known{}, p.err
	}
	places := s.top.find(at.steps)
	all, widest := s.outer.hull(places), spanOf(at.typ)
	known := Known{Least: all.lo, Most: all.hi, HasLeast: all.lo > widest.lo/2, HasMost: all.hi < widest.hi/2}
	known.Listed = !slices.ContainsFunc(places, func(p *place) bool { return s.outer.possible(p) && !p.listed() })
	return known, nil
}
