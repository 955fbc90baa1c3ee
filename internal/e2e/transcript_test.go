package e2e

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"

	"moobot/internal/chat"
	"moobot/internal/fake"
	"moobot/internal/fake/fakediscord"
	"moobot/internal/fake/fakeslack"
	"moobot/internal/testkit"
)

var update = flag.Bool("update", false, "rewrite the bot's side of each transcript")

// A transcript is a conversation: sections such as "ann runs moo" and "bob says"
// are what members do, and those that start with "bot" what they then see.
//
// It is checked against the dispatcher alone. Then each adapter, through its SDK
// and a fake, must show what the dispatcher says for a platform of its kind.
func TestTranscripts(t *testing.T) {
	t.Parallel()
	for _, path := range testkit.Glob(t, "testdata/transcripts/*.txtar") {
		t.Run(strings.TrimSuffix(filepath.Base(path), ".txtar"), func(t *testing.T) {
			t.Parallel()
			steps := checkTranscript(t, path, direct{channel: "general", whispers: true})
			t.Run("discord", func(t *testing.T) {
				t.Parallel()
				r := newRig(t).underFakeClock()
				replay(r, steps, onDispatcher(t, steps, direct{channel: fakediscord.Channel, localTimes: true}), onDiscord{r.discord(fakediscord.Options{})})
			})
			t.Run("slack", func(t *testing.T) {
				t.Parallel()
				r := newRig(t).underFakeClock()
				replay(r, steps, asOnSlack(onDispatcher(t, steps, direct{channel: fakeslack.Channel, whispers: true, localTimes: true, hidesPictures: true})), onSlack{r.slack()})
			})
			t.Run("terminal", func(t *testing.T) {
				t.Parallel()
				replayInTerminal(t, steps)
			})
		})
	}
}

// The week has real verdicts, which the adapters would deliver in no fixed order.
func TestTranscriptsOfAWeek(t *testing.T) {
	t.Parallel()
	checkTranscript(t, "testdata/week.txtar", direct{channel: "study", whispers: true, judges: true})
}

var usage = regexp.MustCompile(`\d+ ms( and|,) \d+ MB`)

// checkTranscript compares a transcript with the dispatcher, and returns the members' steps.
func checkTranscript(t *testing.T, path string, d direct) []txtar.File {
	archive, err := txtar.ParseFile(path)
	if err != nil {
		t.Fatal(err)
	}
	steps := slices.DeleteFunc(slices.Clone(archive.Files), func(f txtar.File) bool { return strings.HasPrefix(f.Name, "bot ") })
	got := usage.ReplaceAllString(transcribe(archive.Comment, steps, onDispatcher(t, steps, d)), "… ms$1 … MB")
	if *update {
		if err := os.WriteFile(path, []byte(got), 0o600); err != nil {
			t.Fatal(err)
		}
	} else if diff := cmp.Diff(testkit.ReadFile(t, path), got); diff != "" {
		t.Fatalf("the dispatcher differs (-want +got):\n%s", diff)
	}
	return steps
}

// onDispatcher returns what follows each step.
func onDispatcher(t *testing.T, steps []txtar.File, d direct) (seen [][]fake.Event) {
	r := newRig(t).underFakeClock()
	if d.judges {
		r.withJudge(1)
	}
	d.t, d.handler, d.posted, r.courier = t, r.handler, map[chat.Address]bool{}, directOutbox{d: &d}
	c := conversation{rig: r}
	for _, step := range steps {
		c.play(&d, step)
		seen = append(seen, c.watch(&d, len(d.events)))
	}
	return seen
}

func replay(r *rig, steps []txtar.File, want [][]fake.Event, p platform) {
	t, c := r.t, conversation{rig: r}
	for i, step := range steps {
		c.play(p, step)
		got := transcribe(nil, steps[i:i+1], [][]fake.Event{c.watch(p, len(want[i]))})
		if diff := cmp.Diff(transcribe(nil, steps[i:i+1], want[i:i+1]), got); diff != "" {
			t.Fatalf("step %d differs from the dispatcher (-want +got):\n%s", i+1, diff)
		}
	}
}

var commandSpan = regexp.MustCompile("`/(\\w+)")

// asOnSlack spells commands as Slack does, and posts pictures as it can.
func asOnSlack(seen [][]fake.Event) [][]fake.Event {
	for i, events := range seen {
		seen[i] = nil
		for _, event := range events {
			event.Text = commandSpan.ReplaceAllStringFunc(event.Text, func(span string) string {
				own := map[string]string{"moo": "moo", "shell": "shell", "message": "nasty", "nasty": "nasty", "nope": "nope"}
				if name, ok := own[span[2:]]; ok {
					return "`/" + name
				}
				return "`/moobot " + span[2:]
			})
			files := event.Files
			if event.Files = nil; files != nil && event.Private {
				event.Buttons = slices.Insert(event.Buttons, 0, fake.Button{Label: "Send me the picture"})
			}
			if seen[i] = append(seen[i], event); files != nil && !event.Private {
				seen[i] = append(seen[i], fake.Event{Kind: fake.Posted, Files: files})
			}
		}
	}
	return seen
}

