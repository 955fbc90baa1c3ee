package reviews

import (
	"context"
	"fmt"

	"moobot/bot/internal/dispatch"
	"moobot/internal/chat"
	"moobot/internal/study/review"
	"moobot/solver"
)

// versionArgs name a solution as it was shown, which its author may since have replaced.
type versionArgs struct {
	Problem string `arg:"problem"`
	Code    string `arg:"code"`
}

// solutionPage shows a solution. In a group that reviews code it has line numbers, its last comments and a way to add one.
func (f Feature) solutionPage(ctx context.Context, c dispatch.Call, code review.Code) (dispatch.Page, error) {
	rule, err := f.Store.Reviews().Rule(ctx, code.Group)
	if !rule.IsOn() {
		return dispatch.Page{Blocks: []chat.Block{inLanguageOf(code, code.Text)}}, err
	}
	comments, err := f.Store.Reviews().CommentsOn(ctx, code.ID)
	if err != nil {
		return dispatch.Page{}, fmt.Errorf("reading the comments: %w", err)
	}
	page := dispatch.Page{
		Blocks:  []chat.Block{numbered(code)},
		Buttons: c.FormButton(ctx, solver.Say("review.button.comment"), solutionCommentRoute.To(versionArgs{Problem: c.Key(c.Problem), Code: code.ID})),
	}
	for _, comment := range comments[max(len(comments)-commentsPerPage, 0):] {
		page.Blocks = append(page.Blocks, commentLine(c, code, comment.Comment))
	}
	if len(comments) > commentsPerPage {
		page.Buttons = append(page.Buttons, discussionButton(ctx, c, code)...)
	}
	return page, nil
}

// commentOnSolution keeps a solution as it is, and opens the form for a comment on that.
func (f Feature) commentOnSolution(ctx context.Context, c dispatch.Call, args versionArgs) (chat.Reply, error) {
	c, g, err := withGroupAndProblem(ctx, c, args.Problem)
	if err != nil {
		return chat.Reply{}, err
	}
	all, err := f.unlockedSolutions(ctx, c, g)
	if err != nil {
		return chat.Reply{}, err
	}
	for _, shown := range all {
		if shown.ID != args.Code {
			continue
		}
		code, err := f.Store.Reviews().Solution(ctx, g, shown.Author, shown.Task)
		if err != nil {
			return chat.Reply{}, fmt.Errorf("reading a solution: %w", err)
		}
		if code.ID != args.Code {
			break
		}
		if err := f.Store.Reviews().Keep(ctx, code); err != nil {
			return chat.Reply{}, fmt.Errorf("keeping a solution: %w", err)
		}
		return c.Forward(ctx, commentRoute.To(commentArgs{Code: code.ID}))
	}
	return chat.Reply{}, dispatch.Refuse(solver.Say("review.changed"))
}
