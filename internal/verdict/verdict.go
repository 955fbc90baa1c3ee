// Package verdict says whether someone's output is right, and if not, how it
// differs from the right one.
package verdict

import (
	"slices"
	"strings"

	"moobot/internal/paste"
	"moobot/solver"
)

// OnPasted says whether the output that was pasted with an input agrees with
// the right one.
func OnPasted(in paste.Input, right string) []solver.Text {
	switch difference := Compare(right, in.Claim); {
	case difference.Kind == Same, difference.SameWords() && lostLineBreaks(in):
		return []solver.Text{solver.Say("verdict.pasted.agrees")}
	case difference.SameWords():
		return []solver.Text{solver.Say("verdict.pasted.spacing"), difference.Text()}
	default:
		return []solver.Text{solver.Say("verdict.pasted.differs"), difference.Text()}
	}
}

// OnChecked judges an answer that its author asked about.
func OnChecked(in paste.Input, right string) []solver.Text {
	switch difference := Compare(right, in.Claim); {
	case difference.Kind == Same:
		return []solver.Text{solver.Say("verdict.checked.right")}
	case difference.SameWords() && lostLineBreaks(in):
		return []solver.Text{solver.Say("verdict.checked.one_line")}
	case difference.SameWords():
		return explained(solver.Say("verdict.checked.spacing"), difference, in, right)
	default:
		return explained(solver.Say("verdict.checked.wrong"), difference, in, right)
	}
}

// lostLineBreaks reports whether both texts came on one line, as they do from a
// table's cells or a slash command.
func lostLineBreaks(in paste.Input) bool {
	return !strings.Contains(strings.TrimSpace(in.Text)+in.Claim, "\n")
}

func explained(verdict solver.Text, difference Difference, in paste.Input, right string) []solver.Text {
	cause, advice := Diagnose(in, right)
	return slices.Concat([]solver.Text{verdict, difference.Text()}, cause, advice)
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
