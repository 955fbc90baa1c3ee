package store

import (
	"context"
	"time"
)

// clockSlack is how far ahead a stored time may be through ordinary drift. It
// also covers River, which makes a job available up to five seconds early.
const clockSlack = 10 * time.Second

// leaderTerm is longer than any term of River's leader, which schedules the retries.
const leaderTerm = time.Minute

// followClockBack mends the queue after the clock has been set back. Every time in
// it would otherwise be waited for, for as long as the step was. Deadlines and
// scheduled posts are times of day, and stay.
func (s *Store) followClockBack(ctx context.Context) error {
	limit := func(table, column string, longest time.Duration) statement {
		return sqlOf(`UPDATE `+table+` SET `+column+` = $1 WHERE `+column+` > $2`, s.unixIn(longest), s.unixIn(longest+clockSlack))
	}
	now := s.db.timeIn(0)
	future := s.db.timeIn(clockSlack)
	return s.writeAll(ctx, "checking the queue against the clock",
		limit("judgings", "judging_until", judgeLease),
		limit("judgings", "showing_until", showTimeout),
		limit("judgings", "queued_at", 0),
		limit("judges", "alive_until", heartbeatLife),
		sqlOf(`UPDATE river_job SET scheduled_at = `+now+` WHERE state = 'available' AND scheduled_at > `+future),
		sqlOf(`UPDATE river_job SET scheduled_at = `+now+`, attempted_at = `+now+` WHERE state IN ('running', 'retryable') AND attempted_at > `+future),
		sqlOf(`DELETE FROM river_leader WHERE expires_at > `+s.db.timeIn(leaderTerm)))
}
