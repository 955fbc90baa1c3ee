package message

import (
	"io"
	"strconv"
)

func (p *parser) print(w io.Writer) error {
	out := printer{to: w}
	for number, group := range p.groups() {
		if err := out.report(group, number); err != nil {
			return err
		}
	}
	return out.flush()
}

const (
	wasNastyAbout = " was nasty about "
	nobody        = "Nobody was nasty\n"
)

// printer writes in batches. One group's report can be a thousand times its input,
// so a batch may end within it.
type printer struct {
	to    io.Writer
	batch []byte
	// ending is the same all down a paper, and one copy is quicker than three.
	ending []byte
}

const batchSize = 64 << 10

func (p *printer) flush() error {
	_, err := p.to.Write(p.batch)
	p.batch = p.batch[:0]
	return err
}

func (p *printer) flushIfFull() error {
	if len(p.batch) < batchSize {
		return nil
	}
	return p.flush()
}

// report prints what the judge expects for the group with that number.
func (p *printer) report(g Group, number int) error {
	if number > 1 {
		p.batch = append(p.batch, '\n')
	}
	p.batch = append(p.batch, "Group "...)
	p.batch = strconv.AppendInt(p.batch, int64(number), 10)
	p.batch = append(p.batch, '\n')
	owner := -1
	for remark := range g.Remarks() {
		if remark.Owner != owner {
			owner = remark.Owner
			p.ending = append(append(append(p.ending[:0], wasNastyAbout...), g.Names[owner]...), '\n')
			if err := p.flushIfFull(); err != nil {
				return err
			}
		}
		p.batch = append(append(p.batch, g.Names[remark.Writer]...), p.ending...)
	}
	if owner < 0 {
		p.batch = append(p.batch, nobody...)
	}
	return p.flushIfFull()
}
