package cost

import (
	"fmt"
	"strings"
	"time"

	"moobot/internal/catalog/ref"
	"moobot/internal/study"
	"moobot/internal/study/deadline"
	"moobot/internal/study/terms"
)

func readDeadline(text string) int {
	now := time.Unix(1_800_000_000, 0)
	reader := deadline.Reader{Calendar: study.Calendar{Zone: time.UTC}, Now: now}
	_, _ = reader.Extend(now.Add(time.Hour), text) // a refusal has its cost too
	return len(reader.Cuts(text))
}

func readTasks(text string) int {
	never := func(string) bool { return false }
	reader := terms.Reader{IsProblem: never, IsDeadline: never}
	_, _, _ = reader.Cut(text[:min(len(text), study.MaxTaskText)], terms.Found{}) // a longer order is refused unread
	tasks, _ := study.ParseTasks(text, func(name string) (study.Task, bool) {     // a refusal has its cost too
		return study.Task{Problem: ref.OfBuiltin(name)}, name == "moo"
	})
	return len(tasks)
}

// atTheEnd puts a deadline after as many problems as fill a size.
func atTheEnd(name, text string) shape {
	return sized(name, func(size int) string { return fill("moo ", size-len(text)) + text })
}

var deadlineShapes = []shape{
	atTheEnd("usual", "next friday 9pm"),
	atTheEnd("unknown-place", "by the end of sun at 9 pm mars colony time"),
	atTheEnd("repeat", "every ~ ~ from ~ until 1부터 2까지 3까지 sun"),
	repeating("words", "1 "),
	repeating("one-word", "금"),
	repeating("marks", "~by~by~ "),
}

var taskShapes = []shape{
	repeating("usual", "moo, Two Sum https://example.com/two-sum "),
	sized("links", func(size int) string {
		var text strings.Builder
		for i := 0; text.Len() < size; i++ {
			fmt.Fprintf(&text, "http://a/%d,", i)
		}
		return text.String()
	}),
	sized("brackets", func(size int) string { return fill("[", size/2) + fill("],", size/2) + " http://a" }),
}
