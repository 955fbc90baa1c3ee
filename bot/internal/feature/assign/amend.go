package assign

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"moobot/bot/internal/assignment"
	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/route"
	"moobot/internal/chat"
	"moobot/internal/store"
	"moobot/internal/study"
	"moobot/internal/study/deadline"
	"moobot/internal/study/fine"
	"moobot/solver"
)

func (f Feature) amend(ctx context.Context, c dispatch.Call, a assigning) (reply chat.Reply, err error) {
	old, err := whichAssignment(ctx, c, a)
	if err != nil {
		return reply, err
	}
	current := assignment.Amending(a.Verb, old)
	switch {
	case a.Verb == route.Cancel:
		return f.cancel(ctx, c, a, old)
	case a.Was != "" && a.Was != current.Was:
		return reply, assignment.ErrStale
	case a.Verb == route.Change && a.Number == "" && !old.IsOpen(a.now):
		return reply, dispatch.Refuse(solver.Say("assign.ended_change").Num("number", old.Number))
	case typed(a.Order) == "":
		return reply, dispatch.Refuse(solver.Say("assign.amend_how").Num("number", old.Number))
	}
	// A question's buttons must come back to this assignment, as it is now.
	a.Number = current.Number
	a.Was = current.Was
	apply, heading := f.changed, solver.Say("assign.changed")
	if a.Verb == route.Extend {
		apply, heading = extended, solver.Say("assign.extended")
	}
	changed, due, err := apply(ctx, c, a, old)
	if err != nil {
		return reply, err
	}
	if err := f.Store.Reassign(ctx, a.group, changed, old.Due, f.Giver.Posts(a.calendar, changed, c.Lang)); err != nil {
		return reply, amendError(err)
	}
	return a.withRemarks(ctx, c, assignment.Echo(ctx, c, a.calendar, changed, heading), changed, due), nil
}

func amendError(err error) error {
	if errors.Is(err, store.ErrStale) {
		return assignment.ErrStale
	}
	return fmt.Errorf("changing an assignment: %w", err)
}

func (f Feature) cancel(ctx context.Context, c dispatch.Call, a assigning, old study.Assignment) (chat.Reply, error) {
	if !old.IsOpen(a.now) && a.Number == "" {
		return chat.Reply{}, dispatch.Refuse(solver.Say("assign.ended").Num("number", old.Number))
	}
	if a.Problems != "" {
		return chat.Reply{}, extraWords(a, "#"+strconv.Itoa(old.Number))
	}
	wasFined, err := f.hasFines(ctx, a, old)
	if err != nil {
		return chat.Reply{}, err
	}
	if err := f.Store.Cancel(ctx, a.group, old.Number); err != nil {
		return chat.Reply{}, amendError(err)
	}
	said := []solver.Text{solver.Say("assign.cancelled").Num("number", old.Number)}
	if wasFined {
		said = append(said, solver.Say("assign.fines_dropped"))
	}
	if i := slices.IndexFunc(a.plans, func(p study.Plan) bool { return p.Number == old.Plan }); i >= 0 {
		said = append(said, solver.Say("plan.goes_on").With("plan", a.plans[i].Label()))
	}
	return c.Reply(said...), nil
}

// hasFines reports whether anyone is charged for an assignment, or for its review.
func (f Feature) hasFines(ctx context.Context, a assigning, old study.Assignment) (bool, error) {
	book, err := f.Store.Fines().Book(ctx, a.group)
	if err != nil {
		return false, fmt.Errorf("reading the fines: %w", err)
	}
	ledger, err := f.Store.Ledger(ctx, a.group, "")
	if err != nil {
		return false, fmt.Errorf("reading the board: %w", err)
	}
	isForIt := func(charge fine.Charge) bool { return charge.Assignment == old.Number && charge.Value > 0 }
	isCharged := func(account fine.Account) bool { return slices.ContainsFunc(account.Charges, isForIt) }
	return slices.ContainsFunc(book.Accounts(ledger, a.now), isCharged), nil
}

