package solver

// Mistake is a wrong method that learners are known to use.
type Mistake struct {
	// Name says what the method does, and Advice what to do instead.
	Name, Advice Text
	// Run returns what a program with this mistake does on a valid input.
	Run func(input string) Outcome
	// Symptom, if set, recognises the mistake's output where that is not fixed.
	Symptom func(right, got string) bool
}

// NewMistake returns a mistake whose words are under <problem>.mistake.<id>.
func NewMistake(problem, id string, run func(input string) Outcome) Mistake {
	key := problem + ".mistake." + id
	return Mistake{Name: Say(key + ".name"), Advice: Say(key + ".advice"), Run: run}
}

// Outcome is a program's output, unless it fails first.
type Outcome struct {
	Output  string
	Failure Failure
}

// Failure is a way for a program to end without an answer.
type Failure int

// The failures.
const (
	NoFailure Failure = iota
	Crash
	OutOfMemory
	OutOfTime
	TooMuchOutput
)
