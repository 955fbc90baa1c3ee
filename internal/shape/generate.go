package shape

import (
	"cmp"
	"math"
	"slices"

	"moobot/internal/function"
	"moobot/solver"
)

// Size says what sort of input to make. The rules come first: a list that must be long is long.
type Size struct {
	// Length is the most items that a list or a string should have.
	Length int
	// Reach is how far numbers should be from the valid one nearest to zero. Zero means any distance.
	Reach int64
	// Extremes puts the least and the greatest valid numbers into some inputs.
	Extremes bool
	// Notable numbers, and their neighbours, are put into some inputs.
	Notable []int64
	// Full makes lists, and the numbers that bound others, as large as they may be.
	Full bool
}

// The usual sizes.
var (
	// Tiny inputs can be worked through by hand, and are full of ties.
	Tiny = Size{Length: 4, Reach: 5}
	// Small inputs suit a brute force whose cost depends only on lengths.
	Small   = Size{Length: 8, Reach: 12, Extremes: true}
	Medium  = Size{Length: 100, Reach: 1000, Extremes: true}
	Random  = Size{Length: MaxItems}
	Largest = Size{Length: MaxItems, Full: true}
)

const (
	// maxWork bounds the steps spent on one input, over all attempts.
	maxWork = 20 * MaxItems
	// hashWork is what a step costs that uses a map.
	hashWork    = 4
	maxAttempts = 300
	// unboundedLength is the most items of a list that no rule bounds.
	unboundedLength = 1000
)

// Generate makes a valid input. The same rules, seed and size always give the same one.
func (s *Shape) Generate(seed uint64, size Size) (function.Args, error) {
	g := &generator{Shape: s, random: newRandom(seed)}
	var blamed *rule
	for attempt := 0; attempt < maxAttempts && g.work < maxWork; attempt++ {
		g.start(size, attempt)
		ok := g.arguments()
		if g.made > MaxItems {
			return nil, &Error{Reason: solver.Say("shape.large").Num("limit", MaxItems)}
		}
		g.work += len(s.comparisons) * (g.made + len(s.places)) / 4
		if ok {
			g.fitTotals()
			if g.blamed, _ = s.broken(g.root); g.blamed == nil {
				return s.toArgs(g.root), nil
			}
		}
		blamed = cmp.Or(g.blamed, blamed)
	}
	if blamed == nil {
		return nil, unmet(nil)
	}
	return nil, fault(blamed.text, solver.Say("shape.not_found"))
}

// generator chooses one number at a time, within what the rules and the earlier numbers allow.
type generator struct {
	*Shape
	random
	work int
	attempt
}

// attempt is the state of one try at an input.
type attempt struct {
	input
	size   Size
	style  style
	bounds bounds
	// sized and filled say which arguments have their number, and their items.
	sized, filled []bool
	// at is the path of the node being made, and lengths are those of the lists on the way.
	at, lengths []int
	made        int
	blamed      *rule
	decks       map[property]*deck
	seen        map[*distinct]map[key]bool
	choices     map[*place][]node
}

// style varies from one input to the next, so that some have many ties and others few.
type style struct {
	reach int64
	// centre is what numbers are near.
	centre            int64
	extremes, notable bool
	// variety is how many of the listed values are used, or zero for all.
	variety int
}

func (g *generator) start(size Size, failures int) {
	// What failed often may need more room, or less than all of it.
	if size.Reach > 0 {
		size.Reach = multiply(size.Reach, 1<<(failures/10))
	}
	size.Length += failures / 10
	size.Full = size.Full && failures < 3
	params := len(g.signature.Params)
	g.attempt = attempt{
		input:   input{root: new(listOf(make([]node, params)))},
		size:    size,
		style:   g.newStyle(size),
		bounds:  slices.Clone(g.outer),
		sized:   make([]bool, params),
		filled:  make([]bool, params),
		decks:   map[property]*deck{},
		seen:    map[*distinct]map[key]bool{},
		choices: map[*place][]node{},
	}
}

func (g *generator) newStyle(size Size) style {
	st := style{reach: math.MaxInt64, extremes: size.Extremes && g.chance(3), notable: len(size.Notable) > 0 && g.chance(2)}
	if size.Reach > 0 {
		st.reach = g.in(span{(size.Reach + 3) / 4, size.Reach})
		st.variety = [...]int{0, 0, 2, 3, 4}[g.below(5)]
	}
	if size.Extremes && g.chance(10) {
		st.centre = math.MaxInt64
	}
	return st
}

