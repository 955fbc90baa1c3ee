package bot

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	"moobot/internal/chat"
	"moobot/internal/chat/transport"
	"moobot/internal/judge"
	"moobot/internal/judge/language"
	"moobot/internal/store"
	"moobot/solver"
)

// Work does what goes on between requests, until ctx ends: it judges queued
// submissions, and makes verdicts and scheduled posts through the adapters' couriers.
func (b *Bot) Work(ctx context.Context, couriers ...chat.Courier) {
	if b.store == nil {
		return
	}
	byPlatform := map[string]chat.Courier{}
	var scheduling sync.WaitGroup
	defer scheduling.Wait()
	for _, courier := range couriers {
		byPlatform[courier.Platform()] = courier
		scheduling.Go(func() {
			for transport.Sleep(ctx, time.Second) {
				b.PostDue(ctx, courier)
			}
		})
	}
	workers := store.Workers{
		Judge:     b.judgeQueued,
		Show:      func(ctx context.Context, id string) error { return b.show(ctx, id, byPlatform) },
		Platforms: slices.Collect(maps.Keys(byPlatform)),
	}
	if b.whyNotHere() == nil {
		workers.Slots = b.slots
		for _, l := range b.judge.Languages() {
			workers.Languages = append(workers.Languages, l.ID)
		}
	}
	b.store.Work(ctx, workers)
}

// unasked returns a call with which to word a post that answers no request.
func (b *Bot) unasked(space chat.SpaceID, user chat.UserID, lang chat.Lang) *call {
	return &call{Origin: chat.Origin{Space: space, User: user}, Printer: b.texts.In(cmp.Or(lang, b.lang))}
}

// show is the job that brings a submission's reply up to date.
func (b *Bot) show(ctx context.Context, id string, couriers map[string]chat.Courier) error {
	j, err := b.store.BeginShowing(ctx, id)
	if err != nil || j.ID == "" {
		return err
	}
	courier, settling := couriers[j.Space.Platform()], context.WithoutCancel(ctx)
	if err := b.showStage(ctx, j, courier); err != nil && !errors.Is(err, chat.ErrUnsure) && j.Stage == store.Judged {
		return errors.Join(err, b.store.FinishShowing(settling, id, store.Queued))
	}
	// The announcement comes last, since it is better lost than made twice.
	if err := b.store.FinishShowing(settling, id, j.Stage); err != nil {
		return err
	}
	if j.Stage == store.Judged && j.Verdict == string(judge.Accepted) && j.Announces {
		b.announce(ctx, j, courier)
	}
	return nil
}

func (b *Bot) showStage(ctx context.Context, j store.Judging, courier chat.Courier) (err error) {
	c := b.unasked(j.Space, j.User, j.Lang)
	var reply chat.Reply
	switch j.Stage {
	case store.Judged:
		if reply, err = b.verdict(ctx, c, j.Submission, !j.Public); err != nil {
			return err
		}
	case store.Shrinking:
		reply = b.status(ctx, c, j.Submission, solver.Say("submit.shrinking"))
	default:
		reply = b.status(ctx, c, j.Submission, working(j.Submission))
	}
	reply.Phrases, err = b.phrases[c.Lang], chat.ErrGone
	if j.Address != "" {
		_, err = courier.Edit(ctx, j.Address, reply)
	}
	if !errors.Is(err, chat.ErrGone) || j.Stage != store.Judged {
		return err
	}
	to := courier.Direct(j.User)
	if j.Public {
		to = courier.Channel(j.Channel)
	}
	_, err = courier.Send(ctx, to, reply, "verdict/"+j.ID)
	return err
}

func (b *Bot) announce(ctx context.Context, j store.Judging, courier chat.Courier) {
	chosen, _ := b.store.Languages(ctx, j.Group.Space, j.User) // the submission's own language serves too
	c := b.unasked(j.Space, j.User, cmp.Or(chosen.Space, j.Lang))
	news := c.say(solver.Say("submit.announce").With("name", b.knownName(ctx, j.Group.Space, j.Author)).
		Nest("problem", b.subject(j.Submission)).With("language", language.Find(j.Language).Name))
	_, _ = courier.Send(ctx, courier.Channel(j.Group.Channel), news, "announce/"+j.ID) // the courier logs and counts its failures
}
