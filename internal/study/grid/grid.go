// Package grid lays a board out once, and shows that as a picture or as text.
package grid

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"moobot/internal/study"
	"moobot/solver"
)

// mostDetailed is how many columns several assignments may take, before each gets only one.
const mostDetailed = 8

// Grid is a board's columns, each with a box for each row.
type Grid struct {
	// IsBrief is set if it has one column for each assignment, rather than for each task.
	IsBrief bool
	rows    []study.Row
	// totals follow the columns, and are only numbers.
	columns, totals []column
	rule            solver.Text
}

type column struct {
	heading solver.Text
	// name says more, where there is room.
	name  solver.Text
	boxes []box
}

// box shows a mark, or if it has a text that.
type box struct {
	mark mark
	text string
	// note goes below, or after it.
	note string
	// key explains such a text.
	key string
}

// mark is a status, with the one difference that the board shows beside it.
type mark struct {
	status       study.Status
	selfReported bool
}

// marks are in the order of the key. No two differ only in colour, size or case.
var marks = []mark{
	{study.Done, false}, {study.Done, true}, {study.Late, false}, {study.Tried, false},
	{study.Missed, false}, {study.Excused, false}, {study.Missing, false}, {study.Spare, false},
}

func markOf(cell study.Cell) mark {
	return mark{cell.Status, cell.SelfReported && cell.Status == study.Done}
}

func (m mark) name() solver.Text {
	if m.selfReported {
		return solver.Say("board.self_reported")
	}
	return m.status.Name()
}

// Namer words a task.
type Namer func(study.Task) solver.Text

// Of lays out the rows of some assignments.
func Of(rows []study.Row, assignments []study.Assignment, name Namer) Grid {
	g := Grid{rows: rows, rule: solver.Say("board.rule")}
	for i, a := range assignments {
		g.columns = append(g.columns, g.detailed(i, a, name, len(assignments) > 1)...)
	}
	if g.IsBrief = len(assignments) > 1 && len(g.columns) > mostDetailed; g.IsBrief {
		g.columns = nil
		for i, a := range assignments {
			whole := func(row study.Row) box { return fraction(row.Results[i].Total()) }
			g.columns = append(g.columns, g.column(solver.Literal("#"+strconv.Itoa(a.Number)), solver.Literal(a.Name), whole))
		}
	}
	g.totals = []column{g.total(study.Done, func(row study.Row) int { return row.Done })}
	if slices.ContainsFunc(rows, func(row study.Row) bool { return row.Tally.Missed > 0 }) {
		g.totals = append(g.totals, g.total(study.Missed, func(row study.Row) int { return row.Tally.Missed }))
	}
	return g
}

// OfMock lays out a mock test, with each solve's time and tries.
func OfMock(rows []study.Row, a study.Assignment, tries map[study.Work]int, name Namer) Grid {
	g := Of(rows, []study.Assignment{a}, name)
	g.rule = solver.Say("board.mock_rule")
	for i := range a.Tasks {
		for j, row := range rows {
			cell, b := row.Results[0].Cells[i], &g.columns[i].boxes[j]
			if cell.Status == study.Done && !cell.At.IsZero() {
				b.text = elapsed(cell.At.Sub(a.Given))
				b.key = "board.timed"
			}
			if n := tries[study.Work{User: row.User, Problem: cell.Problem}]; n > 0 {
				b.note = "(" + strconv.Itoa(n) + ")"
				b.key = "board.timed"
			}
		}
	}
	return g
}

func elapsed(d time.Duration) string {
	return fmt.Sprintf("%d:%02d", d/time.Hour, d%time.Hour/time.Minute)
}

// Totals lays out rows by their sums alone.
func Totals(rows []study.Row) Grid {
	g := Grid{rows: rows, rule: solver.Say("board.rule")}
	g.totals = []column{
		g.total(study.Done, func(row study.Row) int { return row.Done }),
		g.total(study.Late, func(row study.Row) int { return row.Late }),
		g.total(study.Missed, func(row study.Row) int { return row.Tally.Missed }),
		g.total(study.Excused, func(row study.Row) int { return row.Tally.Excused }),
	}
	if reviews, found := g.reviews(solver.Text{}, func(row study.Row) []study.Result { return row.Results }); found {
		g.totals = append(g.totals, reviews)
	}
	return g
}

