package assignment

import (
	"context"
	"slices"
	"strconv"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/route"
	"moobot/internal/chat"
	"moobot/internal/study"
	"moobot/solver"
)

// WorkButtons let a member hand in each task of an assignment, and log a problem of their own choice.
func WorkButtons(ctx context.Context, c dispatch.Call, a study.Assignment) (buttons chat.Buttons) {
	for _, task := range a.Tasks {
		key := c.Catalog.Key(task.Problem)
		label := solver.Say("assign.button.submit")
		target := route.Submit.To(route.SubmitArgs{Problem: key})
		if c.Catalog.Link(task) != "" {
			label = solver.Say("assign.button.done")
			target = route.Tick.To(route.PostedArgs{Problem: key})
		}
		buttons = append(buttons, c.Button(ctx, label.With("problem", solver.Clip(TaskName(c, task), 24)), target)...)
	}
	if a.Free > 0 {
		buttons = append(buttons, c.FormButton(ctx, solver.Say("assign.button.log"), route.Log.To(dispatch.NoArgs{}))...)
	}
	return buttons
}

// RosterButtons let anyone join the group, or leave it.
func RosterButtons(ctx context.Context, c dispatch.Call) chat.Buttons {
	return slices.Concat(
		c.Button(ctx, solver.Say("members.button.join"), route.Members.To(route.MembersArgs{Action: route.Join})),
		c.Button(ctx, solver.Say("members.button.leave"), route.Members.To(route.MembersArgs{Action: route.Leave})))
}

// BoardOf leads to one assignment's board.
func BoardOf(a study.Assignment) dispatch.Target {
	return route.Board.To(route.BoardArgs{Assignment: strconv.Itoa(a.Number)})
}

// BoardButton shows that board.
func BoardButton(ctx context.Context, c dispatch.Call, a study.Assignment) chat.Buttons {
	return c.Button(ctx, solver.Say("board.button.board"), BoardOf(a))
}

// Amending returns an order about an assignment, which holds only while its deadline is what it is now.
func Amending(verb route.Verb, a study.Assignment) route.Order {
	return route.Order{Verb: verb, Number: strconv.Itoa(a.Number), Was: strconv.FormatInt(a.Due.Unix(), 10)}
}

// Steering returns an order about a plan, which holds only while its next deadline is what it is now.
func Steering(verb route.Verb, p study.Plan) route.Order {
	order := Amending(verb, p.Next)
	order.Number = p.Label()
	return order
}

// ExtendButtons extend an assignment by each of some numbers of days.
func ExtendButtons(ctx context.Context, c dispatch.Call, a study.Assignment, days ...int) (buttons chat.Buttons) {
	for _, n := range days {
		by := Amending(route.Extend, a)
		by.Deadline = strconv.Itoa(n) + "d"
		buttons = append(buttons, c.Button(ctx, solver.Say("assign.button.extend").Num("number", a.Number).Count(n), route.Amend.To(by))...)
	}
	return buttons
}

// PickButton opens the form for the problems of a plan's next round.
func PickButton(ctx context.Context, c dispatch.Call, p study.Plan) chat.Buttons {
	return c.FormButton(ctx, solver.Say("plan.button.pick"), route.Amend.To(Steering(route.Change, p)))
}
