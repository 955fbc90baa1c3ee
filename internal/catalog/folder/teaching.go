package folder

import (
	"errors"
	"maps"
	"path"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"moobot/internal/catalog/folder/icpc"
	"moobot/internal/catalog/folder/lesson"
	"moobot/internal/catalog/folder/tree"
	"moobot/internal/catalog/folder/typed"
	"moobot/solver"
)

const (
	// SolutionsFolder holds the right programs of a typed problem, or of one with a lesson.
	SolutionsFolder = "solutions/"
	mistakesFolder  = "mistakes/"
	// verdictsFile labels the mistakes of a problem that has no function.yaml.
	verdictsFile = mistakesFolder + "verdicts.yaml"
	// maxMistakes bounds what a wrong submission waits for.
	maxMistakes = 12
	maxLesson   = 64 << 10
)

// Mistake is a wrong solution, with what to say to a member whose program behaves like it.
type Mistake struct {
	Example
	// Words has no name if the lesson does not describe it.
	Words lesson.Mistake
}

func isLesson(name string) bool {
	_, is := lesson.LanguageOf(name)
	return is
}

// readTeaching reads the lesson, and the programs that go with it. Without a lesson, a folder
// named solutions/ or mistakes/ may be anything, and is left alone.
func (p *Problem) readTeaching() error {
	if p.Format != Typed && !slices.ContainsFunc(p.files.Names, isLesson) {
		return nil
	}
	for _, name := range p.files.Matching(isLesson) {
		text, err := p.files.Text(name, maxLesson)
		if err != nil {
			return err
		}
		lang, _ := lesson.LanguageOf(name)
		for _, why := range p.Lesson.Add(lang, text) {
			p.warn(name, why)
		}
	}
	p.readSolutions()
	return p.readMistakes()
}

func (p *Problem) readSolutions() {
	if p.Format == Polygon { // it keeps wrong ones there too
		p.Solutions = p.References
		return
	}
	p.Solutions = p.sourcesIn(SolutionsFolder)
	for _, solution := range p.Solutions {
		p.Examples = append(p.Examples, Example{solution, mustPass})
	}
	if p.References == nil {
		p.References = fastestFirst(p.Solutions)
	}
}

// sourcesIn returns the programs in a folder whose languages the judge knows.
func (p *Problem) sourcesIn(folder string) []Program {
	return slices.DeleteFunc(p.programsIn(folder), func(program Program) bool { return program.Language == nil })
}

func (p *Problem) readMistakes() error {
	labelledIn := verdictsFile
	verdicts, err := tree.YAML[map[string]string](p.files, verdictsFile)
	if err != nil {
		return err
	}
	if p.Typed != nil && p.Typed.Verdicts != nil {
		labelledIn = typed.SettingsFile
		verdicts = maps.Clone(p.Typed.Verdicts)
	}
	programs := p.sourcesIn(mistakesFolder)
	if len(programs) > maxMistakes {
		return &Fault{File: mistakesFolder, Why: solver.Say("lesson.many_mistakes").Num("limit", maxMistakes)}
	}
	for _, program := range programs {
		file := path.Base(program.Name)
		example := Example{program, mustFail}
		if verdict, labelled := verdicts[file]; labelled {
			example.Expect = strings.Fields(strings.ToUpper(strings.ReplaceAll(verdict, ",", " ")))
			delete(verdicts, file)
		}
		if len(example.Expect) == 0 || slices.ContainsFunc(example.Expect, func(v string) bool { return !slices.Contains(mustFail, v) }) {
			return &Fault{File: labelledIn, Why: solver.Say("lesson.verdict").With("file", file).With("verdicts", strings.Join(mustFail, ", "))}
		}
		p.Examples = append(p.Examples, example)
		p.Mistakes = append(p.Mistakes, Mistake{example, p.Lesson.Mistakes[file]})
	}
	for _, file := range slices.Sorted(maps.Keys(verdicts)) {
		p.faults = append(p.faults, strayMistake(labelledIn, file))
	}
	return nil
}

func strayMistake(namedIn, file string) *Fault {
	return &Fault{File: namedIn, Why: solver.Say("lesson.stray").With("file", solver.Clip(file, 60))}
}

// reviewTeaching finds what one language's lesson lacks, and tags that cannot be used.
func (p *Problem) reviewTeaching(r *Review) {
	var mistakes []string
	for _, mistake := range p.Mistakes {
		mistakes = append(mistakes, path.Base(mistake.Name))
	}
	lessons := p.files.Matching(isLesson)
	for _, name := range lessons {
		lang, _ := lesson.LanguageOf(name)
		if lacking := p.Lesson.Lacking(lang, mistakes); lacking != nil {
			r.Faults = append(r.Faults, &Fault{File: name, Why: solver.Say("lesson.lacks").With("headings", solver.Clip(strings.Join(lacking, ", "), 200))})
		}
	}
	for _, file := range p.Lesson.Strays(mistakes) {
		r.Faults = append(r.Faults, strayMistake(lessons[0], file))
	}
	if lessons == nil && mistakes != nil {
		r.Warnings = append(r.Warnings, &Fault{File: mistakesFolder, Why: solver.Say("lesson.unnamed")})
	}
	stated, err := tree.YAML[statedTags](p.files, lesson.TagsFile)
	if fault, ok := errors.AsType[*Fault](err); ok {
		r.Faults = append(r.Faults, fault)
	}
	if stated.Level != "" && lesson.TagsOf(stated.Level).Level == "" {
		r.Faults = append(r.Faults, &Fault{File: lesson.TagsFile, Why: solver.Say("lesson.level").With("found", solver.Clip(stated.Level, 30))})
	}
	for _, key := range slices.Sorted(maps.Keys(stated.Others)) {
		r.Warnings = append(r.Warnings, ignoredKey(lesson.TagsFile, key))
	}
}

// statedTags is tags.yaml.
type statedTags struct {
	Topics icpc.Keywords        `yaml:"topics"`
	Level  string               `yaml:"level"`
	Others map[string]yaml.Node `yaml:",inline"`
}

// tagsIn adds what tags.yaml says to a format's own keywords.
func tagsIn(top *tree.Tree, keywords ...string) lesson.Tags {
	stated, _ := tree.YAML[statedTags](top, lesson.TagsFile) // the review says what is wrong with it
	level := string(lesson.TagsOf(stated.Level).Level)
	return lesson.TagsOf(slices.Concat([]string{level}, stated.Topics, keywords)...)
}

// Tags returns what its tags.yaml says.
func (p *Problem) Tags() lesson.Tags { return tagsIn(p.files) }
