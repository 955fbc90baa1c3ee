package fakeslack

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"

	"moobot/internal/fake"
)

// request is a command, a click or a form, with its trigger and response URL.
type request struct {
	id, kind, channel string
	payload           fake.Object
	sent              time.Time
	clicked           *fake.Event
	triggered         bool
	responses         int
}

func (s *Slack) ask(from fake.User, kind, channel string, clicked *fake.Event, payload fake.Object) string {
	r := &request{id: s.NewID(), kind: kind, channel: channel, sent: time.Now(), clicked: clicked}
	// What comes from a form or the Home tab has no channel to respond in.
	if payload["trigger_id"] = r.id; channel != "" {
		payload["response_url"] = s.URL + "/respond/" + r.id
	}
	s.mu.Lock()
	if team := s.teamOf(from.ID); kind == "interactive" {
		payload["team"], payload["user"] = fake.Object{"id": team}, fake.Object{"id": from.ID, "team_id": team}
	} else {
		payload["team_id"] = team
	}
	if s.users[from.ID], s.requests[r.id] = from, r; !s.opts.Unchecked {
		r.payload = payload
	}
	s.mu.Unlock()
	s.Send(kind, payload)
	return r.id
}

// Repeat delivers a request again.
func (s *Slack) Repeat(id string) {
	s.mu.Lock()
	r := s.requests[id]
	s.mu.Unlock()
	s.Send(r.kind, r.payload)
}

// Expire uses up a request's trigger and response URL.
func (s *Slack) Expire(id string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.requests[id].triggered, s.requests[id].responses = true, 5
}

// Slash runs a command that the manifest lists, and returns the request's id.
func (s *Slack) Slash(from fake.User, channel, command, text string) string {
	s.t.Helper()
	known := false
	for _, c := range s.app.Features.Commands {
		known = known || c.Command == command
	}
	if !known {
		s.t.Fatalf("%s is not in the manifest", command)
	}
	return s.ask(from, "slash_commands", channel, nil, fake.Object{
		"command": command, "text": mangle(text), "channel_id": channel, "user_id": from.ID, "is_enterprise_install": "false",
	})
}

// Click presses a button.
func (s *Slack) Click(from fake.User, on fake.Event, label string) string {
	s.t.Helper()
	actions := []fake.Object{{"type": "button", "block_id": "b", "action_id": "a", "value": on.Button(s.t, label)}}
	if on.Kind == Published {
		return s.clickHome(from, on, actions)
	}
	thread := cmp.Or(on.Thread, s.threadFrom(on.ID))
	click := fake.Object{
		"type": "block_actions", "channel": fake.Object{"id": on.Channel},
		"container": fake.Object{"type": "message", "channel_id": on.Channel, "message_ts": on.ID, "thread_ts": thread, "is_ephemeral": on.Private},
		"actions":   actions,
	}
	if !on.Private {
		click["message"] = fake.Object{"type": "message", "ts": on.ID, "thread_ts": thread, "user": BotUser, "bot_id": "B1"}
	}
	return s.ask(from, "interactive", on.Channel, &on, click)
}

// threadFrom returns a message's own time stamp once it has comments, and "" before.
func (s *Slack) threadFrom(ts string) string {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.commented[ts] {
		return ts
	}
	return ""
}

// Act uses a message shortcut on a message.
func (s *Slack) Act(from fake.User, label string, on fake.Message) string {
	s.t.Helper()
	for _, shortcut := range s.app.Features.Shortcuts {
		if shortcut.Name == label {
			return s.ask(from, "interactive", channelOf(on), nil, fake.Object{
				"type": "message_action", "callback_id": shortcut.CallbackID, "channel": fake.Object{"id": channelOf(on)}, "message": s.message(on),
			})
		}
	}
	s.t.Fatalf("%q is not in the manifest", label)
	return ""
}

// Say posts a member's message, and returns it with its id. A message that has
// an id already is delivered again.
func (s *Slack) Say(m fake.Message) fake.Message {
	m.ID = cmp.Or(m.ID, s.newTS())
	s.messageEvents(m, s.message(m), nil)
	return m
}

// Forward posts a member's message with another one attached, and returns the first with its id.
func (s *Slack) Forward(m, original fake.Message) fake.Message {
	return s.attach(m, original, true)
}

// Link is like Forward for a message that only links to the other, of which Slack shows a preview.
func (s *Slack) Link(m, original fake.Message) fake.Message {
	return s.attach(m, original, false)
}

func (s *Slack) attach(m, original fake.Message, shared bool) fake.Message {
	m.ID, original.ID = s.newTS(), cmp.Or(original.ID, s.newTS())
	source := s.message(original)
	s.mu.Lock()
	s.attached[m.ID] = fake.Object{
		"is_share": shared, "is_msg_unfurl": true, "author_id": original.From.ID, "ts": original.ID, "text": source["text"], "files": source["files"],
		"message_blocks": []fake.Object{{"ts": original.ID, "message": fake.Object{"blocks": source["blocks"]}}},
	}
	s.mu.Unlock()
	return s.Say(m)
}

// Edit changes a message. Edits made later must have a higher number.
func (s *Slack) Edit(m fake.Message, number int) {
	s.mu.Lock()
	previous := s.heard[m.ID]
	s.mu.Unlock()
	changed := s.message(m)
	changed["edited"] = fake.Object{"user": m.From.ID, "ts": fmt.Sprintf("%d.000000", 1_900_000_000+number)}
	s.messageEvents(m, changed, fake.Object{"subtype": "message_changed", "ts": s.newTS(), "message": changed, "previous_message": previous})
}

