package dispatch

import (
	"context"

	lru "github.com/hashicorp/golang-lru/v2"

	"moobot/internal/chat"
	"moobot/internal/store"
)

// events tells the first delivery of an event from its repeats. Memory covers
// for a broken database, and the database for a restart. An event without an id
// is always new.
type events struct {
	recent *lru.Cache[string, struct{}]
	store  *store.Store
}

func newEvents(s *store.Store) *events {
	return &events{recent: newCache[string, struct{}](), store: s}
}

func (e *events) isNew(space chat.SpaceID, id string) bool {
	if id == "" {
		return true
	}
	seen, _ := e.recent.ContainsOrAdd(eventKey(space, id), struct{}{})
	return !seen
}

// claim counts an event as new if the database cannot say, and returns its error too.
func (e *events) claim(ctx context.Context, space chat.SpaceID, id string) (first bool, err error) {
	if id == "" {
		return true, nil
	}
	first, err = e.store.Claim(ctx, eventKey(space, id))
	return first || err != nil, err
}

func eventKey(space chat.SpaceID, id string) string { return string(space) + "/" + id }
