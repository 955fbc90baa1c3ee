package shell

import (
	"slices"

	"moobot/solver/internal/shrink"
)

// readableSwaps is the longest game whose swaps are worth simplifying one by one.
const readableSwaps = 4

// everySwap is in order of simplicity.
var everySwap = func() (swaps []Swap) {
	for _, cups := range [][2]uint8{{1, 2}, {1, 3}, {2, 3}, {2, 1}, {3, 1}, {3, 2}} {
		for guess := range uint8(Cups) {
			swaps = append(swaps, Swap{cups[0], cups[1], guess + 1})
		}
	}
	return swaps
}()

func simpler(input string) (inputs []string) {
	game, err := Parse(input)
	if err != nil {
		return nil
	}
	var games []Game
	if len(game) > 1 {
		for _, swap := range everySwap {
			games = append(games, Game{swap})
		}
	}
	if plain := slices.Repeat(Game{everySwap[0]}, len(game)); !slices.Equal(plain, game) {
		games = append(games, plain)
	}
	games = append(games, shrink.Shorter(game)...)
	for i := 0; i < len(game) && len(game) <= readableSwaps; i++ {
		for _, swap := range everySwap[:max(slices.Index(everySwap, game[i]), 0)] {
			games = append(games, slices.Replace(slices.Clone(game), i, i+1, swap))
		}
	}
	for _, g := range games {
		inputs = append(inputs, g.String())
	}
	return inputs
}
