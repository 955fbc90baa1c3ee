package queue

import (
	"context"
	"errors"
	"strings"
	"testing"

	"moobot/bot/internal/dispatch"
	"moobot/internal/chat"
	"moobot/internal/judge"
	"moobot/internal/store"
	"moobot/internal/testkit"
)

// accepting accepts every job, and then follows up.
func accepting(follow func(context.Context, Job, Outcome) (Outcome, error)) Kind {
	return Kind{
		Run: func(context.Context, Job) (Outcome, error) {
			return Outcome{Result: judge.Result{Verdict: judge.Accepted}}, nil
		},
		Reply: func(_ context.Context, _ dispatch.Call, done Finished) chat.Reply {
			return chat.Reply{Blocks: saying(strings.TrimSpace(string(done.Verdict) + " " + done.Said))}
		},
		Announce: func(context.Context, dispatch.Call, store.Submission) chat.Reply {
			return chat.Reply{Blocks: saying("news")}
		},
		Follow:      follow,
		NeedsFollow: func(Outcome) bool { return true },
		FollowReply: func(_ context.Context, _ dispatch.Call, done Finished) []chat.Block { return saying(done.Said) },
	}
}

func addRemark(_ context.Context, _ Job, outcome Outcome) (Outcome, error) {
	outcome.Said = "but see line 6"
	return outcome, nil
}

func TestAFollowUpDelaysNoVerdictAndIsNotAnnounced(t *testing.T) {
	proceed := make(chan struct{})
	r := newRig(t, accepting(func(ctx context.Context, job Job, outcome Outcome) (Outcome, error) {
		<-proceed
		if job.ID == "second" {
			return outcome, nil
		}
		return addRemark(ctx, job, outcome)
	}))
	stop := r.work()
	first := job("first", "s", "ann")
	first.Announces = true
	r.send(first)
	r.expect("edit first: AC", "send channel: news")
	r.send(job("second", "s", "ann"))
	r.expect("edit second: AC")
	close(proceed)
	r.expect("edit first: AC but see line 6")
	stop()
	if len(r.courier.delivered) > 0 {
		t.Errorf("then came %q", <-r.courier.delivered)
	}
}

func TestAFollowUpComesAloneWhereTheReplyIsGone(t *testing.T) {
	r := newRig(t, accepting(addRemark))
	r.work()
	r.send(job("gone", "s", "ann"))
	r.expect("send member: AC", "send member: but see line 6")
}

func TestACallerWhoWaitsGetsOneReply(t *testing.T) {
	unwanted := accepting(addRemark)
	unwanted.NeedsFollow = func(Outcome) bool { return false }
	for name, c := range map[string]struct {
		kind Kind
		want string
	}{
		"an addition": {accepting(addRemark), "AC but see line 6"},
		"none needed": {unwanted, "AC"},
		"no Follow":   {accepting(nil), "AC"},
		"an error":    {accepting(func(context.Context, Job, Outcome) (Outcome, error) { return Outcome{}, errors.New("oops") }), "AC"},
		"a panic":     {accepting(func(context.Context, Job, Outcome) (Outcome, error) { panic("oops") }), "AC"},
		"another verdict": {accepting(func(context.Context, Job, Outcome) (Outcome, error) {
			return Outcome{Result: judge.Result{Verdict: judge.WrongAnswer}}, nil
		}), "AC"},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, c.kind)
			j := job("a", "s", "ann")
			call := r.dispatcher.Unasked(j.Space, j.User, "")
			reply, err := r.runNow(t.Context(), call, c.kind, j)
			testkit.Must(t, err)
			stored, err := r.Store.Submission(t.Context(), j.Space, j.ID)
			testkit.Must(t, err)
			again, err := c.kind.Result(t.Context(), call, stored, true)
			if textOf(reply) != c.want || textOf(again) != c.want {
				t.Errorf("the reply is %q, and what is stored %q (error: %v)", textOf(reply), textOf(again), err)
			}
		})
	}
}
