// Package paste finds problem inputs in what people paste or save: in code
// blocks, quotes and spoilers, under the headings of a copied page, or amid
// talk. Chat and the command line share it.
package paste

import (
	"errors"
	"slices"
	"strings"

	"moobot/internal/catalog"
	"moobot/internal/charset"
	"moobot/solver"
)

// Document is a message's text or a file's bytes, in any common encoding.
type Document struct {
	Text string
	// File is set if the text came as a file, which sets it apart from talk as
	// a code block does.
	File bool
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
}

// Solve answers the input, and adds a note if some of the paste was left out.
func (in Input) Solve() (solver.Answer, error) {
	answer, err := in.Problem.Solve(in.Text)
	switch {
	case err != nil || in.firstLine == 0:
	case in.firstLine == in.lastLine:
		answer.Notes = append(answer.Notes, solver.Say("paste.only_line").Num("line", in.firstLine))
	default:
		answer.Notes = append(answer.Notes, solver.Say("paste.only_lines").Num("first", in.firstLine).Num("last", in.lastLine))
	}
	return answer, err
}

// The reasons for which Read finds no input.
var (
	ErrEmpty        = errors.New("there is no text")
	ErrSourceCode   = errors.New("the text is source code")
	ErrUnrecognised = errors.New("the text is not an input of a known problem")
)

// Reader reads pastes for the problems of a catalogue.
type Reader struct {
	problems catalog.Catalog
}

// NewReader returns a reader that detects the given problems.
func NewReader(problems catalog.Catalog) Reader { return Reader{problems} }

// Read returns the inputs in documents that were sent to be solved. With a nil
// problem it detects each input's problem. With a problem it returns even what
// does not look like an input, so that solving it can name the fault.
func (r Reader) Read(problem *solver.Problem, docs ...Document) ([]Input, error) {
	if inputs := r.Recognise(problem, docs...); len(inputs) > 0 {
		return inputs, nil
	}
	var blocks []block
	for _, doc := range docs {
		code, whole := r.split(doc)
		if len(code) == 0 {
			code = whole
		}
		blocks = append(blocks, code...)
	}
	if len(blocks) == 0 {
		return nil, ErrEmpty
	}
	// A file or a code block was more likely meant than the caption beside it.
	b := blocks[max(0, slices.IndexFunc(blocks, func(b block) bool { return b.fenced }))]
	switch {
	case looksLikeCode(b.text):
		return nil, ErrSourceCode
	case problem == nil:
		return nil, ErrUnrecognised
	}
	return []Input{r.withResemblance(readAs(problem, b), b).Input}, nil
}

// Recognise returns only what looks like an input of the problem, or with a nil
// problem of any.
func (r Reader) Recognise(problem *solver.Problem, docs ...Document) []Input {
	return r.collect(docs, func(b block) (reading, bool) {
		if problem != nil {
			as := r.withResemblance(readAs(problem, b), b)
			return as, as.Resembles == nil && as.plausible()
		}
		if tagged, ok := r.byTag(b); ok {
			return tagged, true
		}
		best := r.detect(b)
		return best, best.likeness > solver.Possible || best.likeness == solver.Possible && best.after == ""
	})
}

// Overhear returns the inputs in documents that were not addressed to the bot,
// and only those that cannot be anything else.
func (r Reader) Overhear(docs ...Document) []Input {
	return r.collect(docs, func(b block) (reading, bool) {
		if tagged, ok := r.byTag(b); ok {
			return tagged, true
		}
		best := r.detect(b)
		alone := b.fenced && best.before == "" && best.after == ""
		return best, best.likeness == solver.Distinct || best.likeness == solver.Whole && alone
	})
}

// collect returns the accepted code blocks of each document, or if it has none
// the accepted parts of its whole text.
func (r Reader) collect(docs []Document, accept func(block) (reading, bool)) []Input {
	var inputs []Input
	for _, doc := range docs {
		code, whole := r.split(doc)
		found := pair(code, accept)
		if len(found) == 0 {
			found = pair(whole, accept)
		}
		inputs = append(inputs, found...)
	}
	return inputs
}

// pair accepts blocks, taking one that is the output of the block before it as
// that block's claim.
func pair(blocks []block, accept func(block) (reading, bool)) []Input {
	var inputs []Input
	followsInput := false
	for _, b := range blocks {
		as, accepted := accept(b)
		if followsInput {
			last := &inputs[len(inputs)-1]
			first, _, _ := strings.Cut(strings.TrimSpace(b.text), "\n")
			if last.Claim == "" && last.Problem.Shape.OutputLine(first) && (!accepted || headingWord.MatchString(b.lead)) {
				last.Claim, accepted = strings.TrimRight(b.text, " \t\r\n"), false
			}
		}
		if followsInput = accepted; accepted {
			inputs = append(inputs, as.Input)
		}
	}
	return inputs
}

// split returns a document's code blocks, and its text taken as a whole.
func (r Reader) split(doc Document) (code, whole []block) {
	text := unwrap(charset.Tidy(charset.Decode(doc.Text)))
	if strings.Trim(text, " \t\r\n`") == "" {
		return nil, nil
	}
	if blocks := r.codeBlocks(text); len(blocks) > 0 && !r.isOneInput(text) {
		for _, b := range blocks {
			b.text = unwrap(b.text)
			code = append(code, b.samples()...)
		}
	}
	return code, block{text: text, fenced: doc.File}.samples()
}

// isOneInput reports whether a text is valid from its count to its last word,
// so that any backticks in it are part of the data.
func (r Reader) isOneInput(text string) bool {
	if first := strings.TrimSpace(text)[0]; first < '0' || first > '9' {
		return false
	}
	best := r.detect(block{text: text})
	if best.likeness != solver.Distinct || best.after != "" || best.Claim != "" {
		return false
	}
	_, err := best.Solve()
	return err == nil
}

// everydayTags are problems' names that people also put on other things.
var everydayTags = []string{"shell", "message", "messages"}

func (r Reader) byTag(b block) (reading, bool) {
	problem := r.problems.Find(b.tag)
	if problem == nil {
		return reading{}, false
	}
	as := r.withResemblance(readAs(problem, b), b)
	return as, as.likeness > solver.Unlike || !slices.Contains(everydayTags, b.tag)
}

func (r Reader) detect(b block) reading {
	var best reading
	for _, problem := range r.problems {
		if as := readAs(problem, b); as.likeness > best.likeness || as.likeness == best.likeness && len(as.after) < len(best.after) {
			best = as
		}
		if best.likeness == solver.Distinct {
			break
		}
	}
	return best
}

func (r Reader) withResemblance(as reading, b block) reading {
	if as.likeness < solver.Whole {
		if best := r.detect(b); best.likeness >= solver.Whole {
			as.Resembles = best.Problem
		}
	}
	return as
}

// plausible is for a problem that was named, where forms that detection leaves
// alone, such as Moo's ranges, count too.
func (r reading) plausible() bool {
	if r.likeness > solver.Unlike {
		return true
	}
	_, err := r.Problem.Solve(r.Text)
	return err == nil && !looksLikeCode(r.before) && !looksLikeCode(r.after)
}
