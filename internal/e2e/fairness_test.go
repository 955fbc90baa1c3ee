package e2e

import (
	"slices"
	"strings"
	"testing"
	"time"

	"moobot/internal/fake/fakediscord"
	"moobot/internal/judge/language"
	"moobot/internal/testkit"
)

const (
	rightCpp    = "#include <bits/stdc++.h>\n" + rightShell
	rightPython = `python
at, hits = [0, 1, 2, 3], [0] * 4
for _ in range(int(input())):
    a, b, g = map(int, input().split())
    at[a], at[b] = at[b], at[a]
    hits[at[g]] += 1
print(max(hits))`
	rightJava = `import java.util.Scanner;
public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int[] at = {0, 1, 2, 3}, hits = new int[4];
        int best = 0;
        for (int n = in.nextInt(); n > 0; n--) {
            int a = in.nextInt(), b = in.nextInt(), t = at[a];
            at[a] = at[b];
            at[b] = t;
            best = Math.max(best, ++hits[at[in.nextInt()]]);
        }
        System.out.println(best);
    }
}`
	pythonLoop = "python\nn = int(input())\nwhile True:\n    n += 1"
	javaLoop   = "public class Main {\n    public static void main(String[] args) {\n        while (true) {}\n    }\n}"
	// The first sleeper never wakes, and the second passes every test just in time.
	endlessSleeper = "python\nimport time\nn = int(input())\ntime.sleep(1000)"
	patientSleeper = rightPython + "\nimport time\ntime.sleep(7)"
)

func TestAnInterruptedProgramKeepsItsVerdictAndHoldsNobodyUp(t *testing.T) {
	testkit.Slow(t)
	t.Parallel()
	r := newRig(t)
	r.withJudge(1)
	n := onDiscord{r.discord(fakediscord.Options{})}
	// It needs most of its time limit on one test, which a wait must not add to.
	sleeper := strings.Replace(slowShell, "sleep(1)", "usleep(1500000)", 1)
	stuck := "#include <unistd.h>\nint main() { pause(); }"
	n.slash(mina, "submit", "problem", "shell", "code", stuck)
	n.Next()
	n.slash(bob, "submit", "problem", "shell", "code", sleeper)
	n.slash(ann, "submit", "problem", "shell", "code", "int main() { return missing; }")
	var verdicts []string
	for len(verdicts) < 4 {
		text := n.Next().Text
		for _, verdict := range []string{"(AC)", "(CE)", "(TLE)", "Bob solved"} {
			if strings.Contains(text, verdict) {
				verdicts = append(verdicts, verdict)
			}
		}
	}
	if !slices.Contains(verdicts, "(AC)") || slices.Index(verdicts, "(CE)") > slices.Index(verdicts, "(TLE)") {
		t.Errorf("got %v, want an AC, and the last program's CE before the first one's TLE", verdicts)
	}
}

// BenchmarkFairness times eight members' right programs until the last verdict, when they
// are sent behind two endless loops and two sleepers, beside the same eight alone.
func BenchmarkFairness(b *testing.B) {
	j := needJudge(b)
	for _, l := range j.Languages() {
		testkit.Must(b, j.Prepare(b.Context(), l))
	}
	for _, id := range []string{"cpp", "py", "java"} {
		testkit.Need(b, id, j.Has(language.Find(id)))
	}
	stalling := []string{pythonLoop, javaLoop, endlessSleeper, patientSleeper}
	for _, c := range []struct {
		name      string
		elsewhere bool
	}{{"one-space", false}, {"two-spaces", true}} {
		b.Run(c.name, func(b *testing.B) {
			var alone, behind time.Duration
			for b.Loop() {
				alone += timeEight(b, nil, false)
				behind += timeEight(b, stalling, c.elsewhere)
			}
			b.ReportMetric(float64(behind.Nanoseconds())/float64(b.N), "ns/op")
			b.ReportMetric(alone.Seconds()/float64(b.N), "s-alone")
			b.ReportMetric(float64(behind)/float64(alone), "of-alone")
		})
	}
}

// timeEight starts a bot with the default slots, and sends some programs ahead of the eight.
func timeEight(b *testing.B, ahead []string, elsewhere bool) time.Duration {
	c := onSQLite(b)
	bot := c.startBots(1, "PATH=/usr/bin", "MOOBOT_JUDGE_SLOTS=")[0]
	defer bot.kill()
	bot.log.await(b, `"msg":"judging"`)
	var from platform = c.discord
	if elsewhere {
		from = c.slack
	}
	for _, code := range ahead {
		c.submitOn(from, code)
	}
	start := time.Now()
	var messages []string
	for _, code := range []string{rightCpp, rightPython, rightJava, rightCpp, rightPython, rightJava, rightCpp, rightPython} {
		message, _ := c.submitOn(c.discord, code)
		messages = append(messages, message)
	}
	for _, message := range messages {
		for !slices.ContainsFunc(c.replies[message], func(text string) bool { return strings.Contains(text, "(AC)") }) {
			c.next()
		}
	}
	return time.Since(start)
}
