package fakediscord

import (
	"cmp"
	"errors"
	"net/http"
	"slices"
	"strings"

	"github.com/gorilla/websocket"

	"moobot/internal/fake"
)

const (
	opDispatch, opHeartbeat, opIdentify, opResume = 0, 1, 2, 6
	opReconnect, opInvalid, opHello, opBeatHeard  = 7, 9, 10, 11

	intentMessageContent = 1 << 15

	gatewayPath, resumePath = "/socket", "/resume"
)

// Handshake is a way for a new connection to go wrong: one of the constants, or
// a close code that answers the identify.
type Handshake int

// The handshakes that are not close codes.
const (
	// Silent says nothing at all.
	Silent Handshake = iota + 1
	// ReconnectFirst asks for a reconnection before hello.
	ReconnectFirst
	// AlwaysInvalid answers each identify with "invalid session".
	AlwaysInvalid
	// Zombie connects, wants frequent heartbeats, and acknowledges none.
	Zombie
)

type gateway struct {
	// sessions all get every event of their shard. The last is the newest.
	sessions   []*session
	content    bool
	identifies int
	upcoming   []Handshake
	// resumeHostDown makes resume_gateway_url refuse connections.
	resumeHostDown bool
}

type session struct {
	id string
	// socket is nil between connections, and log has the events for a resume.
	socket *fake.Socket
	// last is the newest connection, whose close code can still end the session.
	last     *fake.Socket
	log      []fake.Object
	sequence int
	// elsewhere is set for any shard but 0, which has the fake's server and the direct messages.
	elsewhere bool
}

// Spoil makes the next connections go wrong, one for each handshake.
func (d *Discord) Spoil(handshakes ...Handshake) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.gateway.upcoming = append(d.gateway.upcoming, handshakes...)
}

// Identifies counts the identify frames so far.
func (d *Discord) Identifies() int {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.gateway.identifies
}

// Drop cuts the connection. The session can be resumed.
func (d *Discord) Drop() { d.detach().Cut() }

// CloseWith ends the connection with a close code.
func (d *Discord) CloseWith(code int) { d.detach().CloseWith(code) }

// Invalidate sends op 9, which says whether the session can be resumed.
func (d *Discord) Invalidate(resumable bool) {
	d.detach().Send(fake.Object{"op": opInvalid, "d": resumable})
}

// AskForHeartbeat sends op 1. The answer arrives on Heartbeats.
func (d *Discord) AskForHeartbeat() {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.gateway.sessions[len(d.gateway.sessions)-1].socket.Send(fake.Object{"op": opHeartbeat})
}

// LoseResumeHost takes resume_gateway_url out of service.
func (d *Discord) LoseResumeHost() {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.gateway.resumeHostDown = true
}

// AwaitSessionEnd waits until the bot has ended its newest session with a normal closure.
func (d *Discord) AwaitSessionEnd() {
	d.t.Helper()
	d.ended.Until(d.t, &d.mu, "the session to end", func() bool { return d.gateway.sessions[len(d.gateway.sessions)-1].id == "" })
}

func (d *Discord) socketURL(path string) string {
	return "ws" + strings.TrimPrefix(d.URL, "http") + path
}

// AskToReconnect sends op 7. What is dispatched from now on waits for the resume.
func (d *Discord) AskToReconnect() { d.detach().Send(fake.Object{"op": opReconnect}) }

func (d *Discord) detach() *fake.Socket {
	d.mu.Lock()
	defer d.mu.Unlock()
	newest := d.gateway.sessions[len(d.gateway.sessions)-1]
	socket := newest.socket
	newest.socket = nil
	return socket
}

// Dispatch sends an event, and keeps it for a resume.
func (d *Discord) Dispatch(kind string, data fake.Object) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.dispatchLocked(kind, data)
}

func (d *Discord) dispatchLocked(kind string, data fake.Object) {
	for _, s := range d.gateway.sessions {
		if !s.elsewhere {
			d.tell(s, kind, data)
		}
	}
}

func (d *Discord) tell(s *session, kind string, data fake.Object) {
	s.sequence++
	frame := fake.Object{"op": opDispatch, "t": kind, "s": s.sequence, "d": data}
	if !d.opts.Unchecked {
		s.log = append(s.log, frame)
	}
	if s.socket != nil {
		s.socket.Send(frame)
	}
}

type clientFrame struct {
	Op   int `json:"op"`
	Data any `json:"d"`
}

func (d *Discord) serveResumeHost(w http.ResponseWriter, r *http.Request) {
	d.mu.Lock()
	down := d.gateway.resumeHostDown
	d.mu.Unlock()
	if down {
		w.WriteHeader(http.StatusServiceUnavailable)
		return
	}
	d.serveGateway(w, r)
}

