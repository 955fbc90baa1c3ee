package page

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"moobot/internal/function"
	"moobot/solver"
)

// table is examples as text: a row for each, under a header that names the columns.
type table struct {
	header []string
	rows   []row
}

type row struct {
	line  line
	cells []string
}

func (p *Page) readExamples(lines []line, declared *function.Signature) error {
	t, err := findTable(lines, declared)
	if t == nil && err == nil {
		pairs := findPairs(lines)
		if len(pairs) == 0 {
			return ErrNoExamples
		}
		if declared == nil && !strings.ContainsAny(pairs[0].input, `="[`) || !pairs[0].inline && !namedValue.MatchString(pairs[0].input) {
			return p.readStdin(pairs, lines)
		}
		t, err = tableOf(pairs)
	}
	switch {
	case err != nil:
		return err
	case len(t.rows) > maxExamples || len(t.header) > maxParams+1:
		return t.rows[0].line.fault(solver.Say("page.large").Num("examples", maxExamples).Num("params", maxParams))
	}
	return p.bind(t, declared)
}

var (
	resultName = regexp.MustCompile(`(?i)^(results?|returns?|answer|ans|output|expected|결과(값)?|정답|답|출력|반환\s?값?|리턴\s?값?|기댓값)$`)
	nameWord   = regexp.MustCompile(`^[A-Za-z_]\w*$`)
	namedValue = regexp.MustCompile(`^\s*[A-Za-z_]\w*\s*=`)
)

// findTable returns the table of examples, and marks its lines. Other tables explain things.
func findTable(lines []line, declared *function.Signature) (*table, error) {
	var best *table
	var bestScore int
	var bestErr error
	var spans [][]line
	announced := false
	for i := 0; i < len(lines); i++ {
		t, length, err := tableAt(lines[i:])
		if t == nil {
			announced = examplesHeading.MatchString(lines[i].plain) || announced && !isHeading(lines[i])
			continue
		}
		switch score := t.score(announced, declared); {
		case best != nil && slices.Equal(t.header, best.header) && bestErr == nil:
			best.rows = append(best.rows, t.rows...)
			bestErr = err
			spans = append(spans, lines[i:i+length])
		case score > bestScore:
			best, bestScore, bestErr = t, score, err
			spans = [][]line{lines[i : i+length]}
		}
		announced = false
		i += length - 1
	}
	for _, span := range spans {
		for i := range span {
			span[i].inExample = true
			span[i].inTable = true
		}
	}
	return best, bestErr
}

// score is how much a table looks like the examples.
func (t *table) score(announced bool, declared *function.Signature) int {
	score := 0
	if slices.ContainsFunc(t.header[1:], resultName.MatchString) {
		score += 2
	}
	if announced {
		score += 3
	}
	if declared != nil && len(t.header) > len(declared.Params) && !slices.ContainsFunc(declared.Params, func(p function.Param) bool { return t.column(p.Name) < 0 }) {
		score++
	}
	return score
}

// tableAt reads a table that starts at the first line, and says how many lines it has.
func tableAt(lines []line) (t *table, length int, err error) {
	if !strings.Contains(strings.TrimSpace(lines[0].text), "\t") {
		return spacedTableAt(lines)
	}
	t = &table{header: cellsOf(lines[0].plain)}
	for length = 1; length < len(lines); {
		text, count := balanced(lines[length:])
		if lines[length].plain == "" && len(t.rows) == 0 {
			length++
			continue
		}
		cells := cellsOf(text)
		if len(cells) < 2 || slices.Equal(cells, t.header) {
			break
		}
		// A remark may be missing.
		for len(cells) < len(t.header) && remarksName.MatchString(t.header[len(cells)]) {
			cells = append(cells, "")
		}
		if len(cells) != len(t.header) && err == nil {
			err = lines[length].fault(solver.Say("page.cells").Num("found", len(cells)).Num("columns", len(t.header)))
		}
		t.rows = append(t.rows, row{lines[length], cells})
		length += count
	}
	if len(t.rows) == 0 || len(t.header) < 2 {
		return nil, 0, nil
	}
	if err == nil && len(t.header) == 2 && t.header[1] == "값" {
		t = t.transposed()
	}
	return t, length, err
}

