package compat

import (
	"context"
	"encoding/json"
	"strconv"
	"testing"

	"moobot/adapters/discord"
	"moobot/adapters/slack"
	"moobot/bot"
	"moobot/internal/chat"
	"moobot/internal/fake"
	"moobot/internal/fake/fakediscord"
	"moobot/internal/testkit"
)

func TestDiscordKeepsItsCommands(t *testing.T) {
	wantKept(t, "discord.txt", discordSurface(t))
}

func TestSlackKeepsItsCommands(t *testing.T) {
	wantKept(t, "slack.txt", slackSurface(t))
}

func registered(t *testing.T) []fakediscord.Command {
	server := fakediscord.Start(t, fakediscord.Options{})
	adapter, err := discord.New(discord.Options{Token: fakediscord.Token, APIURL: server.URL})
	testkit.Must(t, err)
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	stopped := make(chan error, 1)
	go func() { stopped <- adapter.Run(ctx, bot.New(bot.Options{})) }()
	server.Ready()
	stop()
	testkit.Must(t, fake.Await(t, stopped, "the adapter to stop"))
	return server.Commands()
}

func discordSurface(t *testing.T) (s surface) {
	for _, command := range registered(t) {
		name := strconv.Quote(command.Name)
		s.add(name)
		s.add(name, "has type", strconv.Itoa(command.Type))
		s.add(name, "is in Korean", command.Names["ko"])
		for _, option := range command.Options {
			s.addOption(name, option)
		}
	}
	return s
}

func (s *surface) addOption(command string, option fakediscord.Command) {
	name := command + " option " + option.Name
	s.add(name, "has type", strconv.Itoa(option.Type))
	s.add(name, "is in Korean", option.Names["ko"])
	if option.Required {
		s.add(command + requires + option.Name)
	}
	if option.Autocomplete {
		s.add(name, "is completed")
	}
	if len(option.Choices) == 0 {
		s.add(name, "takes any value")
	}
	for _, choice := range option.Choices {
		s.add(name, "choice", choice.Name, "is in Korean", choice.Names["ko"])
	}
}

type slackManifest struct {
	Features struct {
		Commands []struct {
			Command string `json:"command"`
			Escapes bool   `json:"should_escape"`
		} `json:"slash_commands"`
		Shortcuts []struct {
			Type     string `json:"type"`
			Callback string `json:"callback_id"`
		} `json:"shortcuts"`
	} `json:"features"`
}

func slackSurface(t *testing.T) (s surface) {
	b := bot.New(bot.Options{})
	for _, prefix := range []string{"", "algo-"} {
		var manifest slackManifest
		testkit.Must(t, json.Unmarshal(slack.Manifest(b, slack.ManifestOptions{CommandPrefix: prefix}), &manifest))
		for _, command := range manifest.Features.Commands {
			s.add(command.Command, "escapes mentions:", strconv.FormatBool(command.Escapes))
		}
		for _, shortcut := range manifest.Features.Shortcuts {
			s.add(shortcut.Type, "shortcut", shortcut.Callback)
		}
	}
	// Most commands are not in the manifest, but a word after /moobot.
	for _, command := range b.Commands() {
		for _, name := range command.Names {
			s.add("/moobot", name[chat.English])
			s.add("/moobot", name[chat.Korean])
		}
	}
	return s
}