// detailed returns the columns of the assignment at an index.
func (g Grid) detailed(index int, a study.Assignment, name Namer, amongOthers bool) (columns []column) {
	var which solver.Text
	if amongOthers {
		which = solver.Literal("#" + strconv.Itoa(a.Number))
	}
	for i, task := range a.Tasks {
		columns = append(columns, g.column(solver.Literal(a.Label(i)), name(task), func(row study.Row) box {
			return box{mark: markOf(row.Results[index].Cells[i])}
		}))
	}
	if a.Needed() < len(a.Tasks) {
		columns = append(columns, g.column(solver.Say("board.column.quota"), which, func(row study.Row) box { return fraction(row.Results[index].Listed) }))
	}
	if a.Free > 0 {
		columns = append(columns, g.column(solver.Say("board.column.free"), which, func(row study.Row) box { return fraction(row.Results[index].Free) }))
	}
	if reviews, found := g.reviews(which, func(row study.Row) []study.Result { return row.Results[index : index+1] }); found {
		columns = append(columns, reviews)
	}
	return columns
}

// reviews returns their column, and whether anyone was given any.
func (g Grid) reviews(name solver.Text, results func(study.Row) []study.Result) (c column, found bool) {
	c = g.column(solver.Say("board.column.reviews"), name, func(row study.Row) box {
		var owed study.Tally
		done, given := 0, 0
		for _, r := range results(row) {
			owed = owed.Plus(r.Reviews)
			done += r.Reviewed
			given += r.ToReview
		}
		if given == 0 {
			return box{mark: mark{status: study.Spare}}
		}
		found = true
		if owed.Owed() < given { // what is not owed is never late or missed
			owed = study.Tally{OnTime: done, Open: given - done}
		}
		return fraction(owed)
	})
	return c, found
}

func (g Grid) column(heading, name solver.Text, boxOf func(study.Row) box) column {
	c := column{heading: heading, name: name}
	for _, row := range g.rows {
		c.boxes = append(c.boxes, boxOf(row))
	}
	return c
}

func (g Grid) total(status study.Status, count func(study.Row) int) column {
	return g.column(status.Name(), solver.Text{}, func(row study.Row) box {
		b := box{text: strconv.Itoa(count(row))}
		if count(row) > 0 && status == study.Missed {
			b.mark.status = status
		}
		return b
	})
}

// fraction shows how much was done of what is owed and not excused.
func fraction(t study.Tally) box {
	b := box{mark: mark{status: t.Status()}}
	switch owed := t.Owed() - t.Excused; {
	case owed == 0:
	case t.Late > 0:
		b.text = fmt.Sprintf("%d+%d/%d", t.OnTime, t.Late, owed)
		b.key = "board.late_fraction"
	default:
		b.text = fmt.Sprintf("%d/%d", t.OnTime, owed)
		b.key = "board.fraction"
	}
	return b
}

// key returns the marks that are shown, and the lines that explain the rest.
func (g Grid) key() (shown []mark, lines []solver.Text) {
	usedMarks := map[mark]bool{}
	usedKeys := map[string]bool{}
	for _, c := range slices.Concat(g.columns, g.totals) {
		for _, b := range c.boxes {
			usedKeys[b.key] = true
			if b.text == "" || b.mark.selfReported {
				usedMarks[b.mark] = true
			}
		}
	}
	switch {
	case usedKeys["board.late_fraction"]:
		lines = append(lines, solver.Say("board.late_fraction"))
	case usedKeys["board.fraction"]:
		lines = append(lines, solver.Say("board.fraction"))
	}
	if usedKeys["board.timed"] {
		lines = append(lines, solver.Say("board.timed"))
	}
	return slices.DeleteFunc(slices.Clone(marks), func(m mark) bool { return !usedMarks[m] }), append(lines, g.rule)
}
