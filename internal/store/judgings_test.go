package store

import (
	"errors"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"moobot/internal/chat"
)

func (q *site) add(id string, space chat.SpaceID, user chat.UserID) error {
	_, err := q.Enqueue(q.t.Context(), Judging{Submission: Submission{ID: id, Space: space, User: user, Author: user, Code: "code", SentAt: q.now}})
	return err
}

func (q *site) want(what string, j Judging, err error, id string, wantErr error) {
	q.t.Helper()
	if !errors.Is(err, wantErr) || err == nil && j.ID != id {
		q.t.Fatalf("%s: got %q and %v, want %q and %v", what, j.ID, err, id, wantErr)
	}
}

// line returns the ids of the submissions that can be begun.
func (q *site) line() ([]string, error) {
	line, err := q.Line(q.t.Context())
	return convert(line, func(u Unjudged) string { return u.ID }), err
}

func aJudgeThatDiesIsReplaced(t *testing.T, q *site) {
	ctx := t.Context()
	must(t, q.add("a", "s", "ann"), q.add("b", "s", "ann"), q.SetAddress(ctx, "a", "here"))
	j, err := q.BeginJudging(ctx, "a")
	q.want("the first judge", j, err, "a", nil)
	j, err = q.BeginJudging(ctx, "a")
	q.want("a second judge", j, err, "", nil)
	j, err = q.BeginJudging(ctx, "b")
	q.want("the same user's next", j, err, "", ErrNotYet)

	q.now = q.now.Add(judgeLease - time.Second)
	must(t, q.KeepJudging(ctx, "a", Testing), q.add("c", "s", "bob"))
	same(t, []string{"c"})(q.line())
	q.now = q.now.Add(judgeLease + time.Second)
	same(t, []string{"a", "c"})(q.line())
	j, err = q.BeginJudging(ctx, "a")
	q.want("the replacement", j, err, "a", nil)
	must(t, q.FinishJudging(ctx, "a", Outcome{Verdict: "AC"}), q.FinishJudging(ctx, "a", Outcome{Verdict: "WA"}))

	j, err = q.BeginShowing(ctx, "a")
	if q.want("showing", j, err, "a", nil); j.Verdict != "AC" || j.Address != "here" || j.Tries != 2 {
		t.Errorf("got %+v", j)
	}
	j, err = q.BeginShowing(ctx, "a")
	q.want("showing twice at once", j, err, "", ErrNotYet)
	must(t, q.FinishShowing(ctx, "a", Judged))
	j, err = q.BeginShowing(ctx, "a")
	q.want("showing again", j, err, "", nil)
}

func aVerdictWaitsForItsReply(t *testing.T, q *site) {
	ctx := t.Context()
	must(t, q.add("a", "s", "ann"), q.FinishJudging(ctx, "a", Outcome{Verdict: "CE"}))
	j, err := q.BeginShowing(ctx, "a")
	q.want("at first", j, err, "", ErrNotYet)
	q.now = q.now.Add(postingTime)
	j, err = q.BeginShowing(ctx, "a")
	q.want("later", j, err, "a", nil)
}

func aWithdrawnSubmissionIsNotShown(t *testing.T, q *site) {
	ctx := t.Context()
	must(t, q.add("a", "s", "ann"), q.SetAddress(ctx, "a", "here"), q.KeepJudging(ctx, "a", Testing), q.add("b", "s", "ann"), q.SetAddress(ctx, "b", "here"))
	must(t, q.Withdraw(ctx, "here"), q.FinishJudging(ctx, "a", Outcome{Verdict: "AC"}))
	j, err := q.BeginJudging(ctx, "b")
	q.want("one that was still waiting", j, err, "", nil)
	j, err = q.BeginShowing(ctx, "a")
	q.want("showing", j, err, "", nil)
	own, _ := q.Submission(ctx, "s", "a")
	if foreign, _ := q.Submission(ctx, "other", "a"); own.Verdict != "AC" || foreign.ID != "" {
		t.Errorf("its space sees %+v, and another %+v", own, foreign)
	}
}

func aNewVerdictWaitsForAnOldOne(t *testing.T, q *site) {
	ctx := t.Context()
	must(t, q.add("old", "s", "ann"), q.SetAddress(ctx, "old", "here"), q.FinishJudging(ctx, "old", Outcome{Verdict: "WA"}))
	j, err := q.BeginShowing(ctx, "old")
	q.want("the old one", j, err, "old", nil)
	must(t, q.add("new", "s", "ann"), q.Withdraw(ctx, "here"), q.SetAddress(ctx, "new", "here"), q.FinishJudging(ctx, "new", Outcome{Verdict: "AC"}))
	j, err = q.BeginShowing(ctx, "new")
	q.want("too soon", j, err, "", ErrNotYet)
	must(t, q.FinishShowing(ctx, "old", Judged))
	j, err = q.BeginShowing(ctx, "new")
	q.want("after it", j, err, "new", nil)
}

