package e2e

import (
	"context"
	"log/slog"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"moobot/adapters/discord"
	"moobot/adapters/slack"
	"moobot/bot"
	"moobot/internal/chat"
	"moobot/internal/chat/transport"
	"moobot/internal/fake"
	"moobot/internal/fake/fakediscord"
	"moobot/internal/fake/fakeslack"
	"moobot/internal/judge"
	"moobot/internal/metrics"
	"moobot/internal/store"
)

var (
	ann  = fake.User{ID: "101", Admin: true}
	bob  = fake.User{ID: "102"}
	mina = fake.User{ID: "103", Locale: "ko"}
)

const (
	group  = "5\nMina N P P P\nJun P P P P\nSora P P P P\nHana P P P P\nTae P P P P\n0"
	report = "Group 1\nTae was nasty about Mina"
	game   = "3\n1 2 1\n3 2 1\n1 3 1"
)

// rig is a bot with its database, counters and log.
type rig struct {
	t       *testing.T
	handler chat.Handler
	bot     *bot.Bot
	// judge is set where the bot also works its queues.
	judge *judge.Judge
	slots int
	// now and random are set for a rig that is under a fake clock.
	now    func() time.Time
	random func() uint64
	clock  atomic.Int64
	// courier is that of the adapter that was started last.
	courier chat.Courier
	dir     string
	metrics *metrics.Metrics
	log     *logBook
	timing  transport.Timing
	// last is the adapter that was started last.
	last *running
}

func newRig(t *testing.T) *rig {
	r := &rig{t: t, dir: t.TempDir(), metrics: metrics.New(), log: &logBook{}, timing: transport.Timing{Pause: 20 * time.Millisecond}}
	r.restart()
	t.Cleanup(func() {
		if secret := regexp.MustCompile(`secret|/respond/|fake\.token|xoxb|xapp`).FindString(r.log.String()); secret != "" {
			t.Errorf("the log holds %q:\n%s", secret, r.log)
		}
	})
	return r
}

// underFakeClock starts on Monday 4 January 2027 at 10:00 in Seoul, with the same
// questions every time.
func (r *rig) underFakeClock() *rig {
	var draws atomic.Uint64
	r.random = func() uint64 { return rand.NewPCG(1384, draws.Add(1)).Uint64() }
	r.now = func() time.Time { return time.Unix(r.clock.Load(), 0) }
	r.setClock("2027-01-04 10:00")
	r.restart()
	return r
}

func (r *rig) setClock(inSeoul string) {
	now, err := time.Parse("2006-01-02 15:04 -07", inSeoul+" +09")
	if err != nil {
		r.t.Fatal(err)
	}
	r.clock.Store(now.Unix())
}

// passTime moves the clock, and has the bot post what has come due.
func (r *rig) passTime(inSeoul string) {
	r.setClock(inSeoul)
	r.bot.PostDue(r.t.Context(), r.courier)
}

// restart makes a new bot on the same database.
func (r *rig) restart() {
	db := store.New(store.Options{Dir: r.dir, Now: r.now, Logger: r.logger()})
	r.t.Cleanup(func() { _ = db.Close() })
	if err := db.Ping(r.t.Context()); err != nil {
		r.t.Fatal(err)
	}
	r.bot = bot.New(bot.Options{Store: db, Judge: r.judge, Slots: r.slots, Now: r.now, Random: r.random, Metrics: r.metrics, Logger: r.logger()})
	r.handler = r.bot
}

func (r *rig) logger() *slog.Logger { return slog.New(slog.NewTextHandler(r.log, nil)) }

// running is an adapter that has been started.
type running struct {
	t      *testing.T
	cancel context.CancelFunc
	done   chan struct{}
	err    error
}

func (r *rig) run(run func(context.Context, chat.Handler) error) *running {
	ctx, cancel := context.WithCancel(context.Background())
	started := &running{t: r.t, cancel: cancel, done: make(chan struct{})}
	handler := r.handler
	r.last = started
	go func() {
		defer close(started.done)
		started.err = run(ctx, handler)
	}()
	r.t.Cleanup(func() { _ = started.stop() })
	return started
}

// working runs the bot's queues beside an adapter, if the rig has a judge.
func (r *rig) working(run func(context.Context, chat.Handler) error, courier chat.Courier) func(context.Context, chat.Handler) error {
	if r.courier = courier; r.judge == nil {
		return run
	}
	b := r.bot
	return func(ctx context.Context, handler chat.Handler) error {
		var work sync.WaitGroup
		defer work.Wait()
		work.Go(func() { b.Work(ctx, courier) })
		return run(ctx, handler)
	}
}

