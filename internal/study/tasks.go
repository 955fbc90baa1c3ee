package study

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"moobot/internal/catalog/ref"
	"moobot/internal/catalog/site"
	"moobot/solver"
)

const maxTitle = 60

// MaxTaskText is the most characters that are worth reading for [MaxTasks] titles and links.
const MaxTaskText = 6000

// ErrTooManyTasks is the error for more than [MaxTasks].
var ErrTooManyTasks = errors.New("too many problems for one assignment")

// UnknownProblem is a word that is neither a problem nor the title of a link.
type UnknownProblem string

func (u UnknownProblem) Error() string { return "unknown problem " + strconv.Quote(string(u)) }

var (
	link      = regexp.MustCompile(`(?i)https?://[^\s<>]+`)
	nextLink  = regexp.MustCompile(`(?i)([,;])(https?://)`)
	separator = regexp.MustCompile(`[,;\n]`)
	joiners   = []string{"and", "&", "+", "-", "그리고"}
)

// HasLink reports whether a text holds a link.
func HasLink(text string) bool { return link.MatchString(text) }

// ParseTasks reads problems' names, names such as "CF 1000A", and titles that are each followed by a link.
// find returns the task that a name stands for.
func ParseTasks(text string, find func(name string) (Task, bool)) ([]Task, error) {
	list := taskList{find: find}
	text = site.NamesAsLinks(nextLink.ReplaceAllString(text, "$1 $2"), func(word string) bool { return !list.isUnknown(word) })
	done := 0
	for _, at := range link.FindAllStringIndex(text, -1) {
		address := trimLink(text[at[0]:at[1]])
		if err := list.addLink(text[done:at[0]], address); err != nil {
			return nil, err
		}
		done = len(text) - len(strings.TrimLeft(text[at[0]+len(address):], ").>"))
	}
	left := list.addKnown(strings.Fields(separator.ReplaceAllString(text[done:], " ")), false)
	switch {
	case len(list.tasks) > MaxTasks:
		return nil, ErrTooManyTasks
	case len(left) > 0:
		return nil, UnknownProblem(strings.Join(left, " "))
	}
	return list.tasks, nil
}

// taskList collects tasks, each once. It stops at one too many, so that looking for a repeat stays quick.
type taskList struct {
	find  func(name string) (Task, bool)
	tasks []Task
}

func (l *taskList) add(task Task) {
	if len(l.tasks) <= MaxTasks && !(Assignment{Tasks: l.tasks}).Has(task.Problem) {
		l.tasks = append(l.tasks, task)
	}
}

func (l *taskList) isUnknown(word string) bool {
	_, known := l.find(word)
	return !known && !slices.Contains(joiners, word)
}

// addKnown takes the problems off the front, and returns the words that are left.
func (l *taskList) addKnown(words []string, onlyIDs bool) []string {
	for i, word := range words {
		task, known := l.find(word)
		isID := word == task.Problem.ID || IsLabel(word) && word == strings.ToLower(word)
		if !known && !slices.Contains(joiners, word) || known && onlyIDs && !isID {
			return words[i:]
		}
		if known {
			l.add(task)
		}
	}
	return nil
}

// addLink adds the problems that are named before a link, and then the link with
// the rest of that text as its title.
func (l *taskList) addLink(before, address string) error {
	parts := separator.Split(strings.TrimRight(before, " ,\n(<"), -1)
	for len(parts) > 1 && !slices.ContainsFunc(strings.Fields(parts[0]), l.isUnknown) {
		l.addKnown(strings.Fields(parts[0]), false)
		parts = parts[1:]
	}
	// Only an id or a label as it is spelled counts here: "Shell sort", "5904 Moo" and "1A Theatre Square" are titles.
	words := l.addKnown(strings.Fields(strings.Join(parts, ",")), true)
	title := trimTitle(strings.Join(words, " "))
	linked := ref.OfLink(strings.TrimSuffix(address, "/"))
	if !site.IsLink(linked.ID) {
		return UnknownProblem(address)
	}
	// A link may lead to a problem that is here, which has its own title.
	task, known := l.find(address)
	if !known {
		task = Task{Problem: linked}
	}
	if task.Problem == linked && title != "" {
		task.Title = solver.Clip(title, maxTitle)
	}
	l.add(task)
	return nil
}

// trimLink leaves out the punctuation that follows a link in a sentence.
func trimLink(found string) string {
	found = strings.TrimRight(found, ",;.")
	for unopened := strings.Count(found, ")") - strings.Count(found, "("); unopened > 0; unopened-- {
		found = strings.TrimSuffix(found, ")")
	}
	return found
}

// trimTitle leaves out what parts a title from its link, and the marks round the whole
// of it. Those round a part stay, as in "[1차] 캐시".
func trimTitle(title string) string {
	const parting = ":- "
	title = strings.Trim(title, parting)
	for _, marks := range []string{"[]", `""`, "''"} {
		if isEnclosed(title, marks[0], marks[1]) {
			title = strings.Trim(title[1:len(title)-1], parting)
		}
	}
	return title
}

// isEnclosed reports whether the mark that opens a text is the one that its last closes.
func isEnclosed(text string, opening, closing byte) bool {
	if len(text) < 2 || text[0] != opening {
		return false
	}
	depth := 1
	for i := 1; i < len(text); i++ {
		switch text[i] {
		case closing:
			depth--
		case opening:
			depth++
		}
		if depth == 0 {
			return i == len(text)-1
		}
	}
	return false
}
