package fakediscord

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"moobot/internal/fake"
)

const (
	typeCommand, typeClick, typeAutocomplete, typeSubmit = 2, 3, 4, 5

	optionString, optionAttachment = 3, 11
	flagEphemeral                  = 64
)

// interaction is one that was sent, and what has become of it.
type interaction struct {
	id, channel string
	kind        int
	sent        time.Time
	payload     fake.Object
	answered    bool
	// original is the message that @original names, and thinking is set while it
	// is only a placeholder.
	original string
	thinking bool
}

// Option is the value of a command's option.
type Option struct {
	Name, Value string
	File        *fake.File
}

// Slash runs a registered command, and returns the interaction's id.
func (d *Discord) Slash(from fake.User, name string, options ...Option) string {
	d.t.Helper()
	declared := d.command(name).Options
	var given []fake.Object
	files := fake.Object{}
	for _, o := range options {
		i := slices.IndexFunc(declared, func(c Command) bool { return c.Name == o.Name })
		if i < 0 {
			d.t.Fatalf("/%s has no option %q", name, o.Name)
		}
		if o.File != nil {
			o.Value = d.NewID()
			files[o.Value] = d.attachment(*o.File)
		}
		given = append(given, fake.Object{"name": o.Name, "type": declared[i].Type, "value": o.Value})
	}
	for _, c := range declared {
		if c.Required && !slices.ContainsFunc(options, func(o Option) bool { return o.Name == c.Name }) {
			d.t.Fatalf("Discord would not send /%s without %q", name, c.Name)
		}
	}
	return d.interact(from, typeCommand, fake.Object{"type": 1, "name": name, "options": given, "resolved": fake.Object{"attachments": files}}, nil)
}

// Complete asks for suggestions for an option.
func (d *Discord) Complete(from fake.User, name, option, typed string) string {
	d.t.Helper()
	if !slices.ContainsFunc(d.command(name).Options, func(c Command) bool { return c.Name == option && c.Autocomplete }) {
		d.t.Fatalf("%q of /%s has no autocomplete", option, name)
	}
	options := []fake.Object{{"name": option, "type": optionString, "value": typed, "focused": true}}
	return d.interact(from, typeAutocomplete, fake.Object{"type": 1, "name": name, "options": options}, nil)
}

// Act uses a message action on a message.
func (d *Discord) Act(from fake.User, label string, on fake.Message) string {
	d.t.Helper()
	return d.interact(from, typeCommand, fake.Object{
		"type": 3, "name": d.command(label).Name, "target_id": on.ID, "resolved": fake.Object{"messages": fake.Object{on.ID: d.message(on, true)}},
	}, nil)
}

// Click presses a button, or chooses a menu's option.
func (d *Discord) Click(from fake.User, on fake.Event, label string) string {
	d.t.Helper()
	button := on.Labelled(d.t, label)
	data := fake.Object{"component_type": componentButton, "custom_id": button.Data}
	if button.Menu != "" {
		data = fake.Object{"component_type": componentSelect, "custom_id": button.Menu, "values": []string{button.Data}}
	}
	return d.interact(from, typeClick, data, &on)
}

func (d *Discord) command(name string) Command {
	d.t.Helper()
	commands := d.Commands()
	i := slices.IndexFunc(commands, func(c Command) bool { return c.Name == name })
	if i < 0 {
		d.t.Fatalf("%q is not registered", name)
	}
	return commands[i]
}

// Visit makes a user's interactions come from a channel, in place of Channel.
func (d *Discord) Visit(user fake.User, channel string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.visits[user.ID] = channel
}

func (d *Discord) whereIs(user fake.User) channel {
	d.mu.Lock()
	defer d.mu.Unlock()
	return channelAt(cmp.Or(d.visits[user.ID], Channel))
}

// interactionIn returns what an interaction says of its user, its place and the app's standing there.
func interactionIn(c channel, from fake.User) fake.Object {
	const inServer, withBot, betweenUsers = 0, 1, 2
	payload := fake.Object{
		"channel_id": c.id, "channel": c.partial(), "locale": cmp.Or(from.Locale, "en-US"),
		"app_permissions": strconv.FormatInt(invited&^c.denied, 10),
	}
	owners := fake.Object{"0": cmp.Or(c.guild, "0")}
	if c.guild == ForeignGuild || c.kind == kindConversation {
		owners = fake.Object{"1": from.ID}
	}
	payload["authorizing_integration_owners"] = owners
	switch c.kind {
	case kindDirect:
		payload["context"], payload["user"] = withBot, author(from)
	case kindConversation:
		payload["context"], payload["user"] = betweenUsers, author(from)
	default:
		permissions := "3072"
		if from.Admin {
			permissions = "3104"
		}
		payload["context"], payload["guild_id"] = inServer, c.guild
		payload["member"] = fake.Object{"user": author(from), "permissions": permissions}
	}
	return payload
}

