package dispatch

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"sync"

	"moobot/internal/chat"
	"moobot/internal/locale"
	"moobot/internal/phrase"
	"moobot/solver"
)

// Entry is a command with its words in every language.
type Entry struct {
	chat.Command
	Section Section
	// Example is a way to call it.
	Example solver.Text

	declared Command
}

// textParam returns the first parameter that takes the rest of what was typed.
func (e *Entry) textParam() (chat.Param, bool) {
	i := slices.IndexFunc(e.Params, chat.Param.TakesText)
	if i < 0 {
		return chat.Param{}, false
	}
	return e.Params[i], true
}

func (e *Entry) needsProblem() bool {
	return slices.ContainsFunc(e.Params, func(p chat.Param) bool { return p.Kind == chat.ProblemParam && p.Required })
}

func (e *Entry) takesFiles() bool {
	return slices.ContainsFunc(e.Params, func(p chat.Param) bool { return p.Kind == chat.FileParam })
}

// Table is the commands, in the order of the help.
type Table []*Entry

// Find returns the command with a name or an alias, in any case and language, or nil.
func (t Table) Find(word string) *Entry {
	for _, entry := range t {
		if slices.ContainsFunc(entry.Names, func(name chat.Name) bool { return name.Is(word) }) {
			return entry
		}
	}
	return nil
}

// endpoint is a route's handler, with the command that it belongs to.
type endpoint struct {
	Handler
	command *Entry
}

// register builds the table and the routes. A fault in them is a bug, and panics.
func (d *Dispatcher) register(commands []Command) {
	commands = slices.Clone(commands)
	slices.SortStableFunc(commands, func(a, b Command) int { return cmp.Compare(a.Section, b.Section) })
	for _, command := range commands {
		entry := newEntry(command, d.texts)
		checkArgs(entry)
		d.table = append(d.table, entry)
		d.addRoute(entry, command.Handler)
		for _, action := range command.Actions {
			d.addRoute(entry, action)
		}
		if command.TakesPastes {
			d.pasteCommand = entry
		}
		if command.IsMenu {
			d.menuCommand = entry
		}
	}
	for _, rename := range d.renames {
		d.endpoint(rename.To)
	}
	d.book = sync.OnceValue(func() *phrase.Book { return phrase.NewBook(d.texts, slices.Sorted(maps.Keys(d.routes))) })
}

func (d *Dispatcher) addRoute(command *Entry, handler Handler) {
	if _, taken := d.routes[handler.route]; taken {
		panic(fmt.Sprintf("the route %s is served twice", handler.route))
	}
	d.routes[handler.route] = endpoint{handler, command}
}

// endpoint returns a route that the code itself names.
func (d *Dispatcher) endpoint(route string) endpoint {
	found, ok := d.routes[route]
	if !ok {
		panic(fmt.Sprintf("nothing serves the route %s", route))
	}
	return found
}

// checkArgs keeps hidden arguments out of commands. What only a button says needs an action.
func checkArgs(entry *Entry) {
	for _, name := range entry.declared.Handler.argNames {
		if !slices.ContainsFunc(entry.Params, func(p chat.Param) bool { return p.Name.String() == name }) {
			panic(fmt.Sprintf("the argument %s is no parameter of the command %s", name, entry.Name()))
		}
	}
}

func newEntry(command Command, texts *locale.Bundle) *Entry {
	key := "command." + command.Handler.route
	entry := &Entry{Section: command.Section, Example: orMessage(command.Example, key+".example"), declared: command}
	entry.Help = mustWord(texts, orMessage(command.Help, key+".help"))
	entry.Public = command.Public
	entry.NeedsSpace = command.Rights&(InSpace|InChannel) != 0
	entry.Shortcut = command.Shortcut
	names := command.Names
	if names == nil {
		names = []solver.Text{solver.Say(key + ".name")}
	}
	for _, name := range names {
		entry.Names = append(entry.Names, chat.Name(mustWord(texts, name)))
	}
	if !command.MessageAction.IsZero() {
		entry.MessageAction = mustWord(texts, command.MessageAction)
	}
	for _, param := range command.Params {
		entry.Params = append(entry.Params, wordParam(param, texts))
	}
	return entry
}

func wordParam(param Param, texts *locale.Bundle) chat.Param {
	key := "param." + param.Name
	worded := chat.Param{
		Name:     chat.Name(mustWord(texts, orMessage(param.Label, key+".name"))),
		Help:     mustWord(texts, orMessage(param.Help, key+".help")),
		Kind:     param.Kind,
		Required: param.Required,
		InForm:   param.InForm,
	}
	for _, choice := range param.Choices {
		worded.Choices = append(worded.Choices, chat.Name(mustWord(texts, solver.Say("choice."+choice.Name))))
	}
	return worded
}

func orMessage(text solver.Text, key string) solver.Text {
	if text.IsZero() {
		return solver.Say(key)
	}
	return text
}

// mustWord returns a text in every language. A command whose words are missing is a bug.
func mustWord(texts *locale.Bundle, text solver.Text) chat.Localized {
	all := texts.All(text)
	if all[chat.English] == text.String() {
		panic(fmt.Sprintf("the message %s is missing", text.Key))
	}
	return all
}
