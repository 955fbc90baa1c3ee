package statement

import (
	"regexp"
	"strings"

	"moobot/internal/chat"
	"moobot/internal/statement/tex"
)

// longestFormula bounds the search for a formula's end.
const longestFormula = 1000

// formula is mathematics within Markdown or plain text.
type formula struct {
	// written has the delimiters, and source does not.
	written, source string
	displayed       bool
}

var delimiters = []struct {
	opener, closer string
	displayed      bool
}{
	{"$$$", "$$$", false}, // Codeforces
	{"$$", "$$", true},
	{"$`", "`$", false}, // GitHub
	{"$", "$", false},
	{`\(`, `\)`, false},
}

// cutFormula returns the formula that a text starts with, if it does.
func cutFormula(text string) (formula, bool) {
	text = text[:min(len(text), longestFormula)]
	for _, d := range delimiters {
		rest, opens := strings.CutPrefix(text, d.opener)
		if !opens {
			continue
		}
		end := indexUnescaped(rest, d.closer)
		if end <= 0 || strings.Contains(rest[:end], "\n\n") || d.opener == "$" && arePrices(rest[:end], rest[end+1:]) {
			return formula{}, false
		}
		return formula{written: text[:len(d.opener)+end+len(d.closer)], source: rest[:end], displayed: d.displayed}, true
	}
	return formula{}, false
}

func indexUnescaped(text, closer string) int {
	for i := 0; i < len(text); i++ {
		if text[i] == closer[0] && strings.HasPrefix(text[i:], closer) {
			return i
		}
		if text[i] == '\\' {
			i++
		}
	}
	return -1
}

var (
	// afterPrice is what lies between a price's dollar and one that opens something else, and
	// opening is what follows the latter.
	afterPrice = regexp.MustCompile(`(?s)^\d.*[\s(]$`)
	opening    = regexp.MustCompile(`^[\w\\({\[|-]`)
	proseWord  = regexp.MustCompile(`\s\pL{2,}[.,]?\s`)
)

// arePrices tells "$5 or $6" and "5$ or 6$" from a formula, by what is between two dollars
// and what follows them. Spaces at both ends, as in "$ n $", are a formula's.
func arePrices(between, after string) bool {
	if opening.MatchString(after) && afterPrice.MatchString(between) {
		return true
	}
	const spaces = " \t\n"
	opensLoosely := strings.TrimLeft(between, spaces) != between
	closesLoosely := strings.TrimRight(between, spaces) != between
	// Sentences have x_1 and 2^n too.
	isTeX := strings.Contains(between, `\`) || strings.ContainsAny(between, "^_") && !proseWord.MatchString(between)
	if isTeX && !strings.Contains(between, "`") {
		return false
	}
	return opensLoosely != closesLoosely || after != "" && after[0] >= '0' && after[0] <= '9' || strings.Contains(between, "`") ||
		strings.Trim(between, spaces+".#*") == "" // a row of a grid
}

func (b *builder) formula(kind chat.SpanKind, f formula) {
	text, ok := tex.Math(f.source)
	switch {
	case ok && f.displayed:
		for line := range strings.Lines(text) {
			b.separate(lineGap)
			b.text(kind, line)
		}
		b.separate(lineGap)
	case ok:
		b.text(kind, text)
	case f.displayed:
		b.code(f.written, "")
	default:
		b.text(chat.CodeSpan, f.written)
	}
}

// withFormulas hands plain the parts of a text that are no formulas, and adds those that are.
func (b *builder) withFormulas(kind chat.SpanKind, text string, plain func(chat.SpanKind, string)) {
	done := 0
	for i := 0; i < len(text); i++ {
		if text[i] != '$' && text[i] != '\\' {
			continue
		}
		if f, found := cutFormula(text[i:]); found {
			plain(kind, text[done:i])
			b.formula(kind, f)
			done = i + len(f.written)
			i = done - 1
		} else if text[i] == '\\' {
			i++
		}
	}
	plain(kind, text[done:])
}

// readPlain keeps a text's lines and spaces, and converts only its formulas.
func readPlain(b *builder, text string) {
	b.withFormulas(chat.PlainSpan, strings.TrimSpace(text), b.literal)
}
