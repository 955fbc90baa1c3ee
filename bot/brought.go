package bot

import (
	"context"
	"errors"
	"slices"
	"strings"

	"moobot/internal/catalog/folder"
	"moobot/internal/chat"
	"moobot/internal/store"
	"moobot/solver"
)

// brought is a problem from the operator's folders or from /add.
type brought struct {
	*folder.Entry
	// space is the one that added it, or "" for the operator's.
	space chat.SpaceID
}

// isCalled takes the id as it is spelled, since A-B and A/B are different titles.
func (p brought) isCalled(name string) bool { return p.ID == name || strings.EqualFold(p.Title, name) }

// visibleSpaces are those whose uploads a caller can use: this one, and from a
// personal space those of the groups that their work counts for.
func (b *Bot) visibleSpaces(ctx context.Context, c *call) []chat.SpaceID {
	spaces := []chat.SpaceID{c.Space}
	if c.Space.IsPersonal() {
		for _, g := range b.groupsFor(ctx, c, c.User) {
			if !slices.Contains(spaces, g.Space) {
				spaces = append(spaces, g.Space)
			}
		}
	}
	return spaces
}

func (b *Bot) uploadEntry(ctx context.Context, space chat.SpaceID, u store.Upload) brought {
	return brought{b.library.Zipped(u.ID, u.Title, func() ([]byte, error) {
		archive, err := b.store.Archive(ctx, space, u.ID)
		if err == nil && len(archive) == 0 {
			err = &folder.Fault{Why: solver.Say("folder.gone")}
		}
		return archive, err
	}), space}
}

func (b *Bot) uploads(ctx context.Context, c *call) (all []brought) {
	for _, space := range b.visibleSpaces(ctx, c) {
		uploads, _ := b.store.Uploads(ctx, space) // the operator's problems still work
		for _, u := range uploads {
			if u.HasArchive {
				all = append(all, b.uploadEntry(ctx, space, u))
			}
		}
	}
	return all
}

// broughtAs returns the problems that a name can mean. A space's own comes before the operator's.
func (b *Bot) broughtAs(ctx context.Context, c *call, name string) (found []brought) {
	uploads := b.uploads(ctx, c)
	for _, fits := range []func(brought) bool{
		func(u brought) bool { return u.isCalled(name) },
		func(u brought) bool {
			return u.ID == folder.Slug(strings.TrimSuffix(name, "번")) && !strings.Contains(name, "/")
		},
	} {
		if i := slices.IndexFunc(uploads, fits); i >= 0 {
			return uploads[i : i+1]
		}
	}
	for _, entry := range b.library.Find(name) {
		found = append(found, brought{Entry: entry})
	}
	return found
}

// widenToTitle takes as many words as make up an added problem's title, and returns its id for them.
func (b *Bot) widenToTitle(ctx context.Context, c *call, word, rest string) (name, after string) {
	name, after = word, rest
	line, _, _ := strings.Cut(rest, "\n")
	if strings.TrimSpace(line) == "" {
		return name, after
	}
	uploads := b.uploads(ctx, c)
	for typed, left := word, line; len(uploads) > 0 && len(typed) <= 4*maxTitle; {
		if word, left = cutWord(left); word == "" || word[0] == '`' {
			break
		}
		typed += " " + word
		if i := slices.IndexFunc(uploads, func(u brought) bool { return strings.EqualFold(u.Title, typed) }); i >= 0 {
			name, after = uploads[i].ID, rest[len(line)-len(left):]
		}
	}
	return name, after
}

// need refuses a problem that lacks the programs for a command, without a wait in the queue.
func (p brought) need(programs func(*folder.Problem) []folder.Program, lack solver.Text) error {
	problem, err := p.open()
	switch {
	case err != nil:
		return err
	case problem.Unsupported != nil:
		return refuse(faultText(p.Name(), problem.Unsupported))
	case programs(problem) == nil:
		return refuse(lack.With("problem", p.Name()))
	}
	return nil
}

func (p brought) needReference() error {
	return p.need(func(p *folder.Problem) []folder.Program { return p.References }, solver.Say("folder.cannot_solve"))
}

func (p brought) needGenerator() error {
	return p.need(func(p *folder.Problem) []folder.Program { return p.Generators }, solver.Say("folder.cannot_generate"))
}

// resolve makes a name the call's problem, if it is any problem's.
func (b *Bot) resolve(ctx context.Context, c *call, name string) error {
	name = strings.TrimSpace(name)
	if c.problem = b.problems.Find(name); c.problem != nil {
		return nil
	}
	found := b.broughtAs(ctx, c, name)
	if len(found) > 1 {
		return refuse(solver.Say("folder.ambiguous").With("found", solver.Clip(name, 40)).With("ids", listIDs(found)))
	} else if len(found) == 1 {
		c.brought = &found[0]
	}
	return nil
}

func listIDs(found []brought) string {
	ids := make([]string, len(found))
	for i, problem := range found {
		ids[i] = problem.ID
	}
	return listNames(ids)
}

func (b *Bot) unknownProblem(name string) error {
	said := solver.Say("error.unknown_problem")
	if len(b.library.All()) > 0 {
		said = solver.Say("folder.unknown")
	}
	return refuse(said.With("found", solver.Clip(name, 40)).With("problems", b.problems.String()))
}

// needBuiltin refuses a problem from a folder, for what only a built-in one's own code can do.
func (b *Bot) needBuiltin(c *call) error {
	if c.brought == nil {
		return nil
	}
	return refuse(solver.Say("folder.builtin_only").With("problem", c.brought.Name()).With("problems", b.problems.String()))
}

// open reads a problem, and refuses one whose files are broken.
func (p brought) open() (*folder.Problem, error) {
	problem, err := p.Open()
	if fault, ok := errors.AsType[*folder.Fault](err); ok {
		return nil, refuse(faultText(p.Name(), fault))
	}
	return problem, err
}

func faultText(problem string, fault *folder.Fault) solver.Text {
	return solver.Say("folder.cannot").With("problem", problem).Nest("why", fault.Text())
}

// statementOf prefers what an organiser has given to the problem's own.
func (b *Bot) statementOf(ctx context.Context, c *call, problem *folder.Problem) (folder.Statement, error) {
	for _, space := range b.visibleSpaces(ctx, c) {
		uploads, _ := b.store.Uploads(ctx, space) // its own statement still shows
		if i := slices.IndexFunc(uploads, func(u store.Upload) bool { return u.ID == problem.ID && u.StatementName != "" }); i >= 0 {
			data, err := b.store.Statement(ctx, space, problem.ID)
			return folder.Statement{Name: uploads[i].StatementName, Data: data}, err
		}
	}
	return problem.Statement(string(c.Lang))
}
