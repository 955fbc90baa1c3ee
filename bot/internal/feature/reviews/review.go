package reviews

import (
	"context"
	"fmt"
	"slices"

	"moobot/bot/internal/dispatch"
	"moobot/internal/chat"
	"moobot/internal/store"
	"moobot/internal/study"
	"moobot/internal/study/review"
	"moobot/solver"
)

// review shows what is waiting for the caller, a review to a page, and the way to the comments that they got.
func (f Feature) review(ctx context.Context, c dispatch.Call, _ dispatch.NoArgs) (chat.Reply, error) {
	g, err := c.ChooseGroup(ctx)
	if err != nil {
		return chat.Reply{}, err
	}
	c = c.In(ctx, g)
	rule, err := f.Store.Reviews().Rule(ctx, g)
	if err != nil {
		return chat.Reply{}, fmt.Errorf("reading the rule: %w", err)
	}
	if !rule.IsOn() {
		return chat.Reply{}, errOff
	}
	waiting, err := f.Store.Reviews().Of(ctx, g, c.User)
	if err != nil {
		return chat.Reply{}, fmt.Errorf("reading what is waiting: %w", err)
	}
	waiting = slices.DeleteFunc(waiting, func(r store.Review) bool { return !r.Done.IsZero() })
	slices.Reverse(waiting)
	blocks := c.Paragraphs(solver.Say("review.nothing"))
	if len(waiting) > 0 {
		if blocks, err = f.waitingPage(ctx, c, waiting); err != nil {
			return chat.Reply{}, err
		}
	}
	received, err := f.received(ctx, c, g)
	return chat.Reply{Blocks: append(blocks, received...), Replace: c.TurnsPage()}, err
}

var errOff = dispatch.Refuse(solver.Say("review.off"))

func (f Feature) waitingPage(ctx context.Context, c dispatch.Call, waiting []store.Review) ([]chat.Block, error) {
	index := c.PageIndex(len(waiting))
	r := waiting[index]
	code, err := f.Store.Reviews().Code(ctx, r.Code)
	if err != nil {
		return nil, fmt.Errorf("reading the code: %w", err)
	}
	calendar, err := f.Groups.Calendar(ctx, code.Group.Space)
	if err != nil {
		return nil, err
	}
	title := solver.Say("review.title.optional")
	if r.Owed {
		title = solver.Say("review.title.required")
	}
	heading := c.Paragraph(title.Num("number", r.Assignment).Nest("time", calendar.Spell(r.Due, f.Now())))
	if len(waiting) > 1 {
		heading = append(heading, c.Paragraph(solver.Say("solutions.count").Num("page", index+1).Num("pages", len(waiting)))...)
	}
	pages := c.PageButtons(ctx, index, len(waiting))
	if f.checkOpen(ctx, c, code) != nil { // the other pages must stay within reach
		why := solver.Say("review.locked").Nest("problem", c.Catalog.Name(code.Task))
		if code.Hidden {
			why = solver.Say("review.gone")
		}
		return chat.WithButtons([]chat.Block{heading, c.Paragraph(why)}, pages), nil
	}
	own, err := f.Store.Reviews().Solution(ctx, code.Group, c.User, code.Task)
	if err != nil {
		return nil, fmt.Errorf("reading the caller's solution: %w", err)
	}
	blocks := []chat.Block{heading, codeHeading(c, code)}
	if code.Memory > 0 || own.Memory > 0 {
		blocks = append(blocks, usageTable(c, code, own))
	}
	blocks = append(blocks, numbered(code))
	return chat.WithButtons(blocks, commentButton(ctx, c, code), pages), nil
}

// usageTable puts the time and memory of some code beside the reader's own.
func usageTable(c dispatch.Call, theirs, own review.Code) chat.Table {
	row := func(name string, code review.Code) []string {
		if code.Memory == 0 {
			return []string{name, languageName(code), "-", "-"}
		}
		megabytes := (code.Memory + 1<<20 - 1) >> 20
		return []string{name, languageName(code), fmt.Sprint(code.Time.Milliseconds(), " ms"), fmt.Sprint(megabytes, " MB")}
	}
	return chat.Table{
		Header: []string{"", c.Plain(solver.Say("review.usage.language")), c.Plain(solver.Say("review.usage.time")), c.Plain(solver.Say("review.usage.memory"))},
		Rows:   [][]string{row(solver.Clip(theirs.AuthorName, 12), theirs), row(c.Plain(solver.Say("review.usage.own")), own)},
	}
}

// received leads to the last few discussions in which the caller was addressed.
func (f Feature) received(ctx context.Context, c dispatch.Call, g study.Group) ([]chat.Block, error) {
	const most = 5
	comments, err := f.Store.Reviews().CommentsTo(ctx, g, c.User)
	if len(comments) == 0 {
		return nil, err
	}
	var listed []string
	var buttons chat.Buttons
	for _, comment := range comments {
		if slices.Contains(listed, comment.Code) || len(listed) == most {
			continue
		}
		listed = append(listed, comment.Code)
		problem := solver.Clip(c.Plain(c.Catalog.Name(comment.Task)), 24)
		label := solver.Say("review.button.received").With("name", solver.Clip(comment.ByName, 16)).With("problem", problem)
		buttons = append(buttons, c.Button(ctx, label, discussionRoute.To(codeArgs{Code: comment.Code}))...)
	}
	return chat.WithButtons(c.Paragraphs(solver.Say("review.received")), buttons), nil
}
