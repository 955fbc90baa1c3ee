package study

import (
	"slices"
	"time"

	"moobot/internal/catalog/ref"
)

// chosen returns the solves that count as a member's own choice: those of new problems
// since the start, which the tasks do not need and no organiser has struck off. After the
// deadline those that nobody assigned are late, until the next such assignment starts and takes them.
func (l Ledger) chosen(m Member, a Assignment, listed []Cell) (cells []Cell) {
	taken := slices.Concat(neededProblems(a, listed), l.takenByRoundBefore(m, a))
	next := l.nextFreeStart(a)
	solves := l.Solves[m.User]
	first, _ := slices.BinarySearchFunc(solves, a.Given.Unix(), func(s Solve, start int64) int { return int(s.At.Unix() - start) })
	for _, solve := range solves[first:] {
		if !a.IsOpen(solve.At) && (len(cells) >= a.Free || !next.IsZero() && !solve.At.Before(next)) {
			break
		}
		if !a.IsOpen(solve.At) && AnyHas(l.Assignments, solve.Problem) {
			continue
		}
		work := Work{m.User, solve.Problem}
		if !slices.Contains(taken, solve.Problem) && l.Marks[Entry{work, a.Number}] != Missing {
			cells = append(cells, solvedCell(solve.Problem, l.Standings[work], a))
		}
	}
	return cells
}

// neededProblems leaves out the tasks that were done on time when enough were done already.
func neededProblems(a Assignment, listed []Cell) (problems []ref.Problem) {
	done := 0
	for _, cell := range slices.SortedStableFunc(slices.Values(listed), func(c, d Cell) int { return c.At.Compare(d.At) }) {
		if cell.Status == Done {
			done++
		}
		if cell.Status != Done || done <= a.Needed() {
			problems = append(problems, cell.Problem)
		}
	}
	return problems
}

// takenByRoundBefore keeps a solve from filling two rounds of a repeat, which overlap after an extension.
func (l Ledger) takenByRoundBefore(m Member, a Assignment) (problems []ref.Problem) {
	if a.Plan == 0 {
		return nil
	}
	for _, before := range slices.Backward(l.Assignments) {
		if before.Plan != a.Plan || before.Number >= a.Number {
			continue
		}
		if !before.IsOpen(a.Given) {
			return nil
		}
		chosen := l.Result(m, before, a.Given).Chosen
		for _, cell := range chosen[:min(len(chosen), before.Free)] {
			problems = append(problems, cell.Problem)
		}
		return problems
	}
	return nil
}

// nextFreeStart returns the earliest start of free work that ends after an assignment, or zero.
func (l Ledger) nextFreeStart(a Assignment) (start time.Time) {
	for i := range l.Assignments {
		if other := &l.Assignments[i]; other.Free > 0 && other.Due.After(a.Due) && (start.IsZero() || other.Given.Before(start)) {
			start = other.Given
		}
	}
	return start
}

// freeTally lets a mark on [FreeChoice] decide all of it, as one on a task decides that.
func (l Ledger) freeTally(m Member, a Assignment, chosen []Cell, now time.Time) Tally {
	t := tally(a.Free, chosen, a.IsOpen(now))
	rest := a.Free - t.OnTime
	switch mark := l.Marks[Entry{Work{m.User, FreeChoice}, a.Number}]; {
	case mark == Done:
		return Tally{OnTime: a.Free}
	case mark == Missing:
		return tally(a.Free, nil, a.IsOpen(now))
	case mark == Late:
		return Tally{OnTime: t.OnTime, Late: rest}
	case mark == Excused, mark == "" && l.isExcused(m, a.Given, a.Due):
		return Tally{OnTime: t.OnTime, Excused: rest}
	}
	return t
}
