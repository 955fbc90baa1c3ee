package bot

import (
	"context"
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"moobot/internal/catalog/ref"
	"moobot/internal/chat"
	"moobot/internal/chat/layout"
	"moobot/internal/store"
	"moobot/internal/study"
	"moobot/internal/testkit"
)

var eun = person("eun", "x:1", "one")

func (*club) Direct(id chat.UserID) chat.Address { return "@" + chat.Address(id) }

// newReviewingClub has bob's and eun's code for its first assignment.
func newReviewingClub(t *testing.T) *club {
	c := newClub(t)
	c.do(boss, "settings review required")
	c.do(bob, "submit moo done print('by bob')")
	c.do(eun, "submit moo done print('by eun')")
	return c
}

// comment sends the form that a button opens.
func (c *club) comment(from chat.Origin, on chat.Reply, label, text string) chat.Reply {
	c.t.Helper()
	asked := c.press(from, on, label)
	if asked.Form == nil {
		return asked
	}
	reply, _ := c.Handle(c.t.Context(), chat.Request{Origin: from, Action: asked.Form.Action, Args: chat.Args{{Name: "comment", Value: text}}})
	return reply
}

func TestEachWeekEveryoneReadsSomeoneElse(t *testing.T) {
	c := newClub(t)
	c.do(boss, "settings review on", "assign cancel #1", "members add <@ada> <@cy>")
	c.pass(toDeadline - 7*day)
	readers := []chat.Origin{bob, eun, person("ada", "x:1", "one"), person("cy", "x:1", "one")}
	seen := map[string]bool{}
	for week := range 3 {
		c.do(boss, "assign 1 free sat 23:00")
		for _, r := range readers {
			c.do(r, fmt.Sprintf("submit https://example.com/%s%d done print('by %s')", r.User, week, r.User))
		}
		wantPosts(t, c.pass(7*day), "if you can: @ada @bob @cy @eun")
		wantPosts(t, c.pass(0))
		for _, r := range readers {
			page := c.do(r, "review")
			_, author, _ := strings.Cut(layout.PlainText(page.Blocks), "print('by ")
			author, _, _ = strings.Cut(author, "'")
			for _, key := range []string{fmt.Sprint(r.User, " reads ", author), fmt.Sprint(author, " is read in week ", week)} {
				if seen[key] || author == string(r.User) || author == "" {
					t.Errorf("week %d: %s", week, key)
				}
				seen[key] = true
			}
		}
	}
}

func TestAnExtensionKeepsTheReviewsAndAddsLatecomers(t *testing.T) {
	c := newReviewingClub(t)
	wantPosts(t, c.pass(toDeadline), "due Tue Jan 12 23:00: @bob @eun")
	c.comment(bob, c.do(bob, "review"), "Comment", "good")
	c.pass(0)
	c.do(boss, "assign extend #1 1 day", "submit moo done print('by boss')")
	wantPosts(t, c.pass(day), "due Wed Jan 13 23:00: @eun @boss")
	wantPhrase(t, c.do(eun, "review"), "by bob")
}

func TestAReviewShowsTimeAndMemoryBesideTheReaders(t *testing.T) {
	c := newReviewingClub(t)
	for user, result := range map[chat.UserID]string{"bob": `{"time":120000000,"memory":31457280}`, "eun": `{"time":9000000,"memory":9000000}`} {
		testkit.Must(t, c.store.Record(t.Context(), store.Submission{
			ID: string(user), Space: boss.Space, User: user, Author: user, Problem: ref.OfBuiltin("moo"), Language: "py", Code: "print('judged')",
			Group: study.Group{Space: boss.Space, Channel: boss.Channel}, SentAt: c.opts.Now(), Outcome: store.Outcome{Verdict: "AC", Result: result},
		}))
	}
	c.pass(toDeadline)
	got := strings.Join(strings.Fields(layout.PlainText(c.do(eun, "review").Blocks)), " ")
	if want := "language time memory bob Python 120 ms 30 MB yours Python 9 ms 9 MB 1 print('judged')"; !strings.Contains(got, want) {
		t.Errorf("got %q, want %q in it", got, want)
	}
}

// addresses notes where a club's posts go.
type addresses struct {
	*club
	sent []chat.Address
}

func (a *addresses) Send(ctx context.Context, to chat.Address, reply chat.Reply, key string) (chat.Address, error) {
	a.sent = append(a.sent, to)
	return a.club.Send(ctx, to, reply, key)
}

func TestTheAuthorHearsOnceAndCanReplyFromADirectMessage(t *testing.T) {
	c := newReviewingClub(t)
	c.do(eun, "settings language ko")
	c.pass(toDeadline)
	page := c.do(bob, "review")
	wantPhrase(t, c.comment(bob, page, "Comment", "1: why?"), "Your review is done")
	c.comment(bob, page, "Comment", "1: why?")
	news := c.pass(time.Second)
	wantPosts(t, news, "댓글을 남겼어요.\n1  print('by eun')\n1: why?")
	wantPosts(t, c.pass(time.Hour))

	wantPhrase(t, c.comment(person("eun", "x:dm:9", "9"), news[0], "bob 님에게 답글", "because"), "on its way to bob")
	for _, stranger := range []chat.Origin{person("ada", "x:dm:8", "8"), person("eun", "x:2", "one"), person("eun", "y:dm:9", "9")} {
		wantPhrase(t, c.press(stranger, news[0], "코드와 댓글 보기"), "not shared")
	}
	// Bob takes no direct messages, so the channel hears that there is a reply, but not what it says.
	courier := &addresses{club: c}
	c.fault = errors.New("closed")
	for range 3 {
		c.PostDue(t.Context(), courier)
		c.clock.Add(60)
	}
	if !slices.Equal(courier.sent, []chat.Address{"@bob", "one"}) {
		t.Errorf("the reply went to %v", courier.sent)
	}
	wantPosts(t, c.posts, "@bob eun replied")
	wantNoPhrase(t, c.posts[0], "because")
	wantPhrase(t, c.press(bob, c.posts[0], "Code and comments"), "eun to bob: because")
}

