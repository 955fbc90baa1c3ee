package locale

import (
	"strconv"
	"time"

	"moobot/internal/chat"
	"moobot/solver"
)

// timeKey marks a text from [Time]. No message has it.
const timeKey = "@time"

// Time returns a text that becomes a [chat.TimeSpan], alone or as the value of a
// placeholder. words are for wherever the reader's own time cannot be shown.
func Time(at time.Time, words solver.Text) solver.Text {
	return solver.Say(timeKey).With("unix", strconv.FormatInt(at.Unix(), 10)).Nest("words", words)
}

// timeSpan takes a text from [Time], and its words.
func timeSpan(text solver.Text, words string) chat.Span {
	unix, _ := strconv.ParseInt(text.Args[0].Value, 10, 64) // Time wrote it
	return chat.Span{Kind: chat.TimeSpan, Text: words, Unix: unix}
}
