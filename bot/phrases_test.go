package bot

import (
	"context"
	"strings"
	"testing"
	"time"

	"moobot/internal/chat"
	"moobot/internal/chat/layout"
)

const (
	englishMenu = "solves and explains"
	koreanMenu  = "문제를 풀고 설명해요"
)

// newClubWithLinks has Moo as 1a, a link as 2a and Shell Game as 2b.
func newClubWithLinks(t *testing.T) *club {
	c := newClub(t)
	c.do(boss, "assign Almost Prime https://example.com/prime shell sun 23:00")
	return c
}

func TestEachPhraseReachesItsRoute(t *testing.T) {
	c := newClubWithLinks(t)
	for text, want := range map[string]string{
		"help me with moo":      "S(0) is moo",
		"야바위 설명해줘":              "야바위 예제 한 단계씩",
		"무 힌트 줘":                "Moo 게임 힌트 1/3",
		"message editorial":     "Message, editorial",
		"what is moo 13?":       "Moo\no\n",
		"make a test for 2b":    "Shell Game, the input",
		"judge my code":         "Judging is off",
		"2a 완료":                 "Almost Prime 문제를 완료로",
		"undo almost prime":     "not ticked off any more",
		"과제 뭐야":                 "Moo 게임",
		"/moobot who is done?":  "Assignment 1",
		"quiz me on shell":      "Shell Game, level 1",
		"what is 2a?":           "https://example.com/prime",
		"give me a hint for 9a": "has the label 9a",
	} {
		wantPhrase(t, ask(t, c.Bot, bob, text), want)
	}
}

func TestTalkGetsTheMenuAndTicksNothingOff(t *testing.T) {
	c := newClubWithLinks(t)
	for _, text := range []string{
		"hello", "help me", "moo is hard", "shell makes no sense", "forget it", "add me to the group", "I spent 2 hours on this",
		"help me with fizzbuzz", "is 2a done?", "2a done?", "almost done", "2a is not done", "👍",
	} {
		wantPhrase(t, c.do(bob, text), englishMenu)
	}
	for _, text := range []string{"안녕하세요", "2a 아직 완료 못했어", "2a 완료?", "무 너무 어려워", "과제 너무 많아요"} {
		wantPhrase(t, c.do(bob, text), koreanMenu)
	}
	wantPhrase(t, c.do(bob, "/progress"), "Solved: nothing yet")

	unlisted := bob
	unlisted.Unlisted = true
	for _, text := range []string{"hello", "hint please", "/mooo 13", "mooo 13"} {
		wantPhrase(t, ask(t, c.Bot, unlisted, text), "has not allowed it")
	}
}

func TestAnAttemptGetsItsExactError(t *testing.T) {
	c := newClubWithLinks(t)
	for text, want := range map[string]string{
		"/moo is hard":               "found is",
		"/moobot solve what is this": "does not look like an input",
		"moo abc":                    "found abc",
		"moo 1x3":                    "found 1x3",
		"moo 10^ please":             "found 10^",
		"shell 2 1 2 1":              "expected 2 swaps",
		"2 Ann P Bob":                "does not look like an input",
		"```\nhello there\n```":      "does not look like an input",
		"gen moo very very large":    "did not expect large",
		"problem fizzbuzz":           "do not know the problem",
		"settings language old elf":  "Expected a language",
		"assign moo when it is done": "Only an organiser",
	} {
		wantPhrase(t, ask(t, c.Bot, bob, text), want)
	}
}

func TestAMistypedCommandIsOfferedAsAButton(t *testing.T) {
	c := newClubWithLinks(t)
	long := "/shel\n100\n" + strings.Repeat("1 2 1\n", 100)
	for text, want := range map[string]string{
		"/mooo 13": "Moo\no\n", "/moo13": "Moo\no\n", "/moo1..4": "Moo\nmoom\n", "mooo 13": "Moo\no\n", "!moo 13": "Moo\no\n",
		"/chekc moo 13 answer: o": "Right.", "/moobot sumbit 2a done": "Ticked off", "/셜명 야바위": "야바위 예제", long: "Shell Game\n50\n",
		"/asign moo mon": "Only an organiser", "/help sumbit": "Judge your program",
	} {
		offer := ask(t, c.Bot, bob, text)
		if !offer.Refused || len(buttons(offer)) != 1 {
			t.Fatalf("%s: got %s", text, layout.PlainText(offer.Blocks))
		}
		wantPhrase(t, click(t, c.Bot, bob, buttons(offer)[0]), want)
	}
	wantPhrase(t, ask(t, c.Bot, bob, "/borad 1 2"), "It goes /board [assignment]")

	file := chat.Attachment{Name: "moo.py", Read: func(context.Context, int) ([]byte, error) { return nil, nil }}
	offer, _ := c.Handle(t.Context(), chat.Request{Origin: bob, Content: chat.Content{Text: "/sumbit moo", Attachments: []chat.Attachment{file}}})
	wantPhrase(t, offer, "cannot carry your attachment")
}

