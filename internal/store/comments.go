package store

import (
	"context"
	"time"

	"github.com/jmoiron/sqlx"

	"moobot/internal/catalog/ref"
	"moobot/internal/chat"
	"moobot/internal/study"
	"moobot/internal/study/review"
)

// Commented tells a member of a comment. Its post's Quiz is the code's id, and its Number the comment's.
const Commented PostKind = "comment"

// ErrManyComments refuses one past [review.MaxComments].
const ErrManyComments Refusal = "the code has too many comments"

// Comment is a comment with what it is about.
type Comment struct {
	review.Comment
	At time.Time
	// Code is an id, and Task and Author are that code's.
	Code   string
	Task   study.Task
	Author chat.UserID
}

type commentRow struct {
	Code    string      `db:"code_id"`
	Number  int         `db:"number"`
	By      chat.UserID `db:"user_id"`
	To      chat.UserID `db:"addressee"`
	ByName  string      `db:"by_name"`
	ToName  string      `db:"to_name"`
	At      unixTime    `db:"at"`
	Body    string      `db:"body"`
	Problem ref.Problem `db:"problem"`
	Title   string      `db:"title"`
	Author  chat.UserID `db:"author"`
}

func (r commentRow) comment() Comment {
	return Comment{
		Comment: review.Comment{Number: r.Number, By: r.By, To: r.To, ByName: r.ByName, ToName: r.ToName, Text: r.Body},
		At:      r.At.time(),
		Code:    r.Code,
		Task:    study.Task{Problem: r.Problem, Title: r.Title},
		Author:  r.Author,
	}
}

func (r Reviews) comments(ctx context.Context, condition string, args ...any) ([]Comment, error) {
	rows, err := list[commentRow](ctx, r.s, "listing comments", `SELECT m.code_id, m.number, m.user_id, m.addressee, m.at, m.body,
			COALESCE(NULLIF(b.name, ''), m.user_id) AS by_name, COALESCE(NULLIF(t.name, ''), m.addressee) AS to_name, c.problem, c.title, c.user_id AS author
		FROM comments m JOIN reviewed_code c ON c.id = m.code_id
		LEFT JOIN user_settings b ON b.space = m.space AND b.user_id = m.user_id
		LEFT JOIN user_settings t ON t.space = m.space AND t.user_id = m.addressee WHERE `+condition, args...)
	return convert(rows, commentRow.comment), err
}

// CommentsOn returns those on a piece of code, in order.
func (r Reviews) CommentsOn(ctx context.Context, code string) ([]Comment, error) {
	return r.comments(ctx, `m.code_id = $1 ORDER BY m.number`, code)
}

// CommentsTo returns the last that a member got in a group, the newest first.
func (r Reviews) CommentsTo(ctx context.Context, g study.Group, user chat.UserID) ([]Comment, error) {
	return r.comments(ctx, `m.space = $1 AND c.channel = $2 AND m.addressee = $3 ORDER BY m.at DESC, m.code_id, m.number DESC LIMIT 50`, g.Space, g.Channel, user)
}

// CommentsIn returns a space's, the oldest first, but for those on code that has been made private.
func (r Reviews) CommentsIn(ctx context.Context, space chat.SpaceID) ([]Comment, error) {
	return r.comments(ctx, `m.space = $1 AND c.user_id NOT IN (SELECT user_id FROM user_settings WHERE space = $1 AND hides_code)
		ORDER BY m.at, m.code_id, m.number`, space)
}

// Comment keeps a comment on code that is kept, and schedules the news of it. One that
// repeats the last is not kept again. It reports whether that finished a review.
func (r Reviews) Comment(ctx context.Context, code review.Code, c review.Comment, lang chat.Lang) (reviewed bool, err error) {
	g := code.Group
	err = r.s.write(ctx, "keeping a comment", func(ctx context.Context, tx *sqlx.Tx) error {
		if err := r.s.db.lock(ctx, tx, g.Space); err != nil {
			return err
		}
		reviewed, err = changes(ctx, tx, `UPDATE reviews SET done_at = $5 WHERE space = $1 AND channel = $2 AND user_id = $3 AND code_id = $4 AND done_at = 0`,
			g.Space, g.Channel, c.By, code.ID, r.s.nowUnix())
		if err != nil {
			return err
		}
		last, err := selectOne[commentRow](ctx, tx, `SELECT number, user_id, addressee, body FROM comments WHERE code_id = $1 ORDER BY number DESC LIMIT 1`, code.ID)
		switch {
		case err != nil || last.By == c.By && last.To == c.To && last.Body == c.Text:
			return err
		case last.Number >= review.MaxComments && !reviewed: // others cannot keep a reader from their work
			return ErrManyComments
		}
		news := Post{Group: g, Kind: Commented, Quiz: code.ID, Number: last.Number + 1, Meant: r.s.now(), Lang: lang}
		return execAll(ctx, tx, news.upsert(), sqlOf(`INSERT INTO comments (code_id, number, space, user_id, addressee, at, body) VALUES ($1, $2, $3, $4, $5, $6, $7)`,
			code.ID, news.Number, g.Space, c.By, c.To, r.s.nowUnix(), c.Text))
	})
	return reviewed, err
}
