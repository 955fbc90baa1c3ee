package store

import (
	"context"
	"slices"

	"github.com/jmoiron/sqlx"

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

// placeColumns are a row's own space and channel.
type placeColumns struct {
	Space   chat.SpaceID   `db:"space"`
	Channel chat.ChannelID `db:"channel"`
}

func (c placeColumns) place() study.Group { return study.Group{Space: c.Space, Channel: c.Channel} }

// groupColumns name the group that a row counts for, which may be elsewhere.
type groupColumns struct {
	GroupSpace   chat.SpaceID   `db:"group_space"`
	GroupChannel chat.ChannelID `db:"group_channel"`
}

func (c groupColumns) group() study.Group {
	return study.Group{Space: c.GroupSpace, Channel: c.GroupChannel}
}

type memberRow struct {
	User   chat.UserID `db:"user_id"`
	Name   string      `db:"shown_name"`
	State  Membership  `db:"state"`
	Joined unixTime    `db:"joined_at"`
}

func (r memberRow) member() study.Member {
	return study.Member{User: r.User, Name: r.Name, Paused: r.State == Paused, Joined: r.Joined.time()}
}

// Members returns a group's roster.
func (s *Store) Members(ctx context.Context, g study.Group) ([]study.Member, error) {
	current, _, err := s.everyone(ctx, g)
	return current, err
}

func (s *Store) everyone(ctx context.Context, g study.Group) (current, former []study.Member, err error) {
	rows, err := list[memberRow](ctx, s, "reading a roster",
		`SELECT m.user_id, COALESCE(NULLIF(u.name, ''), m.user_id) AS shown_name, m.state, m.joined_at
		FROM members m LEFT JOIN user_settings u ON u.space = m.space AND u.user_id = m.user_id
		WHERE m.space = $1 AND m.channel = $2 ORDER BY shown_name, m.user_id`, g.Space, g.Channel)
	for _, row := range rows {
		if row.State == Left {
			former = append(former, row.member())
		} else {
			current = append(current, row.member())
		}
	}
	return current, former, err
}

func (s *Store) absences(ctx context.Context, g study.Group) (map[chat.UserID][]study.Absence, error) {
	type row struct {
		User  chat.UserID `db:"user_id"`
		State Membership  `db:"state"`
		From  unixTime    `db:"from_at"`
		Until unixTime    `db:"until_at"`
	}
	rows, err := list[row](ctx, s, "reading absences",
		`SELECT user_id, state, from_at, until_at FROM absences WHERE space = $1 AND channel = $2 ORDER BY from_at`, g.Space, g.Channel)
	absences := map[chat.UserID][]study.Absence{}
	for _, r := range rows {
		absences[r.User] = append(absences[r.User], study.Absence{From: r.From.time(), Until: r.Until.time(), Left: r.State == Left})
	}
	return absences, err
}

// ErrRosterFull refuses a newcomer who would take a roster past [study.MaxMembers].
const ErrRosterFull Refusal = "the roster is full"

// SetMembership puts users on a roster, pauses them, or takes them off it. The first
// joining stays, and each absence is dated, so that no change rewrites the past. If the
// newcomers do not all fit, nothing changes and the error is [ErrRosterFull].
func (s *Store) SetMembership(ctx context.Context, g study.Group, users []chat.UserID, state Membership) error {
	const lasting = `space = $1 AND channel = $2 AND user_id = $3 AND until_at = 0`
	var statements []statement
	for _, user := range users {
		args := []any{g.Space, g.Channel, user, state, s.nowUnix()}
		statements = append(statements,
			sqlOf(`INSERT INTO members (space, channel, user_id, state, joined_at) VALUES ($1, $2, $3, $4, $5)
				ON CONFLICT (space, channel, user_id) DO UPDATE SET state = excluded.state`, args...),
			sqlOf(`UPDATE absences SET until_at = $5 WHERE `+lasting+` AND state <> $4`, args...))
		if state != Active {
			statements = append(statements, sqlOf(`INSERT INTO absences (space, channel, user_id, state, from_at, until_at)
				SELECT CAST($1 AS TEXT), CAST($2 AS TEXT), CAST($3 AS TEXT), CAST($4 AS TEXT), CAST($5 AS BIGINT), 0
				WHERE NOT EXISTS (SELECT 1 FROM absences WHERE `+lasting+`)
				ON CONFLICT (space, channel, user_id, state, from_at) DO UPDATE SET until_at = 0`, args...))
		}
	}
	return s.changeRoster(ctx, g, statements...)
}

// Enrol puts a user on a roster, unless they have ever been on it. If they do not
// fit, the error is [ErrRosterFull].
func (s *Store) Enrol(ctx context.Context, g study.Group, user chat.UserID) error {
	return s.changeRoster(ctx, g, sqlOf(`INSERT INTO members (space, channel, user_id, state, joined_at) VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING`,
		g.Space, g.Channel, user, Active, s.nowUnix()))
}

// changeRoster refuses only growth, since a roster may be past the cap already.
func (s *Store) changeRoster(ctx context.Context, g study.Group, statements ...statement) error {
	const count = `SELECT COUNT(*) FROM members WHERE space = $1 AND channel = $2 AND state <> $3`
	return s.write(ctx, "changing a roster", func(ctx context.Context, tx *sqlx.Tx) error {
		if err := s.db.lock(ctx, tx, g.Space); err != nil {
			return err
		}
		before, err := selectOne[int](ctx, tx, count, g.Space, g.Channel, Left)
		if err != nil {
			return err
		}
		if err := execAll(ctx, tx, statements...); err != nil {
			return err
		}
		after, err := selectOne[int](ctx, tx, count, g.Space, g.Channel, Left)
		if err != nil {
			return err
		}
		if after > before && after > study.MaxMembers {
			return ErrRosterFull
		}
		return nil
	})
}

// IsGroupFor reports whether a channel has had an assignment, or has a user on its roster.
func (s *Store) IsGroupFor(ctx context.Context, g study.Group, user chat.UserID) (bool, error) {
	return get[bool](ctx, s, "checking for a group",
		`SELECT EXISTS (SELECT 1 FROM members WHERE space = $1 AND channel = $2 AND state <> $3 AND user_id = $4)
		OR EXISTS (SELECT 1 FROM assignments WHERE space = $1 AND channel = $2 AND NOT cancelled)`, g.Space, g.Channel, Left, user)
}

// GroupsOf returns the groups that a user is in, as seen from a space. A personal
// space sees those on its whole platform, where a user has one id.
func (s *Store) GroupsOf(ctx context.Context, from chat.SpaceID, user chat.UserID) ([]study.Group, error) {
	rows, err := list[placeColumns](ctx, s, "listing a user's groups",
		`SELECT space, channel FROM members WHERE user_id = $1 AND state <> $2 ORDER BY joined_at, space, channel`, user, Left)
	hidden := func(g study.Group) bool {
		return g.Space != from && (!from.IsPersonal() || g.Space.Platform() != from.Platform())
	}
	return slices.DeleteFunc(convert(rows, placeColumns.place), hidden), err
}
