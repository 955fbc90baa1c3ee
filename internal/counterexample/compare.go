package counterexample

import (
	"slices"
	"strings"

	"moobot/internal/function"
	"moobot/internal/judge"
	"moobot/internal/page"
	"moobot/internal/verdict"
	"moobot/solver"
)

// answer is what a program made of an input.
type answer struct {
	verdict judge.Verdict
	// value is a string if the program printed it, and null if there is none.
	value   function.Value
	printed bool
}

func (s *search) answer(o judge.Outcome) answer {
	a := answer{verdict: o.Verdict, printed: s.page.Stdin}
	switch {
	case o.Verdict != judge.Accepted:
	case s.page.Stdin:
		a.value = function.StringOf(o.Output)
	default:
		a.value, _ = function.ParseValue(o.Output) // What cannot be read is no value.
	}
	return a
}

// maxShown bounds an output in a stored result.
const maxShown = 10_000

func (a answer) shown() string {
	if a.printed {
		return solver.Clip(strings.ToValidUTF8(strings.TrimRight(a.value.Text(), " \r\n"), ""), maxShown)
	}
	return solver.Clip(a.value.String(), maxShown)
}

// failed is true also of a function that returns nothing, as many do on an input that is not allowed.
func (a answer) failed() bool {
	return a.value.Kind() == function.None || a.printed && strings.TrimSpace(a.value.Text()) == ""
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

func (s *search) same(want, got answer) bool {
	if got.verdict != judge.Accepted {
		return false
	}
	if s.page.Stdin {
		return printedRule(want.value.Text()).Compare(want.value.Text(), got.value.Text()) == nil
	}
	return function.Comparison{Type: s.page.Signature.Result, AnyOrder: s.page.AnyOrder, AnyInnerOrder: s.page.AnyInnerOrder}.Equal(want.value, got.value)
}

// printedRule allows a tolerance only where there are decimals.
func printedRule(want string) verdict.WordRule {
	if !strings.Contains(want, ".") {
		return verdict.WordRule{}
	}
	return verdict.WordRule{Tolerant: true, Absolute: function.DefaultTolerance, Relative: function.DefaultTolerance}
}

type finding int

const (
	alike finding = iota
	differs
	referenceFails
	referencesDisagree
)

func (s *search) classify(mine answer, references []answer) finding {
	switch {
	case slices.ContainsFunc(references, answer.failed):
		return referenceFails
	case slices.ContainsFunc(references[1:], func(a answer) bool { return !s.same(references[0], a) }):
		return referencesDisagree
	case slices.ContainsFunc(references, func(a answer) bool { return s.same(a, mine) }):
		return alike
	}
	return differs
}

// comparison is what came of a list of inputs.
type comparison struct {
	// agreed counts the inputs on which the references gave one answer.
	agreed int
	// compared counts those of them that the member's program got to.
	compared          int
	failed, disagreed []input
	differing         []input
}

// doubt says why the references cannot be trusted on inputs like these, if they cannot.
func (c comparison) doubt(p *page.Page) solver.Text {
	unsure := len(c.failed) + len(c.disagreed)
	if c.agreed > 0 && unsure*unsureShare <= c.agreed+unsure {
		return solver.Text{}
	}
	reason, inputs := solver.Say("counterexample.crash"), c.failed
	if len(c.disagreed) > len(c.failed) {
		reason, inputs = solver.Say("counterexample.disagree"), c.disagreed
	}
	if len(inputs) == 0 {
		return solver.Say("counterexample.slow")
	}
	return reason.Num("unsure", unsure).Num("inputs", c.agreed+unsure).With("input", solver.Clip(oneLine(p.Show(inputs[0].args)), 200))
}

// maxHangs is how many small inputs a reference may take too long on before it is given no more.
const maxHangs = 2

// runAll stops at the first input that takes too long, since the later ones are larger.
func (s *search) runAll(r *judge.Runner, inputs []input) (outcomes []judge.Outcome, err error) {
	for hangs := 0; len(outcomes) < len(inputs); hangs++ {
		more, err := r.RunAll(texts(inputs[len(outcomes):]))
		if err != nil {
			return nil, err
		}
		outcomes = append(outcomes, more...)
		if r == s.mine || hangs == maxHangs || !inputs[len(outcomes)-1].tiny || !overLimit(more[len(more)-1]) {
			break
		}
	}
	return outcomes, nil
}

// compare runs the member's program and some references on the inputs, as far as they all get.
func (s *search) compare(inputs []input, with []*judge.Runner) (c comparison, err error) {
	outcomes, err := inParallel(append([]*judge.Runner{s.mine}, with...), func(r *judge.Runner) ([]judge.Outcome, error) { return s.runAll(r, inputs) })
	if err != nil {
		return c, err
	}
	mine, references := outcomes[0], outcomes[1:]
	for i, in := range inputs {
		var answers []answer
		for _, reference := range references {
			if i >= len(reference) || !in.tiny && overLimit(reference[i]) {
				return c, nil
			}
			answers = append(answers, s.answer(reference[i]))
		}
		// The sites allow more time than a search does, so only on a tiny input is it a fault to need more.
		own := answers[0]
		if i < len(mine) && (in.tiny || !overLimit(mine[i])) {
			own = s.answer(mine[i])
			in.hangs = overLimit(mine[i])
		}
		c.add(in, s.classify(own, answers), i < len(mine))
	}
	return c, nil
}

func (c *comparison) add(in input, f finding, ran bool) {
	switch f {
	case referenceFails:
		c.failed = append(c.failed, in)
	case referencesDisagree:
		c.disagreed = append(c.disagreed, in)
	case differs:
		c.differing = append(c.differing, in)
		fallthrough
	case alike:
		if c.agreed++; ran {
			c.compared++
		}
	}
}

func overLimit(o judge.Outcome) bool {
	return o.Verdict != judge.Accepted && o.Verdict != judge.RuntimeError
}
