package stress

import (
	"cmp"
	"context"
	"regexp"
	"slices"
	"strings"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/program"
	"moobot/bot/internal/route"
	"moobot/internal/charset"
	"moobot/internal/chat"
	"moobot/solver"
)

// The three programs of /stress, in the order in which they are typed.
const (
	mine = iota
	correct
	generator
)

var roles = [...]struct {
	param string
	// fileName recognises a file that has this role.
	fileName *regexp.Regexp
}{
	mine:      {"mine", regexp.MustCompile(`(?i)^(my|mine|wrong|wa\b|fast|내)`)},
	correct:   {"correct", regexp.MustCompile(`(?i)^(correct|right|ref|brute|naive|slow|ans|ac\b|정답)`)},
	generator: {"generator", regexp.MustCompile(`(?i)^(gen|생성)`)},
}

type source program.Sent

func (s source) isEmpty() bool { return s.Code == "" }

// material is what came with a call. Any of it may be missing.
type material struct {
	programs [len(roles)]source
	// page is examples and constraints, which stand in for the generator.
	page string
}

// args returns what brings the same material again.
func (m material) args(problem string) route.StressArgs {
	return route.StressArgs{
		Problem:   problem,
		Mine:      program.Tagged(m.programs[mine].Source),
		Correct:   program.Tagged(m.programs[correct].Source),
		Generator: cmp.Or(m.page, program.Tagged(m.programs[generator].Source)),
	}
}

// fileNames returns the name of each role's file, if there were several to mix up.
func (m material) fileNames() (names []string) {
	files := 0
	for _, p := range m.programs {
		names = append(names, cmp.Or(p.File, "-"))
		if p.File != "" {
			files++
		}
	}
	if files < 2 {
		return nil
	}
	return names
}

// reader gives each role the program that is meant for it. Those that do not say are
// loose, and fill the roles that are left, in order.
type reader struct {
	material
	loose []source
	pages int
}

func read(ctx context.Context, c dispatch.Call, args route.StressArgs) (material, error) {
	var r reader
	for role, text := range []string{args.Mine, args.Correct, args.Generator} {
		r.addText(role, text, c.HasMaterial())
	}
	if err := r.addFiles(ctx, c, c.Attachments); err != nil {
		return material{}, err
	}
	if c.HasQuoted() && r.programs[mine].isEmpty() && r.loose == nil {
		quoted, err := c.Quoted(ctx)
		if err != nil {
			return material{}, err
		}
		r.addText(mine, quoted.Text, true)
		if err := r.addFiles(ctx, c, quoted.Attachments); err != nil {
			return material{}, err
		}
	}
	return r.finish(args.Problem != "")
}

// addText reads what was typed for a role. A caption goes with a file, and need hold no program.
func (r *reader) addText(role int, text string, isCaption bool) {
	blocks := program.InText(r.withoutPage(text))
	if len(blocks) > 1 || role == mine && isCaption {
		r.addLoose(slices.DeleteFunc(blocks, func(s program.Sent) bool { return s.Language == nil }))
	} else if blocks != nil {
		r.programs[role] = source(blocks[0])
	}
}

func (r *reader) addFiles(ctx context.Context, c dispatch.Call, files []chat.Attachment) error {
	if err := program.CheckFiles(files); err != nil {
		return err
	}
	for _, file := range files {
		text, err := program.Download(ctx, c, file)
		if err != nil {
			return err
		}
		if text = r.withoutPage(text); text == "" {
			continue
		}
		found := program.InFile(file, text)
		if role, meant := r.roleOf(file); meant && len(found) == 1 {
			r.programs[role] = source(found[0])
		} else {
			r.addLoose(found)
		}
	}
	return nil
}

func (r *reader) addLoose(found []program.Sent) {
	for _, sent := range found {
		r.loose = append(r.loose, source(sent))
	}
}

// withoutPage keeps any page that a text holds, and returns the rest.
func (r *reader) withoutPage(text string) string {
	page, rest := cutPage(charset.Decode(text))
	if page != "" {
		r.page = page
		r.pages++
	}
	return rest
}

// roleOf returns the free role that a file says it has.
func (r *reader) roleOf(file chat.Attachment) (int, bool) {
	for i, role := range roles {
		meant := strings.HasPrefix(file.Param, role.param) || file.Param == "" && role.fileName.MatchString(file.Name)
		if meant && r.programs[i].isEmpty() {
			return i, true
		}
	}
	return 0, false
}

func (r *reader) finish(hasProblem bool) (material, error) {
	for role := range r.programs {
		if r.programs[role].isEmpty() && len(r.loose) > 0 {
			r.programs[role] = r.loose[0]
			r.loose = r.loose[1:]
		}
	}
	// What is no program was meant as a page, whose reader then says what it lacks.
	if third := r.programs[generator]; hasProblem && r.page == "" && third.Language == nil {
		r.page = third.Code
		r.programs[generator] = source{}
	}
	switch {
	case r.pages > 1:
		return material{}, dispatch.Refuse(solver.Say("stress.two_pages"))
	case len(r.loose) > 0 || r.page != "" && !r.programs[generator].isEmpty():
		return material{}, dispatch.Refuse(solver.Say("stress.three"))
	}
	return r.material, nil
}
