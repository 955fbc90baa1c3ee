package bot

import (
	"context"
	"errors"
	"slices"

	"moobot/internal/judge"
	"moobot/internal/judge/language"
	"moobot/solver"
)

// whyNotHere returns the reason why this process does not judge, or nil.
func (b *Bot) whyNotHere() *solver.Text {
	if b.judge == nil || b.slots == 0 {
		return new(solver.Say("judge.off.slots"))
	}
	if off, ok := errors.AsType[*judge.Unavailable](b.judge.Check()); ok {
		return &off.Why
	}
	return nil
}

// whyNoJudging returns the reason why nobody will judge a call's program, or nil. A shared
// database is there for workers, so its queue stays open while none is running.
func (b *Bot) whyNoJudging(ctx context.Context, c *call) *solver.Text {
	why := b.whyNotHere()
	if why != nil && c.patience == nil && (b.store.IsShared() || b.languages(ctx) != nil) {
		return nil
	}
	return why
}

// whyNotJudged is whyNoJudging, which also knows a problem that cannot be judged.
func (b *Bot) whyNotJudged(ctx context.Context, c *call) *solver.Text {
	if c.brought != nil {
		if problem, err := c.brought.Open(); err == nil && problem.Unsupported != nil { // any other fault is the judge's to report
			return new(faultText(c.brought.Name(), problem.Unsupported))
		}
	}
	return b.whyNoJudging(ctx, c)
}

// languages returns those that this process judges, or else those of the others that do.
func (b *Bot) languages(ctx context.Context) (judged []*language.Language) {
	if b.whyNotHere() == nil {
		return b.judge.Languages()
	}
	ids, _ := b.store.JudgedLanguages(ctx) // without the database nobody judges
	for _, l := range language.All {
		if slices.Contains(ids, l.ID) {
			judged = append(judged, l)
		}
	}
	return judged
}

// checkLanguage takes any language that it knows while no judge is running.
func (b *Bot) checkLanguage(ctx context.Context, c *call, p language.Source) error {
	judged := b.languages(ctx)
	if judged == nil && b.whyNotHere() != nil {
		judged = language.All
	}
	if p.Language == nil {
		refused := refuse(solver.Say("submit.no_language").With("languages", language.Names(judged)))
		refused.editable = c.posting.ID == "" && !c.hasMaterial()
		return refused
	} else if slices.Contains(judged, p.Language) {
		return nil
	}
	why := solver.Say("submit.no_worker").With("language", p.Language.Name)
	if b.whyNotHere() == nil {
		if off, ok := errors.AsType[*judge.Unavailable](b.judge.Has(p.Language)); ok {
			why = off.Why
		}
	}
	return refuse(why, solver.Say("submit.languages").With("languages", language.Names(judged)))
}
