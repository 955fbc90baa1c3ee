package bot

import (
	"context"
	"encoding/json"
	"slices"

	"moobot/internal/chat"
	"moobot/internal/judge"
	"moobot/internal/language"
	"moobot/internal/store"
	"moobot/solver"
)

// byline says whose program the channel is looking at.
func byline(s store.Submission) []solver.Text {
	if !s.Public || s.Author == "" {
		return nil
	}
	return []solver.Text{solver.Say("submit.by").With("user", string(s.Author))}
}

func (b *Bot) progress(c *call, s store.Submission, status solver.Text) chat.Reply {
	title := solver.Say("submit.title").Nest("problem", b.problems.Find(s.Problem).Title()).With("language", language.Find(s.Language).Name)
	return chat.Reply{Blocks: []chat.Block{c.lines(slices.Concat([]solver.Text{title}, byline(s), []solver.Text{status})...)}, Private: !s.Public}
}

// verdict words a submission's outcome. Unless it is to be in full, what could spoil
// the problem stays behind a button.
func (b *Bot) verdict(ctx context.Context, c *call, s store.Submission, full bool) (chat.Reply, error) {
	if s.Verdict == "" {
		return b.progress(c, s, solver.Say("submit.failed").With("id", s.ID)), nil
	}
	var result judge.Result
	if err := json.Unmarshal([]byte(s.Result), &result); err != nil {
		return chat.Reply{}, err
	}
	problem := b.problems.Find(s.Problem)
	blocks := []chat.Block{c.lines(slices.Concat([]solver.Text{result.Headline(problem.Title())}, byline(s), []solver.Text{result.Summary()})...)}
	exhibits := result.Exhibits()
	if !full {
		if len(exhibits) > 0 {
			blocks = withButtons(blocks, b.button(ctx, c, solver.Say("submit.details"), "submit", arg(detailsArg, s.ID)))
		}
		return chat.Reply{Blocks: blocks}, nil
	}
	for _, exhibit := range exhibits {
		if blocks = append(blocks, c.Paragraph(exhibit.Label)); exhibit.Text != "" {
			blocks = append(blocks, chat.Code{Text: exhibit.Text, FileName: exhibit.Name})
		}
	}
	if remarks := slices.Concat(result.Difference(), result.Diagnosis(problem)); len(remarks) > 0 {
		blocks = append(blocks, c.lines(remarks...))
	}
	if result.Input != "" {
		blocks = withButtons(blocks, b.explainButton(ctx, c, solver.Say("explain.button"), problem, result.Input))
	}
	return chat.Reply{Blocks: blocks, Private: true}, nil
}

func (b *Bot) showDetails(ctx context.Context, c *call, id string) (chat.Reply, error) {
	s, err := b.store.Submission(ctx, c.Space, id)
	if err != nil {
		return chat.Reply{}, err
	}
	if s.ID == "" || !s.Public && s.User != c.User {
		return chat.Reply{}, refuse(solver.Say("submit.expired").Num("days", store.KeepDays))
	}
	return b.verdict(ctx, c, s, true)
}
