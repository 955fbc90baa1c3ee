package paste

import (
	"context"
	"strings"

	"moobot/solver"
)

// askedInputs returns the inputs that were found. The first of each problem tells of any
// data that was left out.
func (r Reader) askedInputs(ctx context.Context, c collection) ([]Input, error) {
	inputs, err := r.inputs(c.found)
	if err != nil {
		return nil, err
	}
	searched := map[*solver.Problem]bool{}
	for i, in := range inputs {
		if searched[in.Problem] {
			continue
		}
		searched[in.Problem] = true
		inputs[i].leftOut, err = firstInputLine(ctx, c.rejected, in.Problem.Shape)
		if err != nil {
			return nil, err
		}
	}
	return inputs, nil
}

// firstInputLine returns a line that could belong to an input, other than in a program or
// under an output heading, or "".
func firstInputLine(ctx context.Context, blocks []block, shape solver.Shape) (string, error) {
	for _, b := range blocks {
		if looksLikeCode(b.text) {
			continue
		}
		all, err := sections(ctx, b.text)
		if err != nil {
			return "", err
		}
		for _, s := range all {
			if s.kind == claimSection {
				continue
			}
			for line := range strings.Lines(b.text[s.start:s.end]) {
				if strings.TrimSpace(line) != "" && shape.InputLine(line) {
					return line, nil
				}
			}
		}
	}
	return "", nil
}
