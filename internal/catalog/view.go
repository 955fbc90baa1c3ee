package catalog

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"moobot/internal/catalog/folder"
	"moobot/internal/catalog/ref"
	"moobot/internal/chat"
	"moobot/internal/store"
	"moobot/internal/study"
	"moobot/solver"
)

// Scope is what one caller can see beside the shipped problems and the operator's.
// Each function may be nil, and is called only when it is needed.
type Scope struct {
	// Uploads returns what has been added in the caller's spaces; see [Catalog.Uploads].
	Uploads func() []Upload
	// Assignments returns those of the caller's group, which give problems their labels.
	Assignments func() []study.Assignment
	// FormerLinks returns the spellings that their links once had.
	FormerLinks func() []string
	// BeforeLargeRead may hold up the reading of an upload, or refuse it.
	BeforeLargeRead func(context.Context) error
}

// Upload is what a space has added: a problem, or a statement for one of the operator's.
type Upload struct {
	Space chat.SpaceID
	store.Upload
}

// Uploads returns those of some spaces. It leaves out a space that cannot be read,
// since the other problems still work.
func (c *Catalog) Uploads(ctx context.Context, spaces ...chat.SpaceID) (all []Upload) {
	for _, space := range spaces {
		uploads, _ := c.store.Uploads(ctx, space) // the store logs its failures
		for _, upload := range uploads {
			all = append(all, Upload{space, upload})
		}
	}
	return all
}

// View is the catalogue as one caller sees it, for the length of one call.
type View struct {
	*Catalog
	uploads         func() []Upload
	assignments     func() []study.Assignment
	formerLinks     func() []string
	beforeLargeRead func(context.Context) error
}

// View returns the catalogue within a scope.
func (c *Catalog) View(scope Scope) View {
	if scope.BeforeLargeRead == nil {
		scope.BeforeLargeRead = alwaysReady
	}
	return View{
		Catalog:         c,
		uploads:         once(scope.Uploads),
		assignments:     once(scope.Assignments),
		formerLinks:     once(scope.FormerLinks),
		beforeLargeRead: scope.BeforeLargeRead,
	}
}

func once[T any](read func() []T) func() []T {
	if read == nil {
		return func() []T { return nil }
	}
	return sync.OnceValue(read)
}

// Assignments returns those that the view takes its labels from.
func (v View) Assignments() []study.Assignment { return v.assignments() }

// All returns the shipped problems, the added ones, the operator's and the course's.
func (v View) All() []*Problem {
	return slices.Concat(v.shipped, v.added(), v.InFolders(), v.ofCourse(courseEntries()...))
}

// InFolders returns the operator's problems.
func (v View) InFolders() []*Problem { return v.ofEntries(v.library.All()) }

// added returns the problems that the caller's spaces have added.
func (v View) added() (problems []*Problem) {
	for _, upload := range v.archives() {
		problems = append(problems, v.ofUpload(upload))
	}
	return problems
}

// archives returns the uploads that are whole problems.
func (v View) archives() []Upload {
	return slices.DeleteFunc(slices.Clone(v.uploads()), func(u Upload) bool { return !u.HasArchive })
}

func (v View) get(task study.Task) (*Problem, error) {
	identity := task.Problem
	switch identity.Source {
	case ref.Builtin:
		if problem := v.OfSolver(v.solvers.Find(identity.ID)); problem != nil {
			return problem, nil
		}
	case ref.Course:
		if problem := v.courseCalled(identity.ID); problem != nil {
			return problem, nil
		}
	case ref.Folder:
		// A folder that has been moved further down is still found by the end of its id.
		if found := v.library.Find(identity.ID); len(found) == 1 {
			return v.ofEntry(identity, found[0]), nil
		}
	case ref.Upload:
		title := task.Title
		if title == "" {
			title = identity.ID
		}
		return v.ofUpload(Upload{identity.Space, store.Upload{ID: identity.ID, Title: title}}), nil
	case ref.Link:
		return v.ofLink(task), nil
	}
	return nil, fmt.Errorf("finding %s: %w", identity, ErrNotHere)
}

// visible is get for a caller, who sees only the uploads that are in their scope.
func (v View) visible(task study.Task) *Problem {
	if task.Problem.Source != ref.Upload {
		problem, _ := v.get(task) // nil says that it is not here
		return problem
	}
	for _, upload := range v.archives() {
		if ref.OfUpload(upload.Space, upload.ID) == task.Problem {
			return v.ofUpload(upload)
		}
	}
	return nil
}

func (v View) ofEntries(entries []*folder.Entry) (problems []*Problem) {
	for _, entry := range entries {
		problems = append(problems, v.ofFound(entry))
	}
	return problems
}

func (v View) ofEntry(identity ref.Problem, entry *folder.Entry) *Problem {
	f := &files{
		judge: v.Judge,
		id:    entry.ID,
		name:  folder.Name(entry.ID, entry.Title),
		read:  func(context.Context) (*folder.Problem, error) { return entry.Open() },
		given: v.statementGivenTo(entry.ID),
	}
	return withSiteLink(f.listed(identity, entry), entry)
}

// statementGivenTo reads what an organiser has added for a problem that is not their own.
func (v View) statementGivenTo(id string) func(context.Context) (folder.Statement, error) {
	return func(ctx context.Context) (folder.Statement, error) {
		uploads := v.uploads()
		if i := slices.IndexFunc(uploads, func(u Upload) bool { return u.ID == id && !u.HasArchive }); i >= 0 {
			return v.givenStatement(ctx, uploads[i])
		}
		return folder.Statement{}, nil
	}
}

func (v View) ofUpload(upload Upload) *Problem {
	f := &files{
		judge: v.Judge,
		id:    upload.ID,
		name:  folder.Name(upload.ID, upload.Title),
		read:  func(ctx context.Context) (*folder.Problem, error) { return v.readUpload(ctx, upload) },
		given: func(ctx context.Context) (folder.Statement, error) { return v.givenStatement(ctx, upload) },
	}
	return f.problem(ref.OfUpload(upload.Space, upload.ID), upload.Title)
}

func (v View) readUpload(ctx context.Context, upload Upload) (*folder.Problem, error) {
	if err := v.beforeLargeRead(ctx); err != nil {
		return nil, err
	}
	archive, err := v.store.Archive(ctx, upload.Space, upload.ID)
	if err != nil {
		return nil, err
	}
	if len(archive) == 0 {
		return nil, &folder.Fault{Why: solver.Say("folder.gone")}
	}
	return v.library.OpenZip(upload.ID, upload.Title, archive)
}

func (v View) givenStatement(ctx context.Context, upload Upload) (folder.Statement, error) {
	if upload.StatementName == "" {
		return folder.Statement{}, nil
	}
	if err := v.beforeLargeRead(ctx); err != nil {
		return folder.Statement{}, err
	}
	data, err := v.store.Statement(ctx, upload.Space, upload.ID)
	return folder.Statement{Name: upload.StatementName, Data: data}, err
}
