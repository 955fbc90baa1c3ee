package shape

import (
	"maps"
	"slices"

	"moobot/internal/function"
	"moobot/solver"
)

// maxPlaces bounds how many columns the rules can tell apart.
const maxPlaces = 500

// place stands for the nodes that the rules do not tell apart, and holds what they say of them.
type place struct {
	id     int
	typ    function.Type
	parent *place
	// index is the first that belongs to this place.
	index int
	// columns are the items that some rule names by number, and every is the others.
	columns map[int]*place
	every   *place
	// children are both, in a fixed order.
	children []*place

	// uses are the comparisons that bounds alone cannot keep.
	uses []use
	// summed are the totals of lengths that this place is part of.
	summed []*term
	// choices is nil unless the values are listed.
	choices  []node
	reserved []node
	pattern  *pattern
	subset   *subset
	distinct *distinct

	scopeOf   []*distinct
	contains  []*contains
	sorted    *sorted
	symmetric bool
	graph     *graph
	// after are the parameters that this one takes its values from.
	after []int
}

// use is a comparison, with its term that names a place.
type use struct {
	*comparison
	term *term
}

func (p *place) item(index int) *place {
	if column, ok := p.columns[index]; ok {
		return column
	}
	return p.every
}

// find returns the places that steps lead to.
func (p *place) find(steps []step) []*place {
	if len(steps) == 0 {
		return []*place{p}
	}
	var found []*place
	for _, child := range p.children {
		if steps[0].every || child == p.item(steps[0].index) {
			found = append(found, child.find(steps[1:])...)
		}
	}
	return found
}

// isWhole reports whether values are made in one piece, and not from a number.
func (p *place) isWhole() bool { return p.choices != nil || p.subset != nil || p.pattern != nil }

func (p *place) listed() bool { return p != nil && (p.isWhole() || p.parent.listed()) }

func (s *Shape) makePlaces() error {
	var named [][]step
	for _, r := range s.rules {
		for _, c := range r.comparisons {
			for _, t := range c.terms {
				named = append(named, t.path.steps, t.group.members.steps)
			}
		}
		if r.property != nil {
			for _, p := range r.property.paths() {
				named = append(named, p.steps)
			}
		}
	}
	s.top = s.newPlace(nil, 0, function.Type{}, nil)
	s.top.columns = map[int]*place{}
	for i, param := range s.signature.Params {
		if param.Type.Kind == function.None {
			return &Error{Reason: solver.Say("shape.untyped").With("name", param.Name)}
		}
		s.top.columns[i] = s.newPlace(s.top, i, param.Type, through(named, step{index: i}))
	}
	if len(s.places) > maxPlaces {
		return &Error{Reason: solver.Say("shape.columns").Num("limit", maxPlaces)}
	}
	s.outer[0] = point(int64(len(s.signature.Params)))
	for _, r := range s.rules {
		if r.property != nil {
			r.property.mark(s.top)
		}
	}
	for _, c := range s.comparisons {
		s.link(c)
	}
	return nil
}

// through returns the rest of the paths that begin with a step, or with one that includes it.
func through(paths [][]step, first step) [][]step {
	var rest [][]step
	for _, steps := range paths {
		if len(steps) > 0 && (steps[0].every || steps[0] == first) {
			rest = append(rest, steps[1:])
		}
	}
	return rest
}

func (s *Shape) newPlace(parent *place, index int, t function.Type, below [][]step) *place {
	p := &place{id: len(s.places), typ: t, parent: parent, index: index}
	s.places = append(s.places, p)
	s.outer = append(s.outer, spanOf(t))
	if parent != nil {
		parent.children = append(parent.children, p)
	}
	if !hasItems(t) || len(s.places) > maxPlaces {
		return p
	}
	for _, steps := range below {
		if len(steps) > 0 && !steps[0].every {
			if p.columns == nil {
				p.columns = map[int]*place{}
			}
			p.columns[steps[0].index] = nil
		}
	}
	others := 0
	for _, column := range slices.Sorted(maps.Keys(p.columns)) {
		p.columns[column] = s.newPlace(p, column, itemType(t), through(below, step{index: column}))
		if column == others {
			others++
		}
	}
	p.every = s.newPlace(p, others, itemType(t), through(below, step{every: true}))
	return p
}

// link joins a comparison and its places.
func (s *Shape) link(c *comparison) {
	inner := 0
	kept := c.relation != unequal && c.left.isLinear() && c.right.isLinear()
	for _, t := range c.terms {
		t.places = s.top.find(t.path.steps)
		if t.total != "" {
			t.members = s.top.find(t.group.members.steps)
		}
		if !t.path.isParam() {
			inner++
		}
		kept = kept && t.total == "" && !t.path.isDiagonal()
	}
	for _, t := range c.terms {
		for _, p := range t.members {
			if t.total == "sum" && hasItems(p.typ) {
				p.summed = append(p.summed, t)
			}
		}
		if t.total != "" || kept && inner <= 1 {
			continue
		}
		for _, p := range t.places {
			p.uses = append(p.uses, use{c, t})
		}
	}
}

// isDiagonal reports whether a letter is used twice, so that the path names only some nodes of its places.
func (p path) isDiagonal() bool {
	every := 0
	for _, s := range p.steps {
		if s.every {
			every++
		}
	}
	return every > len(p.letters)
}
