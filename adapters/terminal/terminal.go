// Package terminal runs the bot in a terminal or a pipe, with no token. It is one
// channel, in which everything is said to the bot and everyone is an organiser.
package terminal

import (
	"cmp"
	"context"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"
	"sync"

	"moobot/internal/chat"
)

// Platform is the adapter's name in stored records.
const Platform = "terminal"

// Options configure the adapter. Only Out is needed, and In for Run.
type Options struct {
	In  io.Reader
	Out io.Writer
	// Refusals is where Say prints a refusal. It defaults to Out.
	Refusals io.Writer
	// User is who is speaking.
	User string
	// Greeting is shown first, when a person is typing.
	Greeting string
	// Dir is where pictures and files are saved, and where Say remembers the last
	// buttons. It defaults to a new temporary folder.
	Dir string
}

// Adapter is one conversation.
type Adapter struct {
	opts Options
	// turn is held by whoever prints: a reply, or a scheduled post.
	turn sync.Mutex
	// typing is set if a person is at the keyboard.
	typing, styled bool
	// buttons are the last reply's, and lasting those of the last reply that had any.
	buttons, lasting []chat.Button
	// form is being filled in, one message for each field.
	form    *chat.Form
	filled  chat.Args
	phrases chat.Phrases
}

// New returns a conversation that has not begun.
func New(opts Options) *Adapter {
	opts.User = cmp.Or(opts.User, "you")
	if opts.Refusals == nil {
		opts.Refusals = opts.Out
	}
	return &Adapter{opts: opts}
}

// Run answers each message from In, until that or ctx ends.
func (a *Adapter) Run(ctx context.Context, handler chat.Handler) error {
	messages, out := scriptMessages(ctx, a.opts.In, handler.Commands()), a.opts.Out
	if screen, ok := openScreen(a.opts.In, a.opts.Out); ok {
		defer screen.close()
		messages, out, a.styled = screen.messages(ctx, a.wantsLines), screen, screen.styled
		a.typing = true
		if _, err := io.WriteString(out, a.opts.Greeting+"\n\n"); err != nil {
			return err
		}
		waiting, stop := context.WithCancel(ctx)
		var posting sync.WaitGroup
		defer posting.Wait()
		defer stop()
		posting.Go(func() { a.postWhileWaiting(waiting, handler, out) })
	}
	for text, err := range messages {
		if err != nil {
			return err
		}
		if err := a.converse(ctx, handler, out, text); err != nil {
			return err
		}
	}
	return nil
}

// converse lets what has come due go first, but a number still means the button
// that was on the screen.
func (a *Adapter) converse(ctx context.Context, handler chat.Handler, out io.Writer, text string) error {
	a.turn.Lock()
	defer a.turn.Unlock()
	buttons, lasting := a.buttons, a.lasting
	handler.PostDue(ctx, courier{a, out})
	a.buttons, a.lasting = buttons, lasting
	return a.print(out, a.answer(ctx, handler, text), "\n")
}

// File is an attachment to a message.
type File struct {
	Name string
	Data []byte
}

// ErrRefused is Say's error when the bot did not do what was asked.
var ErrRefused = errors.New("the message was refused")

// Say sends one message and prints the reply. "#2" presses the second button of
// the last reply that had any.
func (a *Adapter) Say(ctx context.Context, handler chat.Handler, text string, files ...File) error {
	buttons := a.loadButtons()
	handler.PostDue(ctx, courier{a, a.opts.Out})
	a.buttons, a.lasting = nil, buttons
	reply := a.handle(ctx, handler, text, files...)
	reply.Form = nil // nobody is here to fill it in
	out, refused := a.opts.Out, error(nil)
	if reply.Refused {
		reply.Blocks = withoutFormButtons(reply.Blocks)
		out, refused = a.opts.Refusals, ErrRefused
	}
	err := a.print(out, reply, "")
	if a.buttons != nil {
		a.saveButtons(reply.Private)
	}
	return cmp.Or(err, refused)
}

