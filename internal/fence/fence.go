// Package fence finds the code blocks in a message, also in a quote or a spoiler, or with
// fences of the wrong characters.
package fence

import (
	"iter"
	"strings"
)

const mark = "```"

// cut returns the text before the first code block, the block with any tag, and the text
// after it. A fence may open and close in the middle of a line, and the last need not close.
func cut(text string) (before, block, after string, found bool) {
	before, rest, found := strings.Cut(text, mark)
	block, after, _ = strings.Cut(strings.TrimLeft(rest, "`"), mark)
	// The next block's fence may touch this one's.
	if strings.HasPrefix(after, mark) {
		return before, block, after, found
	}
	return before, block, strings.TrimLeft(after, "`"), found
}

// Blocks yields each code block.
func Blocks(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		_, block, rest, found := cut(text)
		for found && yield(block) {
			_, block, rest, found = cut(rest)
		}
	}
}

// Outside returns a text with a space in place of each code block.
func Outside(text string) string {
	before, _, rest, found := cut(text)
	if !found {
		return text
	}
	var outside strings.Builder
	for ; found; before, _, rest, found = cut(rest) {
		outside.WriteString(before)
		outside.WriteByte(' ')
	}
	outside.WriteString(before)
	return outside.String()
}
