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
	// maxText is far below the 13,000 characters at which Slack is reported to
	// refuse, and about where a message becomes a wall.
	maxText        = 3500
	maxBlocks      = 48 // of 50, which leaves room for a word about files
	maxFallback    = 300
	maxRowButtons  = 25
	maxButtons     = (maxBlocks - 1) * maxRowButtons
	maxButtonLabel = 75
	maxAltText     = 1000
)

// outgoing is a message's body on any route.
type outgoing struct {
	// Text is only for notifications and screen readers.
	Text   string        `json:"text"`
	Blocks []slack.Block `json:"blocks"`
}

type upload struct {
	chat.File
	alt string
}

// renderer writes rich text, in which every string is literal: Slack's other
// markup has no way to escape a backtick or a star.
type renderer struct {
	commands commandNames
}

// fit sorts a reply into text and files. A hidden reply cannot have files, so a
// picture in one gives way to the button that fetches it.
func (r renderer) fit(reply chat.Reply, hidden bool) layout.Page {
	reply.Blocks = slices.Clone(reply.Blocks)
	for i, block := range reply.Blocks {
		if picture, ok := block.(chat.Picture); ok && hidden && picture.Fetch != nil {
			reply.Blocks[i] = chat.Buttons{*picture.Fetch}
		}
	}
	leftOut := false
	if blockCount(reply.Blocks) > maxBlocks {
		reply.Blocks, leftOut = gatherButtons(reply.Blocks)
	}
	page := layout.Fit(reply, func(text []chat.Block) bool { return layout.Length(text) <= maxText })
	if leftOut {
		page.Text = append(page.Text, reply.Phrases.MoreButtons)
	}
	return page
}

// blockCount returns the most blocks that render makes of a reply.
func blockCount(blocks []chat.Block) int {
	count, inText := 0, false
	for _, block := range blocks {
		if buttons, ok := block.(chat.Buttons); ok {
			count += (len(buttons) + maxRowButtons - 1) / maxRowButtons
			inText = false
		} else if !inText {
			count++
			inText = true
		}
	}
	return count
}

// gatherButtons moves all buttons below the text, where they take the fewest blocks.
func gatherButtons(blocks []chat.Block) (gathered []chat.Block, leftOut bool) {
	var all chat.Buttons
	for _, block := range blocks {
		if buttons, ok := block.(chat.Buttons); ok {
			all = append(all, buttons...)
		} else {
			gathered = append(gathered, block)
		}
	}
	return append(gathered, all[:min(len(all), maxButtons)]), len(all) > maxButtons
}

func uploadsOf(page layout.Page) (uploads []upload) {
	for _, picture := range page.Pictures {
		uploads = append(uploads, upload{chat.File{Name: picture.Name, Data: picture.PNG}, layout.Clip(picture.Alt, maxAltText)})
	}
	for _, file := range page.Files {
		uploads = append(uploads, upload{File: file})
	}
	return uploads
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
