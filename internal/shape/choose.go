package shape

import (
	"math"
	"slices"

	"moobot/internal/function"
)

const (
	// maxTries is how often one value is drawn before the whole input is tried again.
	maxTries = 40
	// maxScan is how many numbers in a row are tried, which finds the multiples of 1,000.
	maxScan = 1000
)

var (
	floatType = function.Type{Kind: function.Float}
	lowercase = stringNode([]rune("abcdefghijklmnopqrstuvwxyz")).items
)

// choose gives a node its number, or its whole value where that is not made from a number.
func (g *generator) choose(p *place, n *node, room int64) bool {
	allowed := g.allowed(p, n)
	if allowed.empty() {
		return false
	}
	for try := range maxTries {
		if g.work++; g.work > maxWork || !g.draw(p, n, allowed, room, try) {
			return false
		}
		if allowed.has(n.num) && g.fits(p, n) {
			return true
		}
	}
	if p.isWhole() || p.distinct != nil || p.typ == charType {
		return false
	}
	for range min(allowed.size(), maxScan) {
		if n.num++; !allowed.has(n.num) {
			n.num = max(allowed.lo, subtract(allowed.hi, maxScan-1))
		}
		if g.work++; g.fits(p, n) {
			return true
		}
	}
	return false
}

// bind returns the values that a path's letters have at the node being made, or nil if it does not name it.
func (g *generator) bind(p path) []int {
	letters := make([]int, 0, 4)
	for depth, s := range p.steps {
		if s.every && s.index == len(letters) {
			letters = append(letters, g.at[depth])
		} else if s.every && letters[s.index] != g.at[depth] {
			return nil
		}
	}
	return letters
}

// known returns a term's value if it has been made, and otherwise its bounds.
func (g *generator) known(t *term, letters []int, open *node) span {
	if param := t.path.param(); g.sized[param] && (t.total == "" || g.filled[param]) {
		if n := g.value(t, letters); n != nil && n != open {
			return point(n.num)
		}
	}
	if all := g.bounds.of(t); !all.empty() {
		return all
	}
	return anyNumber
}

// allowed narrows a place's bounds by the values that have been made.
func (g *generator) allowed(p *place, n *node) span {
	allowed := g.bounds[p.id]
	for _, u := range p.uses {
		g.work++
		if letters := g.bind(u.term.path); letters != nil {
			u.narrow(func(t *term) span { return g.known(t, letters, n) }, func(t *term, to span) {
				if t == u.term {
					allowed = allowed.meet(to)
				}
			})
		}
	}
	return allowed
}

func (g *generator) fits(p *place, n *node) bool {
	for _, u := range p.uses {
		g.work++
		if letters := g.bind(u.term.path); letters != nil && !u.possible(func(t *term) span { return g.known(t, letters, nil) }) {
			g.blamed = u.rule
			return false
		}
	}
	return hasItems(p.typ) && !p.isWhole() || !p.isReserved(n)
}

func (p *place) isReserved(n *node) bool {
	return slices.ContainsFunc(p.reserved, func(r node) bool { return compareNodes(r, *n) == 0 })
}

// draw proposes a value. Later tries are less particular.
func (g *generator) draw(p *place, n *node, allowed span, room int64, try int) bool {
	switch {
	case p.choices != nil || p.subset != nil || p.typ == charType:
		return g.drawListed(p, n, try)
	case p.pattern != nil:
		*n = stringNode(g.spell(nil, p.pattern.tree, int(max(1, g.length(p, allowed, room, try)))))
		g.made += len(n.items)
	case hasItems(p.typ):
		n.num = g.length(p, allowed, room, try)
	case p.distinct != nil && p.typ != floatType:
		if g.decks[p.distinct] == nil {
			reach := add(g.style.reach, g.groupSize(p.distinct.group))
			g.decks[p.distinct] = newDeck(window(g.bounds.hull(g.top.find(p.distinct.members.steps)), g.style.centre, reach))
		}
		g.work += hashWork
		var ok bool
		n.num, ok = g.decks[p.distinct].draw(g.random)
		return ok
	case p.parent.parent == nil:
		n.num = g.wholeArgument(p, allowed, try)
	default:
		n.num = g.number(allowed, try)
	}
	if p.typ == floatType {
		n.float = float64(n.num)
		if n.num < allowed.hi && g.chance(2) {
			n.float = float64(n.num*100+g.in(span{1, 99})) / 100
		}
	}
	return true
}

// groupSize estimates how many members a group has, while one is being made.
func (g *generator) groupSize(members group) int64 {
	size := int64(1)
	for i, s := range members.below() {
		if s.every {
			size = multiply(size, int64(g.lengths[len(members.scope.steps)+i]))
		}
	}
	return size
}

