package discord

import (
	"context"
	"testing"
	"time"
)

func TestJoiningAndLeavingTakeEffect(t *testing.T) {
	var now time.Time
	var inServer bool
	list := allowlist{
		servers:  []string{"1"},
		isMember: func(context.Context, string, string) (bool, error) { return inServer, nil },
		now:      func() time.Time { return now },
		known:    newCache[membership](1),
	}
	for i, step := range []struct {
		after             time.Duration
		inServer, allowed bool
	}{
		{0, false, false},
		{59 * time.Second, true, false},
		{time.Second, true, true},
		{9 * time.Minute, false, true},
		{time.Minute, false, false},
	} {
		now, inServer = now.Add(step.after), step.inServer
		if allowed, err := list.allows(t.Context(), facts{userID: "2", direct: true}); allowed != step.allowed || err != nil {
			t.Errorf("step %d: allowed is %t (error: %v)", i, allowed, err)
		}
	}
}

func TestASpaceMustBeAnID(t *testing.T) {
	for _, space := range []string{" ", "1,", "my server", "1/members"} {
		if _, err := New(Options{Token: "token", Spaces: space}); err == nil {
			t.Errorf("%q passes for a server's id", space)
		}
	}
}
