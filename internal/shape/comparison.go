package shape

import (
	"math"
	"slices"

	"moobot/internal/function"
)

// term is a quantity of the input: the number at a path, or a total of several.
type term struct {
	path path
	// total is "sum", "min" or "max" of the group, whose scope is then the path.
	total string
	group group
	// places are those of the path, and members those of the group.
	places, members []*place
}

func (t *term) isFloat() bool {
	float := function.Type{Kind: function.Float}
	return t.path.typ == float || t.group.members.typ == float
}

// expr is a constant, a term, or an operator with two operands.
type expr struct {
	constant    int64
	term        *term
	op          byte
	left, right *expr
}

func constant(n int64) *expr                  { return &expr{constant: n} }
func numberAt(p path) *expr                   { return &expr{term: &term{path: p}} }
func operate(a *expr, op byte, b *expr) *expr { return &expr{op: op, left: a, right: b} }

func (e *expr) terms() []*term {
	switch {
	case e.term != nil:
		return []*term{e.term}
	case e.op != 0:
		return slices.Concat(e.left.terms(), e.right.terms())
	}
	return nil
}

// isLinear reports whether narrowing by e is exact.
func (e *expr) isLinear() bool {
	return e.op == 0 || (e.op == '+' || e.op == '-') && e.left.isLinear() && e.right.isLinear()
}

// span returns the values that e can have, given those of its terms.
func (e *expr) span(of func(*term) span) span {
	switch {
	case e.term != nil:
		return of(e.term)
	case e.op == 0:
		return point(e.constant)
	}
	a, b := e.left.span(of), e.right.span(of)
	switch {
	case e.op == '+':
		return a.plus(b)
	case e.op == '-':
		return a.minus(b)
	case e.op == '*':
		return a.times(b)
	case e.op == '/': // The divisor is a positive constant.
		return span{divideDown(a.lo, b.lo), divideDown(a.hi, b.lo)}
	case a.lo == a.hi && b.lo == b.hi && b.lo > 0:
		return point((a.lo%b.lo + b.lo) % b.lo)
	}
	return span{0, max(b.hi, 1) - 1}
}

// narrow tells limit what each term must be for e to lie in want.
func (e *expr) narrow(want span, of func(*term) span, limit func(*term, span)) {
	if e.term != nil {
		limit(e.term, want)
	}
	if e.op == 0 {
		return
	}
	a, b := e.left.span(of), e.right.span(of)
	switch e.op {
	case '+':
		e.left.narrow(want.minus(b), of, limit)
		e.right.narrow(want.minus(a), of, limit)
	case '-':
		e.left.narrow(want.plus(b), of, limit)
		e.right.narrow(a.minus(want), of, limit)
	case '*':
		e.left.narrow(want.factors(b), of, limit)
		e.right.narrow(want.factors(a), of, limit)
	case '/':
		e.left.narrow(want.times(b).plus(span{0, b.lo - 1}), of, limit)
	}
}

func (e *expr) float(of func(*term) float64) float64 {
	switch {
	case e.term != nil:
		return of(e.term)
	case e.op == 0:
		return float64(e.constant)
	}
	switch a, b := e.left.float(of), e.right.float(of); e.op {
	case '+':
		return a + b
	case '-':
		return a - b
	case '*':
		return float64(a * b) // The conversion keeps a processor from fusing it with a sum.
	case '/':
		return a / b
	default:
		return math.Mod(a, b)
	}
}

type relation uint8

const (
	less relation = iota
	atMost
	equal
	unequal
)

// comparison must hold for every value of its letters.
type comparison struct {
	left, right *expr
	relation    relation
	terms       []*term
	// deepest has every letter that the other terms have.
	deepest *term
	isFloat bool
	rule    *rule
}

// possible reports whether some values of the terms satisfy the comparison.
func (c *comparison) possible(of func(*term) span) bool {
	a, b := c.left.span(of), c.right.span(of)
	switch {
	case c.relation == equal:
		return !a.meet(b).empty()
	case c.relation == unequal:
		return c.isFloat || a != b || a.lo != a.hi
	case c.relation == less && !c.isFloat:
		return a.lo < b.hi
	}
	return a.lo <= b.hi
}

// narrow tells limit what each term must be.
func (c *comparison) narrow(of func(*term) span, limit func(*term, span)) {
	a, b := c.left.span(of), c.right.span(of)
	switch c.relation {
	case equal:
		c.left.narrow(b, of, limit)
		c.right.narrow(a, of, limit)
	case unequal:
	case less, atMost:
		var gap int64
		if c.relation == less && !c.isFloat {
			gap = 1
		}
		c.left.narrow(span{math.MinInt64, subtract(b.hi, gap)}, of, limit)
		c.right.narrow(span{add(a.lo, gap), math.MaxInt64}, of, limit)
	}
}

// input evaluates comparisons on nodes.
type input struct {
	root *node
	// totals keeps the last value of each, so that "a[i] <= sum(a)" is not quadratic.
	totals map[*term]cachedTotal
}

type cachedTotal struct {
	scope, value *node
}

// value returns the node of a term, or nil if there is none, as for the maximum of an empty list.
func (in *input) value(t *term, letters []int) *node {
	n := resolve(in.root, t.path.steps, letters)
	if n == nil || t.total == "" {
		return n
	}
	if in.totals == nil {
		in.totals = map[*term]cachedTotal{}
	}
	if in.totals[t].scope != n {
		in.totals[t] = cachedTotal{n, t.add(n, letters)}
	}
	return in.totals[t].value
}

func (t *term) add(scope *node, letters []int) *node {
	var total *node
	if t.total == "sum" {
		total = &node{}
	}
	for n := range t.group.within(scope, letters) {
		switch {
		case t.total == "sum":
			total.num = add(total.num, n.num)
			total.float += n.float
		case total == nil, (n.num < total.num || n.num == total.num && n.float < total.float) == (t.total == "min"):
			total = n
		}
	}
	return total
}

// holds is true also where a term has no value.
func (in *input) holds(c *comparison, letters []int) bool {
	missing := false
	value := func(t *term) node {
		if n := in.value(t, letters); n != nil {
			return *n
		}
		missing = true
		return node{}
	}
	if !c.isFloat {
		return c.possible(func(t *term) span { return point(value(t).num) }) || missing
	}
	of := func(t *term) float64 {
		if t.isFloat() {
			return value(t).float
		}
		return float64(value(t).num)
	}
	a, b := c.left.float(of), c.right.float(of)
	return [...]bool{less: a < b, atMost: a <= b, equal: a == b, unequal: a != b}[c.relation] || missing
}

// holdsEverywhere otherwise returns the path of the first item at fault, if it is not a whole argument.
func (in *input) holdsEverywhere(c *comparison) (at []int, ok bool) {
	deepest := c.deepest.path
	ok = walk(in.root, deepest.steps, make([]int, 0, len(deepest.letters)), func(_ *node, letters []int) bool {
		if in.holds(c, letters) {
			return true
		}
		for _, s := range deepest.steps {
			if s.every {
				s.index = letters[s.index]
			}
			at = append(at, s.index)
		}
		return false
	})
	if deepest.isParam() {
		return nil, ok
	}
	return at, ok
}
