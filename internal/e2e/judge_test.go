package e2e

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"moobot/internal/fake"
	"moobot/internal/fake/fakediscord"
	"moobot/internal/judge"
	"moobot/internal/judge/language"
	"moobot/internal/testkit"
)

const (
	rightShell = `#include <stdio.h>
int n, a, b, g, t, at[] = {0, 1, 2, 3}, hits[4], best;
int main() {
    for (scanf("%d", &n); n--;) {
        scanf("%d %d %d", &a, &b, &g);
        t = at[a], at[a] = at[b], at[b] = t;
        if (++hits[at[g]] > best) best++;
    }
    printf("%d\n", best);
}`
	accepted = "Accepted (AC): Shell Game in C\n"
)

var (
	// wrongShell never tries cup 3, and slowShell sleeps a second on one test.
	wrongShell   = strings.Replace(rightShell, "if (++", "if (at[g] < 3 && ++", 1)
	slowShell    = "#include <unistd.h>\n" + strings.Replace(rightShell, "printf(", "if (best == 100 && hits[1]) sleep(1);\nprintf(", 1)
	slowAndWrong = "#include <unistd.h>\n" + strings.Replace(wrongShell, "printf(", "if (!best && a == 1 && b == 2) usleep(700000);\nprintf(", 1)
)

func fenced(code string) string { return "```\n" + code + "\n```" }

func needJudge(t testing.TB) *judge.Judge {
	j := judge.New(testkit.JudgeCache(t))
	testkit.Need(t, "C in the sandbox", j.Prepare(t.Context(), language.Find("c")))
	return j
}

func (r *rig) withJudge(slots int) {
	r.judge, r.slots = needJudge(r.t), slots
	r.restart()
}

// nextVerdict passes over the updates on progress, of which there may be two.
func nextVerdict(t *testing.T, p interface{ Next() fake.Event }) fake.Event {
	t.Helper()
	for range 3 {
		if event := p.Next(); !strings.HasSuffix(event.Text, "…") {
			return event
		}
	}
	t.Fatal("there were more than three updates")
	return fake.Event{}
}

func TestSubmittingByFormIsPrivateAndOnlySuccessIsAnnounced(t *testing.T) {
	onBoth(t, func(t *testing.T, r *rig, connect func() network) {
		r.withJudge(2)
		n := connect()
		n.slash(bob, "submit", "problem", "shell")
		n.Submit(bob, n.Next(), wrongShell)
		first := n.Next()
		wantText(t, first, "share-code off`\nJudging it now…", true)
		verdict := nextVerdict(t, n)
		wantText(t, verdict, "fails:\n```\n1\n1 2 3\n```\nExpected:\n```\n1\n```\nGot:\n```\n0\n```\nAcross the tests it behaves like a known mistake", true)
		// On Slack, a private reply to a command cannot be replaced.
		if _, follows := n.(onSlack); verdict.Cause != first.Cause || (verdict.ID != first.ID) != follows {
			t.Errorf("after %+v the verdict is %+v", first, verdict)
		}
		n.Click(bob, verdict, "Explain")
		wantText(t, n.Next(), "step by step", true)

		n.slash(bob, "submit", "problem", "shell")
		n.Repeat(n.Submit(bob, n.Next(), rightShell))
		n.Next()
		wantText(t, nextVerdict(t, n), accepted+"It passed 100 tests", true)
		if news := n.Next(); news.Private || !strings.Contains(news.Text, "Bob solved Shell Game in C.") || news.Code != nil {
			t.Errorf("the announcement is %+v", news)
		}
	})
}

