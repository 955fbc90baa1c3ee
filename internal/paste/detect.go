package paste

import (
	"context"
	"slices"
	"strings"

	"moobot/solver"
)

// acceptor reads a block, and says whether it is taken for an input.
type acceptor func(block) (reading, bool)

// collect returns the accepted inputs of each document, and all the blocks.
func (r Reader) collect(ctx context.Context, docs []Document, accept acceptor) (found []reading, blocks []block, err error) {
	for _, doc := range docs {
		if doc.Output && len(found) > 0 {
			last := &found[len(found)-1]
			last.Claim = r.Output(doc.Text)
			last.apart = last.Claim
			continue
		}
		p, err := r.split(ctx, doc)
		if err != nil {
			return nil, nil, err
		}
		inDoc, err := p.inputs(ctx, accept)
		if err != nil {
			return nil, nil, err
		}
		found, blocks = append(found, inDoc...), slices.Concat(blocks, p.code, p.bare)
	}
	return found, blocks, nil
}

// inputs returns the accepted ones. Beside a code block, bare text counts only if
// it is unmistakable, and inline code is a last resort.
func (p parts) inputs(ctx context.Context, accept acceptor) ([]reading, error) {
	inCode, err := pair(ctx, p.code, accept)
	if err != nil {
		return nil, err
	}
	bare, err := pair(ctx, p.bare, func(b block) (reading, bool) {
		as, accepted := accept(b)
		return as, accepted && (len(inCode) == 0 || as.likeness >= solver.Whole)
	})
	if err != nil || len(inCode)+len(bare) > 0 {
		return slices.Concat(inCode, bare), err
	}
	inline, err := inlineBlocks(p.talk)
	if err != nil {
		return nil, err
	}
	return pair(ctx, inline, accept)
}

// pair accepts blocks, taking one that is the output of the block before it as
// that block's claim.
func pair(ctx context.Context, blocks []block, accept acceptor) ([]reading, error) {
	var found []reading
	followsInput := false
	for _, b := range blocks {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		as, accepted := accept(b)
		if followsInput && isClaimOn(found[len(found)-1].Input, b, as, accepted) {
			last := &found[len(found)-1]
			last.Claim, last.apart, accepted = strings.TrimRight(b.text, " \t\r\n"), b.text, false
		}
		followsInput = accepted
		if accepted {
			found = append(found, as)
		}
	}
	return found, nil
}

// isClaimOn reports whether a block, which reads as given, is an input's output.
// One that could be an input itself, or is no proper output, must be announced.
func isClaimOn(in Input, b block, as reading, accepted bool) bool {
	announced := b.tag == "" && b.announced
	switch {
	case in.Claim != "":
		return false
	case isOutput(in.Problem, b.text):
		return announced || !accepted
	}
	return announced && !looksLikeCode(b.text) && (as.Problem == nil || !as.plausible())
}

// everydayTags are tags that people put on blocks without thinking of a problem.
var everydayTags = []string{"shell", "message", "messages"}

func (r Reader) byTag(b block) (reading, bool) {
	problem := r.problems.Find(b.tag)
	if problem == nil {
		return reading{}, false
	}
	as := r.withResemblance(readAs(problem, b), b)
	doubtful := b.looseTag || slices.Contains(everydayTags, b.tag)
	return as, !doubtful || as.before == "" && as.plausible()
}

func (r Reader) detect(b block) reading {
	var best reading
	for _, problem := range r.problems {
		if as := readAs(problem, b); as.likeness > best.likeness || as.likeness == best.likeness && len(as.after) < len(best.after) {
			best = as
		}
		if best.likeness == solver.Distinct {
			break
		}
	}
	return best
}

func (r Reader) withResemblance(as reading, b block) reading {
	if as.likeness < solver.Whole {
		if best := r.detect(b); best.likeness >= solver.Whole {
			as.Resembles = best.Problem
		}
	}
	return as
}
