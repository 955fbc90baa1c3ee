package store

import (
	"context"
	"encoding/json"
	"strings"
	"time"

	"moobot/internal/catalog/ref"
	"moobot/internal/chat"
	"moobot/internal/study"
	"moobot/internal/study/review"
)

// CodeID names one version of a member's solution.
func CodeID(g study.Group, w study.Work, code string) string {
	return Digest(strings.Join([]string{string(g.Space), string(g.Channel), string(w.User), w.Problem.String(), code}, "\n"))
}

type codeRow struct {
	placeColumns
	workColumns
	Name     string        `db:"shown_name"`
	Hidden   bool          `db:"hidden"`
	Title    string        `db:"title"`
	Judged   bool          `db:"judged"`
	Time     time.Duration `db:"time"`
	Memory   int64         `db:"memory"`
	Language string        `db:"language"`
	Code     string        `db:"code"`
}

func (r codeRow) code(id string) review.Code {
	return review.Code{
		ID:         id,
		Group:      r.place(),
		Task:       study.Task{Problem: r.Problem, Title: r.Title},
		Author:     r.User,
		AuthorName: r.Name,
		Hidden:     r.Hidden,
		Language:   r.Language,
		Text:       r.Code,
		Judged:     r.Judged,
		Time:       r.Time,
		Memory:     r.Memory,
	}
}

const (
	codeColumns = `SELECT c.space, c.channel, c.user_id, c.problem, c.judged, c.language, c.code,
		COALESCE(NULLIF(u.name, ''), c.user_id) AS shown_name, COALESCE(u.hides_code, FALSE) AS hidden, `
	withAuthor = ` c LEFT JOIN user_settings u ON u.space = c.space AND u.user_id = c.user_id `
)

// Shared returns the work for which a group's members share code.
func (r Reviews) Shared(ctx context.Context, g study.Group) (map[study.Work]bool, error) {
	rows, err := list[workColumns](ctx, r.s, "listing shared code",
		`SELECT c.user_id, c.problem FROM solutions`+withAuthor+`WHERE c.space = $1 AND c.channel = $2 AND NOT COALESCE(u.hides_code, FALSE)`, g.Space, g.Channel)
	shared := make(map[study.Work]bool, len(rows))
	for _, row := range rows {
		shared[row.work()] = true
	}
	return shared, err
}

// Solution returns a member's present one, which has no id if there is none. Its time and
// memory are known for as long as its submission is kept.
func (r Reviews) Solution(ctx context.Context, g study.Group, user chat.UserID, task study.Task) (review.Code, error) {
	type row struct {
		codeRow
		Result string `db:"result"`
	}
	found, err := get[row](ctx, r.s, "reading a solution", codeColumns+`COALESCE((SELECT b.result FROM submissions b
			WHERE c.judged AND b.group_space = $1 AND b.group_channel = $2 AND b.author = $3 AND b.problem = c.problem AND b.sent_at = c.at
				AND b.verdict = $5 AND b.code = c.code LIMIT 1), '') AS result
		FROM solutions`+withAuthor+`WHERE c.space = $1 AND c.channel = $2 AND c.user_id = $3 AND c.problem = $4`, g.Space, g.Channel, user, task.Problem, accepted)
	if found.Problem == (ref.Problem{}) {
		return review.Code{}, err
	}
	var usage struct {
		Time   time.Duration `json:"time"`
		Memory int64         `json:"memory"`
	}
	_ = json.Unmarshal([]byte(found.Result), &usage) // without a result they are not known
	found.Title = task.Title
	found.Time = usage.Time
	found.Memory = usage.Memory
	return found.code(CodeID(g, found.work(), found.Code)), err
}

func insertCode(c review.Code) statement {
	return sqlOf(`INSERT INTO reviewed_code (id, space, channel, user_id, problem, title, judged, time, memory, language, code)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11) ON CONFLICT DO NOTHING`,
		c.ID, c.Group.Space, c.Group.Channel, c.Author, c.Task.Problem, c.Task.Title, c.Judged, int64(c.Time), c.Memory, c.Language, c.Text)
}

// Keep keeps a solution as it is now, for comments.
func (r Reviews) Keep(ctx context.Context, c review.Code) error {
	return r.s.writeAll(ctx, "keeping code for comments", insertCode(c))
}

// Code returns what was kept under an id. It has no id if nothing is.
func (r Reviews) Code(ctx context.Context, id string) (review.Code, error) {
	row, err := get[codeRow](ctx, r.s, "reading reviewed code", codeColumns+`c.title, c.time, c.memory FROM reviewed_code`+withAuthor+`WHERE c.id = $1`, id)
	if row.User == "" {
		return review.Code{}, err
	}
	return row.code(id), err
}
