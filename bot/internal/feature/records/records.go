// Package records hands out and erases what is stored: /export and /forget.
package records

import (
	"context"
	"errors"
	"fmt"
	"time"

	"moobot/bot/internal/dispatch"
	"moobot/internal/chat"
	"moobot/internal/store"
	"moobot/internal/study"
	"moobot/solver"
)

// Feature serves those commands.
type Feature struct {
	Store *store.Store
	Now   func() time.Time
}

const (
	exportRoute dispatch.Route[exportArgs]      = "export"
	forgetRoute dispatch.Route[dispatch.NoArgs] = "forget"
	eraseRoute  dispatch.Route[eraseArgs]       = "forget.erase"
	keepRoute   dispatch.Route[dispatch.NoArgs] = "forget.keep"
)

// Commands declares them.
func (f Feature) Commands() []dispatch.Command {
	return []dispatch.Command{{
		Handler: exportRoute.Serve(f.export),
		Section: dispatch.Organise,
		Params:  []dispatch.Param{{Name: "sheet", Kind: chat.ChoiceParam, Choices: dispatch.Choices("attempts", results)}},
		Rights:  dispatch.Organiser,
		Secret:  true,
	}, {
		Handler:        forgetRoute.Serve(f.askToForget),
		Actions:        []dispatch.Handler{eraseRoute.Serve(f.erase), keepRoute.Serve(keep)},
		Section:        dispatch.Other,
		ServesUnlisted: true,
		Secret:         true,
	}}
}

type exportArgs struct {
	Sheet string `arg:"sheet"`
}

// results is the sheet of what was owed, and what came of it.
const results = "results"

// export covers the whole space, as an organiser's rights do.
func (f Feature) export(ctx context.Context, c dispatch.Call, args exportArgs) (chat.Reply, error) {
	if err := c.BecomeLarge(ctx); err != nil {
		return chat.Reply{}, err
	}
	var out dispatch.Output
	if args.Sheet == results {
		err := study.WriteResults(&out, f.Store.Reports(ctx, c.Space))
		return sheetReply(c, solver.Say("export.results"), "results.csv", &out), exportError(err)
	}
	if err := study.WriteCSV(&out, f.Store.Attempts(ctx, c.Space)); err != nil {
		return chat.Reply{}, exportError(err)
	}
	reply := sheetReply(c, solver.Say("export.done"), "attempts.csv", &out)
	further, err := f.furtherSheets(ctx, c.Space, f.Now())
	reply.Blocks = append(reply.Blocks, further...)
	if groups, _ := f.Store.Groups(ctx, c.Space); groups != nil { // the attempts are worth having without the button
		reply.Blocks = chat.WithButtons(reply.Blocks, c.Button(ctx, solver.Say("export.button"), exportRoute.To(exportArgs{Sheet: results})))
	}
	return reply, err
}

func sheetReply(c dispatch.Call, said solver.Text, name string, out *dispatch.Output) chat.Reply {
	return chat.Reply{Blocks: append(c.Paragraphs(said), chat.File{Name: name, Data: []byte(out.String())})}
}

func exportError(err error) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, dispatch.ErrOutputTooLong):
		return dispatch.Refuse(solver.Say("export.too_long").Num("limit", dispatch.MaxOutput>>20))
	}
	return fmt.Errorf("exporting: %w", err)
}

type eraseArgs struct {
	// Asked is the mark of the user who was asked.
	Asked string `arg:"sure"`
}

func markOf(user chat.UserID) string { return store.Digest(string(user))[:8] }

func (f Feature) askToForget(ctx context.Context, c dispatch.Call, _ dispatch.NoArgs) (chat.Reply, error) {
	warning := solver.Say("forget.ask")
	if c.Space.IsPersonal() {
		warning = solver.Say("forget.ask_direct")
	}
	return chat.Reply{Blocks: chat.WithButtons(c.Paragraphs(append([]solver.Text{warning}, f.finesWarning(ctx, c.Space)...)...),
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
