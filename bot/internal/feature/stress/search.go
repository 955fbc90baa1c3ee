package stress

import (
	"context"
	"fmt"
	"slices"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/queue"
	"moobot/bot/internal/report"
	"moobot/internal/catalog/ref"
	"moobot/internal/chat"
	"moobot/internal/counterexample"
	"moobot/internal/judge"
	"moobot/internal/judge/language"
	"moobot/internal/store"
	"moobot/internal/study"
	"moobot/solver"
)

const searchKind = "stress.search"

// searchRequest is stored with a job. It holds no teammate's program: those are read when it
// runs, so that they stay their authors' to hide or erase.
type searchRequest struct {
	queue.Request
	Page string `json:"page"`
	// Key names the problem on a button, and the group's programs for it are the references.
	Key     string         `json:"key,omitempty"`
	Space   chat.SpaceID   `json:"space,omitempty"`
	Channel chat.ChannelID `json:"channel,omitempty"`
	// Language and Code are a reference that the member has pasted, which then is the only one.
	Language string        `json:"language,omitempty"`
	Code     string        `json:"code,omitempty"`
	Notes    []solver.Text `json:"notes,omitempty"`
}

// material returns what a search was started with.
func (r searchRequest) material(s store.Submission) (m material) {
	m.programs[mine].Source = language.Source{Language: language.Find(s.Language), Code: s.Code}
	m.programs[correct].Source = language.Source{Language: language.Find(r.Language), Code: r.Code}
	if r.Key == "" {
		m.page = r.Page
	}
	return m
}

func (m material) request(page string) counterexample.Request {
	r := counterexample.Request{Page: page, Mine: m.programs[mine].program()}
	if !m.programs[correct].isEmpty() {
		r.References = []counterexample.Program{m.programs[correct].program()}
		r.Pasted = true
	}
	return r
}

func (s source) program() counterexample.Program {
	return counterexample.Program{Language: s.Language, Code: s.Code}
}

// search starts the job, or if a program is still missing, echoes the page and asks for that.
func (f Feature) search(ctx context.Context, c dispatch.Call, g study.Group, m material, page string, notes []solver.Text) (chat.Reply, error) {
	if c.Problem != nil {
		m.page = "" // the space has it now
	}
	own, pasted := m.programs[mine], m.programs[correct]
	waitFor := func(role int, why, label solver.Text) chat.Reply {
		blocks := slices.Concat(c.Paragraphs(notes...), echo(c, m.request(page)), c.Paragraphs(why))
		correction := correctButton(ctx, c, solver.Say("stress.button.correct"), correctArgs{StressArgs: m.args(c.Key(c.Problem))})
		return chat.Reply{Blocks: chat.WithButtons(blocks, askButton(ctx, c, label, m, role), correction)}
	}
	if own.isEmpty() {
		return waitFor(mine, solver.Say("stress.ask.mine"), solver.Say("stress.button.find")), nil
	}
	r := searchRequest{Request: queue.Request{Kind: searchKind}, Page: page, Key: c.Key(c.Problem), Space: g.Space, Channel: g.Channel, Notes: notes}
	if pasted.isEmpty() {
		references, err := f.references(ctx, g, c.Problem.Ref, c.User, own.Code)
		if err != nil {
			return chat.Reply{}, err
		}
		if references == nil {
			return waitFor(correct, solver.Say("stress.no_references"), solver.Say("stress.button.paste")), nil
		}
	} else {
		r.Language = pasted.Language.ID
		r.Code = pasted.Code
	}
	return f.send(ctx, c, f.searchJob(), queue.WithRequest(f.Queue.NewJob(c), r), own.Source)
}

// references returns the programs that a member's teammates share, those that were accepted here first.
// A copy of a program is no second opinion.
func (f Feature) references(ctx context.Context, g study.Group, problem ref.Problem, member chat.UserID, own string) ([]counterexample.Program, error) {
	const most = 8
	solutions, err := f.Store.Solutions(ctx, g, problem, member)
	if err != nil {
		return nil, fmt.Errorf("reading the group's programs: %w", err)
	}
	var accepted, attached []counterexample.Program
	seen := map[string]bool{own: true}
	for _, s := range solutions {
		p := counterexample.Program{Language: language.Find(s.Language), Code: s.Code}
		switch {
		case p.Language == nil || seen[s.Code]:
		case s.Judged:
			accepted = append(accepted, p)
		default:
			attached = append(attached, p)
		}
		seen[s.Code] = true
	}
	all := slices.Concat(accepted, attached)
	return all[:min(len(all), most)], nil
}

func (f Feature) searchJob() queue.Kind {
	return queue.Kind{Name: searchKind, Run: f.runSearch, Reply: searchReply, Heading: heading}
}

func (f Feature) runSearch(ctx context.Context, job queue.Job) (_ queue.Outcome, err error) {
	r := queue.RequestOf[searchRequest](job.Submission)
	request := r.material(job.Submission).request(r.Page)
	if !request.Pasted {
		request.References, err = f.references(ctx, study.Group{Space: r.Space, Channel: r.Channel}, job.Problem, job.User, job.Code)
		if err != nil {
			return queue.Outcome{}, err
		}
	}
	found, err := counterexample.Search(ctx, job.Judge, request)
	if err != nil {
		return queue.Outcome{}, err
	}
	return queue.WithOwn(queue.Outcome{Result: judge.Result{Verdict: found.Verdict, Language: job.Language}}, found), nil
}

func searchReply(ctx context.Context, c dispatch.Call, done queue.Finished) chat.Reply {
	s := done.Job
	r := queue.RequestOf[searchRequest](s)
	found := queue.OwnOf[counterexample.Result](done.Outcome)
	lines := append(heading(ctx, c, s), found.Heading())
	if !done.Full {
		return chat.Reply{Blocks: chat.WithButtons([]chat.Block{c.Lines(lines...)}, report.DetailsButton(ctx, c, done))}
	}
	m := r.material(s)
	blocks := slices.Concat(
		[]chat.Block{c.Lines(append(lines, found.Lines()...)...)},
		queue.ExhibitBlocks(c.Printer, found.Exhibits()),
		c.Paragraphs(r.Notes...),
		echo(c, m.request(r.Page)))
	label := solver.Say("stress.button.correct")
	if found.Outcome == counterexample.Lead {
		label = solver.Say("stress.button.not_allowed")
	}
	buttons := correctButton(ctx, c, label, correctArgs{Job: s.ID})
	if found.Outcome == counterexample.Declined && !s.Public {
		ask := askArgs{StressArgs: m.args(r.Key), Role: roles[correct].param}
		buttons = append(buttons, c.FormButton(ctx, solver.Say("stress.button.paste"), askRoute.To(ask))...)
	}
	return chat.Reply{Blocks: chat.WithButtons(blocks, buttons), Private: true}
}
