package moo

import (
	"math/big"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"moobot/solver"
)

// longestSpelling bounds the work spent on one number. It leaves room for a
// range of two of the longest numbers, with separators.
const longestSpelling = 3 * MaxDigits

// hugeBits is a size well past MaxDigits. A value that passes it is refused
// before it is worked out.
const hugeBits = 8 * MaxDigits

// maxPlaces bounds a fraction's denominator, since reducing one takes time by the
// square of its length.
const maxPlaces = 30

var (
	smallestPlace = new(big.Int).Exp(big.NewInt(10), big.NewInt(maxPlaces), nil)
	pastLimit     = new(big.Int).Exp(big.NewInt(10), big.NewInt(MaxDigits), nil)

	suffix       = regexp.MustCompile(`(?i)(st|nd|rd|th|번째|번)?[.?]?$`)
	oneDotGroup  = regexp.MustCompile(`^[1-9]\d{0,2}\.\d{3}$`)
	dotGroups    = regexp.MustCompile(`^[1-9]\d{0,2}(\.\d{3}){2,}$`)
	exponentPart = regexp.MustCompile(`^[eE]([+-]?\d+)`)
	superscripts = regexp.MustCompile(`[⁰¹²³⁴⁵⁶⁷⁸⁹]+`)

	plainSpelling = strings.NewReplacer(",", "", "_", "", "'", "", "’", "", "**", "^", "×", "*", "−", "-",
		"⁰", "0", "¹", "1", "²", "2", "³", "3", "⁴", "4", "⁵", "5", "⁶", "6", "⁷", "7", "⁸", "8", "⁹", "9")
)

// ending returns enough of a word for a pattern that ends in $, which would
// otherwise be tried all along it.
func ending(word string) string { return word[max(len(word)-8, 0):] }

func cutSuffix(word string) string {
	if word == "" || leadingDigits(word[len(word)-1:]) == 1 {
		return word
	}
	return strings.TrimSuffix(word, suffix.FindString(ending(word)))
}

func isSuffix(word string) bool { return cutSuffix(word) == "" }

func notANumber(spelled string) *solver.Text {
	return new(solver.Say("moo.error.number").With("found", solver.Clip(spelled, 40)))
}

func tooLong(spelled string) *solver.Text {
	return new(solver.Say("moo.error.digits").With("found", solver.Clip(spelled, 40)).Num("limit", MaxDigits))
}

// position reads one position, spelled in any of the ways that people do, and
// counts the numbers that it is worked out from.
func position(spelled string) (n *big.Int, numbers int, fault *solver.Text) {
	if len(spelled) > longestSpelling {
		return nil, 0, tooLong(spelled)
	}
	found, text := solver.Clip(spelled, 40), cutSuffix(spelled)
	if oneDotGroup.MatchString(text) {
		return nil, 0, new(solver.Say("moo.error.dot").With("found", found).With("whole", strings.Replace(text, ".", "", 1)))
	}
	if dotGroups.MatchString(text) {
		text = strings.ReplaceAll(text, ".", "")
	}
	if strings.ContainsFunc(text, isPastASCII) {
		text = superscripts.ReplaceAllString(text, "^$0")
	}
	e := expression{rest: plainSpelling.Replace(text)}
	value := e.sum()
	switch {
	case e.huge:
		return nil, 0, tooLong(spelled)
	case e.tiny:
		return nil, 0, new(solver.Say("moo.error.places").With("found", found).Num("limit", maxPlaces))
	case e.malformed || e.rest != "":
		return nil, 0, notANumber(spelled)
	case !value.IsInt():
		return nil, 0, new(solver.Say("moo.error.fraction").With("found", found))
	case value.Sign() <= 0:
		return nil, 0, new(solver.Say("moo.error.below_one").With("found", found))
	case value.Num().Cmp(pastLimit) >= 0:
		return nil, 0, tooLong(spelled)
	}
	return value.Num(), e.numbers, nil
}

func isPastASCII(r rune) bool { return r >= utf8.RuneSelf }

// expression evaluates sums of products of powers, such as 2*10^8-1. It works
// in fractions so that 1.5e3 is exact. After a failure its values are dummies.
type expression struct {
	rest string
	// numbers counts those that have been read.
	numbers               int
	malformed, huge, tiny bool
}

func (e *expression) failed() bool { return e.malformed || e.huge || e.tiny }

func (e *expression) take(operator string) (found bool) {
	if e.failed() {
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
		e.checkPlaces(base.SetFrac(raise(base.Num()), raise(base.Denom())))
	}
	return base
}

// checkSize reports whether value to that power is small enough to work with.
func (e *expression) checkSize(value *big.Rat, power int) bool {
	e.huge = e.huge || max(value.Num().BitLen(), value.Denom().BitLen())*power > hugeBits
	e.checkPlaces(value)
	return !e.huge && !e.tiny
}

func (e *expression) checkPlaces(value *big.Rat) {
	e.tiny = e.tiny || !value.IsInt() && value.Denom().Cmp(smallestPlace) > 0
}

// digits reads a decimal number, or returns nil if none comes next.
func (e *expression) digits() *big.Rat {
	end := leadingDigits(e.rest)
	if end == 0 {
		return nil
	}
	if fraction, dotted := strings.CutPrefix(e.rest[end:], "."); dotted && leadingDigits(fraction) > 0 {
		end += 1 + leadingDigits(fraction)
	}
	if match := exponentPart.FindStringSubmatch(e.rest[end:]); match != nil {
		end += len(match[0])
		exponent, err := strconv.Atoi(match[1])
		e.huge = e.huge || err != nil || exponent > 2*MaxDigits || exponent < -2*MaxDigits
	}
	spelled := e.rest[:end]
	e.rest = e.rest[end:]
	e.numbers++
	if e.huge {
		return new(big.Rat)
	}
	value, _ := new(big.Rat).SetString(spelled) // only what it takes has been read
	e.checkPlaces(value)
	return value
}

func leadingDigits(text string) int { return len(text) - len(strings.TrimLeft(text, "0123456789")) }
