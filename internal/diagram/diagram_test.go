package diagram

import (
	"slices"
	"testing"

	"moobot/solver"
)

func placeOf(figure *solver.Figure, text string) (at solver.Point) {
	for _, mark := range figure.Marks {
		if l, ok := mark.(solver.Label); ok && l.Text.String() == solver.Literal(text).String() {
			at = l.At
		}
	}
	return at
}

func TestATreeHasEachChildBelowItsParent(t *testing.T) {
	tree := Graph{Nodes: 5, Edges: []Edge{{From: 3, To: 1}, {From: 1, To: 4}, {From: 2, To: 3}}}
	if rows, want := tree.byDepth(), [][]int{{1}, {3, 4}, {2}, {5}}; !slices.EqualFunc(rows, want, slices.Equal) {
		t.Errorf("the rows are %v, not %v", rows, want)
	}
	if figure := tree.Tree(); placeOf(figure, "2").Y <= placeOf(figure, "3").Y {
		t.Error("2 is not below 3")
	}
}

func TestTheWidestGridFitsTheFigure(t *testing.T) {
	row := append(slices.Repeat([]string{"."}, MaxSide-1), "T")
	if at := placeOf(Grid([][]string{row}), "T"); at.X < solver.FigureWidth*0.9 || at.X > solver.FigureWidth-margin {
		t.Errorf("the last cell is at %v", at)
	}
}
