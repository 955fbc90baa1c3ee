package bot

import (
	"cmp"
	"context"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"moobot/internal/chat"
	"moobot/internal/store"
	"moobot/internal/study"
	"moobot/internal/zone"
	"moobot/solver"
)

// These come only from buttons and forms.
const (
	// verbArg and numberArg say what to do with which assignment.
	verbArg, numberArg = "do", "number"
	// wasArg is the deadline that a button was made for, so that two clicks extend once.
	wasArg  = "was"
	zoneArg = "zone"
)

const farthestDeadline = 400 * 24 * time.Hour

var (
	assignVerbs = map[string]string{"extend": "extend", "연장": "extend", "change": "change", "변경": "change", "cancel": "cancel", "취소": "cancel"}
	// A bare number is an assignment's only where it can be no problem or deadline.
	assignmentNumber = regexp.MustCompile(`^(?:<?#(\d{1,4})>?|(\d{1,2})번?)$`)
)

// assigning is one use of /assign.
type assigning struct {
	*call
	group       study.Group
	calendar    study.Calendar
	now         time.Time
	assignments []study.Assignment
}

func (b *Bot) assign(ctx context.Context, c *call) (reply chat.Reply, err error) {
	g, space, err := b.asOrganiser(ctx, c)
	if err != nil {
		return reply, err
	}
	cutVerb(c)
	if c.text() != "" || c.args.Get("deadline") != "" {
		if space.TimeZone == "" && c.args.Get(zoneArg) == "" {
			return b.askZone(ctx, c), nil
		} else if space, err = b.adoptZone(ctx, c, space); err != nil {
			return reply, err
		}
	}
	a := assigning{call: c, group: g, calendar: space.Calendar(), now: b.now()}
	if a.assignments, err = b.store.Assignments(ctx, g); err != nil {
		return reply, err
	}
	switch verb := c.args.Get(verbArg); {
	case verb != "":
		reply, err = b.amend(ctx, a, verb)
	case c.text() == "" && c.args.Get("deadline") == "":
		return b.listAssignments(ctx, a)
	default:
		reply, err = b.newAssignment(ctx, a)
	}
	if errors.Is(err, store.ErrStale) {
		return reply, refuse(solver.Say("assign.stale"))
	}
	return reply, err
}

// cutVerb moves a leading "extend 3" from what was typed into arguments of its own.
func cutVerb(c *call) {
	word, rest := cutWord(c.text())
	if second, after := cutWord(rest); assignmentNumber.MatchString(word) && assignVerbs[strings.ToLower(second)] != "" {
		word, rest = second, word+" "+after
	} else if second == "" && slices.Contains([]string{"list", "목록"}, strings.ToLower(word)) {
		c.set("problems", "")
	}
	verb := assignVerbs[strings.ToLower(word)]
	if verb == "" {
		return
	}
	c.set(verbArg, verb)
	word, after := cutWord(rest)
	if m := assignmentNumber.FindStringSubmatch(word); m != nil && (m[1] != "" || !startsWithUnit.MatchString(after)) {
		c.set(numberArg, m[1]+m[2])
		rest = after
	}
	c.set("problems", strings.TrimSpace(rest))
}

var startsWithUnit = regexp.MustCompile(`(?i)^\s*(days?|weeks?|hours?|min\w*|[ap]m|일|주|시간)(\s|$)`)

// askZone keeps what was typed, and goes on with it once the zone is known.
func (b *Bot) askZone(ctx context.Context, c *call) chat.Reply {
	b.speak(ctx, c, false)
	reply := c.say(solver.Say("assign.zone.ask"))
	reply.Private, reply.Refused = true, true
	c.set("problems", strings.TrimSpace(c.text()+" "+c.args.Get("deadline")))
	c.set("deadline", "")
	if action, err := b.action(ctx, c, "assign", c.args...); err == nil {
		reply.Form = &chat.Form{
			Title: c.Plain(solver.Say("assign.zone.title")), Submit: c.Plain(solver.Say("form.submit")), Action: action,
			Fields: []chat.Field{{Name: zoneArg, Label: c.Plain(solver.Say("assign.zone.label")), Example: "Asia/Seoul"}},
		}
	}
	reply.Blocks = withButtons(reply.Blocks,
		b.again(ctx, c, solver.Literal("Asia/Seoul"), arg(zoneArg, "Seoul")), opensForm(b.again(ctx, c, solver.Say("assign.zone.type"))))
	return reply
}

