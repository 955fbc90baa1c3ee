package turns

import (
	"math"
	"time"
)

const (
	// halfLife is how soon the use of a slot is forgotten.
	halfLife = 10 * time.Second
	// memberWeight makes a member's own use count for more than the space's, so that
	// those who share a space with an endless loop do not pay much for it.
	memberWeight = 4
	// lostWeight is how many more times an interrupted command's time is charged, since
	// it was only the start of what that command needs.
	lostWeight = 3
)

// account is a member's, or without a member, a whole space's.
type account struct{ space, member string }

// usage is for how many seconds each account has held a slot lately.
type usage map[account]float64

func (u usage) charge(o Owner, held time.Duration) {
	u[account{space: o.Space}] += held.Seconds()
	u[account{o.Space, o.Member}] += held.Seconds()
}

func (u usage) fade(passed time.Duration) {
	const negligible = 1e-6
	kept := math.Exp2(-passed.Seconds() / halfLife.Seconds())
	for a := range u {
		u[a] *= kept
		if u[a] < negligible {
			delete(u, a)
		}
	}
}

// of returns what counts against an owner. Whoever has least goes first.
func (u usage) of(o Owner) float64 {
	return u[account{space: o.Space}] + memberWeight*u[account{o.Space, o.Member}]
}
