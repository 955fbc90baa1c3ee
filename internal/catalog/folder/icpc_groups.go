package folder

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"moobot/solver"
)

// icpcGroup is the settings of a folder of tests, or of one test. Flags are the legacy names.
type icpcGroup struct {
	OutputArgs  *words         `yaml:"output_validator_args"`
	OutputFlags *words         `yaml:"output_validator_flags"`
	InputArgs   *ValidatorArgs `yaml:"input_validator_args"`
	InputFlags  *ValidatorArgs `yaml:"input_validator_flags"`
	ProgramArgs words          `yaml:"args"`
}

// ValidatorArgs are an ICPC package's arguments for its input validators, by their
// names. Those under "" are for all.
type ValidatorArgs map[string]words

// UnmarshalYAML takes words for all, a map by name, or the legacy pair of a name and its flags.
func (v *ValidatorArgs) UnmarshalYAML(node *yaml.Node) error {
	if node.Kind != yaml.MappingNode {
		var all words
		err := node.Decode(&all)
		*v = ValidatorArgs{"": all}
		return err
	}
	err := node.Decode((*map[string]words)(v))
	if flags, legacy := (*v)["flags"]; legacy {
		*v = ValidatorArgs{cmp.Or((*v)["name"]...): flags}
	}
	return err
}

// For returns one validator's.
func (v ValidatorArgs) For(validator Program) []string {
	name := path.Base(validator.Name)
	for _, key := range []string{name, strings.TrimSuffix(name, path.Ext(name))} {
		if own, ok := v[key]; ok {
			return own
		}
	}
	return v[""]
}

// icpcGroups reads each file of settings once, however many tests lie below it.
type icpcGroups struct {
	problem *Problem
	// flags are the whole problem's, which a group's add to.
	flags   words
	folders map[string]*inherited
}

// inherited has each setting from the nearest place that has it.
type inherited struct {
	flags words
	// flagsFrom is the file that the flags are in.
	flagsFrom  string
	validation ValidatorArgs
}

// with returns the settings as a file, which may be absent, changes them.
func (g *icpcGroups) with(above *inherited, file string) (*inherited, error) {
	if !g.problem.files.has(file) {
		return above, nil
	}
	group, err := settings[icpcGroup](g.problem.files, file)
	if err != nil {
		return nil, err
	}
	changed := *above
	if own := cmp.Or(group.OutputArgs, group.OutputFlags); own != nil {
		changed.flags, changed.flagsFrom = *own, file
	}
	if own := cmp.Or(group.InputArgs, group.InputFlags); own != nil {
		changed.validation = *own
	}
	if len(group.ProgramArgs) > 0 {
		g.problem.refuse(solver.Say("folder.arguments"))
	}
	return &changed, nil
}

// around returns the settings of the folder that holds a name.
func (g *icpcGroups) around(name string) (*inherited, error) {
	end := strings.LastIndexByte(name, '/')
	if end < 0 {
		return &inherited{flagsFrom: icpcSettings}, nil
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
		return Rule{}, &Fault{in.flagsFrom, solver.Say("folder.flag").With("flag", solver.Clip(flags[maxFlags], 40))}
	}
	rule, err := icpcRule(flags, g.problem.Checker != nil, in.flagsFrom)
	rule.Validation = in.validation
	return rule, err
}

// maxFlags bounds what each test keeps a copy of.
const maxFlags = 64
