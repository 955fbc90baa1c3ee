package store

import (
	"context"
	"errors"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

// work runs a store's queues until the returned function, which waits for them, is called.
func work(t *testing.T, s *Store, w Workers) (stop func()) {
	ctx, cancel := context.WithCancel(t.Context())
	var working sync.WaitGroup
	working.Go(func() { s.Work(ctx, w) })
	return func() {
		cancel()
		working.Wait()
	}
}

// stopWhileJudging stops the queues during a judging that needs some time. It returns the
// verdict that was delivered, and how the judging ended. Time passes only in synctest's bubble.
func stopWhileJudging(t *testing.T, needs time.Duration) (delivered string, ended error) {
	synctest.Test(t, func(t *testing.T) {
		s := New(Options{Dir: t.TempDir()})
		defer s.Close()
		must(t, second(s.Enqueue(t.Context(), Judging{Submission: waiting})), s.SetAddress(t.Context(), waiting.ID, "here"))
		begun := make(chan struct{})
		judge := func(_, ctx context.Context) {
			close(begun)
			select {
			case <-time.After(needs):
				ended = s.FinishJudging(ctx, waiting.ID, right.Outcome)
			case <-ctx.Done():
				ended = ctx.Err()
			}
		}
		show := func(ctx context.Context, id string) error {
			j, err := s.BeginShowing(ctx, id)
			delivered += j.Verdict
			return err
		}
		stop := work(t, s, Workers{Judge: judge, Slots: 1, Show: show, Platforms: []string{"discord"}})
		<-begun
		stop()
	})
	return delivered, ended
}

func TestStoppingLetsASubmissionFinishAndDeliversItsVerdict(t *testing.T) {
	t.Parallel()
	if delivered, ended := stopWhileJudging(t, 45*time.Second); ended != nil || delivered != right.Verdict {
		t.Errorf("judging ended with %v, and %q was delivered", ended, delivered)
	}
}

func TestStoppingInterruptsASubmissionThatNeedsAMinute(t *testing.T) {
	t.Parallel()
	if delivered, ended := stopWhileJudging(t, time.Minute); !errors.Is(ended, context.Canceled) || delivered != "" {
		t.Errorf("judging ended with %v, and %q was delivered", ended, delivered)
	}
}
