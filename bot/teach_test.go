package bot

import (
	"slices"
	"strings"
	"testing"

	"moobot/internal/catalog/builtin"
	"moobot/internal/chat"
	"moobot/internal/chat/layout"
)

func press(t *testing.T, b *Bot, reply chat.Reply, label string) (next chat.Reply, ok bool) {
	t.Helper()
	all := buttons(reply)
	if i := slices.IndexFunc(all, func(button chat.Button) bool { return button.Label == label }); i >= 0 {
		return click(t, b, ann, all[i]), true
	}
	return reply, false
}

// wholeExplanation turns every page, and checks that each fits any message.
func wholeExplanation(t *testing.T, b *Bot, call string) (text string, pages int) {
	t.Helper()
	for reply, more := ask(t, b, ann, call), true; more; reply, more = press(t, b, reply, "Next") {
		if pages++; layout.Length(reply.Blocks) > 1500+150 || !reply.Private || reply.Replace != (pages > 1) {
			t.Fatalf("page %d of %.30q has %d characters, is public, or does not replace the last", pages, call, layout.Length(reply.Blocks))
		}
		if len(buttons(reply)) == 0 || buttons(reply)[len(buttons(reply))-1].Label != "Share" {
			t.Fatalf("page %d of %.30q has no Share button", pages, call)
		}
		text += layout.PlainText(reply.Blocks)
	}
	return text, pages
}

func TestExplanationsAtTheLimitsStayBoundedAndSayWhatIsLeftOut(t *testing.T) {
	t.Parallel()
	b := withStore(t, Options{})
	group := func(n int) string {
		return strings.Repeat(strings.Repeat("가", 200)+strings.Repeat(" N", n-1)+"\n", n)
	}
	for call, phrase := range map[string]string{
		"/explain moo 2^3300-3303":                           "levels in the middle",
		"/explain moo 1..1000":                               "995 more positions",
		"/explain shell\n" + strings.Repeat("1 2 3\n", 9999): "leave out 9,899 more",
		"/explain message\n" + group(400):                    "stop at 30 children",
		"/explain message\n" + group(20):                     "360 more",
		"/explain message\n" + strings.Repeat(group(2), 7):   "2 more groups",
	} {
		if text, pages := wholeExplanation(t, b, call); !strings.Contains(text, phrase) || pages > 10 {
			t.Errorf("%.30q has %d pages, or lacks %q", call, pages, phrase)
		}
	}
}

func TestNoRowIsLostBetweenPages(t *testing.T) {
	t.Parallel()
	text, pages := wholeExplanation(t, withStore(t, Options{}), "/explain shell\n"+strings.Repeat("1 2 3\n", 100))
	if rows := strings.Count(text, " 1-2 "); rows != 300 || pages < 3 || strings.Count(text, "Starting under") < pages {
		t.Errorf("%d rows on %d pages, want 300 on several, each under a heading", rows, pages)
	}
}

func TestTablesFitAPhoneAndAlignKoreanNames(t *testing.T) {
	t.Parallel()
	b := New(Options{}) // without a database, all pages come at once
	for _, call := range []string{
		"/explain moo 10^9", "/explain moo 1000000", "/explain shell", "/explain message",
		"/explain message\n" + builtin.All().Find("message").Generator.Edges()[11],
		"/explain message 3 민아 N P Bo P P 소라 P N 0",
	} {
		for _, origin := range []chat.Origin{ann, from("mina", facts{locale: "ko"})} {
			for _, block := range ask(t, b, origin, call).Blocks {
				table, _ := block.(chat.Table)
				for line := range strings.Lines(layout.Table(table).Text) {
					if layout.Width(line) > 42 {
						t.Errorf("%.20q has a line of %d columns: %s", call, layout.Width(line), line)
					}
				}
			}
		}
	}
	wantPhrase(t, ask(t, b, ann, "/explain message 3 민아 N P Bo P P 소라 P N 0"),
		"i \\ j   1      2\n0 민아  소라*  Bo\n1 Bo    민아   소라\n2 소라  Bo     민아*\n")
}

func TestCheckingFilesAndOtherMessages(t *testing.T) {
	b := New(Options{})
	const game = "1\n1 2 3"
	for _, request := range []chat.Request{
		{Content: chat.Content{Text: "check shell 1"}, Target: &chat.Content{Text: game}},
		{Content: chat.Content{Text: "check shell 1", Attachments: []chat.Attachment{file("a.txt", game)}}},
		{Content: chat.Content{Text: "check", Attachments: []chat.Attachment{file("shell-output.txt", "1"), file("shell-input.txt", game)}}},
		{Content: chat.Content{Text: "check", Attachments: []chat.Attachment{file("answer.txt", "1"), file("test.txt", game)}}},
	} {
		request.Origin = ann
		reply, _ := b.Handle(t.Context(), request)
		wantPhrase(t, reply, "Right.")
	}
}

func TestAPastedOutputIsDiagnosedInPrivate(t *testing.T) {
	b := withStore(t, Options{})
	var out outbox
	b.Hear(t.Context(), chat.Message{Origin: ann, Content: chat.Content{Text: "3\nA N P\nB P P\nC P P\n0\nGroup 1\nB was nasty about A"}}, &out)
	if text := layout.PlainText(out.sent[0].Blocks); !strings.Contains(text, "does not agree") || strings.Contains(text, "forward") {
		t.Errorf("the channel sees %q", text)
	}
	why, _ := press(t, b, out.sent[0], "Why is it wrong?")
	if wantPhrase(t, why, "The fold reverses the order"); !why.Private {
		t.Error("the diagnosis is public")
	}
}

func TestEveryButtonOfTheLessonsWorksAndOnlyShareIsPublic(t *testing.T) {
	t.Parallel()
	b := withStore(t, Options{})
	seen := map[chat.Action]bool{}
	var walk func(reply chat.Reply)
	walk = func(reply chat.Reply) {
		for _, button := range buttons(reply) {
			// Submit needs the sandbox, and is no part of a lesson.
			if seen[button.Action] || button.Label == "Next input" || button.Label == "Submit" {
				continue
			}
			seen[button.Action] = true
			next := click(t, b, ann, button)
			public := button.Label == "Share" || strings.HasPrefix(string(button.Action), "problem?problem=") && !strings.Contains(string(button.Action), "&")
			if next.Refused && next.Form == nil || next.Private == public || layout.Length(next.Blocks) > 1800 {
				t.Errorf("%s: refused %t, private %t, %d characters", button.Action, next.Refused, next.Private, layout.Length(next.Blocks))
			}
			walk(next)
		}
	}
	for _, call := range []string{"/problem", "/gen message small 18446744073709551615", "/check message\n2 Ann N Bob P 0\nanswer: Group 1\nAnn was nasty about Bob"} {
		reply := ask(t, b, ann, call)
		if _, shares := press(t, b, reply, "Share"); shares != reply.Private {
			t.Errorf("%q: private %t, but Share %t", call, reply.Private, shares)
		}
		walk(reply)
	}
	if len(seen) < 50 {
		t.Errorf("only %d buttons were found", len(seen))
	}
}
