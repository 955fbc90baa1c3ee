package typed

import (
	"strings"

	"moobot/internal/function"
	"moobot/internal/verdict"
	"moobot/solver"
)

// Form is how a submission meets a problem: as a function, or as a whole program. Tests are kept
// as a function has them, in JSON.
type Form struct {
	problem *Problem
	// layout is nil for a function.
	layout *Layout
}

// AsFunction returns the form that every typed problem has.
func (p *Problem) AsFunction() Form { return Form{problem: p} }

// TakesPrograms reports whether the problem has a layout.
func (p *Problem) TakesPrograms() bool { return p.layout != nil }

// AsProgram is for a problem that takes programs.
func (p *Problem) AsProgram() Form { return Form{problem: p, layout: p.layout} }

// Function returns nil for a whole program.
func (f Form) Function() *function.Signature {
	if f.layout != nil {
		return nil
	}
	return &f.problem.Signature
}

// Input returns what the submission reads for a test's input.
func (f Form) Input(call string) string {
	if f.layout == nil {
		return call
	}
	return f.layout.Input(argsOf(call))
}

// argsOf undoes [function.Args.JSON].
func argsOf(call string) function.Args {
	list, _ := function.ParseValue(call) // this package wrote it
	return list.Items()
}

// Output returns what the submission writes for a function's result. What is no result stays as it is.
func (f Form) Output(result string) string {
	if f.layout == nil {
		return result
	}
	value, err := f.problem.parseResult(result)
	if err != nil {
		return result
	}
	return f.layout.Output(value)
}

func (p *Problem) parseResult(text string) (function.Value, error) {
	value, err := function.ParseValue(text)
	if err != nil {
		return value, err
	}
	return p.Signature.Result.Convert(value)
}

// Difference is how an output differs from the right one.
type Difference struct {
	// Loose is set if other outputs than the expected one are right too.
	Loose bool
	// Word is set for a program's output, and Text for a list that a function returns.
	Word *verdict.Mismatch
	Text solver.Text
}

// Compare returns nil if an output is as good as the wanted one.
func (f Form) Compare(want, got string) *Difference {
	if want == got {
		return nil
	}
	c := f.problem.comparison
	difference := &Difference{Loose: c.AnyOrder || c.Type.Kind == function.Float}
	if f.layout != nil && !c.AnyOrder {
		if difference.Word = wordRule(c).Compare(want, got); difference.Word == nil {
			return nil
		}
		return difference
	}
	parse := function.ParseValue
	if f.layout != nil {
		parse = f.layout.readOutput
	}
	wanted, wantErr := parse(want)
	given, gotErr := parse(got)
	switch {
	case wantErr != nil || gotErr != nil:
	case c.Equal(wanted, given):
		return nil
	case c.Type.IsList():
		difference.Text = c.Difference(wanted, given)
	}
	return difference
}

// wordRule lets Python print True.
func wordRule(c function.Comparison) verdict.WordRule {
	rule := verdict.WordRule{IgnoreCase: c.Type.Kind == function.Bool}
	if c.Type.Kind == function.Float {
		rule.Tolerant = true
		rule.Absolute = c.Tolerance
		rule.Relative = c.Tolerance
	}
	return rule
}

// ReadInput reads a valid input as a member types it, and says which form that is in.
func (p *Problem) ReadInput(text string) (function.Args, Form, error) {
	args, err := p.Signature.ParseArgs(text)
	if p.layout != nil && (err != nil || !looksLikeCall(text)) {
		stdinArgs, stdinErr := p.layout.read(strings.TrimLeft(text, "\r\n"), p.validate)
		if stdinErr == nil || err != nil && !looksLikeCall(text) {
			return stdinArgs, p.AsProgram(), stdinErr
		}
	}
	if err != nil {
		return nil, Form{}, err
	}
	return args, p.AsFunction(), p.validate(args)
}

// looksLikeCall goes by the signs that standard input seldom has.
func looksLikeCall(text string) bool { return strings.ContainsAny(text, `=[,"`) }

// ReadAnswer returns a member's own answer as the form's output.
func (f Form) ReadAnswer(text string) (string, error) {
	if f.layout != nil {
		return text, nil
	}
	value, err := f.problem.Signature.Result.Parse(text)
	return value.JSON(), err
}
