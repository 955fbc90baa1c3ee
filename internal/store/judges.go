package store

import (
	"context"
	"slices"
	"strings"
	"time"
)

// judgePresence is how long a process counts as judging after it last said so.
const judgePresence = 3 * judgeLease

// JudgedLanguages returns the ids of the languages of every process that is judging now.
func (s *Store) JudgedLanguages(ctx context.Context) ([]string, error) {
	each, err := list(ctx, s, func(ids *string) []any { return []any{ids} }, `SELECT languages FROM judges WHERE alive_until > $1`, s.expiry(0))
	return slices.Compact(slices.Sorted(strings.FieldsSeq(strings.Join(each, " ")))), err
}

// showPresence says that a process judges some languages for a while longer.
func (s *Store) showPresence(ctx context.Context, process string, languages []string, lasts time.Duration) error {
	_, err := s.exec(ctx, `INSERT INTO judges (id, languages, alive_until) VALUES ($1, $2, $3)
		ON CONFLICT (id) DO UPDATE SET alive_until = excluded.alive_until`, process, strings.Join(languages, " "), s.expiry(lasts))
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
func (s *Store) Backlog(ctx context.Context) (b Backlog, err error) {
	err = s.read(ctx, func(ctx context.Context, db *pool) error {
		return db.QueryRowContext(ctx, `SELECT COUNT(*), (SELECT COUNT(*) FROM judges WHERE alive_until > $1), $1 - COALESCE(MIN(queued_at), $1)
			FROM judgings WHERE stage < $2`, s.expiry(0), Judged).Scan(&b.Waiting, &b.Judges, &b.Oldest)
	})
	b.Oldest *= time.Second
	return b, err
}
