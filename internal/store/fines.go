package store

import (
	"context"

	"github.com/jmoiron/sqlx"

	"moobot/internal/chat"
	"moobot/internal/study"
	"moobot/internal/study/fine"
)

// Fines keeps the groups' rates, payments and waivers.
type Fines struct{ s *Store }

// Fines returns that part of the store.
func (s *Store) Fines() Fines { return Fines{s} }

// forgetFines takes a space and a user. Amounts stay without their names, so that a group's sums still add up.
var forgetFines = []string{
	`UPDATE fine_changes SET note = '' WHERE space = $1
		AND (made_by = $2 OR (channel, number) IN (SELECT channel, number FROM fine_parts WHERE space = $1 AND user_id = $2))`,
	`UPDATE fine_parts SET user_id = '' WHERE space = $1 AND user_id = $2`,
	`UPDATE fine_changes SET made_by = '' WHERE space = $1 AND made_by = $2`,
	`UPDATE fine_changes SET undone_by = '' WHERE space = $1 AND undone_by = $2`,
	`UPDATE fine_rates SET set_by = '' WHERE space = $1 AND set_by = $2`,
}

// Groups returns those of a space that have ever set a fine.
func (f Fines) Groups(ctx context.Context, space chat.SpaceID) ([]study.Group, error) {
	rows, err := list[placeColumns](ctx, f.s, "listing groups with fines", `SELECT DISTINCT space, channel FROM fine_rates WHERE space = $1 ORDER BY channel`, space)
	return convert(rows, placeColumns.place), err
}

// SetRate sets what is charged for the deadlines from now on.
func (f Fines) SetRate(ctx context.Context, g study.Group, r fine.Rate, by chat.UserID) error {
	return f.s.write(ctx, "setting a fine", func(ctx context.Context, tx *sqlx.Tx) error {
		if err := f.s.db.lock(ctx, tx, g.Space); err != nil {
			return err
		}
		return execOne(ctx, tx, `INSERT INTO fine_rates (space, channel, number, set_by, set_at, unit, per, missed, late, review, cap, cap_per)
			VALUES ($1, $2, (SELECT COUNT(*) + 1 FROM fine_rates WHERE space = $1 AND channel = $2), $3, $4, $5, $6, $7, $8, $9, $10, $11)`,
			g.Space, g.Channel, by, f.s.nowUnix(), r.Unit, r.Per, r.Missed, r.Late, r.Review, r.Cap, r.CapPer)
	})
}

type rateRow struct {
	By     chat.UserID `db:"set_by"`
	At     unixTime    `db:"set_at"`
	Unit   fine.Unit   `db:"unit"`
	Per    fine.Per    `db:"per"`
	Missed int64       `db:"missed"`
	Late   int64       `db:"late"`
	Review int64       `db:"review"`
	Cap    int64       `db:"cap"`
	CapPer fine.Per    `db:"cap_per"`
}

func (r rateRow) setting() fine.Setting {
	rate := fine.Rate{Unit: r.Unit, Per: r.Per, Missed: r.Missed, Late: r.Late, Review: r.Review, Cap: r.Cap, CapPer: r.CapPer}
	return fine.Setting{Rate: rate, By: r.By, At: r.At.time()}
}

const rateColumns = `SELECT set_by, set_at, unit, per, missed, late, review, cap, cap_per FROM fine_rates WHERE space = $1 AND channel = $2 `

// Rate returns a group's present rate.
func (f Fines) Rate(ctx context.Context, g study.Group) (fine.Rate, error) {
	row, err := get[rateRow](ctx, f.s, "reading a fine", rateColumns+`ORDER BY number DESC LIMIT 1`, g.Space, g.Channel)
	return row.setting().Rate, err
}

