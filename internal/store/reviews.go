package store

import (
	"context"
	"time"

	"github.com/jmoiron/sqlx"

	"moobot/internal/chat"
	"moobot/internal/study"
	"moobot/internal/study/review"
)

// Reviews keeps who reads whose code, that code, and the comments on it.
type Reviews struct{ s *Store }

// Reviews returns that part of the store.
func (s *Store) Reviews() Reviews { return Reviews{s} }

const (
	theirCode = `(SELECT id FROM reviewed_code WHERE space = $1 AND user_id = $2)`
	// releaseReaders frees those who have yet to review a user's code.
	releaseReaders = `DELETE FROM reviews WHERE space = $1 AND author = $2 AND done_at = 0`
)

// forgetReviews takes a space and a user. Whoever has reviewed their code keeps the credit.
var forgetReviews = []string{
	releaseReaders,
	`DELETE FROM reviews WHERE space = $1 AND user_id = $2`,
	`UPDATE reviews SET author = '', code_id = '' WHERE space = $1 AND author = $2`,
	`DELETE FROM schedule WHERE space = $1 AND kind = '` + string(Commented) + `' AND (quiz IN ` + theirCode + `
		OR (quiz, number) IN (SELECT code_id, number FROM comments WHERE space = $1 AND $2 IN (user_id, addressee)))`,
	`DELETE FROM comments WHERE space = $1 AND (user_id = $2 OR code_id IN ` + theirCode + `)`,
	`UPDATE comments SET addressee = '' WHERE space = $1 AND addressee = $2`,
	`DELETE FROM reviewed_code WHERE space = $1 AND user_id = $2`,
}

// Rule returns how a group reviews code.
func (r Reviews) Rule(ctx context.Context, g study.Group) (review.Rule, error) {
	return get[review.Rule](ctx, r.s, "reading the rule for reviews", `SELECT days, required FROM review_rules WHERE space = $1 AND channel = $2`, g.Space, g.Channel)
}

// SetRule sets how a group reviews code. A milder rule also holds for the reviews that are
// not due yet. A stricter one holds only for those that are given later.
func (r Reviews) SetRule(ctx context.Context, g study.Group, rule review.Rule) error {
	const open = ` WHERE space = $1 AND channel = $2 AND done_at = 0 AND due_at >= $3`
	statements := []statement{sqlOf(`INSERT INTO review_rules (space, channel, days, required) VALUES ($1, $2, $3, $4)
		ON CONFLICT (space, channel) DO UPDATE SET days = excluded.days, required = excluded.required`, g.Space, g.Channel, rule.Days, rule.Required)}
	switch {
	case !rule.IsOn():
		statements = append(statements, sqlOf(`DELETE FROM reviews`+open, g.Space, g.Channel, r.s.nowUnix()))
	case !rule.Required:
		statements = append(statements, sqlOf(`UPDATE reviews SET required = FALSE`+open, g.Space, g.Channel, r.s.nowUnix()))
	}
	return r.s.writeAll(ctx, "setting the rule for reviews", statements...)
}

// Withdraw frees those who have yet to review the code of a user who no longer shares it.
// A review that was missed stays so.
func (r Reviews) Withdraw(ctx context.Context, space chat.SpaceID, author chat.UserID) error {
	return r.s.writeAll(ctx, "withdrawing code from review", sqlOf(releaseReaders+` AND due_at >= $3`, space, author, r.s.nowUnix()))
}

// Review is a reader's task.
type Review struct {
	review.Pair
	study.Review
	// Code is the id of what they are to read.
	Code string
}

type reviewRow struct {
	Number   int         `db:"number"`
	Reader   chat.UserID `db:"user_id"`
	Author   chat.UserID `db:"author"`
	Code     string      `db:"code_id"`
	Required bool        `db:"required"`
	Given    unixTime    `db:"given_at"`
	Due      unixTime    `db:"due_at"`
	Done     unixTime    `db:"done_at"`
}

func (r reviewRow) review() Review {
	return Review{
		Pair:   review.Pair{Assignment: r.Number, Reader: r.Reader, Author: r.Author},
		Review: study.Review{Given: r.Given.time(), Due: r.Due.time(), Done: r.Done.time(), Owed: r.Required},
		Code:   r.Code,
	}
}

// Of returns a group's reviews, the oldest first, or if only is set just that reader's.
func (r Reviews) Of(ctx context.Context, g study.Group, only chat.UserID) ([]Review, error) {
	rows, err := list[reviewRow](ctx, r.s, "listing reviews", `SELECT r.number, r.user_id, r.author, r.code_id, r.required, r.given_at, r.due_at, r.done_at
		FROM reviews r JOIN assignments a USING (space, channel, number)
		WHERE r.space = $1 AND r.channel = $2 AND $3 IN ('', r.user_id) AND NOT a.cancelled ORDER BY r.given_at, r.number, r.user_id`, g.Space, g.Channel, only)
	return convert(rows, reviewRow.review), err
}

// byPart reads only what a [study.Ledger] holds of them, since every board waits for it.
func (r Reviews) byPart(ctx context.Context, g study.Group, only chat.UserID) (parts map[study.Part][]study.Review, err error) {
	rows, err := list[reviewRow](ctx, r.s, "reading reviews",
		`SELECT number, user_id, required, given_at, due_at, done_at FROM reviews WHERE space = $1 AND channel = $2 AND $3 IN ('', user_id)`, g.Space, g.Channel, only)
	if len(rows) > 0 {
		parts = make(map[study.Part][]study.Review, len(rows))
	}
	for _, row := range rows {
		parts[study.Part{User: row.Reader, Assignment: row.Number}] = []study.Review{row.review().Review}
	}
	return parts, err
}

// ReviewRound is the reviews that are given after an assignment's deadline.
type ReviewRound struct {
	Assignment int
	// Known counts those that were given for it before, at a deadline that was then extended.
	Known    int
	Due      time.Time
	Required bool
	// Code is what each further reader gets.
	Code map[chat.UserID]review.Code
}

// Give keeps a round, and extends the reviews that are known with it. If another process
// has just given it, the error is [ErrStale].
func (r Reviews) Give(ctx context.Context, g study.Group, round ReviewRound) error {
	const inRound = ` WHERE space = $1 AND channel = $2 AND number = $3`
	statements := []statement{sqlOf(`UPDATE reviews SET due_at = $4`+inRound+` AND due_at < $4`, g.Space, g.Channel, round.Assignment, round.Due.Unix())}
	for reader, code := range round.Code {
		statements = append(statements, insertCode(code),
			sqlOf(`INSERT INTO reviews (space, channel, number, user_id, author, code_id, required, given_at, due_at, done_at)
				VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, 0)`,
				g.Space, g.Channel, round.Assignment, reader, code.Author, code.ID, round.Required, r.s.nowUnix(), round.Due.Unix()))
	}
	return r.s.writeWithin(ctx, bulkTimeout, "giving reviews", func(ctx context.Context, tx *sqlx.Tx) error {
		if err := r.s.db.lock(ctx, tx, g.Space); err != nil {
			return err
		}
		given, err := selectOne[int](ctx, tx, `SELECT COUNT(*) FROM reviews`+inRound, g.Space, g.Channel, round.Assignment)
		if err != nil {
			return err
		}
		if given != round.Known {
			return ErrStale
		}
		return execAll(ctx, tx, statements...)
	})
}
