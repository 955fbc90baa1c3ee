package shape

import (
	"iter"
	"slices"

	"moobot/internal/function"
)

// path names values, as a[i][0] does. Its first step chooses the parameter.
type path struct {
	steps []step
	// letters are the names of the indexes that range over a list, in order.
	letters []string
	typ     function.Type
}

// step is a fixed index, or one of the path's letters by its position.
type step struct {
	every bool
	index int
}

func (p path) param() int { return p.steps[0].index }

// isParam reports whether the path names a whole argument.
func (p path) isParam() bool { return len(p.steps) == 1 }

// every returns the path of the items.
func (p path) every() path { return p.everyAs("") }

func (p path) everyAs(letter string) path {
	at := slices.Index(p.letters, letter)
	if at < 0 || letter == "" {
		at = len(p.letters)
		p.letters = append(slices.Clip(p.letters), letter)
	}
	return p.then(step{every: true, index: at})
}

func (p path) at(index int) path { return p.then(step{index: index}) }

func (p path) then(s step) path {
	return path{steps: append(slices.Clip(p.steps), s), letters: p.letters, typ: itemType(p.typ)}
}

// downTo descends through lists and strings until the type is of that sort.
func (p path) downTo(wanted func(function.Type) bool) (path, bool) {
	for !wanted(p.typ) && hasItems(p.typ) {
		p = p.every()
	}
	return p, wanted(p.typ)
}

// resolve returns the node that steps lead to when the letters have these values, or nil.
func resolve(n *node, steps []step, letters []int) *node {
	for _, s := range steps {
		index := s.index
		if s.every && s.index >= len(letters) {
			return nil
		} else if s.every {
			index = letters[s.index]
		}
		if index >= len(n.items) {
			return nil
		}
		n = &n.items[index]
	}
	return n
}

// walk visits the nodes that steps lead to, with the letters' values, until visit returns false.
func walk(n *node, steps []step, letters []int, visit func(*node, []int) bool) bool {
	if len(steps) == 0 {
		return visit(n, letters)
	}
	if s := steps[0]; !s.every || s.index < len(letters) {
		next := resolve(n, steps[:1], letters)
		return next == nil || walk(next, steps[1:], letters, visit)
	}
	letters = append(letters, 0)
	for i := range n.items {
		letters[len(letters)-1] = i
		if !walk(&n.items[i], steps[1:], letters, visit) {
			return false
		}
	}
	return true
}

// nodes yields every node that the path names.
func (p path) nodes(root *node) iter.Seq[*node] {
	return group{members: p}.within(root, nil)
}

// group is values that belong together: the members below each node of the scope.
type group struct {
	scope, members path
}

// groupOf reads a path as people mean it: the items of a list, or else a column.
func groupOf(p path) (group, bool) {
	first := slices.IndexFunc(p.steps, func(s step) bool { return s.every })
	if last := p.steps[len(p.steps)-1]; hasItems(p.typ) && (first < 0 || last.every) {
		return group{scope: p, members: p.every()}, true
	}
	if first < 0 {
		return group{}, false
	}
	return group{scope: path{steps: p.steps[:first]}, members: p}, true
}

// within yields the members below one node of the scope.
func (g group) within(scope *node, letters []int) iter.Seq[*node] {
	return func(yield func(*node) bool) {
		letters = append(make([]int, 0, len(g.members.letters)), letters[:min(len(letters), len(g.scope.letters))]...)
		walk(scope, g.below(), letters, func(n *node, _ []int) bool { return yield(n) })
	}
}

// below are the steps from the scope to the members.
func (g group) below() []step { return g.members.steps[len(g.scope.steps):] }

// all reports whether a test holds for the members below each node of the scope.
func (g group) all(root *node, test func(members []*node) bool) bool {
	var members []*node
	return walk(root, g.scope.steps, nil, func(scope *node, letters []int) bool {
		members = slices.AppendSeq(members[:0], g.within(scope, letters))
		return test(members)
	})
}
