package dispatch

import (
	"cmp"
	"context"
	"strings"

	"moobot/internal/chat"
	"moobot/internal/locale"
	"moobot/internal/store"
	"moobot/solver"
)

// For returns the call in the language of its readers: the space's for what the
// channel will read, and the user's for what they alone will.
func (c Call) For(ctx context.Context, public bool) Call {
	c.Printer = c.d.texts.In(c.language(ctx, public))
	return c
}

func (c Call) language(ctx context.Context, public bool) chat.Lang {
	channelReads := (public || c.NoPrivateReply) && !c.Direct
	if channelReads && c.chosen.Space != "" {
		return c.chosen.Space
	}
	if c.chosen.User != "" {
		return c.chosen.User
	}
	if c.followsWriter() {
		return c.written
	}
	return c.usualLanguage(ctx)
}

// followsWriter reports whether the language of the message decides, as nobody has set one.
func (c Call) followsWriter() bool { return c.written != "" && c.chosen == store.Languages{} }

func (c Call) usualLanguage(ctx context.Context) chat.Lang {
	if c.platformLang == nil {
		lang, _ := locale.Parse(c.Facts.Locale(ctx))
		c.platformLang = &lang
	}
	return cmp.Or(*c.platformLang, c.chosen.Space, c.d.lang)
}

// writtenMark lets a button answer its writer in the language of their message. It is
// empty where that changes nothing, and means nothing to anyone else who clicks.
func (c Call) writtenMark(ctx context.Context) string {
	if !c.followsWriter() || c.written == c.usualLanguage(ctx) {
		return ""
	}
	return string(c.written) + c.userMark()
}

// readWrittenMark is the reverse of writtenMark.
func (c Call) readWrittenMark(mark string) {
	if tag, isOwn := strings.CutSuffix(mark, c.userMark()); isOwn {
		c.written, _ = locale.Parse(tag)
	}
}

func (c Call) userMark() string { return "." + store.Digest(string(c.User))[:3] }

// ReadLanguages reads what the caller and their space have chosen, and returns it.
// A handler needs it only after a change.
func (c Call) ReadLanguages(ctx context.Context) store.Languages {
	c.chosen, _ = c.d.store.Languages(ctx, c.Space, c.User) // the store logs its failures, and the defaults serve
	return c.chosen
}

// Phrases returns what an adapter may have to add to a reply in the call's language.
func (c Call) Phrases() chat.Phrases { return c.d.phrases[c.Lang] }

func phrasesIn(in locale.Printer) chat.Phrases {
	return chat.Phrases{
		Attached:       in.Paragraph(solver.Say("delivery.attached")),
		SentDirect:     in.Paragraph(solver.Say("delivery.sent_direct")),
		AnsweredDirect: in.Paragraph(solver.Say("delivery.answered_direct")),
		NoUpload:       in.Paragraph(solver.Say("delivery.no_upload")),
		MayNotAttach:   in.Paragraph(solver.Say("delivery.may_not_attach")),
		EndOfText:      in.Paragraph(solver.Say("delivery.end_of_text")),
		NoButton:       in.Paragraph(solver.Say("delivery.no_button")),
		MoreButtons:    in.Paragraph(solver.Say("delivery.more_buttons")),
	}
}
