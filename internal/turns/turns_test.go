package turns

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"pgregory.net/rapid"

	"moobot/internal/testkit"
)

// These tests run under synctest, where time passes at once and exactly.
const (
	grace = 750 * time.Millisecond
	tenth = 100 * time.Millisecond
)

// program is a job of equal commands.
type program struct {
	Owner
	arrives  time.Duration
	commands int
	each     time.Duration
}

func quick(space, member string) program {
	return program{Owner: Owner{Space: space, Member: member}, commands: 10, each: tenth}
}

func endless(space, member string) program {
	return program{Owner: Owner{Space: space, Member: member}, commands: 4, each: 8 * time.Second}
}

func (p program) at(arrives time.Duration) program {
	p.arrives = arrives
	return p
}

func pass(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// outcome is how long a program took from its arrival.
type outcome struct {
	took time.Duration
	err  error
}

// simulate also checks that no more programs run at once than there are slots.
func simulate(t *testing.T, slots int, limit time.Duration, programs ...program) []outcome {
	outcomes := make([]outcome, len(programs))
	synctest.Test(t, func(t *testing.T) {
		s := New(slots, limit)
		inUse := make(chan struct{}, slots)
		command := func(ctx context.Context, length time.Duration) error {
			select {
			case inUse <- struct{}{}:
				defer func() { <-inUse }()
				return pass(ctx, length)
			default:
				return errors.New("every slot is in use")
			}
		}
		var all sync.WaitGroup
		for i, p := range programs {
			all.Go(func() {
				_ = pass(t.Context(), p.arrives+time.Duration(i)) // which fixes their order
				start := time.Now()
				outcomes[i].err = s.Do(t.Context(), p.Owner, func(ctx context.Context) (err error) {
					for n := 0; n < p.commands && err == nil; n++ {
						err = Run(ctx, grace, func(ctx context.Context) error { return command(ctx, p.each) })
					}
					return err
				})
				outcomes[i].took = time.Since(start)
			})
		}
		all.Wait()
	})
	return outcomes
}

func wantWithin(t *testing.T, o outcome, most time.Duration) {
	t.Helper()
	if o.err != nil || o.took > most {
		t.Errorf("it took %v (error: %v), want at most %v", o.took, o.err, most)
	}
}

func TestOrdinaryJobsRunStraightThroughInOrder(t *testing.T) {
	for i, o := range simulate(t, 1, time.Hour, quick("s", "ann"), quick("s", "bob"), quick("s", "cho")) {
		wantWithin(t, o, time.Duration(i+1)*time.Second)
	}
}

func TestEndlessProgramsHoldOthersUpOnlyForTheirGrace(t *testing.T) {
	for _, spaces := range []string{"ssss", "sstt", "tuvw"} {
		var programs []program
		for i, space := range spaces {
			programs = append(programs, endless(string(space), fmt.Sprint("endless", i)))
		}
		for i := range 8 {
			programs = append(programs, quick("s", fmt.Sprint(i)))
		}
		outcomes := simulate(t, 2, time.Hour, programs...)
		const alone = 4 * time.Second
		for _, o := range outcomes[4:] {
			wantWithin(t, o, 2*alone)
		}
		for _, o := range outcomes[:4] {
			wantWithin(t, o, 90*time.Second) // they need 64 s of both slots
		}
	}
}

func TestJobsThatNeedSeveralTurnsStillComeBeforeEndlessOnes(t *testing.T) {
	for _, needs := range []time.Duration{4 * time.Second, 10 * time.Second, 30 * time.Second} {
		programs := []program{quick("s", "ann"), quick("s", "bob")}
		for i := range programs {
			programs[i].commands = int(needs / tenth)
			programs[i].arrives = tenth
		}
		for i := range 4 {
			programs = append(programs, endless("s", fmt.Sprint(i)))
		}
		for _, o := range simulate(t, 2, time.Hour, programs...)[:2] {
			wantWithin(t, o, 3*needs)
		}
	}
}

func TestALongJobYieldsBetweenCommands(t *testing.T) {
	long := program{Owner: Owner{Space: "s", Member: "ann"}, commands: 1000, each: tenth}
	outcomes := simulate(t, 1, time.Hour, long, quick("s", "bob").at(time.Minute))
	wantWithin(t, outcomes[1], time.Second+tenth)
	wantWithin(t, outcomes[0], 101*time.Second) // nothing of it was done twice
}

func TestACrowdedSpaceDoesNotHoldAnotherUp(t *testing.T) {
	programs := []program{quick("t", "ann").at(5 * time.Second)}
	for i := range 50 {
		programs = append(programs, quick("s", fmt.Sprint(i)))
	}
	wantWithin(t, simulate(t, 2, time.Hour, programs...)[0], 2*time.Second)
}

func TestASlowJobFinishesAmongEndlessNewcomers(t *testing.T) {
	programs := []program{{Owner: Owner{Space: "s", Member: "ann"}, commands: 1, each: 8 * time.Second}}
	for i := range 100 {
		programs = append(programs, quick("t", fmt.Sprint(i)).at(time.Duration(i)*2*time.Second))
	}
	wantWithin(t, simulate(t, 1, time.Hour, programs...)[0], 20*time.Second)
}

func TestSlowJobsWasteLittleOfEachOthersTime(t *testing.T) {
	var programs []program
	for i := range 12 {
		programs = append(programs, program{Owner: Owner{Space: "s", Member: fmt.Sprint(i)}, commands: 20, each: 1500 * time.Millisecond})
	}
	const inARow = 180 * time.Second
	for _, o := range simulate(t, 2, time.Hour, programs...) {
		wantWithin(t, o, inARow*11/10)
	}
}

func TestABackgroundJobDelaysNobody(t *testing.T) {
	background := endless("s", "ann")
	background.Background = true
	programs := []program{background}
	for i := range 2 * maxInterruptions {
		programs = append(programs, quick("s", "ann").at(tenth+time.Duration(i)*2*time.Second))
	}
	outcomes := simulate(t, 1, time.Hour, programs...)
	wantWithin(t, outcomes[0], time.Minute)
	for _, o := range outcomes[1:] {
		wantWithin(t, o, time.Second)
	}
}

func TestOnlyItsOwnTurnsCountAgainstAJobsLimit(t *testing.T) {
	tooLong := endless("s", "cho")
	tooLong.commands++
	outcomes := simulate(t, 1, 33*time.Second, endless("s", "ann"), endless("s", "bob"), tooLong)
	testkit.Must(t, outcomes[0].err, outcomes[1].err)
	if !errors.Is(outcomes[2].err, context.DeadlineExceeded) {
		t.Errorf("the job that needs 40 s ended with %v", outcomes[2].err)
	}
}

func TestAJobThatWaitsForAnotherGivesItsSlotUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := New(1, time.Minute)
		built := make(chan error)
		go func() {
			built <- s.Do(t.Context(), Owner{Background: true}, func(ctx context.Context) error {
				return Run(ctx, grace, func(ctx context.Context) error { return pass(ctx, time.Second) })
			})
		}()
		synctest.Wait()
		testkit.Must(t, s.Do(t.Context(), Owner{}, func(context.Context) error { return <-built }))
	})
}

