package store

import (
	"context"
	"iter"
	"time"

	"moobot/internal/chat"
	"moobot/internal/study"
)

// Spaces returns those that have attempts.
func (s *Store) Spaces(ctx context.Context) (spaces []chat.SpaceID, err error) {
	// Each step is one look into the index, however many attempts there are.
	var last chat.SpaceID
	for {
		last, err = get[chat.SpaceID](ctx, s, "listing spaces", `SELECT space FROM attempts WHERE space > $1 ORDER BY space LIMIT 1`, last)
		if err != nil || last == "" {
			return spaces, err
		}
		spaces = append(spaces, last)
	}
}

// Attempts yields the attempts of some spaces, each in order of time. It reads a
// page at a time, so that no call to the database is long.
func (s *Store) Attempts(ctx context.Context, spaces ...chat.SpaceID) iter.Seq2[study.Attempt, error] {
	return func(yield func(study.Attempt, error) bool) {
		for _, id := range spaces {
			if !s.yieldAttempts(ctx, id, yield) {
				return
			}
		}
	}
}

type attemptRow struct {
	placeColumns
	workColumns
	Ref    string     `db:"ref"`
	Name   string     `db:"name"`
	Kind   study.Kind `db:"kind"`
	Result string     `db:"result"`
	At     unixTime   `db:"at"`
}

func (r attemptRow) attemptIn(zone *time.Location) study.Attempt {
	return study.Attempt{At: r.At.time().In(zone), Space: r.Space, User: r.User, Name: r.Name, Kind: r.Kind, Problem: r.Problem, Result: r.Result}
}

func (s *Store) yieldAttempts(ctx context.Context, id chat.SpaceID, yield func(study.Attempt, error) bool) (more bool) {
	space, err := s.Space(ctx, id)
	if err != nil {
		return yield(study.Attempt{}, err)
	}
	zone := space.Calendar().Zone
	var last attemptRow
	for {
		page, err := list[attemptRow](ctx, s, "reading attempts",
			`SELECT a.at, a.space, a.user_id, COALESCE(u.name, '') AS name, a.kind, a.problem, a.result, a.ref
			FROM attempts a LEFT JOIN user_settings u ON u.space = a.space AND u.user_id = a.user_id
			WHERE a.space = $1 AND (a.at, a.user_id, a.ref) > ($2, $3, $4) ORDER BY a.at, a.user_id, a.ref LIMIT 2000`,
			id, last.At, last.User, last.Ref)
		if err != nil {
			return yield(study.Attempt{}, err)
		}
		if len(page) == 0 {
			return true
		}
		for _, row := range page {
			if !yield(row.attemptIn(zone), nil) {
				return false
			}
		}
		last = page[len(page)-1]
	}
}
