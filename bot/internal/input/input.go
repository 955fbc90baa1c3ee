// Package input finds the inputs that a call is about, and words their faults.
package input

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/spoiler"
	"moobot/internal/paste"
	"moobot/solver"
)

// MaxInputs is how many inputs one call may hold.
const MaxInputs = 25

// ErrSourceCode refuses a program that came in place of an input.
var ErrSourceCode = dispatch.Refuse(solver.Say("paste.source_code"), solver.Say("submit.offer"))

// Finder finds inputs whose problems have Go code to read them.
type Finder struct {
	Reader paste.Reader
	Guard  spoiler.Guard
}

// Find returns the inputs in a call's own text and files, or else those in the message
// that it replies to. If there is nothing to read, the error is [dispatch.ErrIncomplete].
func (f Finder) Find(ctx context.Context, c dispatch.Call) ([]paste.Input, error) {
	inputs, err := f.read(ctx, c)
	switch {
	case errors.Is(err, paste.ErrEmpty):
		return nil, c.Incomplete()
	case errors.Is(err, paste.ErrSourceCode):
		return nil, ErrSourceCode
	case errors.Is(err, paste.ErrUnrecognised):
		return nil, dispatch.Refuse(solver.Say("paste.unrecognised").With("problems", c.Catalog.ShippedIDs()), solver.Say("paste.name_it"))
	case err != nil:
		return nil, err
	}
	return inputs, f.Guard.CheckInputs(ctx, c, inputs...)
}

func (f Finder) read(ctx context.Context, c dispatch.Call) ([]paste.Input, error) {
	if c.Pasted != nil {
		return c.Pasted, nil
	}
	docs, err := c.Documents(ctx, c.Content())
	if err != nil {
		return nil, err
	}
	if c.HasQuoted() && f.isTalk(ctx, c, docs) {
		quoted, err := c.Quoted(ctx)
		if err != nil {
			return nil, err
		}
		if docs, err = c.Documents(ctx, quoted); err != nil {
			return nil, err
		}
	}
	return f.Reader.Read(ctx, c.Problem.Native(), docs...)
}

// isTalk reports whether a call holds only a line such as "solve this please".
func (f Finder) isTalk(ctx context.Context, c dispatch.Call, docs []paste.Document) bool {
	native := c.Problem.Native()
	text := strings.TrimSpace(c.Text())
	if len(docs) > 1 || strings.Contains(text, "\n") || native != nil && native.Shape.InputLine(text) {
		return false
	}
	return !f.HoldsInput(ctx, native, docs...)
}

// HoldsInput also reports true for what is past a limit, so that reading it says so.
func (f Finder) HoldsInput(ctx context.Context, native *solver.Problem, docs ...paste.Document) bool {
	inputs, err := f.Reader.Recognise(ctx, native, docs...)
	return len(inputs) > 0 || err != nil
}

// Verbatim returns a call's input and any answer as they stand, for a problem of which
// the paste reader knows nothing. An answer that was given by name comes first.
func Verbatim(ctx context.Context, c dispatch.Call, named string) (input, answer string, err error) {
	content := c.Content()
	if strings.TrimSpace(content.Text) == "" && len(content.Attachments) == 0 && c.HasQuoted() {
		if content, err = c.Quoted(ctx); err != nil {
			return "", "", err
		}
	}
	docs, err := c.Documents(ctx, content)
	if err != nil {
		return "", "", err
	}
	texts := paste.Verbatim(docs...)
	if texts == nil {
		return "", "", c.Incomplete()
	}
	answers := slices.Concat(paste.Verbatim(paste.Document{Text: named}), texts[1:])
	return texts[0], cmp.Or(answers...), nil
}
