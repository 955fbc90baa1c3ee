package folder

import (
	"errors"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"moobot/internal/catalog/folder/icpc"
	"moobot/internal/catalog/folder/lesson"
	"moobot/internal/catalog/folder/pairing"
	"moobot/solver"
)

// Review is what whoever sets a problem should know of it.
type Review struct {
	// Faults must be mended. Warnings may be as they were meant.
	Faults, Warnings []*Fault
}

// Review finds what can be found without running anything.
func (p *Problem) Review() Review {
	r := Review{Faults: slices.Clone(p.faults), Warnings: slices.Clone(p.warnings)}
	p.reviewTeaching(&r)
	if p.Typed != nil {
		p.reviewTyped(&r)
	}
	if p.SamplesOnly() {
		r.Warnings = append(r.Warnings, &Fault{Why: solver.Say("folder.samples_only")})
	}
	if p.Scored {
		r.Warnings = append(r.Warnings, &Fault{Why: solver.Say("folder.scored")})
	}
	if decimals := p.untoleratedDecimals(); decimals != nil {
		r.Warnings = append(r.Warnings, decimals)
	}
	for _, name := range p.testFiles() {
		if p.files.Size(name) > maxTestFile {
			r.Faults = append(r.Faults, &Fault{File: name, Why: solver.Say("folder.large_test").Num("limit", maxTestFile>>20)})
		}
	}
	// Without its checker, no program gets a verdict. One is enough to say so.
	if len(p.Checkers) > 0 {
		_, err := p.Source(p.Checkers[0])
		if fault, ok := errors.AsType[*Fault](err); ok {
			r.Faults = append(r.Faults, fault)
		}
	}
	for _, name := range p.unused() {
		switch {
		case p.Format == Plain && !isProgram(name) && pairing.RoleOf(name) == pairing.Input && !icpcPrograms.MatchString(name):
			r.Faults = append(r.Faults, &Fault{File: name, Why: solver.Say("folder.unpaired")})
		case p.Format == ICPC && strings.HasPrefix(name, "output_validators/") && p.Checkers == nil:
			r.Warnings = append(r.Warnings, &Fault{File: name, Why: solver.Say("folder.unused_checker")})
		default:
			r.Warnings = append(r.Warnings, &Fault{File: name, Why: solver.Say("folder.unused")})
		}
	}
	return r
}

// Digest words a review for a chat, with the faults first. Files that have the same thing
// wrong with them share a line.
func (r Review) Digest() (lines []solver.Text) {
	const mostLines, mostFiles = 10, 6
	var reasons []solver.Text
	files := map[string][]string{}
	for _, fault := range slices.Concat(r.Faults, r.Warnings) {
		reason := fault.Why.String()
		if files[reason] == nil {
			reasons = append(reasons, fault.Why)
		}
		files[reason] = append(files[reason], solver.Clip(fault.File, 80))
	}
	for _, why := range reasons[:min(len(reasons), mostLines)] {
		names := files[why.String()]
		line := solver.Say("folder.fault")
		if len(names) > mostFiles {
			line = solver.Say("folder.faults").Num("more", len(names)-mostFiles)
		}
		line = line.With("file", strings.Join(names[:min(len(names), mostFiles)], ", ")).Nest("why", why)
		if names[0] == "" {
			line = why
		}
		lines = append(lines, line)
	}
	if len(reasons) > mostLines {
		lines = append(lines, solver.Say("folder.more_faults").Num("more", len(reasons)-mostLines))
	}
	return lines
}

// SamplesOnly reports whether a program is tried on nothing that its author has not seen.
func (p *Problem) SamplesOnly() bool {
	if p.Typed != nil {
		return len(p.References) == 0
	}
	return len(p.Cases) > 0 && len(p.Generators) == 0 && !slices.ContainsFunc(p.Cases, func(c Case) bool { return !c.Sample })
}

func (p *Problem) warn(file string, why solver.Text) {
	p.warnings = append(p.warnings, &Fault{File: file, Why: why})
}

// capLimits keeps the limits within what the judge can give.
func (p *Problem) capLimits() {
	if p.Limits.Time > MostTime {
		p.warn("", solver.Say("folder.lowered_time").With("stated", Seconds(p.Limits.Time)).With("limit", Seconds(MostTime)))
	}
	if p.Limits.Memory > mostMemory {
		p.warn("", solver.Say("folder.lowered_memory").Num("stated", int(p.Limits.Memory>>20)).Num("limit", mostMemory>>20))
	}
	if p.Limits.Memory < leastMemory {
		p.warn("", solver.Say("folder.raised_memory").Num("stated", int(p.Limits.Memory>>20)).Num("limit", leastMemory>>20))
	}
	if p.Output > maxTestFile {
		p.warn("", solver.Say("folder.lowered_output").Num("stated", int(p.Output>>20)).Num("limit", maxTestFile>>20))
	}
	p.Limits.Time = min(p.Limits.Time, MostTime)
	p.Limits.Memory = min(max(p.Limits.Memory, leastMemory), mostMemory)
	p.Output = min(p.Output, maxTestFile)
}

