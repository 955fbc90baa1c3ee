package run

import (
	"context"
	"errors"
	"fmt"
	"unicode/utf8"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/program"
	"moobot/bot/internal/queue"
	"moobot/bot/internal/route"
	"moobot/internal/chat"
	"moobot/internal/judge"
	"moobot/internal/judge/language"
	"moobot/internal/store"
	"moobot/solver"
)

func (f Feature) run(ctx context.Context, c dispatch.Call, args route.RunArgs) (chat.Reply, error) {
	if err := f.Queue.CheckOpen(ctx, c); err != nil {
		return chat.Reply{}, err
	}
	source, input, err := read(ctx, c, args)
	if err != nil {
		return chat.Reply{}, err
	}
	c = c.As(route.Run.To(route.RunArgs{Code: program.Tagged(source), Input: input}))
	if source.Code == "" {
		return chat.Reply{}, c.Incomplete()
	}
	return f.send(ctx, c, source, request{Input: input, Unused: input == "" && besideBlocks(args.Code) != ""})
}

func (f Feature) send(ctx context.Context, c dispatch.Call, source language.Source, r request) (chat.Reply, error) {
	if err := f.Queue.CheckLanguage(ctx, c, source); err != nil {
		return chat.Reply{}, err
	}
	_, err := judge.Trial{Language: source.Language, Code: source.Code, Input: r.Input}.Detected()
	if fault, ok := errors.AsType[*solver.InputError](err); ok {
		return chat.Reply{}, dispatch.Refuse(fault.Reason)
	}
	kind := job()
	r.Kind = kind.Name
	s := queue.WithRequest(f.Queue.NewJob(c), r)
	s.Language = source.Language.ID
	s.Code = source.Code
	s.Public = c.Posting.ID != "" && !c.Direct
	return f.Queue.Send(ctx, c, kind, store.Judging{Submission: s})
}

// askForInput leaves the program out of the form, which could not hold a long one.
func (f Feature) askForInput(ctx context.Context, c dispatch.Call, args jobArgs) (chat.Reply, error) {
	s, err := f.earlier(ctx, c, args.Job)
	if err != nil {
		return chat.Reply{}, err
	}
	field := chat.Field{
		Name:      inputParam,
		Label:     c.Plain(solver.Say("param.input.name")),
		Example:   c.Plain(solver.Say("param.stdin.help")),
		Multiline: true,
	}
	if input := queue.RequestOf[request](s).Input; utf8.RuneCountInString(input) <= chat.MaxField {
		field.Value = input
	}
	reply := c.Reply(solver.Say("run.new_input"))
	reply.Form = c.Form(ctx, againRoute.To(args), field)
	if reply.Form != nil {
		reply.Form.File = c.Plain(solver.Say("submit.or_file"))
		reply.Blocks = chat.WithButtons(reply.Blocks, changeButton(ctx, c, s))
	}
	return reply, nil
}

func (f Feature) runAgain(ctx context.Context, c dispatch.Call, args jobArgs) (chat.Reply, error) {
	s, err := f.earlier(ctx, c, args.Job)
	if err != nil {
		return chat.Reply{}, err
	}
	files, err := download(ctx, c, c.Attachments)
	if err != nil {
		return chat.Reply{}, err
	}
	input, err := only(append(typed(args.Input), files...))
	if err != nil {
		return chat.Reply{}, err
	}
	args.Input = input
	return f.send(ctx, c.As(againRoute.To(args)), language.Source{Language: language.Find(s.Language), Code: s.Code}, request{Input: input})
}

// earlier returns a job whose program the caller has been able to see.
func (f Feature) earlier(ctx context.Context, c dispatch.Call, id string) (store.Submission, error) {
	s, err := f.Store.Submission(ctx, c.Space, id)
	if err != nil {
		return s, fmt.Errorf("reading an earlier run: %w", err)
	}
	if s.Code == "" || queue.RequestOf[request](s).Kind != jobName || !s.Public && s.User != c.User {
		return s, dispatch.Refuse(solver.Say("run.expired").Num("days", store.KeepDays))
	}
	return s, nil
}
