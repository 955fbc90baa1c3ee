package store

import (
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"testing"

	"moobot/internal/chat"
	"moobot/internal/study"
)

func users(prefix string, count int) []chat.UserID {
	ids := make([]chat.UserID, count)
	for i := range ids {
		ids[i] = chat.UserID(fmt.Sprint(prefix, i))
	}
	return ids
}

func (s *site) rosterSize(g study.Group) (int, error) {
	members, err := s.Members(s.t.Context(), g)
	return len(members), err
}

func aRostersCapHoldsAcrossProcesses(t *testing.T, s *site) {
	const free = 3
	ctx := t.Context()
	must(t, s.SetMembership(ctx, club, users("old", study.MaxMembers-free), Active))
	var joined atomic.Int32
	var joining sync.WaitGroup
	start := make(chan struct{})
	for i, user := range users("new", 4*free) {
		process := s.another()
		must(t, process.Ping(ctx))
		joining.Go(func() {
			<-start
			var err error
			if i%2 == 0 {
				err = process.Enrol(ctx, club, user)
			} else {
				err = process.SetMembership(ctx, club, []chat.UserID{user}, Active)
			}
			if err == nil {
				joined.Add(1)
			} else if !errors.Is(err, ErrRosterFull) {
				t.Error(err)
			}
		})
	}
	close(start)
	joining.Wait()
	same(t, int32(free))(joined.Load(), nil)
	same(t, study.MaxMembers)(s.rosterSize(club))
}

func onlyNewcomersCountAgainstTheCap(t *testing.T, s *site) {
	ctx := t.Context()
	set := func(state Membership, users ...chat.UserID) error { return s.SetMembership(ctx, club, users, state) }
	must(t, set(Active, users("old", study.MaxMembers-1)...), set(Paused, "last", "last"))
	for _, user := range users("extra", 3) {
		must(t, s.run(`INSERT INTO members VALUES ($1, $2, $3, 'active', 1)`, club.Space, club.Channel, user))
	}
	must(t, set(Paused, "old0"), set(Active, "old0", "last"), set(Left, "old1", "stranger"), s.Enrol(ctx, club, "old0"), s.Enrol(ctx, club, "old1"))
	for what, err := range map[string]error{
		"enrolling":         s.Enrol(ctx, club, "new"),
		"joining":           set(Active, "new"),
		"coming back":       set(Active, "old1"),
		"joining as paused": set(Paused, "old0", "new"),
	} {
		if !errors.Is(err, ErrRosterFull) {
			t.Errorf("%s gave %v", what, err)
		}
	}
	same(t, study.MaxMembers+2)(s.rosterSize(club))
	must(t, s.Enrol(ctx, study.Group{Space: club.Space, Channel: "other"}, "new"))
}
