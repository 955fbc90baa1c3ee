// Package icpc decodes the settings of an ICPC problem package, with those that DOMjudge and
// Kattis keep beside them.
package icpc

import (
	"cmp"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// The files at the top of a package.
const (
	MetadataFile  = "problem.yaml"
	DOMjudgeFile  = "domjudge-problem.ini"
	TimeLimitFile = ".timelimit"
)

// PackageOf returns the folder of the package in which a file is a test's input.
func PackageOf(name string) (folder string, found bool) {
	for _, place := range []string{"/data/sample/", "/data/secret/"} {
		if at := strings.Index("/"+name, place); at >= 0 && strings.HasSuffix(name, ".in") {
			return name[:at], true
		}
	}
	return "", false
}

// IsTest reports whether a name within a package is that of a test's input.
func IsTest(name string) bool {
	folder, found := PackageOf(name)
	return found && folder == ""
}

// Metadata is problem.yaml.
type Metadata struct {
	Version    string            `yaml:"problem_format_version"`
	Name       Name              `yaml:"name"`
	Type       Words             `yaml:"type"`
	Validation Words             `yaml:"validation"`
	Flags      Words             `yaml:"validator_flags"`
	Keywords   Keywords          `yaml:"keywords"`
	Constants  map[string]string `yaml:"constants"`
	Limits     struct {
		Seconds     float64 `yaml:"time_limit"`
		Multiplier  float64 `yaml:"time_multiplier"`
		Multipliers struct {
			Accepted float64 `yaml:"ac_to_time_limit"`
		} `yaml:"time_multipliers"`
		Memory float64              `yaml:"memory"`
		Output float64              `yaml:"output"`
		Others map[string]yaml.Node `yaml:",inline"`
	} `yaml:"limits"`
	Others map[string]yaml.Node `yaml:",inline"`
}

// IsLegacy reports whether it is in the format from before 2023.
func (m Metadata) IsLegacy() bool { return m.Version == "" || strings.HasPrefix(m.Version, "legacy") }

// TimeFactor is how many times the slowest accepted solution's time an unstated limit is.
func (m Metadata) TimeFactor() float64 {
	stated, usual := m.Limits.Multipliers.Accepted, 2.0
	if m.IsLegacy() {
		stated, usual = m.Limits.Multiplier, 5.0
	}
	if stated > 0 {
		return min(stated, 100)
	}
	return usual
}

var (
	aboutJudging = regexp.MustCompile(`(?i)time|mem|limit|toleran|float|flag|valid|check|^[tm]l$|시간|메모리|제한`)
	// harmless keys are the format's own, and change no verdict here.
	harmless = regexp.MustCompile(`^(code$|compilation_|validation_|time_safety_margin$|time_resolution$)`)
)

// Ignored returns the keys that are not the format's, and are among the limits or seem to be about judging.
func (m Metadata) Ignored() []string {
	keys := slices.DeleteFunc(slices.Collect(maps.Keys(m.Others)), func(key string) bool { return !aboutJudging.MatchString(key) })
	keys = slices.AppendSeq(keys, maps.Keys(m.Limits.Others))
	slices.Sort(keys)
	return slices.DeleteFunc(keys, harmless.MatchString)
}

// Words are a list, or one string of them.
type Words []string

// UnmarshalYAML takes either.
func (w *Words) UnmarshalYAML(node *yaml.Node) error {
	if node.Kind == yaml.ScalarNode {
		*w = strings.Fields(node.Value)
		return nil
	}
	return node.Decode((*[]string)(w))
}

// Keywords are a list, or one string in which commas, or else spaces, set them apart.
type Keywords []string

// UnmarshalYAML takes either, and passes over anything else, since no verdict depends on them.
func (k *Keywords) UnmarshalYAML(node *yaml.Node) error {
	switch {
	case node.Kind == yaml.SequenceNode:
		for _, item := range node.Content {
			*k = append(*k, item.Value)
		}
	case strings.Contains(node.Value, ","):
		*k = strings.Split(node.Value, ",")
	default:
		*k = strings.Fields(node.Value)
	}
	return nil
}

// Name is a problem's title.
type Name string

// UnmarshalYAML takes a string, or one for each language.
func (n *Name) UnmarshalYAML(node *yaml.Node) error {
	if node.Kind == yaml.ScalarNode {
		*n = Name(node.Value)
		return nil
	}
	var names map[string]Name
	err := node.Decode(&names)
	*n = cmp.Or(names["en"], cmp.Or(slices.Sorted(maps.Values(names))...))
	return err
}

// Group is the settings of a folder of tests, or of one test. Flags are the legacy names.
type Group struct {
	OutputArgs  *Words         `yaml:"output_validator_args"`
	OutputFlags *Words         `yaml:"output_validator_flags"`
	InputArgs   *ValidatorArgs `yaml:"input_validator_args"`
	InputFlags  *ValidatorArgs `yaml:"input_validator_flags"`
	ProgramArgs Words          `yaml:"args"`
	Grading     string         `yaml:"grading"`
	GraderFlags Words          `yaml:"grader_flags"`
}

// NeedsEveryTest reports whether the group's full score is for passing all its tests, and only for that.
func (g Group) NeedsEveryTest() bool {
	return g.Grading != "custom" && !slices.Contains(g.GraderFlags, "max")
}

// ValidatorArgs are the arguments for input validators, by their names. Those under "" are for all.
type ValidatorArgs map[string]Words

// UnmarshalYAML takes words for all, a map by name, or the legacy pair of a name and its flags.
func (v *ValidatorArgs) UnmarshalYAML(node *yaml.Node) error {
	if node.Kind != yaml.MappingNode {
		var all Words
		err := node.Decode(&all)
		*v = ValidatorArgs{"": all}
		return err
	}
	err := node.Decode((*map[string]Words)(v))
	if flags, legacy := (*v)["flags"]; legacy {
		*v = ValidatorArgs{cmp.Or((*v)["name"]...): flags}
	}
	return err
}

// For returns the arguments of the validator in a file or folder.
func (v ValidatorArgs) For(validator string) []string {
	name := path.Base(validator)
	for _, key := range []string{name, strings.TrimSuffix(name, path.Ext(name))} {
		if own, ok := v[key]; ok {
			return own
		}
	}
	return v[""]
}