func TestSubmittingAFile(t *testing.T) {
	onBoth(t, func(t *testing.T, r *rig, connect func() network) {
		r.withJudge(2)
		n := connect()
		asSaved := "\ufeff" + strings.ReplaceAll(wrongShell, "\n", "\r\n")
		if d, ok := n.(onDiscord); ok {
			d.Slash(bob, "submit", fakediscord.Option{Name: "problem", Value: "17027"},
				fakediscord.Option{Name: "file", File: &fake.File{Name: "message.txt", Data: []byte(asSaved)}})
		} else {
			n.slash(bob, "submit", "problem", "17027")
			n.Submit(bob, n.Next(), "", asSaved)
		}
		n.Next()
		wantText(t, nextVerdict(t, n), "Wrong answer (WA): Shell Game in C", true)

		// In a direct message the details come at once, and nobody else is told.
		n.Say(fake.Message{From: bob, Direct: true, Files: []fake.File{{Name: "shell.c", Data: []byte(wrongShell)}}})
		n.Next()
		wantText(t, nextVerdict(t, n), "Expected:", false)
	})
}

func TestCodeInAChannelIsJudgedThereAndAgainWhenEdited(t *testing.T) {
	onBoth(t, func(t *testing.T, r *rig, connect func() network) {
		r.withJudge(2)
		n := connect()
		m := n.Say(fake.Message{From: bob, Mention: true, Text: "why is my shell game wrong? " + fenced(wrongShell)})
		first := n.Next()
		verdict := nextVerdict(t, n)
		if wantText(t, verdict, "Wrong answer (WA)", false); verdict.ID != first.ID || verdict.Code != nil {
			t.Errorf("the verdict is %+v", verdict)
		}
		n.Click(ann, verdict, "Show the details")
		wantText(t, n.Next(), "1\n1 2 3", true)

		m.Text = "I read the message and mended it " + fenced(rightShell)
		n.Edit(m, 1)
		wantText(t, n.Next(), "Judging it now", false)
		if verdict = nextVerdict(t, n); verdict.ID != first.ID || !strings.HasPrefix(verdict.Text, accepted) || verdict.Buttons != nil {
			t.Errorf("after the edit the verdict is %+v", verdict)
		}
	})
}

func TestCodeIsJudgedOnlyWhenSomeoneAsks(t *testing.T) {
	onBoth(t, func(t *testing.T, r *rig, connect func() network) {
		r.withJudge(2)
		n := connect()
		m := n.Say(fake.Message{From: bob, Text: "shell " + fenced("not yet")})
		m.Text = fenced(wrongShell)
		n.Edit(m, 1)
		n.Say(fake.Message{From: ann, Mention: true, Text: "moo 13", ReplyTo: &m})
		wantCode(t, n.Next(), "o")

		n.Act(ann, "Judge this", m)
		which := n.Next()
		wantText(t, which, "Which problem?", true)
		n.Click(ann, which, "Shell Game")
		n.Next()
		if verdict := nextVerdict(t, n); verdict.Private || !strings.Contains(verdict.Text, "Wrong answer") || !strings.Contains(verdict.Text, "Code by Bob.") {
			t.Errorf("the verdict is %+v", verdict)
		}
		m.Text = fenced(rightShell)
		n.Edit(m, 2)
		if again := n.Next(); again.Kind != fake.Edited {
			t.Errorf("the old verdict stays beside %+v", again)
		}
		wantText(t, nextVerdict(t, n), accepted, false)

		n.Say(fake.Message{From: ann, Mention: true, Text: "is this right?", ReplyTo: &m})
		n.Next()
		wantText(t, nextVerdict(t, n), accepted, false)
		if got := r.counter("moobot_verdicts_total"); got != 3 {
			t.Errorf("%d programs were judged, want 3", got)
		}
	})
}

func TestALateVerdictComesByDirectMessage(t *testing.T) {
	onBoth(t, func(t *testing.T, r *rig, connect func() network) {
		r.withJudge(1)
		n := connect()
		asked := n.slash(bob, "submit", "problem", "shell", "code", slowAndWrong)
		first := n.Next()
		n.Expire(asked)
		if verdict := nextVerdict(t, n); verdict.Channel == first.Channel || !strings.Contains(verdict.Text, "Expected:") {
			t.Errorf("the verdict is %+v", verdict)
		}
	})
}

