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
	problem := p.problems.Find(c.Problem)
	if problem == nil {
		return p.fail(exitSetUp, solver.Say("error.unknown_problem").With("found", c.Problem).With("problems", p.problems.String()))
	}
	if c.Seed == nil {
		c.Seed = new(problem.Generator.Seed(c.Size, rand.Uint64()))
		p.warn(p.words(solver.Say("cli.seed").With("seed", strconv.FormatUint(*c.Seed, 10))))
	}
	_, err := io.WriteString(p.stdout, problem.Generator.Generate(c.Size, *c.Seed))
	return err
}
