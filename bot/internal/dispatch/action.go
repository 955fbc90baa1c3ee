package dispatch

import (
	"context"
	"fmt"
	"net/url"
	"strconv"
	"strings"

	"moobot/internal/catalog"
	"moobot/internal/charset"
	"moobot/internal/chat"
	"moobot/solver"
)

// An action is a target spelled as a URL: "explain?problem=moo&input=13". A long
// value is stored, and named by its digest: "input.id=Zk3…". If the action is still
// too long, its whole query is stored: "stress?id=9aQ…". Buttons outlive releases,
// so all three spellings must stay readable.
const (
	storedSuffix = ".id"
	storedQuery  = "id"
	// longestInline leaves an action room for two values and a few short ones.
	longestInline = 22
)

// The names of the options.
const (
	pageOption    = "page"
	shareOption   = "share"
	pictureOption = "picture"
	formOption    = "form"
	groupOption   = "group"
	// writtenOption is no part of a target, since it is about who clicks.
	writtenOption = "in"
)

// Button returns a row with one button. The row is empty if the database cannot
// keep what the button needs, since an answer is still worth having without it.
func (c Call) Button(ctx context.Context, label solver.Text, target Target) chat.Buttons {
	action, err := c.action(ctx, target)
	if err != nil {
		c.d.log.WarnContext(ctx, "a button was left out", "route", target.route, "error", err)
		return nil
	}
	return chat.Buttons{{Label: c.Plain(label), Action: action, OpensForm: target.form}}
}

// action spells a target within [chat.MaxAction]. It fails only if something cannot be stored.
func (c Call) action(ctx context.Context, target Target) (chat.Action, error) {
	route := c.d.endpoint(target.route).route
	query := url.Values{}
	for _, arg := range target.flatten().With(writtenOption, c.writtenMark(ctx)) {
		if len(url.QueryEscape(arg.Value)) <= longestInline {
			query.Set(arg.Name, arg.Value)
			continue
		}
		digest, err := c.save(ctx, arg.Value)
		if err != nil {
			return "", err
		}
		query.Set(arg.Name+storedSuffix, digest)
	}
	action := route + "?" + query.Encode()
	if len(action) <= chat.MaxAction {
		return chat.Action(action), nil
	}
	digest, err := c.save(ctx, query.Encode())
	return chat.Action(route + "?" + storedQuery + "=" + digest), err
}

// save stores a value once in a call, however many buttons carry it.
func (c Call) save(ctx context.Context, value string) (digest string, err error) {
	if digest, saved := c.saved[value]; saved {
		return digest, nil
	}
	// PostgreSQL's text can hold neither a zero byte nor broken UTF-8.
	storable := strings.ReplaceAll(charset.Decode(value), "\x00", "\ufffd")
	digest, err = c.d.store.SaveInput(ctx, c.Space, c.User, storable)
	if err != nil {
		return "", fmt.Errorf("keeping a button's value: %w", err)
	}
	if c.saved == nil {
		c.saved = map[string]string{}
	}
	c.saved[value] = digest
	return digest, nil
}

// flatten returns the arguments and the options in one list.
func (t Target) flatten() chat.Args {
	args := t.args.With(groupOption, t.group)
	if t.page > 0 {
		args = args.With(pageOption, strconv.Itoa(t.page))
	}
	for name, set := range map[string]bool{shareOption: t.share, pictureOption: t.picture, formOption: t.form} {
		if set {
			args = args.With(name, "1")
		}
	}
	return args
}

// unflatten is the reverse of flatten.
func unflatten(route string, args chat.Args) Target {
	t := Target{route: route}
	for _, arg := range args {
		switch arg.Name {
		case pageOption:
			t.page, _ = strconv.Atoi(arg.Value) // any other word is the first page
		case shareOption:
			t.share = true
		case pictureOption:
			t.picture = true
		case formOption:
			t.form = true
		case groupOption:
			t.group = arg.Value
		default:
			t.args = append(t.args, arg)
		}
	}
	return t
}

// fromAction resolves a click, or a form with the values of its fields.
func (c Call) fromAction(ctx context.Context, action chat.Action, fields chat.Args) (Call, error) {
	route, query, _ := strings.Cut(string(action), "?")
	found, ok := c.d.routes[route]
	if !ok {
		return c, ErrExpired
	}
	c.commandName = found.command.Name()
	args, err := c.readQuery(ctx, query)
	if err != nil {
		return c, err
	}
	for _, field := range fields {
		args = args.With(field.Name, field.Value)
	}
	c.readWrittenMark(args.Get(writtenOption))
	args = args.With(writtenOption, "")
	c.Clicked = true
	return c.routedTo(c.d.renamed(unflatten(route, args))), nil
}

func (c Call) readQuery(ctx context.Context, encoded string) (args chat.Args, err error) {
	if digest, stored := strings.CutPrefix(encoded, storedQuery+"="); stored {
		if encoded, err = c.load(ctx, storedQuery, digest); err != nil {
			return nil, err
		}
	}
	query, err := url.ParseQuery(encoded)
	if err != nil {
		return nil, ErrExpired
	}
	for key := range query {
		value := query.Get(key)
		name, stored := strings.CutSuffix(key, storedSuffix)
		if stored {
			if value, err = c.load(ctx, name, value); err != nil {
				return nil, err
			}
		}
		args = args.With(name, value)
	}
	return args, nil
}

func (c Call) load(ctx context.Context, name, digest string) (string, error) {
	value, err := c.d.store.Input(ctx, c.Space, digest)
	if err != nil {
		return "", fmt.Errorf("reading a button's value: %w", err)
	}
	if value != "" {
		return value, nil
	}
	// Older buttons stored a problem's long id. They work for as long as it is assigned.
	if name == problemArg {
		key := catalog.KeyOfDigest(digest)
		if _, err := c.Catalog.Find(key); err == nil {
			return key, nil
		}
	}
	return "", ErrExpired
}

// Rename leads from a button that called a command with a hidden argument to the
// action that serves it now.
type Rename struct {
	From string
	// Arg is the hidden argument. If Value is set, it must have that value.
	Arg, Value string
	To         string
	// Adapt, if set, gives the action's arguments for the button's.
	Adapt func(chat.Args) chat.Args
}

// renamed applies the first rename that fits.
func (d *Dispatcher) renamed(target Target) Target {
	for _, rename := range d.renames {
		value := target.args.Get(rename.Arg)
		if rename.From != target.route || value == "" || rename.Value != "" && rename.Value != value {
			continue
		}
		target.route = rename.To
		if rename.Adapt != nil {
			target.args = rename.Adapt(target.args)
		}
		break
	}
	return target
}
