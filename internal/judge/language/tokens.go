package language

import (
	"cmp"
	"iter"
	"strings"
	"unicode/utf8"
)

type tokenKind int

const (
	plainToken tokenKind = iota
	commentToken
	stringToken
	// curledToken is a string that opens with a curled quote.
	curledToken
)

const (
	curledDouble = "“”„＂"
	curledSingle = "‘’＇"
)

// tokens yields a source in pieces: its comments, its strings and what lies between.
func (l *Language) tokens(code string) iter.Seq2[tokenKind, string] {
	return func(yield func(tokenKind, string) bool) {
		for code != "" {
			kind, length := l.nextToken(code)
			if !yield(kind, code[:length]) {
				return
			}
			code = code[length:]
		}
	}
}

// Mask blanks a source's comments and strings. Every other byte, and every line, keeps its place.
func (l *Language) Mask(code string) string {
	masked := make([]byte, 0, len(code))
	for kind, text := range l.tokens(code) {
		for _, c := range []byte(text) {
			if kind != plainToken && c != '\n' {
				c = ' '
			}
			masked = append(masked, c)
		}
	}
	return string(masked)
}

func (l *Language) nextToken(code string) (kind tokenKind, length int) {
	first, size := utf8.DecodeRuneInString(code)
	switch {
	case strings.HasPrefix(code, cmp.Or(l.Comment, "//")):
		return commentToken, through(code, 1, "\n")
	case l.Comment == "" && strings.HasPrefix(code, "/*"):
		return commentToken, through(code, 2, "*/")
	case strings.HasPrefix(code, `"""`), strings.HasPrefix(code, "'''"):
		return stringToken, through(code, 3, code[:3])
	case first == '`':
		return stringToken, through(code, 1, "`")
	case strings.ContainsRune(`"`+curledDouble, first):
		return quoted(code, '"', curledDouble)
	case strings.ContainsRune("'"+curledSingle, first):
		return quoted(code, '\'', curledSingle)
	}
	if next := strings.IndexAny(code[size:], "#/`\"'"+curledDouble+curledSingle); next >= 0 {
		return plainToken, size + next
	}
	return plainToken, len(code)
}

// through returns the length of a text up to and with a closing mark, or without one all of it.
func through(text string, from int, closing string) int {
	if at := strings.Index(text[from:], closing); at >= 0 {
		return from + at + len(closing)
	}
	return len(text)
}

// quoted measures a string that ends on its line. If it stays open, as a Rust lifetime
// does, the rest of the line is plain.
func quoted(code string, straight rune, curled string) (kind tokenKind, length int) {
	first, start := utf8.DecodeRuneInString(code)
	escaped := false
	for i, r := range code[start:] {
		end := min(start+i+utf8.RuneLen(r), len(code))
		switch {
		case r == '\n':
			return plainToken, end
		case escaped:
		case r == straight && first == straight:
			return stringToken, end
		case first != straight && (r == straight || strings.ContainsRune(curled, r)):
			return curledToken, end
		}
		escaped = !escaped && r == '\\'
	}
	return plainToken, len(code)
}
