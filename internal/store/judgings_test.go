package store

import (
	"errors"
	"strconv"
	"testing"
	"time"

	"moobot/internal/chat"
)

// queue is a store under a clock that the test moves.
type queue struct {
	*Store
	t   *testing.T
	now time.Time
}

func newQueue(t *testing.T) *queue {
	q := &queue{t: t, now: time.Unix(1_800_000_000, 0)}
	q.Store = New(Options{Dir: t.TempDir(), Now: func() time.Time { return q.now }})
	t.Cleanup(func() { _ = q.Close() })
	return q
}

func (q *queue) must(err error) {
	q.t.Helper()
	if err != nil {
		q.t.Fatal(err)
	}
}

func (q *queue) add(id string, space chat.SpaceID, user chat.UserID) error {
	_, err := q.Enqueue(q.t.Context(), Judging{Submission: Submission{ID: id, Space: space, User: user, Author: user, Code: "code", SentAt: q.now}})
	return err
}

func (q *queue) want(what string, j Judging, err error, id string, wantErr error) {
	q.t.Helper()
	if !errors.Is(err, wantErr) || err == nil && j.ID != id {
		q.t.Fatalf("%s: got %q and %v, want %q and %v", what, j.ID, err, id, wantErr)
	}
}

func (q *queue) jobs(kind string) int {
	ids, err := column[int](q.t.Context(), q.pools.readers, `SELECT id FROM river_job WHERE kind = $1`, kind)
	q.must(err)
	return len(ids)
}

func TestAJudgeThatDiesIsReplacedAndOneVerdictCounts(t *testing.T) {
	q, ctx := newQueue(t), t.Context()
	q.must(errors.Join(q.add("a", "s", "ann"), q.add("b", "s", "ann"), q.SetAddress(ctx, "a", "here")))
	j, err := q.BeginJudging(ctx, "a")
	q.want("the first judge", j, err, "a", nil)
	j, err = q.BeginJudging(ctx, "a")
	q.want("a second judge", j, err, "", nil)
	j, err = q.BeginJudging(ctx, "b")
	q.want("the same user's next", j, err, "", ErrNotYet)

	q.now = q.now.Add(judgeLease - time.Second)
	q.must(errors.Join(q.KeepJudging(ctx, "a", Testing), q.requeueAbandoned(ctx)))
	before := q.jobs("judge")
	q.now = q.now.Add(judgeLease + time.Second)
	if q.must(q.requeueAbandoned(ctx)); before != 2 || q.jobs("judge") != 3 {
		t.Fatalf("there were %d jobs, and then %d", before, q.jobs("judge"))
	}
	j, err = q.BeginJudging(ctx, "a")
	q.want("the replacement", j, err, "a", nil)
	q.must(errors.Join(q.FinishJudging(ctx, "a", Outcome{Verdict: "AC"}), q.FinishJudging(ctx, "a", Outcome{Verdict: "WA"})))

	j, err = q.BeginShowing(ctx, "a")
	if q.want("showing", j, err, "a", nil); j.Verdict != "AC" || j.Address != "here" || j.Tries != 2 {
		t.Errorf("got %+v", j)
	}
	j, err = q.BeginShowing(ctx, "a")
	q.want("showing twice at once", j, err, "", ErrNotYet)
	q.must(q.FinishShowing(ctx, "a", Judged))
	j, err = q.BeginShowing(ctx, "a")
	q.want("showing again", j, err, "", nil)
}

func TestAVerdictWaitsForItsReplyButNotForEver(t *testing.T) {
	q, ctx := newQueue(t), t.Context()
	q.must(errors.Join(q.add("a", "s", "ann"), q.FinishJudging(ctx, "a", Outcome{Verdict: "CE"})))
	j, err := q.BeginShowing(ctx, "a")
	q.want("at first", j, err, "", ErrNotYet)
	q.now = q.now.Add(postingTime)
	j, err = q.BeginShowing(ctx, "a")
	q.want("later", j, err, "a", nil)
}

func TestAWithdrawnSubmissionIsJudgedButNotShown(t *testing.T) {
	q, ctx := newQueue(t), t.Context()
	q.must(errors.Join(q.add("a", "s", "ann"), q.SetAddress(ctx, "a", "here"), q.KeepJudging(ctx, "a", Testing), q.add("b", "s", "ann"), q.SetAddress(ctx, "b", "here")))
	q.must(errors.Join(q.Withdraw(ctx, "here"), q.FinishJudging(ctx, "a", Outcome{Verdict: "AC"})))
	j, err := q.BeginJudging(ctx, "b")
	q.want("one that was still waiting", j, err, "", nil)
	j, err = q.BeginShowing(ctx, "a")
	q.want("showing", j, err, "", nil)
	own, _ := q.Submission(ctx, "s", "a")
	if foreign, _ := q.Submission(ctx, "other", "a"); own.Verdict != "AC" || foreign.ID != "" {
		t.Errorf("its space sees %+v, and another %+v", own, foreign)
	}
}

func TestANewVerdictWaitsForAnOldOneThatIsOnItsWay(t *testing.T) {
	q, ctx := newQueue(t), t.Context()
	q.must(errors.Join(q.add("old", "s", "ann"), q.SetAddress(ctx, "old", "here"), q.FinishJudging(ctx, "old", Outcome{Verdict: "WA"})))
	j, err := q.BeginShowing(ctx, "old")
	q.want("the old one", j, err, "old", nil)
	q.must(errors.Join(q.add("new", "s", "ann"), q.Withdraw(ctx, "here"), q.SetAddress(ctx, "new", "here"), q.FinishJudging(ctx, "new", Outcome{Verdict: "AC"})))
	j, err = q.BeginShowing(ctx, "new")
	q.want("too soon", j, err, "", ErrNotYet)
	q.must(q.FinishShowing(ctx, "old", Judged))
	j, err = q.BeginShowing(ctx, "new")
	q.want("after it", j, err, "new", nil)
}

func TestOneSpaceCannotFillTheQueue(t *testing.T) {
	q := newQueue(t)
	for i := range maxSpaceQueue {
		q.must(q.add(strconv.Itoa(i), "s", chat.UserID(strconv.Itoa(i))))
	}
	if err := q.add("more", "s", "ann"); !errors.Is(err, ErrQueueFull) {
		t.Errorf("got %v", err)
	}
	q.must(q.add("other", "t", "ann"))
}
