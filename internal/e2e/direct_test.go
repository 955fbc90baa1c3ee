package e2e

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"testing"

	"moobot/internal/chat"
	"moobot/internal/chat/layout"
	"moobot/internal/fake"
)

// direct is a platform with no adapter: it calls the dispatcher, and records
// what the replies hold.
type direct struct {
	t       *testing.T
	handler chat.Handler
	channel chat.ChannelID
	// whispers says whether a reply to a message can be private.
	whispers bool
	// private addresses everything to the bot, as in the terminal.
	private bool
	// judges has programs judged while the member waits.
	judges bool
	// localTimes shows times as the reader's own client would.
	localTimes bool
	// hidesPictures is set where, as on Slack, a private reply can hold none.
	hidesPictures bool
	events        []fake.Event
	posted        map[chat.Address]bool
	lastID        int
}

func (d *direct) newID() string {
	d.lastID++
	return strconv.Itoa(d.lastID)
}

func (d *direct) Next() fake.Event {
	event := d.events[0]
	d.events = d.events[1:]
	return event
}

type facts struct {
	user    fake.User
	channel chat.ChannelID
	// nameless is set where, as in the terminal, an id is a name.
	nameless bool
}

func (f facts) Locale(context.Context) string         { return f.user.Locale }
func (f facts) IsAdmin(context.Context) (bool, error) { return f.user.Admin, nil }
func (f facts) Home(context.Context) chat.ChannelID   { return f.channel }
func (facts) Hearing(context.Context) chat.Hearing    { return chat.Hears }
func (facts) Barrier(context.Context) chat.Barrier    { return chat.Barrier{} }

func (f facts) Name(_ context.Context, id chat.UserID) string {
	if f.nameless {
		return string(id)
	}
	return fake.User{ID: string(id)}.Name()
}

func (d *direct) origin(from fake.User, isDirect bool) chat.Origin {
	return chat.Origin{Space: "space", Channel: d.channel, User: chat.UserID(from.ID), Direct: isDirect, Facts: facts{from, d.channel, d.private}}
}

func (d *direct) handle(from fake.User, request chat.Request, clicked fake.Event) string {
	request.ID, request.Origin, request.Patient = d.newID(), d.origin(from, false), d.judges
	switch reply, _ := d.handler.Handle(d.t.Context(), request); {
	case reply.Form != nil:
		form := fake.Event{Kind: fake.Form, Text: reply.Form.Title, Action: string(reply.Form.Action)}
		for _, field := range reply.Form.Fields {
			form.Fields = append(form.Fields, fake.Field{Name: field.Name, Value: field.Value, Multiline: field.Multiline})
		}
		d.events = append(d.events, form)
	case reply.Replace && clicked.Private:
		d.record(fake.Edited, clicked.ID, reply, true)
	default:
		d.record(fake.Posted, d.newID(), reply, reply.Private)
	}
	return request.ID
}

func (d *direct) record(kind fake.Kind, id string, reply chat.Reply, private bool) {
	event := fake.Event{Kind: kind, ID: id, Private: private}
	if d.private || private && d.hidesPictures {
		reply = reply.WithoutPicture()
	}
	var lines []string
	for _, block := range reply.Blocks {
		if table, ok := block.(chat.Table); ok {
			block = layout.Table(table)
		}
		switch block := block.(type) {
		case chat.Paragraph:
			lines = append(lines, layout.Quoted(d.withTimes(block)))
			for _, span := range block {
				if span.Kind == chat.PingSpan {
					event.Pings = append(event.Pings, span.Text)
				}
			}
		case chat.File:
			event.Files = append(event.Files, fake.File{Name: block.Name, Alt: strings.ReplaceAll(strings.TrimPrefix(string(block.Data), "\ufeff"), "\r", "")})
		case chat.Code:
			lines = append(lines, "```", strings.TrimSuffix(block.Text, "\n"), "```")
		case chat.Picture:
			event.Files = append(event.Files, fake.File{Name: block.Name, Alt: block.Alt})
		case chat.Buttons:
			for _, button := range block {
				event.Buttons = append(event.Buttons, fake.Button{Label: button.Label, Data: string(button.Action)})
			}
		}
	}
	event.Text = strings.Join(lines, "\n")
	d.events = append(d.events, event)
}

