package paste

import (
	"regexp"
	"strings"
)

// decoration is what Markdown, HTML or a blog puts round a heading.
const decoration = `(?:[ \t#*_~=\[\]【】〈〉《》「」•·\p{So}\x{fe0f}` + "`" + `-]|</?(?:h[1-6]|b|i|u|p|em|strong|summary|details)>)`

var (
	decorated = regexp.MustCompile(`(?i)^(?P<open>(?:` + decoration + `|<|\d{1,2}[.)] )*)` +
		`(?P<words>(?:(?:` + qualifiers + `)[ ]?)?(?:` + inputWords + `|` + outputWords + `|` + otherWords + `)(?:[ ]?(?:예제|예시|format|details))?)` +
		`(?P<number>[ ]?#?\d{1,2})?(?P<close>(?:` + decoration + `|[:>])*?)(?:[ \t]*(?P<end>\r?\n|$)|[ \t]+(?P<data>[\pL\d]))`)
	// sideBySide is the header of a table of samples.
	sideBySide = regexp.MustCompile(`(?i)^[|* ]*(?:` + inputWords + `)[* ]*[\t|][* ]*(?:` + outputWords + `)[|* ]*\r?\n`)
	underline  = regexp.MustCompile(`^[ \t]*(-{3,}|={3,})\s*$`)
)

// undecorate spells each heading that starts a line plainly, and ends it with a colon where its
// number could be taken for data. It keeps the lines where they are.
func undecorate(text string) string {
	if len(text) > largestPage || !mentions(text, sampleWords) {
		return text
	}
	var plain strings.Builder
	rest, underHeading := text, false
	for line := range strings.Lines(text) {
		rest = rest[len(line):]
		if underHeading && underline.MatchString(line) {
			line = "\n"
		}
		line, underHeading = plainHeading(line, rest)
		plain.WriteString(line)
	}
	return plain.String()
}

// plainHeading returns a line without its heading's decoration, and whether it is only a heading.
func plainHeading(line, below string) (plain string, alone bool) {
	const longestHeading = 100
	start := line[:min(len(line), longestHeading)]
	if !mentions(start, headingWords) || strings.Contains(start, fenceMark) {
		return line, false
	}
	if sideBySide.MatchString(start) {
		return "Input: Output:\n", true
	}
	match := decorated.FindStringSubmatch(start)
	if match == nil {
		return line, false
	}
	part := func(name string) string { return match[decorated.SubexpIndex(name)] }
	data := line[len(match[0])-len(part("data")):]
	heading, closing := part("words")+part("number"), part("close")
	switch {
	case data == "" && (closing != "" || strings.Contains(part("open"), "#") || endsHeading(below)):
		return heading + ":" + part("end"), true
	case data == "":
		return heading + part("end"), true
	case strings.Contains(closing, ":"):
		return heading + ": " + data, false
	case strings.Contains(part("words"), " ") && closing != "":
		return heading + " " + data, false
	}
	return line, false // a single word before others may be a child's name
}

// endsHeading reports whether a code block or an underline comes next.
func endsHeading(below string) bool {
	next := strings.TrimLeft(below[:min(len(below), 20)], " \t\r\n")
	return strings.HasPrefix(next, fenceMark) || strings.HasPrefix(next, "---") || strings.HasPrefix(next, "===")
}
