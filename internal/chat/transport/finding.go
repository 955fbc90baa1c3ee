package transport

import (
	"slices"
	"strings"
)

// Finding is something that an operator should know about a platform. It is the
// result of a check, and the error with which an adapter gives up.
type Finding struct {
	Code Code
	// Detail is what the message's {detail} stands for.
	Detail string
}

// Code names a finding. Its message is finding.<code>.
type Code string

// The findings.
const (
	SignedIn          Code = "signed_in"
	ReadsMessages     Code = "reads_messages"
	ScopesGranted     Code = "scopes_granted"
	SocketOpens       Code = "socket_opens"
	Unreachable       Code = "unreachable"
	DiscordToken      Code = "discord_token"
	DiscordIntent     Code = "discord_intent"
	DiscordEndpoint   Code = "discord_endpoint"
	DiscordSharding   Code = "discord_sharding"
	DiscordHandshake  Code = "discord_handshake"
	DiscordBudget     Code = "discord_budget"
	DiscordChannel    Code = "discord_channel"
	DiscordAccess     Code = "discord_access"
	DiscordPermission Code = "discord_permission"
	DiscordLocked     Code = "discord_locked"
	DiscordNotJoined  Code = "discord_not_joined"
	DiscordUnlisted   Code = "discord_unlisted"
	DiscordOpen       Code = "discord_open"
	SlackBotToken     Code = "slack_bot_token"
	SlackAppToken     Code = "slack_app_token"
	SlackScopes       Code = "slack_scopes"
	SlackOldManifest  Code = "slack_old_manifest"
	SlackNotInvited   Code = "slack_not_invited"
	SlackNoChannel    Code = "slack_no_channel"
	SlackClosed       Code = "slack_closed"
	SlackUploads      Code = "slack_uploads"
	SlackRefused      Code = "slack_refused"
)

// Good reports whether the bot can work as it is.
func (f Finding) Good() bool {
	return slices.Contains([]Code{SignedIn, ReadsMessages, ScopesGranted, SocketOpens, SlackOldManifest, DiscordOpen}, f.Code)
}

func (f Finding) Error() string {
	return strings.ReplaceAll(string(f.Code), "_", " ") + ": " + f.Detail
}
