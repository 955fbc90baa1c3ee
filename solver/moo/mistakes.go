package moo

import (
	"math/big"
	"slices"
	"strings"
	"sync/atomic"

	"moobot/solver"
)

func mistakes() []solver.Mistake {
	last := new(lastInput)
	debugPrint := solver.NewMistake("moo", "debug_print", func(input string) solver.Outcome {
		return solver.Outcome{Output: "debug\n" + last.solve(input).right.Output}
	})
	debugPrint.Symptom = func(right, got string) bool {
		want, words := strings.Fields(right), strings.Fields(got)
		extra := len(words) - len(want)
		return extra > 0 && (slices.Equal(words[extra:], want) || slices.Equal(words[:len(want)], want))
	}
	return []solver.Mistake{
		last.failing("builds_string", solver.OutOfMemory, func(n *big.Int) bool { return outgrowsMemory(Level(n)) }),
		last.failing("walks", solver.OutOfTime, func(n *big.Int) bool { return n.Cmp(big.NewInt(officialMax/2)) > 0 }),
		// The usual guess is enough for 10^8, the limit that some write-ups give.
		last.failing("guesses_depth", solver.Crash, func(n *big.Int) bool { return Level(n) > Level(big.NewInt(officialMax/10)) }),
		last.failing("no_base_case", solver.Crash, func(n *big.Int) bool { return n.BitLen() == 1 }),
		last.failing("local_file", solver.Crash, func(*big.Int) bool { return true }),
		debugPrint,
		last.misreading("from_zero", func(n int64) byte { return Letter(big.NewInt(n + 1)) }),
		last.misreading("short_middle", func(n int64) byte { return descendWith(n, 1, true) }),
		last.misreading("keeps_middle", func(n int64) byte { return descendWith(n, 0, false) }),
	}
}

// descendWith is the descent as learners write it, with room for two slips.
func descendWith(n, missingOs int64, subtractsMiddle bool) byte {
	middle := func(level int) int64 { return int64(middleLength(level)) - missingOs }
	lengths := []int64{3}
	for lengths[len(lengths)-1] < n {
		lengths = append(lengths, 2*lengths[len(lengths)-1]+middle(len(lengths)))
	}
	for level := len(lengths) - 1; level > 0; level-- {
		if n <= lengths[level-1] {
			continue
		}
		if n -= lengths[level-1]; n <= middle(level) {
			break
		}
		if subtractsMiddle {
			n -= middle(level)
		}
	}
	if n == 1 {
		return 'm'
	}
	return 'o'
}

// solved is an input with its right outcome. One with a fault has no runs, and crashes.
type solved struct {
	input string
	runs  []Run
	right solver.Outcome
}

// lastInput spares the mistakes, which are tried in turn on one input, from each working it out.
type lastInput struct{ atomic.Pointer[solved] }

func (l *lastInput) solve(input string) *solved {
	if s := l.Load(); s != nil && s.input == input {
		return s
	}
	s := &solved{input: strings.Clone(input)} // it may be part of a much larger text
	s.runs, _ = Parse(input)
	s.right = s.answer(Letter)
	l.Store(s)
	return s
}

// answer gives a letter for every position. A letter of 0 is a crash.
func (s *solved) answer(letter func(*big.Int) byte) solver.Outcome {
	output := spellLetters(s.runs, letter)
	if len(s.runs) == 0 || strings.Contains(output, "\x00") {
		return solver.Outcome{Failure: solver.Crash}
	}
	return solver.Outcome{Output: output}
}

// failing is a mistake that gives the right letter, or none.
func (l *lastInput) failing(id string, failure solver.Failure, fails func(*big.Int) bool) solver.Mistake {
	return solver.NewMistake("moo", id, func(input string) solver.Outcome {
		s := l.solve(input)
		if slices.ContainsFunc(s.runs, func(r Run) bool { return fails(r.First) || fails(r.last()) }) {
			return solver.Outcome{Failure: failure}
		}
		return s.right
	})
}

// misreading is a mistake that gives a wrong letter, in a program with 64-bit numbers.
func (l *lastInput) misreading(id string, letter func(int64) byte) solver.Mistake {
	return solver.NewMistake("moo", id, func(input string) solver.Outcome {
		return l.solve(input).answer(func(n *big.Int) byte {
			if n.BitLen() > 60 {
				return 0
			}
			return letter(n.Int64())
		})
	})
}
