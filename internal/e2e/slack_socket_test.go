package e2e

import (
	"net/http"
	"strings"
	"sync"
	"testing"

	"moobot/internal/fake"
	"moobot/internal/fake/fakeslack"
	"moobot/internal/testkit"
)

func TestSlackLeavesNewWorkToAnotherProcessWhileItDrains(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.timing.Defer = 2 * fake.Patience
	h := r.hold()
	s := r.slack()
	release := sync.OnceFunc(func() { close(h.release) })
	defer release()
	draining := r.last
	s.Slash(bob, fakeslack.Channel, "/moo", "13")
	fake.Await(t, h.arrived, "the request")
	r.restart()
	r.connectSlack(s, fakeslack.AppToken)
	s.Ready()

	draining.cancel()
	s.AwaitConnections(1)
	s.AwaitAcks() // or the member would be told that the command had failed
	for range 4 {
		s.Slash(ann, fakeslack.Channel, "/moo", "11")
		wantCode(t, s.Next(), "m")
	}
	release()
	testkit.Must(t, draining.wait())
	wantCode(t, s.Next(), "o")
}

func TestSlackAnswersWhatCrossesItsGoodbye(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	s := r.slack()
	s.WhileClosing(func() { s.Slash(bob, fakeslack.Channel, "/moo", "13") })
	testkit.Must(t, r.last.stop())
	wantCode(t, s.Next(), "o")
}

func TestSlackKeepsAConnectionUntilTheNextIsOpen(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	s := r.slack()
	dialling, proceed := make(chan struct{}, 1), make(chan struct{})
	letDial := sync.OnceFunc(func() { close(proceed) })
	defer letDial()
	s.SetFaults(func(r *http.Request) fake.Fault {
		if strings.HasSuffix(r.URL.Path, "apps.connections.open") {
			dialling <- struct{}{}
			<-proceed
		}
		return fake.NoFault
	})
	s.Warn()
	fake.Await(t, dialling, "the bot to dial")
	answersMoo(t, onSlack{s})
	s.AwaitAcks()
	letDial()
	s.Ready()
	s.AwaitConnections(1)
	answersMoo(t, onSlack{s})
}
