package bot

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strconv"
	"strings"

	"moobot/internal/chat"
	"moobot/internal/store"
	"moobot/solver"
)

// namesShown keeps a list of people to a few lines.
const namesShown = 20

func listNames(names []string) string {
	if len(names) > namesShown {
		return strings.Join(names[:namesShown], ", ") + ", +" + strconv.Itoa(len(names)-namesShown)
	}
	return strings.Join(names, ", ")
}

// closeQuestion closes a question if it is open, and words its tally. Only those who
// were right are named.
func (b *Bot) closeQuestion(ctx context.Context, c *call, quiz []store.Question, index int, withNext bool) ([]chat.Block, error) {
	q := quiz[index]
	calendar, err := b.calendar(ctx, q.Group.Space)
	if err == nil {
		err = b.store.CloseQuestion(ctx, q, calendar)
	}
	if err != nil {
		return nil, err
	}
	answers, err := b.store.Answers(ctx, q.Place.Space, q.Quiz)
	if err != nil {
		return nil, err
	}
	votes, right := make([]int, len(q.Options)), []string(nil)
	for _, a := range answers {
		if a.Position != q.Position {
			continue
		}
		if votes[a.Choice]++; a.Choice == q.Right {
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
		lines = append(lines, solver.Say("quiz.tally.names").With("names", listNames(right)))
	}
	blocks := append([]chat.Block{c.lines(lines...)}, sectionBlocks(c, q.Working)...)
	if q.Total > 1 && q.Position == q.Total {
		blocks = append(blocks, c.lines(scores(quiz, answers)...))
	}
	if withNext {
		blocks = withButtons(blocks, b.nextButton(ctx, c, q), b.explainButton(ctx, c, solver.Say("explain.button"), b.problems.Find(q.Problem), q.Input))
	}
	return blocks, nil
}

func scores(quiz []store.Question, answers []store.Answer) []solver.Text {
	points, names := map[chat.UserID]int{}, map[chat.UserID]string{}
	for _, a := range answers {
		if a.Choice == quiz[a.Position-1].Right {
			points[a.User], names[a.User] = points[a.User]+1, a.Name
		}
	}
	users := slices.SortedFunc(maps.Keys(points), func(a, b chat.UserID) int { return cmp.Compare(names[a], names[b]) })
	lines := []solver.Text{solver.Say("quiz.tally.over")}
	for score := len(quiz); score > 0; score-- {
		var scored []string
		for _, user := range users {
			if points[user] == score {
				scored = append(scored, names[user])
			}
		}
		if scored != nil {
			lines = append(lines, solver.Say("quiz.tally.score").Num("score", score).Num("total", len(quiz)).With("names", listNames(scored)))
		}
	}
	return lines
}
