package e2e

import (
	"cmp"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"moobot/internal/fake"
	"moobot/internal/fake/fakediscord"
	"moobot/internal/fake/fakeslack"
	"moobot/internal/testkit"
)

// cluster is real processes on one PostgreSQL database, with both platforms.
type cluster struct {
	t       testing.TB
	server  *testkit.Postgres
	url     string
	discord onDiscord
	slack   onSlack
	members int
	// replies has what each of the bot's messages has said, in order.
	replies map[string][]string
}

func newCluster(t testing.TB) *cluster {
	testkit.Slow(t)
	needJudge(t)
	c := onSQLite(t)
	c.server = testkit.StartPostgres(t)
	c.url = c.server.NewDatabase(t)
	return c
}

// onSQLite is a cluster in which each process has a database of its own.
func onSQLite(t testing.TB) *cluster {
	return &cluster{
		t: t, replies: map[string][]string{},
		discord: onDiscord{fakediscord.Start(t, fakediscord.Options{})}, slack: onSlack{fakeslack.Start(t, fakeslack.Options{Manifest: manifest()})},
	}
}

// node is one of the processes.
type node struct {
	*exec.Cmd
	log *logBook
}

func (n node) kill() { _, _ = n.Process.Kill(), n.Wait() }

func (c *cluster) start(command string, env ...string) node {
	n := node{program(c.t, "moobot", append([]string{"DATABASE_URL=" + c.url}, env...), command), &logBook{}}
	n.Stderr = n.log
	testkit.Must(c.t, os.Symlink(testkit.JudgeCache(c.t), filepath.Join(n.Dir, "cache")), n.Start())
	c.t.Cleanup(func() {
		if n.kill(); c.t.Failed() {
			c.t.Logf("the log of a %s:\n%s", command, n.log)
		} else if strings.Contains(n.log.String(), "secret") {
			c.t.Errorf("the log holds a secret:\n%s", n.log)
		}
	})
	return n
}

func (c *cluster) startWorker() node {
	return c.start("worker", "PATH=/usr/bin", "MOOBOT_JUDGE_SLOTS=1")
}

// startBots starts them at the same moment, with no judging of their own.
func (c *cluster) startBots(count int, env ...string) (bots []node) {
	for range count {
		bots = append(bots, c.start("serve", slices.Concat(discordEnv(c.discord.Discord), slackEnv(c.slack.Slack), []string{"MOOBOT_JUDGE_SLOTS=0"}, env)...))
	}
	for _, bot := range bots {
		bot.log.awaitCount(c.t, `"msg":"connected"`, 2)
	}
	c.discord.Ready()
	return bots
}

// next records what the bot does next on either platform, and returns the message's name.
func (c *cluster) next() (message string, event fake.Event) {
	c.t.Helper()
	// A reply that a dead process had begun to change waits for River's rescue.
	const takeOver = 2 * time.Minute
	select {
	case event = <-c.discord.Events:
		message = "discord/" + event.ID
	case event = <-c.slack.Events:
		message = "slack/" + cmp.Or(event.Cause, event.ID) // a verdict follows a command's reply, which cannot be replaced
	case <-time.After(takeOver):
		c.t.Fatalf("gave up, with %d verdicts", c.verdicts())
	}
	c.replies[message] = append(c.replies[message], event.Text)
	return message, event
}

// submit sends a new member's program, and returns the name and the text of the first reply.
func (c *cluster) submit(code string) (message, text string) {
	c.t.Helper()
	return c.submitOn([]platform{c.slack, c.discord}[c.members%2], code)
}

func (c *cluster) submitOn(on platform, code string) (message, text string) {
	c.t.Helper()
	c.members++
	request := on.slash(fake.User{ID: strconv.Itoa(1000 + c.members)}, "submit", "problem", "shell", "code", code)
	for {
		if message, event := c.next(); event.Cause == request && event.Kind == fake.Posted {
			return message, event.Text
		}
	}
}

func hasVerdict(texts []string) bool {
	last := texts[len(texts)-1]
	return strings.Contains(last, "(AC)") || strings.Contains(last, "(WA)")
}

func (c *cluster) verdicts() (count int) {
	for _, texts := range c.replies {
		if hasVerdict(texts) {
			count++
		}
	}
	return count
}

