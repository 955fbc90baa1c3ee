package judge

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"moobot/internal/catalog/folder"
	"moobot/internal/judge/language"
	"moobot/solver"
)

// timing is how an accepted solution fares here, as the cache keeps it.
type timing struct {
	Passes  bool
	Slowest time.Duration
}

// timer gives a solution's timing.
type timer func(folder.Program) (timing, error)

// measuredLimit returns a language's time limit, from the accepted solutions that pass here. Those
// in slower languages count only if there is no other, and then at their language's discount.
// It returns 0 if none passes.
func (s *folderSource) measuredLimit(l *language.Language, timed timer) (time.Duration, error) {
	references := s.usable(s.problem.References)
	slices.SortStableFunc(references, func(a, b folder.Program) int {
		return cmp.Compare(folder.Slowness(a.Language), folder.Slowness(b.Language))
	})
	var slowest time.Duration
	found := false
	counts := folder.Slowness(l)
	for _, reference := range references {
		slowness := folder.Slowness(reference.Language)
		if found && slowness > counts {
			break
		}
		t, err := timed(reference)
		if err != nil {
			return 0, fmt.Errorf("timing %s: %w", reference.Name, err)
		}
		if !t.Passes {
			continue
		}
		found = true
		counts = max(counts, slowness)
		discount := max(float64(reference.Language.Allowance.Times)/float64(max(l.Allowance.Times, 1)), 1)
		slowest = max(slowest, time.Duration(float64(t.Slowest)/discount))
	}
	if !found {
		return 0, nil
	}
	scaled := time.Duration(float64(slowest) * s.problem.TimeFactor)
	return min(scaled.Truncate(time.Second)+time.Second, folder.MostTime), nil
}

// timeLimit returns a language's limit where the problem states none.
func (s *folderSource) timeLimit(l *language.Language, timed timer) (time.Duration, error) {
	limit, err := s.measuredLimit(l, timed)
	return cmp.Or(limit, l.Allowance.Apply(folder.DefaultLimits).Time), err
}

// timingKey returns "" for a solution that cannot even be read.
func (s *folderSource) timingKey(reference folder.Program) (string, error) {
	identity, err := s.identity(reference)
	if errors.As(err, new(*folder.Fault)) {
		return "", nil
	}
	return "timing-" + hashOf(identity, s.problem.Version()), err
}

// measure times a solution once for as long as the problem stays the same, also if it fails.
func (s *folderSource) measure(reference folder.Program) (timing, error) {
	key, err := s.timingKey(reference)
	if key == "" || err != nil {
		return timing{}, err
	}
	return cached(s.cache, key, func() (timing, error) {
		built, err := s.compiled(reference)
		if errors.As(err, new(*folder.Fault)) {
			return timing{}, nil
		}
		if err != nil {
			return timing{}, err
		}
		return s.timeOnTests(built)
	})
}

// generousSource is a problem's tests before it has a time limit.
type generousSource struct{ *folderSource }

// A solution that takes longer than this allows was meant for another runtime, such as PyPy.
func (s generousSource) conditions(*language.Language) (conditions, error) {
	c := s.statedConditions()
	c.limits.Time = min(time.Duration(float64(folder.MostTime)/s.problem.TimeFactor), problemProgramLimits.Time)
	return c, nil
}

func (s *folderSource) timeOnTests(built *problemProgram) (timing, error) {
	judging, err := s.judge.newJudging(generousSource{s}, built.program, built.boxes)
	if err != nil {
		return timing{}, err
	}
	tests, err := s.tests()
	if err != nil {
		return timing{}, err
	}
	runs, err := judging.runUntil(tests, runOptions{limits: judging.limits}, testRun.failed)
	t := timing{Passes: !slices.ContainsFunc(runs, testRun.failed)}
	for _, r := range runs {
		t.Slowest = max(t.Slowest, r.Time)
	}
	return t, err
}

var errNotMeasured = errors.New("it has not been timed")

// recall is measure without running anything.
func (s *folderSource) recall(reference folder.Program) (timing, error) {
	key, err := s.timingKey(reference)
	if key == "" || err != nil {
		return timing{}, err
	}
	if t, kept := load[timing](s.cache, key); kept {
		return t, nil
	}
	return timing{}, errNotMeasured
}

// LanguageLimit is a measured limit, and the languages that have it.
type LanguageLimit struct {
	Time      time.Duration
	Languages []*language.Language
}

// TimeLimits are a problem's, the shortest first.
type TimeLimits []LanguageLimit

// KnownTimeLimits returns the limits that have been measured for a problem so far. It runs
// nothing, and a nil judge knows none.
func (j *Judge) KnownTimeLimits(problem *folder.Problem) (known TimeLimits) {
	if j == nil || problem.TimeFactor == 0 {
		return nil
	}
	s := &folderSource{problemPrograms: &problemPrograms{judge: j, problem: problem, cache: j.cache}}
	for _, l := range j.Languages() {
		limit, err := s.timeLimit(l, s.recall)
		if err != nil {
			continue
		}
		at, has := slices.BinarySearchFunc(known, limit, func(t LanguageLimit, limit time.Duration) int { return cmp.Compare(t.Time, limit) })
		if !has {
			known = slices.Insert(known, at, LanguageLimit{Time: limit})
		}
		known[at].Languages = append(known[at].Languages, l)
	}
	return known
}

// Text lists them in seconds.
func (limits TimeLimits) Text() (text solver.Text) {
	for _, limit := range limits {
		next := solver.Say("folder.time_for").With("seconds", folder.Seconds(limit.Time)).With("languages", language.Names(limit.Languages))
		if !text.IsZero() {
			next = solver.Say("folder.and_time").Nest("first", text).Nest("next", next)
		}
		text = next
	}
	return text
}
