package queue

import (
	"cmp"
	"context"
	"errors"

	"moobot/bot/internal/dispatch"
	"moobot/internal/chat"
	"moobot/internal/judge"
	"moobot/internal/store"
	"moobot/solver"
)

// show brings a job's reply up to date.
func (w worker) show(ctx context.Context, id string) error {
	j, err := w.Store.BeginShowing(ctx, id)
	if err != nil || j.ID == "" {
		return err
	}
	settling := context.WithoutCancel(ctx)
	kind, err := w.kinds.Of(j.Submission)
	if err == nil {
		err = w.showStage(ctx, kind, j)
	}
	if err != nil && !errors.Is(err, chat.ErrUnsure) && j.Stage >= store.Judged {
		return errors.Join(err, w.Store.FinishShowing(settling, id, store.Queued))
	}
	// The announcement comes last, since it is better lost than made twice.
	if err := w.Store.FinishShowing(settling, id, j.Stage); err != nil {
		return err
	}
	isVerdict := j.Stage == store.Judged || j.Stage == store.Following
	if isVerdict && j.Verdict == string(judge.Accepted) && j.Announces && kind.Announce != nil {
		w.announce(ctx, kind, j)
	}
	return nil
}

func (w worker) showStage(ctx context.Context, kind Kind, j store.Judging) error {
	c := w.dispatcher.Unasked(j.Space, j.User, j.Lang)
	reply, err := dispatch.Recover(func() (chat.Reply, error) { return stageReply(ctx, c, kind, j) })
	if err != nil {
		return err
	}
	reply.Interim = j.Stage < store.Judged
	reply.Phrases = c.Phrases()
	courier := w.couriers[j.Space.Platform()]
	if j.Address != "" {
		if _, err := courier.Edit(ctx, j.Address, reply); !errors.Is(err, chat.ErrGone) {
			return err
		}
	}
	// Progress is not worth a new message.
	if j.Stage < store.Judged {
		return nil
	}
	to := courier.Direct(j.User)
	if j.Public {
		to = courier.Channel(j.Channel)
	}
	key := "verdict/" + j.ID
	if j.Stage == store.Followed {
		key = "follow-up/" + j.ID
	}
	_, err = courier.Send(ctx, to, reply.OnlyAddition(), key)
	return err
}

func stageReply(ctx context.Context, c dispatch.Call, kind Kind, j store.Judging) (chat.Reply, error) {
	switch j.Stage {
	case store.Followed:
		return kind.followedResult(ctx, c, j.Submission, !j.Public)
	case store.Judged, store.Following:
		return kind.Result(ctx, c, j.Submission, !j.Public)
	case store.Shrinking:
		return kind.Status(ctx, c, j.Submission, solver.Say("submit.shrinking")), nil
	default:
		return kind.Status(ctx, c, j.Submission, working(j.Submission)), nil
	}
}

func (w worker) announce(ctx context.Context, kind Kind, j store.Judging) {
	chosen, _ := w.Store.Languages(ctx, j.Group.Space, j.User) // the submission's own language serves too
	c := w.dispatcher.Unasked(j.Space, j.User, cmp.Or(chosen.Space, j.Lang))
	news := kind.Announce(ctx, c, j.Submission)
	courier := w.couriers[j.Space.Platform()]
	_, _ = courier.Send(ctx, courier.Channel(j.Group.Channel), news, "announce/"+j.ID) // the courier logs and counts its failures
}
