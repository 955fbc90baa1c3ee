package chat

import "strings"

// Lang is a language that the bot speaks.
type Lang string

// The languages.
const (
	English Lang = "en"
	Korean  Lang = "ko"
)

// Localized is one text in every language.
type Localized map[Lang]string

// Name is a word to type. Its English form is the one that requests carry.
type Name Localized

func (n Name) String() string { return n[English] }

// Is reports whether a word is the name, in any case and language.
func (n Name) Is(word string) bool {
	for _, spelling := range n {
		if strings.EqualFold(spelling, word) {
			return true
		}
	}
	return false
}

// Command declares a command. Registration, manifests, help, the text parser
// and forms all derive from it.
type Command struct {
	// Names holds the command's name and then its aliases.
	Names  []Name
	Help   Localized
	Params []Param
	// Public commands answer in front of the channel.
	Public bool
	// NeedsSpace is set if it is of use only in a server or a workspace that the bot has joined.
	NeedsSpace bool
	// Shortcut is the name to register where only a few names can be, or "".
	Shortcut string
	// MessageAction, if set, labels an action that runs the command on a message.
	MessageAction Localized
}

// Name returns the command's main name.
func (c Command) Name() string { return c.Names[0].String() }

// Usage spells the typed parameters, with optional ones in brackets.
func (c Command) Usage(lang Lang) string {
	var usage strings.Builder
	for _, param := range c.Params {
		switch {
		case param.Kind == FileParam:
		case param.Required:
			usage.WriteString(" " + param.Name[lang])
		default:
			usage.WriteString(" [" + param.Name[lang] + "]")
		}
	}
	return usage.String()
}

// Param declares a parameter.
type Param struct {
	Name     Name
	Help     Localized
	Kind     ParamKind
	Required bool
	// InForm is set if a form asks for it when it is missing, so that a platform must
	// not insist on it. That goes without saying for a LongParam.
	InForm bool
	// Choices are the only values of a ChoiceParam.
	Choices []Name
}

// TakesText reports whether the parameter takes the rest of what was typed.
func (p Param) TakesText() bool { return p.Kind == LineParam || p.Kind == LongParam }

// ListChoices lists the parameter's choices for a message.
func (p Param) ListChoices(lang Lang) string {
	names := make([]string, len(p.Choices))
	for i, choice := range p.Choices {
		names[i] = choice[lang]
	}
	return strings.Join(names, ", ")
}

// ParamKind is the type of a parameter's value.
type ParamKind int

// The kinds of parameter.
const (
	// WordParam is any one word.
	WordParam ParamKind = iota
	// ChoiceParam is one of a fixed list of words.
	ChoiceParam
	// ProblemParam is a problem's id or alias.
	ProblemParam
	// LineParam is the rest of what was typed, and is usually short.
	LineParam
	// LongParam is the rest of what was typed, and usually has many lines.
	LongParam
	// FileParam is an attachment.
	FileParam
)

// Choice is a suggested value.
type Choice struct {
	Label, Value string
}
