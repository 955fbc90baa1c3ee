package moo

import (
	"math/big"
	"regexp"
	"strconv"
	"strings"

	"moobot/solver"
)

// longestSpelling bounds the work spent on one number. It leaves room for a
// range of two of the longest numbers, with separators.
const longestSpelling = 3 * MaxDigits

// hugeBits is a size well past MaxDigits. A value that passes it is refused
// before it is worked out.
const hugeBits = 8 * MaxDigits

var (
	pastLimit = new(big.Int).Exp(big.NewInt(10), big.NewInt(MaxDigits), nil)

	suffix       = regexp.MustCompile(`(?i)(st|nd|rd|th|번째|번)?[.?]?$`)
	oneDotGroup  = regexp.MustCompile(`^[1-9]\d{0,2}\.\d{3}$`)
	dotGroups    = regexp.MustCompile(`^[1-9]\d{0,2}(\.\d{3}){2,}$`)
	decimal      = regexp.MustCompile(`^(\d+(?:\.\d+)?)(?:[eE]([+-]?\d+))?`)
	superscripts = regexp.MustCompile(`[⁰¹²³⁴⁵⁶⁷⁸⁹]+`)

	plainSpelling = strings.NewReplacer(",", "", "_", "", "'", "", "’", "", "**", "^", "×", "*", "−", "-",
		"⁰", "0", "¹", "1", "²", "2", "³", "3", "⁴", "4", "⁵", "5", "⁶", "6", "⁷", "7", "⁸", "8", "⁹", "9")
)

func isSuffix(word string) bool { return suffix.FindString(word) == word }

func notANumber(spelled string) *solver.Text {
	return new(solver.Say("moo.error.number").With("found", solver.Clip(spelled, 40)))
}

// position reads one position, spelled in any of the ways that people do.
func position(spelled string) (*big.Int, *solver.Text) {
	found := solver.Clip(spelled, 40)
	tooLong := new(solver.Say("moo.error.digits").With("found", found).Num("limit", MaxDigits))
	if len(spelled) > longestSpelling {
		return nil, tooLong
	}
	text := suffix.ReplaceAllString(spelled, "")
	if oneDotGroup.MatchString(text) {
		return nil, new(solver.Say("moo.error.dot").With("found", found).With("whole", strings.Replace(text, ".", "", 1)))
	}
	if dotGroups.MatchString(text) {
		text = strings.ReplaceAll(text, ".", "")
	}
	e := expression{rest: plainSpelling.Replace(superscripts.ReplaceAllString(text, "^$0"))}
	value := e.sum()
	switch {
	case e.huge:
		return nil, tooLong
	case e.malformed || e.rest != "":
		return nil, notANumber(spelled)
	case !value.IsInt():
		return nil, new(solver.Say("moo.error.fraction").With("found", found))
	case value.Sign() <= 0:
		return nil, new(solver.Say("moo.error.below_one").With("found", found))
	case value.Num().Cmp(pastLimit) >= 0:
		return nil, tooLong
	}
	return value.Num(), nil
}

// expression evaluates sums of products of powers, such as 2*10^8-1. It works
// in fractions so that 1.5e3 is exact. After a failure its values are dummies.
type expression struct {
	rest            string
	malformed, huge bool
}

func (e *expression) take(operator string) (found bool) {
	if e.malformed || e.huge {
		return false
	}
	e.rest, found = strings.CutPrefix(e.rest, operator)
	return found
}

func (e *expression) sum() *big.Rat {
	total := new(big.Rat)
	if !strings.HasPrefix(e.rest, "-") && !strings.HasPrefix(e.rest, "+") {
		total = e.product()
	}
	for {
		switch {
		case e.take("+"):
			total.Add(total, e.product())
		case e.take("-"):
			total.Sub(total, e.product())
		default:
			return total
		}
		e.checkSize(total, 1)
	}
}

func (e *expression) product() *big.Rat {
	total := e.power()
	for e.take("*") {
		e.checkSize(total.Mul(total, e.power()), 1)
	}
	return total
}

func (e *expression) power() *big.Rat {
	base := e.number()
	if !e.take("^") {
		return base
	}
	exponent := e.number()
	switch {
	case !exponent.IsInt():
		e.malformed = true
	case exponent.Num().Cmp(big.NewInt(hugeBits)) > 0:
		e.huge = true
	case e.checkSize(base, int(exponent.Num().Int64())):
		raise := func(n *big.Int) *big.Int { return new(big.Int).Exp(n, exponent.Num(), nil) }
		base.SetFrac(raise(base.Num()), raise(base.Denom()))
	}
	return base
}

// checkSize reports whether value to that power is small enough to work with.
func (e *expression) checkSize(value *big.Rat, power int) bool {
	e.huge = e.huge || max(value.Num().BitLen(), value.Denom().BitLen())*power > hugeBits
	return !e.huge
}

// digits reads a decimal number, or returns nil if none comes next.
func (e *expression) digits() *big.Rat {
	match := decimal.FindStringSubmatch(e.rest)
	if match == nil {
		return nil
	}
	e.rest = e.rest[len(match[0]):]
	if exponent, err := strconv.Atoi(match[2]); match[2] != "" && (err != nil || max(exponent, -exponent) > 2*MaxDigits) {
		e.huge = true
		return new(big.Rat)
	}
	value, _ := new(big.Rat).SetString(match[0]) // the pattern admits only what SetString does
	return value
}
