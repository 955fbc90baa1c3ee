package paste

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"moobot/solver"
)

// row is a line of a table.
type row struct {
	cells []string
	// delimiter is "" where spaces part the cells.
	delimiter string
}

func splitRow(line string) row {
	line = strings.Trim(line, " \r\n")
	for _, delimiter := range []string{"\t", "|", ";", ", ", ","} {
		if !strings.Contains(line, delimiter) {
			continue
		}
		if strings.HasPrefix(line, "|") {
			line = strings.TrimSuffix(line[1:], "|")
		}
		cells := strings.Split(line, strings.TrimSuffix(delimiter, " "))
		for i, cell := range cells {
			cells[i] = strings.Trim(cell, ` "*`)
		}
		return row{cells, delimiter}
	}
	return row{cells: strings.Fields(strings.Trim(line, `"`))}
}

// filled counts the cells that hold something. A rule under a header holds nothing.
func (r row) filled() int {
	return count(r.cells, func(cell string) bool { return strings.Trim(cell, ":-") != "" })
}

func count(cells []string, counts func(string) bool) (n int) {
	for _, cell := range cells {
		if counts(cell) {
			n++
		}
	}
	return n
}

// isBeside reports whether a row is of the same table as a good one. Talk has spaces
// and commas too, so there it takes numbers or a column's name to tell.
func (r row) isBeside(good row, columns []solver.Column) bool {
	if r.delimiter != good.delimiter || len(r.cells) != len(good.cells) || r.filled() < 2 {
		return false
	}
	mostlyNumbers := 2*count(r.cells, isNumber) > len(r.cells)
	switch r.delimiter {
	case "":
		return mostlyNumbers
	case ", ":
		return mostlyNumbers || slices.ContainsFunc(columns, func(c solver.Column) bool { return slices.ContainsFunc(r.cells, c.Header.MatchString) })
	}
	return true
}

func isNumber(cell string) bool {
	_, err := strconv.Atoi(cell)
	return err == nil
}

var (
	// indexHeader names a column that only counts the rows.
	indexHeader = regexp.MustCompile(`(?i)^(|#|no\.?|id|idx|index|row|case|test|round|turn|step|번호|순번|순서|회차|턴)$`)
	numbered    = regexp.MustCompile(`^(\D*)(\d{1,4})(\D*)$`)
)

// order reads a row as a header. It returns the places of the cells in the order that an input
// has them, or nil if a cell's meaning is not known.
func (r row) order(columns []solver.Column) (places []int) {
	left := make([]int, len(r.cells))
	for i := range left {
		left[i] = i
	}
	for _, column := range columns {
		if at := slices.IndexFunc(left, func(i int) bool { return column.Header.MatchString(r.cells[i]) }); at >= 0 {
			places = append(places, left[at])
			left = slices.Delete(left, at, at+1)
		}
	}
	left = slices.DeleteFunc(left, func(i int) bool { return indexHeader.MatchString(r.cells[i]) })
	named := len(places) > 0 && len(places) == len(columns)
	switch {
	case named && len(left) == 0:
		return places
	case named && r.isSeries(left):
		return append(places, left...)
	case len(places) == 0 && len(left) > 1 && r.isSeries(left) && !isNumber(r.cells[left[0]]):
		return left
	}
	return nil
}

// isSeries reports whether some cells are one word with a rising number, as col1, col2 and col3 are.
func (r row) isSeries(places []int) bool {
	word, last := "", -1
	for i, place := range places {
		match := numbered.FindStringSubmatch(r.cells[place])
		if match == nil {
			return false
		}
		number, _ := strconv.Atoi(match[2]) // it is at most four digits
		if i > 0 && (match[1] != word || number != last+1) {
			return false
		}
		word, last = match[1], number
	}
	return true
}
