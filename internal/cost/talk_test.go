package cost

import (
	"slices"
	"strings"
	"testing"

	"moobot/internal/chat"
	"moobot/internal/locale"
	"moobot/internal/phrase"
)

var (
	book     = phrase.NewBook(locale.Load(problems), []string{"explain", "hint", "problem.browse", "submit.latest", "submit.tick"})
	commands = []chat.Name{{chat.English: "submit", chat.Korean: "제출"}, {chat.English: "moo", chat.Korean: "무"}}
)

var talkShapes = []shape{
	talkOf("polite", "please 좀 "),
	talkOf("one-word", "제출"),
	talkOf("backticks", "`"),
	talkOf("spaces", " "),
}

func talkOf(name, piece string) shape {
	return shape{name, func(_ testing.TB, size int) string { return strings.Repeat(piece, size/len(piece)) }}
}

func talk(text string) int {
	found := len(slices.Collect(book.Requests(text))) + len(phrase.Language(text))
	found += len(phrase.Guesses(text, commands, func(string) bool { return false }))
	if phrase.IsProse(text) || book.IsSentence(text) {
		found++
	}
	return found
}
