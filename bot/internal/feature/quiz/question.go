package quiz

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/route"
	"moobot/internal/catalog"
	"moobot/internal/chat"
	"moobot/internal/store"
	"moobot/internal/study"
	"moobot/solver"
)

// A button names a question and an option by their places, which say nothing of the answer.
type (
	questionArgs struct {
		Quiz     string `arg:"q"`
		Position int    `arg:"at"`
	}
	answerArgs struct {
		Quiz     string `arg:"q"`
		Position int    `arg:"at"`
		Pick     int    `arg:"pick"`
		// Problem is the one that a member chose to practise, for the Next button.
		Problem string `arg:"problem"`
	}
)

// topics lists the kinds of question on some problems.
func topics(problems ...*catalog.Problem) (all []study.Topic) {
	for _, problem := range problems {
		for _, drill := range problem.Drills {
			all = append(all, study.Topic{Problem: problem.Ref, Drill: drill.ID})
		}
	}
	return all
}

// unlockedTopics leaves out the problems of a running mock test, and refuses if that leaves nothing.
func (f Feature) unlockedTopics(ctx context.Context, c dispatch.Call, problems ...*catalog.Problem) (among []study.Topic, locked error) {
	for _, problem := range problems {
		if len(problem.Drills) == 0 {
			continue
		}
		if err := f.Guard.CheckMock(ctx, c, problem); err != nil {
			locked = err
			continue
		}
		among = append(among, topics(problem)...)
	}
	if among == nil {
		return nil, locked
	}
	return among, nil
}

// problemOf returns a topic's problem, or nil if this release lacks it.
func problemOf(c dispatch.Call, topic study.Topic) *catalog.Problem {
	problem, _ := c.Catalog.Get(study.Task{Problem: topic.Problem}) // a stored question is whole without it
	return problem
}

func (f Feature) newRandom() *rand.Rand { return rand.New(rand.NewPCG(f.Random(), f.Random())) }

// newID is short enough for a button, and too long to be hit twice.
func (f Feature) newID() string { return strconv.FormatUint(f.Random(), 36) }

// pose makes a question on one of the [topics].
func (f Feature) pose(c dispatch.Call, topic study.Topic, level int) solver.Question {
	drills := problemOf(c, topic).Drills
	i := slices.IndexFunc(drills, func(drill solver.Drill) bool { return drill.ID == topic.Drill })
	return drills[i].Ask(f.newRandom(), level)
}

// restate words a question without its options.
func restate(c dispatch.Call, q store.Question, title solver.Text) []chat.Block {
	heading := title.Nest("problem", c.Catalog.Name(study.Task{Problem: q.Problem}))
	return slices.Concat(c.Paragraphs(heading), c.Section(q.Setting), []chat.Block{c.Bold(q.Prompt)})
}

func optionButtons(ctx context.Context, c dispatch.Call, q store.Question, to dispatch.Route[answerArgs], problem string) (buttons chat.Buttons) {
	for i, option := range q.Options {
		args := answerArgs{Quiz: q.Quiz, Position: q.Position, Pick: i, Problem: problem}
		buttons = append(buttons, c.Button(ctx, option.Label, to.To(args))...)
	}
	return buttons
}

func explainButton(ctx context.Context, c dispatch.Call, q store.Question) chat.Buttons {
	return route.ExplainButton(ctx, c, problemOf(c, q.Topic), q.Input)
}

// clicked returns the questions of the quiz that a button is about, and the one that it names.
func (f Feature) clicked(ctx context.Context, c dispatch.Call, args questionArgs, kind study.Kind) (quiz []store.Question, q store.Question, err error) {
	if quiz, err = f.Store.Quiz(ctx, c.Space, args.Quiz); err != nil {
		return nil, q, fmt.Errorf("reading a quiz: %w", err)
	}
	if args.Position < 1 || args.Position > len(quiz) {
		return nil, q, dispatch.Refuse(solver.Say("quiz.expired").Num("days", store.KeepDays))
	}
	q = quiz[args.Position-1]
	if q.Kind != kind {
		return nil, q, dispatch.ErrNotYours
	}
	return quiz, q, nil
}

// answer keeps the clicked option, and returns the one that counts.
func (f Feature) answer(ctx context.Context, c dispatch.Call, q store.Question, pick int) (counts int, first bool, err error) {
	if pick < 0 || pick >= len(q.Options) {
		return 0, false, dispatch.ErrExpired
	}
	calendar, err := f.Groups.Calendar(ctx, q.Group.Space)
	if err != nil {
		return 0, false, err
	}
	f.Groups.RememberName(ctx, c.Origin, c.User)
	return f.Store.Answer(ctx, q, c.User, pick, calendar)
}
