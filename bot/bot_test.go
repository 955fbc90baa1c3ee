package bot

import (
	"bytes"
	"context"
	"log/slog"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"moobot/internal/chat"
	"moobot/internal/chat/layout"
	"moobot/internal/store"
)

type facts struct {
	locale string
	admin  bool
}

func (f facts) Locale(context.Context) string          { return f.locale }
func (f facts) IsAdmin(context.Context) (bool, error)  { return f.admin, nil }
func (facts) Name(context.Context, chat.UserID) string { return "" }
func (facts) Home(context.Context) chat.ChannelID      { return "general" }
func (facts) Hearing(context.Context) chat.Hearing     { return chat.Hears }
func (facts) Barrier(context.Context) chat.Barrier     { return chat.Barrier{} }

func from(user chat.UserID, f facts) chat.Origin {
	return chat.Origin{Space: "space", Channel: "general", User: user, Facts: f}
}

var ann = from("ann", facts{admin: true})

func withStore(t testing.TB, opts Options) *Bot {
	opts.Store = store.New(store.Options{Dir: t.TempDir(), Now: opts.Now})
	t.Cleanup(func() { _ = opts.Store.Close() })
	return New(opts)
}

func ask(t testing.TB, b *Bot, origin chat.Origin, text string) chat.Reply {
	reply, _ := b.Handle(t.Context(), chat.Request{Origin: origin, Content: chat.Content{Text: text}})
	return reply
}

func buttons(reply chat.Reply) (all chat.Buttons) {
	for _, block := range reply.Blocks {
		if row, ok := block.(chat.Buttons); ok {
			all = append(all, row...)
		}
	}
	return all
}

func click(t testing.TB, b *Bot, origin chat.Origin, button chat.Button) chat.Reply {
	reply, _ := b.Handle(t.Context(), chat.Request{Origin: origin, Action: button.Action})
	return reply
}

func wantPhrase(t *testing.T, reply chat.Reply, phrase string) {
	t.Helper()
	if text := layout.PlainText(reply.Blocks); !strings.Contains(text, phrase) {
		t.Errorf("got %q, want %q in it", layout.Clip(text, 600), phrase)
	}
}

// outbox collects what is sent.
type outbox struct {
	chat.Outbox
	address chat.Address
	sent    []chat.Reply
}

func (o *outbox) Send(_ context.Context, _ chat.Address, reply chat.Reply, _ string) (chat.Address, error) {
	o.sent = append(o.sent, reply)
	return o.address, nil
}

func TestTypedCommands(t *testing.T) {
	b := New(Options{})
	for text, phrase := range map[string]string{
		"MOO 13":                             "Moo\no\n",
		"\u200b/무\u00a0１３":                   "Moo 게임\no\n",
		"/moo n:13":                          "Moo\no\n",
		"/moo n = 13":                        "Moo\no\n",
		"/moo```13```":                       "Moo\no\n",
		"/moobot moo 13":                     "Moo\no\n",
		"/solve Moo 1..4":                    "Moo\nmoom\n",
		"/solve problem: 5904 n=13":          "Moo\no\n",
		"/solve 십억":                          "Moo\no\n",
		"1384":                               "N = 1,384",
		"/solve 1384":                        "need an input for Message",
		"messages 2 A N B P 0":               "B was nasty about A",
		"/solve Input: 11\nOutput: m":        "pasted output agrees",
		"/solve fizzbuzz":                    `do not know the problem fizzbuzz`,
		"/settings timeout Seoul":            "one of these",
		"/check moo 13 o":                    "Right.",
		"/check shell 3 1 2 1 3 2 1 1 3 1 2": "Right.",
		"/check moo 11 답: o":                 "Not right.",
		"/check nasty 2 A N B P 0 Group 1 B was nasty about A":            "word for word",
		"/check moo 13\no\nNone":                                          "line 2 has None",
		"/check moo 13\n3\no":                                             "debug print",
		"/check moo 11 13 m m":                                            "expected o, but found m",
		"/check moo answer: o input: 13":                                  "Right.",
		"/check moo 13":                                                   "need your answer too",
		"/check moo 4 o":                                                  "To confirm it, try /gen moo edge 1:",
		"/check shell\n1\n1 2 3\n1\nNone":                                 "line 2 has None",
		"/check shell\n1\n1 2 3\n-1":                                      "expected 1, but found -1",
		"/check shell\n1\n1 2 3\n1 2 0":                                   "goes on too long",
		"/check shell ```1 1 2 3``` output ```k=1\n1```":                  "found k=1",
		"/check message\n2\nA N\nB P\n0\n5\nGroup 1\nB was nasty about A": "but found 5",
		"/solve\n1\n1 2 3\n1\nthanks":                                     "from thanks on, as a comment",
		"/explain 11":                                                     "only m",
		"/gen 5904 경계 1":                                                  "/gen moo edge 1\n1\n",
		"/gen moo x":                                                      "one of these: small,",
		"/gen moo small -1":                                               "expected a seed",
		"/gen":                                                            "Which problem?",
		"/settings tz":                                                    "one of these: language,",
		"/help moo shell":                                                 "did not expect shell",
		"/shell\n1\n1 2 4":                                                "line 2",
	} {
		wantPhrase(t, ask(t, b, ann, text), phrase)
	}
}

