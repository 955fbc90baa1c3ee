package learn

import (
	"context"
	"path"

	"moobot/bot/internal/dispatch"
	"moobot/internal/catalog"
	"moobot/internal/chat"
	"moobot/solver"
)

// tab is a page that has a button of its own.
type tab struct {
	label  solver.Text
	blocks []chat.Block
}

// tabbedPage shows the tab that the call asks for, with a button for each of the others.
func tabbedPage(ctx context.Context, c dispatch.Call, heading solver.Text, tabs []tab) (page dispatch.Page) {
	index := c.PageIndex(len(tabs))
	for i, tab := range tabs {
		if i != index {
			page.Buttons = append(page.Buttons, c.Button(ctx, tab.label, c.Target().OnPage(i+1))...)
		}
	}
	page.Blocks = append(c.Paragraphs(heading), tabs[index].blocks...)
	return page
}

func codeTabs(problem *catalog.Problem, programs []solver.Solution) (tabs []tab) {
	for _, program := range programs {
		code := chat.Code{Text: program.Code, Language: program.Tag, FileName: path.Base(problem.Ref.ID) + "." + program.Tag}
		tabs = append(tabs, tab{solver.Literal(program.Language), []chat.Block{code}})
	}
	return tabs
}
