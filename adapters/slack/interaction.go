package slack

import (
	"cmp"
	"context"

	"moobot/internal/chat"
)

type slashCommand struct {
	Command     string `json:"command"`
	Text        string `json:"text"`
	ChannelID   string `json:"channel_id"`
	UserID      string `json:"user_id"`
	ResponseURL string `json:"response_url"`
	TriggerID   string `json:"trigger_id"`
}

// answerSlash holds the acknowledgement back until the reply is known, if that is
// soon: only then can the channel be shown the command along with its answer,
// and be spared a command that was refused.
func (a *Adapter) answerSlash(ctx context.Context, command slashCommand, ack heldAck) {
	to := asker{address: address{Channel: command.ChannelID, User: command.UserID}, ResponseURL: command.ResponseURL}
	reply, first := a.handler.Handle(ctx, chat.Request{
		ID:      cmp.Or(command.TriggerID, ack.envelopeID),
		Origin:  a.origin(to.address),
		Command: a.commands().lookUp(command.Command),
		Slash:   true,
		Content: chat.Content{Text: unescape(command.Text)},
	})
	// In a conversation the copy could not be told from a command sent as a message.
	ack.send(first && !reply.Private && !isConversation(command.ChannelID))
	if first {
		a.answer(ctx, to, command.TriggerID, reply)
	}
}

type identified struct {
	ID string `json:"id"`
}

type interaction struct {
	Type        string     `json:"type"`
	User        identified `json:"user"`
	Channel     identified `json:"channel"`
	TriggerID   string     `json:"trigger_id"`
	ResponseURL string     `json:"response_url"`
	CallbackID  string     `json:"callback_id"`
	Message     message    `json:"message"`
	Container   struct {
		ChannelID   string `json:"channel_id"`
		MessageTS   string `json:"message_ts"`
		ThreadTS    string `json:"thread_ts"`
		IsEphemeral bool   `json:"is_ephemeral"`
	} `json:"container"`
	Actions []struct {
		Value string `json:"value"`
	} `json:"actions"`
	View struct {
		ID       string `json:"id"`
		Type     string `json:"type"`
		Callback string `json:"callback_id"`
		Metadata string `json:"private_metadata"`
		State    struct {
			Values formState `json:"values"`
		} `json:"state"`
	} `json:"view"`
}

// thread returns the thread that holds the message, or "". A message with comments
// names itself as its thread, but stands in the channel.
func (i interaction) thread() string {
	thread := cmp.Or(i.Container.ThreadTS, i.Message.ThreadTS)
	if thread == cmp.Or(i.Container.MessageTS, i.Message.TS) {
		return ""
	}
	return thread
}

// viewAsker returns the place that a form or the Home tab carries along, since
// Slack does not say where either was opened.
func (i interaction) viewAsker() asker {
	to := decodeAddress(chat.Address(i.View.Metadata))
	to.User, to.Replaceable = i.User.ID, false
	return to
}

func (a *Adapter) answerInteraction(ctx context.Context, i interaction) {
	thread := i.thread()
	to := asker{
		address:     address{Channel: cmp.Or(i.Channel.ID, i.Container.ChannelID), User: i.User.ID, Thread: thread, InThread: thread != ""},
		ResponseURL: i.ResponseURL,
		FromMessage: true,
	}
	request := chat.Request{ID: i.TriggerID}
	switch {
	case i.Type == "block_actions" && len(i.Actions) > 0:
		request.Action = chat.Action(i.Actions[0].Value)
		to.Replaceable = i.Container.IsEphemeral
		if i.View.Type == "home" {
			to = i.viewAsker()
		}
	case i.Type == "message_action":
		request.Command, request.Target = i.CallbackID, new(a.content(i.Message))
		to.Thread = cmp.Or(thread, i.Message.TS)
	case i.Type == "view_submission":
		to = i.viewAsker()
		request.ID, request.Action = cmp.Or(i.View.ID, i.TriggerID), chat.Action(i.View.Callback)
		request.Args, request.Attachments = i.View.State.Values.args(), a.attachments(i.View.State.Values.files())
	default:
		return
	}
	request.Origin = a.origin(to.address)
	if reply, first := a.handler.Handle(ctx, request); first {
		a.answer(ctx, to, i.TriggerID, reply)
	}
}

// answer opens the reply's form if it has one and there is still time, and
// otherwise posts it.
func (a *Adapter) answer(ctx context.Context, to asker, triggerID string, reply chat.Reply) {
	if reply.Form != nil {
		_, err := a.api.OpenViewContext(ctx, triggerID, renderForm(*reply.Form, string(to.encode())))
		if !wasRefused(a.watch(err)) {
			_ = a.transport.Lost("a form", err)
			return
		}
	}
	// In the member's conversation with the bot, an ordinary message is as private, and can be edited.
	if reply.Posted != nil && !to.Direct && isConversation(to.Channel) {
		own, err := a.openDirect(ctx, to.User)
		to.Direct = err == nil && own == to.Channel
	}
	at, err := a.deliver(ctx, to.address, reply, func(ctx context.Context, body outgoing) (string, error) {
		return a.postToAsker(ctx, to, reply, body)
	})
	if at == "" && err == nil {
		// The URL goes on replacing the message that was clicked, which may not be this reply.
		to.Replaceable = to.replaces(reply)
		at = to.encode()
	}
	reply.Delivered(ctx, at)
	if to.FromHome && err == nil {
		a.refreshHome(ctx, triggerID, to.address)
	}
}
