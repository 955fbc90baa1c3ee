package locale

import (
	"regexp"
	"slices"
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
		spans = append(spans, fill(kind, text, args)...)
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

// fill returns a piece of a message as one span, but for the times in it, which are
// spans of their own. It leaves a placeholder that has no value as it is, for tests to find.
func fill(kind chat.SpanKind, piece string, args []solver.Arg) (spans chat.Paragraph) {
	var text strings.Builder
	flush := func() {
		if text.Len() > 0 {
			spans = append(spans, chat.Span{Kind: kind, Text: text.String()})
		}
		text.Reset()
	}
	done := 0
	for _, at := range placeholder.FindAllStringIndex(piece, -1) {
		i := slices.IndexFunc(args, func(arg solver.Arg) bool { return arg.Name == piece[at[0]+1:at[1]-1] })
		if i < 0 {
			continue
		}
		text.WriteString(piece[done:at[0]])
		done = at[1]
		if arg := args[i]; arg.Text != nil && arg.Text.Key == timeKey {
			flush()
			spans = append(spans, timeSpan(*arg.Text, arg.Value))
		} else {
			text.WriteString(arg.Value)
		}
	}
	text.WriteString(piece[done:])
	flush()
	return spans
}
