package slack

import (
	"encoding/json"
	"slices"
	"strings"

	"moobot/internal/chat"
)

var botEvents = []string{
	"app_mention", "message.channels", "message.groups", "message.im", "message.mpim", "app_home_opened", "app_uninstalled", "tokens_revoked",
}

// manifest is written out here because slack-go's leaves out false values.
type manifest struct {
	Display struct {
		Name        string `json:"name"`
		Description string `json:"description"`
	} `json:"display_information"`
	Features struct {
		BotUser struct {
			DisplayName  string `json:"display_name"`
			AlwaysOnline bool   `json:"always_online"`
		} `json:"bot_user"`
		AppHome struct {
			Home     bool `json:"home_tab_enabled"`
			Messages bool `json:"messages_tab_enabled"`
			ReadOnly bool `json:"messages_tab_read_only_enabled"`
		} `json:"app_home"`
		SlashCommands []manifestCommand  `json:"slash_commands"`
		Shortcuts     []manifestShortcut `json:"shortcuts"`
	} `json:"features"`
	OAuth struct {
		Scopes struct {
			Bot []string `json:"bot"`
		} `json:"scopes"`
	} `json:"oauth_config"`
	Settings struct {
		SocketMode    bool `json:"socket_mode_enabled"`
		TokenRotation bool `json:"token_rotation_enabled"`
		Interactivity struct {
			Enabled bool `json:"is_enabled"`
		} `json:"interactivity"`
		Events struct {
			Bot []string `json:"bot_events"`
		} `json:"event_subscriptions"`
	} `json:"settings"`
}

type manifestCommand struct {
	Command     string `json:"command"`
	Description string `json:"description"`
	UsageHint   string `json:"usage_hint"`
	// Escape makes mentions arrive as ids.
	Escape bool `json:"should_escape"`
}

type manifestShortcut struct {
	Name        string `json:"name"`
	Type        string `json:"type"`
	CallbackID  string `json:"callback_id"`
	Description string `json:"description"`
}

// ManifestOptions say how the app presents itself.
type ManifestOptions struct {
	// Lang is "en" or "ko". A manifest holds one language.
	Lang string
	// Description is one line about the app.
	Description   string
	CommandPrefix string
}

// Manifest returns the JSON from which Slack creates the app for a handler.
func Manifest(handler chat.Handler, opts ManifestOptions) []byte {
	lang := chat.English
	if chat.Lang(opts.Lang) == chat.Korean {
		lang = chat.Korean
	}
	names := commandNames{prefix: opts.CommandPrefix}
	var m manifest
	m.Display.Name, m.Display.Description = umbrella, opts.Description
	m.Features.BotUser.DisplayName = umbrella
	m.Features.AppHome.Home, m.Features.AppHome.Messages = true, true
	m.OAuth.Scopes.Bot, m.Settings.Events.Bot = slices.Concat(neededScopes, optionalScopes), botEvents
	m.Settings.SocketMode, m.Settings.Interactivity.Enabled = true, true
	var others []string
	for _, command := range handler.Commands() {
		if command.Shortcut == "" {
			others = append(others, command.Name())
		} else {
			m.Features.SlashCommands = append(m.Features.SlashCommands,
				manifestCommand{names.slash(command.Shortcut), command.Help[lang], strings.TrimSpace(command.Usage(lang)), true})
		}
		if command.MessageAction != nil {
			m.Features.Shortcuts = append(m.Features.Shortcuts,
				manifestShortcut{command.MessageAction[lang], "message", command.Name(), command.Help[lang]})
		}
	}
	m.Features.SlashCommands = append(m.Features.SlashCommands,
		manifestCommand{names.slash(umbrella), opts.Description, strings.Join(others, " | "), true})
	encoded, _ := json.MarshalIndent(m, "", "  ") // strings and booleans always encode
	return append(encoded, '\n')
}
