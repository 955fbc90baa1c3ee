package bot

import (
	"context"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"moobot/internal/charset"
	"moobot/internal/chat"
	"moobot/internal/paste"
	"moobot/solver"
)

var slashWord = regexp.MustCompile(`^/\pL[\pL\d_-]*$`)

// parseMessage reads text that was addressed to the bot: a command, whose slash
// is optional, or else something to solve.
func (b *Bot) parseMessage(ctx context.Context, c *call, text string) error {
	word, rest := cutWord(text)
	if strings.EqualFold(word, "/moobot") { // as Slack spells commands
		word, rest = cutWord(rest)
		text = word + " " + rest
	}
	c.command = b.find(strings.TrimPrefix(word, "/"))
	switch {
	case c.command != nil:
		c.unnamed = c.command.problem != nil && word[0] != '/' // "moo" before a program names its problem
		err := b.parseArgs(ctx, c, rest)
		if err == nil || word[0] == '/' || !c.hasMaterial() {
			return err
		}
		c.args = nil // "help me with this" is no command
	case slashWord.MatchString(word):
		return refuse(solver.Say("error.unknown_command").With("found", solver.Clip(word, 40)))
	case strings.TrimSpace(text) == "" && !c.hasMaterial():
		c.command = b.find("help")
		return nil
	}
	c.command, c.unnamed = b.find("solve"), true
	// With nothing else to solve, a number that is also an alias is just a number.
	if b.problems.Find(word) != nil && (c.hasMaterial() || strings.ContainsFunc(word, unicode.IsLetter)) {
		return b.parseArgs(ctx, c, text)
	}
	c.set("input", text)
	return nil
}

// parseArgs hands out words to the parameters in order. An optional parameter
// lets a word that does not fit it pass on, and "name:value" names one.
func (b *Bot) parseArgs(ctx context.Context, c *call, text string) error {
	params := c.command.Params
	for word, rest := cutWord(text); word != ""; word, rest = cutWord(text) {
		if param, value, ok := namedArg(c.command, word); ok {
			switch {
			case takesText(param):
				setTexts(c, param, dropSeparator(value+rest))
				return nil
			case value == "":
				value, rest = cutWord(rest)
			}
			c.set(param.Name.String(), value)
			text = rest
			continue
		}
		if len(params) > 0 && params[0].Kind == chat.ProblemParam && c.args.Get("problem") == "" {
			word, rest = b.widenToTitle(ctx, c, word, rest)
		}
		next := slices.IndexFunc(params, func(p chat.Param) bool { return c.args.Get(p.Name.String()) == "" && b.fits(ctx, c, p, word, rest) })
		if next < 0 {
			return refuse(solver.Say("error.extra_word").With("found", solver.Clip(word, 40)).With("usage", c.usage()))
		}
		if takesText(params[next]) {
			setTexts(c, params[next], dropSeparator(text))
			return nil
		}
		// A problem that comes last may be a title of several words.
		if params[next].Kind == chat.ProblemParam && next == len(params)-1 && c.command.ownNames {
			word, rest = strings.TrimSpace(text), ""
		}
		c.set(params[next].Name.String(), word)
		params, text = params[next+1:], rest
	}
	return nil
}

var labelledText = regexp.MustCompile(`\s(\pL+):`)

// setTexts gives a text to a parameter, up to where "answer:" names another one.
func setTexts(c *call, param chat.Param, text string) {
	for _, other := range c.command.Params {
		if !takesText(other) || other.Name.String() == param.Name.String() {
			continue
		}
		for _, at := range labelledText.FindAllStringSubmatchIndex(text, -1) {
			if isCalled(other.Name, text[at[2]:at[3]]) {
				c.set(other.Name.String(), dropSeparator(text[at[1]:]))
				text = text[:at[0]]
				break
			}
		}
	}
	c.set(param.Name.String(), text)
}

func (b *Bot) fits(ctx context.Context, c *call, param chat.Param, word, rest string) bool {
	switch param.Kind {
	case chat.FileParam:
		return false
	case chat.ProblemParam:
		// An unknown word gets the better error as a name, unless it is the "this"
		// of "solve this", or the first word of an input.
		_, hasText := c.command.textParam()
		rest = strings.TrimSpace(rest)
		meantAsName := b.isName(word) && !c.hasMaterial() && (rest == "" || param.Required && !strings.Contains(rest, "\n"))
		return b.problems.Find(word) != nil || !hasText && !fitsLater(c.command, word) || meantAsName && hasText ||
			taskLabel.MatchString(word) || hasText && b.namesBrought(ctx, c, param, word, rest)
	case chat.ChoiceParam:
		return b.isName(word)
	default:
		return true
	}
}

// namesBrought reports whether a word names a problem from a folder. Where no problem
// need be named, a built-in one's whole input may start with the same number.
func (b *Bot) namesBrought(ctx context.Context, c *call, param chat.Param, word, rest string) bool {
	if !param.Required && rest != "" && !strings.ContainsFunc(word, unicode.IsLetter) {
		for _, input := range b.reader.Recognise(nil, paste.Document{Text: word + "\n" + rest}) {
			if _, fault := input.Solve(); fault == nil {
				return false
			}
		}
	}
	return b.broughtAs(ctx, c, word) != nil || param.Required && likeAnID.MatchString(word)
}

var likeAnID = regexp.MustCompile(`^\pL[\pL\d-]*(/[\pL\d-]+)+$`)

var smallNumber = regexp.MustCompile(`^\d{1,3}(\pL{2,}|[^\da-jA-J])?$`)

// fitsLater reports whether a word that names no problem is meant for the next parameter.
func fitsLater(c *command, word string) bool {
	i := slices.IndexFunc(c.Params, func(p chat.Param) bool { return p.Kind == chat.ProblemParam }) + 1
	if i == len(c.Params) || c.Params[i-1].Required {
		return false
	}
	return c.Params[i].Kind == chat.WordParam && smallNumber.MatchString(word) ||
		slices.ContainsFunc(c.Params[i].Choices, func(choice chat.Name) bool { return isCalled(choice, word) })
}

func (b *Bot) isName(word string) bool {
	return !strings.ContainsFunc(word, func(r rune) bool { return !unicode.IsLetter(r) && r != '-' && r != '_' }) &&
		!slices.ContainsFunc(b.problems, func(p *solver.Problem) bool { return p.Shape.InputLine(word) })
}

func namedArg(c *command, word string) (param chat.Param, value string, ok bool) {
	at := strings.IndexAny(word, ":=")
	for _, param := range c.Params {
		// "Input:" is a page's heading, which the paste reader wants to see.
		heading := param.Name.String() == "input" && at+1 == len(word)
		if at > 0 && isCalled(param.Name, word[:at]) && param.Kind != chat.FileParam && !heading {
			return param, word[at+1:], true
		}
	}
	return param, "", false
}

// cutWord returns the first word and what follows it. A backtick ends a word,
// since people open a code block right after a command.
func cutWord(text string) (word, rest string) {
	text = strings.TrimLeftFunc(text, isBlank)
	end := strings.IndexFunc(text, unicode.IsSpace)
	if end < 0 {
		end = len(text)
	}
	if tick := strings.IndexByte(text[:end], '`'); tick > 0 {
		end = tick
	}
	if tidy := charset.Tidy(text[:end]); tidy != "" {
		return tidy, text[end:]
	}
	return text[:end], text[end:]
}

func isBlank(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) }

// dropSeparator removes what stands between a command and its input, so that
// the input's first line is line 1.
func dropSeparator(text string) string {
	return strings.TrimPrefix(strings.TrimLeft(text, " \t\r\u00a0"), "\n")
}
