package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"time"

	"github.com/jmoiron/sqlx"

	"moobot/internal/catalog/ref"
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

type answerRow struct {
	Position int         `db:"position"`
	User     chat.UserID `db:"user_id"`
	Name     string      `db:"shown_name"`
	Choice   int         `db:"choice"`
	At       unixTime    `db:"at"`
}

func (r answerRow) answer() Answer {
	return Answer{Position: r.Position, User: r.User, Name: r.Name, Choice: r.Choice, at: r.At.time()}
}

// questionBody is a question's wording and options, which are stored as JSON.
type questionBody solver.Question

func (b *questionBody) Scan(value any) error {
	var text sql.NullString
	if err := text.Scan(value); err != nil {
		return err
	}
	return json.Unmarshal([]byte(text.String), (*solver.Question)(b))
}

const questionColumns = `SELECT quiz, position, total, space, channel, group_space, group_channel, owner, kind, lang, problem, drill,
	lasts, closes_at, closed, body FROM questions `

type questionRow struct {
	Quiz     string        `db:"quiz"`
	Position int           `db:"position"`
	Total    int           `db:"total"`
	Owner    chat.UserID   `db:"owner"`
	Kind     study.Kind    `db:"kind"`
	Lang     chat.Lang     `db:"lang"`
	Problem  ref.Problem   `db:"problem"`
	Drill    string        `db:"drill"`
	Lasts    time.Duration `db:"lasts"`
	Closes   unixTime      `db:"closes_at"`
	Closed   bool          `db:"closed"`
	Body     questionBody  `db:"body"`
	placeColumns
	groupColumns
}

func (r questionRow) question() Question {
	return Question{
		Quiz:     r.Quiz,
		Position: r.Position,
		Total:    r.Total,
		Place:    r.place(),
		Group:    r.group(),
		Owner:    r.Owner,
		Kind:     r.Kind,
		Lang:     r.Lang,
		Topic:    study.Topic{Problem: r.Problem, Drill: r.Drill},
		Lasts:    r.Lasts,
		Closes:   r.Closes.time(),
		Closed:   r.Closed,
		Question: solver.Question(r.Body),
	}
}

// Quiz returns the questions of one of a space's quizzes, in order.
func (s *Store) Quiz(ctx context.Context, space chat.SpaceID, id string) ([]Question, error) {
	rows, err := list[questionRow](ctx, s, "reading a quiz", questionColumns+`WHERE quiz = $1 AND space = $2 ORDER BY position`, id, space)
	return convert(rows, questionRow.question), err
}

// OpenQuestions returns the quiz questions that a space can still answer.
func (s *Store) OpenQuestions(ctx context.Context, space chat.SpaceID) ([]Question, error) {
	const query = questionColumns + `WHERE space = $1 AND closes_at > $2 AND NOT closed ORDER BY closes_at`
	var rows []questionRow
	err := s.read(ctx, "listing open questions", func(ctx context.Context, db *pool) (err error) {
		rows, err = selectAll[questionRow](ctx, preparing{db}, query, space, s.nowUnix())
		return err
	})
	return convert(rows, questionRow.question), err
}

// LatestQuiz returns the id of the quiz that was started last in a channel, or "". A
// daily quiz comes after any that a member has started.
func (s *Store) LatestQuiz(ctx context.Context, place study.Group) (string, error) {
	return get[string](ctx, s, "finding the latest quiz", `SELECT quiz FROM questions WHERE space = $1 AND closes_at > 0 AND channel = $2
		ORDER BY owner = '', expires_at DESC, closed LIMIT 1`, place.Space, place.Channel)
}

