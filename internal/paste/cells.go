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

// lacks reports whether a cell in one of some places is empty.
func (r row) lacks(places []int) bool {
	return slices.ContainsFunc(places, func(place int) bool { return place < len(r.cells) && r.cells[place] == "" })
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
	if !r.isShapedLike(good) {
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

func (r row) isShapedLike(good row) bool {
	return r.delimiter == good.delimiter && len(r.cells) == len(good.cells) && r.filled() >= 2
}

var sentenceEnd = regexp.MustCompile(`\pL[?!.:~…]+$|[ㅠㅜㅋㅎ]$|(요|니다)$`)

// isSentence reports whether a row reads as talk: a sentence, or a remark such as "N = 3".
func (r row) isSentence() bool {
	return slices.Contains(r.cells, "=") || sentenceEnd.MatchString(r.cells[len(r.cells)-1])
}

func isCharacter(cell string) bool { return len(cell) == 1 }

func isNumber(cell string) bool {
	_, err := strconv.Atoi(cell)
	return err == nil
}
