package fakeslack

import (
	"encoding/json"
	"errors"
	"regexp"
	"strings"

	"moobot/internal/fake"
)

// message is a message's body, from a form or from JSON.
type message struct {
	Text        string          `json:"text"`
	Blocks      json.RawMessage `json:"blocks"`
	Thread      string          `json:"thread_ts"`
	Type        string          `json:"response_type"`
	Replace     *bool           `json:"replace_original"`
	Parse       string          `json:"parse"`
	UnfurlLinks *bool           `json:"unfurl_links"`
	UnfurlMedia *bool           `json:"unfurl_media"`
}

// node is any block or element.
type node struct {
	Type     string `json:"type"`
	BlockID  string `json:"block_id"`
	ActionID string `json:"action_id"`
	Elements []node `json:"elements"`
	Element  *node  `json:"element"`
	// Text is a string in rich text, and an object elsewhere.
	Text        json.RawMessage `json:"text"`
	Label       json.RawMessage `json:"label"`
	Placeholder json.RawMessage `json:"placeholder"`
	Style       struct {
		Code bool `json:"code"`
	} `json:"style"`
	Language  string `json:"language"`
	URL       string `json:"url"`
	UserID    string `json:"user_id"`
	ChannelID string `json:"channel_id"`
	Value     string `json:"value"`
	Initial   string `json:"initial_value"`
	Multiline bool   `json:"multiline"`
	MaxLength int    `json:"max_length"`
}

var liveText = regexp.MustCompile(`[<>]|@(here|channel|everyone)|https?://`)

// ReadBlocks returns a message as a member would see it, and an error if Slack
// would refuse it, or if it could ping or link.
func ReadBlocks(text string, blocks []byte) (fake.Event, error) {
	event, err := readMessage(fake.Event{}, message{Text: text, Blocks: blocks, Parse: "none", UnfurlLinks: new(false), UnfurlMedia: new(false)})
	return event, errors.Join(err, event.Inert())
}

func readMessage(event fake.Event, m message) (fake.Event, error) {
	var rules fake.Rules
	var blocks []node
	rules.Add(json.Unmarshal(m.Blocks, &blocks))
	rules.Length("text", m.Text, 1, 4000)
	rules.Require(!liveText.MatchString(m.Text), "the text can ping or link: %q", m.Text)
	// An edit never unfurls, and slack-go has no way to say so.
	rules.Require(m.Parse == "none" && (event.Kind == fake.Edited || m.UnfurlLinks != nil && !*m.UnfurlLinks && m.UnfurlMedia != nil && !*m.UnfurlMedia),
		"parsing or unfurling is left on")
	rules.Require(len(blocks) >= 1 && len(blocks) <= 50, "%d blocks", len(blocks))
	var lines []string
	event.Code, event.Buttons, event.Pings, event.Links = nil, nil, nil, nil
	for _, block := range blocks {
		rules.Require(len(block.Elements) > 0 && (block.Type == "rich_text" || block.Type == "actions" && len(block.Elements) <= 25),
			"a %s block has %d elements", block.Type, len(block.Elements))
		ids := map[string]bool{}
		for _, part := range block.Elements {
			switch part.Type {
			case "rich_text_section":
				lines = append(lines, inline(&rules, &event, part))
			case "rich_text_preformatted":
				code := inline(&rules, &event, part)
				lines, event.Code = append(lines, "```\n"+code+"\n```"), append(event.Code, code)
			default:
				rules.Require(part.Type == "button" && !ids[part.ActionID], "%q is no button, or repeats an action_id", part.Type)
				rules.Length("a button's value", part.Value, 1, 2000)
				ids[part.ActionID] = true
				event.Buttons = append(event.Buttons, fake.Button{Label: plainText(&rules, part.Text, 75), Data: part.Value})
			}
		}
	}
	event.Text = strings.Join(lines, "\n")
	rules.Length("the blocks", event.Text, 0, 12000)
	return event, rules.Err()
}

func inline(rules *fake.Rules, event *fake.Event, part node) (shown string) {
	rules.Require(len(part.Elements) > 0, "an empty %s", part.Type)
	for _, element := range part.Elements {
		var text string
		switch element.Type {
		case "user":
			if text = "@" + element.UserID; !event.Private {
				event.Pings = append(event.Pings, element.UserID)
			}
		case "link":
			text, event.Links = element.URL, append(event.Links, element.URL)
		case "channel":
			text = "#" + element.ChannelID
		default:
			rules.Require(element.Type == "text" && json.Unmarshal(element.Text, &text) == nil && text != "", "a live or empty %q element", element.Type)
		}
		if element.Style.Code {
			text = "`" + text + "`"
		}
		shown += text
	}
	return shown
}

func plainText(rules *fake.Rules, encoded json.RawMessage, limit int) string {
	var object struct{ Type, Text string }
	rules.Require(json.Unmarshal(encoded, &object) == nil && object.Type == "plain_text", "%s is not plain text", encoded)
	rules.Length("a label", object.Text, 1, limit)
	return object.Text
}

func readView(event fake.Event, encoded []byte) (fake.Event, error) {
	var view struct {
		Type       string          `json:"type"`
		Title      json.RawMessage `json:"title"`
		Submit     json.RawMessage `json:"submit"`
		CallbackID string          `json:"callback_id"`
		Metadata   string          `json:"private_metadata"`
		Blocks     []node          `json:"blocks"`
	}
	var rules fake.Rules
	rules.Add(json.Unmarshal(encoded, &view))
	rules.Require(view.Type == "modal" && len(view.Blocks) > 0, "not a modal with blocks")
	rules.Length("callback_id", view.CallbackID, 1, 255)
	rules.Length("private_metadata", view.Metadata, 0, 3000)
	plainText(&rules, view.Submit, 24)
	event.Text, event.Action, event.Metadata = plainText(&rules, view.Title, 24), view.CallbackID, view.Metadata
	for _, block := range view.Blocks {
		input := block.Element
		if rules.Require(input != nil && (input.Type == "plain_text_input" || input.Type == "file_input"), "a block is no input"); input == nil {
			continue
		}
		rules.Require(input.MaxLength <= 3000, "max_length is %d", input.MaxLength)
		rules.Length("initial_value", input.Initial, 0, 3000)
		if plainText(&rules, block.Label, 2000); input.Placeholder != nil {
			plainText(&rules, input.Placeholder, 150)
		}
		event.Fields = append(event.Fields, fake.Field{
			Name: block.BlockID + "/" + input.ActionID, Value: input.Initial, Multiline: input.Multiline, Upload: input.Type == "file_input",
		})
	}
	return event, rules.Err()
}

// languagesIn returns the language of each code block that names one.
func languagesIn(m message) (languages []string) {
	var blocks []node
	_ = json.Unmarshal(m.Blocks, &blocks) // readMessage reports broken blocks
	for _, block := range blocks {
		for _, part := range block.Elements {
			if part.Language != "" {
				languages = append(languages, part.Language)
			}
		}
	}
	return languages
}
