package e2e

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"moobot/internal/chat"
	"moobot/internal/fake"
	"moobot/internal/fake/fakediscord"
)

func openDiscordForm(t *testing.T, form chat.Form) (stubbedDiscord, fake.Event) {
	t.Helper()
	form.Title, form.Action = "Form", "send"
	d := stubDiscord(t, stubOptions{reply: chat.Reply{Form: &form}})
	d.Slash(bob, "ask")
	_, opened := d.next()
	return d, opened
}

func numberedChoices(count int) (choices []chat.Choice) {
	for i := range count {
		choices = append(choices, chat.Choice{Label: "Week " + strconv.Itoa(i), Value: strconv.Itoa(i)})
	}
	return choices
}

func TestDiscordFormsHavePickers(t *testing.T) {
	t.Parallel()
	d, form := openDiscordForm(t, chat.Form{Fields: []chat.Field{
		{Name: "note", Label: strings.Repeat("n", 46), Value: "old"},
		{Name: "people", Label: "People", Members: 40, Value: "<@101> <@103> <@101>"},
		{Name: "heir", Label: "Heir", Members: 1, Value: "<@102> <@103>"},
		{Name: "week", Label: "Week", Choices: numberedChoices(3), Value: "1"},
	}})
	want := []fakediscord.Input{
		{Kind: fakediscord.TextInput, ID: "note", Label: strings.Repeat("n", 44) + "…", Description: strings.Repeat("n", 46), Required: true, Value: "old", Most: 1},
		{Kind: fakediscord.UserSelect, ID: "people", Label: "People", Required: true, Value: "101 103", Most: 25},
		{Kind: fakediscord.UserSelect, ID: "heir", Label: "Heir", Required: true, Value: "102", Most: 1},
		{Kind: fakediscord.StringSelect, ID: "week", Label: "Week", Required: true, Value: "1", Options: []string{"0", "1", "2"}, Most: 1},
	}
	if diff := cmp.Diff(want, d.Inputs(form)); diff != "" {
		t.Errorf("the form differs (-want +got):\n%s", diff)
	}
	d.Submit(bob, form, "new", "102 103", "101", "2")
	request, _ := d.next()
	args := chat.Args{{Name: "note", Value: "new"}, {Name: "people", Value: "<@102> <@103>"}, {Name: "heir", Value: "<@101>"}, {Name: "week", Value: "2"}}
	if request.Action != "send" || !slices.Equal(request.Args, args) {
		t.Errorf("got %q with %v, want send with %v", request.Action, request.Args, args)
	}
}

func TestDiscordFormsTakeAFileInPlaceOfText(t *testing.T) {
	t.Parallel()
	d, form := openDiscordForm(t, chat.Form{File: "Or a file", Fields: []chat.Field{{Name: "code", Label: "Code", Multiline: true}}})
	d.Submit(bob, form, "print(1)")
	if request, _ := d.next(); request.Attachments != nil || !slices.Equal(request.Args, chat.Args{{Name: "code", Value: "print(1)"}}) {
		t.Errorf("got %v and %d files, want the code alone", request.Args, len(request.Attachments))
	}
	d.Submit(bob, form, "", "print(2)")
	request, _ := d.next()
	if len(request.Attachments) != 1 || request.Args.Get("code") != "" {
		t.Fatalf("got %v and %d files, want one file alone", request.Args, len(request.Attachments))
	}
	if data, err := request.Attachments[0].Read(t.Context(), 100); err != nil || string(data) != "print(2)" {
		t.Errorf("the file holds %q (error: %v)", data, err)
	}
}

func TestDiscordFormsKeepWithinTheLimits(t *testing.T) {
	t.Parallel()
	d, form := openDiscordForm(t, chat.Form{File: "Or a file", Fields: []chat.Field{
		{Name: "most", Label: "Most", Choices: numberedChoices(25)},
		{Name: "more", Label: "More", Choices: numberedChoices(26)},
		{Name: "long", Label: "Long", Choices: []chat.Choice{{Label: "Long", Value: strings.Repeat("v", 101)}}},
		{Name: "wordy", Label: "Wordy", Example: strings.Repeat("e", 200), Choices: []chat.Choice{{Label: strings.Repeat("l", 200), Value: "v"}}},
		{Name: "fifth", Label: "Fifth"},
	}})
	inputs := d.Inputs(form)
	var kinds []fakediscord.InputKind
	for _, input := range inputs {
		kinds = append(kinds, input.Kind)
	}
	want := []fakediscord.InputKind{fakediscord.StringSelect, fakediscord.TextInput, fakediscord.TextInput, fakediscord.StringSelect, fakediscord.TextInput}
	if !slices.Equal(kinds, want) {
		t.Fatalf("got the kinds %v, want %v", kinds, want)
	}
	if !strings.HasPrefix(inputs[1].Description, "0, 1, 2") || !inputs[4].Required {
		t.Errorf("got %+v, want the choices listed, and text required where no file fits", inputs)
	}
}

func TestDiscordTakesAFormOfActionRows(t *testing.T) {
	t.Parallel()
	d := stubDiscord(t, stubOptions{})
	d.SubmitRows(bob, "send", fake.Field{Name: "input", Value: "13"}, fake.Field{Name: "answer", Value: "o"})
	request, _ := d.next()
	if want := (chat.Args{{Name: "input", Value: "13"}, {Name: "answer", Value: "o"}}); request.Action != "send" || !slices.Equal(request.Args, want) {
		t.Errorf("got %q with %v, want send with %v", request.Action, request.Args, want)
	}
}
