package folder

import (
	"cmp"
	"fmt"
	"path"
	"slices"

	"moobot/internal/catalog/folder/icpc"
	"moobot/internal/catalog/folder/polygon"
	"moobot/internal/catalog/folder/tree"
	"moobot/solver"
)

// polygonTags say what a solution must get. One with another tag is not for running.
var polygonTags = map[string][]string{
	"main": mustPass, "accepted": mustPass, "rejected": mustFail,
	"wrong-answer": {"WA"}, "presentation-error": {"WA"},
	"time-limit-exceeded": {"TLE"}, "memory-limit-exceeded": {"MLE"},
	"time-limit-exceeded-or-accepted":              {"TLE", "AC"},
	"time-limit-exceeded-or-memory-limit-exceeded": {"TLE", "MLE"},
}

// polygonIn returns an empty package if there is no descriptor.
func polygonIn(files *tree.Tree) (*polygon.Package, error) {
	text, err := files.Text(polygon.Descriptor, maxTextFile)
	if text == "" || err != nil {
		return &polygon.Package{}, err
	}
	described, err := polygon.Parse(text)
	if err != nil {
		return &polygon.Package{}, tree.Describe(polygon.Descriptor, err)
	}
	return described, nil
}

func (p *Problem) readPolygon() error {
	described, err := polygonIn(p.files)
	if err != nil {
		return err
	}
	set := described.Main()
	if set == nil {
		return p.readPlain()
	}
	p.Title = cmp.Or(described.Title(), p.Title)
	p.Rule = byTokens
	p.Limits.Time = cmp.Or(seconds(float64(set.Milliseconds)/1000), p.Limits.Time)
	p.Limits.Memory = cmp.Or(max(set.Bytes, 0), p.Limits.Memory)
	p.statements = slices.DeleteFunc(p.files.Under("statements/"), func(name string) bool { return !isStatement(name, "problem", "statement") })
	if kind := described.Kind(); kind != "" {
		p.refuse(solver.Say("folder.kind").With("kind", kind))
	}
	for _, other := range described.Judging.Testsets {
		if other.Name != set.Name {
			p.warn(polygon.Descriptor, solver.Say("folder.other_testset").With("name", solver.Clip(other.Name, 40)))
		}
	}
	p.readContestFiles(described.Judging.InputFile, described.Judging.OutputFile)
	p.readPolygonPrograms(described)
	return p.readPolygonTests(described, set)
}

func (p *Problem) readContestFiles(input, output string) {
	ownName := func(name, standard string) string {
		if name == "" || name == standard {
			return ""
		}
		return path.Base(path.Clean("/" + name))
	}
	p.Files = ContestFiles{ownName(input, "stdin"), ownName(output, "stdout")}
	if p.Files != (ContestFiles{}) && p.Files.Stem() == "" {
		names := solver.Clip(cmp.Or(input, "stdin")+", "+cmp.Or(output, "stdout"), 80)
		p.warn(polygon.Descriptor, solver.Say("folder.contest_files").With("names", names))
	}
}

func (p *Problem) readPolygonPrograms(described *polygon.Package) {
	for _, checker := range described.Checkers {
		// A package has a second copy at its top, and some repositories keep only that.
		p.Checkers = append(p.Checkers, singleFile(cmp.Or(p.files.First(checker.Path, "check"+path.Ext(checker.Path)), checker.Path)))
	}
	for _, validator := range described.Validators {
		p.Validators = append(p.Validators, singleFile(validator.Path))
	}
	var accepted []Program
	for _, solution := range described.Solutions {
		program := singleFile(solution.Source.Path)
		if expect, runs := polygonTags[solution.Tag]; runs {
			p.Examples = append(p.Examples, Example{program, expect})
		}
		switch solution.Tag {
		case "main":
			p.References = append(p.References, program)
		case "accepted":
			accepted = append(accepted, program)
		}
	}
	p.References = append(p.References, accepted...)
}

func (p *Problem) readPolygonTests(described *polygon.Package, set *polygon.Testset) error {
	if len(set.Tests) > tree.MaxFiles {
		return &Fault{File: polygon.Descriptor, Why: solver.Say("folder.too_many").Num("limit", tree.MaxFiles)}
	}
	generators := map[string]Program{}
	for _, source := range described.Executables {
		generators[source.Command()] = singleFile(source.Path)
	}
	for i, test := range set.Tests {
		input, answer, err := set.Paths(i + 1)
		if err != nil {
			return tree.Describe(polygon.Descriptor, err)
		}
		c := Case{Input: input, Answer: p.files.First(answer), Sample: test.Sample, Rule: byTokens}
		if test.Group != "" {
			c.Rule.Validation = icpc.ValidatorArgs{"": {"--testset", set.Name, "--group", test.Group}}
		}
		if !p.files.Has(input) {
			words := test.Words()
			generator, found := generators[cmp.Or(words...)]
			if !found {
				return &Fault{File: input, Why: solver.Say("folder.no_input")}
			}
			c.Maker = &Maker{Program: generator, Args: words[1:], Writes: test.FromFile}
		}
		if c.Answer == "" && p.References == nil {
			return &Fault{File: input, Why: solver.Say("folder.no_answer_or_solution")}
		}
		p.Scored = p.Scored || test.Points > 0
		p.Cases = append(p.Cases, c)
	}
	p.answerSamples()
	return nil
}

// answerSamples takes the samples' answers from the statement, so that they can be shown.
// Only a full package has them among its tests.
func (p *Problem) answerSamples() {
	const most = 20
	first := p.files.Matching(func(name string) bool { return path.Base(name) == "example.01" })
	number := 0
	for i, c := range p.Cases {
		if !c.Sample || first == nil || number == most {
			continue
		}
		number++
		example := path.Join(path.Dir(first[0]), fmt.Sprintf("example.%02d", number))
		if c.Answer == "" && c.Maker == nil && p.sameSample(c.Input, example) {
			p.Cases[i].Answer = p.files.First(example + ".a")
		}
	}
}

// sameSample tells an example that is the test from one that was rewritten for the statement.
func (p *Problem) sameSample(test, example string) bool {
	if max(p.files.Size(test), p.files.Size(example)) > tree.MaxSettings {
		return false
	}
	a, errA := p.Read(test)
	b, errB := p.Read(example)
	return errA == nil && errB == nil && a == b
}
