package slack

import (
	"regexp"
	"slices"
	"strings"

	"moobot/internal/chat"
)

// umbrella takes every command as its first word. Few others are registered,
// because one name that Slack reserves makes it reject the whole manifest.
const umbrella = "moobot"

// commandNames maps between the bot's commands and Slack's slash commands.
type commandNames struct {
	prefix string
	table  []chat.Command
}

func (c commandNames) slash(name string) string { return "/" + c.prefix + name }

// lookUp returns the command that a slash command stands for, or "" for the
// umbrella. It goes by the ending, so a manifest with another prefix still works.
func (c commandNames) lookUp(slash string) string {
	for _, command := range c.table {
		if command.Shortcut != "" && strings.HasSuffix(slash, command.Shortcut) {
			return command.Name()
		}
	}
	return ""
}

// spell returns a call, such as "message 5 Ann", as it is typed in Slack.
func (c commandNames) spell(call string) string {
	name, _, _ := strings.Cut(call, " ")
	for _, command := range c.table {
		if command.Shortcut != "" && slices.ContainsFunc(command.Names, func(n chat.Name) bool { return n.String() == name }) {
			return c.slash(command.Shortcut) + call[len(name):]
		}
	}
	return c.slash(umbrella) + " " + call
}

var leadingSlash = regexp.MustCompile(`^/[a-z0-9_-]+(\s|$)`)

// startsWithSlash reports whether a text starts with one of the bot's slash commands.
func (c commandNames) startsWithSlash(text string) bool {
	slash := strings.TrimSpace(leadingSlash.FindString(text))
	return strings.HasSuffix(slash, umbrella) || c.lookUp(slash) != ""
}
