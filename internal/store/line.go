package store

import (
	"cmp"
	"context"
	"slices"

	"moobot/internal/chat"
)

// Unjudged is a submission without a verdict.
type Unjudged struct {
	ID    string       `db:"id"`
	Space chat.SpaceID `db:"space"`
	User  chat.UserID  `db:"user_id"`
	// Tries counts the times that judging has begun.
	Tries int   `db:"tries"`
	Stage Stage `db:"stage"`
	// Leased is set while some process judges it.
	Leased bool `db:"leased"`
}

const listUnjudged = `SELECT id, space, user_id, tries, stage, judging_until > $1 AS leased
	FROM judgings WHERE stage < $2 ORDER BY queued_at, id`

// Line returns the submissions that can be begun, in the order in which they should be.
// One whose judge has died is among them as soon as its lease has run out.
func (s *Store) Line(ctx context.Context) ([]Unjudged, error) {
	all, err := list[Unjudged](ctx, s, "reading the queue", listUnjudged, s.nowUnix(), Judged)
	var line []Unjudged
	for _, p := range inTurns(all) {
		if p.ofMember == 0 {
			line = append(line, p.Unjudged)
		}
	}
	return line, err
}

// Arrivals tells one listener when this process has queued a submission.
func (s *Store) Arrivals() <-chan struct{} { return s.arrivals }

func (s *Store) signalArrival() {
	select {
	case s.arrivals <- struct{}{}:
	default:
	}
}

// position is a waiting submission, with how many of its member's and of its space's come before it.
type position struct {
	Unjudged
	ofMember, ofSpace int
}

// inTurns puts those that wait in order: spaces take turns, and so do the members of each.
// What is being judged has had its turn, and what has lost its judge does not queue again.
func inTurns(byArrival []Unjudged) []position {
	type member struct {
		space chat.SpaceID
		user  chat.UserID
	}
	line := make([]position, len(byArrival))
	for i, u := range byArrival {
		line[i].Unjudged = u
	}
	slices.SortStableFunc(line, func(a, b position) int { return cmp.Compare(a.precedence(), b.precedence()) })

	members := map[member]int{}
	for i, p := range line {
		line[i].ofMember = members[member{p.Space, p.User}]
		members[member{p.Space, p.User}]++
	}
	sortBy(line, func(p position) int { return p.ofMember })

	spaces := map[chat.SpaceID]int{}
	for i, p := range line {
		line[i].ofSpace = spaces[p.Space]
		spaces[p.Space]++
	}
	sortBy(line, func(p position) int { return p.ofSpace })
	return slices.DeleteFunc(line, func(p position) bool { return p.Leased })
}

func sortBy(line []position, key func(position) int) {
	slices.SortStableFunc(line, func(a, b position) int {
		return cmp.Or(cmp.Compare(a.precedence(), b.precedence()), cmp.Compare(key(a), key(b)))
	})
}

func (u Unjudged) precedence() int {
	switch {
	case u.Leased:
		return 0
	case u.Stage > Queued:
		return 1
	}
	return 2
}

// MinInHand is how many of one space's submissions any process that judges has room for.
const MinInHand = 6

// placeOf returns a new submission's place in the line, from 1, or 0 if it will not wait.
func placeOf(newest Unjudged, others []Unjudged) int {
	line := inTurns(append(slices.Clip(others), newest))
	i := slices.IndexFunc(line, func(p position) bool { return p.ID == newest.ID })
	if i == 0 && line[i].ofMember == 0 && len(others) < MinInHand {
		return 0
	}
	return i + 1
}