func (d *Discord) interact(from fake.User, kind int, data fake.Object, clicked *fake.Event) string {
	c := d.whereIs(from)
	i := &interaction{id: d.NewID(), channel: c.id, kind: kind, sent: time.Now()}
	payload := interactionIn(c, from)
	maps.Copy(payload, fake.Object{"id": i.id, "application_id": BotID, "type": kind, "token": "secret-" + i.id, "data": data})
	if clicked != nil {
		i.original = clicked.ID
		payload["message"] = fake.Object{"id": clicked.ID, "flags": map[bool]int{true: flagEphemeral}[clicked.Private]}
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.interactions["secret-"+i.id] = i; !d.opts.Unchecked {
		i.payload = payload
	}
	d.dispatchLocked("INTERACTION_CREATE", payload)
	return i.id
}

// Expire ends the 15 minutes for which an interaction's token lasts.
func (d *Discord) Expire(id string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	delete(d.interactions, "secret-"+id)
}

// Repeat delivers an interaction again.
func (d *Discord) Repeat(id string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.dispatchLocked("INTERACTION_CREATE", d.interactions["secret-"+id].payload)
}

// Say posts a member's message, and returns it with its id. A message that has
// an id already is delivered again.
func (d *Discord) Say(m fake.Message) fake.Message {
	m.ID = cmp.Or(m.ID, d.NewID())
	d.Dispatch("MESSAGE_CREATE", d.message(m, false))
	return m
}

// Edit changes a message. Edits made later must have a higher number.
func (d *Discord) Edit(m fake.Message, number int) {
	payload := d.message(m, false)
	payload["edited_timestamp"] = time.Date(2027, 1, 1, 0, 0, number, 0, time.UTC).Format("2006-01-02T15:04:05.000000+00:00")
	d.Dispatch("MESSAGE_UPDATE", payload)
}

// Touch reports an update that is no edit, as when a link preview appears.
func (d *Discord) Touch(m fake.Message) { d.Dispatch("MESSAGE_UPDATE", d.message(m, false)) }

// Delete deletes a member's message.
func (d *Discord) Delete(m fake.Message) {
	payload := d.message(m, false)
	maps.DeleteFunc(payload, func(key string, _ any) bool { return !strings.HasSuffix(key, "id") })
	d.Dispatch("MESSAGE_DELETE", payload)
}

func author(u fake.User) fake.Object {
	return fake.Object{"id": u.ID, "username": u.Name(), "bot": u.Bot}
}

func (d *Discord) message(m fake.Message, readable bool) fake.Object {
	payload := fake.Object{"id": m.ID, "type": 0, "author": author(m.From), "channel_id": DirectChannel, "content": "", "edited_timestamp": nil}
	if !m.Direct {
		roles := []string{}
		if m.From.Admin {
			roles = append(roles, AdminRole)
		}
		c := channelAt(cmp.Or(m.Channel, Channel))
		payload["channel_id"], payload["guild_id"], payload["member"] = c.id, c.guild, fake.Object{"roles": roles}
	}
	if m.ReplyTo != nil {
		quoted := d.message(*m.ReplyTo, false)
		// discordgo cannot decode a message that has one of the newer components.
		quoted["components"] = []fake.Object{{"type": 17, "components": []fake.Object{}}}
		payload["type"], payload["referenced_message"] = 19, quoted
	}
	d.mu.Lock()
	readable = readable || m.Mention || m.Direct || d.gateway.content
	d.mu.Unlock()
	if m.Mention {
		m.Text = "<@" + BotID + "> " + m.Text
	}
	if readable {
		files := []fake.Object{}
		for _, file := range m.Files {
			files = append(files, d.attachment(file))
		}
		payload["content"], payload["attachments"] = m.Text, files
	}
	return payload
}

func (d *Discord) attachment(file fake.File) fake.Object {
	return fake.Object{"id": d.NewID(), "filename": file.Name, "size": len(file.Data), "url": d.Host("/attachments/", file)}
}
