package upload

import (
	"context"
	"strings"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/program"
	"moobot/internal/catalog"
	"moobot/internal/chat"
	"moobot/internal/fence"
	"moobot/internal/judge/harness"
	"moobot/internal/judge/language"
	"moobot/solver"
)

func isFunction(source language.Source) bool {
	return source.Language != nil && harness.Detect(source.Language, source.Code).Function != nil
}

func downloadSolution(ctx context.Context, c dispatch.Call, file chat.Attachment) (language.Source, error) {
	text, err := program.Download(ctx, c, file)
	if err != nil {
		return language.Source{}, err
	}
	source := language.Read(file.Name, text)
	if !isFunction(source) {
		return source, dispatch.Refuse(solver.Say("page_add.not_function").With("name", shortName(file)))
	}
	return source, program.CheckLength(source)
}

// withTypedSolution takes a function out of a page's code blocks, or members would read it there.
func withTypedSolution(a catalog.Addition) (catalog.Addition, error) {
	if a.Statement.IsPDF() {
		return a, nil
	}
	page := string(a.Statement.Data)
	for block := range fence.Blocks(page) {
		source := language.Read("", "```"+block+"```")
		if !isFunction(source) {
			continue
		}
		if a.Solution.Code != "" {
			return a, dispatch.Refuse(solver.Say("page_add.two_solutions"))
		}
		a.Solution = source
		before, after, _ := strings.Cut(page, "```"+block)
		a.Statement.Data = []byte(strings.TrimSpace(strings.TrimRight(before, "`") + strings.TrimLeft(after, "`")))
	}
	return a, program.CheckLength(a.Solution)
}
