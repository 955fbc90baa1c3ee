// Package chat is the vocabulary that the bot and the adapters share. It names
// no platform and holds no markup.
package chat

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"
)

// Handler is the bot as an adapter sees it. Its methods may be called at once
// from many goroutines.
type Handler interface {
	// Commands returns the command table.
	Commands() []Command
	// Handle answers a command, a click or a form. It reports false for a
	// repeat of a request that it has answered, which must get no reply.
	Handle(ctx context.Context, request Request) (Reply, bool)
	// Hear takes a new, edited or deleted message, and keeps the reply to it,
	// if it deserves one, up to date through out.
	Hear(ctx context.Context, message Message, out Outbox)
	// Suggest completes what has been typed for a parameter of kind Problem.
	Suggest(ctx context.Context, from Origin, typed string) []Choice
	// PostDue makes the scheduled posts that have come due on a courier's platform.
	PostDue(ctx context.Context, courier Courier)
}

type (
	// SpaceID names a Discord server, a Slack workspace or the terminal, and is
	// unique across platforms. Nothing stored for one space is seen by another.
	SpaceID string
	// ChannelID names a channel within a space.
	ChannelID string
	// UserID names a person within a space.
	UserID string
	// MessageID names a message within a channel.
	MessageID string
)

// Platform returns the name that a space's id starts with.
func (s SpaceID) Platform() string {
	platform, _, _ := strings.Cut(string(s), ":")
	return platform
}

// IsPersonal reports whether the space is one user's own: a conversation with the
// bot that belongs to no server.
func (s SpaceID) IsPersonal() bool {
	return strings.HasPrefix(string(s), string(PersonalSpace(s.Platform(), "")))
}

// PersonalSpace names the space of such a conversation.
func PersonalSpace(platform string, conversation ChannelID) SpaceID {
	return SpaceID(platform + ":dm:" + string(conversation))
}

// Origin is who is asking, and where.
type Origin struct {
	Space   SpaceID
	Channel ChannelID
	User    UserID
	// Direct is set where only the user and the bot can read.
	Direct bool
	// Unlisted is set where the operator has not allowed the bot to be used.
	Unlisted bool
	Facts    Facts
}

// Facts is what else a platform knows about an origin. It may have to ask the
// platform, so the bot calls it only for messages that it acts on.
type Facts interface {
	// Locale returns the user's language tag, or "" if it is not known soon.
	Locale(ctx context.Context) string
	// Name returns what a member of the space is called, or "" if it is not known soon.
	Name(ctx context.Context, user UserID) string
	// IsAdmin reports whether the platform lets the user manage the space.
	IsAdmin(ctx context.Context) (bool, error)
	// Home returns the channel whose group a request belongs to. A thread's is the
	// channel that holds it, unless that cannot be posted in or has other readers.
	Home(ctx context.Context) ChannelID
	// Hearing says whether messages in the channel reach the bot.
	Hearing(ctx context.Context) Hearing
	// Barrier says what would keep the bot from posting in the home channel unasked.
	Barrier(ctx context.Context) Barrier
}

// Parent is the channel that holds a home which is itself a thread.
type Parent struct {
	Channel ChannelID
	// Forum is set if it holds nothing but threads, so that it is nobody's home.
	Forum bool
}

// NestedFacts are the Facts of a platform on which a thread can be a home.
type NestedFacts interface {
	Parent(ctx context.Context) Parent
}

// Parent returns the channel that holds the home, or the zero value if none does.
func (o Origin) Parent(ctx context.Context) Parent {
	if nested, ok := o.Facts.(NestedFacts); ok {
		return nested.Parent(ctx)
	}
	return Parent{}
}

// Barrier is what keeps the bot from posting. The zero value is nothing that is known.
type Barrier struct {
	// NotJoined is set where the bot is no member of the space, and NotInvited
	// where it is none of the channel and cannot join by itself.
	NotJoined, NotInvited bool
	// Lacks are the permissions that it would need, as the platform's settings name them.
	Lacks []string
}

// Hearing says whether the bot can read a channel, and if not, why.
type Hearing int

// The kinds of hearing.
const (
	Hears Hearing = iota
	// NotPermitted means that the operator must let the bot read messages.
	NotPermitted
	// NotInvited means that a member must add the bot to the channel.
	NotInvited
)

// Request is something that a user asked for and is waiting on.
type Request struct {
	// ID is the same for each delivery of one event. It is empty where events
	// never repeat.
	ID string
	Origin
	// Command is the name or alias that the platform says was invoked. If it
	// and Action are empty, Text may start with a command or be a paste.
	Command string
	// Slash is set if Text followed a slash command, so that it needs no slash of its own.
	Slash bool
	// Action comes from the button that was clicked or the form that was sent.
	Action Action
	// Args are the values that the platform collected by name.
	Args Args
	// Content is the text that follows the command, and any files.
	Content
	// Target is the message that a message action was used on.
	Target *Content
	// Patient is set where nothing can be posted later, but there is no hurry. The
	// reply then waits for work that would otherwise be queued.
	Patient bool
}

// Action is the bot's own encoding of a call, at most MaxAction bytes long.
type Action string

// MaxAction is the least room that any platform gives a button's data, less a
// little for the adapter's own use.
const MaxAction = 96

// Arg is the value of one parameter.
type Arg struct {
	Name, Value string
}

// Args are the values of a call.
type Args []Arg

// Get returns the last value given for a name, or "".
func (args Args) Get(name string) (value string) {
	for _, arg := range args {
		if arg.Name == name {
			value = arg.Value
		}
	}
	return value
}

// With returns a copy in which a name has that value, or with an empty value none.
func (args Args) With(name, value string) Args {
	args = slices.DeleteFunc(slices.Clone(args), func(arg Arg) bool { return arg.Name == name })
	if value == "" {
		return args
	}
	return append(args, Arg{name, value})
}

// Content is what a message holds. Its text is what the user typed, with the
// platform's escaping undone; mentions are spelled <@user> and <#channel>.
type Content struct {
	Text        string
	Attachments []Attachment
	// Posting is zero for text that came with a command or a form.
	Posting Posting
}

// Posting says whose a message is.
type Posting struct {
	ID MessageID
	// Author is empty if it is a bot.
	Author UserID
	// At is when it was sent or last edited.
	At time.Time
}

// Attachment is a file that a user sent.
type Attachment struct {
	Name string
	Size int
	// Param is the parameter that it was given for, where a platform has such.
	Param string
	// Read downloads the file, and fails with ErrTooLarge past limit bytes.
	Read func(ctx context.Context, limit int) ([]byte, error)
}

// ErrTooLarge is the error for a file that is longer than its reader allows.
var ErrTooLarge = errors.New("the file is too large")

// Message is a message in a channel that the bot can read.
type Message struct {
	ID MessageID
	Origin
	Content
	// Version is 0 for a new message and grows with each edit.
	Version int64
	// Deleted messages have no user and no content.
	Deleted bool
	// Addressed is set for a mention, which is left out of the text, and for a
	// direct message.
	Addressed bool
	// Quoted fetches the message that this one replies to. It is nil if there
	// is none.
	Quoted func(ctx context.Context) (Content, error)
	// ReplyTo is where replies go.
	ReplyTo Address
	// Whispers is set if a private reply sent there is seen by the user alone.
	Whispers bool
}
