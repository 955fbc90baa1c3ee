package store

import (
	"cmp"
	"context"
	"time"

	"github.com/jmoiron/sqlx"

	"moobot/internal/catalog/ref"
	"moobot/internal/chat"
	"moobot/internal/study"
)

// accepted is the verdict that earns credit.
const accepted = "AC"

// attempt is one try at a problem, and the program that came with it if one did.
type attempt struct {
	study.Group
	study.Work
	kind                 study.Kind
	ref, result, mistake string
	at                   time.Time
	language, code       string
}

func (a attempt) insert() statement {
	return sqlOf(`INSERT INTO attempts (space, user_id, ref, channel, kind, problem, result, mistake, at)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT DO NOTHING`,
		a.Space, a.User, a.ref, a.Channel, a.kind, a.Problem, a.result, a.mistake, a.at.Unix())
}

// credit records a program or a self-report, and updates the standing. Programs may be judged in any
// order, so the times decide and not the order of the calls.
func (a attempt) credit(ctx context.Context, tx *sqlx.Tx) error {
	s := study.Standing{Mistake: a.mistake}
	switch {
	case a.kind == study.SelfReported:
		s.Ticked = a.at
	case a.result == accepted:
		s.Solved = a.at
		s.Tried = a.at
	default:
		s.Tried = a.at
	}
	statements := []statement{a.insert(), mergeStanding(a.Group, a.Work, s), a.mergeRetakes(s)}
	if s.IsDone() && a.code != "" {
		statements = append(statements, a.mergeSolution(a.kind == study.Submitted))
	}
	return execAll(ctx, tx, statements...)
}

// mergedTimes keep a standing's first solve, its first tick and its last try.
const mergedTimes = `
	solved_at = CASE WHEN s.solved_at = 0 OR excluded.solved_at BETWEEN 1 AND s.solved_at THEN excluded.solved_at ELSE s.solved_at END,
	ticked_at = CASE WHEN s.ticked_at = 0 OR excluded.ticked_at BETWEEN 1 AND s.ticked_at THEN excluded.ticked_at ELSE s.ticked_at END,
	tried_at = CASE WHEN excluded.tried_at > s.tried_at THEN excluded.tried_at ELSE s.tried_at END`

func mergeStanding(g study.Group, w study.Work, s study.Standing) statement {
	return sqlOf(`INSERT INTO standings AS s (space, channel, user_id, problem, solved_at, ticked_at, tried_at, mistake)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT (space, channel, user_id, problem) DO UPDATE SET `+mergedTimes+`,
			mistake = CASE WHEN excluded.tried_at >= s.tried_at THEN excluded.mistake ELSE s.mistake END`,
		g.Space, g.Channel, w.User, w.Problem, toUnix(s.Solved), toUnix(s.Ticked), toUnix(s.Tried), s.Mistake)
}

func (a attempt) mergeSolution(judged bool) statement {
	return sqlOf(`INSERT INTO solutions AS s (space, channel, problem, user_id, judged, at, language, code)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT (space, channel, problem, user_id) DO UPDATE
		SET judged = excluded.judged, at = excluded.at, language = excluded.language, code = excluded.code
		WHERE (excluded.judged, excluded.at) >= (s.judged, s.at)`,
		a.Space, a.Channel, a.Problem, a.User, judged, a.at.Unix(), a.language, a.code)
}

// selfReportRef is the ref of a self-report's attempt. The line break keeps it apart from every legacySelfReportRef.
func selfReportRef(g study.Group, problem ref.Problem) string {
	return "tick/" + Digest(string(g.Channel)+"\n"+problem.String())
}

// legacySelfReportRef is the ref of a self-report from before schema 5. Problems with the same id share it.
func legacySelfReportRef(g study.Group, problem ref.Problem) string {
	return "tick/" + Digest(string(g.Channel)+" "+problem.ID)
}

// Tick records that a member says they are done, with any code that they attach.
func (s *Store) Tick(ctx context.Context, g study.Group, done study.Work, language, code string) error {
	a := attempt{
		Group:    g,
		Work:     done,
		kind:     study.SelfReported,
		result:   "done",
		at:       s.nowUnix().time(),
		language: language,
		code:     code,
	}
	return s.write(ctx, "saving a self-report", func(ctx context.Context, tx *sqlx.Tx) error {
		legacyRef, err := selectOne[string](ctx, tx, `SELECT ref FROM attempts WHERE space = $1 AND user_id = $2 AND ref = $3 AND problem = $4`,
			g.Space, done.User, legacySelfReportRef(g, done.Problem), done.Problem)
		if err != nil {
			return err
		}
		retake, err := retakeOf(ctx, tx, g, done)
		if err != nil {
			return err
		}
		a.ref = cmp.Or(legacyRef, selfReportRef(g, done.Problem))
		if retake > 0 {
			a.ref = retakeRef(g, done.Problem, retake)
		}
		return a.credit(ctx, tx)
	})
}

