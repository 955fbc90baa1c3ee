package board

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"moobot/bot/internal/assignment"
	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/route"
	"moobot/bot/internal/words"
	"moobot/internal/chat"
	"moobot/internal/study"
	"moobot/internal/study/grid"
	"moobot/solver"
)

// view is a board that is ready to be shown in either form.
type view struct {
	// call is in its readers' language.
	call    dispatch.Call
	private bool
	title   solver.Text
	heading []chat.Block
	grid    grid.Grid
	buttons chat.Buttons
}

func (v view) asText() []chat.Block {
	return chat.WithButtons(slices.Concat(v.heading, v.grid.Text(v.call.Printer)), v.buttons)
}

// board shows a picture, unless the board is too large for one.
func (f Feature) board(ctx context.Context, c dispatch.Call, args route.BoardArgs) (chat.Reply, error) {
	v, err := f.view(ctx, c, args)
	if err != nil {
		return chat.Reply{}, err
	}
	c = v.call
	drawn, err := c.Draw(ctx, "board.png", v.grid.Figure(v.title))
	switch {
	case drawn == nil:
		return chat.Reply{Blocks: v.asText(), Private: v.private}, err
	case c.WantsPicture():
		return chat.Reply{Blocks: drawn, Private: v.private}, nil
	}
	asText := c.Button(ctx, solver.Say("board.button.text"), textRoute.To(args))
	return chat.Reply{Blocks: chat.WithButtons(slices.Concat(v.heading, drawn), asText, v.buttons), AsText: v.asText(), Private: v.private}, nil
}

func (f Feature) boardAsText(ctx context.Context, c dispatch.Call, args route.BoardArgs) (chat.Reply, error) {
	v, err := f.view(ctx, c, args)
	if err != nil {
		return chat.Reply{}, err
	}
	return chat.Reply{Blocks: v.asText(), Private: v.private}, nil
}

// view is public when it is asked for, and private behind a button, so that twelve
// clicks do not fill the channel.
func (f Feature) view(ctx context.Context, c dispatch.Call, args route.BoardArgs) (v view, err error) {
	g, err := c.ChooseGroup(ctx)
	if err != nil {
		return v, err
	}
	which := strings.Trim(args.Assignment, "<#> ")
	ledger, shown, err := f.load(ctx, c, g, which)
	if err != nil {
		return v, err
	}
	v.private = c.Clicked || g != f.Groups.Here(ctx, c.Origin)
	c = c.For(ctx, !v.private)
	v.call = c
	rows := ledger.Board(f.Now(), shown...)
	if words.IsAll(which) {
		v.title = solver.Say("board.all").Count(len(shown))
		v.heading = []chat.Block{chat.Paragraph{chat.Bold(c.Plain(v.title))}}
		v.grid = grid.Totals(rows)
		return v, nil
	}
	calendar, err := f.Groups.Calendar(ctx, g.Space)
	if err != nil {
		return v, err
	}
	if v.grid, err = f.gridOf(ctx, c, g, rows, shown...); err != nil {
		return v, err
	}
	var lines []solver.Text
	for _, a := range shown {
		lines = append(lines, solver.Say("board.title").Nest("assignment", assignment.Title(a)).Nest("time", calendar.Spell(a.Due, f.Now())))
		if !v.grid.IsBrief {
			lines = append(lines, assignment.Key(c, a))
		}
		if v.grid.IsBrief || a.Mock && len(shown) > 1 {
			v.buttons = append(v.buttons, c.Button(ctx, solver.Literal("#"+strconv.Itoa(a.Number)), assignment.BoardOf(a))...)
		}
	}
	v.title = titleOf(shown)
	v.heading = []chat.Block{c.Lines(lines...)}
	v.buttons = append(v.buttons, otherBoards(ctx, c, ledger.Assignments, shown[0])...)
	return v, nil
}

// load returns the assignments that a word means, and the work on them.
func (f Feature) load(ctx context.Context, c dispatch.Call, g study.Group, which string) (ledger study.Ledger, shown []study.Assignment, err error) {
	ledger, err = f.Store.Ledger(ctx, g, "")
	if err != nil {
		return ledger, nil, fmt.Errorf("reading the board: %w", err)
	}
	shown = f.assignmentsToShow(ledger.Assignments, which)
	switch {
	case len(ledger.Assignments) == 0:
		err = dispatch.Refuse(solver.Say("board.nothing"))
	case len(shown) == 0:
		err = dispatch.Refuse(solver.Say("assign.none_such"))
	case len(ledger.Members) == 0:
		err = c.RefuseWith(func(c dispatch.Call) []chat.Block {
			return chat.WithButtons(c.Paragraphs(solver.Say("members.none")), assignment.RosterButtons(ctx, c))
		})
	}
	return ledger, shown, err
}

func (f Feature) assignmentsToShow(all []study.Assignment, which string) []study.Assignment {
	switch {
	case which == "":
		return study.Current(all, f.Now())
	case words.IsAll(which):
		return all
	case study.IsLabel(which): // a problem's board is its assignment's
		which = strings.TrimRightFunc(which, unicode.IsLetter)
	}
	return numbered(all, which)
}

// numbered returns the assignment with a number, alone, or nothing.
func numbered(assignments []study.Assignment, number string) []study.Assignment {
	return slices.DeleteFunc(slices.Clone(assignments), func(a study.Assignment) bool { return strconv.Itoa(a.Number) != number })
}

func (f Feature) gridOf(ctx context.Context, c dispatch.Call, g study.Group, rows []study.Row, shown ...study.Assignment) (grid.Grid, error) {
	if len(shown) > 1 || !shown[0].Mock {
		return grid.Of(rows, shown, c.Catalog.Name), nil
	}
	tries, err := f.Store.Tries(ctx, g, shown[0])
	if err != nil {
		return grid.Grid{}, fmt.Errorf("counting the tries: %w", err)
	}
	return grid.OfMock(rows, shown[0], tries, c.Catalog.Name), nil
}

func titleOf(shown []study.Assignment) solver.Text {
	if len(shown) == 1 {
		return assignment.Title(shown[0])
	}
	var numbers []string
	for _, a := range shown {
		numbers = append(numbers, strconv.Itoa(a.Number))
	}
	return solver.Say("board.picture").With("numbers", strings.Join(numbers, ", "))
}

func otherBoards(ctx context.Context, c dispatch.Call, all []study.Assignment, first study.Assignment) (buttons chat.Buttons) {
	if i := slices.IndexFunc(all, func(a study.Assignment) bool { return a.Number == first.Number }); i > 0 {
		buttons = c.Button(ctx, solver.Say("page.previous"), assignment.BoardOf(all[i-1]))
	}
	if len(all) > 1 {
		buttons = append(buttons, c.Button(ctx, solver.Say("board.button.all"), route.Board.To(route.BoardArgs{Assignment: "all"}))...)
	}
	return buttons
}
