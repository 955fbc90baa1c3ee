package cli

import (
	"io"
	"math/rand/v2"
	"strconv"

	"moobot/solver"
)

type genCommand struct {
	Problem string      `arg:"" help:"A problem's name or number."`
	Size    solver.Size `enum:"small,large,edge" default:"small" help:"small, large or edge."`
	Seed    *uint64     `placeholder:"N" help:"The same seed gives the same input. Without it, one is picked."`
}

func (c genCommand) Run(p *process) error {
	problem, opened, err := p.needProblem(c.Problem)
	if err != nil {
		return err
	}
	var generator solver.Generator
	if problem != nil {
		generator = problem.Generator
	}
	if c.Seed == nil {
		c.Seed = new(generator.Seed(c.Size, rand.Uint64()))
		p.warn(p.words(solver.Say("cli.seed").With("seed", strconv.FormatUint(*c.Seed, 10))))
	}
	var input string
	if problem != nil {
		input = generator.Generate(c.Size, *c.Seed)
	} else {
		ctx, stop := untilSignal()
		defer stop()
		if input, err = p.newJudge().Generate(ctx, opened, c.Size, *c.Seed); err != nil {
			return err
		}
	}
	_, err = io.WriteString(p.stdout, input)
	return err
}
