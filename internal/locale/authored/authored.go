// Package authored carries what a problem's author wrote in several languages, to wherever a
// [solver.Text] goes. The reader's language is chosen only when the text is worded.
package authored

import (
	"cmp"
	"maps"
	"slices"

	"moobot/solver"
)

// key marks a text from [Text.Say]. No message has it.
const key = "@authored"

// Text is Markdown by language, such as "ko". What names no language is under "".
type Text map[string]string

// In returns the text in a language, or else in English, or else in any.
func (t Text) In(lang string) string {
	choices := []string{t[lang], t["en"]}
	for _, other := range slices.Sorted(maps.Keys(t)) {
		choices = append(choices, t[other])
	}
	return cmp.Or(choices...)
}

// Say returns t as a text to word. It is zero if t is empty.
func (t Text) Say() solver.Text {
	if len(t) == 0 {
		return solver.Text{}
	}
	text := solver.Say(key)
	for _, lang := range slices.Sorted(maps.Keys(t)) {
		text = text.With(lang, t[lang])
	}
	return text
}

// Of undoes [Text.Say]. It returns nil for any other text.
func Of(text solver.Text) Text {
	if text.Key != key {
		return nil
	}
	t := Text{}
	for _, arg := range text.Args {
		t[arg.Name] = arg.Value
	}
	return t
}
