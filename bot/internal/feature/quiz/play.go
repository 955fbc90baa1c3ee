package quiz

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"moobot/bot/internal/dispatch"
	"moobot/internal/chat"
	"moobot/internal/store"
	"moobot/internal/study"
	"moobot/solver"
)

func (f Feature) answerQuiz(ctx context.Context, c dispatch.Call, args answerArgs) (reply chat.Reply, err error) {
	_, q, err := f.clicked(ctx, c, questionArgs{Quiz: args.Quiz, Position: args.Position}, study.Quizzed)
	if err != nil {
		return reply, err
	}
	c = c.For(ctx, false)
	choice, first, err := f.answer(ctx, c, q, args.Pick)
	switch {
	case errors.Is(err, store.ErrClosed) && !q.Closes.IsZero():
		reply = c.Reply(solver.Say("quiz.closed").Nest("answer", q.Options[q.Right].Label))
		reply.Blocks = append(reply.Blocks, c.Section(q.Working)...)
	case errors.Is(err, store.ErrClosed):
		return reply, dispatch.ErrExpired
	case err != nil:
		return reply, err
	case first:
		reply = c.Reply(solver.Say("quiz.noted").Nest("answer", q.Options[choice].Label))
	default:
		reply = c.Reply(solver.Say("quiz.once").Nest("answer", q.Options[choice].Label))
	}
	reply.Private = true
	return reply, nil
}

// step is what a quiz's host does with its open question.
type step int

const (
	toClose step = iota
	// toNext also opens the question after it.
	toNext
)

func (f Feature) steerClicked(wanted step) func(context.Context, dispatch.Call, questionArgs) (chat.Reply, error) {
	return func(ctx context.Context, c dispatch.Call, args questionArgs) (chat.Reply, error) {
		quiz, q, err := f.clicked(ctx, c, args, study.Quizzed)
		if err != nil {
			return chat.Reply{}, err
		}
		return f.steer(ctx, c, quiz, q, wanted)
	}
}

// steerLatest serves a typed "close" or "next".
func (f Feature) steerLatest(ctx context.Context, c dispatch.Call, wanted step) (chat.Reply, error) {
	id, err := f.Store.LatestQuiz(ctx, study.Group{Space: c.Space, Channel: c.Channel})
	if err != nil {
		return chat.Reply{}, fmt.Errorf("looking for the latest quiz: %w", err)
	}
	quiz, err := f.Store.Quiz(ctx, c.Space, id)
	if err != nil {
		return chat.Reply{}, fmt.Errorf("reading the latest quiz: %w", err)
	}
	for _, q := range slices.Backward(quiz) {
		if !q.Closes.IsZero() {
			return f.steer(ctx, c, quiz, q, wanted)
		}
	}
	return chat.Reply{}, dispatch.Refuse(solver.Say("quiz.none"))
}

func (f Feature) steer(ctx context.Context, c dispatch.Call, quiz []store.Question, q store.Question, wanted step) (chat.Reply, error) {
	if err := checkHost(ctx, c, q); err != nil {
		return chat.Reply{}, err
	}
	if q.Closes.IsZero() {
		return chat.Reply{}, dispatch.ErrExpired
	}
	advancing := wanted == toNext && q.Position < len(quiz)
	blocks, err := f.closeQuestion(ctx, c, quiz, q)
	if err != nil {
		return chat.Reply{}, err
	}
	if !advancing {
		blocks = chat.WithButtons(blocks, tallyButtons(ctx, c, q))
	}
	// Whoever takes the post from the schedule makes it, be that a click or the clock.
	taken, err := f.Store.Take(ctx, q.Tally(), time.Time{})
	if err != nil {
		return chat.Reply{}, fmt.Errorf("taking a tally from the schedule: %w", err)
	}
	if !taken {
		blocks = nil
	}
	if advancing {
		next, err := f.openQuestion(ctx, c, quiz[q.Position])
		if err != nil {
			return chat.Reply{}, err
		}
		blocks = append(blocks, next...)
	}
	if blocks == nil {
		return chat.Reply{}, dispatch.Refuse(solver.Say("quiz.already"))
	}
	return chat.Reply{Blocks: blocks}, nil
}

// openQuestion starts a question's time and words it, unless someone else has.
func (f Feature) openQuestion(ctx context.Context, c dispatch.Call, q store.Question) ([]chat.Block, error) {
	q.Closes = f.Now().Add(q.Lasts)
	err := f.Store.OpenQuestion(ctx, q)
	if errors.Is(err, store.ErrStale) {
		return nil, nil
	}
	if err != nil {
		return nil, fmt.Errorf("opening a question: %w", err)
	}
	return quizBlocks(ctx, c, q, solver.Say("quiz.title")), nil
}

// checkHost enforces a right that no command can declare, since it depends on who started the quiz.
func checkHost(ctx context.Context, c dispatch.Call, q store.Question) error {
	if q.Owner == c.User {
		return nil
	}
	err := c.RequireOrganiser(ctx)
	if errors.Is(err, dispatch.ErrNotOrganiser) {
		return dispatch.Refuse(solver.Say("quiz.not_host"))
	}
	return err
}
