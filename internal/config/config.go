// Package config reads the settings from the environment and from .env.
package config

import (
	"cmp"
	"net"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strconv"
	"strings"

	"moobot/internal/chat"
	"moobot/internal/chat/transport"
	"moobot/internal/locale"
	"moobot/solver"
)

// The settings' names.
const (
	DiscordToken  = "DISCORD_TOKEN"
	DiscordAPIURL = "DISCORD_API_URL"
	DiscordShard  = "DISCORD_SHARD"
	Spaces        = "MOOBOT_SPACES"
	SlackBotToken = "SLACK_BOT_TOKEN"
	SlackAppToken = "SLACK_APP_TOKEN"
	SlackAPIURL   = "SLACK_API_URL"
	SlackPrefix   = "SLACK_COMMAND_PREFIX"
	Data          = "MOOBOT_DATA"
	DatabaseURL   = "DATABASE_URL"
	Lang          = "MOOBOT_LANG"
	Listen        = "MOOBOT_LISTEN"
	Rate          = "MOOBOT_RATE"
	Problems      = "MOOBOT_PROBLEMS"
	JudgeSlots    = "MOOBOT_JUDGE_SLOTS"
)

// Names lists every setting.
var Names = []string{
	DiscordToken, DiscordAPIURL, DiscordShard, Spaces, SlackBotToken, SlackAppToken, SlackAPIURL, SlackPrefix,
	Data, DatabaseURL, Lang, Listen, Rate, Problems, JudgeSlots,
}

const (
	defaultRate = 60
	maxSlots    = 1000
)

// Config is the settings, with defaults filled in.
type Config struct {
	Discord struct {
		Token, APIURL string
		Shard, Shards int
		Spaces        []string
	}
	Slack struct {
		BotToken, AppToken, APIURL, Prefix string
	}
	Data        string
	DatabaseURL string
	Lang        chat.Lang
	Listen      string
	Rate        int
	Problems    []string
	JudgeSlots  int
}

// Error is a setting that the operator must mend. It never quotes a token.
type Error struct {
	Text solver.Text
}

func (e *Error) Error() string { return e.Text.String() }

var slackPrefix = regexp.MustCompile(`^[a-z0-9_-]{0,20}$`)

// Load reads a .env file, if there is one, and the environment, which wins. Even
// with an error, the result has the language in which to report it.
func Load(envFile string, lookupEnv func(string) (string, bool)) (Config, error) {
	file, fileErr := readEnvFile(envFile)
	get := func(name string) string {
		value, set := lookupEnv(name)
		if !set {
			value = file[name]
		}
		// Docker's --env-file passes on quotes and carriage returns.
		return strings.Trim(value, " \t\r\"'")
	}
	var c Config
	c.Discord.Token, c.Discord.APIURL = strings.TrimPrefix(get(DiscordToken), "Bot "), get(DiscordAPIURL)
	c.Slack.BotToken, c.Slack.AppToken = get(SlackBotToken), get(SlackAppToken)
	c.Slack.APIURL, c.Slack.Prefix = get(SlackAPIURL), strings.TrimPrefix(get(SlackPrefix), "/")
	c.Data, c.Listen = dataFolder(get(Data), lookupEnv), get(Listen)
	for _, folder := range filepath.SplitList(get(Problems)) {
		folder = strings.TrimSpace(folder)
		if folder != "" {
			c.Problems = append(c.Problems, fromHome(folder))
		}
	}
	if _, err := strconv.Atoi(c.Listen); err == nil {
		c.Listen = ":" + c.Listen
	}

	var langKnown, shardKnown, spacesKnown bool
	c.DatabaseURL = get(DatabaseURL)
	c.Discord.Shard, c.Discord.Shards, shardKnown = parseShard(cmp.Or(get(DiscordShard), "0/1"))
	c.Discord.Spaces, spacesKnown = parseSpaces(get(Spaces))
	var rateErr, slotsErr error
	c.Lang, langKnown = locale.Parse(cmp.Or(get(Lang), string(chat.English)))
	c.Rate, rateErr = strconv.Atoi(cmp.Or(get(Rate), strconv.Itoa(defaultRate)))
	c.JudgeSlots, slotsErr = strconv.Atoi(cmp.Or(get(JudgeSlots), strconv.Itoa(min(runtime.GOMAXPROCS(0), 4))))
	_, discordURLErr := transport.ParseOrigin(c.Discord.APIURL)
	_, slackURLErr := transport.ParseOrigin(c.Slack.APIURL)
	_, _, listenErr := net.SplitHostPort(cmp.Or(c.Listen, ":0"))
	invalid := func(name string, text solver.Text) error {
		return &Error{text.With("name", name).With("found", solver.Clip(get(name), 60))}
	}
	switch {
	case fileErr != nil:
		return c, fileErr
	case !langKnown:
		return c, invalid(Lang, solver.Say("config.lang"))
	case rateErr != nil || c.Rate < 0:
		return c, invalid(Rate, solver.Say("config.rate"))
	case slotsErr != nil || c.JudgeSlots < 0 || c.JudgeSlots > maxSlots:
		return c, invalid(JudgeSlots, solver.Say("config.slots"))
	case !shardKnown:
		return c, invalid(DiscordShard, solver.Say("config.shard"))
	case !spacesKnown:
		return c, invalid(Spaces, solver.Say("config.spaces"))
	case discordURLErr != nil:
		return c, invalid(DiscordAPIURL, solver.Say("config.url"))
	case slackURLErr != nil:
		return c, invalid(SlackAPIURL, solver.Say("config.url"))
	case listenErr != nil:
		return c, invalid(Listen, solver.Say("config.listen"))
	case !slackPrefix.MatchString(c.Slack.Prefix):
		return c, invalid(SlackPrefix, solver.Say("config.prefix"))
	}
	return c, nil
}

func parseShard(text string) (shard, shards int, ok bool) {
	before, after, _ := strings.Cut(strings.ReplaceAll(text, " ", ""), "/")
	shard, err := strconv.Atoi(before)
	shards, _ = strconv.Atoi(after) // 0 fails below
	return shard, shards, err == nil && shard >= 0 && shard < shards
}

var idList = regexp.MustCompile(`^(\d{1,19}([,\s]+|$))*$`)

// parseSpaces refuses commas alone, which would pass for a list and let everyone in.
func parseSpaces(text string) (ids []string, ok bool) {
	return strings.Fields(strings.ReplaceAll(text, ",", " ")), idList.MatchString(text)
}

// fromHome expands the ~ that no shell has seen in .env.
func fromHome(path string) string {
	home, err := os.UserHomeDir()
	if rest, ok := strings.CutPrefix(path, "~/"); ok && err == nil {
		return filepath.Join(home, rest)
	}
	return path
}

func dataFolder(set string, lookupEnv func(string) (string, bool)) string {
	home, err := os.UserHomeDir()
	xdg, _ := lookupEnv("XDG_DATA_HOME")
	local, _ := lookupEnv("LOCALAPPDATA")
	switch {
	case set != "":
		return fromHome(set)
	case xdg != "":
		return filepath.Join(xdg, "moobot")
	case runtime.GOOS == "windows" && local != "":
		return filepath.Join(local, "moobot")
	case err != nil:
		return "moobot-data"
	case runtime.GOOS == "darwin":
		return filepath.Join(home, "Library", "Application Support", "moobot")
	}
	return filepath.Join(home, ".local", "share", "moobot")
}
