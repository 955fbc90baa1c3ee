package bot

import (
	"cmp"
	"context"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"moobot/internal/chat"
	"moobot/internal/store"
	"moobot/internal/study"
	"moobot/solver"
)

const (
	defaultMinutes, maxMinutes = 3, 24 * 60
	maxQuestions               = 10
	// maxOpenQuizzes leaves a channel room for a daily quiz beside meeting night's.
	maxOpenQuizzes = 3
)

var quizVerbs = map[string]string{"close": "close", "마감": "close", "next": "next", "다음": "next"}

func (b *Bot) quiz(ctx context.Context, c *call) (reply chat.Reply, err error) {
	g, err := inChannel(ctx, c)
	if err != nil {
		return reply, err
	}
	name := c.args.Get("problem")
	switch verb := quizVerbs[strings.ToLower(name)]; {
	case verb != "":
		return b.steerLatestQuiz(ctx, c, verb)
	case c.args.Get(quizArg) == "":
		if err := cmp.Or(b.resolveKnown(ctx, c), b.needBuiltin(c)); err != nil {
			return reply, err
		}
		return b.startQuiz(ctx, c, g)
	}
	quiz, index, err := b.clickedQuestion(ctx, c)
	switch {
	case err != nil:
		return reply, err
	case quiz[index].Kind != study.Quizzed:
		return reply, errNotYours
	case c.args.Get(verbArg) != "":
		return b.steerQuiz(ctx, c, quiz, index, c.args.Get(verbArg))
	}
	return b.answerQuiz(ctx, c, quiz[index])
}

var (
	inMinutes   = regexp.MustCompile(`(?i)(m|mins?|minutes?|분)$`)
	inQuestions = regexp.MustCompile(`(?i)(q|questions?|문제|개)$`)
)

// wholeNumber reads an argument, with or without its unit.
func wholeNumber(c *call, name string, unit *regexp.Regexp, otherwise, most int) (int, error) {
	typed := cmp.Or(strings.TrimSpace(c.args.Get(name)), strconv.Itoa(otherwise))
	n, err := strconv.Atoi(unit.ReplaceAllString(typed, ""))
	if err != nil || n < 1 || n > most {
		param := c.command.Params[slices.IndexFunc(c.command.Params, func(p chat.Param) bool { return p.Name.String() == name })]
		return 0, refuse(solver.Say("quiz.number").With("found", solver.Clip(typed, 40)).With("name", param.Name[c.Lang]).Num("limit", most))
	}
	return n, nil
}

func (b *Bot) startQuiz(ctx context.Context, c *call, g study.Group) (reply chat.Reply, err error) {
	if first, second := c.args.Get("minutes"), c.args.Get("count"); inQuestions.MatchString(first) {
		c.set("count", first)
		c.set("minutes", second)
	}
	minutes, err := wholeNumber(c, "minutes", inMinutes, defaultMinutes, maxMinutes)
	if err != nil {
		return reply, err
	}
	count, err := wholeNumber(c, "count", inQuestions, 1, maxQuestions)
	if err != nil {
		return reply, err
	}
	place := study.Group{Space: c.Space, Channel: c.Channel}
	open, err := b.store.OpenQuestions(ctx, c.Space)
	if err != nil {
		return reply, err
	} else if len(slices.DeleteFunc(open, func(q store.Question) bool { return q.Place != place })) >= maxOpenQuizzes {
		return reply, refuse(solver.Say("quiz.too_many").Num("limit", maxOpenQuizzes))
	}
	pattern := store.Question{Quiz: b.newID(), Total: count, Place: place, Group: g, Owner: c.User, Lang: c.Lang, Lasts: time.Duration(minutes) * time.Minute}
	quiz, err := b.makeQuiz(ctx, pattern, c.problem)
	if err != nil {
		return reply, err
	}
	return chat.Reply{Blocks: b.quizBlocks(ctx, c, quiz[0], solver.Say("quiz.title"))}, nil
}

// makeQuiz stores questions that go through the kinds and get harder, and opens the
// first. Without a problem, it asks about those that are assigned.
func (b *Bot) makeQuiz(ctx context.Context, pattern store.Question, problem *solver.Problem) ([]store.Question, error) {
	assignments, err := b.store.Assignments(ctx, pattern.Group)
	if err != nil {
		return nil, err
	}
	among := topics(slices.DeleteFunc(slices.Clone(b.problems), func(p *solver.Problem) bool {
		return !slices.ContainsFunc(study.Open(assignments, b.now()), func(a study.Assignment) bool { return a.Has(p.ID) })
	})...)
	if problem != nil {
		among = topics(problem)
	} else if among == nil {
		among = topics(b.problems...)
	}
	quiz, order := make([]store.Question, pattern.Total), b.newRandom().Perm(len(among))
	for i := range quiz {
		q := pattern
		q.Kind, q.Position, q.Topic = study.Quizzed, i+1, among[order[i%len(order)]]
		q.Question = b.pose(q.Topic, solver.Easiest+i*solver.Hardest/max(len(quiz), solver.Hardest))
		quiz[i] = q
	}
	quiz[0].Closes = b.now().Add(pattern.Lasts)
	if err := b.store.AddQuestions(ctx, quiz...); err != nil {
		return nil, err
	}
	return b.store.Quiz(ctx, pattern.Place.Space, pattern.Quiz) // another process may have made this day's quiz first
}

