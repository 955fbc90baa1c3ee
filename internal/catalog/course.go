package catalog

import (
	"context"
	"slices"
	"strings"
	"sync"

	"moobot/course"
	"moobot/internal/catalog/folder"
	"moobot/internal/catalog/ref"
	"moobot/internal/catalog/syllabus"
	"moobot/solver"
)

// weeks is read when it is first needed, so that /moo 13 does not wait for it.
var weeks = sync.OnceValue(func() []syllabus.Week {
	read, err := syllabus.Read(course.Files)
	if err != nil {
		panic(err) // it is part of the binary, and a test reads it
	}
	return read
})

// Week is one of the course's.
type Week struct {
	// Number counts from 1.
	Number              int
	Title, Introduction solver.Text
	// Problems go from the warm-up to the stretch.
	Problems []*Problem
}

// Weeks returns the course.
func (v View) Weeks() (all []Week) {
	for _, week := range weeks() {
		all = append(all, Week{week.Number, week.Title.Say(), week.Introduction.Say(), v.ofCourse(week.Problems...)})
	}
	return all
}

// Collection returns the problems that a name such as "course" stands for, or nil.
func (v View) Collection(name string) []*Problem {
	if strings.TrimSuffix(name, "/") != syllabus.Name {
		return nil
	}
	return v.ofCourse(courseEntries()...)
}

func courseEntries() (entries []*folder.Entry) {
	for _, week := range weeks() {
		entries = append(entries, week.Problems...)
	}
	return entries
}

// courseWhere returns the course's problems that fit, in its order.
func (v View) courseWhere(fits func(*folder.Entry) bool) []*Problem {
	return v.ofCourse(slices.DeleteFunc(courseEntries(), func(e *folder.Entry) bool { return !fits(e) })...)
}

// courseCalled returns the problem with an id, the end of one, or a title in either language, or nil.
func (v View) courseCalled(name string) *Problem {
	name = squeezed(name)
	found := v.courseWhere(func(e *folder.Entry) bool {
		return slices.ContainsFunc(namesOf(e), func(own string) bool { return squeezed(own) == name })
	})
	if found == nil {
		return nil
	}
	return found[0]
}

func namesOf(e *folder.Entry) []string {
	names := []string{e.ID, strings.TrimPrefix(e.ID, syllabus.Name+"/")}
	for _, title := range e.Titles {
		names = append(names, title)
	}
	return names
}

// squeezed leaves out case, spaces and marks, since Korean titles are typed with any spacing.
func squeezed(name string) string { return strings.ReplaceAll(folder.Slug(name), "-", "") }

func (v View) ofCourse(entries ...*folder.Entry) (problems []*Problem) {
	for _, entry := range entries {
		f := &files{
			judge: v.Judge,
			id:    entry.ID,
			name:  entry.Title,
			read:  func(context.Context) (*folder.Problem, error) { return entry.Open() },
			given: v.statementGivenTo(entry.ID),
		}
		problem := f.listed(ref.OfCourse(entry.ID), entry)
		problem.Name = problem.Title
		problem.storedTitle = "" // records show it in their reader's language
		problems = append(problems, problem)
	}
	return problems
}

// courseByKey returns the course's problem that a button names, or nil.
func (v View) courseByKey(key string) *Problem {
	if found := v.courseWhere(func(e *folder.Entry) bool { return v.Key(ref.OfCourse(e.ID)) == key }); found != nil {
		return found[0]
	}
	return nil
}
