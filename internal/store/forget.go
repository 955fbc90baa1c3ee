package store

import (
	"context"
	"crypto/rand"
	"errors"
	"slices"

	"github.com/jmoiron/sqlx"

	"moobot/internal/chat"
	"moobot/internal/study"
)

// ErrNotWiped says that a user's rows are deleted, but that SQLite's files may still
// hold their bytes. The next [Store.Sweep] tries again, and so does another Forget.
var ErrNotWiped = errors.New("the rows are deleted, but the files are not wiped yet")

// Forget erases all that is stored about a user in a space. On SQLite it is then in
// none of the database's files, or else the error is [ErrNotWiped]. PostgreSQL deletes
// the rows, and overwrites them in its own time.
func (s *Store) Forget(ctx context.Context, space chat.SpaceID, user chat.UserID) error {
	if err := s.deleteUser(ctx, space, user); err != nil {
		return err
	}
	if err := s.wipeForMember(ctx); err != nil {
		s.log.WarnContext(ctx, "erased data is still in the database's files, until the next sweep", "error", err)
		return ErrNotWiped
	}
	return nil
}

func (s *Store) deleteUser(ctx context.Context, space chat.SpaceID, user chat.UserID) error {
	// Attempts may be too many for one transaction.
	err := s.deleteInBatches(ctx, "erasing a user's attempts", `DELETE FROM attempts WHERE space = $1 AND user_id = $2 AND ref IN
		(SELECT ref FROM attempts WHERE space = $1 AND user_id = $2 LIMIT 1000)`, space, user)
	if err != nil {
		return err
	}
	const (
		inSpace  = `(space = $1 OR group_space = $1)`
		programs = inSpace + ` AND (user_id = $2 OR author = $2)`
	)
	queries := []string{
		`DELETE FROM judgings WHERE id IN (SELECT id FROM submissions WHERE ` + programs + `)`,
		// A job keeps its errors, which may quote the program.
		`DELETE FROM river_job WHERE args ->> 'id' IN (SELECT id FROM submissions WHERE ` + programs + `)`,
		`DELETE FROM submissions WHERE ` + programs,
		`DELETE FROM answers WHERE user_id = $2 AND (quiz, position) IN (SELECT quiz, position FROM questions WHERE ` + inSpace + `)`,
		`DELETE FROM questions WHERE ` + inSpace + ` AND owner = $2 AND kind = '` + string(study.Practised) + `'`,
		`UPDATE questions SET owner = '' WHERE space = $1 AND owner = $2`,
		`UPDATE assignments SET picker = '' WHERE space = $1 AND picker = $2`,
		`UPDATE plans SET picker = '' WHERE space = $1 AND picker = $2`,
		`UPDATE user_settings SET group_space = '', group_channel = '' WHERE group_space = $1 AND user_id = $2`,
	}
	for _, table := range []string{"attempts", "user_settings", "organisers", "inputs", "replies", "members", "absences", "plan_pickers", "retakes", "marks", "standings", "solutions", "skills", "hints"} {
		queries = append(queries, `DELETE FROM `+table+` WHERE space = $1 AND user_id = $2`)
	}
	statements := convert(slices.Concat(queries, forgetFines, forgetReviews), func(query string) statement { return sqlOf(query, space, user) })
	if !s.IsShared() {
		statements = append(statements, sqlOf(`INSERT INTO pending_wipes (id) VALUES ($1)`, rand.Text()))
	}
	return s.writeWithin(ctx, bulkTimeout, "erasing a user", func(ctx context.Context, tx *sqlx.Tx) error {
		return execAll(ctx, tx, statements...)
	})
}