func (d *Discord) serveGateway(w http.ResponseWriter, r *http.Request) {
	if query := r.URL.Query(); query.Get("v") != "9" || query.Get("encoding") != "json" {
		d.t.Errorf("the bot connected to %s, without the version or the encoding", r.URL)
	}
	socket, hangUp := d.Upgrade(w, r)
	defer hangUp()
	var spoilt Handshake
	d.mu.Lock()
	if g := &d.gateway; len(g.upcoming) > 0 {
		spoilt, g.upcoming = g.upcoming[0], g.upcoming[1:]
	}
	d.mu.Unlock()
	switch spoilt {
	case Silent:
	case ReconnectFirst:
		socket.Send(fake.Object{"op": opReconnect})
	case Zombie:
		socket.Send(fake.Object{"op": opHello, "d": fake.Object{"heartbeat_interval": 200}})
	default:
		socket.Send(fake.Object{"op": opHello, "d": fake.Object{"heartbeat_interval": cmp.Or(d.opts.Heartbeat.Milliseconds(), 41250)}})
	}
	for {
		var frame clientFrame
		if err := socket.ReadJSON(&frame); err != nil {
			d.disconnected(socket, err)
			return
		}
		if frame.Op != opHeartbeat {
			d.greet(socket, frame, spoilt, strings.HasPrefix(r.URL.Path, resumePath))
		} else if spoilt != Zombie {
			d.hearBeat(socket, frame)
		}
	}
}

func (d *Discord) hearBeat(socket *fake.Socket, frame clientFrame) {
	socket.Send(fake.Object{"op": opBeatHeard})
	sequence, _ := frame.Data.(float64)
	select {
	case d.Heartbeats <- int(sequence):
	default:
	}
}

func (d *Discord) disconnected(socket *fake.Socket, err error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	for _, s := range d.gateway.sessions {
		if s.last != socket {
			continue
		}
		s.socket = nil
		if closed, ok := errors.AsType[*websocket.CloseError](err); ok && closed.Code <= websocket.CloseGoingAway {
			s.id = ""
			d.ended.Raise()
		}
	}
}

func (d *Discord) greet(socket *fake.Socket, frame clientFrame, spoilt Handshake, onResumeHost bool) {
	op := frame.Op
	data, _ := frame.Data.(fake.Object)
	d.mu.Lock()
	defer d.mu.Unlock()
	g := &d.gateway
	intents, _ := data["intents"].(float64)
	wantsContent := int(intents)&intentMessageContent != 0
	if op == opIdentify {
		g.identifies++
	}
	resumed := slices.IndexFunc(g.sessions, func(s *session) bool { return s.id == data["session_id"] })
	shard, shards := 0.0, 1.0
	if pair, _ := data["shard"].([]any); len(pair) == 2 {
		shard, _ = pair[0].(float64)
		shards, _ = pair[1].(float64)
	}
	switch {
	case spoilt > Zombie:
		socket.CloseWith(int(spoilt))
	case d.revoked || data["token"] != "Bot "+Token:
		socket.CloseWith(4004)
	case wantsContent && d.opts.NoContentIntent:
		socket.CloseWith(4014)
	case op == opIdentify && int(shards) < d.opts.Shards:
		socket.CloseWith(4011)
	case spoilt == AlwaysInvalid, op == opResume && (resumed < 0 || !onResumeHost):
		socket.Send(fake.Object{"op": opInvalid, "d": false})
	case op == opResume:
		seen, _ := data["seq"].(float64)
		s := g.sessions[resumed]
		for _, frame := range s.log[min(int(seen), len(s.log)):] {
			socket.Send(frame)
		}
		s.socket, s.last = socket, socket
		d.tell(s, "RESUMED", fake.Object{})
		d.Connections <- "resume"
	default:
		s := &session{id: d.NewID(), socket: socket, last: socket, elsewhere: shard > 0}
		g.sessions, g.content = append(g.sessions, s), wantsContent
		d.tell(s, "READY", fake.Object{
			"session_id": s.id, "user": fake.Object{"id": BotID, "bot": true}, "application": fake.Object{"id": BotID}, "guilds": []fake.Object{},
			"resume_gateway_url": d.socketURL(resumePath),
		})
		if !s.elsewhere {
			d.tell(s, "GUILD_CREATE", guildCreate(GuildID))
			d.tell(s, "GUILD_CREATE", guildCreate(OtherGuild))
		}
		d.Connections <- "identify"
	}
}
