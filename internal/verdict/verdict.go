// Package verdict says whether someone's output is right, and if not, how it
// differs from the right one.
package verdict

import (
	"strings"

	"moobot/internal/paste"
	"moobot/solver"
)

// OnPasted says whether the output that was pasted with an input agrees with
// the right one.
func OnPasted(in paste.Input, output string) []solver.Text {
	difference := Compare(output, in.Claim)
	switch {
	// A table cell or a slash command takes the line breaks out of both texts.
	case difference.Kind == Same, difference.SameWords() && !strings.Contains(strings.TrimSpace(in.Text)+in.Claim, "\n"):
		return []solver.Text{solver.Say("verdict.pasted.agrees")}
	case difference.SameWords():
		return []solver.Text{solver.Say("verdict.pasted.spacing"), difference.Text()}
	}
	return []solver.Text{solver.Say("verdict.pasted.differs"), difference.Text()}
}

// Text words a difference.
func (d Difference) Text() solver.Text {
	var text solver.Text
	switch d.Kind {
	case Same:
		return solver.Say("verdict.same")
	case MissingBlankLine:
		text = solver.Say("verdict.missing_blank_line")
	case ExtraBlankLine:
		text = solver.Say("verdict.extra_blank_line")
	case LineBreaks:
		text = solver.Say("verdict.line_breaks")
	case Spaces:
		text = solver.Say("verdict.spaces")
	case Case:
		text = solver.Say("verdict.case")
	case Word:
		text = solver.Say("verdict.word")
	case TooShort:
		text = solver.Say("verdict.too_short")
	case TooLong:
		text = solver.Say("verdict.too_long")
	}
	return text.Num("line", d.Line).With("want", d.Want).With("got", d.Got)
}
