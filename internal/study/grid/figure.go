package grid

import (
	"slices"
	"strconv"

	"moobot/internal/study"
	"moobot/solver"
)

// A larger board could not be read on a phone, and is shown as text alone.
const mostRows, narrowestColumn = 40, 30.0

const (
	margin = 20.0
	right  = solver.FigureWidth - margin
	// widestNames is the room for the ranks and names, which gives way to narrowestNames among many columns.
	widestNames, narrowestNames = 230.0, 165.0
	totalWidth                  = 78.0
	// namedWidth is the least that a column needs to have its name above it.
	namedWidth = 70.0
)

func at(x, y float64) solver.Point { return solver.Point{X: x, Y: y} }

// drawing is a figure with the places of its rows and columns.
type drawing struct {
	*solver.Figure
	columns []column
	// edges are on each side of every column.
	edges          []float64
	top, rowHeight float64
}

// Figure draws the board, or returns nil if it is too large.
func (g Grid) Figure(title solver.Text) *solver.Figure {
	edges := g.edges()
	if len(g.rows) > mostRows || edges[1]-edges[0] < narrowestColumn {
		return nil
	}
	d := drawing{Figure: &solver.Figure{Alt: solver.Say("board.alt").Count(len(g.rows))}, columns: slices.Concat(g.columns, g.totals), edges: edges, top: 112, rowHeight: 44}
	for i, c := range d.columns {
		if d.showsName(i) {
			d.top = 160
		}
		if slices.ContainsFunc(c.boxes, func(b box) bool { return b.key == "board.timed" }) {
			d.rowHeight = 60
		}
	}
	d.Add(solver.Label{At: at(margin, 40), Text: title, Fallback: solver.Say("board.button.board"), Size: 30, Bold: true, Align: solver.Starts, Width: right - margin})
	d.headings()
	for i, row := range g.rows {
		d.row(i, row)
	}
	bottom := d.top + d.rowHeight*float64(len(g.rows))
	d.line(at(margin, d.top), at(right, d.top))
	for i, x := range edges[:len(g.columns)+1] {
		if g.IsBrief || i > 0 && i == len(g.columns) { // fractions would run together
			d.line(at(x, d.top-38), at(x, bottom))
		}
	}
	shown, lines := g.key()
	d.key(bottom, shown, lines)
	return d.Figure
}

// edges share out the width. A column that is headed by a word needs more of it than one with a label.
func (g Grid) edges() []float64 {
	var shares []float64
	sum := 0.0
	for _, c := range g.columns {
		share := 1.0
		if c.heading.Key != "" {
			share = 2
		}
		shares = append(shares, share)
		sum += share
	}
	names, total := widestNames, totalWidth
	if sum > 6 {
		names = narrowestNames
	}
	if sum == 0 {
		total = (right - names) / float64(len(g.totals))
	}
	edges := []float64{names}
	for _, share := range shares {
		edges = append(edges, edges[len(edges)-1]+(right-names-total*float64(len(g.totals)))*share/sum)
	}
	for range g.totals {
		edges = append(edges, edges[len(edges)-1]+total)
	}
	return edges
}

func (d drawing) centre(column int) float64 { return (d.edges[column] + d.edges[column+1]) / 2 }
func (d drawing) width(column int) float64  { return d.edges[column+1] - d.edges[column] - 2 }

func (d drawing) showsName(column int) bool {
	name := d.columns[column].name
	return d.width(column) >= namedWidth && !name.IsZero() && (name.Key != "" || name.Args[0].Value != "")
}

func (d drawing) line(from, to solver.Point) {
	d.Add(solver.Line{Points: []solver.Point{from, to}, Pen: solver.Pen{Ink: solver.Faint, Width: 2}})
}

func (d drawing) headings() {
	y := d.top - 20
	d.Add(solver.Label{At: at(margin+28, y), Text: solver.Literal("#"), Size: 20, Bold: true, Align: solver.Ends},
		solver.Label{At: at(margin+38, y), Text: solver.Say("board.name"), Size: 20, Bold: true, Align: solver.Starts})
	for i, c := range d.columns {
		d.Add(solver.Label{At: at(d.centre(i), y), Text: c.heading, Size: 20, Bold: true, Width: d.width(i)})
		if d.showsName(i) {
			d.Add(solver.Label{At: at(d.centre(i), y-42), Text: c.name, Fallback: solver.Literal(""), Size: 20, Ink: solver.Muted, Width: d.width(i) - 6, Wrap: true})
		}
	}
}

func (d drawing) row(index int, row study.Row) {
	y := d.top + d.rowHeight*(float64(index)+0.5)
	if above, below := y-d.rowHeight/2, y+d.rowHeight/2; index%2 == 0 {
		d.Add(solver.Polygon{Corners: []solver.Point{at(margin, above), at(right, above), at(right, below), at(margin, below)}, Fill: solver.Wash})
	}
	d.Add(solver.Label{At: at(margin+28, y), Text: solver.Literal(strconv.Itoa(row.Rank)), Size: 22, Ink: solver.Muted, Align: solver.Ends},
		solver.Label{
			At: at(margin+38, y), Text: solver.Literal(row.Name), Fallback: solver.Say("board.row").Num("number", index+1),
			Size: 24, Align: solver.Starts, Width: d.edges[0] - margin - 42,
		})
	for i, c := range d.columns {
		d.box(c.boxes[index], at(d.centre(i), y), d.width(i))
	}
}

var textInks = map[study.Status]solver.Ink{study.Done: solver.First, study.Missed: solver.Second}

func (d drawing) box(b box, centre solver.Point, width float64) {
	below := at(centre.X, centre.Y+15)
	switch {
	case b.text != "" && b.mark.selfReported:
		d.Add(symbol(b.mark, below)...)
		centre.Y -= 14
	case b.note != "":
		d.Add(solver.Label{At: below, Text: solver.Literal(b.note), Size: 20, Ink: solver.Muted, Width: width})
		centre.Y -= 12
	}
	if b.text == "" {
		d.Add(symbol(b.mark, centre)...)
		return
	}
	ink, standsOut := textInks[b.mark.status]
	d.Add(solver.Label{At: centre, Text: solver.Literal(b.text), Size: 22, Bold: standsOut, Ink: ink, Width: width - 5})
}

// key ends the figure.
func (d drawing) key(y float64, shown []mark, lines []solver.Text) {
	const perLine = 3
	for i, m := range shown {
		if i%perLine == 0 {
			y += 38
		}
		x := margin + 16 + float64(i%perLine)*226
		d.Add(symbol(m, at(x, y))...)
		d.Add(solver.Label{At: at(x+24, y), Text: m.name(), Size: 21, Ink: solver.Muted, Align: solver.Starts, Width: 180})
	}
	for _, line := range lines {
		y += 34
		d.Add(solver.Label{At: at(margin, y), Text: line, Size: 21, Ink: solver.Muted, Align: solver.Starts, Width: right - margin})
	}
	d.Height = y + 32
}
