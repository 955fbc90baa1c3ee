package route

import (
	"strings"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/words"
	"moobot/internal/chat"
)

// Released leads from the buttons of release 29867a7, which called commands with
// hidden arguments, to the actions that serve them. Those buttons are still in old
// messages, so no row may go. The first row that fits applies.
var Released = []dispatch.Rename{
	{From: "problem", Arg: "part", Value: "editorial", To: "problem.editorial"},
	{From: "problem", Arg: "part", To: "problem.hint"},
	{From: "problem", Arg: "browse", To: "problem.browse"},
	{From: "gen", Arg: "reveal", To: "gen.reveal"},
	{From: "submit", Arg: "details", To: "submit.details"},
	{From: "submit", Arg: "tick", Value: "undo", To: "submit.undo"},
	{From: "submit", Arg: "tick", To: "submit.tick"},
	{From: "submit", Arg: "of", To: "submit.posted"},
	{From: "practice", Arg: "q", To: "practice.answer"},
	{From: "quiz", Arg: "do", Value: "close", To: "quiz.close"},
	{From: "quiz", Arg: "do", Value: "next", To: "quiz.next"},
	{From: "quiz", Arg: "q", To: "quiz.answer"},
	{From: "assign", Arg: "zone", To: "assign.zone"},
	{From: "assign", Arg: "do", To: "assign.amend"},
	{From: "solutions", Arg: "by", To: "solutions.show"},
	{From: "add", Arg: "verify", To: "add.verify"},
	{From: "add", Arg: "sure", To: "add.remove", Adapt: nameFromTitle},
	{From: "forget", Arg: "sure", Value: "no", To: "forget.keep"},
	{From: "forget", Arg: "sure", To: "forget.erase"},
}

// nameFromTitle reads the name in a title such as "remove vowels".
func nameFromTitle(args chat.Args) chat.Args {
	_, name := words.Cut(args.Get("title"))
	return chat.Args{{Name: "name", Value: strings.TrimSpace(name)}}
}
