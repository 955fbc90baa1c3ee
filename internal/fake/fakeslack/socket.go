package fakeslack

import (
	"encoding/json"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/gorilla/websocket"

	"moobot/internal/fake"
)

const pingEvery = 100 * time.Millisecond

type socketState struct {
	// open are the connections, the newest last. They take turns to get an envelope.
	open []*fake.Socket
	turn int
	// unacked are the envelopes that the bot has not acknowledged.
	unacked map[string]fake.Object
	// changed is raised when one is, and when a connection opens or ends.
	changed fake.Signal
	// closing, if set, runs between the bot's close frame and the answer to it.
	closing func()
	// mute is a connection that no longer gets pings.
	mute *fake.Socket
	// restless makes every connection end right after hello.
	restless bool
}

// Drop cuts the connection.
func (s *Slack) Drop() { s.detach().Cut() }

// Refresh asks the bot to reconnect, as Slack does every few hours.
func (s *Slack) Refresh() {
	s.detach().Send(fake.Object{"type": "disconnect", "reason": "refresh_requested"})
}

// Warn says that the connection will end soon, and goes on using it.
func (s *Slack) Warn() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.socket.open[len(s.socket.open)-1].Send(fake.Object{"type": "disconnect", "reason": "warning"})
}

// WhileClosing has members act when the bot has begun to close a connection, but Slack still uses it.
func (s *Slack) WhileClosing(act func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.socket.closing = act
}

// AwaitConnections waits until just that many connections are open.
func (s *Slack) AwaitConnections(count int) {
	s.t.Helper()
	s.socket.changed.Until(s.t, &s.mu, "connections to open or close", func() bool { return len(s.socket.open) == count })
}

// GoSilent leaves the connection open, and never speaks on it again.
func (s *Slack) GoSilent() {
	socket := s.detach()
	s.mu.Lock()
	defer s.mu.Unlock()
	s.socket.mute = socket
}

// BeRestless disconnects every new connection at once.
func (s *Slack) BeRestless() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.socket.restless = true
}

func (s *Slack) detach() *fake.Socket {
	s.mu.Lock()
	defer s.mu.Unlock()
	last := len(s.socket.open) - 1
	socket := s.socket.open[last]
	s.socket.open = s.socket.open[:last]
	return socket
}

// AwaitAcks waits until every envelope has been acknowledged.
func (s *Slack) AwaitAcks() {
	s.t.Helper()
	s.socket.changed.Until(s.t, &s.mu, "an acknowledgement", func() bool { return len(s.socket.unacked) == 0 })
}

// Send delivers an envelope. An event that is not acknowledged comes again on
// the next connection.
func (s *Slack) Send(kind string, payload fake.Object) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.send(kind, payload)
}

func (s *Slack) send(kind string, payload fake.Object) {
	id := s.NewID()
	envelope := fake.Object{"type": kind, "envelope_id": id, "payload": payload, "accepts_response_payload": kind != "events_api"}
	if s.socket.unacked[id] = envelope; len(s.socket.open) > 0 {
		s.socket.turn++
		s.socket.open[s.socket.turn%len(s.socket.open)].Send(envelope)
	}
}

func (s *Slack) forget(socket *fake.Socket) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.socket.open = slices.DeleteFunc(s.socket.open, func(open *fake.Socket) bool { return open == socket })
	s.socket.changed.Raise()
}

func (s *Slack) serveSocket(w http.ResponseWriter, r *http.Request) {
	socket, hangUp := s.Upgrade(w, r)
	defer hangUp()
	socket.SetCloseHandler(func(code int, _ string) error {
		s.mu.Lock()
		act := s.socket.closing
		s.mu.Unlock()
		if act != nil {
			act()
		}
		s.forget(socket)
		socket.CloseWith(code)
		return nil
	})
	s.greet(socket)
	defer s.forget(socket)
	ended := make(chan struct{})
	defer close(ended)
	go s.ping(socket, ended)
	for {
		_, frame, err := socket.ReadMessage()
		if err != nil {
			return
		}
		var ack struct {
			ID      string          `json:"envelope_id"`
			Payload json.RawMessage `json:"payload"`
		}
		if err := json.Unmarshal(frame, &ack); err != nil || len(frame) >= 20480 {
			s.t.Errorf("Slack drops an acknowledgement of %d bytes (error: %v)", len(frame), err)
		}
		s.acknowledged(ack.ID, string(ack.Payload))
	}
}

func (s *Slack) greet(socket *fake.Socket) {
	s.mu.Lock()
	defer s.mu.Unlock()
	socket.Send(fake.Object{"type": "hello", "num_connections": 1})
	s.Connections <- struct{}{}
	if s.socket.restless {
		socket.Send(fake.Object{"type": "disconnect", "reason": "too_many_websockets"})
		return
	}
	s.socket.open = append(s.socket.open, socket)
	s.socket.changed.Raise()
	for id, envelope := range s.socket.unacked {
		if envelope["type"] == "events_api" {
			envelope["retry_attempt"], envelope["retry_reason"] = 1, "timeout"
			socket.Send(envelope)
		} else {
			delete(s.socket.unacked, id) // the member was shown a time-out
		}
	}
}

func (s *Slack) ping(socket *fake.Socket, ended <-chan struct{}) {
	ticker := time.NewTicker(pingEvery)
	defer ticker.Stop()
	for {
		s.mu.Lock()
		mute := s.socket.mute == socket
		s.mu.Unlock()
		if mute || socket.WriteControl(websocket.PingMessage, nil, time.Now().Add(fake.Patience)) != nil {
			return
		}
		select {
		case <-ticker.C:
		case <-ended:
			return
		}
	}
}

func (s *Slack) acknowledged(id, payload string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if envelope := s.socket.unacked[id]; envelope["type"] == "slash_commands" {
		if command, ok := envelope["payload"].(fake.Object); ok && strings.Contains(payload, "in_channel") {
			s.showCommand(command)
		}
		select {
		case s.Acks <- payload:
		default:
		}
	}
	delete(s.socket.unacked, id)
	s.socket.changed.Raise()
}
