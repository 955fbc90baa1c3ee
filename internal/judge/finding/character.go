package finding

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"moobot/solver"
)

// hangulFiller is a letter that shows as a space.
const hangulFiller = '\u3164'

// OddCharacter names the character at which an output first goes wrong, if the eye would miss
// it: one that is invisible, or that stands in for an ASCII one.
func OddCharacter(expected, got string) []solver.Text {
	line := 1
	for {
		// Ordinary white space is another matter, which the comparison words.
		rest := strings.TrimLeft(got, " \t\r\n")
		line += strings.Count(got[:len(got)-len(rest)], "\n")
		expected = strings.TrimLeft(expected, " \t\r\n")
		want, wantSize := utf8.DecodeRuneInString(expected)
		odd, size := utf8.DecodeRuneInString(rest)
		if size == 0 {
			return nil
		}
		if odd != want || wantSize == 0 {
			return nameCharacter(line, want, odd)
		}
		expected = expected[wantSize:]
		got = rest[size:]
	}
}

func nameCharacter(line int, want, odd rune) []solver.Text {
	var text solver.Text
	switch {
	case !unicode.IsPrint(odd), odd == hangulFiller, unicode.Is(unicode.Variation_Selector, odd):
		text = solver.Say("examine.invisible")
	case want < utf8.RuneSelf && odd >= utf8.RuneSelf && unicode.In(odd, unicode.Cyrillic, unicode.Greek, unicode.Dash, unicode.Quotation_Mark),
		odd == want-'!'+'！':
		text = solver.Say("examine.look_alike").With("want", string(want)).With("got", string(odd))
	default:
		return nil
	}
	return []solver.Text{text.Num("line", line).With("character", fmt.Sprintf("%U", odd))}
}
