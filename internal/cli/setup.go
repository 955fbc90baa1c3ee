package cli

import (
	"fmt"
	"runtime/debug"
	"strings"

	"moobot/adapters/discord"
	"moobot/adapters/slack"
	"moobot/bot"
	"moobot/solver"
)

type setupCommand struct {
	Platform string `arg:"" enum:"discord,slack" help:"discord or slack."`
}

// Run keeps the steps on stderr, so that stdout can be piped or copied whole.
func (c setupCommand) Run(p *process) error {
	if c.Platform == slack.Platform {
		_, err := p.stdout.Write(slack.Manifest(bot.New(bot.Options{}), slack.ManifestOptions{
			Lang: string(p.Lang), Description: p.Plain(solver.Say("cli.setup.about")), CommandPrefix: p.config.Slack.Prefix,
		}))
		p.warn("", p.words(solver.Say("cli.setup.slack").With("prefix", p.config.Slack.Prefix)))
		return err
	}
	invite := discord.InviteURL(p.config.Discord.Token)
	_, err := fmt.Fprintln(p.stdout, invite)
	p.warn("", p.words(solver.Say("cli.setup.discord")))
	if strings.Contains(invite, "APPLICATION_ID") {
		p.warn("", p.words(solver.Say("cli.setup.no_id")))
	}
	return err
}

type versionCommand struct{}

func (versionCommand) Run(p *process) error {
	_, err := fmt.Fprintln(p.stdout, "moobot", version())
	return err
}

// release is set by the linker in a release archive.
var release string

// version is the release, or else the tag or commit that Go stamped into the program.
func version() string {
	if release != "" {
		return release
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
