// Package phrase reads what people say to the bot in their own words: short requests,
// mistyped commands, and talk that asks for nothing.
//
// Its phrases are the messages under phrase.<route>, a pattern to a line. It knows
// nothing else of routes, and nothing of problems.
package phrase

import (
	"iter"
	"regexp"
	"slices"
	"strings"

	"moobot/internal/charset"
	"moobot/internal/chat"
	"moobot/internal/locale"
	"moobot/solver"
)

// maxRequest is in bytes. Nothing longer is matched, so matching takes bounded time.
const maxRequest = 240

// Book holds the phrases of every language.
type Book struct {
	phrases []phrase
	// names match a problem's name with what may stand around it, and sentenceWords
	// the words that no argument of a command would be.
	names, sentenceWords []*regexp.Regexp
}

type phrase struct {
	route   string
	written chat.Lang
	pattern *regexp.Regexp
}

// Request is one reading of a text.
type Request struct {
	Route string
	// Written is as [Language] says of the phrase's own words, whatever its problem is called.
	Written chat.Lang
	// Problem is what stands where the phrase has a problem's name. It may name none.
	Problem string
	Input   string
}

// NewBook reads the phrases of those routes that have some. They are built into the
// program, so a broken one is a bug and panics.
func NewBook(texts *locale.Bundle, routes []string) *Book {
	b := &Book{}
	for _, lang := range locale.Langs {
		words := texts.In(lang)
		polite := strings.Join(lines(words, solver.Say("talk.polite")), "|")
		written := Language(words.Plain(solver.Say("language")))
		for _, route := range routes {
			for _, pattern := range lines(words, solver.Say("phrase."+route)) {
				b.phrases = append(b.phrases, phrase{route, written, compileRequest(pattern, polite)})
			}
		}
		b.names = append(b.names, compileWhole(words.Plain(solver.Say("talk.name"))))
		b.sentenceWords = append(b.sentenceWords, compileWhole(strings.Join(lines(words, solver.Say("talk.sentence")), "|")))
	}
	return b
}

// lines returns those of a message, or none if there is no such message.
func lines(words locale.Printer, text solver.Text) []string {
	message := words.Plain(text)
	if message == text.String() {
		return nil
	}
	return strings.Split(message, "\n")
}

// Requests returns each way in which the whole of a text is a phrase. The caller takes
// the first whose problem exists.
func (b *Book) Requests(text string) iter.Seq[Request] {
	return func(yield func(Request) bool) {
		if len(text) > maxRequest {
			return
		}
		text := strings.TrimSpace(charset.Tidy(text))
		for _, p := range b.phrases {
			match := p.pattern.FindStringSubmatch(text)
			if match == nil {
				continue
			}
			for _, name := range b.namesIn(group(p.pattern, match, "problem")) {
				if !yield(Request{Route: p.route, Written: p.written, Problem: name, Input: group(p.pattern, match, "input")}) {
					return
				}
			}
		}
	}
}

// namesIn returns some words as they stand, and then without an article or a particle.
func (b *Book) namesIn(words string) []string {
	names := []string{words}
	for _, pattern := range b.names {
		name := group(pattern, pattern.FindStringSubmatch(words), "problem")
		if name != "" && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

func group(pattern *regexp.Regexp, match []string, name string) string {
	i := pattern.SubexpIndex(name)
	if match == nil || i < 0 {
		return ""
	}
	return strings.TrimSpace(match[i])
}
