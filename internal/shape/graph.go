package shape

import (
	"slices"
)

// graph is about a list of edges, whose ends are its first two columns.
type graph struct {
	edges path
	// nodes is their number, if a rule gives it. They are numbered from first.
	nodes *expr
	first int64

	connected, unbranched, acyclic bool
	// simple forbids loops and repeated pairs, which are ordered if directed.
	simple, directed bool
}

type edge struct{ from, to int64 }

func (g *graph) paths() []path { return []path{g.edges.every().at(0), g.edges.every().at(1)} }

// mark merges the rules about one list.
func (g *graph) mark(root *place) {
	p := root.columns[g.edges.param()]
	if p.graph == nil {
		p.graph = &graph{edges: g.edges, directed: true}
	}
	all := p.graph
	if g.nodes != nil {
		all.nodes = g.nodes
		all.first = g.first
	}
	all.connected = all.connected || g.connected
	all.unbranched = all.unbranched || g.unbranched
	all.acyclic = all.acyclic || g.acyclic
	all.simple = all.simple || g.simple
	all.directed = all.directed && (!g.simple || g.directed)
}

// holds relies on the rule's comparisons, which keep the ends in range.
func (g *graph) holds(root *node) bool {
	rows := root.items[g.edges.param()].items
	edges := make([]edge, len(rows))
	for i, row := range rows {
		edges[i] = edge{row.items[0].num - g.first, row.items[1].num - g.first}
	}
	switch {
	case g.simple:
		return isSimple(edges, g.directed)
	case g.acyclic:
		return isAcyclic(edges)
	}
	nodes := g.nodes.span(func(t *term) span { return point(root.items[t.path.param()].num) }).lo
	return nodes >= 1 && isConnected(edges, nodes) && (!g.unbranched || isUnbranched(edges, nodes))
}

func isSimple(edges []edge, directed bool) bool {
	seen := make(map[edge]bool, len(edges))
	for _, e := range edges {
		if !directed {
			e = edge{min(e.from, e.to), max(e.from, e.to)}
		}
		if e.from == e.to || seen[e] {
			return false
		}
		seen[e] = true
	}
	return true
}

func isAcyclic(edges []edge) bool {
	next, entering := map[int64][]int64{}, map[int64]int{}
	for _, e := range edges {
		next[e.from] = append(next[e.from], e.to)
		entering[e.to]++
	}
	var free []int64
	for from := range next {
		if entering[from] == 0 {
			free = append(free, from)
		}
	}
	removed := 0
	for i := 0; i < len(free); i++ {
		for _, to := range next[free[i]] {
			removed++
			if entering[to]--; entering[to] == 0 {
				free = append(free, to)
			}
		}
	}
	return removed == len(edges)
}

func isConnected(edges []edge, nodes int64) bool {
	parent := countUp(nodes)
	find := func(v int64) int64 {
		for parent[v] != v {
			parent[v] = parent[parent[v]]
			v = parent[v]
		}
		return v
	}
	for _, e := range edges {
		if a, b := find(e.from), find(e.to); a != b {
			parent[a] = b
			nodes--
		}
	}
	return nodes == 1
}

func isUnbranched(edges []edge, nodes int64) bool {
	degrees := make([]int, nodes)
	for _, e := range edges {
		degrees[e.from]++
		degrees[e.to]++
	}
	return slices.Max(degrees) <= 2
}

func countUp(n int64) []int64 {
	numbers := make([]int64, n)
	for i := range numbers {
		numbers[i] = int64(i)
	}
	return numbers
}

// ends says what the comparisons of the two columns demand: no loops, and the
// smaller end first (1) or last (-1).
func (s *Shape) ends(g *graph) (noLoops bool, order int) {
	column := func(e *expr) int {
		return slices.IndexFunc(g.paths(), func(p path) bool { return e.term != nil && slices.Equal(e.term.path.steps, p.steps) })
	}
	noLoops = g.simple || g.acyclic
	for _, c := range s.comparisons {
		if left, right := column(c.left), column(c.right); left+right == 1 {
			noLoops = noLoops || c.relation == less || c.relation == unequal
			if c.relation == less || c.relation == atMost {
				order = right - left
			}
		}
	}
	return noLoops, order
}

