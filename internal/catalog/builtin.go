package catalog

import (
	"context"
	"fmt"

	"moobot/internal/catalog/ref"
	"moobot/internal/chat"
	"moobot/internal/judge"
	"moobot/solver"
)

// fromSolver gives a problem the abilities of its Go code.
func fromSolver(native *solver.Problem) *Problem {
	return &Problem{
		Ref:     ref.OfBuiltin(native.ID),
		Title:   native.Title(),
		Name:    native.Title(),
		Aliases: native.Aliases,
		Summary: lessonText(native, "summary"),

		Statement: func(context.Context, chat.Lang) (Statement, error) { return statementOf(native) },
		lesson:    func(context.Context) (Lesson, error) { return lessonOf(native), nil },
		Trace:     native.Trace,
		Drills:    native.Drills,
		Pitfalls:  judge.Pitfalls{Mistakes: native.Mistakes, Files: native.Files},
		Solver:    &Solver{Native: native, Ready: alwaysReady},
		Generator: &Generator{
			Ready: alwaysReady,
			Seed:  native.Generator.Seed,
			Generate: func(_ context.Context, _ *judge.Judge, size solver.Size, seed uint64) (string, error) {
				return native.Generator.Generate(size, seed), nil
			},
		},
		Tests: &Tests{
			Ready: alwaysReady,
			Open:  func(context.Context) (judge.Tests, error) { return judge.SolverTests(native), nil },
		},
	}
}

func alwaysReady(context.Context) error { return nil }

func lessonText(native *solver.Problem, part string) solver.Text {
	return solver.Say(native.ID + ".lesson." + part)
}

func statementOf(native *solver.Problem) (Statement, error) {
	answer, err := native.Solve(native.Sample)
	if err != nil {
		return Statement{}, fmt.Errorf("solving the sample of %s: %w", native.ID, err)
	}
	return Statement{
		Text:    lessonText(native, "statement"),
		Limits:  Note{solver.Say("problem.limits"), lessonText(native, "limits")},
		Samples: []Sample{{Input: native.Sample, Output: answer.Output()}},
		Notes:   []Note{{solver.Say("problem.credit"), lessonText(native, "credit")}},
	}, nil
}

func lessonOf(native *solver.Problem) Lesson {
	return Lesson{
		Hints: []solver.Text{lessonText(native, "hint1"), lessonText(native, "hint2"), lessonText(native, "hint3")},
		Editorial: []Note{
			{solver.Say("problem.idea"), lessonText(native, "idea")},
			{solver.Say("problem.pitfall"), lessonText(native, "pitfall")},
			{solver.Say("problem.cost"), lessonText(native, "cost")},
		},
		Solutions: native.Solutions,
	}
}
