package solver

import (
	"slices"
	"strconv"
	"strings"
)

// Text is something to say, in no language yet: the key of a message and the
// values for its {placeholders}.
type Text struct {
	Key  string
	Args []Arg
	// Plural chooses between a message's singular and plural forms.
	Plural int
}

// Arg is the value of one placeholder. It is always shown literally.
type Arg struct {
	Name, Value string
	// Text, if set, is worded to give the value.
	Text *Text
}

// Say returns the text with the given key.
func Say(key string) Text { return Text{Key: key} }

// Literal returns a text that is the same in every language, such as a name.
func Literal(value string) Text { return Text{Args: []Arg{{Value: value}}} }

// With returns t with a placeholder filled.
func (t Text) With(name, value string) Text {
	t.Args = append(slices.Clip(t.Args), Arg{Name: name, Value: value})
	return t
}

// Nest returns t with a placeholder filled by another text.
func (t Text) Nest(name string, inner Text) Text {
	t.Args = append(slices.Clip(t.Args), Arg{Name: name, Value: inner.Key, Text: &inner})
	return t
}

// Num returns t with a placeholder filled by a number.
func (t Text) Num(name string, n int) Text {
	return t.With(name, GroupDigits(strconv.Itoa(n)))
}

// Count returns t with {count} filled and the matching plural form chosen.
func (t Text) Count(n int) Text {
	t.Plural = n
	return t.Num("count", n)
}

// String returns the key and the values, for logs and tests.
func (t Text) String() string {
	var s strings.Builder
	s.WriteString(t.Key)
	for _, arg := range t.Args {
		s.WriteString(" " + arg.Name + "=" + strconv.Quote(arg.Value))
	}
	return s.String()
}

// GroupDigits puts commas between the thousands of a decimal integer.
func GroupDigits(number string) string {
	digits := strings.TrimPrefix(number, "-")
	var s strings.Builder
	s.WriteString(number[:len(number)-len(digits)])
	for i := range len(digits) {
		if i > 0 && (len(digits)-i)%3 == 0 {
			s.WriteByte(',')
		}
		s.WriteByte(digits[i])
	}
	return s.String()
}

// Clip shortens s to at most limit characters, the last of them an ellipsis.
func Clip(s string, limit int) string {
	count, cut := 0, 0
	for i := range s {
		count++
		switch {
		case count == limit:
			cut = i
		case count > limit:
			return s[:cut] + "…"
		}
	}
	return s
}

// IsZero reports whether there is nothing to say.
func (t Text) IsZero() bool { return t.Key == "" && len(t.Args) == 0 }