// answer takes a message as the next field of an open form, unless it is a command.
func (a *Adapter) answer(ctx context.Context, handler chat.Handler, text string) (reply chat.Reply) {
	if a.form == nil || strings.HasPrefix(text, "/") {
		reply = a.handle(ctx, handler, text)
	} else {
		field := a.form.Fields[len(a.filled)]
		if field.Members > 0 {
			text = typedMention.ReplaceAllString(" "+text, "$1<$2>")
		}
		a.filled = append(a.filled, chat.Arg{Name: field.Name, Value: text})
		if len(a.filled) < len(a.form.Fields) {
			return chat.Reply{Form: a.form, Phrases: a.phrases}
		}
		reply, _ = handler.Handle(ctx, chat.Request{Origin: a.origin(), Action: a.form.Action, Args: a.filled, Patient: true})
	}
	a.form, a.filled, a.phrases = reply.Form, nil, reply.Phrases
	// A form that lacks only its last field asks for only that.
	if a.form != nil && a.form.Fields[len(a.form.Fields)-1].Value == "" {
		for i := 0; a.form.Fields[i].Value != ""; i++ {
			a.filled = append(a.filled, chat.Arg{Name: a.form.Fields[i].Name, Value: a.form.Fields[i].Value})
		}
	}
	return reply
}

// wantsLines reports whether the next message fills a field of many lines.
func (a *Adapter) wantsLines() bool { return a.form != nil && a.form.Fields[len(a.filled)].Multiline }

func (a *Adapter) handle(ctx context.Context, handler chat.Handler, text string, files ...File) chat.Reply {
	request := chat.Request{Origin: a.origin(), Patient: true}
	for _, file := range files {
		read := func(context.Context, int) ([]byte, error) { return file.Data, nil }
		request.Attachments = append(request.Attachments, chat.Attachment{Name: file.Name, Size: len(file.Data), Read: read})
	}
	n, explicit := buttonNumber(text)
	switch {
	case n >= 1 && n <= len(a.buttons):
		request.Action = a.buttons[n-1].Action
	case explicit && n <= len(a.lasting):
		request.Action = a.lasting[n-1].Action
	default:
		request.Text = withMentions(text, handler.Commands())
	}
	reply, _ := handler.Handle(ctx, request) // without an id, nothing is a repeat
	if explicit && request.Action == "" {
		reply.Blocks = []chat.Block{reply.Phrases.NoButton}
	}
	return reply
}

var typedMention = regexp.MustCompile(`(\s)([@#][\pL\d_.-]+)`)

// withMentions marks @name and #channel as a chat client would, except in a
// problem's input, where they may be data.
func withMentions(text string, commands []chat.Command) string {
	command, ok := commandOf(text, commands)
	if !ok || slices.ContainsFunc(command.Params, func(p chat.Param) bool { return p.Kind == chat.LongParam }) {
		return text
	}
	return typedMention.ReplaceAllString(text, "$1<$2>")
}

// commandOf returns the command that a text starts with.
func commandOf(text string, commands []chat.Command) (chat.Command, bool) {
	for word := range strings.FieldsSeq(text) {
		for _, command := range commands {
			for _, name := range command.Names {
				for _, spelling := range name {
					if strings.EqualFold(spelling, strings.TrimPrefix(word, "/")) {
						return command, true
					}
				}
			}
		}
		break
	}
	return chat.Command{}, false
}

func (a *Adapter) origin() chat.Origin {
	return chat.Origin{Space: Platform, Channel: Platform, User: chat.UserID(a.opts.User), Facts: facts{}}
}

type facts struct{}

func (facts) Locale(context.Context) string                   { return "" }
func (facts) Name(_ context.Context, user chat.UserID) string { return string(user) }
func (facts) IsAdmin(context.Context) (bool, error)           { return true, nil }
func (facts) Home(context.Context) chat.ChannelID             { return Platform }
func (facts) Hearing(context.Context) chat.Hearing            { return chat.Hears }
func (facts) Barrier(context.Context) chat.Barrier            { return chat.Barrier{} }
