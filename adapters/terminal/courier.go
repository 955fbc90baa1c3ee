package terminal

import (
	"context"
	"io"
	"slices"
	"time"

	"moobot/internal/chat"
)

// courier prints the bot's scheduled posts. Nothing in a terminal can be changed later.
type courier struct {
	adapter *Adapter
	out     io.Writer
}

func (courier) Platform() string                           { return Platform }
func (courier) Channel(chat.ChannelID) chat.Address        { return Platform }
func (courier) Direct(chat.UserID) chat.Address            { return Platform }
func (courier) Delete(context.Context, chat.Address) error { return nil }

func (courier) Edit(context.Context, chat.Address, chat.Reply) (chat.Address, error) {
	return "", chat.ErrGone
}

func (c courier) Send(_ context.Context, _ chat.Address, reply chat.Reply, _ string) (chat.Address, error) {
	if slices.ContainsFunc(reply.Blocks, isButtons) {
		defer c.adapter.saveButtons(false)
	}
	return "", c.adapter.print(c.out, reply, "\n")
}

// postWhileWaiting makes posts as they come due, between a person's messages.
func (a *Adapter) postWhileWaiting(ctx context.Context, handler chat.Handler, out io.Writer) {
	for tick := time.Tick(time.Second); ; {
		a.turn.Lock()
		if a.form == nil {
			handler.PostDue(ctx, courier{a, out})
		}
		a.turn.Unlock()
		select {
		case <-ctx.Done():
			return
		case <-tick:
		}
	}
}
