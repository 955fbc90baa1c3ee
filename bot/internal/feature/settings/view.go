package settings

import (
	"context"
	"fmt"
	"slices"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/group"
	"moobot/bot/internal/route"
	"moobot/internal/chat"
	"moobot/internal/locale"
	"moobot/internal/store"
	"moobot/internal/study"
	"moobot/solver"
)

// show follows some news with the settings, and with buttons for those that the caller may change.
func (f Feature) show(ctx context.Context, c dispatch.Call, news ...solver.Text) (chat.Reply, error) {
	space, err := f.Store.Space(ctx, c.Space)
	if err != nil {
		return chat.Reply{}, fmt.Errorf("reading the settings: %w", err)
	}
	chosen := c.ReadLanguages(ctx) // the language may be what changed
	c = c.For(ctx, false)
	blocks := slices.Concat(
		c.Paragraphs(news...),
		f.memberBlocks(ctx, c, chosen.User),
		[]chat.Block{f.spaceParagraph(ctx, c, space)},
		c.Paragraphs(dispatch.HearingAdvice(ctx, c.Origin)...))
	if c.RequireOrganiser(ctx) == nil {
		blocks = append(blocks, c.Paragraph(solver.Say("settings.more")))
		blocks = chat.WithButtons(blocks, f.organiserButtons(ctx, c, space))
	}
	return chat.Reply{Blocks: blocks, Replace: c.Clicked}, nil
}

func changeButton(ctx context.Context, c dispatch.Call, label solver.Text, setting, value string) chat.Buttons {
	return c.Button(ctx, label, route.Settings.To(route.SettingsArgs{Setting: setting, Value: value}))
}

func (f Feature) memberBlocks(ctx context.Context, c dispatch.Call, lang chat.Lang) []chat.Block {
	blocks := c.Paragraphs(solver.Say("settings.language").With("language", f.languageName(c, lang)))
	blocks = chat.WithButtons(blocks, f.languageButtons(ctx, c, solver.Say("settings.button.language"), "language", lang))
	person, _ := f.Store.Person(ctx, f.Groups.Usual(ctx, c.Origin, c.User).Space, c.User) // the settings have just been read
	if person.HidesCode {
		blocks = append(blocks, c.Paragraph(solver.Say("settings.hides_code")))
		return chat.WithButtons(blocks, changeButton(ctx, c, solver.Say("settings.button.share_code"), "share-code", "on"))
	}
	blocks = append(blocks, c.Paragraph(solver.Say("settings.shares_code")))
	return chat.WithButtons(blocks, changeButton(ctx, c, solver.Say("settings.button.hide_code"), "share-code", "off"))
}

func (f Feature) spaceParagraph(ctx context.Context, c dispatch.Call, space store.Space) chat.Paragraph {
	timeZone := solver.Say("settings.time_zone").With("zone", space.Calendar().ZoneName())
	if space.TimeZone == "" {
		timeZone = solver.Say("settings.no_time_zone")
	}
	texts := []solver.Text{
		solver.Say("settings.space_language").With("language", f.languageName(c, space.Lang)),
		timeZone,
		solver.Say("settings.day_end").With("time", space.DayEnd.String()),
		f.dailyQuizText(ctx, c),
	}
	lines := c.Lines(append(texts, f.groupRules(ctx, c)...)...)
	organisers := listing(c.Printer, solver.Say("settings.organisers"), solver.Say("settings.organisers_and"), chat.UserSpan, space.Organisers)
	return slices.Concat(lines, pastesLine(c.Printer, space.Pastes), organisers)
}

func (f Feature) dailyQuizText(ctx context.Context, c dispatch.Call) solver.Text {
	quizzes, _ := f.Store.DailyQuizzes(ctx, c.Space) // the settings have just been read
	for _, quiz := range quizzes {
		if quiz.Group == f.Groups.Here(ctx, c.Origin) {
			return solver.Say("settings.daily_quiz").With("time", study.Clock(quiz.Number).String())
		}
	}
	return solver.Say("settings.no_daily_quiz")
}

func (f Feature) organiserButtons(ctx context.Context, c dispatch.Call, space store.Space) chat.Buttons {
	pastes := changeButton(ctx, c, solver.Say("settings.button.pastes_on"), "pastes", "on")
	if space.Pastes.Answers(group.PasteChannel(ctx, c.Origin)) {
		pastes = changeButton(ctx, c, solver.Say("settings.button.pastes_off"), "pastes", "off")
	}
	return slices.Concat(
		f.languageButtons(ctx, c, solver.Say("settings.button.space_language"), "space-language", space.Lang),
		changeButton(ctx, c, solver.Say("settings.button.time_zone"), "time-zone", ""),
		pastes)
}

func (f Feature) languageButtons(ctx context.Context, c dispatch.Call, label solver.Text, setting string, current chat.Lang) (buttons chat.Buttons) {
	for _, lang := range append(slices.Clone(locale.Langs), "") {
		value := string(lang)
		if lang == "" {
			value = "auto"
		}
		if lang != current {
			buttons = append(buttons, changeButton(ctx, c, label.With("language", f.languageName(c, lang)), setting, value)...)
		}
	}
	return buttons
}

// languageName names a language in itself, so that its speakers can find it.
func (f Feature) languageName(c dispatch.Call, lang chat.Lang) string {
	if lang == "" {
		return c.Plain(solver.Say("settings.automatic"))
	}
	return f.Texts.In(lang).Plain(solver.Say("language"))
}

func pastesLine(p locale.Printer, rule store.PasteRule) chat.Paragraph {
	if rule.Ignore {
		return listing(p, solver.Say("settings.pastes.none"), solver.Say("settings.pastes.only"), chat.ChannelSpan, rule.Except)
	}
	return listing(p, solver.Say("settings.pastes.all"), solver.Say("settings.pastes.except"), chat.ChannelSpan, rule.Except)
}

// listing is a new line that says empty if there are no ids, and else lists them after lead.
func listing[ID ~string](p locale.Printer, empty, lead solver.Text, kind chat.SpanKind, ids []ID) chat.Paragraph {
	line := chat.Paragraph{chat.Plain("\n")}
	if len(ids) == 0 {
		return append(line, p.Paragraph(empty)...)
	}
	line = append(line, p.Paragraph(lead)...)
	for _, id := range ids {
		line = append(line, chat.Plain(" "), chat.Span{Kind: kind, Text: string(id)})
	}
	return line
}
