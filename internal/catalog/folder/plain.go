package folder

import (
	"path"
	"regexp"
	"slices"

	"moobot/internal/catalog/folder/icpc"
	"moobot/internal/catalog/folder/pairing"
	"moobot/solver"
)

// pairs finds tests as contests hand them out.
func pairs(names []string) []pairing.Pair {
	return pairing.Find(slices.DeleteFunc(slices.Clone(names), isProgram))
}

var checkerName = regexp.MustCompile(`(?i)^((.*[_. -])?(checker|spj|체커)([_ -].*)?|check|chk)(\.\w+)?$`)

func (p *Problem) readPlain() error {
	p.Format = Plain
	p.Allowances = true
	p.statements = p.files.Matching(func(name string) bool {
		return isStatement(name, "statement", "description", "problem", "readme") && !settingsName.MatchString(name)
	})
	s, err := p.readStated()
	if err != nil {
		return err
	}
	p.Checkers = p.plainCheckers()
	if s.needsChecker() && p.Checkers == nil {
		p.refuse(solver.Say("folder.no_checker"))
	}
	if flags := s.flags(); len(flags) > 0 {
		p.Rule, err = icpcRule(flags, p.Checkers != nil, icpc.MetadataFile)
		if err != nil {
			return err
		}
		p.Rule.IgnoreCase = false // a tolerance does not change that for plain tests
	}
	for _, pair := range pairs(p.files.Names) {
		p.Cases = append(p.Cases, Case{Input: pair.Input, Answer: pair.Answer, Sample: pairing.IsSample(pair.Input), Rule: p.Rule})
	}
	return nil
}

// plainCheckers are where an ICPC package has them, or else the first file that is named like one.
func (p *Problem) plainCheckers() []Program {
	if checkers := p.outputValidators(); checkers != nil {
		return checkers
	}
	for _, name := range p.files.Names {
		if program := withScripts(singleFile(name)); program.isKnown() && checkerName.MatchString(path.Base(name)) {
			return []Program{program}
		}
	}
	return nil
}
