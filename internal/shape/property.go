package shape

import (
	"slices"
)

type distinct struct{ group }

func (d *distinct) paths() []path { return []path{d.members} }

func (d *distinct) holds(root *node) bool {
	return d.all(root, func(members []*node) bool {
		slices.SortFunc(members, func(a, b *node) int { return compareNodes(*a, *b) })
		return len(members) == len(slices.CompactFunc(members, func(a, b *node) bool { return compareNodes(*a, *b) == 0 }))
	})
}

func (d *distinct) mark(root *place) {
	for _, p := range root.find(d.scope.steps) {
		p.scopeOf = append(p.scopeOf, d)
	}
	for _, p := range root.find(d.members.steps) {
		p.distinct = d
	}
}

type sorted struct {
	group
	// sign is -1 for descending order.
	sign int
}

func (s *sorted) paths() []path { return []path{s.scope} }

func (s *sorted) holds(root *node) bool {
	return s.all(root, func(members []*node) bool {
		return slices.IsSortedFunc(members, func(a, b *node) int { return s.sign * compareNodes(*a, *b) })
	})
}

func (s *sorted) mark(root *place) {
	for _, p := range root.find(s.scope.steps) {
		p.sorted = s
	}
}

func (s *sorted) sort(list *node) {
	column := s.below()[1:]
	if len(column) == 0 { // Equal items are alike, so the result cannot depend on the algorithm.
		slices.SortFunc(list.items, func(a, b node) int { return s.sign * compareNodes(a, b) })
		return
	}
	cell := func(row node) node {
		if n := resolve(&row, column, nil); n != nil {
			return *n
		}
		return node{}
	}
	slices.SortStableFunc(list.items, func(a, b node) int { return s.sign * compareNodes(cell(a), cell(b)) })
}

// symmetric relies on the comparison that makes the table square.
type symmetric struct{ table path }

func (s *symmetric) paths() []path { return []path{s.table} }

func (s *symmetric) holds(root *node) bool {
	for table := range s.table.nodes(root) {
		for i, row := range table.items {
			for j := range i {
				if compareNodes(row.items[j], table.items[j].items[i]) != 0 {
					return false
				}
			}
		}
	}
	return true
}

func (s *symmetric) mark(root *place) {
	for _, p := range root.find(s.table.steps) {
		p.symmetric = true
	}
}

// oneOf lists the values. One that is listed twice is generated twice as often.
type oneOf struct {
	at     path
	values []node
	keys   map[key]bool
}

func newOneOf(at path, values []node) *oneOf {
	o := &oneOf{at: at, values: values, keys: map[key]bool{}}
	for i := range values {
		o.keys[values[i].key()] = true
	}
	return o
}

func (o *oneOf) paths() []path { return []path{o.at} }

func (o *oneOf) holds(root *node) bool {
	for n := range o.at.nodes(root) {
		if !o.keys[n.key()] {
			return false
		}
	}
	return true
}

func (o *oneOf) mark(root *place) {
	for _, p := range root.find(o.at.steps) {
		if p.choices == nil {
			p.choices = o.values
			continue
		}
		earlier := newOneOf(o.at, p.choices)
		p.choices = slices.DeleteFunc(slices.Clone(o.values), func(n node) bool { return !earlier.keys[n.key()] })
	}
}

// contains says that a value is in each scope.
type contains struct {
	group
	value node
	once  bool
}

func (c *contains) paths() []path { return []path{c.members} }

func (c *contains) holds(root *node) bool {
	return c.all(root, func(members []*node) bool {
		count := len(slices.DeleteFunc(members, func(n *node) bool { return compareNodes(*n, c.value) != 0 }))
		return count == 1 || count > 1 && !c.once
	})
}

func (c *contains) mark(root *place) {
	for _, p := range root.find(c.scope.steps) {
		p.contains = append(p.contains, c)
	}
	for _, p := range root.find(c.members.steps) {
		if c.once {
			p.reserved = append(p.reserved, c.value)
		}
	}
}

// subset says that each member is among the source's values.
type subset struct {
	members, source path
	// counted allows a value only as often as the source has it.
	counted bool
}

func (s *subset) paths() []path { return []path{s.members} }

func (s *subset) holds(root *node) bool {
	counts := map[key]int{}
	for n := range s.source.nodes(root) {
		counts[n.key()]++
	}
	for n := range s.members.nodes(root) {
		k := n.key()
		if counts[k] == 0 {
			return false
		}
		if s.counted {
			counts[k]--
		}
	}
	return true
}

func (s *subset) mark(root *place) {
	for _, p := range root.find(s.members.steps) {
		p.subset = s
	}
	root.columns[s.members.param()].after = append(root.columns[s.members.param()].after, s.source.param())
}
