package e2e

import (
	"math/rand/v2"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"go.uber.org/goleak"

	"moobot/internal/fake"
	"moobot/internal/fake/fakediscord"
)

// TestFaults runs alone, so that any goroutine left at its end is its own.
func TestFaults(t *testing.T) {
	defer goleak.VerifyNone(t, goleak.IgnoreCurrent())
	t.Run("both", func(t *testing.T) {
		t.Run("discord", func(t *testing.T) {
			t.Parallel()
			r := newFaultRig(t)
			d := r.discord(fakediscord.Options{})
			reconnect := func(interrupt func()) func() {
				return func() {
					interrupt()
					fake.Await(t, d.Connections, "a connection")
				}
			}
			storm(t, r, onDiscord{d},
				func() { d.Dispatch("BRAND_NEW_EVENT", fake.Object{"id": 1}) },
				reconnect(d.Drop), reconnect(d.AskToReconnect), reconnect(func() { d.Spoil(fakediscord.Silent); d.Drop() }))
		})
		t.Run("slack", func(t *testing.T) {
			t.Parallel()
			r := newFaultRig(t)
			s := r.slack()
			// A command that was not acknowledged was not delivered: Slack tells the member so.
			reconnect := func(interrupt func()) func() { return func() { s.AwaitAcks(); interrupt(); s.Ready() } }
			storm(t, r, onSlack{s},
				func() { s.Event(fake.Object{"type": "brand_new_event"}) },
				reconnect(s.Drop), reconnect(s.Refresh), reconnect(s.GoSilent))
		})
	})
}

func newFaultRig(t *testing.T) *rig {
	r := newRig(t)
	r.timing.Attempt, r.timing.Silence = 800*time.Millisecond, time.Second
	return r
}

// storm sends commands and pastes, some twice, while calls fail and the
// connection is interrupted. Each must get one reply or a counted loss.
func storm(t *testing.T, r *rig, p network, unknownEvent func(), interruptions ...func()) {
	const requestsPerRound = 40
	var mu sync.Mutex
	faults, choices := rand.New(rand.NewPCG(1384, 1)), rand.New(rand.NewPCG(5904, 1))
	unsafeFaults := 0
	p.server().SetFaults(func(request *http.Request) fake.Fault {
		mu.Lock()
		defer mu.Unlock()
		fault := fake.Fault(faults.IntN(20))
		if fault > fake.HangAfter {
			return fake.NoFault
		}
		if path := request.URL.Path; fault >= fake.FailBefore && (strings.Contains(path, "/respond/") || strings.HasSuffix(path, "chat.postMessage")) {
			unsafeFaults++
		}
		return fault
	})

	replies := map[string]int{}
	for _, interrupt := range append(interruptions, p.AwaitAcks) {
		for range requestsPerRound {
			repeat := choices.IntN(4) == 0
			// One member's requests would be refused once too many of them wait.
			member := fake.User{ID: strconv.Itoa(7000 + len(replies)%8)}
			switch choices.IntN(5) {
			case 0:
				unknownEvent()
				fallthrough
			case 1, 2:
				id := p.slash(member, "moo", "n", "13")
				if replies[id] = 0; repeat {
					p.Repeat(id)
				}
			default:
				m := p.Say(fake.Message{From: member, Text: group, Mention: choices.IntN(2) == 0})
				if replies[m.ID] = 0; repeat {
					p.Say(m)
				}
			}
		}
		interrupt()
	}
	r.log.awaitCount(t, "outcome=answered", len(replies))
	if err := r.last.stop(); err != nil {
		t.Fatal(err)
	}

	for len(p.server().Events) > 0 {
		replies[p.Next().Cause]++
	}
	missing := 0
	for cause, count := range replies {
		if count > 1 {
			t.Errorf("%s got %d replies", cause, count)
		} else if count == 0 {
			missing++
		}
	}
	mu.Lock()
	defer mu.Unlock()
	lost := r.counter("moobot_replies_lost_total")
	t.Logf("%d requests, %d without a reply, %d losses counted, %d retries", len(replies), missing, lost, r.counter("moobot_retries_total"))
	if missing > lost || lost < unsafeFaults || missing > unsafeFaults {
		t.Errorf("%d requests got no reply and %d losses were counted, after %d faults that were unsafe to retry", missing, lost, unsafeFaults)
	}
}
