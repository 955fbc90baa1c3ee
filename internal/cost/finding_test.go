package cost

import (
	"time"

	"moobot/internal/judge/finding"
	"moobot/internal/judge/language"
)

// findingReaders read a source, and what a program or its tools printed, which it controls too.
func findingReaders() []reader {
	return []reader{{"findings", 2000, language.MaxSource, readFindings, words, findingShapes}}
}

func readFindings(text string) int {
	python := finding.Source{Runtime: finding.Python, File: "main.py", Code: text}
	native := finding.Source{Runtime: finding.Native, File: "main.c", Code: text}
	said := func([]string, time.Duration) (finding.Output, error) {
		return finding.Output{Stderr: text, Stopped: true}, nil
	}
	reported, _ := finding.Instrument(native, text).Examine(said, time.Second, true) // said never fails
	return len(reported) + len(finding.InTrace(python, text)) + len(finding.InBuild(native, text)) +
		len(finding.InOutput(python, "", text)) + len(finding.InExit(native, 1)) + len(finding.OddCharacter(text, text))
}

var findingShapes = []shape{
	repeating("frames", "  File \"/program/main.py\", line 1, in f\nError\n"),
	repeating("reports", "main.c:1:9: runtime error: index 1 out of bounds for type 'int [1]'\n    #0 0x1 in f /tmp/main.c:1\n"),
	repeating("declarations", "a = .DEFERRED_INIT (4, 2, [main.c:1:1] &\"a\"[0]);\n"),
	repeating("prompts", "input('a[["),
}
