package slack

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"moobot/internal/chat"
	"moobot/internal/chat/layout"
	"moobot/internal/fake/fakeslack"
	"moobot/internal/testkit"
)

func FuzzRender(f *testing.F) {
	testkit.FuzzReplies(f, func(t *testing.T, reply chat.Reply, code string) {
		page := renderer{}.fit(reply, false)
		body := renderer{}.render(page.Text)
		blocks, _ := json.Marshal(body.Blocks)
		seen, err := fakeslack.ReadBlocks(body.Text, blocks)
		if err != nil {
			t.Fatalf("%s: %v", blocks, err)
		}
		if seen.Code[0] != layout.Visible(code) && !slices.ContainsFunc(page.Files, func(file chat.File) bool { return strings.Contains(string(file.Data), code) }) {
			t.Fatalf("the code is neither in %s nor in a file", blocks)
		}
	})
}

func TestCommandsAreSpelledWithThePrefix(t *testing.T) {
	names := commandNames{prefix: "x-", table: []chat.Command{{Names: []chat.Name{{chat.English: "message"}}, Shortcut: "nasty"}}}
	if got := names.spell("message 5") + ", " + names.spell("help"); got != "/x-nasty 5, /x-moobot help" {
		t.Errorf("got %q", got)
	}
	if own, general := names.lookUp("/x-nasty"), names.lookUp("/x-moobot"); own != "message" || general != "" {
		t.Errorf("got %q and %q", own, general)
	}
}
