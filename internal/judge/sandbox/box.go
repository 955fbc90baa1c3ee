//go:build linux && (amd64 || arm64)

package sandbox

import (
	"bytes"
	"context"
	"encoding/gob"
	"fmt"
	"io"
	"os/exec"
	"strings"
	"sync"
	"syscall"
	"time"
)

// largestResult bounds what is read from a supervisor, should one be taken over.
const largestResult = 512 << 20

// Box is a running sandbox. It is not safe for concurrent use.
type Box struct {
	ctx     context.Context
	process *exec.Cmd
	stderr  bytes.Buffer
	pipe    io.Closer
	orders  *gob.Encoder
	reports *gob.Decoder
	unread  *io.LimitedReader
	closing sync.Once
}

// order is what the supervisor is asked to do: to run a command, or else to export files.
type order struct {
	Command Command
	Export  []string
	// Input is set in each of the orders that bring the command's input, before the last one.
	Input *piece
}

// report is the supervisor's answer to a command.
type report struct {
	Result
	// Fault is set if the command could not be run.
	Fault string
	// Piece is set in each of the reports that bring files, before the last one.
	Piece *piece
}

// Start makes a box, which lasts until it is closed or ctx ends.
func Start(ctx context.Context, spec Spec) (*Box, error) {
	bwrap, err := exec.LookPath("bwrap")
	if err != nil {
		return nil, ErrNoBubblewrap
	}
	var l layout
	defer l.close()
	if err := l.describe(spec); err != nil {
		return nil, err
	}
	b := &Box{ctx: ctx, process: exec.CommandContext(ctx, bwrap, l.args...)}
	b.process.Dir, b.process.Env, b.process.ExtraFiles, b.process.Stderr = "/", []string{}, l.files, &b.stderr
	// Its own process group keeps Ctrl-C from looking like a program's crash.
	b.process.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Credential: credential()}
	in, err := b.process.StdinPipe()
	if err != nil {
		return nil, err
	}
	out, err := b.process.StdoutPipe()
	if err != nil {
		return nil, err
	}
	// The supervisor leaves when its input ends, and the kernel then ends all else.
	b.process.Cancel, b.process.WaitDelay = in.Close, 5*time.Second
	b.pipe, b.unread = in, &io.LimitedReader{R: out}
	b.orders, b.reports = gob.NewEncoder(in), gob.NewDecoder(b.unread)
	if err := b.process.Start(); err != nil {
		return nil, err
	}
	return b, nil
}

// Run runs a command. An error is a fault of the box, never of the program.
func (b *Box) Run(command Command) (Result, error) {
	var collected collector
	result, err := b.ask(order{Command: command}, collected.add)
	if err != nil {
		return Result{}, err
	}
	result.Files = collected.files
	return result, nil
}

// ask sends an order, and hands on the pieces of files until its result comes.
func (b *Box) ask(o order, take func(piece) error) (Result, error) {
	var r report
	b.unread.N = largestResult
	err := sendOrder(b.orders, o)
	for err == nil {
		r = report{}
		if err = b.reports.Decode(&r); err != nil || r.Piece == nil {
			break
		}
		if err := take(*r.Piece); err != nil {
			b.Close()
			return Result{}, err
		}
	}
	switch {
	case b.ctx.Err() != nil:
		return Result{}, b.ctx.Err()
	case err != nil:
		b.Close()
		if said, _, _ := strings.Cut(strings.TrimSpace(b.stderr.String()), "\n"); said != "" {
			return Result{}, fmt.Errorf("the sandbox ended: %s", said)
		}
		return Result{}, fmt.Errorf("the sandbox ended: %w", err)
	case r.Fault != "":
		return Result{}, fmt.Errorf("the sandbox failed: %s", r.Fault)
	}
	return r.Result, nil
}

// Close ends the box, and returns once every process in it is gone.
func (b *Box) Close() {
	b.closing.Do(func() {
		_ = b.pipe.Close()   // ctx may have closed it
		_ = b.process.Wait() // how the supervisor left says nothing more
	})
}
