package moo

import (
	"math/big"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"moobot/solver"
)

func drills() []solver.Drill {
	return []solver.Drill{{ID: "part", Ask: askPart}, {ID: "shift", Ask: askShift}, {ID: "letter", Ask: askLetter}}
}

// stage is S(k) as a question about it needs it.
type stage struct{ k, side, middle int }

func stageFor(random *rand.Rand, level int) stage {
	k := 2 + level + random.IntN(2) // from S(3), so that N is never the sample, whose answer everyone can see
	return stage{k: k, side: int(Length(k - 1).Int64()), middle: middleLength(k)}
}

// question gives the length of a copy at the easiest level, and later leaves it to be worked out.
func (s stage) question(level, n int, prompt, working solver.Text) solver.Question {
	fill := func(text solver.Text) solver.Text {
		return text.Num("n", n).Num("k", s.k).Num("below", s.k-1).Num("side", s.side).Num("middle", s.middle).
			Num("first", s.side+1).Num("last", s.side+s.middle).Num("shifted", n-s.side-s.middle)
	}
	setting := []solver.Text{solver.Say("moo.drill.rule")}
	if level == solver.Easiest {
		setting = append(setting, fill(solver.Say("moo.drill.side")))
	}
	return solver.Question{
		Setting: solver.Section{Lines: setting},
		Prompt:  fill(prompt),
		Working: solver.Section{Lines: []solver.Text{fill(solver.Say("moo.drill.parts")), fill(working)}},
		Input:   spell(int64(n)),
	}
}

// askPart stays by the seams, where a glance at N does not tell.
func askPart(random *rand.Rand, level int) solver.Question {
	s, part, in := stageFor(random, level), Part(random.IntN(3)), random.IntN(2)*random.IntN(3)
	n := [...]int{Left: s.side - in, Middle: []int{s.side + 1 + in, s.side + s.middle - in}[random.IntN(2)], Right: s.side + s.middle + 1 + in}[part]
	labels := []solver.Text{solver.Say("moo.drill.part.left"), solver.Say("moo.drill.part.middle"), solver.Say("moo.drill.part.right")}
	q := s.question(level, n, solver.Say("moo.drill.part.ask"), solver.Say("moo.drill.part.so").Nest("part", labels[part]))
	for _, label := range labels {
		q.Options = append(q.Options, solver.Option{Label: label})
	}
	q.Right = int(part)
	switch n {
	case s.side:
		q.Blame(int(Middle), "moo", "from_zero")
	case s.side + s.middle:
		q.Blame(int(Right), "moo", "short_middle")
	}
	return q
}

// askShift sets its four options first, as two pairs a middle block apart, and then
// picks the right one. Otherwise the smallest would always be right.
func askShift(random *rand.Rand, level int) solver.Question {
	s := stageFor(random, level)
	low := 1 + random.IntN(s.side-s.middle-1)
	values, right := []int{low, low + 1, low + s.middle, low + s.middle + 1}, random.IntN(4)
	q := s.question(level, values[right]+s.side+s.middle, solver.Say("moo.drill.shift.ask"), solver.Say("moo.drill.shift.so"))
	for _, value := range values {
		q.Offer(strconv.Itoa(value))
	}
	q.Right = right
	q.Blame(slices.Index(values, values[right]+s.middle), "moo", "keeps_middle")
	q.Blame(slices.Index(values, values[right]+1), "moo", "short_middle")
	return q
}

// askLetter asks for an m as often as for an o, and for an o that stands before an m.
func askLetter(random *rand.Rand, level int) solver.Question {
	q := solver.Question{Setting: solver.Section{Lines: []solver.Text{solver.Say("moo.drill.rule")}}, Right: random.IntN(2)}
	low, high := Length(2*level-1).Int64()+3, Length(2*level+1).Int64()
	n := low + random.Int64N(high-low)
	for Letter(big.NewInt(n)) != 'm' {
		n = low + random.Int64N(high-low)
	}
	n -= int64(q.Right)
	q.Offer("m", "o")
	q.Prompt, q.Input = solver.Say("moo.drill.letter.ask").Num("n", int(n)), spell(n)
	for step := range Descend(big.NewInt(n)) {
		line := [...]solver.Text{
			Left: solver.Say("moo.drill.letter.left"), Middle: solver.Say("moo.drill.letter.middle"), Right: solver.Say("moo.drill.letter.right"),
		}[step.Part]
		if step.Level == 0 {
			line = solver.Say("moo.drill.letter.start")
		}
		q.Working.Lines = append(q.Working.Lines, line.Num("k", step.Level).With("n", shown(step.Position)).With("side", shown(step.Side)).
			Num("middle", middleLength(step.Level)).With("offset", shown(step.Offset)).With("letter", "mo"[q.Right:q.Right+1]))
	}
	q.Blame(strings.IndexByte("mo", descendWith(n, 0, false)), "moo", "keeps_middle")
	q.Blame(strings.IndexByte("mo", Letter(big.NewInt(n+1))), "moo", "from_zero")
	return q
}

// reveals holds for a range too.
func reveals(input, asked string) bool {
	runs, _ := Parse(input) // an input with a fault has no runs
	n, ok := new(big.Int).SetString(strings.TrimSpace(asked), 10)
	return ok && slices.ContainsFunc(runs, func(r Run) bool { return r.First.Cmp(n) <= 0 && n.Cmp(r.last()) <= 0 })
}
