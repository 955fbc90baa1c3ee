package store

import (
	"context"
	"testing"
	"time"
)

// setClockBack makes all that is stored an hour too late. River reads the
// database's clock, which no test can set, so its rows are moved instead.
func (s *site) setClockBack() {
	s.now = s.now.Add(-time.Hour)
	later := s.db.timeIn(time.Hour)
	must(s.t,
		s.run(`UPDATE river_job SET scheduled_at = `+later),
		s.run(`UPDATE river_job SET attempted_at = `+later+` WHERE attempted_at IS NOT NULL`),
		s.run(`UPDATE river_leader SET expires_at = `+later))
}

func jobsRunAfterAClockIsSetBack(t *testing.T, s *site) {
	must(t, s.add("a", "s:1", "ann"), s.FinishJudging(t.Context(), "a", Outcome{}))
	s.setClockBack()
	shown := make(chan string, 1)
	defer work(t, s.Store, Workers{Platforms: []string{"s"}, Show: func(_ context.Context, id string) error {
		shown <- id
		return nil
	}})()
	select {
	case id := <-shown:
		same(t, "a")(id, nil)
	case <-time.After(time.Minute):
		t.Error("the verdict is still waiting")
	}
}

func leasesEndAfterAClockIsSetBack(t *testing.T, s *site) {
	ctx := t.Context()
	must(t, s.add("judging", "s", "ann"), second(s.BeginJudging(ctx, "judging")), s.add("next", "s", "ann"),
		s.add("showing", "s", "bob"), s.SetAddress(ctx, "showing", "here"), s.FinishJudging(ctx, "showing", Outcome{}), second(s.BeginShowing(ctx, "showing")),
		s.add("unposted", "s", "cho"), s.FinishJudging(ctx, "unposted", Outcome{}),
		s.heartbeat(ctx, "dead", nil, heartbeatLife))
	s.setClockBack()
	must(t, s.followClockBack(ctx))
	// Their holders may be alive, so the leases still get their usual time.
	wantError(t, ErrNotYet, second(s.BeginJudging(ctx, "next")))
	wantError(t, ErrNotYet, second(s.BeginShowing(ctx, "showing")))

	s.now = s.now.Add(time.Minute)
	same(t, Backlog{Waiting: 2, Oldest: time.Minute})(s.Backlog(ctx))
	j, err := s.BeginJudging(ctx, "next")
	s.want("the member's next program", j, err, "next", nil)
	for _, id := range []string{"showing", "unposted"} {
		j, err = s.BeginShowing(ctx, id)
		s.want("a verdict", j, err, id, nil)
	}
}

func retriesComeAfterAClockIsSetBack(t *testing.T, s *site) {
	ctx := t.Context()
	must(t, s.add("a", "s", "ann"), s.FinishJudging(ctx, "a", Outcome{}))
	now, soon := s.db.timeIn(0), s.db.timeIn(time.Minute)
	must(t,
		s.run(`UPDATE river_job SET state = 'retryable', attempted_at = `+now+`, scheduled_at = `+s.db.timeIn(10*time.Minute)),
		s.run(`INSERT INTO river_leader (elected_at, expires_at, leader_id) VALUES (`+now+`, `+s.db.timeIn(15*time.Second)+`, 'dead')`))
	const leaders = `SELECT leader_id FROM river_leader`
	waiting := `SELECT kind FROM river_job WHERE scheduled_at > ` + soon + ` OR attempted_at > ` + soon

	must(t, s.followClockBack(ctx))
	same(t, []string{"show"})(s.texts(waiting))
	same(t, []string{"dead"})(s.texts(leaders))

	s.setClockBack()
	must(t, s.followClockBack(ctx))
	same(t, []string(nil))(s.texts(waiting))
	same(t, []string(nil))(s.texts(leaders))
}
