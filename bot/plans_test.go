package bot

import (
	"errors"
	"strings"
	"testing"
	"time"

	"moobot/internal/chat"
	"moobot/internal/chat/layout"
)

// newEmptyClub has no open assignment. Its next one is number 2.
func newEmptyClub(t testing.TB) *club {
	c := newClub(t)
	c.do(boss, "assign cancel")
	return c
}

// passTo moves the clock to a time in Seoul in 2027, such as "01-10 23:01".
func (c *club) passTo(inSeoul string) []chat.Reply {
	to, err := time.Parse("2006-01-02 15:04 -07", "2027-"+inSeoul+" +09")
	if err != nil {
		c.t.Fatal(err)
	}
	return c.pass(to.Sub(c.opts.Now()))
}

// wantPostsInAnyOrder is for posts of one instant, which several bots may each take one of.
func wantPostsInAnyOrder(t *testing.T, posts []chat.Reply, phrases ...string) {
	t.Helper()
	var all chat.Reply
	for _, post := range posts {
		all.Blocks = append(all.Blocks, post.Blocks...)
	}
	if len(posts) != len(phrases) {
		t.Fatalf("got %d posts, want %q:\n%s", len(posts), phrases, layout.PlainText(all.Blocks))
	}
	for _, phrase := range phrases {
		wantPhrase(t, all, phrase)
	}
}

// boardRows returns a board as text, with single spaces.
func (c *club) boardRows(from chat.Origin, command string) chat.Reply {
	c.t.Helper()
	return inOneLine(c.do(from, command).WithoutPicture())
}

func inOneLine(reply chat.Reply) chat.Reply {
	return chat.Reply{Blocks: []chat.Block{chat.Paragraph{chat.Plain(strings.Join(strings.Fields(layout.PlainText(reply.Blocks)), " "))}}}
}

var eunHere = person("eun", "x:1", "one")

func TestAPlannedAssignmentIsHiddenUntilItStarts(t *testing.T) {
	t.Parallel()
	c := newEmptyClub(t)
	planned := c.do(boss, "assign 2주차 해시: shell, Secret https://a.kr/1 1/11~1/17")
	if !planned.Private {
		t.Error("the channel saw the plan")
	}
	wantPhrase(t, ask(t, c.Bot, boss, "assign 2주차 해시: shell, Secret https://a.kr/1 1/11~1/17"), "exists already")
	wantPhrase(t, c.press(boss, planned, "Tell the channel when"), "2 problems, shown at the start")
	wantPhrase(t, ask(t, c.Bot, bob, "board"), "Nothing has been assigned")
	wantPhrase(t, c.do(bob, "progress"), "Due: nothing")
	wantPhrase(t, ask(t, c.Bot, bob, "problem 2b"), "No problem of this group")
	c.do(boss, "assign change moo, Secret https://a.kr/1")
	wantPosts(t, c.passTo("01-10 23:59"))
	c.fault = errors.New("refused")
	wantPosts(t, c.passTo("01-11 00:00"))
	wantPosts(t, c.pass(time.Minute), "Assignment 2 (2주차 해시)")
	wantPhrase(t, c.do(bob, "progress"), "2a Moo, 2b Secret")
	wantPhrase(t, ask(t, c.Bot, boss, "assign stop"), "no such repeat")
}

func TestARepeatIsSkippedPausedAndStopped(t *testing.T) {
	t.Parallel()
	c := newEmptyClub(t)
	wantPhrase(t, c.do(boss, "assign 1주차 자유 2문제 매주 일요일 23시"), "It repeats, due every Sun at 23:00.")
	wantPhrase(t, ask(t, c.Bot, boss, "assign 2 free every sun 23:00"), "exists already")
	wantPhrase(t, c.do(bob, "submit https://a.kr/1 done"), "Ticked off")
	wantPostsInAnyOrder(t, c.passTo("01-10 23:01"), "Assignment 2 (1주차) is over", "Assignment 3 (2주차)")
	wantPhrase(t, c.boardRows(bob, "board 2"), "bob 1/2 1 1 2 eun 0/2 0 2")

	wantPhrase(t, ask(t, c.Bot, boss, "/assign skip this week"), "only the next round")
	overview := c.do(boss, "assign")
	wantPhrase(t, c.press(boss, overview, "Skip the next of P1"), "due Sun Jan 24 23:00 is skipped")
	wantPhrase(t, c.press(boss, overview, "Skip the next of P1"), "has just been done")
	wantPosts(t, c.passTo("01-17 23:01"), "Assignment 3 (2주차) is over")
	wantPosts(t, c.passTo("01-24 23:01"), "Assignment 4 (3주차)\nDue Sun 2027-01-31 23:00")
	c.do(boss, "assign pause")
	wantPosts(t, c.passTo("02-09 12:00"), "is over")
	wantPhrase(t, c.do(boss, "assign resume"), "Assignment 5 (4주차)\nDue Sun 2027-02-14 23:00")
	wantPhrase(t, c.do(boss, "assign stop #5"), "Assignment 5 stays open")
	wantPosts(t, c.passTo("02-14 23:01"), "is over")
}

