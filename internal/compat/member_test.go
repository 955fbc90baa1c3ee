package compat

import (
	"context"

	"moobot/internal/chat"
)

// member is who asks, and where. It stands in for the platform too.
type member struct {
	User     chat.UserID
	Space    chat.SpaceID
	Channel  chat.ChannelID
	Admin    bool
	Language string
}

func (m member) origin() chat.Origin {
	return chat.Origin{Space: m.Space, Channel: m.Channel, User: m.User, Direct: m.Space.IsPersonal(), Facts: m}
}

func (m member) Locale(context.Context) string         { return m.Language }
func (m member) IsAdmin(context.Context) (bool, error) { return m.Admin, nil }
func (m member) Home(context.Context) chat.ChannelID   { return m.Channel }
func (member) Hearing(context.Context) chat.Hearing    { return chat.Hears }
func (member) Barrier(context.Context) chat.Barrier    { return chat.Barrier{} }

// Name knows none, so that each name in a reply comes from the database.
func (member) Name(context.Context, chat.UserID) string { return "" }
