package bot

import (
	"context"
	"errors"

	"moobot/internal/chat"
	"moobot/internal/store"
	"moobot/internal/study"
	"moobot/solver"
)

var errNotYours = refuse(solver.Say("error.not_yours"))

// export covers the whole space, as an organiser's rights do.
func (b *Bot) export(ctx context.Context, c *call) (reply chat.Reply, err error) {
	space, err := b.store.Space(ctx, c.Space)
	if err != nil {
		return reply, err
	}
	if err := requireOrganiser(ctx, c, space); err != nil {
		return reply, err
	}
	out := boundedText{room: maxOutput}
	if err := study.WriteCSV(&out, b.store.Attempts(ctx, c.Space)); errors.Is(err, errOutputTooLong) {
		return reply, refuse(solver.Say("export.too_long").Num("limit", maxOutput>>20))
	} else if err != nil {
		return reply, err
	}
	reply = c.say(solver.Say("export.done"))
	reply.Blocks = append(reply.Blocks, chat.File{Name: "attempts.csv", Data: []byte(out.text.String())})
	return reply, nil
}

// confirmArg holds a mark of the user who was asked, or keep.
const confirmArg, keep = "sure", "no"

func (b *Bot) forget(ctx context.Context, c *call) (reply chat.Reply, err error) {
	switch mine := store.Digest(string(c.User))[:8]; c.args.Get(confirmArg) {
	case "":
		warning := solver.Say("forget.ask")
		if c.Space.IsPersonal() {
			warning = solver.Say("forget.ask_direct")
		}
		reply.Blocks = withButtons(c.say(warning).Blocks,
			b.again(ctx, c, solver.Say("forget.button.erase"), arg(confirmArg, mine)), b.again(ctx, c, solver.Say("forget.button.keep"), arg(confirmArg, keep)))
		return reply, nil
	case keep:
		reply = c.say(solver.Say("forget.kept"))
	case mine:
		reply, err = c.say(solver.Say("forget.done")), b.store.Forget(ctx, c.Space, c.User)
	default:
		return reply, errNotYours
	}
	reply.Replace = true
	return reply, err
}
