package folder

import (
	"cmp"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"moobot/internal/catalog/folder/tree"
	"moobot/solver"
)

const testcaseSettings = "metadata.yaml"

type testcaseMetadata struct {
	Title        string  `yaml:"title"`
	Link         string  `yaml:"externalLink"`
	Milliseconds float64 `yaml:"timeLimitMs"`
	Megabytes    float64 `yaml:"memoryLimitMb"`
	SpecialJudge bool    `yaml:"isSpecialJudge"`
	OutputOnly   bool    `yaml:"outputOnly"`

	Others map[string]yaml.Node `yaml:",inline"`
}

var aboutLimits = regexp.MustCompile(`(?i)limit|^(time|mem|memory)$`)

// ignored returns the keys that seem to state a limit, and are not the format's.
func (m testcaseMetadata) ignored() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(m.Others)), func(key string) bool { return !aboutLimits.MatchString(key) })
}

func isReference(name string) bool {
	return strings.HasPrefix(name, "correct") && isProgram(name) && !strings.Contains(name, "/")
}

func marksTestcaseAC(name string) bool { return name == testcaseSettings || isReference(name) }

func (p *Problem) readTestcaseAC() error {
	m, err := tree.YAML[testcaseMetadata](p.files, testcaseSettings)
	if err != nil {
		return err
	}
	p.Title = cmp.Or(m.Title, p.Title)
	p.Rule = byTokens
	if strings.HasPrefix(m.Link, "http://") || strings.HasPrefix(m.Link, "https://") {
		p.Link = m.Link
	}
	p.warnOfKeys(testcaseSettings, m.ignored())
	p.warnOfNegative(testcaseSettings, m.Milliseconds, m.Megabytes)
	p.Limits.Time = cmp.Or(seconds(m.Milliseconds/1000), p.Limits.Time)
	p.Limits.Memory = cmp.Or(mebibytes(m.Megabytes), p.Limits.Memory)
	names := p.files.TopLevel()
	slices.Sort(names) // the first reference by name is the default
	for _, name := range names {
		p.place(name)
	}
	if m.OutputOnly {
		p.Cases = []Case{{Rule: byTokens}}
	}
	switch {
	case len(p.References) == 0:
		p.refuse(solver.Say("folder.no_reference"))
	case m.SpecialJudge && p.Checkers == nil:
		p.refuse(solver.Say("folder.no_checker"))
	}
	return nil
}

// place gives a file the role that its name says.
func (p *Problem) place(name string) {
	program := singleFile(name)
	answerIf := func(names ...string) string {
		return p.files.First(slices.DeleteFunc(names, func(answer string) bool { return answer == name })...)
	}
	starts := func(prefix string) bool { return strings.HasPrefix(name, prefix) && isProgram(name) }
	switch {
	case starts("correct"):
		p.References = append(p.References, program)
		p.Examples = append(p.Examples, Example{program, mustPass})
	case starts("rejected"):
		p.Examples = append(p.Examples, Example{program, mustFail})
	case starts("generator"):
		p.Generators = append(p.Generators, program)
	case starts("singlegen"):
		answer := answerIf(name+".out", strings.TrimSuffix(name, path.Ext(name))+".out")
		p.Cases = append(p.Cases, Case{Input: name, Maker: &Maker{Program: program}, Answer: answer, Rule: byTokens})
	case starts("validator."):
		p.Validators = []Program{program}
	case starts("checker."):
		p.Checkers = []Program{program}
	case isStatement(name, "description"):
		p.statements = append(p.statements, name)
	case strings.Contains(name, ".out"), isProgram(name):
	case strings.HasPrefix(name, "testcase"), strings.Contains(name, ".in"):
		answer := answerIf(strings.Replace(name, ".in", ".out", 1), strings.Replace(name, ".in", ".ans", 1))
		p.Cases = append(p.Cases, Case{Input: name, Answer: answer, Sample: strings.HasPrefix(name, "sample"), Rule: byTokens})
	}
}
