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
		if left := len(g.working.members) + len(g.waiting.members) + len(g.line); left > 0 {
			t.Errorf("%d entries are left in an idle gate", left)
		}
	})
}
