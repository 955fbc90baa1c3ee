package discord

import (
	"testing"

	"github.com/bwmarrin/discordgo"
)

func TestPermissionsFollowDiscordsOrder(t *testing.T) {
	const post = discordgo.PermissionSendMessages
	server := guild{ID: "all", OwnerID: "owner", Roles: []role{
		{ID: "all"}, {ID: "writer", Permissions: post}, {ID: "admin", Permissions: discordgo.PermissionAdministrator},
	}}
	for name, c := range map[string]struct {
		user       string
		roles      []string
		overwrites []overwrite
		may        bool
	}{
		"no role":                  {"u", nil, nil, false},
		"a role":                   {"u", []string{"writer"}, nil, true},
		"denied to everyone":       {"u", []string{"writer"}, []overwrite{{ID: "all", Deny: post}}, false},
		"one role allows":          {"u", []string{"a", "b"}, []overwrite{{ID: "a", Allow: post}, {ID: "b", Deny: post}}, true},
		"allowed to another role":  {"u", nil, []overwrite{{ID: "a", Allow: post}}, false},
		"denied to the member":     {"u", []string{"a"}, []overwrite{{ID: "u", Deny: post}, {ID: "a", Allow: post}}, false},
		"an admin is never denied": {"u", []string{"admin"}, []overwrite{{ID: "u", Deny: post}}, true},
		"nor is the owner":         {"owner", nil, []overwrite{{ID: "all", Deny: post}}, true},
	} {
		granted := server.permissions(member{User: user{ID: c.user}, Roles: c.roles}, c.overwrites)
		if may := granted&post != 0; may != c.may {
			t.Errorf("%s: may post is %t", name, may)
		}
	}
}