func (c *cluster) awaitVerdicts(count int) {
	c.t.Helper()
	for c.verdicts() < count {
		c.next()
	}
}

func TestTwoBotsAndTwoWorkersLoseNothingToKillsAndARestart(t *testing.T) {
	t.Parallel()
	const submissions = 200
	c, want := newCluster(t), map[string]string{}
	bots := c.startBots(2)
	submitUpTo := func(total int) {
		for len(want) < total {
			code, verdict := wrongShell, "(WA)"
			if len(want)%10 == 0 {
				code, verdict = rightShell, "(AC)"
			}
			if message, text := c.submit(code); !strings.Contains(text, "database") {
				want[message] = verdict
			} else {
				time.Sleep(time.Second / 4) // as a member would, who is told to try again
			}
		}
	}
	if message, text := c.submit(wrongShell); strings.Contains(text, "No judge is running") {
		want[message] = "(WA)"
	} else {
		t.Fatalf("with no worker yet, the reply is %q", text)
	}
	workers := []node{c.startWorker(), c.startWorker()}

	submitUpTo(submissions / 2)
	workers[0].log.awaitCount(t, `"msg":"judged"`, 3)
	workers[0].kill() // the queue is long, so it has its next job in hand
	c.awaitVerdicts(c.verdicts() + 10)
	bots[0].kill()
	c.awaitVerdicts(c.verdicts() + 10)
	submitUpTo(submissions * 3 / 4)
	c.server.Crash()
	if _, text := c.submit(rightShell); !strings.Contains(text, "database") {
		t.Errorf("with no database, the reply is %q", text)
	}
	c.server.Start()
	submitUpTo(submissions)
	c.awaitVerdicts(submissions)

	for message, texts := range c.replies {
		if verdict := want[message]; hasVerdict(texts) != (verdict != "") || !strings.Contains(texts[len(texts)-1], verdict) {
			t.Errorf("%s should have the verdict %q, and has said %q", message, verdict, texts)
		}
	}
	export, err := program(t, "moobot", []string{"DATABASE_URL=" + c.url}, "export").Output()
	if got := strings.Count(string(export), ",submit,"); got != submissions || err != nil {
		t.Errorf("the export has %d attempts (error: %v)", got, err)
	}
}

func TestTwoBotsAnswerEachMessageOnce(t *testing.T) {
	t.Parallel()
	c := newCluster(t)
	c.startBots(2)
	for _, n := range []network{c.discord, c.slack} {
		for range 3 {
			m := n.Say(fake.Message{From: bob, Text: fenced(game)})
			first := n.Next()
			m.Text = fenced(group)
			n.Edit(m, 1)
			// The other bot may get to the edit before the first reply is on record.
			if second := n.Next(); second.ID != first.ID {
				if gone := n.Next(); gone.Kind != fake.Deleted || gone.ID != first.ID {
					t.Errorf("after two replies came %+v", gone)
				}
			} else {
				wantCode(t, second, report)
			}
			answersMoo(t, n)
		}
	}
}

func TestABotThatHasLostItsDatabaseLetsAnotherAnswer(t *testing.T) {
	t.Parallel()
	c := newCluster(t)
	c.startBots(1, "DATABASE_URL="+strings.Replace(c.url, "/test", "/misspelt", 1))
	c.startBots(1)
	for range 5 {
		c.discord.slash(bob, "members", "action", "join")
		if event := c.discord.Next(); strings.Contains(event.Text, "database") {
			t.Fatalf("got %q", event.Text)
		}
	}
}

func TestAReplyThatIsOnItsWayFollowsADeletionThatAnotherBotHears(t *testing.T) {
	t.Parallel()
	c := newCluster(t)
	c.startBots(2)
	posting, release := make(chan struct{}), make(chan struct{})
	c.slack.SetFaults(func(r *http.Request) fake.Fault {
		if strings.HasSuffix(r.URL.Path, "chat.postMessage") {
			close(posting)
			<-release
		}
		return fake.NoFault
	})
	m := c.slack.Say(fake.Message{From: bob, Text: fenced(game)})
	fake.Await(t, posting, "the reply")
	c.slack.Delete(m)
	c.slack.AwaitAcks()
	close(release)
	if reply, next := c.slack.Next(), c.slack.Next(); next.Kind != fake.Deleted || next.ID != reply.ID {
		t.Errorf("after %+v came %+v", reply, next)
	}
}

