package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"fmt"
	"time"

	"moobot/internal/chat"
	"moobot/internal/study"
	"moobot/solver"
)

// Question is one of a quiz's questions, or a practice question.
type Question struct {
	Quiz string
	// Position counts from 1 to Total.
	Position, Total int
	// Place is where it is asked, and Group where the answers count.
	Place, Group study.Group
	// Owner started the quiz, or is practising.
	Owner chat.UserID
	Kind  study.Kind
	Lang  chat.Lang
	study.Topic
	// Lasts is how long a quiz's question is open, and Closes is zero until it has been asked.
	Lasts  time.Duration
	Closes time.Time
	Closed bool
	solver.Question
}

// Answer is a member's choice.
type Answer struct {
	Position int
	User     chat.UserID
	Name     string
	Choice   int
	at       time.Time
}

// jsonOf scans JSON into a value.
type jsonOf[T any] struct{ into *T }

func (j jsonOf[T]) Scan(value any) error {
	var text sql.NullString
	if err := text.Scan(value); err != nil {
		return err
	}
	return json.Unmarshal([]byte(text.String), j.into)
}

const questionColumns = `SELECT quiz, position, total, space, channel, group_space, group_channel, owner, kind, lang, problem, drill,
	lasts, closes_at, closed, body FROM questions `

func questionFields(q *Question) []any {
	return []any{
		&q.Quiz, &q.Position, &q.Total, &q.Place.Space, &q.Place.Channel, &q.Group.Space, &q.Group.Channel, &q.Owner, &q.Kind, &q.Lang,
		&q.Problem, &q.Drill, &q.Lasts, unixTime{&q.Closes}, &q.Closed, jsonOf[solver.Question]{&q.Question},
	}
}

// Quiz returns the questions of one of a space's quizzes, in order.
func (s *Store) Quiz(ctx context.Context, space chat.SpaceID, id string) ([]Question, error) {
	return list(ctx, s, questionFields, questionColumns+`WHERE quiz = $1 AND space = $2 ORDER BY position`, id, space)
}

// OpenQuestions returns the quiz questions that a space can still answer.
func (s *Store) OpenQuestions(ctx context.Context, space chat.SpaceID) (open []Question, err error) {
	err = s.read(ctx, func(ctx context.Context, db *pool) error {
		open, err = table(ctx, reusing{db}, questionFields, questionColumns+`WHERE space = $1 AND closes_at > $2 AND NOT closed ORDER BY closes_at`, space, s.expiry(0))
		return err
	})
	return open, err
}

// LatestQuiz returns the id of the quiz that was started last in a channel, or "". A
// daily quiz comes after any that a member has started.
func (s *Store) LatestQuiz(ctx context.Context, place study.Group) (id string, err error) {
	err = s.read(ctx, func(ctx context.Context, db *pool) error {
		return db.QueryRowContext(ctx, `SELECT quiz FROM questions WHERE space = $1 AND closes_at > 0 AND channel = $2
			ORDER BY owner = '', expires_at DESC, closed LIMIT 1`, place.Space, place.Channel).Scan(&id)
	})
	return id, err
}

// AddQuestions keeps questions that are not there yet, and schedules the close of any that is open.
func (s *Store) AddQuestions(ctx context.Context, questions ...Question) error {
	return s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		for _, q := range questions {
			body, _ := json.Marshal(q.Question) // it is plain data
			added, err := changes(ctx, tx, `INSERT INTO questions (quiz, position, total, space, channel, group_space, group_channel, owner, kind, lang,
				problem, drill, lasts, closes_at, expires_at, body) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16)
				ON CONFLICT DO NOTHING`, q.Quiz, q.Position, q.Total, q.Place.Space, q.Place.Channel, q.Group.Space, q.Group.Channel, q.Owner, q.Kind, q.Lang,
				q.Problem, q.Drill, q.Lasts, seconds(q.Closes), s.expiry(keep), string(body))
			if err == nil && added && !q.Closes.IsZero() {
				err = execAll(ctx, tx, q.Tally().plan())
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
}

// Tally is the post that closes a question.
func (q Question) Tally() Post {
	return Post{Group: q.Place, Kind: Tally, Quiz: q.Quiz, Number: q.Position, Meant: q.Closes, Lang: q.Lang}
}

// OpenQuestion starts a question's time. If that has been done, the error is [ErrStale].
func (s *Store) OpenQuestion(ctx context.Context, q Question) error {
	return s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		opened, err := changes(ctx, tx, `UPDATE questions SET closes_at = $3 WHERE quiz = $1 AND position = $2 AND closes_at = 0`, q.Quiz, q.Position, q.Closes.Unix())
		if err != nil {
			return err
		} else if !opened {
			return ErrStale
		}
		return execAll(ctx, tx, q.Tally().plan())
	})
}

// ErrClosed refuses an answer that comes too late.
const ErrClosed Refusal = "the question is closed"

