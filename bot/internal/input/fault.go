package input

import (
	"errors"
	"slices"

	"moobot/bot/internal/dispatch"
	"moobot/internal/chat"
	"moobot/internal/locale"
	"moobot/internal/paste"
	"moobot/solver"
)

// RefuseFault turns a fault in an input into its refusal, and passes on any other error.
func RefuseFault(c dispatch.Call, in paste.Input, err error) error {
	fault, ok := errors.AsType[*solver.InputError](err)
	if !ok {
		return err
	}
	return c.OfferEdit(func(c dispatch.Call) []chat.Block {
		return FaultBlocks(c.Printer, in, fault, c.Plain(in.Problem.Title()))
	})
}

// FaultBlocks say where an input goes wrong, and show one that does not.
func FaultBlocks(p locale.Printer, in paste.Input, fault *solver.InputError, title string) []chat.Block {
	place := p.Paragraph(solver.Say("solve.fault").With("problem", title).Num("line", fault.Line))
	blocks := []chat.Block{slices.Concat(place, chat.Paragraph{chat.Plain(" ")}, p.Paragraph(fault.Reason))}
	if fault.Excerpt != "" {
		blocks = append(blocks, chat.Code{Text: fault.Excerpt})
	}
	advice := append(Resemblance(in), solver.Say("solve.example"))
	return append(blocks, p.Lines(advice...), chat.Code{Text: in.Problem.Example})
}

// Resemblance says if an input looks more like another problem's.
func Resemblance(in paste.Input) []solver.Text {
	if in.Resembles == nil {
		return nil
	}
	return []solver.Text{solver.Say("solve.resembles").Nest("problem", in.Resembles.Title()).With("id", in.Resembles.ID)}
}
