package slack

import (
	"cmp"
	"context"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/singleflight"

	"moobot/internal/chat/transport"
)

// people caches users.info.
type people struct {
	adapter *Adapter
	known   *lru.Cache[string, person]
	lookups singleflight.Group
}

type person struct {
	locale, name string
	admin        bool
	err          error
	fetched      time.Time
}

func newPeople(a *Adapter) *people {
	known, _ := lru.New[string, person](4096) // fails only for a size below 1
	return &people{adapter: a, known: known}
}

func (p *people) find(ctx context.Context, id string, maxAge time.Duration) person {
	last, ok := p.known.Get(id)
	if last.err != nil {
		maxAge = min(maxAge, p.adapter.transport.Pause)
	}
	if ok && time.Since(last.fetched) < maxAge {
		return last
	}
	select {
	case <-p.lookups.DoChan(id, func() (any, error) { return nil, p.fetch(ctx, id, last) }):
		last, _ = p.known.Get(id)
		return last
	case <-ctx.Done():
		return person{locale: last.locale, name: last.name, err: ctx.Err()}
	}
}

func (p *people) fetch(ctx context.Context, id string, last person) error {
	ctx, cancel := context.WithTimeout(transport.Repeatable(context.WithoutCancel(ctx)), p.adapter.transport.Attempt)
	defer cancel()
	user, err := p.adapter.api.GetUserInfoContext(ctx, id)
	found := person{locale: last.locale, name: last.name, err: p.adapter.watch(err), fetched: time.Now()}
	if err == nil {
		// Someone from another workspace, in a shared channel, may be an admin there.
		local := user.TeamID == "" || user.TeamID == p.adapter.self.TeamID
		found.name = cmp.Or(user.Profile.DisplayName, user.RealName, user.Name)
		found.locale, found.admin = user.Locale, local && (user.IsAdmin || user.IsOwner || user.IsPrimaryOwner)
	}
	p.known.Add(id, found)
	return err
}
