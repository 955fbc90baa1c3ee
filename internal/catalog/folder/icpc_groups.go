package folder

import (
	"cmp"
	"slices"
	"strings"

	"moobot/internal/catalog/folder/icpc"
	"moobot/internal/catalog/folder/tree"
	"moobot/solver"
)

// icpcGroups reads each file of settings once, however many tests lie below it.
type icpcGroups struct {
	problem *Problem
	// flags are the whole problem's, which a group's add to.
	flags   icpc.Words
	folders map[string]*inherited
}

// inherited has each setting from the nearest place that has it.
type inherited struct {
	flags icpc.Words
	// flagsFrom is the file that the flags are in.
	flagsFrom  string
	validation icpc.ValidatorArgs
}

// with returns the settings as a file, which may be absent, changes them.
func (g *icpcGroups) with(above *inherited, file string) (*inherited, error) {
	if !g.problem.files.Has(file) {
		return above, nil
	}
	group, err := tree.YAML[icpc.Group](g.problem.files, file)
	if err != nil {
		return nil, err
	}
	changed := *above
	if own := cmp.Or(group.OutputArgs, group.OutputFlags); own != nil {
		changed.flags = *own
		changed.flagsFrom = file
	}
	if own := cmp.Or(group.InputArgs, group.InputFlags); own != nil {
		changed.validation = *own
	}
	if len(group.ProgramArgs) > 0 {
		g.problem.refuse(solver.Say("folder.arguments"))
	}
	if g.problem.Scored && !group.NeedsEveryTest() {
		g.problem.refuse(solver.Say("folder.own_grading").With("file", solver.Clip(file, 120)))
	}
	return &changed, nil
}

// around returns the settings of the folder that holds a name.
func (g *icpcGroups) around(name string) (*inherited, error) {
	end := strings.LastIndexByte(name, '/')
	if end < 0 {
		return &inherited{flagsFrom: icpc.MetadataFile}, nil
	}
	folder := name[:end]
	if known := g.folders[folder]; known != nil {
		return known, nil
	}
	in, err := g.around(folder)
	for _, file := range []string{"/testdata.yaml", "/test_group.yaml"} {
		if err == nil {
			in, err = g.with(in, folder+file)
		}
	}
	g.folders[folder] = in
	return in, err
}

// ruleFor goes by a test's own file, and those of the folders above it.
func (g *icpcGroups) ruleFor(stem string) (Rule, error) {
	in, err := g.around(stem)
	if err != nil {
		return Rule{}, err
	}
	in, err = g.with(in, stem+".yaml")
	if err != nil {
		return Rule{}, err
	}
	flags := slices.Concat(g.flags, in.flags)
	if len(flags) > maxFlags {
		return Rule{}, &Fault{File: in.flagsFrom, Why: solver.Say("folder.flag").With("flag", solver.Clip(flags[maxFlags], 40))}
	}
	rule, err := icpcRule(flags, g.problem.Checkers != nil, in.flagsFrom)
	rule.Validation = in.validation
	return rule, err
}

// maxFlags bounds what each test keeps a copy of.
const maxFlags = 64
