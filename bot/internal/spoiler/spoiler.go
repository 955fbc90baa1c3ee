// Package spoiler refuses what would give away an open quiz, an open assignment or a mock test.
//
// Without the database there is neither, so it drops the store's errors, which the
// store has logged.
package spoiler

import (
	"context"
	"slices"
	"time"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/group"
	"moobot/internal/catalog"
	"moobot/internal/paste"
	"moobot/internal/store"
	"moobot/internal/study"
	"moobot/solver"
)

// Guard makes those checks.
type Guard struct {
	Store  *store.Store
	Groups group.Directory
	Now    func() time.Time
}

// CheckInputs refuses to work on an input while a quiz in the space asks about it, or a mock test has its problem.
func (g Guard) CheckInputs(ctx context.Context, c dispatch.Call, inputs ...paste.Input) error {
	var problems []*catalog.Problem
	for _, in := range inputs {
		problems = append(problems, c.Catalog.OfSolver(in.Problem))
	}
	if err := g.CheckMock(ctx, c, problems...); err != nil {
		return err
	}
	open, _ := g.Store.OpenQuestions(ctx, c.Space)
	for _, q := range open {
		answers := func(in paste.Input) bool {
			return c.Catalog.OfSolver(in.Problem).Ref == q.Problem && in.Problem.Reveals(in.Text, q.Input)
		}
		if slices.ContainsFunc(inputs, answers) {
			return dispatch.Refuse(solver.Say("quiz.no_solving"))
		}
	}
	return nil
}

// CheckSolution refuses to show a problem's solution to a caller who still owes it,
// or to a channel in which someone does.
func (g Guard) CheckSolution(ctx context.Context, c dispatch.Call, problem *catalog.Problem) error {
	if err := g.CheckMock(ctx, c, problem); err != nil {
		return err
	}
	if err := g.checkCaller(ctx, c, problem); err != nil || !c.Shared() {
		return err
	}
	return g.checkChannel(ctx, c, problem)
}

// checkCaller takes a solve in any of the caller's groups, except for revision.
func (g Guard) checkCaller(ctx context.Context, c dispatch.Call, problem *catalog.Problem) (locked error) {
	groups, _ := g.Groups.All(ctx, c.Origin)
	work := study.Work{User: c.User, Problem: problem.Ref}
	hasDone := false
	for _, own := range groups {
		ledger, _ := g.Store.Ledger(ctx, own, c.User)
		hasDone = hasDone || ledger.HasDone(work)
		for _, a := range study.Open(ledger.Assignments, g.Now()) {
			if !a.Has(problem.Ref) || ledger.HasDoneFor(a, work) {
				continue
			}
			calendar, _ := g.Groups.Calendar(ctx, own.Space)
			locked = dispatch.Refuse(solver.Say("solutions.locked").Nest("problem", problem.Name).Nest("time", calendar.Spell(a.Due, g.Now())))
			if a.Fresh {
				return locked
			}
		}
	}
	if hasDone {
		return nil
	}
	return locked
}

func (g Guard) checkChannel(ctx context.Context, c dispatch.Call, problem *catalog.Problem) error {
	now := g.Now()
	ledger, _ := g.Store.Ledger(ctx, g.Groups.Here(ctx, c.Origin), "")
	for _, a := range study.Open(ledger.Assignments, now) {
		owes := func(m study.Member) bool { return ledger.Result(m, a, now).Owes(problem.Ref) }
		if a.Has(problem.Ref) && slices.ContainsFunc(ledger.Members, owes) {
			return dispatch.Refuse(solver.Say("solutions.not_yet_public"))
		}
	}
	return nil
}
