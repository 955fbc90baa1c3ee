package dispatch

import (
	"context"

	"moobot/internal/chat"
	"moobot/solver"
)

// Shared reports whether the caller has asked to show the channel a private reply.
func (c Call) Shared() bool { return c.target.share }

// Page is a reply's blocks, and the buttons that go in its last row.
type Page struct {
	Blocks  []chat.Block
	Buttons chat.Buttons
}

// Shareable builds a private reply that could spoil a problem for the channel, and
// gives it a Share button. The call must by now be enough to build it again; see
// [Call.As]. build gets the call in its readers' language.
func (c Call) Shareable(ctx context.Context, build func(Call) (Page, error)) (chat.Reply, error) {
	c = c.For(ctx, c.Shared())
	if c.NoPrivateReply {
		return c.BehindButton(ctx, solver.Say("private.offer")), nil
	}
	page, err := build(c)
	if err != nil {
		return chat.Reply{}, err
	}
	if c.Shared() {
		blocks := append([]chat.Block{c.SharedBy(ctx)}, page.Blocks...)
		return chat.Reply{Blocks: chat.WithButtons(blocks, page.Buttons)}, nil
	}
	var share chat.Buttons
	if !c.Direct && !c.WantsPicture() {
		share = c.Button(ctx, solver.Say("private.share"), c.Target().Shared())
	}
	return chat.Reply{
		Blocks:  chat.WithButtons(page.Blocks, page.Buttons, share),
		Private: true,
		Replace: c.TurnsPage(),
	}, nil
}

// BehindButton is for where a message can only be answered in public, but a click is private.
func (c Call) BehindButton(ctx context.Context, why solver.Text) chat.Reply {
	show := c.Button(ctx, solver.Say("private.show"), c.Target())
	if show == nil {
		return c.Reply(solver.Say("private.use_command").With("usage", c.Usage()))
	}
	return chat.Reply{Blocks: chat.WithButtons(c.Paragraphs(why), show)}
}

// SharedBy says who has shown the channel a reply.
func (c Call) SharedBy(ctx context.Context) chat.Paragraph {
	return c.Paragraph(solver.Say("private.shared").With("name", c.d.groups.RememberName(ctx, c.Origin, c.User)))
}
