package cli

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"moobot/adapters/discord"
	"moobot/adapters/slack"
	"moobot/internal/chat"
	"moobot/internal/chat/transport"
	"moobot/internal/picture"
	"moobot/solver"
)

var channelIDs = map[string]*regexp.Regexp{
	discord.Platform: regexp.MustCompile(`^\d+$`),
	slack.Platform:   regexp.MustCompile(`^[CGD][A-Z\d]+$`),
}

// channelID also takes a channel's link or its mention, which is what people have at hand.
func channelID(typed string) chat.ChannelID {
	typed = strings.TrimSpace(typed)
	typed, _, _ = strings.Cut(typed, "|")
	typed, _, _ = strings.Cut(typed, "?")
	typed = strings.Trim(typed, "<#>/")
	return chat.ChannelID(typed[strings.LastIndex(typed, "/")+1:])
}

// checkChannel makes a round trip on the platform whose ids look like the channel's.
func (p *process) checkChannel(ctx context.Context, platforms []platform, channel chat.ChannelID, report reporter) {
	i := slices.IndexFunc(platforms, func(on platform) bool { return channelIDs[on.name].MatchString(string(channel)) })
	if i < 0 {
		report(false, "channel", p.words(solver.Say("cli.channel.unknown").With("found", solver.Clip(string(channel), 40))))
		return
	}
	if platforms[i].fault != nil { // it has been reported
		return
	}
	courier := platforms[i].adapter.Courier()
	trip := roundTrip{p: p, courier: courier, channel: courier.Channel(channel), report: report}
	trip.run(ctx)
}

// roundTrip does in a channel all that the bot does unasked, and leaves nothing there.
type roundTrip struct {
	p       *process
	courier chat.Courier
	channel chat.Address
	report  reporter
	posted  []chat.Address
}

func (r *roundTrip) run(ctx context.Context) {
	if !r.step(ctx, "post", solver.Say("cli.channel.posted"), r.post) {
		return
	}
	r.step(ctx, "edit", solver.Say("cli.channel.edited"), r.edit)
	r.step(ctx, "picture", solver.Say("cli.channel.pictured"), r.sendPicture)
	r.step(ctx, "long file", solver.Say("cli.channel.attached"), r.sendLongText)
	r.step(context.WithoutCancel(ctx), "delete", solver.Say("cli.channel.deleted"), r.deleteAll)
}

func (r *roundTrip) step(ctx context.Context, name string, success solver.Text, try func(context.Context) error) bool {
	ctx, cancel := context.WithTimeout(ctx, checkTimeout)
	defer cancel()
	err := try(ctx)
	if err == nil {
		r.report(true, name, r.p.words(success))
		return true
	}
	finding, known := errors.AsType[transport.Finding](err)
	if !known {
		finding = transport.Finding{Code: transport.Unreachable, Detail: err.Error()}
	}
	r.report(false, name, r.p.finding(finding))
	return false
}

// reply has no phrases, so an adapter cannot explain a lost file and must fail.
func (r *roundTrip) reply(text solver.Text, more ...chat.Block) chat.Reply {
	return chat.Reply{Blocks: append([]chat.Block{chat.Paragraph{chat.Plain(r.p.words(text))}}, more...)}
}

func (r *roundTrip) send(ctx context.Context, blocks ...chat.Block) error {
	at, err := r.courier.Send(ctx, r.channel, r.reply(solver.Say("cli.channel.test"), blocks...), "doctor/"+rand.Text())
	if at != "" { // a post may stand without its file
		r.posted = append(r.posted, at)
	}
	return err
}

func (r *roundTrip) post(ctx context.Context) error { return r.send(ctx) }

func (r *roundTrip) edit(ctx context.Context) error {
	_, err := r.courier.Edit(ctx, r.posted[0], r.reply(solver.Say("cli.channel.test_edited")))
	return err
}

// sendPicture sends the first that /explain would draw.
func (r *roundTrip) sendPicture(ctx context.Context) error {
	problem := r.p.problems.Shipped()[0]
	trace, err := problem.Trace(problem.Native().Sample)
	if err != nil {
		return fmt.Errorf("tracing a sample: %w", err)
	}
	figure := trace[slices.IndexFunc(trace, func(s solver.Section) bool { return s.Figure != nil })].Figure
	png, err := picture.System().Draw(figure, r.p.words, r.p.words)
	if err != nil {
		return fmt.Errorf("drawing a sample: %w", err)
	}
	return r.send(ctx, chat.Picture{Name: "moobot.png", PNG: png, Alt: r.p.words(figure.Alt)})
}

// sendLongText sends more than either platform's message holds.
func (r *roundTrip) sendLongText(ctx context.Context) error {
	const lines = 10_000
	return r.send(ctx, chat.Code{Text: strings.Repeat("m o o m o o o m o o\n", lines), FileName: "moobot.txt"})
}

func (r *roundTrip) deleteAll(ctx context.Context) (err error) {
	for _, at := range r.posted {
		err = errors.Join(err, r.courier.Delete(ctx, at))
	}
	return err
}
