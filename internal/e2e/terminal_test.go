package e2e

import (
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"

	"moobot/adapters/terminal"
	"moobot/internal/fake"
)

// printed passes on each reply that the terminal prints.
type printed chan string

func (p printed) Write(reply []byte) (int, error) {
	p <- string(reply)
	return len(reply), nil
}

var (
	buttonLine  = regexp.MustCompile(`(?m)^\[\d+\] .*\n`)
	buttonLabel = regexp.MustCompile(`\[\d+\] (\S+(?: \S+)*)`)
	pictureLine = regexp.MustCompile(`(?m)^(.*)\n.*[/\\]([\w-]+)-[0-9a-f]{8}\.png\n`)
)

// replayInTerminal types the steps that have a meaning there: up to the first
// that needs a channel, all as one organiser.
func replayInTerminal(t *testing.T, steps []txtar.File) {
	var playable []txtar.File
	for _, step := range steps {
		_, verb, object, _ := parseStep(step)
		if !slices.Contains([]string{"runs", "says", "mentions", "messages", "clicks", "submits"}, verb) {
			break
		}
		playable = append(playable, txtar.File{Name: strings.TrimSpace("ann " + verb + " " + object), Data: step.Data})
	}
	want := onDispatcher(t, playable, direct{channel: terminal.Platform, private: true, whispers: true})

	keyboard, typing := io.Pipe()
	screen := make(printed, 1)
	newRig(t).underFakeClock().run(terminal.New(terminal.Options{In: keyboard, Out: screen, User: ann.ID, Dir: t.TempDir()}).Run)
	defer typing.Close()
	var shown fake.Event
	for i, step := range playable {
		_, verb, object, body := parseStep(step)
		args, messages := parseValues(body)
		switch verb {
		case "runs":
			messages = []string{"/" + object + " " + typed(args)}
		case "clicks":
			number := 1 + slices.IndexFunc(shown.Buttons, func(b fake.Button) bool { return b.Label == object })
			if messages = []string{fmt.Sprint(number)}; number == 0 {
				return // only the last reply's buttons have numbers
			}
		case "submits":
		default:
			messages = []string{body}
		}
		for _, message := range messages {
			if _, err := fmt.Fprintln(typing, message); err != nil {
				t.Fatal(err)
			}
			shown = readScreen(fake.Await(t, screen, "the terminal to print"))
		}
		// The terminal opens a form at once, even for a message.
		if expected := want[i][0]; expected.Kind == fake.Form || strings.HasSuffix(describe(expected), "[Type it in]") {
			if !strings.HasSuffix(shown.Text, ":") {
				t.Fatalf("step %d: got %q, want a prompt", i+1, shown.Text)
			}
		} else if diff := cmp.Diff(describe(expected), describe(shown)); diff != "" {
			t.Fatalf("step %d differs from the dispatcher (-want +got):\n%s", i+1, diff)
		}
	}
}

func readScreen(text string) (event fake.Event) {
	for _, match := range buttonLabel.FindAllStringSubmatch(strings.Join(buttonLine.FindAllString(text, -1), ""), -1) {
		event.Buttons = append(event.Buttons, fake.Button{Label: match[1]})
	}
	for _, match := range pictureLine.FindAllStringSubmatch(text, -1) {
		event.Files = append(event.Files, fake.File{Name: match[2] + ".png", Alt: match[1]})
	}
	event.Text = strings.TrimSpace(pictureLine.ReplaceAllString(buttonLine.ReplaceAllString(text, ""), ""))
	return event
}