// Touch reports a change that is no edit, as when a thread gets a reply.
func (s *Slack) Touch(m fake.Message) {
	m.Mention = false
	s.messageEvents(m, nil, fake.Object{"subtype": "message_changed", "ts": s.newTS(), "message": s.message(m), "previous_message": s.message(m)})
}

// Delete deletes a member's message.
func (s *Slack) Delete(m fake.Message) {
	m.Mention = false
	s.messageEvents(m, nil, fake.Object{"subtype": "message_deleted", "ts": s.newTS(), "deleted_ts": m.ID})
}

// Event sends an event of the Events API.
func (s *Slack) Event(event fake.Object) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.sendEvent(event)
}

func (s *Slack) sendEvent(event fake.Object) {
	user, _ := event["user"].(string)
	s.send("events_api", fake.Object{"type": "event_callback", "team_id": s.teamOf(user), "event_id": "Ev" + s.NewID(), "event": event})
}

// showCommand posts a slash command as the member's own message, which the bot hears like any other.
func (s *Slack) showCommand(command fake.Object) {
	channel, _ := command["channel_id"].(string)
	if whyNotIn(channel) != "" || s.opts.Unchecked {
		return
	}
	kind := "channel"
	if channel == DirectChannel {
		kind = "im"
	}
	s.sendEvent(fake.Object{
		"type": "message", "channel": channel, "channel_type": kind, "ts": s.newTS(),
		"user": command["user_id"], "text": fmt.Sprint(command["command"], " ", command["text"]),
	})
}

// messageEvents sends the message event, which is wrapper if that is set, and for
// a mention app_mention as well.
func (s *Slack) messageEvents(m fake.Message, message, wrapper fake.Object) {
	send := func(subscription string, event, extra fake.Object) {
		if slices.Contains(s.app.Settings.Events.Bot, subscription) && whyNotIn(channelOf(m)) == "" {
			event = maps.Clone(event)
			maps.Copy(event, extra)
			event["channel"] = channelOf(m)
			s.Event(event)
		}
	}
	if wrapper == nil {
		wrapper = message
	}
	if m.Direct {
		send("message.im", wrapper, fake.Object{"type": "message", "channel_type": "im"})
		return
	}
	send("message.channels", wrapper, fake.Object{"type": "message", "channel_type": "channel"})
	if m.Mention {
		send("app_mention", message, fake.Object{"type": "app_mention"})
	}
}

func channelOf(m fake.Message) string {
	if m.Direct {
		return DirectChannel
	}
	return cmp.Or(m.Channel, Channel)
}

func (s *Slack) newTS() string { return "1800000000." + s.NewID()[12:] }

func (s *Slack) message(m fake.Message) fake.Object {
	if m.Mention {
		m.Text = "<@" + BotUser + ">\u00a0" + m.Text
	}
	message := fake.Object{"type": "message", "ts": m.ID, "user": m.From.ID, "text": mangle(m.Text), "blocks": typedBlocks(m.Text)}
	if m.From.Bot {
		message["bot_id"] = "B2"
	}
	if m.ReplyTo != nil {
		message["thread_ts"] = m.ReplyTo.ID
	} else if thread := s.threadFrom(m.ID); thread != "" {
		message["thread_ts"] = thread
	}
	var files []fake.Object
	for _, file := range m.Files {
		files = append(files, s.file(file))
	}
	if files != nil {
		message["subtype"], message["files"] = "file_share", files
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if attachment, ok := s.attached[m.ID]; ok {
		message["attachments"] = []fake.Object{attachment}
	}
	s.users[m.From.ID], s.heard[m.ID] = m.From, message
	if m.ReplyTo != nil {
		s.commented[m.ReplyTo.ID] = true
	}
	return message
}

func (s *Slack) file(file fake.File) fake.Object {
	return fake.Object{"id": "F" + s.NewID(), "name": file.Name, "size": len(file.Data), "url_private_download": s.Host("/files/", file)}
}

// special is what a client turns into an element: a mention, or a word that looks
// like a domain, even in code.
var special = regexp.MustCompile(`<[@#][A-Z0-9]+>|\b\w+\.(?:in|io|py|com)\b`)

// pieces calls plain and element, in order, for the parts of a text.
func pieces(text string, plain, element func(string)) {
	done := 0
	for _, at := range special.FindAllStringIndex(text, -1) {
		plain(text[done:at[0]])
		element(text[at[0]:at[1]])
		done = at[1]
	}
	plain(text[done:])
}

// mangle does to typed text what Slack does.
func mangle(text string) (mangled string) {
	escape := strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")
	pieces(text, func(plain string) { mangled += escape.Replace(plain) }, func(element string) {
		if element[0] != '<' {
			element = "<http://" + element + "|" + element + ">"
		}
		mangled += element
	})
	return mangled
}

func typedBlocks(text string) []fake.Object {
	var parts []fake.Object
	for i, part := range strings.Split(text, "```") {
		kind := "rich_text_section"
		if i%2 == 1 {
			kind, part = "rich_text_preformatted", strings.Trim(part, "\n")
		}
		var elements []fake.Object
		pieces(part, func(plain string) {
			if plain != "" {
				elements = append(elements, fake.Object{"type": "text", "text": plain})
			}
		}, func(element string) {
			switch id := strings.Trim(element, "<@#>"); element[:2] {
			case "<@":
				elements = append(elements, fake.Object{"type": "user", "user_id": id})
			case "<#":
				elements = append(elements, fake.Object{"type": "channel", "channel_id": id})
			default:
				elements = append(elements, fake.Object{"type": "link", "url": "http://" + element, "text": element})
			}
		})
		if elements != nil {
			parts = append(parts, fake.Object{"type": kind, "elements": elements})
		}
	}
	return []fake.Object{{"type": "rich_text", "block_id": "typed", "elements": parts}}
}
