// Package records hands out and erases what is stored: /export and /forget.
package records

import (
	"context"
	"errors"
	"fmt"

	"moobot/bot/internal/dispatch"
	"moobot/internal/chat"
	"moobot/internal/store"
	"moobot/internal/study"
	"moobot/solver"
)

// Feature serves those commands.
type Feature struct {
	Store *store.Store
}

const (
	exportRoute dispatch.Route[dispatch.NoArgs] = "export"
	forgetRoute dispatch.Route[dispatch.NoArgs] = "forget"
	eraseRoute  dispatch.Route[eraseArgs]       = "forget.erase"
	keepRoute   dispatch.Route[dispatch.NoArgs] = "forget.keep"
)

// Commands declares them.
func (f Feature) Commands() []dispatch.Command {
	return []dispatch.Command{{
		Handler: exportRoute.Serve(f.export),
		Section: dispatch.Organise,
		Rights:  dispatch.Organiser,
		Secret:  true,
	}, {
		Handler:        forgetRoute.Serve(askToForget),
		Actions:        []dispatch.Handler{eraseRoute.Serve(f.erase), keepRoute.Serve(keep)},
		Section:        dispatch.Other,
		ServesUnlisted: true,
		Secret:         true,
	}}
}

// export covers the whole space, as an organiser's rights do.
func (f Feature) export(ctx context.Context, c dispatch.Call, _ dispatch.NoArgs) (chat.Reply, error) {
	if err := c.BecomeLarge(ctx); err != nil {
		return chat.Reply{}, err
	}
	var out dispatch.Output
	err := study.WriteCSV(&out, f.Store.Attempts(ctx, c.Space))
	if errors.Is(err, dispatch.ErrOutputTooLong) {
		return chat.Reply{}, dispatch.Refuse(solver.Say("export.too_long").Num("limit", dispatch.MaxOutput>>20))
	}
	if err != nil {
		return chat.Reply{}, fmt.Errorf("exporting: %w", err)
	}
	reply := c.Reply(solver.Say("export.done"))
	reply.Blocks = append(reply.Blocks, chat.File{Name: "attempts.csv", Data: []byte(out.String())})
	return reply, nil
}

type eraseArgs struct {
	// Asked is the mark of the user who was asked.
	Asked string `arg:"sure"`
}

func markOf(user chat.UserID) string { return store.Digest(string(user))[:8] }

func askToForget(ctx context.Context, c dispatch.Call, _ dispatch.NoArgs) (chat.Reply, error) {
	warning := solver.Say("forget.ask")
	if c.Space.IsPersonal() {
		warning = solver.Say("forget.ask_direct")
	}
	return chat.Reply{Blocks: chat.WithButtons(c.Paragraphs(warning),
		c.Button(ctx, solver.Say("forget.button.erase"), eraseRoute.To(eraseArgs{Asked: markOf(c.User)})),
		c.Button(ctx, solver.Say("forget.button.keep"), keepRoute.To(dispatch.NoArgs{})))}, nil
}

func (f Feature) erase(ctx context.Context, c dispatch.Call, args eraseArgs) (chat.Reply, error) {
	if args.Asked != markOf(c.User) {
		return chat.Reply{}, dispatch.ErrNotYours
	}
	err := f.Store.Forget(ctx, c.Space, c.User)
	if errors.Is(err, store.ErrNotWiped) {
		return chat.Reply{}, c.RefuseWith(func(c dispatch.Call) []chat.Block {
			return chat.WithButtons(c.Paragraphs(solver.Say("forget.not_wiped")), c.Button(ctx, solver.Say("forget.button.erase"), c.Target()))
		})
	}
	if err != nil {
		return chat.Reply{}, fmt.Errorf("forgetting a user: %w", err)
	}
	done := solver.Say("forget.done")
	if f.Store.IsShared() { // a server's files are out of the bot's reach
		done = solver.Say("forget.deleted")
	}
	return chat.Reply{Blocks: c.Paragraphs(done), Replace: true}, nil
}

func keep(_ context.Context, c dispatch.Call, _ dispatch.NoArgs) (chat.Reply, error) {
	return chat.Reply{Blocks: c.Paragraphs(solver.Say("forget.kept")), Replace: true}, nil
}
