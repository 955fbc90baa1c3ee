package slack

import (
	"slices"
	"strings"

	"github.com/slack-go/slack"
)

const (
	postScope         = "chat:write"
	postAnywhereScope = "chat:write.public"
)

var (
	neededScopes = []string{
		"commands", postScope, "app_mentions:read",
		"channels:history", "groups:history", "im:history", "mpim:history", // pastes, and the start of a thread
		"channels:read", "groups:read", // whether the bot has been invited
		"files:read", "files:write",
		"im:write",   // files that cannot go where they were asked for
		"users:read", // a user's language, and who is an admin
	}
	// optionalScopes came after the first release, whose apps must work without them.
	optionalScopes = []string{
		postAnywhereScope, // reminders in a public channel that the bot has not joined
		"mpim:read",       // whether it is in a group's direct message
	}
)

// grants are an installation's scopes. They are empty if Slack does not say.
type grants []string

func grantsOf(auth *slack.AuthTestResponse) grants {
	return strings.FieldsFunc(auth.Header.Get("X-OAuth-Scopes"), func(r rune) bool { return r == ',' || r == ' ' })
}

// missing returns those of some scopes that are known not to be granted.
func (g grants) missing(scopes ...string) (missing []string) {
	for _, scope := range scopes {
		if len(g) > 0 && !slices.Contains(g, scope) {
			missing = append(missing, scope)
		}
	}
	return missing
}
