package judge

import (
	"cmp"
	"context"
	"iter"
	"slices"
	"strings"
	"time"

	"moobot/internal/catalog/folder"
	"moobot/internal/judge/sandbox"
	"moobot/internal/judge/shrink"
	"moobot/solver"
)

// brought is the paper of a problem from a folder.
type brought struct{ *helpers }

// open returns a problem's paper, which must be closed.
func (j *Judge) open(ctx context.Context, problem *folder.Problem) (*brought, error) {
	if err := j.Check(); err != nil {
		return nil, err
	} else if problem.Unsupported != nil {
		return nil, problem.Unsupported
	}
	b := &brought{&helpers{ctx: ctx, judge: j, problem: problem, cache: j.cache, built: map[string]func() (*helper, error){}}}
	// Programs that belong to no problem are a member's, and are not kept.
	if problem.ID == "" {
		b.cache = nil
	}
	return b, nil
}

func (b *brought) exam(p *program) (*exam, error) {
	limits, err := b.limits()
	if b.problem.Allowances {
		limits = p.language.Allowance.Apply(limits)
	}
	return &exam{paper: b, program: p, limits: limits, output: b.problem.Output, lanes: b.judge.lanes}, err
}

// usable returns those of some programs whose languages are installed.
func (b *brought) usable(programs []folder.Program) []folder.Program {
	return slices.DeleteFunc(slices.Clone(programs), func(p folder.Program) bool { return p.Language == nil || b.judge.Has(p.Language) != nil })
}

func (b *brought) reference() (folder.Program, error) {
	if usable := b.usable(b.problem.References); len(usable) > 0 {
		return usable[0], nil
	} else if len(b.problem.References) == 0 {
		return folder.Program{}, &folder.Fault{Why: solver.Say("folder.no_reference")}
	}
	return folder.Program{}, &folder.Fault{File: b.problem.References[0].Name, Why: solver.Say("folder.language")}
}

func (b *brought) solve(input string) (answer string, took time.Duration, err error) {
	reference, err := b.reference()
	if err != nil {
		return "", 0, err
	}
	limits := reference.Language.Allowance.Apply(b.problem.Limits)
	limits.Time *= 2
	return b.output(reference, call{input: input, limits: limits})
}

// objection returns a validator's objection to an input, or nil.
func (b *brought) objection(t test) (*folder.Fault, time.Duration, error) {
	var took time.Duration
	for _, validator := range b.usable(b.problem.Validators) {
		result, err := b.run(validator, call{input: t.input, args: t.rule.Validation.For(validator)})
		if took += result.Time; err != nil && result.Signal == "" { // some validators object with an assertion
			return nil, took, err
		}
		if valid := map[bool]int{true: 42}[b.problem.Format == folder.ICPC]; result.Signal != "" || result.Exit != valid {
			return &folder.Fault{File: validator.Name, Why: solver.Say("folder.objects").With("said", cmp.Or(firstLine(faultLine, string(result.Stderr)), "-"))}, took, nil
		}
	}
	return nil, took, nil
}

func (b *brought) tests() (all []test, err error) {
	made, err := b.generated()
	if err != nil {
		return nil, err
	}
	var samples, large []test
	for _, c := range b.problem.Cases {
		t := test{name: c.Input, rule: c.Rule, load: func(t *test) error { return b.loadCase(c, t) }}
		switch {
		case c.Sample:
			samples = append(samples, t)
		case c.Maker != nil:
			large = append(large, t)
		default:
			all = append(all, t)
		}
	}
	for _, m := range made {
		all = append(all, test{input: m.Input, expected: m.Answer, rule: b.problem.Rule})
	}
	if b.problem.ID == "" {
		large = b.furtherTests(made)
	}
	return slices.Concat(samples, all, large), nil
}

func (b *brought) loadCase(c folder.Case, t *test) (err error) {
	if c.Maker != nil {
		t.input, _, err = b.output(*c.Maker, call{})
	} else {
		t.input, err = b.problem.Read(c.Input)
	}
	if err == nil && c.Answer != "" {
		t.expected, err = b.problem.Read(c.Answer)
	} else if err == nil {
		t.expected, _, err = b.solve(t.input)
	}
	return err
}

func (b *brought) testOn(input string) test {
	return test{input: input, rule: b.problem.Rule, load: func(t *test) error {
		objection, checking, err := b.objection(*t)
		if t.cost = checking; objection != nil || err != nil {
			return cmp.Or(err, errInvalid)
		}
		var solving time.Duration
		t.expected, solving, err = b.solve(input)
		t.cost += solving
		return err
	}}
}

