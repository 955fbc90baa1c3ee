package moo

import (
	"iter"
	"math/big"
	"math/bits"
)

// Part is one of the three parts of S(k).
type Part int

// The parts, in order. S(0) is a middle block between two empty copies.
const (
	Left Part = iota
	Middle
	Right
)

// Step is one level of the descent towards a position.
type Step struct {
	Level int
	// Position counts from 1 within S(Level), and Offset within the Part of it
	// that holds the position.
	Position, Offset *big.Int
	Part             Part
	// Side is the length of each copy: that of S(Level-1).
	Side *big.Int
}

// Length returns the length of S(level), which is 2^(level+3) - level - 5.
func Length(level int) *big.Int {
	length := new(big.Int).SetBit(new(big.Int), level+3, 1)
	return length.Sub(length, big.NewInt(int64(level+5)))
}

func middleLength(level int) int { return level + 3 }

// Level returns the first level whose string reaches position n.
func Level(n *big.Int) int {
	level := max(n.BitLen()-3, 0)
	for Length(level).Cmp(n) < 0 {
		level++
	}
	return level
}

// Descend yields the steps from Level(n) down to the middle block that holds
// position n, which must be at least 1. A step's numbers are reused by the next
// step, so a caller that keeps them must copy them.
func Descend(n *big.Int) iter.Seq[Step] {
	if n.Sign() <= 0 {
		panic("moo: positions count from 1")
	}
	return func(yield func(Step) bool) {
		top := Level(n)
		step := Step{Position: new(big.Int).Set(n), Offset: new(big.Int), Side: Length(top)}
		middle := new(big.Int)
		for step.Level = top; ; step.Level-- {
			middle.SetInt64(int64(middleLength(step.Level)))
			step.Side.Sub(step.Side, middle).Rsh(step.Side, 1)
			switch {
			case step.Position.Cmp(step.Side) <= 0:
				step.Part = Left
				step.Offset.Set(step.Position)
			case step.Offset.Sub(step.Position, step.Side).Cmp(middle) <= 0:
				step.Part = Middle
			default:
				step.Part = Right
				step.Offset.Sub(step.Offset, middle)
			}
			if !yield(step) || step.Part == Middle {
				return
			}
			step.Position, step.Offset = step.Offset, step.Position
		}
	}
}

// Letter returns 'm' or 'o': the letter at position n, which must be at least 1.
func Letter(n *big.Int) byte {
	if landing(n).Offset.Int64() == 1 {
		return 'm'
	}
	return 'o'
}

// landing returns the last step of the descent.
func landing(n *big.Int) Step {
	var last Step
	for step := range Descend(earlierCopy(n)) {
		last = step
	}
	return last
}

// lowBits is the size of a position that is quick to descend from.
const lowBits = 32

// earlierCopy returns a position that lands where n does, and in few steps.
//
// A step into the right copy of S(k) takes off 2^(k+2) - 1: it clears the top bit
// and adds one. The descent can only end where all the high bits are ones, so the
// bits above a zero can go at once. A run of ones that does not end the descent at
// its top does not end it further down either.
func earlierCopy(n *big.Int) *big.Int {
	for n.Sign() > 0 && n.BitLen() > lowBits && n.Cmp(Length(n.BitLen()-3)) <= 0 {
		high := new(big.Int).Rsh(n, lowBits)
		ones := high.Add(high, big.NewInt(1)).TrailingZeroBits()
		cut := lowBits + int(ones)
		if cut == n.BitLen() {
			cut = lowBits
		}
		high.Rsh(n, uint(cut))
		steps := 0
		for _, word := range high.Bits() {
			steps += bits.OnesCount(uint(word))
		}
		low := new(big.Int).Sub(n, high.Lsh(high, uint(cut)))
		n = low.Add(low, big.NewInt(int64(steps)))
	}
	return n
}
