package judge

import (
	"bytes"
	"context"
	"debug/elf"
	"encoding/binary"
	"errors"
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
	err = p.compile(box, l.Build...)
	if failed, ok := errors.AsType[*compileError](err); ok && l.Retry != "" && !failed.exceeded && p.compile(box, l.Retry) == nil {
		err = nil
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
	for _, step := range steps {
		built, err := box.Run(sandbox.Command{
			Args: p.toolchain.command(step, p.values), Files: []sandbox.File{{Path: p.file, Data: []byte(p.code)}}, Collect: p.language.Keeps, Limits: buildLimits,
		})
		switch p.files = built.Files; {
		case err != nil:
			return err
		case built.Signal == "SIGKILL" && built.Exceeded == sandbox.NoLimit:
			return errors.New("the compiler was killed from outside")
		case !built.OK() || len(p.files) > maxBuilt:
			return &compileError{said: string(built.Stderr) + string(built.Stdout), exceeded: built.Exceeded != sandbox.NoLimit || built.OK()}
		}
	}
	return nil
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
