package catalog

import "moobot/solver"

// Ability is something that a command may need of a problem.
type Ability int

// The abilities. The zero value is none, which every problem has.
const (
	Solving Ability = iota + 1
	Generating
	Tracing
	Quizzing
	Judging
)

// Can reports whether a problem has an ability. One that comes from files may still not be ready.
func (p *Problem) Can(ability Ability) bool {
	switch ability {
	case Solving:
		return p.Solver != nil
	case Generating:
		return p.Generator != nil
	case Tracing:
		return p.Trace != nil && p.Native() != nil // only Go code finds an input in a paste
	case Quizzing:
		return p.Drills != nil
	case Judging:
		return p.Tests != nil
	}
	return true
}

// Require returns an [*Error] if a problem lacks an ability. A nil problem lacks none.
func (c *Catalog) Require(problem *Problem, ability Ability) error {
	var said solver.Text
	switch {
	case problem == nil || problem.Can(ability):
		return nil
	case problem.Link != "":
		said = solver.Say("assign.elsewhere")
	case ability == Tracing || ability == Quizzing:
		said = solver.Say("folder.builtin_only").With("problems", c.ShippedIDs())
	case ability == Generating:
		said = solver.Say("folder.cannot_generate")
	default:
		said = solver.Say("folder.cannot_solve")
	}
	return &Error{Text: said.Nest("problem", problem.Name)}
}
