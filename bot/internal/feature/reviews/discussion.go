package reviews

import (
	"context"
	"fmt"
	"slices"

	"moobot/bot/internal/dispatch"
	"moobot/internal/catalog"
	"moobot/internal/chat"
	"moobot/internal/store"
	"moobot/internal/study/review"
	"moobot/solver"
)

const commentsPerPage = 5

var errGone = dispatch.Refuse(solver.Say("review.gone"))

// codeArgs name kept code by its id.
type codeArgs struct {
	Code string `arg:"code"`
}

// discussion shows some code and the comments on it. Its first page has the newest.
func (f Feature) discussion(ctx context.Context, c dispatch.Call, args codeArgs) (chat.Reply, error) {
	code, comments, err := f.open(ctx, c, args.Code)
	if err != nil {
		return chat.Reply{}, err
	}
	pages := max((len(comments)+commentsPerPage-1)/commentsPerPage, 1)
	index := c.PageIndex(pages)
	end := len(comments) - index*commentsPerPage
	blocks := []chat.Block{codeHeading(c, code), numbered(code)}
	var buttons chat.Buttons
	answered := []chat.UserID{c.User}
	for _, comment := range comments[max(end-commentsPerPage, 0):end] {
		blocks = append(blocks, commentLine(c, code, comment.Comment))
		if c.User == code.Author && !slices.Contains(answered, comment.By) {
			answered = append(answered, comment.By)
			buttons = append(buttons, replyButton(ctx, c, code, comment.Comment)...)
		}
	}
	if c.User != code.Author {
		buttons = commentButton(ctx, c, code)
	}
	return chat.Reply{Blocks: chat.WithButtons(blocks, buttons, c.PageButtons(ctx, index, pages)), Replace: c.TurnsPage()}, nil
}

// open returns kept code and its comments, if the caller may see them.
func (f Feature) open(ctx context.Context, c dispatch.Call, id string) (review.Code, []store.Comment, error) {
	code, err := f.Store.Reviews().Code(ctx, id)
	if err != nil {
		return code, nil, fmt.Errorf("reading the code: %w", err)
	}
	comments, err := f.Store.Reviews().CommentsOn(ctx, id)
	if err != nil {
		return code, nil, fmt.Errorf("reading the comments: %w", err)
	}
	groups, err := f.Groups.All(ctx, c.Origin)
	if err != nil {
		return code, nil, fmt.Errorf("reading the caller's groups: %w", err)
	}
	space := code.Group.Space
	isNear := c.Space == space || c.Space.IsPersonal() && c.Space.Platform() == space.Platform()
	takesPart := c.User == code.Author || hasCommented(comments, c.User)
	if code.ID == "" || !isNear || !takesPart && !slices.Contains(groups, code.Group) {
		return code, nil, errGone
	}
	return code, comments, f.checkOpen(ctx, c, code)
}

func hasCommented(comments []store.Comment, user chat.UserID) bool {
	return slices.ContainsFunc(comments, func(comment store.Comment) bool { return comment.By == user })
}

// checkOpen refuses code that its author has since made private, or that would spoil a problem for the caller.
// Only a mock test keeps it from a reader who was given it to review.
func (f Feature) checkOpen(ctx context.Context, c dispatch.Call, code review.Code) error {
	if code.Hidden && c.User != code.Author {
		return errGone
	}
	given, err := f.Store.Reviews().Of(ctx, code.Group, c.User)
	if err != nil {
		return fmt.Errorf("reading the caller's reviews: %w", err)
	}
	problem := &catalog.Problem{Ref: code.Task.Problem, Name: c.Catalog.Name(code.Task)}
	if slices.ContainsFunc(given, func(r store.Review) bool { return r.Code == code.ID }) {
		return f.Guard.CheckMock(ctx, c, problem)
	}
	return f.Guard.CheckSolution(ctx, c, problem)
}
