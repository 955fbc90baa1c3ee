package schedule

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"moobot/bot/internal/dispatch"
	"moobot/internal/store"
)

// duePosts first carries out the rows that are acts, since what they schedule may be due at once.
func (s Scheduler) duePosts(ctx context.Context, platform string) []store.Post {
	due, _ := s.Store.DuePosts(ctx, platform) // the store logs its failures
	isAct := func(p store.Post) bool { return s.actOf(p) != nil }
	if !slices.ContainsFunc(due, isAct) {
		return due
	}
	for _, p := range due {
		if !isAct(p) || ctx.Err() != nil {
			continue
		}
		if err := s.act(ctx, p); err != nil && !errors.Is(err, store.ErrStale) {
			err = errors.Join(err, s.Store.Postpone(ctx, p, retryWait(p)))
			s.Log.WarnContext(ctx, "a scheduled act failed", "kind", p.Kind, "space", p.Space, "error", err)
		}
	}
	due, _ = s.Store.DuePosts(ctx, platform)
	return slices.DeleteFunc(due, isAct)
}

// Act changes what is stored, and in the same transaction moves its own row on. Several
// processes may call it at once, and for all but one its error is then [store.ErrStale].
type Act func(context.Context, dispatch.Call, Occasion) error

func (s Scheduler) actOf(p store.Post) Act {
	for _, kind := range s.Kinds {
		if kind.Name == p.Kind && kind.Act != nil {
			return kind.Act
		}
	}
	return nil
}

func (s Scheduler) act(ctx context.Context, p store.Post) error {
	ctx, cancel := context.WithTimeout(ctx, postTimeout)
	defer cancel()
	space, err := s.Store.Space(ctx, p.Space)
	if err != nil {
		return fmt.Errorf("reading the settings: %w", err)
	}
	c := s.Dispatcher.Unasked(p.Space, "", cmp.Or(space.Lang, p.Lang))
	_, err = dispatch.Recover(func() (struct{}, error) {
		return struct{}{}, s.actOf(p)(ctx, c, Occasion{Post: p, Calendar: space.Calendar()})
	})
	return err
}

// retryWait doubles from ten seconds to ten minutes.
func retryWait(p store.Post) time.Duration { return 10 * time.Second << min(p.Tries, 6) }
