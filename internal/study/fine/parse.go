package fine

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"moobot/internal/charset"
	"moobot/solver"
)

// maxText is far more than any rate takes to say.
const maxText = 600

// purpose is what an amount in a rate is for.
type purpose int

const (
	unnamed purpose = iota
	forMissed
	forLate
	forReview
	forCap
)

// label is a word that says something about the amount beside it.
type label struct {
	purpose purpose
	per     Per
	// leads is set for a word that comes before its amount, as 문제당 does.
	leads bool
}

func startsWith(pattern string) *regexp.Regexp { return regexp.MustCompile(`^(?:` + pattern + `)`) }

var (
	isOff     = startsWith(`(?:off|no|none|끄기|없음)$`)
	separator = startsWith(`[,;\n]|and\b|그리고`)
	filler    = startsWith(`[ :=()/.]|(?:per|an?|each|every|for|if|when|of|is|work|fine)\b|벌금|씩|하면|이면|마다|[은는시에당각]`)
	// The first that fits is taken.
	labels = []struct {
		pattern *regexp.Regexp
		label
	}{
		{startsWith(`(?:missed )?reviews?\b|(?:코드 ?)?리뷰(?: ?(?:미제출|미작성|누락))?`), label{purpose: forReview}},
		{startsWith(`(?:missed|missing|miss|unsolved)\b|미제출|미완료|미풀이|[못안] ?푼|[못안] ?풀면`), label{purpose: forMissed}},
		{startsWith(`late\b|지각(?: ?제출)?|늦은|늦으면`), label{purpose: forLate}},
		{startsWith(`(?:capped at|cap|maximum|max|at most|up to|limit)\b|최대|상한|한도|까지`), label{purpose: forCap}},
		{startsWith(`problems?\b`), label{per: PerProblem}},
		{startsWith(`assignments?\b`), label{per: PerAssignment}},
		{startsWith(`week\b`), label{per: PerWeek}},
		{startsWith(`month\b`), label{per: PerMonth}},
		{startsWith(`(?:[1한] ?)?(?:문제|개)`), label{per: PerProblem, leads: true}},
		{startsWith(`(?:[1한] ?)?(?:과제|회)`), label{per: PerAssignment, leads: true}},
		{startsWith(`weekly\b|(?:[1한일매] ?)?주[일간]?`), label{per: PerWeek, leads: true}},
		{startsWith(`monthly\b|(?:[1한매] ?)?(?:달|월간?)`), label{per: PerMonth, leads: true}},
	}
)

// term is an amount with what is said about it.
type term struct {
	Amount
	label
}

// clause is what stands between two commas. Its labels[i] come just before terms[i], or last.
type clause struct {
	terms  []term
	labels [][]label
}

// ParseRate reads such as "1000원", "$2 per assignment, late $1, cap $10 a month" or
// "문제당 1천원 지각 500원 주 최대 5천원". Late work and reviews cost what missed work does,
// unless they are named. A text with no amount for missed work changes the present rate.
// The error is an [*Error].
func ParseRate(text string, present Rate) (Rate, error) {
	text = strings.ToLower(strings.TrimSpace(charset.Tidy(text)))
	switch {
	case isOff.MatchString(text):
		return Rate{Unit: present.Unit}, nil
	case len(text) > maxText:
		return Rate{}, refuse(solver.Say("fines.error.long"), text)
	}
	clauses, err := scan(text)
	if err != nil {
		return Rate{}, err
	}
	terms := map[purpose]term{}
	for _, c := range clauses {
		if !c.attachLabels(len(terms) == 0) {
			return Rate{}, refuse(solver.Say("fines.error.which"), text)
		}
		for _, t := range c.terms {
			t.purpose = cmp.Or(t.purpose, forMissed)
			if _, twice := terms[t.purpose]; twice {
				return Rate{}, refuse(solver.Say("fines.error.which"), text)
			}
			terms[t.purpose] = t
		}
	}
	return rateOf(terms, present, text)
}

