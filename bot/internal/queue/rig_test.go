package queue

import (
	"context"
	"log/slog"
	"strings"
	"sync"
	"testing"
	"time"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/group"
	"moobot/internal/catalog"
	"moobot/internal/catalog/builtin"
	"moobot/internal/chat"
	"moobot/internal/chat/layout"
	"moobot/internal/fake"
	"moobot/internal/locale"
	"moobot/internal/metrics"
	"moobot/internal/store"
	"moobot/internal/testkit"
)

// rig is a queue with one kind of job, which needs no sandbox.
type rig struct {
	*Queue
	t          *testing.T
	kind       Kind
	dispatcher *dispatch.Dispatcher
	courier    courier
}

func newRig(t *testing.T, kind Kind) *rig {
	db := store.New(store.Options{Dir: t.TempDir()})
	t.Cleanup(func() { _ = db.Close() })
	q := &Queue{
		Store:   db,
		Catalog: catalog.New(builtin.All(), nil, db),
		Slots:   1,
		Metrics: metrics.New(),
		Log:     slog.New(slog.DiscardHandler),
		Now:     time.Now,
	}
	dispatcher := dispatch.New(dispatch.Options{
		Catalog: q.Catalog,
		Texts:   locale.Load(builtin.All()),
		Groups:  group.Directory{Store: db, Now: q.Now},
		Store:   db,
		Lang:    chat.English,
		Metrics: q.Metrics,
		Log:     q.Log,
		Now:     q.Now,
	}, nil)
	return &rig{Queue: q, t: t, kind: kind, dispatcher: dispatcher, courier: courier{make(chan string, 100)}}
}

// work runs the queues until stop is called, or the test ends.
func (r *rig) work() (stop func()) {
	workers := r.workers(Kinds{r.kind}, r.dispatcher, []chat.Courier{r.courier})
	workers.Slots = r.Slots
	ctx, cancel := context.WithCancel(r.t.Context())
	var working sync.WaitGroup
	working.Go(func() { r.Store.Work(ctx, workers) })
	stop = func() {
		cancel()
		working.Wait()
	}
	r.t.Cleanup(stop)
	return stop
}

func job(id string, space chat.SpaceID, user chat.UserID) store.Judging {
	return store.Judging{Submission: store.Submission{ID: id, Space: "test:" + space, User: user, Code: "code"}}
}

// send queues a job, whose reply's address is its id.
func (r *rig) send(j store.Judging) {
	r.t.Helper()
	_, err := r.Store.Enqueue(r.t.Context(), j)
	testkit.Must(r.t, err, r.Store.SetAddress(r.t.Context(), j.ID, chat.Address(j.ID)))
}

// expect waits for the next deliveries.
func (r *rig) expect(deliveries ...string) {
	r.t.Helper()
	for _, want := range deliveries {
		if got := fake.Await(r.t, r.courier.delivered, want); got != want {
			r.t.Fatalf("got %q, want %q", got, want)
		}
	}
}

// courier cannot edit a reply whose address is "gone", and leaves progress out.
type courier struct{ delivered chan string }

func (courier) Platform() string                           { return "test" }
func (courier) Channel(chat.ChannelID) chat.Address        { return "channel" }
func (courier) Direct(chat.UserID) chat.Address            { return "member" }
func (courier) Delete(context.Context, chat.Address) error { return nil }

func (c courier) Send(_ context.Context, to chat.Address, reply chat.Reply, _ string) (chat.Address, error) {
	c.deliver("send", to, reply)
	return "", nil
}

func (c courier) Edit(_ context.Context, at chat.Address, reply chat.Reply) (chat.Address, error) {
	if at == "gone" {
		return "", chat.ErrGone
	}
	c.deliver("edit", at, reply)
	return at, nil
}

func (c courier) deliver(how string, at chat.Address, reply chat.Reply) {
	if !reply.Interim {
		c.delivered <- how + " " + string(at) + ": " + textOf(reply)
	}
}

func textOf(reply chat.Reply) string { return strings.TrimSpace(layout.PlainText(reply.Blocks)) }

func saying(text string) []chat.Block { return []chat.Block{chat.Paragraph{chat.Plain(text)}} }
