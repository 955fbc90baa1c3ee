// Package transport is what both network adapters need to stay up: deadlines,
// retries, a bound on work, careful downloads and errors that hold no secrets.
package transport

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"regexp"
	"runtime/debug"
	"sync"
	"time"

	"moobot/internal/metrics"
)

// Timing is how long an adapter waits. A zero field takes its default; tests
// shorten them.
type Timing struct {
	// Defer is how long a reply may take before the platform is told to wait.
	Defer time.Duration
	// Attempt limits one HTTP call or one handshake.
	Attempt time.Duration
	// Deliver limits the delivery of a reply, with its retries.
	Deliver time.Duration
	// Pause is the shortest wait before connecting again. Retries of a call wait
	// a tenth of it at first.
	Pause time.Duration
	// Silence is how long Slack may go without a ping.
	Silence time.Duration
}

// maxPause keeps endless failed connections inside Discord's 1,000 a day.
const maxPause = 2 * time.Minute

// Transport is one adapter's share of the process.
type Transport struct {
	Timing
	Log     *slog.Logger
	Metrics metrics.Platform

	slots   chan struct{}
	working sync.WaitGroup
	mu      sync.RWMutex
	closed  bool
}

// maxEvents is well above the bot's own bound, so that the bot gets to refuse
// politely long before anything is dropped.
const maxEvents = 8192

// New fills in defaults. The logger and the metrics may be nil.
func New(platform string, timing Timing, log *slog.Logger, counters *metrics.Metrics) *Transport {
	if counters == nil {
		counters = metrics.New()
	}
	return &Transport{
		Timing: Timing{
			Defer:   cmp.Or(timing.Defer, 1500*time.Millisecond),
			Attempt: cmp.Or(timing.Attempt, 15*time.Second),
			Deliver: cmp.Or(timing.Deliver, time.Minute),
			Pause:   cmp.Or(timing.Pause, 2*time.Second),
			Silence: cmp.Or(timing.Silence, 30*time.Second),
		},
		Log:     cmp.Or(log, slog.New(slog.DiscardHandler)).With("platform", platform),
		Metrics: counters.Platform(platform),
		slots:   make(chan struct{}, maxEvents),
	}
}

// Go handles an event on its own goroutine, and never blocks. The work outlives
// ctx, so that a shutdown can finish it. After Drain, events are left alone.
func (t *Transport) Go(ctx context.Context, work func(context.Context)) {
	t.mu.RLock()
	defer t.mu.RUnlock()
	if t.closed {
		return
	}
	select {
	case t.slots <- struct{}{}:
	default:
		_ = t.Lost("an event", fmt.Errorf("%d events are already under way", maxEvents))
		return
	}
	t.working.Go(func() {
		defer func() {
			<-t.slots
			if cause := recover(); cause != nil {
				_ = t.Lost("an event", fmt.Errorf("panic: %v\n%s", cause, debug.Stack()))
			}
		}()
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), t.Deliver)
		defer cancel()
		work(ctx)
	})
}

// Drain stops taking events and waits for those under way.
func (t *Transport) Drain() {
	t.mu.Lock()
	t.closed = true
	t.mu.Unlock()
	t.working.Wait()
}

// Lost logs and counts something that a user may never see, and returns err.
func (t *Transport) Lost(what string, err error) error {
	if err != nil {
		t.Metrics.Lost.Inc()
		t.Log.Warn("lost "+what, "error", Scrub(err))
	}
	return err
}

// BackOff waits before a new connection, longer after each failure in a row. It
// reports false if ctx ended first.
func (t *Transport) BackOff(ctx context.Context, failures int) bool {
	return Sleep(ctx, min(t.Pause<<min(max(failures-1, 0), 16), maxPause))
}

// Sleep waits, and reports false if ctx ended first.
func Sleep(ctx context.Context, d time.Duration) bool {
	timer := time.NewTimer(d)
	defer timer.Stop()
	select {
	case <-timer.C:
		return true
	case <-ctx.Done():
		return false
	}
}

// SleepIfInTime is Sleep, but gives up at once if ctx would end first.
func SleepIfInTime(ctx context.Context, d time.Duration) bool {
	deadline, limited := ctx.Deadline()
	return (!limited || time.Until(deadline) >= d) && Sleep(ctx, d)
}

var urlTail = regexp.MustCompile(`((?:https?|wss?)://[^/\s"]+)/[^\s"]*`)

// Scrub cuts every URL in an error's text down to its host. The rest of a URL
// is often a secret: an interaction's token, a response URL or a signature.
func Scrub(err error) error {
	if err == nil {
		return nil
	}
	return scrubbed{err}
}

type scrubbed struct{ error }

func (s scrubbed) Error() string { return urlTail.ReplaceAllString(s.error.Error(), "$1/…") }
func (s scrubbed) Unwrap() error { return s.error }
