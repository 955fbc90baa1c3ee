package queue

import (
	"context"
	"errors"
	"slices"

	"moobot/bot/internal/dispatch"
	"moobot/internal/judge"
	"moobot/internal/judge/language"
	"moobot/solver"
)

// offHere reports whether this process runs no jobs, and why.
func (q *Queue) offHere() (why solver.Text, off bool) {
	if q.Judge == nil || q.Slots == 0 {
		return solver.Say("judge.off.slots"), true
	}
	if unavailable, ok := errors.AsType[*judge.Unavailable](q.Judge.Check()); ok {
		return unavailable.Why, true
	}
	return solver.Text{}, false
}

func (q *Queue) runsHere() bool {
	_, off := q.offHere()
	return !off
}

// Off reports whether nobody will run a call's job, and why. A shared database is there
// for workers, so its queue stays open while none is running.
func (q *Queue) Off(ctx context.Context, c dispatch.Call) (why solver.Text, off bool) {
	why, off = q.offHere()
	if off && c.WaitCtx == nil && (q.Store.IsShared() || q.languages(ctx) != nil) {
		return solver.Text{}, false
	}
	return why, off
}

// CheckOpen refuses a call whose job nobody will run.
func (q *Queue) CheckOpen(ctx context.Context, c dispatch.Call) error {
	if why, off := q.Off(ctx, c); off {
		return dispatch.Refuse(why)
	}
	return nil
}

// languages returns those that this process judges, or else those of the others that do.
func (q *Queue) languages(ctx context.Context) (judged []*language.Language) {
	if q.runsHere() {
		return q.Judge.Languages()
	}
	ids, _ := q.Store.JudgedLanguages(ctx) // without the database nobody judges
	for _, l := range language.All {
		if slices.Contains(ids, l.ID) {
			judged = append(judged, l)
		}
	}
	return judged
}

// CheckLanguage refuses a source that no judge can run. While none is running, it
// takes any language that it knows.
func (q *Queue) CheckLanguage(ctx context.Context, c dispatch.Call, source language.Source) error {
	judged := q.accepted(ctx)
	if source.Language != nil && source.Language.IsServedBy(judged) {
		return nil
	}
	if source.Language == nil {
		unknown := solver.Say("submit.no_language").With("languages", language.Names(judged))
		if c.Posting.ID == "" && !c.HasMaterial() {
			return c.Mendable(unknown)
		}
		return dispatch.Refuse(unknown)
	}
	return dispatch.Refuse(q.WhyNotIn(ctx, source.Language)...)
}

func (q *Queue) accepted(ctx context.Context) []*language.Language {
	judged := q.languages(ctx)
	if judged == nil && !q.runsHere() {
		return language.All
	}
	return judged
}

// WhyNotIn says why no judge can run a language, and which they can.
func (q *Queue) WhyNotIn(ctx context.Context, l *language.Language) []solver.Text {
	return []solver.Text{q.whyNotIn(l), solver.Say("submit.languages").With("languages", language.Names(q.accepted(ctx)))}
}

func (q *Queue) whyNotIn(l *language.Language) solver.Text {
	if !l.Judged() {
		return solver.Say("submit.unjudged").With("language", l.Name)
	}
	if q.runsHere() {
		if unavailable, ok := errors.AsType[*judge.Unavailable](q.Judge.Has(l)); ok {
			return unavailable.Why
		}
	}
	return solver.Say("submit.no_worker").With("language", l.Name)
}