// AddQuestions keeps questions that are not there yet, and schedules the close of any that is open.
func (s *Store) AddQuestions(ctx context.Context, questions ...Question) error {
	return s.write(ctx, "adding questions", func(ctx context.Context, tx *sqlx.Tx) error {
		for _, q := range questions {
			body, _ := json.Marshal(q.Question) // it is plain data
			added, err := changes(ctx, tx, `INSERT INTO questions (quiz, position, total, space, channel, group_space, group_channel, owner, kind, lang,
				problem, drill, lasts, closes_at, expires_at, body) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16)
				ON CONFLICT DO NOTHING`, q.Quiz, q.Position, q.Total, q.Place.Space, q.Place.Channel, q.Group.Space, q.Group.Channel, q.Owner, q.Kind, q.Lang,
				q.Problem, q.Drill, q.Lasts, toUnix(q.Closes), s.unixIn(keep), string(body))
			if err == nil && added && !q.Closes.IsZero() {
				err = execAll(ctx, tx, q.Tally().upsert())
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
	return s.write(ctx, "opening a question", func(ctx context.Context, tx *sqlx.Tx) error {
		opened, err := changes(ctx, tx, `UPDATE questions SET closes_at = $3 WHERE quiz = $1 AND position = $2 AND closes_at = 0`, q.Quiz, q.Position, q.Closes.Unix())
		if err != nil {
			return err
		}
		if !opened {
			return ErrStale
		}
		return execAll(ctx, tx, q.Tally().upsert())
	})
}

// ErrClosed refuses an answer that comes too late.
const ErrClosed Refusal = "the question is closed"

// Answer keeps a user's choice unless they have made one, and returns the one that
// counts. A practice question is graded at once.
func (s *Store) Answer(ctx context.Context, q Question, user chat.UserID, choice int, c study.Calendar) (counts int, first bool, err error) {
	err = s.write(ctx, "saving an answer", func(ctx context.Context, tx *sqlx.Tx) error {
		// Writing to the question's row puts answers in order with its close.
		open, err := changes(ctx, tx, `UPDATE questions SET closed = closed WHERE quiz = $1 AND position = $2 AND NOT closed AND (kind = $3 OR closes_at > $4)`,
			q.Quiz, q.Position, study.Practised, s.nowUnix())
		if err != nil {
			return err
		}
		if !open {
			return ErrClosed
		}
		first, err = changes(ctx, tx, `INSERT INTO answers (quiz, position, user_id, choice, at) VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING`,
			q.Quiz, q.Position, user, choice, s.nowUnix())
		if err != nil {
			return err
		}
		if !first {
			counts, err = selectOne[int](ctx, tx, `SELECT choice FROM answers WHERE quiz = $1 AND position = $2 AND user_id = $3`, q.Quiz, q.Position, user)
			return err
		}
		counts = choice
		if q.Kind == study.Practised {
			return q.grade(ctx, tx, Answer{User: user, Choice: choice, at: s.now()}, c)
		}
		return nil
	})
	return counts, first, err
}

// CloseQuestion ends a quiz's question. Only now do its answers become attempts, or
// /progress and /export would give the right one away.
func (s *Store) CloseQuestion(ctx context.Context, q Question, c study.Calendar) error {
	return s.write(ctx, "closing a question", func(ctx context.Context, tx *sqlx.Tx) error {
		wasOpen, err := changes(ctx, tx, `UPDATE questions SET closed = TRUE WHERE quiz = $1 AND position = $2 AND NOT closed`, q.Quiz, q.Position)
		if err != nil || !wasOpen {
			return err
		}
		rows, err := selectAll[answerRow](ctx, tx, `SELECT user_id, choice, at FROM answers WHERE quiz = $1 AND position = $2 ORDER BY user_id`, q.Quiz, q.Position)
		if err != nil {
			return err
		}
		for _, row := range rows {
			if err := q.grade(ctx, tx, row.answer(), c); err != nil {
				return err
			}
		}
		return nil
	})
}

// Answers returns the answers to all of a quiz's questions, the earliest first.
func (s *Store) Answers(ctx context.Context, space chat.SpaceID, quiz string) ([]Answer, error) {
	rows, err := list[answerRow](ctx, s, "reading a quiz's answers",
		`SELECT a.position, a.user_id, COALESCE(NULLIF(u.name, ''), a.user_id) AS shown_name, a.choice
		FROM answers a LEFT JOIN user_settings u ON u.space = $1 AND u.user_id = a.user_id WHERE a.quiz = $2 ORDER BY a.position, a.at, a.user_id`, space, quiz)
	return convert(rows, answerRow.answer), err
}
