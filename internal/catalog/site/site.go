// Package site knows the problems of other sites by their links and their names. It
// fetches nothing.
//
// Records hold a problem's link as this package spells it, so changing a spelling
// takes a migration.
package site

import (
	"strconv"
	"strings"

	"moobot/solver"
)

// Site is where a problem is solved.
type Site int

// The sites.
const (
	Baekjoon Site = iota + 1
	Programmers
	LeetCode
	Codeforces
	AtCoder
	SWEA
)

// Problem is a problem on a known site.
type Problem struct {
	Site Site
	// ID is what the site calls it: 1260, two-sum, 1000A.
	ID string
	// Link is the one spelling of its address.
	Link string
	// Searched is set if only its number is known, and the site's links do not hold
	// numbers. Link then leads to the site's search.
	Searched bool
}

// Label is a problem's short name.
func (p Problem) Label() solver.Text {
	var label solver.Text
	switch p.Site {
	case Baekjoon:
		label = solver.Say("site.baekjoon")
	case Programmers:
		label = solver.Say("site.programmers")
	case Codeforces:
		label = solver.Say("site.codeforces")
	case AtCoder:
		label = solver.Say("site.atcoder")
	case SWEA:
		label = solver.Say("site.swea")
	case LeetCode:
		if !p.Searched {
			return solver.Say("site.leetcode_title").With("title", p.Title())
		}
		label = solver.Say("site.leetcode")
	}
	return label.With("id", p.ID)
}

// Title is what a link says of the problem's own: Two Sum II for two-sum-ii. Without one it is the ID.
func (p Problem) Title() string {
	if p.Site != LeetCode {
		return p.ID
	}
	words := strings.FieldsFunc(p.ID, func(r rune) bool { return r == '-' })
	for i, word := range words {
		capitals := 1
		if strings.Trim(word, "iv") == "" {
			capitals = len(word)
		}
		words[i] = strings.ToUpper(word[:capitals]) + word[capitals:]
	}
	return solver.Clip(strings.Join(words, " "), 48)
}

func baekjoon(number string) Problem {
	return Problem{Site: Baekjoon, ID: number, Link: "https://www.acmicpc.net/problem/" + number}
}

// publicCourse holds all of Programmers' practice problems.
const publicCourse = "30"

func programmers(course, lesson string) Problem {
	return Problem{Site: Programmers, ID: lesson, Link: "https://school.programmers.co.kr/learn/courses/" + course + "/lessons/" + lesson}
}

func leetCode(slug string) Problem {
	slug = strings.ToLower(slug)
	return Problem{Site: LeetCode, ID: slug, Link: "https://leetcode.com/problems/" + slug}
}

func leetCodeSearch(number string) Problem {
	return Problem{Site: LeetCode, ID: number, Link: "https://leetcode.com/problemset/?search=" + number, Searched: true}
}

func codeforces(contest, index string) Problem {
	const gymDigits = 6
	section := "contest"
	if len(contest) >= gymDigits {
		section = "gym"
	}
	index = strings.ToUpper(index)
	return Problem{Site: Codeforces, ID: contest + index, Link: "https://codeforces.com/" + section + "/" + contest + "/problem/" + index}
}

// lastNumbered is the last round of a series whose tasks end in 1, 2, 3 and not in a, b, c.
var lastNumbered = map[string]int{"abc": 19, "arc": 34}

// atCoderRound is a task of a regular round. Other contests borrow it under the same name.
func atCoderRound(series, round, index string) Problem {
	series = strings.ToLower(series)
	letter := strings.ToLower(index)[0]
	switch {
	case strings.EqualFold(index, "ex"):
		letter = 'h'
	case letter <= '9':
		letter += 'a' - '1'
	}
	ending := letter
	if number, _ := strconv.Atoi(round); number <= lastNumbered[series] { // it is three digits
		ending -= 'a' - '1'
	}
	contest := series + round
	p := atCoder(contest, contest+"_"+string(ending))
	p.ID = strings.ToUpper(contest + " " + string(letter))
	return p
}

func atCoder(contest, task string) Problem {
	return Problem{Site: AtCoder, ID: task, Link: "https://atcoder.jp/contests/" + strings.ToLower(contest) + "/tasks/" + task}
}

const sweaRoot = "https://swexpertacademy.com/main/"

func sweaSearch(number string) Problem {
	return Problem{Site: SWEA, ID: number, Link: sweaRoot + "code/problem/problemList.do?problemTitle=" + number, Searched: true}
}
