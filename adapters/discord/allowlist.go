package discord

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/singleflight"
)

// Discord tells of members who join or leave only under a privileged intent, so answers must expire.
const (
	memberFor   = 10 * time.Minute
	strangerFor = time.Minute
)

// allowlist knows who may use the bot. Without servers it allows everyone.
type allowlist struct {
	servers  []string
	isMember func(ctx context.Context, serverID, userID string) (bool, error)
	now      func() time.Time

	known  *lru.Cache[string, membership]
	asking singleflight.Group
}

type membership struct {
	member  bool
	expires time.Time
}

func (l *allowlist) allowsServer(id string) bool {
	return len(l.servers) == 0 || slices.Contains(l.servers, id)
}

// allows judges a server that has added the app by its id, and any other place by the user.
func (l *allowlist) allows(ctx context.Context, from facts) (bool, error) {
	switch {
	case len(l.servers) == 0:
		return true, nil
	case l.allowsServer(from.guildID):
		l.remember(from.userID, true)
		return true, nil
	case from.guildID != "" && !from.userInstall:
		return false, nil
	}
	if last, ok := l.known.Get(from.userID); ok && l.now().Before(last.expires) {
		return last.member, nil
	}
	found, err, _ := l.asking.Do(from.userID, func() (any, error) { return l.search(ctx, from.userID) })
	return found == true, err
}

func (l *allowlist) search(ctx context.Context, userID string) (bool, error) {
	var failures error
	for _, serverID := range l.servers {
		member, err := l.isMember(ctx, serverID, userID)
		if member {
			l.remember(userID, true)
			return true, nil
		}
		failures = errors.Join(failures, err)
	}
	if failures == nil {
		l.remember(userID, false)
	}
	return false, failures
}

func (l *allowlist) remember(userID string, member bool) {
	lasts := strangerFor
	if member {
		lasts = memberFor
	}
	l.known.Add(userID, membership{member, l.now().Add(lasts)})
}

func (a *Adapter) isMember(ctx context.Context, serverID, userID string) (bool, error) {
	_, err := a.rest.call(ctx, http.MethodGet, "guilds/"+serverID+"/members/"+userID, "", nil)
	if err != nil && !isOutOfReach(err) {
		return false, fmt.Errorf("looking for a member of server %s: %w", serverID, err)
	}
	return err == nil, nil
}

// unlisted shuts out whoever cannot be checked.
func (a *Adapter) unlisted(ctx context.Context, from facts) bool {
	ctx, cancel := context.WithTimeout(ctx, a.transport.Attempt)
	defer cancel()
	allowed, err := a.allowlist.allows(ctx, from)
	if err != nil {
		a.transport.Log.Warn("a user could not be checked against MOOBOT_SPACES", "error", err)
	}
	return !allowed
}

// isUnlisted reports whether a channel is known to be in a server that may not use the bot.
func (a *Adapter) isUnlisted(ctx context.Context, channelID string) bool {
	if len(a.allowlist.servers) == 0 || channelID == "" {
		return false
	}
	server := a.kindOf(ctx, channelID).GuildID
	return server != "" && !a.allowlist.allowsServer(server)
}
