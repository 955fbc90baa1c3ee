package slack

import (
	"context"
	"encoding/json"
	"slices"
	"strings"

	"github.com/slack-go/slack"

	"moobot/internal/chat"
	"moobot/internal/chat/transport"
)

var (
	scopes = []string{
		"commands", "chat:write", "app_mentions:read",
		"channels:history", "groups:history", "im:history", "mpim:history", // pastes, and the start of a thread
		"channels:read", "groups:read", // whether the bot has been invited
		"files:read", "files:write",
		"im:write",   // files that cannot go where they were asked for
		"users:read", // a user's language, and who is an admin
	}
	botEvents = []string{
		"app_mention", "message.channels", "message.groups", "message.im", "message.mpim", "app_uninstalled", "tokens_revoked",
	}
)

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
	m.Features.BotUser.DisplayName, m.Features.AppHome.Messages = umbrella, true
	m.OAuth.Scopes.Bot, m.Settings.Events.Bot = scopes, botEvents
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

// missingScopes lists what the installed app lacks, if Slack says what it has.
func missingScopes(auth *slack.AuthTestResponse) string {
	granted := strings.FieldsFunc(auth.Header.Get("X-OAuth-Scopes"), func(r rune) bool { return r == ',' || r == ' ' })
	return strings.Join(slices.DeleteFunc(slices.Clone(scopes), func(scope string) bool {
		return len(granted) == 0 || slices.Contains(granted, scope)
	}), ", ")
}

// Check asks Slack about both tokens and the app's scopes.
func (a *Adapter) Check(ctx context.Context) []transport.Finding {
	defer a.pool.CloseIdleConnections()
	failed := func(code transport.Code, err error) transport.Finding {
		if errorCode(err) == "" {
			return transport.Finding{Code: transport.Unreachable, Detail: transport.Scrub(err).Error()}
		}
		return transport.Finding{Code: code, Detail: errorCode(err)}
	}
	var findings []transport.Finding
	auth, err := a.api.AuthTestContext(ctx)
	switch {
	case err != nil && errorCode(err) == "":
		return []transport.Finding{failed(transport.Unreachable, err)}
	case err != nil:
		findings = append(findings, failed(transport.SlackBotToken, err))
	default:
		findings = append(findings, transport.Finding{Code: transport.SignedIn, Detail: auth.User + " (" + auth.Team + ")"})
		if missing := missingScopes(auth); missing != "" {
			findings = append(findings, transport.Finding{Code: transport.SlackScopes, Detail: missing})
		} else if auth.Header.Get("X-OAuth-Scopes") != "" {
			findings = append(findings, transport.Finding{Code: transport.ScopesGranted})
		}
	}
	if _, _, err := a.api.StartSocketModeContext(ctx); err != nil {
		return append(findings, failed(transport.SlackAppToken, err))
	}
	return append(findings, transport.Finding{Code: transport.SocketOpens})
}
