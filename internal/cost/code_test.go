package cost

import (
	"fmt"
	"slices"
	"strings"

	"moobot/internal/judge/language"
)

// codeReaders undo what chat does to programs and tables.
func codeReaders() []reader {
	return []reader{
		{"unwrap", 2000, maxInput, program, words, wrapperShapes},
		{"repair", 2000, language.MaxSource, repair, words, slices.Concat(damageShapes, javaShapes)},
		{"headed", 2000, maxInput, solve(problems.Find("shell")), words, headedShapes},
	}
}

func repair(code string) int { return len(language.Find("cpp").Repair(code).Code) }

var wrapperShapes = []shape{
	repeating("quoted", "> int a = 1;\n"),
	repeating("spoilers", "||a = 1||\n"),
	repeating("wrong-fences", "'''\nx\n'''\n"),
	repeating("glued-tags", "```pya=1 b``` "),
}

var damageShapes = []shape{
	repeating("curled", "f(“a”,\u00a0b—);\n"),
	repeating("open-quotes", "“a ‘b \n"),
	sized("numbered", func(size int) string {
		var code strings.Builder
		for line := 1; code.Len() < size; line++ {
			fmt.Fprintln(&code, line, " a++;")
		}
		return code.String()
	}),
}

var headedShapes = []shape{
	sized("reordered", func(size int) string { return "g,b,a\n" + fill("1,2,1\n", size) }),
	sized("bad-rows", func(size int) string { return "1,2,1\n" + fill("x,y,z\n", size) }),
	inBlocks("decorated", page, filling("## * _ ** input * _ ** ## * _ ** ## * _ ** ## * _ ** (\n")),
}
