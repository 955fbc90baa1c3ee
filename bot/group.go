package bot

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"

	"moobot/internal/chat"
	"moobot/internal/store"
	"moobot/internal/study"
	"moobot/solver"
)

// groupArg carries the choice between several groups.
const groupArg = "group"

// here is the group of the call's channel. A thread belongs to its channel's.
func here(ctx context.Context, c *call) study.Group {
	return study.Group{Space: c.Space, Channel: c.Facts.Home(ctx)}
}

// inChannel returns the group for a command that makes no sense in a direct message.
func inChannel(ctx context.Context, c *call) (study.Group, error) {
	if c.Direct {
		return study.Group{}, refuse(solver.Say("group.not_direct"))
	}
	return here(ctx, c), nil
}

// asOrganiser is inChannel for an organiser's command.
func (b *Bot) asOrganiser(ctx context.Context, c *call) (g study.Group, space store.Space, err error) {
	if g, err = inChannel(ctx, c); err != nil {
		return g, space, err
	}
	if space, err = b.store.Space(ctx, c.Space); err != nil {
		return g, space, err
	}
	return g, space, requireOrganiser(ctx, c, space)
}

// groupsFor returns the groups that a user's work could count for: this channel's if
// it has one, or else their own. Without the database or any group, it is this channel.
func (b *Bot) groupsFor(ctx context.Context, c *call, user chat.UserID) []study.Group {
	if is, _ := b.store.IsGroupFor(ctx, here(ctx, c), user); is && !c.Direct {
		return []study.Group{here(ctx, c)}
	}
	groups, _ := b.store.GroupsOf(ctx, c.Space, user)
	if len(groups) == 0 {
		return []study.Group{here(ctx, c)}
	}
	if person, _ := b.store.Person(ctx, c.Space, user); slices.Contains(groups, person.Group) {
		return []study.Group{person.Group}
	}
	return groups
}

// chooseGroup returns the caller's group, and asks once if there are several.
func (b *Bot) chooseGroup(ctx context.Context, c *call) (study.Group, error) {
	groups := b.groupsFor(ctx, c, c.User)
	if len(groups) == 1 {
		return groups[0], nil
	}
	mark := func(g study.Group) string { return store.Digest(string(g.Space) + "/" + string(g.Channel))[:5] }
	if i := slices.IndexFunc(groups, func(g study.Group) bool { return mark(g) == c.args.Get(groupArg) }); i >= 0 {
		return groups[i], b.store.ChooseGroup(ctx, c.Space, c.User, groups[i])
	}
	return study.Group{}, &refusal{word: func(c *call) []chat.Block {
		lines := []solver.Text{solver.Say("group.which")}
		var buttons chat.Buttons
		for i, g := range groups {
			lines = append(lines, solver.Say("group.option").Num("number", i+1).With("channel", string(g.Channel)))
			buttons = append(buttons, b.again(ctx, c, solver.Literal(strconv.Itoa(i+1)), arg(groupArg, mark(g)))...)
		}
		return withButtons([]chat.Block{c.lines(lines...)}, buttons)
	}}
}

// groupHere is chooseGroup for looking at other members' work, which stays in its space.
func (b *Bot) groupHere(ctx context.Context, c *call) (study.Group, error) {
	if c.Space.IsPersonal() {
		return inChannel(ctx, c)
	}
	return b.chooseGroup(ctx, c)
}

// everyGroup returns all of the caller's groups, and this channel's.
func (b *Bot) everyGroup(ctx context.Context, c *call) ([]study.Group, error) {
	groups, err := b.store.GroupsOf(ctx, c.Space, c.User)
	if g := here(ctx, c); !slices.Contains(groups, g) {
		groups = append(groups, g)
	}
	return groups, err
}

// meet returns a member's name, and keeps it for the posts that cannot ask the platform.
func (b *Bot) meet(ctx context.Context, c *call, user chat.UserID) string {
	known, _ := b.store.Person(ctx, c.Space, user) // a name is never worth failing for
	name := solver.Clip(strings.Join(strings.Fields(strings.ToValidUTF8(c.Facts.Name(ctx, user), "")), " "), 40)
	if name != "" && name != known.Name {
		_ = b.store.SetName(ctx, c.Space, user, name)
	}
	return cmp.Or(name, known.Name, string(user))
}

func (b *Bot) knownName(ctx context.Context, space chat.SpaceID, user chat.UserID) string {
	known, _ := b.store.Person(ctx, space, user) // the id serves too
	return cmp.Or(known.Name, string(user))
}

func (b *Bot) calendar(ctx context.Context, id chat.SpaceID) (study.Calendar, error) {
	space, err := b.store.Space(ctx, id)
	return space.Calendar(), err
}
