package discord

import (
	"slices"

	"github.com/bwmarrin/discordgo"
)

// overwrite changes a role's or a member's permissions in one channel.
type overwrite struct {
	ID    string `json:"id"`
	Allow int64  `json:"allow,string"`
	Deny  int64  `json:"deny,string"`
}

// permissions returns a member's, in a channel with those overwrites.
func (g guild) permissions(m member, overwrites []overwrite) (granted int64) {
	for _, role := range g.Roles {
		// The role that everyone has bears the server's id.
		if role.ID == g.ID || slices.Contains(m.Roles, role.ID) {
			granted |= role.Permissions
		}
	}
	if g.OwnerID == m.User.ID || granted&discordgo.PermissionAdministrator != 0 {
		return ^int64(0)
	}
	// Each level overrides the one before, and within a level allowing wins.
	for _, level := range [][]string{{g.ID}, m.Roles, {m.User.ID}} {
		var allow, deny int64
		for _, o := range overwrites {
			if slices.Contains(level, o.ID) {
				allow |= o.Allow
				deny |= o.Deny
			}
		}
		granted = granted&^deny | allow
	}
	return granted
}

func (k channelKind) sendPermission() int64 {
	if k.isThread() {
		return discordgo.PermissionSendMessagesInThreads
	}
	return discordgo.PermissionSendMessages
}

// permissionNames spells permissions as Discord's settings do.
func permissionNames(bits int64) (names []string) {
	for _, permission := range []struct {
		bit  int64
		name string
	}{
		{discordgo.PermissionViewChannel, "View Channel"},
		{discordgo.PermissionSendMessages, "Send Messages"},
		{discordgo.PermissionSendMessagesInThreads, "Send Messages in Threads"},
		{discordgo.PermissionAttachFiles, "Attach Files"},
		{discordgo.PermissionManageThreads, "Manage Threads"},
	} {
		if bits&permission.bit != 0 {
			names = append(names, permission.name)
		}
	}
	return names
}
