package bot

import (
	"cmp"
	"context"
	"slices"

	"moobot/internal/chat"
	"moobot/internal/judge/language"
	"moobot/internal/store"
	"moobot/internal/study"
	"moobot/solver"
)

// sharingNote tells a member who can see the code that they send.
func (b *Bot) sharingNote(ctx context.Context, g study.Group, user chat.UserID) solver.Text {
	if person, _ := b.store.Person(ctx, g.Space, user); person.HidesCode { // if in doubt, they are warned
		return solver.Say("solutions.hidden")
	}
	return solver.Say("solutions.shared")
}

// hasDone reports whether a user has solved a problem, or an organiser has said so.
func hasDone(l study.Ledger, w study.Work) bool {
	return l.Standings[w].IsDone() || slices.ContainsFunc(l.Assignments, func(a study.Assignment) bool {
		return l.Marks[study.Entry{Work: w, Assignment: a.Number}] == study.Done
	})
}

// checkUnlocked refuses what would spoil a problem that the caller still owes, in any
// of their groups.
func (b *Bot) checkUnlocked(ctx context.Context, c *call, task study.Task) error {
	groups, _ := b.everyGroup(ctx, c) // without the database nothing is assigned
	var locked error
	for _, g := range groups {
		ledger, _ := b.store.Ledger(ctx, g, c.User)
		if hasDone(ledger, study.Work{User: c.User, Problem: task.Problem}) {
			return nil
		}
		for _, a := range study.Open(ledger.Assignments, b.now()) {
			if a.Has(task.Problem) {
				calendar, _ := b.calendar(ctx, g.Space)
				locked = refuse(solver.Say("solutions.locked").Nest("problem", b.taskName(task)).Nest("time", calendar.Spell(a.Due)))
			}
		}
	}
	return locked
}

// checkShareable refuses to show the channel what would spoil a problem for someone in it.
func (b *Bot) checkShareable(ctx context.Context, c *call, task study.Task) error {
	if !c.shared() {
		return nil
	}
	ledger, _ := b.store.Ledger(ctx, here(ctx, c), "") // without the database nothing is assigned
	for _, a := range study.Open(ledger.Assignments, b.now()) {
		if a.Has(task.Problem) && slices.ContainsFunc(ledger.Members, func(m study.Member) bool { return ledger.Cell(m, a, task, b.now()).IsOwed() }) {
			return refuse(solver.Say("solutions.not_yet_public"))
		}
	}
	return nil
}

func (b *Bot) solutions(ctx context.Context, c *call) (reply chat.Reply, err error) {
	g, err := b.groupHere(ctx, c)
	if err != nil {
		return reply, err
	}
	task, err := b.namedTask(ctx, c, g)
	if err != nil {
		return reply, err
	}
	ledger, err := b.store.Ledger(ctx, g, c.User)
	if err != nil {
		return reply, err
	}
	if task.Problem == "" {
		return b.whichSolutions(ctx, c, ledger.Assignments)
	}
	if err := cmp.Or(b.checkUnlocked(ctx, c, task), b.checkShareable(ctx, c, task)); err != nil {
		return reply, err
	}
	over := slices.ContainsFunc(ledger.Assignments, func(a study.Assignment) bool { return a.Has(task.Problem) && !a.IsOpen(b.now()) })
	if !over && !hasDone(ledger, study.Work{User: c.User, Problem: task.Problem}) {
		return reply, refuse(solver.Say("solutions.solve_first").Nest("problem", b.taskName(task)))
	}
	return b.solutionPage(ctx, c, g, task)
}

func (b *Bot) whichSolutions(ctx context.Context, c *call, assignments []study.Assignment) (chat.Reply, error) {
	var buttons chat.Buttons
	for _, a := range slices.Backward(assignments[max(len(assignments)-2, 0):]) {
		for _, task := range a.Tasks {
			buttons = append(buttons, b.again(ctx, c, solver.Literal(solver.Clip(c.Plain(b.taskName(task)), 30)), arg("problem", taskRef(task)))...)
		}
	}
	if buttons == nil {
		buttons = b.problemButtons(ctx, c)
	}
	return chat.Reply{Blocks: withButtons(c.say(solver.Say("form.which").With("usage", c.usage())).Blocks, buttons)}, nil
}

// authorArg pins a shared solution to its author, since pages shift as others solve.
const authorArg = "by"

func (b *Bot) solutionPage(ctx context.Context, c *call, g study.Group, task study.Task) (reply chat.Reply, err error) {
	all, err := b.store.Solutions(ctx, g, task.Problem, c.User)
	if err != nil {
		return reply, err
	}
	index := c.pageIndex(max(len(all), 1))
	if author := c.args.Get(authorArg); author != "" {
		index = slices.IndexFunc(all, func(s store.Solution) bool { return string(s.User) == author })
	}
	if index < 0 || len(all) == 0 {
		return reply, refuse(solver.Say("solutions.none").Nest("problem", b.taskName(task)))
	}
	b.speak(ctx, c, c.shared())
	s, code := all[index], chat.Code{Text: all[index].Code, FileName: "solution.txt"}
	title := solver.Say("solutions.unjudged")
	if s.Judged {
		title = solver.Say("solutions.accepted")
	}
	if l := language.Find(s.Language); l != nil {
		code.Language, code.FileName = l.ID, "solution."+l.ID
	}
	heading := c.Paragraph(title.Nest("problem", b.taskName(task)).With("name", s.Name))
	if c.shared() {
		return chat.Reply{Blocks: []chat.Block{b.sharedBy(ctx, c), heading, code}}, nil
	}
	heading = append(heading, c.Paragraph(solver.Say("solutions.count").Num("page", index+1).Num("pages", len(all)))...)
	buttons := b.pageButtons(ctx, c, index, len(all))
	if g == here(ctx, c) && !c.Direct {
		buttons = append(buttons, b.again(ctx, c, solver.Say("solutions.show"), arg(shareArg, "1"), arg(pageArg, ""), arg(authorArg, string(s.User)))...)
	}
	return chat.Reply{Blocks: withButtons([]chat.Block{heading, code}, buttons), Replace: c.args.Get(pageArg) != ""}, nil
}
