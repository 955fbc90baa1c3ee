// Package charset turns text, as editors save it and chat clients deliver it,
// into plain UTF-8. Text that is already plain is returned without a copy.
package charset

import (
	"encoding/binary"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/korean"
	xunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"
)

// Decode reads UTF-8, UTF-16, CP949 or Windows-1252, and drops a byte order mark.
func Decode(raw string) string {
	var text string
	if order, isUTF16 := utf16Order(raw); isUTF16 {
		text = decodeAs(xunicode.UTF16(order, xunicode.UseBOM), raw)
	} else if utf8.ValidString(raw) {
		text = raw
	} else if text = decodeAs(korean.EUCKR, raw); strings.ContainsRune(text, utf8.RuneError) {
		text = decodeAs(charmap.Windows1252, raw)
	}
	return strings.TrimPrefix(text, "\ufeff")
}

// utf16Order goes by a byte order mark, or else by the zero bytes that UTF-16
// puts beside ASCII characters.
func utf16Order(raw string) (order xunicode.Endianness, isUTF16 bool) {
	switch {
	case len(raw) < 2:
		return order, false
	case raw[:2] == "\xff\xfe", len(raw)%2 == 0 && raw[0] != 0 && raw[1] == 0:
		return xunicode.LittleEndian, true
	case raw[:2] == "\xfe\xff", len(raw)%2 == 0 && raw[0] == 0 && raw[1] != 0:
		return xunicode.BigEndian, true
	}
	return order, false
}

func decodeAs(enc encoding.Encoding, raw string) string {
	text, _ := enc.NewDecoder().String(raw) // these decoders replace what they cannot read, and never fail
	return text
}

// Tidy replaces look-alike characters by the ASCII that was meant, drops
// invisible ones, and composes the Hangul that macOS saves letter by letter.
// CRLF is kept, since removing it would copy a large input for nothing.
func Tidy(text string) string {
	text = strings.TrimRight(text, "\x1a") // DOS ends a file with Ctrl-Z
	if !strings.Contains(text, "\n") {
		text = strings.ReplaceAll(text, "\r", "\n")
	}
	if isASCII(text) {
		return text
	}
	return norm.NFC.String(strings.Map(tidyRune, text))
}

func tidyRune(r rune) rune {
	switch {
	case r < utf8.RuneSelf, r >= '가' && r <= '힣':
		return r
	case r == '\u0085', r == '\u2028', r == '\u2029':
		return '\n'
	case unicode.IsSpace(r):
		return ' '
	case unicode.Is(unicode.Cf, r):
		return -1
	case r >= '！' && r <= '～':
		return r - '！' + '!'
	case r == '“', r == '”':
		return '"'
	case r == '‘', r == '’':
		return '\''
	case r == '−':
		return '-'
	}
	return r
}

func isASCII(text string) bool {
	var seen uint64
	for ; len(text) >= 8; text = text[8:] {
		seen |= binary.LittleEndian.Uint64([]byte(text[:8]))
	}
	for _, b := range []byte(text) {
		seen |= uint64(b)
	}
	return seen&0x8080_8080_8080_8080 == 0
}
