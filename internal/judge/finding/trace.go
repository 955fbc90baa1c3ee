package finding

import (
	"cmp"
	"encoding/json"
	"regexp"
	"strconv"
	"strings"

	_ "embed"
)

// traceFormat is how a runtime reports a crash. A pattern's first group is what to show.
type traceFormat struct {
	// fault matches the line that names the fault. Of several, the last counts.
	fault *regexp.Regexp
	// recursion and library match a fault of that kind.
	recursion, library *regexp.Regexp
	// callersFirst is set if the line that crashed comes last, just before the fault.
	callersFirst bool
}

var traceFormats = map[Runtime]traceFormat{
	Python: {
		fault:        regexp.MustCompile(`(?m)^  [ \[F].*\n([\pL_][\pL\d_.<>]*(?::.*)?)$`),
		recursion:    regexp.MustCompile(`^RecursionError`),
		library:      regexp.MustCompile(`^ModuleNotFoundError: No module named '([^']+)'`),
		callersFirst: true,
	},
	JVM: {
		fault:     regexp.MustCompile(`(?m)^(?:Exception in thread "[^"\n]*" |Caused by: )?(?:[a-z]+\.)*([\w$]*(?:Exception|Error)(?::.*)?)\n\tat `),
		recursion: regexp.MustCompile(`^StackOverflowError`),
	},
	Node: {
		fault:     regexp.MustCompile(`(?m)^(\w*Error\b.*)`),
		recursion: regexp.MustCompile(`Maximum call stack size exceeded`),
		library:   regexp.MustCompile(`Cannot find (?:module|package) '([^']+)'`),
	},
	Go: {
		fault:     regexp.MustCompile(`(?m)^(?:panic|fatal error): (?:runtime error: )?(.*)`),
		recursion: regexp.MustCompile(`^stack overflow`),
	},
	Rust: {
		fault:     regexp.MustCompile(`(?m)^thread '.*(?:panicked at '(.*)', |panicked at .*:\n(.*)|overflowed its stack\nfatal runtime error: (.*))`),
		recursion: regexp.MustCompile(`^stack overflow`),
	},
}

var (
	noMainMethod = regexp.MustCompile(`Error: (Main method not found|Could not find or load main class)`)
	// pythonSignal is what the faulthandler module says. It lists the callers last.
	pythonSignal = regexp.MustCompile(`(?m)^Fatal Python error: (.*)`)
)

// InTrace reads what a runtime said when a program crashed.
func InTrace(s Source, stderr string) []Finding {
	if s.Runtime == JVM && noMainMethod.MatchString(stderr) {
		return s.Complete(Finding{Kind: FunctionOnly})
	}
	format, known := traceFormats[s.Runtime]
	if !known {
		return nil
	}
	if pythonSignal.MatchString(stderr) {
		format = traceFormat{fault: pythonSignal}
	}
	f := Finding{Kind: Crash}
	faultAt := 0
	if faults := format.fault.FindAllStringIndex(stderr, -1); faults != nil {
		faultAt = faults[len(faults)-1][0]
		f.Detail = firstGroup(format.fault, stderr[faultAt:])
	}
	f.Line = s.crashedLine(stderr, faultAt, format.callersFirst)
	f.Values = valuesIn(stderr)
	switch library := firstGroup(format.library, f.Detail); {
	case library != "":
		f = Finding{Kind: Library, Line: f.Line, Name: library}
	case format.recursion != nil && format.recursion.MatchString(f.Detail):
		f.Kind = Recursion
		f.Detail = ""
	case f.Line == 0:
		return nil
	}
	return s.Complete(f)
}

// crashedLine returns the source's line that a trace names nearest to its fault, or 0.
func (s Source) crashedLine(stderr string, faultAt int, callersFirst bool) (line int) {
	mention := regexp.MustCompile(`(?m)(?:^|[/( ])` + regexp.QuoteMeta(s.File) + `(?::|", line )(\d+)`)
	for _, at := range mention.FindAllStringSubmatchIndex(stderr, -1) {
		line = number(stderr[at[2]:at[3]])
		if at[0] >= faultAt && !callersFirst {
			break
		}
	}
	return line
}

// PythonDriver runs the program that its argument names. After a crash it adds the values
// of the names on the line to the trace, for [InTrace].
//
//go:embed driver.py
var PythonDriver string

const valuesMark = "\nmoobot values: "

func valuesIn(stderr string) []Value {
	const mostValues = 8
	_, rest, _ := strings.Cut(stderr, valuesMark)
	encoded, _, _ := strings.Cut(rest, "\n")
	var values []Value
	if err := json.Unmarshal([]byte(encoded), &values); err != nil {
		return nil
	}
	values = values[:min(len(values), mostValues)]
	for i, v := range values {
		values[i].Name = tidy(v.Name)
		values[i].Text = tidy(v.Text)
	}
	return values
}

// firstGroup returns the first group that is not empty in the first match, or "". The pattern may be nil.
func firstGroup(pattern *regexp.Regexp, text string) string {
	if pattern == nil {
		return ""
	}
	if match := pattern.FindStringSubmatch(text); match != nil {
		return cmp.Or(match[1:]...)
	}
	return ""
}

// number returns 0 for what is no number.
func number(digits string) int {
	n, err := strconv.ParseInt(digits, 10, 32)
	if err != nil {
		return 0
	}
	return int(n)
}
