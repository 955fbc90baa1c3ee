package judge

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"moobot/internal/catalog/folder"
	"moobot/internal/judge/language"
	"moobot/solver"
)

// buildOrRepair builds a source as it was sent, or if that does not compile, with what chat did to
// it undone. For an interpreted language, compiling is its check of the syntax.
func (j *Judge) buildOrRepair(ctx context.Context, l *language.Language, source folder.Source) (*program, language.Repaired, error) {
	built, err := j.build(ctx, l, source)
	if failed, ok := errors.AsType[*compileError](err); !ok || failed.exceeded {
		return built, language.Repaired{}, err
	}
	repaired := l.Repair(source.Code)
	if repaired.Repairs == nil {
		return nil, language.Repaired{}, err
	}
	source.Code = repaired.Code
	built, err = j.build(ctx, l, source)
	return built, repaired, err
}

// Repair returns a source with the repairs that it would get as a submission, for a program
// that will run in another role. It builds only one that shows damage.
func (j *Judge) Repair(ctx context.Context, l *language.Language, code string) (language.Repaired, error) {
	asSent := language.Repaired{Code: code}
	repaired := l.Repair(code)
	if repaired.Repairs == nil {
		return asSent, nil
	}
	_, err := j.build(ctx, l, folder.Source{Code: code})
	switch {
	case errors.As(err, new(*compileError)):
		return repaired, nil
	case err != nil:
		return asSent, fmt.Errorf("building the program as it was sent: %w", err)
	}
	return asSent, nil
}

// withSource adds what was repaired, and for a failure any invisible character that was left in.
func (r Result) withSource(s Submission, repaired language.Repaired) Result {
	r.Repairs = repaired.Repairs
	r.Repaired = repaired.Code
	if r.Verdict != Accepted && r.Verdict != CompileError {
		r.Invisible = s.Language.FirstInvisible(cmp.Or(repaired.Code, s.Code))
	}
	return r
}

// SourceNotes say what was done to the source, and give nothing of the problem away.
func (r Result) SourceNotes() (notes []solver.Text) {
	if r.Repairs != nil {
		notes = append(notes, solver.Say("judge.repaired").Nest("repairs", NameRepairs(r.Repairs)))
	}
	if r.Invisible.Line > 0 {
		notes = append(notes, solver.Say("judge.invisible").Num("line", r.Invisible.Line).With("character", fmt.Sprintf("%U", r.Invisible.Rune)))
	}
	return notes
}

// NameRepairs words one or more repairs.
func NameRepairs(repairs []language.Repair) solver.Text {
	first := solver.Say("judge.repair." + string(repairs[0]))
	if len(repairs) == 1 {
		return first
	}
	return solver.Say("judge.repairs").Nest("first", first).Nest("rest", NameRepairs(repairs[1:]))
}
