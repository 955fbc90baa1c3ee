// Package harness makes a program of a member's function, as Programmers and LeetCode do.
//
// The program reads the arguments as one JSON array, and prints the result as one JSON value.
// What the function prints goes to standard error. The member's source keeps its name and its
// lines, and a caller beside it binds the arguments to the types that the source declares.
package harness

import (
	"slices"

	"moobot/internal/function"
	"moobot/internal/judge/finding"
	"moobot/internal/judge/language"
)

// usualName is that of every function on Programmers, and usualClass that of every class on LeetCode.
const (
	usualName  = "solution"
	usualClass = "Solution"
)

// dialect is how functions are found and called in one language.
type dialect struct {
	// declarations lists the functions and classes in a source whose comments and strings are blank.
	declarations func(masked string) outline
	// reads matches code that reads standard input.
	reads pattern
	// checksTypes is set if the declared types are more than remarks.
	checksTypes bool
	// lax is set if any function may be the one, and may be called with any number of arguments.
	lax  bool
	wrap func(w *Wrapped, s source)
}

// dialects are by the extension of a language's files.
var dialects = map[string]*dialect{"py": &python, "java": &java, "kt": &kotlin, "cpp": &cpp, "js": &node, "ts": &node}

// Supports reports whether functions in a language can be called.
func Supports(l *language.Language) bool { return dialects[l.Extension()] != nil }

// Form is what a source holds: a function, a program, both or neither.
type Form struct {
	// Function is nil if there is none.
	Function *Declaration
	// Program is set if the source runs by itself: it reads input, has a main function, or calls Function.
	Program, ReadsInput bool
}

// OnlyFunction reports a function with, at most, leftover calls that try it out.
func (f Form) OnlyFunction() bool { return f.Function != nil && !f.ReadsInput }

// SurelyFunction is OnlyFunction, less what may be a program that needs no input.
func (f Form) SurelyFunction() bool {
	return f.OnlyFunction() && (!f.Program || f.Function.Signature.Name == usualName || f.Function.class == usualClass)
}

// Detect tells a function from a program. It knows neither in a language that is not supported.
func Detect(l *language.Language, code string) Form {
	if !Supports(l) {
		return Form{}
	}
	s := read(l, code)
	form := Form{Function: s.choose(nil), Program: s.readsInput || s.hasMain(), ReadsInput: s.readsInput}
	if f := form.Function; f != nil && len(f.Signature.Params) == 0 && !f.variadic && f.Unsupported == "" {
		form.Function = nil // programs often have such a function
	}
	form.Program = form.Program || form.Function != nil && s.callsAtStart(*form.Function)
	return form
}

// Wrapped is a function with all that makes it a program.
type Wrapped struct {
	// Signature is the one that is wanted.
	Signature function.Signature
	// Refusal, if it has a kind, is why the source cannot be called.
	Refusal finding.Finding
	// Language is the source's, with the commands that build and run the caller.
	Language *language.Language
	// Code is what to compile in the source's place.
	Code string
	// Beside are further source files, by name.
	Beside map[string]string

	declared *Declaration
	// inserted is what Code has within a line, beyond the source.
	inserted string
}

// Wrap prepares a source to be called as a function with the signature.
func Wrap(l *language.Language, code string, wanted function.Signature) Wrapped {
	w := Wrapped{Language: new(*l), Code: code, Signature: wanted}
	if !Supports(l) {
		w.Refusal = finding.Finding{Kind: finding.NoFunctions, Name: l.Name, Detail: language.Names(supported())}
		return w
	}
	s := read(l, code)
	w.declared = s.choose(&wanted)
	if w.declared == nil && !s.balanced {
		w.declared = &Declaration{Signature: function.Signature{Name: usualName}, variadic: true} // the compiler will say more
	}
	if w.Refusal = w.refusal(s); w.Refusal.Kind == "" {
		s.wrap(&w, s)
	}
	return w
}

func supported() []*language.Language {
	return slices.DeleteFunc(slices.Clone(language.All), func(l *language.Language) bool { return !Supports(l) })
}

func (w Wrapped) refusal(s source) finding.Finding {
	d := w.declared
	switch {
	case d != nil && d.design:
		return finding.Finding{Kind: finding.DesignProblem, Line: d.Line, Name: d.Unsupported}
	case d != nil && d.Unsupported != "":
		return finding.Finding{Kind: finding.LinkedType, Line: d.Line, Name: d.Unsupported}
	case d != nil && d.fits(w.Signature):
		return finding.Finding{}
	case s.readsInput || d == nil && s.hasMain():
		return finding.Finding{Kind: finding.ProgramOnly, Detail: w.Signature.String()}
	case d == nil:
		return finding.Finding{Kind: finding.NoFunction, Detail: w.Signature.String()}
	case s.lax:
		return finding.Finding{}
	}
	return w.misfit()
}

func (w Wrapped) misfit() finding.Finding {
	return finding.Finding{Kind: finding.Signature, Line: w.declared.Line, Name: w.declared.Signature.String(), Detail: w.Signature.String()}
}

// Blame returns what in the function's declaration may have made it fail on an input.
func (w Wrapped) Blame(input string) []finding.Finding {
	if w.declared == nil {
		return nil
	}
	if !w.declared.fits(w.Signature) {
		return []finding.Finding{w.misfit()}
	}
	args, err := function.ParseValue(input)
	params := w.declared.Signature.Params
	if err != nil || len(args.Items()) != len(params) || !w.declared.checksTypes {
		return nil
	}
	for i, param := range params {
		if _, err := param.Type.Convert(args.Items()[i]); err != nil {
			return []finding.Finding{{Kind: finding.NarrowParameter, Line: w.declared.Line, Name: param.Name, Detail: param.Type.String()}}
		}
	}
	return nil
}
