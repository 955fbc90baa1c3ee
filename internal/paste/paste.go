// Package paste finds problem inputs in what people paste or save: in code
// blocks, quotes and spoilers, under the headings of a copied page, or amid
// talk. Chat and the command line share it.
package paste

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"moobot/internal/catalog/builtin"
	"moobot/internal/charset"
	"moobot/internal/fence"
	"moobot/solver"
)

// Document is a message's text or a file's bytes, in any common encoding.
type Document struct {
	Text string
	// File is set if the text came as a file, which sets it apart from talk as
	// a code block does.
	File bool
	// Output is set for a file that holds the output of the one before it.
	Output bool
}

// Input is one input that a document holds.
type Input struct {
	Problem *solver.Problem
	// Text has its lines where they were in the code block or the document.
	Text string
	// Claim is an output that was pasted with the input, or "".
	Claim string
	// Resembles is another problem that the text fits much better, or nil.
	Resembles *solver.Problem

	// firstLine and lastLine are set if lines around the input were left out.
	firstLine, lastLine int
	// leftOut is the first line elsewhere in the paste that looks like input, but is part of none.
	leftOut string
	// following is all that came after the text, and apart all of an output that
	// a heading, a code block or a file set apart.
	following, apart string
	// header is what a table's columns were read by, and fault a line of it that could not be read.
	header header
	fault  *solver.InputError
	// listMarker is the first of the markers that were taken off a list's items.
	listMarker string
	// asSent is the block, in whose lines the columns are not yet in order.
	asSent block
}

// ToCheck returns the input with everything after it as its claim. Talk and
// debug prints look alike, and a check must not overlook the second.
func (in Input) ToCheck() Input {
	if in.apart != "" {
		in.Claim = strings.Trim(in.apart, " \t\r\n`|")
		return in
	}
	text, output := in.Problem.Shape.CutOutput(in.Text + in.following)
	if _, err := in.Problem.Solve(text); err == nil && output != "" {
		in.Text, in.Claim, in.firstLine = text, strings.TrimSpace(output), 0
	}
	return in
}

// Solve answers the input, and adds a note if some of the paste was left out.
func (in Input) Solve() (solver.Answer, error) {
	if in.fault != nil {
		return solver.Answer{}, in.fault
	}
	answer, err := in.Problem.Solve(in.Text)
	if fault, ok := errors.AsType[*solver.InputError](err); ok && in.header.line != "" {
		fault.Excerpt = solver.Clip(in.asSent.line(fault.Line), excerptLength)
	}
	answer.Notes = append(answer.Notes, in.header.notes()...)
	if _, tail, _ := strings.Cut(cmp.Or(in.apart, in.following), in.Claim); err == nil && in.Claim != "" && strings.Trim(tail, " \t\r\n`|") != "" {
		answer.Notes = append(answer.Notes, solver.Say("paste.after_output").With("found", excerpt(tail)))
	}
	if in.listMarker != "" {
		answer.Notes = append(answer.Notes, solver.Say("paste.list").With("marker", excerpt(in.listMarker)))
	}
	if in.leftOut != "" {
		answer.Notes = append(answer.Notes, solver.Say("paste.left_out").With("found", excerpt(in.leftOut)))
	}
	switch {
	case err != nil || in.firstLine == 0:
	case in.firstLine == in.lastLine:
		answer.Notes = append(answer.Notes, solver.Say("paste.only_line").Num("line", in.firstLine))
	default:
		answer.Notes = append(answer.Notes, solver.Say("paste.only_lines").Num("first", in.firstLine).Num("last", in.lastLine))
	}
	return answer, err
}

// excerpt returns a text's first words on one line.
func excerpt(text string) string {
	const length = 30
	var words []string
	for word := range strings.FieldsSeq(text) {
		if len(words) > length {
			break
		}
		words = append(words, solver.Clip(word, 2*length))
	}
	return solver.Clip(strings.Join(words, " "), length)
}

// The reasons for which Read finds no input.
var (
	ErrEmpty        = errors.New("there is no text")
	ErrSourceCode   = errors.New("the text is source code")
	ErrUnrecognised = errors.New("the text is not an input of a known problem")
)

// Reader reads pastes for the problems of a catalogue. Its methods take time in
// proportion to the text, stop when their context ends, and past a limit fail with a
// [*LimitError].
type Reader struct {
	problems  builtin.List
	maxInputs int
}

