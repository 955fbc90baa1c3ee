package solver

import "math/rand/v2"

// Size is a kind of generated input.
type Size string

// The sizes.
const (
	// Small inputs can be worked by hand.
	Small Size = "small"
	// Large inputs are at or near the official limits.
	Large Size = "large"
	// Edge inputs are the ends of every limit and awkward but legal values.
	Edge Size = "edge"
)

// Generator makes a problem's inputs.
type Generator struct {
	Small, Large func(*rand.Rand) string
	// Any makes an input of any size, for the judge's random tests.
	Any func(*rand.Rand) string
	// Edges lists the edge cases, which between them expose every known mistake.
	Edges func() []string
}

// Generate returns the input that a seed stands for. Seeds 1, 2, 3 and so on go
// through the edge cases in order, and then round again.
func (g Generator) Generate(size Size, seed uint64) string {
	random := rand.New(rand.NewPCG(seed, 0))
	switch size {
	case Large:
		return g.Large(random)
	case Edge:
		edges := g.Edges()
		return edges[(seed-1)%uint64(len(edges))]
	default:
		return g.Small(random)
	}
}

// Seed turns a random number into a seed that is short enough to pass on.
func (g Generator) Seed(size Size, random uint64) uint64 {
	if size == Edge && g.Edges != nil {
		return 1 + random%uint64(len(g.Edges()))
	}
	return 1 + random%99_999
}
