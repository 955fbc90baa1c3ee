package course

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
	"moobot/internal/catalog"
	"moobot/internal/catalog/folder/lesson"
	"moobot/internal/catalog/topic"
	"moobot/internal/chat"
	"moobot/internal/study"
	"moobot/solver"
)

// Plans and assignments store these.
const (
	weeksSource = "course"
	topicSource = "topic"
)

// Sources declares what can choose an assignment's problems.
func (f Feature) Sources() []assignment.Source {
	return []assignment.Source{
		{Name: weeksSource, Claim: claimWeeks, Weekly: true, Describe: describeWeek, Choose: chooseWeek, Introduce: introduceWeek},
		{Name: topicSource, Claim: claimTopic, Describe: describeTopic, Choose: f.chooseByTopic, Introduce: introduceTopic},
	}
}

var courseName = regexp.MustCompile(`(?i)^(?:course|코스)(?:/(\d{1,4}))?$`)

// claimWeeks makes Step the index of the first week.
func claimWeeks(c dispatch.Call, words string) (study.Origin, bool, error) {
	match := courseName.FindStringSubmatch(words)
	if match == nil {
		return study.Origin{}, false, nil
	}
	week, err := weekNumbered(c, cmp.Or(match[1], "1"))
	return study.Origin{Step: week.Number - 1}, true, err
}

func describeWeek(from study.Origin) solver.Text {
	return solver.Say("course.round").Num("number", from.Step+1)
}

func chooseWeek(_ context.Context, c dispatch.Call, _ study.Group, from study.Origin) (assignment.Choice, error) {
	weeks := c.Catalog.Weeks()
	if from.Step >= len(weeks) {
		return assignment.Choice{}, nil
	}
	week := weeks[from.Step]
	return assignment.Choice{Tasks: tasksOf(week.Problems), Name: c.Plain(titleOf(week)), Last: week.Number == len(weeks)}, nil
}

func introduceWeek(_ context.Context, c dispatch.Call, a study.Assignment) []chat.Block {
	if weeks := c.Catalog.Weeks(); a.Step < len(weeks) {
		return introduction(c, weeks[a.Step])
	}
	return nil
}

func tasksOf(problems []*catalog.Problem) (tasks []study.Task) {
	for _, problem := range problems {
		tasks = append(tasks, problem.Task())
	}
	return tasks
}

// pick asks for some problems by their tags. A plan stores it as "2 easy dp".
type pick struct {
	count int
	query topic.Query
}

const usualCount = 3

var countWord = regexp.MustCompile(`(?:^| )(\d{1,2})(?:개|문제| 문제)?(?: |$)`)

func readPick(words string) (p pick, ok bool) {
	p.count = usualCount
	if match := countWord.FindStringSubmatch(words); match != nil {
		p.count, _ = strconv.Atoi(match[1]) // the pattern lets only digits through
		words = strings.Replace(words, match[0], " ", 1)
	}
	p.query, ok = topic.Parse(words)
	return p, ok
}

func claimTopic(c dispatch.Call, words string) (study.Origin, bool, error) {
	p, ok := readPick(words)
	switch {
	case !ok:
		return study.Origin{}, false, nil
	case c.Catalog.Tagged(p.query) == nil && p.query.IsKnown():
		return study.Origin{}, true, c.Mendable(solver.Say("topic.none").With("found", solver.Clip(words, 40)))
	case c.Catalog.Tagged(p.query) == nil:
		return study.Origin{}, false, nil
	case p.count < 1 || p.count > study.MaxTasks:
		return study.Origin{}, true, c.Mendable(solver.Say("topic.count").Num("limit", study.MaxTasks))
	}
	return study.Origin{Query: fmt.Sprint(p.count, " ", p.query)}, true, nil
}

func describeTopic(from study.Origin) solver.Text {
	p, _ := readPick(from.Query) // claimTopic wrote it
	return solver.Say("topic.round").Count(p.count).With("query", p.query.String())
}

// chooseByTopic takes the easiest problems that the group has not been set, and that none of it has done.
func (f Feature) chooseByTopic(ctx context.Context, c dispatch.Call, g study.Group, from study.Origin) (assignment.Choice, error) {
	ledger, err := f.Store.Ledger(ctx, g, "")
	if err != nil {
		return assignment.Choice{}, fmt.Errorf("reading what the group has done: %w", err)
	}
	p, _ := readPick(from.Query) // claimTopic wrote it
	left := slices.DeleteFunc(c.Catalog.Tagged(p.query), func(problem *catalog.Problem) bool {
		hasDone := func(m study.Member) bool { return ledger.HasDone(study.Work{User: m.User, Problem: problem.Ref}) }
		return study.AnyHas(ledger.Assignments, problem.Ref) || slices.ContainsFunc(ledger.Members, hasDone)
	})
	slices.SortStableFunc(left, func(a, b *catalog.Problem) int { return cmp.Compare(rank(a), rank(b)) })
	return assignment.Choice{Tasks: tasksOf(left[:min(len(left), p.count)])}, nil
}

// rank puts a problem that states no level last.
func rank(problem *catalog.Problem) int {
	if i := slices.Index(lesson.Levels, problem.Tags.Level); i >= 0 {
		return i
	}
	return len(lesson.Levels)
}

// introduceTopic says so if there were fewer problems than were asked for.
func introduceTopic(_ context.Context, c dispatch.Call, a study.Assignment) []chat.Block {
	if p, _ := readPick(a.Query); len(a.Tasks) < p.count {
		return c.Paragraphs(solver.Say("topic.fewer").With("query", p.query.String()))
	}
	return nil
}
