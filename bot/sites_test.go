package bot

import (
	"database/sql"
	"fmt"
	"net/url"
	"path/filepath"
	"testing"

	"moobot/internal/catalog"
	"moobot/internal/chat"
	"moobot/internal/judge"
	"moobot/internal/store"
	"moobot/internal/testkit"
)

const lessons = "https://school.programmers.co.kr/learn/courses/30/lessons/"

func TestAProblemOnAnotherSiteHasOneIdentity(t *testing.T) {
	c := newClub(t)
	post := c.do(boss, "assign "+lessons+"42576?language=java 프로그래머스 42577, CF 1000A, 백준 5904, https://leetcode.com/problems/two-sum/description/ sun")
	wantPhrase(t, post, "2a Programmers 42576 "+lessons+"42576\n2b Programmers 42577 "+lessons+"42577\n2c Codeforces 1000A")
	wantPhrase(t, post, "2d Moo")
	wantPhrase(t, c.press(bob, post, "I did: Programmers 42577"), "Ticked off Programmers 42577")
	for text, want := range map[string]string{
		"submit 프로그래머스 42576 done":                                                       "Programmers 42576",
		"submit https://programmers.co.kr/learn/courses/30/lessons/42576/questions done": "Programmers 42576",
		"프로그래머스 42576번 풀었어요":                                                             "프로그래머스 42576",
		"submit cf 1000a ```py\nprint(input())\n```":                                     "Ticked off Codeforces 1000A",
		"submit for CF 1000A ```py\nprint(input())\n```":                                 "Ticked off Codeforces 1000A",
		"I solved https://codeforces.com/problemset/problem/1000/A":                      "Ticked off Codeforces 1000A",
		"submit Two Sum done":                                                            "Ticked off Two Sum (LeetCode)",
		"problem CF 1000A":                                                               "https://codeforces.com/contest/1000/problem/A",
	} {
		wantPhrase(t, c.do(bob, text), want)
	}
	wantPhrase(t, c.do(boss, "mark eun 프로그래머스 42576 done"), "Programmers 42576: done")
	wantPhrase(t, c.do(bob, "progress"), "Solved 4")
}

func TestANumberFindsALinkByItsTitle(t *testing.T) {
	c := newClub(t)
	c.do(boss, "assign 1954. 달팽이 숫자 https://swexpertacademy.com/main/code/problem/problemDetail.do?contestProbId=AV5PobmqAPoDFAUq sun")
	wantPhrase(t, c.do(bob, "submit SWEA 1954 done"), "Ticked off 1954. 달팽이 숫자")
}

func TestALinkNeedNotBeAssigned(t *testing.T) {
	c := newClub(t)
	for text, name := range map[string]string{
		"submit 백준 1260 done":                      "Baekjoon 1260",
		"submit https://a.kr/1/ done":              "a.kr/1",
		"submit A+B again https://a.kr/2?x=7 done": "a.kr 2",
	} {
		wantPhrase(t, c.press(bob, c.do(bob, text), "Undo"), name+" is not ticked off")
	}
	wantPhrase(t, c.do(bob, "submit 백준 1260 2178, https://a.kr/1 done"), "Ticked off Baekjoon 2178")
	wantPhrase(t, c.do(bob, "progress"), "Solved 3")
}

func TestALinkToTheOperatorsProblemIsJudged(t *testing.T) {
	c := newClub(t)
	before := c.do(boss, "assign https://boj.kr/1260 sun")
	c.opts.Judge, c.opts.Slots = judge.New(testkit.JudgeCache(t)), 1
	c.withOperatorsProblem("boj/1260")
	needSandbox(t, c.Bot)
	// It keeps the identity under which it was set, whatever it is called.
	for _, name := range []string{"2a", "1260", "백준 1260"} {
		wantPhrase(t, await(t, c.Bot, bob, "submit "+name+" ```py\nprint(0)\n```"), "Wrong answer (WA): Baekjoon 1260")
	}
	wantPhrase(t, c.press(bob, before, "I did: Baekjoon 1260"), "Ticked off")
	wantPhrase(t, await(t, c.Bot, bob, "submit 백준 2178 moo done"), "I judge Moo")

	elsewhere := person("boss", "x:1", "two")
	wantPhrase(t, c.do(elsewhere, "assign https://www.acmicpc.net/problem/1260 sun"), "1a Best Stretch (boj/1260)")
	wantPhrase(t, c.do(elsewhere, "problem BOJ 1260"), "https://www.acmicpc.net/problem/1260")
}

func TestAButtonForAnOlderSpellingStillWorks(t *testing.T) {
	const older = lessons + "42576?language=java"
	c := newClub(t)
	c.do(boss, "assign "+older+" sun")
	db, err := sql.Open("sqlite", filepath.Join(c.dir, "moobot.db"))
	testkit.Must(t, err)
	_, err = db.ExecContext(t.Context(), `INSERT INTO former_links VALUES ('x:1', $1)`, older) // as the migration does
	testkit.Must(t, err, db.Close())
	for _, query := range []string{
		"problem.id=" + url.QueryEscape(store.Digest(older)),
		"problem=" + url.QueryEscape(catalog.KeyOfDigest(store.Digest("link:"+older))),
	} {
		wantPhrase(t, click(t, c.Bot, bob, chat.Button{Action: chat.Action("submit?tick=1&" + query)}), "Ticked off Programmers 42576")
	}
}

func TestSeveralProgramsAreNotJudgedAsOne(t *testing.T) {
	const (
		first  = "n = int(input())\nprint('m')\n"
		second = "import sys\nprint(sys.stdin.read())\n"
	)
	b := withFolders(t)
	needSandbox(t, b)
	block := func(code string) string { return "```py\n" + code + "```\n" }
	for name, asked := range map[string]chat.Reply{
		"two blocks":       await(t, b, bob, "submit moo "+block(first)+block(second)),
		"two files":        await(t, b, bob, "submit moo", file("a.py", first), file("b.py", second)),
		"a block and file": await(t, b, bob, "submit moo "+block(first), file("b.py", second)),
		"a long message":   await(t, b, bob, "submit moo", file("message.txt", block(first)+block(second))),
	} {
		wantPhrase(t, asked, "That is 2 programs")
		if len(buttons(asked)) != 2 {
			t.Fatalf("%s: the buttons are %v", name, buttons(asked))
		}
		wantPhrase(t, awaitAction(t, b, bob, buttons(asked)[1].Action), "Got:\n1\n")
	}
	wantPhrase(t, await(t, b, bob, "submit moo "+block(first)+block(first)), "Wrong answer")
	wantPhrase(t, await(t, b, bob, "submit moo "+block(first)+"```\n1\n``` ```\n2\n``` ```\n3\n```"), "left out 2 further")

	var files []chat.Attachment
	for i := range 11 {
		files = append(files, file(fmt.Sprint(i, ".py"), first))
	}
	for _, command := range []string{"submit moo", "stress", "run"} {
		wantPhrase(t, await(t, b, bob, command, files...), "11 files")
	}
}
