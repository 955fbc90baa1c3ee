package cost

import (
	"archive/zip"
	"context"
	"io"
	"slices"
	"strings"

	"moobot/internal/catalog/builtin"
	"moobot/internal/catalog/folder"
	"moobot/internal/chat"
	"moobot/internal/chat/layout"
	"moobot/internal/judge/language"
	"moobot/internal/locale"
	"moobot/internal/paste"
	"moobot/internal/picture"
	"moobot/internal/study"
	"moobot/internal/verdict"
	"moobot/solver"
)

// The bot's limits.
const (
	maxInput  = 1 << 20
	maxOutput = 8 << 20
	maxInputs = 25
	maxZip    = 20 << 20
)

var (
	problems = builtin.All()
	pastes   = paste.NewReader(problems, maxInputs)
	english  = locale.Load(problems).In(chat.English).Plain
)

func readers() []reader {
	moo, shell, message := problems.Find("moo"), problems.Find("shell"), problems.Find("message")
	return slices.Concat([]reader{
		{"detect", 2000, maxInput, detect, words, slices.Concat(pasteShapes, messageShapes[:1])},
		{"solve", 2000, maxInput, solve(nil), words, pasteShapes},
		{"solve-moo", 100, maxInput, solve(moo), words, slices.Concat(mooShapes, pasteShapes)},
		{"solve-shell", 600, maxInput, solve(shell), words, shellShapes},
		{"solve-message", 2000, maxInput, solve(message), words, messageShapes},
		{"check-moo", 100, maxInput, check(moo), words, mooShapes},
		{"check-shell", 600, maxInput, check(shell), words, shellShapes},
		{"check-message", 2000, maxInput, check(message), words, messageShapes},
		{"explain-moo", 100, maxInput, explain(moo), words, mooShapes},
		{"explain-shell", 600, maxInput, explain(shell), words, shellShapes},
		{"explain-message", 2000, maxInput, explain(message), words, messageShapes},
		{"verbatim", 2000, maxInput, verbatim, words, pasteShapes[:4]},
		{"program", 2000, maxInput, program, words, programShapes},
		{"java", 2000, language.MaxSource, javaEntry, words, javaShapes},
		classReader,
		{"deadline", 20, study.MaxTaskText, readDeadline, words, deadlineShapes},
		{"tasks", 200, study.MaxTaskText, readTasks, words, taskShapes},
		{"zip", 10_000, maxZip, openZip, unzip, zipShapes},
		{"package", 10_000, maxZip, reviewZip, unzip, packageShapes},
		{"tokens", 2000, maxOutput, compareTokens, words, outputShapes},
		{"fit", 2000, maxOutput, fit, words, outputShapes},
		{"talk", 40, maxInput, talk, words, talkShapes},
		{"table", 2000, maxInput, table, words, tableShapes},
	}, codeReaders(), statementReaders(), findingReaders(), runReaders(), functionReaders())
}

func words(input string) (count int) {
	for range strings.FieldsSeq(input) {
		count++
	}
	return count
}

func read(problem *solver.Problem, text string) []paste.Input {
	inputs, _ := pastes.Read(context.Background(), problem, paste.Document{Text: text, File: true}) // a refusal has its cost too
	return inputs
}

func detect(text string) int {
	inputs, _ := pastes.Detect(context.Background(), paste.Document{Text: text, File: true})
	return len(inputs)
}

// cappedOutput collects all of one reply's outputs.
type cappedOutput struct{ strings.Builder }

func (c *cappedOutput) Write(p []byte) (int, error) {
	if c.Len()+len(p) > maxOutput {
		return 0, io.ErrShortBuffer
	}
	return c.Builder.Write(p)
}

func (c *cappedOutput) solve(input paste.Input) (output string, ok bool) {
	start := c.Len()
	answer, err := input.Solve()
	if err != nil || answer.Print(c) != nil {
		return "", false
	}
	return c.String()[start:], true
}

func solve(problem *solver.Problem) func(string) int {
	return func(text string) int {
		var out cappedOutput
		for _, input := range read(problem, text) {
			if output, ok := out.solve(input); ok && input.Claim != "" {
				verdict.OnChecked(input, output)
			}
		}
		return fit(out.String())
	}
}

// check gives a wrong answer, so that every known mistake is tried.
func check(problem *solver.Problem) func(string) int {
	return func(text string) int {
		inputs := read(problem, text)
		if len(inputs) == 0 {
			return 0
		}
		input := inputs[0].ToCheck()
		input.Claim = "wrong"
		output, ok := new(cappedOutput).solve(input)
		if !ok {
			return 0
		}
		return len(verdict.OnChecked(input, output))
	}
}

func explain(problem *solver.Problem) func(string) int {
	return func(text string) int {
		inputs := read(problem, text)
		if len(inputs) == 0 {
			return 0
		}
		trace, err := problem.Trace(inputs[0].Text)
		if err != nil || trace[0].Figure == nil {
			return 0
		}
		png, _ := picture.System().Draw(trace[0].Figure, english)
		return len(png)
	}
}

func verbatim(text string) int { return len(paste.Verbatim(paste.Document{Text: text})) }

func program(text string) int { return len(language.Read("", text).Code) }

func javaEntry(text string) int {
	_, main := language.Find("java").Entry(text)
	return len(main)
}

// openZip also reads the first right program, as judging would.
func openZip(archive string) int {
	data := []byte(archive) // stands for the download
	problem, err := new(folder.Library).OpenZip("p", "P", data)
	if err != nil || len(problem.References) == 0 {
		return 0
	}
	source, _ := problem.Source(problem.References[0])
	return len(source.Code)
}

func unzip(archive string) (size int) {
	listed, _ := zip.NewReader(strings.NewReader(archive), int64(len(archive))) // they are all well formed
	for _, file := range listed.File {
		if content, err := file.Open(); err == nil {
			copied, _ := io.Copy(io.Discard, content)
			size += int(copied)
		}
	}
	return size
}

func compareTokens(output string) int {
	got := output + " "
	verdict.WordRule{KeepSpaces: true}.Compare(output, got)
	verdict.WordRule{}.Compare(output, got)
	return len(got)
}

func fit(output string) int {
	reply := chat.Reply{Blocks: []chat.Block{chat.Code{Text: output}}}
	return len(layout.Fit(reply, func(text []chat.Block) bool { return layout.Length(text) <= 2000 }).Files)
}

func table(text string) int {
	var cells chat.Table
	for line := range strings.Lines(text) {
		cells.Rows = append(cells.Rows, strings.Fields(line))
	}
	return len(layout.Table(cells).Text)
}
