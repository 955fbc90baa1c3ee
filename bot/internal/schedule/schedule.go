// Package schedule makes the posts that have come due.
//
// A post leaves the schedule just before it is sent, and goes back only if it surely
// did not arrive. So no restart can double it, and only a crash in that instant loses it.
package schedule

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"moobot/bot/internal/dispatch"
	"moobot/internal/chat"
	"moobot/internal/chat/transport"
	"moobot/internal/store"
	"moobot/internal/study"
)

const (
	// MissedAfter is how late a post must be to count as missed, rather than delayed.
	MissedAfter = time.Hour
	// maxTries, with a wait that doubles from ten seconds to ten minutes, span a day.
	maxTries     = 150
	postTimeout  = 30 * time.Second
	groupsAtOnce = 8
)

// Kind is a kind of scheduled post.
type Kind struct {
	Name store.PostKind
	// Write words a post. No blocks means that there is nothing to say any more, and
	// [store.ErrNotYet] that it must wait a moment.
	Write func(context.Context, dispatch.Call, Occasion) ([]chat.Block, error)
}

// Occasion is a post that is being made.
type Occasion struct {
	store.Post
	Calendar study.Calendar
	// Missed is set if it is very late, and Overtaken if a later one of its kind is due too.
	Missed, Overtaken bool
}

// Scheduler makes the posts of some kinds.
type Scheduler struct {
	Kinds      []Kind
	Dispatcher *dispatch.Dispatcher
	Store      *store.Store
	Log        *slog.Logger
	Now        func() time.Time
}

// Run makes the posts of a courier's platform as they come due, until ctx ends.
func (s Scheduler) Run(ctx context.Context, courier chat.Courier) {
	for transport.Sleep(ctx, time.Second) {
		s.PostDue(ctx, courier)
	}
}

// PostDue makes those that are due now, each group's in order.
func (s Scheduler) PostDue(ctx context.Context, courier chat.Courier) {
	due, _ := s.Store.DuePosts(ctx, courier.Platform()) // the store logs its failures
	byGroup := map[study.Group][]store.Post{}
	for _, p := range due {
		byGroup[p.Group] = append(byGroup[p.Group], p)
	}
	var posting errgroup.Group
	posting.SetLimit(groupsAtOnce)
	for _, posts := range byGroup {
		posting.Go(func() error {
			s.postInOrder(ctx, courier, posts)
			return nil
		})
	}
	_ = posting.Wait() // each failure has been logged
}

func (s Scheduler) postInOrder(ctx context.Context, courier chat.Courier, posts []store.Post) {
	for i, p := range posts {
		if ctx.Err() != nil {
			return
		}
		overtakes := func(later store.Post) bool { return later.Kind == p.Kind && later.Meant.After(p.Meant) }
		o := Occasion{Post: p, Missed: s.Now().Sub(p.Meant) > MissedAfter, Overtaken: slices.ContainsFunc(posts[i+1:], overtakes)}
		if err := s.post(ctx, courier, o); err != nil && !errors.Is(err, store.ErrNotYet) {
			s.Log.WarnContext(ctx, "a scheduled post failed", "kind", p.Kind, "space", p.Space, "error", err)
		}
	}
}

func (s Scheduler) post(ctx context.Context, courier chat.Courier, o Occasion) error {
	// A shutdown lets this post finish.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), postTimeout)
	defer cancel()
	space, err := s.Store.Space(ctx, o.Space)
	if err != nil {
		return fmt.Errorf("reading the settings: %w", err)
	}
	o.Calendar = space.Calendar()
	c := s.Dispatcher.Unasked(o.Space, "", cmp.Or(space.Lang, o.Lang))
	blocks, failure := dispatch.Recover(func() ([]chat.Block, error) { return s.write(ctx, c, o) })
	if errors.Is(failure, store.ErrNotYet) || errors.Is(failure, store.ErrUnavailable) {
		return failure
	}
	taken, err := s.Store.Take(ctx, o.Post, o.Calendar.Next(study.Clock(o.Number), s.Now()))
	if !taken {
		return errors.Join(failure, err)
	}
	if failure == nil && blocks != nil {
		failure = send(ctx, courier, o.Post, chat.Reply{Blocks: blocks, Phrases: c.Phrases()})
	}
	if failure == nil || errors.Is(failure, chat.ErrUnsure) || o.Tries+1 >= maxTries {
		return failure
	}
	wait := 10 * time.Second << min(o.Tries, 6)
	return errors.Join(failure, s.Store.PutBack(context.WithoutCancel(ctx), o.Post, wait))
}

func (s Scheduler) write(ctx context.Context, c dispatch.Call, o Occasion) ([]chat.Block, error) {
	i := slices.IndexFunc(s.Kinds, func(kind Kind) bool { return kind.Name == o.Kind })
	if i < 0 {
		return nil, fmt.Errorf("there is no kind of post %q", o.Kind)
	}
	return s.Kinds[i].Write(ctx, c, o)
}

func send(ctx context.Context, courier chat.Courier, p store.Post, reply chat.Reply) error {
	key := fmt.Sprint(p.Group, p.Kind, p.Quiz, p.Number, p.Meant.Unix())
	_, err := dispatch.Recover(func() (chat.Address, error) {
		return courier.Send(ctx, courier.Channel(p.Channel), reply, key)
	})
	if errors.Is(err, dispatch.ErrPanic) {
		return errors.Join(err, chat.ErrUnsure)
	}
	return err
}
