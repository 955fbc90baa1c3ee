package finding

import (
	"fmt"
	"strconv"
	"strings"

	"moobot/solver"
)

// Texts say what is wrong and what to do about it, a sentence or two each. They hold
// pieces of the source, but not the quoted line.
func (f Finding) Texts() []solver.Text {
	where := solver.Say("examine.somewhere")
	if f.Line > 0 {
		where = solver.Say("examine.line").With("line", strconv.Itoa(f.Line))
	}
	texts := []solver.Text{f.fault().Nest("where", where).With("name", f.Name).With("detail", f.Detail)}
	for _, v := range f.Values {
		texts = append(texts, v.text())
	}
	if advice := f.advice(); !advice.IsZero() {
		texts = append(texts, advice)
	}
	return texts
}

// Describe names the finding in few words of no language, for an operator.
func (f Finding) Describe() string {
	return strings.Join(strings.Fields(string(f.Kind)+": "+f.Name+" "+f.Detail), " ")
}

// Excerpt is the quoted line behind its number, or "".
func (f Finding) Excerpt() string {
	if f.Quote == "" {
		return ""
	}
	return fmt.Sprintf("%d | %s", f.Line, f.Quote)
}

func (v Value) text() solver.Text {
	text := solver.Say("examine.value")
	if v.Length != nil {
		text = solver.Say("examine.value_with_length").Num("length", *v.Length)
	}
	return text.With("name", v.Name).With("value", v.Text)
}

func (f Finding) fault() solver.Text {
	switch {
	case f.Kind == OutOfBounds:
		return f.outOfBounds()
	case f.Kind == Uninitialised && f.Name != "":
		return solver.Say("examine.unset_variable")
	case f.Kind == Crash && f.Detail != "":
		return solver.Say("examine.crash_with")
	}
	return solver.Say("examine.kind." + string(f.Kind))
}

func (f Finding) outOfBounds() solver.Text {
	text := solver.Say("examine.kind.out_of_bounds")
	switch {
	case f.Size != nil && f.Name != "":
		text = solver.Say("examine.bounds.element").Count(*f.Size)
	case f.Size != nil:
		text = solver.Say("examine.bounds.index").Count(*f.Size)
	case f.Index != "" && f.Name != "":
		text = solver.Say("examine.bounds.outside")
	case f.Name != "":
		text = solver.Say("examine.bounds.array")
	}
	verb := solver.Say("examine.uses")
	switch f.Access {
	case Reads:
		verb = solver.Say("examine.reads")
	case Writes:
		verb = solver.Say("examine.writes")
	}
	return text.Nest("verb", verb).With("index", f.Index)
}

func (f Finding) advice() solver.Text {
	switch {
	case f.Kind == Recursion, f.Kind == Library:
		return solver.Say("examine.advice." + string(f.Kind) + "." + string(f.Runtime))
	case f.Kind == OutOfBounds && f.Size != nil && *f.Size > 0:
		return solver.Say("examine.valid_indexes").With("last", strconv.Itoa(*f.Size-1))
	case f.Kind == Uninitialised:
		return solver.Say("examine.how_unset")
	case f.Kind == Overflow && f.Name == "int":
		return solver.Say("examine.use_long_long")
	}
	return solver.Text{}
}

// ExitAdvice says how a program ends with status 0.
func (r Runtime) ExitAdvice() solver.Text {
	return solver.Say("examine.advice.exit_status." + string(r))
}
