package bot

import (
	"strings"
	"testing"
	"time"

	"moobot/internal/catalog/ref"
	"moobot/internal/chat"
	"moobot/internal/chat/layout"
	"moobot/internal/judge"
	"moobot/internal/store"
	"moobot/internal/study"
	"moobot/internal/testkit"
)

// The task is the sum of the k greatest heights. It has few inputs, so that a search is quick.
const (
	tallestPage = "제한사항\n1 ≤ heights의 길이 ≤ 2\nheights의 원소는 1 이상 3 이하인 자연수입니다.\n1 ≤ k ≤ heights의 길이\n나무는 강가에 자랍니다.\n" +
		"입출력 예\nheights\tk\tresult\n[3, 1]\t2\t4\n[2]\t1\t2\n"
	tallestSorted = "```py\ndef solution(heights, k):\n    secret = sorted(heights)\n    return sum(secret[-k:])\n```"
	tallestHeap   = "```py\nimport heapq\ndef solution(heights, k):\n    secret = heapq.nlargest(k, heights)\n    return sum(secret)\n```"
	// tallestSet is wrong where heights repeat.
	tallestSet = "```py\ndef solution(heights, k):\n    return sum(sorted(set(heights))[-k:])\n```"
)

// newSiteClub has a judge, and a problem on another site as 2a.
func newSiteClub(t *testing.T) *club {
	c := newClub(t)
	c.opts.Judge, c.opts.Slots = judge.New(testkit.JudgeCache(t)), 1
	c.restart()
	needSandbox(t, c.Bot)
	c.do(boss, "assign 프로그래머스 42576 sun")
	return c
}

// fill sends a reply's form, with a value for each field.
func fill(t *testing.T, b *Bot, origin chat.Origin, reply chat.Reply, values ...string) chat.Reply {
	t.Helper()
	if reply.Form == nil || len(reply.Form.Fields) != len(values) {
		t.Fatalf("%q has the form %+v", layout.PlainText(reply.Blocks), reply.Form)
	}
	var args chat.Args
	for i, field := range reply.Form.Fields {
		args = args.With(field.Name, values[i])
	}
	return awaitAction(t, b, origin, reply.Form.Action, args...)
}

func TestACounterexampleFromTheGroupsPrograms(t *testing.T) {
	t.Parallel()
	c := newSiteClub(t)
	ticked := c.do(boss, "submit 2a done")
	wantPhrase(t, ticked, "to find counterexamples for teammates")
	fill(t, c.Bot, boss, c.press(boss, ticked, "Attach my code"), tallestSorted)
	c.do(eun, "submit 2a "+tallestHeap)
	board := layout.PlainText(c.do(boss, "board 2").Blocks)

	asked := await(t, c.Bot, bob, "stress 2a "+tallestSet)
	unread := fill(t, c.Bot, bob, asked, "1 ≤ k ≤ 10")
	wantPhrase(t, unread, "I found no examples")
	lead := fill(t, c.Bot, bob, c.press(bob, unread, "Edit and send again"), tallestPage)
	for _, want := range []string{"kept the examples", "], k = 2\nYours", "1 <= heights[i] <= 3", "나무는 강가에 자랍니다"} {
		wantPhrase(t, lead, want)
	}
	if text := layout.PlainText(lead.Blocks); strings.Contains(text, "secret") || !lead.Private {
		t.Errorf("it shows a teammate's code, or is public: %s", text)
	}
	wantPhrase(t, c.press(eun, lead, "This input is not allowed"), "That search is gone")

	refused := fill(t, c.Bot, bob, c.press(bob, lead, "This input is not allowed"), "distinct widths")
	wantPhrase(t, refused, "widths")
	again := c.press(bob, refused, "Edit and send again")
	if again.Form.Fields[0].Value != "distinct widths" {
		t.Errorf("the form has lost what was typed: %+v", again.Form)
	}
	wantPhrase(t, fill(t, c.Bot, bob, again, "distinct heights"), "No difference")

	// The page and its correction serve others, under any name of the problem.
	wantPhrase(t, fill(t, c.Bot, eun, await(t, c.Bot, eun, "stress "+lessons+"42576?language=java"), tallestSet), "distinct heights")
	if after := layout.PlainText(c.do(boss, "board 2").Blocks); after != board {
		t.Errorf("the board went from\n%s\nto\n%s", board, after)
	}
}

