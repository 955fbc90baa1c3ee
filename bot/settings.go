package bot

import (
	"context"
	"regexp"
	"slices"
	"strings"

	"moobot/internal/chat"
	"moobot/internal/locale"
	"moobot/internal/store"
	"moobot/internal/zone"
	"moobot/solver"
)

// setting is one thing that /settings changes.
type setting struct {
	name string
	// personal settings need no organiser.
	personal bool
	change   func(b *Bot, ctx context.Context, c *call, value string) error
}

var allSettings = []setting{
	{name: "language", personal: true, change: (*Bot).setUserLang},
	{name: "share-code", personal: true, change: (*Bot).setShareCode},
	{name: "group", personal: true, change: (*Bot).setGroup},
	{name: "space-language", change: (*Bot).setSpaceLang},
	{name: "time-zone", change: (*Bot).setTimeZone},
	{name: "day-end", change: (*Bot).setDayEnd},
	{name: "daily-quiz", change: (*Bot).setDailyQuiz},
	{name: "pastes", change: (*Bot).setPastes},
	{name: "organisers", change: (*Bot).setOrganisers},
}

func settingNames() []string {
	names := make([]string, len(allSettings))
	for i, s := range allSettings {
		names[i] = s.name
	}
	return names
}

func (b *Bot) settings(ctx context.Context, c *call) (chat.Reply, error) {
	space, err := b.store.Space(ctx, c.Space)
	if err != nil {
		return chat.Reply{}, err
	}
	name, value := c.args.Get("setting"), strings.TrimSpace(c.args.Get("value"))
	i := slices.IndexFunc(allSettings, func(s setting) bool { return s.name == name })
	if i < 0 && value != "" {
		return chat.Reply{}, refuse(solver.Say("error.extra_word").With("found", solver.Clip(value, 40)).With("usage", c.usage()))
	}
	if i < 0 {
		return b.showSettings(ctx, c, space, nil), nil
	}
	if !allSettings[i].personal {
		if err := requireOrganiser(ctx, c, space); err != nil {
			return chat.Reply{}, err
		}
	}
	if err := allSettings[i].change(b, ctx, c, value); err != nil {
		return chat.Reply{}, err
	}
	if space, err = b.store.Space(ctx, c.Space); err != nil {
		return chat.Reply{}, err
	}
	b.speak(ctx, c, false) // the language may be what changed
	return b.showSettings(ctx, c, space, c.say(solver.Say("settings.saved")).Blocks), nil
}

// requireOrganiser is checked on every change, since a platform's own limits
// cover neither buttons nor typed commands.
func requireOrganiser(ctx context.Context, c *call, space store.Space) error {
	if slices.Contains(space.Organisers, c.User) {
		return nil
	}
	switch admin, err := c.Facts.IsAdmin(ctx); {
	case err != nil:
		return refuse(solver.Say("error.rights_unknown"))
	case !admin:
		return refuse(solver.Say("error.organisers_only"))
	}
	return nil
}

func parseLang(value string) (chat.Lang, error) {
	if lang, ok := locale.Parse(value); ok {
		return lang, nil
	}
	switch strings.ToLower(value) {
	case "english", "영어":
		return chat.English, nil
	case "korean", "kr", "한국어", "한글":
		return chat.Korean, nil
	case "auto", "none", "자동":
		return "", nil
	}
	return "", refuse(solver.Say("settings.error.language"))
}

func (b *Bot) setUserLang(ctx context.Context, c *call, value string) error {
	lang, err := parseLang(value)
	if err != nil {
		return err
	}
	c.chosen.User = lang
	return b.store.SetUserLang(ctx, c.Space, c.User, lang)
}

func (b *Bot) setSpaceLang(ctx context.Context, c *call, value string) error {
	lang, err := parseLang(value)
	if err != nil {
		return err
	}
	c.chosen.Space = lang
	return b.store.SetSpaceLang(ctx, c.Space, lang)
}

func (b *Bot) setTimeZone(ctx context.Context, c *call, value string) error {
	if value == "" {
		return errIncomplete
	}
	location, ok := zone.Find(value)
	if !ok {
		return mendable(solver.Say("settings.error.time_zone").With("found", solver.Clip(value, 40)))
	}
	return b.changeTimeZone(ctx, c.Space, location.String())
}

func (b *Bot) setPastes(ctx context.Context, c *call, value string) error {
	verb, rest := cutWord(value)
	channels, ok := mentions[chat.ChannelID](rest, "#")
	if named, onlyChannels := mentions[chat.ChannelID](value, "#"); onlyChannels && len(named) > 0 {
		verb, channels, ok = "only", named, true
	}
	if !ok {
		return refuse(solver.Say("settings.error.pastes"))
	}
	if len(channels) == 0 {
		channels = append(channels, c.Facts.Home(ctx))
	}
	switch strings.ToLower(verb) {
	case "all", "전체":
		return b.store.SetPasteRule(ctx, c.Space, store.PasteRule{})
	case "none", "없음":
		return b.store.SetPasteRule(ctx, c.Space, store.PasteRule{Ignore: true})
	case "only", "여기만":
		return b.store.SetPasteRule(ctx, c.Space, store.PasteRule{Ignore: true, Except: channels})
	case "on", "켜기":
		return b.store.SetPastesIn(ctx, c.Space, channels, true)
	case "off", "끄기":
		return b.store.SetPastesIn(ctx, c.Space, channels, false)
	}
	return refuse(solver.Say("settings.error.pastes"))
}

func (b *Bot) setOrganisers(ctx context.Context, c *call, value string) error {
	verb, rest := cutWord(value)
	if users, ok := mentions[chat.UserID](rest, "@"); ok && len(users) > 0 {
		switch strings.ToLower(verb) {
		case "add", "추가":
			return b.store.SetOrganisers(ctx, c.Space, users, true)
		case "remove", "제거":
			return b.store.SetOrganisers(ctx, c.Space, users, false)
		}
	}
	return refuse(solver.Say("settings.error.organisers"))
}

var mention = regexp.MustCompile(`<([@#])!?([\pL\d_.-]{1,64})>`)

// mentions returns the users (@) or channels (#) that a text mentions, and
// whether it holds nothing else.
func mentions[ID ~string](text, sigil string) (ids []ID, only bool) {
	for _, match := range mention.FindAllStringSubmatch(text, -1) {
		if match[1] != sigil {
			return nil, false
		}
		ids = append(ids, ID(match[2]))
	}
	return ids, strings.Trim(mention.ReplaceAllString(text, ""), " ,\u00a0") == ""
}
