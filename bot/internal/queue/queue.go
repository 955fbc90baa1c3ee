// Package queue runs the jobs that need the sandbox, and keeps each job's reply up to
// date. Jobs wait in the database, so they outlive the process and any machine can take them.
package queue

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	"strconv"
	"time"

	"moobot/bot/internal/dispatch"
	"moobot/internal/catalog"
	"moobot/internal/chat"
	"moobot/internal/judge"
	"moobot/internal/metrics"
	"moobot/internal/store"
	"moobot/solver"
)

// Queue takes jobs. Without a judge and slots, this process runs none of them.
type Queue struct {
	Store   *store.Store
	Catalog *catalog.Catalog
	Judge   *judge.Judge
	Slots   int
	Metrics *metrics.Metrics
	Log     *slog.Logger
	Now     func() time.Time
}

// NewJob returns a private job of the caller's, about the call's problem.
func (q *Queue) NewJob(c dispatch.Call) store.Submission {
	task := c.Problem.Task()
	return store.Submission{
		// The clock in front keeps the export in order within a second.
		ID:      strconv.FormatInt(time.Now().UnixMicro(), 36) + rand.Text()[:6],
		Space:   c.Space,
		Channel: c.Channel,
		User:    c.User,
		Author:  c.User,
		Problem: task.Problem,
		Title:   task.Title,
		SentAt:  q.Now(),
	}
}

// Send has a job run: at once for a caller who waits, or else through the queue.
func (q *Queue) Send(ctx context.Context, c dispatch.Call, kind Kind, j store.Judging) (reply chat.Reply, err error) {
	if err := q.CheckOpen(ctx, c); err != nil {
		return reply, err
	}
	c = c.For(ctx, j.Public)
	j.Lang = c.Lang
	if c.WaitCtx != nil {
		reply, err = q.runNow(c.WaitCtx, c, kind, j) //nolint:contextcheck // it outlasts the call's deadline
	} else {
		reply, err = q.enqueue(ctx, c, kind, j)
	}
	reply.Aloud = j.Public
	return reply, err
}

// runNow serves a caller who waits. There is no queue to be fair to, and nothing
// has been promised if the process ends.
func (q *Queue) runNow(ctx context.Context, c dispatch.Call, kind Kind, j store.Judging) (reply chat.Reply, err error) {
	if j.Outcome, err = q.run(ctx, kind, j, nil); err != nil {
		return reply, err
	}
	_ = q.Store.Record(ctx, j.Submission) // the store logs its failures, and the verdict is worth having anyway
	if j.Follows {
		if result := q.follow(ctx, kind, j.Submission); result != "" {
			j.Result = result
			_ = q.Store.ReplaceResult(ctx, j.ID, result) // likewise
		}
	}
	return kind.Result(ctx, c, j.Submission, true)
}

func (q *Queue) enqueue(ctx context.Context, c dispatch.Call, kind Kind, j store.Judging) (chat.Reply, error) {
	if err := c.ClaimError(); err != nil {
		return chat.Reply{}, err // another process may be queueing it too
	}
	place, err := q.Store.Enqueue(ctx, j)
	switch {
	case errors.Is(err, store.ErrUserQueueFull):
		return chat.Reply{}, refuseForNow(ctx, c, solver.Say("submit.too_many").Num("limit", store.MaxUserQueue))
	case errors.Is(err, store.ErrQueueFull):
		return chat.Reply{}, refuseForNow(ctx, c, solver.Say("submit.queue_full"))
	case err != nil:
		return chat.Reply{}, fmt.Errorf("queueing a job: %w", err)
	}
	status := working(j.Submission)
	if q.languages(ctx) == nil {
		status = solver.Say("submit.no_judge")
	} else if place > 0 {
		status = solver.Say("submit.queued").Num("place", place)
	}
	reply := kind.Status(ctx, c, j.Submission, status)
	reply.Replace = c.Clicked && !j.Public
	reply.Posted = func(ctx context.Context, at chat.Address) {
		_ = q.Store.SetAddress(ctx, j.ID, at) // without it, the verdict comes as a new message
		if j.Message != "" && j.Public && c.Posting.ID == "" {
			source := store.MessageKey{Space: j.Space, Channel: j.Channel, ID: j.Message}
			c.Adopt(ctx, source, store.Reply{User: j.Author, Digest: j.ID, Address: at})
		}
	}
	return reply, nil
}

func refuseForNow(ctx context.Context, c dispatch.Call, why solver.Text) error {
	return c.RefuseWith(func(c dispatch.Call) []chat.Block {
		return chat.WithButtons(c.Paragraphs(why), c.Button(ctx, solver.Say("submit.again"), c.Target()))
	})
}
