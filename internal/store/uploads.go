package store

import (
	"context"

	"github.com/jmoiron/sqlx"

	"moobot/internal/chat"
)

// A space's quota of uploads.
const (
	MaxUploads     = 100
	MaxUploadBytes = 200 << 20
)

// ErrQuota refuses an upload that would pass the quota.
const ErrQuota Refusal = "the space's quota is used up"

// Upload describes what an organiser has added.
type Upload struct {
	ID    string `db:"id"`
	Title string `db:"title"`
	// StatementName is a file name, or "" if there is no statement.
	StatementName string `db:"statement_name"`
	HasArchive    bool   `db:"has_archive"`
}

// Uploads returns a space's, without their content.
func (s *Store) Uploads(ctx context.Context, space chat.SpaceID) ([]Upload, error) {
	return list[Upload](ctx, s, "listing uploads",
		`SELECT id, title, statement_name, archive_size > 0 AS has_archive FROM uploads WHERE space = $1 ORDER BY id`, space)
}

// Archive returns an upload's zip, or nothing if it has been removed.
func (s *Store) Archive(ctx context.Context, space chat.SpaceID, id string) ([]byte, error) {
	return s.readUpload(ctx, "reading an archive", `SELECT archive FROM uploads WHERE space = $1 AND id = $2`, space, id)
}

// Statement returns an upload's statement.
func (s *Store) Statement(ctx context.Context, space chat.SpaceID, id string) ([]byte, error) {
	return s.readUpload(ctx, "reading a statement", `SELECT statement FROM uploads WHERE space = $1 AND id = $2`, space, id)
}

func (s *Store) readUpload(ctx context.Context, doing, query string, space chat.SpaceID, id string) (data []byte, err error) {
	err = s.do(ctx, call{doing: doing, timeout: bulkTimeout}, func(ctx context.Context, db *database) (err error) {
		data, err = selectOne[[]byte](ctx, db.readers, query, space, id)
		return err
	})
	return data, err
}

// SaveUpload adds a problem, or replaces those of its parts that are given.
func (s *Store) SaveUpload(ctx context.Context, space chat.SpaceID, u Upload, statement, archive []byte) error {
	return s.writeWithin(ctx, bulkTimeout, "saving an upload", func(ctx context.Context, tx *sqlx.Tx) error {
		if err := s.db.lock(ctx, tx, space+"/uploads"); err != nil {
			return err
		}
		// The drivers take a nil slice for NULL.
		err := execOne(ctx, tx, `INSERT INTO uploads AS u (space, id, title, statement_name, statement_size, archive_size, statement, archive)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT (space, id) DO UPDATE SET title = excluded.title,
				statement_name = CASE WHEN excluded.statement_size > 0 THEN excluded.statement_name ELSE u.statement_name END,
				statement_size = CASE WHEN excluded.statement_size > 0 THEN excluded.statement_size ELSE u.statement_size END,
				statement = CASE WHEN excluded.statement_size > 0 THEN excluded.statement ELSE u.statement END,
				archive_size = CASE WHEN excluded.archive_size > 0 THEN excluded.archive_size ELSE u.archive_size END,
				archive = CASE WHEN excluded.archive_size > 0 THEN excluded.archive ELSE u.archive END`,
			space, u.ID, u.Title, u.StatementName, len(statement), len(archive), append([]byte{}, statement...), append([]byte{}, archive...))
		if err != nil {
			return err
		}
		over, err := selectOne[bool](ctx, tx, `SELECT COUNT(*) FILTER (WHERE archive_size > 0) > $2 OR SUM(statement_size + archive_size) > $3
			FROM uploads WHERE space = $1`, space, MaxUploads, MaxUploadBytes)
		if err != nil || !over {
			return err
		}
		return ErrQuota
	})
}

// RemoveUpload deletes a problem or a statement.
func (s *Store) RemoveUpload(ctx context.Context, space chat.SpaceID, id string) error {
	return s.writeWithin(ctx, bulkTimeout, "removing an upload", func(ctx context.Context, tx *sqlx.Tx) error {
		return execOne(ctx, tx, `DELETE FROM uploads WHERE space = $1 AND id = $2`, space, id)
	})
}
