package cli

import (
	"context"
	"errors"
	"fmt"
	"time"

	"moobot/internal/chat/layout"
	"moobot/internal/config"
	"moobot/internal/judge"
	"moobot/internal/judge/language"
	"moobot/internal/picture"
	"moobot/solver"
)

const checkTimeout = 15 * time.Second

type doctorCommand struct {
	Channel string `placeholder:"ID" help:"Also post, edit, attach and delete test messages in this Discord or Slack channel."`
}

// reporter prints the result of one check.
type reporter func(good bool, subject, words string)

func (c doctorCommand) Run(p *process) error {
	ctx, stop := untilSignal()
	defer stop()
	faults := 0
	report := func(good bool, subject, words string) {
		mark := "ok  "
		if !good {
			mark = "FAIL"
			faults++
		}
		_, _ = fmt.Fprintf(p.stdout, "%s %s: %s\n", mark, subject, layout.Visible(words)) // the status tells the result too
	}

	platforms := p.platforms(nil, nil)
	if len(platforms) == 0 && p.config.DatabaseURL != "" && p.config.JudgeSlots > 0 {
		p.warn(p.words(solver.Say("cli.worker.assumed")))
	} else if len(platforms) == 0 {
		report(false, "tokens", p.words(noTokens()))
	}
	for _, platform := range platforms {
		if bad, ok := errors.AsType[*config.Error](platform.fault); ok {
			report(false, platform.name, p.words(bad.Text))
			continue
		}
		ctx, cancel := context.WithTimeout(ctx, checkTimeout)
		for _, finding := range platform.adapter.Check(ctx) {
			report(finding.Good(), platform.name, p.finding(finding))
		}
		cancel()
	}
	if c.Channel != "" {
		p.checkChannel(ctx, platforms, channelID(c.Channel), report)
	}

	db := p.newStore(nil)
	defer db.Close()
	if err := db.Ping(ctx); err != nil {
		report(false, "database", p.words(storeFault(db, err)))
	} else {
		report(true, "database", p.words(solver.Say("cli.store.good").With("path", db.Name())))
	}
	if backlog, err := db.Backlog(ctx); err == nil && db.IsShared() && p.config.JudgeSlots == 0 {
		report(backlog.Judges > 0, "workers", p.words(solver.Say("cli.worker.count").Num("judges", backlog.Judges).Num("waiting", backlog.Waiting)))
	}
	for _, fault := range p.library.Faults() {
		report(false, "problems", p.words(fault.Text()))
	}
	if p.config.Problems != nil {
		report(len(p.library.All()) > 0, "problems", p.words(solver.Say("cli.problems.found").Num("total", len(p.library.All()))))
	}
	p.checkJudge(ctx, report)
	if !picture.System().HasKorean() {
		p.warn(p.words(solver.Say("cli.no_font")))
	}
	if faults > 0 {
		return p.fail(exitSetUp)
	}
	return nil
}

// checkJudge finds no fault in a language that is merely not installed.
func (p *process) checkJudge(ctx context.Context, report reporter) {
	j := p.newJudge()
	if off, ok := errors.AsType[*judge.Unavailable](j.Check()); ok {
		report(p.config.JudgeSlots == 0, "sandbox", p.words(off.Why))
		return
	}
	report(true, "sandbox", p.words(solver.Say("cli.judge.sandbox")))
	for _, l := range language.All {
		if off, ok := errors.AsType[*judge.Unavailable](j.Has(l)); ok {
			p.warn(p.words(off.Why))
		} else if off, ok := errors.AsType[*judge.Unavailable](j.Prepare(ctx, l)); ok {
			report(false, "compiler", p.words(off.Why))
		} else if ctx.Err() == nil {
			report(true, "compiler", p.words(solver.Say("cli.judge.works").With("language", l.Name)))
			p.checkSanitizers(ctx, j, l, report)
		}
	}
}

// checkSanitizers only warns, since verdicts need none.
func (p *process) checkSanitizers(ctx context.Context, j *judge.Judge, l *language.Language, report reporter) {
	used, err := j.CheckSanitizers(ctx, l)
	if off, ok := errors.AsType[*judge.Unavailable](err); ok {
		p.warn(p.words(off.Why))
	} else if used && err == nil {
		report(true, "findings", p.words(solver.Say("examine.works").With("language", l.Name)))
	}
}