func cellsOf(text string) []string {
	cells := strings.FieldsFunc(text, func(r rune) bool { return r == '\t' })
	for i, cell := range cells {
		cells[i] = strings.TrimSpace(cell)
	}
	return slices.DeleteFunc(cells, func(cell string) bool { return cell == "" })
}

// transposed turns a table with a row for each parameter into one example.
func (t *table) transposed() *table {
	turned := &table{rows: []row{{line: t.rows[0].line}}}
	for _, r := range t.rows {
		turned.header = append(turned.header, r.cells[0])
		turned.rows[0].cells = append(turned.rows[0].cells, r.cells[1])
	}
	return turned
}

var quotedText = regexp.MustCompile(`"(\\.|[^"\\])*"|“[^”]*”|'[^']*'`)

// maxRowLines bounds the lines over which a list may go on.
const maxRowLines = 60

// balanced joins lines until their brackets are closed, and says how many it took.
func balanced(lines []line) (text string, count int) {
	open := 0
	for i, l := range lines[:min(len(lines), maxRowLines)] {
		bare := quotedText.ReplaceAllString(l.text, "")
		if open += strings.Count(bare, "[") - strings.Count(bare, "]"); open <= 0 {
			return strings.ReplaceAll(join(lines[:i+1]), "\n", " "), i + 1
		}
	}
	return lines[0].text, 1
}

// spacedTableAt reads a table whose tabs have become spaces or line breaks, as in a chat's message.
func spacedTableAt(lines []line) (t *table, length int, err error) {
	t = &table{}
	for length < min(len(lines), 2*maxParams) && !slices.ContainsFunc(t.header, resultName.MatchString) {
		names := strings.Fields(lines[length].plain)
		if length == 0 && (len(names) == 0 || isHeading(lines[0])) || length > 0 && len(names) > 1 {
			return nil, 0, nil
		}
		if slices.ContainsFunc(names, func(name string) bool { return !nameWord.MatchString(name) && !resultName.MatchString(name) }) {
			return nil, 0, nil
		}
		t.header = append(t.header, names...)
		length++
	}
	if len(t.header) < 2 || !resultName.MatchString(t.header[len(t.header)-1]) {
		return nil, 0, nil
	}
	var pending row
	for length < len(lines) {
		text, count := balanced(lines[length:])
		cells := spacedCells(text, len(t.header))
		if len(cells) == 0 && lines[length].plain != "" {
			break
		}
		if len(pending.cells) == 0 {
			pending.line = lines[length]
		}
		if pending.cells = append(pending.cells, cells...); len(pending.cells) == len(t.header) {
			t.rows = append(t.rows, pending)
			pending = row{}
		}
		length += count
	}
	if len(pending.cells) > 0 {
		err = pending.line.fault(solver.Say("page.cells").Num("found", len(pending.cells)).Num("columns", len(t.header)))
	} else if len(t.rows) == 0 {
		return nil, 0, nil
	}
	return t, length, err
}

var (
	gap       = regexp.MustCompile(`\s{2,}|\t`)
	bareCell  = regexp.MustCompile(`^(-?\d{1,3}(,\d{3})+|\w+)$`)
	valueLike = regexp.MustCompile(`^["\[\d-]`)
)

// spacedCells returns nothing for a line that holds no values.
func spacedCells(text string, columns int) []string {
	text = strings.TrimSpace(text)
	if cells := strings.Fields(text); len(cells) == columns && slices.ContainsFunc(cells, valueLike.MatchString) &&
		!slices.ContainsFunc(cells, func(cell string) bool { return !bareCell.MatchString(cell) }) {
		return cells
	}
	if names, values, err := function.ParseNamed(text); err == nil && names == nil && !bareCell.MatchString(text) {
		return texts(values)
	}
	if cells := gap.Split(text, -1); len(cells) == columns || len(cells) == 1 && bareCell.MatchString(text) && (valueLike.MatchString(text) || text == "true" || text == "false") {
		return cells
	}
	return nil
}

func texts(values []function.Value) []string {
	cells := make([]string, len(values))
	for i, v := range values {
		cells[i] = v.JSON()
	}
	return cells
}

// pair is an example under the labels "Input" and "Output".
type pair struct {
	line          line
	input, output string
	// inline is whether the input starts on its label's line.
	inline bool
}

