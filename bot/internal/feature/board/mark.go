package board

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"moobot/bot/internal/assignment"
	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/member"
	"moobot/internal/catalog/ref"
	"moobot/internal/chat"
	"moobot/internal/study"
	"moobot/solver"
)

type markArgs struct {
	Member string `arg:"member"`
	// Problem may also be an assignment's number.
	Problem string `arg:"problem"`
	Status  string `arg:"status"`
}

// unmarked takes a correction back.
const unmarked = "auto"

var markChoices = dispatch.Choices(
	string(study.Done), string(study.Late), string(study.Tried), string(study.Excused), string(study.Missing), unmarked)

func (f Feature) mark(ctx context.Context, c dispatch.Call, args markArgs) (chat.Reply, error) {
	g := f.Groups.Nearest(ctx, c.Origin)
	c = c.In(ctx, g)
	if args.Member == "" || args.Status == "" {
		return chat.Reply{}, f.askToMark(c, args)
	}
	ledger, err := f.Store.Ledger(ctx, g, "")
	if err != nil {
		return chat.Reply{}, fmt.Errorf("reading the board: %w", err)
	}
	users, err := member.Named(ctx, c, ledger.Everyone(), args.Member)
	if err != nil {
		return chat.Reply{}, err
	}
	chosen, err := f.workToMark(c, ledger, users[0], args)
	if err != nil {
		return chat.Reply{}, err
	}
	status := study.Status(args.Status)
	said := solver.Say("mark.set").Nest("status", status.Name())
	if status == unmarked {
		status = ""
		said = solver.Say("mark.cleared")
	}
	var entries []study.Entry
	var lines []solver.Text
	for _, user := range users {
		name := f.Groups.KnownName(ctx, g.Space, user)
		for _, work := range chosen {
			entries = append(entries, work.entries(user)...)
			lines = append(lines, said.With("name", name).Num("number", work.Number).With("problems", work.summary(c)))
		}
	}
	if err := f.Store.Mark(ctx, g, entries, status); err != nil {
		return chat.Reply{}, fmt.Errorf("marking the board: %w", err)
	}
	return chat.Reply{Blocks: chat.WithButtons([]chat.Block{c.Lines(lines...)}, assignment.BoardButton(ctx, c, chosen[0].Assignment))}, nil
}

// askToMark asks for what a call has left out.
func (f Feature) askToMark(c dispatch.Call, args markArgs) error {
	return c.Ask(solver.Say("mark.how").With("usage", c.Usage()), c.Target(), func(c dispatch.Call) (fields []chat.Field) {
		if args.Member == "" {
			fields = append(fields, c.MembersField("member"))
		}
		if tasks := taskChoices(c, study.Current(c.Catalog.Assignments(), f.Now())); args.Problem == "" && tasks != nil {
			fields = append(fields, chat.Field{Name: "problem", Label: c.Plain(solver.Say("param.problem.name")), Choices: tasks})
		}
		if args.Status == "" {
			fields = append(fields, chat.Field{Name: "status", Label: c.Plain(solver.Say("param.status.name")), Choices: statusChoices(c)})
		}
		return fields
	})
}

// taskChoices offers each assignment as a whole, and then its tasks.
func taskChoices(c dispatch.Call, assignments []study.Assignment) (choices []chat.Choice) {
	for _, a := range assignments {
		choices = append(choices, chat.Choice{Label: c.Plain(solver.Say("mark.whole").Num("number", a.Number)), Value: strconv.Itoa(a.Number)})
		for i, task := range a.Tasks {
			choices = append(choices, chat.Choice{Label: a.Label(i) + " " + assignment.TaskName(c, task), Value: a.Label(i)})
		}
	}
	return choices
}

func statusChoices(c dispatch.Call) (choices []chat.Choice) {
	for _, status := range markChoices {
		choices = append(choices, chat.Choice{Label: c.Plain(solver.Say("choice." + status.Name)), Value: status.Name})
	}
	return choices
}

// markedWork is an assignment, cut down to what is to be marked.
type markedWork struct {
	study.Assignment
	withReview bool
}