func (b *Bot) adoptZone(ctx context.Context, c *call, space store.Space) (store.Space, error) {
	typed := c.args.Get(zoneArg)
	if c.set(zoneArg, ""); typed == "" {
		return space, nil
	}
	location, ok := zone.Find(typed)
	if !ok {
		return space, &refusal{word: func(c *call) []chat.Block {
			return withButtons(c.say(solver.Say("settings.error.time_zone").With("found", solver.Clip(typed, 40))).Blocks,
				opensForm(b.again(ctx, c, solver.Say("assign.zone.type"))))
		}}
	}
	space.TimeZone = location.String()
	return space, b.changeTimeZone(ctx, c.Space, space.TimeZone)
}

// mendable is a refusal with a button that brings back what was typed.
func mendable(texts ...solver.Text) error {
	refused := refuse(texts...)
	refused.editable = true
	return refused
}

// read returns the tasks and the deadline that were typed. Either may be missing.
func (b *Bot) read(ctx context.Context, a assigning) (tasks []study.Task, due time.Time, err error) {
	problems, deadline := a.text(), a.args.Get("deadline")
	if deadline == "" {
		problems, deadline = a.calendar.CutDeadline(problems, a.now)
	}
	titles := map[string]string{}
	var ambiguous error
	tasks, err = study.ParseTasks(b.titlesToIDs(ctx, a.call, problems), func(name string) string {
		named := &call{Origin: a.Origin}
		ambiguous = cmp.Or(b.resolve(ctx, named, name), ambiguous)
		task := named.task()
		titles[task.Problem] = task.Title
		return task.Problem
	})
	for i, task := range tasks {
		tasks[i].Title = cmp.Or(task.Title, titles[task.Problem])
	}
	if err != nil && ambiguous != nil {
		return nil, due, ambiguous
	}
	if unknown, ok := errors.AsType[study.UnknownProblem](err); ok {
		said := []solver.Text{solver.Say("assign.unknown").With("found", solver.Clip(string(unknown), 60)).With("problems", b.problems.String())}
		return nil, due, mendable(slices.Concat(said, b.furtherProblems(ctx, a.call), []solver.Text{solver.Say("assign.deadlines")})...)
	} else if len(tasks) > study.MaxTasks {
		return nil, due, mendable(solver.Say("assign.too_many").Num("limit", study.MaxTasks))
	} else if deadline == "" {
		return tasks, due, nil
	}
	due, ok := a.calendar.ParseDeadline(deadline, a.now)
	return tasks, due, a.check(due, ok, deadline)
}

var listItem = regexp.MustCompile(`[^,\n]+`)

// titlesToIDs lets a problem be named by the title that the bot shows. One that is not
// built in must stand alone between commas.
func (b *Bot) titlesToIDs(ctx context.Context, c *call, text string) string {
	if !strings.Contains(text, "://") { // or else a title is its link's
		text = listItem.ReplaceAllStringFunc(text, func(item string) string {
			title := strings.TrimSpace(item)
			found := b.broughtAs(ctx, c, title)
			for _, entry := range b.library.Titled(title) {
				found = append(found, brought{Entry: entry})
			}
			if b.problems.Find(title) != nil || len(found) == 0 || len(found) > 1 && found[0].space == "" {
				return item
			}
			return " " + found[0].ID
		})
	}
	for _, problem := range b.problems {
		for _, title := range b.texts.All(problem.Title()) {
			if strings.Contains(title, " ") {
				text = strings.NewReplacer(title, problem.ID, strings.ToLower(title), problem.ID).Replace(text)
			}
		}
	}
	return text
}

func (a assigning) check(due time.Time, understood bool, typed string) error {
	switch {
	case !understood:
		return mendable(solver.Say("assign.bad_deadline").With("found", solver.Clip(typed, 40)), solver.Say("assign.deadlines"))
	case !due.After(a.now):
		return mendable(solver.Say("assign.past").Nest("time", a.calendar.Spell(due)))
	case due.Sub(a.now) > farthestDeadline:
		return mendable(solver.Say("assign.far").Nest("time", a.calendar.Spell(due)))
	}
	return nil
}

func (a assigning) plan(due time.Time) store.Plan {
	return store.Plan{Remind: a.calendar.Reminder(a.now, due), Lang: a.Lang}
}

