package submit

import (
	"context"
	"fmt"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/program"
	"moobot/bot/internal/route"
	"moobot/internal/chat"
	"moobot/internal/study"
	"moobot/solver"
)

// selfReport stands in for the judge, which for some reasons will not run.
func (f Feature) selfReport(ctx context.Context, c dispatch.Call, w work, reasons []solver.Text) (chat.Reply, error) {
	// Talk, such as "not yet", ticks nothing off.
	if w.program.Language == nil && w.intent == toJudge {
		w.program = program.Program{}
		w.Code = ""
	}
	isAnothers := w.program.Posting.ID != "" && w.program.Posting.Author != c.User
	if c.Problem == nil && w.isUnjudged() && !isAnothers {
		return chat.Reply{}, askForProblem(ctx, c, reasons)
	}
	if c.Problem == nil || isAnothers {
		return chat.Reply{}, dispatch.Refuse(reasons...)
	}
	ledger, err := f.Store.Ledger(ctx, w.group, c.User)
	if err != nil {
		return chat.Reply{}, dispatch.Refuse(reasons...) // the store has logged it, and the reasons still hold
	}
	// Code for a problem that is never judged here can only mean that they are done.
	meansDone := w.program.Code != "" && c.Problem.Tests == nil
	switch {
	case w.intent == toUndo:
		return f.untick(ctx, c, w, ledger)
	case w.intent == toTick || meansDone:
		return f.tick(ctx, c, w)
	}
	return chat.Reply{}, offerTick(ctx, c, w, reasons)
}

func askForProblem(ctx context.Context, c dispatch.Call, reasons []solver.Text) error {
	return c.RefuseWith(func(c dispatch.Call) []chat.Block {
		which := solver.Say("submit.tick_which").With("usage", c.Usage())
		return chat.WithButtons(c.Paragraphs(append(reasons, which)...), c.ProblemButtons(ctx))
	})
}

func offerTick(ctx context.Context, c dispatch.Call, w work, reasons []solver.Text) error {
	return c.RefuseWith(func(c dispatch.Call) []chat.Block {
		offer := solver.Say("tick.offer").With("id", c.Catalog.TypedName(c.Problem.Ref))
		if w.isUnjudged() {
			offer = solver.Say("submit.tick_unjudged")
		}
		tick := route.Tick.To(route.PostedArgs{Problem: w.Problem, Code: w.Code})
		return chat.WithButtons(c.Paragraphs(append(reasons, offer)...),
			c.Button(ctx, solver.Say("tick.button.tick"), tick),
			attachButton(ctx, c, w),
			counterexampleButton(ctx, c, w))
	})
}

// counterexampleButton is for a member who may have come because their program fails on another site.
func counterexampleButton(ctx context.Context, c dispatch.Call, w work) chat.Buttons {
	if c.Problem.Link == "" || w.intent != toJudge || w.isUnjudged() {
		return nil
	}
	return route.CounterexampleButton(ctx, c, route.StressArgs{Problem: w.Problem, Mine: w.Code})
}

// codeNotes say what becomes of the code that came with a self-report, or invite it.
func (f Feature) codeNotes(ctx context.Context, c dispatch.Call, w work) (notes []solver.Text) {
	use := solver.Say("stress.invite")
	if w.program.Code != "" {
		notes = append(notes, f.Groups.SharingNote(ctx, w.group, c.User))
		use = solver.Say("stress.used")
	}
	person, _ := f.Store.Person(ctx, w.group.Space, c.User) // if in doubt, they are told
	if c.Problem.Link == "" || w.isUnjudged() || person.HidesCode {
		return notes
	}
	return append(notes, use)
}

// attachButton asks for the code, unless it came already.
func attachButton(ctx context.Context, c dispatch.Call, w work) chat.Buttons {
	if w.program.Code != "" {
		return nil
	}
	return c.Button(ctx, solver.Say("tick.button.attach"), route.Tick.To(route.PostedArgs{Problem: w.Problem}).InForm())
}

func (f Feature) tick(ctx context.Context, c dispatch.Call, w work) (chat.Reply, error) {
	done := study.Work{User: c.User, Problem: c.Problem.Ref}
	languageID := ""
	if w.program.Language != nil {
		languageID = w.program.Language.ID
	}
	if err := f.Store.Tick(ctx, w.group, done, languageID, w.program.Code); err != nil {
		return chat.Reply{}, fmt.Errorf("ticking a problem off: %w", err)
	}
	f.Groups.Enrol(ctx, c.Origin, w.group, done, f.Now())
	lines := []solver.Text{solver.Say("tick.done").Nest("problem", c.Problem.Name)}
	lines = append(lines, f.Groups.CreditNotes(ctx, c.Channel, w.group, c.User)...)
	lines = append(lines, f.Groups.QuotaNotes(ctx, w.group, done)...)
	lines = append(lines, f.codeNotes(ctx, c, w)...)
	lines = append(lines, leftOutNote(w.leftOut)...)
	undo := c.Button(ctx, solver.Say("tick.button.undo"), undoRoute.To(route.PostedArgs{Problem: w.Problem}))
	return chat.Reply{Blocks: chat.WithButtons([]chat.Block{c.Lines(lines...)}, attachButton(ctx, c, w), undo, counterexampleButton(ctx, c, w))}, nil
}

func (f Feature) untick(ctx context.Context, c dispatch.Call, w work, ledger study.Ledger) (chat.Reply, error) {
	done := study.Work{User: c.User, Problem: c.Problem.Ref}
	if !ledger.CanUntick(done, f.Now()) {
		return chat.Reply{}, dispatch.Refuse(solver.Say("tick.too_late"))
	}
	if err := f.Store.Untick(ctx, w.group, done); err != nil {
		return chat.Reply{}, fmt.Errorf("taking a tick back: %w", err)
	}
	reply := c.Reply(solver.Say("tick.undone").Nest("problem", c.Problem.Name))
	reply.Replace = c.Clicked
	return reply, nil
}
