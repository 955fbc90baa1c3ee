package moo

import (
	"fmt"
	"math/big"
	"strconv"
	"strings"

	"moobot/solver"
)

// What a trace shows at most.
const (
	tracedPositions = 5
	// tracedLevels covers the official limits. A longer descent shows its two ends.
	tracedLevels = 28
	// spelledLevel is the longest string that is written out.
	spelledLevel = 4
)

const memoryLimitMB = 128

// Trace follows each position down the levels to its letter.
func Trace(input string) (solver.Trace, error) {
	runs, err := Parse(input)
	if err != nil {
		return nil, err
	}
	var trace solver.Trace
	count := 0
	for _, run := range runs {
		for n := range run.Positions() {
			if count++; count <= tracedPositions {
				trace = append(trace, tracePosition(n)...)
			}
		}
	}
	if count > tracedPositions {
		trace = append(trace, solver.Section{Lines: []solver.Text{solver.Say("moo.trace.positions_left").Count(count - tracedPositions)}})
	}
	return trace, nil
}

// descent is the steps that a trace shows.
type descent struct {
	n     *big.Int
	steps []Step
	// skipped is how many steps are left out of the middle.
	skipped int
}

func descend(n *big.Int) descent {
	const kept = 8
	d := descent{n: n}
	top, bottom := Level(n), landing(n).Level
	if levels := top - bottom + 1; levels > tracedLevels {
		d.skipped = levels - 2*kept
	}
	for step := range Descend(n) {
		if d.skipped > 0 && top-step.Level >= kept && step.Level-bottom >= kept {
			continue
		}
		step.Position, step.Offset, step.Side = new(big.Int).Set(step.Position), new(big.Int).Set(step.Offset), new(big.Int).Set(step.Side)
		d.steps = append(d.steps, step)
	}
	return d
}

// skipsBefore reports whether the steps that are left out come just before step i.
func (d descent) skipsBefore(i int) bool { return d.skipped > 0 && i == len(d.steps)/2 }

func (d descent) last() Step { return d.steps[len(d.steps)-1] }

func tracePosition(n *big.Int) solver.Trace {
	d, top := descend(n), Level(n)
	start := solver.Section{
		Title:  solver.Say("moo.trace.title").With("n", shown(n)),
		Figure: d.figure(),
		Lines:  []solver.Text{solver.Say("moo.trace.start").Num("top", top).With("length", shown(Length(top)))},
	}
	if top > 0 {
		start.Lines, start.Table = append(start.Lines, solver.Say("moo.trace.method")), d.table()
	}
	ending := solver.Say("moo.trace.other_letter")
	if Letter(n) == 'm' {
		ending = solver.Say("moo.trace.first_letter")
	}
	result := solver.Section{Lines: []solver.Text{ending.With("letter", shown(d.last().Offset)).Num("level", d.last().Level)}}
	if d.last().Level == 0 {
		result.Lines[0] = solver.Say("moo.trace.in_start").With("letter", shown(d.last().Offset)).With("answer", string(Letter(n)))
	}
	if d.skipped > 0 {
		result.Lines = append([]solver.Text{solver.Say("moo.trace.levels_left").Count(d.skipped)}, result.Lines...)
	}
	if top <= spelledLevel {
		result.Lines, result.Code = append(result.Lines, solver.Say("moo.trace.letters").Num("top", top)), spellOut(top, int(n.Int64()))
	}
	return solver.Trace{start, result, {Lines: []solver.Text{memory(top)}}}
}

func (p Part) name() solver.Text {
	return [...]solver.Text{Left: solver.Say("moo.part.left"), Middle: solver.Say("moo.part.middle"), Right: solver.Say("moo.part.right")}[p]
}

// table leaves out the last column when the numbers are too long for a phone,
// since the next row starts with the same number.
func (d descent) table() solver.Table {
	narrow := d.n.BitLen() > 20
	table := solver.Table{Header: []solver.Text{
		solver.Literal("k"), solver.Literal("N"), solver.Say("moo.trace.copy"), solver.Say("moo.trace.block"), solver.Say("moo.trace.part"),
	}}
	if !narrow {
		table.Header = append(table.Header, solver.Say("moo.trace.becomes"))
	}
	for i, step := range d.steps {
		if d.skipsBefore(i) {
			table.Rows = append(table.Rows, solver.Row("…"))
		}
		row := append(solver.Row(strconv.Itoa(step.Level), brief(step.Position), brief(step.Side), strconv.Itoa(middleLength(step.Level))), step.Part.name())
		if step.Level == 0 {
			row = append(row[:2], solver.Row("", "", "moo")...)
		}
		if !narrow {
			row = append(row, solver.Literal(brief(step.Offset)))
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}

// brief spells a number in at most ten characters.
func brief(n *big.Int) string {
	digits := n.String()
	if len(digits) > 10 {
		return fmt.Sprintf("%s.%se%d", digits[:1], digits[1:4], len(digits)-1)
	}
	return digits
}

// spellOut writes S(level) with each part on new lines, and a caret under letter n.
func spellOut(level, n int) string {
	const lineLength = 28
	var text strings.Builder
	side, position := int(Length(level).Int64()-int64(middleLength(level)))/2, 1
	for _, length := range []int{side, middleLength(level), side} {
		for end := position + length; position < end; {
			first := position
			fmt.Fprintf(&text, "%3d ", first)
			for ; position < min(end, first+lineLength); position++ {
				text.WriteByte(Letter(big.NewInt(int64(position))))
			}
			if text.WriteByte('\n'); n >= first && n < position {
				fmt.Fprintf(&text, "%*s %d\n", len("123 ")+n-first+1, "^", n)
			}
		}
	}
	return text.String()
}

func memory(level int) solver.Text {
	length := Length(level)
	if length.Cmp(big.NewInt(1e6)) < 0 {
		return solver.Say("moo.trace.memory_small").Num("limit", memoryLimitMB)
	}
	size, _ := new(big.Float).SetInt(length).Float64()
	amount := brief(length) + " B"
	for _, unit := range []string{"KB", "MB", "GB", "TB", "PB"} {
		if size /= 1000; size >= 1 && size < 1000 {
			amount = fmt.Sprintf("%.3g %s", min(size, 999), unit)
		}
	}
	text := solver.Say("moo.trace.memory_fits")
	if outgrowsMemory(level) {
		text = solver.Say("moo.trace.memory_exceeds")
	}
	return text.Num("top", level).With("size", amount).Num("limit", memoryLimitMB)
}

func outgrowsMemory(level int) bool { return Length(level).Cmp(big.NewInt(memoryLimitMB*1e6)) > 0 }
