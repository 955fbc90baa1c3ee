package quiz

import (
	"context"
	"fmt"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/route"
	"moobot/internal/catalog"
	"moobot/internal/chat"
	"moobot/internal/paste"
	"moobot/internal/store"
	"moobot/internal/study"
	"moobot/solver"
)

func (f Feature) practice(ctx context.Context, c dispatch.Call, args route.ProblemArgs) (chat.Reply, error) {
	g := f.Groups.Usual(ctx, c.Origin, c.User)
	skills, err := f.Store.Skills(ctx, g.Space, c.User)
	if err != nil {
		return chat.Reply{}, fmt.Errorf("choosing a question: %w", err)
	}
	problems := c.Catalog.Shipped()
	if c.Problem != nil {
		problems = []*catalog.Problem{c.Problem}
	}
	among, err := f.unlockedTopics(ctx, c, problems...)
	if err != nil {
		return chat.Reply{}, err
	}
	skill := study.NextSkill(among, skills, f.Now())
	q := store.Question{
		Quiz:     f.newID(),
		Position: 1,
		Total:    1,
		Place:    study.Group{Space: c.Space, Channel: c.Channel},
		Group:    g,
		Owner:    c.User,
		Kind:     study.Practised,
		Lang:     c.Lang,
		Topic:    skill.Topic,
		Question: f.poseUnquizzed(ctx, c, skill),
	}
	if err := f.Store.AddQuestions(ctx, q); err != nil {
		return chat.Reply{}, fmt.Errorf("keeping a question: %w", err)
	}
	title := solver.Say("practice.title")
	if skill.IsDue(f.Now()) {
		title = solver.Say("practice.review")
	}
	blocks := restate(c, q, title.Num("level", skill.Level()).Num("levels", solver.Hardest))
	options := optionButtons(ctx, c, q, gradeRoute, args.Problem)
	return chat.Reply{Blocks: chat.WithButtons(blocks, options), Replace: c.TurnsPage()}, nil
}

// poseUnquizzed looks for a question whose explanation answers no open quiz.
func (f Feature) poseUnquizzed(ctx context.Context, c dispatch.Call, skill study.Skill) solver.Question {
	const tries = 20
	native := problemOf(c, skill.Topic).Native()
	for range tries {
		question := f.pose(c, skill.Topic, skill.Level())
		if f.Guard.CheckInputs(ctx, c, paste.Input{Problem: native, Text: question.Input}) == nil {
			return question
		}
	}
	return f.pose(c, skill.Topic, skill.Level())
}

func (f Feature) gradePractice(ctx context.Context, c dispatch.Call, args answerArgs) (chat.Reply, error) {
	_, q, err := f.clicked(ctx, c, questionArgs{Quiz: args.Quiz, Position: args.Position}, study.Practised)
	if err != nil {
		return chat.Reply{}, err
	}
	if q.Owner != c.User {
		return chat.Reply{}, dispatch.ErrNotYours
	}
	if err := f.Guard.CheckMock(ctx, c, problemOf(c, q.Topic)); err != nil { // it may have started since the question
		return chat.Reply{}, err
	}
	choice, _, err := f.answer(ctx, c, q, args.Pick)
	if err != nil {
		return chat.Reply{}, err
	}
	blocks := restate(c, q, solver.Say("practice.answered"))
	blocks = append(blocks, c.Lines(grade(q, choice)...))
	blocks = append(blocks, c.Section(q.Working)...)
	next := route.Practice.To(route.ProblemArgs{Problem: args.Problem}).OnPage(1)
	blocks = chat.WithButtons(blocks, c.Button(ctx, solver.Say("page.next"), next), explainButton(ctx, c, q))
	return chat.Reply{Blocks: blocks, Replace: true}, nil
}

func grade(q store.Question, choice int) []solver.Text {
	right := q.Options[q.Right].Label
	if choice == q.Right {
		return []solver.Text{solver.Say("practice.right").Nest("answer", right)}
	}
	picked := q.Options[choice]
	lines := []solver.Text{solver.Say("practice.wrong").Nest("picked", picked.Label).Nest("answer", right)}
	if picked.Mistake != "" {
		lines = append(lines, solver.Say("practice.mistake").Nest("mistake", solver.Say(picked.Mistake)))
	}
	return lines
}
