package dispatch

import (
	"context"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"moobot/bot/internal/words"
	"moobot/internal/catalog"
	"moobot/internal/catalog/site"
	"moobot/internal/chat"
	"moobot/internal/paste"
	"moobot/internal/phrase"
	"moobot/internal/study"
	"moobot/solver"
)

var slashWord = regexp.MustCompile(`^/\pL[\pL\d_-]*$`)

// endMarks may follow a command's name, as in "help?".
const endMarks = "?!."

// fromMessage resolves text that was addressed to the bot: a phrase, a command, whose
// slash is optional, or else something to solve. afterSlash is set if it followed /moobot.
func (c Call) fromMessage(ctx context.Context, text string, afterSlash bool) (Call, error) {
	word, rest := words.Cut(text)
	if strings.EqualFold(word, "/moobot") { // as Slack spells commands
		word, rest = words.Cut(rest)
		text = word + rest
		afterSlash = true
	}
	name, hasSlash := strings.CutPrefix(word, "/")
	command := c.d.table.Find(strings.TrimRight(name, endMarks))
	if hasSlash || command != nil {
		c.written = phrase.Language(word) // the rest may be a title, or data
	} else {
		c.written = phrase.Language(text)
	}
	if !hasSlash || name == "" {
		if asked, ok := c.fromPhrase(ctx, text); ok {
			return asked, nil
		}
		if command == nil || !afterSlash {
			c.unslashed = text
		}
	} else if command == nil {
		if guesses := c.Guesses(name); guesses != nil {
			return c, c.offerGuesses(ctx, word, guesses, rest)
		}
	}
	switch {
	case command != nil:
		parsed, err := c.fromCommand(ctx, command, nil, rest)
		parsed.Unnamed = command.declared.Problem != nil && !hasSlash // "moo" before a program names its problem
		if err == nil || hasSlash || !c.HasMaterial() {
			return parsed, err
		}
		// "help me with this" is no command.
	case slashWord.MatchString(word):
		return c, UnknownCommand(word)
	case strings.TrimSpace(text) == "" && !c.HasMaterial():
		return c.fromCommand(ctx, c.d.menuCommand, nil, "")
	}
	c.Unnamed = true
	if c.startsWithProblem(word) {
		return c.fromCommand(ctx, c.d.pasteCommand, nil, text)
	}
	param, _ := c.d.pasteCommand.textParam()
	return c.fromCommand(ctx, c.d.pasteCommand, chat.Args{}.With(param.Name.String(), text), "")
}

// startsWithProblem reports whether a message's first word names the problem of what follows.
func (c Call) startsWithProblem(word string) bool {
	if study.IsLabel(word) {
		problem, err := c.Catalog.Find(word)
		return err == nil && problem.Can(c.d.pasteCommand.declared.Ability)
	}
	// With nothing else to solve, a number that is also an alias is just a number.
	return c.Catalog.Reserved(word) != nil && (c.HasMaterial() || hasLetter(word))
}

// fromCommand resolves a command, with the values that came by name and the text that follows it.
func (c Call) fromCommand(ctx context.Context, command *Entry, named chat.Args, text string) (Call, error) {
	c = c.routedTo(Target{route: command.declared.Handler.route})
	p := parser{call: c, args: named}
	err := p.parse(ctx, text)
	c.target.args = p.args
	return c, err
}

// parser hands out words to a command's parameters in order. An optional parameter
// lets a word that does not fit it pass on, and "name:value" names one.
type parser struct {
	call Call
	args chat.Args
}

func (p *parser) set(param chat.Param, value string) {
	p.args = p.args.With(param.Name.String(), value)
}
func (p *parser) has(param chat.Param) bool { return p.args.Get(param.Name.String()) != "" }

func (p *parser) parse(ctx context.Context, text string) error {
	left := p.call.command.Params
	for word, rest := words.Cut(text); word != ""; word, rest = words.Cut(text) {
		if param, value, ok := p.named(word); ok {
			text = p.takeNamed(param, value, rest)
			continue
		}
		if len(left) > 0 && left[0].Kind == chat.ProblemParam && !p.has(left[0]) {
			word, rest = p.widenToTitle(word, rest)
		}
		next := slices.IndexFunc(left, func(param chat.Param) bool { return !p.has(param) && p.fits(ctx, param, word, rest) })
		if next < 0 {
			return Refuse(solver.Say("error.extra_word").With("found", solver.Clip(word, 40)).With("usage", p.call.Usage()))
		}
		param := left[next]
		left = left[next+1:]
		if param.TakesText() {
			p.setTexts(param, words.DropSeparator(text))
			return nil
		}
		// A problem that comes last may be a title of several words.
		if param.Kind == chat.ProblemParam && len(left) == 0 && p.call.command.declared.FindsProblem {
			p.set(param, strings.TrimSpace(text))
			return nil
		}
		p.set(param, word)
		text = rest
	}
	return nil
}

