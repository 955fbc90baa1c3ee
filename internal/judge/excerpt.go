package judge

import (
	"regexp"
	"slices"
	"strings"

	"moobot/internal/judge/sandbox"
	"moobot/solver"
)

var (
	errorLine   = regexp.MustCompile(`: (fatal )?error: `)
	libraryNote = regexp.MustCompile(`^(In file included|\s+) ?from |^/\S+: (note:|In |  )`)
	// runtimeFrame is a line of a trace that lies in a runtime and not in the program.
	runtimeFrame = regexp.MustCompile(`(?m)^(\s+at .*\bnode:.*|Node\.js v.*|compilation terminated.*)\n`)
)

const excerptLines, excerptWidth = 12, 160

// firstError returns a compiler's words from its first error on. For an error deep in
// a library, the program's own line that led there comes first.
func firstError(said string) string {
	lines := tidyLines(said)
	if first := slices.IndexFunc(lines, errorLine.MatchString); first > 0 && !strings.HasPrefix(lines[first], "main.") {
		own := slices.DeleteFunc(slices.Clone(lines[:first]), func(line string) bool { return !strings.HasPrefix(line, "main.") })
		lines = slices.Concat(own[max(len(own)-1, 0):], lines[first:])
	}
	lines = slices.DeleteFunc(lines, libraryNote.MatchString)
	return strings.Join(lines[:min(len(lines), excerptLines)], "\n")
}

// endOfTrace returns the end of what a program said. Some runtimes name the fault
// first and list its callers after, so a line that names it is kept.
func endOfTrace(said string) string {
	lines := tidyLines(said)
	if len(lines) <= excerptLines {
		return strings.Join(lines, "\n")
	}
	for i, line := range slices.Backward(lines) {
		if faultLine.MatchString(line) {
			lines = lines[:min(i+excerptLines/2, len(lines))]
			break
		}
	}
	return strings.Join(lines[max(len(lines)-excerptLines, 0):], "\n")
}

var faultLine = regexp.MustCompile(`^(Exception in thread|\w*(Error|Exception)\b|panic:|fatal error:|thread '.*panicked)`)

// tidyLines drops a runtime's own lines and those that repeat, as in a stack overflow.
func tidyLines(said string) (lines []string) {
	said = strings.NewReplacer(programFolder+"/", "", sandbox.Scratch+"/main", "main").Replace(Printable(said))
	for line := range strings.Lines(runtimeFrame.ReplaceAllString(said, "")) {
		line = solver.Clip(strings.TrimRight(line, " \t\r\n"), excerptWidth)
		if line != "" && (len(lines) == 0 || lines[len(lines)-1] != line) {
			lines = append(lines, line)
		}
	}
	return lines
}

// firstLine returns the first line that matches, or else the first of all.
func firstLine(preferred *regexp.Regexp, said string) string {
	lines := append(tidyLines(said), "")
	return lines[max(slices.IndexFunc(lines, preferred.MatchString), 0)]
}
