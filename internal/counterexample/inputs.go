package counterexample

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"moobot/internal/function"
	"moobot/internal/shape"
	"moobot/solver"
)

// input is arguments with their text for the judge.
type input struct {
	args function.Args
	text string
	// greatest is the greatest magnitude of its numbers, on which a program's time may depend.
	greatest float64
	// tiny is whether no right program could be slow on it.
	tiny bool
	// hangs is set once the member's program has gone past a limit on it.
	hangs bool
}

const (
	tinyText   = 200
	tinyNumber = 20
	// maxText leaves out inputs that nobody could follow, where the rules demand long ones.
	maxText = 16 << 10
)

func (s *search) input(args function.Args) input {
	in := input{args: args, text: s.page.Input(args), greatest: greatest(function.ListOf(args...))}
	in.tiny = len(in.text) <= tinyText && in.greatest <= tinyNumber
	return in
}

func greatest(v function.Value) (most float64) {
	for _, item := range v.Items() {
		most = max(most, greatest(item))
	}
	return max(most, math.Abs(v.Float()))
}

func texts(inputs []input) []string {
	all := make([]string, len(inputs))
	for i, in := range inputs {
		all[i] = in.text
	}
	return all
}

// simplerFirst orders inputs by the digits of their greatest number, and then by their length.
func simplerFirst(a, b input) int {
	digits := func(in input) float64 { return math.Ceil(math.Log10(max(in.greatest/tinyNumber, 1))) }
	return cmp.Or(cmp.Compare(digits(a), digits(b)), cmp.Compare(len(a.text), len(b.text)), cmp.Compare(a.greatest, b.greatest))
}

// batch is how many inputs to make of a size.
type batch struct {
	count int
	size  shape.Size
}

// smallInputs have numbers on which few programs are slow.
func (s *search) smallInputs() ([]input, error) {
	const fromExamples, smallNumber = 30, 1000
	var inputs []input
	// What is left of an example keeps much that no rule says, such as the words that matter.
	for _, e := range s.page.Examples {
		taken := 0
		for args := range s.page.Shape.Smaller(e.Args) {
			if taken++; taken*len(s.page.Examples) > fromExamples {
				break
			}
			inputs = append(inputs, s.input(args))
		}
	}
	notable := slices.DeleteFunc(s.notable(), func(n int64) bool { return n > smallNumber })
	made, err := s.generate(
		batch{60, shape.Tiny},
		batch{60, shape.Size{Length: 7, Reach: 12}},
		batch{60, shape.Size{Length: 12, Reach: 100, Notable: notable}},
	)
	return distinct(append(inputs, made...), nil), err
}

// variants are the examples, changed a little.
func (s *search) variants(tried []input) (inputs []input) {
	const maxVariants = 150
	var examples []function.Args
	for _, e := range s.page.Examples {
		examples = append(examples, e.Args)
	}
	for _, args := range s.page.Shape.Variants(examples, maxVariants) {
		inputs = append(inputs, s.input(args))
	}
	return distinct(inputs, tried)
}

// moreSmallInputs are for a bug that needs several small numbers to coincide.
func (s *search) moreSmallInputs(tried []input) []input {
	inputs, _ := s.generate( // The rules have been met before.
		batch{150, shape.Size{Length: 4, Reach: 6}},
		batch{150, shape.Size{Length: 6, Reach: 9}},
	)
	return distinct(inputs, tried)
}

// wideInputs reach the bounds, and have longer lists.
func (s *search) wideInputs(tried []input) []input {
	notable := s.notable()
	inputs, _ := s.generate( // The rules have been met before.
		batch{35, shape.Size{Length: 6, Reach: 12, Extremes: true, Notable: notable}},
		batch{10, shape.Size{Length: 6, Reach: 100_000, Notable: notable}},
		batch{5, shape.Size{Length: 6}},
		batch{10, shape.Size{Length: 30, Reach: 30}},
	)
	return distinct(inputs, tried)
}

// generate fails only if it can make no input at all.
func (s *search) generate(batches ...batch) (inputs []input, err error) {
	const maxFailures = 5
	seed, failures := uint64(0), 0
	for _, b := range batches {
		for i := 0; i < b.count && failures < maxFailures; i++ {
			var args function.Args
			seed++
			if args, err = s.page.Shape.Generate(seed, b.size); err != nil {
				failures++
			} else if in := s.input(args); len(in.text) > maxText {
				err = &shape.Error{Reason: solver.Say("counterexample.long")}
				failures++
			} else {
				inputs = append(inputs, in)
			}
		}
	}
	if len(inputs) > 0 {
		return inputs, nil
	}
	return nil, err
}

// split takes an even sample, and keeps the order.
func split(inputs []input) (sample, rest []input) {
	const sampleSize = 50
	for i, in := range inputs {
		if len(sample)*len(inputs) <= i*sampleSize {
			sample = append(sample, in)
		} else {
			rest = append(rest, in)
		}
	}
	return sample, rest
}

// distinct returns the inputs that have not been tried, the simplest first.
func distinct(inputs, tried []input) []input {
	seen := map[string]bool{}
	for _, in := range tried {
		seen[in.text] = true
	}
	inputs = slices.DeleteFunc(inputs, func(in input) bool {
		defer func() { seen[in.text] = true }()
		return seen[in.text]
	})
	slices.SortStableFunc(inputs, simplerFirst)
	return inputs
}

var number = regexp.MustCompile(`\b\d{1,3}(,\d{3})+\b|\b\d+\b`)

// notable are the numbers in the statement and in the member's code, where behaviour is likely to change.
func (s *search) notable() (numbers []int64) {
	for _, digits := range number.FindAllString(s.page.Statement+"\n"+s.request.Mine.Code, -1) {
		if n, err := strconv.ParseInt(strings.ReplaceAll(digits, ",", ""), 10, 64); err == nil && n > 2 {
			numbers = append(numbers, n)
		}
	}
	slices.Sort(numbers)
	return slices.Compact(numbers)
}
