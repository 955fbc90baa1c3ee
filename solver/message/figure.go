package message

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"moobot/solver"
	"moobot/solver/internal/draw"
)

// ring is where the children sit in a figure.
type ring struct {
	centre       solver.Point
	radius, seat float64
	children     int
}

func (r ring) angle(seat int) float64   { return 2 * math.Pi * float64(seat) / float64(r.children) }
func (r ring) at(seat int) solver.Point { return draw.Polar(r.centre, r.radius, r.angle(seat)) }

var passingPen = solver.Pen{Ink: solver.Muted, Width: 2, Dash: solver.Dashed}

// figure is the circle, with an arrow from each nasty writer to their target.
// Names stand beside the seats if they are few and short, and else in a list.
func (g Group) figure(number int) *solver.Figure {
	n, remarks := len(g.Names), slices.Collect(g.Remarks())
	beside := n <= 10 && !slices.ContainsFunc(g.Names, func(name string) bool { return columns(name) > 10 })
	r := ring{centre: draw.At(solver.FigureWidth/2, 400), radius: 290, seat: min(26, 520/float64(n)), children: n}
	if beside {
		r.centre.Y, r.radius, r.seat = 340, 185, 28
	}
	f := &solver.Figure{Alt: g.altText(number, remarks)}
	f.Add(draw.Title(solver.Say("message.figure.title").Num("group", number).Count(len(remarks))))
	r.addPassing(f)
	pen, caption := r.addArrows(f, remarks)
	for seat := range n {
		f.Add(solver.Disc{Centre: r.at(seat), Radius: r.seat, Fill: solver.Wash, Outline: solver.Pen{Ink: solver.Dark, Width: 2}},
			solver.Label{At: r.at(seat), Text: solver.Literal(strconv.Itoa(seat)), Size: max(r.seat*0.95, 20), Bold: true})
	}

	y := r.centre.Y + r.radius + r.seat + 44
	if beside {
		g.addNamesBeside(f, r)
		y = r.centre.Y + r.radius*math.Cos(math.Pi*float64(n%2)/float64(n)) + r.seat + 84
	}
	key := func(pen solver.Pen, text solver.Text) {
		f.Add(solver.Line{Points: []solver.Point{draw.At(draw.Margin, y), draw.At(100, y)}, Pen: pen, Arrow: 14}, draw.Caption(116, y, text))
		y += 36
	}
	key(passingPen, solver.Say("message.figure.passing"))
	if len(remarks) > 0 {
		key(solver.Pen{Ink: pen.Ink, Width: max(pen.Width, 2)}, caption)
	}
	if !beside {
		y = g.addNameList(f, y)
	}
	f.Height = y + 4
	return f
}

func (r ring) addPassing(f *solver.Figure) {
	gap := (r.seat + 4) / r.radius
	for seat := range r.children {
		from, to := r.angle(seat)+gap, r.angle(seat+1)-gap
		f.Add(solver.Line{Pen: passingPen, Arrow: 12, Points: draw.Curve(func(t float64) solver.Point {
			return draw.Polar(r.centre, r.radius, from+(to-from)*t)
		})})
	}
}

// Up to fewArrows have their heads at their targets. With more, those would sit
// on the tails of others, so they go part of the way along. Past manyArrows, only
// the first paper's can be followed.
const fewArrows, manyArrows = 4, 48

// addArrows draws the remarks, and returns the pen and the words for their key.
func (r ring) addArrows(f *solver.Figure, remarks []Remark) (solver.Pen, solver.Text) {
	caption, headAt := solver.Say("message.figure.nasty"), 1.0
	if len(remarks) > fewArrows {
		headAt = 0.68
	}
	if len(remarks) > manyArrows {
		for _, remark := range remarks {
			f.Add(solver.Line{Pen: solver.Pen{Ink: solver.Faint, Width: 0.7}, Points: draw.Curve(r.path(remark))})
		}
		first := remarks[0].Owner
		remarks, headAt = slices.DeleteFunc(slices.Clone(remarks), func(remark Remark) bool { return remark.Owner != first }), 0.45
		caption = solver.Say("message.figure.nasty_first").Num("seat", first)
	}
	pen := solver.Pen{Ink: solver.Second, Width: min(4, 28/math.Sqrt(float64(6*len(remarks)+1)))}
	for _, remark := range remarks {
		at := r.path(remark)
		if headAt < 1 {
			f.Add(solver.Line{Pen: pen, Points: draw.Curve(at)})
		}
		f.Add(solver.Line{Pen: pen, Arrow: 11 + 2.5*pen.Width, Points: draw.Curve(func(t float64) solver.Point { return at(t * headAt) })})
	}
	return pen, caption
}