// NewReader returns a reader that detects the given problems, and takes at most
// maxInputs inputs at once.
func NewReader(problems builtin.List, maxInputs int) Reader { return Reader{problems, maxInputs} }

// Read returns the inputs in documents that were sent to be solved. With a nil
// problem it detects each input's problem. With a problem it returns even what
// does not look like an input, so that solving it can name the fault.
func (r Reader) Read(ctx context.Context, problem *solver.Problem, docs ...Document) ([]Input, error) {
	c, err := r.recognise(ctx, problem, docs)
	switch {
	case err != nil:
		return nil, err
	case len(c.found) > 0:
		return r.askedInputs(ctx, c)
	case len(c.blocks) == 0:
		return nil, ErrEmpty
	}
	// A file or a code block was more likely meant than the caption beside it.
	b := c.blocks[max(0, slices.IndexFunc(c.blocks, func(b block) bool { return b.fenced }))]
	switch {
	case looksLikeCode(b.text):
		return nil, ErrSourceCode
	case problem == nil:
		return nil, ErrUnrecognised
	}
	return r.inputs([]reading{r.withResemblance(readAs(problem, b), b)})
}

// Recognise returns only what looks like an input of the problem, or with a nil
// problem of any. Beside those, a named problem also gets the blocks that were
// meant as inputs but have faults.
func (r Reader) Recognise(ctx context.Context, problem *solver.Problem, docs ...Document) ([]Input, error) {
	c, err := r.recognise(ctx, problem, docs)
	if err != nil {
		return nil, err
	}
	return r.askedInputs(ctx, c)
}

func (r Reader) recognise(ctx context.Context, problem *solver.Problem, docs []Document) (collection, error) {
	if problem == nil {
		return r.collect(ctx, docs, func(b block) (reading, bool) {
			if tagged, ok := r.byTag(b); ok {
				return tagged, true
			}
			best := r.detect(b)
			return best, best.likeness > solver.Possible || best.likeness == solver.Possible && best.after == ""
		})
	}
	anyPlausible := false
	c, err := r.collect(ctx, docs, func(b block) (reading, bool) {
		as := r.withResemblance(readAs(problem, b), b)
		if as.Resembles == nil && as.plausible() {
			anyPlausible = true
			return as, true
		}
		first, _, _ := strings.Cut(strings.TrimSpace(b.text), "\n")
		meant := b.titled && problem.Shape.InputLine(first) || !b.titled && b.fenced && !looksLikeCode(b.text)
		return as, meant && !isOutput(problem, b.text)
	})
	if !anyPlausible {
		c.found = nil
	}
	return c, err
}

// Detect returns the inputs in documents that were not addressed to the bot,
// and only those that cannot be anything else. What has more than [MaxParts] parts
// is a log or the like, and holds none.
func (r Reader) Detect(ctx context.Context, docs ...Document) ([]Input, error) {
	c, err := r.collect(ctx, docs, func(b block) (reading, bool) {
		if tagged, ok := r.byTag(b); ok {
			return tagged, true
		}
		best := r.detect(b)
		alone := b.fenced && best.before == "" && best.after == ""
		isSure := best.likeness == solver.Distinct || best.likeness == solver.Whole && alone
		return best, isSure && best.listMarker == ""
	})
	if err != nil && !errors.Is(err, errTooManyParts) {
		return nil, err
	}
	return r.inputs(c.found)
}

// inputs checks the limit first, since each input repeats the lines above it.
func (r Reader) inputs(found []reading) (inputs []Input, err error) {
	if len(found) > r.maxInputs {
		return nil, tooManyInputs(len(found), r.maxInputs)
	}
	for _, as := range found {
		inputs = append(inputs, as.input())
	}
	return inputs, nil
}

// Output returns a program's output without what chat has put round it.
func (r Reader) Output(text string) string {
	text = fence.Retype(unwrap(charset.Tidy(charset.Decode(text))))
	if blocks, _ := r.fencedBlocks(text); len(blocks) > 0 {
		text = blocks[0].text
	} else if trimmed := strings.TrimSpace(text); strings.HasPrefix(trimmed, "`") && strings.HasSuffix(trimmed, "`") {
		text = strings.Trim(trimmed, "`")
	}
	return strings.TrimRight(text, " \t\r\n")
}
