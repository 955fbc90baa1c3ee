package e2e

import (
	"context"
	"strings"
	"testing"
	"time"

	"moobot/adapters/discord"
	"moobot/internal/chat"
	"moobot/internal/chat/transport"
	"moobot/internal/fake"
	"moobot/internal/fake/fakediscord"
)

// discordStub is a bot that hands a test whatever the Discord adapter gives it.
// It answers /ask with its reply, and anything else with a word.
type discordStub struct {
	reply    chat.Reply
	requests chan chat.Request
	messages chan chat.Message
	askers   chan chat.Origin
}

func (discordStub) Commands() []chat.Command {
	text := func(word string) chat.Localized { return chat.Localized{chat.English: word, chat.Korean: word} }
	problem := chat.Param{Name: chat.Name(text("problem")), Help: text("which"), Kind: chat.ProblemParam}
	return []chat.Command{
		{Names: []chat.Name{chat.Name(text("ask"))}, Help: text("Ask"), Params: []chat.Param{problem}, MessageAction: text("Ask this")},
		{Names: []chat.Name{chat.Name(text("assign"))}, Help: text("Assign"), NeedsSpace: true, MessageAction: text("Assign this")},
	}
}

func (s discordStub) Handle(_ context.Context, request chat.Request) (chat.Reply, bool) {
	s.requests <- request
	if request.Command == "ask" && (s.reply.Form != nil || s.reply.Blocks != nil) {
		return s.reply, true
	}
	reply := plainReply("done")
	reply.Replace = true
	return reply, true
}

func (s discordStub) Hear(_ context.Context, m chat.Message, _ chat.Outbox) { s.messages <- m }

func (s discordStub) Suggest(_ context.Context, from chat.Origin, _ string) []chat.Choice {
	s.askers <- from
	return nil
}

func (discordStub) PostDue(context.Context, chat.Courier) {}

func plainReply(text string) chat.Reply {
	return chat.Reply{Blocks: []chat.Block{chat.Paragraph{chat.Plain(text)}}}
}

// stubbedDiscord is the real adapter between the fake and the stub.
type stubbedDiscord struct {
	*fakediscord.Discord
	t       *testing.T
	stub    discordStub
	log     *logBook
	adapter *discord.Adapter
}

type stubOptions struct {
	fake       fakediscord.Options
	reply      chat.Reply
	spaces     []string
	deferAfter time.Duration
}

func stubDiscord(t *testing.T, opts stubOptions) stubbedDiscord {
	t.Helper()
	stub := discordStub{opts.reply, make(chan chat.Request, 64), make(chan chat.Message, 64), make(chan chat.Origin, 64)}
	r := &rig{t: t, handler: stub, log: &logBook{}, timing: transport.Timing{Pause: 20 * time.Millisecond, Defer: opts.deferAfter}}
	d := fakediscord.Start(t, opts.fake)
	adapter, err := discord.New(discord.Options{Token: fakediscord.Token, APIURL: d.URL, Spaces: strings.Join(opts.spaces, ","), Logger: r.logger(), Timing: r.timing})
	if err != nil {
		t.Fatal(err)
	}
	r.expectQuiet(d.Server)
	r.run(adapter.Run)
	d.Ready()
	return stubbedDiscord{d, t, stub, r.log, adapter}
}

// next waits for a request and for the answer to it.
func (d stubbedDiscord) next() (chat.Request, fake.Event) {
	d.t.Helper()
	return fake.Await(d.t, d.stub.requests, "a request"), d.Next()
}

// askIn returns the origin of a command that a user runs in a channel.
func (d stubbedDiscord) askIn(from fake.User, channel string) chat.Origin {
	d.t.Helper()
	d.Visit(from, channel)
	d.Slash(from, "ask")
	request, _ := d.next()
	return request.Origin
}

// sayIn returns the origin of a message that a user posts in a channel.
func (d stubbedDiscord) sayIn(from fake.User, channel string) chat.Origin {
	d.t.Helper()
	d.Say(fake.Message{From: from, Channel: channel, Direct: channel == fakediscord.DirectChannel, Text: "hello"})
	return fake.Await(d.t, d.stub.messages, "a message").Origin
}
