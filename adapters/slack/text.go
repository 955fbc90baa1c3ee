package slack

import (
	"cmp"
	"regexp"
	"strings"
)

// richText is a block of a typed message, or any element within one.
type richText struct {
	Type      string     `json:"type"`
	Elements  []richText `json:"elements"`
	Text      string     `json:"text"`
	URL       string     `json:"url"`
	Name      string     `json:"name"`
	Range     string     `json:"range"`
	UserID    string     `json:"user_id"`
	ChannelID string     `json:"channel_id"`
	Language  string     `json:"language"`
	// Style is an object on text but a string on a list, which is left unread.
	Style struct {
		Code bool `json:"code"`
	} `json:"style"`
}

// typedText returns what the user typed. Blocks hold it as it was; the text
// field has it escaped, and is used only when there are none.
func typedText(blocks []richText, text string) string {
	var typed strings.Builder
	for _, block := range blocks {
		if block.Type == "rich_text" {
			block.writeTo(&typed)
		}
	}
	if typed.Len() == 0 {
		return unescape(text)
	}
	return typed.String()
}

func (r richText) writeTo(out *strings.Builder) {
	switch r.Type {
	case "text", "link":
		if text := cmp.Or(r.Text, r.URL); r.Style.Code {
			out.WriteString("`" + text + "`")
		} else {
			out.WriteString(text)
		}
	case "user":
		out.WriteString("<@" + r.UserID + ">")
	case "channel":
		out.WriteString("<#" + r.ChannelID + ">")
	case "emoji":
		out.WriteString(":" + r.Name + ":")
	case "broadcast":
		out.WriteString("@" + r.Range)
	default:
		if out.Len() > 0 && !strings.HasSuffix(out.String(), "\n") {
			out.WriteByte('\n')
		}
		var inner strings.Builder
		for _, element := range r.Elements {
			element.writeTo(&inner)
		}
		if r.Type != "rich_text_preformatted" {
			out.WriteString(inner.String())
			return
		}
		// A tag that was typed is still the first line, so that follows the fence.
		fence, tag := "```", ""
		for strings.Contains(inner.String(), fence) {
			fence += fence
		}
		if r.Language != "" || strings.HasPrefix(inner.String(), "`") {
			tag = r.Language + "\n"
		}
		out.WriteString(fence + tag + inner.String() + "\n" + fence)
	}
}

var (
	markup   = regexp.MustCompile(`<([@#!]|[a-z]+:)([^<>|\s]*)(?:\|([^<>]*))?>`)
	entities = strings.NewReplacer("&amp;", "&", "&lt;", "<", "&gt;", ">")
)

// unescape undoes what Slack does to a text field. Markup goes first, so that
// brackets that the user typed are never taken for it.
func unescape(text string) string {
	text = markup.ReplaceAllStringFunc(text, func(found string) string {
		match := markup.FindStringSubmatch(found)
		switch sigil, target, label := match[1], match[2], match[3]; sigil {
		case "@", "#":
			return "<" + sigil + target + ">"
		case "!":
			return cmp.Or(label, "@"+target)
		default:
			return cmp.Or(label, sigil+target)
		}
	})
	return entities.Replace(text)
}
