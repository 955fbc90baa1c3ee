package shape

import (
	"math/bits"
	"math/rand/v2"
)

// random uses only PCG's own stream, since a release of Go may change what rand.Rand makes of it.
type random struct{ source *rand.PCG }

func newRandom(seed uint64) random {
	// PCG's first numbers for seeds that differ little are alike unless both halves differ.
	return random{rand.NewPCG(seed, seed*0x9e3779b97f4a7c15+1)}
}

func (r random) in(s span) int64 {
	size := uint64(s.hi) - uint64(s.lo) + 1
	if size == 0 {
		return int64(r.source.Uint64())
	}
	offset, _ := bits.Mul64(r.source.Uint64(), size)
	return s.lo + int64(offset)
}

func (r random) below(n int) int { return int(r.in(span{0, int64(n) - 1})) }

// chance is true once in n times.
func (r random) chance(n int) bool { return r.below(n) == 0 }

func shuffle[T any](r random, items []T) {
	for i := range items {
		j := r.below(i + 1)
		items[i], items[j] = items[j], items[i]
	}
}

// deck draws numbers without repeats. It is a shuffle that stores only what it has moved.
type deck struct {
	left  span
	moved map[int64]int64
}

func newDeck(numbers span) *deck { return &deck{left: numbers, moved: map[int64]int64{}} }

func (d *deck) draw(r random) (int64, bool) {
	if d.left.empty() {
		return 0, false
	}
	position := r.in(d.left)
	drawn := d.at(position)
	d.moved[position] = d.at(d.left.lo)
	delete(d.moved, d.left.lo)
	if d.left.lo == d.left.hi {
		d.left = noNumber
	} else {
		d.left.lo++
	}
	return drawn, true
}

func (d *deck) at(position int64) int64 {
	if n, ok := d.moved[position]; ok {
		return n
	}
	return position
}

// window returns the part of allowed that is within reach of its number nearest to centre.
func window(allowed span, centre, reach int64) span {
	centre = allowed.nearest(centre)
	return allowed.meet(span{subtract(centre, reach), add(centre, reach)})
}
