package fence

import (
	"iter"
	"strings"
	"unicode/utf8"
)

// lookAlikes are typed for a fence: ₩ is on a Korean Mac's backtick key, and a phone curls quotes.
var lookAlikes = []string{"'‘’", `"“”`, "₩￦", "´", "｀", "~"}

// Retype puts backticks in place of fences that were typed with other characters. It leaves
// a text that has code outside those marks, which then are strings.
func Retype(text string) string {
	if strings.Contains(text, mark) {
		return retypeMixed(text)
	}
	start, characters := firstLookAlike(text[:min(len(text), longestTalk)])
	if start < 0 {
		return text
	}
	var retyped strings.Builder
	rest := text
	for start >= 0 {
		block, after, closed := cutAtClosing(strings.TrimLeft(rest[start:], characters), characters)
		// An apostrophe or a tilde that nothing closes is talk.
		if !isTalk(rest[:start]) || !closed && strings.ContainsAny(characters, `'"~`) {
			return text
		}
		retyped.WriteString(rest[:start] + mark + block + mark)
		rest = after
		start = indexOpening(rest, characters)
	}
	if !isTalk(rest) {
		return text
	}
	return retyped.String() + rest
}

func firstLookAlike(text string) (start int, characters string) {
	start = -1
	for _, set := range lookAlikes {
		if at := indexOpening(text, set); at >= 0 && (start < 0 || at < start) {
			start, characters = at, set
		}
	}
	return start, characters
}

// runs yields where each run of three or more of some characters starts and ends.
func runs(text, characters string) iter.Seq2[int, int] {
	return func(yield func(start, end int) bool) {
		for end := 0; ; {
			skipped := strings.IndexAny(text[end:], characters)
			if skipped < 0 {
				return
			}
			start := end + skipped
			end = len(text) - len(strings.TrimLeft(text[start:], characters))
			if utf8.RuneCountInString(text[start:end]) >= len(mark) && !yield(start, end) {
				return
			}
		}
	}
}

// indexOpening returns where a word first starts with a fence of some characters, or -1.
func indexOpening(text, characters string) int {
	for start := range runs(text, characters) {
		if start == 0 || strings.ContainsAny(text[start-1:start], " \t\n|") {
			return start
		}
	}
	return -1
}

// cutAtClosing ends a block at the next fence that is not part of a string within its code.
func cutAtClosing(text, characters string) (block, after string, closed bool) {
	inString, inCode := false, false
	for start, end := range runs(text, characters) {
		if inString {
			inString = false
			continue
		}
		inCode = inCode || !isTalk(text[:start])
		inString = inCode && strings.ContainsAny(characters, `'"`) && opensString(text[:start]) && hasTwoRuns(text[end:], characters)
		if !inString {
			return text[:start], text[end:], true
		}
	}
	return text, "", false
}

// opensString reports whether a string is likely to start after some code.
func opensString(code string) bool {
	return strings.ContainsAny(code[len(code)-1:], " \t=(rf")
}

// hasTwoRuns reports whether a text can still close a string, and then its block.
func hasTwoRuns(text, characters string) bool {
	seen := 0
	for range runs(text, characters) {
		seen++
		if seen == 2 {
			return true
		}
	}
	return false
}
