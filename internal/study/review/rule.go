// Package review holds the rules of code review: who reads whose code, and what a
// comment says about which line. It knows no chat and no database.
package review

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
	"time"

	"moobot/internal/charset"
	"moobot/internal/study"
	"moobot/solver"
)

// The days that a reader has.
const (
	usualDays = 3
	MaxDays   = 28
)

// Rule is how a group reviews code. The zero rule is not at all.
type Rule struct {
	// Days run from an assignment's deadline to that of its reviews.
	Days int
	// Required makes a review owed work.
	Required bool
}

// IsOn reports whether the group reviews code.
func (r Rule) IsOn() bool { return r.Days > 0 }

// Due returns when a review that is given at some time is due: at the same time on the clock.
func (r Rule) Due(c study.Calendar, given time.Time) time.Time {
	return given.In(c.Zone).AddDate(0, 0, r.Days)
}

// Spell words a rule that is on.
func (r Rule) Spell() solver.Text {
	if r.Required {
		return solver.Say("review.rule.required").Count(r.Days)
	}
	return solver.Say("review.rule.optional").Count(r.Days)
}

var (
	ruleOff  = regexp.MustCompile(`^(off|no|none|끄기|없음)$`)
	ruleWord = regexp.MustCompile(`^(?:(required|owed|mandatory|필수|의무)|(\d{1,3}) ?(?:(weeks?|w|주일?)|days?|d|일)?|optional|on|yes|켜기|선택|(within|in|이내|안에|내))[ ,]*`)
)

// ParseRule reads such as "on", "off", "required" or "필수 2일".
func ParseRule(text string) (rule Rule, ok bool) {
	text = strings.ToLower(strings.TrimSpace(charset.Tidy(text)))
	if text == "" || ruleOff.MatchString(text) {
		return Rule{}, text != ""
	}
	for text != "" {
		match := ruleWord.FindStringSubmatch(text)
		if match == nil {
			return Rule{}, false
		}
		text = text[len(match[0]):]
		rule.Required = rule.Required || match[1] != ""
		if match[2] == "" {
			continue
		}
		days, _ := strconv.Atoi(match[2]) // it has up to three digits
		if match[3] != "" {
			days *= 7
		}
		if rule.Days != 0 || days == 0 || days > MaxDays {
			return Rule{}, false
		}
		rule.Days = days
	}
	rule.Days = cmp.Or(rule.Days, usualDays)
	return rule, true
}
