package study

import (
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"moobot/internal/chat"
	"moobot/solver"
)

// Group is a study group, which lives in a channel.
type Group struct {
	Space   chat.SpaceID
	Channel chat.ChannelID
}

// Member is someone on a group's roster.
type Member struct {
	User   chat.UserID
	Name   string
	Paused bool
	Joined time.Time
}

// The limits of assignments.
const (
	MaxTasks = 10
	MaxOpen  = 10
	maxTitle = 60
	maxLink  = 300
)

// Assignment is problems with a deadline.
type Assignment struct {
	// Number counts a group's assignments from 1.
	Number     int
	Tasks      []Task
	Given, Due time.Time
}

// IsOpen reports whether work that is sent now is on time.
func (a Assignment) IsOpen(now time.Time) bool { return now.Unix() <= a.Due.Unix() }

// Label returns the short name of a task, such as 3b.
func (a Assignment) Label(task int) string { return strconv.Itoa(a.Number) + string(rune('a'+task)) }

// Has reports whether a problem is among the tasks.
func (a Assignment) Has(problem string) bool {
	return slices.ContainsFunc(a.Tasks, func(t Task) bool { return t.Problem == problem })
}

// Task is an assigned problem.
type Task struct {
	// Problem is an id in the catalogue, or for a problem on another site, its link.
	Problem string
	// Title is set unless the problem is built in.
	Title string
}

// IsLink reports whether the problem is on another site, so that members tick it off.
func (t Task) IsLink() bool { return strings.Contains(t.Problem, "://") }

// Name words the task. The catalogue has the titles of its own problems.
func (t Task) Name(titleOf func(id string) solver.Text) solver.Text {
	if t.Title != "" {
		return solver.Literal(t.Title)
	}
	return titleOf(t.Problem)
}

// UnknownProblem is a word that is neither a problem nor the title of a link.
type UnknownProblem string

func (u UnknownProblem) Error() string { return "unknown problem " + strconv.Quote(string(u)) }

var (
	link      = regexp.MustCompile(`(?i)https?://[^\s<>]+`)
	separator = regexp.MustCompile(`[,;\n]`)
	joiners   = []string{"and", "&", "+", "-", "그리고"}
)

// ParseTasks reads problems' names, and titles that are each followed by a link. find
// returns the id of a problem, or "".
func ParseTasks(text string, find func(name string) string) (tasks []Task, err error) {
	add := func(task Task) {
		if !slices.ContainsFunc(tasks, func(t Task) bool { return t.Problem == task.Problem }) {
			tasks = append(tasks, task)
		}
	}
	isUnknown := func(word string) bool { return find(word) == "" && !slices.Contains(joiners, word) }
	// addKnown takes the problems off the front, and returns the words that are left.
	addKnown := func(words []string, exactly bool) []string {
		for ; len(words) > 0; words = words[1:] {
			id := find(words[0])
			if isUnknown(words[0]) || id != "" && exactly && id != words[0] {
				break
			} else if id != "" {
				add(Task{Problem: id})
			}
		}
		return words
	}
	for at := link.FindStringIndex(text); at != nil; at = link.FindStringIndex(text) {
		parts, target := separator.Split(strings.TrimRight(text[:at[0]], " ,\n(<"), -1), trimLink(text[at[0]:at[1]])
		for ; len(parts) > 1 && !slices.ContainsFunc(strings.Fields(parts[0]), isUnknown); parts = parts[1:] {
			addKnown(strings.Fields(parts[0]), false)
		}
		// Only an id as it is spelled counts here: "Shell sort" and "5904 Moo" are titles.
		title := strings.Trim(strings.Join(addKnown(strings.Fields(strings.Join(parts, ",")), true), " "), `[]"':- `)
		parsed, err := url.Parse(target)
		if err != nil || parsed.Host == "" || len(target) > maxLink {
			return nil, UnknownProblem(target)
		}
		if title == "" {
			title = strings.TrimPrefix(parsed.Host, "www.") + strings.TrimRight(parsed.Path, "/")
		}
		add(Task{Problem: strings.TrimSuffix(target, "/"), Title: solver.Clip(title, maxTitle)})
		text = strings.TrimLeft(text[at[0]+len(target):], ").>")
	}
	if left := addKnown(strings.Fields(separator.ReplaceAllString(text, " ")), false); len(left) > 0 {
		return nil, UnknownProblem(strings.Join(left, " "))
	}
	return tasks, nil
}

// trimLink leaves out the punctuation that follows a link in a sentence.
func trimLink(found string) string {
	if found = strings.TrimRight(found, ",;."); !strings.Contains(found, "(") {
		found = strings.TrimRight(found, ")")
	}
	return found
}

// Reminder returns when to remind those who are not done: a day ahead, or half way
// through a short assignment, and not at night if that can be helped.
func (c Calendar) Reminder(now, due time.Time) time.Time {
	const morning, evening, bedtime Clock = 9 * 60, 20 * 60, 22 * 60
	at := due.Add(-min(due.Sub(now)/2, 24*time.Hour)).Truncate(time.Minute)
	date := dateOf(at.In(c.Zone).Date())
	earlier := c.At(date, evening)
	if at.Before(c.At(date, morning)) {
		earlier = c.At(date-1, evening)
	} else if at.Before(c.At(date, bedtime)) {
		return at
	}
	if earlier.After(now.Add(time.Hour)) {
		return earlier
	}
	return at
}
