package bot

import (
	"context"
	"slices"

	"moobot/internal/chat"
	"moobot/internal/locale"
	"moobot/internal/store"
	"moobot/solver"
)

// showSettings appends the settings to blocks, with buttons for those that the
// caller may change.
func (b *Bot) showSettings(ctx context.Context, c *call, space store.Space, blocks []chat.Block) chat.Reply {
	change := func(label solver.Text, name, value string) chat.Buttons {
		return b.button(ctx, c, label, "settings", arg("setting", name), arg("value", value))
	}
	languageButtons := func(label solver.Text, name string, current chat.Lang) (row chat.Buttons) {
		for _, lang := range append(slices.Clone(locale.Langs), "") {
			if lang != current {
				row = append(row, change(label.With("language", b.languageName(c, lang)), name, languageValue(lang))...)
			}
		}
		return row
	}

	blocks = append(blocks, c.Paragraph(solver.Say("settings.language").With("language", b.languageName(c, c.chosen.User))))
	blocks = withButtons(blocks, languageButtons(solver.Say("settings.button.language"), "language", c.chosen.User))
	sharing, flip := solver.Say("settings.shares_code"), change(solver.Say("settings.button.hide_code"), "share-code", "off")
	if person, _ := b.store.Person(ctx, b.groupsFor(ctx, c, c.User)[0].Space, c.User); person.HidesCode { // the settings have just been read
		sharing, flip = solver.Say("settings.hides_code"), change(solver.Say("settings.button.share_code"), "share-code", "on")
	}
	blocks = withButtons(append(blocks, c.Paragraph(sharing)), flip)
	ofSpace := []solver.Text{solver.Say("settings.space_language").With("language", b.languageName(c, space.Lang)), timeZoneText(space)}
	blocks = append(blocks, slices.Concat(
		c.lines(append(ofSpace, b.studySettings(ctx, c, space)...)...),
		pastesLine(c, space.Pastes),
		listing(c, solver.Say("settings.organisers"), solver.Say("settings.organisers_and"), chat.UserSpan, space.Organisers),
	))
	blocks = append(blocks, c.say(hearingAdvice(ctx, c)...).Blocks...)
	if requireOrganiser(ctx, c, space) == nil {
		toggle := change(solver.Say("settings.button.pastes_on"), "pastes", "on")
		if space.Pastes.Answers(c.Facts.Home(ctx)) {
			toggle = change(solver.Say("settings.button.pastes_off"), "pastes", "off")
		}
		blocks = append(blocks, c.Paragraph(solver.Say("settings.more")))
		blocks = withButtons(blocks,
			languageButtons(solver.Say("settings.button.space_language"), "space-language", space.Lang),
			change(solver.Say("settings.button.time_zone"), "time-zone", ""),
			toggle)
	}
	return chat.Reply{Blocks: blocks, Replace: c.clicked}
}

// languageName names a language in itself, so that its speakers can find it.
func (b *Bot) languageName(c *call, lang chat.Lang) string {
	if lang == "" {
		return c.Plain(solver.Say("settings.automatic"))
	}
	return b.texts.In(lang).Plain(solver.Say("language"))
}

func languageValue(lang chat.Lang) string {
	if lang == "" {
		return "auto"
	}
	return string(lang)
}

func timeZoneText(space store.Space) solver.Text {
	if space.TimeZone == "" {
		return solver.Say("settings.no_time_zone")
	}
	return solver.Say("settings.time_zone").With("zone", space.TimeZone)
}

func pastesLine(c *call, rule store.PasteRule) chat.Paragraph {
	if rule.Ignore {
		return listing(c, solver.Say("settings.pastes.none"), solver.Say("settings.pastes.only"), chat.ChannelSpan, rule.Except)
	}
	return listing(c, solver.Say("settings.pastes.all"), solver.Say("settings.pastes.except"), chat.ChannelSpan, rule.Except)
}

// listing is a new line that says empty if there are no ids, and else lists them
// after lead.
func listing[ID ~string](c *call, empty, lead solver.Text, kind chat.SpanKind, ids []ID) chat.Paragraph {
	line := chat.Paragraph{chat.Plain("\n")}
	if len(ids) == 0 {
		return append(line, c.Paragraph(empty)...)
	}
	line = append(line, c.Paragraph(lead)...)
	for _, id := range ids {
		line = append(line, chat.Plain(" "), chat.Span{Kind: kind, Text: string(id)})
	}
	return line
}
