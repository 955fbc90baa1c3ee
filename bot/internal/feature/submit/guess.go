package submit

import (
	"context"
	"regexp"
	"slices"
	"strings"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/program"
	"moobot/internal/catalog"
	"moobot/internal/catalog/ref"
	"moobot/internal/catalog/site"
	"moobot/internal/chat"
	"moobot/internal/store"
	"moobot/internal/study"
	"moobot/solver"
)

// guessProblem goes by the words around a program, by the program itself, and by what
// its message was judged for before. It returns a key, or "" rather than take a chance.
func (f Feature) guessProblem(ctx context.Context, c dispatch.Call, p program.Program) string {
	var suspected []ref.Problem
	for _, native := range c.Catalog.Solvers() {
		if native.Shape.InProgram(p.Code) {
			suspected = append(suspected, c.Catalog.OfSolver(native).Ref)
		}
	}
	named := namedIn(c.Catalog, p.Talk)
	if len(named) > 1 {
		return ""
	}
	if len(named) == 1 {
		contradicted := suspected != nil && named[0].Native() != nil && !slices.Contains(suspected, named[0].Ref)
		if contradicted {
			return ""
		}
		return c.Key(named[0])
	}
	earlier := f.judgedAs(ctx, c, p.Posting.ID)
	if earlier.IsZero() && len(suspected) == 1 {
		return c.Catalog.Key(suspected[0])
	}
	return c.Catalog.Key(earlier)
}

func (f Feature) judgedAs(ctx context.Context, c dispatch.Call, message chat.MessageID) ref.Problem {
	if message == "" {
		return ref.Problem{}
	}
	key := store.MessageKey{Space: c.Space, Channel: c.Channel, ID: message}
	problem, _ := f.Store.JudgedAs(ctx, key) // the store logs its failures, and without it nothing is judged
	return problem
}

var (
	// everydayWords name problems, but people also use them of other things.
	everydayWords = []string{"message", "messages", "shell", "메시지", "메세지"}
	// pasteName is what Discord calls a long paste, also once it has been saved.
	pasteName   = regexp.MustCompile(`message[ (\d)]*\.txt`)
	problemWord = regexp.MustCompile(`\b(problem|game|judge|submit)\b|문제|게임|채점`)
	talkWord    = regexp.MustCompile(`[\pL\d]+([/-][\pL\d]+)*`)
	// idLike is what cannot be an ordinary word.
	idLike = regexp.MustCompile(`/|^\d{4,}번?$`)
)

// namedIn returns the problems that some talk names.
func namedIn(view catalog.View, talk string) (named []*catalog.Problem) {
	const mostWords = 40
	add := func(found []*catalog.Problem) {
		if len(found) == 1 && !slices.ContainsFunc(named, func(p *catalog.Problem) bool { return p.Ref == found[0].Ref }) {
			named = append(named, found[0])
		}
	}
	talk = solver.Clip(talk, 100*mostWords)
	for _, mention := range slices.Backward(site.Mentions(talk)) {
		add(view.Lookup(talk[mention.Start:mention.End]))
		talk = talk[:mention.Start] + talk[mention.End:]
	}
	words := talkWord.FindAllString(pasteName.ReplaceAllString(strings.ToLower(talk), ""), mostWords)
	for i, word := range words {
		around := strings.Join(words[max(i-1, 0):min(i+2, len(words))], " ")
		stressed := len(words) <= 2 && i == 0 || problemWord.MatchString(around)
		distinctive := idLike.MatchString(word) || i == 0 && study.IsLabel(word) || view.Reserved(word) != nil && !slices.Contains(everydayWords, word)
		if !stressed && !distinctive {
			continue
		}
		found := view.Lookup(word)
		if labelled, err := view.Find(word); err == nil && study.IsLabel(word) {
			found = []*catalog.Problem{labelled}
		}
		add(found)
	}
	return named
}
