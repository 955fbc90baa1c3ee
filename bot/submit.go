package bot

import (
	"context"
	"crypto/rand"
	"errors"

	"moobot/internal/chat"
	"moobot/internal/judge"
	"moobot/internal/language"
	"moobot/internal/store"
	"moobot/solver"
)

// detailsArg names the submission whose details a button shows.
const detailsArg = "details"

// whyNoJudging returns the reason why judging is off, or nil.
func (b *Bot) whyNoJudging() *solver.Text {
	if b.judge == nil || b.slots == 0 {
		return new(solver.Say("judge.off.slots"))
	}
	if off, ok := errors.AsType[*judge.Unavailable](b.judge.Check()); ok {
		return &off.Why
	}
	return nil
}

func (b *Bot) submit(ctx context.Context, c *call) (chat.Reply, error) {
	if id := c.args.Get(detailsArg); id != "" {
		return b.showDetails(ctx, c, id)
	}
	if why := b.whyNoJudging(); why != nil {
		return chat.Reply{}, refuse(*why, solver.Say("submit.instead"))
	}
	p, err := b.program(ctx, c)
	if err != nil {
		return chat.Reply{}, err
	}
	if err := b.checkLanguage(c, p); err != nil {
		return chat.Reply{}, err
	}
	if c.carry(p); c.problem == nil {
		if c.problem = b.guessProblem(ctx, c, p); c.problem == nil {
			return chat.Reply{}, errIncomplete
		}
	}
	c.set("problem", c.problem.ID)
	j := store.Judging{Submission: b.newSubmission(c, p)}
	if !j.Public && !c.Direct {
		j.AnnounceIn = c.Channel
	}
	c.aloud = j.Public
	b.speak(ctx, c, j.Public)
	if j.Lang = c.Lang; c.patience != nil {
		return b.judgeNow(c, j)
	}
	return b.enqueue(ctx, c, j)
}

func (b *Bot) checkLanguage(c *call, p program) error {
	if p.Language == nil {
		refused := refuse(solver.Say("submit.no_language").With("languages", language.Names(b.judge.Languages())))
		refused.editable = c.posting.ID == "" && !c.hasMaterial()
		return refused
	}
	if off, ok := errors.AsType[*judge.Unavailable](b.judge.Has(p.Language)); ok {
		return refuse(off.Why, solver.Say("submit.languages").With("languages", language.Names(b.judge.Languages())))
	}
	return nil
}

func (b *Bot) newSubmission(c *call, p program) store.Submission {
	s := store.Submission{
		ID: rand.Text()[:16], Space: c.Space, Channel: c.Channel, User: c.User, Author: c.User,
		Problem: c.problem.ID, Language: p.Language.ID, Code: p.Code, SentAt: b.now(),
	}
	if p.posting.ID != "" {
		s.Message, s.Author, s.Public = p.posting.ID, p.posting.Author, !c.Direct
		if !p.posting.At.IsZero() && p.posting.At.Before(s.SentAt) {
			s.SentAt = p.posting.At
		}
	}
	return s
}

func (b *Bot) enqueue(ctx context.Context, c *call, j store.Judging) (chat.Reply, error) {
	place, err := b.store.Enqueue(ctx, j)
	if errors.Is(err, store.ErrUserQueueFull) || errors.Is(err, store.ErrQueueFull) {
		why := solver.Say("submit.queue_full")
		if errors.Is(err, store.ErrUserQueueFull) {
			why = solver.Say("submit.too_many").Num("limit", store.MaxUserQueue)
		}
		return chat.Reply{}, &refusal{word: func(c *call) []chat.Block {
			return withButtons(c.say(why).Blocks, b.again(ctx, c, solver.Say("submit.again")))
		}}
	} else if err != nil {
		return chat.Reply{}, err
	}
	status := solver.Say("submit.testing")
	if place > 1 {
		status = solver.Say("submit.queued").Num("place", place)
	}
	reply := b.progress(c, j.Submission, status)
	reply.Replace = c.clicked && !j.Public
	reply.Posted = func(ctx context.Context, at chat.Address) {
		_ = b.store.SetAddress(ctx, j.ID, at) // without it, the verdict comes as a new message
	}
	return reply, nil
}

// judgeNow serves a caller who waits. There is no queue to be fair to, and nothing
// has been promised if the process ends.
func (b *Bot) judgeNow(c *call, j store.Judging) (reply chat.Reply, err error) {
	j.Outcome, err = b.judgeSubmission(c.patience, j.Submission, nil)
	if off, ok := errors.AsType[*judge.Unavailable](err); ok {
		return reply, refuse(off.Why)
	} else if err != nil {
		return reply, err
	}
	_ = b.store.Record(c.patience, j.Submission) // the verdict is worth having without the database
	return b.verdict(c.patience, c, j.Submission, true)
}
