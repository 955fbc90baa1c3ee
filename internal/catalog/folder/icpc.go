package folder

import (
	"maps"
	"slices"
	"strings"

	"moobot/internal/catalog/folder/icpc"
	"moobot/solver"
)

// exampleFolders say what the solutions in each must get.
var exampleFolders = map[string][]string{
	"accepted": mustPass, "wrong_answer": {"WA"}, "time_limit_exceeded": {"TLE"}, "run_time_error": {"RE", "MLE", "OLE"},
	"rejected": mustFail, "partially_accepted": mustFail, "brute_force": {"TLE", "RE", "MLE"},
}

func (p *Problem) readICPC() error {
	p.Limits = solver.Limits{Memory: mostMemory}
	s, err := p.readStated()
	if err != nil {
		return err
	}
	if p.Limits.Time == 0 {
		p.TimeFactor = s.TimeFactor()
	}
	if err := p.readConstants(s.Constants); err != nil {
		return err
	}
	p.statements = slices.DeleteFunc(slices.Concat(p.files.Under("statement/"), p.files.Under("problem_statement/")),
		func(name string) bool { return !isStatement(name, "problem") })
	// Only a legacy problem.yaml can say that the validators which are there do not count.
	if s.needsChecker() || !s.IsLegacy() || !p.files.Has(icpc.MetadataFile) {
		p.Checkers = p.outputValidators()
	}
	if s.needsChecker() && p.Checkers == nil {
		p.refuse(solver.Say("folder.no_checker"))
	}
	p.readICPCPrograms()
	return p.readICPCTests(s.flags())
}

func (p *Problem) readConstants(values map[string]string) error {
	var constants []string
	for name, value := range values {
		// The format allows none, and a search for such a name could start at every brace of a text.
		if strings.ContainsAny(name, "{}") {
			return &Fault{File: icpc.MetadataFile, Why: solver.Say("folder.constant").With("name", solver.Clip(name, 40))}
		}
		constants = append(constants, "{{"+name+"}}", value)
	}
	p.constants = strings.NewReplacer(constants...)
	return nil
}

func (p *Problem) readICPCTests(flags icpc.Words) (err error) {
	groups := &icpcGroups{problem: p, flags: flags, folders: map[string]*inherited{}}
	p.Rule, err = groups.ruleFor("data/secret/any")
	if err != nil {
		return err
	}
	for _, input := range p.files.Matching(icpc.IsTest) {
		if p.Unsupported != nil {
			break
		}
		stem := strings.TrimSuffix(input, ".in")
		answer := p.files.First(stem+".ans", stem+".out")
		if answer == "" {
			return &Fault{File: input, Why: solver.Say("folder.no_answer")}
		}
		rule, err := groups.ruleFor(stem)
		if err != nil {
			return err
		}
		p.Cases = append(p.Cases, Case{Input: input, Answer: answer, Sample: strings.HasPrefix(input, "data/sample/"), Rule: rule})
	}
	return nil
}

func (p *Problem) outputValidators() []Program {
	if own := p.files.Under("output_validator/"); own != nil {
		return []Program{withScripts(folderProgram("output_validator", own))}
	}
	return p.toolsIn("output_validators/")
}

func (p *Problem) readICPCPrograms() {
	p.Validators = slices.Concat(p.toolsIn("input_validators/"), p.toolsIn("input_format_validators/"))
	for _, folder := range slices.Sorted(maps.Keys(exampleFolders)) {
		for _, program := range p.programsIn("submissions/" + folder + "/") {
			p.Examples = append(p.Examples, Example{program, exampleFolders[folder]})
			if folder == "accepted" {
				p.References = append(p.References, program)
			}
		}
	}
	// None of them is the default, so the one that answers soonest may as well be.
	p.References = fastestFirst(p.References)
}
