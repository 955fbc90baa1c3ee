package judge

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"moobot/internal/catalog/folder"
	"moobot/internal/function"
	"moobot/internal/judge/finding"
	"moobot/internal/judge/language"
	"moobot/solver"
)

// runtimeOf tells a language's family by the tool that runs it, or else by the one that builds it.
func runtimeOf(l *language.Language) finding.Runtime {
	runtimes := map[string]finding.Runtime{
		"gcc": finding.Native, "g++": finding.Native, "python3": finding.Python, "pypy3": finding.Python,
		"java": finding.JVM, "node": finding.Node, "go": finding.Go, "rustc": finding.Rust,
	}
	runner, _, _ := strings.Cut(l.Run, " ")
	return cmp.Or(runtimes[path.Base(runner)], runtimes[l.Tools[0]])
}

func sourceOf(l *language.Language, code string) finding.Source {
	file, _ := l.Entry(code)
	return finding.Source{Runtime: runtimeOf(l), File: file, Code: code}
}

// explain adds what a failed run shows with no further one.
func (p *program) explain(result *Result, r testRun) {
	const mostStderr = 1000
	source := sourceOf(p.language, p.code)
	switch result.Verdict {
	case RuntimeError:
		result.Found = inCrash(source, r.Exit, r.Stderr)
	case WrongAnswer, PresentationError:
		result.Stderr = solver.Clip(Printable(string(r.Stderr)), mostStderr)
		// With other files, the source need not be a whole program.
		if len(p.beside) == 0 && p.wrapped == nil {
			result.Found = finding.InOutput(source, r.expected, r.got)
		}
	case TimeLimit:
		result.Slow = newTiming(r.input, 0)
		return
	default:
		return
	}
	if found := p.faultOfForm(r.input); found != nil {
		result.Found = found
	}
}

func inCrash(source finding.Source, status int, stderr []byte) []finding.Finding {
	if found := finding.InTrace(source, string(stderr)); found != nil || status == 0 {
		return found
	}
	return finding.InExit(source, status)
}

// needsReruns reports whether more runs could add to what an ordinary one has shown.
func needsReruns(runtime finding.Runtime, crashed bool, found []finding.Finding) bool {
	switch runtime {
	case finding.Native:
		return true
	case finding.Python:
		return crashed && (found == nil || found[0].Kind == finding.Crash || found[0].Kind == finding.Recursion)
	case finding.Rust:
		return crashed && (found == nil || found[0].Line == 0)
	default:
		return false
	}
}

// NeedsExamining reports whether [Judge.AddFindings] has anything to do.
func (r Result) NeedsExamining() bool {
	l := language.Find(r.Language)
	ran := l != nil && r.Verdict != CompileError && r.Cause != StaticArrays
	return ran && !wrongForm(r.Found) && needsReruns(runtimeOf(l), r.Verdict == RuntimeError, r.Found)
}

// AddFindings examines a program that has been judged: on the input of its failure, or else on
// the edge and largest tests. It changes nothing in the result but its findings.
func (j *Judge) AddFindings(ctx context.Context, s Submission, r Result) (_ Result, err error) {
	defer catchPanic(&err)
	if !r.NeedsExamining() {
		return r, nil
	}
	source, err := s.Tests.open(ctx, j, s)
	if err != nil {
		return r, fmt.Errorf("opening the tests: %w", err)
	}
	defer source.close()
	included, err := source.included(s.Language)
	if err != nil {
		return r, fmt.Errorf("reading the included files: %w", err)
	}
	l := language.Find(r.Language)
	conditions, err := source.conditions(l)
	if err != nil {
		return r, fmt.Errorf("finding the limits: %w", err)
	}
	inputs, err := inputsToExamine(source, r)
	if err != nil {
		return r, fmt.Errorf("choosing the inputs: %w", err)
	}
	code := s.Code
	if r.Repairs != nil {
		code = s.Language.Repair(code).Code
	}
	e := examiner{source: folder.Source{Code: code, Function: r.Function, Beside: included}, conditions: conditions, verdict: r.Verdict}
	found, input, err := e.examine(ctx, j, l, inputs)
	if err != nil || found == nil {
		return r, err
	}
	r.Found = found
	if r.Verdict == Accepted && len(input) <= maxKept {
		r.FoundOn = Printable(input)
	}
	return r, nil
}

// inputsToExamine returns a failure's input, or for an accepted program the first test, the
// edge cases, and the smallest and largest tests, from the shortest up.
func inputsToExamine(source testSource, r Result) ([]string, error) {
	const fromEachEnd = 3
	if r.Verdict != Accepted && !r.Unshown {
		return []string{r.Input}, nil
	}
	tests, err := source.tests()
	if err != nil {
		return nil, err
	}
	if i := slices.IndexFunc(tests, func(t test) bool { return t.name == r.Test }); r.Test != "" && i >= 0 {
		tests = tests[i : i+1]
	}
	byLength := func(a, b string) int { return cmp.Or(len(a)-len(b), strings.Compare(a, b)) }
	var inputs, ends []string
	for _, edge := range source.edgeCases() {
		inputs = append(inputs, edge.input)
	}
	for i, t := range tests {
		// Loading finds the answer too, which is not needed.
		if t.input == "" {
			if err := t.ensureLoaded(); err != nil {
				return nil, err
			}
		}
		if i == 0 {
			inputs = append(inputs, t.input)
		}
		ends = append(ends, t.input)
		slices.SortFunc(ends, byLength)
		if len(ends) > 2*fromEachEnd {
			ends = slices.Delete(ends, fromEachEnd, fromEachEnd+1)
		}
	}
	inputs = append(inputs, ends...)
	slices.SortFunc(inputs, byLength)
	return slices.Compact(inputs), nil
}

// Examination is a program and one input for it, with no problem.
type Examination struct {
	Language    *language.Language
	Code, Input string
	// Function is nil for a whole program.
	Function *function.Signature
	// Limits are those of an ordinary run, with the language's allowance applied.
	Limits solver.Limits
}

// Examine builds and runs a program by itself, and returns all that can be found on one
// input. For C and C++ that takes seconds. An error is never the program's fault.
func (j *Judge) Examine(ctx context.Context, e Examination) (_ []finding.Finding, err error) {
	defer catchPanic(&err)
	built, _, err := j.buildOrRepair(ctx, e.Language, folder.Source{Code: e.Code, Function: e.Function})
	if failed, ok := errors.AsType[*compileError](err); ok {
		return failed.findings(e.Language, e.Code), nil
	}
	if err != nil {
		return nil, fmt.Errorf("building the program: %w", err)
	}
	ran, err := built.runOnce(ctx, built.command(e.Input, e.Limits))
	if err != nil {
		return nil, err
	}
	source := sourceOf(built.language, built.code)
	again := examiner{source: folder.Source{Code: built.code, Function: e.Function}, conditions: conditions{limits: e.Limits}, verdict: roughVerdict(ran)}
	var found []finding.Finding
	if again.verdict == RuntimeError {
		found = inCrash(source, ran.Exit, ran.Stderr)
	}
	if !needsReruns(source.Runtime, again.verdict == RuntimeError, found) {
		return found, nil
	}
	more, _, err := again.examine(ctx, j, language.Find(built.language.ID), []string{e.Input})
	if more == nil {
		return found, err
	}
	return more, err
}
