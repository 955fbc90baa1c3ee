package learn

import (
	"context"
	"slices"
	"time"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/route"
	"moobot/internal/catalog"
	"moobot/internal/catalog/ref"
	"moobot/internal/chat"
	"moobot/internal/store"
	"moobot/internal/study"
	"moobot/solver"
)

// stillOnIt is how long a member is taken to be working on a problem.
const stillOnIt = 12 * time.Hour

type hintArgs struct {
	Problem string `arg:"problem"`
	// Number counts from 1.
	Number int `arg:"part"`
}

// nextHint shows the first hint that the caller has not seen.
func (f Feature) nextHint(ctx context.Context, c dispatch.Call, _ route.ProblemArgs) (chat.Reply, error) {
	seen, _ := f.Store.SeenHints(ctx, c.Space, c.User) // the store logs its failures, and the first hint leads to the others
	problem := c.Problem
	if problem == nil {
		problem = f.obviousProblem(ctx, c, seen)
	}
	if problem == nil {
		return chat.Reply{}, offerHinted(ctx, c, solver.Say("hint.which"))
	}
	lesson, err := problem.Lesson(ctx)
	if err != nil {
		return chat.Reply{}, err
	}
	if lesson.Hints == nil {
		return chat.Reply{}, offerHinted(ctx, c, solver.Say("hint.none").Nest("problem", problem.Name))
	}
	for i := range lesson.Hints {
		next := hintArgs{Problem: c.Key(problem), Number: i + 1}
		if !slices.ContainsFunc(seen, func(h store.SeenHint) bool { return h.Problem == problem.Ref && h.Number == next.Number }) {
			return c.Forward(ctx, hintRoute.To(next))
		}
	}
	said := c.Paragraphs(solver.Say("hint.all_seen").Nest("problem", problem.Title))
	return chat.Reply{Blocks: chat.WithButtons(said, taught{problem, lesson}.buttons(ctx, c))}, nil
}

// offerHinted refuses a call, with a button for each problem of the latest assignment that has
// hints, and for each built-in one.
func offerHinted(ctx context.Context, c dispatch.Call, why solver.Text) error {
	return c.RefuseWith(func(c dispatch.Call) []chat.Block {
		var buttons chat.Buttons
		for _, problem := range slices.Concat(latestAssigned(c), c.Catalog.Shipped()) {
			if lesson, _ := problem.Lesson(ctx); lesson.Hints != nil { // one that cannot be read has none to offer
				buttons = append(buttons, c.Button(ctx, problem.Name, c.About(problem).Target())...)
			}
		}
		return chat.WithButtons(c.Paragraphs(why), buttons)
	})
}

// latestAssigned leaves out the built-in problems, and any that is gone.
func latestAssigned(c dispatch.Call) (problems []*catalog.Problem) {
	assignments := c.Catalog.Assignments()
	if len(assignments) == 0 {
		return nil
	}
	for _, task := range assignments[len(assignments)-1].Tasks {
		if problem, err := c.Catalog.OfTask(task); err == nil && problem.Native() == nil {
			problems = append(problems, problem)
		}
	}
	return problems
}

// obviousProblem returns the unsolved problem that the caller last tried or had a hint
// for, or else the only one that they owe, or nil. Without the database there is none,
// so it drops the store's errors, which the store has logged.
func (f Feature) obviousProblem(ctx context.Context, c dispatch.Call, seen []store.SeenHint) *catalog.Problem {
	ledger, _ := f.Store.Ledger(ctx, f.Groups.Usual(ctx, c.Origin, c.User), c.User)
	tried, _ := f.Store.LatestSubmission(ctx, c.Space, c.User, ref.Problem{})
	last := tried.Task()
	lastAt := tried.SentAt
	if len(seen) > 0 && !seen[0].At.Before(lastAt) {
		last = study.Task{Problem: seen[0].Problem}
		lastAt = seen[0].At
	}
	var candidates []study.Task
	if f.Now().Sub(lastAt) < stillOnIt && !ledger.HasDone(study.Work{User: c.User, Problem: last.Problem}) {
		candidates = []study.Task{last}
	} else {
		for _, a := range study.Open(ledger.Assignments, f.Now()) {
			isDone := func(task study.Task) bool {
				return ledger.HasDoneFor(a, study.Work{User: c.User, Problem: task.Problem})
			}
			candidates = append(candidates, slices.DeleteFunc(slices.Clone(a.Tasks), isDone)...)
		}
	}
	if len(candidates) != 1 {
		return nil
	}
	problem, _ := c.Catalog.OfTask(candidates[0]) // one that is gone is not obvious
	return problem
}

func (f Feature) showHint(ctx context.Context, c dispatch.Call, args hintArgs) (chat.Reply, error) {
	problem, err := findTaught(ctx, c, args.Problem)
	if err != nil {
		return chat.Reply{}, err
	}
	if err := f.Guard.CheckMock(ctx, c, problem.Problem); err != nil {
		return chat.Reply{}, err
	}
	hints := problem.lesson.Hints
	if args.Number < 1 || args.Number > len(hints) {
		return chat.Reply{}, dispatch.ErrExpired
	}
	return c.Shareable(ctx, func(c dispatch.Call) (dispatch.Page, error) {
		_ = f.Store.SeeHint(ctx, c.Space, c.User, problem.Ref, args.Number) // the store logs its failures, and at worst the hint comes again
		title := solver.Say("problem.hint").Nest("problem", problem.Title).Num("number", args.Number).Num("hints", len(hints))
		return dispatch.Page{
			Blocks:  append(c.Paragraphs(title), prose(c.Printer, hints[args.Number-1])...),
			Buttons: problem.nextStepButton(ctx, c, args.Number),
		}, nil
	})
}
