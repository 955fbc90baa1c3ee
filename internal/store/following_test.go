package store

import "testing"

// showVerdict takes a submission as far as a verdict that has a follow-up to come.
func (q *site) showVerdict(id string) {
	ctx := q.t.Context()
	must(q.t, q.add(id, "s", "ann"), q.SetAddress(ctx, id, "here"), q.FinishJudging(ctx, id, Outcome{Verdict: "AC", Result: "first", Follows: true}))
	j, err := q.BeginFollowing(ctx, id)
	q.want("a follow-up before the verdict shows", j, err, "", nil)
	j, err = q.BeginShowing(ctx, id)
	q.want("the verdict", j, err, id, nil)
	must(q.t, q.FinishShowing(ctx, id, j.Stage))
}

func (q *site) judgings() (int, error) {
	return selectOne[int](q.t.Context(), q.db.readers, `SELECT COUNT(*) FROM judgings`)
}

func aFollowUpComesAfterItsVerdict(t *testing.T, q *site) {
	ctx := t.Context()
	q.showVerdict("a")
	same(t, Backlog{})(q.Backlog(ctx))
	j, err := q.BeginShowing(ctx, "a")
	q.want("the verdict again", j, err, "", nil)
	j, err = q.BeginJudging(ctx, "a")
	q.want("judging again", j, err, "", nil)
	j, err = q.BeginFollowing(ctx, "a")
	q.want("the follow-up", j, err, "a", nil)
	must(t, q.FinishFollowing(ctx, "a", "second"), q.FinishFollowing(ctx, "a", "third"), q.FinishJudging(ctx, "a", Outcome{Verdict: "WA"}))
	j, err = q.BeginShowing(ctx, "a")
	q.want("the addition", j, err, "a", nil)
	if j.Stage != Followed || j.Verdict != "AC" || j.Result != "second" {
		t.Errorf("got %+v", j)
	}
	must(t, q.FinishShowing(ctx, "a", Followed))

	q.showVerdict("b")
	must(t, q.FinishFollowing(ctx, "b", ""))
	same(t, 0)(q.judgings())
}

func aWithdrawnFollowUpIsNotShown(t *testing.T, q *site) {
	ctx := t.Context()
	q.showVerdict("waiting")
	must(t, q.Withdraw(ctx, "here"))
	j, err := q.BeginFollowing(ctx, "waiting")
	q.want("one that had not begun", j, err, "", nil)

	q.showVerdict("running")
	must(t, q.Withdraw(ctx, "here"), q.FinishFollowing(ctx, "running", "second"))
	j, err = q.BeginShowing(ctx, "running")
	q.want("one that had", j, err, "", nil)
	same(t, 0)(q.judgings())
}
