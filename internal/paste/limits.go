package paste

import "moobot/solver"

// MaxParts is the most code blocks and sections under headings that a document may have.
// Each is tried as an input of every problem.
const MaxParts = 1000

// LimitError says that a paste is past a limit, and so was not read.
type LimitError struct {
	// Reason names the limit.
	Reason solver.Text
}

func (e *LimitError) Error() string { return e.Reason.String() }

var errTooManyParts = &LimitError{solver.Say("paste.too_many_parts").Num("limit", MaxParts)}

func tooManyInputs(found, limit int) error {
	return &LimitError{solver.Say("paste.too_many_inputs").Num("found", found).Num("limit", limit)}
}
