package bot

import (
	"cmp"
	"context"
	"errors"
	"path"
	"slices"
	"strconv"
	"strings"

	"moobot/internal/catalog/folder"
	"moobot/internal/charset"
	"moobot/internal/chat"
	"moobot/internal/store"
	"moobot/solver"
)

const (
	maxArchive = 20 << 20
	maxTitle   = 60
)

// verifyArg names the problem that a button has tried out.
const verifyArg = "verify"

// addition is what came with /add.
type addition struct {
	title     string
	statement folder.Statement
	archive   []byte
}

func (b *Bot) add(ctx context.Context, c *call) (reply chat.Reply, err error) {
	space, err := b.store.Space(ctx, c.Space)
	if err != nil {
		return reply, err
	}
	if err := requireOrganiser(ctx, c, space); err != nil {
		return reply, err
	} else if c.Space.IsPersonal() {
		return reply, refuse(solver.Say("group.not_direct"))
	}
	if id := c.args.Get(verifyArg); id != "" {
		return b.verify(ctx, c, id)
	}
	if verb, name := cutWord(c.text()); slices.Contains([]string{"remove", "제거", "삭제"}, strings.ToLower(verb)) && c.attachments == nil {
		return b.removeUpload(ctx, c, strings.TrimSpace(name))
	}
	a, err := b.readAddition(ctx, c)
	switch {
	case err != nil:
		return reply, err
	case a.archive == nil && a.statement.Name == "":
		return reply, errIncomplete
	case b.problems.Find(a.title) != nil || b.problems.Find(folder.Slug(a.title)) != nil:
		return reply, refuse(solver.Say("add.builtin").With("title", a.title))
	case a.archive == nil:
		return b.addStatement(ctx, c, a)
	}
	return b.addProblem(ctx, c, a)
}

// readAddition takes the first line for the title, and the rest or a file for the statement.
func (b *Bot) readAddition(ctx context.Context, c *call) (a addition, err error) {
	title, rest, _ := strings.Cut(strings.TrimSpace(c.text()), "\n")
	a.title = solver.Clip(strings.Join(strings.Fields(title), " "), maxTitle)
	if text := strings.TrimSpace(cmp.Or(c.args.Get("statement"), rest)); text != "" {
		a.statement = folder.Statement{Name: "statement.txt", Data: []byte(text)}
	}
	for _, file := range c.attachments[:min(len(c.attachments), maxFiles)] {
		limit := folder.MaxStatement
		if hasExtension(file, ".zip", ".kpp") {
			limit = maxArchive
		} else if !hasExtension(file, ".md", ".txt", ".pdf", ".tex") {
			return a, refuse(solver.Say("add.kind").With("name", solver.Clip(file.Name, 60)))
		}
		data, err := b.download(ctx, file, limit)
		switch extension := strings.ToLower(path.Ext(file.Name)); {
		case errors.Is(err, chat.ErrTooLarge):
			return a, refuse(solver.Say("add.too_large").With("name", solver.Clip(file.Name, 60)).Num("limit", limit>>20))
		case err != nil:
			return a, err
		case limit == maxArchive:
			a.archive, a.title = append([]byte{}, data...), cmp.Or(a.title, solver.Clip(strings.TrimSuffix(file.Name, path.Ext(file.Name)), maxTitle))
		case extension == ".pdf":
			a.statement = folder.Statement{Name: "statement.pdf", Data: data}
		default:
			a.statement = folder.Statement{Name: "statement" + extension, Data: []byte(charset.Decode(string(data)))}
		}
	}
	return a, nil
}

func (b *Bot) save(ctx context.Context, c *call, id, title string, a addition) error {
	err := b.store.SaveUpload(ctx, c.Space, store.Upload{ID: id, Title: title, StatementName: a.statement.Name}, a.statement.Data, a.archive)
	if errors.Is(err, store.ErrQuota) {
		return refuse(solver.Say("add.quota").Num("problems", store.MaxUploads).Num("megabytes", store.MaxUploadBytes>>20))
	}
	return err
}

func (b *Bot) addStatement(ctx context.Context, c *call, a addition) (reply chat.Reply, err error) {
	if err := b.resolve(ctx, c, a.title); err != nil {
		return reply, err
	} else if c.brought == nil {
		return reply, mendable(solver.Say("add.no_archive").With("title", a.title))
	}
	if err := b.save(ctx, c, c.brought.ID, c.brought.Title, a); err != nil {
		return reply, err
	}
	return c.say(solver.Say("add.statement").With("problem", c.brought.Name()).With("id", c.brought.ID)), nil
}

