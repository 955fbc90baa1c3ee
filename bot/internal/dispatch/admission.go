package dispatch

import (
	"context"
	"sync"
	"time"

	"moobot/internal/chat"
)

// largeInput is the size from which a call counts as large. What a call needs grows
// with what it reads, so the few places for large ones bound the memory.
const largeInput = 16 << 10

// largeWait leaves a large call that has waited the time to run.
const largeWait = callTimeout / 2

// gates admit calls. Each starts as an ordinary one.
type gates struct{ ordinary, large *gate }

func newGates() gates {
	waiting := bounds{all: 1024, space: 512, member: 64}
	return gates{
		ordinary: newGate(bounds{all: 32, space: 16, member: 2}, waiting),
		large:    newGate(bounds{all: 3, space: 2, member: 1}, waiting),
	}
}

// enter waits for a place for the call, which must then leave.
func (c Call) enter(ctx context.Context) error { return c.moveTo(ctx, c.d.gates.ordinary) }

func (c Call) leave() {
	if c.gate != nil {
		c.gate.leave(callerOf(c.Origin))
		c.gate = nil
	}
}

func (c Call) moveTo(ctx context.Context, g *gate) error {
	c.leave()
	if !g.enter(ctx, callerOf(c.Origin)) {
		return errBusy
	}
	c.gate = g
	return nil
}

// BecomeLarge comes before work that may take megabytes. It waits for one of the few
// places for that, and gives the call's ordinary place up meanwhile.
func (c Call) BecomeLarge(ctx context.Context) error {
	if c.gate != c.d.gates.ordinary { // it is large already, or answers no request
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, largeWait)
	defer cancel()
	return c.moveTo(ctx, c.d.gates.large)
}

// makeRoomFor comes before the call reads some bytes.
func (c Call) makeRoomFor(ctx context.Context, size int) error {
	c.read += size
	if c.read < largeInput {
		return nil
	}
	return c.BecomeLarge(ctx)
}

// size returns the length of the call's arguments, and of the inputs that were found for it.
func (c Call) size() (bytes int) {
	for _, arg := range c.target.args {
		bytes += len(arg.Value)
	}
	for _, input := range c.Pasted {
		bytes += len(input.Text)
	}
	return bytes
}

// handPlaceTo lets a large reply keep the call's place until it is delivered. Otherwise
// replies would pile up in memory behind a slow upload.
func (c Call) handPlaceTo(reply chat.Reply) chat.Reply {
	const largeReply, longestDelivery = 1 << 20, time.Minute
	large := c.d.gates.large
	if c.gate != large || c.WaitCtx != nil || sizeOf(reply) < largeReply {
		return reply
	}
	c.gate = nil
	who := callerOf(c.Origin)
	leave := sync.OnceFunc(func() { large.leave(who) })
	overdue := time.AfterFunc(longestDelivery, leave)
	reply.Release = func() {
		overdue.Stop()
		leave()
	}
	return reply
}

func sizeOf(reply chat.Reply) (bytes int) {
	for _, block := range reply.Blocks {
		switch block := block.(type) {
		case chat.Code:
			bytes += len(block.Text)
		case chat.File:
			bytes += len(block.Data)
		}
	}
	return bytes
}
