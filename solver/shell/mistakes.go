package shell

import (
	"slices"

	"moobot/solver"
)

// crashes is the score of a mistake that ends the program.
const crashes = -1

func mistakes() []solver.Mistake {
	return []solver.Mistake{
		mistake("starts_from_zero", func(_ Game, scores []int) int { return slices.Max(scores[:2]) }),
		mistake("starts_to_n", func(g Game, scores []int) int { return slices.Max(scores[:min(len(g), Cups)]) }),
		mistake("three_counters", func(_ Game, scores []int) int {
			if scores[2] > 0 {
				return crashes
			}
			return slices.Max(scores)
		}),
		mistake("largest_label", func(_ Game, scores []int) int {
			scored := slices.DeleteFunc(scores, func(score int) bool { return score == 0 })
			return scored[len(scored)-1] // every guess is right for some cup
		}),
		mistake("scores_first", func(g Game, _ []int) int {
			return g.bestWith(func(before uint8, s Swap) (scored, after uint8) {
				for turn := range (Game{s}).Play(before) {
					after = turn.Pebble
				}
				return before, after
			})
		}),
		mistake("no_else", func(g Game, _ []int) int {
			return g.bestWith(func(pebble uint8, s Swap) (scored, after uint8) {
				if pebble == s.B {
					pebble = s.A // and one under A goes to B, and straight back
				}
				return pebble, pebble
			})
		}),
	}
}

// bestWith plays the game by another rule, which says where the pebble is when
// the guess is scored, and where it ends the turn.
func (g Game) bestWith(rule func(pebble uint8, s Swap) (scored, after uint8)) (best int) {
	for start := uint8(1); start <= Cups; start++ {
		pebble, score := start, 0
		for _, swap := range g {
			var scored uint8
			scored, pebble = rule(pebble, swap)
			if scored == swap.Guess {
				score++
			}
		}
		best = max(best, score)
	}
	return best
}

func mistake(id string, answer func(g Game, rightScores []int) int) solver.Mistake {
	return solver.NewMistake("shell", id, func(input string) solver.Outcome {
		if game, err := Parse(input); err == nil {
			scores := game.Scores()
			if score := answer(game, scores[:]); score != crashes {
				return solver.Outcome{Output: output(score)}
			}
		}
		return solver.Outcome{Failure: solver.Crash}
	})
}
