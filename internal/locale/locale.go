// Package locale words a [solver.Text] in English or Korean.
//
// Messages live in texts/<language>.yaml here and in each problem's folder.
// Their markup is read before values are filled in, so a value is never markup:
//
//	{name}     a value       {#name}  a channel
//	**bold**   `code`        `/moo 13`  a command, spelled as the platform types it
package locale

import (
	"embed"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
	"go.yaml.in/yaml/v3"
	"golang.org/x/text/language"

	"moobot/internal/chat"
	"moobot/internal/locale/authored"
	"moobot/solver"
)

//go:embed texts
var texts embed.FS

// Langs are the languages that every message exists in.
var Langs = []chat.Lang{chat.English, chat.Korean}

// Parse returns the language of a tag such as "ko", "en-US" or "ko_KR.UTF-8".
func Parse(tag string) (lang chat.Lang, ok bool) {
	base, _, _ := strings.Cut(strings.ReplaceAll(strings.ToLower(tag), "_", "-"), "-")
	lang = chat.Lang(base)
	if slices.Contains(Langs, lang) {
		return lang, true
	}
	return "", false
}

// Bundle holds every message in every language.
type Bundle struct {
	printers map[chat.Lang]Printer
}

// Load reads the bot's messages and those of the problems. They are all built
// into the program, so a broken one is a bug and panics.
func Load(problems []*solver.Problem) *Bundle {
	messages := i18n.NewBundle(language.English)
	messages.RegisterUnmarshalFunc("yaml", yaml.Unmarshal)
	sources := []fs.FS{texts}
	for _, problem := range problems {
		sources = append(sources, problem.Texts)
	}
	bundle := &Bundle{printers: map[chat.Lang]Printer{}}
	for _, lang := range Langs {
		for _, source := range sources {
			paths, _ := fs.Glob(source, "texts/*"+string(lang)+".yaml") // fails only on a bad pattern
			for _, path := range paths {
				if _, err := messages.LoadMessageFileFS(source, path); err != nil {
					panic(fmt.Errorf("loading %s: %w", path, err))
				}
			}
		}
		bundle.printers[lang] = Printer{Lang: lang, localizer: i18n.NewLocalizer(messages, string(lang))}
	}
	return bundle
}

// In returns the printer for a language, or for English if there is none.
func (b *Bundle) In(lang chat.Lang) Printer {
	if printer, ok := b.printers[lang]; ok {
		return printer
	}
	return b.printers[chat.English]
}

// All words a text in every language.
func (b *Bundle) All(text solver.Text) chat.Localized {
	all := chat.Localized{}
	for lang, printer := range b.printers {
		all[lang] = printer.Plain(text)
	}
	return all
}

// Printer words texts in one language.
type Printer struct {
	Lang      chat.Lang
	localizer *i18n.Localizer
}

// Paragraph words a text with its styles.
func (p Printer) Paragraph(text solver.Text) chat.Paragraph {
	if text.Key == "" && len(text.Args) > 0 {
		return chat.Paragraph{chat.Plain(text.Args[0].Value)}
	}
	if written := authored.Of(text); written != nil {
		return authoredSpans(written.In(string(p.Lang)))
	}
	if text.Key == timeKey {
		return chat.Paragraph{timeSpan(text, p.Plain(*text.Args[1].Text))}
	}
	message, _ := p.localizer.Localize(&i18n.LocalizeConfig{ // a message without plural forms comes with an error
		MessageID:      text.Key,
		PluralCount:    text.Plural,
		TemplateParser: template.IdentityParser{},
	})
	if message == "" {
		return chat.Paragraph{chat.Plain(text.String())}
	}
	args := slices.Clone(text.Args)
	for i, arg := range args {
		if arg.Text != nil {
			args[i].Value = p.Plain(*arg.Text)
		}
	}
	return expand(strings.TrimSuffix(message, "\n"), args)
}

// Plain words a text without styles.
func (p Printer) Plain(text solver.Text) string { return p.Paragraph(text).String() }
