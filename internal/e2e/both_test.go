package e2e

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"moobot/internal/fake"
)

// allNasty returns the largest legal group, and the 52 KB that it prints.
func allNasty() (input, output string) {
	name := func(seat int) string { return strings.Repeat(string(rune('A'+(seat+20)%20)), 60) }
	input, output = "20\n", "Group 1\n"
	for owner := range 20 {
		input += name(owner) + strings.Repeat(" N", 19) + "\n"
		for place := 1; place < 20; place++ {
			output += name(owner-place) + " was nasty about " + name(owner) + "\n"
		}
	}
	return input + "0", output
}

func wantWholeFile(t *testing.T, event fake.Event, output string) {
	t.Helper()
	if len(event.Files) != 1 || string(event.Files[0].Data) != output || !strings.HasPrefix(output, event.Code[0]+"\n") {
		t.Errorf("got %d files and the preview %q, want the whole output in one file", len(event.Files), event.Code)
	}
}

func TestLongOutputArrivesWholeAsAFile(t *testing.T) {
	onBoth(t, func(t *testing.T, _ *rig, connect func() network) {
		p := connect()
		input, output := allNasty()
		p.slash(bob, "message", "input", input)
		wantWholeFile(t, p.nextWithFiles(), output)
		paste := p.Say(fake.Message{From: bob, Text: input})
		reply := p.nextWithFiles()
		if wantWholeFile(t, reply, output); reply.Cause != paste.ID {
			t.Errorf("the reply hangs from %q, want %q", reply.Cause, paste.ID)
		}

		paste.Text = group
		p.Edit(paste, 1)
		edited := p.Next()
		if edited.Kind == fake.Deleted { // Slack's file is a post of its own
			edited = p.Next()
		}
		if wantCode(t, edited, report); len(edited.Files) > 0 {
			t.Error("the edited reply still has the old file")
		}
	})
}

func TestBackticksStayInsideTheCodeBlock(t *testing.T) {
	onBoth(t, func(t *testing.T, _ *rig, connect func() network) {
		p := connect()
		p.slash(bob, "message", "input", "2 ```@everyone N `````x N 0")
		wantCode(t, p.Next(), "Group 1\n`````x was nasty about ```@everyone\n```@everyone was nasty about `````x")
	})
}

func TestTheLaterOfTwoEditsWins(t *testing.T) {
	onBoth(t, func(t *testing.T, _ *rig, connect func() network) {
		p := connect()
		m := p.Say(fake.Message{From: bob, Text: "moo 1..3", Mention: true})
		wantCode(t, p.Next(), "moo")
		m.Text = "moo 1..5"
		p.Edit(m, 2)
		wantCode(t, p.Next(), "moomo")
		m.Text = "moo 1..4"
		p.Edit(m, 1) // made earlier, delivered later
		p.slash(bob, "moo", "n", "13")
		wantCode(t, p.Next(), "o")
	})
}

func TestAnUpdateThatIsNoEditChangesNothing(t *testing.T) {
	onBoth(t, func(t *testing.T, r *rig, connect func() network) {
		p := connect()
		p.Touch(fake.Message{ID: "1700000000", From: bob, Text: group})
		m := p.Say(fake.Message{From: bob, Text: group})
		wantCode(t, p.Next(), report)
		p.Touch(m)
		p.Edit(m, 1)
		p.slash(bob, "moo", "n", "13")
		wantCode(t, p.Next(), "o")
		if n := r.counter("moobot_requests_total"); n != 2 {
			t.Errorf("%d requests were handled, want 2", n)
		}
	})
}

func TestRepeatsButtonsAndRepliesOutliveARestart(t *testing.T) {
	onBoth(t, func(t *testing.T, r *rig, connect func() network) {
		p := connect()
		m := p.Say(fake.Message{From: bob, Text: group})
		reply := p.Next()
		id := p.slash(bob, "shell", "input", "3 1 2 1 3 2 1 1 3 4 and more than fits in a button")
		fault := p.Next()

		p.restart(r)
		p.Say(m)
		p.Repeat(id)
		p.Click(bob, fault, "Edit and send again")
		if form := p.Next(); form.Kind != fake.Form || !strings.HasSuffix(form.Fields[0].Value, "fits in a button") {
			t.Errorf("got %+v, want a form with the stored input", form)
		}
		p.Delete(m)
		if got := p.Next(); got.Kind != fake.Deleted || got.ID != reply.ID {
			t.Errorf("got %+v, want the reply deleted", got)
		}
	})
}

