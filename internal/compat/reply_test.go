package compat

import (
	"fmt"
	"regexp"
	"strings"

	"moobot/internal/chat"
	"moobot/internal/chat/layout"
)

var (
	// used is the time and memory that a program took, which differ on every run.
	used = regexp.MustCompile(`\d[\d,.]* ms(\D*)\d[\d,.]* MB`)
	// unseen spells the bytes of a file that Git or an editor would change.
	unseen = strings.NewReplacer("\r", `\r`, "\ufeff", `\ufeff`)
)

// describe spells what a member sees of a reply. It leaves out the actions, whose spelling is free.
func describe(reply chat.Reply) string {
	var text strings.Builder
	fmt.Fprintf(&text, "(%s)\n", strings.Join(manner(reply), ", "))
	for _, block := range reply.Blocks {
		text.WriteString(describeBlock(block))
	}
	if reply.Form != nil {
		text.WriteString(describeForm(*reply.Form))
	}
	return used.ReplaceAllString(text.String(), "… ms${1}… MB")
}

func manner(reply chat.Reply) []string {
	words := []string{"public"}
	if reply.Private {
		words = []string{"private"}
	}
	if reply.Refused {
		words = append(words, "refused")
	}
	if reply.Replace {
		words = append(words, "replaces")
	}
	return words
}

func describeBlock(block chat.Block) string {
	switch block := block.(type) {
	case chat.Paragraph:
		return block.String() + "\n" + describePings(block)
	case chat.Buttons:
		return describeButtons(block)
	case chat.File:
		return fmt.Sprintf("file %s:\n%s\n", block.Name, unseen.Replace(strings.TrimSuffix(string(block.Data), "\n")))
	case chat.Picture:
		// The pixels depend on the machine's fonts.
		text := fmt.Sprintf("picture %s: %s\n", block.Name, block.Alt)
		if block.Fetch != nil {
			text += "or " + describeButtons(chat.Buttons{*block.Fetch})
		}
		return text
	default:
		return "```\n" + layout.PlainText([]chat.Block{block}) + "```\n"
	}
}

func describePings(paragraph chat.Paragraph) string {
	var text strings.Builder
	for _, span := range paragraph {
		if span.Kind == chat.PingSpan {
			fmt.Fprintf(&text, "notifies %s\n", span.Text)
		}
	}
	return text.String()
}

func describeButtons(row chat.Buttons) string {
	var labels []string
	for _, button := range row {
		label := "[" + button.Label + "]"
		if button.OpensForm {
			label += "(form)"
		}
		labels = append(labels, label)
	}
	return strings.Join(labels, " ") + "\n"
}

func describeForm(form chat.Form) string {
	var text strings.Builder
	fmt.Fprintf(&text, "form %q, sent with [%s]\n", form.Title, form.Submit)
	for _, field := range form.Fields {
		kind := "line"
		if field.Multiline {
			kind = "lines"
		}
		fmt.Fprintf(&text, "  %s %s: label %q, example %q, value %q\n", kind, field.Name, field.Label, field.Example, field.Value)
	}
	if form.File != "" {
		fmt.Fprintf(&text, "  file: label %q\n", form.File)
	}
	return text.String()
}
