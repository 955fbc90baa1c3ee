package fakediscord

import (
	"net/http"
	"strconv"

	"moobot/internal/fake"
)

// The servers. The bot has joined the first two.
const (
	GuildID    = "2001"
	OtherGuild = "2101"
	// ForeignGuild has only members who installed the app for themselves, and
	// BotlessGuild has the app's commands without its bot.
	ForeignGuild = "2201"
	BotlessGuild = "2301"

	BotRole   = "2002"
	AdminRole = "2003"
)

// Every user is in GuildID, but for these.
const (
	// Neighbour is in OtherGuild, and Stranger in no server of the bot's.
	Neighbour = "198"
	Stranger  = "199"
)

func hasJoined(guild string) bool { return guild == GuildID || guild == OtherGuild }

func isMember(guild, user string) bool {
	if guild == OtherGuild {
		return user == Neighbour || user == BotID
	}
	return user != Neighbour && user != Stranger
}

func guild(id string) fake.Object {
	roles := []fake.Object{{"id": id, "permissions": strconv.Itoa(viewChannel | sendMessages)}}
	if id == GuildID {
		roles = append(roles,
			fake.Object{"id": BotRole, "permissions": strconv.FormatInt(invited, 10), "tags": fake.Object{"bot_id": BotID}},
			fake.Object{"id": AdminRole, "permissions": "32"})
	}
	return fake.Object{"id": id, "owner_id": "1", "roles": roles}
}

// guildCreate is a server as the gateway tells of it.
func guildCreate(id string) fake.Object {
	var listed []fake.Object
	for channelID := range channels {
		if c := channelAt(channelID); c.guild == id && c.parent == "" && !c.unannounced {
			listed = append(listed, c.object())
		}
	}
	created := guild(id)
	created["channels"] = listed
	return created
}

var noGuild = answer{status: http.StatusNotFound, code: 10004}

func getGuild(r request) answer {
	if id := r.PathValue("guild_id"); hasJoined(id) {
		return ok(guild(id))
	}
	return noGuild
}

func getMember(r request) answer {
	guild, user := r.PathValue("guild_id"), r.PathValue("user_id")
	switch {
	case !hasJoined(guild):
		return noGuild
	case !isMember(guild, user):
		return answer{status: http.StatusNotFound, code: 10007}
	}
	roles := []string{}
	if guild == GuildID && user == BotID {
		roles = append(roles, BotRole)
	}
	return ok(fake.Object{"user": author(fake.User{ID: user}), "roles": roles})
}
