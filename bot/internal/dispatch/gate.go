package dispatch

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"moobot/internal/chat"
)

// caller is a member of a space.
type caller struct {
	space chat.SpaceID
	user  chat.UserID
}

func callerOf(from chat.Origin) caller { return caller{from.Space, from.User} }

// person is the same in every space, since anyone can open more conversations.
type person struct {
	platform string
	user     chat.UserID
}

func (c caller) person() person { return person{c.space.Platform(), c.user} }

// bounds are the most calls in all, from one space, and from one member.
type bounds struct{ all, space, member int }

// counts are how many there are.
type counts struct {
	all     int
	spaces  map[chat.SpaceID]int
	members map[person]int
}

func newCounts() counts { return counts{spaces: map[chat.SpaceID]int{}, members: map[person]int{}} }

func (c *counts) hasRoom(who caller, most bounds) bool {
	return c.all < most.all && c.spaces[who.space] < most.space && c.members[who.person()] < most.member
}

func (c *counts) add(who caller, n int) {
	c.all += n
	addCount(c.spaces, who.space, n)
	addCount(c.members, who.person(), n)
}

func addCount[K comparable](counts map[K]int, key K, n int) {
	counts[key] += n
	if counts[key] == 0 {
		delete(counts, key)
	}
}

// gate bounds how many calls run, and how many wait. No member and no space can take
// all of either, and the spaces take turns at a free place.
type gate struct {
	mostWorking, mostWaiting bounds

	mu               sync.Mutex
	working, waiting counts
	line             []*waiter
	// lastTurn says when each waiting space last got a place, by the count of turns.
	lastTurn map[chat.SpaceID]uint64
	turns    uint64
}

type waiter struct {
	caller
	admitted chan struct{}
}

func newGate(working, waiting bounds) *gate {
	return &gate{
		mostWorking: working,
		mostWaiting: waiting,
		working:     newCounts(),
		waiting:     newCounts(),
		lastTurn:    map[chat.SpaceID]uint64{},
	}
}

// enter waits for a place. If it reports true, the caller must leave.
func (g *gate) enter(ctx context.Context, who caller) bool {
	w, entered := g.enterOrQueue(who)
	if w == nil {
		return entered
	}
	select {
	case <-w.admitted:
		return true
	case <-ctx.Done():
		return !g.giveUp(w)
	}
}

// enterOrQueue returns no waiter for a caller who has entered, or finds the line full.
// Whoever is in the line has no room, so a newcomer who has some passes nobody.
func (g *gate) enterOrQueue(who caller) (w *waiter, entered bool) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.working.hasRoom(who, g.mostWorking) {
		g.working.add(who, 1)
		return nil, true
	}
	if !g.waiting.hasRoom(who, g.mostWaiting) {
		return nil, false
	}
	w = &waiter{who, make(chan struct{})}
	g.waiting.add(who, 1)
	g.line = append(g.line, w)
	return w, false
}

// giveUp takes a waiter out of the line, and reports false if it has just been admitted.
func (g *gate) giveUp(w *waiter) bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.dequeue(w)
}

func (g *gate) dequeue(w *waiter) bool {
	i := slices.Index(g.line, w)
	if i < 0 {
		return false
	}
	g.line = slices.Delete(g.line, i, i+1)
	g.waiting.add(w.caller, -1)
	if g.waiting.spaces[w.space] == 0 {
		delete(g.lastTurn, w.space)
	}
	return true
}

func (g *gate) leave(who caller) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.working.add(who, -1)
	for next := g.next(); next != nil; next = g.next() {
		g.turns++
		g.lastTurn[next.space] = g.turns
		g.dequeue(next)
		g.working.add(next.caller, 1)
		close(next.admitted)
	}
}

// next returns the earliest waiter with room whose space's turn it is, or nil.
func (g *gate) next() (best *waiter) {
	if g.working.all == g.mostWorking.all {
		return nil
	}
	for _, w := range g.line {
		if !g.working.hasRoom(w.caller, g.mostWorking) {
			continue
		}
		if best == nil || g.comesBefore(w.space, best.space) {
			best = w
		}
	}
	return best
}

// comesBefore prefers the space with fewer places, and then the one that has gone longer without a new one.
func (g *gate) comesBefore(a, b chat.SpaceID) bool {
	return cmp.Or(cmp.Compare(g.working.spaces[a], g.working.spaces[b]), cmp.Compare(g.lastTurn[a], g.lastTurn[b])) < 0
}
