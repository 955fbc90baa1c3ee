package judge

import (
	"context"
	"fmt"
	"sync"
	"time"

	"moobot/internal/catalog/folder"
	"moobot/internal/judge/sandbox"
	"moobot/internal/turns"
)

// How long a command may run before it can be interrupted for another job's sake.
const (
	runGrace   = 750 * time.Millisecond
	buildGrace = 10 * time.Second
)

// build compiles a source in its job's turn.
func (t *toolchain) build(ctx context.Context, source folder.Source) (built *program, err error) {
	err = turns.Run(ctx, buildGrace, func(ctx context.Context) (err error) {
		built, err = t.buildNow(ctx, source)
		return err
	})
	return built, err
}

// boxPool's boxes hold one program. Each runs one command at a time, so that runs at the
// same moment share nothing, and one more is started whenever all are busy.
type boxPool struct {
	ctx  context.Context
	spec sandbox.Spec

	mu   sync.Mutex
	idle []*pooledBox
}

// pooledBox can be ended in the middle of a command.
type pooledBox struct {
	*sandbox.Box
	cancel context.CancelFunc
}

func (b *pooledBox) close() {
	b.Close()
	b.cancel()
}

// run runs a command in its job's turn. It may have to wait for that, so only the
// result says how long the command took.
func (p *boxPool) run(command sandbox.Command) (result sandbox.Result, err error) {
	err = turns.Run(p.ctx, runGrace, func(ctx context.Context) (err error) {
		result, err = p.runNow(ctx, command)
		return err
	})
	return result, err
}

func (p *boxPool) runNow(ctx context.Context, command sandbox.Command) (sandbox.Result, error) {
	box, err := p.take()
	if err != nil {
		return sandbox.Result{}, err
	}
	keep := context.AfterFunc(ctx, box.cancel)
	result, err := box.Run(command)
	if keep() {
		p.putBack(box)
	} else {
		box.close()
	}
	return result, err
}

func (p *boxPool) take() (*pooledBox, error) {
	if box := p.takeIdle(); box != nil {
		return box, nil
	}
	ctx, cancel := context.WithCancel(p.ctx)
	box, err := sandbox.Start(ctx, p.spec)
	if err != nil {
		cancel()
		return nil, fmt.Errorf("starting a sandbox: %w", err)
	}
	return &pooledBox{box, cancel}, nil
}

// takeIdle returns nil if every box is busy.
func (p *boxPool) takeIdle() *pooledBox {
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.idle) == 0 {
		return nil
	}
	last := len(p.idle) - 1
	box := p.idle[last]
	p.idle = p.idle[:last]
	return box
}

func (p *boxPool) putBack(box *pooledBox) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.idle = append(p.idle, box)
}

// close needs every run to have ended.
func (p *boxPool) close() {
	var closing sync.WaitGroup
	for _, box := range p.idle {
		closing.Go(box.close)
	}
	closing.Wait()
}
