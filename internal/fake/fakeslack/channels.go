package fakeslack

import (
	"net/http"

	"moobot/internal/fake"
)

// whyNotIn returns the error for a channel that the bot is not in, or "".
func whyNotIn(channel string) string {
	switch channel {
	case Unjoined:
		return "not_in_channel"
	case UnjoinedPrivate, OthersDirect, GroupDirect, "":
		return "channel_not_found"
	case Archived:
		return "is_archived"
	}
	return ""
}

// whyNoPost is whyNotIn for a new message. A scope allows one that all can read in any public channel.
func (s *Slack) whyNoPost(channel string, private bool) string {
	if channel == Unjoined && !private && s.grants("chat:write.public") {
		return ""
	}
	return whyNotIn(channel)
}

func (s *Slack) channelInfo(r *http.Request) fake.Object {
	id := r.FormValue("channel")
	if id == GroupDirect && !s.grants("mpim:read") {
		return fake.Object{"error": "missing_scope", "needed": "mpim:read"}
	}
	if whyNotIn(id) == "channel_not_found" {
		return failure("channel_not_found")
	}
	return fake.Object{"channel": fake.Object{"id": id, "is_channel": true, "is_member": id != Unjoined, "is_archived": id == Archived}}
}