// Untick takes the latest self-report back, and with the first the unjudged code.
func (s *Store) Untick(ctx context.Context, g study.Group, w study.Work) error {
	const theirs = ` WHERE space = $1 AND channel = $2 AND user_id = $3 AND problem = $4`
	return s.write(ctx, "taking a self-report back", func(ctx context.Context, tx *sqlx.Tx) error {
		retake, err := retakeOf(ctx, tx, g, w)
		if err != nil {
			return err
		}
		wasSecond, err := changes(ctx, tx, `DELETE FROM attempts WHERE space = $1 AND user_id = $2 AND ref = $3`, g.Space, w.User, retakeRef(g, w.Problem, retake))
		if err != nil {
			return err
		}
		if wasSecond {
			return execOne(ctx, tx, `UPDATE retakes SET ticked_at = 0`+theirs+` AND number = $5`, g.Space, g.Channel, w.User, w.Problem, retake)
		}
		return execAll(ctx, tx,
			sqlOf(`DELETE FROM attempts WHERE space = $1 AND user_id = $2 AND ref IN ($3, $4) AND problem = $5`,
				g.Space, w.User, selfReportRef(g, w.Problem), legacySelfReportRef(g, w.Problem), w.Problem),
			sqlOf(`UPDATE standings SET ticked_at = 0`+theirs, g.Space, g.Channel, w.User, w.Problem),
			sqlOf(`UPDATE retakes SET ticked_at = 0`+theirs, g.Space, g.Channel, w.User, w.Problem),
			sqlOf(`DELETE FROM solutions`+theirs+` AND NOT judged`, g.Space, g.Channel, w.User, w.Problem))
	})
}

// Solution is a member's last accepted program for a problem, or the code that they attached.
type Solution struct {
	User     chat.UserID `db:"user_id"`
	Name     string      `db:"shown_name"`
	Language string      `db:"language"`
	Code     string      `db:"code"`
	Judged   bool        `db:"judged"`
}

// Solutions returns those of a group's members who have not opted out, but for one user's.
func (s *Store) Solutions(ctx context.Context, g study.Group, problem ref.Problem, but chat.UserID) ([]Solution, error) {
	return list[Solution](ctx, s, "listing solutions",
		`SELECT s.user_id, COALESCE(NULLIF(u.name, ''), s.user_id) AS shown_name, s.language, s.code, s.judged
		FROM solutions s LEFT JOIN user_settings u ON u.space = s.space AND u.user_id = s.user_id
		WHERE s.space = $1 AND s.channel = $2 AND s.problem = $3 AND s.user_id <> $4 AND NOT COALESCE(u.hides_code, FALSE)
		ORDER BY s.at, s.user_id LIMIT 200`, g.Space, g.Channel, problem, but)
}

// CommonMistake is a known mistake, and how many members made it on a problem.
type CommonMistake struct {
	Problem ref.Problem `db:"problem"`
	Mistake string      `db:"mistake"`
	Members int         `db:"members"`
}

// CommonMistakes returns the mistakes in the programs that a group sent for an assignment, the commonest first.
func (s *Store) CommonMistakes(ctx context.Context, g study.Group, a study.Assignment) ([]CommonMistake, error) {
	return list[CommonMistake](ctx, s, "counting mistakes",
		`SELECT problem, mistake, COUNT(DISTINCT user_id) AS members FROM attempts
		WHERE space = $1 AND at BETWEEN $4 AND $5 AND channel = $2 AND mistake <> '' AND kind = $6
			AND problem IN (SELECT problem FROM tasks WHERE space = $1 AND channel = $2 AND number = $3)
		GROUP BY problem, mistake ORDER BY members DESC, COUNT(*) DESC, mistake`,
		g.Space, g.Channel, a.Number, a.Given.Unix(), a.Due.Unix(), study.Submitted)
}

// IsJudging reports whether a program that was sent to a group by some time still has no verdict.
func (s *Store) IsJudging(ctx context.Context, g study.Group, sentBy time.Time) (bool, error) {
	return get[bool](ctx, s, "looking for unjudged submissions", `SELECT EXISTS (SELECT 1 FROM judgings j WHERE stage < $1 AND EXISTS
		(SELECT 1 FROM submissions s WHERE s.id = j.id AND group_space = $2 AND group_channel = $3 AND sent_at <= $4))`,
		Judged, g.Space, g.Channel, sentBy.Unix())
}