// Seconds spells a time limit.
func Seconds(limit time.Duration) string { return strconv.FormatFloat(limit.Seconds(), 'f', -1, 64) }

var fraction = regexp.MustCompile(`(?:^|\s)([+-]?\d+\.\d+(?:[eE][+-]?\d+)?)(?:\s|$)`)

// untoleratedDecimals names the first answer that starts with a decimal which must be matched to
// the digit. testcase.ac says itself which problems need a checker.
func (p *Problem) untoleratedDecimals() *Fault {
	if p.Checkers != nil || p.Format == TestcaseAC {
		return nil
	}
	for _, c := range p.Cases {
		if c.Rule.Tolerant || c.Answer == "" {
			continue
		}
		start := p.files.Start(c.Answer)
		if !strings.Contains(start, ".") {
			continue
		}
		if found := fraction.FindStringSubmatch(start); found != nil {
			return &Fault{File: c.Answer, Why: solver.Say("folder.decimals").With("number", solver.Clip(found[1], 30))}
		}
	}
	return nil
}

func (p *Problem) testFiles() (names []string) {
	for _, c := range p.Cases {
		if c.Maker == nil && c.Input != "" {
			names = append(names, c.Input)
		}
		if c.Answer != "" {
			names = append(names, c.Answer)
		}
	}
	return names
}

// unused returns the files that look meant for judging, and play no part in it.
func (p *Problem) unused() []string {
	if p.Format == Polygon {
		return nil // its descriptor says what is meant
	}
	used := map[string]bool{}
	if p.Format != TestcaseAC && p.Format != Typed {
		used = map[string]bool{icpc.MetadataFile: true, icpc.DOMjudgeFile: true, icpc.TimeLimitFile: true}
	}
	programs := slices.Concat(p.Generators, p.Validators, p.Checkers, []Program{p.Brute})
	for _, example := range p.Examples {
		programs = append(programs, example.Program)
	}
	for _, c := range p.Cases {
		if c.Maker != nil {
			programs = append(programs, c.Maker.Program)
		}
	}
	names := slices.Concat(p.testFiles(), p.StatementFiles(), []string{lesson.TagsFile, verdictsFile})
	for _, program := range programs {
		names = append(names, program.Files...)
	}
	for _, name := range names {
		used[name] = true
	}
	return p.files.Matching(func(name string) bool { return !used[name] && p.looksMeant(name) })
}

var (
	// icpcPrograms are the folders in which everything but a header or a note is a program.
	icpcPrograms = regexp.MustCompile(`^(submissions/[^/]+|(input|output|input_format)_validators?|graders)/`)
	// icpcExtras are what a package has for its authors and readers, and what is read without being listed.
	icpcExtras = regexp.MustCompile(`^(generators|attachments|include|solution|(problem_)?statement|\w+_visualizer|data/(in)?valid_\w+)/`)
	// settingsName is a file of settings in any spelling, such as problem.yaml.txt.
	settingsName = regexp.MustCompile(`(?i)^(problem\.ya?ml|domjudge-problem|config\.|init\.ya?ml|\.?time.?limit|limits?\.|tolerance)`)
	// extraName is a document, a picture, or what builds or comes with a set of files.
	extraName = regexp.MustCompile(`(?i)\.(pdf|tex|png|jpe?g|gif|svg|eps)$|^(readme|licen[cs]e|makefile|thumbs\.db|desktop\.ini|problem\.xml)(\.txt)?$`)
	// icpcTestExtra is what the format lets lie beside a test, or a script that made it.
	icpcTestExtra = regexp.MustCompile(`\.(yaml|desc|hint|interaction|statement|download|sh)$`)
)

func (p *Problem) looksMeant(name string) bool {
	base := path.Base(name)
	switch {
	case isHeader(name), path.Ext(name) == ".md", p.Format == ICPC && icpcExtras.MatchString(name):
		return false
	case icpcPrograms.MatchString(name), checkerName.MatchString(base), settingsName.MatchString(base), isZip(name):
		return true
	case isProgram(name):
		return p.Format != ICPC || !strings.HasPrefix(name, "data/") // those made the tests
	case p.Format == ICPC && strings.HasPrefix(name, "data/"):
		return !extraName.MatchString(base) && !icpcTestExtra.MatchString(base)
	case p.Format == Plain:
		return !extraName.MatchString(base)
	}
	return pairing.RoleOf(name) != pairing.Unmarked
}
