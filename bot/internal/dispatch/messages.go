package dispatch

import (
	"context"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"

	"moobot/internal/chat"
	"moobot/internal/store"
)

// messages puts the events of each message in order, and knows its reply.
type messages struct {
	store *store.Store
	// replies covers for the database while that is down.
	replies *lru.Cache[store.MessageKey, store.Reply]

	mu       sync.Mutex
	versions *lru.Cache[store.MessageKey, int64]
	busy     map[store.MessageKey]*turn
}

// turn is a lock that exists while any event of its message is under way.
type turn struct {
	sync.Mutex
	holders int
}

func newMessages(s *store.Store) *messages {
	return &messages{
		store:    s,
		replies:  newCache[store.MessageKey, store.Reply](),
		versions: newCache[store.MessageKey, int64](),
		busy:     map[store.MessageKey]*turn{},
	}
}

// lock waits for the message's other events, and reports whether this version
// is still the latest that has been seen.
func (ms *messages) lock(key store.MessageKey, version int64) (unlock func(), latest bool) {
	ms.mu.Lock()
	if seen, _ := ms.versions.Get(key); version > seen {
		ms.versions.Add(key, version)
	}
	t := ms.busy[key]
	if t == nil {
		t = &turn{}
		ms.busy[key] = t
	}
	t.holders++
	ms.mu.Unlock()

	t.Lock()
	seen, _ := ms.versions.Peek(key)
	return func() {
		t.Unlock()
		ms.mu.Lock()
		defer ms.mu.Unlock()
		t.holders--
		if t.holders == 0 {
			delete(ms.busy, key)
		}
	}, version >= seen
}

func (ms *messages) reply(ctx context.Context, to store.MessageKey) store.Reply {
	stored, _ := ms.store.Reply(ctx, to) // the store logs its failures, and memory may have the reply
	if recent, ok := ms.replies.Get(to); ok && recent.Version >= stored.Version {
		return recent
	}
	return stored
}

// save returns the address of any other reply to the message, or of this one if it is outdated.
func (ms *messages) save(ctx context.Context, to store.MessageKey, reply store.Reply) (lost chat.Address) {
	ms.replies.Add(to, reply)
	lost, _ = ms.store.SaveReply(ctx, to, reply) // the store logs its failures, and memory has the reply
	return lost
}

// adopt makes a reply follow a message's edits, unless another reply does.
func (ms *messages) adopt(ctx context.Context, to store.MessageKey, reply store.Reply) {
	unlock, _ := ms.lock(to, 0)
	defer unlock()
	if before := ms.reply(ctx, to); before.Address == "" {
		reply.Version = before.Version
		ms.save(ctx, to, reply)
	}
}
