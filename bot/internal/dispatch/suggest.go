package dispatch

import (
	"context"
	"strings"
	"time"

	"moobot/internal/chat"
	"moobot/internal/study"
)

const (
	mostSuggested = 25
	// suggestTimeout is short, since the next key makes a suggestion useless.
	suggestTimeout = 2 * time.Second
)

// Suggest lists the problems whose names hold what has been typed: the shipped ones,
// the group's assigned links, and then the rest. Past the rate or the bound on work
// it lists none.
func (d *Dispatcher) Suggest(ctx context.Context, from chat.Origin, typed string) []chat.Choice {
	ctx, cancel := context.WithTimeout(ctx, suggestTimeout)
	defer cancel()
	c := d.newCall(from, chat.Content{})
	if from.Unlisted || !d.rates.maySuggest(from, d.now()) || c.enter(ctx) != nil {
		return nil
	}
	defer c.leave()
	c.Catalog = c.viewOfCaller(ctx)
	c.ReadLanguages(ctx)
	choices, err := Recover(func() ([]chat.Choice, error) { return c.For(ctx, false).suggest(typed), nil })
	if err != nil {
		d.log.ErrorContext(ctx, "a suggestion failed", "error", err)
	}
	return choices
}

func (c Call) suggest(typed string) (choices []chat.Choice) {
	wanted := strings.ToLower(strings.TrimSpace(typed))
	offer := func(label, value, otherNames string) {
		if strings.Contains(strings.ToLower(label+" "+otherNames), wanted) {
			choices = append(choices, chat.Choice{Label: label, Value: value})
		}
	}
	for _, problem := range c.Catalog.Shipped() {
		offer(c.Plain(problem.Name), c.Catalog.TypedName(problem.Ref), strings.Join(problem.Aliases, " ")+" "+problem.Ref.ID)
	}
	for _, a := range study.Current(c.Catalog.Assignments(), c.d.now()) {
		for i, task := range a.Tasks {
			// No search finds a problem on another site.
			if problem, err := c.Catalog.OfTask(task); err == nil && problem.Link != "" {
				offer(a.Label(i)+" "+c.Plain(problem.Name), a.Label(i), problem.Link)
			}
		}
	}
	found, _ := c.Catalog.Search(typed, mostSuggested)
	for _, problem := range found {
		choices = append(choices, chat.Choice{Label: c.Plain(problem.Name), Value: c.Catalog.TypedName(problem.Ref)})
	}
	return choices
}
