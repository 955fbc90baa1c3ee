package fakeslack

import (
	"encoding/json"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"time"

	"moobot/internal/fake"
)

// input is the element of a form's input block.
type input struct {
	Type        string          `json:"type"`
	ActionID    string          `json:"action_id"`
	Placeholder json.RawMessage `json:"placeholder"`
	Multiline   bool            `json:"multiline"`
	MaxLength   int             `json:"max_length"`
	MaxSelected *int            `json:"max_selected_items"`
	Options     []option        `json:"options"`
	Groups      []struct {
		Label   json.RawMessage `json:"label"`
		Options []option        `json:"options"`
	} `json:"option_groups"`
	InitialValue  string   `json:"initial_value"`
	InitialUser   string   `json:"initial_user"`
	InitialUsers  []string `json:"initial_users"`
	InitialOption *option  `json:"initial_option"`
	// optional comes from the block.
	optional bool
}

type option struct {
	Text  json.RawMessage `json:"text"`
	Value string          `json:"value"`
}

func (in input) allOptions() []option {
	options := slices.Clone(in.Options)
	for _, group := range in.Groups {
		options = append(options, group.Options...)
	}
	return options
}

func (s *Slack) openView(r *http.Request) fake.Object {
	var body struct {
		Trigger string          `json:"trigger_id"`
		View    json.RawMessage `json:"view"`
	}
	_ = json.NewDecoder(r.Body).Decode(&body) // a broken body has no trigger
	asked := s.requests[body.Trigger]
	if asked == nil || asked.triggered || time.Since(asked.sent) > 3*time.Second {
		return failure("expired_trigger_id")
	}
	asked.triggered = true
	event, inputs, err := readView(fake.Event{Kind: fake.Form, ID: "V" + s.NewID(), Cause: asked.id}, body.View)
	if s.refuses(err) {
		return failure("invalid_arguments")
	}
	s.forms[event.ID] = inputs
	s.Events <- event
	return fake.Object{"view": fake.Object{"id": event.ID}}
}

func readView(event fake.Event, encoded []byte) (fake.Event, []input, error) {
	var view struct {
		Type       string          `json:"type"`
		Title      json.RawMessage `json:"title"`
		Submit     json.RawMessage `json:"submit"`
		CallbackID string          `json:"callback_id"`
		Metadata   string          `json:"private_metadata"`
		Blocks     []struct {
			ID       string          `json:"block_id"`
			Label    json.RawMessage `json:"label"`
			Optional bool            `json:"optional"`
			Element  input           `json:"element"`
		} `json:"blocks"`
	}
	var rules fake.Rules
	rules.Add(json.Unmarshal(encoded, &view))
	rules.Require(view.Type == "modal" && len(view.Blocks) > 0, "not a modal with blocks")
	rules.Length("callback_id", view.CallbackID, 1, 255)
	rules.Length("private_metadata", view.Metadata, 0, 3000)
	plainText(&rules, view.Submit, 24)
	event.Text, event.Action, event.Metadata = plainText(&rules, view.Title, 24), view.CallbackID, view.Metadata
	var inputs []input
	for _, block := range view.Blocks {
		in := block.Element
		in.optional = block.Optional
		plainText(&rules, block.Label, 2000)
		inputs = append(inputs, in)
		event.Fields = append(event.Fields, fake.Field{
			Name: block.ID + "/" + in.ActionID, Value: in.read(&rules), Multiline: in.Multiline, Upload: in.Type == "file_input",
		})
	}
	return event, inputs, rules.Err()
}

