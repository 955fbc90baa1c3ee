// Package draw has the geometry that several figures need.
package draw

import (
	"math"

	"moobot/solver"
)

// Margin is the space between a figure's edge and its content.
const Margin = 28

// At returns a point.
func At(x, y float64) solver.Point { return solver.Point{X: x, Y: y} }

// Polar returns the point at an angle, clockwise from straight up, from a centre.
func Polar(centre solver.Point, radius, angle float64) solver.Point {
	return At(centre.X+radius*math.Sin(angle), centre.Y-radius*math.Cos(angle))
}

// Between returns the point a fraction of the way from a to b.
func Between(a, b solver.Point, fraction float64) solver.Point {
	return At(a.X+(b.X-a.X)*fraction, a.Y+(b.Y-a.Y)*fraction)
}

// Distance returns how far apart two points are.
func Distance(a, b solver.Point) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }

// Curve returns points along a smooth path, for fractions from 0 to 1.
func Curve(at func(fraction float64) solver.Point) []solver.Point {
	const pieces = 14
	points := make([]solver.Point, pieces+1)
	for i := range points {
		points[i] = at(float64(i) / pieces)
	}
	return points
}

// Box returns a rectangle's corners.
func Box(left, top, right, bottom float64) []solver.Point {
	return []solver.Point{At(left, top), At(right, top), At(right, bottom), At(left, bottom)}
}

// Title returns a figure's heading.
func Title(text solver.Text) solver.Label {
	return solver.Label{At: At(Margin, 44), Text: text, Size: 30, Bold: true, Align: solver.Starts, Width: solver.FigureWidth - 2*Margin}
}

// Caption returns a line of small print that runs from x to the margin.
func Caption(x, y float64, text solver.Text) solver.Label {
	return solver.Label{At: At(x, y), Text: text, Size: 22, Ink: solver.Muted, Align: solver.Starts, Width: solver.FigureWidth - Margin - x}
}
