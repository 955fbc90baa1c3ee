package terms

import (
	"regexp"
	"strings"

	"moobot/internal/study"
	"moobot/solver"
)

// MaxName is in characters.
const MaxName = 40

const counted = `(?i:week|day|round) ?\d{1,3}\b|\d{1,3} ?(?:주차|일차|회차|차)`

var (
	quoted      = regexp.MustCompile(`(?:^|\s)["“”「]([^"“”「」\n]+)["“”」]:?`)
	labelled    = regexp.MustCompile(`^\s*(?:\[([^\]\n]+)\]:?|['‘]([^'’\n]+)['’]:?|([^:：,\n]+)[:：])(?:\s|$)`)
	startsCount = regexp.MustCompile(`^\s*(?:` + counted + `)`)
	firstLink   = regexp.MustCompile(`(?i)[<(]?https?://\S+`)
	startsLink  = regexp.MustCompile(`^(?i)[\s:-]*[<(]?https?://`)
)

var quoteMarks = strings.NewReplacer(`"`, "'", "“", "'", "”", "'", "「", "'", "」", "'")

func asName(text string) string {
	text = quoteMarks.Replace(text)
	return solver.Clip(strings.Trim(strings.Join(strings.Fields(text), " "), ":- "), MaxName)
}

// cutName takes a name that is in quotes, or that comes first in brackets or before a colon.
func (r Reader) cutName(text string) (name, rest string, ok bool) {
	if at := quoted.FindStringSubmatchIndex(text); at != nil {
		name, rest = text[at[2]:at[3]], text[at[1]:]
		isTitle := startsLink.MatchString(rest) && !strings.HasSuffix(text[:at[1]], ":") && !startsCount.MatchString(name)
		if !isTitle && !r.IsProblem(name) {
			return asName(name), text[:at[0]] + " , " + rest, true
		}
	}
	m := labelled.FindStringSubmatch(text)
	if m == nil {
		return "", text, false
	}
	name, rest = m[1]+m[2]+m[3], text[len(m[0]):]
	endsLine := strings.HasSuffix(m[0], "\n")
	// "[1차] 캐시" and "LeetCode 1: Two Sum" are titles if a link follows.
	isTitle := study.HasLink(firstItem(rest)) && !endsLine && !hasPhrase(firstItem(rest)) && (m[3] == "" || !startsCount.MatchString(name))
	firstWord, _, _ := strings.Cut(name, " ")
	isOther := hasPhrase(name) || isWord(name) || r.IsProblem(name) || r.IsProblem(firstWord) || r.IsDeadline(name) || r.IsDeadline(name+" fri")
	if isTitle || isOther || study.HasLink(name) {
		return "", text, false
	}
	return asName(name), rest, true
}

func firstItem(text string) string {
	if end := strings.IndexAny(text, ",\n"); end >= 0 {
		return text[:end]
	}
	return text
}

func hasPhrase(text string) bool {
	for _, rule := range phrases {
		if rule.pattern.MatchString(text) {
			return true
		}
	}
	return false
}

func isWord(text string) bool {
	for _, rule := range words {
		if rule.pattern.FindString(text) == text {
			return true
		}
	}
	return false
}

// CutCountedName takes a name such as "2주차 해시" off the front of the problems, where
// nothing marks its end but the first problem. The deadline must be gone by then.
func (r Reader) CutCountedName(text string) (name, rest string) {
	const mostWords = 4
	end := len(startsCount.FindString(text))
	item := firstItem(text)
	if end == 0 || end < len(text) && !strings.ContainsAny(text[end:end+1], " ,\n") || r.IsProblem(strings.TrimSpace(item)) {
		return "", text
	}
	if link := firstLink.FindStringIndex(item); link != nil {
		// The words before the first link are its title, unless the second has none.
		if startsLink.MatchString(strings.TrimLeft(text[link[1]:], ",")) {
			end = link[0]
		}
		return asName(text[:end]), text[end:]
	}
	following := strings.Fields(item[end:])
	for i, word := range following[:min(len(following), mostWords)] {
		pair := strings.Join(following[i:min(i+2, len(following))], " ")
		if r.IsProblem(word) || r.IsProblem(pair) || r.IsProblem(strings.Join(following[i:], " ")) || Count(pair) > 0 {
			break
		}
		end += strings.Index(text[end:], word) + len(word)
	}
	return asName(text[:end]), strings.TrimLeft(text[end:], ", ")
}