func TestCommentsKeepToTheSpoilerLocks(t *testing.T) {
	c := newReviewingClub(t)
	page := c.do(bob, "solutions moo")
	wantPhrase(t, c.comment(boss, page, "Comment", "hm"), "opens when you have solved it")
	sent := c.comment(bob, page, "Comment", "1: it is always m")
	wantPhrase(t, c.press(boss, sent, "Code and comments"), "opens when you have solved it")
	news := c.pass(time.Second)
	wantPosts(t, news, "bob commented")
	wantNoPhrase(t, news[0], "always")

	// A comment stays with the lines that it was about.
	c.do(eun, "submit moo done print('anew')")
	wantNoPhrase(t, c.do(bob, "solutions moo"), "always")
	wantPhrase(t, c.press(bob, page, "Comment"), "has just been replaced")
	wantPhrase(t, c.press(eun, news[0], "Code and comments"), "1  print('by eun')\nbob: 1: it is always m")
}

func TestOnlyAMockTestLocksAGivenReview(t *testing.T) {
	c := newReviewingClub(t)
	c.pass(toDeadline)
	c.do(boss, "assign moo again in 2 days")
	page := c.do(bob, "review")
	wantPhrase(t, page, "by eun")
	wantPhrase(t, ask(t, c.Bot, bob, "solutions moo"), "is assigned")
	sent := c.comment(bob, page, "Comment", "good")
	wantPhrase(t, sent, "Your review is done")
	c.do(boss, "assign mock moo in 2 hours")
	wantPhrase(t, c.do(eun, "review"), "is in a mock test")
	wantPhrase(t, c.press(bob, sent, "Code and comments"), "in a mock test")
}

func TestAnOrganiserMarksAReview(t *testing.T) {
	c := newReviewingClub(t)
	c.do(boss, "settings fines ₩1000, review 300")
	wantPhrase(t, ask(t, c.Bot, boss, "mark bob 1review done"), "not been given that review")
	c.pass(toDeadline)
	c.pass(4 * day)
	wantPhrase(t, c.do(boss, "mark bob 1 done", "fines"), "₩600 owed in all")
	wantPhrase(t, c.do(boss, "mark bob 1 excused", "fines"), "₩300 owed in all\n• eun")
	wantPhrase(t, c.do(boss, "mark eun 1리뷰 done"), "eun, assignment 1, review: done")
	wantPhrase(t, c.do(boss, "fines"), "nobody owes anything")
	wantPhrase(t, c.do(boss, "mark bob 1 auto", "mark eun 1review auto", "fines"), "₩600 owed in all")
}

func TestARequiredReviewIsFinedUnlessItCannotBeDone(t *testing.T) {
	for want, happens := range map[string]func(*club){
		"bob owes ₩300: #1 review missed":    func(*club) {},
		"eun owes ₩300: #1 review missed\nF": func(c *club) { c.comment(bob, c.do(bob, "review"), "Comment", "good") },
		"₩300 owed in all\n• eun":            func(c *club) { c.do(eun, "settings share-code off", "settings share-code on") },
		"nobody owes anything":               func(c *club) { c.do(boss, "settings review on") },
	} {
		c := newReviewingClub(t)
		c.do(boss, "settings fines ₩1000, review 300")
		c.pass(toDeadline)
		happens(c)
		c.pass(3 * day)
		c.do(bob, "settings share-code off") // too late to free anyone
		wantPhrase(t, c.do(boss, "fines"), want)
	}
}

func TestCommentsAreExportedAndForgotten(t *testing.T) {
	c := newReviewingClub(t)
	gone := person("zq-gone", "x:1", "one")
	c.do(gone, "submit moo done print('zq-code')")
	c.pass(toDeadline)
	for _, reader := range []chat.Origin{bob, eun, gone} {
		c.comment(reader, c.do(reader, "review"), "Comment", "=from "+string(reader.User))
	}
	sheet, _ := c.do(boss, "export").Blocks[2].(chat.File)
	if want := ",x:1,zq-gone,zq-gone,bob,moo,bob,'=from zq-gone\r\n"; !strings.Contains(string(sheet.Data), want) {
		t.Errorf("got %q, want %q in it", sheet.Data, want)
	}
	c.press(gone, c.do(gone, "forget"), "Erase it all")
	wantPosts(t, c.pass(time.Second), "=from bob")
	copied := t.TempDir() + "/copy.db"
	testkit.Must(t, c.store.Backup(t.Context(), copied))
	if data, _ := os.ReadFile(copied); strings.Contains(string(data), "zq-") {
		t.Error("the database still holds something of theirs")
	}
}

func TestTheBoardShowsReviewsThatAreNotOwedToo(t *testing.T) {
	c := newReviewingClub(t)
	c.do(boss, "settings review on")
	c.pass(toDeadline)
	c.comment(bob, c.do(bob, "review"), "Comment", "good")
	for _, text := range []string{"board 1", "board all"} {
		board := c.do(eun, text)
		if slices.ContainsFunc(buttons(board), func(b chat.Button) bool { return b.Label == "As text" }) {
			board = c.press(eun, board, "As text")
		}
		if got := layout.PlainText(board.Blocks); !regexp.MustCompile(`(?s)review.*bob [^\n]*1/1.*eun [^\n]*0/1`).MatchString(got) {
			t.Errorf("%s:\n%s", text, got)
		}
	}
}
