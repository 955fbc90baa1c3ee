package shape

import (
	"cmp"
	"iter"
	"math"
	"slices"

	"moobot/internal/function"
)

// maxShrinkWork bounds the nodes that one call of Smaller copies and checks.
const maxShrinkWork = 5 * MaxItems

// Shrink returns the smallest valid input that it finds for which fails holds.
// To stop early, fails returns an error, which comes back with the smallest so far.
func (s *Shape) Shrink(args function.Args, fails func(function.Args) (bool, error)) (function.Args, error) {
	for shrunk := true; shrunk; {
		shrunk = false
		for smaller := range s.Smaller(args) {
			var err error
			if shrunk, err = fails(smaller); err != nil {
				return args, err
			} else if shrunk {
				args = smaller
				break
			}
		}
	}
	return args, nil
}

// Smaller yields valid inputs that are like args but smaller, the boldest first.
// Any chain of them ends.
func (s *Shape) Smaller(args function.Args) iter.Seq[function.Args] {
	return func(yield func(function.Args) bool) {
		root, err := s.toNode(args)
		if err != nil {
			return
		}
		k := &shrinker{Shape: s, from: root, weight: s.weigh(root), yield: yield, seen: map[key]bool{}}
		_ = k.eachPart(k.cut) && k.dropNumbers() && k.replaceNumbers() && k.eachPart(k.lower)
	}
}

// weight orders inputs by their nodes, and then by their numbers.
type weight struct {
	nodes   int
	numbers float64
}

func (s *Shape) weigh(root *node) weight {
	w := weight{nodes: root.count()}
	visit(s.top, root, nil, func(p *place, n *node, _ []int) bool {
		if !hasItems(p.typ) {
			w.numbers += math.Abs(float64(n.num-s.simplest(p, n.num))) + math.Ceil(n.float) - math.Floor(n.float)
		}
		return true
	})
	return w
}

// simplest is the number that a place's value shrinks towards.
func (s *Shape) simplest(p *place, n int64) int64 {
	switch {
	case p.typ == charType && len(p.choices) > 0:
		return p.choices[0].num
	case p.typ == charType && '0' <= n && n <= '9':
		return '0'
	case p.typ == charType && 'A' <= n && n <= 'Z':
		return 'A'
	case p.typ == charType:
		return 'a'
	}
	return s.outer[p.id].nearest(0)
}

// visit calls f for each node below n, a list before its items, until f returns false.
func visit(p *place, n *node, at []int, f func(*place, *node, []int) bool) bool {
	at = append(at, 0)
	for i := range n.items {
		at[len(at)-1] = i
		if item := &n.items[i]; !f(p.item(i), item, at) || item.items != nil && !visit(p.item(i), item, at, f) {
			return false
		}
	}
	return true
}

// shrinker's methods return false when no more inputs are wanted.
type shrinker struct {
	*Shape
	from   *node
	weight weight
	yield  func(function.Args) bool
	seen   map[key]bool
	work   int
}

func (k *shrinker) eachPart(f func(*place, *node, []int) bool) bool {
	return visit(k.top, k.from, nil, f)
}

// try yields a changed copy of the input if it is smaller, new and valid.
func (k *shrinker) try(change func(root *node)) bool {
	if k.work += k.weight.nodes * (4 + len(k.comparisons)) / 4; k.work > maxShrinkWork {
		return false
	}
	root := new(k.from.clone())
	change(root)
	w := k.weigh(root)
	if cmp.Or(cmp.Compare(w.nodes, k.weight.nodes), cmp.Compare(w.numbers, k.weight.numbers)) >= 0 {
		return true
	}
	if r, _ := k.broken(root); r != nil || k.seen[root.key()] {
		return true
	}
	k.seen[root.key()] = true
	return k.yield(k.toArgs(root))
}

func (n *node) at(path []int) *node {
	for _, index := range path {
		n = &n.items[index]
	}
	return n
}

func (n *node) remove(from, to int) { *n = listOf(slices.Delete(n.items, from, to)) }

// cut removes runs of a list's items: halves, then quarters, down to single ones.
func (k *shrinker) cut(p *place, list *node, at []int) bool {
	length := len(list.items)
	for run := length; run > 0; run /= 2 {
		if int64(length-run) < k.outer[p.id].lo {
			continue
		}
		for from := 0; from+run <= length; from += run {
			if !k.try(func(root *node) { root.at(at).remove(from, from+run) }) {
				return false
			}
			if at[len(at)-1] > 0 && len(at) > 1 {
				continue // What goes together has been tried with the first row.
			}
			for _, how := range []cutting{{}, {counts: true}, {deep: true, counts: true}, {deep: true}, {shorter: true}} {
				if !k.try(func(root *node) { how.apply(k.top, root, at, from, from+run) }) {
					return false
				}
			}
		}
	}
	return true
}

