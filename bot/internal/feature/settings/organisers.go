package settings

import (
	"cmp"
	"context"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/route"
	"moobot/bot/internal/words"
	"moobot/internal/chat"
	"moobot/solver"
)

const pickedRoute dispatch.Route[pickedArgs] = "settings.organisers"

// pickedArgs come from the form in which organisers are picked.
type pickedArgs struct {
	Verb   string `arg:"do"`
	People string `arg:"people"`
}

// setPicked goes on as if the people had been typed, and so under that setting's rights.
func setPicked(ctx context.Context, c dispatch.Call, args pickedArgs) (chat.Reply, error) {
	return c.Forward(ctx, route.Settings.To(route.SettingsArgs{Setting: "organisers", Value: args.Verb + " " + args.People}))
}

func (f Feature) setOrganisers(ctx context.Context, c dispatch.Call, value string) error {
	usage := solver.Say("settings.error.organisers")
	verb, rest := words.Cut(cmp.Or(value, c.Plain(solver.Say("choice.add"))))
	adding := words.Is(verb, "add", "추가")
	users, only := words.Users(rest)
	switch {
	case !only || !adding && !words.Is(verb, "remove", "제거"):
		return dispatch.Refuse(usage)
	case len(users) == 0:
		return c.Ask(usage, pickedRoute.To(pickedArgs{Verb: verb}), func(c dispatch.Call) []chat.Field {
			field := c.MembersField("people")
			field.Label += " (" + verb + ")"
			return []chat.Field{field}
		})
	}
	return f.Store.SetOrganisers(ctx, c.Space, users, adding)
}
