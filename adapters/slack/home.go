package slack

import (
	"context"
	"slices"

	"github.com/slack-go/slack"

	"moobot/internal/chat"
	"moobot/internal/chat/transport"
)

const (
	// homeCommand is the command whose reply fills the Home tab.
	homeCommand = "progress"
	// maxHomeText is more than a message gets, since the tab has no files to hold the rest.
	maxHomeText = 10_000
)

// openHome fills a member's Home tab. The place is their conversation with the bot,
// where the replies to its buttons go.
func (a *Adapter) openHome(ctx context.Context, eventID string, place address) {
	if !slices.ContainsFunc(a.commands().table, func(c chat.Command) bool { return c.Name() == homeCommand }) {
		return
	}
	if place.Channel == "" {
		var err error
		if place.Channel, err = a.openDirect(ctx, place.User); a.transport.Lost("a Home tab", err) != nil {
			return
		}
	}
	if reply, first := a.askForHome(ctx, eventID, place); first && !reply.Refused {
		a.publishHome(ctx, place, reply)
	}
}

// refreshHome shows what a request from the tab has changed, and says where its reply went.
func (a *Adapter) refreshHome(ctx context.Context, requestID string, place address) {
	reply, first := a.askForHome(ctx, requestID+"/home", place)
	if !first || reply.Refused {
		return
	}
	reply.Blocks = append([]chat.Block{reply.Phrases.AnsweredDirect}, reply.Blocks...)
	a.publishHome(ctx, place, reply)
}

func (a *Adapter) askForHome(ctx context.Context, id string, place address) (chat.Reply, bool) {
	return a.handler.Handle(ctx, chat.Request{ID: id, Origin: a.origin(place), Command: homeCommand})
}

func (a *Adapter) publishHome(ctx context.Context, place address, reply chat.Reply) {
	view := slack.HomeTabViewRequest{
		Type:   slack.VTHomeTab,
		Blocks: slack.Blocks{BlockSet: a.renderer().render(homeText(reply)).Blocks},
		// A click on the tab names no channel.
		PrivateMetadata: string(asker{address: place, FromHome: true}.encode()),
	}
	_, err := a.api.PublishViewContext(transport.Repeatable(ctx), slack.PublishViewContextRequest{UserID: place.User, View: view})
	_ = a.transport.Lost("a Home tab", a.watch(err))
}

// homeText does without files. A picture gives way to its button or its description,
// and anything else to the command that gets all of it.
func homeText(reply chat.Reply) []chat.Block {
	rest := chat.Paragraph{chat.Plain("… "), {Kind: chat.CommandSpan, Text: homeCommand}}
	reply.Phrases.Attached = rest
	reply.Blocks = withFetchButtons(reply.Blocks)
	for i, block := range reply.Blocks {
		switch block := block.(type) {
		case chat.Picture:
			reply.Blocks[i] = chat.Paragraph{chat.Plain(block.Alt)}
		case chat.File:
			reply.Blocks[i] = rest
		}
	}
	return fitWithin(reply, maxHomeText).Text
}
