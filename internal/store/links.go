package store

import (
	"context"
	"database/sql"
	"fmt"
	"net/url"
	"strings"

	"github.com/jmoiron/sqlx"
	"github.com/jmoiron/sqlx/reflectx"
	"github.com/pressly/goose/v3"

	"moobot/internal/catalog/ref"
	"moobot/internal/chat"
	"moobot/internal/study"
	"moobot/solver"
)

// FormerLinks returns the spellings that a space's assigned links had before schema 8.
func (s *Store) FormerLinks(ctx context.Context, space chat.SpaceID) ([]string, error) {
	return list[string](ctx, s, "reading former links", `SELECT link FROM former_links WHERE space = $1`, space)
}

// Only Go knows the sites' links, so their migration is a function that runs its own file.
const (
	linksVersion = 8
	linksFile    = "0008_links.sql"
)

func linksMigration() *goose.Migration {
	return goose.NewGoMigration(linksVersion, &goose.GoFunc{RunTx: mergeLinks}, nil)
}

// mergeLinks has queries of its own, since the store's follow later schemas.
func mergeLinks(ctx context.Context, plain *sql.Tx) error {
	tx := &sqlx.Tx{Tx: plain, Mapper: reflectx.NewMapper("db")}
	tables, _ := migrations.ReadFile("migrations/" + linksFile) // it is embedded
	if err := execOne(ctx, tx, string(tables)); err != nil {
		return err
	}
	links, err := selectAll[storedLink](ctx, tx, `SELECT DISTINCT space, channel, problem FROM
		(SELECT space, channel, problem FROM tasks UNION SELECT space, channel, problem FROM marks
			UNION SELECT space, channel, problem FROM standings UNION SELECT space, channel, problem FROM solutions) AS used
		WHERE problem LIKE 'link:%' ORDER BY space, channel, problem`)
	if err != nil {
		return err
	}
	for _, link := range links {
		if err := link.merge(ctx, tx); err != nil {
			return fmt.Errorf("merging %s: %w", link.Problem.ID, err)
		}
	}
	return nil
}

// storedLink is a link as one group's records spell it.
type storedLink struct {
	Space   chat.SpaceID   `db:"space"`
	Channel chat.ChannelID `db:"channel"`
	Problem ref.Problem    `db:"problem"`
}

func (l storedLink) merge(ctx context.Context, tx *sqlx.Tx) error {
	const old = ` WHERE space = $1 AND channel = $2 AND problem = $3`
	if _, known := l.Problem.OnSite(); !known {
		return nil
	}
	err := execOne(ctx, tx, `UPDATE tasks SET title = ''`+old+` AND title = $4`, l.Space, l.Channel, l.Problem, releasedTitle(l.Problem.ID))
	merged := ref.OfLink(l.Problem.ID)
	if err != nil || merged == l.Problem {
		return err
	}
	move := func(query string) statement { return sqlOf(query, l.Space, l.Channel, l.Problem, merged) }
	drop := func(table string) statement { return sqlOf(`DELETE FROM `+table+old, l.Space, l.Channel, l.Problem) }
	if err := l.mergeTicks(ctx, tx, merged); err != nil {
		return err
	}
	return execAll(ctx, tx,
		sqlOf(`INSERT INTO former_links (space, link) VALUES ($1, $2) ON CONFLICT DO NOTHING`, l.Space, l.Problem.ID),
		// An assignment that had both spellings keeps both tasks, so that no label moves.
		move(`UPDATE tasks SET problem = $4`+old),
		move(`INSERT INTO marks AS m (space, channel, user_id, number, problem, status)
			SELECT space, channel, user_id, number, $4, status FROM marks`+old+`
			ON CONFLICT (space, channel, user_id, number, problem) DO UPDATE SET status = excluded.status
			WHERE excluded.status = 'done' OR m.status IN ('missing', 'tried')`),
		drop("marks"),
		move(`INSERT INTO standings AS s (space, channel, user_id, problem, solved_at, ticked_at, tried_at, mistake)
			SELECT space, channel, user_id, $4, solved_at, ticked_at, tried_at, mistake FROM standings`+old+`
			ON CONFLICT (space, channel, user_id, problem) DO UPDATE SET
				ticked_at = CASE WHEN s.ticked_at = 0 OR excluded.ticked_at BETWEEN 1 AND s.ticked_at THEN excluded.ticked_at ELSE s.ticked_at END`),
		drop("standings"),
		move(`INSERT INTO solutions AS s (space, channel, problem, user_id, judged, at, language, code)
			SELECT space, channel, $4, user_id, judged, at, language, code FROM solutions`+old+`
			ON CONFLICT (space, channel, problem, user_id) DO UPDATE
			SET at = excluded.at, language = excluded.language, code = excluded.code WHERE excluded.at > s.at`),
		drop("solutions"))
}

// mergeTicks keeps each member's first self-report, which is all the attempts that a link had.
// It gets the ref by which a later one finds it.
func (l storedLink) mergeTicks(ctx context.Context, tx *sqlx.Tx, merged ref.Problem) error {
	g := study.Group{Space: l.Space, Channel: l.Channel}
	// Naming the members lets the key find the rows, however many attempts the space has.
	const ticks = ` WHERE space = $1 AND user_id IN (SELECT user_id FROM standings WHERE space = $1 AND channel = $2 AND problem IN ($3, $4))
		AND ref IN ($5, $6, $7) AND problem IN ($3, $4)`
	args := []any{l.Space, l.Channel, l.Problem, merged, selfReportRef(g, l.Problem), legacySelfReportRef(g, l.Problem), legacySelfReportRef(g, merged)}
	return execAll(ctx, tx,
		sqlOf(`INSERT INTO attempts AS a (space, user_id, ref, channel, kind, problem, result, mistake, at)
			SELECT space, user_id, $8, channel, kind, $4, result, mistake, MIN(at) FROM attempts`+ticks+`
			GROUP BY space, user_id, channel, kind, result, mistake
			ON CONFLICT (space, user_id, ref) DO UPDATE SET at = excluded.at WHERE excluded.at < a.at`,
			append(args, selfReportRef(g, merged))...),
		sqlOf(`DELETE FROM attempts`+ticks, args...))
}

// releasedTitle is what a link was called if nobody gave it a title.
func releasedTitle(link string) string {
	address, err := url.Parse(link)
	if err != nil {
		return ""
	}
	return solver.Clip(strings.TrimPrefix(address.Host, "www.")+strings.TrimRight(address.Path, "/"), 60)
}
