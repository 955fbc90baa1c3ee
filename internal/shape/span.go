package shape

import (
	"math"
	"math/bits"
	"unicode"

	"moobot/internal/function"
)

// span is the whole numbers from lo to hi. Its arithmetic stops at the ends of int64.
type span struct{ lo, hi int64 }

var (
	anyNumber = span{math.MinInt64, math.MaxInt64}
	noNumber  = span{math.MaxInt64, math.MinInt64}
)

func point(n int64) span { return span{n, n} }

// spanOf is what a type allows for a node's number.
func spanOf(t function.Type) span {
	switch {
	case hasItems(t):
		return span{0, math.MaxInt32}
	case t.Kind == function.Long:
		return anyNumber
	case t.Kind == function.Float:
		return span{-1e15, 1e15}
	case t.Kind == function.Bool:
		return span{0, 1}
	case t.Kind == function.Char:
		return span{0, unicode.MaxRune}
	}
	return span{math.MinInt32, math.MaxInt32}
}

func (s span) empty() bool           { return s.lo > s.hi }
func (s span) has(n int64) bool      { return s.lo <= n && n <= s.hi }
func (s span) meet(t span) span      { return span{max(s.lo, t.lo), min(s.hi, t.hi)} }
func (s span) join(t span) span      { return span{min(s.lo, t.lo), max(s.hi, t.hi)} }
func (s span) nearest(n int64) int64 { return max(s.lo, min(n, s.hi)) }
func (s span) size() int64           { return add(subtract(s.hi, s.lo), 1) }
func (s span) plus(t span) span      { return span{add(s.lo, t.lo), add(s.hi, t.hi)} }
func (s span) minus(t span) span     { return span{subtract(s.lo, t.hi), subtract(s.hi, t.lo)} }

func (s span) times(t span) span {
	a, b, c, d := multiply(s.lo, t.lo), multiply(s.lo, t.hi), multiply(s.hi, t.lo), multiply(s.hi, t.hi)
	return span{min(a, b, c, d), max(a, b, c, d)}
}

// factors are the numbers whose product with one of t can lie in s.
func (s span) factors(t span) span {
	if t.lo <= 0 {
		return anyNumber
	}
	f := span{min(divideUp(s.lo, t.lo), divideUp(s.lo, t.hi)), max(divideDown(s.hi, t.lo), divideDown(s.hi, t.hi))}
	if s.lo == math.MinInt64 {
		f.lo = s.lo
	}
	if s.hi == math.MaxInt64 {
		f.hi = s.hi
	}
	return f
}

func add(a, b int64) int64 {
	if sum := a + b; (sum > a) == (b > 0) {
		return sum
	}
	return extreme(b < 0)
}

func subtract(a, b int64) int64 {
	if difference := a - b; (difference < a) == (b > 0) {
		return difference
	}
	return extreme(b > 0)
}

func multiply(a, b int64) int64 {
	if high, low := bits.Mul64(magnitude(a), magnitude(b)); high == 0 && low <= math.MaxInt64 {
		return a * b
	}
	return extreme((a < 0) != (b < 0))
}

func extreme(negative bool) int64 {
	if negative {
		return math.MinInt64
	}
	return math.MaxInt64
}

func magnitude(n int64) uint64 {
	if n < 0 {
		return -uint64(n)
	}
	return uint64(n)
}

// divideDown and divideUp need a positive divisor.
func divideDown(a, b int64) int64 {
	if a%b < 0 {
		return a/b - 1
	}
	return a / b
}

func divideUp(a, b int64) int64 {
	if a%b > 0 {
		return a/b + 1
	}
	return a / b
}
