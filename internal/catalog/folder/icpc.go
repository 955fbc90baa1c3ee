package folder

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"
	"time"

	"go.yaml.in/yaml/v3"

	"moobot/solver"
)

const icpcSettings = "problem.yaml"

type icpcMetadata struct {
	Version    string            `yaml:"problem_format_version"`
	Name       icpcName          `yaml:"name"`
	Type       words             `yaml:"type"`
	Validation words             `yaml:"validation"`
	Flags      words             `yaml:"validator_flags"`
	Constants  map[string]string `yaml:"constants"`
	Limits     struct {
		Seconds     float64 `yaml:"time_limit"`
		Multiplier  float64 `yaml:"time_multiplier"`
		Multipliers struct {
			Accepted float64 `yaml:"ac_to_time_limit"`
		} `yaml:"time_multipliers"`
		Memory int64 `yaml:"memory"`
		Output int64 `yaml:"output"`
	} `yaml:"limits"`
}

// words are a list, or one string of them.
type words []string

func (w *words) UnmarshalYAML(node *yaml.Node) error {
	if node.Kind == yaml.ScalarNode {
		*w = strings.Fields(node.Value)
		return nil
	}
	return node.Decode((*[]string)(w))
}

// icpcName is a string, or one for each language.
type icpcName string

func (n *icpcName) UnmarshalYAML(node *yaml.Node) error {
	if node.Kind == yaml.ScalarNode {
		*n = icpcName(node.Value)
		return nil
	}
	var names map[string]icpcName
	err := node.Decode(&names)
	*n = cmp.Or(names["en"], cmp.Or(slices.Sorted(maps.Values(names))...))
	return err
}

// exampleFolders say what the solutions in each must get.
var exampleFolders = map[string][]string{
	"accepted": mustPass, "wrong_answer": {"WA"}, "time_limit_exceeded": {"TLE"}, "run_time_error": {"RE", "MLE", "OLE"}, "rejected": mustFail,
}

func (p *Problem) readICPC() error {
	m, err := settings[icpcMetadata](p.files, icpcSettings)
	if err != nil {
		return err
	}
	p.Title = cmp.Or(string(m.Name), p.Title)
	for _, kind := range slices.Concat(m.Type, m.Validation) {
		if !slices.Contains([]string{"pass-fail", "default", "custom"}, kind) {
			p.refuse(solver.Say("folder.kind").With("kind", solver.Clip(kind, 30)))
		}
	}
	legacy := m.Version == "" || strings.HasPrefix(m.Version, "legacy")
	p.readICPCLimits(m, legacy)
	var constants []string
	for name, value := range m.Constants {
		// The format allows none, and a search for such a name could start at every brace of a text.
		if strings.ContainsAny(name, "{}") {
			return &Fault{icpcSettings, solver.Say("folder.constant").With("name", solver.Clip(name, 40))}
		}
		constants = append(constants, "{{"+name+"}}", value)
	}
	p.constants = strings.NewReplacer(constants...)
	p.statements = slices.DeleteFunc(slices.Concat(p.files.under("statement/"), p.files.under("problem_statement/")),
		func(name string) bool { return !isStatement(name, "problem") })
	p.readICPCPrograms(slices.Contains(m.Validation, "custom") || !legacy)
	if slices.Contains(m.Validation, "custom") && p.Checker == nil {
		p.refuse(solver.Say("folder.no_checker"))
	}
	groups := &icpcGroups{problem: p, flags: m.Flags, folders: map[string]*inherited{}}
	if p.Rule, err = groups.ruleFor("data/secret/any"); err != nil {
		return err
	}
	for _, input := range slices.Concat(p.files.under("data/sample/"), p.files.under("data/secret/")) {
		stem, isInput := strings.CutSuffix(input, ".in")
		if !isInput || p.Unsupported != nil {
			continue
		} else if !p.files.has(stem + ".ans") {
			return &Fault{input, solver.Say("folder.no_answer")}
		}
		rule, err := groups.ruleFor(stem)
		if err != nil {
			return err
		}
		p.Cases = append(p.Cases, Case{Input: input, Answer: stem + ".ans", Sample: strings.HasPrefix(input, "data/sample/"), Rule: rule})
	}
	return nil
}

func (p *Problem) readICPCLimits(m icpcMetadata, legacy bool) {
	const most = 1 << 20 // keeps the sums below from overflowing
	p.Limits.Memory, p.Output = min(cmp.Or(m.Limits.Memory, 2048), most)<<20, min(max(m.Limits.Output, 0), maxTestFile>>20)<<20
	switch p.Limits.Time = time.Duration(min(m.Limits.Seconds, most) * float64(time.Second)); {
	case p.Limits.Time > 0:
	case legacy:
		p.Limits.Time, p.TimeFactor = 0, cmp.Or(max(m.Limits.Multiplier, 0), 5)
	default:
		p.Limits.Time, p.TimeFactor = 0, cmp.Or(max(m.Limits.Multipliers.Accepted, 0), 2)
	}
}

func (p *Problem) readICPCPrograms(mayHaveChecker bool) {
	checkers := p.programsIn("output_validators/")
	if own := p.files.under("output_validator/"); own != nil {
		checkers = []Program{folderProgram("output_validator", own)}
	}
	if mayHaveChecker && checkers != nil {
		p.Checker = &checkers[0]
	}
	// A validator that is no program, such as a .ctd file, is passed over.
	p.Validators = slices.DeleteFunc(slices.Concat(p.programsIn("input_validators/"), p.programsIn("input_format_validators/")),
		func(v Program) bool { return v.Language == nil })
	for _, folder := range slices.Sorted(maps.Keys(exampleFolders)) {
		for _, program := range p.programsIn("submissions/" + folder + "/") {
			if p.Examples = append(p.Examples, Example{program, exampleFolders[folder]}); folder == "accepted" {
				p.References = append(p.References, program)
			}
		}
	}
}

// programsIn returns a folder's files and folders, each of which is one program.
func (p *Problem) programsIn(folder string) (programs []Program) {
	for names := p.files.under(folder); len(names) > 0; {
		first, _, nested := strings.Cut(strings.TrimPrefix(names[0], folder), "/")
		count := 1
		if nested {
			// The names are in order, so a folder's stand together.
			for prefix := folder + first + "/"; count < len(names) && strings.HasPrefix(names[count], prefix); {
				count++
			}
			programs = append(programs, folderProgram(folder+first, names[:count:count]))
		} else if path.Ext(first) != ".h" {
			programs = append(programs, singleFile(names[0]))
		}
		names = names[count:]
	}
	return programs
}

func folderProgram(name string, files []string) Program {
	program := Program{Name: name, Files: files}
	for _, file := range files {
		program.Language = cmp.Or(program.Language, languageOf(file))
	}
	return program
}
