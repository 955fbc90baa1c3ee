package config_test

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"moobot/internal/config"
	"moobot/internal/testkit"
)

func load(t *testing.T, file string, env map[string]string) (config.Config, error) {
	path := filepath.Join(t.TempDir(), ".env")
	if err := os.WriteFile(path, []byte(file), 0o600); err != nil {
		t.Fatal(err)
	}
	return config.Load(path, func(name string) (string, bool) {
		value, ok := env[name]
		return value, ok
	})
}

func key(err error) string {
	if bad, ok := errors.AsType[*config.Error](err); ok {
		return bad.Text.Key
	}
	return ""
}

func TestEnvFilesAsPeopleSaveThem(t *testing.T) {
	for _, file := range []string{
		"DISCORD_TOKEN=abc",
		"\ufeffDISCORD_TOKEN=\"abc\"\r\n",
		"# \xc5\xe4\xc5\xab\r\nDISCORD_TOKEN = 'abc' # mine\r\n",
		"\xff\xfe" + strings.Join(strings.Split("DISCORD_TOKEN=abc\r\n", ""), "\x00") + "\x00",
		"export DISCORD_TOKEN=“abc”\u00a0",
		"DISCORD_TOKEN=Bot abc",
		"another program's line!\nDISCORD_TOKEN=abc",
		"X=abc\nDISCORD_TOKEN=${X}",
	} {
		if c, err := load(t, file, nil); err != nil || c.Discord.Token != "abc" {
			t.Errorf("%q: got %q and error %v", file, c.Discord.Token, err)
		}
	}
	if c, err := load(t, `MOOBOT_DATA="C:\new\results\"`, nil); err != nil || c.Data != `C:\new\results\` {
		t.Errorf("got %q and error %v", c.Data, err)
	}
}

func TestTheEnvironmentWins(t *testing.T) {
	c, err := load(t, "MOOBOT_RATE=5\nMOOBOT_LANG=ko\nDISCORD_TOKEN=abc", map[string]string{config.Rate: "0", config.DiscordToken: ""})
	if err != nil || c.Rate != 0 || c.Lang != "ko" || c.UsesDiscord() {
		t.Errorf("got %+v and error %v", c, err)
	}
}

func TestSpacesAreAListOfIDs(t *testing.T) {
	for value, want := range map[string][]string{"": nil, "1": {"1"}, "1,2": {"1", "2"}, `"1, 2 3,"`: {"1", "2", "3"}} {
		if c, err := load(t, "MOOBOT_SPACES="+value, nil); err != nil || !slices.Equal(c.Discord.Spaces, want) {
			t.Errorf("%q: got %q and error %v", value, c.Discord.Spaces, err)
		}
	}
}

func TestFaultsAreNamedWithoutQuotingTokens(t *testing.T) {
	for file, want := range map[string]string{
		"DISCORD_TOKEN=\"secret":                              "config.line",
		"DISCORD_TOKEN secret\nSLACK_BOT_TOKEN=xoxb-secret":   "config.line",
		"MOOBOT_LANG=fr":                                      "config.lang",
		"DISCORD_SHARD=2/2":                                   "config.shard",
		"MOOBOT_SPACES=My server":                             "config.spaces",
		"MOOBOT_SPACES=1,#2":                                  "config.spaces",
		"MOOBOT_SPACES=123456789012345678123456789012345678":  "config.spaces",
		"MOOBOT_SPACES=,":                                     "config.spaces",
		"MOOBOT_RATE=-1":                                      "config.rate",
		"SLACK_API_URL=127.0.0.1:80":                          "config.url",
		"MOOBOT_LISTEN=yes":                                   "config.listen",
		"SLACK_COMMAND_PREFIX=My Bot":                         "config.prefix",
		"DISCORD_TOKEN=xoxb-secret":                           "config.token.misplaced",
		"DISCORD_TOKEN=123456789012345678":                    "config.token.not_discord",
		"SLACK_BOT_TOKEN=xapp-secret":                         "config.token.misplaced",
		"SLACK_APP_TOKEN=xapp-secret":                         "config.token.slack_bot",
		"SLACK_BOT_TOKEN=xoxb-secret":                         "config.token.slack_app",
		"SLACK_BOT_TOKEN=xapp-secret\nSLACK_APP_TOKEN=xoxb-1": "config.token.swapped",
	} {
		c, err := load(t, file, nil)
		if err = errors.Join(err, c.DiscordFault(), c.SlackFault()); key(err) != want || strings.Contains(err.Error(), "secret") {
			t.Errorf("%q: got %v, want %s", file, err, want)
		}
	}
}

func TestTheExampleListsEverySettingAndWorksAsItIs(t *testing.T) {
	example := testkit.ReadFile(t, "../../.env.example")
	var listed []string
	for _, match := range regexp.MustCompile(`(?m)^(\w+)=`).FindAllStringSubmatch(example, -1) {
		listed = append(listed, match[1])
	}
	if !slices.Equal(slices.Sorted(slices.Values(listed)), slices.Sorted(slices.Values(config.Names))) {
		t.Errorf("the example lists %v, want %v", listed, config.Names)
	}
	if c, err := load(t, example, nil); err != nil || c.UsesDiscord() || c.UsesSlack() || c.Rate != 60 {
		t.Errorf("got %+v and error %v, want the defaults", c, err)
	}
}
