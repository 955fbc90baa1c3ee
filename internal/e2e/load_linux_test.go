package e2e

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"

	"moobot/internal/fake"
	"moobot/internal/fake/fakediscord"
	"moobot/internal/fake/fakeslack"
	"moobot/internal/testkit"
)

// build compiles a package as it is shipped.
func build(b *testing.B, pkg string) string {
	b.Helper()
	path := filepath.Join(b.TempDir(), "program")
	cmd := exec.CommandContext(b.Context(), "go", "build", "-o", path, pkg)
	cmd.Env = append(os.Environ(), "CGO_ENABLED=0")
	if out, err := cmd.CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, out)
	}
	return path
}

// BenchmarkLoad runs moobot and a bare echo bot, each as its own process, against
// the same fake. Each request is a different Shell input, so each is solved,
// stored for its button and recorded as handled.
func BenchmarkLoad(b *testing.B) {
	moobot, echo := build(b, "moobot"), build(b, "./echobot")
	for name, start := range map[string]func(*testing.B, string) *load{"discord": loadOnDiscord, "slack": loadOnSlack} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				baseline := start(b, echo)
				echoP99, echoRate := baseline.paced(2000, 200), baseline.flatOut(20_000)
				baseline.stop()

				l := start(b, moobot)
				b.ReportMetric(l.megabytes("VmRSS"), "idle-MB")
				p99 := l.paced(2000, 200)
				l.flatOut(8000)
				at10k := l.megabytes("VmRSS")
				rate := l.flatOut(90_000)
				b.ReportMetric(at10k, "MB-at-10k")
				b.ReportMetric(l.megabytes("VmRSS"), "MB-at-100k")
				b.ReportMetric(rate, "commands/s")
				b.ReportMetric(rate/echoRate, "of-echo-rate")
				b.ReportMetric(echoP99.Seconds()*1000, "echo-p99-ms")
				b.ReportMetric((p99-echoP99).Seconds()*1000, "p99-ms-over-echo")
				l.stop()
			}
		})
	}
}

type load struct {
	b       *testing.B
	network network
	process *exec.Cmd
	random  *rand.Rand
}

func startLoad(b *testing.B, path string, env []string, n network) *load {
	l := &load{b: b, network: n, process: program(b, path, append(env, "MOOBOT_RATE=0"), "serve"), random: rand.New(rand.NewPCG(1, 2))}
	if err := l.process.Start(); err != nil {
		b.Fatal(err)
	}
	return l
}

func loadOnDiscord(b *testing.B, path string) *load {
	d := fakediscord.Start(b, fakediscord.Options{Unchecked: true})
	defer d.Ready()
	return startLoad(b, path, discordEnv(d), onDiscord{d})
}

func loadOnSlack(b *testing.B, path string) *load {
	s := fakeslack.Start(b, fakeslack.Options{Manifest: manifest(), Unchecked: true})
	defer s.Ready()
	return startLoad(b, path, slackEnv(s), onSlack{s})
}

func (l *load) stop() {
	_ = l.process.Process.Kill()
	_ = l.process.Wait()
}

func (l *load) send() string {
	input := "10"
	for range 10 {
		a := l.random.IntN(3)
		input += fmt.Sprint(" ", a+1, " ", (a+1)%3+1, " ", l.random.IntN(3)+1)
	}
	return l.network.slash(fake.User{ID: strconv.Itoa(1000 + l.random.IntN(500))}, "shell", "input", input)
}

// next fails on a private reply, which would be a refusal.
func (l *load) next() fake.Event {
	event := l.network.Next()
	if event.Private {
		l.b.Fatalf("a request was refused: %s", event.Text)
	}
	return event
}

// paced sends at a fixed rate, and returns the 99th percentile from event to reply.
func (l *load) paced(count, perSecond int) time.Duration {
	var mu sync.Mutex
	sent := map[string]time.Time{}
	go func() {
		ticker := time.NewTicker(time.Second / time.Duration(perSecond))
		defer ticker.Stop()
		for range count {
			<-ticker.C
			mu.Lock()
			start := time.Now()
			sent[l.send()] = start
			mu.Unlock()
		}
	}()
	var took []time.Duration
	for range count {
		event, now := l.next(), time.Now()
		mu.Lock()
		took = append(took, now.Sub(sent[event.Cause]))
		mu.Unlock()
	}
	slices.Sort(took)
	return took[count*99/100]
}

// flatOut keeps 64 requests under way, and returns the replies a second.
func (l *load) flatOut(count int) float64 {
	const window = 64
	start := time.Now()
	for i := range count + window {
		if i >= window {
			l.next()
		}
		if i < count {
			l.send()
		}
	}
	return float64(count) / time.Since(start).Seconds()
}

// megabytes returns a size from the status of the process: VmRSS is its resident set, and VmHWM the peak of that.
func (l *load) megabytes(field string) float64 {
	status := testkit.ReadFile(l.b, fmt.Sprintf("/proc/%d/status", l.process.Process.Pid))
	kibibytes, _ := strconv.Atoi(regexp.MustCompile(field + `:\s*(\d+)`).FindStringSubmatch(status)[1])
	return float64(kibibytes) * 1024 / 1e6
}