// Book returns all that has been entered for a group. It is empty if no fine was ever set.
func (f Fines) Book(ctx context.Context, g study.Group) (book fine.Book, err error) {
	rates, err := list[rateRow](ctx, f.s, "listing rates", rateColumns+`ORDER BY number`, g.Space, g.Channel)
	if len(rates) == 0 {
		return book, err
	}
	book.Settings = convert(rates, rateRow.setting)
	if book.Changes, err = f.changes(ctx, g); err != nil {
		return book, err
	}
	if book.Outages, err = f.s.Uptime().Outages(ctx, g.Space.Platform()); err != nil {
		return book, err
	}
	space, err := f.s.Space(ctx, g.Space)
	book.Calendar = space.Calendar()
	return book, err
}

type changeRow struct {
	Number   int         `db:"number"`
	Kind     fine.Kind   `db:"kind"`
	Note     string      `db:"note"`
	By       chat.UserID `db:"made_by"`
	At       unixTime    `db:"made_at"`
	UndoneBy chat.UserID `db:"undone_by"`
	UndoneAt unixTime    `db:"undone_at"`
}

func (r changeRow) change() fine.Change {
	return fine.Change{Number: r.Number, Kind: r.Kind, Note: r.Note, By: r.By, At: r.At.time(), UndoneBy: r.UndoneBy, UndoneAt: r.UndoneAt.time()}
}

func (f Fines) changes(ctx context.Context, g study.Group) ([]fine.Change, error) {
	type partRow struct {
		Number     int         `db:"number"`
		User       chat.UserID `db:"user_id"`
		Assignment int         `db:"assignment"`
		Review     bool        `db:"is_review"`
		Amount     int64       `db:"amount"`
		Unit       fine.Unit   `db:"unit"`
	}
	rows, err := list[changeRow](ctx, f.s, "listing payments and waivers",
		`SELECT number, kind, note, made_by, made_at, undone_by, undone_at FROM fine_changes WHERE space = $1 AND channel = $2 ORDER BY number`, g.Space, g.Channel)
	if len(rows) == 0 {
		return nil, err
	}
	all := convert(rows, changeRow.change)
	parts, err := list[partRow](ctx, f.s, "listing what they settled", `SELECT number, user_id, assignment, is_review, amount, unit
		FROM fine_parts WHERE space = $1 AND channel = $2 AND number BETWEEN 1 AND $3 ORDER BY number, position`, g.Space, g.Channel, len(all))
	for _, p := range parts {
		change := &all[p.Number-1] // their numbers have no gaps
		item := fine.Item{Assignment: p.Assignment, Review: p.Review}
		change.Parts = append(change.Parts, fine.Part{User: p.User, Item: item, Amount: fine.Amount{Value: p.Amount, Unit: p.Unit}})
	}
	return all, err
}

// Enter keeps a change. If another has just taken its number, the error is [ErrStale],
// so that two organisers cannot settle the same fine.
func (f Fines) Enter(ctx context.Context, g study.Group, c fine.Change) error {
	return f.s.writeWithin(ctx, bulkTimeout, "entering a payment or a waiver", func(ctx context.Context, tx *sqlx.Tx) error {
		added, err := changes(ctx, tx, `INSERT INTO fine_changes (space, channel, number, kind, note, made_by, made_at)
			VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT DO NOTHING`, g.Space, g.Channel, c.Number, c.Kind, c.Note, c.By, c.At.Unix())
		if err != nil {
			return err
		}
		if !added {
			return ErrStale
		}
		var parts []statement
		for i, p := range c.Parts {
			parts = append(parts, sqlOf(`INSERT INTO fine_parts (space, channel, number, position, user_id, assignment, is_review, amount, unit)
				VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)`, g.Space, g.Channel, c.Number, i, p.User, p.Assignment, p.Review, p.Value, p.Unit))
		}
		return execAll(ctx, tx, parts...)
	})
}

// Undo takes a change back, and reports whether there was such a one that still stood.
func (f Fines) Undo(ctx context.Context, g study.Group, number int, by chat.UserID) (bool, error) {
	changed, err := f.s.exec(ctx, "undoing a payment or a waiver",
		`UPDATE fine_changes SET undone_by = $4, undone_at = $5 WHERE space = $1 AND channel = $2 AND number = $3 AND undone_at = 0`,
		g.Space, g.Channel, number, by, f.s.nowUnix())
	return changed > 0, err
}
