package message

import (
	"slices"
	"strconv"
	"strings"

	"moobot/solver"
)

// What a trace shows at most.
const (
	tracedGroups   = 5
	tracedChildren = 30
	tracedRemarks  = 20
)

// phoneColumns is about how much of a code block a phone shows.
const phoneColumns = 42

// Trace shows, for each group, the circle, who wrote each cell, and the sum for
// each nasty message.
func Trace(input string) (solver.Trace, error) {
	p, err := parse(input)
	if err != nil {
		return nil, err
	}
	if len(p.sizes) == 0 {
		return solver.Trace{{Lines: p.notes()}}, nil
	}
	var trace solver.Trace
	for number, group := range p.groups() {
		if number > tracedGroups {
			left := solver.Say("message.trace.groups_left").Count(len(p.sizes) - tracedGroups)
			return append(trace, solver.Section{Lines: []solver.Text{left}}), nil
		}
		trace = append(trace, group.trace(number)...)
	}
	return trace, nil
}

func (g Group) trace(number int) solver.Trace {
	n := len(g.Names)
	circle := solver.Section{
		Title: solver.Say("message.trace.group").Num("group", number).Count(n),
		Lines: []solver.Text{solver.Say("message.trace.passing").With("circle", g.passingOrder())},
	}
	if number == 1 {
		circle.Lines = append(circle.Lines, solver.Say("message.trace.fold").With("owner", g.shortName(0)).
			With("first", g.shortName(1%n)).With("last", g.shortName(n-1)))
	}
	circle.Lines = append(circle.Lines, solver.Say("message.trace.rule").Num("n", n))
	if n > tracedChildren {
		circle.Lines = append(circle.Lines, solver.Say("message.trace.too_large").Num("limit", tracedChildren))
		return solver.Trace{circle, g.sums()}
	}
	circle.Figure = g.figure(number)
	return slices.Concat(solver.Trace{circle}, g.writerTables(), solver.Trace{g.sums()})
}

func (g Group) shortName(seat int) string { return solver.Clip(g.Names[seat], 16) }

func (g Group) passingOrder() string {
	var names []string
	for seat := range g.Names {
		if len(g.Names) <= 7 || seat < 3 || seat == len(g.Names)-1 {
			names = append(names, g.shortName(seat))
		} else if seat == 3 {
			names = append(names, "…")
		}
	}
	return strings.Join(append(names, g.shortName(0)), " → ")
}

// writerTables names the writer of each cell, or where names are too wide for a
// phone gives their seats, a few places at a time.
func (g Group) writerTables() (sections solver.Trace) {
	n := len(g.Names)
	widest := 0
	for _, name := range g.Names {
		widest = max(widest, columns(name))
	}
	byName, placesPerTable := (widest+2)*n+2 <= phoneColumns, 7
	title := solver.Say("message.trace.writers_by_seat")
	if byName {
		title, placesPerTable = solver.Say("message.trace.writers"), n
	}
	for first := 1; first < n; first += placesPerTable {
		last := min(first+placesPerTable, n) - 1
		table := solver.Table{Header: []solver.Text{solver.Say("message.trace.corner")}}
		for place := first; place <= last; place++ {
			table.Header = append(table.Header, solver.Literal(strconv.Itoa(place)))
		}
		for owner, name := range g.Names {
			cells := []string{strconv.Itoa(owner) + " " + solver.Clip(name, 8)}
			for place := first; place <= last; place++ {
				cells = append(cells, g.writerCell(owner, place, byName))
			}
			table.Rows = append(table.Rows, solver.Row(cells...))
		}
		sections = append(sections, solver.Section{Table: table})
		if first == 1 {
			sections[0].Lines = []solver.Text{title}
		}
	}
	return sections
}

func (g Group) writerCell(owner, place int, byName bool) string {
	writer := g.Writer(owner, place)
	cell := strconv.Itoa(writer)
	if byName {
		cell = g.Names[writer]
	}
	if g.IsNasty(owner, place) {
		cell += "*"
	}
	return cell
}

// columns estimates a name's width, in which Hangul and Chinese letters take two.
func columns(name string) (width int) {
	for _, r := range name {
		if width++; r >= 'ᄀ' {
			width++
		}
	}
	return width
}

func (g Group) sums() solver.Section {
	section, count := solver.Section{Title: solver.Say("message.trace.sums")}, 0
	for r := range g.Remarks() {
		if count++; count <= tracedRemarks {
			section.Lines = append(section.Lines, solver.Say("message.trace.sum").
				Num("i", r.Owner).Num("j", r.Place).Num("n", len(g.Names)).Num("seat", r.Writer).
				With("writer", g.shortName(r.Writer)).With("owner", g.shortName(r.Owner)))
		}
	}
	switch {
	case count == 0:
		return solver.Section{Lines: []solver.Text{solver.Say("message.trace.nobody")}}
	case count > tracedRemarks:
		section.Lines = append(section.Lines, solver.Say("message.trace.remarks_left").Count(count-tracedRemarks))
	}
	return section
}