// read checks an input, and returns what it holds at first.
func (in input) read(rules *fake.Rules) string {
	if in.Placeholder != nil {
		plainText(rules, in.Placeholder, 150)
	}
	switch in.Type {
	case "plain_text_input", "file_input":
		rules.Require(in.MaxLength <= 3000, "max_length is %d", in.MaxLength)
		rules.Length("initial_value", in.InitialValue, 0, 3000)
		return in.InitialValue
	case "users_select":
		return mentions(strings.Fields(in.InitialUser))
	case "multi_users_select":
		rules.Require(in.MaxSelected == nil || *in.MaxSelected >= max(1, len(in.InitialUsers)), "max_selected_items is too low")
		return mentions(in.InitialUsers)
	case "static_select":
		return in.readSelect(rules)
	}
	rules.Require(false, "%q is no input", in.Type)
	return ""
}

func (in input) readSelect(rules *fake.Rules) string {
	rules.Require((len(in.Options) > 0) != (len(in.Groups) > 0), "a select needs either options or groups")
	rules.Require(len(in.Options) <= 100 && len(in.Groups) <= 100, "%d options and %d groups", len(in.Options), len(in.Groups))
	for _, group := range in.Groups {
		plainText(rules, group.Label, 75)
		rules.Require(len(group.Options) <= 100, "a group has %d options", len(group.Options))
	}
	offered := false
	for _, o := range in.allOptions() {
		plainText(rules, o.Text, 75)
		rules.Length("an option's value", o.Value, 1, 75)
		offered = offered || in.InitialOption != nil && o.Value == in.InitialOption.Value && slices.Equal(o.Text, in.InitialOption.Text)
	}
	if in.InitialOption == nil {
		return ""
	}
	rules.Require(offered, "initial_option is none of the options")
	return in.InitialOption.Value
}

func mentions(users []string) string {
	if len(users) == 0 {
		return ""
	}
	return "<@" + strings.Join(users, "> <@") + ">"
}

// Inputs returns the type of each of a form's fields, such as "users_select".
func (s *Slack) Inputs(form fake.Event) (types []string) {
	for _, in := range s.inputsOf(form) {
		types = append(types, in.Type)
	}
	return types
}

func (s *Slack) inputsOf(form fake.Event) []input {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.forms[form.ID]
}

// Submit sends a form with a value for each field. A file's value is its content,
// members are picked by their mentions, and an option by its value.
func (s *Slack) Submit(from fake.User, form fake.Event, values ...string) string {
	s.t.Helper()
	state := fake.Object{}
	for i, in := range s.inputsOf(form) {
		if in.Type == "file_input" && i >= len(values) {
			continue
		}
		block, action, _ := strings.Cut(form.Fields[i].Name, "/")
		state[block] = fake.Object{action: s.fill(in, values[i])}
	}
	return s.ask(from, "interactive", "", nil, fake.Object{"type": "view_submission", "view": fake.Object{
		"id": form.ID, "type": "modal", "callback_id": form.Action, "private_metadata": form.Metadata, "state": fake.Object{"values": state},
	}})
}

var userID = regexp.MustCompile(`[A-Z0-9]+`)

// fill returns an input's state, and fails the test if no member could give it that value.
func (s *Slack) fill(in input, value string) fake.Object {
	s.t.Helper()
	state := fake.Object{"type": in.Type}
	users := userID.FindAllString(value, -1)
	possible := value != "" || in.optional
	switch in.Type {
	case "file_input":
		state["files"] = []fake.Object{s.file(fake.File{Name: "upload.txt", Data: []byte(value)})}
	case "users_select":
		possible = possible && len(users) <= 1
		state["selected_user"] = nil
		if len(users) > 0 {
			state["selected_user"] = users[0]
		}
	case "multi_users_select":
		possible = possible && (in.MaxSelected == nil || len(users) <= *in.MaxSelected)
		state["selected_users"] = users
	case "static_select":
		options := in.allOptions()
		i := slices.IndexFunc(options, func(o option) bool { return o.Value == value })
		possible = possible && (i >= 0 || value == "")
		state["selected_option"] = nil
		if i >= 0 {
			state["selected_option"] = options[i]
		}
	default:
		state["value"] = value
		return state
	}
	if !possible {
		s.t.Fatalf("a %s cannot be given %q", in.Type, value)
	}
	return state
}
