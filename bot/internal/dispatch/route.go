package dispatch

import (
	"context"
	"fmt"
	"maps"
	"net/url"
	"slices"

	"github.com/gorilla/schema"

	"moobot/internal/chat"
)

// Route is the name of a command, or of an action that only a button or a form can
// call, such as "quiz.answer". Args is a struct of strings and integers, with an
// `arg` tag on each. Buttons outlive releases, so the name and the tags must stay.
type Route[Args any] string

// NoArgs are the arguments of a route that takes none.
type NoArgs struct{}

var encoder, decoder = newCodec()

func newCodec() (*schema.Encoder, *schema.Decoder) {
	encoder := schema.NewEncoder()
	encoder.SetAliasTag("arg")
	decoder := schema.NewDecoder()
	decoder.SetAliasTag("arg")
	decoder.IgnoreUnknownKeys(true)
	return encoder, decoder
}

func (r Route[Args]) encode(args Args) url.Values {
	values := url.Values{}
	if err := encoder.Encode(args, values); err != nil {
		panic(fmt.Errorf("encoding the arguments of %s: %w", r, err)) // Serve meets this first, at start
	}
	return values
}

// To returns the call of the route with some arguments.
func (r Route[Args]) To(args Args) Target {
	target := Target{route: string(r)}
	values := r.encode(args)
	for name := range values {
		target.args = target.args.With(name, values.Get(name))
	}
	return target
}

// Handler answers one route.
type Handler struct {
	route string
	// argNames are the tags of its arguments.
	argNames []string
	run      func(context.Context, Call) (chat.Reply, error)
}

// Serve makes a function the route's handler.
func (r Route[Args]) Serve(handle func(context.Context, Call, Args) (chat.Reply, error)) Handler {
	run := func(ctx context.Context, c Call) (chat.Reply, error) {
		values := url.Values{}
		for _, arg := range c.target.args {
			values.Set(arg.Name, arg.Value)
		}
		var args Args
		// What members type is all strings, so only a button of no release can fail here.
		if err := decoder.Decode(&args, values); err != nil {
			return chat.Reply{}, ErrExpired
		}
		return handle(ctx, c, args)
	}
	var none Args
	return Handler{route: string(r), argNames: slices.Sorted(maps.Keys(r.encode(none))), run: run}
}

// Target is a route with its arguments: what a button or a form calls.
type Target struct {
	route string
	args  chat.Args
	options
}

// options say how any route's reply is wanted. Only a button can carry them.
type options struct {
	// page counts from 1, and is 0 where none has been turned to.
	page int
	// share makes a private reply public.
	share bool
	// picture asks for the reply's picture alone.
	picture bool
	// form opens the form for the call's text, in place of running it.
	form bool
	// group marks the one that the caller has picked among theirs.
	group string
}

// OnPage returns the target with a page turned to, counting from 1.
func (t Target) OnPage(number int) Target {
	t.page = number
	return t
}

// Shared returns the target with its reply shown to the channel.
func (t Target) Shared() Target {
	t.share = true
	return t
}

// InForm returns the target as a form that is filled with its text.
func (t Target) InForm() Target {
	t.form = true
	return t
}

func (t Target) with(name, value string) Target {
	t.args = t.args.With(name, value)
	return t
}
