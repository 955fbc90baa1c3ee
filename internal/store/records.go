package store

import (
	"context"
	"crypto/sha256"
	"encoding/base64"
	"time"

	"github.com/jmoiron/sqlx"

	"moobot/internal/chat"
)

// How long records are kept.
const (
	// KeepDays is how long buttons work and replies follow their messages.
	KeepDays = 30
	keep     = KeepDays * 24 * time.Hour
	// Slack may deliver an event two hours late, and nothing is known to be later.
	keepEvents = 24 * time.Hour
)

// Digest returns a short name for a text that no other text has.
func Digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return base64.RawURLEncoding.EncodeToString(sum[:15])
}

// Claim records an event, and reports whether this was its first delivery.
func (s *Store) Claim(ctx context.Context, key string) (first bool, err error) {
	// Every request makes a claim, and none should wait for a wipe. Only a restart could then repeat it.
	if s != nil && s.wiper.isWiping() {
		return true, nil
	}
	changed, err := s.exec(ctx, "claiming an event", `INSERT INTO handled_events (event_key, expires_at) VALUES ($1, $2) ON CONFLICT DO NOTHING`,
		key, s.unixIn(keepEvents))
	return changed == 1, err
}

// IsClaimed reports whether some process has recorded an event.
func (s *Store) IsClaimed(ctx context.Context, key string) (bool, error) {
	return get[bool](ctx, s, "looking an event up", `SELECT EXISTS (SELECT 1 FROM handled_events WHERE event_key = $1)`, key)
}

// SaveInput keeps a text for a button, and returns the digest that finds it.
func (s *Store) SaveInput(ctx context.Context, space chat.SpaceID, user chat.UserID, text string) (digest string, err error) {
	digest = Digest(text)
	_, err = s.exec(ctx, "saving an input", `INSERT INTO inputs (space, user_id, digest, body, expires_at) VALUES ($1, $2, $3, $4, $5)
		ON CONFLICT (space, digest) DO UPDATE SET expires_at = excluded.expires_at`,
		space, user, digest, text, s.unixIn(keep))
	return digest, err
}

// Input returns a saved text, or "" if it has expired.
func (s *Store) Input(ctx context.Context, space chat.SpaceID, digest string) (string, error) {
	return get[string](ctx, s, "reading an input",
		`SELECT body FROM inputs WHERE space = $1 AND digest = $2 AND expires_at > $3`, space, digest, s.nowUnix())
}

// MessageKey names a message.
type MessageKey struct {
	Space   chat.SpaceID
	Channel chat.ChannelID
	ID      chat.MessageID
}

// Reply is the bot's reply to one version of a message.
type Reply struct {
	// User sent the message.
	User    chat.UserID `db:"user_id"`
	Version int64       `db:"version"`
	// Digest is that of the message's content, which itself is not kept.
	Digest string `db:"digest"`
	// Address is empty if there is no reply that can be changed.
	Address chat.Address `db:"address"`
}

// Reply returns the reply to a message, or the zero Reply.
func (s *Store) Reply(ctx context.Context, to MessageKey) (Reply, error) {
	return get[Reply](ctx, s, "reading a reply",
		`SELECT version, digest, address FROM replies WHERE space = $1 AND channel = $2 AND message_id = $3`, to.Space, to.Channel, to.ID)
}

// SaveReply records the reply to a message, unless a later version has one. Two
// processes may each have answered a version, so it returns the address that has lost.
func (s *Store) SaveReply(ctx context.Context, to MessageKey, reply Reply) (lost chat.Address, err error) {
	err = s.write(ctx, "saving a reply", func(ctx context.Context, tx *sqlx.Tx) error {
		known, err := selectOne[Reply](ctx, tx, `INSERT INTO replies (space, channel, message_id, version, digest, address, expires_at, user_id)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT (space, channel, message_id) DO UPDATE SET expires_at = excluded.expires_at
			RETURNING version, digest, address`,
			to.Space, to.Channel, to.ID, reply.Version, reply.Digest, reply.Address, s.unixIn(keep), reply.User)
		if err != nil {
			return err
		}
		outdated := known.Version > reply.Version
		switch {
		case known.Address == reply.Address:
		case outdated:
			lost = reply.Address
		default:
			lost = known.Address
		}
		known.User = reply.User
		if outdated || known == reply {
			return nil
		}
		return execOne(ctx, tx, `UPDATE replies SET version = $4, digest = $5, address = $6 WHERE space = $1 AND channel = $2 AND message_id = $3`,
			to.Space, to.Channel, to.ID, reply.Version, reply.Digest, reply.Address)
	})
	return lost, err
}