func (b *Bot) newAssignment(ctx context.Context, a assigning) (reply chat.Reply, err error) {
	tasks, due, err := b.read(ctx, a)
	open := study.Open(a.assignments, a.now)
	switch {
	case err != nil:
		return reply, err
	case len(tasks) == 0:
		return reply, mendable(solver.Say("assign.no_problems"))
	case due.IsZero():
		return reply, errIncomplete
	case slices.ContainsFunc(open, func(o study.Assignment) bool { return o.Due.Equal(due) && slices.Equal(o.Tasks, tasks) }):
		return reply, refuse(solver.Say("assign.same"))
	case len(open) >= study.MaxOpen:
		return reply, refuse(solver.Say("assign.too_many_open").Num("limit", study.MaxOpen))
	}
	last, made := 0, study.Assignment{Tasks: tasks, Given: a.now, Due: due}
	if len(a.assignments) > 0 {
		last = a.assignments[len(a.assignments)-1].Number
	}
	if made.Number, err = b.store.Assign(ctx, a.group, made, last, a.plan(due)); err != nil {
		return reply, err
	}
	return b.assignmentPost(ctx, a, made, solver.Say("assign.new"))
}

func (b *Bot) amend(ctx context.Context, a assigning, verb string) (reply chat.Reply, err error) {
	old, err := b.whichAssignment(ctx, a)
	if err != nil {
		return reply, err
	}
	if verb == "cancel" {
		if !old.IsOpen(a.now) && a.args.Get(numberArg) == "" {
			return reply, refuse(solver.Say("assign.ended").Num("number", old.Number))
		} else if a.text() != "" {
			return reply, refuse(solver.Say("error.extra_word").With("found", solver.Clip(a.text(), 40)).With("usage", "assign cancel #"+strconv.Itoa(old.Number)))
		}
		return a.say(solver.Say("assign.cancelled").Num("number", old.Number)), b.store.Cancel(ctx, a.group, old.Number)
	}
	if was := a.args.Get(wasArg); was != "" && was != strconv.FormatInt(old.Due.Unix(), 10) {
		return reply, store.ErrStale
	}
	typed := strings.TrimSpace(a.text() + " " + a.args.Get("deadline"))
	if typed == "" {
		return reply, refuse(solver.Say("assign.amend_how").Num("number", old.Number))
	}
	changed, title := old, solver.Say("assign.changed")
	if verb == "extend" {
		var understood bool
		changed.Due, understood = a.calendar.Extend(old.Due, typed, a.now)
		if title, err = solver.Say("assign.extended"), a.check(changed.Due, understood, typed); err == nil && !changed.Due.After(old.Due) {
			err = mendable(solver.Say("assign.not_later").Nest("time", a.calendar.Spell(changed.Due)).Num("number", old.Number))
		}
	} else if changed.Tasks, changed.Due, err = b.read(ctx, a); changed.Tasks == nil {
		changed.Tasks = old.Tasks
	}
	if changed.Due.IsZero() {
		changed.Due = old.Due
	}
	if err == nil {
		err = b.store.Reassign(ctx, a.group, changed, old.Due, a.plan(changed.Due))
	}
	if err != nil {
		return reply, err
	}
	return b.assignmentPost(ctx, a, changed, title)
}

// whichAssignment takes the one that is named, or the only one that can be meant.
func (b *Bot) whichAssignment(ctx context.Context, a assigning) (study.Assignment, error) {
	candidates := study.Current(a.assignments, a.now)
	if typed := a.args.Get(numberArg); typed != "" {
		candidates = slices.DeleteFunc(slices.Clone(a.assignments), func(o study.Assignment) bool { return strconv.Itoa(o.Number) != typed })
	}
	switch len(candidates) {
	case 0:
		return study.Assignment{}, refuse(solver.Say("assign.none_such"))
	case 1:
		return candidates[0], nil
	}
	return study.Assignment{}, &refusal{word: func(c *call) []chat.Block {
		blocks, buttons := c.say(solver.Say("assign.which")).Blocks, chat.Buttons{}
		for _, o := range candidates {
			number := strconv.Itoa(o.Number)
			blocks, buttons = append(blocks, b.assignmentLine(c, a.calendar, o)), append(buttons, b.again(ctx, c, solver.Literal("#"+number), arg(numberArg, number))...)
		}
		return withButtons(blocks, buttons)
	}}
}
