package discord

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

type opcode int

const (
	opDispatch       opcode = 0
	opHeartbeat      opcode = 1
	opIdentify       opcode = 2
	opResume         opcode = 6
	opReconnect      opcode = 7
	opInvalidSession opcode = 9
	opHello          opcode = 10
	opHeartbeatAck   opcode = 11
)

type frame struct {
	Op       opcode          `json:"op"`
	Data     json.RawMessage `json:"d"`
	Event    string          `json:"t,omitempty"`
	Sequence int64           `json:"s,omitempty"`
}

var (
	errHandshake      = errors.New("the gateway did not finish the handshake")
	errNoAck          = errors.New("the gateway did not acknowledge a heartbeat")
	errReconnect      = errors.New("the gateway asked for a new connection")
	errInvalidSession = errors.New("the gateway called the session invalid")
)

// connection is one WebSocket to the gateway. discordgo's own cannot resume: it
// closes with 1000, which ends the session, sleeps for a second, hides the
// gateway's close code and ignores resume_gateway_url.
type connection struct {
	adapter *Adapter
	session *session
	socket  *websocket.Conn

	handshake, heartbeat *time.Timer
	interval             time.Duration
	awaitsAck            bool
	ready                bool
}

// connect resumes the session or starts one, and returns when the connection or ctx has ended.
func (a *Adapter) connect(ctx context.Context, url string, s *session) (wasReady bool, err error) {
	dialer := websocket.Dialer{Proxy: http.ProxyFromEnvironment, HandshakeTimeout: a.transport.Attempt}
	url = strings.TrimSuffix(url, "/") + "/?v=" + discordgo.APIVersion + "&encoding=json"
	socket, _, err := dialer.DialContext(ctx, url, nil) //nolint:bodyclose // the library has read it
	if err != nil {
		return false, fmt.Errorf("dialling the gateway: %w", err)
	}
	c := &connection{adapter: a, session: s, socket: socket}
	err = c.serve(ctx)
	if ctx.Err() != nil {
		c.close(websocket.CloseNormalClosure) // shows the bot as offline at once
	} else {
		c.close(closeKeepSession)
	}
	return c.ready, err
}

func (c *connection) close(code int) {
	// The connection may be dead already, so neither failure is news.
	_ = c.socket.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(code, ""), time.Now().Add(100*time.Millisecond))
	_ = c.socket.Close()
}

func (c *connection) serve(ctx context.Context) (err error) {
	frames, failed, done := make(chan frame), make(chan error, 1), make(chan struct{})
	defer close(done)
	go func() { failed <- c.read(frames, done) }()

	c.handshake = time.NewTimer(c.adapter.transport.Attempt)
	c.heartbeat = time.NewTimer(0)
	c.heartbeat.Stop() // hello starts it
	for err == nil {
		select {
		case f := <-frames:
			err = c.handle(ctx, f)
		case <-c.heartbeat.C:
			err = c.beatOnTime()
		case <-c.handshake.C:
			err = errHandshake
		case err = <-failed:
		case <-ctx.Done():
			err = ctx.Err()
		}
	}
	return err
}

func (c *connection) read(frames chan<- frame, done <-chan struct{}) error {
	// The library would echo the gateway's close code, and an echoed 1001 ends the session.
	c.socket.SetCloseHandler(func(int, string) error { return nil })
	for {
		var f frame
		if err := c.socket.ReadJSON(&f); err != nil {
			return fmt.Errorf("reading from the gateway: %w", err)
		}
		select {
		case frames <- f:
		case <-done:
			return nil
		}
	}
}

func (c *connection) handle(ctx context.Context, f frame) error {
	switch f.Op {
	case opHello:
		return c.greet(f.Data)
	case opDispatch:
		c.dispatch(ctx, f)
	case opHeartbeat:
		return c.beat()
	case opHeartbeatAck:
		c.awaitsAck = false
	case opReconnect:
		return errReconnect
	case opInvalidSession:
		if resumable := string(f.Data) == "true"; !resumable {
			*c.session = session{}
		}
		return errInvalidSession
	default:
	}
	return nil
}

func (c *connection) greet(data json.RawMessage) error {
	var hello struct {
		Interval float64 `json:"heartbeat_interval"`
	}
	if err := json.Unmarshal(data, &hello); err != nil || hello.Interval < 1 {
		return fmt.Errorf("%w: its hello names no heartbeat interval", errHandshake)
	}
	c.interval = time.Duration(hello.Interval) * time.Millisecond
	c.heartbeat.Reset(rand.N(c.interval)) // Discord asks for this jitter
	if c.session.resumable() {
		return writeFrame(c, opResume, c.adapter.resume(*c.session))
	}
	return writeFrame(c, opIdentify, c.adapter.identify())
}

func (c *connection) dispatch(ctx context.Context, f frame) {
	if f.Event == "READY" {
		decode(c.adapter, f.Data, func(r ready) { *c.session = session{id: r.SessionID, resumeURL: r.ResumeURL} })
	}
	c.session.sequence = f.Sequence
	c.adapter.receive(ctx, f.Event, f.Data)
	if f.Event == "READY" || f.Event == "RESUMED" {
		c.ready = true
		c.handshake.Stop()
		c.adapter.transport.Metrics.SetConnected(true)
		c.adapter.transport.Log.Info("connected", "resumed", f.Event == "RESUMED")
	}
}

func (c *connection) beatOnTime() error {
	if c.awaitsAck {
		return errNoAck
	}
	c.awaitsAck = true
	c.heartbeat.Reset(c.interval)
	return c.beat()
}

func (c *connection) beat() error {
	var sequence *int64 // null before the first event
	if c.session.sequence > 0 {
		sequence = &c.session.sequence
	}
	return writeFrame(c, opHeartbeat, sequence)
}

func writeFrame[Data any](c *connection, op opcode, data Data) error {
	encoded, err := json.Marshal(data)
	if err != nil {
		return fmt.Errorf("encoding op %d: %w", op, err)
	}
	_ = c.socket.SetWriteDeadline(time.Now().Add(c.adapter.transport.Attempt)) // never fails
	if err := c.socket.WriteJSON(frame{Op: op, Data: encoded}); err != nil {
		return fmt.Errorf("writing op %d to the gateway: %w", op, err)
	}
	return nil
}
