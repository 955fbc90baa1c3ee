// Package settings serves /settings, for a member's own and for a space's.
package settings

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/group"
	"moobot/bot/internal/route"
	"moobot/internal/chat"
	"moobot/internal/locale"
	"moobot/internal/store"
	"moobot/solver"
)

// Feature serves that command.
type Feature struct {
	Store  *store.Store
	Groups group.Directory
	Texts  *locale.Bundle
	Now    func() time.Time
}

// setting is one thing that /settings changes.
type setting struct {
	name   string
	rights dispatch.Rights
	change func(f Feature, ctx context.Context, c dispatch.Call, value string) error
}

var all = []setting{
	{name: "language", change: Feature.setUserLang},
	{name: "share-code", change: Feature.setShareCode},
	{name: "group", change: Feature.setGroup},
	{name: "space-language", rights: dispatch.Organiser, change: Feature.setSpaceLang},
	{name: "time-zone", rights: dispatch.Organiser, change: Feature.setTimeZone},
	{name: "day-end", rights: dispatch.Organiser, change: Feature.setDayEnd},
	{name: "daily-quiz", rights: dispatch.Organiser | dispatch.InChannel, change: Feature.setDailyQuiz},
	{name: "fine", rights: dispatch.Organiser | dispatch.InChannel, change: Feature.setFine},
	{name: "review", rights: dispatch.Organiser | dispatch.InChannel, change: Feature.setReview},
	{name: "pastes", rights: dispatch.Organiser, change: Feature.setPastes},
	{name: "organisers", rights: dispatch.Organiser, change: Feature.setOrganisers},
}

// Commands declares it.
func (f Feature) Commands() []dispatch.Command {
	var choices []dispatch.Choice
	for _, s := range all {
		choices = append(choices, dispatch.Choice{Name: s.name, Rights: s.rights})
	}
	return []dispatch.Command{{
		Handler: route.Settings.Serve(f.settings),
		Actions: []dispatch.Handler{pickedRoute.Serve(setPicked)},
		Section: dispatch.Other,
		Params:  []dispatch.Param{{Name: "setting", Kind: chat.ChoiceParam, Choices: choices}, {Name: "value", Kind: chat.LineParam}},
	}}
}

func (f Feature) settings(ctx context.Context, c dispatch.Call, args route.SettingsArgs) (chat.Reply, error) {
	value := strings.TrimSpace(args.Value)
	i := slices.IndexFunc(all, func(s setting) bool { return s.name == args.Setting })
	switch {
	case i < 0 && value != "":
		return chat.Reply{}, dispatch.Refuse(solver.Say("error.extra_word").With("found", solver.Clip(value, 40)).With("usage", c.Usage()))
	case i < 0:
		return f.show(ctx, c)
	}
	if err := all[i].change(f, ctx, c, value); err != nil {
		return chat.Reply{}, fmt.Errorf("changing the setting %s: %w", args.Setting, err)
	}
	return f.show(ctx, c, solver.Say("settings.saved"))
}
