// Package topic reads what people call a technique or a level, in English and Korean.
package topic

import (
	"slices"
	"strings"

	"moobot/internal/catalog/folder/lesson"
)

// names has each topic's further names, in lower case and without spaces.
var names = map[string][]string{
	"simulation":     {"implementation", "시뮬레이션", "시뮬", "구현"},
	"strings":        {"string", "문자열"},
	"hashing":        {"hash", "hashes", "hashmap", "해시", "해쉬", "해싱", "해시맵"},
	"sorting":        {"sort", "정렬"},
	"greedy":         {"그리디", "탐욕", "탐욕법"},
	"stack":          {"stacks", "스택"},
	"queue":          {"queues", "deque", "큐", "덱"},
	"heap":           {"heaps", "priorityqueue", "힙", "우선순위큐"},
	"prefix-sums":    {"prefixsum", "누적합", "부분합", "구간합"},
	"two-pointers":   {"twopointer", "slidingwindow", "투포인터", "두포인터", "슬라이딩윈도우"},
	"binary-search":  {"이분탐색", "이진탐색"},
	"recursion":      {"recursive", "재귀"},
	"backtracking":   {"백트래킹", "백트레킹"},
	"brute-force":    {"exhaustivesearch", "완전탐색", "완탐", "브루트포스"},
	"graphs":         {"graph", "graphsearch", "그래프", "그래프탐색"},
	"bfs":            {"breadthfirstsearch", "너비우선탐색"},
	"dfs":            {"depthfirstsearch", "깊이우선탐색"},
	"shortest-paths": {"shortestpath", "dijkstra", "최단경로", "최단거리", "다익스트라"},
	"dp":             {"dynamicprogramming", "디피", "동적계획법", "동적프로그래밍", "다이나믹프로그래밍"},
	"math":           {"maths", "mathematics", "수학"},

	string(lesson.Easy):   {"warmup", "beginner", "쉬움", "쉬운", "초급", "입문"},
	string(lesson.Medium): {"normal", "보통", "중간", "중급"},
	string(lesson.Hard):   {"difficult", "어려움", "어려운", "고급"},
}

var byName = func() map[string]string {
	index := map[string]string{}
	for topic, others := range names {
		index[strings.ReplaceAll(topic, "-", "")] = topic
		for _, name := range others {
			index[name] = topic
		}
	}
	return index
}()

const (
	// longestName is in words, and longestQuery in bytes.
	longestName  = 3
	longestQuery = 200
)

var fillers = []string{"problem", "problems", "level", "algorithm", "문제", "난이도", "알고리즘"}

// Query asks for problems that have all its topics, and its level if it has one.
type Query lesson.Tags

// Parse takes a word that it does not know for a topic, since folders have tags of their own.
// It fails for an empty text, a long one, and one with two levels.
func Parse(text string) (query Query, ok bool) {
	if len(text) > longestQuery {
		return query, false
	}
	words := strings.Fields(strings.ToLower(strings.ReplaceAll(text, ",", " ")))
	words = slices.DeleteFunc(words, func(word string) bool { return slices.Contains(fillers, word) })
	for len(words) > 0 {
		name, length := firstName(words)
		words = words[length:]
		switch level := lesson.Level(name); {
		case !slices.Contains(lesson.Levels, level):
			query.Topics = append(query.Topics, name)
		case query.Level != "" && query.Level != level:
			return query, false
		default:
			query.Level = level
		}
	}
	return query, query.Topics != nil || query.Level != ""
}

// firstName returns the longest name at the start of some words, and how many it takes.
func firstName(words []string) (name string, length int) {
	for length = min(len(words), longestName); length > 0; length-- {
		joined := strings.ReplaceAll(strings.Join(words[:length], ""), "-", "")
		if name, isKnown := byName[strings.TrimSuffix(joined, "문제")]; isKnown {
			return name, length
		}
	}
	return words[0], 1
}

// Matches reports whether a problem's tags are what is asked for.
func (q Query) Matches(tags lesson.Tags) bool {
	isLacking := func(topic string) bool { return !slices.Contains(tags.Topics, topic) }
	return (q.Level == "" || q.Level == tags.Level) && !slices.ContainsFunc(q.Topics, isLacking)
}

// String is a form that [Parse] reads back.
func (q Query) String() string {
	return strings.TrimSpace(string(q.Level) + " " + strings.Join(q.Topics, " "))
}

// IsKnown reports whether all its topics are among those that have names here.
func (q Query) IsKnown() bool {
	return !slices.ContainsFunc(q.Topics, func(topic string) bool { return names[topic] == nil })
}
