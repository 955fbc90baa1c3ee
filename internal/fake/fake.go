// Package fake holds what the fake Discord and Slack servers share. They listen
// on loopback, refuse what the real services refuse, and read what the bot sends
// as a client would, with none of the renderers' code.
package fake

import (
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
)

// Kind is what the bot did.
type Kind string

// The kinds of event.
const (
	Posted    Kind = "posts"
	Edited    Kind = "edits"
	Deleted   Kind = "deletes"
	Form      Kind = "opens a form"
	Suggested Kind = "suggests"
)

// Event is something that a member sees the bot do.
type Event struct {
	Kind Kind
	// ID is the bot's message, and Cause the request or message that it answers.
	ID, Cause       string
	Channel, Thread string
	Private         bool
	// Text is as it looks on screen, with code in backticks and fences.
	Text string
	Code []string
	// Pings are the members whom it notifies, and Links what can be followed.
	Pings, Links []string
	Buttons      []Button
	Files        []File
	// Fields, Action and Metadata belong to a form.
	Fields           []Field
	Action, Metadata string
}

// Button is a button on a message, or an option of one of its menus.
type Button struct {
	Label, Data string
	// Menu is the id of an option's menu, or "".
	Menu string
}

// Field is a field of a form.
type Field struct {
	Name, Value string
	Multiline   bool
	// Upload is set for a field that takes a file.
	Upload bool
}

// File is an attachment, from either side.
type File struct {
	Name, Alt string
	Data      []byte
	// URL, if set, replaces the fake's own link to a member's file.
	URL string
}

// User is a member.
type User struct {
	ID, Locale string
	Admin, Bot bool
}

// Name is what the platform calls a member.
func (u User) Name() string {
	names := []string{"Ann", "Bob", "민아", "Dae", "Eun", "Finn", "=1+1", "Hana", "Ian", "준호", "Kai", "Lea"}
	if n, _ := strconv.Atoi(u.ID); n > 100 && n <= 100+len(names) {
		return names[n-101]
	}
	return "user" + u.ID
}

// Message is a member's message.
type Message struct {
	ID   string
	From User
	// Channel defaults to the main channel, unless Direct is set.
	Channel string
	Direct  bool
	Text    string
	Mention bool
	Files   []File
	// ReplyTo is the message that it replies to, or whose thread it is in.
	ReplyTo *Message
}

// Fault is a way for an HTTP call to fail.
type Fault int

// The faults.
const (
	NoFault Fault = iota
	// RateLimit is the platform's own 429, and ProxyRateLimit an HTML page with no hints.
	RateLimit
	ProxyRateLimit
	// FailBefore is a 503 without effect, and FailAfter a 502 after the effect.
	FailBefore
	FailAfter
	// HangAfter takes effect and never answers.
	HangAfter
)

// Server is the part of a fake that is not about one platform.
type Server struct {
	URL string
	// Events is what the bot has done, in order.
	Events chan Event

	t      testing.TB
	ids    atomic.Int64
	faults atomic.Pointer[func(*http.Request) Fault]
	files  sync.Map
	done   chan struct{}
}

// New returns a server that is not serving yet.
func New(t testing.TB) *Server {
	return &Server{t: t, Events: make(chan Event, 4096), done: make(chan struct{})}
}

// Serve serves mux until the test ends.
func (s *Server) Serve(mux *http.ServeMux) {
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { s.serve(mux, w, r) }))
	s.URL = "http://" + server.Listener.Addr().String()
	server.Start()
	s.t.Cleanup(func() {
		close(s.done)
		server.Close()
	})
}

// Done is closed when the test ends.
func (s *Server) Done() <-chan struct{} { return s.done }

// SetFaults decides, from now on, how each call fails. It may also delay one.
func (s *Server) SetFaults(choose func(*http.Request) Fault) { s.faults.Store(&choose) }

// FailOnce makes the next call whose "METHOD /path" contains route fail.
func (s *Server) FailOnce(route string, fault Fault) {
	var used atomic.Bool
	s.SetFaults(func(r *http.Request) Fault {
		if strings.Contains(r.Method+" "+r.URL.Path, route) && !used.Swap(true) {
			return fault
		}
		return NoFault
	})
}

func (s *Server) serve(mux *http.ServeMux, w http.ResponseWriter, r *http.Request) {
	if _, pattern := mux.Handler(r); pattern == "" {
		s.t.Errorf("the bot called %s %s, which does not exist", r.Method, r.URL.Path)
	}
	fault := NoFault
	if choose := s.faults.Load(); choose != nil && r.Header.Get("Upgrade") == "" {
		fault = (*choose)(r)
	}
	switch fault {
	case NoFault:
		mux.ServeHTTP(w, r)
	case RateLimit:
		w.Header().Set("Retry-After", "1")
		WriteJSON(w, http.StatusTooManyRequests, json.RawMessage(`{"retry_after":0.02,"global":false}`))
	case ProxyRateLimit:
		http.Error(w, "<html>slow down</html>", http.StatusTooManyRequests)
	case FailBefore:
		http.Error(w, "upstream is down", http.StatusServiceUnavailable)
	case FailAfter:
		mux.ServeHTTP(httptest.NewRecorder(), r)
		http.Error(w, "bad gateway", http.StatusBadGateway)
	case HangAfter:
		mux.ServeHTTP(httptest.NewRecorder(), r)
		_, _ = io.Copy(io.Discard, r.Body) // only then does the server notice a hang-up
		select {
		case <-r.Context().Done():
		case <-s.done:
		}
	}
}

// NewID returns a number that no earlier call has returned.
func (s *Server) NewID() string { return strconv.FormatInt(100_000_000_000_000_000+s.ids.Add(1), 10) }

// Host keeps a member's file, and returns the URL under prefix that serves it.
func (s *Server) Host(prefix string, file File) string {
	if file.URL != "" {
		return file.URL
	}
	id := s.NewID()
	s.files.Store(id, file.Data)
	return s.URL + prefix + id + "?signature=secret"
}

// ServeFile answers a request for a file whose route ends in {file}.
func (s *Server) ServeFile(w http.ResponseWriter, r *http.Request) {
	stored, _ := s.files.Load(r.PathValue("file"))
	if data, ok := stored.([]byte); ok && r.URL.Query().Get("signature") == "secret" {
		w.Header().Set("Content-Type", "text/plain")
		_, _ = w.Write(data)
		return
	}
	http.NotFound(w, r)
}

// Next waits for the bot's next action.
func (s *Server) Next() Event {
	s.t.Helper()
	return Await(s.t, s.Events, "the bot to act")
}

// Button returns the data of the button with that label.
func (e Event) Button(t testing.TB, label string) string {
	t.Helper()
	return e.Labelled(t, label).Data
}

// Labelled returns the button or option with that label.
func (e Event) Labelled(t testing.TB, label string) Button {
	t.Helper()
	i := slices.IndexFunc(e.Buttons, func(b Button) bool { return b.Label == label })
	if i < 0 {
		t.Fatalf("no button %q among %v", label, e.Buttons)
	}
	return e.Buttons[i]
}

// Object is a JSON object that a fake sends.
type Object = map[string]any

// WriteJSON answers a request.
func WriteJSON(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // the client may have hung up
}
