package solver

import "fmt"

// InputError is a fault in a problem's input.
type InputError struct {
	// Line counts from 1.
	Line int
	// Excerpt is the line at fault, or of a long line the part near the fault.
	Excerpt string
	// Reason says what was found and what was expected.
	Reason Text
}

func (e *InputError) Error() string {
	return fmt.Sprintf("line %d: %s", e.Line, e.Reason)
}
