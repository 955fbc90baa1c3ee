package cli

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"moobot/internal/chat/layout"
	"moobot/internal/judge"
	"moobot/internal/judge/finding"
	"moobot/internal/judge/language"
	"moobot/solver"
)

type judgeCommand struct {
	Problem string `arg:"" help:"A problem's name or number."`
	File    string `arg:"" help:"The source file, or - for standard input."`
	JSON    bool   `help:"Print the verdict as JSON."`
	Quick   bool   `help:"Skip the extra runs that findings need."`
}

// newJudge keeps its toolchain caches beside the database, or where that cannot be written, in
// the user's cache folder.
func (p *process) newJudge() *judge.Judge {
	cache := filepath.Join(p.config.Data, "cache")
	if other, err := os.UserCacheDir(); err == nil && os.MkdirAll(cache, 0o700) != nil {
		cache = filepath.Join(other, "moobot")
	}
	return judge.New(cache)
}

// warmUp finds the problems, runs the self-test and fills the toolchain caches, so that no request waits for them.
func (p *process) warmUp(ctx context.Context, j *judge.Judge, log *slog.Logger) {
	for _, fault := range p.library.Faults() {
		log.Warn(p.words(fault.Text()))
	}
	if p.config.JudgeSlots == 0 {
		return
	}
	if off, ok := errors.AsType[*judge.Unavailable](j.Check()); ok {
		log.Warn(p.words(off.Why))
		return
	}
	log.Info("judging", "slots", p.config.JudgeSlots, "languages", language.Names(j.Languages()))
	for _, l := range j.Languages() {
		if off, ok := errors.AsType[*judge.Unavailable](j.Prepare(ctx, l)); ok {
			log.Warn(p.words(off.Why))
		}
	}
}

func (c judgeCommand) Run(p *process) error {
	problem, err := p.needProblem(c.Problem)
	if err != nil {
		return err
	}
	source, err := p.readSource(c.File)
	if err != nil {
		return err
	}
	ctx, stop := untilSignal()
	defer stop()
	tests, err := problem.Tests.Open(ctx)
	if err != nil {
		return err
	}
	j := p.newJudge()
	submission := judge.Submission{Tests: tests, Language: source.Language, Code: source.Code}
	result, err := j.Judge(ctx, submission)
	if err != nil {
		return err
	}
	// The verdict does not wait for the findings.
	if !c.JSON {
		if _, err := io.WriteString(p.stdout, layout.Visible(p.describeVerdict(problem.Title, result))); err != nil {
			return err
		}
	}
	if !c.Quick {
		result, err = j.AddFindings(ctx, submission, result)
		if err != nil {
			p.warn(p.words(solver.Say("examine.failed").With("error", err.Error())))
		}
	}
	if c.JSON {
		encoder := json.NewEncoder(p.stdout)
		encoder.SetEscapeHTML(false)
		err = encoder.Encode(p.judgement(problem.Pitfalls, result))
	} else {
		_, err = io.WriteString(p.stdout, layout.Visible(p.describeEvidence(problem.Pitfalls, result)))
	}
	if err == nil && result.Verdict != judge.Accepted {
		return p.fail(exitRefused)
	}
	return err
}

func (p *process) readSource(name string) (source language.Source, err error) {
	if _, err := os.Stat(name); err != nil && name != "-" {
		return source, p.fail(exitSetUp, solver.Say("cli.judge.no_file").With("path", name))
	}
	text, err := p.readInput(name)
	if err != nil {
		return source, err
	}
	return p.sourceIn(name, text)
}

// sourceIn refuses a file's text unless it is a program that can be judged.
func (p *process) sourceIn(name, text string) (source language.Source, err error) {
	// UTF-16 takes twice the room, so the exact limit applies to what has been decoded.
	if len(text) <= 4*language.MaxSource {
		source = language.Read(name, text)
	}
	switch {
	case len(text) > 4*language.MaxSource || len(source.Code) > language.MaxSource+1:
		return source, p.fail(exitRefused, solver.Say("submit.too_long").Num("limit", language.MaxSource>>10))
	case source.Code == "":
		return source, p.fail(exitRefused, solver.Say("cli.judge.empty").With("path", name))
	case source.Language == nil:
		return source, p.fail(exitRefused, solver.Say("cli.judge.language").With("languages", language.Names(language.All)))
	case !source.Language.Judged():
		return source, p.fail(exitRefused, solver.Say("submit.unjudged").With("language", source.Language.Name),
			solver.Say("submit.languages").With("languages", language.Names(language.All)))
	}
	return source, nil
}

