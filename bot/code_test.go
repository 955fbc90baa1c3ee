package bot

import (
	"context"
	"errors"
	"testing"

	"moobot/internal/chat"
)

func TestSolutionsShowTheCodeThatWasAccepted(t *testing.T) {
	b := withFolders(t)
	needSandbox(t, b)
	await(t, b, boss, "submit vowels ```py\nprint(sum(map(input().lower().count, 'aeiou')))```")
	const sent = "1 print(sum(c in “aeiou” for c in input().lower()))"
	wantPhrase(t, await(t, b, bob, "submit vowels ```py\n"+sent+"```"), "removed its line numbers, and straightened its curled quotes")
	wantPhrase(t, await(t, b, boss, "solutions vowels"), "\nprint(sum(c in \"aeiou\" for c in input().lower()))")
}

func TestStressRepairsEachProgram(t *testing.T) {
	b := withFolders(t)
	needSandbox(t, b)
	reply := await(t, b, bob, "stress ₩₩₩py\nprint(input())\n₩₩₩\n₩₩₩py\n1 print(input())\n₩₩₩\n₩₩₩py\nprint(‘7’)\n₩₩₩")
	wantPhrase(t, reply, "No difference")
	wantPhrase(t, reply, "The correct program did not compile as sent, so I removed its line numbers.\nThe generator did not")
}

func TestAnUnjudgedLanguageIsNamedAndCanBeTickedOff(t *testing.T) {
	b := withFolders(t)
	needSandbox(t, b)
	const swift = "print(readLine()!)"
	named := await(t, b, ann, "submit", attached("main.swift", []byte(swift)))
	wantPhrase(t, named, "That is Swift, which I do not judge.")
	offer, _ := press(t, b, named, "Moo")
	ticked, _ := press(t, b, offer, "Tick it off")
	wantPhrase(t, ticked, "as self-reported")
	wantPhrase(t, await(t, b, ann, "submit moo done"), "send your program")
	undone, _ := press(t, b, ticked, "Undo")
	wantPhrase(t, undone, "not ticked off any more")
	wantPhrase(t, await(t, b, ann, "stress ```py\nx``` ```rb\ny``` ```py\nz```"), "That is Ruby")
}

func TestAFailedDownloadIsNotTriedAgain(t *testing.T) {
	tries := 0
	file := chat.Attachment{Name: "a.txt", Size: 1, Read: func(context.Context, int) ([]byte, error) {
		tries++
		return nil, errors.New("gone")
	}}
	if reply := await(t, withFolders(t), ann, "", file); !reply.Refused || tries != 1 {
		t.Errorf("after %d tries the reply is %+v", tries, reply)
	}
}
