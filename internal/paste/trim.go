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
	// linesAbove have yet to be put in front of the text.
	linesAbove int
}

// input returns the text below as many empty lines as it had lines above it, so that
// errors count lines as the user's editor does.
func (r *reading) input() Input {
	in := r.Input
	in.Text = strings.Repeat("\n", r.linesAbove) + in.Text
	return in
}

func readAs(problem *solver.Problem, b block) reading {
	asSent := b
	items, marker := withoutListMarkers(b.text, problem)
	b.text = items
	found := findInput(b.text, problem.Shape)
	start, end := found.start, found.end
	r := reading{
		Input:      Input{Problem: problem, Text: found.text, following: b.text[end:], header: found.header, listMarker: marker, asSent: asSent},
		linesAbove: b.linesAbove + strings.Count(b.text[:start], "\n"),
		before:     strings.TrimSpace(b.text[:start]),
		after:      strings.TrimSpace(b.text[end:]),
	}
	if found.badLine != "" {
		r.fault = tableFault(problem, found.badLine, 1+b.linesAbove+strings.Count(b.text[:found.badAt], "\n"))
	}
	if first, _, _ := strings.Cut(r.after, "\n"); strings.TrimSpace(b.claim) != "" {
		r.Claim, r.apart = claimIn(b.claim, problem), b.claim
	} else if problem.Shape.OutputLine(first) {
		r.Claim, r.after = claimIn(r.after, problem), ""
	}
	if r.before != "" || r.after != "" {
		r.firstLine = 1 + r.linesAbove
		r.lastLine = r.firstLine + strings.Count(strings.TrimSpace(b.text[start:end]), "\n")
	}
	r.likeness = problem.Shape.Likeness(r.Text)
	if r.likeness == solver.Possible && r.Claim == "" && len(r.Text) <= largestPage {
		r.cutLastLine()
	}
	if r.likeness != solver.Unlike && r.amidCode() {
		r.likeness = solver.Unlike
	}
	return r
}

// amidCode reports whether the input is only a sample in a comment or a string.
func (r *reading) amidCode() bool {
	return looksLikeCode(codeSample(r.before) + "\n" + codeSample(r.after))
}

// cutLastLine takes the last line for an output, if without it the input is whole.
func (r *reading) cutLastLine() {
	shape := r.Problem.Shape
	input, output := shape.CutOutput(r.Text)
	if shape.OutputLine(output) && strings.HasSuffix(strings.TrimRight(input, " \t"), "\n") && shape.Likeness(input) >= solver.Whole {
		r.Text, r.Claim, r.following, r.likeness = input, strings.TrimSpace(output), output+r.following, shape.Likeness(input)
	}
}

// plausible is for a problem that was named, where forms that detection leaves
// alone, such as Moo's ranges, count too.
func (r *reading) plausible() bool {
	if r.likeness > solver.Unlike {
		return true
	}
	_, err := r.Problem.Solve(r.Text)
	return err == nil && !r.amidCode()
}

// isOutput reports whether every line of a text could be a problem's output.
func isOutput(problem *solver.Problem, text string) bool {
	for line := range strings.Lines(text) {
		if strings.TrimSpace(line) != "" && !problem.Shape.OutputLine(line) {
			return false
		}
	}
	return true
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
