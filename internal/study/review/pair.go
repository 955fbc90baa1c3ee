package review

import (
	"cmp"
	"maps"
	"slices"

	"moobot/internal/catalog/ref"
	"moobot/internal/chat"
)

// Pair says who reads whose code for an assignment.
type Pair struct {
	Assignment     int
	Reader, Author chat.UserID
}

// Shared lists the problems that each member has shared code for, in the assignment's order.
type Shared map[chat.UserID][]ref.Problem

// Problem returns which of an author's solutions a reader gets: the last that both have
// shared, so that the two can be compared, or else the author's last.
func (s Shared) Problem(p Pair) (problem ref.Problem, common bool) {
	theirs := s[p.Author]
	for _, problem := range slices.Backward(theirs) {
		if slices.Contains(s[p.Reader], problem) {
			return problem, true
		}
	}
	return theirs[len(theirs)-1], false
}

// Match gives an author to each member who has shared code and has none yet for an
// assignment. Each of them is read once, by whoever has gone longest without reading
// them. earlier are the pairs so far, the oldest first. The result depends on nothing else.
func Match(assignment int, shared Shared, earlier []Pair) []Pair {
	m := matcher{assignment: assignment, shared: shared, lastRead: map[[2]chat.UserID]int{}}
	members := slices.Sorted(maps.Keys(shared))
	readers := slices.Clone(members)
	for i, p := range earlier {
		if i == 0 || p.Assignment != earlier[i-1].Assignment {
			m.rounds++
		}
		m.lastRead[[2]chat.UserID{p.Reader, p.Author}] = m.rounds
		if p.Assignment == assignment {
			readers = slices.DeleteFunc(readers, func(user chat.UserID) bool { return user == p.Reader })
		}
	}
	switch {
	case len(members) < 2 || len(readers) == 0:
		return nil
	case len(readers) == 1: // they were late for the others' round, which an extension allows
		return m.forOne(readers[0], members)
	}
	pairs := m.bestRotation(readers)
	m.improve(pairs)
	return pairs
}

type matcher struct {
	assignment int
	shared     Shared
	// rounds counts the earlier ones.
	rounds int
	// lastRead is the round, counted from 1, in which a reader last had an author.
	lastRead map[[2]chat.UserID]int
}

// cost is what speaks against some pairs: above all a recent repeat, and then having no problem in common.
func (m matcher) cost(pairs ...Pair) (cost int64) {
	for _, p := range pairs {
		if round, found := m.lastRead[[2]chat.UserID{p.Reader, p.Author}]; found {
			ago := int64(m.rounds - round + 1)
			cost += 1 << 40 / (ago * ago * ago)
		}
		if _, common := m.shared.Problem(p); !common {
			cost++
		}
	}
	return cost
}

func (m matcher) cheapest(choices [][]Pair) []Pair {
	return slices.MinFunc(choices, func(a, b []Pair) int { return cmp.Compare(m.cost(a...), m.cost(b...)) })
}

func (m matcher) forOne(reader chat.UserID, members []chat.UserID) []Pair {
	var choices [][]Pair
	for _, author := range members {
		if author != reader {
			choices = append(choices, []Pair{{m.assignment, reader, author}})
		}
	}
	return m.cheapest(choices)
}

// bestRotation has everyone read the member some places further on. While the same
// members take part, each so reads all the others before any twice.
func (m matcher) bestRotation(members []chat.UserID) []Pair {
	choices := make([][]Pair, len(members)-1)
	for step := range choices {
		for i, reader := range members {
			choices[step] = append(choices[step], Pair{m.assignment, reader, members[(i+step+1)%len(members)]})
		}
	}
	return m.cheapest(choices)
}

// improve lets two readers swap authors wherever that costs less.
func (m matcher) improve(pairs []Pair) {
	for i := range pairs {
		for j := range i {
			a, b := pairs[i], pairs[j]
			a.Author, b.Author = b.Author, a.Author
			if a.Reader != a.Author && b.Reader != b.Author && m.cost(a, b) < m.cost(pairs[i], pairs[j]) {
				pairs[i], pairs[j] = a, b
			}
		}
	}
}
