package e2e

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"moobot/internal/chat"
	"moobot/internal/fake"
	"moobot/internal/fake/fakediscord"
	"moobot/internal/testkit"
)

func TestDiscordKeepsTheButtonsOfTheMostInputs(t *testing.T) {
	t.Parallel()
	d := newRig(t).discord(fakediscord.Options{})
	var inputs strings.Builder
	for i := range 25 {
		fmt.Fprintf(&inputs, "```\n%d\n```\n", 101+i)
	}
	d.Say(fake.Message{From: bob, Mention: true, Text: "moo\n" + inputs.String()})
	reply := d.Next()
	for i := range 25 {
		reply.Labelled(t, fmt.Sprint("Explain ", i+1))
	}
	d.Click(bob, reply, "Explain 25")
	wantText(t, d.Next(), "125", true)
}

// crowded answers a command with 50 buttons. The last but one opens a form, and any
// other replaces the message with its action.
type crowded struct{ chat.Handler }

func (crowded) Handle(_ context.Context, request chat.Request) (chat.Reply, bool) {
	reply := testkit.ManyButtons(50, "pick")
	switch request.Action {
	case "":
	case "49":
		reply.Form = &chat.Form{Title: "Form", Action: "send", Fields: []chat.Field{{Name: "n", Label: "N"}}}
	default:
		reply = chat.Reply{Blocks: []chat.Block{chat.Code{Text: string(request.Action)}}, Replace: true}
	}
	reply.Private = true
	return reply, true
}

func TestDiscordTakesAMenusOptionAsAClick(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.handler = crowded{r.handler}
	d := r.discord(fakediscord.Options{})
	d.Slash(bob, "help")
	menus := d.Next()
	d.Click(bob, menus, "49")
	if got := d.Next(); got.Kind != fake.Form {
		t.Errorf("got %+v, want a form", got)
	}
	d.Click(bob, menus, "50")
	got := d.Next()
	wantCode(t, got, "50")
	if got.Kind != fake.Edited || got.ID != menus.ID || got.Buttons != nil {
		t.Errorf("got %+v, want the message replaced", got)
	}
}
