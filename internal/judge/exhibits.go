package judge

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"moobot/internal/function"
	"moobot/solver"
)

// Exhibit is a text to show exactly, under a label.
type Exhibit struct {
	Label solver.Text
	// Notes are further lines of the label.
	Notes []solver.Text
	// Name is for a file, and Text is empty if the label says it all.
	Name, Text string
}

// Exhibits are the findings, the compiler's or the runtime's words, and the failing test.
func (r Result) Exhibits() []Exhibit {
	exhibits := r.FindingExhibits()
	said := solver.Say("judge.said")
	if r.Loose {
		said = solver.Say("judge.checker_said")
	}
	if r.Said != "" {
		exhibits = append(exhibits, Exhibit{Label: said, Name: "error.txt", Text: r.Said})
	}
	exhibits = slices.Concat(exhibits, r.timeExhibits(), r.testExhibits())
	if strings.TrimSpace(r.Stderr) != "" {
		label := solver.Say("examine.stderr")
		if r.Function != nil {
			label = solver.Say("typed.printed")
		}
		exhibits = append(exhibits, Exhibit{Label: label, Name: "stderr.txt", Text: r.Stderr})
	}
	return exhibits
}

// FindingExhibits are the findings, each above its line of the source.
func (r Result) FindingExhibits() (exhibits []Exhibit) {
	for i, f := range r.Found {
		texts := f.Texts()
		switch {
		case i > 0:
		case r.Verdict == Accepted:
			texts = slices.Insert(texts, 0, solver.Say("examine.heading_accepted"))
		default:
			texts = slices.Insert(texts, 0, solver.Say("examine.heading"))
		}
		exhibits = append(exhibits, Exhibit{Label: texts[0], Notes: texts[1:], Name: "line.txt", Text: f.Excerpt()})
	}
	if r.FoundOn != "" {
		exhibits = append(exhibits, r.inputExhibit(solver.Say("examine.found_on"), r.FoundOn))
	}
	return exhibits
}

// Slowness says how large the test was on which a program was too slow, and how its time grew.
func (r Result) Slowness() []solver.Text {
	if r.Slow.Size == 0 {
		return nil
	}
	fill := func(text solver.Text, t Timing) solver.Text {
		return text.Num("size", t.Size).With("first", t.FirstLine).Num("time", int(t.Time.Milliseconds()))
	}
	slowOn, timing := solver.Say("examine.slow_on"), solver.Say("examine.timing")
	if r.Function != nil {
		slowOn, timing = solver.Say("typed.slow_on"), solver.Say("typed.timing")
	}
	texts := []solver.Text{fill(slowOn, r.Slow)}
	if len(r.Timings) > 0 {
		texts = append(texts, solver.Say("examine.timings"))
	}
	for _, t := range r.Timings {
		texts = append(texts, fill(timing, t))
	}
	return texts
}

func (r Result) timeExhibits() []Exhibit {
	texts := r.Slowness()
	if texts == nil {
		return nil
	}
	return []Exhibit{{Label: texts[0], Notes: texts[1:]}}
}

func (r Result) testExhibits() []Exhibit {
	label := solver.Say("judge.input.found")
	switch {
	case r.Unshown:
		return []Exhibit{{Label: solver.Say("judge.input.unshown").With("test", cmp.Or(r.Test, "-"))}}
	case r.Input+r.Expected == "":
		return nil
	case r.Input == "":
		return r.outputExhibits()
	case r.Smallest:
		label = solver.Say("judge.input.smallest")
	case r.Test != "":
		label = solver.Say("judge.input.named").With("test", r.Test)
	case r.Verdict == TimeLimit:
		label = solver.Say("judge.input.slow")
	}
	input := r.inputExhibit(label, r.Input)
	// A long input would push the outputs off the screen.
	const longRows, longBytes = 12, 400
	if strings.Count(r.Input, "\n") > longRows || len(r.Input) > longBytes {
		return append(r.outputExhibits(), input)
	}
	return append([]Exhibit{input}, r.outputExhibits()...)
}

func (r Result) outputExhibits() []Exhibit {
	expected := solver.Say("judge.expected")
	if r.Loose {
		expected = solver.Say("judge.one_answer")
	}
	exhibits := []Exhibit{folded(Exhibit{Label: expected, Name: "expected.txt", Text: showValue(r.Function, r.Expected)})}
	switch {
	case strings.TrimSpace(r.Got) != "":
		exhibits = append(exhibits, folded(Exhibit{Label: solver.Say("judge.got"), Name: "got.txt", Text: showValue(r.Function, r.Got)}))
	case r.Verdict == WrongAnswer:
		exhibits = append(exhibits, Exhibit{Label: solver.Say("judge.got_nothing")})
	}
	if r.Rerun != nil && strings.TrimSpace(r.Rerun.Got) != "" {
		exhibits = append(exhibits, folded(Exhibit{Label: solver.Say("judge.got_again"), Name: "again.txt", Text: showValue(r.Function, r.Rerun.Got)}))
	}
	return exhibits
}

// inputExhibit shows a function's arguments as the sites do.
func (r Result) inputExhibit(label solver.Text, input string) Exhibit {
	if r.Function != nil {
		if args, err := r.Function.ParseArgs(input); err == nil {
			input = r.Function.Format(args) + "\n"
		}
	}
	return folded(Exhibit{Label: label, Name: "input.txt", Text: input})
}

// showValue shows a function's result as the sites do. Any other output, and one that was cut, stays as it is.
func showValue(called *function.Signature, output string) string {
	if called == nil {
		return output
	}
	value, err := function.ParseValue(output)
	if err != nil {
		return output
	}
	return value.String() + "\n"
}

// folded shows a long run of equal rows as one row and a count. A text that would still be
// long stays exact, since it will be sent as a file.
func folded(e Exhibit) Exhibit {
	const leastRepeats, mostBytes = 6, 1000
	var text strings.Builder
	changed := false
	rows := strings.Split(strings.TrimSuffix(e.Text, "\n"), "\n")
	for len(rows) > 0 {
		row := rows[0]
		repeats := 1
		for repeats < len(rows) && rows[repeats] == row {
			repeats++
		}
		rows = rows[repeats:]
		if repeats >= leastRepeats {
			fmt.Fprintf(&text, "%s  (× %d)\n", row, repeats)
			changed = true
		} else {
			text.WriteString(strings.Repeat(row+"\n", repeats))
		}
	}
	if changed && text.Len() <= mostBytes {
		e.Text = text.String()
		e.Notes = append(e.Notes, solver.Say("examine.folded"))
	}
	return e
}
