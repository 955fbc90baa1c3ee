package e2e

import (
	"slices"
	"strings"
	"testing"

	"moobot/internal/fake"
	"moobot/internal/fake/fakediscord"
	"moobot/internal/fake/fakeslack"
)

// doctorIn returns the report, and how many of the test's messages are still there.
func doctorIn(t *testing.T, channel string, without ...string) (report string, status, left int) {
	t.Helper()
	d := fakediscord.Start(t, fakediscord.Options{})
	s := fakeslack.Start(t, fakeslack.Options{Manifest: manifest(), Without: without})
	cmd := program(t, "moobot", slices.Concat(discordEnv(d), slackEnv(s), []string{"MOOBOT_JUDGE_SLOTS=0"}), "doctor", "--channel", channel)
	out, _ := cmd.Output()
	standing := map[string]bool{}
	for _, server := range []*fake.Server{d.Server, s.Server} {
		for len(server.Events) > 0 {
			event := server.Next()
			standing[event.ID] = true
			if event.Kind == fake.Deleted {
				delete(standing, event.ID)
			}
		}
	}
	return string(out), cmd.ProcessState.ExitCode(), len(standing)
}

func TestDoctorMakesARoundTripAndLeavesNothing(t *testing.T) {
	t.Parallel()
	for _, channel := range []string{
		fakediscord.Channel,
		"https://discord.com/channels/2001/" + fakediscord.Channel,
		fakeslack.Channel,
		"<#" + fakeslack.Channel + "|study>",
	} {
		report, status, left := doctorIn(t, channel)
		for _, step := range []string{"post", "edit", "picture", "long file", "delete"} {
			if status != 0 || left != 0 || !strings.Contains(report, "ok   "+step+": ") {
				t.Errorf("%s, %s: got status %d, %d messages left, and\n%s", channel, step, status, left, report)
			}
		}
	}
}

func TestDoctorNamesTheMendForAStep(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		channel, want string
		without       []string
	}{
		{channel: "general", want: "FAIL channel: `general` is no channel id"},
		{channel: fakediscord.ReadOnlyChannel, want: "FAIL post: The bot lacks a permission there: Send Messages."},
		{channel: fakediscord.NoFilesChannel, want: "FAIL picture: The bot lacks a permission there: Attach Files."},
		{channel: fakeslack.UnjoinedPrivate, want: "FAIL post: The bot cannot see that channel"},
		{channel: fakeslack.Channel, without: []string{"files:write"}, want: "FAIL long file: These scopes are missing: files:write"},
	} {
		if report, status, left := doctorIn(t, c.channel, c.without...); status != 2 || left != 0 || !strings.Contains(report, c.want) {
			t.Errorf("%s: got status %d, %d messages left, and no %q in\n%s", c.channel, status, left, c.want, report)
		}
	}
}