// entries returns a member's cells of it.
func (w markedWork) entries(user chat.UserID) (entries []study.Entry) {
	add := func(problem ref.Problem) {
		entries = append(entries, study.Entry{Work: study.Work{User: user, Problem: problem}, Assignment: w.Number})
	}
	for _, task := range w.Tasks {
		add(task.Problem)
	}
	if w.Free > 0 {
		add(study.FreeChoice)
	}
	if w.withReview {
		add(study.Reviewing)
	}
	return entries
}

func (w markedWork) summary(c dispatch.Call) string {
	return cmp.Or(assignment.Summary(c, w.Assignment), c.Plain(solver.Say("mark.review")))
}

// wholly takes in the reviews only to excuse them or to take that back: solving is no review.
func wholly(assignments []study.Assignment, status string) (work []markedWork) {
	for _, a := range assignments {
		work = append(work, markedWork{Assignment: a, withReview: status == string(study.Excused) || status == unmarked})
	}
	return work
}

// reviewPart names the review that follows an assignment, as in "3review".
var reviewPart = regexp.MustCompile(`(?i)^(\d*)(?:reviews?|리뷰)$`)

// onlyReview returns the review that a member was given for an assignment, or with no number their latest.
func onlyReview(ledger study.Ledger, user chat.UserID, number string) ([]markedWork, error) {
	for _, a := range slices.Backward(ledger.Assignments) {
		wasGiven := len(ledger.Reviews[study.Part{User: user, Assignment: a.Number}]) > 0
		if wasGiven && (number == "" || number == strconv.Itoa(a.Number)) {
			a.Tasks = nil
			a.Free = 0
			return []markedWork{{Assignment: a, withReview: true}}, nil
		}
	}
	return nil, dispatch.Refuse(solver.Say("mark.no_review"))
}

// freePart names an assignment's problems of one's own choice, as in "3free".
var freePart = regexp.MustCompile(`(?i)^(\d*)(?:free|자유)$`)

// workToMark returns assignments, cut down to the work that a name means: all the current
// ones, one by its number, its free choice, its review, or one problem where it was assigned last.
func (f Feature) workToMark(c dispatch.Call, ledger study.Ledger, user chat.UserID, args markArgs) ([]markedWork, error) {
	name := strings.Trim(args.Problem, "<#> ")
	assignments := ledger.Assignments
	switch {
	case len(assignments) == 0:
		return nil, dispatch.Refuse(solver.Say("board.nothing"))
	case name == "":
		return wholly(study.Current(assignments, f.Now()), args.Status), nil
	}
	if whole := numbered(assignments, name); len(whole) > 0 {
		return wholly(whole, args.Status), nil
	}
	if review := reviewPart.FindStringSubmatch(name); review != nil {
		return onlyReview(ledger, user, review[1])
	}
	free := freePart.FindStringSubmatch(name)
	for _, a := range slices.Backward(assignments) {
		if free != nil && a.Free > 0 && (free[1] == "" || free[1] == strconv.Itoa(a.Number)) {
			a.Tasks = nil
			return []markedWork{{Assignment: a}}, nil
		}
		for i, task := range a.Tasks {
			if strings.EqualFold(name, a.Label(i)) {
				return onlyTask(a, task), nil
			}
		}
	}
	problem, err := c.Catalog.Find(name)
	if err != nil {
		return nil, err
	}
	// A problem that a member chose can only be struck off, and put back.
	strikes := args.Status == string(study.Missing) || args.Status == unmarked
	logged := ledger.Standings[study.Work{User: user, Problem: problem.Ref}].DoneAt()
	for _, a := range slices.Backward(assignments) {
		if a.Has(problem.Ref) || strikes && a.Free > 0 && !logged.Before(a.Given) {
			return onlyTask(a, problem.Task()), nil
		}
	}
	return nil, dispatch.Refuse(solver.Say("mark.not_assigned").Nest("problem", problem.Name))
}

func onlyTask(a study.Assignment, task study.Task) []markedWork {
	a.Tasks = []study.Task{task}
	a.Free = 0
	return []markedWork{{Assignment: a}}
}
