package phrase

import (
	"slices"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/unicode/norm"

	"moobot/internal/chat"
)

const (
	// maxName is in bytes, and well past any command's.
	maxName = 60
	// A word of longWord keys may have two slips, and a shorter one only one.
	longWord = 7
	// shortestStart is how many keys of a name are enough to guess the rest.
	shortestStart = 3
	mostGuesses   = 3
)

// Guess is what a mistyped word may have been meant as.
type Guess struct {
	Name chat.Name
	// Glued is what followed the name without a space, as in moo13.
	Glued string
}

// Guesses returns the names that are nearest to a word, if any is near. isArgument
// says which words may be glued to a name; a number always may.
func Guesses(word string, names []chat.Name, isArgument func(string) bool) (guesses []Guess) {
	end := strings.IndexFunc(word, func(r rune) bool { return !unicode.IsLetter(r) })
	if end < 0 {
		end = len(word)
	}
	if end == 0 || end > maxName {
		return nil
	}
	for _, name := range names {
		for at := range word[:end] {
			if name.Is(word[:at]) && isArgument(word[at:]) {
				return []Guess{{name, word[at:]}}
			}
		}
	}
	glued := strings.TrimLeft(word[end:], ":=_,.?!")
	if strings.HasPrefix(glued, "/") { // a path
		return nil
	}
	for _, name := range nearest(keys(word[:end]), names) {
		guesses = append(guesses, Guess{name, glued})
	}
	return guesses
}

func nearest(typed string, names []chat.Name) (found []chat.Name) {
	fewest := 1
	if len(typed) >= longWord {
		fewest = 2
	}
	for _, name := range names {
		count := maxName
		for _, spelling := range name {
			count = min(count, slips(typed, keys(spelling)))
		}
		if count < fewest {
			fewest = count
			found = nil
		}
		if count == fewest {
			found = append(found, name)
		}
	}
	return found[:min(len(found), mostGuesses)]
}

// slips is the edit distance, except that two keys in the wrong order are one slip,
// and so is stopping early.
func slips(typed, meant string) int {
	distance := levenshtein.ComputeDistance(typed, meant)
	swapped := distance == 2 && slices.Equal(sorted(typed), sorted(meant))
	unfinished := len(typed) >= shortestStart && strings.HasPrefix(meant, typed)
	if swapped || unfinished {
		return min(distance, 1)
	}
	return distance
}

func sorted(text string) []rune { return slices.Sorted(slices.Values([]rune(text))) }

// keys returns what is pressed for a word on the usual Korean keyboard. A slip within
// a syllable is then one key, and a name typed in the wrong input mode is the name.
func keys(word string) string { return keyboard.Replace(strings.ToLower(norm.NFKD.String(word))) }

var keyboard = newKeyboard()

func newKeyboard() *strings.Replacer {
	var pairs []string
	// Unicode lists a syllable's initials, vowels and finals each in this order.
	for first, row := range map[rune]string{
		'\u1100': "r r s e e f a q q t t d w w c z x v g",
		'\u1161': "k o i o j p u p h hk ho hl y n nj np nl b m ml l",
		'\u11a8': "r r rt s sw sg e f fr fa fq ft fx fv fg a q qt t t d w c z x v g",
	} {
		for i, pressed := range strings.Fields(row) {
			pairs = append(pairs, string(first+rune(i)), pressed)
		}
	}
	return strings.NewReplacer(pairs...)
}
