package judge

import (
	"context"
	"errors"
	"slices"
	"testing"
	"testing/synctest"
)

// backwards runs three items at once, and has them end from the last to the first.
func backwards(t *testing.T, work func(int) (int, error), stop func(int) bool) (results []int, err error) {
	synctest.Test(t, func(*testing.T) {
		gates := []chan struct{}{make(chan struct{}), make(chan struct{}), make(chan struct{})}
		go func() {
			for _, gate := range slices.Backward(gates) {
				synctest.Wait()
				close(gate)
			}
		}()
		results, err = mapUntil(len(gates), []int{0, 1, 2}, func(i int) (int, error) {
			<-gates[i]
			return work(i)
		}, stop)
	})
	return results, err
}

func TestAnErrorPastTheStopIsDropped(t *testing.T) {
	results, err := backwards(t, func(i int) (int, error) {
		if i > 0 {
			return 0, errors.New("broken")
		}
		return 7, nil
	}, func(result int) bool { return result == 7 })
	if err != nil || !slices.Equal(results, []int{7}) {
		t.Errorf("got %v and %v, want only the first result", results, err)
	}
}

func TestTheEarliestItemsErrorIsReturned(t *testing.T) {
	errs := []error{nil, errors.New("second"), errors.New("third")}
	_, err := backwards(t, func(i int) (int, error) { return i, errs[i] }, func(int) bool { return false })
	if !errors.Is(err, errs[1]) {
		t.Errorf("got %v, want %v", err, errs[1])
	}
}

// A budget is a stop function that counts.
func TestStopSeesOnlyWhatIsReturnedAndInOrder(t *testing.T) {
	var asked []int
	results, err := backwards(t, func(i int) (int, error) { return i, nil }, func(result int) bool {
		asked = append(asked, result)
		return len(asked) == 2
	})
	if want := []int{0, 1}; err != nil || !slices.Equal(results, want) || !slices.Equal(asked, want) {
		t.Errorf("got %v and %v after asking about %v, want %v", results, err, asked, want)
	}
}

func TestACancelledJudgingDoesNotFailOneThatSharesItsWork(t *testing.T) {
	c := &cache{folder: t.TempDir(), size: cacheSize}
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithCancel(t.Context())
		go func() {
			_, _ = cached(c, "key", func() (string, error) {
				<-ctx.Done()
				return "", ctx.Err()
			})
		}()
		synctest.Wait()
		go func() {
			synctest.Wait()
			cancel()
		}()
		got, err := cached(c, "key", func() (string, error) { return "made", nil })
		if got != "made" || err != nil {
			t.Errorf("got %q and %v", got, err)
		}
	})
}

func TestNothingStartsAfterALastResult(t *testing.T) {
	seen := make(chan struct{})
	work := func(item int) (int, error) {
		switch item {
		case 0:
			<-seen
		case 2:
			t.Error("an item was started after the last")
		}
		return item, nil
	}
	last := func(result int) bool {
		if result == 1 {
			close(seen)
		}
		return result == 1
	}
	results, err := mapUntilLast(2, []int{0, 1, 2}, work, func(result int) bool { return result == 1 }, last)
	if len(results) != 2 || err != nil {
		t.Errorf("got %v and %v", results, err)
	}
}
