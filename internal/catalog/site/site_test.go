package site

import (
	"slices"
	"strings"
	"testing"
)

func TestOneProblemHasOneLink(t *testing.T) {
	for want, spellings := range map[string][]string{
		"https://www.acmicpc.net/problem/1260": {
			"백준 1260", "백준1260번", "[백준] 1260번", "BOJ #1260", "boj_1260", "백준\u00a01260", "http://boj.kr/1260", "boj.kr/1260", "<https://icpc.me/1260>",
			"HTTPS://ACMICPC.NET/problem/1260/", "https://www.acmicpc.net/submit/1260/777", "https://www.acmicpc.net/status?user_id=a&problem_id=1260",
		},
		"https://school.programmers.co.kr/learn/courses/30/lessons/42576": {
			"프로그래머스 42576", "Programmers 42576", "https://programmers.co.kr/learn/courses/30/lessons/42576?language=java#",
			"https://school.programmers.co.kr/learn/courses/30/lessons/42576/questions", "https://www.welcomekakao.com/learn/courses/30/lessons/42576",
		},
		"https://leetcode.com/problems/two-sum": {
			"LeetCode two-sum", "https://leetcode.com/problems/two-sum/description/?envType=study-plan-v2", "https://leetcode.cn/problems/two-sum/",
			"https://leetcode.com/contest/weekly-contest-1/problems/two-sum/",
		},
		"https://leetcode.com/problemset/?search=1": {"LeetCode 1", "릿코드 1번"},
		"https://codeforces.com/contest/1000/problem/A": {
			"CF 1000A", "cf1000a", "코드포스 1000 A", "https://codeforces.com/problemset/problem/1000/a?locale=en", "https://m1.codeforces.com/contest/1000/problem/A",
		},
		"https://codeforces.com/contest/1000/problem/A1": {"CF 1000A1"},
		"https://codeforces.com/gym/100001/problem/B":    {"CF 100001B", "https://codeforces.com/problemset/gymProblem/100001/B"},
		"https://atcoder.jp/contests/abc300/tasks/abc300_h": {
			"ABC300 Ex", "AtCoder ABC 300 H", "abc300_h", "https://atcoder.jp/contests/adt_all_1/tasks/abc300_h?lang=en", "https://abc300.contest.atcoder.jp/tasks/abc300_h",
		},
		"https://atcoder.jp/contests/abc019/tasks/abc019_2": {"ABC019 B"},
		"https://atcoder.jp/contests/dp/tasks/dp_a":         {"https://atcoder.jp/contests/dp/tasks/dp_a/editorial"},
		sweaRoot + "code/problem/problemDetail.do?contestProbId=AV5PobmqAPoDFAUq": {
			"https://www.swexpertacademy.com/main/code/problem/problemDetail.do?problemLevel=2&contestProbId=AV5PobmqAPoDFAUq&problemTitle=1954",
			sweaRoot + "code/problem/problemSolver.do?contestProbId=AV5PobmqAPoDFAUq",
		},
		sweaRoot + "talk/solvingClub/problemView.do?contestProbId=AV5PobmqAPoDFAUq&probBoxId=B&solveclubId=C": {
			sweaRoot + "talk/solvingClub/problemView.do?solveclubId=C&contestProbId=AV5PobmqAPoDFAUq&probBoxId=B&problemBoxCnt=3",
		},
		sweaRoot + "code/problem/problemList.do?problemTitle=1954": {"SWEA 1954"},
	} {
		linked, _ := Find(want)
		for _, spelling := range append(spellings, want) {
			if got, ok := Find(spelling); !ok || got.Link != want || got != linked {
				t.Errorf("%q gives %+v, want %s as %+v", spelling, got, want, linked)
			}
		}
	}
}

func TestWhatIsNoProblemOfASite(t *testing.T) {
	for _, text := range []string{
		"", "1260", "백준", "백준 12", "백준 1260 1261", "boj/1260", "CF 1000", "cf 1000 and", "abc 300", "leetcode two sum", "-abc300a",
		"https://notacmicpc.net/problem/1260", "https://acmicpc.net.example.com/problem/1260", "https://example.com/boj.kr/1260", "https://boj.kr@example.com/1260",
		"https://www.acmicpc.net/problem/1260x", "https://www.acmicpc.net/workbook/view/1260", "https://codeforces.com/contest/1000",
		"https://leetcode.cn/problems/xoh6Oh/", "https://leetcode.cn/problems/a-b-lcof/", sweaRoot + "code/problem/problemList.do",
	} {
		if got, ok := Find(text); ok || Canonical(text) != text {
			t.Errorf("%q gives %+v", text, got)
		}
	}
}

func TestLinksOfOtherSitesKeepWhatTellsThemApart(t *testing.T) {
	for link, want := range map[string]string{
		"http://www.a.kr/2/": "a.kr/2",
		"https://usaco.org/index.php?page=viewproblem2&cpid=891": "usaco.org 891",
		"https://cses.fi/problemset/task/1068/?lang=2":           "cses.fi 1068",
	} {
		if got := Abbreviate(link); got != want {
			t.Errorf("%s gives %q, want %q", link, got, want)
		}
	}
}

func TestMentions(t *testing.T) {
	var got []string
	for _, m := range Mentions("is CF 1000A (백준 1260) like https://leetcode.com/problems/two-sum-ii/? abc300 and xcf 1a are not") {
		got = append(got, m.Label().Args[0].Value)
	}
	if want := []string{"1000A", "1260", "Two Sum II"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func FuzzFind(f *testing.F) {
	f.Add("ABC019 B")
	f.Add("https://leetcode.com/problems/a--b/")
	f.Fuzz(func(t *testing.T, text string) {
		NamesAsLinks(text, func(word string) bool { return strings.HasPrefix(word, "m") })
		if p, ok := Find(text); ok {
			if again, _ := OfLink(p.Link); again != p || p.Label().IsZero() {
				t.Errorf("%+v reads back as %+v", p, again)
			}
		}
	})
}
