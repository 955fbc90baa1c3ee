package bot

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"moobot/internal/charset"
	"moobot/internal/chat"
	"moobot/solver"
)

var slashWord = regexp.MustCompile(`^/\pL[\pL\d_-]*$`)

// parseMessage reads text that was addressed to the bot: a command, whose slash
// is optional, or else something to solve.
func (b *Bot) parseMessage(c *call, text string) error {
	word, rest := cutWord(text)
	if strings.EqualFold(word, "/moobot") { // as Slack spells commands
		word, rest = cutWord(rest)
		text = word + " " + rest
	}
	c.command = b.find(strings.TrimPrefix(word, "/"))
	switch {
	case c.command != nil:
		return b.parseArgs(c, rest)
	case slashWord.MatchString(word):
		return refuse(solver.Say("error.unknown_command").With("found", solver.Clip(word, 40)))
	case strings.TrimSpace(text) == "" && len(c.attachments) == 0 && c.quoted == nil:
		c.command = b.find("help")
	default:
		c.command = b.find("solve")
		// A number that is also a problem's alias is still just a number here.
		if b.problems.Find(word) != nil && strings.ContainsFunc(word, unicode.IsLetter) {
			return b.parseArgs(c, text)
		}
		c.set("input", text)
	}
	return nil
}

// parseArgs hands out words to the parameters in order. An optional parameter
// lets a word that does not fit it pass on, and "name:value" names one.
func (b *Bot) parseArgs(c *call, text string) error {
	params := c.command.Params
	for word, rest := cutWord(text); word != ""; word, rest = cutWord(text) {
		if param, value, ok := namedArg(c.command, word); ok {
			switch {
			case takesText(param):
				c.set(param.Name.String(), value+rest)
				return nil
			case value == "":
				value, rest = cutWord(rest)
			}
			c.set(param.Name.String(), value)
			text = rest
			continue
		}
		next := slices.IndexFunc(params, func(p chat.Param) bool { return c.args.Get(p.Name.String()) == "" && b.fits(p, word, rest) })
		if next < 0 {
			return refuse(solver.Say("error.extra_word").With("found", solver.Clip(word, 40)).With("usage", c.usage()))
		}
		if takesText(params[next]) {
			c.set(params[next].Name.String(), dropSeparator(text))
			return nil
		}
		c.set(params[next].Name.String(), word)
		params, text = params[next+1:], rest
	}
	return nil
}

func (b *Bot) fits(param chat.Param, word, rest string) bool {
	switch param.Kind {
	case chat.FileParam:
		return false
	case chat.ProblemParam:
		// A lone unknown word was meant as a name, and gets the better error as one.
		return b.problems.Find(word) != nil || isName(word) && (param.Required || strings.TrimSpace(rest) == "")
	case chat.ChoiceParam:
		return isName(word)
	default:
		return true
	}
}

func isName(word string) bool {
	return !strings.ContainsFunc(word, func(r rune) bool { return !unicode.IsLetter(r) && r != '-' && r != '_' }) &&
		!strings.ContainsAny(word, "만억") // 십억 is a number
}

func namedArg(c *command, word string) (param chat.Param, value string, ok bool) {
	at := strings.IndexAny(word, ":=")
	for _, param := range c.Params {
		// "Input:" is a page's heading, which the paste reader wants to see.
		if at > 0 && isCalled(param.Name, word[:at]) && param.Kind != chat.FileParam && (param.Kind != chat.LongParam || at+1 < len(word)) {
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

// validate checks the values that came with a call, however they came, and
// gives each choice and problem its one spelling.
func (b *Bot) validate(c *call) error {
	for _, param := range c.command.Params {
		name := param.Name.String()
		value := c.args.Get(name)
		switch {
		case len(value) > maxInput:
			return errInputTooLong
		case value == "":
		case param.Kind == chat.ProblemParam:
			if c.problem = b.problems.Find(strings.TrimSpace(value)); c.problem == nil {
				return refuse(solver.Say("error.unknown_problem").With("found", solver.Clip(value, 40)).With("problems", b.problems.String()))
			}
		case param.Kind == chat.ChoiceParam:
			i := slices.IndexFunc(param.Choices, func(choice chat.Name) bool { return isCalled(choice, value) || sameStem(choice.String(), value) })
			if i < 0 {
				return refuse(solver.Say("error.unknown_choice").With("found", solver.Clip(value, 40)).With("choices", listChoices(param, c.Lang)))
			}
			c.set(name, param.Choices[i].String())
		}
	}
	if c.command.problem != nil {
		c.problem = c.command.problem
	}
	return nil
}

// sameStem lets "lang", "timezone" and "organizers" name their choices.
func sameStem(choice, word string) bool {
	const stem = 4
	return len(choice) >= stem && len(word) >= stem && strings.EqualFold(choice[:stem], word[:stem])
}

func listChoices(param chat.Param, lang chat.Lang) string {
	names := make([]string, len(param.Choices))
	for i, choice := range param.Choices {
		names[i] = choice[lang]
	}
	return strings.Join(names, ", ")
}
