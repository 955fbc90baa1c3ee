package paste

import (
	"regexp"
	"slices"
	"strings"
)

// largestPage is the longest text that is searched for headings. Nobody copies
// more from a web page, and searching a large file would cost more than solving.
const largestPage = 256 << 10

// A heading is a phrase such as "SAMPLE INPUT (file moo.in):" or "예제 입력 1
// 복사" anywhere, or a single word with a colon or on a line of its own. A bare
// word elsewhere could be a child's name.
const (
	inputWords  = `input|stdin|입력`
	outputWords = `output|stdout|answer|expected|got|result|출력|정답|답|결과`
	qualifiers  = `sample|example|test|my|expected|correct|actual|예제|예시|샘플|내|제|예상|기대|실제`
	// A heading's number is told from the data by what follows it.
	headingEnd = `(?:[ \t]*\([^)\n]*\))?(?:[ ]?#?\d{1,2}(?:[ ]*(?:복사|copy)|[ ]*:|\*\*|\t)|[ ]*(?:복사|copy))?[ *]*:?[*]*`
)

func headingPattern(words string) string {
	return `(?:(?:` + qualifiers + `)[ ]?(?:` + words + `)|(?:입력|출력)[ ]?(?:예제|예시))` + headingEnd + `|` +
		`(?:^|[ \t])[#* ]*(?:` + words + `)(?:[ ]?#?\d{1,2})?[ *]*:[*]*|` +
		`^[#*\[| ]*(?:` + words + `)(?:[ ]?#?\d{1,2})?[\]* ]*(?:\r?$|\t|\|)`
}

var (
	heading = regexp.MustCompile(`(?im)(?P<other>(?:input|output) (?:details|format)[^:\n]*:|^(?:explanation|힌트|출처|설명):?[ \r]*$)|` +
		`(?P<input>` + headingPattern(inputWords) + `)|(?P<output>` + headingPattern(outputWords) + `|[ \t](?:output|출력)[ |]*\r?$)`)
	headingWord = regexp.MustCompile(`(?i)` + outputWords)
	// headingNumber is a sample's number left at the end of its heading's line.
	headingNumber = regexp.MustCompile(`^[ ]?#?\d{1,2}[ |]*\r?\n`)
	tableRule     = regexp.MustCompile(`(?m)^[ |:-]*\|[ |:-]*\r?$`)
	cellBreak     = regexp.MustCompile(`[ ]*[\t|][ ]*|[ ]{2,}`)
	lineBreakTag  = regexp.MustCompile(`(?i)<br ?/?>`)
)

type sectionKind int

const (
	untitled sectionKind = iota
	inputSection
	claimSection
)

type section struct {
	kind       sectionKind
	start, end int
}

func sections(text string) []section {
	all := []section{{kind: untitled, end: len(text)}}
	if len(text) > largestPage || !mayHaveHeadings(text) {
		return all
	}
	for _, at := range heading.FindAllStringSubmatchIndex(text, -1) {
		all[len(all)-1].end = max(at[0], all[len(all)-1].start)
		next := section{start: at[1], end: len(text)}
		switch {
		case at[2*heading.SubexpIndex("input")] >= 0:
			next.kind = inputSection
		case at[2*heading.SubexpIndex("output")] >= 0:
			next.kind = claimSection
		}
		if rest := text[at[1]:]; !strings.ContainsAny(text[at[0]:at[1]], ":0123456789") {
			if number := headingNumber.FindString(rest); number != "" && startsWithData(rest[len(number):]) {
				next.start += len(number)
			}
		}
		all = append(all, next)
	}
	return all
}

var headingWords = strings.Split(inputWords+"|"+outputWords, "|")

// mayHaveHeadings spares most texts the pattern, which costs more than solving.
func mayHaveHeadings(text string) bool {
	text = strings.ToLower(text)
	return slices.ContainsFunc(headingWords, func(word string) bool { return strings.Contains(text, word) })
}

// startsWithData reports whether something other than a heading comes next.
func startsWithData(text string) bool {
	text = strings.TrimSpace(text)
	line, _, _ := strings.Cut(text, "\n")
	at := heading.FindStringIndex(line)
	return text != "" && (at == nil || at[0] > 0)
}

// outputSection returns the text under the first output heading.
func outputSection(text string) string {
	for _, s := range sections(text) {
		if s.kind == claimSection {
			return text[s.start:s.end]
		}
	}
	return ""
}

// samples splits a copied page into its inputs, each with the output that
// follows it. A text without headings is one input.
func (b block) samples() []block {
	all := sections(b.text)
	if len(all) == 1 {
		return []block{b}
	}
	var blocks []block
	for i, s := range all {
		text := b.text[s.start:s.end]
		if s.kind == claimSection || s.kind == untitled && (i > 0 || all[1].kind != claimSection) {
			continue
		}
		sample := b
		sample.text, sample.titled = keepingLines(b.text, s.start, s.end), true
		if i+1 < len(all) && all[i+1].kind == claimSection {
			sample.claim = b.text[all[i+1].start:all[i+1].end]
			if strings.Trim(text, " \t|") == "" {
				sample.text, sample.claim = tableCells(sample.claim)
			}
		}
		if strings.TrimSpace(sample.text) != "" {
			blocks = append(blocks, sample)
		}
	}
	if len(blocks) == 0 {
		return []block{b}
	}
	return blocks
}

// tableCells splits what stands under an input and an output heading that were
// side by side.
func tableCells(row string) (input, output string) {
	row = strings.Trim(tableRule.ReplaceAllString(row, ""), " \t\r\n|")
	cells := append(cellBreak.Split(lineBreakTag.ReplaceAllString(row, "\n"), 2), "")
	return cells[0], cells[1]
}

// keepingLines returns text[start:end] below as many empty lines as it had
// lines above it, so that errors count lines as the user's editor does.
func keepingLines(text string, start, end int) string {
	return strings.Repeat("\n", strings.Count(text[:start], "\n")) + text[start:end]
}
