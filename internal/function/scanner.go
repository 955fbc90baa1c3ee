package function

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"moobot/solver"
)

// end is what peek gives at the end of the text.
const end = -1

const excerptLength = 60

type scanner struct {
	text string
	at   int
	// bareStrings makes whatever lacks quotes a string.
	bareStrings bool
}

// asTyped undoes what a page does to a run of spaces, also within a string.
func asTyped(text string) string { return strings.ReplaceAll(text, "\u00a0", " ") }

// isSpace also holds for the invisible characters that come with text from a page.
func isSpace(r rune) bool { return unicode.IsSpace(r) || r == '\u200b' || r == '\ufeff' }

// peek skips white space and returns the next character.
func (s *scanner) peek() rune {
	for s.at < len(s.text) {
		r, size := utf8.DecodeRuneInString(s.text[s.at:])
		if !isSpace(r) {
			return r
		}
		s.at += size
	}
	return end
}

func (s *scanner) take(r rune) bool {
	if s.peek() != r {
		return false
	}
	s.at += utf8.RuneLen(r)
	return true
}

// until takes the characters before the first for which stop holds.
func (s *scanner) until(stop func(rune) bool) string {
	rest := s.text[s.at:]
	if i := strings.IndexFunc(rest, stop); i >= 0 {
		rest = rest[:i]
	}
	s.at += len(rest)
	return rest
}

func (s *scanner) name() string {
	if r := s.peek(); r != '_' && !unicode.IsLetter(r) {
		return ""
	}
	return s.until(func(r rune) bool { return r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

func (s *scanner) value(depth int) (Value, error) {
	r := s.peek()
	if i := strings.IndexRune("[{(", r); i >= 0 {
		return s.list(rune("]})"[i]), depth+1)
	}
	if closers(r) != "" {
		return s.quoted(r)
	}
	start := s.at
	word := s.until(func(r rune) bool { return strings.ContainsRune(",;[]{}()", r) || isSpace(r) && !s.bareStrings })
	if s.bareStrings && word != "" {
		return StringOf(strings.TrimFunc(word, isSpace)), nil
	}
	v, ok := parseWord(word)
	if !ok {
		s.at = start
		return Value{}, s.unexpected("function.read.value")
	}
	return v, nil
}

func (s *scanner) list(closer rune, depth int) (Value, error) {
	if depth > MaxDepth+1 { // The array of arguments is one more.
		return Value{}, s.fault(solver.Say("function.read.deep").Num("limit", MaxDepth))
	}
	s.at++
	var items []Value
	for !s.take(closer) {
		item, err := s.value(depth)
		if err != nil {
			return Value{}, err
		}
		items = append(items, item)
		if !s.take(',') && s.peek() != closer {
			return Value{}, s.unexpected("function.read.comma")
		}
	}
	return ListOf(items...), nil
}

// closers returns the quotes that may close an opening one, or nothing for another character.
func closers(open rune) string {
	switch open {
	case '"':
		return `"`
	case '\'':
		return `'`
	case '“', '”':
		return `“”"`
	case '‘', '’':
		return `‘’'`
	}
	return ""
}

func (s *scanner) quoted(open rune) (Value, error) {
	start, stops := s.at, closers(open)+`\`
	s.take(open)
	var text strings.Builder
	for {
		text.WriteString(s.until(func(r rune) bool { return strings.ContainsRune(stops, r) }))
		r, size := utf8.DecodeRuneInString(s.text[s.at:])
		s.at += size
		switch {
		case size == 0:
			s.at = start
			return Value{}, s.fault(solver.Say("function.read.quote"))
		case r == '\\':
			text.WriteRune(s.escaped())
		default:
			return StringOf(text.String()), nil
		}
	}
}

// escaped reads what follows a backslash. One that begins no escape stands for itself.
func (s *scanner) escaped() rune {
	rest := s.text[s.at:]
	if rest == "" {
		return '\\'
	}
	if i := strings.IndexByte(`"'\/bfnrt`, rest[0]); i >= 0 {
		s.at++
		return rune("\"'\\/\b\f\n\r\t"[i])
	}
	first, ok := codeUnit(rest, "u")
	if !ok {
		return '\\'
	}
	s.at += len("u0000")
	if second, ok := codeUnit(s.text[s.at:], `\u`); ok && utf16.DecodeRune(first, second) != unicode.ReplacementChar {
		s.at += len(`\u0000`)
		return utf16.DecodeRune(first, second)
	}
	return first
}

// codeUnit reads the four hexadecimal digits after a prefix.
func codeUnit(text, prefix string) (rune, bool) {
	digits, ok := strings.CutPrefix(text, prefix)
	if !ok || len(digits) < 4 {
		return 0, false
	}
	unit, err := strconv.ParseUint(digits[:4], 16, 16)
	return rune(unit), err == nil
}

// unexpected says that something else than what the key names comes next.
func (s *scanner) unexpected(key string) error {
	if s.peek() == end {
		return s.fault(solver.Say("function.read.cut"))
	}
	found, _, _ := strings.Cut(s.text[s.at:], "\n")
	return s.fault(solver.Say(key).With("found", solver.Clip(strings.TrimSpace(found), 20)))
}

func (s *scanner) fault(reason solver.Text) error {
	at := min(s.at, len(strings.TrimRightFunc(s.text, isSpace)))
	before := s.text[:at]
	start := max(strings.LastIndexByte(before, '\n')+1, at-excerptLength/2)
	line, _, _ := strings.Cut(s.text[start:], "\n")
	return &solver.InputError{Line: strings.Count(before, "\n") + 1, Excerpt: strings.ToValidUTF8(clip(line), ""), Reason: reason}
}

func fault(text string, reason solver.Text) error {
	return &solver.InputError{Line: 1, Excerpt: clip(text), Reason: reason}
}

func clip(text string) string { return solver.Clip(strings.TrimSpace(text), excerptLength) }
