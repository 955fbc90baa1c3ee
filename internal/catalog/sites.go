package catalog

import (
	"context"
	"path"
	"slices"
	"strings"

	"moobot/internal/catalog/folder"
	"moobot/internal/catalog/ref"
	"moobot/internal/catalog/site"
	"moobot/internal/chat"
	"moobot/internal/study"
	"moobot/solver"
)

// siteOf returns the problem of another site that a folder holds: the one that it links
// to, or that its id names, as boj/1260 does.
func siteOf(entry *folder.Entry) (site.Problem, bool) {
	parent, own := path.Split(entry.ID)
	for _, name := range []string{entry.Link, own, path.Base(parent) + " " + own} {
		if p, ok := site.Find(name); ok {
			return p, true
		}
	}
	return site.Problem{}, false
}

func (c *Catalog) indexSites() map[string]*folder.Entry {
	held := map[string]*folder.Entry{}
	for _, entry := range slices.Backward(c.library.All()) { // so that the first wins
		if p, ok := siteOf(entry); ok {
			held[p.Link] = entry
		}
	}
	return held
}

// elsewhere returns the problem that any link means, or a known site's name, or else nil.
func (v View) elsewhere(name string) *Problem {
	if p, ok := site.Find(name); ok {
		return v.onSite(p)
	}
	if !site.IsLink(name) {
		return nil
	}
	if task, ok := v.assignedAs(name); ok {
		return v.ofLink(task)
	}
	return v.ofLink(study.Task{Problem: ref.OfLink(strings.TrimSuffix(name, "/"))})
}

// onSite returns the problem that a site's link or name means: the link if the group was
// set that, or else the same problem here, or else the link.
func (v View) onSite(p site.Problem) *Problem {
	if task, ok := v.assignedLink(p); ok {
		return v.ofLink(task)
	}
	if entry := v.heldLinks()[p.Link]; entry != nil {
		return v.ofEntry(ref.OfFolder(entry.ID), entry)
	}
	if shipped := v.Reserved(p.ID); shipped != nil && p.Site == site.Baekjoon {
		return shipped
	}
	return v.ofLink(study.Task{Problem: ref.OfLink(p.Link)})
}

// assignedLink finds a problem that is known only by its number through the title that
// an organiser gave its link.
func (v View) assignedLink(p site.Problem) (study.Task, bool) {
	for _, task := range v.assigned() {
		linked, known := task.Problem.OnSite()
		if known && (linked == p || p.Searched && linked.Site == p.Site && hasNumber(task.Title, p.ID)) {
			return task.Task, true
		}
	}
	return study.Task{}, false
}

// hasNumber reports whether a title starts with a number, as in "1954. 달팽이", or names it after a site.
func hasNumber(title, number string) bool {
	isNamed := slices.ContainsFunc(site.Mentions(title), func(m site.Mention) bool { return m.ID == number })
	rest, starts := strings.CutPrefix(title, number)
	return isNamed || starts && strings.IndexAny(rest, ". 번") == 0
}

// ofFound gives a folder the identity of its link, if that is what the group was set.
func (v View) ofFound(entry *folder.Entry) *Problem {
	if p, ok := siteOf(entry); ok && v.heldLinks()[p.Link] == entry && v.label(ref.OfFolder(entry.ID)) == "" {
		return v.onSite(p)
	}
	return v.ofEntry(ref.OfFolder(entry.ID), entry)
}

// ofLink returns a problem on another site, with the abilities of the folder that holds it if one does.
func (v View) ofLink(task study.Task) *Problem {
	address := task.Problem.ID
	problem := &Problem{Statement: func(context.Context, chat.Lang) (Statement, error) { return Statement{Link: address}, nil }}
	p, known := task.Problem.OnSite()
	if entry := v.heldLinks()[p.Link]; entry != nil {
		problem = v.ofEntry(task.Problem, entry)
	}
	problem.Title = solver.Literal(task.Title)
	switch {
	case task.Title != "":
	case known:
		problem.Title = p.Label()
	default:
		problem.Title = solver.Literal(site.Abbreviate(address))
	}
	problem.Ref = task.Problem
	problem.Name = problem.Title
	problem.Link = address
	problem.storedTitle = task.Title
	problem.typedTitle = task.Title
	return problem
}

// titleOfLink is what members may type for an assigned link: its title, or what the link itself says.
func titleOfLink(task study.Task) string {
	if p, known := task.Problem.OnSite(); known && task.Title == "" {
		return p.Title()
	}
	return task.Title
}

// withSiteLink leads from a folder's statement to the site that its id names.
func withSiteLink(problem *Problem, entry *folder.Entry) *Problem {
	own := problem.Statement
	problem.Statement = func(ctx context.Context, lang chat.Lang) (Statement, error) {
		s, err := own(ctx, lang)
		if p, ok := siteOf(entry); ok && s.Link == "" {
			s.Link = p.Link
		}
		return s, err
	}
	return problem
}

// KeyOf is [Catalog.Key], except that a link which is not assigned is its own key, since
// nothing would lead back from its digest. A nil problem gives "".
func (v View) KeyOf(problem *Problem) string {
	identity := problem.Task().Problem
	if identity.Source == ref.Link && v.label(identity) == "" {
		return identity.ID
	}
	return v.Key(identity)
}

// byFormerKey reads a button from before its link got its one spelling.
func (v View) byFormerKey(key string) (study.Task, bool) {
	if !IsKey(key) {
		return study.Task{}, false
	}
	for _, link := range v.formerLinks() {
		if key == v.Key(ref.Problem{Source: ref.Link, ID: link}) || key == keyOf(link) {
			return v.assignedAs(link)
		}
	}
	return study.Task{}, false
}
