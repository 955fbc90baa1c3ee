package discord

import (
	"context"
	"net/http"
	"slices"

	"github.com/bwmarrin/discordgo"

	"moobot/internal/chat"
)

const maxOptionLength = 6000

// register replaces the application's commands with the table's, and keeps
// trying, because a bot without commands is of little use.
func (a *Adapter) register(ctx context.Context) {
	path := "applications/" + a.self.Load().application + "/commands"
	commands := applicationCommands(a.handler.Commands())
	for failures := 1; ; failures++ {
		_, err := send(ctx, a.rest, http.MethodPut, path, commands, nil)
		if err == nil {
			a.transport.Log.Info("registered the commands", "count", len(commands))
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

func applicationCommands(table []chat.Command) []*discordgo.ApplicationCommand {
	var commands []*discordgo.ApplicationCommand
	for _, command := range table {
		for _, name := range command.Names {
			commands = append(commands, &discordgo.ApplicationCommand{
				Type:                     discordgo.ChatApplicationCommand,
				Name:                     name.String(),
				NameLocalizations:        new(localizations(chat.Localized(name))),
				Description:              command.Help[chat.English],
				DescriptionLocalizations: new(localizations(command.Help)),
				Options:                  options(command.Params),
			})
		}
		if label := command.MessageAction; label != nil {
			commands = append(commands, &discordgo.ApplicationCommand{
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
			Required:                 param.Required && param.Kind != chat.LongParam,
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
