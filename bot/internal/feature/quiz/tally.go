package quiz

import (
	"context"
	"fmt"
	"slices"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/schedule"
	"moobot/internal/chat"
	"moobot/internal/locale"
	"moobot/internal/store"
	"moobot/solver"
)

// timedTally closes a question whose time is up.
func (f Feature) timedTally(ctx context.Context, c dispatch.Call, o schedule.Occasion) ([]chat.Block, error) {
	quiz, err := f.Store.Quiz(ctx, o.Space, o.Quiz)
	if err != nil || o.Number > len(quiz) {
		return nil, err
	}
	q := quiz[o.Number-1]
	blocks, err := f.closeQuestion(ctx, c, quiz, q)
	if err != nil || o.Missed { // its buttons now show the answer
		return nil, err
	}
	return chat.WithButtons(blocks, tallyButtons(ctx, c, q)), nil
}

func tallyButtons(ctx context.Context, c dispatch.Call, q store.Question) chat.Buttons {
	return append(nextButton(ctx, c, q), explainButton(ctx, c, q)...)
}

// closeQuestion closes a question if it is open, and words its tally.
func (f Feature) closeQuestion(ctx context.Context, c dispatch.Call, quiz []store.Question, q store.Question) ([]chat.Block, error) {
	calendar, err := f.Groups.Calendar(ctx, q.Group.Space)
	if err != nil {
		return nil, err
	}
	if err := f.Store.CloseQuestion(ctx, q, calendar); err != nil {
		return nil, fmt.Errorf("closing a question: %w", err)
	}
	answers, err := f.Store.Answers(ctx, q.Place.Space, q.Quiz)
	if err != nil {
		return nil, fmt.Errorf("counting the answers: %w", err)
	}
	blocks := append([]chat.Block{c.Lines(tally(q, answers)...)}, c.Section(q.Working)...)
	if q.Total > 1 && q.Position == q.Total {
		blocks = append(blocks, c.Lines(scores(quiz, answers)...))
	}
	return blocks, nil
}

// tally names only those who were right.
func tally(q store.Question, answers []store.Answer) []solver.Text {
	votes := make([]int, len(q.Options))
	var right []string
	for _, a := range answers {
		if a.Position != q.Position {
			continue
		}
		votes[a.Choice]++
		if a.Choice == q.Right {
			right = append(right, a.Name)
		}
	}
	lines := []solver.Text{solver.Say("quiz.tally.title").Num("position", q.Position).Num("total", q.Total).Nest("prompt", q.Prompt)}
	for i, option := range q.Options {
		line := solver.Say("quiz.tally.wrong")
		if i == q.Right {
			line = solver.Say("quiz.tally.right")
		} else if option.Mistake != "" && votes[i] > 0 {
			line = solver.Say("quiz.tally.mistake").Nest("mistake", solver.Say(option.Mistake))
		}
		lines = append(lines, line.Nest("option", option.Label).Num("votes", votes[i]))
	}
	if right != nil {
		lines = append(lines, solver.Say("quiz.tally.names").With("names", locale.List(right)))
	}
	return lines
}

func scores(quiz []store.Question, answers []store.Answer) []solver.Text {
	points := map[chat.UserID]int{}
	names := map[chat.UserID]string{}
	for _, a := range answers {
		if a.Choice == quiz[a.Position-1].Right {
			points[a.User]++
			names[a.User] = a.Name
		}
	}
	scored := make([][]string, len(quiz)+1)
	for user, score := range points {
		scored[score] = append(scored[score], names[user])
	}
	lines := []solver.Text{solver.Say("quiz.tally.over")}
	for score, who := range slices.Backward(scored) {
		if who != nil {
			slices.Sort(who)
			lines = append(lines, solver.Say("quiz.tally.score").Num("score", score).Num("total", len(quiz)).With("names", locale.List(who)))
		}
	}
	return lines
}
