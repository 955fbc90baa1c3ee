package paste

import (
	"slices"
	"strings"

	"moobot/solver"
)

const (
	// longestRow is the longest line that is taken for a header or compared with one.
	longestRow = 8 << 10
	// headerReach is how many lines above the first good row a header is looked for.
	headerReach = 10
	// excerptLength is how much of a bad line is shown.
	excerptLength = 120
)

// stretch is the part of a block that is an input.
type stretch struct {
	start, end int
	// text differs from the block's if its columns were put in order. It has the same lines.
	text string
	// header is what the columns were read by, if its line is set.
	header header
	// badLine, if set, is a line of the table that cannot be read, and badAt where it starts.
	badLine string
	badAt   int
}

// findInput returns the input in a block. Any header and bad rows are part of it, and are not talk.
func findInput(text string, shape solver.Shape) stretch {
	start, end := span(text, shape.InputLine)
	s := stretch{start: start, end: end, text: text[start:end]}
	first, rest, _ := strings.Cut(s.text, "\n")
	second, _, _ := strings.Cut(rest, "\n")
	if len(first)+len(second) > longestRow {
		return s
	}
	t := table{text: text, columns: shape.Columns, good: splitRow(first)}
	counted := t.good.filled() == 1 && len(splitRow(second).cells) > 1
	if counted {
		t.good = splitRow(second)
	}
	// One line of any length, such as Moo's positions, is no table.
	t.uncounted = !counted && (len(t.good.cells) == len(t.columns) || len(t.good.cells) == len(splitRow(second).cells))
	s.end = t.endOfRows(end)
	s.text = text[start:s.end]
	if h, ok := readHeader(second, t.columns); ok && counted && h.unused == nil {
		return t.readBy(h, start+len(first)+1, s)
	}
	return t.withLinesAbove(s)
}

// table is a block whose rows are like one that is good.
type table struct {
	text    string
	columns []solver.Column
	good    row
	// uncounted is set for rows with no count above them, where a lost one would not be missed.
	uncounted bool
}

// mayHold reports whether a line that touches the rows cannot be told from one of them.
func (t table) mayHold(r row) bool { return t.uncounted && r.isShapedLike(t.good) && !r.isSentence() }

func (t table) lineAt(at int) string {
	line := t.text[at:]
	if end := strings.IndexByte(line, '\n'); end >= 0 {
		return line[:end+1]
	}
	return line
}

// endOfRows passes the bad and the empty rows that follow the last good one.
func (t table) endOfRows(end int) int {
	for line := range strings.Lines(t.text[end:]) {
		if len(line) > longestRow {
			break
		}
		r := splitRow(line)
		isEmptyRow := r.filled() == 0 && r.delimiter != "" && r.delimiter == t.good.delimiter
		// No header comes last, so words there are talk or an output.
		isMistyped := t.mayHold(r) && count(r.cells, isCharacter) == len(r.cells)
		if !isEmptyRow && !isMistyped && !r.isBeside(t.good, t.columns) {
			break
		}
		end += len(line)
	}
	return end
}

// withLinesAbove widens an input to its header, or without one to any bad rows before it.
func (t table) withLinesAbove(rows stretch) stretch {
	widened := rows
	between := -1 // the highest line yet that holds something
	for at, left := rows.start, headerReach; at > 0 && left > 0; left-- {
		at = strings.LastIndexByte(t.text[:at-1], '\n') + 1
		line := t.lineAt(at)
		if len(line) > longestRow {
			break
		}
		r := splitRow(line)
		h, isHeader := readHeader(line, t.columns)
		// A sentence may hold the names too, among other words.
		isHeader = isHeader && (len(h.order) == h.width || h.width == len(t.good.cells) && (h.unused == nil || r.delimiter != ""))
		switch {
		case isHeader && (between < 0 || h.unused != nil): // other columns make good rows look bad
			return t.readBy(h, at, rows)
		case isHeader && len(r.cells) > 1:
			return t.refuse(between, rows)
		case r.isBeside(t.good, t.columns) && (between < 0 || between == widened.start),
			at+len(line) == rows.start && t.mayHold(r):
			widened = t.refuse(at, rows)
		}
		if r.filled() > 0 {
			between = at
		}
	}
	return widened
}

// refuse keeps the bad line in the text, so that whatever reads that fails too.
func (t table) refuse(at int, s stretch) stretch {
	s.start = min(s.start, at)
	s.text = t.text[s.start:s.end]
	s.badLine = t.lineAt(at)
	s.badAt = at
	return s
}

// readBy puts the columns in order by the header that starts at some place, and empties its line.
func (t table) readBy(h header, headerAt int, s stretch) stretch {
	s.start = min(s.start, headerAt)
	inOrder := len(h.order) == h.width && slices.IsSorted(h.order)
	var text strings.Builder
	text.WriteString(t.text[s.start:headerAt] + "\n")
	at := headerAt + len(t.lineAt(headerAt))
	for line := range strings.Lines(t.text[min(at, s.end):s.end]) {
		r := splitRow(line)
		switch {
		case r.filled() == 0:
			text.WriteByte('\n')
		case r.filled() == 1 && isNumber(r.cells[0]) && len(h.order) > 1: // a count
			text.WriteString(line)
		case len(r.cells) != h.width && !inOrder, r.lacks(h.order[:min(len(h.order), len(t.columns))]):
			return t.refuse(at, s)
		case inOrder:
			text.WriteString(line)
		default:
			for _, place := range h.order {
				text.WriteString(r.cells[place])
				text.WriteByte(' ')
			}
			text.WriteByte('\n')
		}
		at += len(line)
	}
	s.text = text.String()
	s.header = h
	return s
}

// line returns the line that has some number in the block's document.
func (b block) line(number int) string {
	at := b.linesAbove
	for line := range strings.Lines(b.text) {
		at++
		if at == number {
			return strings.TrimSpace(line)
		}
	}
	return ""
}

// tableFault words a bad line.
func tableFault(problem *solver.Problem, line string, number int) *solver.InputError {
	var names []string
	for _, column := range problem.Shape.Columns {
		names = append(names, column.Name)
	}
	line = strings.TrimSpace(line)
	reason := solver.Say("table.bad_line").With("found", solver.Clip(line, 40)).With("columns", strings.Join(names, ", "))
	return &solver.InputError{Line: number, Excerpt: solver.Clip(line, excerptLength), Reason: reason}
}
