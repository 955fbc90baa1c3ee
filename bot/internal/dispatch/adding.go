package dispatch

import (
	"context"

	"moobot/internal/chat"
	"moobot/solver"
)

// Adding returns an error that is worded as another is, and then shows a text and a block.
func (c Call) Adding(err error, text solver.Text, block chat.Block) error {
	return &refusal{call: &c, word: func(ctx context.Context, c Call) chat.Reply {
		reply, _ := c.d.explain(ctx, c, err)
		reply.Blocks = append(reply.Blocks, c.Paragraph(text), block)
		return reply
	}}
}
