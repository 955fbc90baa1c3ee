package paste

import (
	"context"
	"slices"
	"strings"

	"moobot/solver"
)

// acceptor reads a block, and says whether it is taken for an input.
type acceptor func(block) (reading, bool)

// collection is what an acceptor made of some blocks.
type collection struct {
	found []reading
	// blocks are all of them, and rejected those that are neither an input nor its output.
	blocks, rejected []block
}

func (c *collection) add(more collection) {
	c.found = append(c.found, more.found...)
	c.blocks = append(c.blocks, more.blocks...)
	c.rejected = append(c.rejected, more.rejected...)
}

// collect finds the accepted inputs of each document.
func (r Reader) collect(ctx context.Context, docs []Document, accept acceptor) (collection, error) {
	var all collection
	for _, doc := range docs {
		if doc.Output && len(all.found) > 0 {
			last := &all.found[len(all.found)-1]
			last.Claim = r.Output(doc.Text)
			last.apart = last.Claim
			continue
		}
		p, err := r.split(ctx, doc)
		if err != nil {
			return collection{}, err
		}
		inDoc, err := p.inputs(ctx, accept)
		if err != nil {
			return collection{}, err
		}
		all.add(inDoc)
	}
	return all, nil
}

// inputs returns the accepted ones. Beside a code block, bare text counts only if
// it is unmistakable, and inline code is a last resort.
func (p parts) inputs(ctx context.Context, accept acceptor) (collection, error) {
	all, err := pair(ctx, p.code, accept)
	if err != nil {
		return collection{}, err
	}
	bare, err := pair(ctx, p.bare, func(b block) (reading, bool) {
		as, accepted := accept(b)
		return as, accepted && (len(all.found) == 0 || as.likeness >= solver.Whole)
	})
	if err != nil {
		return collection{}, err
	}
	all.add(bare)
	if len(all.found) > 0 {
		return all, nil
	}
	inline, err := inlineBlocks(p.talk)
	if err != nil {
		return collection{}, err
	}
	inTalk, err := pair(ctx, inline, accept)
	if len(inTalk.found) > 0 { // the bare text holds these, so it is not left out
		all.found = inTalk.found
		all.rejected = slices.Concat(p.code, inTalk.rejected)
	}
	return all, err
}

// pair accepts blocks, taking one that is the output of the block before it as
// that block's claim.
func pair(ctx context.Context, blocks []block, accept acceptor) (collection, error) {
	c := collection{blocks: slices.Clip(blocks)}
	followsInput := false
	for _, b := range blocks {
		if err := ctx.Err(); err != nil {
			return collection{}, err
		}
		as, accepted := accept(b)
		isClaim := followsInput && isClaimOn(c.found[len(c.found)-1].Input, b, as, accepted)
		switch {
		case isClaim:
			last := &c.found[len(c.found)-1]
			last.Claim = strings.TrimRight(b.text, " \t\r\n")
			last.apart = b.text
		case accepted:
			c.found = append(c.found, as)
		default:
			c.rejected = append(c.rejected, b)
		}
		followsInput = accepted && !isClaim
	}
	return c, nil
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
	return as, !doubtful || as.before == "" && as.fault == nil && as.listMarker == "" && as.plausible()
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
