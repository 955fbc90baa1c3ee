package deadline

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// mostWords is how many a deadline may have amid other words.
const mostWords = 12

// Cut is a text parted into a deadline and the rest.
type Cut struct{ Rest, Deadline string }

// Cuts returns each way to take a deadline off the end of a text, the longest first.
// If there is none it takes the longest off the start. Words that
// [Reader.Read] would ask about, or refuse as a start or a repeat, count as a deadline.
func (r Reader) Cuts(text string) (cuts []Cut) {
	text = strings.TrimSpace(text)
	for _, start := range slices.Backward(lastWordStarts(text)) {
		if r.isDeadline(text[start:]) {
			cuts = append(cuts, Cut{text[:start], text[start:]})
		}
	}
	if cuts != nil {
		return cuts
	}
	for _, word := range slices.Backward(anyWord.FindAllStringIndex(text[:min(len(text), MaxText+1)], mostWords)) {
		if end := word[1]; r.isDeadline(text[:end]) {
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

func (r Reader) isDeadline(text string) bool {
	_, err := r.Read(text)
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
