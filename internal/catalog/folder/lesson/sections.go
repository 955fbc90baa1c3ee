package lesson

import (
	"cmp"
	"regexp"
	"strings"
)

// section is a heading of the second level and what follows it. Text before the first has no heading.
type section struct{ heading, body string }

// label is what to call it in a message.
func (s section) label() string {
	firstLine, _, _ := strings.Cut(s.body, "\n")
	return cmp.Or(s.heading, firstLine)
}

var (
	secondLevel = regexp.MustCompile(`^## +(.*?)[\s#]*$`)
	title       = regexp.MustCompile(`^\s*# .*`)
)

// sections divides a text, without its title. A line within a code block is no heading.
func sections(markdown string) (all []section) {
	var heading string
	var body strings.Builder
	finish := func() {
		if s := (section{heading, strings.TrimSpace(body.String())}); s != (section{}) {
			all = append(all, s)
		}
		body.Reset()
	}
	inCode := false
	for line := range strings.Lines(title.ReplaceAllString(strings.ReplaceAll(markdown, "\r\n", "\n"), "")) {
		if strings.HasPrefix(line, "```") || strings.HasPrefix(line, "~~~") {
			inCode = !inCode
		}
		if found := secondLevel.FindStringSubmatch(line); found != nil && !inCode {
			finish()
			heading = found[1]
			continue
		}
		body.WriteString(line)
	}
	finish()
	return all
}
