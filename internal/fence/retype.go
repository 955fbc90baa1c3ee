package fence

import (
	"iter"
	"strings"
	"unicode/utf8"
)

// lookAlikes are typed for a fence: ₩ is on a Korean Mac's backtick key, and a phone curls quotes.
var lookAlikes = []string{"'‘’", `"“”`, "₩￦", "´", "｀", "~"}

// Retype puts backticks in place of fences that were typed with other characters. It leaves
// a text that has real fences, or code outside those marks, which then are strings.
func Retype(text string) string {
	start, characters := firstLookAlike(text[:min(len(text), longestTalk)])
	if start < 0 || strings.Contains(text, mark) {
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

// cutAtClosing ends a block at a fence that has a line to itself, and so passes over most
// docstrings. Failing that, it ends at the last fence.
func cutAtClosing(text, characters string) (block, after string, closed bool) {
	block = text
	for start, end := range runs(text, characters) {
		block, after, closed = text[:start], text[end:], true
		if strings.HasSuffix(block, "\n") && endsLine(after) {
			break
		}
	}
	return block, after, closed
}

func endsLine(rest string) bool {
	rest = strings.TrimLeft(rest, " \t\r")
	return rest == "" || rest[0] == '\n'
}
