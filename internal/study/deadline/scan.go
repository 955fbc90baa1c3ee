package deadline

import (
	"regexp"
	"slices"
	"strings"

	"moobot/internal/charset"
)

// rule reads one kind of word. apply gets the pattern's submatches, and reports
// whether they make sense and fit what the phrase holds already.
type rule struct {
	pattern *regexp.Regexp
	apply   func(p *phrase, m []string) bool
}

func on(pattern string, apply func(p *phrase, m []string) bool) rule {
	compiled := regexp.MustCompile(`^(?:` + pattern + `)`)
	compiled.Longest()
	return rule{compiled, apply}
}

// filler is for words that change no deadline's meaning.
func filler(pattern string) rule {
	return on(pattern, func(*phrase, []string) bool { return true })
}

// flag is for words that say one thing, however often they come.
func flag(pattern string, field func(*phrase) *bool) rule {
	return on(pattern, func(p *phrase, _ []string) bool {
		*field(p) = true
		return true
	})
}

// scan reads all of a text. With an error it returns the phrase as far as it got.
func (r Reader) scan(text string, rules []rule) (phrase, error) {
	p, err := scanWords(text, rules)
	switch {
	case err != nil:
		return p, err
	case p.stray != "":
		return p, Unreadable(p.stray)
	case !p.isCoherent() && (!p.repeats || p.hasDay()):
		return p, Unreadable(p.text)
	}
	return p, nil
}

// mostSteps is how many words and marks a deadline may have.
const mostSteps = 24

func scanWords(text string, rules []rule) (phrase, error) {
	text = strings.TrimSpace(text)
	if len(text) > MaxText {
		return phrase{}, Unreadable(text)
	}
	p := phrase{text: tidied(text)}
	for rest, steps := p.text, 0; rest != ""; steps++ {
		next, ok := p.advance(rest, rules)
		if !ok || steps == mostSteps {
			wordStart := strings.LastIndexByte(p.text[:len(p.text)-len(rest)], ' ') + 1
			return p, Unreadable(p.text[wordStart:])
		}
		p = next
		rest = strings.TrimLeft(rest[len(p.previous):], " ")
	}
	return p, nil
}

func tidied(text string) string {
	return strings.Join(strings.Fields(strings.ToLower(charset.Tidy(text))), " ")
}

// advance applies the rule that takes the most off the front of a text, or the first of several.
func (p phrase) advance(text string, rules []rule) (best phrase, ok bool) {
	for _, rule := range rules {
		m := rule.pattern.FindStringSubmatch(text)
		if m == nil || len(m[0]) <= len(best.previous) || joined.MatchString(text[len(m[0])-1:]) {
			continue
		}
		if next := p; rule.apply(&next, m) {
			best = next
			best.previous = m[0]
		}
	}
	return best, best.previous != ""
}

// joined matches across a place where no word ends: within an English word, a number or a
// time of day. Korean needs no spaces, nor does 9pm.
var joined = regexp.MustCompile(`^(?:[a-z][a-z]|\d(?:\d|:\d|시))`)

var rangeMark = regexp.MustCompile(`(?i)[-~～–—]|\b(?:to|until|till|through)\b|부터|에서`)

// isRange reports whether a text is two days, or two times, with a mark between them.
func (r Reader) isRange(text string) bool {
	const mostMarks = 6 // as in two ISO dates, after a dash
	return len(text) <= MaxText && slices.ContainsFunc(rangeMark.FindAllStringIndex(text, mostMarks), func(mark []int) bool {
		start, err := scanWords(text[:mark[0]], rules) // the 2 of 2-4pm is stray
		if err != nil {
			return false
		}
		end, err := r.scan(text[mark[1]:], rules)
		return err == nil && (start.hasDay() && end.hasDay() || start.hasTime() && end.hasTime())
	})
}