func TestAVerdictOutlastsAnOutage(t *testing.T) {
	onBoth(t, func(t *testing.T, r *rig, connect func() network) {
		r.withJudge(1)
		n := connect()
		n.slash(bob, "submit", "problem", "shell", "code", slowAndWrong)
		n.Next()
		n.server().SetFaults(func(*http.Request) fake.Fault { return fake.FailBefore })
		r.log.await(t, "msg=judged")
		r.log.awaitCount(t, "lost ", strings.Count(r.log.String(), "lost ")+1)
		n.server().SetFaults(func(*http.Request) fake.Fault { return fake.NoFault })
		wantText(t, nextVerdict(t, n), "Wrong answer", true)
	})
}

func TestOneUserCannotFillTheQueueOrHoldOthersUp(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.withJudge(2)
	j := r.judge
	r.judge = nil // the queues stand still until the restart
	n := onDiscord{r.discord(fakediscord.Options{})}
	for _, want := range []string{"Judging it now", "number 2 in the queue", "number 3 in the queue", "You have 3 programs waiting"} {
		n.slash(bob, "submit", "problem", "shell", "code", slowShell)
		wantText(t, n.Next(), want, true)
	}
	n.slash(ann, "submit", "problem", "shell", "code", wrongShell)
	wantText(t, n.Next(), "number 2 in the queue", true)
	answersMoo(t, n)

	r.judge = j
	n.restart(r)
	var order []string
	for len(order) < 7 { // four verdicts and three announcements
		if text := n.Next().Text; !strings.HasSuffix(text, "…") {
			order = append(order, text[:5])
		}
	}
	if all := strings.Join(order, " "); strings.Count(all, "Accep") != 3 || strings.Index(all, "Wrong") > strings.LastIndex(all, "Accep") {
		t.Errorf("got %s, want the other member's verdict before the last of the three", all)
	}
}

func TestASubmissionSurvivesAKill(t *testing.T) {
	t.Parallel()
	needJudge(t)
	d, data := onDiscord{fakediscord.Start(t, fakediscord.Options{})}, t.TempDir()
	if err := os.Symlink(testkit.JudgeCache(t), filepath.Join(data, "cache")); err != nil {
		t.Fatal(err)
	}
	serve := func() (kill func()) {
		cmd := program(t, "moobot", append(discordEnv(d.Discord), "MOOBOT_DATA="+data, "PATH=/usr/bin", "MOOBOT_JUDGE_SLOTS=1"), "serve")
		if err := cmd.Start(); err != nil {
			t.Fatal(err)
		}
		d.Ready()
		kill = func() { _, _ = cmd.Process.Kill(), cmd.Wait() }
		t.Cleanup(kill)
		return kill
	}
	kill := serve()
	d.slash(bob, "submit", "problem", "shell", "code", slowShell)
	d.Next()
	d.slash(bob, "submit", "problem", "shell", "code", slowAndWrong)
	second := d.Next()
	// This update says that the second is being judged.
	for event := d.Next(); event.ID != second.ID; {
		event = d.Next()
	}
	d.slash(ann, "help")
	for event := d.Next(); !strings.Contains(event.Text, "Solve:"); {
		event = d.Next()
	}
	kill()
	serve()
	var verdict fake.Event
	for leasesEnd := time.After(2 * time.Minute); !strings.Contains(verdict.Text, "Wrong answer"); {
		select {
		case verdict = <-d.Events:
		case <-leasesEnd:
			t.Fatal("no verdict came")
		}
	}
	if verdict.ID != second.ID {
		t.Errorf("the verdict is %+v, and no edit of %s", verdict, second.ID)
	}
}

func TestWithoutASandboxAllElseWorks(t *testing.T) {
	t.Parallel()
	d := onDiscord{fakediscord.Start(t, fakediscord.Options{})}
	serve := program(t, "moobot", discordEnv(d.Discord), "serve") // with no PATH there is no bubblewrap
	if err := serve.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = serve.Wait() })
	d.Ready()
	d.slash(bob, "submit", "problem", "moo")
	wantText(t, d.Next(), "Judging is off, because", true)
	answersMoo(t, d)
}