// labels are the numbers that the graph's nodes may have.
func (b bounds) labels(p *place) span {
	return b.hull(p.find([]step{{every: true}, {index: 0}})).join(b.hull(p.find([]step{{every: true}, {index: 1}})))
}

// mostEdges bounds the length of a list without repeated pairs.
func (b bounds) mostEdges(p *place) int64 {
	nodes := max(b.labels(p).size(), 0)
	if pairs := multiply(nodes, nodes-1); !p.graph.directed || p.graph.acyclic {
		return pairs / 2
	}
	return multiply(nodes, nodes-1)
}

// makeEdges returns that many edges, or fewer if there are no more.
func (g *generator) makeEdges(p *place, count int) []edge {
	labels := g.bounds.labels(p)
	if p.graph.connected {
		labels = span{p.graph.first, p.graph.first + p.graph.nodes.span(g.bounds.of).lo - 1}
	}
	if count == 0 || labels.empty() {
		return nil
	}
	if !p.graph.connected && labels.size() > MaxItems {
		labels = window(labels, 0, int64(count)+1)
	}
	noLoops, order := g.ends(p.graph)
	edges := g.pairs(p, labels.size(), count, noLoops, order != 0)
	names := countUp(labels.size())
	g.work += len(names)
	if !p.graph.acyclic || order == 0 {
		shuffle(g.random, names)
	} else if order < 0 {
		slices.Reverse(names)
	}
	for i, e := range edges {
		e = edge{names[e.from] + labels.lo, names[e.to] + labels.lo}
		mayTurn := !p.graph.acyclic && (!p.graph.simple || !p.graph.directed)
		if order > 0 && e.from > e.to || order < 0 && e.from < e.to || order == 0 && mayTurn && g.chance(2) {
			e = edge{e.to, e.from}
		}
		edges[i] = e
	}
	shuffle(g.random, edges)
	return edges
}

// pairs joins nodes from 0. In a tree or an acyclic graph, each edge leads to a later node.
func (g *generator) pairs(p *place, nodes int64, count int, noLoops, ordered bool) []edge {
	var edges []edge
	var parents []int64
	if p.graph.connected {
		parents = g.parents(nodes, p.graph.unbranched)
		for child := int64(1); child < nodes; child++ {
			edges = append(edges, edge{parents[child], child})
		}
	}
	unique := p.graph.simple || p.every.distinct != nil
	oneWay := p.graph.acyclic || ordered || !p.graph.directed
	seen := map[edge]bool{}
	all := newDeck(span{0, nodes*nodes - 1})
	// Drawing at random finds the last few pairs of a dense graph too slowly.
	dense := unique && int64(count) > nodes*nodes/8
	for len(edges) < count && g.work < maxWork && (nodes > 1 || !noLoops) {
		g.work += hashWork
		pair := g.in(span{0, nodes*nodes - 1})
		if dense {
			var ok bool
			if pair, ok = all.draw(g.random); !ok {
				break
			}
		}
		e := edge{pair / nodes, pair % nodes}
		if oneWay {
			e = edge{min(e.from, e.to), max(e.from, e.to)}
		}
		if noLoops && e.from == e.to || unique && (seen[e] || parents != nil && e.to > 0 && parents[e.to] == e.from) {
			continue
		}
		if edges = append(edges, e); unique {
			seen[e] = true
		}
	}
	return edges
}

// parents makes a tree that is bushy, deep, a path or a star.
func (g *generator) parents(nodes int64, unbranched bool) []int64 {
	parents := make([]int64, nodes)
	style := g.below(8)
	for child := int64(1); child < nodes; child++ {
		switch {
		case unbranched || style == 0:
			parents[child] = child - 1
		case style == 1:
			parents[child] = 0
		case style <= 3:
			parents[child] = g.in(span{max(child-3, 0), child - 1})
		default:
			parents[child] = g.in(span{0, child - 1})
		}
	}
	return parents
}
