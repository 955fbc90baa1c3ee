package finding

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// missingLibraries match a compiler's error for a library that is not there.
var missingLibraries = map[Runtime]*regexp.Regexp{
	Native: regexp.MustCompile(`:(?P<line>\d+):\d+: fatal error: (?P<name>\S+): No such file`),
	JVM:    regexp.MustCompile(`:(?P<line>\d+): error: package (?P<name>[a-z]\w*\.[\w.]+) does not exist\n\s*import\b`),
	Go:     regexp.MustCompile(`:(?P<line>\d+):\d+: could not import (?P<name>\S+)`),
	Rust:   regexp.MustCompile("(?:unresolved import `(?P<name>\\w+)`|(?:crate for|undeclared crate or module|module or crate) `(?P<name>\\w+)`).*\n +--> \\S+?:(?P<line>\\d+)"),
}

var noMainFunction = regexp.MustCompile("undefined reference to `main'|function main is undeclared|`main` function not found")

// InBuild reads what a compiler said when a build failed.
func InBuild(s Source, said string) []Finding {
	if noMainFunction.MatchString(said) {
		return s.Complete(Finding{Kind: FunctionOnly})
	}
	missing := missingLibraries[s.Runtime]
	if missing == nil {
		return nil
	}
	at := missing.FindStringSubmatchIndex(said)
	if at == nil {
		return nil
	}
	group := func(name string) string { return string(missing.ExpandString(nil, "$"+name, said, at)) }
	return s.Complete(Finding{Kind: Library, Line: number(group("line")), Name: group("name")})
}

var (
	// prompts match a call that prints its argument before it reads. The group is the
	// argument's text up to any escape or placeholder.
	prompts = map[Runtime]*regexp.Regexp{
		Python: regexp.MustCompile(`\binput\s*\(\s*(?:[fr]?["']+(?:\\n)*([^"'\\{\n]+))`),
		Node:   regexp.MustCompile("\\.question\\s*\\(\\s*[\"'`]([^\"'`\\\\$\\n]+)"),
	}
	definesFunction = regexp.MustCompile(`(?m)^\s*(?:def|function)\s+\w+\s*\(|^\s*(?:const|let|var)\s+\w+\s*=\s*(?:function\b|\([^()\n]*\)\s*=>)`)
	readsInput      = regexp.MustCompile(`\b(input|stdin|open|readFileSync|readline|fileinput)\b`)
)

// InOutput looks for why a program that ended well gave the wrong output.
func InOutput(s Source, expected, got string) []Finding {
	if strings.TrimSpace(got) == "" && definesFunction.MatchString(s.Code) && !readsInput.MatchString(s.Code) {
		return s.Complete(Finding{Kind: FunctionOnly})
	}
	pattern := prompts[s.Runtime]
	if pattern == nil {
		return nil
	}
	const mostPrompts = 16
	for _, at := range pattern.FindAllStringSubmatchIndex(s.Code, mostPrompts) {
		prompt := s.Code[at[2]:at[3]]
		if strings.Count(got, prompt) > strings.Count(expected, prompt) {
			return s.Complete(Finding{Kind: Prompt, Line: s.lineAt(at[0]), Detail: prompt})
		}
	}
	return nil
}

// InExit finds the line that ended a program with a status, if only one can have.
func InExit(s Source, status int) []Finding {
	// The system keeps only a status's lowest byte.
	spellings := `(?:` + strconv.Itoa(status) + `|` + strconv.Itoa(status-256) + `)`
	pattern := `(?i)\b(?:exit|quit|exitProcess)\s*\(\s*` + spellings + `\s*\)`
	if s.Runtime == Native {
		pattern += `|\breturn\s+` + spellings + `\s*;\s*}\s*\z`
	}
	line := s.onlyLine(regexp.MustCompile(pattern))
	if line == 0 {
		return nil
	}
	return s.Complete(Finding{Kind: ExitStatus, Line: line, Detail: strconv.Itoa(status)})
}

// onlyLine returns the line of a pattern's match if it has just one, or else 0.
func (s Source) onlyLine(pattern *regexp.Regexp) int {
	matches := pattern.FindAllStringIndex(s.Code, 2)
	if len(matches) != 1 {
		return 0
	}
	return s.lineAt(matches[0][0])
}

// Explain reports whether findings account for all that was seen, so that no mistake need be guessed.
func Explain(findings []Finding) bool {
	return slices.ContainsFunc(findings, func(f Finding) bool {
		return slices.Contains([]Kind{Prompt, FunctionOnly, Library, Signature, NarrowParameter}, f.Kind)
	})
}
