package learn

import (
	"context"
	"errors"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/input"
	"moobot/bot/internal/route"
	"moobot/internal/catalog"
	"moobot/internal/chat"
	"moobot/internal/paste"
	"moobot/solver"
)

// explanation is the trace of the first of some inputs.
type explanation struct {
	problem  *catalog.Problem
	trace    solver.Trace
	inputs   int
	onSample bool
}

func (f Feature) explain(ctx context.Context, c dispatch.Call, _ route.InputArgs) (chat.Reply, error) {
	inputs, err := f.Inputs.Find(ctx, c)
	onSample := errors.Is(err, dispatch.ErrIncomplete) && c.Problem != nil
	if onSample {
		inputs = []paste.Input{{Problem: c.Problem.Native(), Text: c.Problem.Native().Sample}}
		err = f.Guard.CheckMock(ctx, c, c.Problem)
	}
	if err != nil {
		return chat.Reply{}, err
	}
	first := inputs[0]
	e := explanation{problem: c.Catalog.OfSolver(first.Problem), inputs: len(inputs), onSample: onSample}
	if e.trace, err = e.problem.Trace(first.Text); err != nil {
		return chat.Reply{}, input.RefuseFault(c, first, err)
	}
	again := route.InputArgs{Problem: c.Key(e.problem)}
	if !onSample {
		again.Input = first.Text
	}
	c = c.As(route.Explain.To(again))
	return c.Shareable(ctx, func(c dispatch.Call) (dispatch.Page, error) { return e.page(ctx, c) })
}

// page returns the one that the call asks for.
func (e explanation) page(ctx context.Context, c dispatch.Call) (dispatch.Page, error) {
	pages := paginate(c.Printer, e.trace)
	index := c.PageIndex(len(pages))
	pictures, err := c.Draw(ctx, e.problem.Ref.ID+".png", pages[index].figure)
	if err != nil || c.WantsPicture() && pictures != nil {
		return dispatch.Page{Blocks: pictures}, err
	}
	buttons := c.PageButtons(ctx, index, len(pages))
	shown := pages[index : index+1]
	if buttons == nil {
		shown = pages // without the database no button can turn a page
	}
	blocks := []chat.Block{e.heading(c, index, len(pages))}
	for _, page := range shown {
		blocks = append(blocks, page.blocks...)
	}
	if e.inputs > 1 {
		blocks = append(blocks, c.Paragraph(solver.Say("explain.first_only").Count(e.inputs)))
	}
	if e.onSample && index == 0 && !c.Shared() {
		own := route.Explain.To(route.InputArgs{Problem: c.Key(e.problem)})
		buttons = append(buttons, c.Button(ctx, solver.Say("explain.own"), own.InForm())...)
	}
	return dispatch.Page{Blocks: append(blocks, pictures...), Buttons: buttons}, nil
}

func (e explanation) heading(c dispatch.Call, index, pages int) chat.Paragraph {
	title := solver.Say("explain.title")
	if e.onSample {
		title = solver.Say("explain.sample")
	}
	heading := c.Paragraph(title.Nest("problem", e.problem.Title))
	if pages > 1 {
		heading = append(heading, c.Paragraph(solver.Say("page.number").Num("page", index+1).Num("pages", pages))...)
	}
	return heading
}
