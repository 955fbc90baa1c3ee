// Package group knows who belongs where: which group someone's work counts for,
// what they are called, and what their space's calendar is.
//
// Most of it has a sensible answer without the database. It drops the store's
// errors there, which the store has logged.
package group

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"moobot/internal/chat"
	"moobot/internal/store"
	"moobot/internal/study"
	"moobot/solver"
)

// Directory answers those questions.
type Directory struct {
	Store *store.Store
	Now   func() time.Time
}

// Here is the group of the place that a request comes from. Release 29867a7 kept one
// for a whole forum, and such a group still has those of its posts that have none.
func (d Directory) Here(ctx context.Context, from chat.Origin) study.Group {
	if from.Parent(ctx).Forum {
		return d.Nearest(ctx, from)
	}
	return homeOf(ctx, from)
}

// Nearest is [Directory.Here] for changing what is already there. A private thread with
// no group of its own reaches its channel's, where release 29867a7 kept what was made in it.
func (d Directory) Nearest(ctx context.Context, from chat.Origin) study.Group {
	own := homeOf(ctx, from)
	parent := study.Group{Space: from.Space, Channel: from.Parent(ctx).Channel}
	if parent.Channel != "" && !d.exists(ctx, own) && d.exists(ctx, parent) {
		return parent
	}
	return own
}

func homeOf(ctx context.Context, from chat.Origin) study.Group {
	return study.Group{Space: from.Space, Channel: from.Facts.Home(ctx)}
}

// exists reports whether a channel has assignments, members or a daily quiz.
func (d Directory) exists(ctx context.Context, g study.Group) bool {
	assignments, _ := d.Store.Assignments(ctx, g)
	roster, _ := d.Store.Members(ctx, g)
	quizzes, _ := d.Store.DailyQuizzes(ctx, g.Space)
	return len(assignments) > 0 || len(roster) > 0 || slices.ContainsFunc(quizzes, func(quiz store.Post) bool { return quiz.Group == g })
}

// PasteChannel is the channel whose paste rule covers a place, whatever kind of thread that is.
func PasteChannel(ctx context.Context, from chat.Origin) chat.ChannelID {
	return cmp.Or(from.Parent(ctx).Channel, from.Facts.Home(ctx))
}

// Candidates returns the groups that a user's work could count for: this channel's if
// it has one, or else their own. Without the database or any group, it is this channel.
func (d Directory) Candidates(ctx context.Context, from chat.Origin, user chat.UserID) []study.Group {
	here := d.Here(ctx, from)
	if isGroup, _ := d.Store.IsGroupFor(ctx, here, user); isGroup && !from.Direct {
		return []study.Group{here}
	}
	groups, _ := d.Store.GroupsOf(ctx, from.Space, user)
	if len(groups) == 0 {
		return []study.Group{here}
	}
	if person, _ := d.Store.Person(ctx, from.Space, user); slices.Contains(groups, person.Group) {
		return []study.Group{person.Group}
	}
	return groups
}

// Usual returns the first of the candidates, for where nobody can be asked.
func (d Directory) Usual(ctx context.Context, from chat.Origin, user chat.UserID) study.Group {
	return d.Candidates(ctx, from, user)[0]
}

// All returns all of a caller's groups, and this channel's even if there is an error.
func (d Directory) All(ctx context.Context, from chat.Origin) ([]study.Group, error) {
	groups, err := d.Store.GroupsOf(ctx, from.Space, from.User)
	if here := d.Here(ctx, from); !slices.Contains(groups, here) {
		groups = append(groups, here)
	}
	return groups, err
}

// VisibleSpaces returns those whose uploads a caller can use: this one, and from a
// personal space those of the groups that their work counts for.
func (d Directory) VisibleSpaces(ctx context.Context, from chat.Origin) []chat.SpaceID {
	spaces := []chat.SpaceID{from.Space}
	if !from.Space.IsPersonal() {
		return spaces
	}
	for _, g := range d.Candidates(ctx, from, from.User) {
		if !slices.Contains(spaces, g.Space) {
			spaces = append(spaces, g.Space)
		}
	}
	return spaces
}

// RememberName returns a member's name, and keeps it for the posts that cannot ask the platform.
func (d Directory) RememberName(ctx context.Context, from chat.Origin, user chat.UserID) string {
	known, _ := d.Store.Person(ctx, from.Space, user) // a name is never worth failing for
	name := strings.ToValidUTF8(from.Facts.Name(ctx, user), "")
	name = solver.Clip(strings.Join(strings.Fields(name), " "), 40)
	if name != "" && name != known.Name {
		_ = d.Store.SetName(ctx, from.Space, user, name)
	}
	return cmp.Or(name, known.Name, string(user))
}

// KnownName returns the name that has been kept for a member, or else their id.
func (d Directory) KnownName(ctx context.Context, space chat.SpaceID, user chat.UserID) string {
	known, _ := d.Store.Person(ctx, space, user)
	return cmp.Or(known.Name, string(user))
}

// Calendar returns a space's days, which are UTC's if there is an error.
func (d Directory) Calendar(ctx context.Context, id chat.SpaceID) (study.Calendar, error) {
	space, err := d.Store.Space(ctx, id)
	if err != nil {
		err = fmt.Errorf("reading the calendar: %w", err)
	}
	return space.Calendar(), err
}

// SetTimeZone keeps daily quizzes at their time on the clock. Deadlines stay at their instants.
func (d Directory) SetTimeZone(ctx context.Context, space chat.SpaceID, zone *time.Location) error {
	if err := d.Store.SetTimeZone(ctx, space, zone.String()); err != nil {
		return fmt.Errorf("changing the time zone: %w", err)
	}
	quizzes, err := d.Store.DailyQuizzes(ctx, space)
	if err != nil {
		return fmt.Errorf("moving the daily quizzes: %w", err)
	}
	for _, quiz := range quizzes {
		quiz.Meant = study.Calendar{Zone: zone}.Next(study.Clock(quiz.Number), d.Now())
		if err := d.Store.SetDailyQuiz(ctx, quiz); err != nil {
			return fmt.Errorf("moving a daily quiz: %w", err)
		}
	}
	return nil
}
