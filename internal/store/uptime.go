package store

import (
	"context"
	"time"

	"moobot/internal/study/fine"
)

const (
	// UptimeInterval is how often a process says that it is up.
	UptimeInterval = 15 * time.Second
	// shortestOutage leaves room for a few slow writes.
	shortestOutage = 4 * UptimeInterval
)

// Uptime knows when the bot could not be reached on a platform.
type Uptime struct{ s *Store }

// Uptime returns that part of the store.
func (s *Store) Uptime() Uptime { return Uptime{s} }

// Seen says that a platform is being served now. If no process has said so for a while, that was an outage.
func (u Uptime) Seen(ctx context.Context, platform string) error {
	return u.s.writeAll(ctx, "noting that the bot is up",
		sqlOf(`INSERT INTO outages (platform, began_at, ended_at) SELECT platform, seen_at, CAST($2 AS BIGINT) FROM uptime
			WHERE platform = $1 AND seen_at < $3 ON CONFLICT DO NOTHING`, platform, u.s.nowUnix(), u.s.unixIn(-shortestOutage)),
		sqlOf(`INSERT INTO uptime (platform, seen_at) VALUES ($1, $2) ON CONFLICT (platform) DO UPDATE SET seen_at = excluded.seen_at`,
			platform, u.s.nowUnix()))
}

// DownSince records an outage that is known in another way, and has just ended.
func (u Uptime) DownSince(ctx context.Context, platform string, from time.Time) error {
	_, err := u.s.exec(ctx, "noting an outage", `INSERT INTO outages (platform, began_at, ended_at) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`,
		platform, from.Unix(), u.s.nowUnix())
	return err
}

// Outages returns a platform's, with one that has ended too lately to be recorded.
func (u Uptime) Outages(ctx context.Context, platform string) ([]fine.Outage, error) {
	type row struct {
		From  unixTime `db:"began_at"`
		Until unixTime `db:"ended_at"`
	}
	rows, err := list[row](ctx, u.s, "listing outages", `SELECT began_at, ended_at FROM outages WHERE platform = $1
		UNION ALL SELECT seen_at, CAST($2 AS BIGINT) FROM uptime WHERE platform = $1 AND seen_at < $3 ORDER BY began_at`,
		platform, u.s.nowUnix(), u.s.unixIn(-shortestOutage))
	return convert(rows, func(r row) fine.Outage { return fine.Outage{From: r.From.time(), Until: r.Until.time()} }), err
}
