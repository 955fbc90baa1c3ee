package tex

import (
	"regexp"
	"strings"
	"unicode/utf8"
)

// longestOption bounds the search for a closing bracket, since an opening one may be only text.
const longestOption = 200

// scanner takes pieces from the start of a source.
type scanner struct{ rest string }

func (s *scanner) take(length int) string {
	taken := s.rest[:length]
	s.rest = s.rest[length:]
	return taken
}

// accept takes a prefix if it is there.
func (s *scanner) accept(prefix string) bool {
	rest, found := strings.CutPrefix(s.rest, prefix)
	s.rest = rest
	return found
}

func isLetter(b byte) bool { return b >= 'a' && b <= 'z' || b >= 'A' && b <= 'Z' }

// token takes a character, or a command with its backslash.
func (s *scanner) token() string {
	start := 0
	if strings.HasPrefix(s.rest, `\`) {
		start = 1
	}
	end := start
	for start > 0 && end < len(s.rest) && isLetter(s.rest[end]) {
		end++
	}
	if end == start {
		_, size := utf8.DecodeRuneInString(s.rest[start:])
		end += size
	}
	return s.take(end)
}

// space takes white space and comments. It reports whether there was any space, and
// whether there was an empty line.
func (s *scanner) space() (spaced, emptyLine bool) {
	lineStart := false
	for s.rest != "" {
		switch s.rest[0] {
		case '%':
			_, s.rest, _ = strings.Cut(s.rest, "\n")
			lineStart = true
			continue
		case '\n':
			emptyLine = emptyLine || lineStart
			spaced = true
			lineStart = true
		case ' ', '\t', '\r':
			spaced = spaced || !lineStart
		default:
			return spaced, emptyLine
		}
		s.take(1)
	}
	return spaced, emptyLine
}

func (s *scanner) skipBlanks() { s.rest = strings.TrimLeft(s.rest, " \t") }

// argument takes a group, without its braces, or else one token.
func (s *scanner) argument() string {
	s.space()
	if !s.accept("{") {
		return s.token()
	}
	group, _ := s.until("}")
	return group
}

// group takes an argument only if it is in braces.
func (s *scanner) group() string {
	s.space()
	if !strings.HasPrefix(s.rest, "{") {
		return ""
	}
	return s.argument()
}

var wholeNumber = regexp.MustCompile(`^-?\d+`)

// script takes what follows ^ or _. TeX would raise only the 1 of 10^18, which nobody means.
func (s *scanner) script() string {
	s.space()
	if number := wholeNumber.FindString(s.rest); number != "" {
		return s.take(len(number))
	}
	if !strings.HasPrefix(s.rest, `\`) {
		return s.argument()
	}
	start := s.rest
	s.token()
	for strings.HasPrefix(s.rest, "{") {
		s.argument()
	}
	return start[:len(start)-len(s.rest)]
}

// address takes a group in which % starts no comment.
func (s *scanner) address() string {
	s.space()
	s.accept("{")
	return strings.ReplaceAll(s.verbatim("}"), `\`, "")
}

// option takes an argument in brackets, if there is one.
func (s *scanner) option() string {
	ahead := scanner{s.rest[:min(len(s.rest), longestOption)]}
	length := len(ahead.rest)
	ahead.skipBlanks()
	if !ahead.accept("[") {
		return ""
	}
	option, closed := ahead.until("]")
	if !closed {
		return ""
	}
	s.take(length - len(ahead.rest))
	return option
}

// skip takes arguments that only matter on paper: for each [ an option, and for each { an argument.
func (s *scanner) skip(pattern string) {
	for _, kind := range pattern {
		if kind == '[' {
			s.option()
		} else {
			s.argument()
		}
	}
}

// until takes everything up to a closer that is outside any braces, and the closer too.
func (s *scanner) until(closer string) (text string, closed bool) {
	start := s.rest
	for depth := 0; s.rest != ""; {
		if depth <= 0 && s.accept(closer) {
			return start[:len(start)-len(s.rest)-len(closer)], true
		}
		switch s.token() {
		case "{":
			depth++
		case "}":
			depth--
		case "%":
			_, s.rest, _ = strings.Cut(s.rest, "\n")
		case `\url`, `\href`:
			s.address()
		case `\verb`:
			s.verb()
		}
	}
	return start, false
}

// verbatim takes everything up to a closer, whatever it holds, and the closer too.
func (s *scanner) verbatim(closer string) string {
	text, rest, _ := strings.Cut(s.rest, closer)
	s.rest = rest
	return text
}

// verb takes a text between two of the same character.
func (s *scanner) verb() string {
	s.accept("*")
	_, size := utf8.DecodeRuneInString(s.rest)
	delimiter := s.take(size)
	if delimiter == "{" {
		delimiter = "}"
	}
	return s.verbatim(delimiter)
}
