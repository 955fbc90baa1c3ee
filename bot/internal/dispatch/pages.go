package dispatch

import (
	"context"
	"fmt"
	"slices"

	"moobot/internal/chat"
	"moobot/internal/picture"
	"moobot/solver"
)

// PageIndex returns the page that the call asks for, from 0.
func (c Call) PageIndex(pages int) int { return min(max(c.target.page, 1), pages) - 1 }

// TurnsPage reports whether the reply should change the message that is already there.
func (c Call) TurnsPage() bool { return c.target.page != 0 && !c.WantsPicture() }

// PageButtons lead from one page to the others.
func (c Call) PageButtons(ctx context.Context, index, pages int) chat.Buttons {
	to := func(label solver.Text, target int, shown bool) chat.Buttons {
		if !shown {
			return nil
		}
		return c.Button(ctx, label, c.Target().OnPage(target+1))
	}
	return slices.Concat(
		to(solver.Say("page.first"), 0, index > 1),
		to(solver.Say("page.previous"), index-1, index > 0),
		to(solver.Say("page.next"), index+1, index < pages-1),
		to(solver.Say("page.last"), pages-1, index < pages-2))
}

// WantsPicture reports whether the call asks for its reply's picture alone.
func (c Call) WantsPicture() bool { return c.target.picture }

// Draw makes a figure into a picture. A nil figure gives none.
func (c Call) Draw(ctx context.Context, name string, figure *solver.Figure) ([]chat.Block, error) {
	if figure == nil {
		return nil, nil
	}
	png, err := picture.System().Draw(figure, c.Plain, c.d.texts.In(chat.English).Plain)
	if err != nil {
		return nil, fmt.Errorf("drawing %s: %w", name, err)
	}
	drawn := chat.Picture{Name: name, PNG: png, Alt: c.Plain(figure.Alt)}
	if c.WantsPicture() {
		return []chat.Block{drawn}, nil
	}
	alone := c.Target()
	alone.picture = true
	if fetch := c.Button(ctx, solver.Say("explain.fetch"), alone); fetch != nil {
		drawn.Fetch = &fetch[0]
	}
	return []chat.Block{drawn}, nil
}
