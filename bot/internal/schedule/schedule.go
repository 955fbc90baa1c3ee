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

// Kind is a kind of scheduled post. Several of one name each write a part of the same post, in order.
type Kind struct {
	Name store.PostKind
	// Write words a post. No blocks means that there is nothing to say any more, and
	// [store.ErrNotYet] that it must wait a moment.
	Write func(context.Context, dispatch.Call, Occasion) ([]chat.Block, error)
	// Recipient, if set, may name a member who gets the post in place of the channel. They are the user of Write's call.
	Recipient func(context.Context, Occasion) (chat.UserID, error)
	// Act is set in place of Write for a kind that says nothing itself.
	Act Act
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
	due := s.duePosts(ctx, courier.Platform())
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
	c, err := s.callFor(ctx, o)
	if err != nil {
		return fmt.Errorf("finding the recipient: %w", err)
	}
	blocks, failure := dispatch.Recover(func() ([]chat.Block, error) { return s.write(ctx, c, o) })
	if errors.Is(failure, store.ErrNotYet) || errors.Is(failure, store.ErrUnavailable) {
		return failure
	}
	taken, err := s.Store.Take(ctx, o.Post, o.Calendar.Next(study.Clock(o.Number), s.Now()))
	if !taken {
		return errors.Join(failure, err)
	}
	if failure == nil && blocks != nil {
		failure = send(ctx, courier, o.Post, c.User, chat.Reply{Blocks: blocks, Phrases: c.Phrases()})
	}
	if failure == nil || errors.Is(failure, chat.ErrUnsure) || o.Tries+1 >= maxTries {
		return failure
	}
	return errors.Join(failure, s.Store.PutBack(context.WithoutCancel(ctx), o.Post, retryWait(o.Post)))
}

func (s Scheduler) kindsOf(o Occasion) []Kind {
	return slices.DeleteFunc(slices.Clone(s.Kinds), func(kind Kind) bool { return kind.Name != o.Kind })
}

// callFor returns the call that words a post, in the language of whoever will read it.
func (s Scheduler) callFor(ctx context.Context, o Occasion) (c dispatch.Call, err error) {
	var user chat.UserID
	if kinds := s.kindsOf(o); len(kinds) > 0 && kinds[0].Recipient != nil {
		if user, err = kinds[0].Recipient(ctx, o); err != nil {
			return c, err
		}
	}
	chosen, err := s.Store.Languages(ctx, o.Space, user)
	return s.Dispatcher.Unasked(o.Space, user, cmp.Or(chosen.User, chosen.Space, o.Lang)), err
}

func (s Scheduler) write(ctx context.Context, c dispatch.Call, o Occasion) (blocks []chat.Block, err error) {
	kinds := s.kindsOf(o)
	if len(kinds) == 0 {
		return nil, fmt.Errorf("there is no kind of post %q", o.Kind)
	}
	for _, kind := range kinds {
		part, err := kind.Write(ctx, c, o)
		if err != nil {
			return nil, err
		}
		blocks = append(blocks, part...)
	}
	return blocks, nil
}

func send(ctx context.Context, courier chat.Courier, p store.Post, recipient chat.UserID, reply chat.Reply) error {
	key := fmt.Sprint(p.Group, p.Kind, p.Quiz, p.Number, p.Meant.Unix())
	_, err := dispatch.Recover(func() (chat.Address, error) {
		if recipient != "" {
			return courier.Send(ctx, courier.Direct(recipient), reply, key)
		}
		return courier.Send(ctx, courier.Channel(p.Channel), reply, key)
	})
	if errors.Is(err, dispatch.ErrPanic) {
		return errors.Join(err, chat.ErrUnsure)
	}
	return err
}
