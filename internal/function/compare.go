package function

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"moobot/solver"
)

// DefaultTolerance is what the sites commonly allow a float.
const DefaultTolerance = 1e-5

// Comparison says when a function's result is the expected one.
type Comparison struct {
	// Type is that of the result. Unless it is of floats, whole numbers must be exact.
	Type Type
	// AnyOrder lets the items of the outermost list come in any order.
	AnyOrder bool
	// AnyInnerOrder, with AnyOrder, lets those of the lists within it do so too.
	AnyInnerOrder bool
	// Tolerance is absolute, or relative above 1. Zero means DefaultTolerance.
	Tolerance float64
}

// Equal reports whether got is as good as want.
func (c Comparison) Equal(want, got Value) bool { return c.Difference(want, got).IsZero() }

// Difference words the first difference, or returns the zero Text.
func (c Comparison) Difference(want, got Value) solver.Text {
	anyOrder := c.AnyOrder && want.kind == List && got.kind == List
	if anyOrder {
		want, got = c.sorted(want), c.sorted(got)
	}
	d := c.find(want, got)
	if d == nil {
		return solver.Text{}
	}
	text := solver.Say("function.differs.value").With("want", clip(d.want.String())).With("got", clip(d.got.String()))
	if d.want.kind == List && d.got.kind == List {
		text = solver.Say("function.differs.length").Num("want", len(d.want.items)).Num("got", len(d.got.items))
	}
	switch {
	case d.path == "":
		return text
	case anyOrder:
		return solver.Say("function.differs.sorted_at").With("path", d.path).Nest("difference", text)
	default:
		return solver.Say("function.differs.at").With("path", d.path).Nest("difference", text)
	}
}

func (c Comparison) sorted(list Value) Value {
	items := slices.Clone(list.items)
	for i, item := range items {
		if c.AnyInnerOrder && item.kind == List {
			items[i] = c.sorted(item)
		}
	}
	slices.SortFunc(items, Compare)
	return ListOf(items...)
}

type difference struct {
	// path is such as "[2][0]".
	path      string
	want, got Value
}

func (c Comparison) find(want, got Value) *difference {
	if want.kind != List || got.kind != List {
		if want.Equal(got) || c.near(want, got) {
			return nil
		}
		return &difference{want: want, got: got}
	}
	if len(want.items) != len(got.items) {
		return &difference{want: want, got: got}
	}
	for i := range want.items {
		if d := c.find(want.items[i], got.items[i]); d != nil {
			d.path = fmt.Sprintf("[%d]%s", i, d.path)
			return d
		}
	}
	return nil
}

func (c Comparison) near(want, got Value) bool {
	x := want.Float()
	if !want.isNumber() || !got.isNumber() || math.IsInf(x, 0) || c.Type.Kind != Float && x == math.Trunc(x) {
		return false
	}
	return math.Abs(x-got.Float()) <= cmp.Or(c.Tolerance, DefaultTolerance)*max(1, math.Abs(x))
}
