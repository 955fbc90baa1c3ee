package course

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/route"
	"moobot/internal/catalog"
	"moobot/internal/chat"
	"moobot/internal/locale/authored"
	"moobot/internal/statement"
	"moobot/internal/study"
	"moobot/solver"
)

// progress is what a member has done, in any of their groups or in none.
type progress struct {
	user    chat.UserID
	ledgers []study.Ledger
}

func (f Feature) progressOf(ctx context.Context, c dispatch.Call) (progress, error) {
	groups, err := f.Groups.All(ctx, c.Origin)
	if err != nil {
		return progress{}, fmt.Errorf("looking for the caller's groups: %w", err)
	}
	p := progress{user: c.User}
	for _, g := range groups {
		ledger, err := f.Store.Ledger(ctx, g, c.User)
		if err != nil {
			return p, fmt.Errorf("reading the caller's work: %w", err)
		}
		p.ledgers = append(p.ledgers, ledger)
	}
	return p, nil
}

func (p progress) hasDone(problem *catalog.Problem) bool {
	return slices.ContainsFunc(p.ledgers, func(l study.Ledger) bool { return l.HasDone(study.Work{User: p.user, Problem: problem.Ref}) })
}

func (p progress) mark(problem *catalog.Problem) string {
	if p.hasDone(problem) {
		return "●"
	}
	return "○"
}

// firstLeft returns the first problem that is not done, or nil, with its week.
func (p progress) firstLeft(weeks []catalog.Week) (catalog.Week, *catalog.Problem) {
	for _, week := range weeks {
		for _, problem := range week.Problems {
			if !p.hasDone(problem) {
				return week, problem
			}
		}
	}
	return catalog.Week{}, nil
}

func (f Feature) overview(ctx context.Context, c dispatch.Call) (chat.Reply, error) {
	p, err := f.progressOf(ctx, c)
	if err != nil {
		return chat.Reply{}, err
	}
	var lines []solver.Text
	var buttons chat.Buttons
	var done, total int
	for _, week := range c.Catalog.Weeks() {
		var marks strings.Builder
		for _, problem := range week.Problems {
			marks.WriteString(p.mark(problem))
			total++
			if p.hasDone(problem) {
				done++
			}
		}
		lines = append(lines, solver.Say("course.line").With("marks", marks.String()).Nest("week", titleOf(week)))
		buttons = append(buttons, weekButton(ctx, c, week)...)
	}
	status, err := f.status(ctx, c)
	if err != nil {
		return chat.Reply{}, err
	}
	heading := solver.Say("course.heading").Num("done", done).Num("total", total)
	blocks := []chat.Block{c.Paragraph(heading), c.Lines(lines...), c.Paragraph(status)}
	next := c.Button(ctx, solver.Say("course.button.next"), nextRoute.To(dispatch.NoArgs{}))
	return chat.Reply{Blocks: chat.WithButtons(blocks, next, buttons)}, nil
}

func (f Feature) next(ctx context.Context, c dispatch.Call) (chat.Reply, error) {
	p, err := f.progressOf(ctx, c)
	if err != nil {
		return chat.Reply{}, err
	}
	week, problem := p.firstLeft(c.Catalog.Weeks())
	if problem == nil {
		return c.Reply(solver.Say("course.finished")), nil
	}
	said := c.Paragraphs(solver.Say("course.next").Nest("problem", problem.Title).Nest("week", titleOf(week)))
	if !slices.ContainsFunc(week.Problems, p.hasDone) {
		said = append(said, introduction(c, week)...)
	}
	return chat.Reply{Blocks: chat.WithButtons(said, problemButton(ctx, c, problem), weekButton(ctx, c, week))}, nil
}

func (f Feature) week(ctx context.Context, c dispatch.Call, number string) (chat.Reply, error) {
	week, err := weekNumbered(c, number)
	if err != nil {
		return chat.Reply{}, err
	}
	p, err := f.progressOf(ctx, c)
	if err != nil {
		return chat.Reply{}, err
	}
	var lines []solver.Text
	var buttons chat.Buttons
	for _, problem := range week.Problems {
		line := solver.Say("course.problem").With("mark", p.mark(problem)).Nest("problem", problem.Title)
		lines = append(lines, line.Nest("level", problem.Level()))
		buttons = append(buttons, problemButton(ctx, c, problem)...)
	}
	blocks := slices.Concat([]chat.Block{c.Bold(titleOf(week))}, introduction(c, week), []chat.Block{c.Lines(lines...)})
	return chat.Reply{Blocks: chat.WithButtons(blocks, buttons)}, nil
}

func titleOf(week catalog.Week) solver.Text {
	return solver.Say("course.week").Num("number", week.Number).Nest("title", week.Title)
}

func introduction(c dispatch.Call, week catalog.Week) []chat.Block {
	return statement.Read(statement.Source{Name: "week.md", Text: authored.Of(week.Introduction).In(string(c.Lang))}, c.Printer)
}

func weekButton(ctx context.Context, c dispatch.Call, week catalog.Week) chat.Buttons {
	label := solver.Say("course.button.week").Num("number", week.Number)
	return c.Button(ctx, label, route.Course.To(route.CourseArgs{Action: strconv.Itoa(week.Number)}))
}

func problemButton(ctx context.Context, c dispatch.Call, problem *catalog.Problem) chat.Buttons {
	return c.Button(ctx, problem.Title, route.Browse.To(route.ProblemArgs{Problem: c.Key(problem)}))
}
