package store

import (
	"context"
	"slices"
	_ "time/tzdata" // a small image or Windows may have no zone files

	"github.com/jmoiron/sqlx"

	"moobot/internal/chat"
	"moobot/internal/study"
	"moobot/internal/zone"
)

// Languages are the languages that a user and their space have chosen, or "".
type Languages struct {
	User  chat.Lang `db:"user_lang"`
	Space chat.Lang `db:"space_lang"`
}

// Languages returns what applies to one user.
func (s *Store) Languages(ctx context.Context, space chat.SpaceID, user chat.UserID) (langs Languages, err error) {
	const query = `SELECT
		COALESCE((SELECT lang FROM user_settings WHERE space = $1 AND user_id = $2), '') AS user_lang,
		COALESCE((SELECT lang FROM space_settings WHERE space = $1), '') AS space_lang`
	err = s.read(ctx, "reading languages", func(ctx context.Context, db *pool) (err error) {
		langs, err = selectOne[Languages](ctx, preparing{db}, query, space, user)
		return err
	})
	return langs, err
}

// SetUserLang sets a user's language, or with "" clears it.
func (s *Store) SetUserLang(ctx context.Context, space chat.SpaceID, user chat.UserID, lang chat.Lang) error {
	_, err := s.exec(ctx, "setting a user's language", `INSERT INTO user_settings (space, user_id, lang) VALUES ($1, $2, $3)
		ON CONFLICT (space, user_id) DO UPDATE SET lang = excluded.lang`, space, user, lang)
	return err
}

// Space is what organisers have set for a space.
type Space struct {
	Lang chat.Lang
	// TimeZone is an IANA name, an offset such as UTC+05:30, or "".
	TimeZone   string
	DayEnd     study.Clock
	Pastes     PasteRule
	Organisers []chat.UserID
}

// Calendar returns the space's days, which without a time zone are UTC's.
func (s Space) Calendar() study.Calendar {
	return study.Calendar{Zone: zone.Load(s.TimeZone), DayEnd: s.DayEnd}
}

// PasteRule says where pastes are answered. The zero rule is everywhere.
type PasteRule struct {
	Ignore bool
	// Except lists the channels that do the opposite.
	Except []chat.ChannelID
}

// Answers reports whether pastes in a channel are answered.
func (r PasteRule) Answers(channel chat.ChannelID) bool {
	return r.Ignore == slices.Contains(r.Except, channel)
}

// Space returns a space's settings.
func (s *Store) Space(ctx context.Context, id chat.SpaceID) (space Space, err error) {
	type row struct {
		Lang         chat.Lang   `db:"lang"`
		TimeZone     string      `db:"time_zone"`
		DayEnd       study.Clock `db:"day_end"`
		IgnorePastes bool        `db:"ignore_pastes"`
	}
	err = s.read(ctx, "reading a space's settings", func(ctx context.Context, db *pool) (err error) {
		space.Organisers, err = selectAll[chat.UserID](ctx, db, `SELECT user_id FROM organisers WHERE space = $1 ORDER BY user_id`, id)
		if err != nil {
			return err
		}
		space.Pastes.Except, err = selectAll[chat.ChannelID](ctx, db, `SELECT channel FROM paste_exceptions WHERE space = $1 ORDER BY channel`, id)
		if err != nil {
			return err
		}
		settings, err := selectOne[row](ctx, db, `SELECT lang, time_zone, day_end, ignore_pastes FROM space_settings WHERE space = $1`, id)
		space.Lang = settings.Lang
		space.TimeZone = settings.TimeZone
		space.DayEnd = settings.DayEnd
		space.Pastes.Ignore = settings.IgnorePastes
		return err
	})
	return space, err
}

// SetSpaceLang sets a space's language, or with "" clears it.
func (s *Store) SetSpaceLang(ctx context.Context, space chat.SpaceID, lang chat.Lang) error {
	_, err := s.exec(ctx, "setting a space's language", `INSERT INTO space_settings (space, lang) VALUES ($1, $2)
		ON CONFLICT (space) DO UPDATE SET lang = excluded.lang`, space, lang)
	return err
}

// SetTimeZone sets a space's time zone.
func (s *Store) SetTimeZone(ctx context.Context, space chat.SpaceID, zone string) error {
	_, err := s.exec(ctx, "setting a time zone", `INSERT INTO space_settings (space, time_zone) VALUES ($1, $2)
		ON CONFLICT (space) DO UPDATE SET time_zone = excluded.time_zone`, space, zone)
	return err
}

// SetDayEnd sets when a space's days end.
func (s *Store) SetDayEnd(ctx context.Context, space chat.SpaceID, end study.Clock) error {
	_, err := s.exec(ctx, "setting the end of the day", `INSERT INTO space_settings (space, day_end) VALUES ($1, $2)
		ON CONFLICT (space) DO UPDATE SET day_end = excluded.day_end`, space, end)
	return err
}

// SetPasteRule replaces a space's rule.
func (s *Store) SetPasteRule(ctx context.Context, space chat.SpaceID, rule PasteRule) error {
	return s.write(ctx, "setting the rule for pastes", func(ctx context.Context, tx *sqlx.Tx) error {
		if err := execOne(ctx, tx, `INSERT INTO space_settings (space, ignore_pastes) VALUES ($1, $2)
			ON CONFLICT (space) DO UPDATE SET ignore_pastes = excluded.ignore_pastes`, space, rule.Ignore); err != nil {
			return err
		}
		if err := execOne(ctx, tx, `DELETE FROM paste_exceptions WHERE space = $1`, space); err != nil {
			return err
		}
		return execEach(ctx, tx, addException, space, rule.Except)
	})
}

const addException = `INSERT INTO paste_exceptions (space, channel) VALUES ($1, $2) ON CONFLICT DO NOTHING`

// SetPastesIn switches pastes on or off in some channels and leaves the rest.
func (s *Store) SetPastesIn(ctx context.Context, space chat.SpaceID, channels []chat.ChannelID, answer bool) error {
	return s.write(ctx, "switching pastes in channels", func(ctx context.Context, tx *sqlx.Tx) error {
		ignore, err := selectOne[bool](ctx, tx, `SELECT ignore_pastes FROM space_settings WHERE space = $1`, space)
		if err != nil {
			return err
		}
		if ignore == answer {
			return execEach(ctx, tx, addException, space, channels)
		}
		return execEach(ctx, tx, `DELETE FROM paste_exceptions WHERE space = $1 AND channel = $2`, space, channels)
	})
}

// SetOrganisers names users as organisers, or takes the role from them.
func (s *Store) SetOrganisers(ctx context.Context, space chat.SpaceID, users []chat.UserID, organise bool) error {
	query := `DELETE FROM organisers WHERE space = $1 AND user_id = $2`
	if organise {
		query = `INSERT INTO organisers (space, user_id) VALUES ($1, $2) ON CONFLICT DO NOTHING`
	}
	return s.write(ctx, "setting organisers", func(ctx context.Context, tx *sqlx.Tx) error {
		return execEach(ctx, tx, query, space, users)
	})
}

func execEach[ID ~string](ctx context.Context, tx *sqlx.Tx, query string, space chat.SpaceID, ids []ID) error {
	for _, id := range ids {
		if err := execOne(ctx, tx, query, space, id); err != nil {
			return err
		}
	}
	return nil
}
