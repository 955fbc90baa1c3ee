package grid

import (
	"slices"

	"moobot/internal/study"
	"moobot/solver"
)

// symbol draws a mark. Each has its own shape, so that colour is never needed.
func symbol(m mark, centre solver.Point) []solver.Mark {
	points := func(offsets ...float64) (all []solver.Point) {
		for pair := range slices.Chunk(offsets, 2) {
			all = append(all, at(centre.X+pair[0], centre.Y+pair[1]))
		}
		return all
	}
	stroke := func(ink solver.Ink, width float64, offsets ...float64) solver.Mark {
		return solver.Line{Points: points(offsets...), Pen: solver.Pen{Ink: ink, Width: width}}
	}
	letter := func(text string) solver.Mark {
		return solver.Label{At: centre, Text: solver.Literal(text), Size: 24, Bold: true, Ink: solver.Muted}
	}
	switch m.status {
	case study.Done:
		if m.selfReported {
			ticked := solver.Polygon{Corners: points(-11, -11, 11, -11, 11, 11, -11, 11), Fill: solver.Paper, Outline: solver.Pen{Ink: solver.First, Width: 2.5}}
			return []solver.Mark{ticked, stroke(solver.First, 3, -6, 0, -2, 5, 6, -5)}
		}
		return []solver.Mark{solver.Disc{Centre: centre, Radius: 14, Fill: solver.First}, stroke(solver.Paper, 3, -6, 0, -2, 5, 6, -5)}
	case study.Late:
		return []solver.Mark{solver.Polygon{Corners: points(0, -12, 13, 11, -13, 11), Fill: solver.Third}}
	case study.Tried:
		return []solver.Mark{letter("?")}
	case study.Missed:
		return []solver.Mark{stroke(solver.Second, 4, -9, -9, 9, 9), stroke(solver.Second, 4, -9, 9, 9, -9)}
	case study.Excused:
		return []solver.Mark{letter("E")}
	case study.Spare:
		return []solver.Mark{stroke(solver.Faint, 3, -7, 0, 7, 0)}
	case study.Missing:
	}
	return []solver.Mark{solver.Disc{Centre: centre, Radius: 3.5, Fill: solver.Muted}} // in Korea a ring would say "right"
}
