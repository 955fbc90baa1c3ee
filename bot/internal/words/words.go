// Package words reads the small parts of what people type after a command.
package words

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"moobot/internal/charset"
	"moobot/internal/chat"
)

// Cut returns the first word and what follows it. A backtick ends a word, since
// people open a code block right after a command. A Korean Mac types ₩ on that key.
func Cut(text string) (word, rest string) {
	text = strings.TrimLeftFunc(text, isBlank)
	end := strings.IndexFunc(text, unicode.IsSpace)
	if end < 0 {
		end = len(text)
	}
	if tick := strings.IndexAny(text[:end], "`₩"); tick > 0 {
		end = tick
	}
	if tidy := charset.Tidy(text[:end]); tidy != "" {
		return tidy, text[end:]
	}
	return text[:end], text[end:]
}

func isBlank(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) }

// DropSeparator removes what stands between a command and its input, so that the
// input's first line is line 1.
func DropSeparator(text string) string {
	return strings.TrimPrefix(strings.TrimLeft(text, " \t\r\u00a0"), "\n")
}

// Is reports whether a word, in any case, has one of some lower-case spellings.
func Is(word string, spellings ...string) bool {
	return slices.Contains(spellings, strings.ToLower(word))
}

// IsAll reports whether a word asks for everything.
func IsAll(word string) bool { return Is(word, "all", "전체") }

// Users returns the users that a text mentions, and whether it holds nothing else.
func Users(text string) (users []chat.UserID, only bool) { return mentions[chat.UserID](text, "@") }

// Channels returns the channels that a text mentions, and whether it holds nothing else.
func Channels(text string) (channels []chat.ChannelID, only bool) {
	return mentions[chat.ChannelID](text, "#")
}

var mention = regexp.MustCompile(`<([@#])!?([\pL\d_.-]{1,64})>`)

func mentions[ID ~string](text, sigil string) (ids []ID, only bool) {
	for _, match := range mention.FindAllStringSubmatch(text, -1) {
		if match[1] != sigil {
			return nil, false
		}
		ids = append(ids, ID(match[2]))
	}
	rest := mention.ReplaceAllString(text, "")
	return ids, strings.Trim(rest, " ,\u00a0") == ""
}
