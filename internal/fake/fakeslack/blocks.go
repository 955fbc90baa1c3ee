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
	ActionID string `json:"action_id"`
	Elements []node `json:"elements"`
	// Text is a string in rich text, and an object elsewhere.
	Text  json.RawMessage `json:"text"`
	Style struct {
		Code bool `json:"code"`
	} `json:"style"`
	Language  string `json:"language"`
	URL       string `json:"url"`
	UserID    string `json:"user_id"`
	ChannelID string `json:"channel_id"`
	Value     string `json:"value"`
	Timestamp int64  `json:"timestamp"`
	Format    string `json:"format"`
	Fallback  string `json:"fallback"`
}

// dayAndTime matches the formats of Slack's own tokens that show both.
var dayAndTime = regexp.MustCompile(`^\{date(_num|(_short|_long)?(_pretty)?)\}[^{}]*\{time(_secs)?\}$`)

var liveText = regexp.MustCompile(`[<>]|@(here|channel|everyone)|https?://`)

// ReadBlocks returns a message as a member would see it, and an error if Slack
// would refuse it, or if it could ping or link.
func ReadBlocks(text string, blocks []byte) (fake.Event, error) {
	event, err := readMessage(fake.Event{}, message{Text: text, Blocks: blocks, Parse: "none", UnfurlLinks: new(false), UnfurlMedia: new(false)})
	return event, errors.Join(err, event.Inert())
}

func readMessage(event fake.Event, m message) (fake.Event, error) {
	var rules fake.Rules
	rules.Length("text", m.Text, 1, 4000)
	rules.Require(!liveText.MatchString(m.Text), "the text can ping or link: %q", m.Text)
	// An edit never unfurls, and slack-go has no way to say so.
	rules.Require(m.Parse == "none" && (event.Kind == fake.Edited || m.UnfurlLinks != nil && !*m.UnfurlLinks && m.UnfurlMedia != nil && !*m.UnfurlMedia),
		"parsing or unfurling is left on")
	event, err := readBlocks(event, m.Blocks, 50)
	return event, errors.Join(rules.Err(), err)
}

func readBlocks(event fake.Event, encoded []byte, most int) (fake.Event, error) {
	var rules fake.Rules
	var blocks []node
	rules.Add(json.Unmarshal(encoded, &blocks))
	rules.Require(len(blocks) >= 1 && len(blocks) <= most, "%d blocks", len(blocks))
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
		case "date":
			rules.Require(element.Timestamp > 0 && dayAndTime.MatchString(element.Format), "a date at %d as %q", element.Timestamp, element.Format)
			rules.Require(element.Fallback != "", "a date has no fallback")
			text = fake.ShowTime(element.Timestamp)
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
