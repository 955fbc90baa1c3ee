package paste

import (
	"slices"
	"strings"

	"moobot/internal/charset"
	"moobot/solver"
)

// parts are the places in a document where an input may be.
type parts struct {
	// code is the fenced blocks, and bare the text outside them.
	code, bare []block
	// inline is the code within the bare text's sentences.
	inline []block
}

func (r Reader) split(doc Document) (p parts) {
	text := unwrap(charset.Tidy(charset.Decode(doc.Text)))
	if strings.Contains(text, "`") && !r.isOneInput(text) {
		var blocks []block
		blocks, text = r.fencedBlocks(text)
		for _, b := range blocks {
			p.code = append(p.code, b.samples()...)
		}
		if len(text) <= largestPage {
			p.inline = inlineBlocks(text)
		}
		text = strings.ReplaceAll(text, "`", "")
	}
	if strings.TrimSpace(text) != "" {
		p.bare = r.cutTitle(block{text: text, fenced: doc.File && len(p.code) == 0}).samples()
	}
	return p
}

// isOneInput reports whether a text is valid from its count to its last word,
// so that any backticks in it are part of the data.
func (r Reader) isOneInput(text string) bool {
	if first := strings.TrimSpace(text)[0]; first < '0' || first > '9' {
		return false
	}
	best := r.detect(block{text: text})
	if best.likeness != solver.Distinct || best.after != "" || best.Claim != "" {
		return false
	}
	_, err := best.Solve()
	return err == nil
}

// cutTitle takes off a first line that is the number of the problem whose whole
// input follows, and so cannot be that input's count.
func (r Reader) cutTitle(b block) block {
	first, rest, _ := strings.Cut(b.text, "\n")
	if problem := r.problems.Find(strings.TrimSpace(first)); problem != nil && readAs(problem, block{text: rest}).likeness >= solver.Whole {
		b.text = "\n" + rest
	}
	return b
}

// collect returns the accepted inputs of each document. Beside a code block,
// bare text counts only if it is unmistakable, and inline code is a last resort.
func (r Reader) collect(docs []Document, accept func(block) (reading, bool)) []Input {
	var inputs []Input
	for _, doc := range docs {
		if doc.Output && len(inputs) > 0 {
			last := &inputs[len(inputs)-1]
			last.Claim = r.Output(doc.Text)
			last.apart = last.Claim
			continue
		}
		p := r.split(doc)
		inCode := pair(p.code, accept)
		found := slices.Concat(inCode, pair(p.bare, func(b block) (reading, bool) {
			as, accepted := accept(b)
			return as, accepted && (len(inCode) == 0 || as.likeness >= solver.Whole)
		}))
		if len(found) == 0 {
			found = pair(p.inline, accept)
		}
		inputs = append(inputs, found...)
	}
	return inputs
}

// pair accepts blocks, taking one that is the output of the block before it as
// that block's claim.
func pair(blocks []block, accept func(block) (reading, bool)) []Input {
	var inputs []Input
	followsInput := false
	for _, b := range blocks {
		as, accepted := accept(b)
		if followsInput && isClaimOn(inputs[len(inputs)-1], b, as, accepted) {
			last := &inputs[len(inputs)-1]
			last.Claim, last.apart, accepted = strings.TrimRight(b.text, " \t\r\n"), b.text, false
		}
		if followsInput = accepted; accepted {
			inputs = append(inputs, as.Input)
		}
	}
	return inputs
}

// isClaimOn reports whether a block, which reads as given, is an input's output.
// One that could be an input itself, or is no proper output, must be announced.
func isClaimOn(in Input, b block, as reading, accepted bool) bool {
	announced := b.tag == "" && headingWord.MatchString(b.lead)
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
