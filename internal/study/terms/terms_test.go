package terms

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
)

func oneOf(all ...string) func(string) bool {
	return func(words string) bool { return slices.Contains(all, words) }
}

var reader = Reader{IsProblem: oneOf("moo", "shell", "2a", "백준 1260", "redo", "Best Stretch"), IsDeadline: oneOf("fri", "due fri")}

func describe(f Found, rest string) string {
	parts := []string{}
	add := func(holds bool, format string, values ...any) {
		if holds {
			parts = append(parts, fmt.Sprintf(format, values...))
		}
	}
	add(f.Name != "", "%q", f.Name)
	add(f.Any > 0, "any %d", f.Any)
	add(f.Free > 0, "free %d", f.Free)
	add(f.Fresh, "fresh")
	add(f.Mock, "mock")
	add(f.InTurn, "turns %v", f.Pickers)
	return strings.Join(parts, " ") + "|" + rest
}

func TestTerms(t *testing.T) {
	for want, texts := range map[string][]string{
		"any 1|moo shell":               {"any 1 of moo shell", "Any one of: moo shell", "1 of moo shell", "moo shell 중 1개", "moo shell중에서 한 문제", "moo shell (any 1)", "moo shell 택1"},
		"any 2|A https://a.kr/1,2, sun": {"any 2 of A https://a.kr/1,2, sun", "A https://a.kr/1,2 중 2개 sun"},
		"free 5|sun":                    {"5 free sun", "free 5 sun", "five free problems sun", "5 problems of your choice sun", "자유 5문제 sun", "자유문제 5개 sun", "아무거나 다섯 문제 sun"},
		"free 2|moo, sun":               {"moo + 2 free sun", "moo, 자유 2문제, sun"},
		"fresh|2a":                      {"again 2a", "2a for revision", "복습: 2a", "2a 다시 풀기"},
		"mock|https://a.kr/1":           {"mock https://a.kr/1", "https://a.kr/1 모의고사"},
		"turns []|every sun":            {"rotate every sun", "turns every sun", "every sun, take turns", "돌아가며 every sun"},
		"turns [1 2]|every sun":         {"rotate <@1>, <@!2> <@1> every sun"},
		`"2주차 해시"|moo shell`:            {"2주차 해시: moo shell", `"2주차 해시" moo shell`, "moo shell “2주차 해시”", "[2주차 해시] moo shell", "2주차 해시 moo shell", "2주차 해시, moo shell"},
		`"2주차 해시"|백준 1260`:              {"2주차 해시 백준 1260"},
		`"2주차 해시" free 5|`:              {"2주차 해시 자유 5문제"},
		`"Week 2"|Two Sum https://a.kr`: {"Week 2: Two Sum https://a.kr", `"Week 2" Two Sum https://a.kr`, "Week 2 Two Sum https://a.kr"},
		`"2주차 해시"|https://a https://b`:  {"2주차 해시 https://a https://b", "2주차 해시:\nhttps://a https://b"},
		`"Graphs" any 1|A https://a.kr`: {"Graphs: any 1 of A https://a.kr"},
	} {
		for _, text := range texts {
			found, rest, err := reader.Cut(text, Found{})
			if found.Name == "" {
				found.Name, rest = reader.CutCountedName(rest)
			}
			if got := describe(found, strings.TrimSpace(rest)); got != want || err != nil {
				t.Errorf("%q: got %s (error: %v), want %s", text, got, err, want)
			}
			again, rest, err := reader.Cut(found.Before(rest), Found{})
			if got := describe(again, strings.TrimSpace(rest)); got != want || err != nil {
				t.Errorf("%q, spelled and read again: got %s (error: %v)", text, got, err)
			}
		}
	}
}

func TestTitlesAreLeftAlone(t *testing.T) {
	for _, text := range []string{
		"moo ,shell sat", "rotate array https://a.kr/1", "Rotate Array sun", "모의고사 https://a.kr/1", "3 of a Kind https://a.kr/1", "redo sun", "[1차] 캐시 https://a.kr/1",
		"LeetCode 1: Two Sum https://a.kr/1", "Two Sum: https://a.kr/1", `"Two Sum" https://a.kr/1`, `"Best Stretch" sun`, "fri: moo", "moo shell: fri", "due: fri", "[Two Sum](https://a.kr/1) sun",
		"Top 5 Free Apps https://a.kr/again", "2차원 배열 https://a.kr/1", "moo 3 of march",
	} {
		found, rest, err := reader.Cut(text, Found{})
		name, _ := reader.CutCountedName(rest)
		if got := describe(found, rest); got != "|"+text || name != "" || err != nil {
			t.Errorf("%q: got %s, named %q (error: %v)", text, got, name, err)
		}
	}
}

func TestQuotasThatMakeNoSense(t *testing.T) {
	for text, want := range map[string]Error{"any 0 of moo": "any 0 of", "0 free": "0 free", "3 free, 자유 4문제": "자유 4문제"} {
		if _, _, err := reader.Cut(text, Found{}); !errors.Is(err, want) {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func FuzzTerms(f *testing.F) {
	for _, text := range []string{"2주차 해시: moo중 2개 rotate <@1>", `"a" again https://a.kr mock`, "Week 2 a https://a https://b"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		found, rest, _ := reader.Cut(text, Found{})
		name, _ := reader.CutCountedName(rest)
		if len([]rune(found.Name)) > MaxName || len([]rune(name)) > MaxName {
			t.Errorf("the names %q and %q", found.Name, name)
		}
	})
}
