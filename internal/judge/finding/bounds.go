package finding

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var (
	// arrayBefore matches an array such as grid[i] or p->next at the end of a text.
	arrayBefore = regexp.MustCompile(`(&?)\s*(\w+(?:\[[^\[\]]*\]|\.\w+|->\w+)*)\s*$`)
	assigned    = regexp.MustCompile(`^(?:\s*\[[^\[\]]*\])*\s*(?:[-+*/%|&^]?=[^=]|\+\+|--)`)
	subscripted = regexp.MustCompile(`(\w+|[\])])\s*\[`)

	besideLocal  = regexp.MustCompile(`\[(\d+), (\d+)\) '(\w+)'.* <== Memory access at offset (\d+)`)
	besideGlobal = regexp.MustCompile(`located (\d+) bytes (?:to the right of|after) global variable '(\w+)'.* of size (\d+)`)
	// takesBytes matches a call whose access is not of one element.
	takesBytes = regexp.MustCompile(`%\d*s|\b(?:str|mem|f?gets)\w*\s*\(`)
)

// subscript describes an index that the compiler's own check refused. The size may be empty.
func (r report) subscript(index, size string) Finding {
	f := Finding{Kind: OutOfBounds, Index: index}
	if size != "" {
		f.Size = new(number(size))
	}
	opening, closing := brackets(r.text, r.column-1)
	if opening < 0 {
		return f
	}
	array := arrayBefore.FindStringSubmatch(r.text[:opening])
	if array == nil {
		return f
	}
	// People write the end of a table as &table[rows][0], which touches nothing.
	if array[1] == "&" && index == size && strings.HasPrefix(r.text[closing+1:], "[0]") {
		return Finding{}
	}
	f.Name = array[2]
	if assigned.MatchString(r.text[closing+1:]) {
		f.Access = Writes
	}
	return f
}

// brackets returns the pair of which one is at an offset, or -1 twice. The C compiler
// points at the first, and the C++ compiler at the second.
func brackets(line string, offset int) (opening, closing int) {
	var open []int
	for i := range len(line) {
		switch {
		case line[i] == '[':
			open = append(open, i)
		case line[i] == ']' && len(open) > 0:
			opening = open[len(open)-1]
			open = open[:len(open)-1]
			if opening == offset || i == offset {
				return opening, i
			}
		}
	}
	return -1, -1
}

// onlyArray returns the name that a line subscripts, if there is just one.
func onlyArray(line string) (name string) {
	for _, match := range subscripted.FindAllStringSubmatch(line, -1) {
		if name != "" && name != match[1] || match[1] == "]" || match[1] == ")" {
			return ""
		}
		name = match[1]
	}
	return name
}

// neighbour is a variable beside which an access fell. Both numbers are in bytes.
type neighbour struct {
	name         string
	offset, size int
}

func (r report) neighbours() (found []neighbour) {
	for _, match := range besideLocal.FindAllStringSubmatch(r.rest, 2) {
		start := number(match[1])
		found = append(found, neighbour{name: match[3], offset: number(match[4]) - start, size: number(match[2]) - start})
	}
	if match := besideGlobal.FindStringSubmatch(r.rest); match != nil {
		size := number(match[3])
		found = append(found, neighbour{name: match[2], offset: size + number(match[1]), size: size})
	}
	return found
}

// overrun describes an access outside any object. A neighbour that the line does not name
// may lie there by chance, so it is left out.
func (r report) overrun(s Source) Finding {
	f := Finding{Kind: OutOfBounds}
	element := 0
	if match := accessed.FindStringSubmatch(r.rest); match != nil {
		f.Access = Reads
		if match[1] == "WRITE" {
			f.Access = Writes
		}
		element = number(match[2])
	}
	neighbours := r.neighbours()
	i := slices.IndexFunc(neighbours, func(n neighbour) bool { return regexp.MustCompile(`\b` + n.name + `\b`).MatchString(r.text) })
	if i < 0 {
		return f
	}
	array := neighbours[i]
	f.Name = array.name
	if element > 0 && array.size%element == 0 && array.offset%element == 0 && s.takesOneElement(r.text, array.name) {
		f.Index = strconv.Itoa(array.offset / element)
		f.Size = new(array.size / element)
	}
	return f
}

// takesOneElement reports whether a line's access to an array must be of one whole element.
func (s Source) takesOneElement(line, array string) bool {
	subscript := `\b` + array + `\s*\[`
	hasParts := regexp.MustCompile(subscript + `[^\]\n]*\]\s*[\[.]`).MatchString(s.Code)
	return !hasParts && regexp.MustCompile(subscript).MatchString(line) && !takesBytes.MatchString(line)
}
