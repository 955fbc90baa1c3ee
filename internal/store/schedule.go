package store

import (
	"context"
	"time"

	"github.com/jmoiron/sqlx"

	"moobot/internal/chat"
	"moobot/internal/study"
)

// PostKind is a kind of scheduled post. Kinds are stored, so they must stay.
type PostKind string

// The kinds.
const (
	Reminder PostKind = "reminder"
	Summary  PostKind = "summary"
	// Round wakes a plan, and says nothing itself. Announcement is of an assignment that a plan has given.
	Round        PostKind = "round"
	Announcement PostKind = "announcement"
	// Turn asks for a round's problems.
	Turn PostKind = "turn"
	// Lapse says that a plan's last round passed while the bot was down, and Exhausted that its source has no more.
	Lapse     PostKind = "lapse"
	Exhausted PostKind = "exhausted"
	// Tally closes a quiz's question.
	Tally PostKind = "tally"
	Daily PostKind = "daily"
)

// Post is something to say in a channel at a set time.
type Post struct {
	study.Group
	Kind PostKind
	Quiz string
	// Number is an assignment's or a plan's, a question's position, or a daily quiz's time of day.
	Number int
	Meant  time.Time
	Lang   chat.Lang
	// Tries counts the failures to post it.
	Tries int
}

func (p Post) upsert() statement {
	return p.insertFor(p.Meant, `DO UPDATE SET meant_at = excluded.meant_at, try_at = excluded.try_at, tries = 0`)
}

func (p Post) insertFor(try time.Time, onConflict string) statement {
	return sqlOf(`INSERT INTO schedule (space, channel, kind, quiz, number, platform, meant_at, try_at, tries, lang)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)
		ON CONFLICT (space, channel, kind, quiz, number) `+onConflict,
		p.Space, p.Channel, p.Kind, p.Quiz, p.Number, p.Space.Platform(), p.Meant.Unix(), try.Unix(), p.Tries, p.Lang)
}

const postColumns = `SELECT space, channel, kind, quiz, number, meant_at, tries, lang FROM schedule `

type postRow struct {
	placeColumns
	Kind   PostKind  `db:"kind"`
	Quiz   string    `db:"quiz"`
	Number int       `db:"number"`
	Meant  unixTime  `db:"meant_at"`
	Tries  int       `db:"tries"`
	Lang   chat.Lang `db:"lang"`
}

func (r postRow) post() Post {
	return Post{Group: r.place(), Kind: r.Kind, Quiz: r.Quiz, Number: r.Number, Meant: r.Meant.time(), Lang: r.Lang, Tries: r.Tries}
}

// DuePosts returns a platform's posts whose time has come, the earliest first.
// A round is announced after the summary of the one before it.
func (s *Store) DuePosts(ctx context.Context, platform string) ([]Post, error) {
	rows, err := list[postRow](ctx, s, "listing due posts",
		postColumns+`WHERE platform = $1 AND try_at <= $2 ORDER BY meant_at, kind = $3, kind, number`, platform, s.nowUnix(), Announcement)
	return convert(rows, postRow.post), err
}

// Take removes a post from the schedule. Only the one caller that gets true may make
// it. A daily quiz moves on to next.
func (s *Store) Take(ctx context.Context, p Post, next time.Time) (taken bool, err error) {
	err = s.write(ctx, "taking a post", func(ctx context.Context, tx *sqlx.Tx) error {
		taken, err = changes(ctx, tx, `DELETE FROM schedule WHERE space = $1 AND channel = $2 AND kind = $3 AND quiz = $4 AND number = $5 AND meant_at = $6`,
			p.Space, p.Channel, p.Kind, p.Quiz, p.Number, p.Meant.Unix())
		switch {
		case !taken:
			return err
		case p.Kind == Daily:
			p.Meant = next
			p.Tries = 0
			return execAll(ctx, tx, p.upsert())
		case p.Kind == Reminder:
			return execOne(ctx, tx, `UPDATE assignments SET reminded = TRUE WHERE space = $1 AND channel = $2 AND number = $3`, p.Space, p.Channel, p.Number)
		}
		return nil
	})
	return taken && err == nil, err
}

// PutBack schedules a post again that surely was not made, unless it has been planned anew.
func (s *Store) PutBack(ctx context.Context, p Post, after time.Duration) error {
	p.Tries++
	if p.Kind == Daily {
		_, err := s.exec(ctx, "putting a post back", `UPDATE schedule SET meant_at = $5, try_at = $6, tries = $7 WHERE space = $1 AND channel = $2 AND kind = $3 AND number = $4`,
			p.Space, p.Channel, p.Kind, p.Number, p.Meant.Unix(), s.unixIn(after), p.Tries)
		return err
	}
	return s.writeAll(ctx, "putting a post back", p.insertFor(s.now().Add(after), `DO NOTHING`))
}

// Postpone leaves a post on the schedule, to be tried again later.
func (s *Store) Postpone(ctx context.Context, p Post, after time.Duration) error {
	_, err := s.exec(ctx, "postponing a post", `UPDATE schedule SET try_at = $7, tries = tries + 1
		WHERE space = $1 AND channel = $2 AND kind = $3 AND quiz = $4 AND number = $5 AND meant_at = $6`,
		p.Space, p.Channel, p.Kind, p.Quiz, p.Number, p.Meant.Unix(), s.unixIn(after))
	return err
}

// DailyQuizzes returns the next daily quiz of each of a space's channels that has one.
func (s *Store) DailyQuizzes(ctx context.Context, space chat.SpaceID) ([]Post, error) {
	rows, err := list[postRow](ctx, s, "listing daily quizzes", postColumns+`WHERE space = $1 AND kind = $2`, space, Daily)
	return convert(rows, postRow.post), err
}

// SetDailyQuiz makes a post its group's daily quiz, or if it has no time ends that.
func (s *Store) SetDailyQuiz(ctx context.Context, p Post) error {
	statements := []statement{sqlOf(`DELETE FROM schedule WHERE space = $1 AND channel = $2 AND kind = $3`, p.Space, p.Channel, Daily)}
	p.Kind = Daily
	if !p.Meant.IsZero() {
		statements = append(statements, p.upsert())
	}
	return s.writeAll(ctx, "setting the daily quiz", statements...)
}
