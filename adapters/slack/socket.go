package slack

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"time"

	"github.com/gorilla/websocket"
	"github.com/slack-go/slack"
	"github.com/slack-go/slack/socketmode"

	"moobot/internal/chat/transport"
)

// ackDeadline is Slack's. After it an acknowledgement is of no use.
const ackDeadline = 3 * time.Second

// stayConnected reads the socket until ctx ends, and keeps it open until the
// work under way is done, since that work still has to be acknowledged.
func (a *Adapter) stayConnected(ctx context.Context) {
	socket := socketmode.New(a.api,
		socketmode.OptionPingInterval(a.transport.Silence),
		socketmode.OptionDialer(&websocket.Dialer{
			Proxy:            http.ProxyFromEnvironment,
			HandshakeTimeout: a.transport.Attempt,
			WriteBufferSize:  32 << 10, // Slack drops an acknowledgement that comes in several frames
		}))
	socketCtx, hangUp := context.WithCancel(transport.Repeatable(context.WithoutCancel(ctx)))
	closed := make(chan struct{})
	go func() {
		defer close(closed)
		for failures := 1; ; failures++ {
			a.connectionFailed(socketCtx, socket.RunContext(socketCtx))
			if !a.transport.BackOff(socketCtx, failures) {
				return
			}
		}
	}()
	go func() {
		<-ctx.Done()
		a.transport.Drain()
		hangUp()
	}()
	for {
		select {
		case event := <-socket.Events:
			a.receive(ctx, socket, event)
		case <-closed:
			a.transport.Metrics.SetConnected(false)
			return
		}
	}
}

// connectionFailed gives up on a bad app token, which slack-go may retry for ever.
func (a *Adapter) connectionFailed(ctx context.Context, err error) {
	switch {
	case isBadToken(err), errorCode(err) == "missing_scope":
		a.stop(transport.Finding{Code: transport.SlackAppToken, Detail: errorCode(err)})
	case ctx.Err() == nil:
		a.transport.Log.Warn("could not connect", "error", transport.Scrub(err))
	}
}

// receive must not wait for anything, or the socket stalls.
func (a *Adapter) receive(ctx context.Context, socket *socketmode.Client, event socketmode.Event) {
	envelope := event.Request
	switch data := event.Data.(type) {
	case *slack.ConnectingEvent:
		a.transport.Metrics.SetConnected(false)
	case *slack.ConnectionErrorEvent:
		a.connectionFailed(ctx, data.ErrorObj)
	case *socketmode.ErrorBadMessage:
		// slack-go rejects a whole envelope over one field that it does not expect.
		// The adapter reads payloads itself, so the envelope is still good.
		if envelope = new(socketmode.Request); json.Unmarshal(data.Message, envelope) != nil {
			a.transport.Log.Warn("a frame could not be read")
			return
		}
	}
	if event.Type == socketmode.EventTypeHello {
		a.transport.Metrics.SetConnected(true)
		a.transport.Log.Info("connected")
	}
	if envelope == nil || envelope.EnvelopeID == "" {
		return
	}
	a.transport.Go(ctx, func(ctx context.Context) {
		if err := a.open(ctx, envelope, acknowledger{socket, envelope.EnvelopeID}); err != nil {
			a.transport.Log.Warn("an event could not be read", "type", envelope.Type, "error", err)
		}
	})
}

func (a *Adapter) open(ctx context.Context, envelope *socketmode.Request, ack acknowledger) error {
	if envelope.Type == socketmode.RequestTypeSlashCommands {
		var command slashCommand
		err := json.Unmarshal(envelope.Payload, &command)
		if err != nil {
			ack.send(ctx, false)
			return err
		}
		a.answerSlash(ctx, command, ack)
		return nil
	}
	ack.send(ctx, false)
	switch envelope.Type {
	case socketmode.RequestTypeEventsAPI:
		return decode(ctx, envelope.Payload, a.handleEvent)
	case socketmode.RequestTypeInteractive:
		return decode(ctx, envelope.Payload, a.answerInteraction)
	}
	return nil
}

// decode tolerates a field of an unexpected type, which leaves the rest intact.
func decode[Payload any](ctx context.Context, data json.RawMessage, use func(context.Context, Payload)) error {
	var payload Payload
	err := json.Unmarshal(data, &payload)
	if _, partial := errors.AsType[*json.UnmarshalTypeError](err); err != nil && !partial {
		return err
	}
	use(ctx, payload)
	return nil
}

type acknowledger struct {
	socket     *socketmode.Client
	envelopeID string
}

// send acknowledges the envelope, and with echo shows the channel the command.
// It never carries a reply: nothing says whether an acknowledgement arrived. If
// one is lost, Slack repeats an event or tells the user.
func (a acknowledger) send(ctx context.Context, echo bool) {
	ctx, cancel := context.WithTimeout(ctx, ackDeadline)
	defer cancel()
	response := socketmode.Response{EnvelopeID: a.envelopeID}
	if echo {
		response.Payload = json.RawMessage(`{"response_type":"in_channel"}`)
	}
	_ = a.socket.SendCtx(ctx, response)
}
