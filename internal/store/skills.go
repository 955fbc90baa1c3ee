package store

import (
	"context"
	"fmt"

	"github.com/jmoiron/sqlx"

	"moobot/internal/catalog/ref"
	"moobot/internal/chat"
	"moobot/internal/study"
)

const skillColumns = `SELECT problem, drill, steps, run, asked, missed, last_at, reviews, review_at FROM skills WHERE space = $1 AND user_id = $2 `

type skillRow struct {
	Problem ref.Problem `db:"problem"`
	Drill   string      `db:"drill"`
	Steps   int         `db:"steps"`
	Run     int         `db:"run"`
	Asked   int         `db:"asked"`
	Missed  int         `db:"missed"`
	Last    unixTime    `db:"last_at"`
	Reviews int         `db:"reviews"`
	Review  unixTime    `db:"review_at"`
}

func (r skillRow) skill() study.Skill {
	return study.Skill{
		Topic:   study.Topic{Problem: r.Problem, Drill: r.Drill},
		Steps:   r.Steps,
		Run:     r.Run,
		Asked:   r.Asked,
		Missed:  r.Missed,
		Last:    r.Last.time(),
		Reviews: r.Reviews,
		Review:  r.Review.time(),
	}
}

// Skills returns how a user does on each kind of question that they have been asked.
func (s *Store) Skills(ctx context.Context, space chat.SpaceID, user chat.UserID) ([]study.Skill, error) {
	rows, err := list[skillRow](ctx, s, "reading a user's skills", skillColumns+`ORDER BY problem, drill`, space, user)
	return convert(rows, skillRow.skill), err
}

func (q Question) grade(ctx context.Context, tx *sqlx.Tx, a Answer, c study.Calendar) error {
	known, err := selectOne[skillRow](ctx, tx, skillColumns+`AND problem = $3 AND drill = $4`, q.Group.Space, a.User, q.Problem, q.Drill)
	if err != nil {
		return err
	}
	k := known.skill().After(a.Choice == q.Right, c, a.at)
	graded := attempt{
		Group:   q.Group,
		Work:    study.Work{User: a.User, Problem: q.Problem},
		kind:    q.Kind,
		ref:     fmt.Sprint(q.Quiz, "/", q.Position),
		result:  "wrong",
		mistake: q.Options[a.Choice].Mistake,
		at:      a.at,
	}
	if a.Choice == q.Right {
		graded.result = "right"
	}
	return execAll(ctx, tx, graded.insert(), sqlOf(`INSERT INTO skills (space, user_id, problem, drill, steps, run, asked, missed, last_at, reviews, review_at)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11) ON CONFLICT (space, user_id, problem, drill) DO UPDATE
		SET steps = $5, run = $6, asked = $7, missed = $8, last_at = $9, reviews = $10, review_at = $11`,
		q.Group.Space, a.User, q.Problem, q.Drill, k.Steps, k.Run, k.Asked, k.Missed, toUnix(k.Last), k.Reviews, toUnix(k.Review)))
}