func (r *running) wait() error {
	r.t.Helper()
	fake.Await(r.t, r.done, "the adapter to stop")
	return r.err
}

func (r *running) stop() error {
	r.t.Helper()
	r.cancel()
	return r.wait()
}

func (r *rig) connectDiscord(d *fakediscord.Discord) *running {
	adapter, err := discord.New(discord.Options{Token: fakediscord.Token, APIURL: d.URL, Logger: r.logger(), Metrics: r.metrics, Timing: r.timing})
	if err != nil {
		r.t.Fatal(err)
	}
	return r.run(r.working(adapter.Run, adapter.Courier()))
}

func (r *rig) connectSlack(s *fakeslack.Slack, appToken string) *running {
	adapter, err := slack.New(slack.Options{
		BotToken: fakeslack.BotToken, AppToken: appToken, APIURL: s.URL, Logger: r.logger(), Metrics: r.metrics, Timing: r.timing,
	})
	if err != nil {
		r.t.Fatal(err)
	}
	return r.run(r.working(adapter.Run, adapter.Courier()))
}

var manifest = sync.OnceValue(func() []byte {
	return slack.Manifest(bot.New(bot.Options{}), slack.ManifestOptions{Description: "Solves"})
})

// discord starts a fake with the bot connected. At the test's end, anything more
// that the bot did is an error.
func (r *rig) discord(opts fakediscord.Options) *fakediscord.Discord {
	d := fakediscord.Start(r.t, opts)
	r.expectQuiet(d.Server)
	r.connectDiscord(d)
	d.Ready()
	return d
}

// slack is like discord, with some scopes withheld.
func (r *rig) slack(without ...string) *fakeslack.Slack {
	s := fakeslack.Start(r.t, fakeslack.Options{Manifest: manifest(), Without: without})
	r.expectQuiet(s.Server)
	r.connectSlack(s, fakeslack.AppToken)
	s.Ready()
	r.t.Cleanup(func() {
		select {
		case <-r.last.done:
		default:
			s.AwaitAcks()
		}
	})
	return s
}

func (r *rig) expectQuiet(server *fake.Server) {
	r.t.Cleanup(func() {
		for len(server.Events) > 0 {
			r.t.Errorf("unexpected: %+v", <-server.Events)
		}
	})
}

// counter reads a metric as Prometheus would.
func (r *rig) counter(name string) int {
	page := httptest.NewRecorder()
	r.metrics.Handler().ServeHTTP(page, httptest.NewRequestWithContext(context.Background(), http.MethodGet, "/", nil))
	total := 0
	for line := range strings.Lines(page.Body.String()) {
		if strings.HasPrefix(line, name) {
			n, _ := strconv.Atoi(strings.TrimSpace(line[strings.LastIndexByte(line, ' '):]))
			total += n
		}
	}
	return total
}

// logBook is a log that a test can wait on.
type logBook struct {
	mu      sync.Mutex
	text    strings.Builder
	changed fake.Signal
}

func (l *logBook) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.changed.Raise()
	return l.text.Write(p)
}

func (l *logBook) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.String()
}

func (l *logBook) await(t testing.TB, phrase string) {
	t.Helper()
	l.awaitCount(t, phrase, 1)
}

func (l *logBook) awaitCount(t testing.TB, phrase string, count int) {
	t.Helper()
	l.changed.Until(t, &l.mu, "the log to say "+strconv.Quote(phrase), func() bool { return strings.Count(l.text.String(), phrase) >= count })
}

// held is a bot whose requests wait until they are released.
type held struct {
	chat.Handler
	arrived, release chan struct{}
}

func (r *rig) hold() held {
	h := held{r.handler, make(chan struct{}, 64), make(chan struct{})}
	r.handler = h
	return h
}

func (h held) Handle(ctx context.Context, request chat.Request) (chat.Reply, bool) {
	h.arrived <- struct{}{}
	<-h.release
	return h.Handler.Handle(ctx, request)
}

func wantCode(t *testing.T, event fake.Event, code string) {
	t.Helper()
	if len(event.Code) == 0 || event.Code[0] != code {
		t.Errorf("got %q, want the first code block to be %q", event.Text, code)
	}
}

func wantText(t *testing.T, event fake.Event, phrase string, private bool) {
	t.Helper()
	if !strings.Contains(event.Text, phrase) || event.Private != private {
		t.Errorf("got %q (private: %t), want %q in it (private: %t)", event.Text, event.Private, phrase, private)
	}
}
