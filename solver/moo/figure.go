package moo

import (
	"math/big"
	"strconv"

	"moobot/solver"
	"moobot/solver/internal/draw"
)

// bars is where the levels lie in a figure. Each bar is the chosen part of the
// one above it, enlarged.
type bars struct {
	left, right, middleWidth float64
	height, gap              float64
	// roomy bars have their parts' lengths written in them.
	roomy bool
}

// span returns where a part of a level's bar starts and ends.
func (b bars) span(level int, part Part) (from, to float64) {
	if level == 0 {
		return b.left, b.right
	}
	side := (b.right - b.left - b.middleWidth) / 2
	edges := [...]float64{b.left, b.left + side, b.right - side, b.right}
	return edges[part], edges[part+1]
}

// figure is the nested three-part bars, with N's place in each.
func (d descent) figure() *solver.Figure {
	b := bars{left: 112, right: solver.FigureWidth - draw.Margin, middleWidth: 130, height: 48, gap: 62, roomy: true}
	if len(d.steps) > 6 {
		b = bars{left: 76 + 12*float64(len(strconv.Itoa(d.steps[0].Level))), right: 530, middleWidth: 44, height: 22, gap: 18}
	}
	letter, last := string(Letter(d.n)), d.last()
	f := &solver.Figure{Alt: solver.Say("moo.figure.alt").With("n", shown(d.n)).Num("top", d.steps[0].Level).
		With("offset", shown(last.Offset)).With("letter", letter)}
	parts := solver.Say("moo.figure.parts")
	if d.steps[0].Level == 0 {
		parts = solver.Say("moo.figure.one_part")
	}
	f.Add(draw.Title(solver.Say("moo.figure.title").With("n", shown(d.n)).With("letter", letter)),
		draw.Caption(draw.Margin, 84, parts), draw.Caption(draw.Margin, 114, solver.Say("moo.figure.enlarged")))
	const top = 186
	if !b.roomy {
		f.Add(solver.Label{At: draw.At(solver.FigureWidth-draw.Margin, top-24), Text: solver.Literal("N"), Size: 22, Bold: true, Align: solver.Ends})
	}
	y := float64(top)
	for i, step := range d.steps {
		if d.skipsBefore(i) {
			f.Add(solver.Label{At: draw.At((b.left+b.right)/2, y+20), Text: solver.Say("moo.figure.skipped").Count(d.skipped), Size: 22, Ink: solver.Muted})
			y += 60
		}
		from, to := b.span(step.Level, step.Part)
		bottom, right := y+b.height+b.gap, b.right
		if step.Part == Middle {
			bottom, right = y+b.height+48, solver.FigureWidth-draw.Margin
		}
		f.Add(solver.Polygon{Fill: solver.Wash, Corners: []solver.Point{
			draw.At(from, y+b.height), draw.At(to, y+b.height), draw.At(right, bottom), draw.At(b.left, bottom),
		}})
		b.addBar(f, step, y)
		y = bottom
	}
	addLetters(f, last, b.left, y)
	f.Height = y + 112
	return f
}

func (b bars) addBar(f *solver.Figure, step Step, top float64) {
	centre := top + b.height/2
	f.Add(solver.Label{At: draw.At(b.left-10, centre), Text: solver.Literal("S(" + strconv.Itoa(step.Level) + ")"), Size: 18 + b.height/6, Bold: true, Align: solver.Ends, Width: b.left - 20})
	lengthOf := func(part Part) *big.Int {
		if part == Middle {
			return big.NewInt(int64(middleLength(step.Level)))
		}
		return step.Side
	}
	// The chosen part is drawn last, so that its heavy outline is whole.
	for _, part := range []Part{(step.Part + 1) % 3, (step.Part + 2) % 3, step.Part} {
		if step.Level == 0 && part != Middle {
			continue
		}
		from, to := b.span(step.Level, part)
		box := solver.Polygon{Corners: draw.Box(from, top, to, top+b.height), Fill: solver.Paper, Outline: solver.Pen{Ink: solver.Muted, Width: 1.5}}
		if part == step.Part {
			box.Fill, box.Outline = solver.Highlight, solver.Pen{Ink: solver.First, Width: 2 + b.height/24}
		}
		if f.Add(box); b.roomy {
			f.Add(solver.Label{At: draw.At((from+to)/2, centre), Text: solver.Say("moo.figure.length").With("length", brief(lengthOf(part))), Size: 22, Width: to - from - 12})
		}
	}

	from, to := b.span(step.Level, step.Part)
	// The pointer is at the middle of its letter.
	fraction, _ := new(big.Rat).SetFrac(new(big.Int).Sub(new(big.Int).Lsh(step.Offset, 1), big.NewInt(1)), new(big.Int).Lsh(lengthOf(step.Part), 1)).Float64()
	x, size := from+(to-from)*fraction, 6+b.height/8
	f.Add(solver.Polygon{Fill: solver.Dark, Corners: []solver.Point{draw.At(x, top+size*0.7), draw.At(x-size, top-size), draw.At(x+size, top-size)}})
	label := solver.Label{At: draw.At(solver.FigureWidth-draw.Margin, centre), Text: solver.Literal(solver.GroupDigits(step.Position.String())), Size: 22, Align: solver.Ends, Width: 152}
	if step.Position.BitLen() > 33 {
		label.Text = solver.Literal(brief(step.Position))
	}
	if b.roomy {
		label = solver.Label{At: draw.At(x+size+6, top-20), Text: solver.Literal("N = " + brief(step.Position)), Size: 24, Bold: true, Align: solver.Starts}
		if x > solver.FigureWidth*0.65 {
			label.At.X, label.Align = x-size-6, solver.Ends
		}
	}
	f.Add(label)
}

// addLetters draws the middle block in which the descent ends. Of a long one it
// shows the start and the letter that was asked for.
func addLetters(f *solver.Figure, last Step, left, top float64) {
	const most, gap = 12, 0
	length, wanted := middleLength(last.Level), int(last.Offset.Int64())
	var places []int
	for place := 1; place <= length; place++ {
		if length <= most || place <= 3 || place == length || place >= wanted-1 && place <= wanted+1 {
			places = append(places, place)
		} else if places[len(places)-1] != gap {
			places = append(places, gap)
		}
	}
	width := (solver.FigureWidth - draw.Margin - left) / float64(len(places))
	var chosen []solver.Mark
	for i, place := range places {
		x := left + width*float64(i)
		box := solver.Polygon{Corners: draw.Box(x, top, x+width, top+56), Fill: solver.Paper, Outline: solver.Pen{Ink: solver.Muted, Width: 1.5}}
		letter := solver.Label{At: draw.At(x+width/2, top+26), Text: solver.Literal(map[int]string{gap: "…", 1: "m", 2: "o"}[min(place, 2)]), Size: 34}
		if f.Add(box, letter); place != gap {
			f.Add(solver.Label{At: draw.At(x+width/2, top+78), Text: solver.Literal(strconv.Itoa(place)), Size: 20, Ink: solver.Muted, Bold: place == wanted, Width: width})
		}
		if place == wanted {
			box.Fill, box.Outline, letter.Ink, letter.Bold = solver.First, solver.Pen{Ink: solver.First, Width: 4}, solver.Paper, true
			chosen = []solver.Mark{box, letter}
		}
	}
	f.Add(chosen...)
}
