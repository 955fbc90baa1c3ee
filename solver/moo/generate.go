package moo

import (
	"math/big"
	"math/rand/v2"
	"slices"
	"strconv"
)

func spell(n int64) string { return strconv.FormatInt(n, 10) + "\n" }

// aimed returns a position from low to high, as likely an m as an o, which a
// blind choice is not: three letters in four are o.
func aimed(random *rand.Rand, low, high int64) string {
	for wanted := "mo"[random.IntN(2)]; ; {
		if n := low + random.Int64N(high-low+1); Letter(big.NewInt(n)) == wanted {
			return spell(n)
		}
	}
}

func small(random *rand.Rand) string { return aimed(random, 1, Length(spelledLevel).Int64()) }
func large(random *rand.Rand) string { return aimed(random, officialMax/10, officialMax) }

// anySize is as likely to have three digits as eight.
func anySize(random *rand.Rand) string {
	high := int64(officialMax) >> random.IntN(24)
	return aimed(random, high/2, high)
}

// edges are both ends of the limits, and the letters on each side of the seams
// of the first and the last levels.
func edges() (inputs []string) {
	positions := []int64{1, officialMax, officialMax - 2, 2}
	for _, level := range []int{1, 2, 3, 10, 26, 27} {
		side, middle := Length(level-1).Int64(), int64(middleLength(level))
		for _, n := range []int64{side, side + 1, side + 2, side + middle, side + middle + 1, 2*side + middle} {
			if n <= officialMax && !slices.Contains(positions, n) {
				positions = append(positions, n)
			}
		}
	}
	for _, n := range positions {
		inputs = append(inputs, spell(n))
	}
	return inputs
}
