package study

import (
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"moobot/internal/catalog/ref"
	"moobot/solver"
)

const (
	maxTitle = 60
	maxLink  = 300
)

// UnknownProblem is a word that is neither a problem nor the title of a link.
type UnknownProblem string

func (u UnknownProblem) Error() string { return "unknown problem " + strconv.Quote(string(u)) }

var (
	link      = regexp.MustCompile(`(?i)https?://[^\s<>]+`)
	separator = regexp.MustCompile(`[,;\n]`)
	joiners   = []string{"and", "&", "+", "-", "그리고"}
)

// HasLink reports whether a text holds a link.
func HasLink(text string) bool { return link.MatchString(text) }

// ParseTasks reads problems' names, and titles that are each followed by a link.
// find returns the task that a name stands for.
func ParseTasks(text string, find func(name string) (Task, bool)) ([]Task, error) {
	list := taskList{find: find}
	for at := link.FindStringIndex(text); at != nil; at = link.FindStringIndex(text) {
		address := trimLink(text[at[0]:at[1]])
		if err := list.addLink(text[:at[0]], address); err != nil {
			return nil, err
		}
		text = strings.TrimLeft(text[at[0]+len(address):], ").>")
	}
	words := strings.Fields(separator.ReplaceAllString(text, " "))
	if left := list.addKnown(words, false); len(left) > 0 {
		return nil, UnknownProblem(strings.Join(left, " "))
	}
	return list.tasks, nil
}

// taskList collects tasks, each once.
type taskList struct {
	find  func(name string) (Task, bool)
	tasks []Task
}

func (l *taskList) add(task Task) {
	if !(Assignment{Tasks: l.tasks}).Has(task.Problem) {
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
		if l.isUnknown(word) || known && onlyIDs && task.Problem.ID != word {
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
	// Only an id as it is spelled counts here: "Shell sort" and "5904 Moo" are titles.
	words := l.addKnown(strings.Fields(strings.Join(parts, ",")), true)
	title := strings.Trim(strings.Join(words, " "), `[]"':- `)
	parsed, err := url.Parse(address)
	if err != nil || parsed.Host == "" || len(address) > maxLink {
		return UnknownProblem(address)
	}
	if title == "" {
		title = strings.TrimPrefix(parsed.Host, "www.") + strings.TrimRight(parsed.Path, "/")
	}
	l.add(Task{Problem: ref.OfLink(strings.TrimSuffix(address, "/")), Title: solver.Clip(title, maxTitle)})
	return nil
}

// trimLink leaves out the punctuation that follows a link in a sentence.
func trimLink(found string) string {
	found = strings.TrimRight(found, ",;.")
	if strings.Contains(found, "(") {
		return found
	}
	return strings.TrimRight(found, ")")
}
