package folder

import (
	"cmp"
	"math"
	"path"
	"slices"
	"strings"
	"time"

	"moobot/internal/judge/language"
	"moobot/solver"
)

// The scripts by which a program may say how it is built and run.
const (
	BuildScript = "build"
	runScript   = "run"
)

// Program is a file, or a folder of files, that is built and run.
type Program struct {
	Name  string
	Files []string
	// Language is nil if it is none that the judge knows.
	Language *language.Language
	// Script, if set, is the file that starts it, once any build script has run. Its language is then of no account.
	Script string
}

// Example is a solution that is meant to get certain verdicts.
type Example struct {
	Program
	// Expect lists the verdicts that it may get.
	Expect []string
}

var (
	mustPass = []string{"AC"}
	mustFail = []string{"WA", "PE", "TLE", "MLE", "OLE", "RE"}
)

// Slowness orders languages by the time that each is given for a second's work. An unknown one comes last.
func Slowness(l *language.Language) time.Duration {
	if l == nil {
		return math.MaxInt64
	}
	return l.Allowance.Apply(solver.Limits{Time: time.Second}).Time
}

func fastestFirst(programs []Program) []Program {
	return slices.SortedStableFunc(slices.Values(programs), func(a, b Program) int { return cmp.Compare(Slowness(a.Language), Slowness(b.Language)) })
}

// otherSources are in languages that packages have and the judge does not.
var otherSources = strings.Fields(".cs .kt .pas .dpr .hs .rb .scala .php .pl .ml .swift .sh")

func isProgram(name string) bool {
	return languageOf(name) != nil || slices.Contains(otherSources, path.Ext(name))
}

func isHeader(name string) bool { return path.Ext(name) == ".h" || path.Ext(name) == ".hpp" }

func languageOf(name string) *language.Language {
	if isHeader(name) {
		return nil
	}
	return language.Find(strings.TrimPrefix(path.Ext(name), "."))
}

func (p Program) isKnown() bool { return p.Language != nil || p.Script != "" }

func singleFile(name string) Program {
	return Program{Name: name, Files: []string{name}, Language: languageOf(name)}
}

func folderProgram(name string, files []string) Program {
	program := Program{Name: name, Files: files}
	for _, file := range files {
		program.Language = cmp.Or(program.Language, languageOf(file))
	}
	return program
}

// withScripts lets a checker or a validator be a shell script, or have scripts. A solution is
// built as a member's would be.
func withScripts(p Program) Program {
	switch {
	case slices.Contains(p.Files, p.Name+"/"+BuildScript), slices.Contains(p.Files, p.Name+"/"+runScript):
		p.Script = runScript
	case p.Files[0] == p.Name && path.Ext(p.Name) == ".sh":
		p.Script = path.Base(p.Name)
	}
	return p
}

// programsIn returns a folder's files and folders, each of which is one program.
func (p *Problem) programsIn(folder string) (programs []Program) {
	for names := p.files.Under(folder); len(names) > 0; {
		first, _, nested := strings.Cut(strings.TrimPrefix(names[0], folder), "/")
		count := 1
		if nested {
			// The names are in order, so a folder's stand together.
			for prefix := folder + first + "/"; count < len(names) && strings.HasPrefix(names[count], prefix); {
				count++
			}
			programs = append(programs, folderProgram(folder+first, names[:count:count]))
		} else if !isHeader(first) {
			programs = append(programs, singleFile(names[0]))
		}
		names = names[count:]
	}
	return programs
}

// toolsIn returns the checkers or validators in a folder, without what is no program, such as a .ctd file.
func (p *Problem) toolsIn(folder string) (tools []Program) {
	for _, program := range p.programsIn(folder) {
		if tool := withScripts(program); tool.isKnown() || slices.ContainsFunc(tool.Files, isProgram) {
			tools = append(tools, tool)
		}
	}
	return tools
}
