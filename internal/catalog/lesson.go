package catalog

import (
	"context"
	"strings"

	"moobot/internal/catalog/folder"
	"moobot/solver"
)

// Lesson teaches a problem. Any part may be empty.
type Lesson struct {
	// Hints give away more and more.
	Hints     []solver.Text
	Editorial []Note
	Solutions []solver.Solution
}

// Lesson returns what teaches the problem, which may be nothing. It never needs the sandbox.
func (p *Problem) Lesson(ctx context.Context) (Lesson, error) {
	if p.lesson == nil {
		return Lesson{}, nil
	}
	return p.lesson(ctx)
}

// lesson shows solutions only with an editorial, so that none is given away by being packed.
func (f *files) lesson(ctx context.Context) (lesson Lesson, err error) {
	problem, err := f.open(ctx)
	if err != nil {
		return lesson, f.explain(err)
	}
	for _, hint := range problem.Lesson.Hints {
		if hint != nil {
			lesson.Hints = append(lesson.Hints, hint.Say())
		}
	}
	if problem.Lesson.Editorial == nil {
		return lesson, nil
	}
	lesson.Editorial = []Note{{Text: problem.Lesson.Editorial.Say()}}
	if topics := problem.Tags().Topics; topics != nil {
		lesson.Editorial = append(lesson.Editorial, Note{solver.Say("lesson.topics"), solver.Literal(strings.Join(topics, ", "))})
	}
	lesson.Solutions = solutionsOf(problem)
	return lesson, nil
}

// solutionsOf returns the first that can be read in each language.
func solutionsOf(problem *folder.Problem) (solutions []solver.Solution) {
	shown := map[string]bool{}
	for _, program := range problem.Solutions {
		source, err := problem.Source(program)
		if err != nil || shown[program.Language.ID] {
			continue // checking the problem names the fault
		}
		shown[program.Language.ID] = true
		solutions = append(solutions, solver.Solution{Language: program.Language.Name, Tag: strings.TrimPrefix(program.Language.Extension(), "."), Code: source.Code})
	}
	return solutions
}
