package shell

import (
	"fmt"
	"slices"
	"strconv"

	"moobot/solver"
)

// Trace plays the game once for each starting cup, and compares the scores. It
// shows as many swaps as the official limits allow.
func Trace(input string) (solver.Trace, error) {
	game, err := Parse(input)
	if err != nil {
		return nil, err
	}
	shown, scores := game[:min(len(game), officialMaxSwaps)], game.Scores()
	trace := solver.Trace{{Lines: []solver.Text{solver.Say("shell.trace.method")}, Figure: shown.figure(len(game))}}
	if len(shown) < len(game) {
		trace[0].Lines = append(trace[0].Lines, solver.Say("shell.trace.swaps_left").Num("shown", len(shown)).Count(len(game)-len(shown)))
	}
	for i, score := range scores {
		trace = append(trace, solver.Section{
			Title: solver.Say("shell.trace.start").Num("cup", i+1).Num("score", score),
			Table: shown.table(uint8(i + 1)),
		})
	}
	return append(trace, solver.Section{
		Title: solver.Say("shell.trace.comparison"),
		Lines: []solver.Text{describeWinners(scores), solver.Say("shell.trace.answer").Num("score", slices.Max(scores[:]))},
	}), nil
}

func (g Game) table(start uint8) solver.Table {
	cups := [...]string{1: "O X X", 2: "X O X", 3: "X X O"}
	table := solver.Table{
		Header: []solver.Text{
			solver.Literal("#"), solver.Say("shell.trace.swap"), solver.Literal("1 2 3"), solver.Say("shell.trace.guess"), solver.Say("shell.trace.score"),
		},
		Rows: [][]solver.Text{solver.Row("0", "", cups[start], "", "0")},
	}
	for turn := range g.Play(start) {
		guess := strconv.Itoa(int(turn.Guess))
		if turn.Pebble == turn.Guess {
			guess += " +1"
		}
		table.Rows = append(table.Rows,
			solver.Row(strconv.Itoa(len(table.Rows)), fmt.Sprint(turn.A, "-", turn.B), cups[turn.Pebble], guess, strconv.Itoa(turn.Score)))
	}
	return table
}
