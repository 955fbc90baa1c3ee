package settings

import (
	"context"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/words"
	"moobot/internal/chat"
	"moobot/internal/locale"
	"moobot/internal/study"
	"moobot/solver"
)

func isOn(value string) bool  { return words.Is(value, "on", "yes", "켜기") }
func isOff(value string) bool { return words.Is(value, "off", "no", "none", "끄기") }

// parseLang returns no language for one that is to be chosen automatically.
func parseLang(value string) (chat.Lang, error) {
	lang, isTag := locale.Parse(value)
	switch {
	case isTag:
		return lang, nil
	case words.Is(value, "english", "영어"):
		return chat.English, nil
	case words.Is(value, "korean", "kr", "한국어", "한글"):
		return chat.Korean, nil
	case words.Is(value, "auto", "none", "자동"):
		return "", nil
	}
	return "", dispatch.Refuse(solver.Say("settings.error.language"))
}

func (f Feature) setUserLang(ctx context.Context, c dispatch.Call, value string) error {
	lang, err := parseLang(value)
	if err != nil {
		return err
	}
	return f.Store.SetUserLang(ctx, c.Space, c.User, lang)
}

// setShareCode reaches into the caller's groups too, which a direct message may lie outside.
func (f Feature) setShareCode(ctx context.Context, c dispatch.Call, value string) error {
	if !isOn(value) && !isOff(value) {
		return dispatch.Refuse(solver.Say("settings.error.share_code"))
	}
	groups, err := f.Groups.All(ctx, c.Origin)
	if err != nil {
		return err
	}
	for _, g := range groups {
		if err := f.Store.SetHidesCode(ctx, g.Space, c.User, isOff(value)); err != nil {
			return err
		}
		if isOn(value) {
			continue
		}
		if err := f.Store.Reviews().Withdraw(ctx, g.Space, c.User); err != nil {
			return err
		}
	}
	return nil
}

// setGroup forgets the caller's choice, and asks anew.
func (f Feature) setGroup(ctx context.Context, c dispatch.Call, _ string) error {
	if err := f.Store.ChooseGroup(ctx, c.Space, c.User, study.Group{}); err != nil {
		return err
	}
	_, err := c.ChooseGroup(ctx)
	return err
}
