// Package member reads which members of a group a command names.
package member

import (
	"cmp"
	"context"
	"strings"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/words"
	"moobot/internal/chat"
	"moobot/internal/study"
	"moobot/solver"
)

var nameSeparators = strings.NewReplacer(",", " ", "><", "> <")

// Named reads mentions, or names from the roster, which also serve for
// someone who has left the server and cannot be picked any more.
func Named(ctx context.Context, c dispatch.Call, roster []study.Member, text string) (users []chat.UserID, err error) {
	if user, found := memberCalled(roster, text); found {
		return []chat.UserID{user}, nil
	}
	for name := range strings.FieldsSeq(nameSeparators.Replace(text)) {
		user, found := memberCalled(roster, name)
		if !found {
			return nil, notOnRoster(ctx, c, name)
		}
		users = append(users, user)
	}
	if users == nil {
		return nil, dispatch.Refuse(solver.Say("members.how"))
	}
	return users, nil
}

// notOnRoster says a mentioned member's name, since their id means nothing to the caller.
func notOnRoster(ctx context.Context, c dispatch.Call, name string) error {
	if users, only := words.Users(name); only && len(users) == 1 {
		name = cmp.Or(c.Facts.Name(ctx, users[0]), name)
	}
	return dispatch.Refuse(solver.Say("members.unknown").With("found", solver.Clip(name, 40)))
}

func memberCalled(roster []study.Member, name string) (chat.UserID, bool) {
	name = strings.Trim(name, "<@!> ")
	for _, m := range roster {
		if string(m.User) == name || strings.EqualFold(m.Name, name) {
			return m.User, true
		}
	}
	return "", false
}