func (g *generator) wholeArgument(p *place, allowed span, try int) int64 {
	r := g.roleOf(p)
	switch alone := !slices.ContainsFunc(g.signature.Params, func(p function.Param) bool { return hasItems(p.Type) }); {
	case r.ofLength || slices.ContainsFunc(g.top.children, p.countsNodesOf):
		return g.length(p, allowed, MaxItems, try)
	case g.size.Full && try == 0 && (r.greater || alone && !r.lesser):
		return allowed.hi
	}
	return g.number(allowed, try)
}

func (p *place) countsNodesOf(edges *place) bool {
	return edges.graph != nil && edges.graph.nodes != nil &&
		slices.ContainsFunc(edges.graph.nodes.terms(), func(t *term) bool { return t.path.param() == p.index })
}

func (g *generator) number(allowed span, try int) int64 {
	switch {
	case g.style.extremes && g.chance(3):
		return allowed.nearest([...]int64{allowed.lo, add(allowed.lo, 1), subtract(allowed.hi, 1), allowed.hi, allowed.hi}[g.below(5)])
	case g.style.notable && g.chance(2):
		if n := add(g.size.Notable[g.below(len(g.size.Notable))], [...]int64{-1, 0, 0, 1}[g.below(4)]); allowed.has(n) {
			return n
		}
	}
	return g.in(window(allowed, g.style.centre, add(g.style.reach, int64(try))))
}

func (g *generator) length(p *place, allowed span, room int64, try int) int64 {
	most := min(allowed.hi, room/g.bounds.leastItem(p))
	if allowed.hi >= math.MaxInt32/2 {
		most = min(most, unboundedLength)
	}
	for _, total := range p.summed {
		most = min(most, g.share(total))
	}
	if g.size.Full && try == 0 {
		return allowed.nearest(most)
	}
	// Distinct strings need room to differ.
	wanted := max(int64(g.size.Length+try/4), add(allowed.lo, 2))
	return g.in(span{allowed.lo, allowed.nearest(min(most, wanted))})
}

// leastItem is about the fewest nodes that an item of a list can have.
func (b bounds) leastItem(list *place) int64 {
	if list.every == nil || !hasItems(list.every.typ) {
		return 1
	}
	return add(1, multiply(max(0, min(b[list.every.id].lo, MaxItems)), b.leastItem(list.every)))
}

// share is an even part of what the rules allow a sum of lengths.
func (g *generator) share(total *term) int64 {
	most := int64(math.MaxInt64)
	for _, c := range g.comparisons {
		if slices.Contains(c.terms, total) {
			c.narrow(g.bounds.of, func(t *term, to span) {
				if t == total {
					most = min(most, to.hi)
				}
			})
		}
	}
	return most / max(g.groupSize(total.group), 1)
}

func (g *generator) drawListed(p *place, n *node, try int) bool {
	choices := g.choicesAt(p)
	var unrepeated property
	if p.subset != nil && p.subset.counted {
		unrepeated = p.subset
	} else if p.distinct != nil {
		unrepeated = p.distinct
	}
	all := span{0, int64(len(choices)) - 1}
	var index int64
	switch {
	case all.empty():
		return false
	case unrepeated != nil:
		if g.decks[unrepeated] == nil {
			g.decks[unrepeated] = newDeck(all)
		}
		var ok bool
		if index, ok = g.decks[unrepeated].draw(g.random); !ok || index > all.hi {
			return false
		}
	case g.style.variety > 0 && try < 2 && len(choices) > fewChoices:
		// The first value is the one that the others are most likely to equal.
		spread := [...]int64{0, 1, all.hi, all.hi / 2}
		index = spread[g.below(g.style.variety)]
	default:
		index = g.in(all)
	}
	*n = choices[index].clone()
	g.made += len(n.items)
	return true
}

// fewChoices is how many listed values give ties enough by themselves.
const fewChoices = 5

// choicesAt returns the values that a place may take in this input.
func (g *generator) choicesAt(p *place) []node {
	switch {
	case p.subset == nil && p.choices == nil:
		return lowercase
	case p.subset == nil && p.distinct == nil:
		return p.choices
	case g.choices[p] != nil:
		return g.choices[p]
	}
	choices := slices.Clone(p.choices)
	if p.subset != nil {
		choices = nil
		for n := range p.subset.source.nodes(g.root) {
			choices = append(choices, *n)
		}
	}
	if p.distinct != nil {
		slices.SortFunc(choices, compareNodes)
		choices = slices.CompactFunc(choices, func(a, b node) bool { return compareNodes(a, b) == 0 })
	}
	g.choices[p] = choices
	return choices
}
