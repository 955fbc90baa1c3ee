package e2e

import (
	"bytes"
	"errors"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"syscall"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"moobot/internal/cli"
	"moobot/internal/fake"
	"moobot/internal/fake/fakediscord"
	"moobot/internal/fake/fakeslack"
	"moobot/internal/judge/sandbox"
	"moobot/internal/testkit"
)

// TestMain lets the test program stand in for moobot, under that name.
func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"moobot": func() { os.Exit(cli.Main()) }})
}

// raceOptions drops the second that the race detector waits at each exit.
const raceOptions = "atexit_sleep_ms=0"

func TestScripts(t *testing.T) {
	testkit.Slow(t)
	t.Parallel()
	testscript.Run(t, testscript.Params{
		Dir: "testdata/scripts",
		Setup: func(env *testscript.Env) error {
			env.Setenv("MOOBOT_DATA", filepath.Join(env.WorkDir, "data"))
			env.Setenv("GORACE", raceOptions)
			env.Setenv("KITS", filepath.Dir(testkit.JudgeCache(t)))
			env.Setenv("EXAMPLES", filepath.Join(testkit.Root(t), "examples"))
			return nil
		},
		Condition: func(string) (bool, error) { // the only one is [sandbox], which always holds in CI
			return os.Getenv("CI") != "" || sandbox.Check(t.Context()) == nil, nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			// status N command... runs a command that must exit with N and print nothing on stdout.
			"status": func(ts *testscript.TestScript, _ bool, args []string) {
				exit, ok := errors.AsType[*exec.ExitError](ts.Exec(args[1], args[2:]...))
				if !ok || exit.String() != "exit status "+args[0] || ts.ReadFile("stdout") != "" {
					ts.Fatalf("got %v and stdout %q, want exit status %s and no stdout", exit, ts.ReadFile("stdout"), args[0])
				}
			},
		},
	})
}

// program returns a command with only the given settings.
func program(t testing.TB, path string, env []string, args ...string) *exec.Cmd {
	testkit.Slow(t)
	cmd := exec.CommandContext(t.Context(), path, args...)
	cmd.Dir = t.TempDir()
	cmd.Env = append([]string{"MOOBOT_DATA=" + cmd.Dir, "GORACE=" + raceOptions}, env...)
	return cmd
}

func TestEveryPasteGivesItsStatedResult(t *testing.T) {
	t.Parallel()
	for _, path := range testkit.Glob(t, "../paste/testdata/pastes/*.txt") {
		base := strings.TrimSuffix(path, ".txt")
		problem, _, _ := strings.Cut(filepath.Base(base), "-")
		solve := func(args ...string) (stdout, stderr string, status int) {
			var out, diagnostics bytes.Buffer
			cmd := program(t, "moobot", nil, args...)
			cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(testkit.ReadFile(t, path)), &out, &diagnostics
			_ = cmd.Run()
			return out.String(), diagnostics.String(), cmd.ProcessState.ExitCode()
		}
		if want, err := os.ReadFile(base + ".want"); err == nil {
			for _, args := range [][]string{{"solve"}, {"solve", problem}} {
				if got, stderr, status := solve(args...); got != string(want) || status != 0 {
					t.Errorf("%s, %v: got %q, status %d and %q, want %q", filepath.Base(path), args, got, status, stderr, want)
				}
			}
			if got, _, _ := solve("say", "-"); !strings.Contains(got, "```\n"+string(want)+"```") {
				t.Errorf("%s in chat: got %q, want %q", filepath.Base(path), got, want)
			}
			continue
		}
		got, stderr, status := solve("solve", problem)
		for phrase := range strings.Lines(testkit.ReadFile(t, base+".refused")) {
			if got != "" || status != 1 || !strings.Contains(stderr, strings.TrimSpace(phrase)) {
				t.Errorf("%s: got %q, status %d and %q, want a refusal with %q", filepath.Base(path), got, status, stderr, phrase)
			}
		}
	}
}

func discordEnv(d *fakediscord.Discord) []string {
	return []string{"DISCORD_TOKEN=" + fakediscord.Token, "DISCORD_API_URL=" + d.URL}
}

func slackEnv(s *fakeslack.Slack) []string {
	return []string{"SLACK_BOT_TOKEN=" + fakeslack.BotToken, "SLACK_APP_TOKEN=" + fakeslack.AppToken, "SLACK_API_URL=" + s.URL}
}

func listeningAt(t *testing.T, log *logBook) (origin string) {
	log.await(t, `"msg":"listening"`)
	return "http://" + regexp.MustCompile(`"address":"(.*?)"`).FindStringSubmatch(log.String())[1]
}

