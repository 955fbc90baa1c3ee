package locale

import (
	"regexp"
	"strings"

	"moobot/internal/chat"
)

var authoredStyle = regexp.MustCompile("`[^`]+`|" + `\*\*[^*\s][^*]*\*\*`)

// authoredSpans reads the code and the bold in an author's line. Unlike a message, it can name
// no command, channel or value.
func authoredSpans(line string) (spans chat.Paragraph) {
	done := 0
	for _, at := range authoredStyle.FindAllStringIndex(line, -1) {
		kind := chat.BoldSpan
		piece := strings.Trim(line[at[0]:at[1]], "*")
		if line[at[0]] == '`' {
			kind = chat.CodeSpan
			piece = strings.Trim(piece, "`")
		}
		spans = append(spans, fill(chat.PlainSpan, line[done:at[0]], nil)...)
		spans = append(spans, chat.Span{Kind: kind, Text: piece})
		done = at[1]
	}
	return append(spans, fill(chat.PlainSpan, line[done:], nil)...)
}
