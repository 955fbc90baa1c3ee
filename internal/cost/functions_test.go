package cost

import (
	"moobot/internal/function"
	"moobot/internal/judge/harness"
	"moobot/internal/judge/language"
)

// functionReaders find a function in a source, and read its arguments.
func functionReaders() []reader {
	return []reader{
		{"wrap", 2000, language.MaxSource, wrap, words, declarationShapes},
		{"arguments", 200, maxInput, arguments, words, argumentShapes},
	}
}

var oneList = function.Signature{Params: []function.Param{{Name: "a", Type: function.Type{Kind: function.Int, Depth: 1}}}}

func wrap(code string) (size int) {
	for _, id := range []string{"py", "java", "cpp", "js", "kt"} {
		size += len(harness.Wrap(language.Find(id), code, oneList).Code)
	}
	return size
}

func arguments(text string) int {
	args, _ := oneList.ParseArgs(text) // a refusal has its cost too
	return len(args)
}

var declarationShapes = []shape{
	repeating("functions", "int solution(int a) { return a; }\nfunction solution(a) {}\n"),
	repeating("open-heads", "def solution(a, fun f(\n"),
	repeating("bare-heads", "int solution(int a) fun f(a: Int) = 1\n"),
	repeating("classes", "class Solution {\n"),
	repeating("calls", "solution([1])\n"),
}

var argumentShapes = []shape{
	repeating("named", "a = 1, "),
	repeating("lists", "[1, 2], "),
	repeating("escapes", `"\u00e9\n\"`),
}
