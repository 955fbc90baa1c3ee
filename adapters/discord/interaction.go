package discord

import (
	"cmp"
	"context"
	"encoding/json"
	"strings"

	"github.com/bwmarrin/discordgo"

	"moobot/internal/chat"
)

type interaction struct {
	ID            string                    `json:"id"`
	ApplicationID string                    `json:"application_id"`
	Type          discordgo.InteractionType `json:"type"`
	Token         string                    `json:"token"`
	GuildID       string                    `json:"guild_id"`
	ChannelID     string                    `json:"channel_id"`
	Channel       *channel                  `json:"channel"`
	Locale        string                    `json:"locale"`
	Context       interactionContext        `json:"context"`
	// AppPermissions is what the bot may do in the channel.
	AppPermissions *int64 `json:"app_permissions,string"`
	// Owners has the server or the user for each install that allows the interaction.
	Owners map[install]string `json:"authorizing_integration_owners"`
	// Member comes in a server, and User in a direct message.
	Member member `json:"member"`
	User   user   `json:"user"`
	// Message is the one that was clicked.
	Message *message `json:"message"`
	Data    struct {
		Name       string      `json:"name"`
		Options    []option    `json:"options"`
		TargetID   string      `json:"target_id"`
		CustomID   string      `json:"custom_id"`
		Values     []string    `json:"values"`
		Components []component `json:"components"`
		Resolved   struct {
			Messages    map[string]message    `json:"messages"`
			Attachments map[string]attachment `json:"attachments"`
		} `json:"resolved"`
	} `json:"data"`
}

type option struct {
	Name    string                                 `json:"name"`
	Type    discordgo.ApplicationCommandOptionType `json:"type"`
	Value   json.RawMessage                        `json:"value"`
	Focused bool                                   `json:"focused"`
}

// text returns a string value, or any other value as it was spelled.
func (o option) text() string {
	var text string
	if json.Unmarshal(o.Value, &text) != nil {
		return string(o.Value)
	}
	return text
}

// action is that of the button, the menu's chosen option or the form.
func (i *interaction) action() chat.Action {
	id := i.Data.CustomID
	if len(i.Data.Values) > 0 {
		id = i.Data.Values[0]
	}
	action, _, _ := strings.Cut(id, repeatMark)
	return chat.Action(action)
}

func (i *interaction) isDirect() bool { return i.GuildID == "" && i.Context != betweenUsers }

func (i *interaction) facts() facts {
	caller := cmp.Or(i.Member.User, i.User)
	_, byServer := i.Owners[serverInstall]
	_, byUser := i.Owners[userInstall]
	f := facts{
		guildID: i.GuildID, channelID: i.ChannelID, direct: i.isDirect(), userInstall: byUser && !byServer,
		userID: caller.ID, name: i.Member.name(caller), permissions: &i.Member.Permissions,
	}
	if i.Channel != nil && i.AppPermissions != nil {
		f.access = &access{*i.Channel, *i.AppPermissions}
	}
	return f
}

func (a *Adapter) request(ctx context.Context, i *interaction) chat.Request {
	from := i.facts()
	a.locales.Add(from.userID, i.Locale)
	if i.Channel != nil {
		a.learnChannel(*i.Channel)
	}
	args, fileIDs := readForm(i.Data.Components)
	request := chat.Request{
		ID:      i.ID,
		Origin:  a.origin(from, a.unlisted(ctx, from)),
		Command: i.Data.Name,
		Action:  i.action(),
		Args:    args,
	}
	for _, id := range fileIDs {
		request.Attachments = append(request.Attachments, a.attachment(i.Data.Resolved.Attachments[id]))
	}
	for _, o := range i.Data.Options {
		if o.Type == discordgo.ApplicationCommandOptionAttachment {
			file := a.attachment(i.Data.Resolved.Attachments[o.text()])
			file.Param = o.Name
			request.Attachments = append(request.Attachments, file)
		} else {
			request.Args = append(request.Args, chat.Arg{Name: o.Name, Value: o.text()})
		}
	}
	if i.Data.TargetID != "" {
		request.Target = new(a.content(i.Data.Resolved.Messages[i.Data.TargetID]))
		request.Command = cmp.Or(a.command(i).Name(), i.Data.Name)
	}
	return request
}

// command returns the declaration of what was invoked. For a command that has
// since been withdrawn, and for a click, it has an empty name.
func (a *Adapter) command(i *interaction) chat.Command {
	for _, command := range a.handler.Commands() {
		for _, name := range command.Names {
			if i.Data.Name != "" && (name.String() == i.Data.Name || command.MessageAction[chat.English] == i.Data.Name) {
				return command
			}
		}
	}
	return chat.Command{Names: []chat.Name{{}}}
}
