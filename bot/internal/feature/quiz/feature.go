// Package quiz asks questions: /practice for one member, and /quiz and the daily quiz
// for a channel.
package quiz

import (
	"time"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/group"
	"moobot/bot/internal/route"
	"moobot/bot/internal/schedule"
	"moobot/bot/internal/spoiler"
	"moobot/internal/catalog"
	"moobot/internal/chat"
	"moobot/internal/store"
)

// Feature serves those commands.
type Feature struct {
	Store  *store.Store
	Groups group.Directory
	Guard  spoiler.Guard
	Now    func() time.Time
	Random func() uint64
}

const (
	gradeRoute  dispatch.Route[answerArgs]   = "practice.answer"
	quizRoute   dispatch.Route[quizArgs]     = "quiz"
	answerRoute dispatch.Route[answerArgs]   = "quiz.answer"
	closeRoute  dispatch.Route[questionArgs] = "quiz.close"
	nextRoute   dispatch.Route[questionArgs] = "quiz.next"
)

// Commands declares them.
func (f Feature) Commands() []dispatch.Command {
	return []dispatch.Command{{
		Handler: route.Practice.Serve(f.practice),
		Actions: []dispatch.Handler{gradeRoute.Serve(f.gradePractice)},
		Section: dispatch.Practise,
		Params:  []dispatch.Param{dispatch.OptionalProblem},
		Ability: catalog.Quizzing,
		Secret:  true,
	}, {
		Handler: quizRoute.Serve(f.quiz),
		Actions: []dispatch.Handler{
			answerRoute.Serve(f.answerQuiz),
			closeRoute.Serve(f.steerClicked(toClose)),
			nextRoute.Serve(f.steerClicked(toNext)),
		},
		Section:      dispatch.Practise,
		Params:       []dispatch.Param{dispatch.OptionalProblem, {Name: "minutes", Kind: chat.WordParam}, {Name: "count", Kind: chat.WordParam}},
		Rights:       dispatch.InChannel,
		Public:       true,
		FindsProblem: true,
	}}
}

// Posts declares what they schedule.
func (f Feature) Posts() []schedule.Kind {
	return []schedule.Kind{{Name: store.Tally, Write: f.timedTally}, {Name: store.Daily, Write: f.dailyQuiz}}
}
