package discord

import (
	"encoding/json"
	"slices"
	"strconv"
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
		seen := seenAs(t, reply)
		shown := seen.Code[0] == strings.ReplaceAll(layout.Visible(code), "\u200b", "")
		if !shown && !slices.ContainsFunc(seen.Files, func(file fake.File) bool { return strings.Contains(string(file.Data), code) }) {
			t.Fatalf("the code is neither in %q nor in a file", seen.Text)
		}
	})
}

// seenAs returns a reply as a member would see it.
func seenAs(t *testing.T, reply chat.Reply) fake.Event {
	t.Helper()
	body := render(reply)
	encoded, err := json.Marshal(body)
	testkit.Must(t, err)
	var files []fake.File
	for _, file := range body.files {
		files = append(files, fake.File{Name: file.Name, Data: file.Data})
	}
	seen, err := fakediscord.ReadMessage(encoded, files)
	if err != nil {
		t.Fatalf("%q: %v", body.Content, err)
	}
	return seen
}

func TestEveryActionReachesTheMessageOrItSaysSo(t *testing.T) {
	const most = 125
	for count, wantButtons := range map[int]int{1: 1, 6: 6, 25: 25, 26: 20, 45: 20, 46: 15, 50: 15, 105: 5, 106: 0, most: 0, most + 1: 0} {
		// With the second text, 126 paragraphs fit only without the notice. The third needs a file.
		for _, text := range []string{"a", strings.Repeat("a", 14), strings.Repeat("a", maxContent)} {
			reply := testkit.ManyButtons(count, text)
			reply.Blocks = append(reply.Blocks, chat.Paragraph{chat.Plain(strings.Repeat("b", 105))})
			seen := seenAs(t, reply)
			buttons := 0
			for i, button := range seen.Buttons {
				if button.Data != strconv.Itoa(i+1) || button.Label != button.Data {
					t.Errorf("of %d, number %d is %+v", count, i+1, button)
				}
				if button.Menu == "" {
					buttons++
				}
			}
			if len(seen.Buttons) != min(count, most) || buttons != wantButtons {
				t.Errorf("%d actions make %d buttons and %d options, want %d buttons", count, buttons, len(seen.Buttons)-buttons, wantButtons)
			}
			if says := strings.Contains(seen.Text, "more buttons"); says != (count > most) {
				t.Errorf("with %d actions, the notice is there: %t", count, says)
			}
		}
	}
}

func TestTheLongestActionAndLabelCanFillEveryMenu(t *testing.T) {
	button := chat.Button{Label: strings.Repeat("가", 200), Action: chat.Action(strings.Repeat("a", chat.MaxAction))}
	seen := seenAs(t, chat.Reply{Blocks: []chat.Block{chat.Paragraph{chat.Plain("a")}, slices.Repeat(chat.Buttons{button}, 125)}})
	if len(seen.Buttons) != 125 {
		t.Errorf("%d of 125 are there", len(seen.Buttons))
	}
	for _, option := range seen.Buttons {
		if action, _, _ := strings.Cut(option.Data, repeatMark); chat.Action(action) != button.Action {
			t.Errorf("an option's value is %q", option.Data)
		}
	}
}

func TestLengthIsCountedInCodePoints(t *testing.T) {
	const fences = len("```\n\n```")
	for length, files := range map[int]int{maxContent - fences: 0, maxContent - fences + 1: 1} {
		if body := render(chat.Reply{Blocks: []chat.Block{chat.Code{Text: strings.Repeat("😀", length)}}}); len(body.files) != files {
			t.Errorf("%d characters make %d files, want %d", length, len(body.files), files)
		}
	}
}

func TestALongRowBecomesAMenu(t *testing.T) {
	row := func(count int) (buttons chat.Buttons) {
		for i := range count {
			buttons = append(buttons, chat.Button{Label: strconv.Itoa(i + 1), Action: "a"})
		}
		return buttons
	}
	for count, wantOptions := range map[int]int{10: 0, 11: 11, 25: 25, 26: 26, 100: 100} {
		seen := seenAs(t, chat.Reply{Blocks: []chat.Block{chat.Paragraph{chat.Plain("a")}, row(count), row(2)}})
		options := slices.DeleteFunc(slices.Clone(seen.Buttons), func(b fake.Button) bool { return b.Menu == "" })
		if len(seen.Buttons) != count+2 || len(options) != wantOptions {
			t.Errorf("rows of %d and 2 make %d actions, with %d in menus, want %d there", count, len(seen.Buttons), len(options), wantOptions)
		}
	}
}
