package bot

import (
	"context"
	"slices"
	"strings"

	"moobot/internal/chat"
	"moobot/internal/study"
)

const mostSuggested = 25

// Suggest lists the problems whose names hold what has been typed: the built-in ones,
// the channel's assigned links, and then those from folders.
func (b *Bot) Suggest(ctx context.Context, from chat.Origin, typed string) (choices []chat.Choice) {
	c := &call{Origin: from}
	b.speak(ctx, c, false)
	offer := func(label, value string, names ...string) {
		if strings.Contains(strings.ToLower(label+" "+strings.Join(names, " ")), strings.ToLower(strings.TrimSpace(typed))) {
			choices = append(choices, chat.Choice{Label: label, Value: value})
		}
	}
	for _, problem := range b.problems {
		offer(c.Plain(problem.Title()), problem.ID, append(slices.Clip(problem.Aliases), problem.ID)...)
	}
	assignments, _ := b.store.Assignments(ctx, here(ctx, c)) // the catalogue's are still worth offering
	for _, a := range study.Current(assignments, b.now()) {
		for i, task := range a.Tasks {
			if task.IsLink() {
				offer(a.Label(i)+" "+task.Title, a.Label(i))
			}
		}
	}
	found, _ := b.search(ctx, c, typed, mostSuggested)
	for _, problem := range found {
		choices = append(choices, chat.Choice{Label: problem.Name(), Value: problem.ID})
	}
	return choices
}
