package judge

import (
	"context"
	"fmt"
	"sync"

	"moobot/internal/judge/sandbox"
)

// boxPool's boxes hold one program. Each runs one command at a time, so that runs at the
// same moment share nothing, and one more is started whenever all are busy.
type boxPool struct {
	ctx  context.Context
	spec sandbox.Spec

	mu   sync.Mutex
	idle []*sandbox.Box
}

func (p *boxPool) run(command sandbox.Command) (sandbox.Result, error) {
	box := p.takeIdle()
	if box == nil {
		started, err := sandbox.Start(p.ctx, p.spec)
		if err != nil {
			return sandbox.Result{}, fmt.Errorf("starting a sandbox: %w", err)
		}
		box = started
	}
	defer p.putBack(box)
	return box.Run(command)
}

// takeIdle returns nil if every box is busy.
func (p *boxPool) takeIdle() *sandbox.Box {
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

func (p *boxPool) putBack(box *sandbox.Box) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.idle = append(p.idle, box)
}

// close needs every run to have ended.
func (p *boxPool) close() {
	var closing sync.WaitGroup
	for _, box := range p.idle {
		closing.Go(box.Close)
	}
	closing.Wait()
}
