package bot

import (
	"testing"

	"moobot/internal/chat"
	"moobot/internal/testkit"
)

const alwaysO = "\n```py\nprint('o')\n```"

func TestAskingWhyShowsOnesOwnLatestVerdict(t *testing.T) {
	b := withFolders(t)
	needSandbox(t, b)
	wantPhrase(t, ask(t, b, bob, "why is it wrong?"), "no verdict of yours")
	await(t, b, bob, "/submit moo"+alwaysO)
	await(t, b, bob, "/submit shell"+alwaysO)
	again := ask(t, b, bob, "왜 틀렸어?")
	wantPhrase(t, again, "(WA): 야바위")
	if !again.Private {
		t.Error("the verdict is public")
	}
	wantPhrase(t, ask(t, b, bob, "why is moo wrong?"), "(WA): Moo")
	wantPhrase(t, ask(t, b, bob, "why is message wrong?"), "no verdict of yours for Message")
	wantPhrase(t, ask(t, b, boss, "why is it wrong?"), "no verdict of yours")
	wantPhrase(t, await(t, b, boss, "why is moo wrong?", attached("a.py", []byte("print('m')\n"))), "(WA): Moo")

	// Where the channel would see the answer, whoever clicks gets their own.
	var out outbox
	b.Hear(t.Context(), chat.Message{ID: "1", Origin: bob, Content: chat.Content{Text: "why is it wrong?"}, Addressed: true}, &out)
	wantPhrase(t, out.sent[0], "behind this button")
	wantPhrase(t, click(t, b, bob, buttons(out.sent[0])[0]), "(WA): Shell Game")
	wantPhrase(t, click(t, b, boss, buttons(out.sent[0])[0]), "(WA): Moo")
}

func TestALabelNamesAProgramsProblemAndAnUpload(t *testing.T) {
	c := newClubWithLinks(t)
	wantPhrase(t, c.do(bob, "2a"+alwaysO), "Ticked off Almost Prime")
	await(t, c.Bot, boss, "/add Twice", attached("twice.zip", testkit.Files{"1.in": "1\n", "1.out": "2\n"}.Zip(t)))
	c.do(boss, "assign twice sun 23:00")
	wantPhrase(t, await(t, c.Bot, boss, "/add 3a", attached("statement.txt", []byte("Double it."))), "Twice")
	wantPhrase(t, ask(t, c.Bot, boss, "/add remove 3a"), "Twice")
}
