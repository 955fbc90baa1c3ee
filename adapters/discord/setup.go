package discord

import (
	"context"
	"encoding/base64"
	"fmt"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"moobot/internal/chat/transport"
)

const permissions = discordgo.PermissionViewChannel | discordgo.PermissionSendMessages | discordgo.PermissionEmbedLinks |
	discordgo.PermissionAttachFiles | discordgo.PermissionReadMessageHistory | discordgo.PermissionSendMessagesInThreads

// InviteURL returns the link that adds the bot to a server. A token starts with
// the bot's id; without a token, APPLICATION_ID stands in its place.
func InviteURL(token string) string {
	encoded, _, _ := strings.Cut(token, ".")
	id, _ := base64.RawStdEncoding.DecodeString(strings.TrimRight(encoded, "="))
	if _, err := strconv.ParseUint(string(id), 10, 64); err != nil {
		id = []byte("APPLICATION_ID")
	}
	return fmt.Sprintf("https://discord.com/oauth2/authorize?client_id=%s&scope=bot%%20applications.commands&permissions=%d", id, int64(permissions))
}

// application is the settings in the developer portal.
type application struct {
	Name     string               `json:"name"`
	Public   bool                 `json:"bot_public"`
	Flags    int64                `json:"flags"`
	Endpoint string               `json:"interactions_endpoint_url"`
	Installs map[install]struct{} `json:"integration_types_config"`
}

func (a *Adapter) application(ctx context.Context) (application, error) {
	return get[application](ctx, a.rest, "applications/@me")
}

// Check asks Discord about the token and the application's settings, without
// spending an identify.
func (a *Adapter) Check(ctx context.Context) []transport.Finding {
	const contentFlags = 1<<18 | 1<<19
	defer a.rest.transport.CloseIdleConnections()
	app, err := a.application(ctx)
	if isUnauthorized(err) {
		return []transport.Finding{errBadToken}
	} else if err != nil {
		return []transport.Finding{{Code: transport.Unreachable, Detail: err.Error()}}
	}
	findings := []transport.Finding{{Code: transport.SignedIn, Detail: app.Name}, {Code: transport.ReadsMessages}}
	if app.Flags&contentFlags == 0 {
		findings[1].Code = transport.DiscordIntent
	}
	if app.Endpoint != "" {
		findings = append(findings, transport.Finding{Code: transport.DiscordEndpoint})
	}
	if found, err := a.gateway(ctx); err == nil && found.Limit.isScarce() {
		findings = append(findings, transport.Finding{Code: transport.DiscordBudget, Detail: strconv.Itoa(found.Limit.Remaining)})
	}
	if app.Public && len(a.allowlist.servers) == 0 {
		findings = append(findings, transport.Finding{Code: transport.DiscordOpen})
	}
	for _, id := range a.allowlist.servers {
		if _, err := get[guild](ctx, a.rest, "guilds/"+id); isOutOfReach(err) {
			findings = append(findings, transport.Finding{Code: transport.DiscordNotJoined, Detail: id})
		}
	}
	return findings
}
