package bot

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"moobot/internal/catalog/folder"
	"moobot/internal/chat"
	"moobot/internal/judge"
	"moobot/internal/paste"
	"moobot/internal/store"
	"moobot/solver"
)

// errand is work for the judge's queue that is no submission: /stress, and for a problem
// whose programs must be built and run, /solve, /check, /gen and the trial after /add.
// It is stored as JSON, so its field names must stay.
type errand struct {
	// Command is empty for a submission.
	Command string      `json:"command,omitempty"`
	Input   string      `json:"input,omitempty"`
	Answer  string      `json:"answer,omitempty"`
	Size    solver.Size `json:"size,omitempty"`
	Seed    uint64      `json:"seed,omitempty"`

	Reference folder.Named `json:"reference,omitzero"`
	Generator folder.Named `json:"generator,omitzero"`
	// Files are the names of /stress's three, if several came as files.
	Files []string `json:"files,omitempty"`
}

func errandOf(s store.Submission) (e errand) {
	_ = json.Unmarshal([]byte(s.Errand), &e) // a submission has none
	return e
}

// send hands an errand to the judge.
func (b *Bot) send(ctx context.Context, c *call, e errand, s store.Submission) (chat.Reply, error) {
	if why := b.whyNoJudging(ctx, c); why != nil {
		return chat.Reply{}, refuse(*why)
	}
	encoded, _ := json.Marshal(e) // it is plain data
	s.Errand = string(encoded)
	return b.handOver(ctx, c, store.Judging{Submission: s})
}

// broughtInput returns a call's input and answer as they stand, since the paste reader
// knows nothing of a folder's problem.
func (b *Bot) broughtInput(ctx context.Context, c *call) (input, answer string, err error) {
	if err := c.brought.needReference(); err != nil {
		return "", "", err
	}
	content := chat.Content{Text: c.text(), Attachments: c.attachments}
	if strings.TrimSpace(content.Text) == "" && content.Attachments == nil && c.quoted != nil {
		if content, err = b.quotedContent(ctx, c); err != nil {
			return "", "", err
		}
	}
	docs, err := b.documents(ctx, content)
	if err != nil {
		return "", "", err
	}
	texts := paste.Verbatim(docs...)
	if texts == nil {
		return "", "", errIncomplete
	}
	given := paste.Verbatim(paste.Document{Text: c.args.Get("answer")})
	return texts[0], cmp.Or(slices.Concat(given, texts[1:])...), nil
}

func (b *Bot) solveBrought(ctx context.Context, c *call) (chat.Reply, error) {
	input, _, err := b.broughtInput(ctx, c)
	if err != nil {
		return chat.Reply{}, err
	}
	s := b.newSubmission(c, chat.Posting{})
	s.Public = !c.Direct
	return b.send(ctx, c, errand{Command: "solve", Input: input}, s)
}

func (b *Bot) checkBrought(ctx context.Context, c *call) (chat.Reply, error) {
	input, answer, err := b.broughtInput(ctx, c)
	if err != nil {
		return chat.Reply{}, err
	}
	c.set("input", input)
	if c.set("answer", answer); answer == "" {
		return chat.Reply{}, errIncomplete
	} else if c.exposed {
		return b.behindButton(ctx, c, solver.Say("private.offer")), nil
	}
	return b.send(ctx, c, errand{Command: "check", Input: input, Answer: answer}, b.newSubmission(c, chat.Posting{}))
}

func (b *Bot) genBrought(ctx context.Context, c *call, size solver.Size, seed uint64) (chat.Reply, error) {
	if err := c.brought.needGenerator(); err != nil {
		return chat.Reply{}, err
	} else if c.exposed {
		return b.behindButton(ctx, c, solver.Say("private.offer")), nil
	}
	e := errand{Command: "gen", Size: size, Seed: seed}
	if c.args.Get(revealArg) != "" {
		e.Command = revealArg
	}
	return b.send(ctx, c, e, b.newSubmission(c, chat.Posting{}))
}

// errandReply words what /solve, /check or /gen has come to.
func (b *Bot) errandReply(ctx context.Context, c *call, s store.Submission, e errand, r judge.Result) chat.Reply {
	args := []chat.Arg{arg("problem", s.Problem), arg("size", string(e.Size)), arg("seed", strconv.FormatUint(e.Seed, 10))}
	named := func(text solver.Text) chat.Paragraph {
		return c.Paragraph(text.With("problem", s.Title).With("args", s.Problem+" "+args[1].Value+" "+args[2].Value))
	}
	blocks := []chat.Block{chat.Paragraph{chat.Bold(s.Title)}, chat.Code{Text: r.Expected, FileName: "output.txt"}}
	switch e.Command {
	case "gen":
		blocks = withButtons([]chat.Block{named(solver.Say("gen.input")), chat.Code{Text: r.Expected, FileName: "input.txt"}},
			b.button(ctx, c, solver.Say("gen.reveal"), "gen", append(args, arg(revealArg, "1"))...),
			b.button(ctx, c, solver.Say("gen.next"), "gen", withArg(args, "seed", strconv.FormatUint(e.Seed+1, 10))...))
	case revealArg:
		blocks[0] = named(solver.Say("gen.answer"))
	case "check":
		said := map[judge.Verdict]solver.Text{
			judge.Accepted: solver.Say("folder.right"), judge.PresentationError: solver.Say("verdict.checked.spacing"), judge.WrongAnswer: solver.Say("verdict.checked.wrong"),
		}
		if blocks = append(blocks[:1], c.lines(append([]solver.Text{said[r.Verdict]}, r.Difference()...)...)); r.Verdict != judge.Accepted {
			blocks = append(blocks, exhibitBlocks(c, r.Exhibits())...)
		}
	}
	return chat.Reply{Blocks: blocks, Private: !s.Public}
}
