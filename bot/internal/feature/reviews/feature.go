// Package reviews lets members read and discuss each other's code: /solutions and
// /review, with the round of reviews after a deadline and the news of each comment.
package reviews

import (
	"time"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/group"
	"moobot/bot/internal/route"
	"moobot/bot/internal/schedule"
	"moobot/bot/internal/spoiler"
	"moobot/internal/store"
)

// Feature serves those commands.
type Feature struct {
	Store  *store.Store
	Groups group.Directory
	Guard  spoiler.Guard
	Now    func() time.Time
}

const (
	solutionRoute        dispatch.Route[solutionArgs]    = "solutions.show"
	solutionCommentRoute dispatch.Route[versionArgs]     = "solutions.comment"
	reviewRoute          dispatch.Route[dispatch.NoArgs] = "review"
	discussionRoute      dispatch.Route[codeArgs]        = "review.read"
	commentRoute         dispatch.Route[commentArgs]     = "review.comment"
)

// Commands declares them.
func (f Feature) Commands() []dispatch.Command {
	return []dispatch.Command{{
		Handler:      route.Solutions.Serve(f.solutions),
		Actions:      []dispatch.Handler{solutionRoute.Serve(f.showSolution), solutionCommentRoute.Serve(f.commentOnSolution)},
		Section:      dispatch.Organise,
		Params:       []dispatch.Param{dispatch.OptionalProblem},
		Rights:       dispatch.InSpace,
		Secret:       true,
		FindsProblem: true,
	}, {
		// It needs no space, since the news of a comment comes by direct message.
		Handler: reviewRoute.Serve(f.review),
		Actions: []dispatch.Handler{discussionRoute.Serve(f.discussion), commentRoute.Serve(f.comment)},
		Section: dispatch.Organise,
		Secret:  true,
	}}
}

// Posts declares what they schedule, and what they add to an assignment's summary.
func (f Feature) Posts() []schedule.Kind {
	return []schedule.Kind{
		{Name: store.Summary, Write: f.round},
		{Name: store.Commented, Write: f.news, Recipient: f.addressee},
	}
}
