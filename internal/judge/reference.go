package judge

import (
	"errors"
	"slices"
	"time"

	"moobot/internal/catalog/folder"
	"moobot/internal/judge/sandbox"
	"moobot/solver"
)

// chooseReference passes over the solutions that do not work here, such as those in Python 2.
// If none does, it returns the last, whose fault shows when it is run.
func (s *folderSource) chooseReference() (folder.Program, error) {
	usable := s.usable(s.problem.References)
	switch {
	case len(s.problem.References) == 0:
		return folder.Program{}, &folder.Fault{Why: solver.Say("folder.no_reference")}
	case len(usable) == 0:
		return folder.Program{}, &folder.Fault{File: s.problem.References[0].Name, Why: solver.Say("folder.language")}
	}
	last := len(usable) - 1
	for _, reference := range usable[:last] {
		if err := s.tryReference(reference); !errors.As(err, new(*folder.Fault)) {
			return reference, err
		}
	}
	return usable[last], nil
}

// tryReference builds a solution, and runs it on a sample if there is one.
func (s *folderSource) tryReference(reference folder.Program) error {
	at := slices.IndexFunc(s.problem.Cases, func(c folder.Case) bool { return c.Sample && c.Maker == nil })
	if at < 0 {
		return s.prepare(reference)
	}
	input, err := s.problem.Read(s.problem.Cases[at].Input)
	if err != nil {
		return s.prepare(reference) // the sample's fault is not the solution's
	}
	_, _, err = s.solveWith(reference, input)
	return err
}

func (s *folderSource) solve(input string) (answer string, took time.Duration, err error) {
	reference, err := s.reference()
	if err != nil {
		return "", 0, err
	}
	return s.solveWith(reference, input)
}

func (s *folderSource) solveWith(reference folder.Program, input string) (answer string, took time.Duration, err error) {
	call := invocation{input: input, limits: reference.Language.Allowance.Apply(s.problem.Limits), writes: s.problem.Files.Output}
	call.limits.Time *= 2
	if name := s.problem.Files.Input; name != "" {
		call.files = []sandbox.File{textFile(name, input)}
	}
	return s.output(reference, call)
}
