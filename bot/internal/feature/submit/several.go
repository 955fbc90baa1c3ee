package submit

import (
	"context"
	"strings"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/program"
	"moobot/internal/chat"
	"moobot/solver"
)

// checkOnlyProgram asks which is meant, if others came with a request's program.
func checkOnlyProgram(ctx context.Context, c dispatch.Call, r request, p program.Program) error {
	const mostOffered = 10
	programs := program.All(ctx, c, p.In)
	switch {
	case len(programs) < 2:
		return nil
	case len(programs) > mostOffered:
		return dispatch.Refuse(solver.Say("several.too_many").Num("programs", len(programs)))
	}
	return c.RefuseWith(func(c dispatch.Call) []chat.Block {
		var buttons chat.Buttons
		for i, sent := range programs {
			r.Code = program.Tagged(sent.Source)
			buttons = append(buttons, c.Button(ctx, nameOf(sent, i+1), r.target())...)
		}
		return chat.WithButtons(c.Paragraphs(solver.Say("several.which").Num("programs", len(programs))), buttons)
	})
}

func nameOf(sent program.Sent, number int) solver.Text {
	if sent.File != "" {
		return solver.Say("several.file").Num("number", number).With("name", sent.File)
	}
	lines := strings.Count(sent.Code, "\n")
	return solver.Say("several.block").Count(lines).Num("number", number).With("language", sent.Language.Name)
}
