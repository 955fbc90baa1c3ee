package submit

import (
	"cmp"
	"context"
	"regexp"
	"slices"
	"strings"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/program"
	"moobot/internal/catalog/folder"
	"moobot/internal/chat"
	"moobot/internal/judge/language"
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

// sourceFile is a program, with the name of its file if it had one to itself.
type sourceFile struct {
	language.Source
	file string
}

func (s sourceFile) isEmpty() bool { return s.Code == "" }

// stressPrograms has a program for each role.
type stressPrograms [len(roles)]sourceFile

func (p *stressPrograms) named(role int) folder.Named {
	return folder.Named{Name: roles[role].param + "." + p[role].Language.ID, Code: p[role].Code}
}

// fileNames returns the name of each role's file, if there were several to mix up.
func (p *stressPrograms) fileNames() (names []string) {
	files := 0
	for _, source := range p {
		names = append(names, cmp.Or(source.file, "-"))
		if source.file != "" {
			files++
		}
	}
	if files < 2 {
		return nil
	}
	return names
}

// roleOf returns the free role that a file says it has.
func (p *stressPrograms) roleOf(file chat.Attachment) (int, bool) {
	for i, role := range roles {
		meant := strings.HasPrefix(file.Param, role.param) || file.Param == "" && role.fileName.MatchString(file.Name)
		if meant && p[i].isEmpty() {
			return i, true
		}
	}
	return 0, false
}

// readRoles gives each role the program that is meant for it. Those that do not say
// fill the roles that are left, in order.
func readRoles(ctx context.Context, c dispatch.Call, args stressArgs) (*stressPrograms, error) {
	var programs stressPrograms
	var loose []sourceFile
	for role, text := range []string{args.Mine, args.Correct, args.Generator} {
		blocks := readBlocks(text)
		if len(blocks) > 1 || role == mine && len(c.Attachments) > 0 {
			loose = append(loose, slices.DeleteFunc(blocks, func(s sourceFile) bool { return s.Language == nil })...)
		} else if blocks != nil {
			programs[role] = blocks[0]
		}
	}
	if err := program.CheckFiles(c.Attachments); err != nil {
		return nil, err
	}
	for _, file := range c.Attachments {
		text, err := program.Download(ctx, c, file)
		if err != nil {
			return nil, err
		}
		if role, meant := programs.roleOf(file); meant {
			programs[role] = readFile(file, text)
		} else if blocks := readBlocks(text); len(blocks) == len(roles) { // a long paste that became a file
			loose = append(loose, blocks...)
		} else {
			loose = append(loose, readFile(file, text))
		}
	}
	for role := range programs {
		if programs[role].isEmpty() && len(loose) > 0 {
			programs[role] = loose[0]
			loose = loose[1:]
		}
	}
	if len(loose) > 0 {
		return nil, dispatch.Refuse(solver.Say("stress.three"))
	}
	return &programs, nil
}

func readFile(file chat.Attachment, text string) sourceFile {
	return sourceFile{language.Read(file.Name, text), solver.Clip(file.Name, 40)}
}

func readBlocks(text string) (blocks []sourceFile) {
	for _, source := range language.ReadAll(text) {
		blocks = append(blocks, sourceFile{Source: source})
	}
	return blocks
}
