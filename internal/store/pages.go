package store

import (
	"context"

	"moobot/internal/catalog/ref"
	"moobot/internal/chat"
)

// MaxPages is how many pages a space keeps. A further one takes the place of the oldest.
const MaxPages = 2000

// Page is what members have told the bot of a problem on another site.
type Page struct {
	// Pasted is the examples and the constraints, as the site words them.
	Pasted string `db:"pasted"`
	// Rules are in the short syntax. If there are any, they replace the worded constraints.
	Rules string `db:"rules"`
}

// Page returns a space's page for a problem, or the zero Page.
func (s *Store) Page(ctx context.Context, space chat.SpaceID, problem ref.Problem) (Page, error) {
	return get[Page](ctx, s, "reading a page", `SELECT pasted, rules FROM pages WHERE space = $1 AND problem = $2`, space, problem)
}

// SavePage adds or replaces a space's page for a problem.
func (s *Store) SavePage(ctx context.Context, space chat.SpaceID, problem ref.Problem, page Page) error {
	return s.writeAll(ctx, "saving a page",
		sqlOf(`INSERT INTO pages (space, problem, pasted, rules, saved_at) VALUES ($1, $2, $3, $4, $5)
			ON CONFLICT (space, problem) DO UPDATE SET pasted = $3, rules = $4, saved_at = $5`,
			space, problem, page.Pasted, page.Rules, s.nowUnix()),
		sqlOf(`DELETE FROM pages WHERE space = $1 AND problem <> $2 AND problem NOT IN
			(SELECT problem FROM pages WHERE space = $1 AND problem <> $2 ORDER BY saved_at DESC, problem LIMIT $3)`,
			space, problem, MaxPages-1))
}
