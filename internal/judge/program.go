package judge

import (
	"bytes"
	"context"
	"debug/elf"
	"encoding/binary"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"moobot/internal/catalog/folder"
	"moobot/internal/judge/finding"
	"moobot/internal/judge/harness"
	"moobot/internal/judge/language"
	"moobot/internal/judge/sandbox"
	"moobot/solver"
)

const (
	// maxOutput caps a test's output, and scratchSize its files.
	maxOutput   = 8 << 20
	scratchSize = 32 << 20
	// maxBuilt is the most files that a build may leave for the run.
	maxBuilt = 400
)

var buildLimits = sandbox.Limits{Time: 30 * time.Second, Memory: 1 << 30, Reserves: true, Output: 64 << 20}

// LargeBinary is a build that went past the cap on a file's size.
const LargeBinary Cause = "binary"

// Uncallable is a source that cannot be called as the function that is wanted. Its finding says why.
const Uncallable Cause = "uncallable"

// binaryTooLarge matches what a compiler says when one of its parts meets that cap.
var binaryTooLarge = regexp.MustCompile(`File size limit exceeded|SIGXFSZ`)

// program is a source that has been built.
type program struct {
	*toolchain
	values
	code string
	// beside are further source files, by name.
	beside map[string]string
	// wrapped is nil for a whole program.
	wrapped *harness.Wrapped
	files   []sandbox.File
	// said is what the last step of its build printed.
	said string
}

// compileError is a build that failed through the source's fault.
type compileError struct {
	said     string
	exceeded bool
	// found is what the source shows by itself, and uncallable is set if that kept it from the compiler.
	found      []finding.Finding
	uncallable bool
}

func (e *compileError) Error() string { return "it did not compile: " + e.said }

func (e *compileError) result(s Submission) Result {
	result := Result{Verdict: CompileError, Language: s.Language.ID, Said: firstError(e.said)}
	result.Found = e.findings(s.Language, s.Code)
	switch {
	case e.uncallable:
		result.Cause = Uncallable
		result.Said = ""
	case binaryTooLarge.MatchString(e.said):
		result.Cause = LargeBinary
		result.Output = buildLimits.Output
		result.Said = "" // GCC calls it an error of its own, and asks for a bug report
	case e.exceeded:
		result.Cause = HeavyBuild
	case len(s.Code) > 60 && strings.Count(s.Code, "\n") == 1:
		result.Cause = OneLine
	}
	return result
}

func (e *compileError) findings(l *language.Language, code string) []finding.Finding {
	if e.found != nil {
		return e.found
	}
	return finding.InBuild(sourceOf(l, code), e.said)
}

func (t *toolchain) newProgram(source folder.Source) *program {
	p := &program{toolchain: t, code: source.Code, beside: source.Beside}
	if source.Function != nil {
		p.wrapped = new(harness.Wrap(t.language, source.Code, *source.Function))
		p.toolchain = new(*t)
		p.language = p.wrapped.Language
	}
	p.file, p.main = p.language.Entry(source.Code)
	return p
}

func (t *toolchain) buildNow(ctx context.Context, source folder.Source) (*program, error) {
	p := t.newProgram(source)
	if err := p.checkCallable(); err != nil {
		return nil, err
	}
	l := p.language
	spec := sandbox.Spec{Shows: t.shows, Env: t.env(sandbox.Scratch), Builds: true, Disk: 128 << 20}
	if l.Kit.When == nil || l.Kit.When.MatchString(p.code) {
		files, err := t.cache.files(l.Kit.ForBuild)
		if err != nil {
			return nil, err
		}
		spec.Files = files
	}
	box, err := sandbox.Start(ctx, spec)
	if err != nil {
		return nil, fmt.Errorf("starting a sandbox: %w", err)
	}
	defer box.Close()
	err = p.compile(box, l.Build...)
	if failed, ok := errors.AsType[*compileError](err); ok && l.Retry != "" && !failed.exceeded {
		retryErr := p.compile(box, l.Retry)
		// If the source fails both ways, the first way's words are the ones to show.
		if !errors.As(retryErr, new(*compileError)) {
			err = retryErr
		}
	}
	if err != nil {
		return nil, err
	}
	for i := range p.files {
		p.files[i].Path = programFolder + "/" + p.files[i].Path
	}
	return p, nil
}

func (p *program) compile(box *sandbox.Box, steps ...string) error {
	sources := p.sources()
	for _, step := range steps {
		built, err := box.Run(sandbox.Command{Args: p.toolchain.command(step, p.values), Files: sources, Collect: p.language.Keeps, Limits: buildLimits})
		if err != nil {
			return fmt.Errorf("running the compiler: %w", err)
		}
		p.files = built.Files
		p.said = string(built.Stderr) + string(built.Stdout)
		switch {
		case built.Signal == "SIGKILL" && built.Exceeded == sandbox.NoLimit:
			return errors.New("the compiler was killed from outside")
		case !built.OK() || len(p.files) > maxBuilt:
			exceeded := built.Exceeded != sandbox.NoLimit || built.OK() || binaryTooLarge.MatchString(p.said)
			return p.failedBuild(exceeded)
		}
	}
	return nil
}

// newBoxPool returns boxes that hold the program. They see the toolchain only if it runs it.
func (p *program) newBoxPool(ctx context.Context, disk int64) (*boxPool, error) {
	cachedFiles, err := p.cache.files(p.language.Kit.ForRun)
	if err != nil {
		return nil, err
	}
	spec := sandbox.Spec{Files: append(cachedFiles, p.files...), Env: p.env(sandbox.Scratch), Disk: disk}
	if !strings.HasPrefix(p.language.Run, "{program}") {
		spec.Shows = p.shows
	}
	return &boxPool{ctx: ctx, spec: spec}, nil
}

func (p *program) command(input string, limits solver.Limits) sandbox.Command {
	v := p.values
	v.memory = limits.Memory
	return sandbox.Command{
		Args:  p.toolchain.command(p.language.Run, v),
		Stdin: []byte(input),
		Limits: sandbox.Limits{
			Time:     limits.Time,
			Memory:   limits.Memory + p.language.Overhead<<20,
			Reserves: p.language.Overhead > 0,
			Stack:    p.language.Stack << 20,
			Output:   maxOutput,
			Threaded: p.mayStartThreads(),
		},
	}
}

// mayStartThreads guesses from the source. A wrong yes only leaves its memory to the meter.
func (p *program) mayStartThreads() bool {
	names := []string{"thread", "Thread", "thrd_create", "async"}
	return slices.ContainsFunc(names, func(name string) bool { return strings.Contains(p.code, name) })
}

// staticSize is the memory that an executable's own arrays take. Too much of it
// ends a program before it starts, with no sign of why. Only the segment table is
// read, since debug/elf is not made for hostile files.
func (p *program) staticSize() (total int64) {
	for _, file := range p.files {
		if !bytes.HasPrefix(file.Data, []byte(elf.ELFMAG)) {
			continue
		}
		var header elf.Header64
		if _, err := binary.Decode(file.Data, binary.LittleEndian, &header); err != nil {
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
