package store

import (
	"context"
	"database/sql"
	"iter"
	"time"

	"moobot/internal/catalog/ref"
	"moobot/internal/chat"
	"moobot/internal/study"
)

// accepted is the verdict that earns credit.
const accepted = "AC"

// work is one attempt, and the program that came with it if one did.
type work struct {
	study.Group
	study.Work
	kind                 study.Kind
	ref, result, mistake string
	at                   time.Time
	language, code       string
}

func (w work) log() statement {
	return sqlOf(`INSERT INTO attempts (space, user_id, ref, channel, kind, problem, result, mistake, at)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT DO NOTHING`,
		w.Space, w.User, w.ref, w.Channel, w.kind, w.Problem, w.result, w.mistake, w.at.Unix())
}

// credit logs a program or a tick, and sums it up. Programs may be judged in any
// order, so the times decide and not the order of the calls.
func (w work) credit(ctx context.Context, tx *sql.Tx) error {
	s := study.Standing{Mistake: w.mistake}
	switch {
	case w.kind == study.SelfReported:
		s.Ticked = w.at
	case w.result == accepted:
		s.Solved, s.Tried = w.at, w.at
	default:
		s.Tried = w.at
	}
	statements := []statement{w.log(), mergeStanding(w.Group, w.Work, s)}
	if s.IsDone() && w.code != "" {
		statements = append(statements, w.mergeSolution(w.kind == study.Submitted))
	}
	return execAll(ctx, tx, statements...)
}

func mergeStanding(g study.Group, w study.Work, s study.Standing) statement {
	return sqlOf(`INSERT INTO standings AS s (space, channel, user_id, problem, solved_at, ticked_at, tried_at, mistake)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT (space, channel, user_id, problem) DO UPDATE SET
			solved_at = CASE WHEN s.solved_at = 0 OR excluded.solved_at BETWEEN 1 AND s.solved_at THEN excluded.solved_at ELSE s.solved_at END,
			ticked_at = CASE WHEN s.ticked_at = 0 OR excluded.ticked_at BETWEEN 1 AND s.ticked_at THEN excluded.ticked_at ELSE s.ticked_at END,
			tried_at = CASE WHEN excluded.tried_at > s.tried_at THEN excluded.tried_at ELSE s.tried_at END,
			mistake = CASE WHEN excluded.tried_at >= s.tried_at THEN excluded.mistake ELSE s.mistake END`,
		g.Space, g.Channel, w.User, w.Problem, seconds(s.Solved), seconds(s.Ticked), seconds(s.Tried), s.Mistake)
}

func (w work) mergeSolution(judged bool) statement {
	return sqlOf(`INSERT INTO solutions AS s (space, channel, problem, user_id, judged, at, language, code)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT (space, channel, problem, user_id) DO UPDATE
		SET judged = excluded.judged, at = excluded.at, language = excluded.language, code = excluded.code
		WHERE (excluded.judged, excluded.at) >= (s.judged, s.at)`,
		w.Space, w.Channel, w.Problem, w.User, judged, w.at.Unix(), w.language, w.code)
}

// tickRef is the ref of a tick's attempt. The line break keeps it apart from every legacyTickRef.
func tickRef(g study.Group, problem ref.Problem) string {
	return "tick/" + Digest(string(g.Channel)+"\n"+problem.String())
}

// legacyTickRef is the ref of a tick from before schema 5. Problems with the same id share it.
func legacyTickRef(g study.Group, problem ref.Problem) string {
	return "tick/" + Digest(string(g.Channel)+" "+problem.ID)
}

// Tick records that a member says they are done, with any code that they attach.
func (s *Store) Tick(ctx context.Context, g study.Group, done study.Work, language, code string) error {
	w := work{Group: g, Work: done, kind: study.SelfReported, ref: tickRef(g, done.Problem), result: "done", at: time.Unix(s.expiry(0), 0), language: language, code: code}
	return s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		legacy, err := column[string](ctx, tx, `SELECT ref FROM attempts WHERE space = $1 AND user_id = $2 AND ref = $3 AND problem = $4`,
			g.Space, done.User, legacyTickRef(g, done.Problem), done.Problem)
		if err != nil {
			return err
		}
		if len(legacy) > 0 {
			w.ref = legacy[0]
		}
		return w.credit(ctx, tx)
	})
}

// Untick takes a tick back, and the unjudged code with it.
func (s *Store) Untick(ctx context.Context, g study.Group, w study.Work) error {
	const theirs = ` WHERE space = $1 AND channel = $2 AND user_id = $3 AND problem = $4`
	return s.writeAll(ctx,
		sqlOf(`DELETE FROM attempts WHERE space = $1 AND user_id = $2 AND ref IN ($3, $4) AND problem = $5`,
			g.Space, w.User, tickRef(g, w.Problem), legacyTickRef(g, w.Problem), w.Problem),
		sqlOf(`UPDATE standings SET ticked_at = 0`+theirs, g.Space, g.Channel, w.User, w.Problem),
		sqlOf(`DELETE FROM solutions`+theirs+` AND NOT judged`, g.Space, g.Channel, w.User, w.Problem))
}

