package discord

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"moobot/internal/chat"
	"moobot/internal/chat/layout"
)

const (
	maxFormFields      = 5
	maxFormLabel       = 45
	maxFormDescription = 100
	maxPlaceholder     = 100
	maxFormValue       = 4000
	maxFormFiles       = 10
	maxOptionValue     = 100
)

// componentType covers what a form holds, half of which discordgo does not know.
type componentType int

const (
	typeStringSelect componentType = 3
	typeTextInput    componentType = 4
	typeUserSelect   componentType = 5
	typeLabel        componentType = 18
	typeFileUpload   componentType = 19
)

const styleShort, styleParagraph = 1, 2

// fileField is a name that no parameter has.
const fileField = "_file"

type modal struct {
	CustomID   string  `json:"custom_id"`
	Title      string  `json:"title"`
	Components []label `json:"components"`
}

type label struct {
	Type        componentType `json:"type"`
	Label       string        `json:"label"`
	Description string        `json:"description,omitempty"`
	Component   input         `json:"component"`
}

type input struct {
	Type        componentType `json:"type"`
	CustomID    string        `json:"custom_id"`
	Required    bool          `json:"required"`
	Placeholder string        `json:"placeholder,omitempty"`

	Style     int    `json:"style,omitempty"`
	Value     string `json:"value,omitempty"`
	MaxLength int    `json:"max_length,omitempty"`

	MinValues *int           `json:"min_values,omitempty"`
	MaxValues int            `json:"max_values,omitempty"`
	Options   []selectOption `json:"options,omitempty"`
	Users     []selectedUser `json:"default_values,omitempty"`
}

type selectOption struct {
	Label   string `json:"label"`
	Value   string `json:"value"`
	Default bool   `json:"default"`
}

type selectedUser struct {
	ID   string `json:"id"`
	Type string `json:"type"`
}

func renderForm(form chat.Form) modal {
	m := modal{CustomID: string(form.Action), Title: layout.Clip(form.Title, maxFormLabel)}
	// Without room for it here, a file can still go in the command's own option.
	takesFile := form.File != "" && len(form.Fields) < maxFormFields
	for _, field := range form.Fields {
		m.Components = append(m.Components, renderField(field, takesFile))
	}
	if takesFile {
		upload := input{Type: typeFileUpload, CustomID: fileField, MinValues: new(0), MaxValues: maxFormFiles}
		m.Components = append(m.Components, labelled(form.File, upload))
	}
	return m
}

func renderField(field chat.Field, fileMayReplace bool) label {
	in := input{CustomID: field.Name, Required: true, Placeholder: layout.Clip(field.Example, maxPlaceholder)}
	switch {
	case field.Members > 0:
		in.Type = typeUserSelect
		in.MaxValues = min(field.Members, maxMenuOptions)
		in.Users = mentioned(field.Value, in.MaxValues)
	case fitsMenu(field.Choices):
		in.Type = typeStringSelect
		for _, choice := range field.Choices {
			in.Options = append(in.Options, selectOption{layout.Clip(choice.Label, maxOptionLabel), choice.Value, choice.Value == field.Value})
		}
	default:
		in.Type, in.Style = typeTextInput, styleShort
		if field.Multiline {
			in.Style = styleParagraph
		}
		in.Value, in.MaxLength = field.Value, maxFormValue
		in.Required = !fileMayReplace
	}
	rendered := labelled(field.Label, in)
	if in.Type == typeTextInput {
		rendered.Description = cmp.Or(listValues(field.Choices), rendered.Description)
	}
	return rendered
}

func labelled(text string, in input) label {
	l := label{Type: typeLabel, Label: layout.Clip(text, maxFormLabel), Component: in}
	if l.Label != text {
		l.Description = layout.Clip(text, maxFormDescription)
	}
	return l
}

func fitsMenu(choices []chat.Choice) bool {
	unfit := func(c chat.Choice) bool { return c.Value == "" || utf8.RuneCountInString(c.Value) > maxOptionValue }
	return len(choices) > 0 && len(choices) <= maxMenuOptions && !slices.ContainsFunc(choices, unfit)
}

// listValues shows what may be typed where the choices do not fit a menu.
func listValues(choices []chat.Choice) string {
	var values []string
	for _, choice := range choices {
		values = append(values, choice.Value)
	}
	return layout.Clip(strings.Join(values, ", "), maxFormDescription)
}

var userMention = regexp.MustCompile(`<@!?(\d+)>`)

func mentioned(text string, most int) (users []selectedUser) {
	for _, match := range userMention.FindAllStringSubmatch(text, -1) {
		found := selectedUser{ID: match[1], Type: "user"}
		if len(users) < most && !slices.Contains(users, found) {
			users = append(users, found)
		}
	}
	return users
}

// component is a sent form's field, or the label or action row around one.
type component struct {
	Type       componentType `json:"type"`
	CustomID   string        `json:"custom_id"`
	Value      string        `json:"value"`
	Values     []string      `json:"values"`
	Components []component   `json:"components"`
	Component  *component    `json:"component"`
}

// readForm returns a sent form's values, and the ids of its files.
func readForm(wrappers []component) (args chat.Args, fileIDs []string) {
	var fields []component
	for _, wrapper := range wrappers {
		fields = append(fields, wrapper.Components...)
		if wrapper.Component != nil {
			fields = append(fields, *wrapper.Component)
		}
	}
	for _, field := range fields {
		if field.Type == typeFileUpload {
			fileIDs = append(fileIDs, field.Values...)
		} else {
			args = append(args, chat.Arg{Name: field.CustomID, Value: field.text()})
		}
	}
	return args, fileIDs
}

func (c component) text() string {
	switch {
	case len(c.Values) == 0:
		return c.Value
	case c.Type == typeUserSelect:
		return "<@" + strings.Join(c.Values, "> <@") + ">"
	default:
		return c.Values[0]
	}
}
