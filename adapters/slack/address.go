package slack

import (
	"encoding/json"

	"moobot/internal/chat"
)

// address is a place to post, and once TS is set, a posted message. It is stored
// as JSON, so its field names must stay.
type address struct {
	Channel string `json:"channel"`
	// User is who asked, and sees what is private.
	User string `json:"user"`
	// Thread is where a public reply goes. InThread is set if it exists already.
	Thread   string `json:"thread,omitempty"`
	InThread bool   `json:"in_thread,omitempty"`
	// Direct is set for the user's conversation with the bot.
	Direct bool   `json:"direct,omitempty"`
	TS     string `json:"ts,omitempty"`
	// Files went with the message, as posts of their own.
	Files []string `json:"files,omitempty"`
}

// asker is where the reply to a command, a click or a form goes.
type asker struct {
	address
	ResponseURL string `json:"response_url,omitempty"`
	// FromMessage is set if a message was clicked or acted on.
	FromMessage bool `json:"from_message,omitempty"`
	// FromHome is set if the button was on the Home tab.
	FromHome bool `json:"from_home,omitempty"`
	// Replaceable is set if the message that was clicked is private, and the bot's own.
	Replaceable bool `json:"replaceable,omitempty"`
}

// replaces reports whether a reply to the response URL takes the place of a message.
// A slash command's URL only posts anew, whatever a stored address says.
func (a asker) replaces(reply chat.Reply) bool {
	return reply.Replace && reply.Private && a.FromMessage && a.Replaceable
}

// prefersAPI reports whether the Web API serves a reply better than the response URL.
// It is sure to put it in the thread, and not to show the command in a conversation.
// What it posts can also be edited.
func (a asker) prefersAPI(reply chat.Reply) bool {
	if reply.Private {
		return a.Direct && !a.replaces(reply)
	}
	return a.FromMessage || isConversation(a.Channel) || reply.Posted != nil
}

func (a asker) encode() chat.Address {
	encoded, _ := json.Marshal(a) // strings and booleans always encode
	return chat.Address(encoded)
}

func (a address) encode() chat.Address { return asker{address: a}.encode() }

func decodeAddress(encoded chat.Address) (a asker) {
	_ = json.Unmarshal([]byte(encoded), &a) // a broken one names no channel, and Slack says so
	return a
}
