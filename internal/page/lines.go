package page

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/text/unicode/norm"

	"moobot/solver"
)

const correctionsHeading = "Corrections:"

// line is a line of the page. A row of any sort of table has tabs between its cells.
type line struct {
	number int
	text   string
	// plain is the text without Markdown, bullets or LaTeX.
	plain string
	// inExample is set once the line is known to be part of an example, and inTable if that is a table.
	inExample, inTable bool
}

func (l line) fault(reason solver.Text) error {
	return &solver.InputError{Line: l.number, Excerpt: solver.Clip(strings.TrimSpace(l.text), 60), Reason: reason}
}

func join(lines []line) string {
	texts := make([]string, len(lines))
	for i, l := range lines {
		texts[i] = l.text
	}
	return strings.Join(texts, "\n")
}

var (
	invisible = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ", "\u2005", " ", "\u2009", " ", "\u3000", " ", "\b", "", "\u200b", "", "\ufeff", "")
	htmlTag   = regexp.MustCompile(`(?i)</(table|td|li|p|pre|code|sup|strong)>`)
	ruler     = regexp.MustCompile(`^\s*\|?(\s*:?-+:?\s*\|)+(\s*:?-+:?\s*)?$`)
	fence     = regexp.MustCompile("^\\s*(```|~~~)\\w*\\s*$")
)

// split returns the lines of the page itself, and those that were added to correct it.
func split(text string) (lines, corrections []line) {
	text, added, _ := strings.Cut(norm.NFC.String(invisible.Replace(text)), "\n"+correctionsHeading+"\n")
	if htmlTag.MatchString(text) {
		text = invisible.Replace(fromHTML(text))
	}
	texts := strings.Split(text, "\n")
	inMarkdown := false
	for i, text := range texts {
		inMarkdown = strings.Contains(text, "|") && (inMarkdown || strings.HasPrefix(text, "|") && strings.HasSuffix(text, "|") || i+1 < len(texts) && ruler.MatchString(texts[i+1]))
		switch {
		case inMarkdown && ruler.MatchString(text):
			continue
		case inMarkdown:
			text = fromMarkdownRow(text)
		case fence.MatchString(text):
			text = ""
		}
		lines = append(lines, line{number: i + 1, text: strings.TrimRight(text, " "), plain: plain(text)})
	}
	for i, text := range strings.Split(added, "\n") {
		if text = strings.Trim(text, " \t`"); text != "" {
			corrections = append(corrections, line{number: len(texts) + 2 + i, text: text, plain: plain(text)})
		}
	}
	return lines, corrections
}

var markdownEscape = regexp.MustCompile(`\\([][_*#|<>.+-])`)

// fromMarkdownRow cuts at the bars that are not within quotes.
func fromMarkdownRow(row string) string {
	var cells []string
	start, quoted := 0, false
	row = strings.TrimPrefix(strings.TrimSpace(row), "|")
	for i, r := range row {
		quoted = quoted != (r == '"')
		if r == '|' && !quoted && !strings.HasSuffix(row[:i], `\`) {
			cells = append(cells, row[start:i])
			start = i + 1
		}
	}
	if start < len(row) {
		cells = append(cells, row[start:])
	}
	for i, cell := range cells {
		cells[i] = markdownEscape.ReplaceAllString(strings.Trim(cell, " \t`"), "$1")
	}
	return strings.Join(cells, "\t")
}

var blockTags = []string{"p", "br", "li", "div", "pre", "tr", "table", "hr", "h1", "h2", "h3", "h4", "h5", "h6"}

// fromHTML gives the text that a browser would copy, but keeps exponents.
func fromHTML(source string) string {
	var text strings.Builder
	inRow, inCell, cells := false, false, 0
	for z := html.NewTokenizer(strings.NewReader(source)); z.Next() != html.ErrorToken; {
		switch token := z.Token(); {
		case token.Type == html.TextToken && inCell:
			text.WriteString(strings.NewReplacer("\n", " ", "\t", " ").Replace(token.Data))
		case token.Type == html.TextToken && !inRow:
			text.WriteString(token.Data)
		case token.Type == html.TextToken:
		case token.Data == "td" || token.Data == "th":
			if inCell = token.Type == html.StartTagToken; inCell && cells > 0 {
				text.WriteByte('\t')
			}
			cells++
		case token.Data == "tr" || token.Data == "table":
			inRow, inCell, cells = token.Data == "tr" || token.Type == html.StartTagToken, false, 0
			endLine(&text)
		case token.Data == "sup" && token.Type == html.StartTagToken:
			text.WriteByte('^')
		case slices.Contains(blockTags, token.Data) && inCell:
			text.WriteByte(' ')
		case slices.Contains(blockTags, token.Data):
			endLine(&text)
		}
	}
	return text.String()
}

func endLine(text *strings.Builder) {
	if !strings.HasSuffix(text.String(), "\n") {
		text.WriteByte('\n')
	}
}

var (
	bullet       = regexp.MustCompile(`^(\s*([-*+>]\s|#+\s|[•·◦▪※]|\d{1,2}[.)]\s))*\s*`)
	bold         = regexp.MustCompile(`(^|[^\w])\*\*([^*]+)\*\*`)
	latexPower   = regexp.MustCompile(`\^\{(\w+)\}`)
	superscripts = regexp.MustCompile(`[⁰¹²³⁴⁵⁶⁷⁸⁹]+`)
	marks        = strings.NewReplacer("`", "", "$", "", `\leq`, "≤", `\le`, "≤", `\geq`, "≥", `\ge`, "≥", `\neq`, "≠", `\times`, "*", `\cdot`, "*", `\,`, "", `\_`, "_", `\[`, "[", `\]`, "]")
)

func plain(text string) string {
	text = bold.ReplaceAllString(bullet.ReplaceAllString(text, ""), "$1$2")
	text = superscripts.ReplaceAllStringFunc(text, func(digits string) string { return "^" + norm.NFKC.String(digits) })
	return strings.TrimSpace(latexPower.ReplaceAllString(marks.Replace(text), "^$1"))
}

// The headings of a page's sections.
var (
	constraintsHeading = regexp.MustCompile(`(?i)^\[?(제한|(?:[^정효].{0,12} )?제한 ?(사항|조건)|매개변수 설명|제약 ?(사항|조건)|입력( ?형식)?|constraints?|input( format)?)\]?\s*(:\s*(.*))?$`)
	examplesHeading    = regexp.MustCompile(`(?i)^\[?(입출력 ?예[제시]?|예[제시]( ?입출력)?|examples?|samples?)\s*#?\d*\]?:?$`)
	otherHeading       = regexp.MustCompile(`(?i)^\[?(입출력 ?예.{0,12}|예제.{0,12}설명|테스트 케이스 구성.*|(정확성|효율성) 테스트.*|문제 ?설명|문제|출력( ?형식)?|힌트|출처|노트|output( format)?|notes?|hints?( \d)?|topics|companies|accepted|seen this.*)\]?:?$|^(?i:follow.?up|explanation)`)
)

func isHeading(l line) bool {
	return constraintsHeading.MatchString(l.plain) || examplesHeading.MatchString(l.plain) || otherHeading.MatchString(l.plain)
}