// The stages in which arguments get their numbers.
const (
	// stageWhole is for what is listed or has a pattern, which cannot be made to measure.
	stageWhole = iota
	// stageCount is for a number that bounds lengths or items, as n does in a graph.
	stageCount
	stageLength
	stageOther
	// stageLate is for what depends on the items of lists.
	stageLate
)

// role is how an argument's number is compared with the others.
type role struct {
	greater, lesser bool
	// ofLength, ofItems and ofTotal say what it is compared with.
	ofLength, ofItems, ofTotal bool
}

func (s *Shape) roleOf(p *place) role {
	var r role
	own := func(t *term) bool { return t.total == "" && t.places[0] == p }
	for _, c := range s.comparisons {
		if !slices.ContainsFunc(c.terms, own) || c.relation == unequal {
			continue
		}
		onRight := slices.ContainsFunc(c.right.terms(), own)
		opposite := c.right
		if onRight {
			opposite = c.left
		}
		for _, t := range opposite.terms() {
			greater := onRight || c.relation == equal
			r.greater = r.greater || greater
			r.lesser = r.lesser || !greater
			r.ofTotal = r.ofTotal || t.total != ""
			r.ofItems = r.ofItems || t.total == "" && !t.path.isParam()
			r.ofLength = r.ofLength || greater && t.total == "" && hasItems(t.places[0].typ)
		}
	}
	return r
}

func (s *Shape) stageOf(p *place) int {
	switch r := s.roleOf(p); {
	case p.subset != nil:
		return stageLate
	case p.isWhole():
		return stageWhole
	case hasItems(p.typ):
		return stageLength
	case r.ofTotal && !r.ofItems:
		return stageLate
	case r.greater:
		return stageCount
	}
	return stageOther
}

func (g *generator) arguments() bool {
	var stages [stageLate + 1][]*place
	for _, p := range g.top.children {
		stage := g.stageOf(p)
		stages[stage] = append(stages[stage], p)
	}
	for stage, places := range stages {
		if stage == stageLate && !g.lists(stages[stageLength]) {
			return false
		}
		// Under "n * m <= 10^6", either may be the large one.
		shuffle(g.random, places)
		for _, p := range places {
			if !g.argument(p) {
				return false
			}
		}
	}
	return true
}

// argument gives an argument its number, and narrows the bounds of the rest.
func (g *generator) argument(p *place) (ok bool) {
	n := &g.root.items[p.index]
	g.at = append(g.at[:0], p.index)
	g.lengths = append(g.lengths[:0], 1)
	g.sized[p.index] = true
	g.filled[p.index] = p.isWhole()
	if !g.choose(p, n, g.room()) {
		return false
	}
	g.bounds[p.id] = point(n.num)
	g.work += len(g.comparisons)
	g.blamed, ok = g.propagate(g.bounds)
	return ok
}

// room is the most nodes for one argument.
func (g *generator) room() int64 {
	lists := int64(0)
	for _, p := range g.signature.Params {
		if hasItems(p.Type) {
			lists++
		}
	}
	return (MaxItems - maxPlaces) / max(lists, 1)
}

// lists fills the lists: the shallow before the deep, and a subset after its source.
func (g *generator) lists(places []*place) bool {
	places = slices.Clone(places)
	slices.SortFunc(places, func(a, b *place) int { return cmp.Or(a.typ.Depth-b.typ.Depth, a.index-b.index) })
	for len(places) > 0 {
		ready := max(0, slices.IndexFunc(places, func(p *place) bool {
			return !slices.ContainsFunc(p.after, func(source int) bool { return !g.filled[source] })
		}))
		p := places[ready]
		places = slices.Delete(places, ready, ready+1)
		g.at = append(g.at[:0], p.index)
		if !g.fill(p, &g.root.items[p.index], g.room()) {
			return false
		}
		g.filled[p.index] = true
	}
	return true
}

// fill makes the items of a list whose length is chosen.
func (g *generator) fill(p *place, list *node, room int64) bool {
	if g.made += int(list.num); g.made > MaxItems || g.work > maxWork {
		return false
	}
	for _, d := range p.scopeOf {
		delete(g.decks, d)
		delete(g.seen, d)
	}
	var edges []edge
	if p.graph != nil {
		if edges = g.makeEdges(p, int(list.num)); len(edges) != int(list.num) {
			return false
		}
	}
	// A row of edges comes with its ends.
	list.items = slices.Grow(list.items, int(list.num))
	depth := len(g.at)
	for i := len(list.items); i < int(list.num); i++ {
		g.at = append(g.at[:depth], i)
		g.lengths = append(g.lengths[:depth], int(list.num))
		list.items = append(list.items, node{})
		if edges != nil {
			list.items[i].items = append(make([]node, 0, 3), node{num: edges[i].from}, node{num: edges[i].to})
		}
		if !g.item(p.item(i), &list.items[i], room/list.num-1) {
			return false
		}
	}
	g.at = g.at[:depth]
	return g.arrange(p, list)
}