func TestAWorkerThatLacksAProblemLeavesItToAnother(t *testing.T) {
	t.Parallel()
	c, problems := newCluster(t), "MOOBOT_PROBLEMS="+filepath.Join(testkit.Root(t), "examples")
	bot := c.startBots(1, problems, "MOOBOT_LISTEN=127.0.0.1:0")[0]
	c.discord.slash(bob, "submit", "problem", "vowels", "code", wrongShell)
	c.startWorker().log.await(t, "left for another worker")
	if _, metrics := httpGet(t, listeningAt(t, bot.log)+"/metrics"); !strings.Contains(metrics, "\nmoobot_queue_submissions 1\n") {
		t.Errorf("the metrics do not show it waiting:\n%s", metrics)
	}
	c.start("worker", "PATH=/usr/bin", problems)
	c.awaitVerdicts(1)
}

func TestAWorkerNeedsNoTokenButASandbox(t *testing.T) {
	t.Parallel()
	if out, err := program(t, "moobot", nil, "worker").CombinedOutput(); err == nil || !strings.Contains(string(out), "Judging is off") {
		t.Errorf("with no sandbox: got %v and %s", err, out)
	}
	c := newCluster(t)
	worker := c.start("worker", "PATH=/usr/bin", "MOOBOT_LISTEN=127.0.0.1:0")
	for _, want := range []int{http.StatusOK, http.StatusServiceUnavailable} {
		if status, body := httpGet(t, listeningAt(t, worker.log)+"/readyz"); status != want {
			t.Errorf("/readyz: got %d %q, want %d", status, body, want)
		} else if want == http.StatusOK {
			c.server.Crash()
		}
	}
}

func TestShardsShareTheServers(t *testing.T) {
	t.Parallel()
	d := onDiscord{fakediscord.Start(t, fakediscord.Options{Shards: 2})}
	if out, _ := program(t, "moobot", discordEnv(d.Discord), "serve").CombinedOutput(); !strings.Contains(string(out), "DISCORD_SHARD") {
		t.Errorf("with too few shards, the bot says:\n%s", out)
	}
	for _, shard := range []string{"1/2", "0/2"} {
		serve := program(t, "moobot", append(discordEnv(d.Discord), "DISCORD_SHARD="+shard), "serve")
		testkit.Must(t, serve.Start())
		t.Cleanup(func() { _ = serve.Wait() })
		fake.Await(t, d.Connections, "shard "+shard)
		if shard == "1/2" {
			d.Say(fake.Message{From: bob, Text: fenced(group)}) // its server is shard 0's
		}
	}
	d.Say(fake.Message{From: bob, Mention: true, Text: "moo 13"})
	wantCode(t, d.Next(), "o")
}

// BenchmarkWorkers judges right C++ programs that are waiting in the queue, with one
// single-slot worker and then with two. Each gets one core, as if it had a small machine.
func BenchmarkWorkers(b *testing.B) {
	const programs = 60
	c := newCluster(b)
	c.startBots(1)
	var perMinute [2]float64
	for b.Loop() {
		for count := range perMinute {
			before := c.verdicts()
			for range programs + 1 {
				c.submit("#include <bits/stdc++.h>\n" + rightShell + "//" + strconv.Itoa(c.members))
			}
			var workers []node
			for range count + 1 {
				workers = append(workers, c.start("worker", "PATH=/usr/bin", "MOOBOT_JUDGE_SLOTS=1", "GOMAXPROCS=1"))
			}
			c.awaitVerdicts(before + 1)
			start := time.Now()
			c.awaitVerdicts(before + programs + 1)
			perMinute[count] = programs / time.Since(start).Minutes()
			for _, worker := range workers {
				worker.kill()
			}
		}
	}
	b.ReportMetric(perMinute[0], "verdicts/min-one")
	b.ReportMetric(perMinute[1], "verdicts/min-two")
	b.ReportMetric(perMinute[1]/perMinute[0], "of-one")
}
