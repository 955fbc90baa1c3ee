package judge

import (
	"maps"
	"slices"

	"moobot/internal/function"
	"moobot/internal/judge/finding"
	"moobot/internal/judge/harness"
	"moobot/internal/judge/sandbox"
)

// checkCallable returns a compile error for a function that cannot be wrapped.
func (p *program) checkCallable() error {
	if p.wrapped == nil || p.wrapped.Refusal.Kind == "" {
		return nil
	}
	refusal := p.wrapped.Refusal
	return &compileError{said: refusal.Describe(), found: p.complete(refusal), uncallable: true}
}

// signature is nil for a whole program.
func (p *program) signature() *function.Signature {
	if p.wrapped == nil {
		return nil
	}
	return &p.wrapped.Signature
}

// sources are the files to build. Those of a function include its caller's.
func (p *program) sources() (files []sandbox.File) {
	texts, code := map[string]string{}, p.code
	if p.wrapped != nil {
		maps.Copy(texts, p.wrapped.Beside)
		code = p.wrapped.Code
	}
	maps.Copy(texts, p.beside)
	texts[p.file] = code
	for name, text := range texts {
		files = append(files, textFile(name, text))
	}
	return files
}

func (p *program) failedBuild(exceeded bool) *compileError {
	if p.wrapped != nil {
		return &compileError{said: p.wrapped.Tidy(p.said), exceeded: exceeded}
	}
	return &compileError{said: p.said, exceeded: exceeded, found: p.faultOfForm("")}
}

// faultOfForm blames a failure on a function that does not fit its input, or that stands where
// a program is wanted. That is the cause of whatever else went wrong.
func (p *program) faultOfForm(input string) []finding.Finding {
	if p.wrapped != nil {
		return p.complete(p.wrapped.Blame(input)...)
	}
	// With other files, the source need not be a whole program.
	if len(p.beside) == 0 && harness.Detect(p.language, p.code).SurelyFunction() {
		return p.complete(finding.Finding{Kind: finding.FunctionOnly})
	}
	return nil
}

func wrongForm(found []finding.Finding) bool {
	kinds := []finding.Kind{finding.FunctionOnly, finding.Signature, finding.NarrowParameter}
	return len(found) > 0 && slices.Contains(kinds, found[0].Kind)
}

func (p *program) complete(found ...finding.Finding) []finding.Finding {
	return sourceOf(p.language, p.code).Complete(found...)
}
