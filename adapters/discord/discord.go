// Package discord connects the bot to Discord through its gateway.
package discord

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"moobot/internal/chat"
	"moobot/internal/chat/transport"
	"moobot/internal/metrics"
)

// Platform is the adapter's name in logs, metrics and stored records.
const Platform = "discord"

// Options configure the adapter. Only Token is needed.
type Options struct {
	Token string
	// APIURL is another origin for Discord's API, such as a proxy's. Files may
	// then come from it too.
	APIURL string
	// Spaces are the ids of the servers that may use the bot, with commas between them, so
	// that Options stay comparable. Their members may also use it by direct message and by
	// a user install. The default is everyone.
	Spaces string
	// Shard, from 0, is which of Shards connections this is. The default is the only one.
	Shard, Shards int
	Logger        *slog.Logger
	Metrics       *metrics.Metrics
	Timing        transport.Timing
}

// Adapter is a Discord bot user. It can be run once.
type Adapter struct {
	transport *transport.Transport
	rest      *rest
	files     transport.Downloader
	allowlist *allowlist

	shard, shards int

	handler chat.Handler
	// stop ends Run with a reason.
	stop context.CancelCauseFunc
	// self is set from the first READY on.
	self atomic.Pointer[identity]
	// deaf is set if Discord withholds what ordinary messages say.
	deaf atomic.Bool

	// locales remembers what interactions say, for messages, which say nothing.
	locales  *lru.Cache[string, string]
	channels *lru.Cache[string, channelKind]
	servers  *lru.Cache[string, joinedServer]
}

// joinedServer is a server that the gateway says the bot is in.
type joinedServer struct {
	// botRole is the role that Discord made for the bot there, if any.
	botRole string
}

type identity struct {
	user, application string
}

// New checks the options and makes no connection.
func New(opts Options) (*Adapter, error) {
	if opts.Token == "" {
		return nil, errors.New("discord: the token is empty")
	}
	if opts.Shard < 0 || opts.Shard >= max(opts.Shards, 1) {
		return nil, errors.New("discord: there is no such shard")
	}
	var servers []string
	if opts.Spaces != "" {
		servers = strings.Split(opts.Spaces, ",")
	}
	for _, id := range servers {
		if _, err := strconv.ParseUint(id, 10, 64); err != nil {
			return nil, fmt.Errorf("discord: %q is no server's id", id)
		}
	}
	origin, err := transport.ParseOrigin(opts.APIURL)
	if err != nil {
		return nil, err
	}
	a := &Adapter{
		transport: transport.New(Platform, opts.Timing, opts.Logger, opts.Metrics),
		stop:      func(error) {},
		shard:     opts.Shard, shards: opts.Shards,
		locales:  newCache[string](4096),
		channels: newCache[channelKind](1 << 16),
		servers:  newCache[joinedServer](4096),
	}
	a.rest = newREST(a.transport, opts.Token, origin, func(err error) { a.stop(err) })
	a.allowlist = &allowlist{servers: servers, isMember: a.isMember, now: time.Now, known: newCache[membership](1 << 14)}
	a.files = transport.Downloader{
		Client: a.transport.Client(a.rest.transport),
		Hosts:  transport.Hosts{Names: []string{"cdn.discordapp.com"}, Origin: origin},
	}
	return a, nil
}

func newCache[Value any](size int) *lru.Cache[string, Value] {
	cache, _ := lru.New[string, Value](size) // fails only for a size below 1
	return cache
}

// Run answers through handler, and reconnects for as long as that can help.
// When ctx ends it finishes the work it has accepted and returns nil. Any error
// is something that the operator must mend.
func (a *Adapter) Run(ctx context.Context, handler chat.Handler) error {
	ctx, a.stop = context.WithCancelCause(ctx)
	defer a.stop(nil)
	a.handler = handler
	a.stayConnected(ctx)
	a.transport.Drain()
	a.rest.transport.CloseIdleConnections()
	if fatal, ok := errors.AsType[transport.Finding](context.Cause(ctx)); ok {
		return fatal
	}
	return nil
}
