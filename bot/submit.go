package bot

import (
	"context"
	"crypto/rand"
	"errors"
	"strconv"
	"time"

	"moobot/internal/chat"
	"moobot/internal/store"
	"moobot/internal/study"
	"moobot/solver"
)

// detailsArg names the submission whose details a button shows.
const detailsArg = "details"

func (b *Bot) submit(ctx context.Context, c *call) (chat.Reply, error) {
	if id := c.args.Get(detailsArg); id != "" {
		return b.showDetails(ctx, c, id)
	}
	b.widenName(ctx, c)
	cutTick(c)
	p, lacking := b.program(ctx, c)
	if lacking == nil {
		if c.carry(p); c.args.Get("problem") == "" && c.problem == nil {
			c.set("problem", b.guessProblem(ctx, c, p))
		}
	} else if !errors.Is(lacking, errIncomplete) {
		return chat.Reply{}, lacking
	}
	if c.problem != nil {
		c.set("problem", c.problem.ID)
	}
	g, err := b.creditedGroup(ctx, c, p)
	if err != nil {
		return chat.Reply{}, err
	}
	task, err := b.namedTask(ctx, c, g)
	switch why := b.whyNotJudged(ctx, c); {
	case err != nil:
		return chat.Reply{}, err
	case why != nil || task.IsLink():
		return b.selfReport(ctx, c, g, task, p, why)
	case c.args.Get(tickArg) != "" && lacking != nil:
		return chat.Reply{}, refuse(solver.Say("tick.judged"))
	case lacking != nil || task.Problem == "":
		return chat.Reply{}, errIncomplete
	}
	if err := b.checkLanguage(ctx, c, p.Source); err != nil {
		return chat.Reply{}, err
	}
	j := store.Judging{Submission: b.newSubmission(c, p.posting)}
	if j.Language, j.Code = p.Language.ID, p.Code; j.Author != "" {
		j.Group = g
		b.enrol(ctx, c, g, study.Work{User: j.Author, Problem: j.Problem}, j.SentAt)
	}
	j.Announces = !j.Public && j.Author == c.User && (!c.Direct || g != here(ctx, c))
	return b.handOver(ctx, c, j)
}

// handOver has the judge work on a submission: at once for a caller who waits, or else through the queue.
func (b *Bot) handOver(ctx context.Context, c *call, j store.Judging) (chat.Reply, error) {
	c.aloud = j.Public
	b.speak(ctx, c, j.Public)
	if j.Lang = c.Lang; c.patience != nil {
		return b.judgeNow(c, j)
	}
	return b.enqueue(ctx, c, j)
}

// creditedGroup is the author's, who is asked only if it is they who are calling, in private.
func (b *Bot) creditedGroup(ctx context.Context, c *call, p program) (study.Group, error) {
	if p.posting.ID != "" && (!c.Direct || p.posting.Author != c.User) {
		return b.groupsFor(ctx, c, p.posting.Author)[0], nil
	}
	return b.chooseGroup(ctx, c)
}

func (b *Bot) newSubmission(c *call, posting chat.Posting) store.Submission {
	s := store.Submission{
		// The clock in front keeps the export in order within a second.
		ID: strconv.FormatInt(time.Now().UnixMicro(), 36) + rand.Text()[:6], Space: c.Space, Channel: c.Channel, User: c.User, Author: c.User,
		Problem: c.task().Problem, Title: c.task().Title, SentAt: b.now(),
	}
	if c.brought != nil {
		s.ProblemSpace = c.brought.space
	}
	if posting.ID != "" {
		s.Message, s.Author, s.Public = posting.ID, posting.Author, !c.Direct
		if !posting.At.IsZero() && posting.At.Before(s.SentAt) {
			s.SentAt = posting.At
		}
	}
	return s
}

func (b *Bot) enqueue(ctx context.Context, c *call, j store.Judging) (chat.Reply, error) {
	if c.unclaimed != nil {
		return chat.Reply{}, c.unclaimed // another process may be queueing it too
	}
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
	status := working(j.Submission)
	if b.languages(ctx) == nil {
		status = solver.Say("submit.no_judge")
	} else if place > 1 {
		status = solver.Say("submit.queued").Num("place", place)
	}
	reply := b.status(ctx, c, j.Submission, status)
	reply.Replace = c.clicked && !j.Public
	reply.Posted = func(ctx context.Context, at chat.Address) {
		_ = b.store.SetAddress(ctx, j.ID, at) // without it, the verdict comes as a new message
		if j.Message != "" && j.Public && c.posting.ID == "" {
			b.messages.adopt(ctx, store.MessageKey{Space: j.Space, Channel: j.Channel, ID: j.Message}, store.Reply{User: j.Author, Digest: j.ID, Address: at})
		}
	}
	return reply, nil
}

// judgeNow serves a caller who waits. There is no queue to be fair to, and nothing
// has been promised if the process ends.
func (b *Bot) judgeNow(c *call, j store.Judging) (reply chat.Reply, err error) {
	if j.Outcome, err = b.judgeSubmission(c.patience, j, nil); err != nil {
		return reply, err
	}
	_ = b.store.Record(c.patience, j.Submission) // the verdict is worth having without the database
	return b.verdict(c.patience, c, j.Submission, true)
}
