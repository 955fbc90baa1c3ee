package study

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"moobot/internal/catalog/ref"
	"moobot/internal/catalog/site"
)

func findTask(name string) (Task, bool) {
	id, known := map[string]string{"moo": "moo", "5904": "moo", "shell": "shell", "1a": "shell"}[strings.ToLower(name)]
	return Task{Problem: ref.OfBuiltin(id)}, known
}

func TestTasks(t *testing.T) {
	const two = "https://example.com/two?a=1,2"
	moo, shell := Task{Problem: ref.OfBuiltin("moo")}, Task{Problem: ref.OfBuiltin("shell")}
	for text, want := range map[string][]Task{
		"moo and Shell":      {moo, shell},
		"5904, moo":          {moo},
		"moo Two Sum " + two: {moo, {ref.OfLink(two), "Two Sum"}},
		"1a Two Sum " + two:  {shell, {ref.OfLink(two), "Two Sum"}},
		"1A Square " + two:   {{ref.OfLink(two), "1A Square"}},
		"5904, Shell sort, fast " + two + ", shell": {moo, {ref.OfLink(two), "Shell sort, fast"}, shell},
		"[A+B](http://a.kr/1) <http://a.kr/2/>":     {{ref.OfLink("http://a.kr/1"), "A+B"}, {ref.OfLink("http://a.kr/2"), ""}},
		"http://a.kr/1,http://a.kr/2":               {{ref.OfLink("http://a.kr/1"), ""}, {ref.OfLink("http://a.kr/2"), ""}},
		"moo sort":                                  nil,
	} {
		got, err := ParseTasks(text, findTask)
		if diff := cmp.Diff(want, got); diff != "" || (err != nil) != (want == nil) {
			t.Errorf("%q: error %v, tasks (-want +got):\n%s", text, err, diff)
		}
	}
}

func TestTasksOnKnownSites(t *testing.T) {
	on := func(name, title string) Task {
		p, _ := site.Find(name)
		return Task{Problem: ref.OfLink(p.Link), Title: title}
	}
	const snail = "https://swexpertacademy.com/main/code/problem/problemDetail.do?contestProbId=AV5PobmqAPoDFAUq"
	moo := Task{Problem: ref.OfBuiltin("moo")}
	for text, want := range map[string][]Task{
		"moo CF 1000A and 프로그래머스 42576":                     {moo, on("cf1000a", ""), on("pgs42576", "")},
		"백준 1260번 2178, 7576, moo":                          {on("boj1260", ""), on("boj2178", ""), on("boj7576", ""), moo},
		"백준 1260 DFS와 BFS\n[백준] 2178 미로 탐색":                 {on("boj1260", "백준 1260 DFS와 BFS"), on("boj2178", "[백준] 2178 미로 탐색")},
		"백준 1260 http://boj.kr/1260, https://icpc.me/1260/": {on("boj1260", "백준 1260")},
		"백준 1260, https://boj.kr/2178":                      {on("boj1260", ""), on("boj2178", "")},
		"http://boj.kr/1260 백준 2178 https://boj.kr/7576":    {on("boj1260", ""), on("boj2178", ""), on("boj7576", "")},
		"[백준 1260](http://boj.kr/1260) cf 1a":               {on("boj1260", "백준 1260"), on("cf1a", "")},
		"SWEA 1954 달팽이\n" + snail:                           {on(snail, "SWEA 1954 달팽이")},
	} {
		got, err := ParseTasks(text, findTask)
		if diff := cmp.Diff(want, got); diff != "" || err != nil {
			t.Errorf("%q: error %v, tasks (-want +got):\n%s", text, err, diff)
		}
	}
}

func TestATitleKeepsItsOwnMarks(t *testing.T) {
	for typed, want := range map[string]string{
		"[1차] 캐시 %s":           "[1차] 캐시",
		"[[1차] 캐시](%s)":        "[1차] 캐시",
		"- [PCCP] 붕대 [1번]: %s": "[PCCP] 붕대 [1번]",
		"캐시 (Lv. 2) (%s)":      "캐시 (Lv. 2)",
		`"Two Sum" - %s`:       "Two Sum",
		`"A" or "B" %s`:        `"A" or "B"`,
		"Cows' %s":             "Cows'",
	} {
		if got, err := ParseTasks(fmt.Sprintf(typed, "http://a.kr/1"), findTask); len(got) != 1 || got[0].Title != want {
			t.Errorf("%q: got %v (error: %v), want %q", typed, got, err, want)
		}
	}
}

func TestTooManyTasks(t *testing.T) {
	text := ""
	for i := range MaxTasks + 1 {
		text += fmt.Sprintf("http://a.kr/%d http://a.kr/0 ", i)
		if tasks, err := ParseTasks(text, findTask); errors.Is(err, ErrTooManyTasks) != (i == MaxTasks) || err == nil && len(tasks) != i+1 {
			t.Errorf("%d links give %d tasks (error: %v)", i+1, len(tasks), err)
		}
	}
}

func FuzzTasks(f *testing.F) {
	f.Add("moo, [Two Sum](https://example.com/1),http://a.kr/2.")
	f.Fuzz(func(t *testing.T, text string) {
		tasks, _ := ParseTasks(text, func(string) (Task, bool) { return Task{}, false })
		for _, task := range tasks {
			if task.Problem.Source != ref.Link || !link.MatchString(task.Problem.ID) {
				t.Errorf("got %+v", task)
			}
		}
	})
}
