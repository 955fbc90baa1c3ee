package bot

import (
	"context"
	"encoding/json"
	"slices"

	"moobot/internal/chat"
	"moobot/internal/judge"
	"moobot/internal/judge/language"
	"moobot/internal/store"
	"moobot/internal/study"
	"moobot/solver"
)

// byline says whose program the channel is looking at.
func (b *Bot) byline(ctx context.Context, s store.Submission) []solver.Text {
	if !s.Public || s.Author == "" || s.Errand != "" {
		return nil
	}
	return []solver.Text{solver.Say("submit.by").With("name", b.knownName(ctx, s.Space, s.Author))}
}

// subject names what a submission is about.
func (b *Bot) subject(s store.Submission) solver.Text {
	if s.Problem == "" {
		return solver.Say("stress.title")
	}
	return b.taskName(study.Task{Problem: s.Problem, Title: s.Title})
}

func working(s store.Submission) solver.Text {
	if s.Code == "" {
		return solver.Say("folder.running")
	}
	return solver.Say("submit.testing")
}

// status is a submission's reply while it has no verdict.
func (b *Bot) status(ctx context.Context, c *call, s store.Submission, status ...solver.Text) chat.Reply {
	lines := []solver.Text{solver.Say("submit.subject").Nest("problem", b.subject(s))}
	if l := language.Find(s.Language); l != nil {
		lines = append([]solver.Text{solver.Say("submit.title").Nest("problem", b.subject(s)).With("language", l.Name)}, b.byline(ctx, s)...)
	}
	lines = append(lines, castOf(s)...)
	if !s.Public && s.Errand == "" && s.Result == "" {
		lines = append(lines, b.sharingNote(ctx, s.Group, s.User))
	}
	return chat.Reply{Blocks: []chat.Block{c.lines(append(lines, status...)...)}, Private: !s.Public}
}

// footnotes say whom a program counts for, and who will see it.
func (b *Bot) footnotes(ctx context.Context, s store.Submission) []solver.Text {
	notes := b.countsFor(ctx, s.Channel, s.Group, s.Author)
	if s.Verdict == string(judge.Accepted) && s.Group.Space != "" {
		notes = append(notes, b.sharingNote(ctx, s.Group, s.Author))
	}
	return notes
}

// verdict words a submission's outcome. Unless it is to be in full, what could spoil
// the problem stays behind a button.
func (b *Bot) verdict(ctx context.Context, c *call, s store.Submission, full bool) (chat.Reply, error) {
	if s.Result == "" {
		return b.status(ctx, c, s, solver.Say("submit.failed").With("id", s.ID)), nil
	}
	var o outcome
	if err := json.Unmarshal([]byte(s.Result), &o); err != nil {
		return chat.Reply{}, err
	}
	switch e := errandOf(s); {
	case o.Fault != nil:
		reply := b.status(ctx, c, s, *o.Fault)
		reply.Refused = true
		return reply, nil
	case o.Findings != nil:
		return b.status(ctx, c, s, o.Findings...), nil
	case e.Command == "stress" && o.Verdict == judge.Accepted:
		return b.status(ctx, c, s, solver.Say("stress.agrees").Num("tests", o.Tests)), nil
	case e.Command != "" && e.Command != "stress":
		return b.errandReply(ctx, c, s, e, o.Result), nil
	}
	lines := slices.Concat([]solver.Text{o.Headline(b.subject(s))}, b.byline(ctx, s), castOf(s), []solver.Text{o.Summary()}, b.footnotes(ctx, s))
	blocks := []chat.Block{c.lines(lines...)}
	if !full {
		if len(o.Exhibits()) > 0 {
			blocks = withButtons(blocks, b.button(ctx, c, solver.Say("submit.details"), "submit", arg(detailsArg, s.ID)))
		}
		return chat.Reply{Blocks: blocks}, nil
	}
	problem := b.problems.Find(s.Problem)
	blocks = append(blocks, exhibitBlocks(c, o.Exhibits())...)
	if remarks := slices.Concat(o.Difference(), o.Diagnosis(problem)); len(remarks) > 0 {
		blocks = append(blocks, c.lines(remarks...))
	}
	if o.Input != "" && problem != nil {
		blocks = withButtons(blocks, b.explainButton(ctx, c, solver.Say("explain.button"), problem, o.Input))
	}
	return chat.Reply{Blocks: blocks, Private: true}, nil
}

func exhibitBlocks(c *call, exhibits []judge.Exhibit) (blocks []chat.Block) {
	for _, exhibit := range exhibits {
		if blocks = append(blocks, c.Paragraph(exhibit.Label)); exhibit.Text != "" {
			blocks = append(blocks, chat.Code{Text: exhibit.Text, FileName: exhibit.Name})
		}
	}
	return blocks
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
