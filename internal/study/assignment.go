package study

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"moobot/internal/catalog/ref"
	"moobot/internal/chat"
)

// Group is a study group, which lives in a channel.
type Group struct {
	Space   chat.SpaceID
	Channel chat.ChannelID
}

// The limits of a group.
const (
	MaxMembers = 200
	MaxTasks   = 10
	MaxOpen    = 10
	MaxFree    = 50
	MaxPlans   = 10
)

// Assignment is work with a deadline. It exists from its start: until then it is a [Plan].
type Assignment struct {
	// Number counts a group's assignments from 1.
	Number int
	Tasks  []Task
	// Given is its start.
	Given, Due time.Time
	Terms
	Origin
}

// Terms say what an assignment asks for. The zero value asks for every task.
type Terms struct {
	Name string
	// Any is how many of the tasks are enough, or 0 for all.
	Any int
	// Free is how many problems of their own choice a member owes beside the tasks.
	Free int
	// Fresh is set if a task must be solved anew, after the start.
	Fresh bool
	// Mock is set for a mock test, which is timed and locks all help while it runs.
	Mock bool
}

// Origin says where an assignment's tasks came from. The zero value is an organiser's own list.
type Origin struct {
	// Plan is the number of the plan that gave it.
	Plan int
	// Picker is the member whose turn it was.
	Picker chat.UserID
	// Source names what chose them, such as the course. Query and Step mean something to it alone.
	Source, Query string
	Step          int
}

// Needed returns how many of the tasks a member owes.
func (a Assignment) Needed() int {
	if a.Any > 0 {
		return min(a.Any, len(a.Tasks))
	}
	return len(a.Tasks)
}

// IsSame reports whether another assignment asks for the same work by the same time.
func (a Assignment) IsSame(other Assignment) bool {
	return a.Due.Equal(other.Due) && a.Terms == other.Terms && slices.Equal(a.Tasks, other.Tasks)
}

// AsksTheSame reports whether another assignment asks for the same work, whatever its name, titles and times.
func (a Assignment) AsksTheSame(other Assignment) bool {
	other.Name = a.Name
	return a.Terms == other.Terms && slices.EqualFunc(a.Tasks, other.Tasks, func(s, t Task) bool { return s.Problem == t.Problem })
}

// Numbered returns the assignment that has a number.
func Numbered(assignments []Assignment, number int) (Assignment, bool) {
	i := slices.IndexFunc(assignments, func(a Assignment) bool { return a.Number == number })
	if i < 0 {
		return Assignment{}, false
	}
	return assignments[i], true
}

// IsOpen reports whether work that is sent now is on time.
func (a Assignment) IsOpen(now time.Time) bool { return now.Unix() <= a.Due.Unix() }

// Label returns the short name of a task, such as 3b.
func (a Assignment) Label(task int) string { return strconv.Itoa(a.Number) + string(rune('a'+task)) }

var label = regexp.MustCompile(`(?i)^\d{1,4}[a-j]$`)

// IsLabel reports whether a word is spelled as a task's label is.
func IsLabel(word string) bool { return label.MatchString(word) }

// Labelled returns the task that has a label, in either case.
func Labelled(assignments []Assignment, word string) (Task, bool) {
	if !IsLabel(word) {
		return Task{}, false
	}
	for _, a := range assignments {
		for i, task := range a.Tasks {
			if strings.EqualFold(word, a.Label(i)) {
				return task, true
			}
		}
	}
	return Task{}, false
}

// Has reports whether a problem is among the tasks.
func (a Assignment) Has(problem ref.Problem) bool {
	return slices.ContainsFunc(a.Tasks, func(t Task) bool { return t.Problem == problem })
}

// Open returns the assignments whose deadlines have not passed.
func Open(assignments []Assignment, now time.Time) []Assignment {
	return slices.DeleteFunc(slices.Clone(assignments), func(a Assignment) bool { return !a.IsOpen(now) })
}

// Ended returns the assignments whose deadlines have passed.
func Ended(assignments []Assignment, now time.Time) []Assignment {
	return slices.DeleteFunc(slices.Clone(assignments), func(a Assignment) bool { return a.IsOpen(now) })
}

// Current returns the open assignments, or if there are none, the one that ended last.
func Current(assignments []Assignment, now time.Time) []Assignment {
	if open := Open(assignments, now); len(open) > 0 || len(assignments) == 0 {
		return open
	}
	return []Assignment{slices.MaxFunc(assignments, byDeadline)}
}

func byDeadline(a, b Assignment) int { return cmp.Or(a.Due.Compare(b.Due), a.Number-b.Number) }

// AnyHas reports whether any of some assignments has a problem.
func AnyHas(assignments []Assignment, problem ref.Problem) bool {
	return slices.ContainsFunc(assignments, func(a Assignment) bool { return a.Has(problem) })
}

// AnyCounts reports whether solving a problem would count for any of some assignments.
func AnyCounts(assignments []Assignment, problem ref.Problem) bool {
	return slices.ContainsFunc(assignments, func(a Assignment) bool { return a.Free > 0 || a.Has(problem) })
}

// Task is an assigned problem.
type Task struct {
	Problem ref.Problem
	// Title is what the problem was called when it was assigned. It is empty for one
	// whose title depends on the language.
	Title string
}

// Reminder returns when to remind those who are not done: a day ahead, or half way
// through a short assignment, and not at night if that can be helped.
func (c Calendar) Reminder(now, due time.Time) time.Time {
	const morning, evening, bedtime Clock = 9 * 60, 20 * 60, 22 * 60
	at := due.Add(-min(due.Sub(now)/2, 24*time.Hour)).Truncate(time.Minute)
	date := DateOf(at.In(c.Zone).Date())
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
