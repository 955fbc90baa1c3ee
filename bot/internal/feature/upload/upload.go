// Package upload serves /add, with which an organiser brings a problem or a statement.
package upload

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/queue"
	"moobot/bot/internal/route"
	"moobot/bot/internal/words"
	"moobot/internal/catalog"
	"moobot/internal/catalog/folder"
	"moobot/internal/chat"
	"moobot/internal/store"
	"moobot/solver"
)

// Feature serves that command.
type Feature struct {
	Store *store.Store
	Queue *queue.Queue
}

const (
	addRoute    dispatch.Route[addArgs]    = "add"
	verifyRoute dispatch.Route[verifyArgs] = "add.verify"
	removeRoute dispatch.Route[removeArgs] = "add.remove"
)

type addArgs struct {
	Title     string `arg:"title"`
	Statement string `arg:"statement"`
}

// Commands declares it.
func (f Feature) Commands() []dispatch.Command {
	return []dispatch.Command{{
		Handler: addRoute.Serve(f.add),
		Actions: []dispatch.Handler{verifyRoute.Serve(f.verify), removeRoute.Serve(f.remove)},
		Section: dispatch.Organise,
		Params: []dispatch.Param{
			{Name: "title", Kind: chat.LineParam},
			{Name: "statement", Kind: chat.LongParam},
			{Name: "zip", Kind: chat.FileParam},
			{Name: "statement-file", Kind: chat.FileParam},
			{Name: "solution-file", Kind: chat.FileParam},
		},
		Rights:    dispatch.InSpace | dispatch.Organiser,
		Needs:     solver.Say("add.needed"),
		FileLabel: solver.Say("add.file"),
	}}
}

// Jobs declares what it asks of the queue.
func (Feature) Jobs() queue.Kinds { return queue.Kinds{verifyJob()} }

func (f Feature) add(ctx context.Context, c dispatch.Call, args addArgs) (chat.Reply, error) {
	if verb, name := words.Cut(args.Title); words.Is(verb, "remove", "제거", "삭제") && len(c.Attachments) == 0 {
		return confirmRemoval(ctx, c, strings.TrimSpace(name))
	}
	addition, err := readAddition(ctx, c, args)
	switch {
	case err != nil:
		return chat.Reply{}, err
	case addition.Archive != nil:
		return f.addProblem(ctx, c, addition, c.Catalog.Add)
	case addition.Statement.Name == "" && addition.Solution.Code == "":
		return chat.Reply{}, c.Incomplete()
	case !c.Catalog.HasOwnTests(ctx, addition.Title):
		if addition, err = withTypedSolution(addition); err != nil {
			return chat.Reply{}, err
		}
		return f.addProblem(ctx, c, addition, c.Catalog.AddPage)
	case addition.Solution.Code != "":
		return chat.Reply{}, dispatch.Refuse(solver.Say("page_add.has_tests").With("title", addition.Title))
	}
	return addStatement(ctx, c, addition)
}

// adder is a way for the catalogue to make a problem.
type adder func(context.Context, catalog.Addition) (catalog.Added, error)

func (f Feature) addProblem(ctx context.Context, c dispatch.Call, addition catalog.Addition, add adder) (chat.Reply, error) {
	// Even a tiny zip may unpack to megabytes.
	if err := c.BecomeLarge(ctx); err != nil {
		return chat.Reply{}, err
	}
	added, err := add(ctx, addition)
	if errors.Is(err, catalog.ErrNoProblem) {
		return chat.Reply{}, c.Mendable(solver.Say("add.no_archive").With("title", addition.Title))
	}
	if misread, ok := errors.AsType[*catalog.PageError](err); ok {
		return chat.Reply{}, c.Mendable(solver.Say("page_add.misread").Nest("why", misread.Why))
	}
	if errors.Is(err, catalog.ErrNoTitle) {
		return chat.Reply{}, c.Mendable(solver.Say("add.no_title"))
	}
	if err != nil {
		return chat.Reply{}, fmt.Errorf("adding a problem: %w", err)
	}
	key := c.Key(added.Problem)
	buttons := c.Button(ctx, solver.Say("add.show"), route.Browse.To(route.ProblemArgs{Problem: key}))
	if _, off := f.Queue.Off(ctx, c); added.HasPrograms && !off {
		buttons = append(buttons, c.Button(ctx, solver.Say("add.verify"), verifyRoute.To(verifyArgs{Problem: key}))...)
	}
	clash := c.Catalog.Clash(added.Problem, added.Problem.Ref.ID)
	blocks := append([]chat.Block{c.Lines(added.Report...)}, c.Paragraphs(clash...)...)
	return chat.Reply{Blocks: chat.WithButtons(blocks, buttons)}, nil
}

func addStatement(ctx context.Context, c dispatch.Call, addition catalog.Addition) (chat.Reply, error) {
	problem, err := c.Catalog.AddStatement(ctx, addition)
	if errors.Is(err, catalog.ErrNoProblem) {
		return chat.Reply{}, c.Mendable(solver.Say("add.no_archive").With("title", addition.Title))
	}
	if err != nil {
		return chat.Reply{}, fmt.Errorf("adding a statement: %w", err)
	}
	lines := []solver.Text{solver.Say("add.statement").Nest("problem", problem.Name).With("id", problem.Ref.ID)}
	// The statement is saved even if the problem cannot be read, and /problem then says why.
	if shown, err := problem.Statement(ctx, chat.English); err == nil {
		lines = append(lines, shown.Limits.Text)
	}
	return chat.Reply{Blocks: []chat.Block{c.Lines(lines...)}}, nil
}

type removeArgs struct {
	Name string `arg:"name"`
}

func confirmRemoval(ctx context.Context, c dispatch.Call, name string) (chat.Reply, error) {
	upload, err := c.Catalog.Removable(ctx, c.Space, name)
	if err != nil {
		return chat.Reply{}, err
	}
	question := c.Paragraphs(solver.Say("add.sure").With("title", folder.Name(upload.ID, upload.Title)))
	return chat.Reply{Blocks: chat.WithButtons(question, c.Button(ctx, solver.Say("add.remove"), removeRoute.To(removeArgs{Name: upload.ID})))}, nil
}

func (f Feature) remove(ctx context.Context, c dispatch.Call, args removeArgs) (chat.Reply, error) {
	upload, err := c.Catalog.Removable(ctx, c.Space, args.Name)
	if err != nil {
		return chat.Reply{}, err
	}
	if err := f.Store.RemoveUpload(ctx, c.Space, upload.ID); err != nil {
		return chat.Reply{}, fmt.Errorf("removing an upload: %w", err)
	}
	return c.Reply(solver.Say("add.removed").With("title", upload.Title)), nil
}
