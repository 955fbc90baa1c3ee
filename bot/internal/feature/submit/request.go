package submit

import (
	"encoding/json"
	"strings"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/program"
	"moobot/bot/internal/route"
	"moobot/bot/internal/words"
	"moobot/internal/chat"
)

// intent is what a member wants of /submit.
type intent int

const (
	toJudge intent = iota
	// toTick says that they are done, and toUndo that they are not after all.
	toTick
	toUndo
)

// request is one use of /submit, as far as it has been read.
type request struct {
	intent intent
	route.PostedArgs
}

// target returns what makes the same request again.
func (r request) target() dispatch.Target {
	switch {
	case r.intent == toTick:
		return route.Tick.To(r.PostedArgs)
	case r.intent == toUndo:
		return undoRoute.To(r.PostedArgs)
	case r.Posting != "" || r.Input != "":
		return postedRoute.To(r.PostedArgs)
	}
	return route.Submit.To(route.SubmitArgs{Problem: r.Problem, Code: r.Code})
}

// withWholeTitle takes the rest of a link's title, which was typed without quotes, out of the code.
func (r request) withWholeTitle(c dispatch.Call) request {
	if c.Problem != nil || r.Problem == "" {
		return r
	}
	if link, rest := c.Catalog.CutLinkTitle(r.Problem + " " + r.Code); link != nil {
		r.Problem = c.Key(link)
		r.Code = words.DropSeparator(rest)
	}
	return r
}

// withTypedIntent takes a leading "done" or "undo" out of the code.
func (r request) withTypedIntent() request {
	word, rest := words.Cut(r.Code)
	switch {
	case words.Is(word, "done", "완료") && !strings.HasPrefix(strings.TrimSpace(rest), "="):
		r.intent = toTick
		r.Code = words.DropSeparator(rest)
	case words.Is(word, "undo", "취소") && strings.TrimSpace(rest) == "":
		r.intent = toUndo
		r.Code = ""
	}
	return r
}

// content returns where the program should be.
func (r request) content(c dispatch.Call) (chat.Content, error) {
	content := chat.Content{Text: r.Code, Attachments: c.Attachments, Posting: c.Posting}
	if r.Posting != "" && json.Unmarshal([]byte(r.Posting), &content.Posting) != nil {
		return content, dispatch.ErrExpired
	}
	return content, nil
}

// withProgram returns the request with a program that may have come from a file or another message.
func (r request) withProgram(p program.Program) request {
	r.Code = program.Tagged(p.Source)
	if p.Posting.ID != "" {
		encoded, _ := json.Marshal(p.Posting) // strings and times always encode
		r.Posting = string(encoded)
	}
	return r
}