var (
	inputLabel  = regexp.MustCompile(`(?i)^(예제 ?|예시 ?|sample |example )?(?:input|입력)( ?예[제시])?\s*(#?\d+)?\s*(?:복사|copy)?\s*(?:([:：])\s*(.*))?$`)
	outputLabel = regexp.MustCompile(`(?i)^(?:예제 ?|예시 ?|sample |example )?(?:output|출력)(?: ?예[제시])?\s*(?:#?\d+)?\s*(?:복사|copy)?\s*(?:[:：]\s*(.*))?$`)
	sameLine    = regexp.MustCompile(`(?i)^(.*?)\s+(?:output|출력)\s*[:：]\s*(.*?)(?:\s+explanation\s*:.*)?$`)
)

// findPairs also marks their lines.
func findPairs(lines []line) []pair {
	var pairs []pair
	// Without a sign of examples, "Input" heads the description of the input.
	announced := !slices.ContainsFunc(lines, func(l line) bool {
		m := inputLabel.FindStringSubmatch(l.plain)
		return examplesHeading.MatchString(l.plain) || m != nil && m[1]+m[2]+m[3] != ""
	})
	for i := 0; i < len(lines); i++ {
		announced = announced || examplesHeading.MatchString(lines[i].plain)
		m := inputLabel.FindStringSubmatch(lines[i].plain)
		if m == nil || !announced && m[1]+m[2]+m[3]+m[5] == "" {
			continue
		}
		found, length := pairAt(lines[i:], m[5] != "")
		if length == 0 {
			continue
		}
		pairs = append(pairs, found)
		for j := range length {
			lines[i+j].inExample = true
		}
		i += length - 1
	}
	return pairs
}

func pairAt(lines []line, inline bool) (found pair, length int) {
	found = pair{line: lines[0], inline: inline}
	if inline {
		found.input = afterLabel(lines[0])
	}
	if m := sameLine.FindStringSubmatch(found.input); m != nil {
		found.input, found.output = m[1], m[2]
		return found, 1
	}
	at := 1 + slices.IndexFunc(lines[1:], func(l line) bool { return outputLabel.MatchString(l.plain) || inputLabel.MatchString(l.plain) })
	if at == 0 || !outputLabel.MatchString(lines[at].plain) {
		return pair{}, 0
	}
	found.input = block(found.input + "\n" + join(lines[1:at]))
	if outputLabel.FindStringSubmatch(lines[at].plain)[1] != "" {
		lines[at].text = afterLabel(lines[at])
		output, count := balanced(lines[at:])
		found.output = output
		return found, at + count
	}
	for length = at + 1; length < len(lines); length++ {
		l := lines[length]
		if isHeading(l) || inputLabel.MatchString(l.plain) || found.output != "" && (l.text == "" || strings.HasPrefix(l.text, "※")) {
			break
		}
		found.output = block(found.output + "\n" + l.text)
	}
	return found, length
}

// afterLabel is taken from the text as pasted, since a string may hold what looks like Markdown.
func afterLabel(l line) string {
	_, rest, _ := strings.Cut(strings.Replace(l.text, "：", ":", 1), ":")
	return strings.Trim(strings.TrimPrefix(rest, "**"), " \t`")
}

// block drops blank lines at the ends, and the label of a site's button.
func block(text string) string {
	text = strings.Trim(text, "\n")
	for _, button := range []string{"Copy", "복사"} {
		if first, rest, _ := strings.Cut(text, "\n"); first == button {
			text = strings.Trim(rest, "\n")
		}
	}
	return text
}

func tableOf(pairs []pair) (*table, error) {
	t := &table{}
	for _, found := range pairs {
		names, args, err := function.ParseNamed(markdownBrackets.Replace(found.input))
		if wrong, ok := errors.AsType[*solver.InputError](err); ok {
			return nil, found.line.fault(wrong.Reason)
		}
		for i := len(names); i < len(args); i++ {
			names = append(names, fmt.Sprintf("arg%d", i+1))
		}
		if t.header == nil {
			t.header = slices.Concat(names, []string{"result"})
		}
		if len(args)+1 != len(t.header) || len(args) == 0 {
			return nil, found.line.fault(solver.Say("page.cells").Num("found", len(args)+1).Num("columns", max(len(t.header), 2)))
		}
		t.rows = append(t.rows, row{found.line, append(texts(args), markdownBrackets.Replace(found.output))})
	}
	return t, nil
}

var markdownBrackets = strings.NewReplacer(`\[`, "[", `\]`, "]")
