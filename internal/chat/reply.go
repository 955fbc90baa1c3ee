package chat

import (
	"context"
	"slices"
	"strings"
)

// Reply is a small document of literal text. Only an adapter's renderer turns
// it into markup, and only the renderer knows what fits.
type Reply struct {
	Blocks []Block
	// AsText, if set, stands in for the blocks where their picture cannot go.
	AsText []Block
	// Form is opened instead, where the platform can open one now. Elsewhere
	// the blocks are shown, and they hold a button that asks again.
	Form *Form
	// Private replies are for the asker alone.
	Private bool
	// Aloud shows the channel a reply to a command that is otherwise private.
	Aloud bool
	// Refused is set if the request was not carried out.
	Refused bool
	// Replace asks to take the place of the message that was clicked. Adapters
	// do so only if nobody else can see that message.
	Replace bool
	// Interim is set on an edit that only reports progress. An adapter that would
	// have to post it as a new message leaves it out.
	Interim bool
	// Addition is set on an edit that only adds to a reply, and says just what is new.
	// An adapter that would have to post the whole reply again posts this instead.
	Addition []Block
	// Phrases are in the reply's language.
	Phrases Phrases
	// Posted, if set, wants the address that the reply can be edited at. Whoever
	// delivers the reply calls [Reply.Delivered].
	Posted func(context.Context, Address)
	// Release, if set, frees the room that was kept for a large reply.
	Release func()
}

// OnlyAddition returns the reply without what its reader has seen already.
func (r Reply) OnlyAddition() Reply {
	if r.Addition != nil {
		r.Blocks = r.Addition
		r.Addition = nil
	}
	return r
}

// WithoutPicture returns the reply as text, if it has such a form.
func (r Reply) WithoutPicture() Reply {
	if r.AsText != nil {
		r.Blocks = r.AsText
	}
	return r
}

// Delivered reports where a reply went. The address is empty if that failed.
func (r Reply) Delivered(ctx context.Context, at Address) {
	if r.Release != nil {
		r.Release()
	}
	if r.Posted != nil {
		r.Posted(ctx, at)
	}
}

// Phrases are what an adapter may have to say about delivering a reply.
type Phrases struct {
	// Attached follows the preview of something that went into a file.
	Attached Paragraph
	// SentDirect and NoUpload follow a reply whose files could not be put
	// beside it: they went by direct message, or nowhere.
	SentDirect, NoUpload Paragraph
	// MayNotAttach follows a reply whose files the channel's permissions forbid.
	MayNotAttach Paragraph
	// MoreButtons follows a reply that has more buttons than a message holds.
	MoreButtons Paragraph
	// AnsweredDirect is for where a button's place can hold no reply, which went by direct message.
	AnsweredDirect Paragraph
	// EndOfText says how to finish typing a field of many lines, and NoButton that
	// a number names no button, where there are no real forms or buttons.
	EndOfText, NoButton Paragraph
}

// Block is a Paragraph, Code, Table, Picture, File or Buttons.
type Block interface{ block() }

func (Paragraph) block() {}
func (Code) block()      {}
func (Table) block()     {}
func (Picture) block()   {}
func (File) block()      {}
func (Buttons) block()   {}

// Paragraph is running text, which may hold line breaks.
type Paragraph []Span

// Span is a piece of a paragraph.
type Span struct {
	Kind SpanKind
	Text string
	// Unix is the instant of a TimeSpan, in seconds.
	Unix int64
}

// SpanKind says how a span is shown.
type SpanKind int

// The kinds of span.
const (
	PlainSpan SpanKind = iota
	BoldSpan
	CodeSpan
	// CommandSpan is a command's name and arguments, without a slash. It is
	// spelled as the platform types it.
	CommandSpan
	// UserSpan and ChannelSpan hold an id, and show its name. A UserSpan is for private
	// replies only, since in a channel Slack would notify that user.
	UserSpan
	ChannelSpan
	// PingSpan is a UserSpan that is meant to notify.
	PingSpan
	// LinkSpan is a web address that can be followed.
	LinkSpan
	// TimeSpan is an instant, shown in each reader's own time. Where that cannot be
	// done, its text gives it in the group's.
	TimeSpan
)

// Plain returns a span of ordinary text.
func Plain(text string) Span { return Span{Kind: PlainSpan, Text: text} }

// Bold returns a span of bold text.
func Bold(text string) Span { return Span{Kind: BoldSpan, Text: text} }

// String returns the text of a span without its style.
func (s Span) String() string {
	switch s.Kind {
	case CommandSpan:
		return "/" + s.Text
	case UserSpan, PingSpan:
		return "@" + s.Text
	case ChannelSpan:
		return "#" + s.Text
	default:
		return s.Text
	}
}

// String returns the text of a paragraph without its styles.
func (p Paragraph) String() string {
	var text strings.Builder
	for _, span := range p {
		text.WriteString(span.String())
	}
	return text.String()
}

// Code is text to show exactly, in a fixed-width font.
type Code struct {
	Text string
	// Language is a tag for colouring, such as "cpp". It is never users' text.
	Language string
	// FileName is what the text is called if it has to go into a file.
	FileName string
}

// Table is rows of cells, to be shown in aligned columns.
type Table struct {
	Header []string
	Rows   [][]string
}

// Picture is a PNG image, or a JPEG or GIF if its name says so.
type Picture struct {
	Name string
	PNG  []byte
	Alt  string
	// Fetch stands in for the picture where a private reply cannot hold one.
	// Its reply is the picture alone.
	Fetch *Button
}

// File is something to download.
type File struct {
	Name string
	Data []byte
}

// Buttons is a row of buttons.
type Buttons []Button

// WithButtons appends some buttons as one row, if there are any.
func WithButtons(blocks []Block, buttons ...Buttons) []Block {
	row := slices.Concat(buttons...)
	if len(row) == 0 {
		return blocks
	}
	return append(blocks, row)
}

// Button makes a call when it is clicked.
type Button struct {
	Label  string
	Action Action
	// OpensForm is set if that is all that it does.
	OpensForm bool
}

// Form asks for the values of a call.
type Form struct {
	Title  string
	Submit string
	Action Action
	Fields []Field
	// File, if set, labels a file that can be sent in place of the fields, where
	// commands cannot take one.
	File string
}

// Field is one value of a form.
type Field struct {
	Name, Label string
	// Example is shown while the field is empty, and Value fills it at first.
	Example, Value string
	Multiline      bool
	// Members, if set, asks for up to that many members. The value is their mentions.
	Members int
	// Choices, if there are any, are the only values.
	Choices []Choice
}

// MaxField is the most characters that every platform's form field holds.
const MaxField = 3000
