package dispatch

import (
	"context"
	"errors"
	"slices"
	"strings"

	"moobot/bot/internal/words"
	"moobot/internal/catalog"
	"moobot/internal/chat"
	"moobot/internal/phrase"
	"moobot/internal/study"
	"moobot/solver"
)

// fromPhrase resolves a request in a member's own words, if the text is one.
func (c Call) fromPhrase(ctx context.Context, text string) (Call, bool) {
	for said := range c.d.book().Requests(text) {
		takesFiles := c.d.endpoint(said.Route).command.takesFiles()
		switch {
		case len(c.Attachments) > 0 && !takesFiles,
			said.Problem != "" && !c.isProblem(said.Problem),
			said.Input != "" && !hasLetter(said.Problem): // numbers alone are all input
			continue
		}
		if takesFiles && !c.quotesMaterial(ctx) {
			c.quoted = nil
		}
		c.written = said.Written
		return c.routedTo(Target{route: said.Route}.with(problemArg, said.Problem).with(inputArg, said.Input)), true
	}
	return c, false
}

// isProblem takes only a whole name, so that "almost done" is not about Almost Prime.
func (c Call) isProblem(name string) bool {
	if study.IsLabel(name) || c.Catalog.Lookup(name) != nil {
		return true
	}
	link, rest := c.Catalog.CutLinkTitle(name)
	return link != nil && rest == ""
}

// quotesMaterial reports whether the call replies to what may be a member's input or
// program. People also reply just to stay in a conversation.
func (c Call) quotesMaterial(ctx context.Context) bool {
	if !c.HasQuoted() {
		return false
	}
	quoted, err := c.Quoted(ctx)
	if err != nil {
		return true
	}
	return quoted.Posting.Author != "" && (len(quoted.Attachments) > 0 || !phrase.IsProse(quoted.Text))
}

// reconsider answers a message without a slash that has been refused. If it was no
// attempt at a command or an input, the refusal would make no sense to its author.
func (c Call) reconsider(ctx context.Context, refused error) (chat.Reply, error) {
	first, rest := words.Cut(c.unslashed)
	isTalk := phrase.IsProse(c.unslashed)
	if command := c.d.table.Find(strings.TrimRight(first, endMarks)); command != nil {
		isTalk = c.d.book().IsSentence(rest) && !c.startsArguments(command, rest)
	} else if guesses, rest := c.mistyped(c.unslashed); guesses != nil {
		return chat.Reply{}, c.offerGuesses(ctx, first, guesses, rest)
	}
	if !isTalk || len(c.Attachments) > 0 || c.quotesMaterial(ctx) {
		return chat.Reply{}, refused
	}
	c.written = phrase.Language(c.unslashed)
	reply, err := c.Forward(ctx, Target{route: c.d.menuCommand.declared.Handler.route})
	reply.Blocks = append(c.For(ctx, false).Paragraphs(solver.Say("talk.menu")), reply.Blocks...)
	return reply, err
}

// startsArguments reports whether a text starts with a problem or with one of a command's choices.
func (c Call) startsArguments(command *Entry, text string) bool {
	word, _ := words.Cut(text)
	isChoice := func(param chat.Param) bool {
		return slices.ContainsFunc(param.Choices, func(choice chat.Name) bool { return choice.Is(word) })
	}
	return c.isProblem(word) || slices.ContainsFunc(command.Params, isChoice)
}

// isRefusal reports whether an error is about what was sent.
func isRefusal(err error) bool {
	_, refused := errors.AsType[*refusal](err)
	_, lacking := errors.AsType[*catalog.Error](err)
	return refused || lacking
}
