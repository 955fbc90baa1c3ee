package bot

import (
	"strings"
	"testing"

	"moobot/internal/chat"
	"moobot/internal/chat/layout"
)

const (
	echo      = "import sys\nprint('read', ascii(sys.stdin.read()))\n"
	echoBlock = "```py\n" + echo + "```"
)

func TestRunFindsTheInput(t *testing.T) {
	b := withFolders(t)
	needSandbox(t, b)
	file := func(name, text string) chat.Attachment { return attached(name, []byte(text)) }
	asInput := file("a.py", "print(1)")
	asInput.Param = "input-file"
	for _, c := range []struct {
		name, text string
		files      []chat.Attachment
		want       string
	}{
		{"none", echoBlock, nil, "Its input was empty.\nOutput:\nread ''"},
		{"second block", echoBlock + "\n```\n3\u00a04\r\n5\n```", nil, `read '3 4\n5\n'`},
		{"first block", "```3 4```" + echoBlock, nil, `read '3 4\n'`},
		{"a word is no tag", echoBlock + "```abc\ndef```", nil, `read 'abc\ndef\n'`},
		{"tagged as text", echoBlock + "```text\n  x\n\ny```", nil, `read '  x\n\ny\n'`},
		{"only the word text", echoBlock + "```text\n```", nil, `read 'text\n'`},
		{"won signs", "₩₩₩py\n" + echo + "₩₩₩\n₩₩₩\n7\n₩₩₩", nil, `read '7\n'`},
		{"label", echoBlock + " 입력: a b", nil, `read 'a b\n'`},
		{"label and block", echoBlock + "\nInput:\n```\nab\n```", nil, `read 'ab\n'`},
		{"bare numbers", echoBlock + "\n3\n1 -2", nil, `read '3\n1 -2\n'`},
		{"a list", echoBlock + "\n[1, 2]", nil, `read '[1, 2]\n'`},
		{"a named value", echoBlock + " n = 4", nil, `read 'n = 4\n'`},
		{"talk", echoBlock + " why?", nil, "Its input was empty. I didn't use the text beside the code"},
		{"no fences", echo + "input:\n5", nil, `read '5\n'`},
		{"only the input fenced", echo + "```\n5\n```", nil, `read '5\n'`},
		{"a variable called input", "input=[1]\nfor x in input: print('read', x)", nil, "read 1"},
		{"two files", "", []chat.Attachment{file("1.in", "\ufeff가\r\n"), file("a.py", echo)}, `read '\uac00\n'`},
		{"a file and a block", "```9```", []chat.Attachment{file("a.py", echo)}, `read '9\n'`},
		{"a file and numbers", "9 8", []chat.Attachment{file("a.py", echo)}, `read '9 8\n'`},
		{"a block and a file", echoBlock, []chat.Attachment{file("in.txt", "x")}, `read 'x\n'`},
		{"a long message", "", []chat.Attachment{file("message.txt", echoBlock+"\n```\n6\n```")}, `read '6\n'`},
		{"a source as the input", "", []chat.Attachment{asInput, file("b.py", echo)}, `read 'print(1)\n'`},
		{"two inputs", echoBlock + "```1``` ```2```", nil, "more than one input"},
		{"a long input", echoBlock, []chat.Attachment{file("in.txt", strings.Repeat("1", 1<<20+1))}, "over the limit of 1 MiB"},
		{"no program", "", nil, "I need your program"},
		{"unjudged", "```rb\nputs 1\n```", nil, "That is Ruby"},
		{"long output", "```py\nprint('가' * 50000)```", nil, "first 64 KiB"},
	} {
		t.Run(c.name, func(t *testing.T) {
			wantPhrase(t, await(t, b, from(chat.UserID(c.name), facts{}), "run "+c.text, c.files...), c.want)
		})
	}
}

func TestRunTakesTheMessageThatItRepliesTo(t *testing.T) {
	b := withFolders(t)
	needSandbox(t, b)
	quoted := &chat.Content{Text: echoBlock + "```1```"}
	for text, want := range map[string]string{"run this": `read '1\n'`, "run ```2```": `read '2\n'`, "run 3": `read '3\n'`} {
		reply, _ := b.Handle(t.Context(), chat.Request{Origin: ann, Patient: true, Content: chat.Content{Text: text}, Target: quoted})
		wantPhrase(t, reply, want)
	}
}

func awaitAction(t *testing.T, b *Bot, origin chat.Origin, action chat.Action, args ...chat.Arg) chat.Reply {
	reply, _ := b.Handle(t.Context(), chat.Request{Origin: origin, Patient: true, Action: action, Args: args})
	return reply
}

func TestOnlyItsOwnerChangesThePrivateInputAndNothingIsCounted(t *testing.T) {
	b := withFolders(t)
	needSandbox(t, b)
	await(t, b, boss, "settings time-zone Seoul")
	await(t, b, boss, "assign vowels tomorrow")
	await(t, b, bob, "submit vowels "+echoBlock)
	before := layout.PlainText(await(t, b, boss, "board").WithoutPicture().Blocks)
	long := "```py\n" + echo + strings.Repeat("# more than a form holds\n", 200) + "```"
	if strings.Contains(before, "Nobody") {
		t.Fatalf("the board is %q", before)
	}
	change := buttons(await(t, b, bob, "run "+long+"```1```"))[0]
	wantPhrase(t, click(t, b, ann, change), "That program is gone")
	form := click(t, b, bob, change).Form
	if form == nil || len(form.Fields) != 1 || form.Fields[0].Value != "1\n" {
		t.Fatalf("the form is %+v", form)
	}
	wantPhrase(t, awaitAction(t, b, bob, form.Action, chat.Arg{Name: "input", Value: "2"}), `read '2\n'`)
	wantPhrase(t, awaitAction(t, b, bob, form.Action), `read ''`)
	wantPhrase(t, awaitAction(t, b, ann, form.Action), "That program is gone")
	if after := layout.PlainText(await(t, b, boss, "board").WithoutPicture().Blocks); after != before {
		t.Errorf("the board was\n%s\nand is\n%s", before, after)
	}
}

func TestSubmitOffersToRunOnASecondBlock(t *testing.T) {
	b := withFolders(t)
	needSandbox(t, b)
	await(t, b, boss, "settings time-zone Seoul")
	wantPhrase(t, await(t, b, boss, "assign Far https://example.com/far tomorrow"), "Far")
	for text, want := range map[string]string{
		"submit vowels ": "Wrong answer",
		"submit 1a ":     "self-reported",
		"submit ":        "names no problem",
	} {
		reply := await(t, b, bob, text+echoBlock+"```\nxyz\n```")
		wantPhrase(t, reply, want)
		offered := false
		for _, button := range buttons(reply) {
			if button.Label == "Run it on that input" {
				offered = true
				wantPhrase(t, awaitAction(t, b, bob, button.Action), `read 'xyz\n'`)
			}
		}
		if !offered {
			t.Errorf("%q has no offer: %+v", text, reply)
		}
	}
	if reply := await(t, b, ann, "submit vowels "+echoBlock); strings.Contains(layout.PlainText(reply.Blocks), "other block") {
		t.Errorf("one block got the offer: %+v", reply)
	}
}
