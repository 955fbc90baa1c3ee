package program

import (
	"context"
	"regexp"
	"slices"

	"moobot/bot/internal/attachment"
	"moobot/bot/internal/dispatch"
	"moobot/internal/chat"
	"moobot/internal/judge/language"
	"moobot/solver"
)

// Sent is a source, with the name of its file if it had one to itself.
type Sent struct {
	language.Source
	File string
}

// errorReport starts what a failed program or its compiler printed, which quotes code.
var errorReport = regexp.MustCompile(`\A\s*(Traceback \(|Exception in thread|File "|\S+:\d+(:\d+)?: )`)

// All returns each different program in some content, those of its text first. It passes
// over a file that cannot be read.
func All(ctx context.Context, c dispatch.Call, content chat.Content) (programs []Sent) {
	add := func(sent Sent) {
		isRepeat := slices.ContainsFunc(programs, func(other Sent) bool { return other.Code == sent.Code })
		if sent.Sure && sent.Language != nil && !isRepeat && !errorReport.MatchString(sent.Code) {
			programs = append(programs, sent)
		}
	}
	for _, sent := range InText(content.Text) {
		add(sent)
	}
	for _, file := range attachment.Texts(content.Attachments) {
		text, _ := Download(ctx, c, file) // whoever reads it next meets the same error
		for _, sent := range InFile(file, text) {
			add(sent)
		}
	}
	return programs
}

// InText returns what each of a message's code blocks holds, or without any, the message.
func InText(text string) (sent []Sent) {
	sources := language.ReadAll(text)
	whole := language.Read("", text)
	// Backticks within a program are the program's own.
	if whole.Sure && !slices.ContainsFunc(sources, func(s language.Source) bool { return s.Code == whole.Code }) {
		sources = []language.Source{whole}
	}
	for _, source := range sources {
		sent = append(sent, Sent{Source: source})
	}
	return sent
}

// InFile is InText for a file, which may be a long message that the platform has made one of.
func InFile(file chat.Attachment, text string) []Sent {
	if blocks := InText(text); len(blocks) > 1 && attachment.MayBeTest(file) {
		return blocks
	}
	return []Sent{{language.Read(file.Name, text), solver.Clip(file.Name, 40)}}
}