// item makes a node and its items.
func (g *generator) item(p *place, n *node, room int64) bool {
	if !hasItems(p.typ) || p.isWhole() && p.pattern == nil {
		return g.choose(p, n, room)
	}
	depth, given, made := len(g.at), len(n.items), g.made
	for range maxTries {
		if !g.choose(p, n, room) || !p.isWhole() && !g.fill(p, n, room) {
			return false
		}
		if g.isNew(p, n) && !p.isReserved(n) {
			return true
		}
		g.at = g.at[:depth]
		g.made = made
		n.items = n.items[:given]
	}
	return false
}

// isNew records a list or a string among those that must be distinct.
func (g *generator) isNew(p *place, n *node) bool {
	if p.distinct == nil {
		return true
	}
	if g.seen[p.distinct] == nil {
		g.seen[p.distinct] = map[key]bool{}
	}
	g.work += hashWork
	k, seen := n.key(), g.seen[p.distinct]
	defer func() { seen[k] = true }()
	return !seen[k]
}

// arrange gives a list the properties that are about all its items.
func (g *generator) arrange(p *place, list *node) bool {
	if len(p.contains) > 0 {
		members := slices.Collect(p.contains[0].within(list, g.bind(p.contains[0].scope)))
		spots := newDeck(span{0, int64(len(members)) - 1})
		for _, o := range p.contains {
			spot, ok := spots.draw(g.random)
			if !ok {
				return false
			}
			*members[spot] = o.value.clone()
		}
	}
	if p.symmetric {
		for i, row := range list.items {
			for j := range min(i, len(row.items)) {
				if mirror := list.items[j].items; i < len(mirror) {
					row.items[j] = mirror[i].clone()
				}
			}
		}
	}
	if p.sorted != nil {
		p.sorted.sort(list)
	}
	return true
}

// fitTotals changes items until each total is in its range.
func (g *generator) fitTotals() {
	for _, c := range g.comparisons {
		t := slices.IndexFunc(c.terms, func(t *term) bool { return t.total != "" })
		if t < 0 || c.isFloat || len(c.deepest.path.letters) > len(c.terms[t].path.letters) {
			continue
		}
		total := c.terms[t]
		walk(g.root, total.path.steps, nil, func(scope *node, letters []int) bool {
			if clear(g.totals); !g.holds(c, letters) {
				g.fit(c, total, scope, letters)
			}
			return true
		})
	}
}

func (g *generator) fit(c *comparison, total *term, scope *node, letters []int) {
	want := anyNumber
	of := func(t *term) span {
		if n := g.value(t, letters); n != nil && t != total {
			return point(n.num)
		}
		return g.bounds.of(t)
	}
	c.narrow(of, func(t *term, to span) {
		if t == total {
			want = want.meet(to)
		}
	})
	members := slices.Collect(total.group.within(scope, letters))
	allowed, now := g.bounds.hull(total.members), g.value(total, letters).num
	if len(members) == 0 || want.empty() || allowed.empty() {
		return
	}
	shuffle(g.random, members)
	switch missing := subtract(want.nearest(now), now); {
	case total.total == "sum":
		// The first pass spreads the change, and the second puts the rest wherever it fits.
		for i, n := range members {
			missing -= g.move(total, n, allowed.nearest(add(n.num, missing/int64(len(members)-i))))
		}
		for _, n := range members {
			missing -= g.move(total, n, allowed.nearest(add(n.num, missing)))
		}
	case (missing > 0) == (total.total == "max"):
		g.move(total, members[0], want.nearest(now))
	default:
		for _, n := range members {
			if (n.num > want.nearest(now)) == (total.total == "max") {
				g.move(total, n, want.nearest(now))
			}
		}
	}
	for _, p := range total.places {
		if p.sorted != nil {
			p.sorted.sort(scope)
		}
	}
}

// move sets a member's number and returns the change. A list grows by repeating its items.
func (g *generator) move(total *term, n *node, to int64) int64 {
	if hasItems(total.members[0].typ) {
		if g.made += int(max(to-n.num, 0)); len(n.items) == 0 || g.made > MaxItems {
			return 0
		}
		for int64(len(n.items)) < to {
			n.items = append(n.items, n.items[g.below(int(n.num))].clone())
		}
		n.items = n.items[:to]
	}
	change := subtract(to, n.num)
	n.num = to
	return change
}
