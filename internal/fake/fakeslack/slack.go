// Package fakeslack is a strict Slack on loopback: Socket Mode and the Web API
// methods that the bot uses. It grants only what the app's manifest asks for.
package fakeslack

import (
	"encoding/json"
	"net/http"
	"regexp"
	"slices"
	"sync"
	"testing"

	"moobot/internal/fake"
)

// The fake's one bot, workspace and channels.
const (
	BotToken = "xoxb-fake"
	AppToken = "xapp-fake"
	BotUser  = "UBOT"
	Team     = "T1"
	// GuestTeam is another workspace, which shares the channels.
	GuestTeam = "T2"
	Channel   = "C1"
	// OtherChannel has the bot too, but Unjoined does not.
	OtherChannel = "C2"
	Unjoined     = "C9"
	// UnjoinedPrivate is hidden from the bot, and Archived takes no posts.
	UnjoinedPrivate = "C8"
	Archived        = "C7"
	// GroupDirect is a direct message of several members, without the bot.
	GroupDirect = "G1"
	// DirectChannel is a member's conversation with the bot, and OthersDirect one with another member.
	DirectChannel = "D1"
	OthersDirect  = "D9"
)

// Options set how the app is installed.
type Options struct {
	// Manifest is the JSON that the app was made from.
	Manifest []byte
	// Without lists scopes that the installation lacks all the same.
	Without []string
	// Unchecked skips the checks of blocks and keeps no history, for benchmarks.
	Unchecked bool
}

// Slack is the fake.
type Slack struct {
	*fake.Server
	// Connections gets a value each time that the bot connects, and Acks the
	// payload of each slash command's acknowledgement.
	Connections chan struct{}
	Acks        chan string

	t    testing.TB
	opts Options
	app  manifest

	mu       sync.Mutex
	revoked  bool
	socket   socketState
	users    map[string]fake.User
	requests map[string]*request
	messages map[string]fake.Event
	heard    map[string]fake.Object
	attached map[string]fake.Object
	uploads  map[string]*fake.File
	// commented are the messages that a thread hangs from.
	commented map[string]bool
	languages map[string][]string
	forms     map[string][]input
	guests    map[string]bool
}

// Start installs the app, and runs the fake until the test ends.
func Start(t testing.TB, opts Options) *Slack {
	t.Helper()
	s := &Slack{
		Server: fake.New(t), t: t, opts: opts, Connections: make(chan struct{}, 1024), Acks: make(chan string, 1),
		users: map[string]fake.User{}, requests: map[string]*request{}, messages: map[string]fake.Event{},
		heard: map[string]fake.Object{}, uploads: map[string]*fake.File{}, attached: map[string]fake.Object{},
		commented: map[string]bool{}, guests: map[string]bool{}, languages: map[string][]string{}, forms: map[string][]input{},
	}
	s.socket.unacked = map[string]fake.Object{}
	if err := s.app.read(opts.Manifest); err != nil {
		t.Fatalf("Slack refuses the manifest: %v", err)
	}
	s.app.OAuth.Scopes.Bot = slices.DeleteFunc(s.app.OAuth.Scopes.Bot, func(scope string) bool { return slices.Contains(opts.Without, scope) })
	mux := http.NewServeMux()
	mux.HandleFunc("GET /socket", s.serveSocket)
	mux.HandleFunc("POST /respond/{request}", s.serveResponseURL)
	mux.HandleFunc("POST /upload/{file}", s.serveUpload)
	mux.HandleFunc("GET /files/{file}", func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Authorization") != "Bearer "+BotToken || !s.grants("files:read") {
			w.Header().Set("Content-Type", "text/html; charset=utf-8")
			_, _ = w.Write([]byte("<html>Sign in to see 13 more files</html>"))
			return
		}
		s.ServeFile(w, r)
	})
	s.routes(mux)
	s.Serve(mux)
	return s
}

// Ready waits until the bot has connected.
func (s *Slack) Ready() {
	s.t.Helper()
	fake.Await(s.t, s.Connections, "the bot to connect")
}

// Revoke revokes the bot token.
func (s *Slack) Revoke() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.revoked = true
}

// Remove deletes one of the bot's messages, as an admin would.
func (s *Slack) Remove(id string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.messages, id)
}

// Guest makes a user a member of GuestTeam, whose id then comes with all that they do.
func (s *Slack) Guest(user fake.User) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.guests[user.ID] = true
}

func (s *Slack) teamOf(user string) string {
	if s.guests[user] {
		return GuestTeam
	}
	return Team
}

func (s *Slack) grants(scope string) bool {
	return scope == "" || slices.Contains(s.app.OAuth.Scopes.Bot, scope)
}

type manifest struct {
	Features struct {
		Commands []struct {
			Command string `json:"command"`
			Escape  bool   `json:"should_escape"`
		} `json:"slash_commands"`
		Shortcuts []struct {
			Name       string `json:"name"`
			CallbackID string `json:"callback_id"`
		} `json:"shortcuts"`
		Home struct {
			Tab      bool  `json:"home_tab_enabled"`
			Messages bool  `json:"messages_tab_enabled"`
			ReadOnly *bool `json:"messages_tab_read_only_enabled"`
		} `json:"app_home"`
	} `json:"features"`
	OAuth struct {
		Scopes struct {
			Bot []string `json:"bot"`
		} `json:"scopes"`
	} `json:"oauth_config"`
	Settings struct {
		SocketMode    bool `json:"socket_mode_enabled"`
		Interactivity struct {
			Enabled bool `json:"is_enabled"`
		} `json:"interactivity"`
		Events struct {
			Bot []string `json:"bot_events"`
		} `json:"event_subscriptions"`
	} `json:"settings"`
}

var (
	commandName = regexp.MustCompile(`^/[a-z0-9_-]{1,31}$`)
	// These are reserved, or the likeliest to be.
	reserved    = []string{"/help", "/message", "/msg", "/settings", "/status", "/search", "/remind"}
	eventScopes = map[string]string{
		"app_mention": "app_mentions:read", "message.channels": "channels:history", "message.groups": "groups:history",
		"message.im": "im:history", "message.mpim": "mpim:history",
	}
)

func (m *manifest) read(encoded []byte) error {
	var rules fake.Rules
	rules.Add(json.Unmarshal(encoded, m))
	rules.Add(fake.CheckSchema("slack-data/manifest-schema/manifest.schema.1.0.0.json", "", encoded))
	rules.Require(m.Settings.SocketMode && m.Settings.Interactivity.Enabled, "Socket Mode or interactivity is off")
	home := m.Features.Home
	rules.Require(home.Messages && home.ReadOnly != nil && !*home.ReadOnly, "nobody can send the bot a direct message")
	for _, c := range m.Features.Commands {
		rules.Require(commandName.MatchString(c.Command) && !slices.Contains(reserved, c.Command), "invalid name %s", c.Command)
		rules.Require(c.Escape && slices.Contains(m.OAuth.Scopes.Bot, "commands"), "%s is not escaped, or lacks its scope", c.Command)
	}
	for _, event := range m.Settings.Events.Bot {
		scope := eventScopes[event]
		rules.Require(scope == "" || slices.Contains(m.OAuth.Scopes.Bot, scope), "%s needs %s", event, scope)
	}
	return rules.Err()
}
