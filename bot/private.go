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
	// A message can only be answered in public here, but a click is private.
	if c.exposed {
		show := b.again(ctx, c, solver.Say("private.show"))
		if show == nil {
			return c.say(solver.Say("private.use_command").With("usage", c.usage())), nil
		}
		return chat.Reply{Blocks: withButtons(c.say(solver.Say("private.offer")).Blocks, show)}, nil
	}
	blocks, buttons, err := build()
	if c.shared() {
		credit := c.say(solver.Say("private.shared").With("user", string(c.User)))
		return chat.Reply{Blocks: withButtons(append(credit.Blocks, blocks...), buttons)}, err
	}
	if !c.Direct && c.args.Get(pictureArg) == "" {
		buttons = append(buttons, b.again(ctx, c, solver.Say("private.share"), arg(shareArg, "1"))...)
	}
	// Turning a page changes the message that is already there.
	return chat.Reply{Blocks: withButtons(blocks, buttons), Private: true, Replace: c.args.Get(pageArg) != "" && c.args.Get(pictureArg) == ""}, err
}

// again returns a button that repeats the call with some arguments changed.
func (b *Bot) again(ctx context.Context, c *call, label solver.Text, changes ...chat.Arg) chat.Buttons {
	args := withArg(c.args, shareArg, "")
	for _, change := range changes {
		args = withArg(args, change.Name, change.Value)
	}
	return b.button(ctx, c, label, c.command.Name(), args...)
}
