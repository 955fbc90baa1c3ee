package paste

import (
	"strings"

	"moobot/solver"
)

// reading is a block taken as an input of one problem.
type reading struct {
	Input
	likeness solver.Likeness
	// before and after are the talk that was trimmed off.
	before, after string
}

func readAs(problem *solver.Problem, b block) reading {
	start, end := span(b.text, problem.Shape.InputLine)
	r := reading{
		Input:  Input{Problem: problem, Text: keepingLines(b.text, start, end), Claim: claimIn(b.claim, problem)},
		before: strings.TrimSpace(b.text[:start]),
		after:  strings.TrimSpace(b.text[end:]),
	}
	if first, _, _ := strings.Cut(r.after, "\n"); r.Claim == "" && problem.Shape.OutputLine(first) {
		r.Claim, r.after = claimIn(r.after, problem), ""
	}
	if r.before != "" || r.after != "" {
		r.firstLine = 1 + strings.Count(b.text[:start], "\n")
		r.lastLine = r.firstLine + strings.Count(strings.TrimSpace(b.text[start:end]), "\n")
	}
	r.likeness = problem.Shape.Likeness(r.Text)
	if looksLikeCode(r.before) || looksLikeCode(r.after) {
		r.likeness = solver.Unlike // a sample in a comment or a string
	}
	return r
}

// span returns the stretch from the first line that belongs to the last one,
// or the whole text if none does.
func span(text string, belongs func(line string) bool) (start, end int) {
	for line := range strings.Lines(text) {
		if belongs(line) {
			break
		}
		start += len(line)
	}
	if start == len(text) {
		return 0, len(text)
	}
	for end = len(text); ; {
		lineStart := strings.LastIndexByte(text[:end-1], '\n') + 1
		if lineStart <= start || belongs(text[lineStart:end]) {
			return start, end
		}
		end = lineStart
	}
}

// claimIn returns the output in a section, without the sentences that contest
// pages put after it.
func claimIn(section string, problem *solver.Problem) string {
	section = strings.Trim(section, " \t\r\n`|")
	if section == "" {
		return ""
	}
	_, end := span(section, problem.Shape.OutputLine)
	return strings.TrimSpace(section[:end])
}
