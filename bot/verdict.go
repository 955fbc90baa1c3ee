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
func (b *Bot) byline(ctx context.Context, s store.Submission) []solver.Text {
	if !s.Public || s.Author == "" {
		return nil
	}
	return []solver.Text{solver.Say("submit.by").With("name", b.knownName(ctx, s.Space, s.Author))}
}

// status is a submission's reply before it has a verdict.
func (b *Bot) status(ctx context.Context, c *call, s store.Submission, status solver.Text) chat.Reply {
	title := solver.Say("submit.title").Nest("problem", b.problems.Find(s.Problem).Title()).With("language", language.Find(s.Language).Name)
	lines := append([]solver.Text{title}, b.byline(ctx, s)...)
	if !s.Public {
		lines = append(lines, b.sharingNote(ctx, s.Group, s.User))
	}
	return chat.Reply{Blocks: []chat.Block{c.lines(append(lines, status)...)}, Private: !s.Public}
}

// footnotes say whom a program counts for, and who will see it.
func (b *Bot) footnotes(ctx context.Context, s store.Submission) []solver.Text {
	notes := b.countsFor(ctx, chat.Origin{Channel: s.Channel}, s.Group)
	if s.Verdict == string(judge.Accepted) && s.Author != "" {
		notes = append(notes, b.sharingNote(ctx, s.Group, s.Author))
	}
	return notes
}

// verdict words a submission's outcome. Unless it is to be in full, what could spoil
// the problem stays behind a button.
func (b *Bot) verdict(ctx context.Context, c *call, s store.Submission, full bool) (chat.Reply, error) {
	if s.Verdict == "" {
		return b.status(ctx, c, s, solver.Say("submit.failed").With("id", s.ID)), nil
	}
	var result judge.Result
	if err := json.Unmarshal([]byte(s.Result), &result); err != nil {
		return chat.Reply{}, err
	}
	problem := b.problems.Find(s.Problem)
	lines := slices.Concat([]solver.Text{result.Headline(problem.Title())}, b.byline(ctx, s), []solver.Text{result.Summary()}, b.footnotes(ctx, s))
	blocks := []chat.Block{c.lines(lines...)}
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
