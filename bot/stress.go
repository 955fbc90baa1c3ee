package bot

import (
	"cmp"
	"context"
	"errors"
	"regexp"
	"slices"
	"strings"

	"moobot/internal/catalog/folder"
	"moobot/internal/chat"
	"moobot/internal/judge/language"
	"moobot/internal/store"
	"moobot/solver"
)

// roles are the three programs of /stress, in the order in which they are typed.
var roles = []struct {
	param string
	// fileName recognises a file that has this role.
	fileName *regexp.Regexp
}{
	{"mine", regexp.MustCompile(`(?i)^(my|mine|wrong|wa\b|fast|내)`)},
	{"correct", regexp.MustCompile(`(?i)^(correct|right|ref|brute|naive|slow|ans|ac\b|정답)`)},
	{"generator", regexp.MustCompile(`(?i)^(gen|생성)`)},
}

func (b *Bot) stressParams() (params []chat.Param) {
	for _, role := range roles {
		params = append(params, required(b.param(role.param, chat.LongParam)))
	}
	for _, role := range roles {
		params = append(params, b.param(role.param+"-file", chat.FileParam))
	}
	return params
}

func (b *Bot) stress(ctx context.Context, c *call) (reply chat.Reply, err error) {
	if why := b.whyNoJudging(ctx, c); why != nil {
		return reply, refuse(*why)
	}
	programs, files, err := b.threePrograms(ctx, c)
	if err != nil {
		return reply, err
	}
	for i, source := range programs {
		c.set(roles[i].param, tagged(source))
	}
	if slices.ContainsFunc(programs, func(s language.Source) bool { return s.Code == "" }) {
		return reply, errIncomplete
	}
	for _, source := range programs {
		if len(source.Code) > language.MaxSource+1 {
			return reply, errSourceTooLong
		} else if err := b.checkLanguage(ctx, c, source); err != nil {
			return reply, err
		}
	}
	named := func(i int) folder.Named {
		return folder.Named{Name: roles[i].param + "." + programs[i].Language.ID, Code: programs[i].Code}
	}
	s := b.newSubmission(c, chat.Posting{})
	s.Language, s.Code, s.Public = programs[0].Language.ID, programs[0].Code, c.posting.ID != "" && !c.Direct
	e := errand{Command: "stress", Reference: named(1), Generator: named(2)}
	if len(files) > 1 {
		for _, source := range programs {
			e.Files = append(e.Files, cmp.Or(files[source.Code], "-"))
		}
	}
	return b.send(ctx, c, e, s)
}

// castOf says which file was taken for which program.
func castOf(s store.Submission) []solver.Text {
	if files := errandOf(s).Files; len(files) == len(roles) {
		return []solver.Text{solver.Say("stress.cast").With("mine", files[0]).With("correct", files[1]).With("generator", files[2])}
	}
	return nil
}

// threePrograms gives each role the program that is meant for it. Those that do not
// say fill the roles that are left, in order. files has the name of each code's file.
func (b *Bot) threePrograms(ctx context.Context, c *call) (programs []language.Source, files map[string]string, err error) {
	programs, files = make([]language.Source, len(roles)), map[string]string{}
	var loose []language.Source
	for i, role := range roles {
		if blocks := language.ReadAll(c.args.Get(role.param)); len(blocks) > 1 || i == 0 && c.attachments != nil {
			loose = append(loose, slices.DeleteFunc(blocks, func(s language.Source) bool { return s.Language == nil })...)
		} else if blocks != nil {
			programs[i] = blocks[0]
		}
	}
	for _, file := range c.attachments[:min(len(c.attachments), maxFiles)] {
		data, err := b.download(ctx, file, 4*language.MaxSource)
		if errors.Is(err, chat.ErrTooLarge) {
			return nil, nil, errSourceTooLong
		} else if err != nil {
			return nil, nil, err
		}
		source, role := language.Read(file.Name, string(data)), -1
		files[source.Code] = solver.Clip(file.Name, 40)
		for i, r := range roles {
			if programs[i].Code == "" && (strings.HasPrefix(file.Param, r.param) || file.Param == "" && r.fileName.MatchString(file.Name)) {
				role = i
			}
		}
		if blocks := language.ReadAll(string(data)); role >= 0 {
			programs[role] = source
		} else if len(blocks) == len(roles) { // a long paste that became a file
			loose = append(loose, blocks...)
		} else {
			loose = append(loose, source)
		}
	}
	for i := range programs {
		if programs[i].Code == "" && len(loose) > 0 {
			programs[i], loose = loose[0], loose[1:]
		}
	}
	if len(loose) > 0 {
		return nil, nil, refuse(solver.Say("stress.three"))
	}
	return programs, files, nil
}