// idFor returns the id of the problem that a title replaces, or else a free one.
func idFor(title string, uploads []brought) (id string, replaces bool) {
	if i := slices.IndexFunc(uploads, func(u brought) bool { return u.isCalled(title) }); i >= 0 {
		return uploads[i].ID, true
	}
	stem := folder.Slug(title)
	if taskLabel.MatchString(stem) { // 1b is an assignment's second problem
		stem = "p" + stem
	}
	id = stem
	for n := 2; slices.ContainsFunc(uploads, func(u brought) bool { return u.ID == id }); n++ {
		id = stem + "-" + strconv.Itoa(n)
	}
	return id, false
}

func (b *Bot) addProblem(ctx context.Context, c *call, a addition) (reply chat.Reply, err error) {
	id, replaces := idFor(a.title, b.uploads(ctx, c))
	if id == "" {
		return reply, mendable(solver.Say("add.no_title"))
	}
	c.brought = &brought{b.library.Zipped(id, a.title, func() ([]byte, error) { return a.archive, nil }), c.Space}
	problem, err := c.brought.open()
	if err != nil {
		return reply, err
	} else if problem.Unsupported != nil {
		return reply, refuse(faultText(c.brought.Name(), problem.Unsupported))
	}
	if err := b.save(ctx, c, id, a.title, a); err != nil {
		return reply, err
	}
	said := solver.Say("add.added")
	if replaces {
		said = solver.Say("add.replaced")
	}
	lines := append([]solver.Text{said.With("title", a.title).With("id", id)}, contents(problem)...)
	if statement, _ := b.statementOf(ctx, c, problem); statement.Name == "" { // a broken one is as good as none
		lines = append(lines, solver.Say("folder.no_statement").With("id", id))
	}
	buttons := b.button(ctx, c, solver.Say("add.show"), "problem", arg("problem", id), arg(browseArg, "1"))
	if problem.Format != folder.Plain && b.whyNoJudging(ctx, c) == nil {
		buttons = append(buttons, b.button(ctx, c, solver.Say("add.verify"), "add", arg(verifyArg, id))...)
	}
	return chat.Reply{Blocks: withButtons(append([]chat.Block{c.lines(lines...)}, b.clash(ctx, c, id)...), buttons)}, nil
}

// contents says how a zip was read, so that a mistake in packing it shows.
func contents(problem *folder.Problem) []solver.Text {
	const mostDoubts = 3
	lines := []solver.Text{solver.Say("add.holds").With("format", string(problem.Format)).Num("tests", len(problem.Cases)).Num("generators", len(problem.Generators))}
	var folders []string
	for _, test := range problem.Cases {
		folders = append(folders, path.Dir(test.Input))
	}
	if folders = slices.Compact(slices.Sorted(slices.Values(folders))); len(folders) > 1 && problem.Format == folder.Plain {
		lines = append(lines, solver.Say("add.folders").With("folders", solver.Clip(strings.Join(folders, ", "), 100)))
	}
	for _, doubt := range problem.Doubts[:min(len(problem.Doubts), mostDoubts)] {
		lines = append(lines, doubt.Text())
	}
	return lines
}

// verify is `moobot problems check` for an organiser who has no access to the server.
func (b *Bot) verify(ctx context.Context, c *call, id string) (chat.Reply, error) {
	if err := b.resolve(ctx, c, id); err != nil {
		return chat.Reply{}, err
	} else if c.brought == nil {
		return chat.Reply{}, b.unknownProblem(id)
	}
	return b.send(ctx, c, errand{Command: verifyArg}, b.newSubmission(c, chat.Posting{}))
}

func (b *Bot) removeUpload(ctx context.Context, c *call, name string) (reply chat.Reply, err error) {
	uploads, err := b.store.Uploads(ctx, c.Space)
	if err != nil {
		return reply, err
	}
	found := b.broughtAs(ctx, c, name)
	i := slices.IndexFunc(uploads, func(u store.Upload) bool { return u.ID == name || len(found) == 1 && u.ID == found[0].ID })
	if i < 0 {
		return reply, refuse(solver.Say("add.not_added").With("found", solver.Clip(name, 40)))
	}
	if owed, err := b.store.IsAssigned(ctx, c.Space, uploads[i].ID); err != nil {
		return reply, err
	} else if owed && uploads[i].HasArchive {
		return reply, refuse(solver.Say("add.assigned").With("title", uploads[i].Title))
	} else if c.args.Get(confirmArg) == "" {
		return chat.Reply{Blocks: withButtons(c.say(solver.Say("add.sure").With("title", uploads[i].Title)).Blocks,
			b.again(ctx, c, solver.Say("add.remove"), arg(confirmArg, "1")))}, nil
	}
	if err := b.store.RemoveUpload(ctx, c.Space, uploads[i].ID); err != nil {
		return reply, err
	}
	return c.say(solver.Say("add.removed").With("title", uploads[i].Title)), nil
}