// conversation remembers what later steps refer to.
type conversation struct {
	*rig
	message fake.Message
	edits   int
	seen    []fake.Event
}

var people = map[string]fake.User{
	"ann": ann, "bob": bob, "mina": mina, "dae": {ID: "104"}, "eun": {ID: "105"}, "finn": {ID: "106"}, "gia": {ID: "107"}, "hana": {ID: "108"},
	"ian": {ID: "109"}, "jun": {ID: "110", Locale: "ko"}, "kai": {ID: "111"}, "lea": {ID: "112"}, "robot": {ID: "199", Bot: true},
}

func parseStep(step txtar.File) (who fake.User, verb, object, body string) {
	words := append(strings.SplitN(step.Name, " ", 3), "")
	return people[words[0]], words[1], words[2], strings.TrimSuffix(string(step.Data), "\n")
}

var namedValue = regexp.MustCompile(`(?m)^([a-z]+):[ \n]`)

// parseValues reads "name: value" lines, whose values may go on over more lines.
func parseValues(body string) (args, values []string) {
	texts := namedValue.Split(body, -1)
	for i, match := range namedValue.FindAllStringSubmatch(body, -1) {
		values = append(values, strings.TrimSuffix(texts[i+1], "\n"))
		args = append(args, match[1], values[i])
	}
	return args, values
}

func (c *conversation) play(p platform, step txtar.File) {
	who, verb, object, body := parseStep(step)
	args, values := parseValues(body)
	m := fake.Message{From: who, Text: body, Mention: verb == "mentions" || verb == "replies", Direct: verb == "messages"}
	switch verb {
	case "passes":
		c.passTime(object)
	case "runs":
		p.slash(who, object, args...)
	case "attaches":
		m.Text, m.Files = "", []fake.File{{Name: object, Data: step.Data}}
		c.message = p.Say(m)
	case "replies":
		m.ReplyTo = new(c.message)
		p.Say(m)
	case "says", "mentions", "messages":
		c.message = p.Say(m)
	case "edits":
		c.message.Text = body
		c.edits++
		p.Edit(c.message, c.edits)
	case "deletes":
		p.Delete(c.message)
	case "removes":
		p.Remove(c.latest(func(e fake.Event) bool { return e.Text != "" }).ID)
	case "uses":
		p.Act(who, object, c.message)
	case "clicks":
		p.Click(who, c.latest(func(e fake.Event) bool {
			return slices.ContainsFunc(e.Buttons, func(b fake.Button) bool { return b.Label == object })
		}), object)
	case "submits":
		p.Submit(who, c.latest(func(e fake.Event) bool { return e.Kind == fake.Form }), values...)
	default:
		c.t.Fatalf("unknown step %q", step.Name)
	}
}

func (c *conversation) latest(matches func(fake.Event) bool) fake.Event {
	for _, event := range slices.Backward(c.seen) {
		if matches(event) {
			return event
		}
	}
	c.t.Fatal("the step refers to nothing that the bot has done")
	return fake.Event{}
}

func (c *conversation) watch(p platform, count int) []fake.Event {
	for range count {
		c.seen = append(c.seen, p.Next())
	}
	return slices.Clone(c.seen[len(c.seen)-count:])
}

func transcribe(comment []byte, steps []txtar.File, seen [][]fake.Event) string {
	archive := txtar.Archive{Comment: comment}
	for i, step := range steps {
		archive.Files = append(archive.Files, step)
		for _, event := range seen[i] {
			name := "bot " + string(event.Kind)
			if event.Private {
				name += " privately"
			}
			archive.Files = append(archive.Files, txtar.File{Name: name, Data: []byte(describe(event))})
		}
	}
	return string(txtar.Format(&archive))
}

func describe(event fake.Event) string {
	lines := []string{event.Text}
	for _, field := range slices.DeleteFunc(slices.Clone(event.Fields), func(f fake.Field) bool { return f.Upload }) {
		lines = append(lines, fmt.Sprintf("(%s, multi-line: %t) %s", filepath.Base(field.Name), field.Multiline, field.Value))
	}
	for _, file := range event.Files {
		lines = append(lines, "("+file.Name+": "+file.Alt+")")
	}
	if event.Pings != nil {
		lines = append(lines, "(pings "+strings.Join(event.Pings, " ")+")")
	}
	var labels []string
	for _, button := range event.Buttons {
		labels = append(labels, "["+button.Label+"]")
	}
	return strings.TrimSpace(strings.Join(append(lines, strings.Join(labels, " ")), "\n"))
}
