package discord

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/bwmarrin/discordgo"

	"moobot/internal/chat"
	"moobot/internal/chat/layout"
)

// Discord counts code points.
const (
	maxContent = 2000
	maxAltText = 1024
)

// outgoing is a message's body on any route. Its lists are never null and never
// left out, so that an edit clears what the old message had.
type outgoing struct {
	Content         string                           `json:"content"`
	Components      []discordgo.ActionsRow           `json:"components"`
	Attachments     []upload                         `json:"attachments"`
	AllowedMentions discordgo.MessageAllowedMentions `json:"allowed_mentions"`
	Flags           discordgo.MessageFlags           `json:"flags"`

	Reference    *reference `json:"message_reference,omitempty"`
	Nonce        string     `json:"nonce,omitempty"`
	EnforceNonce bool       `json:"enforce_nonce,omitempty"`

	files []chat.File
}

type upload struct {
	ID          string `json:"id"`
	Filename    string `json:"filename"`
	Description string `json:"description,omitempty"`
}

type reference struct {
	MessageID       string `json:"message_id"`
	FailIfNotExists bool   `json:"fail_if_not_exists"`
}

func (o outgoing) private(private bool) outgoing {
	if private {
		o.Flags |= discordgo.MessageFlagsEphemeral
	}
	return o
}

func (o outgoing) fileBytes() (total int) {
	for _, file := range o.files {
		total += len(file.Data)
	}
	return total
}

func render(reply chat.Reply) outgoing {
	buttons := buttonGroups(reply.Blocks)
	var notice []chat.Block
	if len(slices.Concat(buttons...)) > maxActions {
		notice = []chat.Block{reply.Phrases.MoreButtons}
	}
	page := layout.Fit(reply, func(text []chat.Block) bool {
		text = slices.Concat(text, notice)
		return layout.Length(text) <= maxContent && utf8.RuneCountInString(markdown(text)) <= maxContent
	})
	body := outgoing{
		Content:         markdown(slices.Concat(page.Text, notice)),
		Components:      actionRows(buttons),
		Attachments:     []upload{},
		AllowedMentions: discordgo.MessageAllowedMentions{Parse: []discordgo.AllowedMentionType{}, Users: pinged(page.Text)},
		Flags:           discordgo.MessageFlagsSuppressEmbeds,
	}
	attach := func(file chat.File, alt string) {
		body.Attachments = append(body.Attachments, upload{strconv.Itoa(len(body.files)), file.Name, layout.Clip(alt, maxAltText)})
		body.files = append(body.files, file)
	}
	for _, picture := range page.Pictures {
		attach(chat.File{Name: picture.Name, Data: picture.PNG}, picture.Alt)
	}
	for _, file := range page.Files {
		attach(file, "")
	}
	return body
}

func pinged(blocks []chat.Block) (users []string) {
	for _, block := range blocks {
		paragraph, _ := block.(chat.Paragraph)
		for _, span := range paragraph {
			if span.Kind == chat.PingSpan {
				users = append(users, notInID.ReplaceAllString(span.Text, ""))
			}
		}
	}
	return users
}

func markdown(blocks []chat.Block) string {
	var parts []string
	for _, block := range blocks {
		switch block := block.(type) {
		case chat.Paragraph:
			var paragraph strings.Builder
			for _, span := range block {
				paragraph.WriteString(spanMarkdown(span))
			}
			parts = append(parts, lineStart.ReplaceAllString(paragraph.String(), `$1\$2`))
		case chat.Code:
			text := strings.TrimSuffix(layout.Visible(block.Text), "\n")
			parts = append(parts, "```"+block.Language+"\n"+fenceRun.ReplaceAllStringFunc(text, splitRun)+"\n```")
		}
	}
	return strings.Join(parts, "\n")
}

var (
	lineStart = regexp.MustCompile(`(?m)^( *)([#>-])`)
	fenceRun  = regexp.MustCompile("`{3,}")
	tickRun   = regexp.MustCompile("`{2,}")
	notInID   = regexp.MustCompile(`\W`)

	escaper = strings.NewReplacer(`\`, `\\`, `*`, `\*`, `_`, `\_`, `~`, `\~`, "`", "\\`", `|`, `\|`, `[`, `\[`, `<`, `\<`,
		"://", `\://`, "@everyone", "@\u200beveryone", "@here", "@\u200bhere")
)

// splitRun puts zero-width spaces between backticks, as nothing escapes them in code.
func splitRun(run string) string { return strings.Join(strings.Split(run, ""), "\u200b") }

func spanMarkdown(span chat.Span) string {
	text := layout.Visible(span.Text)
	switch span.Kind {
	case chat.BoldSpan:
		return "**" + escaper.Replace(text) + "**"
	case chat.CodeSpan:
		return inlineCode(text)
	case chat.CommandSpan:
		return inlineCode("/" + text)
	case chat.LinkSpan:
		return "<" + layout.Link(text) + ">"
	case chat.UserSpan, chat.PingSpan:
		return "<@" + notInID.ReplaceAllString(text, "") + ">"
	case chat.TimeSpan:
		return "<t:" + strconv.FormatInt(span.Unix, 10) + ":F>" // the one style with a weekday
	case chat.ChannelSpan:
		return "<#" + notInID.ReplaceAllString(text, "") + ">"
	default:
		return escaper.Replace(text)
	}
}

func inlineCode(text string) string {
	text = strings.ReplaceAll(text, "\n", " ")
	if strings.Contains(text, "`") || strings.TrimSpace(text) == "" {
		return "`` " + tickRun.ReplaceAllStringFunc(text, splitRun) + " ``"
	}
	return "`" + text + "`"
}
