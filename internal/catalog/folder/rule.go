package folder

import (
	"cmp"
	"math"
	"regexp"
	"strconv"
	"strings"

	"moobot/solver"
)

// Rule is how an output is compared with an answer. The zero rule is the built-in
// problems': line by line, with only the white space at their ends ignored.
type Rule struct {
	// Tokens compares word by word, whatever stands between the words.
	Tokens bool
	// The rest refine that.
	IgnoreCase, KeepSpaces bool
	// Tolerant numbers may be off by either tolerance.
	Tolerant           bool
	Absolute, Relative float64
	// Flags are passed to an ICPC checker.
	Flags []string
	// Validation is for the test's input.
	Validation ValidatorArgs
}

// ParseFloat also takes hexadecimal, inf and nan, which are words here.
var decimal = regexp.MustCompile(`^[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?$`)

// Matches compares by tokens.
func (r Rule) Matches(answer, got string) bool {
	if answer == got {
		return true
	}
	for answer != "" || got != "" {
		var want, have string
		want, answer = r.cutToken(answer)
		have, got = r.cutToken(got)
		if !r.sameToken(want, have) {
			return false
		}
	}
	return true
}

// cutToken takes off a word, or a gap if those count. The token is empty at the end.
func (r Rule) cutToken(text string) (token, rest string) {
	gap := 0
	for gap < len(text) && isSpace(text[gap]) {
		gap++
	}
	if r.KeepSpaces && gap > 0 {
		return text[:gap], text[gap:]
	}
	end := gap
	for end < len(text) && !isSpace(text[end]) {
		end++
	}
	return text[gap:end], text[end:]
}

func isSpace(b byte) bool { return b == ' ' || b >= '\t' && b <= '\r' }

func (r Rule) sameToken(answer, got string) bool {
	if answer == got || r.IgnoreCase && asciiLower(answer) == asciiLower(got) {
		return true
	}
	if !r.Tolerant || !decimal.MatchString(answer) || !decimal.MatchString(got) {
		return false
	}
	want, _ := strconv.ParseFloat(answer, 64) // one out of range is infinite, and matches nothing
	have, _ := strconv.ParseFloat(got, 64)
	off := math.Abs(want - have)
	return !math.IsInf(off, 0) && (off <= r.Absolute || off <= r.Relative*math.Abs(want))
}

func asciiLower(word string) string {
	return strings.Map(func(c rune) rune {
		if c >= 'A' && c <= 'Z' {
			return c - 'A' + 'a'
		}
		return c
	}, word)
}

// icpcRule reads the flags of the default comparison. A checker of the problem's own
// may take any flags.
func icpcRule(flags []string, ownChecker bool, file string) (Rule, error) {
	r := Rule{Tokens: true, IgnoreCase: true, Flags: flags}
	for i := 0; i < len(flags) && !ownChecker; i++ {
		switch flag := flags[i]; flag {
		case "case_sensitive":
			r.IgnoreCase = false
		case "space_change_sensitive":
			r.KeepSpaces = true
		case "float_tolerance", "float_absolute_tolerance", "float_relative_tolerance":
			i++
			tolerance, err := strconv.ParseFloat(cmp.Or(flags[i:min(i+1, len(flags))]...), 64)
			if r.Tolerant = true; err != nil {
				return r, &Fault{file, solver.Say("folder.flag").With("flag", flag)}
			}
			if flag != "float_relative_tolerance" {
				r.Absolute = tolerance
			}
			if flag != "float_absolute_tolerance" {
				r.Relative = tolerance
			}
		default:
			return r, &Fault{file, solver.Say("folder.flag").With("flag", solver.Clip(flag, 40))}
		}
	}
	return r, nil
}
