// Package pairing finds tests among files by their names alone. An input and its answer
// have the same path, but for the words that say which is which: 1.in and 1.out,
// input/input00.txt and output/output00.txt, 01 and 01.a.
package pairing

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// Pair is a test's two files.
type Pair struct{ Input, Answer string }

// Role is what a name says that its file is.
type Role int

// The roles.
const (
	Unmarked Role = iota
	Input
	Answer
)

// The words for each role. Of two answers to one input, the one with the earlier word wins.
var (
	inputWords  = []string{"inputs", "input", "inp", "in", "입력"}
	answerWords = []string{"outputs", "output", "out", "answers", "answer", "ans", "expected", "result", "res", "sol", "ok", "출력", "정답"}
	// letters say a role only where no word does, since tests are also named a, b, c.
	letters = map[string]Role{"i": Input, "o": Answer, "a": Answer}
	// fillers say nothing, so 1.txt goes with 1.ans.
	fillers = []string{"txt", "dat"}

	// notTests are the extensions of documents, pictures and the like, which may be called input too.
	notTests = strings.Fields(".md .tex .pdf .html .doc .docx .hwp .png .jpg .jpeg .gif .svg .yaml .yml .xml .zip .exe .class .jar .h .hpp")

	token  = regexp.MustCompile(`\d+[a-z]\b|\d+|\pL+`)
	sample = regexp.MustCompile(`(?i)sample|example|예제|예시`)
	// notInput names documents and compiled programs, which may lie beside a file of their output.
	notInput = regexp.MustCompile(`(?i)statement|description|problem|readme|문제|지문|^(a|main|gen|generator|brute|solution|check|checker|validator)$`)
)

// Find returns the tests, in the order of their inputs among the names.
func Find(names []string) []Pair {
	var left []string
	for _, name := range names {
		if mayBeTest(name) {
			left = append(left, name)
		}
	}
	answers := map[string]string{}
	// The surest way of reading names comes first, and takes its files from the others.
	for _, read := range []func(name string) []reading{swapped, byWords, byLetters, unnumbered} {
		taken := match(left, read, answers)
		left = slices.DeleteFunc(left, func(name string) bool { return taken[name] })
	}
	var pairs []Pair
	for _, name := range names {
		if answer, found := answers[name]; found {
			pairs = append(pairs, Pair{name, answer})
		}
	}
	return pairs
}

// RoleOf returns what a whole word in a name says.
func RoleOf(name string) Role {
	if !mayBeTest(name) {
		return Unmarked
	}
	role, _ := withoutRoleWords(tokens(name))
	return role
}

// IsRoleWord reports whether a name is nothing but a word for input or output.
func IsRoleWord(name string) bool {
	return roleOfWord(strings.ToLower(norm.NFC.String(name))) != Unmarked
}

// IsSample reports whether a name says that its test may be shown.
func IsSample(name string) bool { return sample.MatchString(norm.NFC.String(name)) }

func mayBeTest(name string) bool { return !slices.Contains(notTests, strings.ToLower(path.Ext(name))) }

// reading is one way to understand a name. An input and an answer with the same key are a test.
type reading struct {
	role Role
	key  string
	// rank orders the files that have one role and key. The lowest wins.
	rank int
}

// match adds the tests that it finds to answers, and returns their files. Where two files
// fit equally well it takes neither, since a wrong pair would give wrong verdicts.
func match(names []string, read func(string) []reading, answers map[string]string) (taken map[string]bool) {
	type slot struct {
		role Role
		key  string
	}
	type holder struct {
		// name is empty after a tie.
		name string
		rank int
	}
	holders := map[slot]holder{}
	var inputKeys []string
	for _, name := range names {
		for _, r := range read(name) {
			at := slot{r.role, r.key}
			switch best, held := holders[at]; {
			case !held || r.rank < best.rank:
				holders[at] = holder{name: name, rank: r.rank}
			case r.rank == best.rank:
				holders[at] = holder{rank: r.rank}
			}
			if r.role == Input {
				inputKeys = append(inputKeys, r.key)
			}
		}
	}
	taken = map[string]bool{}
	for _, key := range inputKeys {
		input := holders[slot{Input, key}].name
		answer := holders[slot{Answer, key}].name
		if input != "" && answer != "" && input != answer && !taken[input] && !taken[answer] {
			answers[input] = answer
			taken[input] = true
			taken[answer] = true
		}
	}
	return taken
}

