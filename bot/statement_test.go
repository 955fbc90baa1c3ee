package bot

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"moobot/internal/chat"
	"moobot/internal/chat/layout"
	"moobot/internal/testkit"
)

const jpeg = "\xff\xd8\xff\xe0"

// added returns a bot that has been given a problem called p, and the first page of its statement.
func added(t *testing.T, content testkit.Files, more ...chat.Attachment) (*Bot, chat.Reply) {
	b := withStore(t, Options{})
	wantPhrase(t, await(t, b, boss, "add p", append(more, attached("p.zip", content.Zip(t)))...), "Added p")
	return b, await(t, b, bob, "problem p")
}

func clickOn(t *testing.T, b *Bot, reply chat.Reply, label string) chat.Reply {
	t.Helper()
	offered := buttons(reply)
	i := slices.IndexFunc(offered, func(button chat.Button) bool { return button.Label == label })
	if i < 0 {
		t.Fatalf("there is no %s among %v", label, offered)
	}
	return click(t, b, bob, offered[i])
}

func wantAttached(t *testing.T, reply chat.Reply, want string) {
	t.Helper()
	var got []string
	for _, block := range reply.Blocks {
		switch block := block.(type) {
		case chat.Picture:
			got = append(got, "picture "+block.Name)
		case chat.File:
			got = append(got, "file "+block.Name)
		}
	}
	if strings.Join(got, ", ") != want {
		t.Errorf("got %q, want %s", got, want)
	}
}

func TestAStatementComesWithItsPicturesSamplesAndOriginal(t *testing.T) {
	b, reply := added(t, testkit.Files{
		"problem.yaml":                     "",
		"problem_statement/problem.en.tex": `\illustration{0.3}{cow}{A cow} Add $n \le 10^5$ numbers. \includegraphics{plot.pdf}`,
		"problem_statement/problem.en.pdf": "%PDF",
		"problem_statement/cow.jpg":        jpeg,
		"problem_statement/plot.pdf":       "%PDF",
		"data/sample/1.in":                 "1 2", "data/sample/1.ans": "3",
		"data/sample/2.in": "4 5", "data/sample/2.ans": "9",
		"data/sample/3.in": strings.Repeat("1 ", 200<<10), "data/sample/3.ans": "0",
		"data/secret/4.in": "7 7", "data/secret/4.ans": "14",
	})
	for _, phrase := range []string{"Add n ≤ 10⁵ numbers.", "Sample input 2:\n4 5\nSample output 2:\n9", "A sample cannot be shown. data/sample/3.in"} {
		wantPhrase(t, reply, phrase)
	}
	wantAttached(t, reply, "picture cow.jpg, file plot.pdf")
	wantAttached(t, clickOn(t, b, reply, "Original"), "file problem.en.tex, file problem.en.pdf")
	for _, block := range reply.Blocks {
		if picture, ok := block.(chat.Picture); ok {
			wantAttached(t, click(t, b, bob, *picture.Fetch), "picture cow.jpg")
		}
	}
}

func TestASampleThatTheStatementShowsIsNotRepeated(t *testing.T) {
	tests := testkit.Files{"sample1.in": "1 2\n", "sample1.out": "3\n", "sample2.in": "4 5\n", "sample2.out": "9\n"}
	_, reply := added(t, tests, attached("given.md", []byte("Add $a_1$ and *more*.\n```\n1 2\n```\ngives\n```\n3\n```")))
	wantPhrase(t, reply, "Add a₁ and more.")
	wantPhrase(t, reply, "Sample input 2:")
	if text := layout.PlainText(reply.Blocks); strings.Count(text, "1 2") != 1 {
		t.Errorf("got %q", text)
	}
}

func TestAStatementThatIsTooLongIsAttached(t *testing.T) {
	_, reply := added(t, testkit.Files{"1.in": "", "1.out": "", "statement.md": strings.Repeat("word ", 14_000)})
	wantPhrase(t, reply, "longer than 64 KB")
	wantAttached(t, reply, "file statement.md")
}

func TestSamplesPastTheLimitAreCounted(t *testing.T) {
	content := testkit.Files{}
	for i := range 32 {
		content[fmt.Sprintf("sample%d.in", i)] = "1"
		content[fmt.Sprintf("sample%d.out", i)] = "1"
	}
	b, reply := added(t, content)
	last := clickOn(t, b, reply, "Next")
	wantPhrase(t, last, "Sample output 30:\n1\n2 more samples are not shown.")
	if reply.Private || !last.Private {
		t.Errorf("the first page is private: %t, and the second: %t", reply.Private, last.Private)
	}
}
