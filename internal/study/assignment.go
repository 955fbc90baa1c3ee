package study

import (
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

// Member is someone on a group's roster.
type Member struct {
	User   chat.UserID
	Name   string
	Paused bool
	Joined time.Time
}

// FindMember returns a user's entry on a roster.
func FindMember(roster []Member, user chat.UserID) (Member, bool) {
	i := slices.IndexFunc(roster, func(m Member) bool { return m.User == user })
	if i < 0 {
		return Member{User: user}, false
	}
	return roster[i], true
}

// The limits of a group.
const (
	MaxMembers = 200
	MaxTasks   = 10
	MaxOpen    = 10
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
