// Package fakediscord is a strict Discord on loopback: its gateway and the REST
// routes that the bot uses.
package fakediscord

import (
	"net/http"
	"sync"
	"testing"
	"time"

	"moobot/internal/fake"
)

// The fake's one bot.
const (
	Token = "MTAwMQ.fake.token" // its first part spells BotID
	BotID = "1001"
)

// Options set how the application is configured. The zero value is a healthy one.
type Options struct {
	// NoContentIntent is Message Content Intent switched off in the portal.
	NoContentIntent bool
	// NoUserInstall is User Install switched off there.
	NoUserInstall bool
	// Public is Public Bot switched on there.
	Public bool
	// Endpoint is an Interactions Endpoint URL left in the settings.
	Endpoint string
	// IdentifiesUsed is how many of the day's 1,000 are gone.
	IdentifiesUsed int
	// Shards is the least number that the gateway accepts.
	Shards int
	// Heartbeat is the interval that hello asks for, if not Discord's usual one.
	Heartbeat time.Duration
	// Unchecked skips the schema and the markup checks, for benchmarks.
	Unchecked bool
}

// Discord is the fake.
type Discord struct {
	*fake.Server
	// Connections gets "identify" or "resume" each time that the bot connects.
	Connections chan string
	// Heartbeats gets the sequence number of each heartbeat that is acknowledged.
	Heartbeats chan int

	t          testing.TB
	opts       Options
	registered chan struct{}

	mu           sync.Mutex
	revoked      bool
	gateway      gateway
	commands     []Command
	interactions map[string]*interaction
	messages     map[string]fake.Event
	nonces       map[string]string
	forms        map[string][]Input
	// titles are those of forum posts, and visits maps a user to a channel.
	titles, visits map[string]string
	acked, ended   fake.Signal
}

// Start runs a fake until the test ends.
func Start(t testing.TB, opts Options) *Discord {
	d := &Discord{
		Server: fake.New(t), t: t, opts: opts, Connections: make(chan string, 1024), registered: make(chan struct{}),
		Heartbeats: make(chan int, 64), forms: map[string][]Input{}, titles: map[string]string{}, visits: map[string]string{},
		interactions: map[string]*interaction{}, messages: map[string]fake.Event{}, nonces: map[string]string{},
	}
	mux := http.NewServeMux()
	mux.HandleFunc("GET "+gatewayPath+"/", d.serveGateway)
	mux.HandleFunc("GET "+resumePath+"/", d.serveResumeHost)
	mux.HandleFunc("GET /attachments/{file}", func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Authorization") != "" {
			t.Error("the bot sent its token to the file host")
		}
		d.ServeFile(w, r)
	})
	d.routes(mux)
	d.Serve(mux)
	return d
}

// Ready waits until the bot has connected and registered its commands.
func (d *Discord) Ready() {
	d.t.Helper()
	fake.Await(d.t, d.Connections, "the bot to connect")
	fake.Await(d.t, d.registered, "the bot to register its commands")
}

// Commands returns what the bot has registered.
func (d *Discord) Commands() []Command {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.commands
}

// Revoke resets the token.
func (d *Discord) Revoke() {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.revoked = true
}

// Remove deletes one of the bot's messages, as a moderator would.
func (d *Discord) Remove(id string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	delete(d.messages, id)
}

// AwaitAcks waits until every interaction has had its first answer.
func (d *Discord) AwaitAcks() {
	d.t.Helper()
	d.acked.Until(d.t, &d.mu, "an interaction's first answer", func() bool {
		for _, i := range d.interactions {
			if !i.answered {
				return false
			}
		}
		return true
	})
}
