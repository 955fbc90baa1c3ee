package catalog

import (
	"context"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"moobot/internal/catalog/folder"
	"moobot/internal/catalog/ref"
	"moobot/internal/chat"
	"moobot/internal/judge/language"
	"moobot/internal/store"
	"moobot/solver"
)

// MaxTitle is the most characters in an added problem's title.
const MaxTitle = 60

// Addition is what an organiser sends: a zip, a statement, or both.
type Addition struct {
	Space     chat.SpaceID
	Title     string
	Statement folder.Statement
	Archive   []byte
	// Solution goes with a statement that is a pasted page. It may have no code.
	Solution language.Source
}

// Added is what came of a zip.
type Added struct {
	Problem *Problem
	// Report says how it was read, so that a mistake in packing it shows.
	Report []solver.Text
	// HasPrograms is set if there may be programs of its own to check.
	HasPrograms bool
}

// Errors that a better title mends.
var (
	ErrNoTitle   = errors.New("the title has no letter or digit")
	ErrNoProblem = errors.New("there is no problem to give the statement to")
)

// Add keeps a zip as a problem of its space, in place of any with the same title.
func (v View) Add(ctx context.Context, a Addition) (Added, error) {
	if err := v.checkTitle(a.Title); err != nil {
		return Added{}, err
	}
	added, f, err := v.keep(ctx, a)
	if err != nil {
		return Added{}, err
	}
	added.Report = slices.Concat(added.Report, contentsOf(f.opened), []solver.Text{f.limitsOf(f.opened)}, f.opened.Review().Digest())
	own, _ := f.opened.Statement("") // a broken one is as good as none
	switch given := a.Statement.Name != "" || v.hasStatement(f.id); {
	case own.Name != "" && given:
		added.Report = append(added.Report, solver.Say("add.hides_statement").With("name", solver.Clip(own.Name, 60)))
	case own.Name == "" && !given:
		added.Report = append(added.Report, solver.Say("folder.no_statement").With("id", f.id))
	}
	added.HasPrograms = f.opened.Format != folder.Plain || f.opened.Checkers != nil || f.opened.Examples != nil
	return added, nil
}

// keep saves a zip that can be judged. The report says only which id it got.
func (v View) keep(ctx context.Context, a Addition) (Added, *files, error) {
	place, err := v.placeFor(ctx, a)
	if err != nil {
		return Added{}, nil, err
	}
	f := &files{
		id:    place.id,
		name:  folder.Name(place.id, a.Title),
		read:  func(context.Context) (*folder.Problem, error) { return v.library.OpenZip(place.id, a.Title, a.Archive) },
		given: func(context.Context) (folder.Statement, error) { return folder.Statement{}, nil },
	}
	if err := f.canJudge(ctx); err != nil {
		return Added{}, nil, err
	}
	if err := v.save(ctx, place.id, a); err != nil {
		return Added{}, nil, err
	}
	problem := v.ofUpload(Upload{a.Space, store.Upload{ID: place.id, Title: a.Title}})
	return Added{Problem: problem, Report: place.report(a.Title)}, f, nil
}

func (v View) checkTitle(title string) error {
	if v.Reserved(title) != nil || v.Reserved(folder.Slug(title)) != nil {
		return &Error{Text: solver.Say("add.builtin").With("title", title)}
	}
	return nil
}

func (v View) hasStatement(id string) bool {
	return slices.ContainsFunc(v.uploads(), func(u Upload) bool { return u.ID == id && u.StatementName != "" })
}

func contentsOf(problem *folder.Problem) []solver.Text {
	if t := problem.Typed; t != nil {
		holds := solver.Say("page_add.holds").With("signature", t.Signature.String())
		return []solver.Text{holds.Num("examples", len(t.Examples)).Num("solutions", len(problem.Solutions)).Num("mistakes", len(problem.Mistakes))}
	}
	holds := solver.Say("add.holds").With("format", string(problem.Format))
	lines := []solver.Text{holds.Num("tests", len(problem.Cases)).Num("generators", len(problem.Generators))}
	var folders []string
	for _, test := range problem.Cases {
		folders = append(folders, path.Dir(test.Input))
	}
	slices.Sort(folders)
	folders = slices.Compact(folders)
	if len(folders) > 1 && problem.Format == folder.Plain {
		lines = append(lines, solver.Say("add.folders").With("folders", solver.Clip(strings.Join(folders, ", "), 100)))
	}
	for _, checker := range problem.Checkers[:min(len(problem.Checkers), 3)] {
		lines = append(lines, solver.Say("add.checker").With("name", solver.Clip(checker.Name, 120)))
	}
	return lines
}

// AddStatement gives a statement, within one space, to the problem that its title names.
func (v View) AddStatement(ctx context.Context, a Addition) (*Problem, error) {
	if err := v.checkTitle(a.Title); err != nil {
		return nil, err
	}
	a.Title = v.unlabelled(a.Title)
	if upload, added := v.uploadCalled(a.Title); added {
		a.Title = upload.Title
		return v.ofUpload(upload), v.save(ctx, upload.ID, a)
	}
	entries := v.library.Find(a.Title)
	found := v.ofEntries(entries)
	if len(found) > 1 {
		return nil, Ambiguous(a.Title, found)
	}
	// A space has one row for an id, so a problem that an upload hides cannot have its own.
	if len(found) == 0 || v.TypedName(found[0].Ref) != found[0].Ref.ID {
		return nil, ErrNoProblem
	}
	a.Title = entries[0].Title
	return found[0], v.save(ctx, entries[0].ID, a)
}

func (c *Catalog) save(ctx context.Context, id string, a Addition) error {
	upload := store.Upload{ID: id, Title: a.Title, StatementName: a.Statement.Name}
	err := c.store.SaveUpload(ctx, a.Space, upload, a.Statement.Data, a.Archive)
	if errors.Is(err, store.ErrQuota) {
		return &Error{Text: solver.Say("add.quota").Num("problems", store.MaxUploads).Num("megabytes", store.MaxUploadBytes>>20)}
	}
	return err
}

// Removable returns what a space has added under a name, unless an open assignment needs it.
func (v View) Removable(ctx context.Context, space chat.SpaceID, name string) (store.Upload, error) {
	uploads, err := v.store.Uploads(ctx, space)
	if err != nil {
		return store.Upload{}, fmt.Errorf("looking for what to remove: %w", err)
	}
	id := name
	if found := v.Lookup(v.unlabelled(name)); len(found) == 1 {
		id = found[0].Ref.ID
	}
	i := slices.IndexFunc(uploads, func(u store.Upload) bool { return u.ID == name })
	if i < 0 {
		i = slices.IndexFunc(uploads, func(u store.Upload) bool { return u.ID == id })
	}
	if i < 0 {
		return store.Upload{}, &Error{Text: solver.Say("add.not_added").With("found", solver.Clip(name, 40))}
	}
	assigned, err := v.store.IsAssigned(ctx, space, ref.OfUpload(space, uploads[i].ID))
	if assigned && uploads[i].HasArchive {
		return store.Upload{}, &Error{Text: solver.Say("add.assigned").With("title", uploads[i].Title)}
	}
	return uploads[i], err
}
