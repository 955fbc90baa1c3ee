package dispatch

import (
	"slices"
	"strings"

	"moobot/internal/catalog"
	"moobot/internal/chat"
	"moobot/solver"
)

// validated checks the values that came with a call, however they came, and gives
// each choice and problem its one spelling.
func (c Call) validated() (Call, error) {
	for _, param := range c.command.Params {
		value := c.target.args.Get(param.Name.String())
		var err error
		switch {
		case len(value) > maxInput:
			err = errInputTooLong
		case value == "":
		case param.Kind == chat.ProblemParam:
			c, err = c.withProblem(value)
		case param.Kind == chat.ChoiceParam:
			c, err = c.withChoice(param, value)
		}
		if err != nil {
			return c, err
		}
	}
	if own := c.command.declared.Problem; own != nil {
		c.Problem = own
	}
	return c, nil
}

func (c Call) withProblem(name string) (Call, error) {
	if c.command.declared.FindsProblem {
		c.Problem = c.Catalog.Reserved(name)
		return c, nil
	}
	problem, err := c.FindAble(name, c.command.declared.Ability)
	return c.About(problem), err
}

// FindAble is [Call.Find] that refuses a problem which lacks an ability.
func (c Call) FindAble(name string, ability catalog.Ability) (*catalog.Problem, error) {
	problem, err := c.Find(name)
	if err != nil {
		return nil, err
	}
	return problem, c.Catalog.Require(problem, ability)
}

// Find returns the problem that a name means, or nil for no name.
func (c Call) Find(name string) (*catalog.Problem, error) {
	if strings.TrimSpace(name) == "" {
		return nil, nil //nolint:nilnil // naming no problem is no fault
	}
	return c.Catalog.Find(name)
}

func (c Call) withChoice(param chat.Param, value string) (Call, error) {
	i := slices.IndexFunc(param.Choices, func(choice chat.Name) bool {
		return choice.Is(value) || isSpelling(choice.String(), value)
	})
	if i < 0 {
		said := solver.Say("error.unknown_choice").With("found", solver.Clip(value, 40))
		return c, Refuse(said.With("choices", param.ListChoices(c.Lang)))
	}
	c.target = c.target.with(param.Name.String(), param.Choices[i].String())
	return c, nil
}

var looseSpelling = strings.NewReplacer("-", "", "_", "", "iz", "is")

// isSpelling lets "lang", "timezone", "organizers" and "fines" name their choices.
func isSpelling(choice, word string) bool {
	const shortest = 4
	word = looseSpelling.Replace(strings.ToLower(word))
	return len(word) >= shortest && strings.HasPrefix(looseSpelling.Replace(choice)+"s", word)
}
