package discord

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/bwmarrin/discordgo"

	"moobot/internal/chat/transport"
)

// errFilesRefused marks the refusal of a message that had files.
var errFilesRefused = errors.New("sending files")

// withFinding adds to Discord's refusal of a call in a channel what an operator can do about it.
func (a *Adapter) withFinding(ctx context.Context, channelID string, err error) error {
	finding := transport.Finding{Detail: channelID}
	switch code := errorCode(err); {
	case isUnauthorized(err):
		finding = errBadToken
	case code == codeUnknownChannel, code == codeNotTextChannel:
		finding.Code = transport.DiscordChannel
	case code == codeNoAccess: // Discord says the same of a server that the bot has not joined
		finding.Code = transport.DiscordAccess
	case code == codeThreadLocked, code == codeThreadArchived:
		finding.Code = transport.DiscordLocked
	case code == codeNoPermission && channelID != "":
		lacks := int64(discordgo.PermissionAttachFiles)
		if !errors.Is(err, errFilesRefused) {
			lacks = a.kindOf(ctx, channelID).sendPermission()
		}
		finding = transport.Finding{Code: transport.DiscordPermission, Detail: strings.Join(permissionNames(lacks), ", ")}
	default:
		return err
	}
	return fmt.Errorf("%w: %w", finding, err)
}
