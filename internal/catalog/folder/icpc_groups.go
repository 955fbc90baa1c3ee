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
	flags words
	read  map[string]icpcGroup
}

// ruleFor takes each setting from the nearest place that has it: a test's own file, or a folder's above it.
func (g *icpcGroups) ruleFor(stem string) (Rule, error) {
	nearest := []string{stem + ".yaml"}
	for folder := path.Dir(stem); folder != "."; folder = path.Dir(folder) {
		nearest = append(nearest, folder+"/test_group.yaml", folder+"/testdata.yaml")
	}
	flags, from, validation := g.flags, icpcSettings, ValidatorArgs(nil)
	for _, name := range slices.Backward(nearest) {
		group, known := g.read[name]
		if !known {
			var err error
			if group, err = settings[icpcGroup](g.problem.files, name); err != nil {
				return Rule{}, err
			}
			g.read[name] = group
		}
		if own := cmp.Or(group.OutputArgs, group.OutputFlags); own != nil {
			flags, from = slices.Concat(g.flags, *own), name
		}
		if own := cmp.Or(group.InputArgs, group.InputFlags); own != nil {
			validation = *own
		}
		if len(group.ProgramArgs) > 0 {
			g.problem.refuse(solver.Say("folder.arguments"))
		}
	}
	if len(flags) > maxFlags {
		return Rule{}, &Fault{from, solver.Say("folder.flag").With("flag", solver.Clip(flags[maxFlags], 40))}
	}
	rule, err := icpcRule(flags, g.problem.Checker != nil, from)
	rule.Validation = validation
	return rule, err
}

// maxFlags bounds what each test keeps a copy of.
const maxFlags = 64
