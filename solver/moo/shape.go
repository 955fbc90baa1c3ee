package moo

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"moobot/solver"
	"moobot/solver/internal/scan"
)

var (
	numberStart = regexp.MustCompile(`^[\s"\[]*([Nn] ?[=:] ?)?([-+]?\d|[일이삼사오육칠팔구]?[십백천만억조]+(\s|$|번))`)
	bareNumber  = regexp.MustCompile(`^-?\d[\d.,]*$`)
	letters     = regexp.MustCompile(`^[moMO]+$`)
)

var columns = []solver.Column{{Name: "N", Header: regexp.MustCompile(`(?i)^(n|position|number|value|위치)$`)}}

func isInputLine(line string) bool { return numberStart.MatchString(scan.Head(line)) }

func isOutputLine(line string) bool { return letters.MatchString(strings.TrimSpace(line)) }

// cutOutput takes the first line's numbers for the input, since a judge's input
// has no more, and an output may well start with a debug print.
func cutOutput(text string) (input, output string) {
	words := scan.New(text, gaps)
	words.Next()
	for word := range words.Words() {
		if word.StartsLine || unicode.IsLetter(rune(word.Text[0])) && word.Text[0] < utf8.RuneSelf {
			return text[:word.Offset], text[word.Offset:]
		}
	}
	return text, ""
}

// likeness takes only a single number for Moo, and is never sure even of that.
func likeness(input string) solver.Likeness {
	input = strings.TrimSpace(input)
	if len(input) > longestSpelling || !isInputLine(input) {
		return solver.Unlike
	}
	runs, err := Parse(input)
	if err == nil && len(runs) == 1 && runs[0].Length == 1 || err != nil && bareNumber.MatchString(input) {
		return solver.Possible
	}
	return solver.Unlike
}
