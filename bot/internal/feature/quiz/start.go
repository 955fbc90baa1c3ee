package quiz

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/schedule"
	"moobot/bot/internal/words"
	"moobot/internal/catalog"
	"moobot/internal/chat"
	"moobot/internal/store"
	"moobot/internal/study"
	"moobot/solver"
)

// maxOpenQuizzes leaves a channel room for a daily quiz beside meeting night's.
const maxOpenQuizzes = 3

type quizArgs struct {
	// Problem may also be "close" or "next".
	Problem string `arg:"problem"`
	Minutes string `arg:"minutes"`
	Count   string `arg:"count"`
}

// number is a parameter that takes a whole number, with or without its unit.
type number struct {
	name        solver.Text
	unit        *regexp.Regexp
	usual, most int
}

var (
	minutesParam = number{solver.Say("param.minutes.name"), regexp.MustCompile(`(?i)(m|mins?|minutes?|분)$`), 3, 24 * 60}
	countParam   = number{solver.Say("param.count.name"), regexp.MustCompile(`(?i)(q|questions?|문제|개)$`), 1, 10}
)

func (n number) read(typed string) (int, error) {
	typed = cmp.Or(strings.TrimSpace(typed), strconv.Itoa(n.usual))
	value, err := strconv.Atoi(n.unit.ReplaceAllString(typed, ""))
	if err != nil || value < 1 || value > n.most {
		return 0, dispatch.Refuse(solver.Say("quiz.number").With("found", solver.Clip(typed, 40)).Nest("name", n.name).Num("limit", n.most))
	}
	return value, nil
}

func (f Feature) quiz(ctx context.Context, c dispatch.Call, args quizArgs) (chat.Reply, error) {
	switch {
	case words.Is(args.Problem, "close", "마감"):
		return f.steerLatest(ctx, c, toClose)
	case words.Is(args.Problem, "next", "다음"):
		return f.steerLatest(ctx, c, toNext)
	}
	problem, err := c.FindAble(args.Problem, catalog.Quizzing)
	if err != nil {
		return chat.Reply{}, err
	}
	if countParam.unit.MatchString(args.Minutes) {
		args.Minutes, args.Count = args.Count, args.Minutes
	}
	minutes, minutesErr := minutesParam.read(args.Minutes)
	count, countErr := countParam.read(args.Count)
	if err := cmp.Or(minutesErr, countErr, c.CheckCanPost(ctx)); err != nil {
		return chat.Reply{}, err
	}
	place := study.Group{Space: c.Space, Channel: c.Channel}
	if err := f.checkRoom(ctx, place); err != nil {
		return chat.Reply{}, err
	}
	first, err := f.start(ctx, c, problem, store.Question{
		Quiz:  f.newID(),
		Total: count,
		Place: place,
		Group: f.Groups.Here(ctx, c.Origin),
		Owner: c.User,
		Lasts: time.Duration(minutes) * time.Minute,
	})
	if err != nil {
		return chat.Reply{}, err
	}
	return chat.Reply{Blocks: quizBlocks(ctx, c, first, solver.Say("quiz.title"))}, nil
}

func (f Feature) checkRoom(ctx context.Context, place study.Group) error {
	open, err := f.Store.OpenQuestions(ctx, place.Space)
	if err != nil {
		return fmt.Errorf("counting the open quizzes: %w", err)
	}
	here := slices.DeleteFunc(open, func(q store.Question) bool { return q.Place != place })
	if len(here) >= maxOpenQuizzes {
		return dispatch.Refuse(solver.Say("quiz.too_many").Num("limit", maxOpenQuizzes))
	}
	return nil
}

