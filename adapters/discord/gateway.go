package discord

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"time"

	"github.com/gorilla/websocket"
	"golang.org/x/time/rate"

	"moobot/internal/chat/transport"
)

// Close codes that reconnecting does not mend.
const (
	closeBadToken         = 4004
	closeBadShard         = 4010
	closeShardingRequired = 4011
	closeBadVersion       = 4012
	closeBadIntents       = 4013
	closeIntentNotAllowed = 4014
)

// Close codes after which only a new session helps.
const (
	closeNotAuthenticated = 4003
	closeBadSequence      = 4007
	closeSessionTimedOut  = 4009
)

// closeKeepSession is the bot's own close code. Any but 1000 and 1001 would do.
const closeKeepSession = 4000

// stayConnected reconnects until ctx ends, or the gateway refuses for good.
func (a *Adapter) stayConnected(ctx context.Context) {
	// Discord resets the token at 1,000 identifies a day. This allows 894.
	identifies := rate.NewLimiter(rate.Every(50*a.transport.Pause), 30)
	// A connection that was ready is replaced at once, unless that keeps happening.
	connections := rate.NewLimiter(rate.Every(a.transport.Pause), 5)
	var current session
	for failures := 0; connections.Wait(ctx) == nil; {
		if !current.resumable() && identifies.Wait(ctx) != nil {
			return
		}
		wasReady := false
		url, err := a.gatewayURL(ctx, current, failures)
		if err == nil {
			wasReady, err = a.connect(ctx, url, &current)
		}
		a.transport.Metrics.SetConnected(false)
		if closed, ok := errors.AsType[*websocket.CloseError](err); ok {
			a.heedClose(closed.Code, &current)
		}
		if ctx.Err() != nil {
			return
		}
		failures++
		if wasReady {
			failures = 0
		}
		a.transport.Log.Warn("disconnected", "error", transport.Scrub(err), "failures", failures)
		if failures > 0 {
			a.transport.BackOff(ctx, failures)
		}
	}
}

// gatewayURL returns where to connect next. For a new session it waits until one can be afforded.
func (a *Adapter) gatewayURL(ctx context.Context, s session, failures int) (string, error) {
	// Every third try goes to the usual host, in case the session's own is gone.
	if s.resumable() && s.resumeURL != "" && failures%3 != 2 {
		return s.resumeURL, nil
	}
	found, err := a.gateway(ctx)
	if err != nil {
		return "", fmt.Errorf("asking for the gateway: %w", err)
	}
	if !s.resumable() && !a.awaitBudget(ctx, found.Limit) {
		return "", ctx.Err()
	}
	return found.URL, nil
}

func (a *Adapter) heedClose(code int, current *session) {
	switch {
	case code == closeNotAuthenticated, code == closeBadSequence, code == closeSessionTimedOut:
		*current = session{}
	case code == closeIntentNotAllowed && !a.deaf.Load():
		a.deaf.Store(true)
		*current = session{}
		a.transport.Log.Warn("pastes will not be seen, though commands and mentions work: " +
			"switch on Message Content Intent under Bot in Discord's developer portal, then restart")
	default:
		if fatal := diagnose(code); fatal != nil {
			a.stop(fatal)
		}
	}
}

func diagnose(closeCode int) error {
	detail := "close code " + strconv.Itoa(closeCode)
	switch closeCode {
	case closeBadToken:
		return transport.Finding{Code: transport.DiscordToken, Detail: detail}
	case closeBadShard, closeShardingRequired:
		return transport.Finding{Code: transport.DiscordSharding, Detail: detail}
	case closeBadVersion, closeBadIntents, closeIntentNotAllowed:
		return transport.Finding{Code: transport.DiscordHandshake, Detail: detail}
	}
	return nil
}

// startLimit is Discord's own count of identifies, which outlives this process.
type startLimit struct {
	Total      int   `json:"total"`
	Remaining  int   `json:"remaining"`
	ResetAfter int64 `json:"reset_after"`
}

// scarce is the number of identifies below which they are rationed.
const scarce = 100

func (l startLimit) isScarce() bool { return l.Total > 0 && l.Remaining < scarce }

type gateway struct {
	URL   string     `json:"url"`
	Limit startLimit `json:"session_start_limit"`
}

func (a *Adapter) gateway(ctx context.Context) (gateway, error) {
	ctx, cancel := context.WithTimeout(ctx, a.transport.Attempt)
	defer cancel()
	return get[gateway](ctx, a.rest, "gateway/bot")
}

// awaitBudget spreads the last identifies over the time until they refill, so
// that not even a crash loop can spend them all.
func (a *Adapter) awaitBudget(ctx context.Context, limit startLimit) bool {
	if !limit.isScarce() {
		return true
	}
	wait := time.Duration(limit.ResetAfter) * time.Millisecond / time.Duration(max(limit.Remaining/2, 1))
	a.transport.Log.Warn("waiting, since few of today's connections are left", "left", limit.Remaining, "wait", wait)
	return transport.Sleep(ctx, wait)
}
