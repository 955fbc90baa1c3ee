package deadline

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"moobot/internal/zone"
)

// mostWords is how many a deadline may have amid other words.
const mostWords = 12

// Cut is a text parted into a deadline and the rest.
type Cut struct{ Rest, Deadline string }

// Cuts returns each way to take a deadline off the end of a text, the longest first.
// If there is none it takes the longest off the start. Words that
// [Reader.ReadSchedule] would ask about, or refuse for what they say, count as a deadline.
func (r Reader) Cuts(text string) (cuts []Cut) {
	text = strings.TrimSpace(text)
	for _, start := range slices.Backward(lastWordStarts(text)) {
		if r.IsDeadline(text[start:]) {
			cuts = append(cuts, Cut{text[:start], text[start:]})
		}
	}
	if cuts != nil {
		return cuts
	}
	for _, word := range slices.Backward(anyWord.FindAllStringIndex(text[:min(len(text), MaxText+1)], mostWords)) {
		if end := word[1]; r.IsDeadline(text[:end]) {
			if comma := strings.LastIndexAny(text[:end], ",\n"); comma > 0 && r.RunsInto(text[:end], text[end:]) && r.IsDeadline(text[:comma]) {
				return []Cut{{text[comma:], text[:comma]}}
			}
			end += len(badTime.FindString(text[end:])) // or it would pass for the start of a title
			return []Cut{{text[end:], text[:end]}}
		}
	}
	return nil
}

var (
	anyWord = regexp.MustCompile(`[^\s\p{Z}]+`)
	badTime = regexp.MustCompile(`^(?i)\s+\d+(?::\d+|시|[ap]m)(?:\s|$)`)
)

// IsDeadline reports whether all of a text is meant as one.
func (r Reader) IsDeadline(text string) bool {
	_, err := r.ReadSchedule(text)
	_, unreadable := errors.AsType[Unreadable](err)
	return !unreadable
}

// lastWordStarts returns where a text's last words start, the very last first.
func lastWordStarts(text string) (starts []int) {
	for text != "" && len(starts) < mostWords {
		start := 0
		if space := strings.LastIndexFunc(text, unicode.IsSpace); space >= 0 {
			_, size := utf8.DecodeRuneInString(text[space:])
			start = space + size
		}
		starts = append(starts, start)
		text = strings.TrimRightFunc(text[:start], unicode.IsSpace)
	}
	return starts
}

var startsLikeATime = regexp.MustCompile(`^(?i)\s*\d+(?::\d\d|시|[ap]m\b)`)

// RunsInto reports whether it is unclear where a deadline ends and the title after it starts,
// as in "sun Night Watch" or "fri 9pm Tokyo Drift".
func (r Reader) RunsInto(deadline, title string) bool {
	if strings.HasSuffix(deadline, ",") || strings.IndexAny(strings.TrimLeft(title, " "), ",;\r\n") == 0 {
		return false
	}
	if startsLikeATime.MatchString(title) || repeatWord.FindString(tidied(deadline)) == tidied(deadline) { // "Daily Temperatures"
		return true
	}
	lastStart := lastWordStarts(strings.TrimSpace(deadline))[0]
	last := strings.TrimSpace(deadline[lastStart:])
	if strings.ContainsFunc(last, unicode.IsDigit) || zone.Abbreviated(strings.ToLower(last)) != nil || strings.HasSuffix(last, "까지") {
		return false
	}
	whole, wholeErr := r.scan(deadline, rules)
	shorter, shorterErr := r.scan(deadline[:lastStart], rules)
	return wholeErr == nil && shorterErr == nil && (whole.period.given != shorter.period.given || whole.zones.given != shorter.zones.given)
}
