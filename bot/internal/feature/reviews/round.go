package reviews

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/schedule"
	"moobot/internal/chat"
	"moobot/internal/store"
	"moobot/internal/study"
	"moobot/internal/study/review"
	"moobot/solver"
)

// maxPings leaves room for the rest of the summary on every platform.
const maxPings = 25

// round gives the reviews of an assignment that has ended, and says so in its summary.
// Every process that words the summary comes here, and all find the same round.
func (f Feature) round(ctx context.Context, c dispatch.Call, o schedule.Occasion) ([]chat.Block, error) {
	rule, err := f.Store.Reviews().Rule(ctx, o.Group)
	if !rule.IsOn() || o.Missed && o.Overtaken { // such a summary is not posted, so nobody would hear
		return nil, err
	}
	if err := f.give(ctx, o, rule); err != nil && !errors.Is(err, store.ErrStale) {
		return nil, fmt.Errorf("giving the reviews: %w", err)
	}
	given, err := f.Store.Reviews().Of(ctx, o.Group, "")
	given = slices.DeleteFunc(given, func(r store.Review) bool { return r.Assignment != o.Number || !r.Done.IsZero() })
	if len(given) == 0 {
		return nil, err
	}
	said := solver.Say("review.round.optional")
	if rule.Required {
		said = solver.Say("review.round.required")
	}
	line := c.Paragraph(said.Nest("time", o.Calendar.Spell(given[0].Due, f.Now())))
	for _, r := range given[:min(len(given), maxPings)] {
		line = append(line, chat.Plain(" "), chat.Span{Kind: chat.PingSpan, Text: string(r.Reader)})
	}
	if len(given) > maxPings {
		line = append(line, c.Paragraph(solver.Say("reminder.more").Count(len(given)-maxPings))...)
	}
	return chat.WithButtons([]chat.Block{line}, c.Button(ctx, solver.Say("review.button.review"), reviewRoute.To(dispatch.NoArgs{}))), nil
}

func (f Feature) give(ctx context.Context, o schedule.Occasion, rule review.Rule) error {
	ledger, err := f.Store.Ledger(ctx, o.Group, "")
	a, found := study.Numbered(ledger.Assignments, o.Number)
	if err != nil || !found || a.IsOpen(f.Now()) {
		return err
	}
	shared, err := f.sharedFor(ctx, o.Group, ledger, a)
	if err != nil {
		return err
	}
	earlier, err := f.Store.Reviews().Of(ctx, o.Group, "")
	if err != nil {
		return err
	}
	round := store.ReviewRound{Assignment: a.Number, Due: rule.Due(o.Calendar, a.Due), Required: rule.Required, Code: map[chat.UserID]review.Code{}}
	if o.Missed { // the readers get their full time
		round.Due = rule.Due(o.Calendar, f.Now())
	}
	pairs := make([]review.Pair, len(earlier))
	for i, r := range earlier {
		pairs[i] = r.Pair
		if r.Assignment == a.Number {
			round.Known++
		}
	}
	for _, pair := range review.Match(a.Number, shared, pairs) {
		problem, _ := shared.Problem(pair)
		code, err := f.Store.Reviews().Solution(ctx, o.Group, pair.Author, ledger.Task(problem))
		if err != nil {
			return err
		}
		if code.ID != "" && !code.Hidden { // it may have gone this instant
			round.Code[pair.Reader] = code
		}
	}
	return f.Store.Reviews().Give(ctx, o.Group, round)
}

// sharedFor returns the code that counts for an assignment, of the members who are not paused.
func (f Feature) sharedFor(ctx context.Context, g study.Group, ledger study.Ledger, a study.Assignment) (review.Shared, error) {
	hasCode, err := f.Store.Reviews().Shared(ctx, g)
	shared := review.Shared{}
	for _, m := range ledger.Members {
		result := ledger.Result(m, a, f.Now())
		for _, cell := range slices.Concat(result.Chosen, result.Cells) {
			isSolved := cell.Status == study.Done || cell.Status == study.Late
			if isSolved && !m.Paused && hasCode[study.Work{User: m.User, Problem: cell.Problem}] {
				shared[m.User] = append(shared[m.User], cell.Problem)
			}
		}
	}
	return shared, err
}
