package moo

import (
	"math/big"
	"strconv"
	"strings"
)

// simpler offers the first positions one by one, since a wrong letter can be
// anywhere. Then come the first of each level, and steps down by halves, which find
// where a limit is passed.
func simpler(input string) (inputs []string) {
	n, err := strconv.ParseInt(strings.TrimSpace(input), 10, 64)
	if err != nil {
		return nil
	}
	first := Length(spelledLevel).Int64()
	for position := int64(1); position < n && position <= first; position++ {
		inputs = append(inputs, spell(position))
	}
	for level := spelledLevel; level < Level(big.NewInt(n)); level++ {
		if start := Length(level).Int64() + 1; start < n {
			inputs = append(inputs, spell(start))
		}
	}
	for step := n / 2; step > 0; step /= 2 {
		if n-step > first {
			inputs = append(inputs, spell(n-step))
		}
	}
	return inputs
}
