package slack

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/slack-go/slack"

	"moobot/internal/chat"
)

const (
	maxFormFiles   = 3
	maxFormTitle   = 24
	maxPlaceholder = 150
	// maxOptions is for a select, and for each group within one.
	maxOptions = 100
	// maxOption is for an option's label and for its value.
	maxOption = 75
	// fileField is a name that no parameter has.
	fileField = "_file"
)

func renderForm(form chat.Form, metadata string) slack.ModalViewRequest {
	view := slack.ModalViewRequest{
		Type:            slack.VTModal,
		Title:           plain(form.Title, maxFormTitle),
		Submit:          plain(form.Submit, maxFormTitle),
		CallbackID:      string(form.Action),
		PrivateMetadata: metadata,
	}
	add := func(name, label string, input slack.BlockElement, optional bool) {
		block := slack.NewInputBlock(name, plain(label, maxPlaceholder), nil, input)
		view.Blocks.BlockSet = append(view.Blocks.BlockSet, block.WithOptional(optional))
	}
	for _, field := range form.Fields {
		add(field.Name, field.Label, inputFor(field), form.File != "" || slices.ContainsFunc(field.Choices, isBlank))
	}
	if form.File != "" {
		add(fileField, form.File, slack.NewFileInputBlockElement(fileField).WithMaxFiles(maxFormFiles), true)
	}
	return view
}

// isBlank finds a choice that cannot be an option. It is made by picking none.
func isBlank(choice chat.Choice) bool { return choice.Value == "" }

func inputFor(field chat.Field) slack.BlockElement {
	var placeholder *slack.TextBlockObject
	if field.Example != "" {
		placeholder = plain(field.Example, maxPlaceholder)
	}
	choices := slices.DeleteFunc(slices.Clone(field.Choices), isBlank)
	switch {
	case field.Members > 0:
		return memberSelect(field, placeholder)
	case fitsSelect(choices):
		return choiceSelect(field, choices, placeholder)
	}
	input := slack.NewPlainTextInputBlockElement(placeholder, field.Name)
	input.Multiline, input.MaxLength, input.InitialValue = field.Multiline, chat.MaxField, field.Value
	return input
}

var userMention = regexp.MustCompile(`<@([A-Z0-9]+)>`)

func memberSelect(field chat.Field, placeholder *slack.TextBlockObject) slack.BlockElement {
	var picked []string
	for _, match := range userMention.FindAllStringSubmatch(field.Value, field.Members) {
		picked = append(picked, match[1])
	}
	if field.Members > 1 {
		several := slack.NewOptionsMultiSelectBlockElement(slack.MultiOptTypeUser, placeholder, field.Name)
		several.InitialUsers, several.MaxSelectedItems = picked, &field.Members
		return several
	}
	one := slack.NewOptionsSelectBlockElement(slack.OptTypeUser, placeholder, field.Name)
	if len(picked) > 0 {
		one.InitialUser = picked[0]
	}
	return one
}

func fitsSelect(choices []chat.Choice) bool {
	tooLong := func(choice chat.Choice) bool { return utf8.RuneCountInString(choice.Value) > maxOption }
	return len(choices) > 0 && len(choices) <= maxOptions*maxOptions && !slices.ContainsFunc(choices, tooLong)
}

func choiceSelect(field chat.Field, choices []chat.Choice, placeholder *slack.TextBlockObject) slack.BlockElement {
	menu := slack.NewOptionsSelectBlockElement(slack.OptTypeStatic, placeholder, field.Name)
	var options []*slack.OptionBlockObject
	for _, choice := range choices {
		option := slack.NewOptionBlockObject(choice.Value, plain(choice.Label, maxOption), nil)
		options = append(options, option)
		if choice.Value == field.Value {
			menu.InitialOption = option
		}
	}
	if len(options) <= maxOptions {
		menu.Options = options
		return menu
	}
	for group := range slices.Chunk(options, maxOptions) {
		label := plain(group[0].Text.Text+" – "+group[len(group)-1].Text.Text, maxOption)
		menu.OptionGroups = append(menu.OptionGroups, slack.NewOptionGroupBlockElement(label, group...))
	}
	return menu
}

// formState is what a submitted form holds, by block and then by element.
type formState map[string]map[string]inputState

type inputState struct {
	Typed  string   `json:"value"`
	User   string   `json:"selected_user"`
	Users  []string `json:"selected_users"`
	Option struct {
		Value string `json:"value"`
	} `json:"selected_option"`
	Files []file `json:"files"`
}

func (s formState) args() (args chat.Args) {
	for _, name := range slices.Sorted(maps.Keys(s)) {
		if name != fileField {
			args = append(args, chat.Arg{Name: name, Value: s[name][name].value()})
		}
	}
	return args
}

func (s formState) files() []file { return s[fileField][fileField].Files }

func (s inputState) value() string {
	switch {
	case s.User != "":
		return "<@" + s.User + ">"
	case len(s.Users) > 0:
		return "<@" + strings.Join(s.Users, "> <@") + ">"
	case s.Option.Value != "":
		return s.Option.Value
	}
	return s.Typed // what is typed into a form arrives unescaped
}
