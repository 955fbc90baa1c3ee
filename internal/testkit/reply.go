package testkit

import (
	"strconv"
	"strings"
	"testing"

	"moobot/internal/chat"
)

// FuzzReplies hands check replies that have one text, repeated, in every place
// where users' text can stand. It also passes their first code block.
func FuzzReplies(f *testing.F, check func(t *testing.T, reply chat.Reply, code string)) {
	f.Helper()
	for _, seed := range []string{
		"plain", "@everyone <@1> <!channel> <#1>", "https://example.com [a](b)", "```", "`````\n``", "**_~~||\\", "# a\n> b\n- c",
		"&lt;", "\x1b[31m\x1b]0;x\a\u009b\r\u202e", "가나다", " ", "\xff",
	} {
		f.Add(seed, uint8(1))
		f.Add(seed+"\n", uint8(250))
	}
	f.Fuzz(func(t *testing.T, text string, times uint8) {
		code := "[" + strings.Repeat(text, int(times)) + "]"
		check(t, chat.Reply{
			Blocks: []chat.Block{
				chat.Paragraph{chat.Bold("<" + text + ">"), chat.Plain(" " + text + " "), {Kind: chat.CodeSpan, Text: text}},
				chat.Code{Text: code, FileName: "code.txt"},
				chat.Table{Header: []string{"a", "b"}, Rows: [][]string{{text, text}}},
				chat.Paragraph{chat.Plain(text), chat.Plain(" "), {Kind: chat.CommandSpan, Text: "moo " + text}},
				chat.Buttons{{Label: "<" + text, Action: "a"}, {Label: "again", Action: "a"}},
			},
			Phrases: chat.Phrases{Attached: chat.Paragraph{chat.Plain("attached")}},
		}, code)
	})
}

// ManyButtons returns a reply with a text above each of its rows, which have one button each.
// A button's label and action are its number, from 1.
func ManyButtons(count int, text string) chat.Reply {
	reply := chat.Reply{Phrases: chat.Phrases{
		Attached:    chat.Paragraph{chat.Plain("attached")},
		MoreButtons: chat.Paragraph{chat.Plain("more buttons")},
	}}
	for i := range count {
		number := strconv.Itoa(i + 1)
		reply.Blocks = append(reply.Blocks, chat.Paragraph{chat.Plain(text)}, chat.Buttons{{Label: number, Action: chat.Action(number)}})
	}
	return reply
}
