package solver

import "math/rand/v2"

// The levels of difficulty run from Easiest to Hardest.
const (
	Easiest = 1
	Hardest = 3
)

// Drill is a kind of question that tests one step of a problem's method.
type Drill struct {
	// ID is what stored records use. The drill's name is under <problem>.drill.<ID>.name.
	ID string
	// Ask makes a question. Given only its options, each must be as likely to be
	// right as any other, so that no way of guessing beats chance.
	Ask func(random *rand.Rand, level int) Question
}

// Question has one right option. It is stored as JSON, so its field names must stay.
type Question struct {
	// Setting is what is given, and Prompt what is asked.
	Setting Section
	Prompt  Text
	Options []Option
	Right   int
	// Working is the explanation.
	Working Section
	// Input is the problem's input that the question is about.
	Input string
}

// Option is an answer to choose.
type Option struct {
	Label Text
	// Mistake is the key of the name of a known mistake that leads here, or "".
	Mistake string
}

// Offer appends options whose labels are the same in every language.
func (q *Question) Offer(labels ...string) {
	for _, label := range labels {
		q.Options = append(q.Options, Option{Label: Literal(label)})
	}
}

// Blame notes that a known mistake leads to an option, if that is a wrong one
// that no other mistake has been blamed for.
func (q *Question) Blame(option int, problem, mistake string) {
	if option >= 0 && option < len(q.Options) && option != q.Right && q.Options[option].Mistake == "" {
		q.Options[option].Mistake = NewMistake(problem, mistake, nil).Name.Key
	}
}
