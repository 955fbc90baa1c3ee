package catalog

import (
	"cmp"
	"slices"
	"strings"

	"moobot/internal/catalog/folder"
	"moobot/internal/catalog/ref"
	"moobot/internal/locale"
	"moobot/internal/study"
	"moobot/solver"
)

// Lookup returns the problem that a name means, or several if it is ambiguous. It
// knows nothing of labels.
func (v View) Lookup(name string) []*Problem {
	if found := v.lookupHere(name); found != nil {
		return found
	}
	if problem := v.elsewhere(strings.TrimSpace(name)); problem != nil {
		return []*Problem{problem}
	}
	return nil
}

// lookupHere leaves out the problems of other sites.
func (v View) lookupHere(name string) []*Problem {
	name = strings.TrimSpace(name)
	if problem := v.Reserved(name); problem != nil {
		return []*Problem{problem}
	}
	if problem := v.byReference(name); problem != nil {
		return []*Problem{problem}
	}
	inFolders := v.library.Find(name)
	upload, added := v.uploadCalled(name)
	// An upload that got another id because its title's was in use leaves that name alone.
	if added && (upload.ID == name || upload.ID == folder.Slug(upload.Title) || inFolders == nil) {
		return []*Problem{v.ofUpload(upload)}
	}
	if inFolders != nil {
		return v.ofEntries(inFolders)
	}
	// What a later release ships comes last, so that it takes no name from a group.
	if problem := v.shippedCalled(name); problem != nil {
		return []*Problem{problem}
	}
	return nil
}

func (v View) shippedCalled(name string) *Problem {
	return cmp.Or(v.OfSolver(v.solvers.Find(name)), v.courseCalled(name))
}

// byReference reads a name such as folder:sum, which reaches a problem whose id another has too.
func (v View) byReference(name string) *Problem {
	identity, ok := ref.Parse(name)
	if !ok || identity.IsZero() || identity.Source == ref.Link {
		return nil
	}
	return v.visible(study.Task{Problem: identity})
}

// isCalled takes the id as it is spelled, since A-B and A/B are different titles.
func (u Upload) isCalled(name string) bool { return u.ID == name || strings.EqualFold(u.Title, name) }

func (v View) uploadCalled(name string) (Upload, bool) {
	uploads := v.archives()
	i := slices.IndexFunc(uploads, func(u Upload) bool { return u.isCalled(name) })
	if i < 0 && !strings.Contains(name, "/") {
		slug := folder.Slug(strings.TrimSuffix(name, "번"))
		i = slices.IndexFunc(uploads, func(u Upload) bool { return u.ID == slug })
	}
	if i < 0 {
		return Upload{}, false
	}
	return uploads[i], true
}

// Matches returns every problem that has a name, whichever of them it means.
func (v View) Matches(name string) (problems []*Problem) {
	if problem := v.shippedCalled(name); problem != nil {
		problems = append(problems, problem)
	}
	if upload, added := v.uploadCalled(name); added {
		problems = append(problems, v.ofUpload(upload))
	}
	return append(problems, v.ofEntries(v.library.Find(name))...)
}

// TypedName returns what the caller types for a problem: its id, unless that means
// another. For an assigned link it is the label.
func (v View) TypedName(problem ref.Problem) string {
	if problem.Source == ref.Link {
		return cmp.Or(v.label(problem), problem.ID)
	}
	if found := v.Lookup(problem.ID); len(found) == 1 && found[0].Ref != problem && found[0].Ref.ID == problem.ID {
		return problem.String()
	}
	return problem.ID
}

// Clash says that a name which one problem has won is also another's. That name is
// the reserved one that was typed, or else the winner's id.
func (v View) Clash(winner *Problem, typed string) []solver.Text {
	name := winner.Ref.ID
	if v.Reserved(typed) != nil {
		name = typed
	}
	others := slices.DeleteFunc(v.Matches(name), func(other *Problem) bool {
		return other.Ref == winner.Ref || other.Ref.ID == name
	})
	if len(others) == 0 {
		return nil
	}
	return []solver.Text{solver.Say("folder.clash").With("name", solver.Clip(name, 40)).With("ids", listIDs(others))}
}

// Titled returns the problem whose whole title or name a text is, if just one is meant.
func (v View) Titled(title string) *Problem {
	found := v.lookupHere(title)
	if len(found) == 1 && found[0].Ref.Source != ref.Folder {
		return v.preferAssigned(title, found[0])
	}
	for _, problem := range v.ofEntries(v.library.Titled(title)) {
		if !slices.ContainsFunc(found, func(other *Problem) bool { return other.Ref == problem.Ref }) {
			found = append(found, problem)
		}
	}
	if len(found) != 1 {
		return nil
	}
	return found[0]
}

// AddedAs returns what the title of an added problem means, in any case, or nil for any other text.
func (v View) AddedAs(title string) *Problem {
	for _, upload := range v.uploads() {
		if upload.HasArchive && strings.EqualFold(upload.Title, title) {
			return v.preferAssigned(title, v.ofUpload(upload))
		}
	}
	return nil
}

// Entry is a problem's line in a list.
func (v View) Entry(problem *Problem) solver.Text {
	entry := solver.Say("folder.entry").With("id", v.TypedName(problem.Ref)).Nest("title", problem.Title)
	if problem.Tags.Level == "" {
		return entry
	}
	return solver.Say("topic.entry").Nest("entry", entry).Nest("level", problem.Level())
}

// Further lists some of the problems that are not shipped, and counts the rest.
func (v View) Further() (lines []solver.Text) {
	const mostListed = 10
	added := v.added()
	for _, problem := range added[:min(len(added), mostListed)] {
		lines = append(lines, v.Entry(problem))
	}
	if more := len(v.library.All()) + len(added) - len(lines); more > 0 {
		lines = append(lines, solver.Say("folder.more").Count(more))
	}
	return lines
}

// Unknown is the error for a name that is no problem's.
func (v View) Unknown(name string) error {
	said := solver.Say("error.unknown_problem")
	if len(v.library.All()) > 0 {
		said = solver.Say("folder.unknown")
	}
	return &Error{Text: said.With("found", solver.Clip(name, 40)).With("problems", v.ShippedIDs())}
}

// Ambiguous is the error for a name that fits several problems.
func Ambiguous(name string, found []*Problem) error {
	return &Error{Text: solver.Say("folder.ambiguous").With("found", solver.Clip(name, 40)).With("ids", listIDs(found))}
}

func listIDs(problems []*Problem) string {
	ids := make([]string, len(problems))
	for i, problem := range problems {
		ids[i] = problem.Ref.ID
	}
	return locale.List(ids)
}
