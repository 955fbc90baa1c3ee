package dispatch

import (
	"context"
	"strings"
	"unicode"

	"moobot/bot/internal/words"
	"moobot/internal/chat"
	"moobot/internal/phrase"
	"moobot/solver"
)

// Guesses returns the commands that a word may have been meant as.
func (c Call) Guesses(word string) []phrase.Guess {
	var names []chat.Name
	for _, command := range c.d.table {
		names = append(names, command.Names...)
	}
	return phrase.Guesses(word, names, c.isProblem)
}

// mistyped returns the commands that a text without a slash may start with, and the rest
// of it. It wants more than a likeness, since many short words are one key from a command.
func (c Call) mistyped(text string) (guesses []phrase.Guess, rest string) {
	const distinctive = 5 // bytes
	word, rest := words.Cut(strings.TrimLeft(text, `/\! `))
	guesses = c.Guesses(word)
	if guesses == nil {
		return nil, ""
	}
	next, _ := words.Cut(rest)
	hasArgument := guesses[0].Glued != "" || strings.IndexFunc(next, unicode.IsDigit) == 0 || c.isProblem(next)
	if hasArgument || len(word) >= distinctive && !c.d.book().IsSentence(rest) {
		return guesses, rest
	}
	return nil, ""
}

// offerGuesses refuses a mistyped command, with a button for each guess that carries
// the rest of the message.
func (c Call) offerGuesses(ctx context.Context, typed string, guesses []phrase.Guess, rest string) error {
	ask := solver.Say("typo.ask").With("name", guesses[0].Name.String())
	if len(guesses) > 1 {
		ask = solver.Say("typo.ask_several")
	}
	return c.RefuseWith(func(c Call) []chat.Block {
		lines := []solver.Text{ask.With("found", solver.Clip(typed, 40))}
		var buttons chat.Buttons
		for _, guess := range guesses {
			text := guess.Glued + rest
			meant, err := c.fromCommand(ctx, c.d.table.Find(guess.Name.String()), nil, text)
			var button chat.Buttons
			if err == nil {
				button = c.Button(ctx, solver.Literal(guess.Name[c.Lang]+preview(text)), meant.Target())
			}
			if button == nil {
				lines = append(lines, solver.Say("typo.usage").With("usage", meant.Usage()))
			}
			buttons = append(buttons, button...)
		}
		if len(c.Attachments) > 0 {
			lines = append(lines, solver.Say("typo.no_file"))
		} else if c.quotesMaterial(ctx) {
			lines = append(lines, solver.Say("typo.no_quoted"))
		}
		return chat.WithButtons([]chat.Block{c.Lines(lines...)}, buttons)
	})
}

// preview is the start of a command's text, for its button.
func preview(text string) string {
	const length = 20
	text, _, _ = strings.Cut(text, "`")
	line, _, _ := strings.Cut(strings.TrimSpace(text), "\n")
	return strings.TrimRight(" "+solver.Clip(line, length), " \r")
}