// named reads a word such as "seed:7".
func (p *parser) named(word string) (param chat.Param, value string, ok bool) {
	at := strings.IndexAny(word, ":=")
	if at <= 0 {
		return param, "", false
	}
	name, value := word[:at], word[at+1:]
	for _, param := range p.call.command.Params {
		// "Input:" is a page's heading, which the paste reader wants to see.
		isHeading := param.Name.String() == inputArg && value == ""
		isCode := param.Name.String() == inputArg && p.call.command.declared.TakesCode
		if param.Name.Is(name) && param.Kind != chat.FileParam && !isHeading && !isCode {
			return param, value, true
		}
	}
	return param, "", false
}

// takeNamed gives a named parameter its value, and returns the text that is left.
func (p *parser) takeNamed(param chat.Param, value, rest string) string {
	if param.TakesText() {
		p.setTexts(param, words.DropSeparator(value+rest))
		return ""
	}
	if value == "" {
		value, rest = words.Cut(rest)
	}
	p.set(param, value)
	return rest
}

var labelledText = regexp.MustCompile(`\s(\pL+):`)

// setTexts gives a text to a parameter, up to where "answer:" names another one.
func (p *parser) setTexts(param chat.Param, text string) {
	for _, other := range p.call.command.Params {
		if !other.TakesText() || other.Name.String() == param.Name.String() || p.call.command.declared.TakesCode {
			continue
		}
		for _, at := range labelledText.FindAllStringSubmatchIndex(text, -1) {
			if other.Name.Is(text[at[2]:at[3]]) {
				p.set(other, words.DropSeparator(text[at[1]:]))
				text = text[:at[0]]
				break
			}
		}
	}
	p.set(param, text)
}

// widenToTitle takes as many words as make up an added problem's title or a name such as
// "CF 1000A", and returns one name for them.
func (p *parser) widenToTitle(word, rest string) (name, after string) {
	name, after = word, rest
	line, _, _ := strings.Cut(rest, "\n")
	if _, left, ok := site.Cut(word + line); ok && len(left) < len(line) {
		taken := len(line) - len(left)
		name, after = word+line[:taken], rest[taken:]
	}
	title, left := word, line
	for len(title) <= 4*catalog.MaxTitle {
		word, left = words.Cut(left)
		if word == "" || word[0] == '`' {
			break
		}
		title += " " + word
		if problem := p.call.Catalog.AddedAs(title); problem != nil {
			name = p.call.Key(problem)
			after = rest[len(line)-len(left):]
		}
	}
	return name, after
}

func (p *parser) fits(ctx context.Context, param chat.Param, word, rest string) bool {
	switch param.Kind {
	case chat.FileParam:
		return false
	case chat.ProblemParam:
		return p.namesProblem(ctx, param, word, strings.TrimSpace(rest))
	case chat.ChoiceParam:
		return p.isName(word)
	default:
		return true
	}
}

var likeAnID = regexp.MustCompile(`^\pL[\pL\d-]*(/[\pL\d-]+)+$`)

func (p *parser) namesProblem(ctx context.Context, param chat.Param, word, rest string) bool {
	if p.call.Catalog.Reserved(word) != nil || study.IsLabel(word) || catalog.IsKey(word) {
		return true
	}
	if _, hasText := p.call.command.textParam(); !hasText {
		return !p.fitsLater(word)
	}
	// An unknown word gets the better error as a name, unless it is the "this"
	// of "solve this", or the first word of an input.
	standsAlone := rest == "" || param.Required && !strings.Contains(rest, "\n")
	if standsAlone && p.isName(word) && !p.call.HasMaterial() {
		return true
	}
	// Where no problem need be named, a whole input may start with a problem's number.
	if !param.Required && rest != "" && !hasLetter(word) && p.isWholeInput(ctx, word+"\n"+rest) {
		return false
	}
	if study.HasLink(word) {
		_, err := p.call.Catalog.Find(word)
		return err == nil
	}
	return p.call.Catalog.Lookup(word) != nil || param.Required && likeAnID.MatchString(word)
}

func (p *parser) isWholeInput(ctx context.Context, text string) bool {
	inputs, _ := p.call.d.reader.Recognise(ctx, nil, paste.Document{Text: text}) // reading it again will say why
	return slices.ContainsFunc(inputs, func(input paste.Input) bool {
		_, fault := input.Solve()
		return fault == nil
	})
}

var smallNumber = regexp.MustCompile(`^\d{1,3}(\pL{2,}|[^\da-jA-J])?$`)

// fitsLater reports whether a word that names no problem is meant for the next parameter.
func (p *parser) fitsLater(word string) bool {
	params := p.call.command.Params
	i := slices.IndexFunc(params, func(param chat.Param) bool { return param.Kind == chat.ProblemParam })
	if i+1 == len(params) || params[i].Required {
		return false
	}
	next := params[i+1]
	if next.Kind == chat.WordParam {
		return smallNumber.MatchString(word)
	}
	return slices.ContainsFunc(next.Choices, func(choice chat.Name) bool { return choice.Is(word) })
}

// isName reports whether a word could be a name, and no input.
func (p *parser) isName(word string) bool {
	if strings.ContainsFunc(word, func(r rune) bool { return !unicode.IsLetter(r) && r != '-' && r != '_' }) {
		return false
	}
	return !slices.ContainsFunc(p.call.Catalog.Solvers(), func(native *solver.Problem) bool { return native.Shape.InputLine(word) })
}

func hasLetter(word string) bool { return strings.ContainsFunc(word, unicode.IsLetter) }