func httpGet(t *testing.T, url string) (status int, body string) {
	t.Helper()
	request, _ := http.NewRequestWithContext(t.Context(), http.MethodGet, url, nil)
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	data, _ := io.ReadAll(response.Body)
	return response.StatusCode, string(data)
}

func TestServeRunsBothPlatformsAndOutlivesOne(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no SIGTERM")
	}
	t.Parallel()
	d, s := fakediscord.Start(t, fakediscord.Options{}), fakeslack.Start(t, fakeslack.Options{Manifest: manifest()})
	log := &logBook{}
	serve := program(t, "moobot", []string{"MOOBOT_LISTEN=127.0.0.1:0"}, "serve")
	serve.Stderr = log
	asNotepadSaves := "\ufeff" + strings.ReplaceAll(strings.Join(append(discordEnv(d), slackEnv(s)...), "\"\r\n"), "=", ` = "`) + `"`
	if err := errors.Join(os.WriteFile(filepath.Join(serve.Dir, ".env"), []byte(asNotepadSaves), 0o600), serve.Start()); err != nil {
		t.Fatal(err)
	}
	d.Ready()
	s.Ready()
	d.Say(fake.Message{From: bob, Text: "some private chatter"})
	answersMoo(t, onDiscord{d})
	answersMoo(t, onSlack{s})

	log.awaitCount(t, `"msg":"connected"`, 2)
	origin := listeningAt(t, log)
	for path, want := range map[string]string{
		"/healthz": "ok", "/readyz": "slack up\ndatabase up", "/metrics": `moobot_requests_total{command="moo",outcome="answered"} 2`,
	} {
		if status, body := httpGet(t, origin+path); status != http.StatusOK || !strings.Contains(body, want) {
			t.Errorf("%s: got %d %q, want %q", path, status, body, want)
		}
	}
	backup := program(t, "moobot", []string{"MOOBOT_DATA=" + serve.Dir}, "backup", "copy.db")
	if out, err := backup.CombinedOutput(); err != nil {
		t.Errorf("backup while serving: %v: %s", err, out)
	}

	s.Event(fake.Object{"type": "app_uninstalled"})
	log.await(t, "Slack refused SLACK_BOT_TOKEN")
	if status, body := httpGet(t, origin+"/readyz"); status != http.StatusServiceUnavailable {
		t.Errorf("/readyz: got %d %q, want 503", status, body)
	}
	answersMoo(t, onDiscord{d})

	if err := errors.Join(serve.Process.Signal(syscall.SIGTERM), serve.Wait()); err != nil {
		t.Errorf("after SIGTERM: %v\n%s", err, log)
	}
	kept := log.String() + testkit.ReadFile(t, filepath.Join(serve.Dir, "moobot.db"))
	if found := regexp.MustCompile(`chatter|secret|fake\.token|xoxb-|xapp-|/respond/`).FindString(kept); found != "" {
		t.Errorf("the log or the database holds %q", found)
	}
}

func TestDoctor(t *testing.T) {
	t.Parallel()
	doctor := func(d fakediscord.Options, s fakeslack.Options, env ...string) (report string, status int) {
		s.Manifest = manifest()
		cmd := program(t, "moobot", append(append(discordEnv(fakediscord.Start(t, d)), slackEnv(fakeslack.Start(t, s))...), env...), "doctor")
		cmd.Env = append(cmd.Env, "MOOBOT_JUDGE_SLOTS=0") // and no PATH, so there is no sandbox to wait for
		out, _ := cmd.Output()
		return string(out), cmd.ProcessState.ExitCode()
	}
	if report, status := doctor(fakediscord.Options{}, fakeslack.Options{}); status != 0 || strings.Count(report, "ok  ") != 7 {
		t.Errorf("a healthy set-up: got status %d and\n%s", status, report)
	}
	misconfigured, status := doctor(fakediscord.Options{NoContentIntent: true, Endpoint: "https://example.com", IdentifiesUsed: 950},
		fakeslack.Options{Without: []string{"channels:history"}}, "SLACK_APP_TOKEN=xapp-wrong", "MOOBOT_DATA="+os.Args[0])
	refused, _ := doctor(fakediscord.Options{}, fakeslack.Options{}, "DISCORD_TOKEN=wrong", "SLACK_BOT_TOKEN=xoxb-wrong")
	for _, phrase := range []string{
		"Message Content Intent is off", "Interactions Endpoint URL", "Only 50", "missing: channels:history", "refused SLACK_APP_TOKEN",
		"FAIL database", "refused DISCORD_TOKEN", "refused SLACK_BOT_TOKEN",
	} {
		if status != 2 || !strings.Contains(misconfigured+refused, phrase) {
			t.Errorf("got status %d, and no %q in\n%s%s", status, phrase, misconfigured, refused)
		}
	}
}
