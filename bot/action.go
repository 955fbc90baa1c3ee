package bot

import (
	"context"
	"maps"
	"net/url"
	"slices"
	"strings"

	"moobot/internal/charset"
	"moobot/internal/chat"
	"moobot/internal/store"
	"moobot/solver"
)

// An action is a call spelled as a URL: "explain?problem=moo&input=13". A value
// that does not fit is stored, and named by its digest: "input.id=Zk3…".
// Buttons outlive releases, so this spelling must stay readable.
const storedSuffix = ".id"

// longestInline leaves an action room for two values and a few short ones.
const longestInline = 22

var errExpired = refuse(solver.Say("error.expired").Num("days", store.KeepDays))

// action encodes a call. It fails only if a value cannot be stored.
func (b *Bot) action(ctx context.Context, c *call, command string, args ...chat.Arg) (chat.Action, error) {
	query := url.Values{}
	for _, arg := range args {
		switch {
		case arg.Value == "":
		case len(url.QueryEscape(arg.Value)) <= longestInline:
			query.Set(arg.Name, arg.Value)
		default:
			digest, err := b.saveValue(ctx, c, arg.Value)
			if err != nil {
				return "", err
			}
			query.Set(arg.Name+storedSuffix, digest)
		}
	}
	return chat.Action(command + "?" + query.Encode()), nil
}

// saveValue stores a value once in a call, however many buttons carry it.
func (b *Bot) saveValue(ctx context.Context, c *call, value string) (digest string, err error) {
	if digest, saved := c.saved[value]; saved {
		return digest, nil
	}
	// PostgreSQL's text can hold neither a zero byte nor broken UTF-8.
	if digest, err = b.store.SaveInput(ctx, c.Space, c.User, strings.ReplaceAll(charset.Decode(value), "\x00", "\ufffd")); err != nil {
		return "", err
	}
	if c.saved == nil {
		c.saved = map[string]string{}
	}
	c.saved[value] = digest
	return digest, nil
}

func (b *Bot) decodeAction(ctx context.Context, c *call, action chat.Action) error {
	name, encoded, _ := strings.Cut(string(action), "?")
	query, err := url.ParseQuery(encoded)
	if c.command = b.find(name); c.command == nil || err != nil {
		return errExpired
	}
	c.clicked = true
	fields := c.args
	c.args = nil
	for _, key := range slices.Sorted(maps.Keys(query)) {
		value := query.Get(key)
		name, stored := strings.CutSuffix(key, storedSuffix)
		if stored {
			if value, err = b.store.Input(ctx, c.Space, value); err != nil {
				return err
			} else if value == "" {
				return errExpired
			}
		}
		c.set(name, value)
	}
	for _, field := range fields {
		c.set(field.Name, field.Value)
	}
	return nil
}

// button returns a row with one button, or an empty row if the database cannot
// keep what the button needs: an answer is still worth having without it.
func (b *Bot) button(ctx context.Context, c *call, label solver.Text, command string, args ...chat.Arg) chat.Buttons {
	action, err := b.action(ctx, c, command, args...)
	if err != nil || len(action) > chat.MaxAction {
		return nil
	}
	return chat.Buttons{{Label: c.Plain(label), Action: action}}
}

// withButtons appends the buttons as one row, if there are any.
func withButtons(blocks []chat.Block, buttons ...chat.Buttons) []chat.Block {
	if row := slices.Concat(buttons...); len(row) > 0 {
		return append(blocks, row)
	}
	return blocks
}