// Solution is a member's last accepted program for a problem, or the code that they attached.
type Solution struct {
	User                 chat.UserID
	Name, Language, Code string
	Judged               bool
}

// Solutions returns those of a group's members who have not opted out, but for one user's.
func (s *Store) Solutions(ctx context.Context, g study.Group, problem ref.Problem, but chat.UserID) ([]Solution, error) {
	return list(ctx, s, func(r *Solution) []any { return []any{&r.User, &r.Name, &r.Language, &r.Code, &r.Judged} },
		`SELECT s.user_id, COALESCE(NULLIF(u.name, ''), s.user_id), s.language, s.code, s.judged
		FROM solutions s LEFT JOIN user_settings u ON u.space = s.space AND u.user_id = s.user_id
		WHERE s.space = $1 AND s.channel = $2 AND s.problem = $3 AND s.user_id <> $4 AND NOT COALESCE(u.hides_code, FALSE)
		ORDER BY s.at, s.user_id LIMIT 200`, g.Space, g.Channel, problem, but)
}

// CommonMistake is a known mistake, and how many members made it on a problem.
type CommonMistake struct {
	Problem ref.Problem
	Mistake string
	Members int
}

// CommonMistakes returns the mistakes in the programs that a group sent for an assignment, the commonest first.
func (s *Store) CommonMistakes(ctx context.Context, g study.Group, a study.Assignment) ([]CommonMistake, error) {
	return list(ctx, s, func(r *CommonMistake) []any { return []any{&r.Problem, &r.Mistake, &r.Members} },
		`SELECT problem, mistake, COUNT(DISTINCT user_id) AS members FROM attempts
		WHERE space = $1 AND at BETWEEN $4 AND $5 AND channel = $2 AND mistake <> '' AND kind = $6
			AND problem IN (SELECT problem FROM tasks WHERE space = $1 AND channel = $2 AND number = $3)
		GROUP BY problem, mistake ORDER BY members DESC, COUNT(*) DESC, mistake`,
		g.Space, g.Channel, a.Number, a.Given.Unix(), a.Due.Unix(), study.Submitted)
}

// IsJudging reports whether a program that was sent to a group by some time still has no verdict.
func (s *Store) IsJudging(ctx context.Context, g study.Group, sentBy time.Time) (is bool, err error) {
	err = s.read(ctx, func(ctx context.Context, db *pool) error {
		return db.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM judgings j WHERE stage < $1 AND EXISTS
			(SELECT 1 FROM submissions s WHERE s.id = j.id AND group_space = $2 AND group_channel = $3 AND sent_at <= $4))`,
			Judged, g.Space, g.Channel, sentBy.Unix()).Scan(&is)
	})
	return is, err
}

// Spaces returns those that have attempts.
func (s *Store) Spaces(ctx context.Context) (spaces []chat.SpaceID, err error) {
	// Each step is one look into the index, however many attempts there are.
	for after := chat.SpaceID(""); ; after = spaces[len(spaces)-1] {
		next, err := list(ctx, s, func(id *chat.SpaceID) []any { return []any{id} }, `SELECT space FROM attempts WHERE space > $1 ORDER BY space LIMIT 1`, after)
		if spaces = append(spaces, next...); len(next) == 0 {
			return spaces, err
		}
	}
}

// Attempts yields the attempts of some spaces, each in order of time. It reads a
// page at a time, so that no call to the database is long.
func (s *Store) Attempts(ctx context.Context, spaces ...chat.SpaceID) iter.Seq2[study.Attempt, error] {
	return func(yield func(study.Attempt, error) bool) {
		for _, id := range spaces {
			if !s.yieldAttempts(ctx, id, yield) {
				return
			}
		}
	}
}

func (s *Store) yieldAttempts(ctx context.Context, id chat.SpaceID, yield func(study.Attempt, error) bool) (more bool) {
	type row struct {
		study.Attempt
		ref string
	}
	space, err := s.Space(ctx, id)
	zone := space.Calendar().Zone
	var rows []row
	for last := (row{}); err == nil; last = rows[len(rows)-1] {
		rows, err = list(ctx, s, func(r *row) []any {
			return []any{unixTime{&r.At}, &r.Space, &r.User, &r.Name, &r.Kind, &r.Problem, &r.Result, &r.ref}
		}, `SELECT a.at, a.space, a.user_id, COALESCE(u.name, ''), a.kind, a.problem, a.result, a.ref
			FROM attempts a LEFT JOIN user_settings u ON u.space = a.space AND u.user_id = a.user_id
			WHERE a.space = $1 AND (a.at, a.user_id, a.ref) > ($2, $3, $4) ORDER BY a.at, a.user_id, a.ref LIMIT 2000`,
			id, seconds(last.At), last.User, last.ref)
		for _, r := range rows {
			if r.At = r.At.In(zone); !yield(r.Attempt, nil) {
				return false
			}
		}
		if len(rows) == 0 {
			break
		}
	}
	return err == nil || yield(study.Attempt{}, err)
}
