package shell

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"moobot/solver"
)

func drills() []solver.Drill {
	return []solver.Drill{{ID: "pebble", Ask: askPebble}, {ID: "start", Ask: askStart}, {ID: "score", Ask: askScore}}
}

// askPebble needs no care to be fair: after any swap, each cup is as likely as another.
func askPebble(random *rand.Rand, level int) solver.Question {
	game, start := randomGame(random, 1+2*level), uint8(1+random.IntN(Cups))
	q := solver.Question{Prompt: solver.Say("shell.drill.pebble.ask").Num("cup", int(start)), Input: game.String()}
	var swaps []string
	path, stuck := []string{strconv.Itoa(int(start))}, start
	before, now := start, start
	for turn := range game.Play(start) {
		swaps, path = append(swaps, fmt.Sprint(turn.A, "-", turn.B)), append(path, strconv.Itoa(int(turn.Pebble)))
		before, now = now, turn.Pebble
		if stuck == turn.B {
			stuck = turn.A
		}
	}
	q.Setting = solver.Section{Lines: []solver.Text{solver.Say("shell.drill.pebble.swaps")}, Code: strings.Join(swaps, "  ")}
	q.Working = solver.Section{Lines: []solver.Text{solver.Say("shell.drill.pebble.so").With("path", strings.Join(path, " → "))}}
	q.Offer("1", "2", "3")
	q.Right = int(now) - 1
	q.Blame(int(stuck)-1, "shell", "no_else")
	q.Blame(int(before)-1, "shell", "last_swap")
	return q
}

// gameQuestion shows a game, and works it through for all three pebbles at once.
func gameQuestion(game Game, prompt solver.Text) solver.Question {
	table := solver.Table{Header: []solver.Text{solver.Say("shell.trace.swap"), solver.Say("shell.trace.guess")}}
	for _, swap := range game {
		table.Rows = append(table.Rows, solver.Row(fmt.Sprint(swap.A, "-", swap.B), strconv.Itoa(int(swap.Guess))))
	}
	q := solver.Question{
		Setting: solver.Section{Lines: []solver.Text{solver.Say("shell.drill.rule")}, Table: solver.Table{Header: table.Header, Rows: slices.Clone(table.Rows)}},
		Prompt:  prompt, Input: game.String(),
	}
	for start := range uint8(Cups) {
		table.Header = append(slices.Clip(table.Header), solver.Say("shell.drill.from").Num("cup", int(start+1)))
		for i, turn := range slices.Collect(game.Play(start + 1)) {
			cell := strconv.Itoa(int(turn.Pebble))
			if turn.Pebble == turn.Guess {
				cell += "*"
			}
			table.Rows[i] = append(slices.Clip(table.Rows[i]), solver.Literal(cell))
		}
	}
	scores := game.Scores()
	q.Working = solver.Section{Table: table, Lines: []solver.Text{
		solver.Say("shell.drill.scores").Num("first", scores[0]).Num("second", scores[1]).Num("third", scores[2]),
	}}
	return q
}

func askStart(random *rand.Rand, level int) solver.Question {
	for {
		game := randomGame(random, 1+2*level)
		scores := game.Scores()
		if ranked := slices.Sorted(slices.Values(scores[:])); ranked[1] == ranked[2] {
			continue
		}
		q := gameQuestion(game, solver.Say("shell.drill.start.ask"))
		q.Offer("1", "2", "3")
		q.Right = slices.Index(scores[:], slices.Max(scores[:]))
		q.Blame(slices.Index(scores[:], slices.Max(scores[:2])), "shell", "starts_from_zero")
		if scores[2] > 0 {
			q.Blame(2, "shell", "largest_label")
		}
		return q
	}
}

// askScore picks the answer first, among the scores that such a game can have, and
// then looks for a game on which a known mistake gives one of the others.
func askScore(random *rand.Rand, level int) solver.Question {
	const options = 3
	swaps := 2 + 2*level
	lowest, right := (swaps+Cups-1)/Cups, random.IntN(options)
	for {
		game := randomGame(random, swaps)
		if scores := game.Scores(); slices.Max(scores[:]) != lowest+right {
			continue
		}
		q := gameQuestion(game, solver.Say("shell.drill.score.ask"))
		for i := range options {
			q.Offer(strconv.Itoa(lowest + i))
		}
		q.Right = right
		for _, mistake := range mistakes() {
			score, _ := strconv.Atoi(strings.TrimSpace(mistake.Run(q.Input).Output)) // a crash gives no option
			if i := score - lowest; i >= 0 && i < options && i != right && q.Options[i].Mistake == "" {
				q.Options[i].Mistake = mistake.Name.Key
			}
		}
		if slices.ContainsFunc(q.Options, func(o solver.Option) bool { return o.Mistake != "" }) {
			return q
		}
	}
}

// reveals holds for any game that starts with the same swaps, whatever the guesses.
func reveals(input, asked string) bool {
	game, _ := Parse(input) // an input with a fault has no swaps
	secret, _ := Parse(asked)
	return len(game) >= len(secret) && slices.EqualFunc(game[:len(secret)], secret, func(a, b Swap) bool { return a.A+a.B == b.A+b.B })
}
