package fence

import (
	"slices"
	"strings"
)

// span is where a fence starts and ends.
type span struct{ start, end int }

func spans(text, characters string) (all []span) {
	for start, end := range runs(text, characters) {
		all = append(all, span{start, end})
	}
	return all
}

// retypeMixed retypes the look-alikes in a text that has real fences too, as after a change
// of keyboard, if then every block is closed and only talk is round them.
func retypeMixed(text string) string {
	backticks := spans(text, "`")
	first, last := backticks[0], backticks[len(backticks)-1]
	for _, characters := range lookAlikes {
		typed := likelyFences(text, characters, backticks)
		if len(typed) == 0 || (len(backticks)+len(typed))%2 != 0 {
			continue
		}
		start := min(first.start, typed[0].start)
		end := max(last.end, typed[len(typed)-1].end)
		// Between real fences that pair up, they are a block's own.
		isEnclosed := len(backticks)%2 == 0 && start == first.start && end == last.end
		if !isEnclosed && isTalk(text[:start]) && isTalk(text[end:]) {
			return withMarks(text, typed)
		}
	}
	return text
}

// likelyFences returns the runs of some characters that are not part of a string or of talk,
// in a text with some real fences.
func likelyFences(text, characters string, backticks []span) []span {
	all := spans(text, characters)
	if !strings.ContainsAny(characters, `'"~`) {
		return slices.DeleteFunc(all, func(s span) bool { return !s.startsLine(text) && s.precedesQuote(text) })
	}
	// Programs and talk have these too, so only one without a partner can be a fence.
	switch {
	case len(all)%2 == 0 || len(backticks)%2 == 0:
		return nil
	case all[len(all)-1].start > backticks[len(backticks)-1].start && all[len(all)-1].startsLine(text):
		return all[len(all)-1:]
	case all[0].start < backticks[0].start && all[0].start == indexOpening(text, characters):
		return all[:1]
	}
	return nil
}

func (s span) startsLine(text string) bool { return s.start == 0 || text[s.start-1] == '\n' }

// precedesQuote reports whether a string seems to end soon after, on the same line.
func (s span) precedesQuote(text string) bool {
	const reach = 100
	line, _, _ := strings.Cut(text[s.end:min(len(text), s.end+reach)], "\n")
	return strings.ContainsAny(line, `'"`)
}

func withMarks(text string, fences []span) string {
	var retyped strings.Builder
	done := 0
	for _, s := range fences {
		retyped.WriteString(text[done:s.start])
		retyped.WriteString(mark)
		done = s.end
	}
	return retyped.String() + text[done:]
}
