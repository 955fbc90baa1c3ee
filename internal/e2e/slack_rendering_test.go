package e2e

import (
	"context"
	"strconv"
	"strings"
	"testing"

	"moobot/internal/chat"
	"moobot/internal/fake/fakeslack"
	"moobot/internal/testkit"
)

func TestSlackHighlightsCodeOrElseShowsItPlain(t *testing.T) {
	t.Parallel()
	code := func(tag string) chat.Reply {
		return chat.Reply{Blocks: []chat.Block{chat.Code{Text: "in " + tag, Language: tag}}}
	}
	r := newRig(t)
	r.script(func(_ context.Context, request chat.Request) chat.Reply { return code(request.Text) })
	s := r.slack()
	at, err := r.courier.Send(t.Context(), r.courier.Channel(fakeslack.Channel), saying("to edit"), "")
	testkit.Must(t, err)
	s.Next()
	for tag, want := range map[string]string{"cpp": "cpp", "py": "python", "js": "javascript", "unheard-of": ""} {
		check := func(route string) {
			t.Helper()
			got := s.Next()
			if wantCode(t, got, "in "+tag); strings.Join(s.Languages(got), " ") != want {
				t.Errorf("%s by %s is highlighted as %q, want %q", tag, route, s.Languages(got), want)
			}
		}
		s.Slash(bob, fakeslack.Unjoined, "/moobot", tag)
		check("response URL")
		edited, err := r.courier.Edit(t.Context(), at, code(tag))
		if check("edit"); err != nil || edited != at {
			t.Errorf("the edit is at %s (error: %v), want %s", edited, err, at)
		}
	}
}

func TestSlackFormsPickMembersAndChoices(t *testing.T) {
	t.Parallel()
	sizes := []chat.Choice{{Label: "Small", Value: "small"}, {Label: strings.Repeat("Large", 20), Value: "it’s large"}}
	var many []chat.Choice
	for i := range 250 {
		many = append(many, chat.Choice{Label: "Problem " + strconv.Itoa(i), Value: strconv.Itoa(i)})
	}
	long := strings.Repeat("x", 76)
	for name, c := range map[string]struct {
		field                chat.Field
		input, shown, picked string
	}{
		"one member":      {chat.Field{Members: 1, Value: "<@101>"}, "users_select", "<@101>", "<@102>"},
		"members":         {chat.Field{Members: 2, Example: "Who?"}, "multi_users_select", "", "<@101> <@103>"},
		"too many before": {chat.Field{Members: 2, Value: "<@101>, <@102> <@103> Ann"}, "multi_users_select", "<@101> <@102>", "<@101>"},
		"choices":         {chat.Field{Choices: sizes, Value: "small"}, "static_select", "small", "it’s large"},
		"a stale value":   {chat.Field{Choices: sizes, Value: "huge"}, "static_select", "", "small"},
		"an empty choice": {chat.Field{Choices: append([]chat.Choice{{Label: "Any"}}, sizes...)}, "static_select", "", ""},
		"many choices":    {chat.Field{Choices: many, Value: "120"}, "static_select", "120", "249"},
		"a long value":    {chat.Field{Choices: []chat.Choice{{Label: "Long", Value: long}}}, "plain_text_input", "", long},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c.field.Name, c.field.Label = "pick", "Pick"
			r := newRig(t)
			r.script(func(_ context.Context, request chat.Request) chat.Reply {
				reply := saying("[" + request.Args.Get("pick") + "]")
				if request.Action == "" {
					reply.Form = &chat.Form{Title: "Form", Submit: "Send", Action: "send", Fields: []chat.Field{c.field}}
				}
				return reply
			})
			s := r.slack()
			s.Slash(bob, fakeslack.Channel, "/moobot", "ask")
			form := s.Next()
			if inputs := s.Inputs(form); len(inputs) != 1 || inputs[0] != c.input || form.Fields[0].Value != c.shown {
				t.Fatalf("got %v and %+v, want a %s that shows %q", inputs, form.Fields, c.input, c.shown)
			}
			s.Submit(bob, form, c.picked)
			wantText(t, s.Next(), "["+c.picked+"]", false)
		})
	}
}
