// Package terms finds what an organiser asks for amid an assignment's problems and
// deadline, in English or Korean: a quota, a name, revision, a mock test, or taking turns.
//
// Titles hold such words too. So a term that is one word counts only in lower case,
// outside a link's title, and where it names no problem.
package terms

import (
	"regexp"
	"strconv"
	"strings"

	"moobot/internal/chat"
	"moobot/internal/study"
)

// Found is what a text asks for.
type Found struct {
	study.Terms
	// InTurn is set if members take turns to pick, and Pickers are those who are named for it.
	InTurn  bool
	Pickers []chat.UserID
}

// Before spells the terms in front of a text, so that [Reader.Cut] finds them again.
func (f Found) Before(text string) string {
	var parts []string
	add := func(holds bool, words string) {
		if holds {
			parts = append(parts, words)
		}
	}
	turns := []string{"rotate"}
	for _, user := range f.Pickers {
		turns = append(turns, "<@"+string(user)+">")
	}
	add(f.Name != "", `"`+f.Name+`"`)
	add(f.Fresh, "again")
	add(f.Mock, "mock")
	add(f.InTurn, strings.Join(turns, " "))
	add(f.Free > 0, strconv.Itoa(f.Free)+" free")
	add(f.Any > 0, "any "+strconv.Itoa(f.Any)+" of")
	add(text != "", text)
	return strings.Join(parts, ", ")
}

// Reader knows what else a text may hold.
type Reader struct {
	IsProblem, IsDeadline func(words string) bool
}

// Error is a quota of nothing, or a term that is given twice with different values.
type Error string

func (e Error) Error() string { return "cannot read the terms " + strconv.Quote(string(e)) }

// rule reads one term. apply gets what the pattern's own groups hold, and reports whether that makes sense.
type rule struct {
	pattern *regexp.Regexp
	apply   func(f *Found, value string) bool
}

func on(pattern string, apply func(*Found, string) bool) rule {
	return rule{regexp.MustCompile(`(?:^|[\s,(+])(` + pattern + `)(?:$|[\s,:.)])`), apply}
}

func flag(pattern string, field func(*Found) *bool) rule {
	return on(pattern, func(f *Found, _ string) bool {
		*field(f) = true
		return true
	})
}

func setAny(f *Found, value string) bool  { return set(&f.Any, value) }
func setFree(f *Found, value string) bool { return set(&f.Free, value) }

func set(field *int, value string) bool {
	n := number(value)
	ok := n > 0 && (*field == 0 || *field == n)
	*field = n
	return ok
}

const (
	inWords     = `one|two|three|four|five|six|seven|eight|nine|ten|한|두|세|네|다섯|여섯|일곱|여덟|아홉|열`
	amount      = `(\d{1,3}|` + inWords + `)`
	problems    = `(?: problems?)?`
	koreanCount = amount + ` ?(?:개|문제|문항)(?:만|씩| 이상)?(?: 풀기| 선택)?`
	freely      = `(?:자유(?:롭게| ?문제| ?선택)?|자율(?: ?문제)?|아무(?:거나| 문제나?))`
	mention     = `<@!?[\pL\d_.-]{1,64}>`
)

func number(text string) int {
	for i, word := range strings.Split(inWords, "|") {
		if word == text {
			return i%10 + 1
		}
	}
	n, _ := strconv.Atoi(text) // the patterns let only digits through
	return n
}

// phrases are no title's words, and so count anywhere.
var phrases = []rule{
	on(`(?:[Aa]ny )?`+amount+problems+` (?:free(?: choice)?`+problems+`|of (?:your|their|one['’]s) (?:own )?choice)`, setFree),
	on(`(?:[Aa]ny|[Aa]t least) `+amount+problems+` (?:out of|of|from)(?: these)?`, setAny),
	on(freely+` ?`+koreanCount, setFree),
	on(koreanCount+` `+freely, setFree),
	on(`(?:이 ?)?중(?:에서?)? ?(?:아무거나 )?`+koreanCount, setAny),
}

