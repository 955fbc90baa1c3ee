package study

import (
	"cmp"
	"slices"
	"time"

	"moobot/internal/catalog/ref"
	"moobot/solver"
)

// reviewGaps are the days after which a missed kind of question comes back, each
// counted from the last time.
var reviewGaps = [...]Date{1, 3, 7}

// Topic is a kind of question.
type Topic struct {
	Problem ref.Problem
	Drill   string
}

// Name words the drill.
func (t Topic) Name() solver.Text { return solver.Say(t.Problem.ID + ".drill." + t.Drill + ".name") }

// Skill is how a member does on one kind of question. The zero value is a new one.
type Skill struct {
	Topic
	// Steps is how far above the easiest level they are, and Run their right
	// answers in a row there.
	Steps, Run    int
	Asked, Missed int
	Last          time.Time
	// Reviews counts those passed since the last miss. Review is when the next is due,
	// and zero if none is.
	Reviews int
	Review  time.Time
}

// Level returns the difficulty to ask at.
func (s Skill) Level() int { return solver.Easiest + s.Steps }

// IsDue reports whether the topic should come back now.
func (s Skill) IsDue(now time.Time) bool { return !s.Review.IsZero() && !now.Before(s.Review) }

// After returns the skill after an answer. Two right in a row go up a level, and a
// miss goes down one.
func (s Skill) After(right bool, c Calendar, now time.Time) Skill {
	s.Asked, s.Last = s.Asked+1, now
	if !right {
		s.Steps, s.Run, s.Missed = max(s.Steps-1, 0), 0, s.Missed+1
		s.Reviews, s.Review = 0, c.Start(c.Day(now)+reviewGaps[0])
		return s
	}
	if s.Run++; s.Run >= 2 && s.Level() < solver.Hardest {
		s.Steps, s.Run = s.Steps+1, 0
	}
	if s.IsDue(now) {
		if s.Reviews, s.Review = s.Reviews+1, (time.Time{}); s.Reviews < len(reviewGaps) {
			s.Review = c.Start(c.Day(now) + reviewGaps[s.Reviews])
		}
	}
	return s
}

// NextSkill picks among topics: one that is due, or else the one asked least lately.
func NextSkill(topics []Topic, known []Skill, now time.Time) Skill {
	skills := make([]Skill, len(topics))
	for i, topic := range topics {
		skills[i].Topic = topic
		if at := slices.IndexFunc(known, func(s Skill) bool { return s.Topic == topic }); at >= 0 {
			skills[i] = known[at]
		}
	}
	waiting := func(s Skill) int {
		if s.IsDue(now) {
			return 0
		}
		return 1
	}
	return slices.MinFunc(skills, func(a, b Skill) int { return cmp.Or(waiting(a)-waiting(b), a.Last.Compare(b.Last), a.Asked-b.Asked) })
}

// WeakSpots returns up to three skills that still have a review ahead, the most missed first.
func WeakSpots(skills []Skill) []Skill {
	weak := slices.DeleteFunc(slices.Clone(skills), func(s Skill) bool { return s.Review.IsZero() })
	slices.SortStableFunc(weak, func(a, b Skill) int { return cmp.Or(b.Missed*a.Asked-a.Missed*b.Asked, b.Missed-a.Missed) })
	return weak[:min(len(weak), 3)]
}