func oneSpaceCannotFillTheQueue(t *testing.T, q *site) {
	for i := range maxSpaceQueue {
		must(t, q.add(strconv.Itoa(i), "s", chat.UserID(strconv.Itoa(i))))
	}
	if err := q.add("more", "s", "ann"); !errors.Is(err, ErrQueueFull) {
		t.Errorf("got %v", err)
	}
	must(t, q.add("other", "t", "ann"))
}

func spacesAndMembersTakeTurns(t *testing.T, q *site) {
	ctx := t.Context()
	for _, c := range []struct {
		id    string
		space chat.SpaceID
		user  chat.UserID
		place int
	}{
		{"1", "s", "ann", 0}, {"2", "s", "ann", 2}, {"3", "s", "bob", 2}, {"4", "s", "cho", 3}, {"5", "t", "ann", 2}, {"6", "t", "dan", 4},
	} {
		same(t, c.place)(q.Enqueue(ctx, Judging{Submission: Submission{ID: c.id, Space: c.space, User: c.user}}))
	}
	same(t, []string{"1", "5", "3", "6", "4"})(q.line())
	must(t, second(q.another().BeginJudging(ctx, "1")), second(q.another().BeginJudging(ctx, "3")))
	same(t, []string{"5", "6", "4"})(q.line())
	same(t, 2)(q.Enqueue(ctx, Judging{Submission: Submission{ID: "7", Space: "u", User: "eve"}}))
}

func aPlaceCountsOnlyThoseThatWait(t *testing.T, q *site) {
	ctx := t.Context()
	must(t, q.add("a", "s", "ann"), second(q.BeginJudging(ctx, "a")))
	same(t, 0)(q.Enqueue(ctx, Judging{Submission: Submission{ID: "b", Space: "s", User: "bob"}}))
	must(t, second(q.BeginJudging(ctx, "b")))
	same(t, 1)(q.Enqueue(ctx, Judging{Submission: Submission{ID: "c", Space: "s", User: "bob"}}))
}

func capsHoldAcrossProcesses(t *testing.T, q *site) {
	ctx := t.Context()
	var queued, begun atomic.Int32
	var processes, ready sync.WaitGroup
	ready.Add(2 * MaxUserQueue)
	for i := range 2 * MaxUserQueue {
		processes.Go(func() {
			process, id := q.another(), strconv.Itoa(i)
			opened := process.Ping(ctx)
			ready.Done()
			ready.Wait()
			if _, err := process.Enqueue(ctx, Judging{Submission: Submission{ID: id, Space: "s", User: "ann"}}); err == nil {
				queued.Add(1)
			} else if !errors.Is(err, ErrUserQueueFull) {
				t.Error(opened, err)
			}
			if j, err := process.BeginJudging(ctx, id); err == nil && j.ID != "" {
				begun.Add(1)
			}
		})
	}
	if processes.Wait(); queued.Load() != MaxUserQueue || begun.Load() != 1 {
		t.Errorf("of one user's programs %d were queued, and %d judged at once", queued.Load(), begun.Load())
	}
}

func judgesAreKnownWhileTheySaySo(t *testing.T, q *site) {
	ctx := t.Context()
	must(t, q.heartbeat(ctx, "one", []string{"c", "py"}, time.Second), q.heartbeat(ctx, "two", []string{"py", "java"}, time.Minute))
	same(t, []string{"c", "java", "py"})(q.JudgedLanguages(ctx))
	q.now = q.now.Add(time.Second)
	same(t, []string{"java", "py"})(q.JudgedLanguages(ctx))
}

func aSubmissionWithNoJudgeIsGivenUpAloud(t *testing.T, q *site) {
	ctx := t.Context()
	must(t, q.add("a", "s", "ann"), q.heartbeat(ctx, "one", nil, time.Hour))
	q.now = q.now.Add(time.Minute)
	must(t, q.Sweep(ctx))
	same(t, Backlog{Waiting: 1, Judges: 1, Oldest: time.Minute})(q.Backlog(ctx))
	q.now = q.now.Add(24 * time.Hour)
	must(t, q.Sweep(ctx))
	same(t, Backlog{})(q.Backlog(ctx))
	if j, err := q.BeginShowing(ctx, "a"); j.Stage != Judged || j.Result != "" {
		t.Errorf("got %+v and %v", j, err)
	}
}