var roleWords = slices.Concat(inputWords, answerWords)

func roleOfWord(word string) Role {
	switch {
	case slices.Contains(inputWords, word):
		return Input
	case slices.Contains(answerWords, word):
		return Answer
	}
	return Unmarked
}

// swapped reads names that differ in one word and nothing else. It may be glued to others, as in testin1.txt.
func swapped(name string) (readings []reading) {
	const most = 4 // keeps the keys of a long name in proportion to it
	name = norm.NFC.String(name)
	for at := len(name) - 1; at >= 0 && len(readings) < most; at-- {
		rank := slices.IndexFunc(roleWords, func(word string) bool {
			return len(word) <= len(name)-at && strings.EqualFold(name[at:at+len(word)], word)
		})
		if rank >= 0 {
			word := roleWords[rank]
			readings = append(readings, reading{roleOfWord(word), name[:at] + "\x00" + name[at+len(word):], rank})
		}
	}
	return readings
}

// byWords reads names that have the same other words and numbers, however they are spelled and joined.
func byWords(name string) []reading {
	role, rest := withoutRoleWords(tokens(name))
	key := strings.Join(rest, " ")
	if role != Unmarked {
		return []reading{{role: role, key: key}}
	}
	if strings.ContainsAny(path.Base(name), "0123456789") {
		return []reading{{role: Input, key: key, rank: 1}}
	}
	return nil
}

// byLetters is byWords for names such as I.1 and 01.a.
func byLetters(name string) []reading {
	folder, base := path.Split(name)
	words := tokens(base)
	for i, word := range slices.Backward(words) {
		if roleOfWord(word) != Unmarked {
			break
		}
		if role, says := letters[word]; says {
			_, rest := withoutRoleWords(slices.Concat(tokens(folder), words[:i], words[i+1:]))
			return []reading{{role: role, key: strings.Join(rest, " ")}}
		}
	}
	return byWords(name)
}

// unnumbered reads names such as small.txt and edge, which only an answer beside them shows
// to be inputs. It takes no .o for an answer, since that lies beside a compiled program.
func unnumbered(name string) []reading {
	extension := strings.ToLower(path.Ext(name))
	if extension == ".a" {
		return byLetters(name)
	}
	if readings := byWords(name); readings != nil {
		return readings
	}
	key := strings.Join(tokens(name), " ")
	isBare := extension == "" || slices.Contains(fillers, extension[1:])
	if key == "" || !isBare || notInput.MatchString(norm.NFC.String(path.Base(name))) {
		return nil
	}
	return []reading{{role: Input, key: key, rank: 1}}
}

// tokens returns a name's words in lower case, and its numbers without leading zeros.
func tokens(name string) []string {
	words := token.FindAllString(strings.ToLower(norm.NFC.String(name)), -1)
	for i, word := range words {
		words[i] = strings.TrimLeft(word[:len(word)-1], "0") + word[len(word)-1:]
	}
	return slices.DeleteFunc(words, func(word string) bool { return slices.Contains(fillers, word) })
}

// withoutRoleWords returns the role that the last such word says, and the other words.
func withoutRoleWords(words []string) (role Role, rest []string) {
	for _, word := range words {
		if says := roleOfWord(word); says != Unmarked {
			role = says
		} else {
			rest = append(rest, word)
		}
	}
	return role, rest
}