func TestAJobThatIsCancelledWhileWaitingNeverRuns(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := New(1, time.Minute)
		err := s.Do(t.Context(), Owner{Member: "ann"}, func(ctx context.Context) error {
			ctx, cancel := context.WithTimeout(ctx, tenth)
			defer cancel()
			return s.Do(ctx, Owner{Member: "bob"}, func(context.Context) error { return errors.New("it ran") })
		})
		if !errors.Is(err, context.DeadlineExceeded) || len(s.jobs) > 0 {
			t.Errorf("got %v, and %d jobs are left", err, len(s.jobs))
		}
	})
}

func TestAnyMixFinishesWithinItsSlots(t *testing.T) {
	name := rapid.SampledFrom([]string{"a", "b", "c"})
	tenths := func(r *rapid.T, label string) time.Duration {
		return tenth * time.Duration(rapid.IntRange(0, 30).Draw(r, label))
	}
	anyProgram := rapid.Custom(func(r *rapid.T) program {
		return program{
			Owner:    Owner{name.Draw(r, "space"), name.Draw(r, "member"), rapid.Bool().Draw(r, "background")},
			arrives:  tenths(r, "arrives"),
			commands: rapid.IntRange(0, 3).Draw(r, "commands"),
			each:     tenths(r, "each"),
		}
	})
	testkit.Property(t, func(r *rapid.T) {
		for _, o := range simulate(t, rapid.IntRange(1, 3).Draw(r, "slots"), time.Minute, rapid.SliceOfN(anyProgram, 1, 6).Draw(r, "programs")...) {
			if o.err != nil {
				r.Fatal(o.err)
			}
		}
	})
}
