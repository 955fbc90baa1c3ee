package fake

import (
	"errors"
	"fmt"
	"unicode/utf8"
)

// Rules collects the ways in which a body breaks a platform's rules.
type Rules struct{ broken []error }

// Require notes a broken rule unless it holds.
func (r *Rules) Require(holds bool, format string, args ...any) {
	if !holds {
		r.broken = append(r.broken, fmt.Errorf(format, args...))
	}
}

// Length requires a text to have from least to most characters.
func (r *Rules) Length(what, text string, least, most int) {
	n := utf8.RuneCountInString(text)
	r.Require(n >= least && n <= most, "%s has %d characters, not %d to %d", what, n, least, most)
}

// Add notes an error, if it is one.
func (r *Rules) Add(err error) { r.broken = append(r.broken, err) }

// Err returns all that was broken, or nil.
func (r *Rules) Err() error { return errors.Join(r.broken...) }

// Inert returns an error if a message pings or links.
func (e Event) Inert() error {
	var rules Rules
	rules.Require(e.Pings == nil && e.Links == nil, "it pings %v and links to %v", e.Pings, e.Links)
	return rules.Err()
}
