// Package picture draws figures as PNG images. It is the only code that knows
// of pixels, colours and fonts.
package picture

import (
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/fogleman/gg"

	"moobot/solver"
)

// scale makes a figure 1,080 pixels wide, which is sharp on a phone.
const scale = 1.5

// inks are dark on an opaque, framed card, so that a picture looks the same in a
// light and a dark theme. The three accents differ in lightness too, and come
// from Okabe and Ito's palette for colour-blind readers.
var inks = [...]color.RGBA{
	solver.NoInk:     {},
	solver.Paper:     {0xff, 0xff, 0xff, 0xff},
	solver.Wash:      {0xee, 0xf1, 0xf5, 0xff},
	solver.Faint:     {0xc5, 0xcc, 0xd6, 0xff},
	solver.Muted:     {0x58, 0x61, 0x6e, 0xff},
	solver.Dark:      {0x1b, 0x20, 0x28, 0xff},
	solver.First:     {0x00, 0x72, 0xb2, 0xff},
	solver.Second:    {0xd5, 0x5e, 0x00, 0xff},
	solver.Third:     {0x00, 0x5e, 0x45, 0xff},
	solver.Highlight: {0xd3, 0xe8, 0xf6, 0xff},
}

// Words puts a label's text into a language.
type Words func(solver.Text) string

// Draw returns a figure as a PNG. Each label takes the first of the languages
// that the fonts can show.
func (f *Fonts) Draw(figure *solver.Figure, languages ...Words) ([]byte, error) {
	img := image.NewRGBA(image.Rect(0, 0, solver.FigureWidth*scale, int(math.Ceil(figure.Height*scale))))
	for i := range img.Pix[:img.Stride] {
		img.Pix[i] = 0xff
	}
	for row := img.Stride; row < len(img.Pix); row += img.Stride {
		copy(img.Pix[row:], img.Pix[:img.Stride])
	}
	c := canvas{gg.NewContextForRGBA(img)}
	c.Scale(scale, scale)
	c.DrawRectangle(0, 0, solver.FigureWidth, figure.Height)
	c.paint(solver.NoInk, solver.Pen{Ink: solver.Faint, Width: 3})
	text := newTypesetter(f, img, languages)
	for _, mark := range figure.Marks {
		switch mark := mark.(type) {
		case solver.Disc:
			c.DrawCircle(mark.Centre.X, mark.Centre.Y, mark.Radius)
			c.paint(mark.Fill, mark.Outline)
		case solver.Polygon:
			c.polygon(mark)
		case solver.Line:
			c.line(mark)
		case solver.Label:
			text.draw(mark)
		}
	}
	return encode(img)
}

type canvas struct{ *gg.Context }

// paint fills and outlines the current path.
func (c canvas) paint(fill solver.Ink, pen solver.Pen) {
	if fill != solver.NoInk {
		c.SetColor(inks[fill])
		c.FillPreserve()
	}
	if pen.Ink != solver.NoInk {
		width := pen.Width * scale // gg scales points, but not widths
		c.SetColor(inks[pen.Ink])
		c.SetLineWidth(width)
		c.SetDash(map[solver.Dash][]float64{solver.Dashed: {2.6 * width, 2.2 * width}, solver.Dotted: {0.2 * width, 1.7 * width}}[pen.Dash]...)
		c.StrokePreserve()
	}
	c.ClearPath()
}

func (c canvas) trace(points []solver.Point) {
	for _, p := range points {
		c.LineTo(p.X, p.Y)
	}
}

func (c canvas) polygon(p solver.Polygon) {
	c.trace(p.Corners)
	c.ClosePath()
	c.paint(p.Fill, p.Outline)
}

func (c canvas) line(l solver.Line) {
	points := l.Points
	if l.Arrow > 0 {
		// The line stops inside the head, or it would blunt the tip.
		tip := points[len(points)-1]
		for len(points) > 1 && math.Hypot(tip.X-points[len(points)-1].X, tip.Y-points[len(points)-1].Y) < l.Arrow {
			points = points[:len(points)-1]
		}
		angle := math.Atan2(tip.Y-points[len(points)-1].Y, tip.X-points[len(points)-1].X)
		behind := func(length, turn float64) solver.Point {
			return solver.Point{X: tip.X - length*math.Cos(angle+turn), Y: tip.Y - length*math.Sin(angle+turn)}
		}
		c.polygon(solver.Polygon{Corners: []solver.Point{tip, behind(l.Arrow, 0.4), behind(l.Arrow, -0.4)}, Fill: l.Pen.Ink})
		points = append(slices.Clip(points), behind(l.Arrow*0.8, 0))
	}
	c.trace(points)
	c.paint(solver.NoInk, l.Pen)
}
