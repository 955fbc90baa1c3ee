package dispatch

import (
	"context"
	"slices"
	"testing"
	"testing/synctest"
)

func TestAFloodLeavesRoomForOthers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g := newGate(bounds{all: 3, space: 2, member: 1}, bounds{all: 10, space: 10, member: 2})
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		results := make(chan string, 20)
		try := func(who caller) {
			go func() {
				if g.enter(ctx, who) {
					results <- string(who.user)
				} else {
					results <- "no " + string(who.user)
				}
			}()
			synctest.Wait()
		}
		want := func(expected ...string) {
			t.Helper()
			synctest.Wait()
			var got []string
			for len(results) > 0 {
				got = append(got, <-results)
			}
			if !slices.Equal(got, expected) {
				t.Fatalf("got %q, want %q", got, expected)
			}
		}
		flooder, ann, bob, eun, kim := caller{"a", "flooder"}, caller{"a", "ann"}, caller{"a", "bob"}, caller{"b", "eun"}, caller{"c", "kim"}
		for range 4 {
			try(flooder)
		}
		want("flooder", "no flooder") // one works, and two wait
		try(ann)
		try(bob)
		try(eun)
		try(kim)
		want("ann", "eun")
		g.leave(ann)
		want("kim") // her space has no place yet, so she passes those who came first
		g.leave(eun)
		want("bob")
		g.leave(flooder)
		want("flooder")
		cancel()
		want("no flooder")
		for _, who := range []caller{flooder, bob, kim} {
			g.leave(who)
		}
		if left := len(g.working.members) + len(g.waiting.members) + len(g.line) + len(g.lastTurn); left > 0 {
			t.Errorf("%d entries are left in an idle gate", left)
		}
	})
}

func TestASpaceThatComesLateGetsTheNextTurns(t *testing.T) {
	g := newGate(bounds{all: 1, space: 1, member: 1}, bounds{all: 100, space: 100, member: 100})
	flooder, late := caller{"x:a", "flooder"}, caller{"x:b", "late"}
	for range 50 {
		g.enterOrQueue(flooder)
	}
	waiting, _ := g.enterOrQueue(late)
	g.leave(flooder)
	g.leave(flooder)
	if slices.Contains(g.line, waiting) {
		t.Error("the late space still waits after two turns")
	}
}

func TestOnePersonHasOneShareInAllSpaces(t *testing.T) {
	g := newGate(bounds{all: 3, space: 2, member: 1}, bounds{all: 9, space: 9, member: 9})
	g.enterOrQueue(caller{"x:server", "ann"})
	if _, entered := g.enterOrQueue(caller{"x:direct", "ann"}); entered {
		t.Error("a second space gave her a second place")
	}
}
