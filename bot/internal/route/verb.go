package route

import (
	"slices"

	"moobot/bot/internal/words"
)

var spellings = map[Verb][]string{
	Extend: {"extend", "연장"},
	Change: {"change", "변경"},
	Cancel: {"cancel", "취소"},
	Skip:   {"skip", "건너뛰기", "스킵", "쉬기"},
	Pause:  {"pause", "일시정지", "휴식"},
	Resume: {"resume", "재개"},
	Stop:   {"stop", "중단", "중지", "종료", "그만"},
}

// VerbOf returns the verb that a word is in either language, or "".
func VerbOf(word string) Verb {
	for verb, spelled := range spellings {
		if words.Is(word, spelled...) {
			return verb
		}
	}
	return ""
}

// IsForPlans reports whether a verb means nothing for an assignment.
func (v Verb) IsForPlans() bool {
	return slices.Contains([]Verb{Skip, Pause, Resume, Stop, Notify}, v)
}
