package site

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// name matches a site's names, in brackets or not, and then an id.
func name(sites, id string, read func([]string) Problem) spelling {
	return spelling{regexp.MustCompile(`(?i)^\[?(?:` + sites + `)\]?[\p{Zs}#:_-]{0,3}` + id + `번?`), read}
}

var names = []spelling{
	name(`백준|boj|baekjoon`, baekjoonNumber, readBaekjoon),
	name(`프로그래머스|프머|programmers|pgs`, `([1-9]\d{3,6})`, func(g []string) Problem { return programmers(publicCourse, g[0]) }),
	name(`코드포스|코포|codeforces|cf`, cfContest+`[ /_-]?`+cfIndex, readCodeforces),
	name(`앳코더|atcoder|`, `(abc|arc|agc) ?(\d{3})[ _-]?(ex|[a-h])`, readRound),
	name(`swea|sw expert academy`, `([1-9]\d{3,4})`, func(g []string) Problem { return sweaSearch(g[0]) }),
	name(leetCodeNames, `([a-z\d]+(?:-[a-z\d]+)+)`, readLeetCode),
	name(leetCodeNames, `([1-9]\d{0,3})`, func(g []string) Problem { return leetCodeSearch(g[0]) }),
}

const leetCodeNames = `리트코드|릿코드|leetcode|lc`

// Find returns the problem whose link or whole name a text is.
func Find(text string) (Problem, bool) {
	if p, rest, ok := Cut(text); ok && strings.TrimSpace(rest) == "" {
		return p, true
	}
	return OfLink(strings.TrimSpace(text))
}

// Cut takes a name such as "CF 1000A" off the front of a text.
func Cut(text string) (p Problem, rest string, ok bool) {
	const longest = 120
	first, _ := utf8.DecodeRuneInString(text)
	if !unicode.IsLetter(first) && first != '[' {
		return Problem{}, text, false
	}
	for _, s := range names {
		groups := s.pattern.FindStringSubmatch(text[:min(len(text), longest)])
		if groups == nil {
			continue
		}
		rest = text[len(groups[0]):]
		if next, _ := utf8.DecodeRuneInString(rest); !continuesWord(next) {
			return s.read(groups[1:]), rest, true
		}
	}
	return Problem{}, text, false
}

func continuesWord(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune("_-/", r)
}

// Mention is a problem's name or link, and where it stands in a text.
type Mention struct {
	Problem
	Start, End int
}

var word = regexp.MustCompile(`[^\s\p{Zs},;()<>]+`)

// Mentions returns the problems that a text names or links to.
func Mentions(text string) (found []Mention) {
	done := 0
	for _, at := range word.FindAllStringIndex(text, -1) {
		if at[0] < done {
			continue
		}
		if p, rest, ok := Cut(text[at[0]:]); ok {
			done = len(text) - len(rest)
			found = append(found, Mention{p, at[0], done})
		} else if p, ok := OfLink(strings.TrimRight(text[at[0]:at[1]], ".!?")); ok {
			found = append(found, Mention{p, at[0], at[1]})
		}
	}
	return found
}
