package phrase

import (
	"regexp"
	"strings"
)

// A pattern is words in lower case, and:
//
//	(a|b)      either       {problem}  a problem's name
//	[a|b]      or neither   {input}    numbers, after a space
//	*          any letters
//	a final .  makes it a statement, which no question or further word may follow
//
// A space stands for any spacing, which beside Hangul may be none.
var patternPart = regexp.MustCompile(`\{\w+\}|[a-z']+|.`)

var syntax = map[string]string{
	"(":         `(?:`,
	")":         `)`,
	"[":         `(?:`,
	"]":         `)?`,
	"|":         `|`,
	"*":         `\pL*`,
	"{problem}": `(?P<problem>[^\s,].*?)`,
	"{input}":   `\s(?P<input>\d(?:[\d ,.^*~e억만천-]*[\d.^*~억만천-])?)`,
}

const (
	spacing = `[\s,:]*`
	// statementEnd leaves out every mark that could ask or deny.
	statementEnd = `[\s.!~^ㅋㅎ✅🎉👍]*`
	requestEnd   = `[\s.!?~^…;:()ㅋㅎㅠㅜ\p{So}\p{Sk}\x{FE0F}]*`
)

// compileRequest lets polite words stand anywhere in what is no statement.
func compileRequest(pattern, polite string) *regexp.Regexp {
	if statement, ok := strings.CutSuffix(pattern, "."); ok {
		return anchored(translate(statement, spacing) + statementEnd)
	}
	polite = `(?:` + translate(polite, spacing) + `)`
	opening := `(?:` + polite + `[\s,!]+)*`
	gap := `(?:[\s,:]|` + polite + `)*`
	return anchored(opening + translate(pattern+" ", gap) + requestEnd)
}

func compileWhole(pattern string) *regexp.Regexp { return anchored(translate(pattern, spacing)) }

func anchored(expression string) *regexp.Regexp {
	return regexp.MustCompile(`(?i)^(?:` + expression + `)$`)
}

// translate returns a pattern as a regular expression, with gap for each space.
func translate(pattern, gap string) string {
	return patternPart.ReplaceAllStringFunc(pattern, func(part string) string {
		switch {
		case part == " ":
			return gap
		case syntax[part] != "":
			return syntax[part]
		case part[0] >= 'a' && part[0] <= 'z':
			return `\b` + strings.ReplaceAll(part, "'", "'?") + `\b`
		}
		return regexp.QuoteMeta(part)
	})
}
