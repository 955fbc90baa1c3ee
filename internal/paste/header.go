package paste

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"moobot/solver"
)

var (
	// indexHeader names a column that only counts the rows.
	indexHeader = regexp.MustCompile(`(?i)^(|#|no\.?|id|idx|index|row|case|test|round|turn|step|번호|순번|순서|회차|턴)$`)
	digits      = regexp.MustCompile(`\d{1,4}`)
)

// header is what a table's first line says.
type header struct {
	line  string
	width int
	// order has the places of a row's cells in the order of an input's values.
	order []int
	// unused are the names of the other columns.
	unused []string
}

// readHeader reports whether a line names every column that is needed, or numbers them all.
func readHeader(line string, columns []solver.Column) (h header, ok bool) {
	names := splitRow(line).cells
	h = header{line: strings.TrimSpace(line), width: len(names)}
	var left []int
	for place, name := range names {
		if !indexHeader.MatchString(name) {
			left = append(left, place)
		}
	}
	if len(left) > 1 && !isNumber(names[left[0]]) && isSeries(names, left) {
		h.order = left
		return h, true
	}
	for _, column := range columns {
		var found []int
		for _, place := range left {
			if column.Header.MatchString(names[place]) && (found == nil || column.Repeats) {
				found = append(found, place)
			}
		}
		slices.SortStableFunc(found, func(a, b int) int { return numberIn(names[a]) - numberIn(names[b]) })
		if found == nil || column.Repeats && !isSeries(names, found) {
			return h, false
		}
		h.order = append(h.order, found...)
		left = slices.DeleteFunc(left, func(place int) bool { return slices.Contains(found, place) })
	}
	for _, place := range left {
		h.unused = append(h.unused, names[place])
	}
	return h, h.order != nil
}

// notes say how the table was read.
func (h header) notes() (notes []solver.Text) {
	if h.line != "" {
		notes = append(notes, solver.Say("table.header").With("header", solver.Clip(h.line, 60)))
	}
	if h.unused != nil {
		notes = append(notes, solver.Say("table.unused").With("columns", solver.Clip(strings.Join(h.unused, ", "), 60)))
	}
	return notes
}

// isSeries reports whether some names are one word with a rising number, as col1, col2 and col3 are.
func isSeries(names []string, places []int) bool {
	word := func(place int) string { return digits.ReplaceAllString(names[place], "") }
	first := numberIn(names[places[0]])
	for i, place := range places {
		if first < 0 || word(place) != word(places[0]) || numberIn(names[place]) != first+i {
			return false
		}
	}
	return true
}

// numberIn returns the number in a name, or -1.
func numberIn(name string) int {
	number, err := strconv.Atoi(digits.FindString(name))
	if err != nil {
		return -1
	}
	return number
}
