package terminal

import (
	"bufio"
	"io"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/iotest"
	"unicode"

	"golang.org/x/term"

	"moobot/internal/chat"
	"moobot/internal/chat/layout"
	"moobot/internal/testkit"
)

func FuzzRender(f *testing.F) {
	testkit.FuzzReplies(f, func(t *testing.T, reply chat.Reply, code string) {
		out := render(reply.Blocks, false)
		if strings.ContainsFunc(out, func(r rune) bool { return r != '\n' && r != '\t' && unicode.In(r, unicode.Cc, unicode.Bidi_Control) }) {
			t.Fatalf("a control character reaches the terminal: %q", out)
		}
		if !strings.Contains(out, "```\n"+layout.Visible(code)+"\n```") {
			t.Fatalf("the code is not whole in %q", out)
		}
	})
}

func TestEveryButtonIsShownAndCanBePressed(t *testing.T) {
	const count = 150
	var out strings.Builder
	a := &Adapter{}
	testkit.Must(t, a.print(&out, testkit.ManyButtons(count, "a"), ""))
	for i := range count {
		number := strconv.Itoa(i + 1)
		n, _ := buttonNumber("[" + number + "]")
		if !strings.Contains(out.String(), "["+number+"] "+number+"\n") || n == 0 || a.buttons[n-1].Action != chat.Action(number) {
			t.Fatalf("button %s is not shown, or is read as %d", number, n)
		}
	}
}

func TestSplit(t *testing.T) {
	commands := []chat.Command{{Names: []chat.Name{{chat.English: "moo"}}}}
	for script, want := range map[string][]string{
		"/moo 13\r\n/moo 11\r\n":         {"/moo 13", "/moo 11"},
		"moo 13\nmoo 11":                 {"moo 13", "moo 11"},
		"/help\n2\n1\n":                  {"/help", "2", "1"},
		"/shell\n1\n1 2 3\n#1\n13":       {"/shell\n1\n1 2 3", "#1", "13"},
		"1\n1 2 3\n\n\n13\n\n11":         {"1\n1 2 3", "13", "11"},
		"2\nMoo N\nAl P\n0":              {"2\nMoo N\nAl P\n0"},
		"```\n1\n\n/x\n```\n\n13":        {"```\n1\n\n/x\n```", "13"},
		"2\n\n1 2 3\n\n1 2 3\n\n/moo 13": {"2\n\n1 2 3\n\n1 2 3\n", "/moo 13"},
	} {
		if got := split(script, commands); !slices.Equal(got, want) {
			t.Errorf("%q: got %q, want %q", script, got, want)
		}
	}
}

func TestAPasteIsOneMessage(t *testing.T) {
	for name, keys := range map[string]io.Reader{
		"in brackets":       iotest.OneByteReader(strings.NewReader("shell \x1b[200~1\r\n1\t2 3\x1b[201~\r")),
		"by hand in a form": iotest.OneByteReader(strings.NewReader("shell 1\r1 2 3\r\r")),
		"all at once":       strings.NewReader("shell 1\r\n1\t2 3\r"),
		"as Unix text":      strings.NewReader("shell 1\n1 2 3\n"),
	} {
		s := &screen{keys: &keyboard{in: bufio.NewReader(keys)}, resize: func() {}}
		s.Terminal = term.NewTerminal(struct {
			io.Reader
			io.Writer
		}{s.keys, io.Discard}, "")
		if got, err := s.readMessage(name == "by hand in a form"); err != nil || got != "shell 1\n1 2 3" {
			t.Errorf("%s: got %q and error %v", name, got, err)
		}
	}
}
