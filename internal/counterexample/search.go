// Package counterexample looks for an input on which a member's program differs
// from those of others, for a problem of which only the page is known.
package counterexample

import (
	"context"
	"errors"
	"slices"
	"strings"

	"moobot/internal/function"
	"moobot/internal/judge"
	"moobot/internal/judge/harness"
	"moobot/internal/judge/language"
	"moobot/internal/page"
	"moobot/internal/shape"
	"moobot/solver"
)

const (
	wantedReferences = 2
	// maxCandidates is how many references are built in search of those that pass the examples.
	maxCandidates = 6
	// unsureShare is the inverse of the share of inputs on which references may crash or disagree.
	unsureShare = 10
	// fewInputs are too few to be worth a search, if a format is why there are no more.
	fewInputs = 20
)

// Program is a source in some language.
type Program struct {
	Language *language.Language
	Code     string
}

// Request is what to search with.
type Request struct {
	// Page is the text that [page.Read] reads.
	Page string
	Mine Program
	// References are candidates, the best first.
	References []Program
	// Pasted is whether the member sent the references, and so may see why they fail.
	Pasted bool
}

// ReadPage reads the page as the search does, with the signature that the programs declare. Mine may be zero.
func (r Request) ReadPage() (*page.Page, error) { return page.Read(r.Page, r.Declared()) }

// Declared is the signature of the first function, with the types that it lacks taken from the others, or nil.
func (r Request) Declared() *function.Signature {
	var declared *function.Signature
	for _, p := range slices.Concat([]Program{r.Mine}, r.References[:min(len(r.References), maxCandidates)]) {
		if p.Language == nil {
			continue
		}
		form := harness.Detect(p.Language, p.Code)
		switch {
		case !form.OnlyFunction():
		case declared == nil:
			declared = &form.Function.Signature
		case len(declared.Params) == len(form.Function.Signature.Params):
			for i, param := range form.Function.Signature.Params {
				if declared.Params[i].Type.Kind == function.None {
					declared.Params[i].Type = param.Type
				}
			}
			if declared.Result.Kind == function.None {
				declared.Result = form.Function.Signature.Result
			}
		}
	}
	return declared
}

// Search compares the member's program with the references. An error is never the member's fault.
func Search(ctx context.Context, j *judge.Judge, r Request) (Result, error) {
	p, err := r.ReadPage()
	if wrong, ok := errors.AsType[*solver.InputError](err); ok {
		return decline(wrong.Reason), nil
	} else if err != nil {
		return decline(solver.Say("counterexample.no_examples")), nil
	}
	if !p.Ambiguity.IsZero() {
		return decline(p.Ambiguity), nil
	}
	s := &search{judge: j, request: r, page: p}
	defer s.close()
	result, err := s.run(ctx)
	if wrong, ok := errors.AsType[*shape.Error](err); ok {
		result, err = decline(wrong.Reason), nil
	}
	result.References = len(s.references)
	result.Pasted = r.Pasted
	result.Stdin = p.Stdin
	return result, err
}

type search struct {
	judge      *judge.Judge
	request    Request
	page       *page.Page
	mine       *judge.Runner
	references []*judge.Runner
}

func (s *search) close() {
	for _, r := range append(s.references, s.mine) {
		if r != nil {
			r.Close()
		}
	}
}

func (s *search) run(ctx context.Context) (Result, error) {
	if ended, err := s.start(ctx); err != nil || ended.Outcome != "" {
		return ended, err
	}
	inputs, err := s.smallInputs()
	if err != nil {
		return Result{}, err
	}
	if len(inputs) < fewInputs && len(s.page.Opaque) > 0 {
		return decline(solver.Say("counterexample.format").With("name", s.page.Opaque[0])), nil
	}
	// A sample shows whether the references can be trusted, and most bugs too.
	sample, rest := split(inputs)
	first, err := s.compare(sample, s.references)
	if err != nil {
		return Result{}, err
	}
	if reason := first.doubt(s.page); !reason.IsZero() {
		return decline(reason), nil
	}
	result, err := s.lead(first.differing)
	compared := first.compared
	tried := sample
	try := func(more []input) {
		if err != nil || result.Outcome == Lead || len(more) == 0 {
			return
		}
		tried = append(tried, more...)
		var next comparison
		if next, err = s.screen(more); err == nil && next.doubt(s.page).IsZero() {
			compared += next.compared
			result, err = s.lead(next.differing)
		}
	}
	try(rest)
	try(s.variants(tried))
	// The search is cheap if the programs got through nearly all of those in their time.
	cheap := (len(tried)-compared)*unsureShare <= len(tried)
	if try(s.wideInputs(tried)); cheap && result.Outcome != Lead {
		try(s.moreSmallInputs(tried))
	}
	result.Inputs = compared
	return result, err
}

