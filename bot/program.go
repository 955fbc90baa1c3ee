package bot

import (
	"context"
	"encoding/json"
	"errors"
	"regexp"
	"slices"
	"strings"

	"moobot/internal/chat"
	"moobot/internal/judge/language"
	"moobot/internal/store"
	"moobot/solver"
)

// postingArg carries a program's posting on a button, along with its code.
const postingArg = "of"

var errSourceTooLong = refuse(solver.Say("submit.too_long").Num("limit", language.MaxSource>>10))

// program is a source, and the message that holds it if one does.
type program struct {
	language.Source
	posting chat.Posting
}

// program returns the source in a call's own text or files, or else in the message
// that it replies to. If there is none, the error is errIncomplete.
func (b *Bot) program(ctx context.Context, c *call) (program, error) {
	own := chat.Content{Text: c.text(), Attachments: c.attachments, Posting: c.posting}
	if carried := c.args.Get(postingArg); carried != "" && json.Unmarshal([]byte(carried), &own.Posting) != nil {
		return program{}, errExpired
	}
	found, err := b.programIn(ctx, own)
	if err == nil && !found.Sure && c.quoted != nil {
		var quoted chat.Content
		if quoted, err = b.quotedContent(ctx, c); err == nil {
			found, err = b.programIn(ctx, quoted)
			found.Talk += " " + own.Text
		}
	}
	switch {
	case err != nil:
		return found, err
	case len(found.Code) > language.MaxSource+1: // a final newline may have been added
		return found, errSourceTooLong
	case found.Code == "":
		return found, errIncomplete
	}
	return found, nil
}

// programIn prefers a file to a caption that only looks a little like code.
func (b *Bot) programIn(ctx context.Context, content chat.Content) (program, error) {
	found := program{language.Read("", content.Text), content.Posting}
	files := slices.DeleteFunc(slices.Clone(content.Attachments), isBinary)
	if len(files) == 0 && len(content.Attachments) > 0 && found.Code == "" {
		return found, refuse(solver.Say("error.not_text").With("name", solver.Clip(content.Attachments[0].Name, 60)))
	}
	var tooLong error
	for _, file := range files[:min(len(files), maxFiles)] {
		if found.Sure {
			break
		}
		data, err := b.download(ctx, file, 4*language.MaxSource) // room for UTF-16 and CRLF
		if errors.Is(err, chat.ErrTooLarge) {
			tooLong = errSourceTooLong
			continue
		} else if err != nil {
			return found, err
		}
		if source := language.Read(file.Name, string(data)); source.Language != nil || found.Language == nil {
			found.Source, found.Talk = source, content.Text+" "+file.Name
		}
	}
	if found.Sure {
		return found, nil
	}
	return found, tooLong
}

// holdsProgram reports whether a call's own text or files are source code.
func (b *Bot) holdsProgram(ctx context.Context, c *call) bool {
	c.attachments = readOnce(c.attachments)
	found, _ := b.programIn(ctx, chat.Content{Text: c.text(), Attachments: c.attachments}) // whatever went wrong, solving will say so
	return found.Sure
}

// asSubmission turns a call to solve into one to judge.
func (b *Bot) asSubmission(c *call) *call {
	code := c.text()
	c.command, c.args = b.find("submit"), nil
	c.set("code", code)
	return c
}

// carry puts a program into the call's arguments, so that a button can repeat it.
func (c *call) carry(p program) {
	if c.set("code", tagged(p.Source)); p.posting.ID != "" {
		encoded, _ := json.Marshal(p.posting) // strings and times always encode
		c.set(postingArg, string(encoded))
	}
}

// tagged spells a source so that it reads back in the same language.
func tagged(s language.Source) string {
	if s.Language == nil {
		return s.Code
	}
	return s.Language.ID + "\n" + s.Code
}

// everydayWords name problems, but people also use them of other things.
var everydayWords = []string{"message", "messages", "shell", "메시지", "메세지"}

// pasteName is what Discord calls a long paste, also once it has been saved.
var pasteName = regexp.MustCompile(`message[ (\d)]*\.txt`)

// guessProblem goes by the words around a program, by the program itself, and by what
// its message was judged for before. It returns "" rather than take a chance.
func (b *Bot) guessProblem(ctx context.Context, c *call, p program) (id string) {
	var suspected []string
	for _, problem := range b.problems {
		if problem.Shape.InProgram(p.Code) {
			suspected = append(suspected, problem.ID)
		}
	}
	switch named, earlier := b.namedIn(ctx, c, p.Talk), b.earlierProblem(ctx, c, p.posting.ID); {
	case len(named) == 1 && (suspected == nil || slices.Contains(suspected, named[0]) || b.problems.Find(named[0]) == nil):
		return named[0]
	case named == nil && earlier == "" && len(suspected) == 1:
		return suspected[0]
	case named == nil:
		return earlier
	}
	return ""
}

var (
	problemWord = regexp.MustCompile(`\b(problem|game|judge|submit)\b|문제|게임|채점`)
	talkWord    = regexp.MustCompile(`[\pL\d]+([/-][\pL\d]+)*`)
	// idLike is what cannot be an ordinary word.
	idLike = regexp.MustCompile(`/|^\d{4,}번?$`)
)

// namedIn returns the ids of the problems that some talk names.
func (b *Bot) namedIn(ctx context.Context, c *call, talk string) (ids []string) {
	const mostWords = 40
	words := talkWord.FindAllString(pasteName.ReplaceAllString(strings.ToLower(talk), ""), mostWords)
	for i, word := range words {
		stressed := len(words) <= 2 && i == 0 || problemWord.MatchString(strings.Join(words[max(i-1, 0):min(i+2, len(words))], " "))
		id := ""
		if problem := b.problems.Find(word); problem != nil && (stressed || !slices.Contains(everydayWords, word)) {
			id = problem.ID
		} else if problem == nil && (stressed || idLike.MatchString(word)) {
			if found := b.broughtAs(ctx, c, word); len(found) == 1 {
				id = found[0].ID
			}
		}
		if id != "" && !slices.Contains(ids, id) {
			ids = append(ids, id)
		}
	}
	return ids
}

func (b *Bot) earlierProblem(ctx context.Context, c *call, message chat.MessageID) (id string) {
	if message != "" {
		id, _ = b.store.JudgedAs(ctx, store.MessageKey{Space: c.Space, Channel: c.Channel, ID: message}) // without the database nothing is judged
	}
	return id
}
