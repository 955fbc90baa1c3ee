package shape

import (
	"math"
	"slices"
)

// maxRounds ends the narrowing of "a < b" and "b < a", which would count through every number.
const maxRounds = 30

// bounds holds the numbers that each place may have, by its id.
type bounds []span

// possible reports whether an input can have a node at the place.
func (b bounds) possible(p *place) bool {
	return p.parent == nil || !b[p.id].empty() && b[p.parent.id].hi > int64(p.index) && b.possible(p.parent)
}

// certain reports whether every input has a node at the place.
func (b bounds) certain(p *place) bool {
	return p.parent == nil || b[p.parent.id].lo > int64(p.index) && b.certain(p.parent)
}

func (b bounds) hull(places []*place) span {
	all := noNumber
	for _, p := range places {
		if b.possible(p) {
			all = all.join(b[p.id])
		}
	}
	return all
}

// of returns the values that a term can have.
func (b bounds) of(t *term) span {
	if t.total == "" {
		return b.hull(t.places)
	}
	members := b.hull(t.members)
	switch {
	case t.total != "sum":
		return members
	case members.empty():
		return point(0)
	case t.isFloat():
		return anyNumber
	}
	return members.times(b.count(t))
}

// count is how many numbers a total has.
func (b bounds) count(t *term) span {
	count, places := point(1), t.places
	for _, s := range t.group.below() {
		lengths := b.hull(places)
		if s.every {
			count = count.times(lengths)
		} else if lengths.lo <= int64(s.index) {
			count.lo = 0
		}
		var next []*place
		for _, p := range places {
			next = append(next, p.find([]step{s})...)
		}
		places = next
	}
	return count
}

// narrowing applies the rules to bounds.
type narrowing struct {
	bounds
	changed bool
	// failed is set once an argument can have no value.
	failed bool
}

// propagate narrows b until no rule narrows it further. If no input is left, it blames a rule if it can.
func (s *Shape) propagate(b bounds) (blamed *rule, ok bool) {
	n := &narrowing{bounds: b, changed: true}
	for round := 0; n.changed && round < maxRounds; round++ {
		n.changed = false
		for _, r := range s.rules {
			for _, c := range r.comparisons {
				n.compare(c)
			}
			if n.imply(s.top, r.property); n.failed {
				return r, false
			}
		}
	}
	return nil, true
}

// limit narrows a place. If no number is left, its list must end before it.
func (n *narrowing) limit(p *place, to span) {
	narrowed := n.bounds[p.id].meet(to)
	if narrowed == n.bounds[p.id] || n.bounds[p.id].empty() {
		return
	}
	n.bounds[p.id] = narrowed
	n.changed = true
	switch {
	case !narrowed.empty():
	case p.parent.parent == nil:
		n.failed = true
	default:
		n.limit(p.parent, span{0, int64(p.index)})
	}
}

func (n *narrowing) limitAll(places []*place, to span) {
	for _, p := range places {
		n.limit(p, to)
	}
}

func (n *narrowing) compare(c *comparison) {
	// A rule about the items of a list that may be empty says nothing of the rest.
	certain := func(t *term) bool {
		if t.total != "" && t.total != "sum" {
			return slices.ContainsFunc(t.members, n.certain)
		}
		return slices.ContainsFunc(t.places, n.certain)
	}
	allCertain := true
	for _, t := range c.terms {
		if n.of(t).empty() {
			return
		}
		allCertain = allCertain && certain(t)
	}
	limit := func(t *term, to span) {
		switch {
		case t.path.isDiagonal(), !allCertain && certain(t):
		case t.total == "":
			n.limitAll(t.places, to)
		case t.total == "max":
			n.limitAll(t.members, span{math.MinInt64, to.hi})
		case t.total == "min":
			n.limitAll(t.members, span{to.lo, math.MaxInt64})
		case !t.isFloat():
			n.limitSum(t, to)
		}
	}
	if c.possible(n.of) {
		c.narrow(n.of, limit)
		return
	}
	for _, t := range c.terms {
		if allCertain || !certain(t) && t.total == "" {
			n.limitAll(t.places, noNumber)
		}
	}
}

func (n *narrowing) limitSum(t *term, to span) {
	members := n.hull(t.members)
	if members.empty() || members.lo < 0 {
		return
	}
	n.limitAll(t.members, span{math.MinInt64, to.hi})
	if len(t.group.below()) == 1 {
		n.limitAll(t.places, to.factors(members))
	}
}

// imply narrows by what a property means for lengths and numbers.
func (n *narrowing) imply(root *place, property property) {
	switch property := property.(type) {
	case *oneOf:
		for _, p := range root.find(property.at.steps) {
			all := noNumber
			for _, choice := range p.choices {
				all = all.join(point(choice.num))
			}
			n.limit(p, all)
		}
	case *contains:
		n.limitAll(root.find(property.scope.steps), span{1, math.MaxInt64})
	case *distinct:
		if len(property.below()) == 1 || !hasItems(property.members.typ) {
			var variety int64
			for _, p := range root.find(property.members.steps) {
				variety = add(variety, n.variety(root, p))
			}
			n.limitAll(root.find(property.scope.steps), span{0, max(variety, 1)})
		}
	case *graph:
		if p := root.columns[property.edges.param()]; p.graph.simple {
			n.limit(p, span{0, n.mostEdges(p)})
		} else if p.graph.acyclic && n.mostEdges(p) == 0 {
			n.limit(p, point(0))
		}
	}
}

// variety is at least how many different values a place can have.
func (b bounds) variety(root, p *place) int64 {
	switch {
	case !b.possible(p):
		return 0
	case p.subset != nil && len(p.subset.source.letters) == 1 && p.subset.source.steps[1].every:
		return b[root.columns[p.subset.source.param()].id].hi
	case p.choices != nil:
		return int64(len(p.choices))
	case !isNumber(p.typ) || p.typ == floatType:
		return math.MaxInt64
	}
	return b[p.id].size()
}