func TestFilesComeOnlyFromThePlatformAndWithinTheLimit(t *testing.T) {
	onBoth(t, func(t *testing.T, _ *rig, connect func() network) {
		elsewhere := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("the bot fetched a foreign URL") }))
		defer elsewhere.Close()
		p := connect()
		send := func(file fake.File) fake.Event {
			p.Say(fake.Message{From: bob, Direct: true, Files: []fake.File{file}})
			return p.Next()
		}
		wantCode(t, send(fake.File{Name: "1.in", Data: []byte("\xff\xfe1\x003\x00")}), "o")
		wantText(t, send(fake.File{Name: "a.txt", URL: elsewhere.URL}), "could not download `a.txt`", false)
		wantText(t, send(fake.File{Name: "b.txt", Data: make([]byte, 1<<20+1)}), "1 MiB", false)
		wantText(t, send(fake.File{Name: "c.png", Data: []byte("13")}), "not a text file", false)
	})
}

func TestARateLimitWithAnyBodyIsWaitedOut(t *testing.T) {
	onBoth(t, func(t *testing.T, r *rig, connect func() network) {
		p := connect()
		for _, fault := range []fake.Fault{fake.RateLimit, fake.ProxyRateLimit} {
			p.FailOnce("POST", fault)
			p.Say(fake.Message{From: bob, Text: group})
			wantCode(t, p.Next(), report)
		}
		if retries, lost := r.counter("moobot_retries_total"), r.counter("moobot_replies_lost_total"); retries != 2 || lost != 0 {
			t.Errorf("%d retries and %d losses, want 2 and 0", retries, lost)
		}
	})
}

func TestShutdownFinishesAcceptedWork(t *testing.T) {
	onBoth(t, func(t *testing.T, r *rig, connect func() network) {
		h := r.hold()
		p := connect()
		p.slash(bob, "moo", "n", "13")
		fake.Await(t, h.arrived, "the request")
		r.last.cancel()
		close(h.release)
		if err := r.last.wait(); err != nil || len(p.server().Events) != 1 {
			t.Fatalf("stopped with error %v after %d replies, want nil after 1", err, len(p.server().Events))
		}
		wantCode(t, p.Next(), "o")
	})
}

// A slow reply is acknowledged first, and still ends up as private as it should.
func TestSlowRepliesAreDeferred(t *testing.T) {
	onBoth(t, func(t *testing.T, r *rig, connect func() network) {
		r.timing.Defer = time.Millisecond
		h := r.hold()
		p := connect()
		for _, c := range []struct {
			command, name, value, phrase string
			private                      bool
		}{
			{"moo", "n", "13", "letter 3", false},
			{"moo", "n", "0", "at least 1", true},
			{"help", "command", "moo", "position", true},
		} {
			p.slash(bob, c.command, c.name, c.value)
			p.AwaitAcks()
			h.release <- struct{}{}
			wantText(t, p.Next(), c.phrase, c.private)
		}
	})
}

func TestManyInputsInOneMessageAllArrive(t *testing.T) {
	onBoth(t, func(t *testing.T, _ *rig, connect func() network) {
		p := connect()
		text := ""
		for n := range 25 {
			text += fmt.Sprintf("```moo\n%d..%d\n```\n", n+1, n+200)
		}
		p.Say(fake.Message{From: bob, Text: text})
		if got := p.nextWithFiles(); len(got.Files) != 1 || !strings.Contains(string(got.Files[0].Data), "25. Moo\nomoooo") {
			t.Errorf("got %+v, want all 25 answers in a file", got)
		}
	})
}