// Answer keeps a user's choice unless they have made one, and returns the one that
// counts. A practice question is graded at once.
func (s *Store) Answer(ctx context.Context, q Question, user chat.UserID, choice int, c study.Calendar) (counts int, first bool, err error) {
	err = s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		// Writing to the question's row puts answers in order with its close.
		open, err := changes(ctx, tx, `UPDATE questions SET closed = closed WHERE quiz = $1 AND position = $2 AND NOT closed AND (kind = $3 OR closes_at > $4)`,
			q.Quiz, q.Position, study.Practised, s.expiry(0))
		if err != nil {
			return err
		} else if !open {
			return ErrClosed
		}
		if first, err = changes(ctx, tx, `INSERT INTO answers (quiz, position, user_id, choice, at) VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING`,
			q.Quiz, q.Position, user, choice, s.expiry(0)); err != nil {
			return err
		}
		if counts = choice; !first {
			return tx.QueryRowContext(ctx, `SELECT choice FROM answers WHERE quiz = $1 AND position = $2 AND user_id = $3`, q.Quiz, q.Position, user).Scan(&counts)
		} else if q.Kind == study.Practised {
			return q.grade(ctx, tx, Answer{User: user, Choice: choice, at: s.now()}, c)
		}
		return nil
	})
	return counts, first, err
}

// CloseQuestion ends a quiz's question. Only now do its answers become attempts, or
// /progress and /export would give the right one away.
func (s *Store) CloseQuestion(ctx context.Context, q Question, c study.Calendar) error {
	return s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		var answers []Answer
		closing, err := changes(ctx, tx, `UPDATE questions SET closed = TRUE WHERE quiz = $1 AND position = $2 AND NOT closed`, q.Quiz, q.Position)
		if closing {
			answers, err = table(ctx, tx, func(a *Answer) []any { return []any{&a.User, &a.Choice, unixTime{&a.at}} },
				`SELECT user_id, choice, at FROM answers WHERE quiz = $1 AND position = $2 ORDER BY user_id`, q.Quiz, q.Position)
		}
		for i := 0; i < len(answers) && err == nil; i++ {
			err = q.grade(ctx, tx, answers[i], c)
		}
		return err
	})
}

// Answers returns the answers to all of a quiz's questions, the earliest first.
func (s *Store) Answers(ctx context.Context, space chat.SpaceID, quiz string) ([]Answer, error) {
	return list(ctx, s, func(a *Answer) []any { return []any{&a.Position, &a.User, &a.Name, &a.Choice} },
		`SELECT a.position, a.user_id, COALESCE(NULLIF(u.name, ''), a.user_id), a.choice
		FROM answers a LEFT JOIN user_settings u ON u.space = $1 AND u.user_id = a.user_id WHERE a.quiz = $2 ORDER BY a.position, a.at, a.user_id`, space, quiz)
}

const skillColumns = `SELECT problem, drill, steps, run, asked, missed, last_at, reviews, review_at FROM skills WHERE space = $1 AND user_id = $2 `

func skillFields(k *study.Skill) []any {
	return []any{&k.Problem, &k.Drill, &k.Steps, &k.Run, &k.Asked, &k.Missed, unixTime{&k.Last}, &k.Reviews, unixTime{&k.Review}}
}

// Skills returns how a user does on each kind of question that they have been asked.
func (s *Store) Skills(ctx context.Context, space chat.SpaceID, user chat.UserID) ([]study.Skill, error) {
	return list(ctx, s, skillFields, skillColumns+`ORDER BY problem, drill`, space, user)
}

func (q Question) grade(ctx context.Context, tx *sql.Tx, a Answer, c study.Calendar) error {
	known, err := table(ctx, tx, skillFields, skillColumns+`AND problem = $3 AND drill = $4`, q.Group.Space, a.User, q.Problem, q.Drill)
	if err != nil {
		return err
	}
	k := append(known, study.Skill{})[0].After(a.Choice == q.Right, c, a.at)
	w := work{
		Group: q.Group, Work: study.Work{User: a.User, Problem: q.Problem}, kind: q.Kind, ref: fmt.Sprint(q.Quiz, "/", q.Position),
		result: "wrong", mistake: q.Options[a.Choice].Mistake, at: a.at,
	}
	if a.Choice == q.Right {
		w.result = "right"
	}
	return execAll(ctx, tx, w.log(), sqlOf(`INSERT INTO skills (space, user_id, problem, drill, steps, run, asked, missed, last_at, reviews, review_at)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11) ON CONFLICT (space, user_id, problem, drill) DO UPDATE
		SET steps = $5, run = $6, asked = $7, missed = $8, last_at = $9, reviews = $10, review_at = $11`,
		q.Group.Space, a.User, q.Problem, q.Drill, k.Steps, k.Run, k.Asked, k.Missed, seconds(k.Last), k.Reviews, seconds(k.Review)))
}
