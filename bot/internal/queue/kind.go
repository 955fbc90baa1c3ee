package queue

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"

	"moobot/bot/internal/dispatch"
	"moobot/internal/catalog"
	"moobot/internal/chat"
	"moobot/internal/judge"
	"moobot/internal/locale"
	"moobot/internal/store"
	"moobot/solver"
)

// Kind is a kind of job. A feature declares it, and the queue runs it.
type Kind struct {
	// Name is stored with waiting jobs, so it must stay. A submission's is empty.
	Name string
	Run  func(context.Context, Job) (Outcome, error)
	// Reply words an outcome that is no fault.
	Reply func(context.Context, dispatch.Call, Finished) chat.Reply

	// Heading, if set, replaces the problem's name above the job's status.
	Heading func(context.Context, dispatch.Call, store.Submission) []solver.Text
	// Blame, if set, replaces the words that lay a fault of the files on the problem.
	Blame solver.Text
	// Announce, if set, words the news of an accepted job for its group.
	Announce func(context.Context, dispatch.Call, store.Submission) chat.Reply

	// Follow, if set, may add to an outcome once its verdict has been shown, and the reply is
	// then edited. It cannot change the verdict. If it fails, the outcome stays as it was.
	Follow func(context.Context, Job, Outcome) (Outcome, error)
	// NeedsFollow says cheaply whether Follow is worth running for an outcome that is no fault.
	NeedsFollow func(Outcome) bool
	// FollowReply words only what Follow has added, for where the reply cannot be edited.
	FollowReply func(context.Context, dispatch.Call, Finished) []chat.Block
}

// Kinds is a table of kinds.
type Kinds []Kind

// Of returns a job's kind.
func (kinds Kinds) Of(s store.Submission) (Kind, error) {
	name := RequestOf[Request](s).Kind
	i := slices.IndexFunc(kinds, func(kind Kind) bool { return kind.Name == name })
	if i < 0 {
		return Kind{}, fmt.Errorf("there is no kind of job %q", name)
	}
	return kinds[i], nil
}

// Request starts what a kind stores with a job. The kind embeds it in a struct of its
// own, which is stored as JSON, so the names of its fields must stay.
type Request struct {
	Kind string `json:"command,omitempty"`
}

// WithRequest returns a job with what its kind needs to run it.
func WithRequest[R any](s store.Submission, request R) store.Submission {
	encoded, _ := json.Marshal(request) // it is plain data
	s.Request = string(encoded)
	return s
}

// RequestOf is the reverse of WithRequest.
func RequestOf[R any](s store.Submission) (request R) {
	_ = json.Unmarshal([]byte(s.Request), &request) // a submission has none
	return request
}

// Job is what a kind runs.
type Job struct {
	store.Submission
	// Subject is the problem that the submission names, or nil.
	Subject *catalog.Problem
	Judge   *judge.Judge
	// Shrinking is as in [judge.Submission].
	Shrinking func()
}

// Outcome is what a job came to. It is stored as JSON.
type Outcome struct {
	judge.Result
	// Fault, if set, is why there is no verdict: a fault of the problem's or the compiler's, or a refused input.
	Fault *solver.Text `json:"fault,omitempty"`
	// Findings are what the check of a problem came to, or notes on the other programs of a job.
	Findings []solver.Text `json:"findings,omitempty"`
	// Own is a result of the kind's own sort; see [WithOwn].
	Own json.RawMessage `json:"own,omitempty"`
}

// WithOwn returns an outcome with a result that only its kind understands.
func WithOwn[R any](o Outcome, result R) Outcome {
	o.Own, _ = json.Marshal(result) // it is plain data
	return o
}

// OwnOf is the reverse of WithOwn.
func OwnOf[R any](o Outcome) (result R) {
	_ = json.Unmarshal(o.Own, &result) // WithOwn wrote it
	return result
}

func (o Outcome) encode() (string, error) {
	encoded, err := json.Marshal(o)
	if err != nil {
		return "", fmt.Errorf("encoding an outcome: %w", err)
	}
	return string(encoded), nil
}

func outcomeOf(s store.Submission) (outcome Outcome, err error) {
	if err := json.Unmarshal([]byte(s.Result), &outcome); err != nil {
		return outcome, fmt.Errorf("reading the outcome of %s: %w", s.ID, err)
	}
	return outcome, nil
}

// Finished is a job with its outcome.
type Finished struct {
	Job store.Submission
	Outcome
	// Full is unset if what could spoil the problem must stay behind a button.
	Full bool
}

// Status is a job's reply that says only how it stands.
func (k Kind) Status(ctx context.Context, c dispatch.Call, s store.Submission, status ...solver.Text) chat.Reply {
	lines := []solver.Text{solver.Say("submit.subject").Nest("problem", c.Catalog.Name(s.Task()))}
	if k.Heading != nil {
		lines = k.Heading(ctx, c, s)
	}
	return chat.Reply{Blocks: []chat.Block{c.Lines(append(lines, status...)...)}, Private: !s.Public}
}

// Result words how a job has ended, whether well or not.
func (k Kind) Result(ctx context.Context, c dispatch.Call, s store.Submission, full bool) (chat.Reply, error) {
	if s.Result == "" {
		return k.Status(ctx, c, s, solver.Say("submit.failed").With("id", s.ID)), nil
	}
	outcome, err := outcomeOf(s)
	if err != nil {
		return chat.Reply{}, err
	}
	if outcome.Fault != nil {
		reply := k.Status(ctx, c, s, *outcome.Fault)
		reply.Refused = true
		return reply, nil
	}
	return k.Reply(ctx, c, Finished{Job: s, Outcome: outcome, Full: full}), nil
}

// ExhibitBlocks show what an outcome rests on.
func (o Outcome) ExhibitBlocks(p locale.Printer) []chat.Block { return ExhibitBlocks(p, o.Exhibits()) }

// FindingBlocks show only the findings. They quote the source.
func (o Outcome) FindingBlocks(p locale.Printer) []chat.Block {
	return ExhibitBlocks(p, o.FindingExhibits())
}

// ExhibitBlocks show each exhibit under its label.
func ExhibitBlocks(p locale.Printer, exhibits []judge.Exhibit) (blocks []chat.Block) {
	for _, exhibit := range exhibits {
		paragraph := p.Paragraph(exhibit.Label)
		for _, note := range exhibit.Notes {
			paragraph = slices.Concat(paragraph, chat.Paragraph{chat.Plain("\n")}, p.Paragraph(note))
		}
		blocks = append(blocks, paragraph)
		if exhibit.Text != "" {
			blocks = append(blocks, chat.Code{Text: exhibit.Text, FileName: exhibit.Name})
		}
	}
	return blocks
}

func working(s store.Submission) solver.Text {
	if s.Code == "" {
		return solver.Say("folder.running")
	}
	return solver.Say("submit.testing")
}
