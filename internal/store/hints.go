package store

import (
	"context"
	"time"

	"moobot/internal/catalog/ref"
	"moobot/internal/chat"
)

// SeenHint is a hint that a member has been shown.
type SeenHint struct {
	Problem ref.Problem
	// Number counts from 1.
	Number int
	// At is when they last saw it.
	At time.Time
}

type hintRow struct {
	Problem ref.Problem `db:"problem"`
	Number  int         `db:"number"`
	At      unixTime    `db:"seen_at"`
}

func (r hintRow) hint() SeenHint { return SeenHint{r.Problem, r.Number, r.At.time()} }

// SeeHint records that a user has been shown a hint.
func (s *Store) SeeHint(ctx context.Context, space chat.SpaceID, user chat.UserID, problem ref.Problem, number int) error {
	return s.writeAll(ctx, "recording a hint", sqlOf(`INSERT INTO hints (space, user_id, problem, number, seen_at, turn)
		VALUES ($1, $2, $3, $4, $5, (SELECT COALESCE(MAX(turn), 0) + 1 FROM hints WHERE space = $1 AND user_id = $2))
		ON CONFLICT (space, user_id, problem, number) DO UPDATE SET seen_at = $5, turn = excluded.turn`,
		space, user, problem, number, s.nowUnix()))
}

// SeenHints returns those of a user, the latest first.
func (s *Store) SeenHints(ctx context.Context, space chat.SpaceID, user chat.UserID) ([]SeenHint, error) {
	rows, err := list[hintRow](ctx, s, "reading a user's hints",
		`SELECT problem, number, seen_at FROM hints WHERE space = $1 AND user_id = $2 ORDER BY turn DESC`, space, user)
	return convert(rows, hintRow.hint), err
}
