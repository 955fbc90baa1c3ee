package judge

import (
	"slices"
	"strings"
	"time"

	"moobot/internal/catalog/folder"
	"moobot/internal/judge/finding"
	"moobot/internal/judge/language"
	"moobot/internal/verdict"
	"moobot/solver"
)

// Name words a verdict.
func (v Verdict) Name() solver.Text { return solver.Say("judge.verdict." + string(v)) }

// Headline names the verdict, the problem and the language.
func (r Result) Headline(problem solver.Text) solver.Text {
	return solver.Say("judge.headline").Nest("verdict", r.Verdict.Name()).With("code", string(r.Verdict)).
		Nest("problem", problem).With("language", language.Find(r.Language).Name)
}

// Summary says what happened, and gives nothing of the problem away.
func (r Result) Summary() solver.Text {
	var text solver.Text
	switch {
	case r.Cause == OnlyStatus:
		text = solver.Say("judge.cause.status").Nest("advice", runtimeOf(language.Find(r.Language)).ExitAdvice())
	case r.Cause != "":
		text = solver.Say("judge.cause." + string(r.Cause))
	case r.Verdict == RuntimeError && r.Signal != "":
		text = solver.Say("judge.signal").With("signal", r.Signal)
		if slices.Contains([]string{"SIGSEGV", "SIGFPE", "SIGABRT"}, r.Signal) {
			text = solver.Say("judge.signals." + r.Signal)
		}
	case r.Verdict == RuntimeError && r.Exit != 0:
		text = solver.Say("judge.exit")
	case r.Verdict == WrongAnswer && r.Function != nil:
		text = solver.Say("typed.wrong")
	default:
		text = solver.Say("judge.summary." + string(r.Verdict))
	}
	text = text.Count(r.Tests).Num("tests", r.Tests).Num("time", int(r.Time/time.Millisecond)).Num("memory", int((r.Memory+1<<20-1)>>20)).
		With("seconds", folder.Seconds(r.Limits.Time)).Num("megabytes", int(r.Limits.Memory>>20)).
		Num("output", int(r.Output>>20)).Num("status", r.Exit)
	return r.WithCaveats(text)
}

// Difference says where the output first goes wrong, if that is hard to see.
func (r Result) Difference() []solver.Text {
	if !r.Unequal.IsZero() {
		return []solver.Text{r.Unequal}
	}
	if r.Function != nil {
		return nil
	}
	if m := r.Mismatch; m != nil && r.Verdict == WrongAnswer {
		// An output of one short word, or of none, speaks for itself.
		if got := strings.TrimSpace(r.Got); !r.Unshown && !m.Spacing && m.Tolerance == 0 && (got == "" || got == m.Got && strings.TrimSpace(r.Expected) == m.Want) {
			return nil
		}
		return []solver.Text{m.Text()}
	}
	difference := verdict.Compare(r.Expected, r.Got)
	obvious := difference.Kind == verdict.Word && !strings.Contains(strings.TrimSpace(r.Expected), "\n") || strings.TrimSpace(r.Got) == ""
	if r.Verdict == PresentationError || r.Verdict == WrongAnswer && !obvious && !r.Loose {
		return []solver.Text{difference.Text()}
	}
	return nil
}

// Pitfalls is what is known of the ways to fail a problem. It may be empty.
type Pitfalls struct {
	Mistakes []solver.Mistake
	// Files is set if the contest read <Files>.in and wrote <Files>.out.
	Files string
}

// Diagnosis names the likely cause of a failure, and says what to do. It may be empty.
func (r Result) Diagnosis(known Pitfalls) (texts []solver.Text) {
	if r.Verdict == WrongAnswer || r.Verdict == PresentationError {
		texts = finding.OddCharacter(r.Expected, r.Got)
	}
	if r.File != "" && known.Files != "" {
		texts = append(texts, solver.Say("judge.other_file.contest").With("file", r.File).With("stem", known.Files))
	} else if r.File != "" {
		texts = append(texts, solver.Say("judge.other_file.plain").With("file", r.File))
	}
	if r.Rerun != nil && r.Found == nil {
		texts = append(texts, solver.Say("judge.unsteady").Nest("verdict", r.Rerun.Verdict.Name()))
	}
	if finding.Explain(r.Found) {
		return texts
	}
	named := slices.DeleteFunc(slices.Clone(known.Mistakes), func(m solver.Mistake) bool { return !slices.Contains(r.Mistakes, m.Name.Key) })
	for _, m := range r.Described {
		named = append(named, solver.Mistake{Name: m.Name.Say(), Advice: m.Advice.Say()})
	}
	lead := solver.Say("judge.mistake")
	for _, mistake := range named {
		texts = append(texts, lead.Nest("mistake", mistake.Name), mistake.Advice)
		lead = solver.Say("judge.or_mistake")
	}
	return slices.DeleteFunc(texts, solver.Text.IsZero)
}
