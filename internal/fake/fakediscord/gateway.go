package fakediscord

import (
	"errors"
	"net/http"

	"github.com/gorilla/websocket"

	"moobot/internal/fake"
)

const (
	opDispatch, opHeartbeat, opIdentify, opResume = 0, 1, 2, 6
	opReconnect, opInvalid, opHello, opBeatHeard  = 7, 9, 10, 11

	intentMessageContent = 1 << 15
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
)

type gateway struct {
	socket *fake.Socket
	// session is "" while there is none, and log has its events for a resume.
	session    string
	log        []fake.Object
	sequence   int
	content    bool
	identifies int
	upcoming   []Handshake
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

// AskToReconnect sends op 7. What is dispatched from now on waits for the resume.
func (d *Discord) AskToReconnect() { d.detach().Send(fake.Object{"op": opReconnect}) }

func (d *Discord) detach() *fake.Socket {
	d.mu.Lock()
	defer d.mu.Unlock()
	socket := d.gateway.socket
	d.gateway.socket = nil
	return socket
}

// Dispatch sends an event, and keeps it for a resume.
func (d *Discord) Dispatch(kind string, data fake.Object) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.dispatchLocked(kind, data)
}

func (d *Discord) dispatchLocked(kind string, data fake.Object) {
	g := &d.gateway
	g.sequence++
	frame := fake.Object{"op": opDispatch, "t": kind, "s": g.sequence, "d": data}
	if !d.opts.Unchecked {
		g.log = append(g.log, frame)
	}
	if g.socket != nil {
		g.socket.Send(frame)
	}
}

type clientFrame struct {
	Op   int `json:"op"`
	Data any `json:"d"`
}

func (d *Discord) serveGateway(w http.ResponseWriter, r *http.Request) {
	socket, hangUp := d.Upgrade(w, r)
	defer hangUp()
	var spoilt Handshake
	d.mu.Lock()
	if g := &d.gateway; len(g.upcoming) > 0 {
		spoilt, g.upcoming = g.upcoming[0], g.upcoming[1:]
	}
	d.mu.Unlock()
	if spoilt == ReconnectFirst {
		socket.Send(fake.Object{"op": opReconnect})
	} else if spoilt != Silent {
		socket.Send(fake.Object{"op": opHello, "d": fake.Object{"heartbeat_interval": 41250}})
	}
	for {
		var frame clientFrame
		if err := socket.ReadJSON(&frame); err != nil {
			d.disconnected(socket, err)
			return
		}
		if data, _ := frame.Data.(fake.Object); frame.Op == opHeartbeat {
			socket.Send(fake.Object{"op": opBeatHeard})
		} else {
			d.greet(socket, frame.Op, data, spoilt)
		}
	}
}

func (d *Discord) disconnected(socket *fake.Socket, err error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.gateway.socket != socket {
		return
	}
	d.gateway.socket = nil
	if closed, ok := errors.AsType[*websocket.CloseError](err); ok && closed.Code <= websocket.CloseGoingAway {
		d.gateway.session = ""
	}
}

func (d *Discord) greet(socket *fake.Socket, op int, data fake.Object, spoilt Handshake) {
	d.mu.Lock()
	defer d.mu.Unlock()
	g := &d.gateway
	intents, _ := data["intents"].(float64)
	wantsContent := int(intents)&intentMessageContent != 0
	if op == opIdentify {
		g.identifies++
	}
	switch {
	case spoilt > AlwaysInvalid:
		socket.CloseWith(int(spoilt))
	case d.revoked || data["token"] != "Bot "+Token:
		socket.CloseWith(4004)
	case wantsContent && d.opts.NoContentIntent:
		socket.CloseWith(4014)
	case spoilt == AlwaysInvalid, op == opResume && data["session_id"] != g.session:
		socket.Send(fake.Object{"op": opInvalid, "d": false})
	case op == opResume:
		seen, _ := data["seq"].(float64)
		for _, frame := range g.log[min(int(seen), len(g.log)):] {
			socket.Send(frame)
		}
		g.socket = socket
		d.dispatchLocked("RESUMED", fake.Object{})
		d.Connections <- "resume"
	default:
		g.socket, g.session, g.log, g.sequence, g.content = socket, d.NewID(), nil, 0, wantsContent
		d.dispatchLocked("READY", fake.Object{
			"session_id": g.session, "user": fake.Object{"id": BotID, "bot": true}, "application": fake.Object{"id": BotID}, "guilds": []fake.Object{},
		})
		d.dispatchLocked("GUILD_CREATE", guild)
		d.Connections <- "identify"
	}
}

var guild = fake.Object{"id": GuildID, "owner_id": "1", "roles": []fake.Object{
	{"id": GuildID, "permissions": "3072"},
	{"id": BotRole, "permissions": "274878024704", "tags": fake.Object{"bot_id": BotID}},
	{"id": AdminRole, "permissions": "32"},
}}
