// Package roster serves /members: who is in a channel's group, and who is paused.
package roster

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"golang.org/x/sync/errgroup"

	"moobot/bot/internal/assignment"
	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/group"
	"moobot/bot/internal/member"
	"moobot/bot/internal/route"
	"moobot/bot/internal/words"
	"moobot/internal/chat"
	"moobot/internal/store"
	"moobot/internal/study"
	"moobot/solver"
)

// Feature serves that command.
type Feature struct {
	Store  *store.Store
	Groups group.Directory
}

// Commands declares it.
func (f Feature) Commands() []dispatch.Command {
	return []dispatch.Command{{
		Handler: route.Members.Serve(f.members),
		Section: dispatch.Organise,
		Params:  []dispatch.Param{{Name: "action", Kind: chat.ChoiceParam, Choices: memberActions}, {Name: "people", Kind: chat.LineParam}},
		Rights:  dispatch.InChannel,
	}}
}

const (
	add    = "add"
	remove = "remove"
	pause  = "pause"
	resume = "resume"
	join   = route.Join
	leave  = route.Leave
)

var (
	memberActions = []dispatch.Choice{
		{Name: add, Rights: dispatch.Organiser},
		{Name: remove, Rights: dispatch.Organiser},
		{Name: pause, Rights: dispatch.Organiser},
		{Name: resume, Rights: dispatch.Organiser},
		{Name: join},
		{Name: leave},
	}
	memberships = map[string]store.Membership{
		add:    store.Active,
		remove: store.Left,
		pause:  store.Paused,
		resume: store.Active,
		join:   store.Active,
		leave:  store.Left,
	}
	errMembersUsage = dispatch.Refuse(solver.Say("members.how"))
)

func (f Feature) members(ctx context.Context, c dispatch.Call, args route.MembersArgs) (reply chat.Reply, err error) {
	g := f.Groups.Nearest(ctx, c.Origin)
	if args.Action == add || args.Action == join { // these may start a group
		g = f.Groups.Here(ctx, c.Origin)
	}
	aboutCaller := args.Action == join || args.Action == leave
	switch {
	case args.People != "" && (aboutCaller || args.Action == ""):
		return reply, errMembersUsage
	case aboutCaller:
		return f.joinOrLeave(ctx, c, g, args.Action)
	case args.Action != "":
		if err := f.changeRoster(ctx, c, g, args); err != nil {
			return reply, err
		}
		reply = c.Reply(solver.Say("settings.saved"))
	}
	roster, err := f.Store.Members(ctx, g)
	if err != nil {
		return reply, fmt.Errorf("reading the roster: %w", err)
	}
	c = c.For(ctx, c.Shared())
	buttons := assignment.RosterButtons(ctx, c)
	if !c.Shared() {
		buttons = append(buttons, c.Button(ctx, solver.Say("members.button.invite"), route.Members.To(route.MembersArgs{}).Shared())...)
	}
	reply.Blocks = chat.WithButtons(append(reply.Blocks, c.Lines(rosterLines(roster)...)), buttons)
	return reply, nil
}

func rosterLines(roster []study.Member) []solver.Text {
	if len(roster) == 0 {
		return []solver.Text{solver.Say("members.none")}
	}
	var active, paused []string
	for _, m := range roster {
		if m.Paused {
			paused = append(paused, m.Name)
		} else {
			active = append(active, m.Name)
		}
	}
	lines := []solver.Text{solver.Say("members.active").Count(len(active)).With("names", strings.Join(active, ", "))}
	if paused != nil {
		lines = append(lines, solver.Say("members.paused").With("names", strings.Join(paused, ", ")))
	}
	return lines
}

func (f Feature) joinOrLeave(ctx context.Context, c dispatch.Call, g study.Group, action string) (chat.Reply, error) {
	said := solver.Say("members.left")
	if action == join {
		said = solver.Say("members.joined")
		f.Groups.RememberName(ctx, c.Origin, c.User)
	}
	return c.Reply(said.With("channel", string(g.Channel))), f.setMembership(ctx, g, []chat.UserID{c.User}, action)
}

func (f Feature) setMembership(ctx context.Context, g study.Group, users []chat.UserID, action string) error {
	err := f.Store.SetMembership(ctx, g, users, memberships[action])
	if errors.Is(err, store.ErrRosterFull) {
		return dispatch.Refuse(solver.Say("members.full").Num("limit", study.MaxMembers))
	}
	return err
}

func (f Feature) changeRoster(ctx context.Context, c dispatch.Call, g study.Group, args route.MembersArgs) error {
	if args.People == "" {
		return c.Ask(solver.Say("members.how"), c.Target(), func(c dispatch.Call) []chat.Field {
			field := c.MembersField("people")
			field.Label += " (" + c.Plain(solver.Say("choice."+args.Action)) + ")"
			return []chat.Field{field}
		})
	}
	if args.Action == add {
		return f.addMembers(ctx, c, g, args.People)
	}
	roster, err := f.Store.Members(ctx, g)
	if err != nil {
		return fmt.Errorf("reading the roster: %w", err)
	}
	users, err := member.Named(ctx, c, roster, args.People)
	if err != nil {
		return err
	}
	return f.setMembership(ctx, g, users, args.Action)
}

func (f Feature) addMembers(ctx context.Context, c dispatch.Call, g study.Group, mentions string) error {
	users, only := words.Users(mentions)
	if !only || len(users) == 0 {
		return errMembersUsage
	}
	if err := f.setMembership(ctx, g, users, add); err != nil {
		return err
	}
	// This is the one time that the platform is asked, so that a board never has to.
	var asking errgroup.Group
	asking.SetLimit(8)
	for _, user := range users {
		asking.Go(func() error {
			f.Groups.RememberName(ctx, c.Origin, user)
			return nil
		})
	}
	return asking.Wait()
}
