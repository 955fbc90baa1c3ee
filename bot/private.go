package bot

import (
	"context"

	"moobot/internal/chat"
	"moobot/solver"
)

// shareArg makes a private reply public. Only a button can carry it.
const shareArg = "share"

func (c *call) shared() bool { return c.clicked && c.args.Get(shareArg) != "" }

// privately builds a reply that could spoil a problem for the channel, and gives
// it a Share button. The call's arguments must by now be enough to build it
// again. build returns the blocks, and the buttons that go beside Share.
func (b *Bot) privately(ctx context.Context, c *call, build func() ([]chat.Block, chat.Buttons, error)) (chat.Reply, error) {
	b.speak(ctx, c, c.shared())
	if c.exposed {
		return b.behindButton(ctx, c, solver.Say("private.offer")), nil
	}
	blocks, buttons, err := build()
	if c.shared() {
		return chat.Reply{Blocks: withButtons(append([]chat.Block{b.sharedBy(ctx, c)}, blocks...), buttons)}, err
	}
	if !c.Direct && c.args.Get(pictureArg) == "" {
		buttons = append(buttons, b.again(ctx, c, solver.Say("private.share"), arg(shareArg, "1"))...)
	}
	// Turning a page changes the message that is already there.
	return chat.Reply{Blocks: withButtons(blocks, buttons), Private: true, Replace: c.args.Get(pageArg) != "" && c.args.Get(pictureArg) == ""}, err
}

// behindButton is for where a message can only be answered in public, but a click is private.
func (b *Bot) behindButton(ctx context.Context, c *call, why solver.Text) chat.Reply {
	show := b.again(ctx, c, solver.Say("private.show"))
	if show == nil {
		return c.say(solver.Say("private.use_command").With("usage", c.usage()))
	}
	return chat.Reply{Blocks: withButtons(c.say(why).Blocks, show)}
}

func (b *Bot) sharedBy(ctx context.Context, c *call) chat.Paragraph {
	return c.Paragraph(solver.Say("private.shared").With("name", b.meet(ctx, c, c.User)))
}

// again returns a button that repeats the call with some arguments changed.
func (b *Bot) again(ctx context.Context, c *call, label solver.Text, changes ...chat.Arg) chat.Buttons {
	args := withArg(c.args, shareArg, "")
	for _, change := range changes {
		args = withArg(args, change.Name, change.Value)
	}
	return b.button(ctx, c, label, c.command.Name(), args...)
}
