package catalog

import (
	"context"
	"strings"

	"moobot/internal/catalog/folder/lesson"
	"moobot/internal/catalog/ref"
	"moobot/internal/chat"
	"moobot/internal/judge"
	"moobot/internal/locale/authored"
	"moobot/internal/study"
	"moobot/solver"
)

// Problem is a problem from any source. An ability that it lacks is nil.
type Problem struct {
	Ref ref.Problem
	// Title is its own, and Name adds the id where the title does not say it.
	Title, Name solver.Text
	// Aliases are further names, such as a judge's number for it.
	Aliases []string
	// HasCommand is set if it has a slash command of its own.
	HasCommand bool
	// Link is where members read and solve a problem that is on another site.
	Link string
	// Summary is one line about a built-in problem.
	Summary solver.Text
	// Tags are known without reading its files, so an added problem has them only in its lesson.
	Tags lesson.Tags

	// These never need the sandbox. Every problem has the first.
	Statement func(ctx context.Context, lang chat.Lang) (Statement, error)
	lesson    func(ctx context.Context) (Lesson, error)
	Trace     func(input string) (solver.Trace, error)
	Drills    []solver.Drill
	Pitfalls  judge.Pitfalls

	// These say whether they need it.
	Solver    *Solver
	Generator *Generator

	// Tests always need it.
	Tests *Tests

	// storedTitle goes into records, which stay readable if the problem is removed.
	storedTitle string
	// typedTitle is the title by which members may name it, if it has one in a single language.
	typedTitle string
}

func (p *Problem) isTitled(title string) bool {
	for _, translated := range authored.Of(p.Title) {
		if strings.EqualFold(translated, title) {
			return true
		}
	}
	return strings.EqualFold(p.typedTitle, title)
}

// Level words how hard it is, for a problem whose tags say so.
func (p *Problem) Level() solver.Text { return solver.Say("topic.level." + string(p.Tags.Level)) }

// Task returns the problem as a record holds it. A nil problem gives the zero task.
func (p *Problem) Task() study.Task {
	if p == nil {
		return study.Task{}
	}
	return study.Task{Problem: p.Ref, Title: p.storedTitle}
}

// Native returns the Go code that reads and solves the problem's inputs, or nil.
// The problem may be nil too.
func (p *Problem) Native() *solver.Problem {
	if p == nil || p.Solver == nil {
		return nil
	}
	return p.Solver.Native
}

// Note is a line, with or without a label in front.
type Note struct{ Label, Text solver.Text }

// Solver gives right answers.
type Solver struct {
	// Native answers at once, and knows what inputs look like. Without it, the
	// functions below run a reference program.
	Native *solver.Problem
	// Ready says why there is no answer to be had, without running anything.
	Ready func(ctx context.Context) error
	Solve func(ctx context.Context, j *judge.Judge, input string) (string, error)
	Check func(ctx context.Context, j *judge.Judge, input, answer string) (judge.Result, error)
}

// NeedsSandbox reports whether solving runs a program.
func (s *Solver) NeedsSandbox() bool { return s.Native == nil }

// Generator makes valid inputs.
type Generator struct {
	// NeedsSandbox is set if that runs a program. Otherwise the judge may be nil.
	NeedsSandbox bool
	// Ready says why there is no input to be had, without running anything.
	Ready func(ctx context.Context) error
	// Seed turns a random number into a seed that is short enough to pass on.
	Seed     func(size solver.Size, random uint64) uint64
	Generate func(ctx context.Context, j *judge.Judge, size solver.Size, seed uint64) (string, error)
}

// Tests let a program be judged.
type Tests struct {
	// Ready says why no program can be judged, without running anything.
	Ready func(ctx context.Context) error
	Open  func(ctx context.Context) (judge.Tests, error)
	// Verify, if set, runs the problem's own solutions and reports what it finds.
	Verify func(ctx context.Context, j *judge.Judge, options judge.VerifyOptions) (judge.Report, error)
}

// Error says to a member why a name finds no problem, or why a problem cannot do something.
type Error struct {
	Text solver.Text
	// Unsupported is set for a problem that is in good order, but of a kind that is not judged.
	Unsupported bool
}

func (e *Error) Error() string { return e.Text.String() }