// objectionTo passes over a generated input that is not valid. A fixed one is the problem's fault.
func (b *brought) objectionTo(t test) (*folder.Fault, error) {
	objection, _, err := b.objection(t)
	if objection != nil && t.name != "" {
		return nil, &folder.Fault{File: t.name, Why: objection.Text()}
	}
	return objection, err
}

func (b *brought) shrinkers() []func(string) iter.Seq[string] {
	if len(b.usable(b.problem.Validators)) == 0 || len(b.problem.Generators) == 0 {
		return nil
	}
	return shrink.Steps
}

func (b *brought) mark(t test, got string) (marking, error) {
	switch {
	case b.problem.Checker != nil:
		return b.consultChecker(t, got)
	case !t.rule.Tokens:
		return markLines(t.expected, got), nil
	case t.rule.Matches(t.expected, got):
		return marking{verdict: Accepted}, nil
	}
	return marking{verdict: WrongAnswer, loose: t.rule.Tolerant}, nil
}

func (b *brought) consultChecker(t test, got string) (marking, error) {
	file := func(name, text string) sandbox.File { return sandbox.File{Path: name, Data: []byte(text)} }
	c := call{files: []sandbox.File{file("input", t.input)}}
	verdicts := map[int]Verdict{0: Accepted, 1: WrongAnswer, 2: WrongAnswer}
	if b.problem.Format == folder.ICPC {
		const feedback = "judgemessage.txt"
		c.input, c.args = got, append([]string{"input", "answer", "feedback/"}, t.rule.Flags...)
		c.files, c.collect = append(c.files, file("answer", t.expected), file("feedback/"+feedback, "")), []string{feedback}
		verdicts = map[int]Verdict{42: Accepted, 43: WrongAnswer}
	} else {
		// testcase.ac's checkers count on outputs with no white space at any end.
		c.args, c.files = []string{"input", "output", "answer"}, append(c.files, file("output", trimEnds(got)), file("answer", trimEnds(t.expected)))
	}
	result, err := b.run(*b.problem.Checker, c)
	if err == nil && verdicts[result.Exit] == "" {
		err = ended(*b.problem.Checker, result)
	}
	said := result.Stderr
	if len(result.Files) > 0 {
		said = append(result.Files[0].Data, said...)
	}
	return marking{verdicts[result.Exit], firstLine(faultLine, string(said)), true}, err
}

// trimEnds drops the white space at the end of each line, and of the text.
func trimEnds(text string) string {
	var trimmed strings.Builder
	for line := range strings.Lines(text) {
		trimmed.WriteString(strings.TrimRight(line, " \t\r\n") + "\n")
	}
	return strings.TrimRight(trimmed.String(), "\n")
}

// limits returns the problem's, with a time limit that may have to be measured.
func (b *brought) limits() (solver.Limits, error) {
	const mostTimed, unmeasured = 4, 2 * time.Second
	limits, timed := b.problem.Limits, b.usable(b.problem.References)
	if timed = timed[:min(len(timed), mostTimed)]; b.problem.TimeFactor == 0 {
		return limits, nil
	} else if len(timed) == 0 {
		return solver.Limits{Time: unmeasured, Memory: limits.Memory}, nil
	}
	identity, err := b.identity(timed...)
	if err != nil {
		return limits, err
	}
	for _, c := range b.problem.Cases {
		input, err := b.problem.Read(c.Input)
		if identity = hashOf(identity, input); err != nil {
			return limits, err
		}
	}
	slowest, err := cached(b.cache, "time-"+identity, func() (slowest time.Duration, err error) {
		for i := 0; i < len(timed) && err == nil; i++ {
			var times []time.Duration
			times, err = until(b.judge.lanes, b.problem.Cases, func(c folder.Case) (time.Duration, error) {
				input, _ := b.problem.Read(c.Input) // it was read just now
				_, took, err := b.output(timed[i], call{input: input, limits: limits})
				return took, err
			}, func(time.Duration) bool { return false })
			slowest = max(slowest, slices.Max(times))
		}
		return slowest, err
	})
	limits.Time = min(time.Duration(float64(slowest)*b.problem.TimeFactor).Truncate(time.Second)+time.Second, time.Minute)
	return limits, err
}
