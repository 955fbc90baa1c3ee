package paste

import (
	"cmp"
	"context"
	"regexp"
	"slices"
	"strings"
	"unicode"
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
	otherWords  = `explanation|힌트|출처|설명`
	qualifiers  = `sample|example|test|my|expected|correct|actual|예제|예시|샘플|내|제|예상|기대|실제`
	// A remark in a heading is short. One without an end would be read again from every heading on its line.
	remarkLength = `{0,100}`
	// A heading's number is told from the data by what follows it.
	headingEnd = `(?:[ \t]*\([^)\n]` + remarkLength + `\))?(?:[ ]?#?\d{1,2}(?:[ ]*(?:복사|copy)|[ ]*:|\*\*|\t)|[ ]*(?:복사|copy))?[ *_]*:?[*_]*`
)

func headingPattern(words, korean string) string {
	return `(?:(?:` + qualifiers + `)[ ]?(?:` + words + `)|` + korean + `[ ]?(?:예제|예시))` + headingEnd + `|` +
		`(?:^|[ \t])[#*_ ]*(?:` + words + `)(?:[ ]?#?\d{1,2})?[ *_]*:[*_]*|` +
		`^[#*\[| ]*(?:` + words + `)(?:[ ]?#?\d{1,2})?[\]* ]*(?:\r?$|\t|\|)`
}

var (
	heading = regexp.MustCompile(`(?im)(?P<other>(?:input|output) (?:details|format)[^:\n]` + remarkLength + `:|^(?:` + otherWords + `):?[ \r]*$)|` +
		`(?P<input>` + headingPattern(inputWords, "입력") + `)|(?P<output>` + headingPattern(outputWords, "출력") + `|[ \t](?:output|출력)[ |]*\r?$)`)
	// headingNumber is a sample's number left at the end of its heading's line.
	headingNumber = regexp.MustCompile(`^[ ]?#?\d{1,2}[ |]*\r?\n`)
	tableRule     = regexp.MustCompile(`(?m)^[ |:-]*\|[ |:-]*\r?$`)
	cellBreak     = regexp.MustCompile(`[ ]*[\t|][ ]*|[ ]{2,}`)
	rowEdge       = regexp.MustCompile(`(?m)^[ |]+|[ |]+\r?$`)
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

// sections splits a text at its headings.
func sections(ctx context.Context, text string) ([]section, error) {
	all := []section{{kind: untitled, end: len(text)}}
	if len(text) > largestPage || !mentions(text, sampleWords) {
		return all, nil
	}
	lineStart := 0
	for line := range strings.Lines(text) {
		if mentions(line, headingWords) {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			for _, at := range heading.FindAllStringSubmatchIndex(line, MaxParts+1) {
				last := &all[len(all)-1]
				last.end = max(lineStart+len(strings.TrimRight(line[:at[0]], "#*_ ")), last.start)
				all = append(all, sectionUnder(text, lineStart, at))
			}
		}
		if len(all) > 1+MaxParts {
			return nil, errTooManyParts
		}
		lineStart += len(line)
	}
	return all, nil
}

// sectionUnder returns all that follows a heading, which was matched within a line.
func sectionUnder(text string, lineStart int, match []int) section {
	s := section{start: lineStart + match[1], end: len(text)}
	switch {
	case match[2*heading.SubexpIndex("input")] >= 0:
		s.kind = inputSection
	case match[2*heading.SubexpIndex("output")] >= 0:
		s.kind = claimSection
	}
	if strings.ContainsAny(text[lineStart+match[0]:s.start], ":0123456789") {
		return s
	}
	if number := headingNumber.FindString(text[s.start:]); number != "" && startsWithData(text[s.start+len(number):]) {
		s.start += len(number)
	}
	return s
}

var (
	claimWords   = strings.Split(outputWords, "|")
	sampleWords  = slices.Concat(strings.Split(inputWords, "|"), claimWords)
	headingWords = slices.Concat(strings.Split(otherWords, "|"), sampleWords)
)

// mentions spares most texts a pattern, which costs more than solving.
func mentions(text string, words []string) bool {
	text = strings.ToLower(text)
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(text, word) })
}

func speaksOfOutput(talk string) bool { return mentions(talk, claimWords) }

// startsWithData reports whether something other than a heading comes next.
func startsWithData(text string) bool {
	const longestHeading = 256
	text = strings.TrimLeftFunc(text, unicode.IsSpace)
	line, _, _ := strings.Cut(text[:min(len(text), longestHeading)], "\n")
	at := heading.FindStringIndex(line)
	return text != "" && (at == nil || at[0] > 0)
}

// outputSection returns the text under the first output heading.
func outputSection(text string, all []section) string {
	for _, s := range all {
		if s.kind == claimSection {
			return text[s.start:s.end]
		}
	}
	return ""
}

// samples splits a copied page into its inputs, each with the output that
// follows it. A text without headings is one input.
func (b block) samples(all []section) []block {
	if len(all) == 1 {
		return []block{b}
	}
	var blocks []block
	counted, lines := 0, 0
	for i, s := range all {
		if s.kind == claimSection || s.kind == untitled && (i > 0 || all[1].kind != claimSection) {
			continue
		}
		lines += strings.Count(b.text[counted:s.start], "\n")
		counted = s.start
		sample := b
		sample.text, sample.linesAbove, sample.titled, sample.claim = b.text[s.start:s.end], lines, true, ""
		if i+1 < len(all) && all[i+1].kind == claimSection {
			sample.claim = b.text[all[i+1].start:all[i+1].end]
			if strings.Trim(sample.text, " \t|") == "" {
				blocks = append(blocks, sample.tableRows()...)
			}
		}
		if strings.TrimSpace(sample.text) != "" {
			blocks = append(blocks, sample)
		}
	}
	if len(blocks) == 0 {
		return []block{b}
	}
	// An output after the whole page is that of its last input.
	last := &blocks[len(blocks)-1]
	last.claim = cmp.Or(last.claim, b.claim)
	return blocks
}

// tableRows returns a sample for each row under an input and an output heading that were
// side by side. A line that is no row continues the output before it.
func (b block) tableRows() (samples []block) {
	b.linesAbove = 0
	for _, row := range splitRows(strings.TrimSpace(tableRule.ReplaceAllString(b.claim, ""))) {
		row = lineBreakTag.ReplaceAllString(strings.Trim(row, " \t\r\n|"), "\n")
		input, output := row, ""
		if at := cellBreak.FindStringIndex(row); at != nil {
			input, output = row[:at[0]], row[at[1]:]
		}
		if strings.TrimSpace(input) != "" {
			b.text, b.claim = input, rowEdge.ReplaceAllString(output, "")
			samples = append(samples, b)
		}
	}
	return samples
}

// splitRows starts a row at each line that is parted as the first one is. If that has one
// cell, cells span lines, and all is one row.
func splitRows(table string) (rows []string) {
	first, _, _ := strings.Cut(table, "\n")
	delimiters := []string{"|", "\t", "  "}
	i := slices.IndexFunc(delimiters, func(delimiter string) bool { return strings.Contains(strings.Trim(first, " "), delimiter) })
	if i < 0 {
		return []string{table}
	}
	start, end := 0, 0
	for line := range strings.Lines(table) {
		input, _, parted := strings.Cut(strings.TrimPrefix(line, "|"), delimiters[i])
		if end > 0 && parted && strings.TrimSpace(input) != "" {
			rows = append(rows, table[start:end])
			start = end
		}
		end += len(line)
	}
	return append(rows, table[start:])
}