func TestRoundsThatPassInDowntimeAreOwedByNobody(t *testing.T) {
	t.Parallel()
	c := newEmptyClub(t)
	c.do(boss, "assign 1 free every sun 23:00", "assign shell 1/12 14:00~16:00")
	wantPostsInAnyOrder(t, c.passTo("01-30 12:00"), "Assignment 2 is over", "I was down for the last round of plan P2")
	wantPosts(t, c.passTo("02-01 09:00"), "Assignment 3\nDue Sun 2027-02-07 23:00")
}

func TestARepeatKeepsItsHourAcrossDaylightSaving(t *testing.T) {
	t.Parallel()
	c := newEmptyClub(t)
	c.do(boss, "settings time-zone New York", "assign moo every sun 21:00 from 3/1")
	wantPosts(t, c.passTo("03-01 14:00"), "Due Sun 2027-03-07 21:00")
	c.do(bob, "submit moo done")
	wantPostsInAnyOrder(t, c.passTo("03-08 11:01"), "1 of 2 did it all", "Due Sun 2027-03-14 21:00")
	wantPostsInAnyOrder(t, c.passTo("03-15 10:01"), "0 of 2 did it all", "Due Sun 2027-03-21 21:00")
}

func TestMembersPickInTurn(t *testing.T) {
	t.Parallel()
	c := newEmptyClub(t)
	wantPhrase(t, ask(t, c.Bot, boss, "assign rotate <@kim> every sun 23:00"), "not on this channel's roster")
	wantPhrase(t, c.do(boss, "assign rotate every sun 23:00"), "bob picks the problems")
	turn := c.pass(time.Second)
	wantPosts(t, turn, "@bob, it is your turn")
	wantPhrase(t, c.press(eunHere, turn[0], "Pick the problems"), "Only an organiser")
	for _, text := range []string{"assign stop", "assign skip P1", "assign cancel", "assign extend 1 day", "assign change #1 moo"} {
		wantPhrase(t, ask(t, c.Bot, bob, text), "Only an organiser")
	}
	for _, text := range []string{"assign moo fri", "assign change P1 every sat", "assign moo, 3 free"} {
		wantPhrase(t, ask(t, c.Bot, bob, text), "The rest is for an organiser")
	}
	wantPhrase(t, c.do(bob, "assign any 1 of moo shell"), "eun picks the next problems")
	wantPhrase(t, c.do(bob, "assign change moo"), "Assignment 2 has changed")
	c.do(eunHere, "submit moo done")
	wantPhrase(t, ask(t, c.Bot, bob, "assign change shell"), "already worked on assignment 2")
	wantPhrase(t, ask(t, c.Bot, bob, "assign shell"), "Only an organiser")
	if ahead := c.do(eunHere, `assign "Cups" shell`); !ahead.Private {
		t.Error("the channel saw next week's problems")
	}
	wantPostsInAnyOrder(t, c.passTo("01-10 23:01"), "is over", "Assignment 3 (Cups)")
	c.do(bob, "members leave")
	wantPostsInAnyOrder(t, c.passTo("01-17 23:01"), "is over", "@eun, it is your turn")
	c.do(bob, "members join")
	wantPosts(t, c.passTo("01-24 23:01"), "@bob, it is your turn")
	wantPhrase(t, c.do(boss, "assign change P1 message"), "Assignment 4\nDue Sun 2027-01-31 23:00")
}

func TestThePickerChoosesHowMany(t *testing.T) {
	t.Parallel()
	c := newEmptyClub(t)
	for _, text := range []string{"돌아가며 3문제 매주 금요일", "3 problems rotate every sun", "rotate any 3 every sun"} {
		wantPhrase(t, ask(t, c.Bot, boss, "assign "+text), "also chooses how many")
	}
	wantPhrase(t, c.do(boss, "assign 3 free turns every sun"), "bob picks the problems, plus 3 problems of your own choice")
}