func (b *Bot) quizBlocks(ctx context.Context, c *call, q store.Question, title solver.Text) []chat.Block {
	blocks := b.questionBlocks(ctx, c, q, title.Num("position", q.Position).Num("total", q.Total))
	lasts := solver.Say("quiz.minutes").Count(int(q.Lasts.Minutes()))
	if q.Lasts >= 2*time.Hour {
		lasts = solver.Say("quiz.hours").Count(int(q.Lasts.Hours()))
	}
	// The options stay right under the question.
	blocks = slices.Insert(blocks, len(blocks)-1, chat.Block(c.Paragraph(solver.Say("quiz.rules").Nest("lasts", lasts))))
	return withButtons(blocks, b.questionButton(ctx, c, solver.Say("quiz.button.close"), q, arg(verbArg, "close")), b.nextButton(ctx, c, q))
}

func (b *Bot) nextButton(ctx context.Context, c *call, q store.Question) chat.Buttons {
	if q.Position == q.Total {
		return nil
	}
	return b.questionButton(ctx, c, solver.Say("quiz.button.next"), q, arg(verbArg, "next"))
}

func (b *Bot) answerQuiz(ctx context.Context, c *call, q store.Question) (reply chat.Reply, err error) {
	b.speak(ctx, c, false)
	choice, first, err := b.answer(ctx, c, q)
	switch {
	case errors.Is(err, store.ErrClosed) && !q.Closes.IsZero():
		reply = c.say(solver.Say("quiz.closed").Nest("answer", q.Options[q.Right].Label))
		reply.Blocks = append(reply.Blocks, sectionBlocks(c, q.Working)...)
	case errors.Is(err, store.ErrClosed):
		return reply, errExpired
	case err != nil:
		return reply, err
	case first:
		reply = c.say(solver.Say("quiz.noted").Nest("answer", q.Options[choice].Label))
	default:
		reply = c.say(solver.Say("quiz.once").Nest("answer", q.Options[choice].Label))
	}
	reply.Private = true
	return reply, nil
}

// steerLatestQuiz serves a typed "close" or "next".
func (b *Bot) steerLatestQuiz(ctx context.Context, c *call, verb string) (chat.Reply, error) {
	id, err := b.store.LatestQuiz(ctx, study.Group{Space: c.Space, Channel: c.Channel})
	if err != nil {
		return chat.Reply{}, err
	}
	quiz, err := b.store.Quiz(ctx, c.Space, id)
	for i, q := range slices.Backward(quiz) {
		if !q.Closes.IsZero() {
			return b.steerQuiz(ctx, c, quiz, i, verb)
		}
	}
	return chat.Reply{}, cmp.Or(err, error(refuse(solver.Say("quiz.none"))))
}

// steerQuiz closes a question, and for "next" opens the one after it.
func (b *Bot) steerQuiz(ctx context.Context, c *call, quiz []store.Question, index int, verb string) (reply chat.Reply, err error) {
	space, err := b.store.Space(ctx, c.Space)
	if err != nil {
		return reply, err
	}
	q, advancing := quiz[index], verb == "next" && index+1 < len(quiz)
	if q.Owner != c.User && requireOrganiser(ctx, c, space) != nil {
		return reply, refuse(solver.Say("quiz.not_host"))
	}
	if q.Closes.IsZero() {
		return reply, errExpired
	}
	tally, err := b.closeQuestion(ctx, c, quiz, index, !advancing)
	if err != nil {
		return reply, err
	}
	// Whoever takes the post from the schedule makes it, be that a click or the clock.
	if taken, err := b.store.Take(ctx, q.Tally(), time.Time{}); err != nil {
		return reply, err
	} else if taken {
		reply.Blocks = tally
	}
	if advancing {
		next := quiz[index+1]
		next.Closes = b.now().Add(next.Lasts)
		if err := b.store.OpenQuestion(ctx, next); err == nil {
			reply.Blocks = append(reply.Blocks, b.quizBlocks(ctx, c, next, solver.Say("quiz.title"))...)
		} else if !errors.Is(err, store.ErrStale) {
			return reply, err
		}
	}
	if reply.Blocks == nil {
		return reply, refuse(solver.Say("quiz.already"))
	}
	return reply, nil
}