func file(name, text string) chat.Attachment {
	return chat.Attachment{Name: name, Read: func(context.Context, int) ([]byte, error) { return []byte(text), nil }}
}

func TestWordsThatPointAtAnotherMessageOrAFile(t *testing.T) {
	b := New(Options{})
	const game = "3\n1 2 1\n3 2 1\n1 3 1"
	cupTwoWins := regexp.MustCompile("cup 2 wins|2번 컵에서 시작할 때 점수가 가장")
	for _, text := range []string{"", "solve this", "17027", "solve 17027번", "이거 1번만 풀어줘", "help me with this", "explain this"} {
		for _, request := range []chat.Request{
			{Content: chat.Content{Text: text}, Target: &chat.Content{Text: game}},
			{Content: chat.Content{Text: text, Attachments: []chat.Attachment{file("shell.out", "2"), file("shell.in", game)}}},
		} {
			request.Origin = ann
			reply, _ := b.Handle(t.Context(), request)
			if words := layout.PlainText(reply.Blocks); !cupTwoWins.MatchString(words) || strings.Contains(words, "Moo") {
				t.Errorf("%q with %d files: got %q", text, len(request.Attachments), words)
			}
		}
	}
}

func TestAnEditThatCannotBeReadKeepsTheReply(t *testing.T) {
	b := New(Options{Rate: 2})
	var failure error
	m := chat.Message{ID: "1", Origin: ann, Content: chat.Content{Attachments: []chat.Attachment{{
		Name: "in.txt", Read: func(context.Context, int) ([]byte, error) { return []byte("2 A N B P 0"), failure },
	}}}}
	out := outbox{address: "reply"} // an edit or a deletion would panic
	b.Hear(t.Context(), m, &out)
	failure, m.Version, m.Text = context.DeadlineExceeded, 1, "a caption"
	b.Hear(t.Context(), m, &out)
	ask(t, b, ann, "13")
	m.Version, m.Addressed = 2, true
	if b.Hear(t.Context(), m, &out); len(out.sent) != 2 {
		t.Fatalf("%d posts, want the answer and a refusal", len(out.sent))
	}
	wantPhrase(t, out.sent[1], "2 requests a minute")
}

func TestLimitsAreNamed(t *testing.T) {
	b := New(Options{})
	row := strings.Repeat("a", 200) + strings.Repeat(" N", 299) + "\n"
	for text, phrase := range map[string]string{
		"/shell " + strings.Repeat("1 ", 1<<19) + "1":       "limit of 1 MiB",
		strings.Repeat("1 ", 1<<20):                         "limit of 1 MiB",
		"/message 300\n" + strings.Repeat(row, 300) + "0\n": "limit of 8 MiB",
		strings.Repeat("```13``` ", 26):                     "limit is 25",
	} {
		reply := ask(t, b, ann, text)
		if wantPhrase(t, reply, phrase); !reply.Private || !reply.Refused {
			t.Errorf("the refusal with %q is not private", phrase)
		}
	}
}

func TestWhoseLanguage(t *testing.T) {
	b := withStore(t, Options{Lang: "ko"})
	japanese, american := from("kei", facts{locale: "ja"}), from("bob", facts{locale: "en-US"})
	wantPhrase(t, ask(t, b, japanese, "moo 13"), "가운데")
	wantPhrase(t, ask(t, b, american, "moo 13"), "middle")
	ask(t, b, ann, "settings space-language ko")
	wantPhrase(t, ask(t, b, american, "moo 13"), "가운데")
	wantPhrase(t, ask(t, b, american, "moo 0"), "at least 1")
	ask(t, b, american, "settings lang 한국어")
	wantPhrase(t, ask(t, b, american, "moo 0"), "1 이상")
}

