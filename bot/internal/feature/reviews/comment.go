package reviews

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/schedule"
	"moobot/internal/chat"
	"moobot/internal/store"
	"moobot/internal/study"
	"moobot/internal/study/review"
	"moobot/solver"
)

type commentArgs struct {
	Code string `arg:"code"`
	// To is whom it answers. Without it, it is for the author.
	To   string `arg:"to"`
	Text string `arg:"comment"`
}

// comment takes a comment, or without its text asks for it.
func (f Feature) comment(ctx context.Context, c dispatch.Call, args commentArgs) (chat.Reply, error) {
	text := strings.TrimSpace(args.Text)
	reply, err := f.takeComment(ctx, c, args, text)
	if err != nil && text != "" { // a platform forgets a form once it is sent
		return reply, c.Adding(err, solver.Say("review.not_sent"), chat.Code{Text: text, FileName: "comment.txt"})
	}
	return reply, err
}

func (f Feature) takeComment(ctx context.Context, c dispatch.Call, args commentArgs, text string) (chat.Reply, error) {
	code, comments, err := f.open(ctx, c, args.Code)
	if err != nil {
		return chat.Reply{}, err
	}
	rule, err := f.Store.Reviews().Rule(ctx, code.Group)
	to := cmp.Or(chat.UserID(args.To), code.Author)
	switch {
	case err != nil:
		return chat.Reply{}, fmt.Errorf("reading the rule: %w", err)
	case !rule.IsOn():
		return chat.Reply{}, errOff
	case code.Hidden:
		return chat.Reply{}, dispatch.Refuse(solver.Say("review.own_hidden"))
	case to == c.User || to != code.Author && !hasCommented(comments, to):
		return chat.Reply{}, dispatch.Refuse(solver.Say("review.nobody"))
	case text == "":
		return chat.Reply{}, askForComment(c, args)
	case utf8.RuneCountInString(text) > chat.MaxField:
		return chat.Reply{}, dispatch.Refuse(solver.Say("review.too_long").Num("limit", chat.MaxField))
	}
	if c.Space == code.Group.Space {
		f.Groups.RememberName(ctx, c.Origin, c.User)
	}
	comment := review.Comment{By: c.User, To: to, Text: text}
	reviewed, err := f.Store.Reviews().Comment(ctx, code, comment, c.Lang)
	if errors.Is(err, store.ErrManyComments) {
		return chat.Reply{}, dispatch.Refuse(solver.Say("review.too_many").Num("limit", review.MaxComments))
	}
	if err != nil {
		return chat.Reply{}, fmt.Errorf("keeping a comment: %w", err)
	}
	said := solver.Say("review.sent")
	if reviewed {
		said = solver.Say("review.done")
	}
	lines := []solver.Text{said.With("name", f.Groups.KnownName(ctx, code.Group.Space, to))}
	length := len(code.Lines())
	if slices.ContainsFunc(comment.Notes(), func(n review.Note) bool { return n.Last != 0 && !n.IsIn(length) }) {
		lines = append(lines, solver.Say("review.no_such_line").Count(length))
	}
	return chat.Reply{Blocks: chat.WithButtons([]chat.Block{c.Lines(lines...)}, discussionButton(ctx, c, code))}, nil
}

func askForComment(c dispatch.Call, args commentArgs) error {
	return c.Ask(solver.Say("review.form.prompt"), commentRoute.To(args), func(c dispatch.Call) []chat.Field {
		return []chat.Field{{Name: "comment", Label: c.Plain(solver.Say("review.form.label")), Example: c.Plain(solver.Say("review.form.example")), Multiline: true}}
	})
}

func discussionButton(ctx context.Context, c dispatch.Call, code review.Code) chat.Buttons {
	return c.Button(ctx, solver.Say("review.button.read"), discussionRoute.To(codeArgs{Code: code.ID}))
}

// commentOf returns the comment that a post is about. It is for nobody if it has been erased.
func (f Feature) commentOf(ctx context.Context, o schedule.Occasion) (review.Comment, error) {
	comments, err := f.Store.Reviews().CommentsOn(ctx, o.Quiz)
	if i := slices.IndexFunc(comments, func(comment store.Comment) bool { return comment.Number == o.Number }); i >= 0 {
		return comments[i].Comment, nil
	}
	return review.Comment{}, err
}

// addressee hears by direct message, or if they take none, in the group's channel.
func (f Feature) addressee(ctx context.Context, o schedule.Occasion) (chat.UserID, error) {
	if o.Tries > 0 {
		return "", nil
	}
	comment, err := f.commentOf(ctx, o)
	return comment.To, err
}

// news tells a member of a comment. Wherever its words could spoil something, they wait behind a button.
func (f Feature) news(ctx context.Context, c dispatch.Call, o schedule.Occasion) ([]chat.Block, error) {
	comment, err := f.commentOf(ctx, o)
	if comment.To == "" {
		return nil, err
	}
	code, err := f.Store.Reviews().Code(ctx, o.Quiz)
	if code.ID == "" || code.Hidden && comment.To != code.Author {
		return nil, err
	}
	said := solver.Say("review.news.reply")
	if comment.To == code.Author {
		said = solver.Say("review.news.comment")
	}
	heading := c.Paragraph(said.With("name", comment.ByName).Nest("problem", c.Catalog.Name(code.Task)))
	if c.User == "" {
		heading = slices.Concat(chat.Paragraph{{Kind: chat.PingSpan, Text: string(comment.To)}, chat.Plain(" ")}, heading)
	}
	assignments, err := f.Store.Assignments(ctx, o.Group)
	if err != nil {
		return nil, fmt.Errorf("reading the assignments: %w", err)
	}
	if c.User == "" || study.AnyHas(study.Open(assignments, f.Now()), code.Task.Problem) {
		return chat.WithButtons([]chat.Block{heading}, discussionButton(ctx, c, code)), nil
	}
	blocks := append([]chat.Block{heading}, quoted(code, comment)...)
	return chat.WithButtons(blocks, replyButton(ctx, c, code, comment), discussionButton(ctx, c, code)), nil
}
