package bot

import (
	"slices"

	"moobot/internal/chat"
	"moobot/solver"
)

func (b *Bot) commandTable() []*command {
	var table []*command
	for _, problem := range b.problems {
		table = append(table, b.problemCommand(problem))
	}
	return slices.Concat(table, b.coreCommands(), b.studyCommands(), b.otherCommands())
}

func (b *Bot) coreCommands() []*command {
	return []*command{
		b.declare("solve", &command{
			group: solveGroup, run: b.solve,
			Command: chat.Command{
				Public:        true,
				MessageAction: b.texts.All(solver.Say("command.solve.action")),
				Params: []chat.Param{
					b.param("problem", chat.ProblemParam),
					required(b.param("input", chat.LongParam)),
					b.param("file", chat.FileParam),
				},
			},
		}),
		b.declare("problem", &command{
			group: learnGroup, run: b.problem, ownNames: true,
			Command: chat.Command{Public: true, Params: []chat.Param{b.param("problem", chat.ProblemParam)}},
		}),
		b.declare("explain", &command{
			group: learnGroup, run: b.explain,
			Command: chat.Command{Params: []chat.Param{
				required(b.param("problem", chat.ProblemParam)),
				b.describe("own_input", b.param("input", chat.LongParam)),
				b.param("file", chat.FileParam),
			}},
		}),
		b.declare("check", &command{
			group: learnGroup, run: b.check,
			Command: chat.Command{Params: []chat.Param{
				required(b.param("problem", chat.ProblemParam)),
				required(b.param("input", chat.LongParam)),
				required(b.param("answer", chat.LongParam)),
			}},
		}),
		b.declare("gen", &command{
			group: learnGroup, run: b.gen,
			Command: chat.Command{Params: []chat.Param{
				required(b.param("problem", chat.ProblemParam)),
				b.param("size", chat.ChoiceParam, string(solver.Small), string(solver.Large), string(solver.Edge)),
				b.param("seed", chat.WordParam),
			}},
		}),
		b.declare("submit", &command{
			group: judgeGroup, run: b.submit, ownNames: true, needs: solver.Say("submit.needed"), orFile: solver.Say("submit.or_file"),
			Command: chat.Command{
				Names:         []chat.Name{b.name("command.submit.alias")},
				MessageAction: b.texts.All(solver.Say("command.submit.action")),
				Params: []chat.Param{
					required(b.param("problem", chat.ProblemParam)),
					required(b.param("code", chat.LongParam)),
					b.describe("source_file", b.param("file", chat.FileParam)),
				},
			},
		}),
		b.declare("stress", &command{
			group: judgeGroup, run: b.stress, needs: solver.Say("stress.needed"), orFile: solver.Say("submit.or_file"),
			Command: chat.Command{Params: b.stressParams()},
		}),
	}
}

func (b *Bot) studyCommands() []*command {
	problem := b.param("problem", chat.ProblemParam)
	return []*command{
		b.declare("practice", &command{
			group: practiseGroup, run: b.practice, secret: true,
			Command: chat.Command{Params: []chat.Param{problem}},
		}),
		b.declare("quiz", &command{
			group: practiseGroup, run: b.quiz, ownNames: true,
			Command: chat.Command{Public: true, Params: []chat.Param{problem, b.param("minutes", chat.WordParam), b.param("count", chat.WordParam)}},
		}),
		b.declare("progress", &command{group: practiseGroup, run: b.progress, secret: true}),
		b.declare("assign", &command{
			group: organiseGroup, run: b.assign, needs: solver.Say("assign.needed"),
			Command: chat.Command{Public: true, Params: []chat.Param{b.param("problems", chat.LineParam), b.param("deadline", chat.LineParam)}},
		}),
		b.declare("members", &command{
			group: organiseGroup, run: b.members,
			Command: chat.Command{Params: []chat.Param{b.param("action", chat.ChoiceParam, memberActions...), b.param("people", chat.LineParam)}},
		}),
		b.declare("board", &command{
			group: organiseGroup, run: b.board,
			Command: chat.Command{Public: true, Params: []chat.Param{b.param("assignment", chat.WordParam)}},
		}),
		b.declare("solutions", &command{
			group: organiseGroup, run: b.solutions, ownNames: true, secret: true,
			Command: chat.Command{Params: []chat.Param{problem}},
		}),
		b.declare("mark", &command{
			group: organiseGroup, run: b.mark, ownNames: true,
			Command: chat.Command{Params: []chat.Param{
				required(b.param("member", chat.WordParam)),
				b.describe("marked", problem),
				required(b.param("status", chat.ChoiceParam, markChoices...)),
			}},
		}),
		b.declare("add", &command{
			group: organiseGroup, run: b.add, needs: solver.Say("add.needed"), orFile: solver.Say("add.file"),
			Command: chat.Command{Params: []chat.Param{
				b.param("title", chat.LineParam), b.param("statement", chat.LongParam), b.param("zip", chat.FileParam), b.param("statement-file", chat.FileParam),
			}},
		}),
		b.declare("export", &command{group: organiseGroup, run: b.export, secret: true}),
	}
}

func (b *Bot) otherCommands() []*command {
	return []*command{
		b.declare("help", &command{
			group: otherGroup, run: b.help,
			Command: chat.Command{Params: []chat.Param{b.param("command", chat.WordParam)}},
		}),
		b.declare("settings", &command{
			group: otherGroup, run: b.settings,
			Command: chat.Command{Params: []chat.Param{
				b.param("setting", chat.ChoiceParam, settingNames()...),
				b.param("value", chat.LineParam),
			}},
		}),
		b.declare("forget", &command{group: otherGroup, run: b.forget, secret: true}),
	}
}
