package fake

import (
	"sync"
	"testing"
	"time"
)

// Patience is how long a test waits for something that must happen, even on a busy machine.
const Patience = time.Minute

// Await waits for a value.
func Await[T any](t testing.TB, c <-chan T, what string) (value T) {
	t.Helper()
	timeout := time.NewTimer(Patience)
	defer timeout.Stop()
	select {
	case value = <-c:
	case <-timeout.C:
		t.Fatal("gave up waiting for " + what)
	}
	return value
}

// Signal lets one goroutine wait for a change to state that a lock guards.
type Signal struct{ changed chan struct{} }

// Raise reports a change. The caller holds the lock.
func (s *Signal) Raise() {
	if s.changed != nil {
		close(s.changed)
		s.changed = nil
	}
}

// Until waits for a condition, which it checks with the lock held.
func (s *Signal) Until(t testing.TB, lock sync.Locker, what string, holds func() bool) {
	t.Helper()
	for {
		lock.Lock()
		done, changed := holds(), make(chan struct{})
		s.changed = changed
		lock.Unlock()
		if done {
			return
		}
		Await(t, changed, what)
	}
}
