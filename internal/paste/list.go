package paste

import (
	"cmp"
	"strings"

	"moobot/solver"
)

// withoutListMarkers returns the items of a list of inputs, each on its line, and the first
// marker. Any other text comes back as it is, with no marker.
func withoutListMarkers(text string, problem *solver.Problem) (items, first string) {
	markers, holdsInput := 0, false
	for line := range strings.Lines(text) {
		marker, item := cutListMarker(line)
		if marker == "" {
			continue
		}
		markers++
		first = cmp.Or(first, marker)
		holdsInput = holdsInput || problem.Shape.InputLine(item)
	}
	isList := markers > 1 || strings.Trim(first, "(.)") == "1"
	if !isList || !holdsInput || isWhole(text, problem) {
		return text, ""
	}
	var plain strings.Builder
	for line := range strings.Lines(text) {
		_, item := cutListMarker(line)
		plain.WriteString(item)
	}
	return plain.String(), first
}

// isWhole reports whether a text holds a valid input as it is. A child may be named "1.".
func isWhole(text string, problem *solver.Problem) bool {
	input := findInput(text, problem.Shape).text
	if problem.Shape.Likeness(input) < solver.Whole {
		return false
	}
	_, err := problem.Solve(input)
	return err == nil
}

// cutListMarker takes a bullet, "1.", "1)" or "(1)" off a line that holds more than that.
func cutListMarker(line string) (marker, item string) {
	rest := strings.TrimLeft(line, " \t")
	end := strings.IndexAny(rest, " \t")
	if end < 0 || !isListMarker(rest[:end]) || strings.TrimSpace(rest[end:]) == "" {
		return "", line
	}
	return rest[:end], rest[end+1:]
}

func isListMarker(word string) bool {
	switch word[len(word)-1] {
	case '.', ')':
		number := strings.TrimPrefix(word[:len(word)-1], "(")
		return number != "" && strings.Trim(number, "0123456789") == ""
	}
	return word == "-" || word == "*" || word == "•"
}
