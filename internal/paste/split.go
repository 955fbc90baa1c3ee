package paste

import (
	"context"
	"strings"

	"moobot/internal/charset"
	"moobot/internal/fence"
	"moobot/solver"
)

// parts are the places in a document where an input may be.
type parts struct {
	// code is the fenced blocks, and bare the text outside them.
	code, bare []block
	// talk is the bare text with the marks of its inline code.
	talk string
}

func (r Reader) split(ctx context.Context, doc Document) (p parts, err error) {
	text := unwrap(charset.Tidy(charset.Decode(doc.Text)))
	pages := pageSplitter{room: MaxParts}
	plain := undecorate(fence.Retype(text))
	isMarkedUp := (plain != text || strings.Contains(text, "`")) && !r.isOneInput(text)
	if isMarkedUp {
		text = plain
	}
	if isMarkedUp && strings.Contains(text, "`") {
		var blocks []block
		blocks, p.talk = r.fencedBlocks(text)
		p.code, err = pages.split(ctx, blocks)
		if err != nil {
			return p, err
		}
		text = strings.ReplaceAll(p.talk, "`", "")
	}
	if strings.TrimSpace(text) == "" {
		return p, nil
	}
	all := r.cutTitle(block{text: text, fenced: doc.File && len(p.code) == 0})
	p.bare, err = pages.samples(ctx, all)
	return p, err
}

// pageSplitter keeps all of a document's code blocks and headings within their limit.
type pageSplitter struct{ room int }

func (p *pageSplitter) take(parts int) error {
	p.room -= parts
	if p.room < 0 {
		return errTooManyParts
	}
	return nil
}

func (p *pageSplitter) sections(ctx context.Context, text string) ([]section, error) {
	all, err := sections(ctx, text)
	if err != nil {
		return nil, err
	}
	return all, p.take(len(all) - 1)
}

// samples returns those in one block. A table's rows count as parts too.
func (p *pageSplitter) samples(ctx context.Context, b block) ([]block, error) {
	headed, err := p.sections(ctx, b.text)
	if err != nil {
		return nil, err
	}
	samples := b.samples(headed)
	return samples, p.take(max(0, len(samples)-len(headed)))
}

// split returns the samples in some code blocks.
func (p *pageSplitter) split(ctx context.Context, blocks []block) (samples []block, err error) {
	if err := p.take(len(blocks)); err != nil {
		return nil, err
	}
	inTalk := pageSplitter{room: p.room} // these headings count again with the bare text
	for _, b := range blocks {
		after, err := inTalk.sections(ctx, b.tail)
		if err != nil {
			return nil, err
		}
		b.claim = outputSection(b.tail, after)
		within, err := p.samples(ctx, b)
		if err != nil {
			return nil, err
		}
		samples = append(samples, within...)
	}
	return samples, nil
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
