package store

import (
	"context"

	"moobot/internal/catalog/ref"
	"moobot/internal/chat"
)

// MaxPages is how many pages a space keeps. A further one takes the place of the oldest.
const MaxPages = 2000

// Page returns the examples and constraints that a space's members have pasted for a problem, or "".
func (s *Store) Page(ctx context.Context, space chat.SpaceID, problem ref.Problem) (string, error) {
	return get[string](ctx, s, "reading a page", `SELECT pasted FROM pages WHERE space = $1 AND problem = $2`, space, problem)
}

// SavePage adds or replaces a space's page for a problem.
func (s *Store) SavePage(ctx context.Context, space chat.SpaceID, problem ref.Problem, page string) error {
	return s.writeAll(ctx, "saving a page",
		sqlOf(`INSERT INTO pages (space, problem, pasted, saved_at) VALUES ($1, $2, $3, $4)
			ON CONFLICT (space, problem) DO UPDATE SET pasted = $3, saved_at = $4`,
			space, problem, page, s.nowUnix()),
		sqlOf(`DELETE FROM pages WHERE space = $1 AND problem <> $2 AND problem NOT IN
			(SELECT problem FROM pages WHERE space = $1 AND problem <> $2 ORDER BY saved_at DESC, problem LIMIT $3)`,
			space, problem, MaxPages-1))
}