func (d *direct) withTimes(paragraph chat.Paragraph) chat.Paragraph {
	shown := slices.Clone(paragraph)
	for i, span := range shown {
		if span.Kind == chat.TimeSpan && d.localTimes {
			shown[i].Text = fake.ShowTime(span.Unix)
		}
	}
	return shown
}

func (d *direct) slash(from fake.User, command string, args ...string) string {
	request := chat.Request{Command: command}
	for pair := range slices.Chunk(args, 2) {
		request.Args = append(request.Args, chat.Arg{Name: pair[0], Value: pair[1]})
	}
	return d.handle(from, request, fake.Event{})
}

func (d *direct) Act(from fake.User, _ string, on fake.Message) string {
	return d.handle(from, chat.Request{Command: "solve", Target: new(content(on))}, fake.Event{})
}

func (d *direct) Click(from fake.User, on fake.Event, label string) string {
	return d.handle(from, chat.Request{Action: chat.Action(on.Button(d.t, label))}, on)
}

func (d *direct) Submit(from fake.User, form fake.Event, values ...string) string {
	request := chat.Request{Action: chat.Action(form.Action)}
	for i, field := range form.Fields {
		request.Args = append(request.Args, chat.Arg{Name: field.Name, Value: values[i]})
	}
	return d.handle(from, request, fake.Event{})
}

func content(m fake.Message) chat.Content {
	content := chat.Content{Text: m.Text}
	for _, file := range m.Files {
		read := func(context.Context, int) ([]byte, error) { return file.Data, nil }
		content.Attachments = append(content.Attachments, chat.Attachment{Name: file.Name, Size: len(file.Data), Read: read})
	}
	return content
}

func (d *direct) hear(m fake.Message, version int, deleted bool) {
	heard := chat.Message{
		ID: chat.MessageID(m.ID), Origin: d.origin(m.From, m.Direct), Content: content(m), Version: int64(version), Deleted: deleted,
		Addressed: (m.Mention || m.Direct || d.private) && !deleted, Whispers: d.whispers,
	}
	if m.ReplyTo != nil {
		heard.Quoted = func(context.Context) (chat.Content, error) { return content(*m.ReplyTo), nil }
	}
	if !m.From.Bot {
		d.handler.Hear(d.t.Context(), heard, directOutbox{d, d.whispers && !m.Direct})
	}
}

func (d *direct) Say(m fake.Message) fake.Message {
	m.ID = d.newID()
	d.hear(m, 0, false)
	return m
}

func (d *direct) Edit(m fake.Message, number int) { d.hear(m, number, false) }
func (d *direct) Touch(fake.Message)              {}
func (d *direct) Delete(m fake.Message)           { d.hear(fake.Message{ID: m.ID}, 0, true) }
func (d *direct) Remove(id string)                { delete(d.posted, chat.Address(id)) }

type directOutbox struct {
	d        *direct
	whispers bool
}

func (directOutbox) Platform() string                    { return "space" }
func (directOutbox) Channel(chat.ChannelID) chat.Address { return "channel" }
func (directOutbox) Direct(chat.UserID) chat.Address     { return "direct" }

func (o directOutbox) Send(_ context.Context, _ chat.Address, reply chat.Reply, _ string) (chat.Address, error) {
	id, private := o.d.newID(), reply.Private && o.whispers
	if o.d.record(fake.Posted, id, reply, private); private {
		return "", nil
	}
	o.d.posted[chat.Address(id)] = true
	return chat.Address(id), nil
}

func (o directOutbox) Edit(_ context.Context, at chat.Address, reply chat.Reply) (chat.Address, error) {
	if !o.d.posted[at] {
		return "", chat.ErrGone
	}
	o.d.record(fake.Edited, string(at), reply, false)
	return at, nil
}

func (o directOutbox) Delete(_ context.Context, at chat.Address) error {
	o.d.events = append(o.d.events, fake.Event{Kind: fake.Deleted, ID: string(at)})
	return nil
}
