package config

import (
	"regexp"
	"strings"

	"moobot/solver"
)

// portalValue matches what stands near the token in Discord's portal: the
// application's id and its public key.
var portalValue = regexp.MustCompile(`^(\d{17,20}|[0-9a-f]{64})$`)

// UsesDiscord reports whether the Discord token is set.
func (c Config) UsesDiscord() bool { return c.Discord.Token != "" }

// UsesSlack reports whether either Slack token is set.
func (c Config) UsesSlack() bool { return c.Slack.BotToken != "" || c.Slack.AppToken != "" }

// DiscordFault names what is plainly wrong with the Discord token, if anything.
func (c Config) DiscordFault() error {
	switch token := c.Discord.Token; {
	case strings.HasPrefix(token, "xoxb-"):
		return &Error{solver.Say("config.token.misplaced").With("name", DiscordToken).With("right", SlackBotToken)}
	case strings.HasPrefix(token, "xapp-"):
		return &Error{solver.Say("config.token.misplaced").With("name", DiscordToken).With("right", SlackAppToken)}
	case portalValue.MatchString(token):
		return &Error{solver.Say("config.token.not_discord")}
	}
	return nil
}

// SlackFault names a Slack token that is missing, swapped or of the wrong kind.
func (c Config) SlackFault() error {
	bot, app := c.Slack.BotToken, c.Slack.AppToken
	switch {
	case !c.UsesSlack():
		return nil
	case strings.HasPrefix(bot, "xapp-") && strings.HasPrefix(app, "xoxb-"):
		return &Error{solver.Say("config.token.swapped")}
	case strings.HasPrefix(bot, "xapp-"):
		return &Error{solver.Say("config.token.misplaced").With("name", SlackBotToken).With("right", SlackAppToken)}
	case strings.HasPrefix(app, "xoxb-"):
		return &Error{solver.Say("config.token.misplaced").With("name", SlackAppToken).With("right", SlackBotToken)}
	case !strings.HasPrefix(bot, "xoxb-"):
		return &Error{solver.Say("config.token.slack_bot")}
	case !strings.HasPrefix(app, "xapp-"):
		return &Error{solver.Say("config.token.slack_app")}
	}
	return nil
}
