package stress

import (
	"context"
	"errors"
	"strings"

	"moobot/bot/internal/dispatch"
	"moobot/internal/chat"
	"moobot/internal/counterexample"
	"moobot/internal/fence"
	"moobot/internal/judge/harness"
	"moobot/internal/judge/language"
	"moobot/internal/page"
	"moobot/internal/study"
	"moobot/solver"
)

// withPage searches with a page's examples and constraints, and asks for what that takes.
func (f Feature) withPage(ctx context.Context, c dispatch.Call, g study.Group, m material) (chat.Reply, error) {
	if err := f.checkRoles(ctx, c, m); err != nil {
		return chat.Reply{}, err
	}
	text, notes, err := f.settlePage(ctx, c, g, m)
	if err != nil {
		return chat.Reply{}, err
	}
	hasMine := !m.programs[mine].isEmpty()
	switch {
	case text == "" && hasMine:
		return form(ctx, c, m, []int{generator}), nil
	case text == "":
		return form(ctx, c, m, []int{mine, generator}), nil
	case !hasMine && m.page == "":
		return form(ctx, c, m, []int{mine}), nil
	}
	return f.search(ctx, c, g, m, text, notes)
}

// settlePage returns the page that came with a call, which the space then keeps, or else the one
// that it has kept. The notes say what has changed.
func (f Feature) settlePage(ctx context.Context, c dispatch.Call, g study.Group, m material) (text string, notes []solver.Text, err error) {
	if m.page != "" {
		if _, err := m.request(m.page).ReadPage(); err != nil {
			return "", nil, mendable(ctx, c, m, generator, whyUnread(err))
		}
	}
	if c.Problem == nil {
		return m.page, nil, nil
	}
	kept, err := f.Store.Page(ctx, g.Space, c.Problem.Ref)
	if err != nil || m.page == "" || m.page == kept {
		return kept, nil, err
	}
	note := solver.Say("stress.page.kept")
	if kept != "" {
		note = solver.Say("stress.page.replaced")
	}
	return m.page, []solver.Text{note}, f.Store.SavePage(ctx, g.Space, c.Problem.Ref, m.page)
}

func whyUnread(err error) solver.Text {
	if invalid, ok := errors.AsType[*solver.InputError](err); ok {
		return solver.Say("stress.page.unread").Nest("why", invalid.Reason)
	}
	return solver.Say("stress.page.no_examples")
}

// echo says what has been understood of a page, and what has not.
func echo(c dispatch.Call, r counterexample.Request) []chat.Block {
	p, err := r.ReadPage()
	if err != nil {
		return c.Paragraphs(whyUnread(err))
	}
	return []chat.Block{c.Lines(p.Lines()...)}
}

// cutPage takes a page's examples and constraints, in code blocks or not, out of a text that may
// hold programs too. A program's comments may quote the examples, and are no page.
func cutPage(text string) (pasted, rest string) {
	if !strings.Contains(text, fenceMark) {
		if isProgram(text) || !page.HasExamples(text) {
			return "", text
		}
		return text, ""
	}
	pasted = text
	for block := range fence.Blocks(text) {
		if fenced := fenceMark + block + fenceMark; isProgram(fenced) {
			pasted = strings.Replace(pasted, block, "", 1)
			rest += fenced + "\n"
		}
	}
	pasted = strings.TrimSpace(strings.ReplaceAll(pasted, fenceMark, "\n"))
	if !page.HasExamples(pasted) {
		return "", text
	}
	return pasted, rest
}

const fenceMark = "```"

// isProgram asks more of a text than other commands do, since examples look like assignments.
func isProgram(text string) bool {
	source := language.Read("", text)
	if source.Language == nil || !harness.Supports(source.Language) {
		return source.Sure
	}
	form := harness.Detect(source.Language, source.Code)
	return form.Function != nil || form.Program || source.Sure && !page.HasExamples(source.Code)
}
