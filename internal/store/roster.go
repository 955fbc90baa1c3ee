package store

import (
	"context"
	"database/sql"
	"slices"

	"moobot/internal/chat"
	"moobot/internal/study"
)

// Membership is a state on a roster. It is stored, so the values must stay.
type Membership string

// The states.
const (
	Active Membership = "active"
	Paused Membership = "paused"
	Left   Membership = "left"
)

// Members returns a group's roster.
func (s *Store) Members(ctx context.Context, g study.Group) ([]study.Member, error) {
	return list(ctx, s, func(m *study.Member) []any { return []any{&m.User, &m.Name, &m.Paused, unixTime{&m.Joined}} },
		`SELECT m.user_id, COALESCE(NULLIF(u.name, ''), m.user_id) AS shown, m.state = $3, m.joined_at
		FROM members m LEFT JOIN user_settings u ON u.space = m.space AND u.user_id = m.user_id
		WHERE m.space = $1 AND m.channel = $2 AND m.state <> $4 ORDER BY shown, m.user_id`, g.Space, g.Channel, Paused, Left)
}

// ErrRosterFull refuses a newcomer who would take a roster past [study.MaxMembers].
const ErrRosterFull Refusal = "the roster is full"

// SetMembership puts users on a roster, pauses them, or takes them off it. The first
// joining stays, so that leaving and coming back excuses nothing. If the newcomers do
// not all fit, nothing changes and the error is [ErrRosterFull].
func (s *Store) SetMembership(ctx context.Context, g study.Group, users []chat.UserID, state Membership) error {
	var statements []statement
	for _, user := range users {
		statements = append(statements, sqlOf(`INSERT INTO members (space, channel, user_id, state, joined_at) VALUES ($1, $2, $3, $4, $5)
			ON CONFLICT (space, channel, user_id) DO UPDATE SET state = excluded.state`, g.Space, g.Channel, user, state, s.expiry(0)))
	}
	return s.changeRoster(ctx, g, statements...)
}

// Enrol puts a user on a roster, unless they have ever been on it. If they do not
// fit, the error is [ErrRosterFull].
func (s *Store) Enrol(ctx context.Context, g study.Group, user chat.UserID) error {
	return s.changeRoster(ctx, g, sqlOf(`INSERT INTO members (space, channel, user_id, state, joined_at) VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING`,
		g.Space, g.Channel, user, Active, s.expiry(0)))
}

// changeRoster refuses only growth, since a roster may be past the cap already.
func (s *Store) changeRoster(ctx context.Context, g study.Group, statements ...statement) error {
	const count = `SELECT COUNT(*) FROM members WHERE space = $1 AND channel = $2 AND state <> $3`
	return s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		if err := s.db.lock(ctx, tx, g.Space); err != nil {
			return err
		}
		var before, after int
		if err := tx.QueryRowContext(ctx, count, g.Space, g.Channel, Left).Scan(&before); err != nil {
			return err
		}
		if err := execAll(ctx, tx, statements...); err != nil {
			return err
		}
		if err := tx.QueryRowContext(ctx, count, g.Space, g.Channel, Left).Scan(&after); err != nil {
			return err
		}
		if after > before && after > study.MaxMembers {
			return ErrRosterFull
		}
		return nil
	})
}

// IsGroupFor reports whether a channel has had an assignment, or has a user on its roster.
func (s *Store) IsGroupFor(ctx context.Context, g study.Group, user chat.UserID) (is bool, err error) {
	err = s.read(ctx, func(ctx context.Context, db *pool) error {
		return db.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM members WHERE space = $1 AND channel = $2 AND state <> $3 AND user_id = $4)
			OR EXISTS (SELECT 1 FROM assignments WHERE space = $1 AND channel = $2 AND NOT cancelled)`, g.Space, g.Channel, Left, user).Scan(&is)
	})
	return is, err
}

// GroupsOf returns the groups that a user is in, as seen from a space. A personal
// space sees those on its whole platform, where a user has one id.
func (s *Store) GroupsOf(ctx context.Context, from chat.SpaceID, user chat.UserID) ([]study.Group, error) {
	groups, err := list(ctx, s, func(g *study.Group) []any { return []any{&g.Space, &g.Channel} },
		`SELECT space, channel FROM members WHERE user_id = $1 AND state <> $2 ORDER BY joined_at, space, channel`, user, Left)
	return slices.DeleteFunc(groups, func(g study.Group) bool {
		return g.Space != from && (!from.IsPersonal() || g.Space.Platform() != from.Platform())
	}), err
}
