package bot

import (
	"context"
	"slices"
	"strings"

	"moobot/internal/chat"
	"moobot/internal/store"
	"moobot/internal/study"
	"moobot/solver"
)

func isOff(value string) bool {
	return slices.Contains([]string{"off", "no", "none", "끄기"}, strings.ToLower(value))
}
func isOn(value string) bool {
	return slices.Contains([]string{"on", "yes", "켜기"}, strings.ToLower(value))
}

// setShareCode reaches into the caller's groups too, which a direct message may lie outside.
func (b *Bot) setShareCode(ctx context.Context, c *call, value string) error {
	if !isOn(value) && !isOff(value) {
		return refuse(solver.Say("settings.error.share_code"))
	}
	groups, err := b.everyGroup(ctx, c)
	for i := 0; i < len(groups) && err == nil; i++ {
		err = b.store.SetHidesCode(ctx, groups[i].Space, c.User, isOff(value))
	}
	return err
}

func (b *Bot) setGroup(ctx context.Context, c *call, _ string) error {
	if err := b.store.ChooseGroup(ctx, c.Space, c.User, study.Group{}); err != nil {
		return err
	}
	_, err := b.chooseGroup(ctx, c)
	return err
}

func (b *Bot) setDayEnd(ctx context.Context, c *call, value string) error {
	const midnight, latest study.Clock = 24 * 60, 12 * 60
	end, ok := study.ParseClock(value)
	if end %= midnight; !ok || end > latest {
		return refuse(solver.Say("settings.error.day_end"))
	}
	return b.store.SetDayEnd(ctx, c.Space, end)
}

func (b *Bot) setDailyQuiz(ctx context.Context, c *call, value string) error {
	g, space, err := b.asOrganiser(ctx, c)
	if err != nil {
		return err
	}
	post := store.Post{Group: g, Lang: b.language(ctx, c, true)}
	if !isOff(value) {
		clock, ok := study.ParseClock(value)
		if !ok {
			return refuse(solver.Say("settings.error.daily_quiz"))
		} else if space.TimeZone == "" {
			return refuse(solver.Say("settings.error.zone_first"))
		}
		post.Number = int(clock) % (24 * 60)
		post.Meant = space.Calendar().Next(study.Clock(post.Number), b.now())
	}
	return b.store.SetDailyQuiz(ctx, post)
}

// changeTimeZone keeps daily quizzes at their time on the clock. Deadlines stay at their instants.
func (b *Bot) changeTimeZone(ctx context.Context, space chat.SpaceID, name string) error {
	if err := b.store.SetTimeZone(ctx, space, name); err != nil {
		return err
	}
	daily, err := b.store.DailyQuizzes(ctx, space)
	for i := 0; i < len(daily) && err == nil; i++ {
		daily[i].Meant = store.Space{TimeZone: name}.Calendar().Next(study.Clock(daily[i].Number), b.now())
		err = b.store.SetDailyQuiz(ctx, daily[i])
	}
	return err
}

// studySettings words the space's day, and this channel's daily quiz.
func (b *Bot) studySettings(ctx context.Context, c *call, space store.Space) []solver.Text {
	quiz := solver.Say("settings.no_daily_quiz")
	daily, _ := b.store.DailyQuizzes(ctx, c.Space) // the settings have just been read
	if i := slices.IndexFunc(daily, func(p store.Post) bool { return p.Group == here(ctx, c) }); i >= 0 {
		quiz = solver.Say("settings.daily_quiz").With("time", study.Clock(daily[i].Number).String())
	}
	return []solver.Text{solver.Say("settings.day_end").With("time", space.DayEnd.String()), quiz}
}
