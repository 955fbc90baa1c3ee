package dispatch

import (
	"context"

	"moobot/internal/catalog"
	"moobot/internal/chat"
	"moobot/solver"
)

// Command declares a command. Registration on the platforms, the help, the parser
// and forms all derive from it.
type Command struct {
	// Handler gives the command its name. Each of its arguments must be a parameter.
	Handler Handler
	// Actions serve its buttons, with the command's own rights and audience.
	Actions []Handler
	Section Section
	Params  []Param
	Rights  Rights
	// ChecksOrganiser leaves that right to the handlers, which let some members do part of the work.
	ChecksOrganiser bool
	// Public commands answer in front of the channel.
	Public bool
	// Secret replies wait behind a button where the channel would see them.
	Secret bool
	// ServesUnlisted is set for what even those who may not use the bot are owed.
	ServesUnlisted bool

	// Names, Help and Example default to the messages under command.<name>.
	// Any names after the first are aliases.
	Names         []solver.Text
	Help, Example solver.Text
	// Shortcut and MessageAction are as in [chat.Command].
	Shortcut      string
	MessageAction solver.Text

	// Needs, if set, says what a call lacks, and FileLabel that its form can take a file.
	Needs, FileLabel solver.Text

	// Problem is set for a problem's own command.
	Problem *catalog.Problem
	// Ability is what the handler needs of the call's problem.
	Ability catalog.Ability
	// FindsProblem leaves it to the handler to look up a name that is not reserved.
	FindsProblem bool
	// OffersAssigned adds the group's open problems to the choice when none is named.
	OffersAssigned bool

	// TakesCode keeps its text whole, since "input:" or "input=" there may be part of a program.
	TakesCode bool

	// TakesPastes is set for the one command that gets text which names none.
	TakesPastes bool
	// IsMenu is set for the one command that answers an empty message.
	IsMenu bool
	// OnEdit, if set, may claim an edited message that is not addressed to the bot.
	OnEdit func(ctx context.Context, c Call, m chat.Message) (Target, bool)
}

// Section is a heading in the help. Commands are listed in this order.
type Section int

// The sections.
const (
	Solve Section = iota
	Learn
	Judge
	Practise
	Organise
	Other
)

// Param declares a parameter.
type Param struct {
	Name     string
	Kind     chat.ParamKind
	Required bool
	// InForm is as in [chat.Param].
	InForm  bool
	Choices []Choice
	// Label and Help default to the messages under param.<name>.
	Label, Help solver.Text
}

// Choice is a value of a [chat.ChoiceParam]. Its words are under choice.<name>.
type Choice struct {
	Name string
	// Rights are needed beside the command's.
	Rights Rights
}

// Choices returns choices that anyone may make.
func Choices(names ...string) []Choice {
	choices := make([]Choice, len(names))
	for i, name := range names {
		choices[i].Name = name
	}
	return choices
}

const (
	// problemArg is the name of every parameter of kind [chat.ProblemParam].
	problemArg = "problem"
	// inputArg is the name of one that takes a problem's input.
	inputArg = "input"
)

// The parameters that many commands have.
var (
	OptionalProblem = Param{Name: problemArg, Kind: chat.ProblemParam}
	RequiredProblem = Param{Name: problemArg, Kind: chat.ProblemParam, Required: true}
	File            = Param{Name: "file", Kind: chat.FileParam}
)
