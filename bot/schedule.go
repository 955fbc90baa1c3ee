package bot

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"moobot/internal/chat"
	"moobot/internal/store"
	"moobot/internal/study"
)

const (
	// missedAfter is how late a post must be to count as missed, rather than delayed.
	missedAfter = time.Hour
	// postTries, with a wait that doubles from ten seconds to ten minutes, span a day.
	postTries   = 150
	postTimeout = 30 * time.Second
)

// PostDue makes the scheduled posts that have come due on a courier's platform.
//
// A post leaves the schedule just before it is sent, and goes back only if it surely
// did not arrive. So no restart can double it, and only a crash in that instant loses it.
func (b *Bot) PostDue(ctx context.Context, courier chat.Courier) {
	due, _ := b.store.DuePosts(ctx, courier.Platform()) // the store logs its failures
	byGroup := map[study.Group][]store.Post{}
	for _, p := range due {
		byGroup[p.Group] = append(byGroup[p.Group], p)
	}
	var posting errgroup.Group
	posting.SetLimit(8)
	for _, posts := range byGroup {
		posting.Go(func() error {
			for i := 0; i < len(posts) && ctx.Err() == nil; i++ {
				overtaken := slices.ContainsFunc(posts[i+1:], func(later store.Post) bool { return later.Kind == posts[i].Kind && later.Meant.After(posts[i].Meant) })
				if err := b.post(ctx, courier, posts[i], overtaken); err != nil && !errors.Is(err, store.ErrNotYet) {
					b.log.WarnContext(ctx, "a scheduled post failed", "kind", posts[i].Kind, "space", posts[i].Space, "error", err)
				}
			}
			return nil
		})
	}
	_ = posting.Wait() // each failure has been logged
}

// occasion is a post that is being made.
type occasion struct {
	store.Post
	*call
	calendar study.Calendar
	missed   bool
}

func (b *Bot) post(ctx context.Context, courier chat.Courier, p store.Post, overtaken bool) (err error) {
	// A shutdown lets this post finish.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), postTimeout)
	defer cancel()
	space, err := b.store.Space(ctx, p.Space)
	if err != nil {
		return err
	}
	o := occasion{p, b.unasked(p.Space, "", cmp.Or(space.Lang, p.Lang)), space.Calendar(), b.now().Sub(p.Meant) > missedAfter}
	var blocks []chat.Block
	switch p.Kind {
	case store.Reminder:
		blocks, err = b.reminder(ctx, o)
	case store.Summary:
		if blocks, err = b.summary(ctx, o); o.missed && overtaken {
			blocks = nil
		}
	case store.Tally:
		blocks, err = b.timedTally(ctx, o)
	case store.Daily:
		blocks, err = b.dailyQuiz(ctx, o)
	}
	if err != nil {
		return err
	}
	if taken, err := b.store.Take(ctx, p, o.calendar.Next(study.Clock(p.Number), b.now())); !taken || blocks == nil {
		return err
	}
	key := fmt.Sprint(p.Group, p.Kind, p.Quiz, p.Number, p.Meant.Unix())
	_, err = courier.Send(ctx, courier.Channel(p.Channel), chat.Reply{Blocks: blocks, Phrases: b.phrases[o.call.Lang]}, key)
	if err != nil && !errors.Is(err, chat.ErrUnsure) && p.Tries+1 < postTries {
		return errors.Join(err, b.store.PutBack(context.WithoutCancel(ctx), p, 10*time.Second<<min(p.Tries, 6)))
	}
	return err
}
