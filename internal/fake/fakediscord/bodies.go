package fakediscord

import (
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"moobot/internal/fake"
)

func readRequest(r *http.Request) (read request, err error) {
	read.Request = r
	parts, notMultipart := r.MultipartReader()
	if notMultipart != nil {
		read.json, err = io.ReadAll(r.Body)
		return read, err
	}
	for {
		part, err := parts.NextPart()
		if errors.Is(err, io.EOF) {
			return read, nil
		} else if err != nil {
			return read, err
		}
		data, err := io.ReadAll(part)
		if err != nil {
			return read, err
		}
		if part.FormName() == "payload_json" {
			read.json = data
		} else {
			read.files = append(read.files, fake.File{Name: part.FileName(), Data: data})
		}
	}
}

func checkSchema(method, path string, body []byte) error {
	path = strings.NewReplacer("/", "~1", "{", "%7B", "}", "%7D").Replace(path)
	return fake.CheckSchema("discord-openapi/openapi.json",
		"#/paths/"+path+"/"+strings.ToLower(method)+"/requestBody/content/application~1json/schema", body)
}

const (
	componentRow, componentButton, componentSelect = 1, 2, 3
	componentText, componentUserSelect             = 4, 5
	componentLabel, componentUpload                = 18, 19
)

type row struct {
	Type       int         `json:"type"`
	Components []component `json:"components"`
}

type component struct {
	Type        int    `json:"type"`
	Style       int    `json:"style"`
	CustomID    string `json:"custom_id"`
	Label       string `json:"label"`
	Placeholder string `json:"placeholder"`
	Value       string `json:"value"`
	MaxLength   int    `json:"max_length"`
	MinValues   *int   `json:"min_values"`
	MaxValues   *int   `json:"max_values"`
	Options     []struct {
		Label       string `json:"label"`
		Value       string `json:"value"`
		Description string `json:"description"`
		Default     bool   `json:"default"`
	} `json:"options"`
	Required *bool `json:"required"`
	Defaults []struct {
		ID   string `json:"id"`
		Type string `json:"type"`
	} `json:"default_values"`
}

// ReadMessage returns a message as a member would see it, and an error if Discord
// would refuse it, or if it could ping, link or break out of its code.
func ReadMessage(body []byte, files []fake.File) (fake.Event, error) {
	event, err := readMessage(fake.Event{}, body, files, true)
	return event, errors.Join(err, event.Inert())
}

// readMessage changes old as Discord does: what the body leaves out stays.
func readMessage(old fake.Event, body []byte, files []fake.File, checked bool) (fake.Event, error) {
	var m struct {
		Content     string `json:"content"`
		Flags       int    `json:"flags"`
		Components  *[]row `json:"components"`
		Attachments *[]struct {
			ID          string `json:"id"`
			Filename    string `json:"filename"`
			Description string `json:"description"`
		} `json:"attachments"`
		Mentions struct {
			Parse *[]string `json:"parse"`
			Users []string  `json:"users"`
		} `json:"allowed_mentions"`
	}
	var rules fake.Rules
	rules.Add(json.Unmarshal(body, &m))
	event := old
	if event.Text = m.Content; !checked {
		return event, rules.Err()
	}
	rules.Length("content", m.Content, 0, 2000)
	rules.Require(strings.TrimSpace(m.Content) != "" || len(files) > 0, "the message is empty")
	rules.Require(m.Mentions.Parse != nil && len(*m.Mentions.Parse) == 0, "allowed_mentions lets the message ping")
	rules.Require(len(files) <= 10, "%d files", len(files))
	event.Private = m.Flags&flagEphemeral != 0
	event.Pings = m.Mentions.Users
	event.Text, event.Code, event.Links = readMarkdown(&rules, m.Content)
	if m.Attachments != nil {
		event.Files = nil
		rules.Require(len(*m.Attachments) == len(files), "attachments do not list the files")
		for i, a := range (*m.Attachments)[:min(len(*m.Attachments), len(files))] {
			rules.Require(a.ID == strconv.Itoa(i) && a.Filename == files[i].Name, "attachment %d is not file %d", i, i)
			rules.Length("alt text", a.Description, 0, 1024)
			rules.Require(len(files[i].Data) <= 10<<20, "%s is over 10 MiB", a.Filename)
			files[i].Alt = a.Description
		}
	}
	if event.Files = append(event.Files, files...); m.Components != nil {
		event.Buttons = readButtons(&rules, *m.Components)
	}
	return event, rules.Err()
}

