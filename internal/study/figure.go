package study

import (
	"strconv"

	"moobot/solver"
)

// A larger board could not be read on a phone, and is shown as text alone.
const maxDrawnRows, maxDrawnColumns = 40, 12

// Column is a task's heading.
type Column struct {
	Label string
	Name  solver.Text
}

// Figure draws a board, or returns nil if it is too
// large. Each status has its own shape, so that colour is never needed.
func Figure(title solver.Text, columns []Column, rows []Row) *solver.Figure {
	const margin, top, rowHeight, nameEnd, totalWidth = 28.0, 166.0, 46.0, 240.0, 56.0
	if len(rows) > maxDrawnRows || len(columns) > maxDrawnColumns {
		return nil
	}
	at := func(x, y float64) solver.Point { return solver.Point{X: x, Y: y} }
	right, bottom := solver.FigureWidth-margin, top+rowHeight*float64(len(rows))
	column := func(i int) float64 {
		return nameEnd + (right-totalWidth-nameEnd)*(float64(i)+0.5)/float64(len(columns))
	}
	f := &solver.Figure{Height: bottom + 156, Alt: solver.Say("board.alt").Count(len(rows))}
	f.Add(solver.Label{At: at(margin, 44), Text: title, Size: 30, Bold: true, Align: solver.Starts, Width: right - margin})
	for i, heading := range columns {
		width := column(1) - column(0) - 4
		f.Add(solver.Label{At: at(column(i), top-22), Text: solver.Literal(heading.Label), Size: 22, Bold: true, Width: width})
		if width > 60 {
			f.Add(solver.Label{At: at(column(i), top-60), Text: heading.Name, Fallback: solver.Literal(""), Size: 20, Ink: solver.Muted, Width: width, Wrap: true})
		}
	}
	for i, row := range rows {
		y := top + rowHeight*(float64(i)+0.5)
		if above, below := y-rowHeight/2, y+rowHeight/2; i%2 == 0 {
			f.Add(solver.Polygon{Corners: []solver.Point{at(margin, above), at(right, above), at(right, below), at(margin, below)}, Fill: solver.Wash})
		}
		f.Add(solver.Label{At: at(margin+34, y), Text: solver.Literal(strconv.Itoa(row.Rank)), Size: 22, Ink: solver.Muted, Align: solver.Ends},
			solver.Label{
				At: at(margin+48, y), Text: solver.Literal(row.Name), Fallback: solver.Say("board.row").Num("number", i+1),
				Size: 24, Align: solver.Starts, Width: nameEnd - margin - 52,
			},
			solver.Label{At: at(right-14, y), Text: solver.Literal(strconv.Itoa(row.Count(Done))), Size: 24, Bold: true, Align: solver.Ends})
		for j, cell := range row.Cells() {
			f.Add(symbol(cell, at(column(j), y))...)
		}
	}
	for i, cell := range legend {
		x, y := margin+16+float64(i%3)*226, bottom+38+float64(i/3)*40
		f.Add(symbol(cell, at(x, y))...)
		f.Add(solver.Label{At: at(x+24, y), Text: cell.Name(), Size: 21, Ink: solver.Muted, Align: solver.Starts, Width: 180})
	}
	f.Add(solver.Label{At: at(margin, bottom+122), Text: solver.Say("board.rule"), Size: 21, Ink: solver.Muted, Align: solver.Starts, Width: right - margin})
	return f
}

// legend has each kind of cell that has a symbol of its own.
var legend = []Cell{{Status: Done}, {Status: Done, SelfReported: true}, {Status: Late}, {Status: Tried}, {Status: Excused}, {Status: Missing}}

// Name words a cell.
func (c Cell) Name() solver.Text {
	if c.SelfReported && c.Status == Done {
		return solver.Say("board.self_reported")
	}
	return solver.Say("status." + string(c.Status))
}

// Letter is a cell in a table of text. A self-reported one is in lower case.
func (c Cell) Letter() string {
	letters := map[Status]string{Done: "Oo", Late: "Ll", Tried: "xx", Excused: "--", Missing: "..", Missed: "..", Spare: "--"}[c.Status]
	if c.SelfReported {
		return letters[1:]
	}
	return letters[:1]
}

func symbol(cell Cell, centre solver.Point) []solver.Mark {
	points := func(offsets ...float64) (all []solver.Point) {
		for i := 0; i < len(offsets); i += 2 {
			all = append(all, solver.Point{X: centre.X + offsets[i], Y: centre.Y + offsets[i+1]})
		}
		return all
	}
	pen := func(ink solver.Ink) solver.Pen { return solver.Pen{Ink: ink, Width: 3} }
	// What is self-reported is hollow.
	inks := func(ink solver.Ink) (fill, on solver.Ink) {
		if cell.SelfReported {
			return solver.Paper, ink
		}
		return ink, solver.Paper
	}
	switch cell.Status {
	case Done:
		fill, on := inks(solver.First)
		return []solver.Mark{
			solver.Disc{Centre: centre, Radius: 13, Fill: fill, Outline: pen(solver.First)},
			solver.Line{Points: points(-6, 0, -2, 5, 6, -5), Pen: pen(on)},
		}
	case Late:
		fill, _ := inks(solver.Second)
		return []solver.Mark{solver.Polygon{Corners: points(0, -12, 12, 10, -12, 10), Fill: fill, Outline: pen(solver.Second)}}
	case Tried:
		return []solver.Mark{solver.Line{Points: points(-8, -8, 8, 8), Pen: pen(solver.Dark)}, solver.Line{Points: points(-8, 8, 8, -8), Pen: pen(solver.Dark)}}
	case Excused:
		return []solver.Mark{solver.Line{Points: points(-10, 0, 10, 0), Pen: pen(solver.Muted)}}
	default:
		return []solver.Mark{solver.Disc{Centre: centre, Radius: 4, Fill: solver.Faint}}
	}
}
