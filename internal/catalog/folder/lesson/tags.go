package lesson

import (
	"cmp"
	"slices"
	"strings"
)

// TagsFile holds a problem's [Tags].
const TagsFile = "tags.yaml"

// Level is how hard a problem is, or "" if it does not say.
type Level string

// The levels.
const (
	Easy   Level = "easy"
	Medium Level = "medium"
	Hard   Level = "hard"
)

// Levels go from the easiest up.
var Levels = []Level{Easy, Medium, Hard}

// Tags say what a problem is about.
type Tags struct {
	// Topics are in lower case, with hyphens for spaces.
	Topics []string
	Level  Level
}

// usualNames are what other formats call the topics that the course has.
var usualNames = map[string]string{
	"implementation": "simulation", "string": "strings", "hash": "hashing", "sort": "sorting", "sortings": "sorting",
	"priority-queue": "heap", "prefix-sum": "prefix-sums", "two-pointer": "two-pointers", "graph": "graphs",
	"dfs-and-similar": "dfs", "depth-first-search": "dfs", "breadth-first-search": "bfs",
	"shortest-path": "shortest-paths", "dynamic-programming": "dp", "mathematics": "math",
}

// TagsOf sorts some words into topics and a level. The first level counts.
func TagsOf(words ...string) (tags Tags) {
	const mostTopics = 20
	for _, word := range words {
		word = strings.Join(strings.Fields(strings.ReplaceAll(strings.ToLower(word), "_", " ")), "-")
		word = cmp.Or(usualNames[word], word)
		switch {
		case slices.Contains(Levels, Level(word)):
			tags.Level = cmp.Or(tags.Level, Level(word))
		case word != "" && len(tags.Topics) < mostTopics && !slices.Contains(tags.Topics, word):
			tags.Topics = append(tags.Topics, word)
		}
	}
	return tags
}
