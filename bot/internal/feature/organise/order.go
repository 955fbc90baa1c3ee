package organise

import (
	"cmp"
	"regexp"
	"strings"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/words"
)

type assignArgs struct {
	Problems string `arg:"problems"`
	Deadline string `arg:"deadline"`
}

// order is what an organiser wants of /assign.
type order struct {
	// Verb is empty for a new assignment. Otherwise Number may say which one is meant.
	Verb   string `arg:"do"`
	Number string `arg:"number"`
	// Was is the deadline that a button was made for, so that two clicks extend once.
	Was      string `arg:"was"`
	Problems string `arg:"problems"`
	Deadline string `arg:"deadline"`
}

// The verbs. Buttons hold them.
const (
	extend = "extend"
	change = "change"
	cancel = "cancel"
)

func verbOf(word string) string {
	switch {
	case words.Is(word, extend, "연장"):
		return extend
	case words.Is(word, change, "변경"):
		return change
	case words.Is(word, cancel, "취소"):
		return cancel
	}
	return ""
}

var (
	// A bare number is an assignment's only where it can be no problem or deadline.
	assignmentNumber = regexp.MustCompile(`^(?:<?#(\d{1,4})>?|(\d{1,2})번?)$`)
	startsWithUnit   = regexp.MustCompile(`(?i)^\s*(days?|weeks?|hours?|min\w*|[ap]m|일|주|시간)(\s|$)`)
)

// withTypedVerb takes a leading "extend 3" or "3 extend" out of the problems.
func (o order) withTypedVerb() order {
	first, rest := words.Cut(o.Problems)
	second, after := words.Cut(rest)
	if second == "" && words.Is(first, "list", "목록") {
		o.Problems = ""
	}
	if assignmentNumber.MatchString(first) && verbOf(second) != "" {
		first, second = second, first
		rest = second + " " + after
	}
	if verbOf(first) == "" {
		return o
	}
	o.Verb = verbOf(first)
	if m := assignmentNumber.FindStringSubmatch(second); m != nil && (m[1] != "" || !startsWithUnit.MatchString(after)) {
		o.Number = cmp.Or(m[1], m[2])
		rest = after
	}
	o.Problems = strings.TrimSpace(rest)
	return o
}

// typed returns the problems and the deadline as one text.
func (o order) typed() string { return strings.TrimSpace(o.Problems + " " + o.Deadline) }

// target returns what gives the same order again.
func (o order) target() dispatch.Target {
	if o.Verb == "" {
		return assignRoute.To(assignArgs{Problems: o.Problems, Deadline: o.Deadline})
	}
	return amendRoute.To(o)
}
