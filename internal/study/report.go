package study

import (
	"io"
	"iter"
	"slices"
	"strconv"
	"time"
)

// Report is a group's records, for the export of results.
type Report struct {
	Group
	Ledger
	Calendar Calendar
	Now      time.Time
}

// reportLine is one piece of a member's work. Its problem is zero for one that they never chose, and for a review.
type reportLine struct {
	report     *Report
	assignment *Assignment
	member     Member
	part       string
	Cell
}

// WriteResults writes a line for each piece of work that was owed or done. Missed work has one too.
func WriteResults(w io.Writer, reports iter.Seq2[Report, error]) error {
	header := []string{"space", "channel", "assignment", "assignment_name", "due", "user", "name", "part", "problem", "status", "time", "self_reported"}
	lines := func(yield func(reportLine, error) bool) {
		for report, err := range reports {
			if err != nil {
				yield(reportLine{}, err)
				return
			}
			for _, line := range report.lines() {
				if !yield(line, nil) {
					return
				}
			}
		}
	}
	return WriteTable(w, header, lines, reportLine.cells)
}

func (l reportLine) cells() []string {
	spell := func(at time.Time) string {
		if at.IsZero() {
			return ""
		}
		return at.In(l.report.Calendar.Zone).Format(time.RFC3339)
	}
	return []string{
		CSVID(string(l.report.Space)), CSVID(string(l.report.Channel)), strconv.Itoa(l.assignment.Number), CSVText(l.assignment.Name), spell(l.assignment.Due),
		CSVID(string(l.member.User)), CSVText(l.member.Name), l.part, CSVID(l.Problem.ID), string(l.Status), spell(l.At), strconv.FormatBool(l.SelfReported),
	}
}

func (r Report) lines() (lines []reportLine) {
	for _, a := range r.Assignments {
		for _, m := range r.Everyone() {
			result := r.Result(m, a, r.Now)
			if total := result.Total(); total.Excused == total.Owed() && r.wasOutside(m, a) {
				continue
			}
			add := func(part string, cells []Cell) {
				for _, cell := range cells {
					lines = append(lines, reportLine{&r, &a, m, part, cell})
				}
			}
			add("listed", listedCells(a, result))
			add("free", withShortfall(result.Chosen, result.Free))
			add("review", withShortfall(nil, result.Reviews))
		}
	}
	return lines
}

// wasOutside reports whether a member had not joined by an assignment's deadline, or had left.
func (l Ledger) wasOutside(m Member, a Assignment) bool {
	hadLeft := func(absence Absence) bool { return absence.Left && absence.excuses(a.Given, a.Due) }
	return !a.IsOpen(m.Joined) || slices.ContainsFunc(l.Absences[m.User], hadLeft)
}

// listedCells has as many that are missed as the tally counts.
func listedCells(a Assignment, r Result) []Cell {
	if a.Needed() < len(a.Tasks) {
		return withShortfall(slices.DeleteFunc(r.Cells, func(c Cell) bool { return c.Status != Done && c.Status != Late }), r.Listed)
	}
	for i, cell := range r.Cells {
		if cell.Status == Tried && r.Listed.Missed > 0 {
			r.Cells[i].Status = Missed
		}
	}
	return r.Cells
}

// withShortfall adds a cell with no problem for each part of a tally that the cells do not show.
func withShortfall(cells []Cell, t Tally) []Cell {
	add := func(status Status, n int) {
		for range n - count(cells, status) {
			cells = append(cells, Cell{Status: status})
		}
	}
	add(Done, t.OnTime)
	add(Late, t.Late)
	add(Excused, t.Excused)
	add(Missed, t.Missed)
	add(Missing, t.Open)
	return cells
}
