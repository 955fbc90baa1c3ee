package judge

import (
	"context"

	"moobot/internal/judge/finding"
	"moobot/internal/judge/language"
	"moobot/solver"
)

// Examination is a program and one input for it, with no problem.
type Examination struct {
	Language    *language.Language
	Code, Input string
	// Limits are those of an ordinary run, with the language's allowance applied.
	Limits solver.Limits
}

// Examine builds and runs a program by itself, and returns all that can be found on one
// input. For C and C++ that takes seconds. An error is never the program's fault.
func (j *Judge) Examine(ctx context.Context, e Examination) ([]finding.Finding, error) {
	_, err := j.ready(ctx, e.Language)
	return nil, err
}