// judgement is the output of --json. Programs rely on its fields.
type judgement struct {
	Verdict  judge.Verdict `json:"verdict"`
	Tests    int           `json:"tests"`
	Language string        `json:"language"`
	TimeMS   int64         `json:"time_ms"`
	MemoryKB int64         `json:"memory_kb"`
	// Repairs were made because the source did not compile as sent.
	Repairs []language.Repair `json:"repairs,omitempty"`
	// Findings is empty, not null, if there are none.
	Findings []foundFault `json:"findings"`
	*rejection
}

type foundFault struct {
	Kind    finding.Kind `json:"kind"`
	Message string       `json:"message"`
	Line    int          `json:"line,omitempty"`
	Source  string       `json:"source,omitempty"`
}

// foundFaults words findings for JSON.
func (p *process) foundFaults(findings []finding.Finding) []foundFault {
	faults := make([]foundFault, len(findings))
	for i, f := range findings {
		faults[i] = foundFault{Kind: f.Kind, Message: strings.TrimSpace(p.lines(f.Texts()...)), Line: f.Line, Source: f.Quote}
	}
	return faults
}

type rejection struct {
	Input     string `json:"input"`
	Expected  string `json:"expected"`
	Got       string `json:"got"`
	Diagnosis string `json:"diagnosis"`
	// Message is what happened, with the compiler's or the runtime's own words.
	Message string `json:"message"`
	Stderr  string `json:"stderr,omitempty"`
}

func (p *process) judgement(pitfalls judge.Pitfalls, r judge.Result) judgement {
	j := judgement{Verdict: r.Verdict, Tests: r.Tests, Language: r.Language, TimeMS: r.Time.Milliseconds(), MemoryKB: r.Memory >> 10, Repairs: r.Repairs}
	j.Findings = p.foundFaults(r.Found)
	if r.Verdict != judge.Accepted {
		var causes []solver.Text
		for _, f := range r.Found {
			causes = append(causes, f.Texts()...)
		}
		j.rejection = &rejection{
			Input: r.Input, Expected: r.Expected, Got: r.Got, Stderr: r.Stderr,
			Diagnosis: strings.TrimSpace(p.lines(append(causes, r.Diagnosis(pitfalls)...)...)),
			Message:   strings.TrimSpace(p.lines(slices.Concat([]solver.Text{r.Summary()}, r.SourceNotes(), r.Slowness(), r.Difference())...) + r.Said),
		}
	}
	return j
}

func (p *process) describeVerdict(title solver.Text, r judge.Result) string {
	return p.lines(r.Headline(title), r.Summary()) + p.lines(r.SourceNotes()...)
}

func (p *process) describeEvidence(pitfalls judge.Pitfalls, r judge.Result) string {
	text := p.describeExhibits(r.Exhibits())
	if remarks := slices.Concat(r.Difference(), r.Diagnosis(pitfalls)); len(remarks) > 0 {
		text += "\n" + p.lines(remarks...)
	}
	return text
}

func (p *process) describeExhibits(exhibits []judge.Exhibit) string {
	var text strings.Builder
	for _, exhibit := range exhibits {
		text.WriteString("\n" + p.lines(exhibit.Label) + p.lines(exhibit.Notes...))
		if exhibit.Text != "" {
			text.WriteString(strings.TrimSuffix(exhibit.Text, "\n") + "\n")
		}
	}
	return text.String()
}

func (p *process) lines(texts ...solver.Text) string {
	var lines strings.Builder
	for _, text := range texts {
		lines.WriteString(p.words(text) + "\n")
	}
	return lines.String()
}
