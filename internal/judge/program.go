package judge

import (
	"bytes"
	"context"
	"debug/elf"
	"encoding/binary"
	"regexp"
	"slices"
	"strings"
	"time"

	"moobot/internal/sandbox"
	"moobot/solver"
)

const (
	// maxOutput caps a test's output, and scratchSize its files.
	maxOutput   = 8 << 20
	scratchSize = 32 << 20
	// maxBuilt is the most files that a build may leave for the run.
	maxBuilt = 400
)

var buildLimits = sandbox.Limits{Time: 20 * time.Second, Memory: 1 << 30, Reserves: true, Output: 64 << 20}

// program is a source that has been built.
type program struct {
	*toolchain
	values
	code  string
	files []sandbox.File
}

// compileError is a build that failed through the source's fault.
type compileError struct {
	said     string
	exceeded bool
}

func (e *compileError) Error() string { return "it did not compile: " + e.said }

func (e *compileError) result(s Submission) Result {
	result := Result{Verdict: CompileError, Language: s.Language.ID, Said: firstError(e.said)}
	switch {
	case e.exceeded:
		result.Cause = HeavyBuild
	case len(s.Code) > 60 && strings.Count(s.Code, "\n") == 1:
		result.Cause = OneLine
	}
	return result
}

func (t *toolchain) build(ctx context.Context, code string) (*program, error) {
	l, p := t.language, &program{toolchain: t, code: code}
	p.file, p.main = l.Entry(code)
	spec := sandbox.Spec{Shows: t.shows, Env: t.env(sandbox.Scratch), Builds: true, Disk: 128 << 20}
	var err error
	if l.Kit.When == nil || l.Kit.When.MatchString(code) {
		if spec.Files, err = t.kit.files(l.Kit.ForBuild); err != nil {
			return nil, err
		}
	}
	box, err := sandbox.Start(ctx, spec)
	if err != nil {
		return nil, err
	}
	defer box.Close()
	for _, step := range l.Build {
		built, err := box.Run(sandbox.Command{
			Args: t.command(step, p.values), Files: []sandbox.File{{Path: p.file, Data: []byte(code)}}, Collect: l.Keeps, Limits: buildLimits,
		})
		if err != nil {
			return nil, err
		}
		if p.files = built.Files; !built.OK() || len(p.files) > maxBuilt {
			return nil, &compileError{said: string(built.Stderr) + string(built.Stdout), exceeded: built.Exceeded != sandbox.NoLimit || built.OK()}
		}
	}
	for i := range p.files {
		p.files[i].Path = programFolder + "/" + p.files[i].Path
	}
	return p, nil
}

// start opens boxes that hold the program. They see the toolchain only if it runs it.
func (p *program) start(ctx context.Context, count int) (opened lanes, err error) {
	kit, err := p.kit.files(p.language.Kit.ForRun)
	if err != nil {
		return nil, err
	}
	spec := sandbox.Spec{Files: append(kit, p.files...), Env: p.env(sandbox.Scratch), Disk: scratchSize}
	if !strings.HasPrefix(p.language.Run, "{program}") {
		spec.Shows = p.shows
	}
	for range count {
		box, err := sandbox.Start(ctx, spec)
		if err != nil {
			opened.close()
			return nil, err
		}
		opened = append(opened, box)
	}
	return opened, nil
}

func (p *program) command(input string, limits solver.Limits) sandbox.Command {
	v := p.values
	v.memory = limits.Memory
	return sandbox.Command{
		Args:  p.toolchain.command(p.language.Run, v),
		Stdin: []byte(input),
		Limits: sandbox.Limits{
			Time: limits.Time, Memory: limits.Memory + p.language.Overhead<<20, Reserves: p.language.Overhead > 0, Output: maxOutput,
		},
	}
}

// staticSize is the memory that an executable's own arrays take. Too much of it
// ends a program before it starts, with no sign of why. Only the segment table is
// read, since debug/elf is not made for hostile files.
func (p *program) staticSize() (total int64) {
	for _, file := range p.files {
		var header elf.Header64
		if _, err := binary.Decode(file.Data, binary.LittleEndian, &header); err != nil || !bytes.HasPrefix(file.Data, []byte(elf.ELFMAG)) {
			continue
		}
		segments := make([]elf.Prog64, header.Phnum)
		if _, err := binary.Decode(file.Data[min(header.Phoff, uint64(len(file.Data))):], binary.LittleEndian, segments); err != nil {
			continue
		}
		for _, segment := range segments {
			if elf.ProgType(segment.Type) == elf.PT_LOAD {
				total += int64(min(segment.Memsz, 1<<40))
			}
		}
	}
	return total
}

var (
	errorLine = regexp.MustCompile(`(?m)^.*\berror\b.*$`)
	// runtimeFrame is a line of a trace that lies in a runtime and not in the program.
	runtimeFrame = regexp.MustCompile(`(?m)^(\s+at .*\bnode:.*|Node\.js v.*|compilation terminated.*)\n`)
)

const excerptLines, excerptWidth = 12, 160

// firstError returns a compiler's words from its first error on.
func firstError(said string) string {
	if at := errorLine.FindStringIndex(said); at != nil && strings.Count(said[:at[0]], "\n") > excerptLines/3 {
		said = said[at[0]:]
	}
	lines := tidyLines(said)
	return strings.Join(lines[:min(len(lines), excerptLines)], "\n")
}

// endOfTrace returns the end of what a program said. Some runtimes name the fault
// first and list its callers after, so a line that names it is kept.
func endOfTrace(said string) string {
	lines := tidyLines(said)
	if len(lines) <= excerptLines {
		return strings.Join(lines, "\n")
	}
	for i, line := range slices.Backward(lines) {
		if faultLine.MatchString(line) {
			lines = lines[:min(i+excerptLines/2, len(lines))]
			break
		}
	}
	return strings.Join(lines[max(len(lines)-excerptLines, 0):], "\n")
}

var faultLine = regexp.MustCompile(`^(Exception in thread|\w*(Error|Exception)\b|panic:|fatal error:|thread '.*panicked)`)

// tidyLines drops a runtime's own lines and those that repeat, as in a stack overflow.
func tidyLines(said string) (lines []string) {
	said = strings.NewReplacer(programFolder+"/", "", sandbox.Scratch+"/main", "main").Replace(strings.ToValidUTF8(said, "\ufffd"))
	for line := range strings.Lines(runtimeFrame.ReplaceAllString(said, "")) {
		line = solver.Clip(strings.TrimRight(line, " \t\r\n"), excerptWidth)
		if line != "" && (len(lines) == 0 || lines[len(lines)-1] != line) {
			lines = append(lines, line)
		}
	}
	return lines
}
