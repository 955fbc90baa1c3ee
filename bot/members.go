package bot

import (
	"context"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"moobot/internal/chat"
	"moobot/internal/store"
	"moobot/internal/study"
	"moobot/solver"
)

const maxMembers = 200

var (
	memberActions = []string{"add", "remove", "pause", "resume", "join", "leave"}
	memberships   = map[string]store.Membership{
		"add": store.Active, "resume": store.Active, "join": store.Active, "pause": store.Paused, "remove": store.Left, "leave": store.Left,
	}
)

func (b *Bot) rosterButtons(ctx context.Context, c *call) chat.Buttons {
	return slices.Concat(
		b.button(ctx, c, solver.Say("members.button.join"), "members", arg("action", "join")),
		b.button(ctx, c, solver.Say("members.button.leave"), "members", arg("action", "leave")))
}

func (b *Bot) members(ctx context.Context, c *call) (reply chat.Reply, err error) {
	g, err := inChannel(ctx, c)
	if err != nil {
		return reply, err
	}
	switch action := c.args.Get("action"); {
	case action == "join" || action == "leave":
		return b.joinOrLeave(ctx, c, g, action)
	case action != "":
		if err := b.changeRoster(ctx, c, action); err != nil {
			return reply, err
		}
		reply = c.say(solver.Say("settings.saved"))
	case c.text() != "":
		return reply, refuse(solver.Say("members.how"))
	}
	members, err := b.store.Members(ctx, g)
	if err != nil {
		return reply, err
	}
	b.speak(ctx, c, c.shared())
	buttons := b.rosterButtons(ctx, c)
	if !c.shared() {
		buttons = append(buttons, b.button(ctx, c, solver.Say("members.button.invite"), "members", arg(shareArg, "1"))...)
	}
	reply.Blocks = withButtons(append(reply.Blocks, c.lines(roster(members)...)), buttons)
	return reply, nil
}

func roster(members []study.Member) []solver.Text {
	if len(members) == 0 {
		return []solver.Text{solver.Say("members.none")}
	}
	var active, paused []string
	for _, m := range members {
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

func (b *Bot) joinOrLeave(ctx context.Context, c *call, g study.Group, action string) (chat.Reply, error) {
	if c.text() != "" {
		return chat.Reply{}, refuse(solver.Say("members.how"))
	}
	said := solver.Say("members.left")
	if action == "join" {
		said = solver.Say("members.joined")
		b.meet(ctx, c, c.User)
	}
	return c.say(said.With("channel", string(g.Channel))), b.setMembership(ctx, g, []chat.UserID{c.User}, memberships[action])
}

func (b *Bot) setMembership(ctx context.Context, g study.Group, users []chat.UserID, state store.Membership) error {
	members, err := b.store.Members(ctx, g)
	if err != nil {
		return err
	}
	newcomers := slices.DeleteFunc(slices.Clone(users), func(user chat.UserID) bool { return findMember(members, user) >= 0 })
	if state != store.Left && len(members)+len(newcomers) > maxMembers {
		return refuse(solver.Say("members.full").Num("limit", maxMembers))
	}
	return b.store.SetMembership(ctx, g, users, state)
}

func findMember(members []study.Member, user chat.UserID) int {
	return slices.IndexFunc(members, func(m study.Member) bool { return m.User == user })
}

func (b *Bot) changeRoster(ctx context.Context, c *call, action string) error {
	g, _, err := b.asOrganiser(ctx, c)
	if err != nil {
		return err
	}
	users, only := mentions[chat.UserID](c.text(), "@")
	if action != "add" {
		if users, err = b.namedMembers(ctx, g, c.text()); err != nil {
			return err
		}
	} else if !only || len(users) == 0 {
		return refuse(solver.Say("members.how"))
	}
	if err := b.setMembership(ctx, g, users, memberships[action]); err != nil || action != "add" {
		return err
	}
	// This is the one time that the platform is asked, so that a board never has to.
	var asking errgroup.Group
	asking.SetLimit(8)
	for _, user := range users {
		asking.Go(func() error {
			b.meet(ctx, c, user)
			return nil
		})
	}
	return asking.Wait()
}

// namedMembers reads mentions, or names from the roster, which also serve for
// someone who has left the server and cannot be picked any more.
func (b *Bot) namedMembers(ctx context.Context, g study.Group, text string) (users []chat.UserID, err error) {
	members, err := b.store.Members(ctx, g)
	if err != nil {
		return nil, err
	}
	find := func(name string) int {
		name = strings.Trim(name, "<@!> ")
		return slices.IndexFunc(members, func(m study.Member) bool { return string(m.User) == name || strings.EqualFold(m.Name, name) })
	}
	if i := find(text); i >= 0 {
		return []chat.UserID{members[i].User}, nil
	}
	for name := range strings.FieldsSeq(strings.NewReplacer(",", " ", "><", "> <").Replace(text)) {
		i := find(name)
		if i < 0 {
			return nil, refuse(solver.Say("members.unknown").With("found", solver.Clip(name, 40)))
		}
		users = append(users, members[i].User)
	}
	if users == nil {
		return nil, refuse(solver.Say("members.how"))
	}
	return users, nil
}
