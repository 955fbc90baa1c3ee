package dispatch

import (
	"bytes"
	"context"
	"log/slog"
	"regexp"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"moobot/bot/internal/group"
	"moobot/internal/catalog"
	"moobot/internal/catalog/builtin"
	"moobot/internal/chat"
	"moobot/internal/chat/layout"
	"moobot/internal/locale"
	"moobot/internal/metrics"
	"moobot/internal/store"
	"moobot/internal/testkit"
	"moobot/solver"
)

type facts struct {
	chat.Facts
	admin bool
}

func (facts) Locale(context.Context) string           { return "" }
func (facts) Home(context.Context) chat.ChannelID     { return "general" }
func (f facts) IsAdmin(context.Context) (bool, error) { return f.admin, nil }

var member = chat.Origin{Space: "x:1", Channel: "general", User: "bob", Facts: facts{}}

type threeArgs struct {
	First  string `arg:"first"`
	Second string `arg:"second"`
	Third  string `arg:"third"`
}

const (
	helpRoute Route[NoArgs]    = "help"
	echoRoute Route[threeArgs] = "help.a-long-action"
)

func done(_ context.Context, c Call, _ NoArgs) (chat.Reply, error) {
	return c.Reply(solver.Literal("done")), nil
}

func newDispatcher(t *testing.T, log *bytes.Buffer, commands ...Command) *Dispatcher {
	db := store.New(store.Options{Dir: t.TempDir()})
	t.Cleanup(func() { _ = db.Close() })
	return New(Options{
		Catalog: catalog.New(builtin.All(), nil, db),
		Texts:   locale.Load(builtin.All()),
		Groups:  group.Directory{Store: db, Now: time.Now},
		Store:   db,
		Lang:    chat.English,
		Metrics: metrics.New(),
		Log:     slog.New(slog.NewTextHandler(log, nil)),
		Now:     time.Now,
	}, commands)
}

func wantReply(t *testing.T, d *Dispatcher, request chat.Request, phrase string) {
	t.Helper()
	reply, _ := d.Handle(t.Context(), request)
	if text := layout.PlainText(reply.Blocks); !strings.Contains(text, phrase) {
		t.Errorf("got %q, want %q in it", text, phrase)
	}
}

func TestPastTheBoundComesARefusalAndNoSuggestion(t *testing.T) {
	d := newDispatcher(t, new(bytes.Buffer), Command{Handler: helpRoute.Serve(done)})
	d.gates.ordinary = newGate(bounds{1, 1, 1}, bounds{})
	d.gates.ordinary.enter(t.Context(), caller{})
	wantReply(t, d, chat.Request{Origin: member, Command: "help"}, "too busy")
	if choices := d.Suggest(t.Context(), member, ""); choices != nil {
		t.Errorf("a busy bot suggests %v", choices)
	}
	d.gates.ordinary.leave(caller{})
	wantReply(t, d, chat.Request{Origin: member, Command: "help"}, "done")
	if d.Suggest(t.Context(), member, "") == nil {
		t.Error("an idle bot suggests nothing")
	}
}

func TestAPanicCostsOneRequest(t *testing.T) {
	var log bytes.Buffer
	d := newDispatcher(t, &log,
		Command{Handler: helpRoute.Serve(func(context.Context, Call, NoArgs) (chat.Reply, error) { panic("oops") })},
		Command{Handler: Route[NoArgs]("progress").Serve(done)})
	d.gates.ordinary = newGate(bounds{1, 1, 1}, bounds{})
	reply, _ := d.Handle(t.Context(), chat.Request{Origin: member, Command: "help"})
	logged := regexp.MustCompile(`id=(\w+) .*panic: oops`).FindStringSubmatch(log.String())
	if logged == nil || !strings.Contains(layout.PlainText(reply.Blocks), logged[1]) {
		t.Fatalf("the reply %v quotes no id of the log:\n%s", reply.Blocks, &log)
	}
	wantReply(t, d, chat.Request{Origin: member, Command: "progress"}, "done")
}

func TestAnActionHasItsCommandsRights(t *testing.T) {
	const action Route[NoArgs] = "help.more"
	d := newDispatcher(t, new(bytes.Buffer), Command{Handler: helpRoute.Serve(done), Actions: []Handler{action.Serve(done)}, Rights: Organiser | InChannel})
	admin := member
	admin.Facts = facts{admin: true}
	alone := admin
	alone.Direct = true
	wantReply(t, d, chat.Request{Origin: member, Action: "help.more?"}, "organiser")
	wantReply(t, d, chat.Request{Origin: alone, Action: "help.more?"}, "channel")
	wantReply(t, d, chat.Request{Origin: admin, Action: "help.more?"}, "done")
	wantReply(t, d, chat.Request{Origin: admin, Command: "help.more"}, "do not know the command")
}

func TestEveryButtonIsMadeFitsAndCarriesItsArguments(t *testing.T) {
	var got threeArgs
	echo := func(_ context.Context, _ Call, args threeArgs) (chat.Reply, error) {
		got = args
		return chat.Reply{}, nil
	}
	d := newDispatcher(t, new(bytes.Buffer), Command{Handler: helpRoute.Serve(done), Actions: []Handler{echoRoute.Serve(echo)}})
	value := rapid.StringOfN(rapid.RuneFrom([]rune("a1 &=?%\n합")), 0, 40, -1)
	testkit.Property(t, func(r *rapid.T) {
		want := threeArgs{value.Draw(r, "first"), value.Draw(r, "second"), value.Draw(r, "third")}
		row := d.Unasked(member.Space, member.User, "").Button(t.Context(), solver.Literal("go"), echoRoute.To(want).OnPage(12).Shared())
		if len(row) != 1 || len(row[0].Action) > chat.MaxAction {
			r.Fatalf("got the buttons %v", row)
		}
		d.Handle(t.Context(), chat.Request{Origin: member, Action: row[0].Action})
		if got != want {
			r.Fatalf("the click brought %q", got)
		}
	})
}

func TestFaultsInTheTableShowAtStart(t *testing.T) {
	hidden := func(context.Context, Call, threeArgs) (chat.Reply, error) { return chat.Reply{}, nil }
	for want, commands := range map[string][]Command{
		"is served twice": {{Handler: helpRoute.Serve(done), Actions: []Handler{helpRoute.Serve(done)}}},
		"is no parameter": {{Handler: Route[threeArgs]("help").Serve(hidden)}},
	} {
		_, err := Recover(func() (*Dispatcher, error) { return newDispatcher(t, new(bytes.Buffer), commands...), nil })
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
