package slack

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"sync"
	"time"

	"github.com/gorilla/websocket"
	"github.com/slack-go/slack/socketmode"

	"moobot/internal/chat/transport"
)

const (
	// ackDeadline is Slack's. After it an acknowledgement is of no use.
	ackDeadline = 3 * time.Second
	maxFrame    = 16 << 20
)

// connection is one Socket Mode connection. slack-go's client will not do: it
// discards queued acknowledgements and unread envelopes when it hangs up.
type connection struct {
	socket *websocket.Conn
	// greeted is closed at Slack's hello, and ending once another connection is needed.
	greeted, ending         chan struct{}
	markGreeted, markEnding func()

	// mu guards the writing of messages too.
	mu sync.Mutex
	// held are the envelopes whose acknowledgement waits, each with its time limit.
	held map[string]*time.Timer
}

func (a *Adapter) dial(ctx context.Context) (*connection, error) {
	_, url, err := a.api.StartSocketModeContext(transport.Repeatable(ctx))
	if err != nil {
		return nil, fmt.Errorf("asking for a connection: %w", err)
	}
	dialer := websocket.Dialer{Proxy: http.ProxyFromEnvironment, HandshakeTimeout: a.transport.Attempt}
	socket, _, err := dialer.DialContext(ctx, url, http.Header{"Origin": {"https://api.slack.com"}}) //nolint:bodyclose // the library closes it
	if err != nil {
		return nil, fmt.Errorf("dialling: %w", err)
	}
	c := &connection{socket: socket, greeted: make(chan struct{}), ending: make(chan struct{}), held: map[string]*time.Timer{}}
	c.markGreeted = sync.OnceFunc(func() { close(c.greeted) })
	c.markEnding = sync.OnceFunc(func() { close(c.ending) })
	socket.SetReadLimit(maxFrame)
	c.expectPings(a.transport.Silence)
	return c, nil
}

func isClosed(signal <-chan struct{}) bool {
	select {
	case <-signal:
		return true
	default:
		return false
	}
}

// expectPings makes reading fail once Slack has been silent for too long.
func (c *connection) expectPings(silence time.Duration) {
	extend := func() error { return c.socket.SetReadDeadline(time.Now().Add(silence)) }
	pong := c.socket.PingHandler()
	c.socket.SetPingHandler(func(data string) error {
		_ = pong(data) // what has arrived is worth reading even if nothing can be sent
		return extend()
	})
	_ = extend() // on a broken socket the first read fails too
}

// acknowledge never carries a reply, since nothing says whether it arrived. If one is
// lost, Slack repeats an event or tells the user.
func (c *connection) acknowledge(envelopeID string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.write(envelopeID, false)
}

// write acknowledges an envelope, and with echo has Slack show the channel the command.
func (c *connection) write(envelopeID string, echo bool) {
	if envelopeID == "" {
		return
	}
	response := socketmode.Response{EnvelopeID: envelopeID}
	if echo {
		response.Payload = json.RawMessage(`{"response_type":"in_channel"}`)
	}
	_ = c.socket.SetWriteDeadline(time.Now().Add(ackDeadline))
	if c.socket.WriteJSON(response) != nil {
		c.markEnding() // every later write would fail too
	}
}

// heldAck is a command's acknowledgement, which is sent once.
type heldAck struct {
	connection *connection
	envelopeID string
}

// hold puts an acknowledgement off until it is sent, the limit passes or the connection closes.
func (c *connection) hold(envelopeID string, limit time.Duration) heldAck {
	c.mu.Lock()
	defer c.mu.Unlock()
	ack := heldAck{c, envelopeID}
	c.held[envelopeID] = time.AfterFunc(limit, func() { ack.send(false) })
	return ack
}

func (h heldAck) send(echo bool) {
	h.connection.mu.Lock()
	defer h.connection.mu.Unlock()
	h.connection.release(h.envelopeID, echo)
}

func (c *connection) release(envelopeID string, echo bool) {
	if timer, ok := c.held[envelopeID]; ok {
		timer.Stop()
		delete(c.held, envelopeID)
		c.write(envelopeID, echo)
	}
}

// close sends the acknowledgements that are held, and then a close frame. Reading goes
// on until Slack answers that, since envelopes may be on their way. A nil connection is closed already.
func (c *connection) close() {
	if c == nil {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	for envelopeID := range c.held {
		c.release(envelopeID, false)
	}
	goodbye := websocket.FormatCloseMessage(websocket.CloseNormalClosure, "")
	_ = c.socket.WriteControl(websocket.CloseMessage, goodbye, time.Now().Add(ackDeadline)) // the timer ends it anyway
	time.AfterFunc(ackDeadline, c.drop)
}

// drop ends the connection at once.
func (c *connection) drop() {
	c.markEnding()
	_ = c.socket.Close() // it may be closed already
}