// dailyQuiz stays open for the rest of its day, and for at least an hour.
func (f Feature) dailyQuiz(ctx context.Context, c dispatch.Call, o schedule.Occasion) ([]chat.Block, error) {
	if among, _ := f.unlockedTopics(ctx, c, c.Catalog.Shipped()...); o.Missed || among == nil { // a mock test may have every problem
		return nil, nil
	}
	tomorrow := o.Calendar.Start(o.Calendar.Day(o.Meant) + 1)
	first, err := f.start(ctx, c, nil, store.Question{
		Quiz:  store.Digest(fmt.Sprint(o.Group, o.Meant.Unix()))[:12],
		Total: 1,
		Place: o.Group,
		Group: o.Group,
		Lasts: max(tomorrow.Sub(o.Meant), time.Hour),
	})
	if err != nil {
		return nil, err
	}
	return quizBlocks(ctx, c, first, solver.Say("quiz.daily")), nil
}

// start stores questions like a pattern, which go through the topics and get harder.
// It opens the first and returns it.
func (f Feature) start(ctx context.Context, c dispatch.Call, problem *catalog.Problem, pattern store.Question) (store.Question, error) {
	among, err := f.quizTopics(ctx, c, problem, pattern.Group)
	if err != nil {
		return store.Question{}, err
	}
	order := f.newRandom().Perm(len(among))
	quiz := make([]store.Question, pattern.Total)
	for i := range quiz {
		q := pattern
		q.Kind = study.Quizzed
		q.Lang = c.Lang
		q.Position = i + 1
		q.Topic = among[order[i%len(order)]]
		q.Question = f.pose(c, q.Topic, solver.Easiest+i*solver.Hardest/max(len(quiz), solver.Hardest))
		quiz[i] = q
	}
	quiz[0].Closes = f.Now().Add(pattern.Lasts)
	if err := f.Store.AddQuestions(ctx, quiz...); err != nil {
		return store.Question{}, fmt.Errorf("keeping a quiz: %w", err)
	}
	// Another process may have made this day's quiz first.
	if quiz, err = f.Store.Quiz(ctx, pattern.Place.Space, pattern.Quiz); err != nil {
		return store.Question{}, fmt.Errorf("reading a new quiz back: %w", err)
	}
	return quiz[0], nil
}

// quizTopics are a named problem's, or else those of the assigned ones, or else all.
func (f Feature) quizTopics(ctx context.Context, c dispatch.Call, problem *catalog.Problem, g study.Group) (among []study.Topic, err error) {
	if problem != nil {
		return f.unlockedTopics(ctx, c, problem)
	}
	assignments, err := f.Store.Assignments(ctx, g)
	if err != nil {
		return nil, fmt.Errorf("choosing a quiz's topics: %w", err)
	}
	open := study.Open(assignments, f.Now())
	all, err := f.unlockedTopics(ctx, c, c.Catalog.Shipped()...)
	for _, topic := range all {
		if study.AnyHas(open, topic.Problem) {
			among = append(among, topic)
		}
	}
	if among == nil {
		return all, err
	}
	return among, nil
}

func quizBlocks(ctx context.Context, c dispatch.Call, q store.Question, title solver.Text) []chat.Block {
	lasts := solver.Say("quiz.minutes").Count(int(q.Lasts.Minutes()))
	if q.Lasts >= 2*time.Hour {
		lasts = solver.Say("quiz.hours").Count(int(q.Lasts.Hours()))
	}
	blocks := restate(c, q, title.Num("position", q.Position).Num("total", q.Total))
	blocks = append(blocks, c.Paragraph(solver.Say("quiz.rules").Nest("lasts", lasts)))
	blocks = chat.WithButtons(blocks, optionButtons(ctx, c, q, answerRoute, ""))
	closeIt := c.Button(ctx, solver.Say("quiz.button.close"), closeRoute.To(questionArgs{Quiz: q.Quiz, Position: q.Position}))
	return chat.WithButtons(blocks, closeIt, nextButton(ctx, c, q))
}

func nextButton(ctx context.Context, c dispatch.Call, q store.Question) chat.Buttons {
	if q.Position == q.Total {
		return nil
	}
	return c.Button(ctx, solver.Say("quiz.button.next"), nextRoute.To(questionArgs{Quiz: q.Quiz, Position: q.Position}))
}
