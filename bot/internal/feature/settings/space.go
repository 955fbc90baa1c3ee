package settings

import (
	"context"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/group"
	"moobot/bot/internal/words"
	"moobot/internal/chat"
	"moobot/internal/store"
	"moobot/internal/study"
	"moobot/internal/study/deadline"
	"moobot/internal/zone"
	"moobot/solver"
)

func (f Feature) setSpaceLang(ctx context.Context, c dispatch.Call, value string) error {
	lang, err := parseLang(value)
	if err != nil {
		return err
	}
	return f.Store.SetSpaceLang(ctx, c.Space, lang)
}

func (f Feature) setTimeZone(ctx context.Context, c dispatch.Call, value string) error {
	if value == "" {
		return c.Incomplete()
	}
	location, known := zone.Find(value)
	if !known {
		return c.Mendable(solver.Say("settings.error.time_zone").With("found", solver.Clip(value, 40)))
	}
	return f.Groups.SetTimeZone(ctx, c.Space, location)
}

func (f Feature) setDayEnd(ctx context.Context, c dispatch.Call, value string) error {
	calendar, err := f.Groups.Calendar(ctx, c.Space)
	if err != nil {
		return err
	}
	end, ok := deadline.Reader{Calendar: calendar}.Clock(value)
	end %= study.Midnight
	if !ok || end > study.Noon {
		return dispatch.Refuse(solver.Say("settings.error.day_end"))
	}
	return f.Store.SetDayEnd(ctx, c.Space, end)
}

func (f Feature) setDailyQuiz(ctx context.Context, c dispatch.Call, value string) error {
	post := store.Post{Group: f.Groups.Here(ctx, c.Origin), Lang: c.For(ctx, true).Lang}
	if isOff(value) {
		return f.Store.SetDailyQuiz(ctx, post)
	}
	space, err := f.Store.Space(ctx, c.Space)
	if err != nil {
		return err
	}
	clock, ok := deadline.Reader{Calendar: space.Calendar()}.Clock(value)
	if !ok {
		return dispatch.Refuse(solver.Say("settings.error.daily_quiz"))
	}
	clock %= study.Midnight
	if err := c.CheckCanPost(ctx); err != nil {
		return err
	}
	if space.TimeZone == "" {
		return dispatch.Refuse(solver.Say("settings.error.zone_first"))
	}
	post.Number = int(clock)
	post.Meant = space.Calendar().Next(clock, f.Now())
	return f.Store.SetDailyQuiz(ctx, post)
}

func (f Feature) setPastes(ctx context.Context, c dispatch.Call, value string) error {
	if named, only := words.Channels(value); only && len(named) > 0 {
		value = "only " + value
	}
	verb, rest := words.Cut(value)
	channels, only := words.Channels(rest)
	if len(channels) == 0 {
		channels = []chat.ChannelID{group.PasteChannel(ctx, c.Origin)}
	}
	switch {
	case !only:
	case words.IsAll(verb):
		return f.Store.SetPasteRule(ctx, c.Space, store.PasteRule{})
	case words.Is(verb, "none", "없음"):
		return f.Store.SetPasteRule(ctx, c.Space, store.PasteRule{Ignore: true})
	case words.Is(verb, "only", "여기만"):
		return f.Store.SetPasteRule(ctx, c.Space, store.PasteRule{Ignore: true, Except: channels})
	case words.Is(verb, "on", "켜기"):
		return f.Store.SetPastesIn(ctx, c.Space, channels, true)
	case words.Is(verb, "off", "끄기"):
		return f.Store.SetPastesIn(ctx, c.Space, channels, false)
	}
	return dispatch.Refuse(solver.Say("settings.error.pastes"))
}
