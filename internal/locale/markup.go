package locale

import (
	"regexp"
	"strings"

	"moobot/internal/chat"
	"moobot/solver"
)

var (
	styled      = regexp.MustCompile("`[^`]+`|" + `\*\*[^*]+\*\*|\{#\w+\}`)
	placeholder = regexp.MustCompile(`\{\w+\}`)
)

// expand turns a message into spans and fills in its placeholders.
func expand(message string, args []solver.Arg) chat.Paragraph {
	var spans chat.Paragraph
	add := func(kind chat.SpanKind, text string) {
		text = placeholder.ReplaceAllStringFunc(text, func(name string) string { return value(args, name) })
		if text != "" {
			spans = append(spans, chat.Span{Kind: kind, Text: text})
		}
	}
	done := 0
	for _, at := range styled.FindAllStringIndex(message, -1) {
		add(chat.PlainSpan, message[done:at[0]])
		done = at[1]
		switch piece := message[at[0]:at[1]]; {
		case strings.HasPrefix(piece, "`/"):
			add(chat.CommandSpan, piece[2:len(piece)-1])
		case piece[0] == '`':
			add(chat.CodeSpan, strings.Trim(piece, "`"))
		case piece[0] == '*':
			add(chat.BoldSpan, strings.Trim(piece, "*"))
		default:
			add(chat.ChannelSpan, "{"+piece[2:])
		}
	}
	add(chat.PlainSpan, message[done:])
	return spans
}

// value leaves a placeholder that has no value as it is, for tests to find.
func value(args []solver.Arg, braced string) string {
	for _, arg := range args {
		if arg.Name == braced[1:len(braced)-1] {
			return arg.Value
		}
	}
	return braced
}
