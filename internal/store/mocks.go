package store

import (
	"context"
	"time"

	"moobot/internal/catalog/ref"
	"moobot/internal/chat"
	"moobot/internal/study"
)

// MockTask is a problem of a mock test that is running.
type MockTask struct {
	study.Group
	Problem ref.Problem
	Due     time.Time
	// IsMember is set if the user who was asked about is on the group's roster.
	IsMember bool
}

// MockTasks returns those in a space, and in a user's groups elsewhere.
func (s *Store) MockTasks(ctx context.Context, space chat.SpaceID, user chat.UserID) ([]MockTask, error) {
	type row struct {
		placeColumns
		Problem  ref.Problem `db:"problem"`
		Due      unixTime    `db:"due_at"`
		IsMember bool        `db:"is_member"`
	}
	rows, err := list[row](ctx, s, "looking for mock tests", `SELECT a.space, a.channel, t.problem, a.due_at, m.user_id IS NOT NULL AS is_member
		FROM assignments a JOIN tasks t USING (space, channel, number)
		LEFT JOIN members m ON m.space = a.space AND m.channel = a.channel AND m.user_id = $2 AND m.state <> $4
		WHERE mock AND a.due_at >= $3 AND NOT a.cancelled AND (a.space = $1 OR m.user_id IS NOT NULL) ORDER BY a.due_at DESC`,
		space, user, s.nowUnix(), Left)
	return convert(rows, func(r row) MockTask { return MockTask{r.place(), r.Problem, r.Due.time(), r.IsMember} }), err
}
