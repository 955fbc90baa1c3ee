package shell

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

// String spells a game as an input.
func (g Game) String() string {
	var input strings.Builder
	fmt.Fprintln(&input, len(g))
	for _, swap := range g {
		fmt.Fprintln(&input, swap.A, swap.B, swap.Guess)
	}
	return input.String()
}

func randomGame(random *rand.Rand, swaps int) Game {
	game := make(Game, swaps)
	for i := range game {
		cups := random.Perm(Cups)
		game[i] = Swap{A: uint8(cups[0] + 1), B: uint8(cups[1] + 1), Guess: uint8(random.IntN(Cups) + 1)}
	}
	return game
}

func small(random *rand.Rand) string { return randomGame(random, 1+random.IntN(6)).String() }
func large(random *rand.Rand) string { return randomGame(random, officialMaxSwaps).String() }

func anySize(random *rand.Rand) string {
	return randomGame(random, 1+random.IntN(officialMaxSwaps)).String()
}

// aimed returns the longest game, in which guess i is right for the pebble that
// started under cup start(i).
func aimed(start func(i int) uint8) Game {
	game := make(Game, officialMaxSwaps)
	for i := range game {
		game[i] = Swap{A: uint8(i%Cups + 1), B: uint8((i+1+i/Cups%2)%Cups + 1)}
		for turn := range game[:i+1].Play(start(i)) {
			game[i].Guess = turn.Pebble
		}
	}
	return game
}

func edges() (inputs []string) {
	for _, game := range []Game{
		// One swap, won by each cup in turn.
		{{1, 2, 2}}, {{1, 2, 1}}, {{1, 2, 3}}, {{3, 1, 1}},
		{{2, 3, 2}, {3, 2, 3}},
		// A three-way tie, and a win for cup 1 in which cup 3 also scores.
		{{1, 2, 1}, {1, 2, 1}, {1, 2, 3}},
		{{2, 3, 1}, {2, 3, 1}, {1, 2, 3}},
		// The highest answer for each cup, and the lowest that 100 swaps allow.
		aimed(func(int) uint8 { return 1 }), aimed(func(int) uint8 { return 2 }), aimed(func(int) uint8 { return 3 }),
		aimed(func(i int) uint8 { return uint8(i%Cups + 1) }),
	} {
		inputs = append(inputs, game.String())
	}
	return inputs
}
