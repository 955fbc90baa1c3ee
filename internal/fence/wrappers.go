package fence

import (
	"regexp"
	"strings"
)

// code matches what programs have and talk seldom does. Past that, a > or a || is the program's own.
var code = regexp.MustCompile("(?m)\\w\\(|[\\w)];|\\w\\s*=|\\{|```|^\\s*(#|//|/\\*|r?\"\"\"|r?'''|import )")

// longestTalk is the most text around a wrapper that is searched for code.
const longestTalk = 4 << 10

func isTalk(text string) bool { return len(text) <= longestTalk && !code.MatchString(text) }

// Unwrap takes a program out of a quote or a spoiler. Marks that come after code has begun stay.
func Unwrap(text string) string { return cutQuotes(cutSpoiler(cutQuotes(text))) }

var quoteMarks = regexp.MustCompile(`^[ \t]*>+(?:[ \x{a0}]>+)*(?:[ \x{a0}]|\n|$)`)

// cutQuotes takes from each line of a quote the marks that its first line has.
func cutQuotes(text string) string {
	if !strings.Contains(text[:min(len(text), longestTalk)], ">") {
		return text
	}
	var plain strings.Builder
	marks, done, talk := "", 0, 0
	for line := range strings.Lines(text) {
		if marks == "" || !strings.HasPrefix(line, marks) {
			marks = strings.TrimRight(quoteMarks.FindString(line), " \u00a0\n")
		}
		if marks == "" {
			talk += len(line)
			if talk > longestTalk || !isTalk(line) {
				break
			}
		}
		done += len(line)
		if marks != "" {
			line = cutOneSpace(line[len(marks):])
		}
		plain.WriteString(line)
	}
	return plain.String() + text[done:]
}

func cutOneSpace(line string) string {
	if rest, had := strings.CutPrefix(line, " "); had {
		return rest
	}
	return strings.TrimPrefix(line, "\u00a0")
}

const spoilerMark = "||"

// cutSpoiler removes the bars round a text, or round each of its lines. Talk beside them gets a line of its own.
func cutSpoiler(text string) string {
	before, rest, _ := strings.Cut(text, spoilerMark)
	end := strings.LastIndex(rest, spoilerMark)
	if end < 0 || !isTalk(before) {
		return text
	}
	hidden, after := rest[:end], rest[end+len(spoilerMark):]
	if !isTalk(after) {
		return text
	}
	hidden = betweenSpoilers.ReplaceAllString(hidden, "$1")
	return strings.Trim(strings.TrimSpace(before)+"\n"+hidden+"\n"+strings.TrimSpace(after), "\n")
}

var betweenSpoilers = regexp.MustCompile(`\|\|[ \t]*(\n\s*)\|\|`)
