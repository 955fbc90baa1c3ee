package e2e

import (
	"crypto/rand"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"moobot/internal/fake"
	"moobot/internal/fake/fakediscord"
	"moobot/internal/fake/fakeslack"
	"moobot/internal/testkit"
)

// costly is a request that is within every limit, and as dear as its kind can be.
type costly struct {
	name, command string
	options       []fakediscord.Option
}

func withFile(option, name string, data []byte) []fakediscord.Option {
	return []fakediscord.Option{{Name: option, File: &fake.File{Name: name, Data: data}}}
}

// nastyGroup is a Message group whose report is as long as it can be for its size.
func nastyGroup(children int, name string) []byte {
	return fmt.Append(nil, children, "\n", strings.Repeat(name+" "+strings.Repeat("N", children-1)+"\n", children))
}

func costlyRequests(b *testing.B) []costly {
	noise := make([]byte, 19<<20)
	_, _ = rand.Read(noise) // it never fails
	zip := testkit.Files{"1.in": string(noise), "1.out": "1"}.Zip(b)
	ranges := strings.Repeat("```\n10^999..10^999+999\n```\n", 25)
	explain := []fakediscord.Option{{Name: "problem", Value: "message"}, {Name: "input", Value: string(nastyGroup(30, "한글이름"))}}
	return []costly{
		{"add", "add", withFile("zip", "noise.zip", zip)},
		{"headings", "solve", withFile("file", "log.txt", []byte(strings.Repeat("Input:\n13\nOutput:\no\n", 50_000)))},
		{"ranges", "solve", []fakediscord.Option{{Name: "input", Value: ranges}, {Name: "problem", Value: "moo"}}},
		{"large-input", "message", withFile("file", "in.txt", nastyGroup(640, "a"))},
		{"long-output", "message", []fakediscord.Option{{Name: "input", Value: string(nastyGroup(50, strings.Repeat("𝐖", 60)))}}},
		{"pictures", "explain", explain},
	}
}

// BenchmarkFlood starts moobot with an empty cache. At once a member of a Discord server
// sends a minute's allowance of one costly request, while a Slack workspace asks /moo.
func BenchmarkFlood(b *testing.B) {
	moobot := build(b, "moobot")
	for _, request := range costlyRequests(b) {
		b.Run(request.name, func(b *testing.B) {
			for b.Loop() {
				flood(b, moobot, request)
			}
		})
	}
}

func flood(b *testing.B, moobot string, request costly) {
	const allowance = 60
	d := fakediscord.Start(b, fakediscord.Options{Unchecked: true})
	s := fakeslack.Start(b, fakeslack.Options{Manifest: manifest(), Unchecked: true})
	l := startLoad(b, moobot, slices.Concat(discordEnv(d), slackEnv(s), []string{"PATH=" + os.Getenv("PATH")}), onSlack{s})
	defer l.stop()
	d.Ready()
	s.Ready()

	unanswered := map[string]bool{}
	for range allowance {
		unanswered[d.Slash(fake.User{ID: "101", Admin: true}, request.command, request.options...)] = true
	}
	busy := 0
	var during []time.Duration
	probes := time.NewTicker(50 * time.Millisecond)
	defer probes.Stop()
	for len(unanswered) > 0 || during == nil {
		select {
		case <-probes.C:
			during = append(during, l.timeMoo())
		case event := <-d.Events:
			delete(unanswered, event.Cause)
			if strings.Contains(event.Text, "too busy") {
				busy++
			}
		}
	}
	var after []time.Duration
	for range during {
		after = append(after, l.timeMoo())
	}
	worst := slices.Max(during)
	b.ReportMetric(worst.Seconds()*1000, "worst-moo-ms")
	b.ReportMetric(float64(worst)/float64(slices.Max(after)), "of-worst-after")
	b.ReportMetric(l.megabytes("VmHWM"), "peak-MB")
	b.ReportMetric(float64(busy), "refused-as-busy")
}

func (l *load) timeMoo() time.Duration {
	start := time.Now()
	l.network.slash(fake.User{ID: "102"}, "moo", "n", "13")
	l.next()
	return time.Since(start)
}
