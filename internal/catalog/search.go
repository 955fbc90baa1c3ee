package catalog

import (
	"slices"
	"strings"

	"moobot/internal/catalog/folder"
	"moobot/internal/catalog/topic"
)

// Search returns some of the problems that have a query's topics and level or whose names
// hold it, and how many there are in all. The built-in ones are left out.
func (v View) Search(query string, most int) (found []*Problem, total int) {
	words := strings.Fields(strings.ToLower(query))
	for _, upload := range v.archives() {
		if holdsAll(words, upload.ID, upload.Title) {
			found = append(found, v.ofUpload(upload))
		}
	}
	if tags, ok := topic.Parse(query); ok {
		if tagged := v.Tagged(tags); tagged != nil {
			found = append(found, tagged...)
			return found[:min(len(found), most)], len(found)
		}
	}
	found = append(found, v.courseWhere(func(e *folder.Entry) bool { return holdsAll(words, namesOf(e)...) })...)
	entries, inFolders := v.library.Search(query, most)
	total = len(found) + inFolders
	found = append(found, v.ofEntries(entries)...)
	return found[:min(len(found), most)], total
}

func holdsAll(words []string, names ...string) bool {
	joined := strings.ToLower(strings.Join(names, " "))
	return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(joined, word) })
}

// Tagged returns the course's problems that a query matches, and then the operator's.
func (v View) Tagged(query topic.Query) []*Problem {
	matches := func(e *folder.Entry) bool { return query.Matches(e.Tags) }
	found := v.courseWhere(matches)
	for _, entry := range v.library.All() {
		if matches(entry) {
			found = append(found, v.ofFound(entry))
		}
	}
	return found
}
