package queue

import (
	"context"
	"errors"

	"moobot/bot/internal/dispatch"
	"moobot/internal/chat"
	"moobot/internal/store"
)

// takeFollowUp runs the follow-up of a verdict that has been shown.
func (w worker) takeFollowUp(ctx context.Context, id string) error {
	j, err := w.Store.BeginFollowing(ctx, id)
	if err != nil || j.ID == "" {
		return err
	}
	kind, err := w.kinds.Of(j.Submission)
	if err != nil {
		return err
	}
	owner := ownerOf(j.Submission)
	owner.Background = true
	var result string
	_ = w.turns.Do(ctx, owner, func(ctx context.Context) error { // it fails only if ctx ends
		result = w.follow(ctx, kind, j.Submission)
		return nil
	})
	if errors.Is(ctx.Err(), context.Canceled) {
		return ctx.Err() // it is left for the next start, or another worker
	}
	return w.Store.FinishFollowing(context.WithoutCancel(ctx), id, result)
}

// follow returns a job's result with what its follow-up adds, or "" if that is nothing.
func (q *Queue) follow(ctx context.Context, kind Kind, s store.Submission) string {
	result, err := dispatch.Recover(func() (string, error) { return q.runFollow(ctx, kind, s) })
	if err != nil {
		q.Log.WarnContext(ctx, "a follow-up failed", "id", s.ID, "error", err)
		return ""
	}
	return result
}

func (q *Queue) runFollow(ctx context.Context, kind Kind, s store.Submission) (string, error) {
	job, err := q.jobOf(s)
	if err != nil {
		return "", err
	}
	before, err := outcomeOf(s)
	if err != nil {
		return "", err
	}
	after, err := kind.Follow(ctx, job, before)
	if err != nil {
		return "", err
	}
	if after.Verdict != before.Verdict || after.Fault != nil {
		return "", errors.New("it changed the verdict")
	}
	result, err := after.encode()
	if result == s.Result {
		return "", nil
	}
	return result, err
}

// followedResult is a job's whole reply, which also says what of it is new.
func (k Kind) followedResult(ctx context.Context, c dispatch.Call, s store.Submission, full bool) (chat.Reply, error) {
	outcome, err := outcomeOf(s)
	if err != nil {
		return chat.Reply{}, err
	}
	done := Finished{Job: s, Outcome: outcome, Full: full}
	reply := k.Reply(ctx, c, done)
	reply.Addition = k.FollowReply(ctx, c, done)
	return reply, nil
}
