package page

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"moobot/internal/function"
	"moobot/internal/shape"
)

const clock = `([01]\d|2[0-3]):[0-5]\d`

// formats are those of strings that are known by their look.
var formats = []string{clock, clock + `:[0-5]\d`, `[1-9]\d?( [1-9]\d?)+`, `-?[1-9]\d?( -?[1-9]\d?)+`}

var spacesWords = regexp.MustCompile(`공백.*(연속.*수 있|있을 수)`)

// fewLetters is the size of an alphabet that the examples are taken to show whole.
const fewLetters = 6

// strings assumes what a parameter's strings are made of.
func (a *assumer) strings(param quantity) {
	if !param.isTextual() {
		return
	}
	for _, q := range a.columns(param) {
		if !a.known(q.path).Listed {
			a.text(q)
		}
	}
}

func hasSpace(values []function.Value) bool {
	return slices.ContainsFunc(values, func(v function.Value) bool { return strings.Contains(v.Text(), " ") })
}

func quote(text string) string { return function.StringOf(text).JSON() }

func lettersOf(values []function.Value) (letters []rune, total int) {
	seen := map[rune]bool{}
	for _, v := range values {
		for _, letter := range v.Text() {
			seen[letter] = true
			total++
		}
	}
	return slices.Sorted(maps.Keys(seen)), total
}

func isAlphanumeric(r rune) bool {
	return r < unicode.MaxASCII && (unicode.IsLetter(r) || unicode.IsDigit(r))
}

func (a *assumer) text(q quantity) {
	values := a.values(q)
	letters, total := lettersOf(values)
	different := slices.CompactFunc(slices.SortedFunc(slices.Values(values), function.Compare), function.Value.Equal)
	classes := classesOf(letters)
	others := slices.DeleteFunc(slices.Clone(letters), isAlphanumeric)
	spaced := string(others) == " " && !slices.Contains(classes, "0-9")
	hasAlphabet := q.isString() && a.known(q.at("z").path).Listed
	_, longest, _ := a.extent(q)
	for _, format := range formats {
		if len(values) > 0 && q.isString() && a.try("pattern "+q.path+" "+format) {
			return
		}
	}
	switch {
	case len(values) == 0, hasAlphabet && (len(others) == 0 || !a.doubtful):
	case spaced && (hasAlphabet || !strings.Contains(q.path, "[")):
		if !hasAlphabet {
			a.try("letters " + q.path + " " + strings.Join(classes, " ") + ` " "`)
		}
		if word := "[" + strings.Join(classes, "") + "]+"; !spacesWords.MatchString(a.unreadText) && len(classes) > 0 {
			a.try("pattern " + q.path + " " + word + "( " + word + ")*")
		}
	case !hasAlphabet && longest > 1 && len(different) <= fewLetters && len(values) >= 2*len(different) && a.open[q.path]:
		a.oneOf(q, different)
	case hasAlphabet && len(letters) <= fewLetters:
	case !hasAlphabet && len(letters) <= fewLetters && total >= 3*len(letters) && !slices.Contains(letters, ' ') && (len(others) == 0 || !slices.Contains(classes, "0-9")):
		a.try("letters " + q.path + " " + quote(string(letters)))
	case len(others) == 0 && len(classes) > 0:
		a.try("letters " + q.path + " " + strings.Join(classes, " "))
		if a.doubtful && slices.Equal(classes, []string{"0-9"}) {
			a.try("pattern " + q.path + ` [1-9]\d*`)
		}
	default:
		if name := a.wide.Params[q.param].Name; a.oneOf(q, different) && longest > 1 && !slices.Contains(a.Opaque, name) {
			a.Opaque = append(a.Opaque, name)
		}
	}
}

func classesOf(letters []rune) (classes []string) {
	for _, class := range []string{"a-z", "A-Z", "0-9"} {
		if slices.ContainsFunc(letters, func(r rune) bool { return rune(class[0]) <= r && r <= rune(class[2]) }) {
			classes = append(classes, class)
		}
	}
	return classes
}

// oneOf allows only the strings of the examples, or as many of them as a rule can hold.
func (a *assumer) oneOf(q quantity, values []function.Value) bool {
	rule := "one of " + q.path + ": " + values[0].JSON()
	for _, v := range values[1:] {
		if len(rule)+len(v.JSON())+2 <= shape.MaxRuleLength {
			rule += ", " + v.JSON()
		}
	}
	if _, err := shape.Parse(a.wide, slices.Concat(a.Rules, a.Assumed, []string{rule})...); err != nil || a.isDropped(rule) {
		return false
	}
	a.Assumed = append(a.Assumed, rule)
	a.current = nil
	return true
}
