package phrase

import (
	"slices"
	"strings"
	"testing"

	"moobot/internal/chat"
	"moobot/internal/locale"
)

func isProblem(name string) bool {
	return slices.Contains([]string{"moo", "shell", "무", "야바위", "5904", "2a", "two sum", "두 수의 합", "종이"}, strings.ToLower(name))
}

func newBook() *Book {
	return NewBook(locale.Load(nil), []string{
		"board", "explain", "gen", "hint", "practice", "problem.browse", "problem.editorial",
		"progress", "solve", "submit", "submit.latest", "submit.tick", "submit.undo",
	})
}

func TestRequests(t *testing.T) {
	book := newBook()
	read := func(text string) string {
		for r := range book.Requests(text) {
			if r.Problem == "" || isProblem(r.Problem) {
				return strings.ToLower(strings.TrimSpace(r.Route + " " + r.Problem + " " + r.Input))
			}
		}
		return ""
	}
	for want, texts := range map[string][]string{
		"problem.browse moo": {
			"help me with moo", "Hey, can you help me with Moo please?", "I need help with the moo problem", "what’s moo about?",
			"i dont get moo", "moo 좀 도와줘", "moo가 뭐야?", "ｍｏｏ 문제 보여줘",
		},
		"problem.browse":        {"what problems are there?", "문제 목록", "어떤 문제가 있어요?"},
		"explain 야바위":           {"야바위 설명해줘", "야바위 설명 좀 해 주세요", "야바위를 설명해줄래?", "야바위문제 어떻게 풀어요?", "야바위 설명 부탁드립니다 🙏"},
		"explain shell":         {"could you explain the shell game to me", "how does shell work?", "how do I solve shell"},
		"explain 무 100":         {"무 100 설명해줘"},
		"solve 무 13":            {"무 13 풀어줘", "무 13번째 글자가 뭐야?"},
		"solve moo 10^9-1":      {"what is moo 10^9-1?", "moo 10^9-1 please"},
		"solve moo 10^":         {"moo 10^ please"},
		"hint 무":                {"무 힌트 줘", "무힌트", "무 힌트 좀ㅠㅠ", "무의 다음 힌트 주세요!", "\u1106\u116e 힌트"},
		"hint 5904":             {"백준 5904번 힌트 있어요?", "hint for BOJ 5904"},
		"hint 종이":               {"종이 힌트", "종이의 힌트"},
		"hint moo":              {"give me a hint for moo", "moo hint pls", "I'm stuck on moo :(", "any hints on moo?"},
		"hint":                  {"hint please", "another hint", "힌트 하나만 더 주세요", "막혔어요", "im stuck"},
		"problem.editorial moo": {"moo editorial", "moo 해설 보여줘"},
		"gen shell":             {"make a test for shell", "shell 테케 만들어줘"},
		"practice":              {"quiz me", "let's practise", "문제 내줘", "연습할래"},
		"progress":              {"과제 뭐야", "이번 주 숙제가 뭐예요?", "마감 언제까지야?", "what is due?", "whats the homework", "when is the deadline?"},
		"board":                 {"who is done?", "현황판 보여줘"},
		"submit":                {"judge my code", "채점해줘"},
		"submit.latest":         {"왜 틀렸어?", "왜틀렸나요", "이거 왜 틀린 거예요??", "맞왜틀", "why is it wrong?", "why wrong", "what did I do wrong", "why did my code fail?"},
		"submit.latest 2a":      {"2a 왜 틀렸어?", "why is 2a wrong"},
		"submit.tick 2a":        {"2a 완료", "2A 완료!", "2a완료했습니다", "2a는 다 풀었어요 ㅎㅎ", "2a done", "2a is done.", "I’ve finished 2a", "mark 2a as done", "2a: done ✅"},
		"submit.tick two sum":   {"Two Sum done", "done with two sum"},
		"submit.tick 두 수의 합":    {"두 수의 합 완료", "두 수의 합을 풀었어"},
		"submit.undo 2a":        {"undo 2a", "2a 완료 취소"},
		"": {
			"2a 아직 완료 못했어", "2a 완료?", "2a 완료？", "2a 미완료", "2a 완료 안 됨", "2a 완료 ❌", "2a 완료했나요", "2a 못 풀었어", "2a 거의 다 했어", "2a 완료 예정",
			"혹시 2a 완료", "2a 완료 알려줘", "2a 빼고 완료", "2a 완료하면 알려줘", "누가 2a 풀었어",
			"is 2a done?", "is 2a done", "2a done?", "2a done?!", "2a not done", "2a isn't done", "2a undone", "2a almost done", "2a done tomorrow",
			"have I finished 2a", "who solved 2a", "not done with 2a", "~~2a done~~", "2a done 🤔", "2a done\nnot really", "bob finished 2a",
			"hint format", "moo 13", "help moo", "hello", "", strings.Repeat("please ", 40) + "hint",
		},
	} {
		for _, text := range texts {
			if got := read(text); got != want {
				t.Errorf("%q is read as %q, want %q", text, got, want)
			}
		}
	}
}

