package slack

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"testing"

	"moobot/internal/chat"
	"moobot/internal/chat/layout"
	"moobot/internal/fake/fakeslack"
	"moobot/internal/testkit"
)

func FuzzRender(f *testing.F) {
	testkit.FuzzReplies(f, func(t *testing.T, reply chat.Reply, code string) {
		page := fit(reply, false)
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

func TestEveryActionReachesTheMessageOrItSaysSo(t *testing.T) {
	const most = 1175
	for _, count := range []int{1, 24, 25, 47, 48, 50, 200, most, most + 1} {
		for _, text := range []string{"a", strings.Repeat("a", maxText+1)} {
			page := fit(testkit.ManyButtons(count, text), false)
			// Delivery may add a word about files.
			body := renderer{}.render(append(page.Text, chat.Paragraph{chat.Plain("sent")}))
			blocks, _ := json.Marshal(body.Blocks)
			seen, err := fakeslack.ReadBlocks(body.Text, blocks)
			if err != nil || len(seen.Buttons) != min(count, most) {
				t.Fatalf("%d actions make %d buttons: %v", count, len(seen.Buttons), err)
			}
			for i, button := range seen.Buttons {
				if button.Data != strconv.Itoa(i+1) {
					t.Fatalf("of %d, number %d is %+v", count, i+1, button)
				}
			}
			if says := strings.Contains(seen.Text, "more buttons"); says != (count > most) {
				t.Errorf("with %d actions, the notice is there: %t", count, says)
			}
		}
	}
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