// words count only where no title can be meant.
var words = []rule{
	on(`(?:free|자유) ?`+amount, setFree),
	on(`(?:any |택 ?)`+amount+problems, setAny),
	on(`^`+amount+` of`, setAny),
	flag(`again|(?:for )?revision|redo|복습|다시(?: ?풀기)?|재풀이`, func(f *Found) *bool { return &f.Fresh }),
	flag(`mock(?: test| exam)?|모의 ?(?:고사|코테|테스트|시험|코딩 ?테스트)`, func(f *Found) *bool { return &f.Mock }),
	on(`(?:rotate|rotating|rotation|turns|in turns?|tak(?:e|ing) turns|돌아가(?:며|면서)(?: 출제| 선정)?|순번제?|번갈아)(?: pickers?)?:?((?:[ ,]*`+mention+`)*)`, setTurns),
}

var mentioned = regexp.MustCompile(mention)

func setTurns(f *Found, mentions string) bool {
	f.InTurn = true
	seen := map[string]bool{}
	for _, found := range mentioned.FindAllString(mentions, -1) {
		if id := strings.Trim(found, "<@!>"); !seen[id] {
			seen[id] = true
			f.Pickers = append(f.Pickers, chat.UserID(id))
		}
	}
	return true
}

var (
	// In "moo, shell 중 1개" Korean needs no space before 중.
	joinedQuota = regexp.MustCompile(`(\S)(중(?:에서?)? ?` + koreanCount + `)`)
	titledLink  = regexp.MustCompile(`(?i)[^,\n]*?https?://\S+`)
	// No problem is called just this.
	bareTerm = regexp.MustCompile(`^\s*(?:again|revision|mock(?: test)?|복습):?\s+<?(?i:http)`)
	// A term that has been taken out leaves a comma, which parts a title from the words before it.
	looseCommas = regexp.MustCompile(`(?: \+)? *,(?: *,)* *`)
)

// Cut adds the terms in a text to what has been found, and returns the rest. Any error is an [Error].
func (r Reader) Cut(text string, found Found) (Found, string, error) {
	original := text
	if name, rest, ok := r.cutName(text); ok {
		found.Name = name
		text = rest
	}
	text = joinedQuota.ReplaceAllString(text, "$1 $2")
	text, err := r.apply(phrases, text, &found, func(text string) string { return text })
	if err != nil {
		return found, "", err
	}
	if text, err = r.apply(words, text, &found, withoutTitles); err != nil || text == original {
		return found, text, err
	}
	return found, strings.Trim(tidyCommas(text), ", +"), nil
}

func tidyCommas(text string) string {
	return looseCommas.ReplaceAllStringFunc(text, func(commas string) string {
		if commas == "," { // it may be inside a link
			return commas
		}
		return ", "
	})
}

// apply looks for each rule in what mask leaves of a text, which must keep its length.
func (r Reader) apply(rules []rule, text string, found *Found, mask func(string) string) (string, error) {
	for _, rule := range rules {
		const mostTimes = 2 // enough to see a contradiction
		for range mostTimes {
			at := rule.pattern.FindStringSubmatchIndex(mask(text))
			if at == nil || r.IsProblem(text[at[2]:at[3]]) {
				break
			}
			value := ""
			if len(at) > 4 {
				value = text[at[4]:at[5]]
			}
			if !rule.apply(found, value) {
				return "", Error(text[at[2]:at[3]])
			}
			text = text[:at[0]] + " , " + text[at[1]:]
		}
	}
	return text, nil
}

func withoutTitles(text string) string {
	if !study.HasLink(text) {
		return text
	}
	return titledLink.ReplaceAllStringFunc(text, func(titled string) string {
		kept := max(len(bareTerm.FindString(titled))-len("http"), 0)
		return titled[:kept] + strings.Repeat("_", len(titled)-kept)
	})
}

var bareCount = regexp.MustCompile(`^(?:` + amount + ` problems?|(?:주 ?|하루 ?)?` + koreanCount + `)$`)

// Count reads a text that is only a number of problems, which leaves them to the member.
func Count(text string) int {
	m := bareCount.FindStringSubmatch(strings.Trim(text, ", "))
	if m == nil {
		return 0
	}
	return number(m[1] + m[2])
}