func extraWords(a assigning, number string) error {
	usage := "assign " + string(a.Verb) + " " + number
	return dispatch.Refuse(solver.Say("error.extra_word").With("found", solver.Clip(typed(a.Order), 40)).With("usage", usage))
}

func extended(ctx context.Context, c dispatch.Call, a assigning, old study.Assignment) (study.Assignment, deadline.Deadline, error) {
	a.Deadline = typed(a.Order)
	a.Problems = ""
	read, err := a.deadlines().Extend(old.Due, a.Deadline)
	if errors.Is(err, deadline.ErrStart) || errors.Is(err, deadline.ErrRepeat) {
		return old, read, c.Mendable(solver.Say("assign.started").Num("number", old.Number))
	}
	if err := a.checkDeadline(ctx, c, read, err); err != nil {
		return old, read, err
	}
	if !read.Due.After(old.Due) {
		return old, read, c.Mendable(solver.Say("assign.not_later").Nest("time", a.calendar.Spell(read.Due, a.now)).Num("number", old.Number))
	}
	old.Due = read.Due
	return old, read, nil
}

func (f Feature) changed(ctx context.Context, c dispatch.Call, a assigning, old study.Assignment) (study.Assignment, deadline.Deadline, error) {
	r, err := f.readOrder(ctx, c, a)
	switch {
	case err != nil:
		return old, r.when.Deadline, err
	case !r.when.Start.IsZero() || !r.when.Repeat.IsZero() || r.InTurn || r.source.Source != "":
		return old, r.when.Deadline, c.Mendable(solver.Say("assign.started").Num("number", old.Number))
	}
	if err := a.checkPick(c, r, old); err != nil {
		return old, r.when.Deadline, err
	}
	changed := r.changed(old)
	if !changed.IsOpen(a.now) && !changed.AsksTheSame(old) {
		return old, r.when.Deadline, c.Mendable(solver.Say("assign.needs_reopening").Num("number", old.Number))
	}
	if err := f.checkRepick(ctx, a, old); err != nil {
		return old, r.when.Deadline, err
	}
	return changed, r.when.Deadline, checkTerms(c, changed)
}

// checkRepick refuses a member's new pick for a round that someone has begun.
func (f Feature) checkRepick(ctx context.Context, a assigning, round study.Assignment) error {
	if !a.onlyPicks {
		return nil
	}
	ledger, err := f.Store.Ledger(ctx, a.group, "")
	if err != nil {
		return fmt.Errorf("reading the board: %w", err)
	}
	if ledger.IsBegun(round) {
		return dispatch.Refuse(solver.Say("plan.begun").Num("number", round.Number))
	}
	return nil
}

// whichAssignment takes the one that is named, or the only one that can be meant.
func whichAssignment(ctx context.Context, c dispatch.Call, a assigning) (study.Assignment, error) {
	candidates := study.Current(a.assignments, a.now)
	if a.Number != "" {
		candidates = numbered(a.assignments, a.Number)
	}
	switch len(candidates) {
	case 0:
		return study.Assignment{}, dispatch.Refuse(solver.Say("assign.none_such"))
	case 1:
		return candidates[0], nil
	}
	return study.Assignment{}, c.RefuseWith(func(c dispatch.Call) []chat.Block {
		blocks := c.Paragraphs(solver.Say("assign.which"))
		var buttons chat.Buttons
		for _, candidate := range candidates {
			chosen := a.Order
			chosen.Number = strconv.Itoa(candidate.Number)
			blocks = append(blocks, a.line(c, candidate))
			buttons = append(buttons, c.Button(ctx, solver.Literal("#"+chosen.Number), targetOf(chosen))...)
		}
		return chat.WithButtons(blocks, buttons)
	})
}

// numbered returns the assignment with a number, alone, or nothing.
func numbered(assignments []study.Assignment, number string) []study.Assignment {
	return slices.DeleteFunc(slices.Clone(assignments), func(a study.Assignment) bool { return strconv.Itoa(a.Number) != number })
}