func TestAReplyIsAboutOnlyAMembersInput(t *testing.T) {
	b := New(Options{})
	for _, test := range []struct {
		text, quoted string
		author       chat.UserID
		want         string
	}{
		{"야바위 설명해줘", "1\n1 2 3", "bob", "야바위 한 단계씩"},
		{"야바위 설명해줘", "this one was fun", "bob", "야바위 예제"},
		{"thanks!", "Assignment 1 is due on 9 Jan", "", englishMenu},
		{"shell is this right", "2\n1 2 3\n1 2 4", "bob", "found 4"},
		{"/slove", "1\n1 2 3", "bob", "cannot carry the message"},
	} {
		quoted := &chat.Content{Text: test.quoted, Posting: chat.Posting{ID: "1", Author: test.author}}
		reply, _ := b.Handle(t.Context(), chat.Request{Origin: ann, Content: chat.Content{Text: test.text}, Target: quoted})
		wantPhrase(t, reply, test.want)
	}
}

func TestKoreanIsAnsweredInKoreanUnlessALanguageIsSet(t *testing.T) {
	c := newClub(t)
	hint := c.do(bob, "무 힌트 줘")
	wantPhrase(t, c.press(bob, hint, "힌트 2"), "힌트 2/3")
	wantPhrase(t, c.press(boss, hint, "힌트 2"), "hint 2 of 3")
	wantPhrase(t, c.do(bob, "야바위 3 1 2 1 3 2 1 1 3 1"), "2번 컵에서")
	wantPhrase(t, c.do(bob, "moo 너무 어려워"), koreanMenu)
	wantPhrase(t, c.do(bob, "help me with 야바위"), "Shell Game")
	wantPhrase(t, c.do(bob, "problem 야바위"), "Shell Game")
	wantPhrase(t, c.do(bob, "/settings language en", "안녕"), englishMenu)
	wantPhrase(t, c.do(boss, "안녕"), koreanMenu)
	wantPhrase(t, c.do(boss, "/settings space-language en", "안녕"), englishMenu)
}

func TestHintsGoOnFromThoseSeen(t *testing.T) {
	c := newClub(t)
	c.press(bob, c.do(bob, "/problem moo"), "Hint 2")
	wantPhrase(t, c.do(bob, "/hint moo"), "hint 1 of 3")
	c.restart()
	third := c.do(bob, "/hint moo")
	wantPhrase(t, third, "hint 3 of 3")
	if !third.Private {
		t.Error("the hint is public")
	}
	wantPhrase(t, c.press(bob, third, "Share"), "hint 3 of 3")
	wantPhrase(t, c.do(bob, "/hint moo"), "seen all the hints")
	wantPhrase(t, c.do(boss, "/hint moo"), "hint 1 of 3")
	wantPhrase(t, c.do(person("bob", "x:2", "one"), "/hint moo"), "hint 1 of 3")
	c.press(bob, c.do(bob, "/forget"), "Erase it all")
	wantPhrase(t, c.do(bob, "/hint moo"), "hint 1 of 3")
	wantPhrase(t, ask(t, New(Options{}), bob, "/hint moo"), "hint 1 of 3")
}

func TestAHintIsForTheObviousProblem(t *testing.T) {
	c := newClub(t)
	wantPhrase(t, c.do(bob, "/hint"), "Moo, hint 1")
	wantPhrase(t, c.do(bob, "/hint message", "/hint"), "Message, hint 2")
	c.do(boss, "assign shell sun 23:00")
	c.pass(24 * time.Hour)
	wantPhrase(t, c.press(bob, ask(t, c.Bot, bob, "/hint"), "Shell Game"), "Shell Game, hint 1")
	c.do(bob, "2a done")
	wantPhrase(t, c.do(bob, "/hint"), "Moo, hint 2")
}

func TestALabelNamesAProblem(t *testing.T) {
	c := newClubWithLinks(t)
	for text, want := range map[string]string{
		"1a 13": "Moo\no\n", "/solve 1A 13": "Moo\no\n", "/check 1a 13 o": "Right.", "/gen 2b": "Shell Game", "/explain 1a 13": "Moo, step",
		"/hint 2b": "Shell Game, hint 1", "/practice 2b": "Shell Game", "/quiz 2b 1": "Shell Game", "/problem 2b": "Bessie",
		"/hint 2a": "no hints for Almost Prime", "/solve 2a": "Almost Prime is on another site",
	} {
		wantPhrase(t, ask(t, c.Bot, bob, text), want)
	}
}

func TestARequestMayHoldAPositionOrAHintsNumber(t *testing.T) {
	c := newClub(t)
	for text, want := range map[string]string{
		"무 10억 풀어줘":           "1,000,000,000",
		"solve moo for n = 5": "N = 5",
		"moo hint 2":          "hint",
		"무 2번 힌트 줘":           "힌트",
		"무 힌트 주지마":            "짧은 부탁",
		"when is it due?":     "Due ",
	} {
		wantPhrase(t, c.do(bob, text), want)
	}
}