// path bows towards the centre to clear the ring, and to its own right so that
// the arrows of two children who insult each other do not overlap.
func (r ring) path(remark Remark) func(fraction float64) solver.Point {
	from, to := r.at(remark.Writer), r.at(remark.Owner)
	length := draw.Distance(from, to)
	bend := draw.Between(draw.Between(from, to, 0.5), r.centre, min(0.45, 40/length))
	sideways := min(0.1, 24/length)
	bend = draw.At(bend.X-(to.Y-from.Y)*sideways, bend.Y+(to.X-from.X)*sideways)
	from = draw.Between(from, bend, r.seat/draw.Distance(from, bend))
	to = draw.Between(to, bend, (r.seat+3)/draw.Distance(to, bend))
	return func(t float64) solver.Point {
		return draw.Between(draw.Between(from, bend, t), draw.Between(bend, to, t), t)
	}
}

func (g Group) nameLabel(seat int) solver.Label {
	return solver.Label{Text: solver.Literal(g.Names[seat]), Fallback: solver.Say("message.figure.seat").Num("seat", seat)}
}

func (g Group) addNamesBeside(f *solver.Figure, r ring) {
	for seat := range g.Names {
		label, across := g.nameLabel(seat), math.Sin(r.angle(seat))
		label.At, label.Size = draw.Polar(r.centre, r.radius+r.seat+12+10*(1-math.Abs(across)), r.angle(seat)), 28
		label.Width = min(label.At.X, solver.FigureWidth-label.At.X) - 12
		if across > 0.1 {
			label.Align = solver.Starts
		} else if across < -0.1 {
			label.Align = solver.Ends
		}
		f.Add(label)
	}
}

// addNameList lists the names in two columns from y, and returns where it ends.
func (g Group) addNameList(f *solver.Figure, y float64) float64 {
	const columnWidth = (solver.FigureWidth - 2*draw.Margin) / 2
	rows, height := (len(g.Names)+1)/2, 34.0
	long := slices.ContainsFunc(g.Names, func(name string) bool { return columns(name) > 22 })
	if long {
		height = 54
	}
	f.Add(solver.Line{Points: []solver.Point{draw.At(draw.Margin, y-8), draw.At(solver.FigureWidth-draw.Margin, y-8)}, Pen: solver.Pen{Ink: solver.Faint, Width: 1.5}})
	for seat := range g.Names {
		at := draw.At(draw.Margin+30+float64(seat/rows*columnWidth), y+height*(float64(seat%rows)+0.5))
		label := g.nameLabel(seat)
		label.At, label.Size, label.Align, label.Width, label.Wrap = draw.At(at.X+10, at.Y), 22, solver.Starts, columnWidth-48, long
		f.Add(solver.Label{At: at, Text: solver.Literal(strconv.Itoa(seat)), Size: 22, Bold: true, Align: solver.Ends}, label)
	}
	return y + height*float64(rows) + 16
}

func (g Group) altText(number int, remarks []Remark) solver.Text {
	const spelledOut = 8
	text := solver.Say("message.figure.alt_none")
	if len(remarks) > 0 {
		var arrows []string
		for _, r := range remarks[:min(len(remarks), spelledOut)] {
			arrows = append(arrows, g.shortName(r.Writer)+" → "+g.shortName(r.Owner))
		}
		if len(remarks) > spelledOut {
			arrows = append(arrows, "…")
		}
		text = solver.Say("message.figure.alt").With("arrows", strings.Join(arrows, ", "))
	}
	return text.Num("group", number).Num("n", len(g.Names))
}
