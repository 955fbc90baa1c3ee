package cli

import (
	"io"
	"math/rand/v2"
	"strconv"

	"moobot/internal/judge"
	"moobot/solver"
)

type genCommand struct {
	Problem string      `arg:"" help:"A problem's name or number."`
	Size    solver.Size `enum:"small,large,edge" default:"small" help:"small, large or edge."`
	Seed    *uint64     `placeholder:"N" help:"The same seed gives the same input. Without it, one is picked."`
}

func (c genCommand) Run(p *process) error {
	problem, err := p.needProblem(c.Problem)
	if err != nil {
		return err
	}
	if c.Seed == nil {
		c.Seed = new(problem.Generator.Seed(c.Size, rand.Uint64()))
		p.warn(p.words(solver.Say("cli.seed").With("seed", strconv.FormatUint(*c.Seed, 10))))
	}
	var j *judge.Judge
	if problem.Generator.NeedsSandbox {
		j = p.newJudge()
	}
	ctx, stop := untilSignal()
	defer stop()
	input, err := problem.Generator.Generate(ctx, j, c.Size, *c.Seed)
	if err != nil {
		return err
	}
	_, err = io.WriteString(p.stdout, input)
	return err
}
