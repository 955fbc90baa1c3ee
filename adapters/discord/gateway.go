package discord

import (
	"context"
	"errors"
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

// stayConnected replaces discordgo's reconnection, which retries fatal closes
// for ever, can chase its own tail, and ignores the identify budget.
func (a *Adapter) stayConnected(ctx context.Context) {
	// Discord resets the token at 1,000 identifies a day, and any connection can
	// turn into one. This allows 894.
	budget := rate.NewLimiter(rate.Every(50*a.transport.Pause), 30)
	var current *session
	for failures := 0; budget.Wait(ctx) == nil && a.awaitBudget(ctx); {
		if current == nil {
			current = a.newSession(ctx)
		}
		wasReady, err := current.serve(ctx)
		a.transport.Metrics.SetConnected(false)
		if !current.resumable {
			current = nil
		}
		if failures++; wasReady {
			failures = 0
		}
		if ctx.Err() != nil {
			return
		}
		if closed, ok := errors.AsType[*websocket.CloseError](err); ok {
			if closed.Code == closeIntentNotAllowed && !a.deaf.Swap(true) {
				a.transport.Log.Warn("pastes will not be seen, though commands and mentions work: " +
					"switch on Message Content Intent under Bot in Discord's developer portal, then restart")
			} else if fatal := diagnose(closed.Code); fatal != nil {
				a.stop(fatal)
				return
			}
		}
		a.transport.Log.Warn("disconnected", "error", transport.Scrub(err), "failures", failures)
		a.transport.BackOff(ctx, failures)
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

func (a *Adapter) startLimit(ctx context.Context) (startLimit, error) {
	ctx, cancel := context.WithTimeout(ctx, a.transport.Attempt)
	defer cancel()
	gateway, err := get[struct {
		Limit startLimit `json:"session_start_limit"`
	}](ctx, a.rest, "gateway/bot")
	return gateway.Limit, err
}

// awaitBudget spreads the last identifies over the time until they refill, so
// that not even a crash loop can spend them all.
func (a *Adapter) awaitBudget(ctx context.Context) bool {
	limit, err := a.startLimit(ctx)
	if err != nil || limit.Total == 0 || limit.Remaining >= scarce {
		return ctx.Err() == nil
	}
	wait := time.Duration(limit.ResetAfter) * time.Millisecond / time.Duration(max(limit.Remaining/2, 1))
	a.transport.Log.Warn("waiting, since few of today's connections are left", "left", limit.Remaining, "wait", wait)
	return transport.Sleep(ctx, wait)
}
