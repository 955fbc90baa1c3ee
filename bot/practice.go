package bot

import (
	"context"
	"slices"

	"moobot/internal/chat"
	"moobot/internal/paste"
	"moobot/internal/store"
	"moobot/internal/study"
	"moobot/solver"
)

func (b *Bot) practice(ctx context.Context, c *call) (reply chat.Reply, err error) {
	if c.args.Get(quizArg) != "" {
		return b.gradePractice(ctx, c)
	}
	if err := b.needBuiltin(c); err != nil {
		return reply, err
	}
	g := b.groupsFor(ctx, c, c.User)[0]
	skills, err := b.store.Skills(ctx, g.Space, c.User)
	if err != nil {
		return reply, err
	}
	among, chosen := topics(b.problems...), ""
	if c.problem != nil {
		among, chosen = topics(c.problem), c.problem.ID
	}
	skill := study.NextSkill(among, skills, b.now())
	q := store.Question{
		Quiz: b.newID(), Position: 1, Total: 1, Place: study.Group{Space: c.Space, Channel: c.Channel}, Group: g, Owner: c.User,
		Kind: study.Practised, Lang: c.Lang, Topic: skill.Topic, Question: b.pose(skill.Topic, skill.Level()),
	}
	// Its explanation must not answer an open quiz.
	for tries := 0; tries < 20 && b.checkNotQuizzed(ctx, c, paste.Input{Problem: b.problems.Find(q.Problem), Text: q.Input}) != nil; tries++ {
		q.Question = b.pose(skill.Topic, skill.Level())
	}
	if err := b.store.AddQuestions(ctx, q); err != nil {
		return reply, err
	}
	title := solver.Say("practice.title")
	if skill.IsDue(b.now()) {
		title = solver.Say("practice.review")
	}
	// The options carry the choice of problem on to the Next button.
	blocks := b.questionBlocks(ctx, c, q, title.Num("level", skill.Level()).Num("levels", solver.Hardest), arg("problem", chosen))
	return chat.Reply{Blocks: blocks, Replace: c.args.Get(pageArg) != ""}, nil
}

func (b *Bot) gradePractice(ctx context.Context, c *call) (reply chat.Reply, err error) {
	quiz, _, err := b.clickedQuestion(ctx, c)
	if err != nil {
		return reply, err
	}
	q := quiz[0]
	if q.Kind != study.Practised || q.Owner != c.User {
		return reply, errNotYours
	}
	choice, _, err := b.answer(ctx, c, q)
	if err != nil {
		return reply, err
	}
	lines := []solver.Text{solver.Say("practice.right").Nest("answer", q.Options[q.Right].Label)}
	if picked := q.Options[choice]; choice != q.Right {
		lines = []solver.Text{solver.Say("practice.wrong").Nest("picked", picked.Label).Nest("answer", q.Options[q.Right].Label)}
		if picked.Mistake != "" {
			lines = append(lines, solver.Say("practice.mistake").Nest("mistake", solver.Say(picked.Mistake)))
		}
	}
	blocks := slices.Concat(b.restate(c, q, solver.Say("practice.answered")), []chat.Block{c.lines(lines...)}, sectionBlocks(c, q.Working))
	return chat.Reply{Replace: true, Blocks: withButtons(blocks,
		b.button(ctx, c, solver.Say("page.next"), "practice", arg("problem", c.args.Get("problem")), arg(pageArg, "1")),
		b.explainButton(ctx, c, solver.Say("explain.button"), b.problems.Find(q.Problem), q.Input))}, nil
}
