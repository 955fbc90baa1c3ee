package slack

import (
	"context"
	"encoding/json"
	"errors"
	"sync"

	"github.com/slack-go/slack/socketmode"
	"golang.org/x/time/rate"

	"moobot/internal/chat/transport"
)

// stayConnected takes envelopes until ctx ends. It hangs up before it waits for the
// work under way, so that Slack sends what comes next to another process.
func (a *Adapter) stayConnected(ctx context.Context) {
	var reading sync.WaitGroup
	var current *connection
	pace := rate.NewLimiter(rate.Every(a.transport.Pause), 3)
	for next := a.connect(ctx, pace); next != nil; next = a.connect(ctx, pace) {
		reading.Go(func() { a.read(ctx, next) })
		select {
		case <-next.greeted:
			a.transport.Metrics.SetConnected(true)
			a.transport.Log.Info("connected")
		case <-next.ending:
			if !isClosed(next.greeted) { // the old one may still serve
				next.close()
				continue
			}
		case <-ctx.Done():
		}
		// After a warning, the old connection has served until now.
		current.close()
		current = next
		select {
		case <-current.ending:
		case <-ctx.Done():
		}
		a.transport.Metrics.SetConnected(false)
	}
	current.close()
	reading.Wait()
	a.transport.Drain()
}

// connect dials until that succeeds, and returns nil once ctx has ended.
func (a *Adapter) connect(ctx context.Context, pace *rate.Limiter) *connection {
	if ctx.Err() != nil {
		return nil
	}
	if wait := pace.Reserve().Delay(); wait > 0 {
		a.transport.Log.Warn("waiting to connect, since connections keep ending")
		transport.Sleep(ctx, wait)
	}
	for failures := 1; ctx.Err() == nil; failures++ {
		c, err := a.dial(ctx)
		switch {
		case err == nil:
			return c
		case isBadToken(err), errorCode(err) == "missing_scope":
			a.stop(transport.Finding{Code: transport.SlackAppToken, Detail: errorCode(err)})
		case ctx.Err() == nil:
			a.transport.Log.Warn("could not connect", "error", transport.Scrub(err))
		}
		a.transport.BackOff(ctx, failures)
	}
	return nil
}

// read takes a connection's frames until it is closed.
func (a *Adapter) read(ctx context.Context, c *connection) {
	defer c.drop()
	for {
		_, frame, err := c.socket.ReadMessage()
		if err != nil {
			a.logEnd(c, "error", transport.Scrub(err).Error())
			return
		}
		if decode(ctx, frame, func(ctx context.Context, e envelope) { a.receive(ctx, c, e) }) != nil {
			a.transport.Log.Warn("a frame could not be read")
		}
	}
}

type envelope struct {
	Type    string          `json:"type"`
	ID      string          `json:"envelope_id"`
	Payload json.RawMessage `json:"payload"`
	// Reason comes with a disconnection.
	Reason string `json:"reason"`
}

// logEnd gives the first cause of a connection's end.
func (a *Adapter) logEnd(c *connection, key, cause string) {
	if !isClosed(c.ending) {
		a.transport.Log.Info("the connection is ending", key, cause)
	}
}

// receive must not wait for the bot, or the socket stalls.
func (a *Adapter) receive(ctx context.Context, c *connection, e envelope) {
	switch e.Type {
	case socketmode.RequestTypeHello:
		c.markGreeted()
	case socketmode.RequestTypeDisconnect:
		a.logEnd(c, "reason", e.Reason)
		c.markEnding()
	case socketmode.RequestTypeSlashCommands:
		ack := c.hold(e.ID, a.transport.Defer)
		start(ctx, a, e, func(ctx context.Context, command slashCommand) { a.answerSlash(ctx, command, ack) })
	case socketmode.RequestTypeEventsAPI:
		c.acknowledge(e.ID)
		start(ctx, a, e, a.handleEvent)
	case socketmode.RequestTypeInteractive:
		c.acknowledge(e.ID)
		start(ctx, a, e, a.answerInteraction)
	default:
		c.acknowledge(e.ID)
	}
}

// start handles an envelope's payload on a goroutine of its own.
func start[Payload any](ctx context.Context, a *Adapter, e envelope, handle func(context.Context, Payload)) {
	a.transport.Go(ctx, func(ctx context.Context) {
		if err := decode(ctx, e.Payload, handle); err != nil {
			a.transport.Log.Warn("an event could not be read", "type", e.Type, "error", err)
		}
	})
}

// decode tolerates a field of an unexpected type, which leaves the rest intact.
func decode[Payload any](ctx context.Context, data json.RawMessage, use func(context.Context, Payload)) error {
	var payload Payload
	err := json.Unmarshal(data, &payload)
	if _, partial := errors.AsType[*json.UnmarshalTypeError](err); err != nil && !partial {
		return err
	}
	use(ctx, payload)
	return nil
}
