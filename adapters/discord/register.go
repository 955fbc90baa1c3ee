package discord

import (
	"context"
	"fmt"
	"net/http"
	"slices"

	"github.com/bwmarrin/discordgo"

	"moobot/internal/chat"
)

const maxOptionLength = 6000

// register replaces the application's commands with the table's, and keeps
// trying, because a bot without commands is of little use.
func (a *Adapter) register(ctx context.Context) {
	for failures := 1; ; failures++ {
		err := a.putCommands(ctx)
		if err == nil {
			return
		}
		if ctx.Err() == nil {
			a.transport.Log.Error("the commands could not be registered", "error", err)
		}
		// Discord's own refusal would only be repeated, and counts towards a ban.
		if errorCode(err) != 0 || !a.transport.BackOff(ctx, failures) {
			return
		}
	}
}

func (a *Adapter) putCommands(ctx context.Context) error {
	app, err := a.application(ctx)
	if err != nil {
		return fmt.Errorf("reading the application's settings: %w", err)
	}
	commands := applicationCommands(a.handler.Commands(), app)
	if _, err := send(ctx, a.rest, http.MethodPut, "applications/"+a.self.Load().application+"/commands", commands, nil); err != nil {
		return fmt.Errorf("sending the list: %w", err)
	}
	a.transport.Log.Info("registered the commands", "count", len(commands))
	if app.Public && len(a.allowlist.servers) == 0 {
		a.transport.Log.Warn("anyone can add this bot and run code on this machine: " +
			"set MOOBOT_SPACES, or switch off Public Bot under Bot in Discord's developer portal")
	}
	return nil
}

// install is a way to add the app.
type install int

const (
	serverInstall install = 0
	userInstall   install = 1
)

// interactionContext is a kind of place where a command can be used.
type interactionContext int

const (
	inServer     interactionContext = 0
	withBot      interactionContext = 1
	betweenUsers interactionContext = 2
)

// reach is where a command is offered.
type reach struct {
	Installs []install            `json:"integration_types"`
	Contexts []interactionContext `json:"contexts"`
}

// reachOf names user installs only if the application allows them, or Discord would refuse the whole list.
func reachOf(command chat.Command, app application) reach {
	_, forUsers := app.Installs[userInstall]
	switch {
	case command.NeedsSpace:
		return reach{[]install{serverInstall}, []interactionContext{inServer}}
	case forUsers:
		return reach{[]install{serverInstall, userInstall}, []interactionContext{inServer, withBot, betweenUsers}}
	}
	return reach{[]install{serverInstall}, []interactionContext{inServer, withBot}}
}

type applicationCommand struct {
	discordgo.ApplicationCommand
	reach
}

func applicationCommands(table []chat.Command, app application) (commands []applicationCommand) {
	for _, command := range table {
		add := func(declared discordgo.ApplicationCommand) {
			commands = append(commands, applicationCommand{declared, reachOf(command, app)})
		}
		for _, name := range command.Names {
			add(discordgo.ApplicationCommand{
				Type:                     discordgo.ChatApplicationCommand,
				Name:                     name.String(),
				NameLocalizations:        new(localizations(chat.Localized(name))),
				Description:              command.Help[chat.English],
				DescriptionLocalizations: new(localizations(command.Help)),
				Options:                  options(command.Params),
			})
		}
		if label := command.MessageAction; label != nil {
			add(discordgo.ApplicationCommand{
				Type:              discordgo.MessageApplicationCommand,
				Name:              label[chat.English],
				NameLocalizations: new(localizations(label)),
			})
		}
	}
	return commands
}

func localizations(text chat.Localized) map[discordgo.Locale]string {
	return map[discordgo.Locale]string{discordgo.Korean: text[chat.Korean]}
}

// options makes every value a string: Discord's integers stop at 2^53.
func options(params []chat.Param) []*discordgo.ApplicationCommandOption {
	var required, optional []*discordgo.ApplicationCommandOption
	for _, param := range params {
		option := &discordgo.ApplicationCommandOption{
			Type:                     discordgo.ApplicationCommandOptionString,
			Name:                     param.Name.String(),
			NameLocalizations:        localizations(chat.Localized(param.Name)),
			Description:              param.Help[chat.English],
			DescriptionLocalizations: localizations(param.Help),
			Required:                 param.Required && !param.InForm && param.Kind != chat.LongParam,
			Autocomplete:             param.Kind == chat.ProblemParam,
		}
		switch param.Kind {
		case chat.FileParam:
			option.Type = discordgo.ApplicationCommandOptionAttachment
		case chat.LineParam, chat.LongParam:
			option.MaxLength = maxOptionLength
		default:
			for _, choice := range param.Choices {
				option.Choices = append(option.Choices, &discordgo.ApplicationCommandOptionChoice{
					Name: choice.String(), NameLocalizations: localizations(chat.Localized(choice)), Value: choice.String(),
				})
			}
		}
		if option.Required {
			required = append(required, option)
		} else {
			optional = append(optional, option)
		}
	}
	return slices.Concat(required, optional)
}