func TestIsProse(t *testing.T) {
	for want, texts := range map[bool][]string{
		true: {"hello", "👍", "moo took me 3 hours", "2a 아직 못했어", "thanks a lot :)", "안녕하세요\n처음 왔어요", "it is hard (for me)"},
		false: {
			"1x3", "3 1 2 x", "2 Ann P Bob", "Ann P N Bob N P", "2 민아 P 철수", "```\nhello there\n```", "print(input())",
			"public class Main { public static void main", "import sys\nfrom math import gcd\nn = int", "using namespace std;\nint main",
		},
	} {
		for _, text := range texts {
			if IsProse(text) != want {
				t.Errorf("IsProse(%q) is %v", text, !want)
			}
		}
	}
}

func TestIsSentence(t *testing.T) {
	book := newBook()
	for rest, want := range map[string]bool{
		"it": true, "is hard": true, "makes no sense": true, "어려워요": true, "너무 어렵": true,
		"": false, "abc": false, "timeout Seoul": false, "십삼삼": false, "<@7> is done": false, "Two Sum https://a.kr by the end": false,
	} {
		if book.IsSentence(rest) != want {
			t.Errorf("IsSentence(%q) is %v", rest, !want)
		}
	}
}

func TestLanguage(t *testing.T) {
	for want, texts := range map[chat.Lang][]string{
		chat.Korean: {"안녕", "ㅎㅇ", "/무", "13 풀어줘", "moo가 어려워요", "```py\nprint(1)\n```\n왜 안 돼요?", "이거 풀어줘\n2\nAnn P\nBob N"},
		"":          {"hello", "13", "what does 야바위 mean", "2 민아 N 철수 P 0", "2\n민아 N\n철수 P", "```\n# 입력 받기\n```", "print('안녕')"},
	} {
		for _, text := range texts {
			if got := Language(text); got != want {
				t.Errorf("%q is in %q, want %q", text, got, want)
			}
		}
	}
}

func TestGuesses(t *testing.T) {
	var names []chat.Name
	for pair := range strings.FieldsSeq("moo/무 submit/제출 solve/풀기 solutions/풀이 help/도움말 hint/힌트 settings/설정 gen/생성 board/현황판") {
		english, korean, _ := strings.Cut(pair, "/")
		names = append(names, chat.Name{chat.English: english, chat.Korean: korean})
	}
	for word, want := range map[string]string{
		"mooo": "moo", "mo": "moo", "MOO13": "moo 13", "mooo13": "moo 13", "moo:13": "moo 13", "moo-5": "moo -5", "무13": "moo 13",
		"sumbit": "submit", "hlep": "help", "setings": "settings", "setingz": "settings", "sloutions": "solutions", "sub": "submit",
		"sol": "solve,solutions", "hintmoo": "hint moo", "hint2a": "hint 2a", "힌트무": "hint 무",
		"재출": "submit", "도움": "help", "현항판": "board", "ㅡㅐㅐ": "moo", "ㅗ디ㅔ": "help", "wpcnf": "submit",
		"nope": "", "general": "", "moo/x": "", "13": "", "": "", strings.Repeat("moo", 100): "",
	} {
		var got []string
		for _, guess := range Guesses(word, names, isProblem) {
			got = append(got, strings.TrimSpace(guess.Name.String()+" "+guess.Glued))
		}
		if strings.Join(got, ",") != want {
			t.Errorf("%q is taken for %q, want %q", word, got, want)
		}
	}
}