func scan(text string) ([]clause, error) {
	clauses := []clause{{labels: [][]label{nil}}}
	for text != "" {
		last := &clauses[len(clauses)-1]
		if word, rest, found := cutLabel(text); found {
			last.labels[len(last.terms)] = append(last.labels[len(last.terms)], word)
			text = rest
			continue
		}
		amount, rest, err := CutAmount(text)
		switch {
		case err != nil:
			return nil, err
		case rest != text:
			last.terms = append(last.terms, term{Amount: amount})
			last.labels = append(last.labels, nil)
			text = rest
		case separator.MatchString(text):
			clauses = append(clauses, clause{labels: [][]label{nil}})
			text = separator.ReplaceAllString(text, "")
		case filler.MatchString(text):
			text = filler.ReplaceAllString(text, "")
		default:
			return nil, refuse(solver.Say("fines.error.word"), strings.Fields(text + " ?")[0])
		}
	}
	return clauses, nil
}

func cutLabel(text string) (word label, rest string, found bool) {
	for _, l := range labels {
		if typed := l.pattern.FindString(text); typed != "" {
			return l.label, text[len(typed):], true
		}
	}
	return label{}, text, false
}

// attachLabels gives each label to the amount before or after it, and reports whether all
// have found room. The amount that opens a rate needs no label to be for missed work.
func (c clause) attachLabels(opensRate bool) bool {
	if len(c.terms) == 0 {
		return len(c.labels[0]) == 0
	}
	for i, between := range c.labels {
		goesOn := i == 0
		for _, word := range between {
			if !goesOn && i < len(c.terms) {
				before := c.terms[i-1]
				isNamed := before.purpose != unnamed || opensRate && i == 1 && word.purpose != forMissed
				goesOn = word.leads || word.purpose != unnamed && isNamed || !before.takes(word)
			}
			at := i - 1
			if goesOn {
				at = i
			}
			if !c.terms[at].takes(word) {
				return false
			}
			c.terms[at].purpose = cmp.Or(c.terms[at].purpose, word.purpose)
			c.terms[at].per = cmp.Or(c.terms[at].per, word.per)
		}
	}
	return true
}

// takes reports whether a word agrees with what has been said of a term.
func (t term) takes(word label) bool {
	if word.per != "" {
		return t.per == "" || t.per == word.per
	}
	return t.purpose == unnamed || t.purpose == word.purpose
}

func rateOf(terms map[purpose]term, present Rate, text string) (Rate, error) {
	rate := present
	missed, isNew := terms[forMissed]
	switch {
	case isNew:
		rate = Rate{Unit: present.Unit, Per: PerProblem, Missed: missed.Value, Late: missed.Value, Review: missed.Value}
	case len(terms) == 0 || !present.IsOn():
		return Rate{}, &Error{solver.Say("fines.error.amount")}
	}
	var units []Unit
	var pers []Per
	if !isNew { // what stays must not come to mean something else
		units = append(units, present.Unit)
		pers = append(pers, present.Per)
	}
	amounts := map[purpose]*int64{forMissed: &rate.Missed, forLate: &rate.Late, forReview: &rate.Review, forCap: &rate.Cap}
	for purpose, t := range terms {
		*amounts[purpose] = t.Value
		units = append(units, t.Unit)
		if purpose == forCap {
			rate.CapPer = cmp.Or(t.per, PerAssignment)
		} else {
			pers = append(pers, t.per)
		}
	}
	unit, unitsAgree := only(units)
	per, persAgree := only(pers)
	switch {
	case !unitsAgree:
		return Rate{}, refuse(solver.Say("fines.error.units"), text)
	case !persAgree || per == PerWeek || per == PerMonth || rate.CapPer == PerProblem:
		return Rate{}, refuse(solver.Say("fines.error.per"), text)
	}
	rate.Unit = cmp.Or(unit, rate.Unit)
	rate.Per = cmp.Or(per, rate.Per)
	return rate, nil
}

// only returns the one value that is not empty, and whether there is no second.
func only[T ~string](values []T) (value T, agree bool) {
	value = cmp.Or(values...)
	return value, !slices.ContainsFunc(values, func(other T) bool { return other != "" && other != value })
}
