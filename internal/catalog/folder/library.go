package folder

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"moobot/internal/catalog/folder/tree"
	"moobot/solver"
)

// Library is the problems in the operator's folders. It looks for them when it is
// first asked, and is safe for concurrent use. A nil Library is empty.
type Library struct {
	roots    []string
	reserved func(id string) bool
	index    func() *index
}

type index struct {
	entries []*Entry
	// byEnding has each id and each of its endings, in lower case: 1000 for boj/1000. It has
	// their links too.
	byEnding map[string][]*Entry
	// haystacks are the entries' ids and titles, in lower case.
	haystacks []string
	faults    []*Fault
}

// NewLibrary returns the library of some folders. No problem gets an id that is reserved.
func NewLibrary(roots []string, reserved func(id string) bool) *Library {
	l := &Library{reserved: reserved}
	for _, root := range roots {
		if absolute, err := filepath.Abs(root); err == nil {
			l.roots = append(l.roots, absolute)
		}
	}
	l.index = sync.OnceValue(l.scan)
	return l
}

func (l *Library) found() *index {
	if l == nil {
		return &index{}
	}
	return l.index()
}

// All returns every problem, in the order of their ids.
func (l *Library) All() []*Entry { return l.found().entries }

// Faults returns the folders that could not be looked into.
func (l *Library) Faults() []*Fault { return l.found().faults }

// Find returns the problem with that id, or else those whose ids end in it. A number
// may end in 번, as Koreans write it.
func (l *Library) Find(name string) []*Entry {
	name = fold(strings.TrimSuffix(strings.Trim(name, "/ "), "번"))
	found := l.found().byEnding[name]
	if i := slices.IndexFunc(found, func(e *Entry) bool { return fold(e.ID) == name }); i >= 0 {
		return found[i : i+1]
	}
	return found
}

// Search returns some of the problems whose id or title holds every word of a query,
// the closest first, and how many there are in all.
func (l *Library) Search(query string, most int) (found []*Entry, total int) {
	in := l.found()
	words := strings.Fields(fold(query))
	title := "\n" + strings.Join(words, " ")
	slices.Sort(words)
	words = slices.Compact(words) // or a word that is said again and again is looked for each time
	var exact, others []*Entry
	for i, haystack := range in.haystacks {
		if slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(haystack, word) }) {
			continue
		}
		total++
		if hasTitle(haystack, title) {
			exact = append(exact, in.entries[i])
		} else if len(others) < most {
			others = append(others, in.entries[i])
		}
	}
	named := l.Find(query)
	total = max(total, len(named))
	found = slices.Concat(named, slices.DeleteFunc(append(exact, others...), func(e *Entry) bool { return slices.Contains(named, e) }))
	return found[:min(len(found), most)], total
}

// Titled returns the problems that have exactly some title, in any case.
func (l *Library) Titled(title string) (found []*Entry) {
	in := l.found()
	ending := "\n" + fold(title)
	for i, haystack := range in.haystacks {
		if hasTitle(haystack, ending) {
			found = append(found, in.entries[i])
		}
	}
	return found
}

// hasTitle takes a title with a line break before it. A haystack has one after its id and between its titles.
func hasTitle(haystack, title string) bool {
	_, after, found := strings.Cut(haystack, title)
	return found && strings.HasPrefix(after, "\n") && title != "\n" || strings.HasSuffix(haystack, title)
}

func fold(text string) string { return strings.ToLower(norm.NFC.String(text)) }

// Slug makes an id of a title.
func Slug(title string) string {
	words := strings.FieldsFunc(fold(title), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '+' })
	return strings.TrimRight(solver.Clip(strings.Join(words, "-"), 40), "-…")
}

func (l *Library) scan() *index {
	in := &index{byEnding: map[string][]*Entry{}}
	taken := map[string]bool{}
	testlib := l.findTestlib()
	for _, root := range l.roots {
		s := &scanner{}
		s.visiting.SetLimit(8)
		s.visit(root, "", 0)
		_ = s.visiting.Wait() // a folder's faults are collected
		slices.SortFunc(s.entries, func(a, b *Entry) int { return tree.Naturally(a.location, b.location) })
		for _, e := range s.entries {
			for folder := root; (taken[fold(e.ID)] || l.reserved(e.ID)) && folder != filepath.Dir(folder); folder = filepath.Dir(folder) {
				e.ID = idOf(filepath.Base(folder)) + "/" + e.ID
			}
			taken[fold(e.ID)] = true
			e.testlib = testlib
		}
		in.entries = append(in.entries, s.entries...)
		in.faults = append(in.faults, s.faults...)
	}
	slices.SortFunc(in.entries, func(a, b *Entry) int { return tree.Naturally(a.ID, b.ID) })
	for _, e := range in.entries {
		in.haystacks = append(in.haystacks, fold(e.ID+"\n"+e.Titles["ko"]+"\n"+e.Title))
		if e.Link != "" {
			in.byEnding[fold(e.Link)] = append(in.byEnding[fold(e.Link)], e)
		}
		for ending, more := fold(e.ID), true; more; _, ending, more = strings.Cut(ending, "/") {
			in.byEnding[ending] = append(in.byEnding[ending], e)
		}
	}
	return in
}

// findTestlib looks in each folder and in the checkout that it may be part of.
func (l *Library) findTestlib() string {
	if l == nil {
		return ""
	}
	for _, root := range l.roots {
		candidates := []string{filepath.Join(root, testlibName)}
		for folder, up := root, 0; up <= tree.MaxDepth; folder, up = filepath.Dir(folder), up+1 {
			candidates = append(candidates, filepath.Join(folder, "third_party", "testlib", testlibName))
		}
		for _, candidate := range candidates {
			if info, err := os.Lstat(candidate); err == nil && info.Mode().IsRegular() {
				return candidate
			}
		}
	}
	return ""
}