func TestPastTheRateComesOneRefusal(t *testing.T) {
	now := time.Now()
	b := New(Options{Rate: 2, Now: func() time.Time { return now }})
	var out outbox
	for i := range 10 {
		b.Hear(t.Context(), chat.Message{ID: chat.MessageID(strconv.Itoa(i)), Origin: ann, Addressed: true, Content: chat.Content{Text: "13"}}, &out)
	}
	if len(out.sent) != 3 {
		t.Fatalf("%d replies, want two answers and one refusal", len(out.sent))
	}
	wantPhrase(t, out.sent[2], "2 requests a minute")
	wantPhrase(t, ask(t, b, ann, "13"), "2 requests a minute") // a command must get some reply
	wantPhrase(t, ask(t, b, from("bob", facts{}), "13"), "letter 3")
	now = now.Add(30 * time.Second)
	wantPhrase(t, ask(t, b, ann, "13"), "letter 3")
}

func TestRepeatsAreKnownWithoutADatabase(t *testing.T) {
	b := New(Options{})
	for _, want := range []bool{true, false} {
		if _, first := b.Handle(t.Context(), chat.Request{ID: "1", Origin: ann, Command: "help"}); first != want {
			t.Errorf("first is %t, want %t", first, want)
		}
	}
}

func TestButtonsExpireAndStayInTheirSpace(t *testing.T) {
	now := time.Now()
	b := withStore(t, Options{Now: func() time.Time { return now }})
	edit := buttons(ask(t, b, ann, "/shell 3 1 2 1 3 2 1 1 3 4 is too long for a button"))[0]
	elsewhere := ann
	elsewhere.Space = "another"
	wantPhrase(t, click(t, b, elsewhere, edit), "expired")
	if click(t, b, ann, edit).Form == nil {
		t.Error("the button opened no form")
	}
	now = now.Add(store.KeepDays * 24 * time.Hour)
	wantPhrase(t, click(t, b, ann, edit), "30 days")
	wantPhrase(t, click(t, b, ann, chat.Button{Action: "withdrawn?x=1"}), "expired")
}

var unworded = regexp.MustCompile(`\{\w+\}|\b(command|param|choice|lesson|mistake)\.[a-z]`)

func TestHelpShowsAGroupsRules(t *testing.T) {
	b := withStore(t, Options{})
	for command, forms := range map[string][]string{
		"assign": {"any 3 of", "5 free every sun", "rotate", "mock", "dp", "skip"},
		"submit": {"LINK done"},
		"export": {"export results"},
	} {
		for _, form := range forms {
			wantPhrase(t, ask(t, b, ann, "help "+command), form)
		}
	}
}

func TestEveryCommandIsDescribedAndItsExamplesWork(t *testing.T) {
	for _, origin := range []chat.Origin{ann, from("mina", facts{locale: "ko", admin: true})} {
		b := withStore(t, Options{})
		ask(t, b, origin, "settings time-zone Seoul")
		for _, command := range b.Commands() {
			help := ask(t, b, origin, "help "+command.Name())
			if text := layout.PlainText(help.Blocks); help.Refused || unworded.MatchString(text) {
				t.Errorf("the help of %s is %q", command.Name(), text)
			}
			examples, _ := help.Blocks[len(help.Blocks)-1].(chat.Paragraph)
			for _, span := range examples {
				needsMore := strings.Contains(span.Text, "@") || slices.Contains([]string{"submit", "stress", "run", "add"}, command.Name())
				if span.Kind == chat.CommandSpan && !needsMore && ask(t, b, origin, span.Text).Refused {
					t.Errorf("the example %q is refused", span.Text)
				}
			}
		}
	}
}

func FuzzCommands(f *testing.F) {
	for _, seed := range []string{
		"", "/moo 1..40", "/solve shell 1 1 2 3", "nasty```2 a N b P```", "/settings pastes only <#1>", "/help all", "moo n:", "solve?form=1&input=%ff",
		"/explain moo 13", "/check shell 1 1 2 3 answer: 1", "/gen message edge 7", "explain?problem=moo&page=-1", "problem?problem=moo&part=9",
	} {
		f.Add(seed)
	}
	var log bytes.Buffer // a button that is left out is logged
	b := withStore(f, Options{Logger: slog.New(slog.NewTextHandler(&log, &slog.HandlerOptions{Level: slog.LevelWarn}))})
	f.Fuzz(func(t *testing.T, text string) {
		for _, reply := range []chat.Reply{ask(t, b, ann, text), click(t, b, ann, chat.Button{Action: chat.Action(text)})} {
			words := layout.PlainText(reply.Blocks)
			if log.Len() > 0 || len(reply.Blocks) == 0 || !strings.ContainsAny(text, "{.%") && unworded.MatchString(words) {
				t.Fatalf("got %q, and in the log: %s", words, &log)
			}
			for _, button := range buttons(reply) {
				if len(button.Action) > chat.MaxAction {
					t.Fatalf("%q is too long for a button", button.Action)
				}
			}
		}
	})
}
