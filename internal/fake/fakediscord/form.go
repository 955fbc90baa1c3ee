package fakediscord

import (
	"encoding/json"
	"slices"
	"strings"

	"moobot/internal/fake"
)

// InputKind is the type of a form's input.
type InputKind int

// The kinds of input.
const (
	TextInput    InputKind = componentText
	StringSelect InputKind = componentSelect
	UserSelect   InputKind = componentUserSelect
	FileUpload   InputKind = componentUpload
)

// Input is one field of an open form, as a member sees it.
type Input struct {
	Kind                   InputKind
	ID, Label, Description string
	Required               bool
	// Value is what it holds at first. A user select's is ids with spaces between.
	Value string
	// Options are a string select's values, and Most is how many users or files can be given.
	Options []string
	Most    int
}

type label struct {
	Type        int       `json:"type"`
	Label       string    `json:"label"`
	Description *string   `json:"description"`
	Component   component `json:"component"`
}

func (d *Discord) openForm(rules *fake.Rules, event fake.Event, body []byte) {
	var m struct {
		CustomID   string  `json:"custom_id"`
		Title      string  `json:"title"`
		Components []label `json:"components"`
	}
	rules.Add(json.Unmarshal(body, &m))
	rules.Length("title", m.Title, 1, 45)
	rules.Length("custom_id", m.CustomID, 1, 100)
	rules.Require(len(m.Components) >= 1 && len(m.Components) <= 5, "a form has %d fields", len(m.Components))
	event.Kind, event.ID, event.Text, event.Action = fake.Form, d.NewID(), m.Title, m.CustomID
	var inputs []Input
	for _, l := range m.Components {
		input := readInput(rules, l)
		rules.Require(!slices.ContainsFunc(inputs, func(other Input) bool { return other.ID == input.ID }), "custom_id %q is repeated", input.ID)
		inputs = append(inputs, input)
		event.Fields = append(event.Fields, fake.Field{Name: input.ID, Value: input.Value, Multiline: l.Component.Style == 2, Upload: input.Kind == FileUpload})
	}
	d.forms[event.ID] = inputs
	d.Events <- event
}

func readInput(rules *fake.Rules, l label) Input {
	c := l.Component
	input := Input{Kind: InputKind(c.Type), ID: c.CustomID, Label: l.Label, Required: c.Required == nil || *c.Required, Most: 1}
	rules.Require(l.Type == componentLabel, "a field is in a component of type %d, and only Label is not deprecated", l.Type)
	rules.Length("label", l.Label, 1, 45)
	rules.Length("custom_id", c.CustomID, 1, 100)
	rules.Require(c.Label == "", "field %q has a label of its own inside a Label", c.CustomID)
	rules.Require(!input.Required || c.MinValues == nil || *c.MinValues >= 1, "field %q is required, with min_values 0", c.CustomID)
	if l.Description != nil {
		input.Description = *l.Description
		rules.Length("description", input.Description, 1, 100)
	}
	if c.MaxValues != nil {
		input.Most = *c.MaxValues
	}
	switch input.Kind {
	case TextInput:
		rules.Require((c.Style == 1 || c.Style == 2) && c.MaxLength <= 4000, "field %q is no valid text input", c.CustomID)
		rules.Length("placeholder", c.Placeholder, 0, 100)
		rules.Length("value", c.Value, 0, 4000)
		input.Value = c.Value
	case StringSelect:
		readSelect(rules, c)
		for _, option := range c.Options {
			input.Options = append(input.Options, option.Value)
			if option.Default {
				input.Value = option.Value
			}
		}
	case UserSelect:
		rules.Require(input.Most >= 1 && input.Most <= 25 && len(c.Defaults) <= input.Most, "field %q has %d of %d users", c.CustomID, len(c.Defaults), input.Most)
		rules.Length("placeholder", c.Placeholder, 0, 150)
		for _, user := range c.Defaults {
			rules.Require(user.Type == "user", "a default value has type %q", user.Type)
			input.Value = strings.TrimSpace(input.Value + " " + user.ID)
		}
	case FileUpload:
		rules.Require(input.Most >= 1 && input.Most <= 10, "field %q takes %d files", c.CustomID, input.Most)
	default:
		rules.Require(false, "a form has a component of type %d", c.Type)
	}
	return input
}

// Inputs returns the fields of a form that the bot has opened.
func (d *Discord) Inputs(form fake.Event) []Input {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.forms[form.ID]
}

// Submit sends a form with a value for each field: text, an option's value, users'
// ids with spaces between, or what a file holds. The last ones may be left out.
func (d *Discord) Submit(from fake.User, form fake.Event, values ...string) string {
	d.t.Helper()
	var labels []fake.Object
	files := fake.Object{}
	for i, input := range d.Inputs(form) {
		value := ""
		if i < len(values) {
			value = values[i]
		}
		labels = append(labels, fake.Object{"type": componentLabel, "id": 2*i + 1, "component": d.fill(input, value, files)})
	}
	data := fake.Object{"custom_id": form.Action, "components": labels, "resolved": fake.Object{"attachments": files}}
	return d.interact(from, typeSubmit, data, nil)
}

func (d *Discord) fill(input Input, value string, files fake.Object) fake.Object {
	d.t.Helper()
	if input.Required && value == "" {
		d.t.Fatalf("Discord would not send the form without %q", input.ID)
	}
	filled := fake.Object{"type": input.Kind, "custom_id": input.ID}
	switch {
	case input.Kind == TextInput:
		filled["value"] = value
	case value == "":
		filled["values"] = []string{}
	case input.Kind == FileUpload:
		id := d.NewID()
		files[id] = d.attachment(fake.File{Name: "upload.txt", Data: []byte(value)})
		filled["values"] = []string{id}
	case input.Kind == UserSelect && len(strings.Fields(value)) <= input.Most:
		filled["values"] = strings.Fields(value)
	case slices.Contains(input.Options, value):
		filled["values"] = []string{value}
	default:
		d.t.Fatalf("%q cannot be chosen for %q", value, input.ID)
	}
	return filled
}

// SubmitRows sends a form that was opened with its text inputs in action rows.
func (d *Discord) SubmitRows(from fake.User, action string, fields ...fake.Field) string {
	var rows []fake.Object
	for _, field := range fields {
		input := fake.Object{"type": componentText, "custom_id": field.Name, "value": field.Value}
		rows = append(rows, fake.Object{"type": componentRow, "components": []fake.Object{input}})
	}
	return d.interact(from, typeSubmit, fake.Object{"custom_id": action, "components": rows}, nil)
}
