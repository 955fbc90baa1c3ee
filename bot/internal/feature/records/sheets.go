package records

import (
	"context"
	"fmt"
	"time"

	"moobot/bot/internal/dispatch"
	"moobot/internal/chat"
	"moobot/internal/study"
	"moobot/internal/study/fine"
	"moobot/solver"
)

// furtherSheets returns a space's fines and its comments, each only if it has any.
func (f Feature) furtherSheets(ctx context.Context, space chat.SpaceID, now time.Time) ([]chat.Block, error) {
	fines, err := f.fineRows(ctx, space, now)
	if err != nil {
		return nil, fmt.Errorf("exporting fines: %w", err)
	}
	comments, err := f.commentRows(ctx, space)
	if err != nil {
		return nil, fmt.Errorf("exporting comments: %w", err)
	}
	sheets, err := appendSheet(nil, "fines.csv", fine.Header, fines)
	if err != nil {
		return nil, err
	}
	return appendSheet(sheets, "comments.csv", commentHeader, comments)
}

func appendSheet(sheets []chat.Block, name string, header []string, rows [][]string) ([]chat.Block, error) {
	if len(rows) == 0 {
		return sheets, nil
	}
	each := func(yield func([]string, error) bool) {
		for _, row := range rows {
			if !yield(row, nil) {
				return
			}
		}
	}
	var out dispatch.Output
	if err := study.WriteTable(&out, header, each, func(row []string) []string { return row }); err != nil {
		return nil, err
	}
	return append(sheets, chat.File{Name: name, Data: []byte(out.String())}), nil
}

func (f Feature) fineRows(ctx context.Context, space chat.SpaceID, now time.Time) (rows [][]string, err error) {
	groups, err := f.Store.Fines().Groups(ctx, space)
	for _, g := range groups {
		book, err := f.Store.Fines().Book(ctx, g)
		if err != nil {
			return nil, err
		}
		ledger, err := f.Store.Ledger(ctx, g, "")
		if err != nil {
			return nil, err
		}
		rows = append(rows, book.Rows(g, ledger, now)...)
	}
	return rows, err
}

var commentHeader = []string{"time", "space", "user", "name", "to", "problem", "author", "comment"}

func (f Feature) commentRows(ctx context.Context, id chat.SpaceID) (rows [][]string, err error) {
	space, err := f.Store.Space(ctx, id)
	if err != nil {
		return nil, err
	}
	zone := space.Calendar().Zone
	comments, err := f.Store.Reviews().CommentsIn(ctx, id)
	for _, c := range comments {
		rows = append(rows, []string{
			c.At.In(zone).Format(time.RFC3339),
			study.CSVID(string(id)),
			study.CSVID(string(c.By)),
			study.CSVText(c.ByName),
			study.CSVID(string(c.To)),
			study.CSVID(c.Task.Problem.ID),
			study.CSVID(string(c.Author)),
			study.CSVText(c.Text),
		})
	}
	return rows, err
}

// finesWarning says what forgetting does to fines, in a space that has had any.
func (f Feature) finesWarning(ctx context.Context, space chat.SpaceID) []solver.Text {
	if groups, _ := f.Store.Fines().Groups(ctx, space); len(groups) == 0 { // without the database nothing can be erased either
		return nil
	}
	return []solver.Text{solver.Say("fines.forget")}
}
