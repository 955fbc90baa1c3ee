package run

import (
	"context"
	"regexp"
	"slices"
	"strings"

	"moobot/bot/internal/attachment"
	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/program"
	"moobot/bot/internal/route"
	"moobot/internal/charset"
	"moobot/internal/chat"
	"moobot/internal/fence"
	"moobot/internal/judge"
	"moobot/internal/judge/language"
	"moobot/solver"
)

// read finds a call's program and its input, either of which may be empty.
func read(ctx context.Context, c dispatch.Call, args route.RunArgs) (source language.Source, input string, err error) {
	text, cut := language.CutInput(args.Code)
	own := chat.Content{Text: text}
	var inputFiles []chat.Attachment
	for _, file := range c.Attachments {
		if file.Param == inputFileParam {
			inputFiles = append(inputFiles, file)
		} else {
			own.Attachments = append(own.Attachments, file)
		}
	}
	p, err := program.Find(ctx, c, own)
	if err != nil {
		return source, "", err
	}
	beside, err := program.Inputs(ctx, c, own, p.Source)
	if err != nil {
		return source, "", err
	}
	files, err := download(ctx, c, inputFiles)
	if err != nil {
		return source, "", err
	}
	inputs := slices.Concat(typed(args.Input), typed(cut), beside, files)
	if inputs == nil {
		inputs, err = implied(ctx, c, text, p)
	}
	if err != nil {
		return source, "", err
	}
	input, err = only(inputs)
	return p.Source, input, err
}

// implied returns the input where none is marked: numbers or arguments that were typed beside a program's
// file or in reply to its message, or else what that message holds.
func implied(ctx context.Context, c dispatch.Call, text string, p program.Program) ([]string, error) {
	if p.Language != nil && strings.TrimSpace(text) != "" && strings.Trim(text, "0123456789+-., \t\r\n") == "" {
		return []string{text}, nil
	}
	for _, talk := range []string{p.Talk, text} {
		if p.Language == nil || strings.TrimSpace(talk) == "" {
			continue
		}
		if call, _ := (judge.Trial{Language: p.Language, Code: p.Code, Input: talk}).Detected(); call.Function != nil {
			return []string{strings.TrimSpace(talk)}, nil
		}
	}
	if outside := besideBlocks(text); data.MatchString(outside) {
		return []string{outside}, nil
	}
	return program.Inputs(ctx, c, p.In, p.Source)
}

// data matches what starts as a list, a string or a named value does, and so is no remark.
var data = regexp.MustCompile(`^(\[.*\]|\{.*\}|".*"$|\w+ *= *\S)|^\[\s*\n`)

// besideBlocks returns the plain text of a message that has code blocks.
func besideBlocks(text string) string {
	if outside := strings.TrimSpace(fence.Outside(text)); outside != strings.TrimSpace(text) {
		return outside
	}
	return ""
}

// typed returns the inputs in a text that holds nothing else: its code blocks, or without any, itself.
func typed(text string) []string {
	if strings.TrimSpace(fence.Outside(text)) != "" {
		return []string{text}
	}
	blocks, _ := language.Beside(text, language.Source{})
	return blocks
}

func download(ctx context.Context, c dispatch.Call, files []chat.Attachment) (inputs []string, err error) {
	if len(files) > 1 {
		return nil, errSeveral
	}
	for _, file := range files {
		if len(attachment.Texts(files)) == 0 {
			return nil, dispatch.NotText(file)
		}
		input, err := program.DownloadInput(ctx, c, file)
		if err != nil {
			return nil, err
		}
		inputs = append(inputs, input)
	}
	return inputs, nil
}

var errSeveral = dispatch.Refuse(solver.Say("run.several"))

// asJudgesGiveIt undoes what editors and web pages do to an input. No database holds a zero byte.
var asJudgesGiveIt = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ", "\x00", "\ufffd")

// only returns the one input with its last line ended, or "" if there is none.
func only(inputs []string) (string, error) {
	switch {
	case len(inputs) == 0:
		return "", nil
	case len(inputs) > 1:
		return "", errSeveral
	case len(inputs[0]) > program.MaxInput:
		return "", program.ErrInputTooLong
	}
	return strings.TrimSuffix(asJudgesGiveIt.Replace(charset.Decode(inputs[0])), "\n") + "\n", nil
}