func TestASearchUsesNoHiddenProgram(t *testing.T) {
	t.Parallel()
	c := newSiteClub(t)
	c.do(eun, "submit 2a "+tallestHeap, "settings share-code off")
	c.do(person("far", "x:1", "two"), "submit 프로그래머스 42576 "+tallestSorted)
	alone := await(t, c.Bot, bob, "stress 2a "+tallestSet+"\n"+tallestPage)
	wantPhrase(t, alone, "Nobody else here has shared a program")
	wantPhrase(t, fill(t, c.Bot, bob, c.press(bob, alone, "Paste a correct program"), tallestSorted), "], k = 2\nYours")

	stranger := person("bob", "x:2", "one")
	wantPhrase(t, await(t, c.Bot, stranger, "stress 프로그래머스 42576 "+tallestSet), "Copy the constraints and the examples")
}

func TestAPageCanBeGivenAndCorrectedWithoutAProgram(t *testing.T) {
	c := newSiteClub(t)
	echoed := await(t, c.Bot, boss, "stress 2a\n"+tallestPage)
	wantPhrase(t, echoed, "나무는 강가에 자랍니다")
	corrected := fill(t, c.Bot, eun, c.press(eun, echoed, "Correct the constraints"), "distinct heights\nk <= 2")
	wantPhrase(t, corrected, "k <= 2")
	wantPhrase(t, fill(t, c.Bot, eun, c.press(eun, corrected, "Correct the constraints"), tallestPage), "replace those that I had")
}

func TestExamplesStandInForAGenerator(t *testing.T) {
	t.Parallel()
	b := withFolders(t)
	needSandbox(t, b)
	quoting := "```py\n# Input: heights = [2], k = 1\n# Output: 2\ndef solution(heights, k):\n    return sum(sorted(set(heights))[-k:])\n```"
	var lead chat.Reply
	for _, lead = range []chat.Reply{
		await(t, b, bob, "stress "+quoting+tallestSorted+"```\n"+strings.ReplaceAll(tallestPage, "\t", "    ")+"```"),
		await(t, b, bob, "stress", file("page.txt", tallestPage), file("correct.py", tallestSorted), file("a.py", tallestSet)),
		fill(t, b, bob, await(t, b, bob, "stress"), tallestSet, tallestSorted, tallestPage),
	} {
		wantPhrase(t, lead, "], k = 2\nYours")
	}
	correction, _ := press(t, b, lead, "This input is not allowed")
	wantPhrase(t, correction, "That search is gone")
	wantPhrase(t, await(t, b, bob, "stress "+tallestSet+tallestSorted+tallestHeap+"\n"+tallestPage), "more than three")
	wantPhrase(t, await(t, b, bob, "stress "+tallestSet+tallestSorted, file("a.txt", tallestPage), file("b.txt", tallestPage)), "two places")
}

func TestStressOnAProblemWithTestsIsOffTheRecord(t *testing.T) {
	t.Parallel()
	c := newSiteClub(t).withOperatorsProblem("stretch")
	example := testkit.Example(t, "stretch")
	wantPhrase(t, await(t, c.Bot, bob, "stress moo ```py\nprint('o')\n```"), "Wrong answer (WA): Stress test of Moo")
	passed := await(t, c.Bot, bob, "stress stretch", file("a.c", example["correct.c"]))
	wantPhrase(t, passed, "does not count on the board")
	if solved := layout.PlainText(c.do(bob, "progress").Blocks); strings.Contains(solved, "Stretch") {
		t.Errorf("it counted: %s", solved)
	}
	if labels := buttons(passed); len(labels) != 1 || !strings.HasPrefix(string(labels[0].Action), "submit?") {
		t.Errorf("its buttons are %v", labels)
	}
}

func TestAMockTestLocksSearchesAndEvidence(t *testing.T) {
	t.Parallel()
	c := newSiteClub(t)
	now := time.Unix(c.clock.Load(), 0)
	mock := study.Assignment{Given: now, Due: now.Add(time.Hour), Tasks: []study.Task{{Problem: ref.OfBuiltin("moo")}, {Problem: ref.OfLink(lessons + "42576")}}}
	mock.Mock = true
	_, err := c.store.Assign(t.Context(), study.Group{Space: bob.Space, Channel: bob.Channel}, mock, 2, store.Plan{})
	testkit.Must(t, err)
	const wrong = " ```py\nprint('o')\n```"
	for _, text := range []string{"stress 2a " + tallestSet + tallestSorted + tallestPage, "stress moo" + wrong, "submit moo" + wrong, "why is it wrong?"} {
		reply := await(t, c.Bot, bob, text)
		wantPhrase(t, reply, "mock test")
		if shown := layout.PlainText(reply.Blocks); strings.Contains(shown, "Expected") || buttons(reply) != nil {
			t.Errorf("%q shows %s", text, shown)
		}
	}
}
