package grid

import (
	"slices"
	"strconv"
	"strings"

	"moobot/internal/chat"
	"moobot/internal/locale"
	"moobot/internal/study"
	"moobot/solver"
)

var letters = map[study.Status]string{
	study.Done: "O", study.Late: "L", study.Tried: "T", study.Missed: "X", study.Excused: "E", study.Missing: ".", study.Spare: "-",
}

func (m mark) letter() string {
	if m.selfReported {
		return "S"
	}
	return letters[m.status]
}

func (b box) String() string {
	if b.text == "" || b.mark.selfReported {
		return b.text + b.mark.letter() + b.note
	}
	return b.text + b.note
}

// Text is the board as a table, with its key.
func (g Grid) Text(p locale.Printer) []chat.Block {
	columns := slices.Concat(g.columns, g.totals)
	table := chat.Table{Header: []string{"#", p.Plain(solver.Say("board.name"))}}
	for _, c := range columns {
		heading := p.Plain(c.heading)
		if !c.name.IsZero() && c.heading.Key != "" { // which assignment's
			heading += p.Plain(c.name)
		}
		table.Header = append(table.Header, heading)
	}
	for i, row := range g.rows {
		cells := []string{strconv.Itoa(row.Rank), solver.Clip(row.Name, 12)}
		for _, c := range columns {
			cells = append(cells, c.boxes[i].String())
		}
		table.Rows = append(table.Rows, cells)
	}
	shown, lines := g.key()
	var key chat.Paragraph
	for i, m := range shown {
		end := ", "
		if i == len(shown)-1 {
			end = "\n"
		}
		key = append(key, chat.Span{Kind: chat.CodeSpan, Text: m.letter()}, chat.Plain(" "+p.Plain(m.name())+end))
	}
	var explained []string
	for _, line := range lines {
		explained = append(explained, p.Plain(line))
	}
	return []chat.Block{table, append(key, chat.Plain(strings.Join(explained, " ")))}
}
