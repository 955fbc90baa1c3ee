package slack

import (
	"slices"
	"strconv"
	"strings"

	"github.com/slack-go/slack"
	"github.com/slack-go/slack/slackutilsx"

	"moobot/internal/chat"
	"moobot/internal/chat/layout"
)

const (
	maxFallback    = 300
	maxRowButtons  = 25
	maxButtonLabel = 75
)

// outgoing is a message's body on any route.
type outgoing struct {
	// Text is only for notifications and screen readers.
	Text   string        `json:"text"`
	Blocks []slack.Block `json:"blocks"`
}

// renderer writes rich text, in which every string is literal: Slack's other
// markup has no way to escape a backtick or a star.
type renderer struct {
	commands commandNames
}

func (r renderer) render(text []chat.Block) outgoing {
	var blocks []slack.Block
	var open *slack.RichTextBlock
	add := func(element slack.RichTextElement) {
		if open == nil {
			open = slack.NewRichTextBlock("")
			blocks = append(blocks, open)
		}
		open.Elements = append(open.Elements, element)
	}
	for _, block := range text {
		switch block := block.(type) {
		case chat.Paragraph:
			if section := r.section(block); len(section.Elements) > 0 {
				add(section)
			}
		case chat.Code:
			if code := strings.TrimSuffix(layout.Visible(block.Text), "\n"); code != "" {
				add(&slack.RichTextPreformatted{
					Type:     slack.RTEPreformatted,
					Language: languageName(block.Language),
					Elements: []slack.RichTextSectionElement{slack.NewRichTextSectionTextElement(code, nil)},
				})
			}
		case chat.Buttons:
			for row := range slices.Chunk(block, maxRowButtons) {
				blocks, open = append(blocks, actions(row)), nil
			}
		}
	}
	fallback := layout.Clip(strings.TrimSpace(layout.Visible(layout.PlainText(text))), maxFallback)
	return outgoing{Text: slackutilsx.EscapeMessage(disarmer.Replace(fallback)), Blocks: blocks}
}

// languageName spells a code block's tag out, as Slack's documents do.
func languageName(tag string) string {
	switch tag {
	case "py":
		return "python"
	case "js":
		return "javascript"
	case "ts":
		return "typescript"
	case "kt":
		return "kotlin"
	case "cs":
		return "csharp"
	case "rs":
		return "rust"
	case "rb":
		return "ruby"
	}
	return tag
}

// withoutLanguages returns a text whose code names no language, and whether any did.
func withoutLanguages(text []chat.Block) (plain []chat.Block, changed bool) {
	for _, block := range text {
		if code, ok := block.(chat.Code); ok && code.Language != "" {
			code.Language = ""
			block, changed = code, true
		}
		plain = append(plain, block)
	}
	return plain, changed
}

// disarmer keeps the fallback text inert even where Slack parses it after all.
var disarmer = strings.NewReplacer("@", "@\u200b", "://", ":\u200b//", "`", "'")

func (r renderer) section(paragraph chat.Paragraph) *slack.RichTextSection {
	section := slack.NewRichTextSection()
	for _, span := range paragraph {
		text := layout.Visible(span.Text)
		var element slack.RichTextSectionElement
		switch span.Kind {
		case chat.BoldSpan:
			element = slack.NewRichTextSectionTextElement(text, &slack.RichTextSectionTextStyle{Bold: true})
		case chat.CodeSpan:
			element = slack.NewRichTextSectionTextElement(text, &slack.RichTextSectionTextStyle{Code: true})
		case chat.CommandSpan:
			element = slack.NewRichTextSectionTextElement(r.commands.spell(text), &slack.RichTextSectionTextStyle{Code: true})
		case chat.LinkSpan:
			element = slack.NewRichTextSectionLinkElement(layout.Link(text), "", nil)
		case chat.UserSpan, chat.PingSpan:
			element = slack.NewRichTextSectionUserElement(text, nil)
		case chat.TimeSpan:
			element = slack.NewRichTextSectionDateElement(span.Unix, "{date_long_pretty} {time}", nil, &text)
		case chat.ChannelSpan:
			element = slack.NewRichTextSectionChannelElement(text, nil)
		default:
			element = slack.NewRichTextSectionTextElement(text, nil)
		}
		if text != "" {
			section.Elements = append(section.Elements, element)
		}
	}
	return section
}

func actions(row chat.Buttons) *slack.ActionBlock {
	elements := make([]slack.BlockElement, len(row))
	for i, button := range row {
		elements[i] = slack.NewButtonBlockElement("button-"+strconv.Itoa(i), string(button.Action), plain(button.Label, maxButtonLabel))
	}
	return slack.NewActionBlock("", elements...)
}

func plain(text string, limit int) *slack.TextBlockObject {
	return slack.NewTextBlockObject(slack.PlainTextType, layout.Clip(text, limit), false, false)
}
