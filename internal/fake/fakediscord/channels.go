package fakediscord

import (
	"cmp"
	"net/http"
	"strconv"

	"moobot/internal/fake"
)

// The channels. Any other id is an ordinary channel of GuildID.
const (
	Channel = "3001"
	// Thread lies in Channel, as do the two private ones. Nobody has added the bot to UninvitedThread.
	Thread          = "3002"
	PrivateThread   = "3020"
	UninvitedThread = "3021"

	// These deny the bot a permission. MutedChannel denies it Send Messages by name, and ReadOnlyChannel denies everyone.
	NoFilesChannel   = "3003"
	NoHistoryChannel = "3004"
	ReadOnlyChannel  = "3030"
	ReadOnlyThread   = "3031"
	HiddenChannel    = "3032"
	MutedChannel     = "3033"
	// StaffChannel is hidden from everyone but the bot's role.
	StaffChannel = "3034"
	GoneChannel  = "3040"

	Forum      = "3010"
	ForumPost  = "3011"
	LockedPost = "3012"
	// MediaChannel is one that the gateway has not told of.
	MediaChannel = "3013"
	MediaPost    = "3014"
	// TaggedForum wants a tag on each post, and ClosedForum takes no replies.
	TaggedForum = "3015"
	ClosedForum = "3016"
	ClosedPost  = "3017"

	// DirectChannel is with the bot, and Conversation is between users.
	DirectChannel = "3009"
	Conversation  = "3008"

	// These lie in the servers of the same name.
	OtherChannel   = "3101"
	ForeignChannel = "3201"
	BotlessChannel = "3301"
)

const (
	viewChannel, sendMessages, attachFiles, readHistory = 1 << 10, 1 << 11, 1 << 15, 1 << 16

	sendInThreads int64 = 1 << 38
	// invited is what the invite link grants.
	invited int64 = 274878024704

	kindDirect, kindConversation        = 1, 3
	kindPublicThread, kindPrivateThread = 11, 12
	kindForum, kindMedia                = 15, 16

	moderatedTag, openTag = "4001", "4002"
)

type channel struct {
	id, guild, parent string
	kind              int
	overwrites        []fake.Object
	// denied is what the overwrites come to for the bot. It is stated, so that the bot's own sum is checked.
	denied                                   int64
	locked, uninvited, needsTag, unannounced bool
}

var channels = map[string]channel{
	Channel:         {},
	Thread:          {kind: kindPublicThread, parent: Channel},
	PrivateThread:   {kind: kindPrivateThread, parent: Channel},
	UninvitedThread: {kind: kindPrivateThread, parent: Channel, uninvited: true},

	NoFilesChannel:   {denied: attachFiles, overwrites: []fake.Object{overwrite(BotRole, 0, attachFiles)}},
	NoHistoryChannel: {denied: readHistory, overwrites: []fake.Object{overwrite(BotRole, 0, readHistory)}},
	ReadOnlyChannel:  {denied: sendMessages, overwrites: []fake.Object{overwrite(GuildID, 0, sendMessages), overwrite(AdminRole, sendMessages, 0)}},
	ReadOnlyThread:   {kind: kindPublicThread, parent: ReadOnlyChannel},
	HiddenChannel:    {denied: viewChannel, overwrites: []fake.Object{overwrite(GuildID, 0, viewChannel)}},
	MutedChannel:     {denied: sendMessages, overwrites: []fake.Object{overwrite(BotID, 0, sendMessages), overwrite(BotRole, sendMessages, 0)}},
	StaffChannel:     {overwrites: []fake.Object{overwrite(BotRole, viewChannel, 0), overwrite(GuildID, 0, viewChannel)}},

	Forum:        {kind: kindForum},
	ForumPost:    {kind: kindPublicThread, parent: Forum},
	LockedPost:   {kind: kindPublicThread, parent: Forum, locked: true},
	MediaChannel: {kind: kindMedia, unannounced: true},
	MediaPost:    {kind: kindPublicThread, parent: MediaChannel},
	TaggedForum:  {kind: kindForum, needsTag: true},
	ClosedForum:  {kind: kindForum, denied: sendInThreads, overwrites: []fake.Object{overwrite(GuildID, 0, sendInThreads)}},
	ClosedPost:   {kind: kindPublicThread, parent: ClosedForum, denied: sendInThreads},

	DirectChannel:  {kind: kindDirect},
	Conversation:   {kind: kindConversation},
	OtherChannel:   {guild: OtherGuild},
	ForeignChannel: {guild: ForeignGuild},
	BotlessChannel: {guild: BotlessGuild},
}

func overwrite(id string, allow, deny int64) fake.Object {
	kind := 0
	if id == BotID {
		kind = 1
	}
	return fake.Object{"id": id, "type": kind, "allow": strconv.FormatInt(allow, 10), "deny": strconv.FormatInt(deny, 10)}
}

func channelAt(id string) channel {
	c := channels[id]
	c.id = id
	if c.kind != kindDirect && c.kind != kindConversation {
		c.guild = cmp.Or(c.guild, GuildID)
	}
	return c
}

func (c channel) isForum() bool { return c.kind == kindForum || c.kind == kindMedia }

// partial is what an interaction says of its channel.
func (c channel) partial() fake.Object {
	const category = "3000"
	object := fake.Object{"id": c.id, "type": c.kind}
	if c.guild != "" {
		object["guild_id"], object["parent_id"] = c.guild, cmp.Or(c.parent, category)
	}
	if c.parent != "" {
		object["thread_metadata"] = fake.Object{"locked": c.locked}
	}
	return object
}

func (c channel) object() fake.Object {
	object := c.partial()
	object["permission_overwrites"] = c.overwrites
	if c.isForum() {
		object["available_tags"] = []fake.Object{{"id": moderatedTag, "moderated": true}, {"id": openTag, "moderated": false}}
	}
	if c.needsTag {
		object["flags"] = 1 << 4
	}
	return object
}

var noPermission = answer{status: http.StatusForbidden, code: 50013}

// unseen returns the refusal of any call about a channel, or the zero answer.
func (c channel) unseen() answer {
	switch {
	case c.id == GoneChannel:
		return answer{status: http.StatusNotFound, code: 10003}
	case c.kind == kindDirect:
	case !hasJoined(c.guild), c.uninvited, c.denied&viewChannel != 0:
		return answer{status: http.StatusForbidden, code: 50001}
	}
	return answer{}
}

// forbids returns the refusal of a new message, or the zero answer.
func (c channel) forbids(files []fake.File) answer {
	switch {
	case c.unseen().status != 0:
		return c.unseen()
	case c.parent == "" && c.denied&sendMessages != 0, c.parent != "" && c.denied&sendInThreads != 0:
		return noPermission
	case c.denied&attachFiles != 0 && len(files) > 0:
		return noPermission
	case c.locked:
		return answer{status: http.StatusForbidden, code: 160005}
	}
	return answer{}
}

func getChannel(r request) answer {
	c := channelAt(r.PathValue("channel_id"))
	if refusal := c.unseen(); refusal.status != 0 {
		return refusal
	}
	return ok(c.object())
}

func getThreadMember(r request) answer {
	if channelAt(r.PathValue("channel_id")).uninvited {
		return answer{status: http.StatusNotFound, code: 10007}
	}
	return ok(fake.Object{"user_id": r.PathValue("user_id")})
}
