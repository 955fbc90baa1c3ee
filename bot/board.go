package bot

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"moobot/internal/chat"
	"moobot/internal/study"
	"moobot/solver"
)

func isAll(word string) bool { return strings.EqualFold(word, "all") || word == "전체" }

func (b *Bot) boardButton(ctx context.Context, c *call, a study.Assignment) chat.Buttons {
	return b.button(ctx, c, solver.Say("board.button.board"), "board", arg("assignment", strconv.Itoa(a.Number)))
}

// board is public when it is asked for, and private behind a button, so that twelve
// clicks do not fill the channel.
func (b *Bot) board(ctx context.Context, c *call) (reply chat.Reply, err error) {
	g, err := b.groupHere(ctx, c)
	if err != nil {
		return reply, err
	}
	ledger, err := b.store.Ledger(ctx, g, "")
	if err != nil {
		return reply, err
	}
	calendar, err := b.calendar(ctx, g.Space)
	if err != nil {
		return reply, err
	}
	which := strings.Trim(c.args.Get("assignment"), "<#> ")
	shown := study.Current(ledger.Assignments, b.now())
	if which != "" {
		shown = slices.DeleteFunc(slices.Clone(ledger.Assignments), func(a study.Assignment) bool { return !isAll(which) && strconv.Itoa(a.Number) != which })
	}
	switch {
	case len(ledger.Assignments) == 0:
		return reply, refuse(solver.Say("board.nothing"))
	case len(shown) == 0:
		return reply, refuse(solver.Say("assign.none_such"))
	case len(ledger.Members) == 0:
		return reply, &refusal{word: func(c *call) []chat.Block {
			return withButtons(c.say(solver.Say("members.none")).Blocks, b.rosterButtons(ctx, c))
		}}
	}
	reply.Private = c.clicked || g != here(ctx, c)
	b.speak(ctx, c, !reply.Private)
	rows := ledger.Board(b.now(), shown...)
	if isAll(which) {
		reply.Blocks = totals(c, rows, len(shown))
		return reply, nil
	}
	drawn, err := b.boardPicture(ctx, c, rows, shown)
	if c.args.Get(pictureArg) != "" && drawn != nil {
		reply.Blocks = drawn
		return reply, err
	}
	for _, a := range shown {
		reply.Blocks = append(reply.Blocks, c.lines(
			solver.Say("board.title").Num("number", a.Number).Nest("time", calendar.Spell(a.Due)), solver.Literal(b.taskKey(c, a))))
	}
	reply.Blocks = withButtons(slices.Concat(reply.Blocks, grid(c, rows, shown), drawn), b.otherBoards(ctx, c, ledger.Assignments, shown[0]))
	return reply, err
}

func (b *Bot) otherBoards(ctx context.Context, c *call, all []study.Assignment, first study.Assignment) (buttons chat.Buttons) {
	if i := slices.IndexFunc(all, func(a study.Assignment) bool { return a.Number == first.Number }); i > 0 {
		buttons = b.again(ctx, c, solver.Say("page.previous"), arg("assignment", strconv.Itoa(all[i-1].Number)))
	}
	if len(all) > 1 {
		buttons = append(buttons, b.again(ctx, c, solver.Say("board.button.all"), arg("assignment", "all"))...)
	}
	return buttons
}

// taskKey says which column is which task.
func (b *Bot) taskKey(c *call, a study.Assignment) string {
	keys := make([]string, len(a.Tasks))
	for i, task := range a.Tasks {
		keys[i] = a.Label(i) + " " + c.Plain(b.taskName(task))
	}
	return strings.Join(keys, " · ")
}

func rowStart(row study.Row) []string {
	return []string{strconv.Itoa(row.Rank), solver.Clip(row.Name, 12), strconv.Itoa(row.Count(study.Done))}
}

func headerStart(c *call) []string {
	return []string{"#", c.Plain(solver.Say("board.name")), c.Plain(solver.Say("status.done"))}
}

// grid is the board as text, with its key and its rule.
func grid(c *call, rows []study.Row, assignments []study.Assignment) []chat.Block {
	table := chat.Table{Header: headerStart(c)}
	for _, a := range assignments {
		for i := range a.Tasks {
			table.Header = append(table.Header, a.Label(i))
		}
	}
	for _, row := range rows {
		cells := rowStart(row)
		for _, cell := range row.Cells {
			cells = append(cells, cell.Letter())
		}
		table.Rows = append(table.Rows, cells)
	}
	return []chat.Block{table, c.lines(solver.Say("board.key"), solver.Say("board.rule"))}
}

func totals(c *call, rows []study.Row, assignments int) []chat.Block {
	counted := []study.Status{study.Late, study.Tried, study.Excused}
	table := chat.Table{Header: headerStart(c)}
	for _, status := range counted {
		table.Header = append(table.Header, c.Plain(study.Cell{Status: status}.Name()))
	}
	for _, row := range rows {
		cells := rowStart(row)
		for _, status := range counted {
			cells = append(cells, strconv.Itoa(row.Count(status)))
		}
		table.Rows = append(table.Rows, cells)
	}
	title := solver.Say("board.all").Count(assignments).Num("problems", len(rows[0].Cells))
	return []chat.Block{c.Paragraph(title), table, c.Paragraph(solver.Say("board.rule"))}
}

func (b *Bot) boardPicture(ctx context.Context, c *call, rows []study.Row, assignments []study.Assignment) ([]chat.Block, error) {
	var numbers []string
	var columns []study.Column
	for _, a := range assignments {
		numbers = append(numbers, strconv.Itoa(a.Number))
		for i, task := range a.Tasks {
			columns = append(columns, study.Column{Label: a.Label(i), Name: b.taskName(task)})
		}
	}
	figure := study.Figure(solver.Say("board.picture").With("numbers", strings.Join(numbers, ", ")), columns, rows)
	return b.draw(ctx, c, "board.png", figure)
}