func TestAMockTestLocksHelpWhileItRuns(t *testing.T) {
	t.Parallel()
	c := newEmptyClub(t)
	c.do(bob, "submit moo done")
	c.do(boss, "assign moo shell 1/9 14:00~16:00")
	hint, question := c.do(bob, "hint moo"), c.do(bob, "practice moo")
	wantPosts(t, c.passTo("01-09 14:00"), "Mock test 2")
	wantPosts(t, c.passTo("01-09 15:12"))
	c.do(bob, "submit moo done")
	for _, from := range []chat.Origin{bob, person("bob", chat.PersonalSpace("x", "d"), "d"), person("guest", "x:1", "one")} {
		for _, text := range []string{"hint moo", "explain moo", "explain moo 13", "practice moo", "moo 13", "check moo 13 answer: o"} {
			wantPhrase(t, ask(t, c.Bot, from, text), "in a mock test")
		}
	}
	for _, text := range []string{"solutions moo", "quiz moo"} {
		wantPhrase(t, ask(t, c.Bot, bob, text), "in a mock test")
	}
	for _, earlier := range []chat.Reply{hint, question} {
		wantPhrase(t, click(t, c.Bot, bob, buttons(earlier)[0]), "in a mock test")
	}
	for _, text := range []string{"practice", "quiz"} {
		wantPhrase(t, c.do(bob, text), "Message")
	}
	c.do(bob, "quiz close")
	c.do(person("guest", "x:1", "two"), "hint moo")
	c.do(bob, "problem moo", "hint message")
	wantPhrase(t, c.boardRows(bob, "board"), "1 bob 1:12S . 1")
	wantPosts(t, c.passTo("01-09 16:01"), "Mock test 2 is over")
	c.do(bob, "hint moo")
}

func TestRevisionNeedsANewSolve(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	c.do(bob, "submit moo done")
	c.pass(7 * day)
	wantPhrase(t, c.do(boss, "assign 복습 1a 일요일"), "Only a solve from now on counts")
	wantPhrase(t, ask(t, c.Bot, bob, "solutions moo"), "is assigned")
	c.do(bob, "submit moo done", "submit moo undo")
	wantPhrase(t, c.do(bob, "progress"), "2a Moo")
	wantPhrase(t, ask(t, c.Bot, bob, "submit moo undo"), "deadline has passed")
	c.do(bob, "submit moo done")
	c.do(boss, "assign moo fri")
	wantPhrase(t, c.boardRows(bob, "board all"), "bob 2 0 0 0")
}

func TestMissedWorkIsExportedAndThoseWhoLeftOweNoMore(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	c.pass(7 * day)
	c.do(eunHere, "members leave")
	c.do(boss, `assign "=1+1" any 1 of shell message, 2 free sun`)
	wantPhrase(t, c.do(eunHere, "progress"), "Due: nothing")
	c.do(bob, "submit https://a.kr/1 done", "submit https://a.kr/2 done")
	wantPhrase(t, c.do(bob, "progress"), "any 1 of 2a Shell Game, 2b Message")
	c.do(boss, "mark bob https://a.kr/2 missing")
	c.pass(7 * day)
	file, _ := c.press(boss, c.do(boss, "export"), "Results and missed work").Blocks[1].(chat.File)
	const first, second = "x:1,one,1,,2027-01-09T23:00:00+09:00,", "x:1,one,2,'=1+1,2027-01-17T23:59:59+09:00,"
	want := first + "bob,bob,listed,moo,missed,,false\r\n" + first + "eun,eun,listed,moo,missed,,false\r\n" + second + "bob,bob,listed,,missed,,false\r\n" +
		second + "bob,bob,free,https://a.kr/1,done,2027-01-11T10:00:00+09:00,true\r\n" + second + "bob,bob,free,,missed,,false\r\n"
	if _, got, _ := strings.Cut(string(file.Data), "\n"); got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
	c.do(boss, "mark bob 2 done")
	wantPhrase(t, c.boardRows(bob, "board 2"), "bob O - 1/1 2/2 3")
}

func TestTermsThatCannotBeMetAreRefused(t *testing.T) {
	t.Parallel()
	c := newClub(t).withOperatorsProblem("boj/3")
	for text, want := range map[string]string{
		"any 3 of moo shell sun":             "lists only 2",
		"0 free sun":                         "at least 1",
		"99 free sun":                        "at most 50",
		"mock 2 free sun":                    "cannot have free choice",
		"moo from mon":                       "only a start",
		"moo 1/17~1/11":                      "end before it starts",
		"moo monthly":                        "I cannot repeat",
		"moo rotate sun":                     "needs a repeat",
		"moo 2/13 (sun) 14:00~16:00":         "does not fall on that weekday",
		"change #1 every sun":                "has started",
		"Daily Temperatures https://a.kr/1":  "Put a comma",
		"백준 1260 next fryday 20:00":          "put a comma",
		"Stop Counting https://a.kr/1 fri":   "a Stop Counting",
		"moo shell, shell message 중 2개 내일까지": "any 2",
	} {
		wantPhrase(t, ask(t, c.Bot, boss, "assign "+text), want)
	}
	asked := ask(t, c.Bot, boss, `assign "Two" any 1 of shell, best stretch again sun 12am`)
	confirmed := c.press(boss, c.press(boss, asked, "Sun Jan 10 23:59"), "Yes, assign")
	for _, phrase := range []string{"(Two)", "any 1", "from now on"} {
		wantPhrase(t, confirmed, phrase)
	}
}
