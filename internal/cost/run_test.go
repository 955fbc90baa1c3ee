package cost

import "moobot/internal/judge/language"

// runReaders find the input beside a program, and where a Kotlin or TypeScript one starts.
func runReaders() []reader {
	return []reader{
		{"beside", 2000, maxInput, inputBeside, words, besideShapes},
		{"entry", 2000, language.MaxSource, entries, words, append(entryShapes, javaShapes...)},
	}
}

func inputBeside(text string) int {
	rest, input := language.CutInput(text)
	others, _ := language.Beside(rest, language.Source{Code: "print(1)\n"})
	return len(input) + len(others)
}

func entries(code string) int {
	_, class := language.Find("kt").Entry(code)
	_, file := language.Find("ts").Entry(code)
	return len(class) + len(file)
}

var besideShapes = []shape{
	repeating("labels", "input:\n"),
	repeating("fenced-labels", "```\ninput:\n``` "),
	repeating("numbers", "```1``` 2 "),
}

var entryShapes = []shape{
	repeating("objects", "object A {}\n"),
	repeating("packages", "package `a "),
}
