package assign

import (
	"cmp"
	"regexp"
	"strings"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/route"
	"moobot/bot/internal/words"
	"moobot/internal/study"
)

var (
	// A bare number is an assignment's only where it can be no problem or deadline.
	orderNumber    = regexp.MustCompile(`^(?:<?#([pP]?\d{1,4})>?|([pP]\d{1,4})|(\d{1,2})번?)$`)
	startsWithUnit = regexp.MustCompile(`(?i)^\s*(days?|weeks?|hours?|min\w*|[ap]m|일|주|시간|free|of|problems?)(\s|$)`)
	skipsLast      = regexp.MustCompile(`^(.{1,40}) (건너뛰기|스킵|쉬기)$`)
)

// withTypedVerb takes a leading "extend 3" or "3 extend" out of the problems.
func withTypedVerb(o route.Order) route.Order {
	if o.Verb != "" {
		return o
	}
	first, rest := words.Cut(skipsLast.ReplaceAllString(o.Problems, "$2 $1"))
	second, after := words.Cut(rest)
	if second == "" && words.Is(first, "list", "목록") {
		o.Problems = ""
	}
	if orderNumber.MatchString(first) && route.VerbOf(second) != "" {
		first, second = second, first
		rest = second + " " + after
	}
	verb := route.VerbOf(first)
	if verb == "" || verb.IsForPlans() && study.HasLink(rest) { // "Stop Counting" is a title
		return o
	}
	o.Verb = verb
	if m := orderNumber.FindStringSubmatch(second); m != nil && (m[3] == "" || !startsWithUnit.MatchString(after)) {
		o.Number = strings.ToUpper(cmp.Or(m[1], m[2], m[3]))
		rest = after
	}
	o.Problems = strings.TrimSpace(rest)
	return o
}

// typed returns the problems and the deadline as one text.
func typed(o route.Order) string { return strings.TrimSpace(o.Problems + " " + o.Deadline) }

// targetOf returns what gives the same order again.
func targetOf(o route.Order) dispatch.Target {
	if o.Verb == "" {
		return route.Assign.To(route.AssignArgs{Problems: o.Problems, Deadline: o.Deadline})
	}
	return route.Amend.To(o)
}
