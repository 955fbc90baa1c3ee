package schedule

import (
	"context"
	"time"

	"moobot/internal/chat/transport"
	"moobot/internal/store"
)

// NoteUptime keeps saying that a platform is served, while it is connected and until
// ctx ends. The gaps in that, across all processes, are the bot's outages.
func (s Scheduler) NoteUptime(ctx context.Context, platform string, isConnected func(platform string) bool) {
	var noted time.Time
	for transport.Sleep(ctx, time.Second) {
		if !isConnected(platform) || s.Now().Sub(noted).Abs() < store.UptimeInterval {
			continue
		}
		if s.Store.Uptime().Seen(ctx, platform) == nil { // the store logs its failures
			noted = s.Now()
		}
	}
}
