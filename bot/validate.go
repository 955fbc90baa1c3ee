package bot

import (
	"context"
	"slices"
	"strings"

	"moobot/internal/chat"
	"moobot/solver"
)

// validate checks the values that came with a call, however they came, and
// gives each choice and problem its one spelling.
func (b *Bot) validate(ctx context.Context, c *call) error {
	for _, param := range c.command.Params {
		name := param.Name.String()
		value := c.args.Get(name)
		switch {
		case len(value) > maxInput:
			return errInputTooLong
		case value == "":
		case param.Kind == chat.ProblemParam:
			if c.problem = b.problems.Find(strings.TrimSpace(value)); c.problem == nil && !c.command.ownNames {
				if err := b.resolveKnown(ctx, c); err != nil {
					return err
				}
			}
		case param.Kind == chat.ChoiceParam:
			i := slices.IndexFunc(param.Choices, func(choice chat.Name) bool { return isCalled(choice, value) || isSpelling(choice.String(), value) })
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

var looseSpelling = strings.NewReplacer("-", "", "_", "", "iz", "is")

// isSpelling lets "lang", "timezone" and "organizers" name their choices.
func isSpelling(choice, word string) bool {
	const shortest = 4
	word = looseSpelling.Replace(strings.ToLower(word))
	return len(word) >= shortest && strings.HasPrefix(looseSpelling.Replace(choice), word)
}

func listChoices(param chat.Param, lang chat.Lang) string {
	names := make([]string, len(param.Choices))
	for i, choice := range param.Choices {
		names[i] = choice[lang]
	}
	return strings.Join(names, ", ")
}
