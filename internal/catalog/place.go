package catalog

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"moobot/internal/catalog/folder"
	"moobot/internal/study"
	"moobot/solver"
)

// place is the id that an addition gets.
type place struct {
	id       string
	replaces bool
	// inUse is a name that would have meant it, but that an assigned problem keeps.
	inUse string
	// missing is set if a problem with its id was assigned, and is no longer here.
	missing bool
}

func (p place) report(title string) []solver.Text {
	said := solver.Say("add.added")
	if p.replaces {
		said = solver.Say("add.replaced")
	}
	lines := []solver.Text{said.With("title", title).With("id", p.id)}
	if p.inUse != "" {
		lines = append(lines, solver.Say("add.name_in_use").With("name", p.inUse).With("id", p.id))
	}
	if p.missing {
		lines = append(lines, solver.Say("add.not_the_assigned").With("id", p.id))
	}
	return lines
}

func (v View) placeFor(ctx context.Context, a Addition) (place, error) {
	uploads := v.archives()
	if i := slices.IndexFunc(uploads, func(u Upload) bool { return u.isCalled(a.Title) }); i >= 0 {
		return place{id: uploads[i].ID, replaces: true}, nil
	}
	stem := folder.Slug(a.Title)
	if stem == "" {
		return place{}, ErrNoTitle
	}
	if study.IsLabel(stem) {
		stem = "p" + stem
	}
	tasks, err := v.store.AssignedTasks(ctx, a.Space)
	if err != nil {
		return place{}, fmt.Errorf("choosing an id: %w", err)
	}
	p := place{id: stem}
	if v.namesAssigned(a.Title, tasks) {
		p.inUse = a.Title
	}
	for n := 2; ; n++ {
		taken := slices.ContainsFunc(uploads, func(u Upload) bool { return u.ID == p.id })
		if !taken && !v.namesAssigned(p.id, tasks) {
			break
		}
		if !taken {
			p.inUse = p.id
		}
		p.id = stem + "-" + strconv.Itoa(n)
	}
	p.missing = slices.ContainsFunc(tasks, func(task study.Task) bool {
		_, err := v.get(task)
		return task.Problem.ID == p.id && err != nil
	})
	return p, nil
}

// namesAssigned reports whether members may be typing a name for a problem that they were set.
func (v View) namesAssigned(name string, tasks []study.Task) bool {
	named := v.Lookup(name)
	return slices.ContainsFunc(tasks, func(task study.Task) bool {
		isNamed := slices.ContainsFunc(named, func(problem *Problem) bool { return problem.Ref == task.Problem })
		problem := v.visible(task)
		return isNamed || problem != nil && problem.isTitled(name)
	})
}
