package store

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"encoding/base64"
	"time"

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
	changed, err := s.exec(ctx, `INSERT INTO handled_events (event_key, expires_at) VALUES ($1, $2) ON CONFLICT DO NOTHING`,
		key, s.expiry(keepEvents))
	return changed == 1, err
}

// IsClaimed reports whether some process has recorded an event.
func (s *Store) IsClaimed(ctx context.Context, key string) (bool, error) {
	found, err := list(ctx, s, func(one *int) []any { return []any{one} }, `SELECT 1 FROM handled_events WHERE event_key = $1`, key)
	return found != nil, err
}

// SaveInput keeps a text for a button, and returns the digest that finds it.
func (s *Store) SaveInput(ctx context.Context, space chat.SpaceID, user chat.UserID, text string) (digest string, err error) {
	digest = Digest(text)
	_, err = s.exec(ctx, `INSERT INTO inputs (space, user_id, digest, body, expires_at) VALUES ($1, $2, $3, $4, $5)
		ON CONFLICT (space, digest) DO UPDATE SET expires_at = excluded.expires_at`,
		space, user, digest, text, s.expiry(keep))
	return digest, err
}

// Input returns a saved text, or "" if it has expired.
func (s *Store) Input(ctx context.Context, space chat.SpaceID, digest string) (text string, err error) {
	err = s.read(ctx, func(ctx context.Context, db *pool) error {
		return db.QueryRowContext(ctx, `SELECT body FROM inputs WHERE space = $1 AND digest = $2 AND expires_at > $3`,
			space, digest, s.expiry(0)).Scan(&text)
	})
	return text, err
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
	User    chat.UserID
	Version int64
	// Digest is that of the message's content, which itself is not kept.
	Digest string
	// Address is empty if there is no reply that can be changed.
	Address chat.Address
}

// Reply returns the reply to a message, or the zero Reply.
func (s *Store) Reply(ctx context.Context, to MessageKey) (reply Reply, err error) {
	err = s.read(ctx, func(ctx context.Context, db *pool) error {
		return db.QueryRowContext(ctx, `SELECT version, digest, address FROM replies WHERE space = $1 AND channel = $2 AND message_id = $3`,
			to.Space, to.Channel, to.ID).Scan(&reply.Version, &reply.Digest, &reply.Address)
	})
	return reply, err
}

// SaveReply records the reply to a message, unless a later version has one. Two
// processes may each have answered a version, so it returns the address that has lost.
func (s *Store) SaveReply(ctx context.Context, to MessageKey, reply Reply) (lost chat.Address, err error) {
	err = s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		var known Reply
		if err := tx.QueryRowContext(ctx, `INSERT INTO replies (space, channel, message_id, version, digest, address, expires_at, user_id)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT (space, channel, message_id) DO UPDATE SET expires_at = excluded.expires_at
			RETURNING version, digest, address`,
			to.Space, to.Channel, to.ID, reply.Version, reply.Digest, reply.Address, s.expiry(keep), reply.User).
			Scan(&known.Version, &known.Digest, &known.Address); err != nil {
			return err
		}
		if known.Address != reply.Address && known.Version > reply.Version {
			lost = reply.Address
		} else if known.Address != reply.Address {
			lost = known.Address
		}
		if known.User = reply.User; known == reply || known.Version > reply.Version {
			return nil
		}
		return execAll(ctx, tx, sqlOf(`UPDATE replies SET version = $4, digest = $5, address = $6 WHERE space = $1 AND channel = $2 AND message_id = $3`,
			to.Space, to.Channel, to.ID, reply.Version, reply.Digest, reply.Address))
	})
	return lost, err
}

// Sweep deletes what has expired, in batches that do not hold up other writes.
func (s *Store) Sweep(ctx context.Context) error {
	if err := s.giveUpWaiting(ctx); err != nil {
		return err
	}
	for _, query := range []string{
		`DELETE FROM handled_events WHERE event_key IN
			(SELECT event_key FROM handled_events WHERE expires_at <= $1 LIMIT 1000)`,
		`DELETE FROM inputs WHERE (space, digest) IN
			(SELECT space, digest FROM inputs WHERE expires_at <= $1 LIMIT 50)`,
		`DELETE FROM replies WHERE (space, channel, message_id) IN
			(SELECT space, channel, message_id FROM replies WHERE expires_at <= $1 LIMIT 1000)`,
		`DELETE FROM submissions WHERE id IN (SELECT id FROM submissions WHERE expires_at <= $1 LIMIT 50)`,
		`DELETE FROM answers WHERE (quiz, position) IN (SELECT quiz, position FROM questions WHERE expires_at <= $1)`,
		`DELETE FROM questions WHERE (quiz, position) IN (SELECT quiz, position FROM questions WHERE expires_at <= $1 LIMIT 200)`,
		`DELETE FROM judges WHERE alive_until <= $1`,
		`DELETE FROM judgings WHERE queued_at + 2 * 86400 <= $1`, // a verdict that could not be delivered
	} {
		for {
			deleted, err := s.exec(ctx, query, s.expiry(0))
			if err != nil {
				return err
			}
			if deleted == 0 {
				break
			}
		}
	}
	return nil
}

func (s *Store) expiry(after time.Duration) int64 {
	if s == nil {
		return 0
	}
	return s.now().Add(after).Unix()
}
