package counterexample

import (
	"cmp"
	"slices"

	"moobot/internal/judge"
	"moobot/solver"
)

// Outcome is how a search ended. It is stored, so its values never change.
type Outcome string

// The outcomes.
const (
	// Lead is an input on which the member's program differs. It is no verdict, since the input may not be allowed.
	Lead         Outcome = "lead"
	NoDifference Outcome = "no_difference"
	FailsExample Outcome = "fails_example"
	NotBuilt     Outcome = "not_built"
	Declined     Outcome = "declined"
)

// Result is what a search found. It holds nothing of a reference but its outputs.
type Result struct {
	Outcome Outcome `json:"outcome"`
	// Verdict is that of the member's program on Input, Accepted if there is no difference, and empty if declined.
	Verdict judge.Verdict `json:"verdict,omitempty"`
	// Input is as the judge takes it, and Shown as the site writes it.
	Input string `json:"input,omitempty"`
	Shown string `json:"shown,omitempty"`
	Got   string `json:"got,omitempty"`
	Want  string `json:"want,omitempty"`
	// References is how many were compared, and Inputs on how many inputs they agreed.
	References int  `json:"references,omitempty"`
	Inputs     int  `json:"inputs,omitempty"`
	Pasted     bool `json:"pasted,omitempty"`
	// Stdin is set for whole programs, which print where a function returns.
	Stdin bool `json:"stdin,omitempty"`
	// Unread is how many constraints were not understood, and so not kept to.
	Unread int `json:"unread,omitempty"`
	// Opaque names the parameters that only took strings from the examples.
	Opaque []string `json:"opaque,omitempty"`
	// Run is the member's own build error or crash. After a decline, it is the build error of a pasted reference.
	Run *judge.Result `json:"run,omitempty"`
	// Reason says why the search was declined.
	Reason solver.Text `json:"reason,omitzero"`
}

func decline(reason solver.Text) Result { return Result{Outcome: Declined, Reason: reason} }

// Heading says in a few words how the search ended.
func (r Result) Heading() solver.Text {
	switch {
	case r.Outcome == Lead && r.References > 1:
		return solver.Say("counterexample.heading.lead")
	case r.Outcome == Lead:
		return solver.Say("counterexample.heading.differ")
	case r.Outcome == NoDifference:
		return solver.Say("counterexample.heading.same")
	case r.Outcome == FailsExample:
		return solver.Say("counterexample.heading.example")
	case r.Outcome == NotBuilt:
		return solver.Say("counterexample.heading.not_built")
	}
	return solver.Say("counterexample.heading.declined")
}

// Lines go between the heading and the exhibits.
func (r Result) Lines() []solver.Text {
	var lines []solver.Text
	switch r.Outcome {
	case Lead:
		lines = append(lines, r.difference(), solver.Say("counterexample.allowed"))
		if r.Unread > 0 {
			lines = append(lines, solver.Say("counterexample.unread").Count(r.Unread))
		}
	case NoDifference:
		lines = append(lines, solver.Say("counterexample.same").Count(r.Inputs).Nest("others", r.others()))
		for _, name := range r.Opaque {
			lines = append(lines, solver.Say("counterexample.opaque").With("name", name))
		}
	case FailsExample:
		lines = append(lines, solver.Say("counterexample.example").Nest("yours", r.yours()).With("want", short(r.Want)))
	case NotBuilt:
		lines = append(lines, r.Run.Summary())
	case Declined:
		lines = append(lines, r.Reason)
	}
	if r.Run != nil {
		lines = append(lines, r.Run.SourceNotes()...)
	}
	return lines
}

func short(output string) string { return cmp.Or(solver.Clip(oneLine(output), 40), `""`) }

func (r Result) others() solver.Text {
	switch {
	case r.References > 1 && !r.Pasted:
		return solver.Say("counterexample.others.two")
	case r.Pasted:
		return solver.Say("counterexample.others.pasted")
	}
	return solver.Say("counterexample.others.one")
}

func (r Result) yours() solver.Text {
	switch {
	case r.Verdict != judge.WrongAnswer:
		return solver.Say("counterexample.yours.fails").Nest("verdict", r.Verdict.Name())
	case r.Stdin:
		return solver.Say("counterexample.yours.prints").With("got", short(r.Got))
	}
	return solver.Say("counterexample.yours.returns").With("got", short(r.Got))
}

func (r Result) difference() solver.Text {
	text := solver.Say("counterexample.differ")
	switch {
	case r.References > 1 && r.Stdin:
		text = solver.Say("counterexample.lead_stdin")
	case r.References > 1:
		text = solver.Say("counterexample.lead")
	}
	return text.Nest("yours", r.yours()).Nest("others", r.others()).With("want", short(r.Want))
}

// Exhibits are the input and the outputs in full, and then what is known of the member's own failure.
func (r Result) Exhibits() []judge.Exhibit {
	var exhibits []judge.Exhibit
	if r.Outcome == Lead || r.Outcome == FailsExample {
		theirs := solver.Say("counterexample.label.theirs")
		if r.Outcome == FailsExample {
			theirs = solver.Say("counterexample.label.example")
		}
		exhibits = []judge.Exhibit{
			{Label: solver.Say("counterexample.label.input"), Name: "input.txt", Text: r.Shown},
			{Label: solver.Say("counterexample.label.yours"), Name: "got.txt", Text: r.Got},
			{Label: theirs, Name: "expected.txt", Text: r.Want},
		}
	}
	exhibits = slices.DeleteFunc(exhibits, func(e judge.Exhibit) bool { return e.Text == "" })
	if r.Run != nil {
		exhibits = append(exhibits, r.Run.Exhibits()...)
	}
	return exhibits
}
