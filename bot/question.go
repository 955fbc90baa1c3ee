package bot

import (
	"context"
	"math/rand/v2"
	"slices"
	"strconv"

	"moobot/internal/chat"
	"moobot/internal/paste"
	"moobot/internal/store"
	"moobot/internal/study"
	"moobot/solver"
)

// A button names a question and an option by their places, which say nothing of the answer.
const quizArg, positionArg, pickArg = "q", "at", "pick"

// topics lists the kinds of question on some problems.
func topics(problems ...*solver.Problem) (all []study.Topic) {
	for _, problem := range problems {
		for _, drill := range problem.Drills {
			all = append(all, study.Topic{Problem: problem.ID, Drill: drill.ID})
		}
	}
	return all
}

func (b *Bot) newRandom() *rand.Rand { return rand.New(rand.NewPCG(b.random(), b.random())) }

// newID is short enough for a button, and too long to be hit twice.
func (b *Bot) newID() string { return strconv.FormatUint(b.random(), 36) }

func (b *Bot) pose(topic study.Topic, level int) solver.Question {
	drills := b.problems.Find(topic.Problem).Drills
	return drills[slices.IndexFunc(drills, func(d solver.Drill) bool { return d.ID == topic.Drill })].Ask(b.newRandom(), level)
}

// questionButton makes a call about a question.
func (b *Bot) questionButton(ctx context.Context, c *call, label solver.Text, q store.Question, more ...chat.Arg) chat.Buttons {
	command := "quiz"
	if q.Kind == study.Practised {
		command = "practice"
	}
	return b.button(ctx, c, label, command, append(more, arg(quizArg, q.Quiz), arg(positionArg, strconv.Itoa(q.Position)))...)
}

func (b *Bot) questionBlocks(ctx context.Context, c *call, q store.Question, title solver.Text, more ...chat.Arg) []chat.Block {
	var options chat.Buttons
	for i, option := range q.Options {
		options = append(options, b.questionButton(ctx, c, option.Label, q, append(more, arg(pickArg, strconv.Itoa(i)))...)...)
	}
	return withButtons(b.restate(c, q, title), options)
}

func (b *Bot) restate(c *call, q store.Question, title solver.Text) []chat.Block {
	heading := c.Paragraph(title.Nest("problem", b.taskName(study.Task{Problem: q.Problem})))
	return slices.Concat([]chat.Block{heading}, sectionBlocks(c, q.Setting), []chat.Block{chat.Paragraph{chat.Bold(c.Plain(q.Prompt))}})
}

// clickedQuestion returns the quiz that a button is about, and the question's index in it.
func (b *Bot) clickedQuestion(ctx context.Context, c *call) (quiz []store.Question, index int, err error) {
	if quiz, err = b.store.Quiz(ctx, c.Space, c.args.Get(quizArg)); err != nil {
		return nil, 0, err
	}
	position, _ := strconv.Atoi(c.args.Get(positionArg))
	if position < 1 || position > len(quiz) {
		return nil, 0, refuse(solver.Say("quiz.expired").Num("days", store.KeepDays))
	}
	return quiz, position - 1, nil
}

// answer keeps the clicked option, and returns the one that counts.
func (b *Bot) answer(ctx context.Context, c *call, q store.Question) (counts int, first bool, err error) {
	pick, err := strconv.Atoi(c.args.Get(pickArg))
	if err != nil || pick < 0 || pick >= len(q.Options) {
		return 0, false, errExpired
	}
	calendar, err := b.calendar(ctx, q.Group.Space)
	if err != nil {
		return 0, false, err
	}
	b.meet(ctx, c, c.User)
	return b.store.Answer(ctx, q, c.User, pick, calendar)
}

// checkNotQuizzed refuses to work on an input while a quiz in the space asks about it.
func (b *Bot) checkNotQuizzed(ctx context.Context, c *call, inputs ...paste.Input) error {
	open, _ := b.store.OpenQuestions(ctx, c.Space) // without the database no quiz can be answered either
	for _, q := range open {
		if slices.ContainsFunc(inputs, func(in paste.Input) bool { return in.Problem.ID == q.Problem && in.Problem.Reveals(in.Text, q.Input) }) {
			return refuse(solver.Say("quiz.no_solving"))
		}
	}
	return nil
}
