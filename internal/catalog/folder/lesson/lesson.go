// Package lesson reads what teaches a problem: its lesson.LANG.md files and its tags.
package lesson

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"moobot/internal/locale/authored"
	"moobot/solver"
)

// maxHints leaves room for the other buttons under a statement.
const maxHints = 5

// Lesson is a problem's hints, editorial and named mistakes, in every language that has them.
type Lesson struct {
	// Hints give away more and more.
	Hints     []authored.Text
	Editorial authored.Text
	// Mistakes are by the names of their files in mistakes/.
	Mistakes map[string]Mistake
}

// Mistake is what to tell a member whose program behaves like a wrong one. Results store it.
type Mistake struct {
	Name   authored.Text `json:"name"`
	Advice authored.Text `json:"advice"`
}

var fileName = regexp.MustCompile(`^lesson(?:\.([a-z]{2}))?\.md$`)

// LanguageOf returns the language of a lesson's file, and whether the name is one's.
func LanguageOf(name string) (lang string, isLesson bool) {
	found := fileName.FindStringSubmatch(name)
	if found == nil {
		return "", false
	}
	return found[1], true
}

var (
	hintHeading      = regexp.MustCompile(`(?i)^(?:hint|힌트) *(\d+)$`)
	editorialHeading = regexp.MustCompile(`(?i)^(?:editorial|해설)$`)
	mistakeHeading   = regexp.MustCompile("(?i)^(?:mistake|실수) *: *`?(?:mistakes/)?([^`]+)`?$")
)

// Add reads one language's file, and says what it could not use.
func (l *Lesson) Add(lang, markdown string) (unused []solver.Text) {
	for _, s := range sections(markdown) {
		if !l.addSection(lang, s) {
			unused = append(unused, solver.Say("lesson.unused").With("heading", solver.Clip(s.label(), 40)).Num("hints", maxHints))
		}
	}
	return unused
}

func (l *Lesson) addSection(lang string, s section) (used bool) {
	if found := hintHeading.FindStringSubmatch(s.heading); found != nil {
		number, _ := strconv.Atoi(found[1]) // one that overflows is out of range too
		if number < 1 || number > maxHints {
			return false
		}
		for len(l.Hints) < number {
			l.Hints = append(l.Hints, nil)
		}
		return set(&l.Hints[number-1], lang, s.body)
	}
	if found := mistakeHeading.FindStringSubmatch(s.heading); found != nil {
		if l.Mistakes == nil {
			l.Mistakes = map[string]Mistake{}
		}
		mistake := l.Mistakes[found[1]]
		name, advice, _ := strings.Cut(s.body, "\n")
		used = set(&mistake.Name, lang, strings.Trim(name, "*. "))
		set(&mistake.Advice, lang, unwrap(advice))
		l.Mistakes[found[1]] = mistake
		return used
	}
	return editorialHeading.MatchString(s.heading) && set(&l.Editorial, lang, s.body)
}

// set refuses an empty text, and a second one in the same language.
func set(text *authored.Text, lang, value string) bool {
	if value == "" || (*text)[lang] != "" {
		return false
	}
	if *text == nil {
		*text = authored.Text{}
	}
	(*text)[lang] = value
	return true
}

// unwrap joins the lines of each paragraph, as Markdown would.
func unwrap(text string) string {
	var paragraphs []string
	for paragraph := range strings.SplitSeq(strings.TrimSpace(text), "\n\n") {
		paragraphs = append(paragraphs, strings.Join(strings.Fields(paragraph), " "))
	}
	return strings.Join(paragraphs, "\n")
}

// Lacking returns the headings that a language's file should have and has not: those that another
// language has, and one for each of the files in mistakes/.
func (l *Lesson) Lacking(lang string, mistakes []string) (headings []string) {
	for i, hint := range l.Hints {
		if hint[lang] == "" {
			headings = append(headings, "Hint "+strconv.Itoa(i+1))
		}
	}
	if l.Editorial != nil && l.Editorial[lang] == "" {
		headings = append(headings, "Editorial")
	}
	for _, file := range mistakes {
		if l.Mistakes[file].Advice[lang] == "" {
			headings = append(headings, "Mistake: "+file)
		}
	}
	return headings
}

// Strays returns the mistakes that the lesson names, and that are not among some files.
func (l *Lesson) Strays(mistakes []string) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(l.Mistakes)), func(file string) bool { return slices.Contains(mistakes, file) })
}
