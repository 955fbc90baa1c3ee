package shell

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"moobot/solver"
	"moobot/solver/internal/draw"
)

// Each pebble has its own colour, line and marker.
var pens = [Cups]solver.Pen{
	{Ink: solver.First, Dash: solver.Solid}, {Ink: solver.Second, Dash: solver.Dashed}, {Ink: solver.Third, Dash: solver.Dotted},
}

func marker(pebble int, at solver.Point, size float64) solver.Mark {
	edge := solver.Pen{Ink: solver.Paper, Width: 2}
	if pebble == 0 {
		return solver.Disc{Centre: at, Radius: size, Fill: pens[pebble].Ink, Outline: edge}
	}
	corners, radius, turn := 4, size*1.3, math.Pi/4
	if pebble == 2 {
		corners, radius, turn = 3, size*1.45, 0
	}
	shape := solver.Polygon{Fill: pens[pebble].Ink, Outline: edge}
	for i := range corners {
		shape.Corners = append(shape.Corners, draw.Polar(at, radius, turn+2*math.Pi*float64(i)/float64(corners)))
	}
	return shape
}

// grid is where swaps and cups lie in a figure. Time runs down, and a long game
// goes on in further panels to the right.
type grid struct {
	panels, rows            int
	top, rowHeight          float64
	left, panelWidth, pitch float64
}

func newGrid(swaps int) grid {
	g := grid{panels: 1, rows: swaps, top: 290, rowHeight: 76, left: 280, pitch: 110}
	if swaps > 10 {
		g.panels = min(2+(swaps-1)/36, 4)
		g.rows, g.rowHeight = (swaps+g.panels-1)/g.panels, 40
		g.panelWidth = (solver.FigureWidth - 2*draw.Margin + 12) / float64(g.panels)
		g.left, g.pitch = draw.Margin+g.panelWidth*0.12+40, (g.panelWidth*0.8-58)/2
	}
	return g
}

// at returns a cup's place after a panel's row-th swap.
func (g grid) at(panel, row int, cup uint8) solver.Point {
	return draw.At(g.left+float64(panel)*g.panelWidth+float64(cup-1)*g.pitch, g.top+float64(row)*g.rowHeight)
}

// figure is the three pebbles' paths through the swaps, with the hits marked.
// The game may be the start of one with total swaps.
func (g Game) figure(total int) *solver.Figure {
	scores, layout := g.Scores(), newGrid(len(g))
	f := &solver.Figure{
		Height: layout.at(0, layout.rows, 1).Y + 48,
		Alt:    solver.Say("shell.figure.alt").Count(len(g)).Num("score1", scores[0]).Num("score2", scores[1]).Num("score3", scores[2]),
	}
	title := solver.Say("shell.figure.title").Count(total)
	if len(g) < total {
		title = solver.Say("shell.figure.title_cut").Num("shown", len(g)).Count(total)
	}
	f.Add(draw.Title(title))
	addKey(f, scores)
	g.addGrid(f, layout)
	var markers []solver.Mark
	for pebble := range Cups {
		pen, size := pens[pebble], layout.rowHeight/10+6
		pen.Width = size / 3
		cup, i := uint8(pebble+1), 0
		for turn := range g.Play(cup) {
			panel, row := i/layout.rows, i%layout.rows
			from, to := layout.at(panel, row, cup), layout.at(panel, row+1, turn.Pebble)
			f.Add(solver.Line{Pen: pen, Points: draw.Curve(func(t float64) solver.Point {
				return draw.At(from.X+(to.X-from.X)*t*t*(3-2*t), from.Y+(to.Y-from.Y)*t)
			})})
			if turn.Pebble == turn.Guess {
				markers = append(markers, marker(pebble, to, size))
			}
			cup, i = turn.Pebble, i+1
		}
	}
	f.Add(markers...)
	return f
}

func addKey(f *solver.Figure, scores [Cups]int) {
	for pebble, score := range scores {
		y, pen := 96+36*float64(pebble), pens[pebble]
		pen.Width = 4
		label := draw.Caption(146, y, solver.Say("shell.figure.pebble").Num("cup", pebble+1).Count(score))
		label.Ink, label.Size = solver.Dark, 24
		if score == slices.Max(scores[:]) {
			label.Text, label.Bold = solver.Say("shell.figure.best").Num("cup", pebble+1).Count(score), true
		}
		f.Add(solver.Line{Points: []solver.Point{draw.At(draw.Margin, y), draw.At(116, y)}, Pen: pen}, marker(pebble, draw.At(116, y), 11), label)
	}
	f.Add(draw.Caption(draw.Margin, 206, solver.Say("shell.figure.hits")))
}

func (g Game) addGrid(f *solver.Figure, layout grid) {
	for panel := range layout.panels {
		rows := min(layout.rows, len(g)-panel*layout.rows)
		for cup := uint8(1); cup <= Cups; cup++ {
			top, name := layout.at(panel, 0, cup), solver.Literal(strconv.Itoa(int(cup)))
			if layout.panels == 1 {
				name = solver.Say("shell.figure.cup").Num("cup", int(cup))
			}
			half := min(layout.pitch*0.42, 30)
			f.Add(solver.Polygon{Corners: draw.Box(top.X-half, top.Y, top.X+half, layout.at(panel, rows, cup).Y+22), Fill: solver.Wash},
				solver.Label{At: draw.At(top.X, top.Y-24), Text: name, Size: 24, Bold: true})
		}
	}
	for i, swap := range g {
		left := layout.at(i/layout.rows, i%layout.rows+1, 1)
		number := solver.Label{At: draw.At(left.X-min(layout.pitch*0.42, 30)-6, left.Y), Text: solver.Literal(strconv.Itoa(i + 1)), Size: 20, Ink: solver.Muted, Align: solver.Ends}
		if layout.panels > 1 {
			if i%layout.rows == 0 || (i+1)%5 == 0 {
				f.Add(number)
			}
			continue
		}
		swapped := solver.Say("shell.figure.swap").With("cups", fmt.Sprint(swap.A, " ↔ ", swap.B))
		f.Add(solver.Label{At: draw.At(left.X-56, left.Y-layout.rowHeight/2), Text: swapped, Size: 24, Align: solver.Ends},
			solver.Label{At: draw.At(left.X+2*layout.pitch+56, left.Y), Text: solver.Say("shell.figure.guess").Num("cup", int(swap.Guess)), Size: 24, Align: solver.Starts})
	}
}
