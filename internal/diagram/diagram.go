// Package diagram lays out small grids, graphs and trees as figures.
package diagram

import (
	"math"
	"strconv"

	"moobot/solver"
)

// MaxSide bounds a grid's rows and columns, and MaxNodes a graph. More cannot be read on a phone.
const (
	MaxSide  = 16
	MaxNodes = 16
)

const (
	margin     = 24
	nodeRadius = 30
)

var outline = solver.Pen{Ink: solver.Dark, Width: 2}

func label(text string, at solver.Point, size float64) solver.Label {
	return solver.Label{At: at, Text: solver.Literal(text), Size: size, Bold: true}
}

// Grid draws rows of cells. As is the custom, "#" is a wall and "." is empty.
func Grid(rows [][]string) *solver.Figure {
	columns := 1
	for _, row := range rows {
		columns = max(columns, len(row))
	}
	side := min(96, float64(solver.FigureWidth-2*margin)/float64(columns))
	left := (solver.FigureWidth - side*float64(columns)) / 2
	figure := &solver.Figure{
		Height: side*float64(len(rows)) + 2*margin,
		Alt:    solver.Say("diagram.grid").Num("rows", len(rows)).Num("columns", columns),
	}
	for y, row := range rows {
		for x, text := range row {
			addCell(figure, solver.Point{X: left + side*float64(x), Y: margin + side*float64(y)}, side, text)
		}
	}
	return figure
}

func addCell(figure *solver.Figure, corner solver.Point, side float64, text string) {
	at := func(x, y float64) solver.Point { return solver.Point{X: corner.X + side*x, Y: corner.Y + side*y} }
	square := solver.Polygon{Corners: []solver.Point{at(0, 0), at(1, 0), at(1, 1), at(0, 1)}, Fill: solver.Highlight, Outline: outline}
	name := label(text, at(0.5, 0.5), side*0.45)
	name.Width = side
	switch text {
	case "#":
		square.Fill = solver.Muted
		name.Ink = solver.Paper
	case ".":
		square.Fill = solver.Paper
	}
	figure.Add(square, name)
}

// Edge joins two nodes, which count from 1.
type Edge struct {
	From, To int
	Label    string
}

// Graph is nodes 1 to Nodes, and some edges between them.
type Graph struct {
	Nodes    int
	Edges    []Edge
	Directed bool
}

// Ring draws the nodes on an ellipse, clockwise from the top.
func (g Graph) Ring() *solver.Figure {
	const height, across, down = 460, 260, 170
	places := make([]solver.Point, g.Nodes+1)
	for node := 1; node <= g.Nodes; node++ {
		sin, cos := math.Sincos(2 * math.Pi * float64(node-1) / float64(g.Nodes))
		places[node] = solver.Point{X: solver.FigureWidth/2 + across*sin, Y: height/2 - down*cos}
	}
	return g.draw(places, height)
}

// Tree draws node 1 at the top, and each other node a row below its parent.
func (g Graph) Tree() *solver.Figure {
	const rowHeight = 120
	rows := g.byDepth()
	places := make([]solver.Point, g.Nodes+1)
	for depth, row := range rows {
		for i, node := range row {
			places[node] = solver.Point{X: solver.FigureWidth * (float64(i) + 0.5) / float64(len(row)), Y: rowHeight * (float64(depth) + 0.5)}
		}
	}
	return g.draw(places, rowHeight*float64(len(rows)))
}

// byDepth searches breadth first. A node that it has not reached starts a further tree below.
func (g Graph) byDepth() (rows [][]int) {
	seen := make([]bool, g.Nodes+1)
	for root := 1; root <= g.Nodes; root++ {
		if seen[root] {
			continue
		}
		seen[root] = true
		for row := []int{root}; row != nil; row = g.children(row, seen) {
			rows = append(rows, row)
		}
	}
	return rows
}

func (g Graph) children(parents []int, seen []bool) (row []int) {
	for _, parent := range parents {
		for _, edge := range g.Edges {
			other := edge.From + edge.To - parent
			if (edge.From == parent || edge.To == parent) && !seen[other] {
				seen[other] = true
				row = append(row, other)
			}
		}
	}
	return row
}

func (g Graph) draw(places []solver.Point, height float64) *solver.Figure {
	figure := &solver.Figure{Height: height, Alt: solver.Say("diagram.graph").Num("nodes", g.Nodes).Num("edges", len(g.Edges))}
	var labels []solver.Mark
	for _, edge := range g.Edges {
		from, to := places[edge.From], places[edge.To]
		length := max(math.Hypot(to.X-from.X, to.Y-from.Y), 1)
		along := func(share float64) solver.Point {
			return solver.Point{X: from.X + (to.X-from.X)*share, Y: from.Y + (to.Y-from.Y)*share}
		}
		line := solver.Line{Points: []solver.Point{from, along(1 - nodeRadius/length)}, Pen: solver.Pen{Ink: solver.Muted, Width: 3}}
		if g.Directed {
			line.Arrow = 18
		}
		figure.Add(line)
		if edge.Label != "" {
			at := along(0.45) // off the middle, where edges cross and opposite ones meet
			labels = append(labels, solver.Disc{Centre: at, Radius: 18, Fill: solver.Paper}, label(edge.Label, at, 24))
		}
	}
	figure.Add(labels...)
	for node := 1; node <= g.Nodes; node++ {
		figure.Add(solver.Disc{Centre: places[node], Radius: nodeRadius, Fill: solver.Highlight, Outline: outline}, label(strconv.Itoa(node), places[node], 28))
	}
	return figure
}
