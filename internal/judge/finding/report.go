package finding

import (
	"cmp"
	"regexp"
	"strings"
)

var (
	// reportStart matches the first line of a report by either sanitizer.
	reportStart = regexp.MustCompile(`:\d+:(\d+): runtime error: (.*)|==ERROR: AddressSanitizer: (.*)`)

	overflowed   = regexp.MustCompile(`^(?:signed integer overflow: )?(.*) cannot be represented in type '([^']*)'`)
	badShift     = regexp.MustCompile(`^shift exponent (\S+)`)
	badIndex     = regexp.MustCompile(`^index (\S+) out of bounds for type '[^\[]*\[(\d*)`)
	accessed     = regexp.MustCompile(`(?m)^(READ|WRITE) of size (\d+)`)
	badSubscript = regexp.MustCompile(`(?m)^moobot subscript: (-?\d+) of (\d+)$`)
	// libraryAssertion is the C++ library's. The program's own has a backtick.
	libraryAssertion = regexp.MustCompile(`: Assertion '(.*)' failed`)
	// abortReason is the program's own assertion, or an exception.
	abortReason = regexp.MustCompile("(Assertion `.*' failed)|throwing an instance of '(.*)'")
)

// report is what a sanitizer says of one fault.
type report struct {
	// undefined is the first line of the undefined-behaviour sanitizer's, and address that of the other's.
	undefined, address string
	// before is what else was said since the last report, and rest is this one's other lines.
	before, rest string
	// function and line are those of the innermost call that lies in the source, and text is that line.
	function, text string
	line, column   int
}

// inReports reads what the sanitizers said. The source is as it was compiled.
func inReports(s Source, stderr string) (findings []Finding) {
	const mostReports = 32
	ownFrame := regexp.MustCompile(`(?m)^ +#(\d+) \S+ in (.*) \S*/` + regexp.QuoteMeta(s.File) + `:(\d+)`)
	starts := reportStart.FindAllStringIndex(stderr, mostReports)
	previous := 0
	for i, at := range starts {
		end := len(stderr)
		if i+1 < len(starts) {
			end = starts[i+1][0]
		}
		first := reportStart.FindStringSubmatch(stderr[at[0]:at[1]])
		r := report{undefined: first[2], address: first[3], before: stderr[previous:at[0]], rest: stderr[at[1]:end]}
		previous = at[1]
		// Later traces in a report say where memory came from.
		trace, _, _ := strings.Cut(r.rest, "\n\n")
		if frame := ownFrame.FindStringSubmatch(trace); frame != nil {
			r.function = frame[2]
			r.line = number(frame[3])
			r.text = s.line(r.line)
			if frame[1] == "0" {
				r.column = number(first[1])
			}
		}
		if f := r.finding(s); f.Kind != "" {
			f.Line = r.line
			findings = append(findings, f)
		}
	}
	return findings
}

// finding has no kind if the report is of no fault.
func (r report) finding(s Source) Finding {
	if r.undefined != "" {
		return r.undefinedBehaviour()
	}
	has := func(part string) bool { return strings.Contains(r.address, part) }
	switch {
	case has("buffer-overflow"), has("buffer-underflow"), has("negative-size-param"), has("unknown-crash"):
		return r.overrun(s)
	case has("use-after-"):
		return Finding{Kind: Dangling}
	case has("attempting"):
		return Finding{Kind: BadFree}
	case has("stack-overflow"):
		return Finding{Kind: Recursion}
	case has("param-overlap"):
		return Finding{Kind: Undefined, Detail: strings.Fields(r.address)[0]}
	case has("ABRT"):
		return r.abort()
	case has("SEGV") && strings.Contains(r.rest, "points to the zero page"):
		return Finding{Kind: NullPointer}
	case has("SEGV"), has("BUS"), has("FPE"), has("ILL"):
		return Finding{Kind: Crash, Detail: "SIG" + strings.Fields(r.address)[0]}
	}
	return Finding{} // such as the sanitizer's own lack of memory
}

func (r report) undefinedBehaviour() Finding {
	if match := overflowed.FindStringSubmatch(r.undefined); match != nil {
		return Finding{Kind: Overflow, Detail: match[1], Name: match[2]}
	}
	if match := badIndex.FindStringSubmatch(r.undefined); match != nil {
		return r.subscript(match[1], match[2])
	}
	switch exponent := firstGroup(badShift, r.undefined); {
	case exponent != "":
		return Finding{Kind: Shift, Detail: exponent}
	case strings.Contains(r.undefined, "division by zero"):
		return Finding{Kind: DivisionByZero}
	case strings.Contains(r.undefined, "null pointer"):
		return Finding{Kind: NullPointer}
	case strings.Contains(r.undefined, "without returning a value"):
		return Finding{Kind: MissingReturn, Name: functionName(r.function)}
	}
	return Finding{Kind: Undefined, Detail: r.undefined}
}

// functionName drops the parameters that a trace gives.
func functionName(signature string) string {
	name, _, _ := strings.Cut(signature, "(")
	if name == "operator" {
		return "operator()"
	}
	return name
}

func (r report) abort() Finding {
	if match := badSubscript.FindStringSubmatch(r.before); match != nil {
		return Finding{Kind: OutOfBounds, Name: onlyArray(r.text), Index: match[1], Size: new(number(match[2]))}
	}
	switch assertion := firstGroup(libraryAssertion, r.before); {
	case strings.Contains(assertion, "empty()"):
		return Finding{Kind: EmptyContainer}
	case strings.Contains(assertion, "size()"):
		return Finding{Kind: OutOfBounds, Name: onlyArray(r.text)}
	case assertion != "":
		return Finding{Kind: Undefined, Detail: assertion}
	}
	panicked := firstGroup(traceFormats[Rust].fault, r.before)
	return Finding{Kind: Crash, Detail: cmp.Or(firstGroup(abortReason, r.before), panicked, "SIGABRT")}
}

// needsCrash reports whether a kind may be the sanitizers' own doing, since they take more
// stack and memory. It counts only if the program crashed without them too.
func needsCrash(f Finding) bool { return f.Kind == Crash || f.Kind == Recursion }
