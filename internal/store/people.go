package store

import (
	"context"

	"moobot/internal/chat"
	"moobot/internal/study"
)

// Person is what is kept about a user in a space.
type Person struct {
	Name string
	// HidesCode keeps their programs out of /solutions.
	HidesCode bool
	// Group is the one that they chose for work that is sent outside any.
	Group study.Group
}

// Person returns the zero Person for someone unknown.
func (s *Store) Person(ctx context.Context, space chat.SpaceID, user chat.UserID) (Person, error) {
	type row struct {
		Name      string `db:"name"`
		HidesCode bool   `db:"hides_code"`
		groupColumns
	}
	r, err := get[row](ctx, s, "reading a user's settings",
		`SELECT name, hides_code, group_space, group_channel FROM user_settings WHERE space = $1 AND user_id = $2`, space, user)
	return Person{Name: r.Name, HidesCode: r.HidesCode, Group: r.group()}, err
}

// SetName keeps what the platform calls a user.
func (s *Store) SetName(ctx context.Context, space chat.SpaceID, user chat.UserID, name string) error {
	_, err := s.exec(ctx, "saving a name", `INSERT INTO user_settings (space, user_id, name) VALUES ($1, $2, $3)
		ON CONFLICT (space, user_id) DO UPDATE SET name = excluded.name`, space, user, name)
	return err
}

// SetHidesCode opts a user out of /solutions, or in again.
func (s *Store) SetHidesCode(ctx context.Context, space chat.SpaceID, user chat.UserID, hides bool) error {
	_, err := s.exec(ctx, "setting whether code is shared", `INSERT INTO user_settings (space, user_id, hides_code) VALUES ($1, $2, $3)
		ON CONFLICT (space, user_id) DO UPDATE SET hides_code = excluded.hides_code`, space, user, hides)
	return err
}

// ChooseGroup keeps the group that a user's work counts for outside any.
func (s *Store) ChooseGroup(ctx context.Context, space chat.SpaceID, user chat.UserID, g study.Group) error {
	_, err := s.exec(ctx, "choosing a group", `INSERT INTO user_settings (space, user_id, group_space, group_channel) VALUES ($1, $2, $3, $4)
		ON CONFLICT (space, user_id) DO UPDATE SET group_space = excluded.group_space, group_channel = excluded.group_channel`,
		space, user, g.Space, g.Channel)
	return err
}
