package queue

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"testing"

	"moobot/internal/chat"
	"moobot/internal/fake"
	"moobot/internal/store"
	"moobot/internal/testkit"
	"moobot/internal/turns"
)

// running is a kind that accepts a job once its one command has run.
func running(command func(context.Context, Job) error) Kind {
	kind := accepting(nil)
	accept := kind.Run
	kind.Run = func(ctx context.Context, job Job) (Outcome, error) {
		if err := turns.Run(ctx, 0, func(ctx context.Context) error { return command(ctx, job) }); err != nil {
			return Outcome{}, err
		}
		return accept(ctx, job)
	}
	return kind
}

func TestASpaceFullOfEndlessJobsLeavesRoomForAnother(t *testing.T) {
	t.Parallel()
	const crowd = 2 * inHandPerSlot
	release := make(chan struct{})
	defer close(release)
	begun := make(chan string, 1000)
	r := newRig(t, running(func(ctx context.Context, job Job) error {
		if job.ID == "other" {
			return nil
		}
		begun <- job.ID
		select {
		case <-release:
			return nil
		case <-ctx.Done():
			return ctx.Err()
		}
	}))
	r.Slots = 2
	for i := range crowd {
		r.send(job(fmt.Sprint(i), "s", chat.UserID(fmt.Sprint(i))))
	}
	r.work()
	for seen := map[string]bool{}; len(seen) < spaceInHandPerSlot*r.Slots; {
		seen[fake.Await(t, begun, "a job to begin")] = true
	}
	r.send(job("other", "t", "ann"))
	r.expect("edit other: AC")
	line, err := r.Store.Line(t.Context())
	if want := crowd - spaceInHandPerSlot*r.Slots; len(line) != want {
		t.Errorf("%d jobs are left for other workers, want %d (error: %v)", len(line), want, err)
	}
}

func TestAJobThatFailsIsTriedAgain(t *testing.T) {
	t.Parallel()
	var tries atomic.Int32
	r := newRig(t, running(func(context.Context, Job) error {
		if tries.Add(1) == 1 {
			return errors.New("the sandbox ended")
		}
		return nil
	}))
	r.work()
	r.send(job("a", "s", "ann"))
	r.expect("edit a: AC")
}

func TestStoppingFinishesWhatIsInHandAndTakesNoMore(t *testing.T) {
	t.Parallel()
	r := newRig(t, Kind{})
	taking, stop := context.WithCancel(t.Context())
	r.kind = running(func(context.Context, Job) error {
		stop()
		return nil
	})
	r.send(job("a", "s", "ann"))
	r.send(job("b", "s", "ann"))
	r.workers(Kinds{r.kind}, r.dispatcher, nil).Judge(taking, t.Context())
	line, err := r.Store.Line(t.Context())
	testkit.Must(t, err)
	if len(line) != 1 || line[0].ID != "b" || line[0].Tries != 0 {
		t.Errorf("the line is %+v", line)
	}
}

func TestOnlyOneJobInHandIsOnItsLastTry(t *testing.T) {
	in := intake{worker: worker{Queue: &Queue{Slots: 1}}, inHand: []*taken{{Judging: store.Judging{Tries: maxTries}, started: true}}}
	for tries := range maxTries {
		if got := in.mayTake(store.Unjudged{ID: "next", Tries: tries}); got != (tries+1 < maxTries) {
			t.Errorf("after %d tries: got %t", tries, got)
		}
	}
}
