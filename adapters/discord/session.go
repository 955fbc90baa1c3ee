package discord

import (
	"runtime"

	"github.com/bwmarrin/discordgo"
)

// session is what a new connection needs to carry on where the last one ended.
// The zero value is no session.
type session struct {
	id, resumeURL string
	// sequence is the number of the last event, counted from 1.
	sequence int64
}

func (s session) resumable() bool { return s.id != "" }

type resume struct {
	Token     string `json:"token"`
	SessionID string `json:"session_id"`
	Sequence  int64  `json:"seq"`
}

func (a *Adapter) resume(s session) resume {
	return resume{Token: a.rest.token, SessionID: s.id, Sequence: s.sequence}
}

type identify struct {
	Token      string           `json:"token"`
	Intents    discordgo.Intent `json:"intents"`
	Shard      []int            `json:"shard,omitempty"`
	Properties clientProperties `json:"properties"`
}

type clientProperties struct {
	OS      string `json:"os"`
	Browser string `json:"browser"`
	Device  string `json:"device"`
}

func (a *Adapter) identify() identify {
	greeting := identify{
		Token:      a.rest.token,
		Intents:    discordgo.IntentGuilds | discordgo.IntentGuildMessages | discordgo.IntentDirectMessages,
		Properties: clientProperties{OS: runtime.GOOS, Browser: "moobot", Device: "moobot"},
	}
	if !a.deaf.Load() {
		greeting.Intents |= discordgo.IntentMessageContent
	}
	if a.shards > 1 {
		greeting.Shard = []int{a.shard, a.shards}
	}
	return greeting
}