// screen asks the second reference only about the inputs on which the first differs from the member's program.
func (s *search) screen(inputs []input) (comparison, error) {
	const maxSuspects = 30
	c, err := s.compare(inputs, s.references[:1])
	if err != nil || len(c.differing) == 0 || len(s.references) == 1 {
		return c, err
	}
	second, err := s.compare(c.differing[:min(len(c.differing), maxSuspects)], s.references)
	c.differing = second.differing
	c.failed = append(c.failed, second.failed...)
	c.disagreed = second.disagreed
	c.agreed -= len(second.failed) + len(second.disagreed)
	return c, err
}

// lead shrinks a difference, and returns it if fresh processes show it too.
func (s *search) lead(differing []input) (Result, error) {
	const maxConfirmations = 3
	if len(differing) > 0 && !differing[0].hangs {
		smallest, err := s.shrink(differing[0])
		if err != nil {
			return Result{}, err
		}
		differing = slices.CompactFunc(slices.Insert(differing, 0, smallest), func(a, b input) bool { return a.text == b.text })
	}
	for _, in := range differing[:min(len(differing), maxConfirmations)] {
		if result, err := s.confirm(in); err != nil || result.Outcome == Lead {
			return result, err
		}
	}
	return Result{Outcome: NoDifference, Verdict: judge.Accepted, Opaque: s.page.Opaque}, nil
}

// shrink takes few steps with many candidates, since each step starts every program's runtime.
func (s *search) shrink(in input) (input, error) {
	const maxSteps, candidatesPerStep = 3, 24
	for range maxSteps {
		var candidates []input
		for args := range s.page.Shape.Smaller(in.args) {
			if candidates = append(candidates, s.input(args)); len(candidates) == candidatesPerStep {
				break
			}
		}
		slices.SortStableFunc(candidates, simplerFirst)
		compared, err := s.compare(candidates, s.references)
		if err != nil || len(compared.differing) == 0 {
			return in, err
		}
		in = compared.differing[0]
	}
	return in, nil
}

func (s *search) confirm(in input) (Result, error) {
	tried, err := inParallel(append([]*judge.Runner{s.mine}, s.references...), func(r *judge.Runner) (judge.TrialResult, error) { return r.Try(in.text) })
	if err != nil {
		return Result{}, err
	}
	answers := make([]answer, len(tried))
	for i, t := range tried {
		answers[i] = s.answer(judge.Outcome{Verdict: t.Verdict, Output: string(t.Streams.Stdout)})
	}
	if s.classify(answers[0], answers[1:]) != differs {
		return Result{}, nil
	}
	result := s.failure(in, tried[0], answers[1])
	result.Outcome = Lead
	result.Unread = s.page.Doubts()
	return result, nil
}

// failure describes a run of the member's program that does not give the wanted answer.
func (s *search) failure(in input, tried judge.TrialResult, want answer) Result {
	result := Result{Verdict: tried.Verdict, Input: in.text, Shown: s.page.Show(in.args), Want: want.shown()}
	if tried.Verdict == judge.Accepted {
		result.Verdict = judge.WrongAnswer
		result.Got = s.answer(judge.Outcome{Verdict: judge.Accepted, Output: string(tried.Streams.Stdout)}).shown()
		return result
	}
	const shownLines, shownBytes = 12, 1000
	lines := strings.Split(strings.TrimSpace(string(tried.Streams.Stderr)), "\n")
	result.Run = &tried.Result
	result.Run.Said = solver.Clip(strings.ToValidUTF8(strings.Join(lines[max(0, len(lines)-shownLines):], "\n"), ""), shownBytes)
	return result
}
