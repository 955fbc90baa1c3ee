package discord

import (
	"context"
	"errors"
	"net"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

// session is one gateway session, which may span several connections.
type session struct {
	adapter *Adapter
	inner   *discordgo.Session
	// resumable says whether serve may be called again.
	resumable bool

	socket      atomic.Pointer[socket]
	ready, down chan struct{}
}

func (a *Adapter) newSession(ctx context.Context) *session {
	s := &session{adapter: a, inner: a.rest.newSession(), ready: make(chan struct{}, 1), down: make(chan struct{}, 1)}
	s.inner.ShardID, s.inner.ShardCount = a.shard, a.shards
	s.inner.Identify.Intents = discordgo.IntentGuilds | discordgo.IntentGuildMessages | discordgo.IntentDirectMessages
	if !a.deaf.Load() {
		s.inner.Identify.Intents |= discordgo.IntentMessageContent
	}
	s.inner.Dialer = &websocket.Dialer{Proxy: http.ProxyFromEnvironment, HandshakeTimeout: a.transport.Attempt, NetDialContext: s.dial}
	// Handlers run in the read loop, some under the session's lock, so they only
	// pass events on. The raw event is used because the typed ones come out empty
	// for any message with a newer kind of component.
	s.inner.SyncEvents = true
	s.inner.AddHandler(func(_ *discordgo.Session, event *discordgo.Event) {
		a.receive(ctx, event.Type, event.RawData)
		if event.Type == "READY" || event.Type == "RESUMED" {
			s.socket.Load().settled.Store(true)
			signal(s.ready)
		}
	})
	s.inner.AddHandler(func(*discordgo.Session, *discordgo.Disconnect) { signal(s.down) })
	return s
}

func signal(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}

var (
	errHandshake = errors.New("the gateway did not finish the handshake")
	errDropped   = errors.New("the gateway connection ended")
)

// serve connects, and returns when the connection or ctx has ended.
func (s *session) serve(ctx context.Context) (wasReady bool, err error) {
	select {
	case <-s.down: // Disconnect can fire twice
	default:
	}
	s.resumable = false
	handshake := time.NewTimer(s.adapter.transport.Attempt)
	defer handshake.Stop()
	if err := s.open(ctx, handshake.C); err != nil {
		return false, err
	}
	for {
		select {
		case <-s.ready:
			wasReady = true
			handshake.Stop()
			s.adapter.transport.Metrics.SetConnected(true)
			s.adapter.transport.Log.Info("connected")
		case <-s.down:
			s.resumable = wasReady
			return wasReady, errDropped
		case <-handshake.C:
			_ = s.inner.Close() // the session is given up either way
			return false, errHandshake
		case <-ctx.Done():
			return wasReady, s.inner.Close()
		}
	}
}

// open guards Open, which waits for ever on a silent server, and deadlocks on
// its own lock if the server's first words are "reconnect". Closing the socket
// frees the first; the second costs one parked goroutine.
func (s *session) open(ctx context.Context, timeout <-chan time.Time) error {
	opened, abandoned := make(chan error), make(chan struct{})
	go func() {
		err := s.inner.Open()
		select {
		case opened <- err:
		case <-abandoned:
			if err == nil {
				_ = s.inner.Close() // nobody is left to tell
			}
		}
	}()
	select {
	case err := <-opened:
		// A session outlasts a network failure, but not a refusal by the gateway.
		_, refused := errors.AsType[*websocket.CloseError](err)
		s.resumable = err != nil && !refused
		return err
	case <-timeout:
	case <-ctx.Done():
	}
	close(abandoned)
	if previous := s.socket.Swap(closedSocket); previous != nil {
		_ = previous.Close()
	}
	return errHandshake
}

// closedSocket marks a session that may not dial again.
var closedSocket = &socket{}

func (s *session) dial(ctx context.Context, network, address string) (net.Conn, error) {
	conn, err := (&net.Dialer{}).DialContext(ctx, network, address)
	if err != nil {
		return nil, err
	}
	made := &socket{Conn: conn}
	if previous := s.socket.Load(); previous == closedSocket || !s.socket.CompareAndSwap(previous, made) {
		return nil, errors.Join(net.ErrClosed, conn.Close())
	}
	return made, nil
}

// socket is a gateway connection that gives up on a handshake that goes round
// in circles: discordgo answers each "invalid session" with another identify,
// at once and without end.
type socket struct {
	net.Conn
	settled atomic.Bool
	writes  atomic.Int32
}

// handshakeWrites covers a proxy, TLS, the upgrade, a resume, a heartbeat and
// an identify or two.
const handshakeWrites = 12

func (s *socket) Write(p []byte) (int, error) {
	if !s.settled.Load() && s.writes.Add(1) > handshakeWrites {
		return 0, errors.Join(errHandshake, s.Close())
	}
	return s.Conn.Write(p)
}
