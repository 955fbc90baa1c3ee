package language

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Repair is a kind of damage that chat, a keyboard or a web page does to a source. It is stored, so its values must stay.
type Repair string

// The repairs.
const (
	Spaces      Repair = "spaces"
	LineNumbers Repair = "line_numbers"
	Entities    Repair = "entities"
	Quotes      Repair = "quotes"
	Punctuation Repair = "punctuation"
	Indent      Repair = "indent"
)

// Repaired is a source with the repairs that were made to it, if any.
type Repaired struct {
	Code    string
	Repairs []Repair
}

// Repair undoes the damage that it finds. It is for a source that does not compile: in one
// that does, all of this may be meant.
func (l *Language) Repair(code string) Repaired {
	repaired := Repaired{Code: code}
	for _, step := range []struct {
		kind Repair
		make func(code string) string
	}{
		{Spaces, l.repairSpaces},
		{LineNumbers, cutLineNumbers},
		{Entities, unescape},
		{Quotes, l.straighten},
		{Punctuation, l.repairPunctuation},
		{Indent, l.repairIndent},
	} {
		if changed := step.make(repaired.Code); changed != repaired.Code {
			repaired.Code = changed
			repaired.Repairs = append(repaired.Repairs, step.kind)
		}
	}
	return repaired
}

// repairSpaces also changes strings, since what replaced the spaces outside them did not spare those.
func (l *Language) repairSpaces(code string) string {
	for kind, text := range l.tokens(code) {
		if kind == plainToken && strings.ContainsFunc(text, isInvisible) {
			return plainSpaces(code)
		}
	}
	return code
}

func isInvisible(r rune) bool {
	return r >= utf8.RuneSelf && (unicode.IsSpace(r) || unicode.Is(unicode.Cf, r))
}

func plainSpaces(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case !isInvisible(r):
			return r
		case unicode.Is(unicode.Zs, r):
			return ' '
		case unicode.IsSpace(r):
			return '\n'
		}
		return -1
	}, text)
}

// Invisible is a character in a string that looks like a space, or like nothing.
type Invisible struct {
	Line int  `json:"line"`
	Rune rune `json:"rune"`
}

// FirstInvisible returns the first such character, or the zero value.
func (l *Language) FirstInvisible(code string) Invisible {
	if !strings.ContainsFunc(code, isInvisible) {
		return Invisible{}
	}
	line := 1
	for kind, text := range l.tokens(code) {
		if at := strings.IndexFunc(text, isInvisible); kind == stringToken && at >= 0 {
			r, _ := utf8.DecodeRuneInString(text[at:])
			return Invisible{Line: line + strings.Count(text[:at], "\n"), Rune: r}
		}
		line += strings.Count(text, "\n")
	}
	return Invisible{}
}

var (
	entities = strings.NewReplacer("&lt;", "<", "&gt;", ">", "&amp;", "&", "&quot;", `"`, "&#39;", "'", "&#x27;", "'", "&nbsp;", " ")
	entity   = regexp.MustCompile(`&(lt|gt|quot|nbsp|#39|#x27);`)
)

// unescape reads HTML's spellings. Beside a real < or >, &lt; is the address of a variable.
func unescape(code string) string {
	if strings.ContainsAny(code, "<>") || !entity.MatchString(code) {
		return code
	}
	return entities.Replace(code)
}

var straightQuotes = strings.NewReplacer("“", `"`, "”", `"`, "„", `"`, "＂", `"`, "‘", "'", "’", "'", "＇", "'")

// straighten keeps the curled quotes in comments and in strings that have straight ones round them.
func (l *Language) straighten(code string) string {
	var straight strings.Builder
	for kind, text := range l.tokens(code) {
		switch {
		case kind == curledToken:
			text = straightQuotes.Replace(text)
		case kind == plainToken && strings.ContainsAny(text, curledDouble+curledSingle):
			return straightQuotes.Replace(code) // the quotes do not pair up, so the strings were misread
		}
		straight.WriteString(text)
	}
	return straight.String()
}

// Phones and Macs make an em dash of two hyphens.
var dashes = strings.NewReplacer("—", "--", "–", "-", "−", "-", "…", "...")

func (l *Language) repairPunctuation(code string) string {
	var plain strings.Builder
	for kind, text := range l.tokens(code) {
		if kind == plainToken {
			text = strings.Map(narrow, dashes.Replace(text))
		}
		plain.WriteString(text)
	}
	return plain.String()
}

// narrow returns the ASCII for a full-width character.
func narrow(r rune) rune {
	if r >= '！' && r <= '～' {
		return r - '！' + '!'
	}
	return r
}

func (l *Language) repairIndent(code string) string {
	if !l.Indents {
		return code
	}
	return dedent(code)
}

// dedent removes the indent that every line has.
func dedent(text string) string {
	indent, found := "", false
	for line := range strings.Lines(text) {
		if isBlank(line) {
			continue
		}
		if !found {
			indent, found = line[:len(line)-len(strings.TrimLeft(line, " \t"))], true
		}
		shared := 0
		for shared < min(len(indent), len(line)) && line[shared] == indent[shared] {
			shared++
		}
		indent = indent[:shared]
	}
	var shifted strings.Builder
	for line := range strings.Lines(text) {
		shifted.WriteString(strings.TrimPrefix(line, indent))
	}
	return shifted.String()
}
