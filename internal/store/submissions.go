package store

import (
	"context"
	"time"

	"github.com/jmoiron/sqlx"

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
	// Request is JSON, or empty. If what is wanted is not a verdict, it starts with a "command" that says so.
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
	// Follows is set if a follow-up may add to the result, once the verdict has been shown.
	Follows bool
	// Repaired, if set, is the code that was judged, and takes the place of what was sent.
	Repaired string
}

type submissionRow struct {
	ID       string         `db:"id"`
	Space    chat.SpaceID   `db:"space"`
	Channel  chat.ChannelID `db:"channel"`
	User     chat.UserID    `db:"user_id"`
	Author   chat.UserID    `db:"author"`
	Message  chat.MessageID `db:"message_id"`
	Public   bool           `db:"is_public"`
	Problem  ref.Problem    `db:"problem"`
	Title    string         `db:"title"`
	Language string         `db:"language"`
	Code     string         `db:"code"`
	Request  string         `db:"errand"`
	SentAt   unixTime       `db:"sent_at"`
	Verdict  string         `db:"verdict"`
	Result   string         `db:"result"`
	groupColumns
}

func (r submissionRow) submission() Submission {
	return Submission{
		ID:       r.ID,
		Space:    r.Space,
		Channel:  r.Channel,
		User:     r.User,
		Author:   r.Author,
		Message:  r.Message,
		Public:   r.Public,
		Problem:  r.Problem,
		Title:    r.Title,
		Language: r.Language,
		Code:     r.Code,
		Request:  r.Request,
		Group:    r.group(),
		SentAt:   r.SentAt.time(),
		Outcome:  Outcome{Verdict: r.Verdict, Result: r.Result},
	}
}

const submissionColumns = `SELECT id, space, channel, user_id, author, message_id, is_public, problem, language, sent_at,
	group_space, group_channel, title, errand, verdict, result, code FROM submissions WHERE space = $1 `

// Submission returns one of a space's submissions, or one without an id.
func (s *Store) Submission(ctx context.Context, space chat.SpaceID, id string) (Submission, error) {
	row, err := get[submissionRow](ctx, s, "reading a submission", submissionColumns+`AND id = $2`, space, id)
	return row.submission(), err
}

// LatestSubmission returns an author's last program that was sent for a verdict on a
// problem, or with the zero problem on any. It has no id if there is none.
func (s *Store) LatestSubmission(ctx context.Context, space chat.SpaceID, author chat.UserID, problem ref.Problem) (Submission, error) {
	row, err := get[submissionRow](ctx, s, "finding a user's latest submission",
		submissionColumns+`AND author = $2 AND errand NOT LIKE '{"command":%' AND $3 IN ('', problem) ORDER BY expires_at DESC, id DESC LIMIT 1`,
		space, author, problem)
	return row.submission(), err
}

// JudgedAs returns the problem that a message was last judged for, or the zero one.
func (s *Store) JudgedAs(ctx context.Context, key MessageKey) (ref.Problem, error) {
	return get[ref.Problem](ctx, s, "finding a message's problem",
		`SELECT problem FROM submissions WHERE space = $1 AND message_id = $2 AND channel = $3 ORDER BY expires_at DESC LIMIT 1`,
		key.Space, key.ID, key.Channel)
}

// Record keeps a submission that was judged without the queue.
func (s *Store) Record(ctx context.Context, sub Submission) error {
	return s.write(ctx, "recording a submission", func(ctx context.Context, tx *sqlx.Tx) error {
		if err := s.insertSubmission(ctx, tx, sub); err != nil {
			return err
		}
		return s.saveOutcome(ctx, tx, sub.ID, sub.Outcome)
	})
}

func (s *Store) insertSubmission(ctx context.Context, tx *sqlx.Tx, sub Submission) error {
	return execOne(ctx, tx, `INSERT INTO submissions
		(id, space, channel, user_id, author, message_id, is_public, problem, language, sent_at, expires_at, code, group_space, group_channel,
		title, errand)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16)`,
		sub.ID, sub.Space, sub.Channel, sub.User, sub.Author, sub.Message, sub.Public, sub.Problem, sub.Language,
		sub.SentAt.Unix(), s.unixIn(keep), sub.Code, sub.Group.Space, sub.Group.Channel, sub.Title, sub.Request)
}

// saveOutcome keeps an outcome, and gives the author any credit for it.
func (s *Store) saveOutcome(ctx context.Context, tx *sqlx.Tx, id string, outcome Outcome) error {
	row, err := selectOne[submissionRow](ctx, tx, `UPDATE submissions SET verdict = $2, result = $3, code = COALESCE(NULLIF($4, ''), code) WHERE id = $1
		RETURNING group_space, group_channel, author, problem, sent_at, language, code`, id, outcome.Verdict, outcome.Result, outcome.Repaired)
	if err != nil || outcome.Verdict == "" || row.GroupSpace == "" {
		return err
	}
	a := attempt{
		Group:    row.group(),
		Work:     study.Work{User: row.Author, Problem: row.Problem},
		kind:     study.Submitted,
		ref:      id,
		result:   outcome.Verdict,
		mistake:  outcome.Mistake,
		at:       row.SentAt.time(),
		language: row.Language,
		code:     row.Code,
	}
	return a.credit(ctx, tx)
}
