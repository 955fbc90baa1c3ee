package folder

import (
	"cmp"
	"math"
	"strconv"

	"moobot/internal/catalog/folder/icpc"
	"moobot/internal/verdict"
	"moobot/solver"
)

// Rule is how an output is compared with an answer. The zero rule is the built-in
// problems': line by line, with only the white space at their ends ignored.
type Rule struct {
	// Tokens compares word by word, by the WordRule.
	Tokens bool
	verdict.WordRule
	// Flags are passed to an ICPC checker.
	Flags []string
	// Validation is for the test's input.
	Validation icpc.ValidatorArgs
}

var byTokens = Rule{Tokens: true}

// icpcRule reads the flags of the default comparison. A checker of the problem's own
// may take any flags.
func icpcRule(flags []string, ownChecker bool, file string) (Rule, error) {
	r := Rule{Tokens: true, WordRule: verdict.WordRule{IgnoreCase: true}, Flags: flags}
	for i := 0; i < len(flags) && !ownChecker; i++ {
		switch flag := flags[i]; flag {
		case "case_sensitive":
			r.IgnoreCase = false
		case "space_change_sensitive":
			r.KeepSpaces = true
		case "float_tolerance", "float_absolute_tolerance", "float_relative_tolerance":
			i++
			tolerance, err := strconv.ParseFloat(cmp.Or(flags[i:min(i+1, len(flags))]...), 64)
			if err != nil || tolerance < 0 || math.IsNaN(tolerance) || math.IsInf(tolerance, 0) {
				return r, &Fault{File: file, Why: solver.Say("folder.flag").With("flag", flag)}
			}
			r.Tolerant = true
			if flag != "float_relative_tolerance" {
				r.Absolute = tolerance
			}
			if flag != "float_absolute_tolerance" {
				r.Relative = tolerance
			}
		default:
			return r, &Fault{File: file, Why: solver.Say("folder.flag").With("flag", solver.Clip(flag, 40))}
		}
	}
	return r, nil
}
