package bot

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"moobot/internal/chat"
	"moobot/internal/study"
	"moobot/solver"
)

// tickArg says that the member is done, or with the value undo that they are not.
const tickArg, undo = "tick", "undo"

// cutTick moves a leading "done" from what was typed into an argument of its own.
func cutTick(c *call) {
	switch word, rest := cutWord(c.text()); {
	case slices.Contains([]string{"done", "완료"}, strings.ToLower(word)) && !strings.HasPrefix(strings.TrimSpace(rest), "="):
		c.set(tickArg, "1")
		c.set("code", dropSeparator(rest))
	case slices.Contains([]string{undo, "취소"}, strings.ToLower(word)) && strings.TrimSpace(rest) == "":
		c.set(tickArg, undo)
		c.set("code", "")
	}
}

// selfReport stands in for the judge, for a problem on another site or while judging
// is off, in which case why says so.
func (b *Bot) selfReport(ctx context.Context, c *call, g study.Group, task study.Task, p program, why *solver.Text) (reply chat.Reply, err error) {
	name, work := b.taskName(task), study.Work{User: c.User, Problem: task.Problem}
	attach := opensForm(b.button(ctx, c, solver.Say("tick.button.attach"), "submit", arg("problem", taskRef(task)), arg(tickArg, "1"), arg(reopenArg, "1")))
	reasons := []solver.Text{solver.Say("tick.elsewhere").Nest("problem", name)}
	if !task.IsLink() {
		reasons = []solver.Text{*why}
	}
	if !task.IsLink() && c.brought == nil {
		reasons = append(reasons, solver.Say("submit.instead"))
	}
	assignments, err := b.store.Assignments(ctx, g)
	_, labels := assigned(assignments, taskRef(task))
	if p.Language == nil && c.args.Get(tickArg) == "" { // talk, such as "not yet", ticks nothing off
		p = program{}
		c.set("code", "")
	}
	switch tick := c.args.Get(tickArg); {
	case task.Problem == "" || p.posting.ID != "" && p.posting.Author != c.User || err != nil:
		return reply, refuse(reasons...)
	case tick == undo && slices.ContainsFunc(assignments, func(a study.Assignment) bool { return a.Has(task.Problem) && !a.IsOpen(b.now()) }):
		return reply, refuse(solver.Say("tick.too_late"))
	case tick == undo:
		reply = c.say(solver.Say("tick.undone").Nest("problem", name))
		reply.Replace = c.clicked
		return reply, b.store.Untick(ctx, g, work)
	case tick == "" && (p.Code == "" || !task.IsLink()):
		return reply, &refusal{word: func(c *call) []chat.Block {
			blocks := c.say(append(reasons, solver.Say("tick.offer").With("id", cmp.Or(append(labels, task.Problem)...)))...).Blocks
			if p.Code != "" {
				attach = nil
			}
			return withButtons(blocks, b.again(ctx, c, solver.Say("tick.button.tick"), arg(tickArg, "1"), arg(postingArg, "")), attach)
		}}
	}
	language := ""
	if p.Language != nil {
		language = p.Language.ID
	}
	if err := b.store.Tick(ctx, g, work, language, p.Code); err != nil {
		return reply, err
	}
	b.enrol(ctx, c, g, work, b.now())
	lines := slices.Concat([]solver.Text{solver.Say("tick.done").Nest("problem", name)}, b.countsFor(ctx, c.Channel, g, c.User))
	if p.Code != "" {
		lines, attach = append(lines, b.sharingNote(ctx, g, c.User)), nil
	}
	return chat.Reply{Blocks: withButtons([]chat.Block{c.lines(lines...)}, attach,
		b.button(ctx, c, solver.Say("tick.button.undo"), "submit", arg("problem", taskRef(task)), arg(tickArg, undo)))}, nil
}

// widenName takes the rest of a link's title, which was typed without quotes, out of the code.
func (b *Bot) widenName(ctx context.Context, c *call) {
	typed, longest := c.args.Get("problem")+" "+c.text(), 0
	if c.problem != nil || c.args.Get("problem") == "" {
		return
	}
	assignments, _ := b.store.Assignments(ctx, b.groupsFor(ctx, c, c.User)[0]) // the first word may still do
	for _, a := range assignments {
		for _, task := range a.Tasks {
			n := len(task.Title)
			if task.IsLink() && n >= longest && n <= len(typed) && strings.EqualFold(typed[:n], task.Title) && (n == len(typed) || typed[n] <= ' ') {
				longest = n
				c.set("problem", taskRef(task))
				c.set("code", dropSeparator(typed[n:]))
			}
		}
	}
}

// enrol puts someone who works on an open assignment on the roster, and so on the board.
func (b *Bot) enrol(ctx context.Context, c *call, g study.Group, w study.Work, sent time.Time) {
	b.meet(ctx, c, w.User)
	// Opting out in a direct message holds for a group that was joined later, too.
	if person, _ := b.store.Person(ctx, c.Space, w.User); person.HidesCode && g.Space != c.Space {
		_ = b.store.SetHidesCode(ctx, g.Space, w.User, true) // if this fails, so does keeping the code
	}
	assignments, _ := b.store.Assignments(ctx, g) // they can still join by the button
	if slices.ContainsFunc(study.Open(assignments, sent), func(a study.Assignment) bool { return a.Has(w.Problem) }) {
		_ = b.store.Enrol(ctx, g, w.User)
	}
}

// countsFor names the group, for work that was sent from outside it.
func (b *Bot) countsFor(ctx context.Context, from chat.ChannelID, g study.Group, user chat.UserID) []solver.Text {
	if is, _ := b.store.IsGroupFor(ctx, g, user); !is || g.Channel == from {
		return nil
	}
	return []solver.Text{solver.Say("group.counts_for").With("channel", string(g.Channel))}
}
