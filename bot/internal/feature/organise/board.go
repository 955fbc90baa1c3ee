package organise

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/words"
	"moobot/internal/chat"
	"moobot/internal/locale"
	"moobot/internal/study"
	"moobot/solver"
)

type boardArgs struct {
	// Assignment is a number, "all", or empty for the current ones.
	Assignment string `arg:"assignment"`
}

func boardOf(a study.Assignment) dispatch.Target {
	return boardRoute.To(boardArgs{Assignment: strconv.Itoa(a.Number)})
}

func boardButton(ctx context.Context, c dispatch.Call, a study.Assignment) chat.Buttons {
	return c.Button(ctx, solver.Say("board.button.board"), boardOf(a))
}

// board is public when it is asked for, and private behind a button, so that twelve
// clicks do not fill the channel.
func (f Feature) board(ctx context.Context, c dispatch.Call, args boardArgs) (reply chat.Reply, err error) {
	g, err := c.ChooseGroup(ctx)
	if err != nil {
		return reply, err
	}
	ledger, err := f.Store.Ledger(ctx, g, "")
	if err != nil {
		return reply, fmt.Errorf("reading the board: %w", err)
	}
	calendar, err := f.Groups.Calendar(ctx, g.Space)
	if err != nil {
		return reply, err
	}
	which := strings.Trim(args.Assignment, "<#> ")
	if study.IsLabel(which) { // a problem's board is its assignment's
		which = strings.TrimRightFunc(which, unicode.IsLetter)
	}
	shown := f.assignmentsToShow(ledger, which)
	switch {
	case len(ledger.Assignments) == 0:
		return reply, dispatch.Refuse(solver.Say("board.nothing"))
	case len(shown) == 0:
		return reply, dispatch.Refuse(solver.Say("assign.none_such"))
	case len(ledger.Members) == 0:
		return reply, c.RefuseWith(func(c dispatch.Call) []chat.Block {
			return chat.WithButtons(c.Paragraphs(solver.Say("members.none")), rosterButtons(ctx, c))
		})
	}
	reply.Private = c.Clicked || g != f.Groups.Here(ctx, c.Origin)
	c = c.For(ctx, !reply.Private)
	rows := ledger.Board(f.Now(), shown...)
	if words.IsAll(which) {
		reply.Blocks = totals(c.Printer, rows, len(shown))
		return reply, nil
	}
	drawn, err := c.Draw(ctx, "board.png", boardFigure(c, rows, shown))
	if err != nil || c.WantsPicture() && drawn != nil {
		reply.Blocks = drawn
		return reply, err
	}
	for _, a := range shown {
		title := solver.Say("board.title").Num("number", a.Number).Nest("time", calendar.Spell(a.Due, f.Now()))
		reply.Blocks = append(reply.Blocks, c.Lines(title, taskKey(c, a)))
	}
	reply.Blocks = slices.Concat(reply.Blocks, grid(c.Printer, rows, shown...), drawn)
	reply.Blocks = chat.WithButtons(reply.Blocks, otherBoards(ctx, c, ledger.Assignments, shown[0]))
	return reply, nil
}

func (f Feature) assignmentsToShow(ledger study.Ledger, which string) []study.Assignment {
	switch {
	case which == "":
		return study.Current(ledger.Assignments, f.Now())
	case words.IsAll(which):
		return ledger.Assignments
	}
	return numbered(ledger.Assignments, which)
}

func otherBoards(ctx context.Context, c dispatch.Call, all []study.Assignment, first study.Assignment) (buttons chat.Buttons) {
	if i := slices.IndexFunc(all, func(a study.Assignment) bool { return a.Number == first.Number }); i > 0 {
		buttons = c.Button(ctx, solver.Say("page.previous"), boardOf(all[i-1]))
	}
	if len(all) > 1 {
		buttons = append(buttons, c.Button(ctx, solver.Say("board.button.all"), boardRoute.To(boardArgs{Assignment: "all"}))...)
	}
	return buttons
}

func rowStart(row study.Row) []string {
	return []string{strconv.Itoa(row.Rank), solver.Clip(row.Name, 12), strconv.Itoa(row.Count(study.Done))}
}

func headerStart(p locale.Printer) []string {
	return []string{"#", p.Plain(solver.Say("board.name")), p.Plain(solver.Say("status.done"))}
}

// grid is the board as text, with its key and its rule.
func grid(p locale.Printer, rows []study.Row, assignments ...study.Assignment) []chat.Block {
	table := chat.Table{Header: headerStart(p)}
	for _, a := range assignments {
		for i := range a.Tasks {
			table.Header = append(table.Header, a.Label(i))
		}
	}
	for _, row := range rows {
		cells := rowStart(row)
		for _, cell := range row.Cells() {
			cells = append(cells, cell.Letter())
		}
		table.Rows = append(table.Rows, cells)
	}
	return []chat.Block{table, p.Lines(solver.Say("board.key"), solver.Say("board.rule"))}
}

func totals(p locale.Printer, rows []study.Row, assignments int) []chat.Block {
	counted := []study.Status{study.Late, study.Tried, study.Excused}
	table := chat.Table{Header: headerStart(p)}
	for _, status := range counted {
		table.Header = append(table.Header, p.Plain(study.Cell{Status: status}.Name()))
	}
	for _, row := range rows {
		cells := rowStart(row)
		for _, status := range counted {
			cells = append(cells, strconv.Itoa(row.Count(status)))
		}
		table.Rows = append(table.Rows, cells)
	}
	title := solver.Say("board.all").Count(assignments).Num("problems", len(rows[0].Cells()))
	return []chat.Block{p.Paragraph(title), table, p.Paragraph(solver.Say("board.rule"))}
}

func boardFigure(c dispatch.Call, rows []study.Row, assignments []study.Assignment) *solver.Figure {
	var numbers []string
	var columns []study.Column
	for _, a := range assignments {
		numbers = append(numbers, strconv.Itoa(a.Number))
		for i, task := range a.Tasks {
			columns = append(columns, study.Column{Label: a.Label(i), Name: c.Catalog.Name(task)})
		}
	}
	return study.Figure(solver.Say("board.picture").With("numbers", strings.Join(numbers, ", ")), columns, rows)
}
