package function

import (
	"regexp"
	"strconv"
	"strings"

	"moobot/solver"
)

// ParseValue reads one value, in JSON or as people write it in their languages:
// 'a', True, {1, 2}, (1, 2), 10L and curled quotes.
func ParseValue(text string) (Value, error) {
	s := scanner{text: text}
	v, err := s.value(0)
	if err == nil && s.peek() != end {
		return Value{}, s.unexpected("function.read.end")
	}
	return v, err
}

var groupedDigits = regexp.MustCompile(`^-?\d{1,3}(,\d{3})+$`)

// Parse reads a value of the type, as from one cell of a table. So a string may
// lack its quotes, as may those in a list, and a number may be 1,000.
func (t Type) Parse(text string) (Value, error) {
	text = strings.TrimFunc(asTyped(text), isSpace)
	if t.IsInteger() && groupedDigits.MatchString(text) {
		text = strings.ReplaceAll(text, ",", "")
	}
	textual := t.Kind == String || t.Kind == Char
	s := scanner{text: text, bareStrings: textual}
	if textual && !t.IsList() && closers(s.peek()) == "" {
		return t.Convert(StringOf(text))
	}
	v, err := s.value(0)
	if err != nil {
		return Value{}, err
	}
	if s.peek() != end {
		return Value{}, s.unexpected("function.read.end")
	}
	return t.Convert(v)
}

var (
	inputLabel = regexp.MustCompile(`^\s*(?i:input|입력)\s*[:：]`)
	call       = regexp.MustCompile(`(?s)^(\s*\pL[\pL\d_]*\()(.*)\)[\s;]*$`)
)

// ParseNamed reads values that commas or white space set apart. They may have
// names, as in "nums = [2, 7], k = 9", follow "Input:" or stand in a call such
// as "solution(1, 2)". The names are nil unless every value has one.
func ParseNamed(text string) (names []string, args Args, err error) {
	text = asTyped(text)
	s := scanner{text: text, at: len(inputLabel.FindString(text))}
	if strings.HasSuffix(strings.TrimRight(text, "; \t\r\n"), ")") {
		if at := call.FindStringSubmatchIndex(text); at != nil {
			s = scanner{text: text[:at[5]], at: at[4]}
		}
	}
	for s.peek() != end {
		start := s.at
		name := s.name()
		named := name != "" && (s.take('=') || s.take(':'))
		if !named {
			s.at = start
		}
		if len(args) > 0 && named != (names != nil) {
			return nil, nil, s.fault(solver.Say("function.args.mixed"))
		}
		if named {
			names = append(names, name)
		}
		v, err := s.value(0)
		if err != nil {
			return nil, nil, err
		}
		args = append(args, v)
		_ = s.take(',') || s.take(';')
	}
	return names, args, nil
}

var number = regexp.MustCompile(`^[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?$`)

// parseWord reads a number, a boolean or null.
func parseWord(word string) (Value, bool) {
	if n, err := strconv.ParseInt(word, 10, 64); err == nil {
		return IntOf(n), true
	}
	switch strings.ToLower(word) {
	case "true":
		return BoolOf(true), true
	case "false":
		return BoolOf(false), true
	case "null", "none":
		return Value{}, true
	case "nan", "infinity", "-infinity":
		x, _ := strconv.ParseFloat(word, 64)
		return FloatOf(x), true
	}
	word = strings.TrimRight(digitMarks.Replace(word), "Lln")
	if n, err := strconv.ParseInt(word, 10, 64); err == nil {
		return IntOf(n), true
	}
	if !number.MatchString(word) {
		return Value{}, false
	}
	x, _ := strconv.ParseFloat(word, 64) // Out of range, it is an infinity.
	v := FloatOf(x)
	if !strings.ContainsAny(word, ".eE") {
		v.text = strings.TrimLeft(word, "+0")
	}
	return v, true
}

var digitMarks = strings.NewReplacer("_", "", "−", "-", "–", "-")