// cutting removes the same run from the lists that are as long as one, and as deep.
type cutting struct {
	// deep also cuts those at other depths, as a square table needs.
	deep bool
	// counts also lowers the arguments that could be the lists' length.
	counts bool
	// shorter also cuts those with one item less.
	shorter bool
}

func (c cutting) apply(top *place, root *node, at []int, from, to int) {
	length := root.at(at).num
	visit(top, root, nil, func(p *place, n *node, path []int) bool {
		switch {
		case hasItems(p.typ) && n.num == length && (c.deep || len(path) == len(at)):
			n.remove(from, to)
		case c.shorter && hasItems(p.typ) && n.num == length-1 && len(path) == len(at) && to < int(length):
			n.remove(from, to)
		case c.counts && len(path) == 1 && p.typ.IsInteger() && (n.num == length || n.num == length+1):
			n.num -= int64(to - from)
		}
		return true
	})
}

// numbers returns the different integers or letters of the input, the greatest first.
func (k *shrinker) numbers(wanted func(function.Type) bool) []int64 {
	var all []int64
	k.eachPart(func(p *place, n *node, _ []int) bool {
		if wanted(p.typ) {
			all = append(all, n.num)
		}
		return true
	})
	slices.Sort(all)
	slices.Reverse(all)
	return slices.Compact(all)
}

// dropNumbers removes a number with the items that hold it, and closes the gap.
// That takes a node out of a graph, or an item out of a permutation.
func (k *shrinker) dropNumbers() bool {
	for _, dropped := range k.numbers(function.Type.IsInteger) {
		holds := func(n node) bool {
			return n.items == nil && n.num == dropped || slices.ContainsFunc(n.items[:min(2, len(n.items))], func(end node) bool { return end.num == dropped })
		}
		ok := k.try(func(root *node) {
			visit(k.top, root, nil, func(p *place, n *node, at []int) bool {
				switch isEnd := len(at) != 3 || at[2] < 2; {
				case len(at) == 1 && p.typ.IsList() && (p.typ.Kind == function.Int || p.typ.Kind == function.Long):
					*n = listOf(slices.DeleteFunc(n.items, holds))
				case p.typ.IsInteger() && isEnd && n.num >= dropped && n.num > k.simplest(p, n.num):
					n.num--
				}
				return true
			})
		})
		if !ok {
			return false
		}
	}
	return true
}

// replaceNumbers lowers every occurrence of a number or a letter at once, which keeps ties.
func (k *shrinker) replaceNumbers() bool {
	for _, sort := range []func(function.Type) bool{function.Type.IsInteger, func(t function.Type) bool { return t == charType }} {
		for _, old := range k.numbers(sort) {
			for step := range lowerings {
				ok := k.try(func(root *node) {
					visit(k.top, root, nil, func(p *place, n *node, _ []int) bool {
						if sort(p.typ) && n.num == old {
							n.num = lowered(old, k.simplest(p, n.num), step)
						}
						return true
					})
				})
				if !ok {
					return false
				}
			}
		}
	}
	return true
}

const lowerings = 7

// lowered is a number on the way from n to the simplest, which is the first.
func lowered(n, simplest int64, step int) int64 {
	gap := n - simplest
	one := int64(cmp.Compare(gap, 0))
	return simplest + [lowerings]int64{0, one, gap / 10, gap / 2, gap - gap/4, gap - gap/16, gap - one}[step]
}

// lower makes one number smaller, or puts an earlier listed value in a string's place.
func (k *shrinker) lower(p *place, n *node, at []int) bool {
	if hasItems(p.typ) {
		return len(p.choices) == 0 || k.try(func(root *node) { *root.at(at) = p.choices[0].clone() })
	}
	for step := range lowerings {
		smaller := node{num: lowered(n.num, k.simplest(p, n.num), step)}
		if p.typ == floatType {
			smaller.float = float64(smaller.num)
		}
		if compareNodes(smaller, *n) != 0 && !k.try(func(root *node) { *root.at(at) = smaller }) {
			return false
		}
	}
	return true
}
