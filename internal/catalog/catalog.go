// Package catalog holds every problem: those built in, those in the operator's
// folders, those that a space has added, and links to other sites.
//
// It alone knows where a problem comes from. Its callers ask a [Problem] for an
// ability, and keep its [ref.Problem].
package catalog

import (
	"errors"
	"slices"
	"strings"
	"sync"

	"moobot/internal/catalog/builtin"
	"moobot/internal/catalog/folder"
	"moobot/internal/catalog/ref"
	"moobot/internal/judge"
	"moobot/internal/store"
	"moobot/internal/study"
	"moobot/solver"
)

// Catalog is safe for concurrent use.
type Catalog struct {
	// Judge, if set before any use, knows the time limits that it has measured.
	Judge *judge.Judge

	solvers, reserved builtin.List
	shipped           []*Problem
	library           *folder.Library
	store             *store.Store
	// folderKeys has the operator's problems by their keys.
	folderKeys func() map[string]*folder.Entry
	// heldLinks has those that are another site's by their links.
	heldLinks func() map[string]*folder.Entry
}

// New returns a catalogue. Without a library or a store it has no problems from there.
func New(solvers builtin.List, library *folder.Library, db *store.Store) *Catalog {
	c := &Catalog{solvers: solvers, library: library, store: db}
	reserved := builtin.Reserved()
	for _, native := range solvers {
		problem := fromSolver(native)
		if reserved.Find(native.ID) != nil {
			problem.HasCommand = true
			c.reserved = append(c.reserved, native)
		}
		c.shipped = append(c.shipped, problem)
	}
	c.folderKeys = sync.OnceValue(c.indexFolderKeys)
	c.heldLinks = sync.OnceValue(c.indexSites)
	return c
}

// NewLibrary returns the problems in some folders. None gets a reserved name for its id.
func NewLibrary(roots []string) *folder.Library {
	reserved := builtin.Reserved()
	return folder.NewLibrary(roots, func(id string) bool { return reserved.Find(id) != nil })
}

// Shipped returns the problems that come with the bot.
func (c *Catalog) Shipped() []*Problem { return c.shipped }

// ShippedIDs lists them for a message.
func (c *Catalog) ShippedIDs() string { return c.solvers.String() }

// Solvers returns the Go code of those that have some.
func (c *Catalog) Solvers() builtin.List { return c.solvers }

// OfSolver returns the problem that some of that code belongs to, or nil.
func (c *Catalog) OfSolver(native *solver.Problem) *Problem {
	if i := slices.Index(c.solvers, native); i >= 0 {
		return c.shipped[i]
	}
	return nil
}

// Reserved returns the problem that a name means for everyone, or nil. It reads nothing.
func (c *Catalog) Reserved(name string) *Problem {
	return c.OfSolver(c.reserved.Find(strings.TrimSpace(name)))
}

// ErrNotHere is the error for a problem that this machine's folders or release lack.
var ErrNotHere = errors.New("the problem is not in this release or in MOOBOT_PROBLEMS")

// Get returns the problem that a record names. It reads nothing from the database,
// so an upload that has been removed shows only when it is used.
func (c *Catalog) Get(task study.Task) (*Problem, error) { return c.View(Scope{}).get(task) }

// Name words a record's problem, also one that is gone.
func (c *Catalog) Name(task study.Task) solver.Text {
	if task.Title != "" {
		return solver.Literal(task.Title)
	}
	if problem, err := c.Get(task); err == nil {
		return problem.Name
	}
	return solver.Literal(task.Problem.ID)
}

// Link returns where a record's problem is solved, if that is on another site.
func (c *Catalog) Link(task study.Task) string {
	if problem, err := c.Get(task); err == nil {
		return problem.Link
	}
	return ""
}

// OfPrograms returns the tests that a right program and a generator make between them.
func (c *Catalog) OfPrograms(reference, generator folder.Named) judge.Tests {
	return judge.FolderTests(c.library.OfPrograms(reference, generator))
}

// Faults returns the operator's folders that could not be looked into.
func (c *Catalog) Faults() []*folder.Fault { return c.library.Faults() }

// A key is the mark and the start of a digest. Buttons hold keys, so they must stay.
const (
	keyMark   = "~"
	keyLength = 8
)

// Key names a problem on a button. It is always short, so it needs nothing stored
// that could expire, and it never comes to mean another problem.
func (c *Catalog) Key(problem ref.Problem) string {
	if problem.IsZero() || problem.Source == ref.Builtin && c.reserved.Find(problem.ID) != nil {
		return problem.ID
	}
	return keyOf(problem.String())
}

// IsKey reports whether a name is spelled as [Catalog.Key] spells one.
func IsKey(name string) bool {
	return len(name) == len(keyMark)+keyLength && strings.HasPrefix(name, keyMark)
}

// KeyOfDigest returns a key for an assigned problem of whose id only the digest is known.
func KeyOfDigest(digest string) string { return keyMark + digest[:min(len(digest), keyLength)] }

func keyOf(text string) string { return KeyOfDigest(store.Digest(text)) }

func (c *Catalog) indexFolderKeys() map[string]*folder.Entry {
	keys := map[string]*folder.Entry{}
	for _, entry := range c.library.All() {
		keys[c.Key(ref.OfFolder(entry.ID))] = entry
	}
	return keys
}
