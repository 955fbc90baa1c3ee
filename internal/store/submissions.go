package store

import (
	"context"
	"database/sql"
	"time"

	"moobot/internal/catalog/ref"
	"moobot/internal/chat"
	"moobot/internal/study"
)

// Submission is a program that was sent to be judged.
type Submission struct {
	ID      string
	Space   chat.SpaceID
	Channel chat.ChannelID
	// User asked for the verdict. Author is empty if a bot posted the program.
	User, Author chat.UserID
	// Message is empty if the program came with a command.
	Message chat.MessageID
	// Public is set if the channel has seen the program.
	Public bool
	// Problem is zero for a stress test.
	Problem ref.Problem
	// Title is set unless the problem is built in.
	Title          string
	Language, Code string
	// Request is JSON that says what is wanted, if that is not a verdict.
	Request string
	// Group is where the author earns credit. It is zero if nobody does.
	Group study.Group
	// SentAt is when the program was sent or last edited.
	SentAt time.Time
	Outcome
}

// Task returns the submission's problem as an assignment would hold it.
func (s Submission) Task() study.Task { return study.Task{Problem: s.Problem, Title: s.Title} }

// Outcome is what the judge made of a submission. It is zero until then, and stays
// so if the judge failed.
type Outcome struct {
	Verdict string
	// Mistake is the key of a known mistake, or "".
	Mistake string
	// Result is JSON.
	Result string
}

// Submission returns one of a space's submissions, or one without an id.
func (s *Store) Submission(ctx context.Context, space chat.SpaceID, id string) (sub Submission, err error) {
	err = s.read(ctx, func(ctx context.Context, db *pool) error {
		return db.QueryRowContext(ctx, `SELECT id, space, channel, user_id, author, message_id, is_public, problem, language, sent_at,
			group_space, group_channel, title, errand, verdict, result, code FROM submissions WHERE space = $1 AND id = $2`, space, id).
			Scan(&sub.ID, &sub.Space, &sub.Channel, &sub.User, &sub.Author, &sub.Message, &sub.Public, &sub.Problem, &sub.Language,
				unixTime{&sub.SentAt}, &sub.Group.Space, &sub.Group.Channel, &sub.Title, &sub.Request,
				&sub.Verdict, &sub.Result, &sub.Code)
	})
	return sub, err
}

// JudgedAs returns the problem that a message was last judged for, or the zero one.
func (s *Store) JudgedAs(ctx context.Context, key MessageKey) (problem ref.Problem, err error) {
	err = s.read(ctx, func(ctx context.Context, db *pool) error {
		return db.QueryRowContext(ctx, `SELECT problem FROM submissions WHERE space = $1 AND message_id = $2 AND channel = $3
			ORDER BY expires_at DESC LIMIT 1`, key.Space, key.ID, key.Channel).Scan(&problem)
	})
	return problem, err
}

// Record keeps a submission that was judged without the queue.
func (s *Store) Record(ctx context.Context, sub Submission) error {
	return s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		if err := s.insertSubmission(ctx, tx, sub); err != nil {
			return err
		}
		return s.conclude(ctx, tx, sub.ID, sub.Outcome)
	})
}

func (s *Store) insertSubmission(ctx context.Context, tx *sql.Tx, sub Submission) error {
	_, err := tx.ExecContext(ctx, `INSERT INTO submissions
		(id, space, channel, user_id, author, message_id, is_public, problem, language, sent_at, expires_at, code, group_space, group_channel,
		title, errand)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16)`,
		sub.ID, sub.Space, sub.Channel, sub.User, sub.Author, sub.Message, sub.Public, sub.Problem, sub.Language,
		sub.SentAt.Unix(), s.expiry(keep), sub.Code, sub.Group.Space, sub.Group.Channel, sub.Title, sub.Request)
	return err
}

// conclude keeps an outcome, and gives the author any credit for it.
func (s *Store) conclude(ctx context.Context, tx *sql.Tx, id string, outcome Outcome) error {
	w := work{kind: study.Submitted, result: outcome.Verdict, mistake: outcome.Mistake, ref: id}
	err := tx.QueryRowContext(ctx, `UPDATE submissions SET verdict = $2, result = $3 WHERE id = $1
		RETURNING group_space, group_channel, author, problem, sent_at, language, code`, id, outcome.Verdict, outcome.Result).
		Scan(&w.Space, &w.Channel, &w.User, &w.Problem, unixTime{&w.at}, &w.language, &w.code)
	if err != nil || outcome.Verdict == "" || w.Space == "" {
		return err
	}
	return w.credit(ctx, tx)
}
