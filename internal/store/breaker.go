package store

import (
	"context"
	"fmt"
	"log/slog"
	"sync"
	"time"
)

// retryInterval is how long a database that cannot be reached is left alone.
const retryInterval = 5 * time.Second

// healthCheck says how to tell that a database is down. Counting failed calls
// would not do, since one slow write fails all that wait for it.
type healthCheck struct {
	// probe tries the database on a connection of its own.
	probe func(context.Context) error
	// grace is how long calls must fail, with no success, before it is probed.
	grace time.Duration
	// interval is the time between probes while it is down.
	interval time.Duration
}

// breaker refuses calls while the database is down, so that they do not each wait for their deadline.
type breaker struct {
	healthCheck
	now func() time.Time
	log *slog.Logger

	mu sync.Mutex
	// failingSince is zero if the last call succeeded.
	failingSince time.Time
	// down is what the last probe found, at probedAt.
	down     error
	probedAt time.Time
	probing  bool
}

// allow returns why a call may not go ahead.
func (b *breaker) allow(ctx context.Context) error {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.down != nil && !isWithin(b.now(), b.probedAt, b.interval) {
		b.probeLocked(ctx)
	}
	return b.down
}

func (b *breaker) succeeded() {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.failingSince = time.Time{}
}

func (b *breaker) failed(ctx context.Context) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.failingSince.IsZero() {
		b.failingSince = b.now()
	}
	if b.down == nil && !isWithin(b.now(), b.failingSince, b.grace) {
		b.probeLocked(ctx)
	}
}

// probeLocked lets go of the lock meanwhile, so that only one caller waits for a probe.
func (b *breaker) probeLocked(ctx context.Context) {
	if b.probing {
		return
	}
	b.probing = true
	b.mu.Unlock()
	err := b.probe(ctx)
	b.mu.Lock()
	b.probing = false
	if ctx.Err() != nil {
		return // the caller gave up, which says nothing about the database
	}
	b.probedAt = b.now()
	wasDown := b.down != nil
	b.down = nil
	if err != nil {
		b.down = fmt.Errorf("%w: %w", ErrUnavailable, err)
	}
	switch {
	case err != nil && !wasDown:
		b.log.WarnContext(ctx, "the database is down, and will be tried again", "error", err)
	case err == nil && wasDown:
		b.log.InfoContext(ctx, "the database is back")
	}
}
