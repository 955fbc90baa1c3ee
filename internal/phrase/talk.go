package phrase

import (
	"iter"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"moobot/internal/charset"
	"moobot/internal/chat"
)

// sampled is how many bytes of a text say what kind of text it is.
const sampled = 2000

func start(text string) string { return text[:min(len(text), sampled)] }

// tokens returns the start of a text, split at spaces and without the marks around words.
func tokens(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for field := range strings.FieldsSeq(start(text)) {
			token := strings.TrimFunc(field, isMark)
			if token != "" && !yield(token) {
				return
			}
		}
	}
}

// isMark leaves a mention its brackets, and code its backticks.
func isMark(r rune) bool {
	return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("<`", r)
}

// word leaves out single Latin letters, which are mostly data. It takes a label such as 2a.
var word = regexp.MustCompile(`^(?:[\pL\pM'’-]{2,}|[aiI]|\p{Hangul}|\d+[a-jA-J]\p{Hangul}*)$`)

func count(text string) (words, others int) {
	for token := range tokens(text) {
		if word.MatchString(token) {
			words++
		} else {
			others++
		}
	}
	return words, others
}

var codeMark = regexp.MustCompile("```|[{}]|\\w ?=|\\w[(\\[]|;\\r?\\n|#include")

// IsProse reports whether a text is nearly all words, and so no attempt at an input or a program.
func IsProse(text string) bool {
	words, others := count(text)
	return (others == 0 || words > 2*others) && !codeMark.MatchString(start(text))
}

// IsSentence reports whether what follows a command's name goes on as a sentence, as
// in "forget it", and is no attempt at its arguments.
func (b *Book) IsSentence(rest string) bool {
	const mostArguments = 2
	words, others := count(rest)
	if others > 0 || !IsProse(rest) {
		return false
	}
	for token := range tokens(rest) {
		if slices.ContainsFunc(b.sentenceWords, func(pattern *regexp.Regexp) bool { return pattern.MatchString(token) }) {
			return true
		}
	}
	return words > mostArguments
}

var hangul = regexp.MustCompile(`^[\pL\d]*\p{Hangul}[\pL\d]*$`)

// Language returns Korean for a text whose first line, code apart, is mostly that, or else
// "". Latin letters say nothing, since everyone types commands and programs in them.
func Language(text string) chat.Lang {
	line, _, _ := strings.Cut(strings.TrimSpace(charset.Tidy(withoutCode(text))), "\n")
	korean, others := 0, 0
	for token := range tokens(line) {
		if hangul.MatchString(token) {
			korean++
		} else if strings.ContainsFunc(token, unicode.IsLetter) {
			others++
		}
	}
	if korean > 0 && korean >= others && !isData(line) {
		return chat.Korean
	}
	return ""
}

// withoutCode returns the start of what stands outside backticks.
func withoutCode(text string) string {
	var outside strings.Builder
	inside := false
	for part := range strings.SplitSeq(text, "`") {
		if !inside {
			outside.WriteString(start(part))
		}
		if outside.Len() >= sampled {
			break
		}
		inside = !inside
	}
	return outside.String()
}

// isData recognises an input on one line, whose names may be in any language.
func isData(line string) bool {
	words, others := count(line)
	return others > max(words, 1)
}
