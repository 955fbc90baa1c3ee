// Package slack connects the bot to Slack through Socket Mode.
package slack

import (
	"context"
	"errors"
	"log/slog"
	"net/http"
	"slices"
	"strings"

	"github.com/slack-go/slack"
	"golang.org/x/time/rate"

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

	// These are set when Run starts, which closes begun.
	begun    chan struct{}
	handler  chat.Handler
	renderer renderer
	self     *slack.AuthTestResponse
	// stop ends Run with a reason.
	stop context.CancelCauseFunc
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
		begun:     make(chan struct{}),
		stop:      func(error) {},
	}
	// slack-go dials again without a pause for as long as dialling succeeds.
	opens := rate.NewLimiter(rate.Every(a.transport.Pause), 3)
	a.client = a.transport.Client(transport.RoundTripFunc(func(request *http.Request) (*http.Response, error) {
		if strings.HasSuffix(request.URL.Path, "/apps.connections.open") && !opens.Allow() {
			a.transport.Log.Warn("waiting to connect, since connections keep ending")
			if opens.Wait(request.Context()) != nil {
				return nil, transport.ErrRateLimited
			}
		}
		return a.pool.RoundTrip(request)
	}))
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
	ctx, a.stop = context.WithCancelCause(ctx)
	defer a.stop(nil)
	a.handler = handler
	a.renderer = renderer{commands: commandNames{prefix: a.prefix, table: handler.Commands()}}
	close(a.begun)
	if a.signIn(ctx) {
		a.stayConnected(ctx)
	}
	a.pool.CloseIdleConnections()
	if fatal, ok := errors.AsType[transport.Finding](context.Cause(ctx)); ok {
		return fatal
	}
	return nil
}

// signIn learns who the bot is, and waits out a network that is not up yet.
func (a *Adapter) signIn(ctx context.Context) bool {
	for failures := 1; ; failures++ {
		var err error
		if a.self, err = a.api.AuthTestContext(transport.Repeatable(ctx)); a.watch(err) == nil {
			if missing := missingScopes(a.self); missing != "" {
				a.transport.Log.Warn("some features will fail: paste the manifest from `moobot setup slack` and reinstall the app", "missing", missing)
			}
			return true
		}
		if ctx.Err() == nil {
			a.transport.Log.Warn("could not sign in", "error", transport.Scrub(err), "failures", failures)
		}
		if !a.transport.BackOff(ctx, failures) {
			return false
		}
	}
}

// errorCode returns Slack's name for an error, or "".
func errorCode(err error) string {
	refusal, _ := errors.AsType[slack.SlackErrorResponse](err)
	return refusal.Err
}

func isBadToken(err error) bool {
	return slices.Contains([]string{"invalid_auth", "not_authed", "account_inactive", "token_revoked", "token_expired", "not_allowed_token_type"}, errorCode(err))
}

// watch stops the adapter if err says that the bot token is dead. It returns
// err with what else Slack said about it.
func (a *Adapter) watch(err error) error {
	if isBadToken(err) {
		a.stop(transport.Finding{Code: transport.SlackBotToken, Detail: errorCode(err)})
	}
	if refusal, ok := errors.AsType[slack.SlackErrorResponse](err); ok {
		if detail := strings.TrimSpace(strings.Join(append(refusal.ResponseMetadata.Messages, refusal.Needed), " ")); detail != "" {
			return errors.Join(err, errors.New(detail))
		}
	}
	return err
}
