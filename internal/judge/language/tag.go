package language

import (
	"regexp"
	"strings"
	"unicode"
)

var (
	tagLine = regexp.MustCompile(`^[\t\p{Zs}\p{Cf}]*(\pL[\pL\d+#.]*)[\t\p{Zs}\p{Cf}]*(\n|$)`)
	// tagWord is not followed by what would make it a variable.
	tagWord = regexp.MustCompile(`^(\pL[\pL\d+#.]+)\p{Zs}+([\pL#/<_$"'])`)
)

// cutName takes off a first line that is only a language's name. The language is nil if there is none.
func cutName(text string) (named *Language, code string) {
	if match := tagLine.FindStringSubmatch(text); match != nil && FindAny(match[1]) != nil {
		return FindAny(match[1]), text[len(match[0]):]
	}
	return nil, text
}

// cutTag takes the tag off a code block, also where it shares the code's first line or is glued to it.
func cutTag(block string) (tagged *Language, code string) {
	// A word alone is no program in any of these languages, so it is a tag even if it names none.
	if match := tagLine.FindStringSubmatch(block); match != nil {
		return FindAny(match[1]), block[len(match[0]):]
	}
	if at := tagWord.FindStringSubmatchIndex(block); at != nil && FindAny(block[:at[3]]) != nil {
		return FindAny(block[:at[3]]), block[at[4]:]
	}
	const longestTag = len("javascript")
	for end := min(longestTag, len(block)); end > 0; end-- {
		if l := FindAny(block[:end]); l != nil && startsProgram(block[:end], block[end:]) {
			return l, block[end:]
		}
	}
	return nil, strings.TrimPrefix(strings.TrimLeft(block, " \t"), "\n")
}

var (
	opening = regexp.MustCompile(`^(#\s*(include|define|pragma)\b|#[ !\p{Hangul}]|/[/*]|<\?php|(print|input|require|console\.log)\(|` +
		`(import|from|def|for|package|public|class|using|use|fn|fun|const|let|var|int|typedef)\s+[\w{*"'(\[])`)
	variable = regexp.MustCompile(`^[\pL_]\w*`)
)

// startsProgram reports whether what follows a would-be tag starts as programs do, or with a
// variable that is used again, and never with the tag.
func startsProgram(tag, rest string) bool {
	if opening.MatchString(rest) {
		return true
	}
	name := variable.FindString(rest)
	// Of the judged languages, only Python often starts with a variable.
	if l := Find(tag); name == "" || l == nil || !l.Indents {
		return false
	}
	glued, used := tag+name, false
	for word := range strings.FieldsFuncSeq(rest[len(name):], endsName) {
		if word == glued {
			return false
		}
		used = used || word == name
	}
	return used
}

func endsName(r rune) bool { return r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r) }
