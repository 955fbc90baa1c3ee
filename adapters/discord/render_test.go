package discord

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"moobot/internal/chat"
	"moobot/internal/chat/layout"
	"moobot/internal/fake"
	"moobot/internal/fake/fakediscord"
	"moobot/internal/testkit"
)

func FuzzRender(f *testing.F) {
	testkit.FuzzReplies(f, func(t *testing.T, reply chat.Reply, code string) {
		body := render(reply)
		encoded, _ := json.Marshal(body)
		var files []fake.File
		for _, file := range body.files {
			files = append(files, fake.File{Name: file.Name, Data: file.Data})
		}
		seen, err := fakediscord.ReadMessage(encoded, files)
		if err != nil {
			t.Fatalf("%q: %v", body.Content, err)
		}
		shown := seen.Code[0] == strings.ReplaceAll(layout.Visible(code), "\u200b", "")
		if !shown && !slices.ContainsFunc(files, func(file fake.File) bool { return strings.Contains(string(file.Data), code) }) {
			t.Fatalf("the code is neither in %q nor in a file", body.Content)
		}
	})
}

func TestLengthIsCountedInCodePoints(t *testing.T) {
	const fences = len("```\n\n```")
	for length, files := range map[int]int{maxContent - fences: 0, maxContent - fences + 1: 1} {
		if body := render(chat.Reply{Blocks: []chat.Block{chat.Code{Text: strings.Repeat("😀", length)}}}); len(body.files) != files {
			t.Errorf("%d characters make %d files, want %d", length, len(body.files), files)
		}
	}
}
