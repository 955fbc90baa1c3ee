package discord

import (
	"cmp"
	"encoding/json"
	"regexp"

	"moobot/internal/chat"
)

// address is a place to post, or a posted message. It is stored as JSON, so its
// field names must stay.
type address struct {
	// Channel is empty for a direct message to User.
	Channel string `json:"channel,omitempty"`
	User    string `json:"user,omitempty"`
	// Message is one to reply to, or one of the bot's own.
	Message string `json:"message,omitempty"`
	// Webhook is set for an interaction's answer. Its token lasts 15 minutes.
	Webhook string `json:"webhook,omitempty"`
}

func (a address) encode() chat.Address {
	encoded, _ := json.Marshal(a) // strings always encode
	return chat.Address(encoded)
}

// wellFormed keeps whoever can write to the database from aiming the bot's token at another route.
var wellFormed = regexp.MustCompile(`^(channels/\d*|webhooks/\d+/\w[\w.=-]*)/messages/(\d*|@original)$`)

// decodeAddress makes a broken one name no channel.
func decodeAddress(encoded chat.Address) (a address) {
	if json.Unmarshal([]byte(encoded), &a) != nil || !wellFormed.MatchString(a.path()) || a.Webhook != "" && a.Channel != "" {
		return address{}
	}
	return a
}

// channelIn returns what an address calls its channel, even if that is no id.
func channelIn(encoded chat.Address) string {
	var a address
	_ = json.Unmarshal([]byte(encoded), &a) // a broken one has none
	return a.Channel
}

func (a address) path() string {
	return cmp.Or(a.Webhook, "channels/"+a.Channel) + "/messages/" + a.Message
}
