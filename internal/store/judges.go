package store

import (
	"context"
	"slices"
	"strings"
	"time"
)

// heartbeatLife is how long a process counts as judging after it last said so.
const heartbeatLife = 3 * judgeLease

// JudgedLanguages returns the ids of the languages of every process that is judging now.
func (s *Store) JudgedLanguages(ctx context.Context) ([]string, error) {
	lists, err := list[string](ctx, s, "listing the judges' languages", `SELECT languages FROM judges WHERE alive_until > $1`, s.nowUnix())
	ids := slices.Sorted(strings.FieldsSeq(strings.Join(lists, " ")))
	return slices.Compact(ids), err
}

// heartbeat says that a process judges some languages for a while longer.
func (s *Store) heartbeat(ctx context.Context, process string, languages []string, lasts time.Duration) error {
	_, err := s.exec(ctx, "saving a judge's heartbeat", `INSERT INTO judges (id, languages, alive_until) VALUES ($1, $2, $3)
		ON CONFLICT (id) DO UPDATE SET alive_until = excluded.alive_until`, process, strings.Join(languages, " "), s.unixIn(lasts))
	return err
}

// Backlog is how judging stands, across all processes.
type Backlog struct {
	// Waiting counts the submissions without a verdict, and Judges the processes that judge.
	Waiting, Judges int
	// Oldest is how long the first of those submissions has waited.
	Oldest time.Duration
}

// Backlog returns how judging stands.
func (s *Store) Backlog(ctx context.Context) (Backlog, error) {
	type row struct {
		Waiting int   `db:"waiting"`
		Judges  int   `db:"judges"`
		Seconds int64 `db:"seconds"`
	}
	r, err := get[row](ctx, s, "reading the backlog", `SELECT COUNT(*) AS waiting,
		(SELECT COUNT(*) FROM judges WHERE alive_until > $1) AS judges,
		$1 - COALESCE(MIN(queued_at), $1) AS seconds
		FROM judgings WHERE stage < $2`, s.nowUnix(), Judged)
	return Backlog{Waiting: r.Waiting, Judges: r.Judges, Oldest: time.Duration(r.Seconds) * time.Second}, err
}
