// Package slack connects the bot to Slack through Socket Mode.
package slack

import (
	"context"
	"errors"
	"log/slog"
	"net/http"
	"strings"
	"sync/atomic"

	"github.com/slack-go/slack"

	"moobot/internal/chat"
	"moobot/internal/chat/transport"
	"moobot/internal/metrics"
)

// Platform is the adapter's name in logs, metrics and stored records.
const Platform = "slack"

// Options configure the adapter. Only the tokens are needed.
type Options struct {
	// BotToken starts with xoxb-, and AppToken with xapp-.
	BotToken, AppToken string
	// CommandPrefix goes in front of each slash command's name. It must be the
	// one that the manifest was made with.
	CommandPrefix string
	// APIURL is another origin for Slack's API, such as a proxy's. Files may then
	// come from it too.
	APIURL  string
	Logger  *slog.Logger
	Metrics *metrics.Metrics
	Timing  transport.Timing
}

// Adapter is a Slack app. It can be run once.
type Adapter struct {
	transport *transport.Transport
	api       *slack.Client
	pool      *http.Transport
	client    *http.Client
	// hooks are where a response URL may point.
	hooks  transport.Hosts
	files  transport.Downloader
	people *people
	prefix string

	// These are set when Run starts.
	handler chat.Handler
	self    *slack.AuthTestResponse
	table   atomic.Pointer[[]chat.Command]

	// fatal takes the first reason for Run to give up.
	fatal chan transport.Finding
}

// New checks the options and makes no connection.
func New(opts Options) (*Adapter, error) {
	if opts.BotToken == "" || opts.AppToken == "" {
		return nil, errors.New("slack: a token is empty")
	}
	origin, err := transport.ParseOrigin(opts.APIURL)
	if err != nil {
		return nil, err
	}
	a := &Adapter{
		transport: transport.New(Platform, opts.Timing, opts.Logger, opts.Metrics),
		pool:      transport.NewPool(),
		hooks:     transport.Hosts{Names: []string{"hooks.slack.com"}, Origin: origin},
		prefix:    opts.CommandPrefix,
		fatal:     make(chan transport.Finding, 1),
	}
	a.client = a.transport.Client(a.pool)
	apiURL := slack.APIURL
	if origin != nil {
		apiURL = origin.String() + "/api/"
	}
	a.api = slack.New(opts.BotToken, slack.OptionHTTPClient(a.client), slack.OptionAppLevelToken(opts.AppToken), slack.OptionAPIURL(apiURL))
	a.files = transport.Downloader{
		Client:        a.client,
		Hosts:         transport.Hosts{Names: []string{"files.slack.com"}, Origin: origin},
		Authorization: "Bearer " + opts.BotToken,
	}
	a.people = newPeople(a)
	return a, nil
}

// Run answers through handler, and reconnects for as long as that can help.
// When ctx ends it finishes the work it has accepted and returns nil. Any error
// is something that the operator must mend.
func (a *Adapter) Run(ctx context.Context, handler chat.Handler) error {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	go func() {
		select {
		case finding := <-a.fatal:
			cancel(finding)
		case <-ctx.Done():
		}
	}()
	a.handler = handler
	a.table.Store(new(handler.Commands()))
	if a.signIn(ctx) {
		a.stayConnected(ctx)
	}
	a.pool.CloseIdleConnections()
	if fatal, ok := errors.AsType[transport.Finding](context.Cause(ctx)); ok {
		return fatal
	}
	return nil
}

// stop ends Run with a reason.
func (a *Adapter) stop(reason transport.Finding) {
	select {
	case a.fatal <- reason:
	default:
	}
}

// commands knows no shortcuts before Run, and then spells each command after the umbrella.
func (a *Adapter) commands() commandNames {
	names := commandNames{prefix: a.prefix}
	if table := a.table.Load(); table != nil {
		names.table = *table
	}
	return names
}

func (a *Adapter) renderer() renderer { return renderer{commands: a.commands()} }

// signIn learns who the bot is, and waits out a network that is not up yet.
func (a *Adapter) signIn(ctx context.Context) bool {
	for failures := 1; ; failures++ {
		var err error
		if a.self, err = a.api.AuthTestContext(transport.Repeatable(ctx)); a.watch(err) == nil {
			if missing := grantsOf(a.self).missing(neededScopes...); len(missing) > 0 {
				a.transport.Log.Warn("some features will fail: paste the manifest from `moobot setup slack` and reinstall the app", "missing", strings.Join(missing, ", "))
			}
			return true
		}
		if ctx.Err() == nil && !isBadToken(err) {
			a.transport.Log.Warn("could not sign in", "error", transport.Scrub(err), "failures", failures)
		}
		if !a.transport.BackOff(ctx, failures) {
			return false
		}
	}
}