func readButtons(rules *fake.Rules, rows []row) (buttons []fake.Button) {
	rules.Require(len(rows) <= 5, "%d rows", len(rows))
	seen := map[string]bool{}
	for _, r := range rows {
		rules.Require(r.Type == componentRow && len(r.Components) >= 1 && len(r.Components) <= 5, "a row has %d components", len(r.Components))
		for _, c := range r.Components {
			rules.Require(!seen[c.CustomID], "custom_id %q is repeated", c.CustomID)
			rules.Length("custom_id", c.CustomID, 1, 100)
			seen[c.CustomID] = true
			if c.Type == componentSelect {
				rules.Require(len(r.Components) == 1, "a select menu shares its row")
				buttons = append(buttons, readSelect(rules, c)...)
				continue
			}
			rules.Require(c.Type == componentButton, "a component has type %d", c.Type)
			rules.Length("label", c.Label, 1, 80)
			buttons = append(buttons, fake.Button{Label: c.Label, Data: c.CustomID})
		}
	}
	return buttons
}

func readSelect(rules *fake.Rules, menu component) (options []fake.Button) {
	rules.Require(len(menu.Options) >= 1 && len(menu.Options) <= 25, "a select menu has %d options", len(menu.Options))
	rules.Length("placeholder", menu.Placeholder, 0, 150)
	for _, bound := range []*int{menu.MinValues, menu.MaxValues} {
		rules.Require(bound == nil || *bound == 1, "the fake chooses exactly one option")
	}
	seen := map[string]bool{}
	for _, o := range menu.Options {
		rules.Length("an option's label", o.Label, 1, 100)
		rules.Length("an option's value", o.Value, 1, 100)
		rules.Length("an option's description", o.Description, 0, 100)
		rules.Require(!seen[o.Value], "the value %q is repeated", o.Value)
		seen[o.Value] = true
		options = append(options, fake.Button{Label: o.Label, Data: o.Value, Menu: menu.CustomID})
	}
	return options
}

func readChoices(rules *fake.Rules, event fake.Event, body []byte) fake.Event {
	var m struct {
		Choices *[]struct{ Name, Value string } `json:"choices"`
	}
	rules.Add(json.Unmarshal(body, &m))
	rules.Require(m.Choices != nil && len(*m.Choices) <= 25, "choices are missing or too many")
	if event.Kind = fake.Suggested; m.Choices != nil {
		for _, choice := range *m.Choices {
			event.Buttons = append(event.Buttons, fake.Button{Label: choice.Name, Data: choice.Value})
		}
	}
	return event
}

// Command is a registered command, or one of its options.
type Command struct {
	Type         int               `json:"type"`
	Name         string            `json:"name"`
	Names        map[string]string `json:"name_localizations"`
	Description  string            `json:"description"`
	Descriptions map[string]string `json:"description_localizations"`
	Required     bool              `json:"required"`
	Autocomplete bool              `json:"autocomplete"`
	Options      []Command         `json:"options"`
	Choices      []Command         `json:"choices"`
	Installs     []int             `json:"integration_types"`
	Contexts     []int             `json:"contexts"`
}

var slashName = regexp.MustCompile(`^[-_'\p{Ll}\p{Lo}\d]{1,32}$`)

func readCommands(body []byte, userInstall bool) (commands []Command, err error) {
	var rules fake.Rules
	rules.Add(json.Unmarshal(body, &commands))
	checkCommands(&rules, commands, true)
	for _, c := range commands {
		forUsers := slices.Contains(c.Installs, 1)
		rules.Require(userInstall || !forUsers, "%q is for user installs, which the app does not allow", c.Name)
		rules.Require(forUsers || !slices.Contains(c.Contexts, 2), "%q is for users' own conversations, but not for user installs", c.Name)
	}
	return commands, rules.Err()
}

func checkCommands(rules *fake.Rules, commands []Command, top bool) {
	seen, optionalSeen := map[string]string{}, false
	for _, c := range commands {
		if top && c.Type == 3 {
			rules.Length("a message command's name", c.Name, 1, 32)
			rules.Require(c.Description == "" && c.Options == nil, "a message command has a description or options")
			continue
		}
		for _, name := range []string{c.Name, c.Names["ko"]} {
			rules.Require(slashName.MatchString(name) && (seen[name] == "" || seen[name] == c.Name), "%q is an invalid or repeated name", name)
			seen[name] = c.Name
		}
		rules.Length("the description of "+c.Name, c.Description, 1, 100)
		rules.Length("the Korean description of "+c.Name, c.Descriptions["ko"], 1, 100)
		rules.Require(!c.Required || !optionalSeen, "required option %q follows an optional one", c.Name)
		rules.Require(len(c.Options) <= 25 && len(c.Choices) <= 25 && (!c.Autocomplete || c.Choices == nil), "%q has too many choices or options", c.Name)
		rules.Require(top || c.Type == optionString || c.Type == optionAttachment, "the fake cannot send option %q", c.Name)
		optionalSeen = optionalSeen || !c.Required
		checkCommands(rules, c.Options, false)
	}
}
