package judge

import (
	"fmt"

	"moobot/internal/catalog/folder"
	"moobot/internal/catalog/folder/typed"
)

// pastedCall reads an input in either form, and returns its test in that form.
func (s *folderSource) pastedCall(input string) (*typedSource, test, error) {
	args, form, err := s.problem.Typed.ReadInput(input)
	if err != nil {
		return nil, test{}, InvalidInput{&folder.Fault{Why: typed.Reason(err)}}
	}
	source := s.asTyped(form)
	reference, err := s.reference()
	if err != nil {
		return nil, test{}, err
	}
	if err := source.typed.CheckReference(source.solver(reference)); err != nil {
		return nil, test{}, fmt.Errorf("trying the reference on the examples: %w", err)
	}
	t := source.testsOn([]string{args.JSON()})[0]
	return source, t, t.ensureLoaded()
}

func (s *folderSource) solveCall(input string) (string, error) {
	source, t, err := s.pastedCall(input)
	if err != nil {
		return "", err
	}
	return showValue(source.function(), t.expected), nil
}

func (s *folderSource) checkCall(input, answer string) (Result, error) {
	source, t, err := s.pastedCall(input)
	if err != nil {
		return Result{}, err
	}
	answer, err = source.form.ReadAnswer(answer)
	if err != nil {
		return Result{}, InvalidInput{&folder.Fault{Why: typed.Reason(err)}}
	}
	return checked(source, t, answer)
}
