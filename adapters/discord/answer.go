package discord

import (
	"context"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"

	"moobot/internal/chat"
	"moobot/internal/chat/layout"
	"moobot/internal/chat/transport"
)

// largestInline is the most that is uploaded against the three-second deadline.
const largestInline = 512 << 10

// answer replies at once if it can, since only then can a form open and an
// error be private from the start. Near the deadline it defers.
func (a *Adapter) answer(ctx context.Context, i *interaction) {
	if i.Type == discordgo.InteractionApplicationCommandAutocomplete {
		a.suggest(ctx, i, a.request(ctx, i).Origin)
		return
	}
	deferred := make(chan deferral, 1)
	timer := time.AfterFunc(a.transport.Defer, func() { deferred <- a.deferAnswer(ctx, i, !a.command(i).Public) })
	reply, first := a.handler.Handle(ctx, a.request(ctx, i))
	inTime := timer.Stop()
	if !first {
		return
	}
	body := render(reply)
	var err error
	at := i.original()
	switch {
	case !inTime:
		at, err = a.followUp(ctx, i, <-deferred, reply, body)
	case reply.Form != nil && i.Type != discordgo.InteractionModalSubmit:
		err = callBack(ctx, a, i, discordgo.InteractionResponseModal, new(renderForm(*reply.Form)), nil)
	case body.fileBytes() > largestInline:
		at, err = a.followUp(ctx, i, a.deferAnswer(ctx, i, reply.Private), reply, body)
	case i.replaces(reply):
		err = callBack(ctx, a, i, discordgo.InteractionResponseUpdateMessage, &body, body.files)
	default:
		err = callBack(ctx, a, i, discordgo.InteractionResponseChannelMessageWithSource, new(body.private(reply.Private)), body.files)
	}
	if a.transport.Lost("a reply", err) != nil {
		reply.Delivered(ctx, "")
	} else {
		reply.Delivered(ctx, at.encode())
	}
}

// original is the interaction's first answer.
func (i *interaction) original() address {
	return address{Webhook: "webhooks/" + i.ApplicationID + "/" + i.Token, Message: "@original"}
}

func (i *interaction) replaces(reply chat.Reply) bool {
	return reply.Replace && i.Type == discordgo.InteractionMessageComponent && i.Message != nil &&
		(i.isDirect() || discordgo.MessageFlags(i.Message.Flags)&discordgo.MessageFlagsEphemeral != 0)
}

// callBack gives the first answer. Discord takes only one, so it is safe to retry.
func callBack[Data any](ctx context.Context, a *Adapter, i *interaction, kind discordgo.InteractionResponseType, data *Data, files []chat.File) error {
	body := struct {
		Type discordgo.InteractionResponseType `json:"type"`
		Data *Data                             `json:"data,omitempty"`
	}{kind, data}
	_, err := send(transport.Repeatable(ctx), a.rest, http.MethodPost, "interactions/"+i.ID+"/"+i.Token+"/callback", body, files)
	if errorCode(err) == codeAlreadyAnswered {
		return nil
	}
	return err
}

type deferral struct {
	// placeholder is set if Discord now shows that the bot is thinking.
	placeholder, private bool
	err                  error
}

func (a *Adapter) deferAnswer(ctx context.Context, i *interaction, private bool) deferral {
	type flags struct {
		Flags discordgo.MessageFlags `json:"flags"`
	}
	if i.Type == discordgo.InteractionMessageComponent {
		return deferral{err: callBack[flags](ctx, a, i, discordgo.InteractionResponseDeferredMessageUpdate, nil, nil)}
	}
	var data flags
	if private {
		data.Flags = discordgo.MessageFlagsEphemeral
	}
	err := callBack(ctx, a, i, discordgo.InteractionResponseDeferredChannelMessageWithSource, &data, nil)
	return deferral{placeholder: true, private: private, err: err}
}

func (a *Adapter) followUp(ctx context.Context, i *interaction, d deferral, reply chat.Reply, body outgoing) (at address, err error) {
	at = i.original()
	if d.err != nil {
		return at, d.err
	}
	if d.placeholder && d.private == reply.Private || i.replaces(reply) {
		_, err := send(ctx, a.rest, http.MethodPatch, at.path(), body, body.files)
		return at, err
	}
	// Who sees a message is fixed when it is made, so a wrong guess must go.
	if d.placeholder {
		if _, err := a.rest.call(ctx, http.MethodDelete, at.path(), "", nil); err != nil && !isGone(err) {
			return at, err
		}
	}
	at.Message, err = idOf(send(ctx, a.rest, http.MethodPost, at.Webhook, body.private(reply.Private), body.files))
	return at, err
}

func (a *Adapter) suggest(ctx context.Context, i *interaction, from chat.Origin) {
	const most, longest = 25, 100
	type choice struct {
		Name  string `json:"name"`
		Value string `json:"value"`
	}
	data := struct {
		Choices []choice `json:"choices"`
	}{[]choice{}}
	for _, o := range i.Data.Options {
		if !o.Focused {
			continue
		}
		suggested := a.handler.Suggest(ctx, from, o.text())
		for _, s := range suggested[:min(len(suggested), most)] {
			data.Choices = append(data.Choices, choice{layout.Clip(s.Label, longest), layout.Clip(s.Value, longest)})
		}
	}
	// The next keystroke asks again, so a failure loses nothing.
	_ = callBack(ctx, a, i, discordgo.InteractionApplicationCommandAutocompleteResult, &data, nil)
}
