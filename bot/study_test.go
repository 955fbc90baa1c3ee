package bot

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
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

// club is a bot under a fake clock, with a group in Seoul whose first assignment is open.
type club struct {
	*Bot
	t     testing.TB
	dir   string
	store *store.Store
	// opts are what the next restart adds.
	opts  Options
	clock atomic.Int64

	chat.Courier
	mu    sync.Mutex
	posts []chat.Reply
	// fault is what the next post fails with.
	fault error
}

type inChannelFacts struct {
	facts
	channel chat.ChannelID
}

func (f inChannelFacts) Home(context.Context) chat.ChannelID { return f.channel }

func person(user chat.UserID, space chat.SpaceID, channel chat.ChannelID) chat.Origin {
	return chat.Origin{Space: space, Channel: channel, User: user, Direct: space.IsPersonal(), Facts: inChannelFacts{facts{admin: user == "boss"}, channel}}
}

var boss, bob = person("boss", "x:1", "one"), person("bob", "x:1", "one")

func newClub(t testing.TB) *club {
	c := &club{t: t, dir: t.TempDir()}
	c.clock.Store(time.Date(2027, 1, 4, 1, 0, 0, 0, time.UTC).Unix())
	c.restart()
	c.do(boss, "settings time-zone Seoul", "assign moo sat 23:00", "members add <@bob> <@eun>")
	return c
}

// restart leaves the old bot's database open, as a kill would.
func (c *club) restart() {
	now := func() time.Time { return time.Unix(c.clock.Load(), 0) }
	db := store.New(store.Options{Dir: c.dir, Now: now})
	c.t.Cleanup(func() { _ = db.Close() })
	c.store, c.opts.Store, c.opts.Now = db, db, now
	c.Bot = New(c.opts)
}

func (c *club) do(from chat.Origin, texts ...string) (reply chat.Reply) {
	c.t.Helper()
	for _, text := range texts {
		if reply = ask(c.t, c.Bot, from, text); reply.Refused {
			c.t.Fatalf("%s: %s", text, layout.PlainText(reply.Blocks))
		}
	}
	return reply
}

func (c *club) press(from chat.Origin, on chat.Reply, label string) chat.Reply {
	c.t.Helper()
	i := slices.IndexFunc(buttons(on), func(b chat.Button) bool { return b.Label == label })
	if i < 0 {
		c.t.Fatalf("no button %q among %v", label, buttons(on))
	}
	return click(c.t, c.Bot, from, buttons(on)[i])
}

func (*club) Platform() string                       { return "x" }
func (*club) Channel(id chat.ChannelID) chat.Address { return chat.Address(id) }

func (c *club) Send(_ context.Context, _ chat.Address, reply chat.Reply, _ string) (_ chat.Address, err error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if err, c.fault = c.fault, nil; err == nil {
		c.posts = append(c.posts, reply)
	}
	return "", err
}

// pass moves the clock, and returns what three bots on the one database then post.
func (c *club) pass(d time.Duration) []chat.Reply {
	c.clock.Add(int64(d.Seconds()))
	c.posts = nil
	var bots sync.WaitGroup
	for range 3 {
		c.restart()
		b := c.Bot
		bots.Go(func() { b.PostDue(c.t.Context(), c) })
	}
	bots.Wait()
	return c.posts
}

func (c *club) export() string {
	file, _ := c.do(boss, "export").Blocks[1].(chat.File)
	return string(file.Data)
}

const day = 24 * time.Hour

func wantPosts(t *testing.T, posts []chat.Reply, phrases ...string) {
	t.Helper()
	if len(posts) != len(phrases) {
		t.Fatalf("got %d posts, want %q", len(posts), phrases)
	}
	for i, phrase := range phrases {
		wantPhrase(t, posts[i], phrase)
	}
}

func TestEachScheduledPostGoesOutOnce(t *testing.T) {
	c := newClub(t)
	wantPosts(t, c.pass(4*day+9*time.Hour))
	c.fault = errors.New("refused")
	wantPosts(t, c.pass(time.Hour))
	wantPosts(t, c.pass(time.Minute), "Not done yet: @bob @eun")
	c.do(boss, "assign extend 1 day")
	wantPosts(t, c.pass(2*day+2*time.Hour))
	c.fault = chat.ErrUnsure
	wantPosts(t, c.pass(time.Hour))
	wantPosts(t, c.pass(time.Hour))
}

func TestAfterDowntimeOnlyTheLatestSummaryComes(t *testing.T) {
	c := newClub(t)
	c.do(boss, "assign shell 1/11", "settings daily-quiz 9am", "members pause eun")
	quiz := c.do(bob, "quiz")
	posts := c.pass(10*day + 2*time.Hour)
	wantPosts(t, posts, "Assignment 2 is over")
	wantPhrase(t, posts[0], "I was down")
	wantPhrase(t, click(t, c.Bot, bob, buttons(quiz)[0]), "is closed")
	wantPhrase(t, c.press(bob, posts[0], "Extend 2 by 1 day"), "Only an organiser")
	wantPhrase(t, c.press(boss, posts[0], "Extend 2 by 1 day"), "Fri 2027-01-15 23:59")

	// A pause still excuses the first assignment when it has ended.
	c.do(boss, "members resume eun")
	wantPhrase(t, c.boardRows(boss, "board 1"), "eun E 0")
	wantPosts(t, c.pass(21*time.Hour), "Today's quiz")
}

func TestAQuizSurvivesAKillAndCountsEachMemberOnce(t *testing.T) {
	c := newClub(t)
	quiz := c.do(bob, "quiz shell 5")
	c.restart()
	var clicks sync.WaitGroup
	var noted atomic.Int64
	for i := range 60 {
		clicks.Go(func() {
			reply := click(t, c.Bot, person(chat.UserID(fmt.Sprint("u", i%12)), "x:1", "one"), buttons(quiz)[i/12%3])
			if strings.HasPrefix(layout.PlainText(reply.Blocks), "Your answer is") && reply.Private {
				noted.Add(1)
			}
		})
	}
	if clicks.Wait(); noted.Load() != 12 || strings.Contains(c.export(), ",quiz,") {
		t.Errorf("%d answers were noted, and the export has:\n%s", noted.Load(), c.export())
	}
	wantPosts(t, c.pass(5*time.Minute), "is closed")
	if got := strings.Count(c.export(), ",quiz,shell,"); got != 12 || !c.press(bob, quiz, "Close").Refused {
		t.Errorf("the export has %d answers, or the quiz closed twice", got)
	}
}

func TestAnOpenQuizIsNotSolvedInItsSpace(t *testing.T) {
	for _, problem := range []string{"moo", "shell", "message"} {
		c := newClub(t)
		quiz := c.do(bob, "quiz "+problem)
		open, _ := c.store.OpenQuestions(t.Context(), bob.Space)
		input := strings.Join(strings.Fields(open[0].Input), " ")
		calls := []string{problem + " " + input, "explain " + problem + " " + input, "check " + problem + " " + input + " answer: 1"}
		if problem == "moo" {
			calls = append(calls, "moo 1..1000")
		}
		for _, text := range calls {
			wantPhrase(t, ask(t, c.Bot, person("eun", "x:1", "two"), text), "An open quiz")
		}
		c.do(person("eun", "x:2", "one"), calls...)
		// Only its place tells one option's button from another's.
		first := string(buttons(quiz)[0].Action)
		for i, button := range buttons(quiz)[:len(open[0].Options)] {
			if want := strings.Replace(first, "pick=0", fmt.Sprint("pick=", i), 1); string(button.Action) != want {
				t.Errorf("got %s, want %s", button.Action, want)
			}
		}
		c.do(bob, "quiz close", calls[0])
	}
}

func TestButtonsAndDataStayWithTheirOwners(t *testing.T) {
	c := newClub(t)
	question, quiz := c.do(bob, "practice"), c.do(bob, "quiz")
	wantPhrase(t, click(t, c.Bot, person("eun", "x:1", "one"), buttons(question)[0]), "someone else's")
	c.do(bob, "submit moo done print(1)")
	stranger := person("boss", "x:2", "one")
	wantPhrase(t, click(t, c.Bot, stranger, buttons(quiz)[0]), "is gone")
	wantPhrase(t, ask(t, c.Bot, stranger, "board"), "Nothing has been assigned")
	wantPhrase(t, ask(t, c.Bot, person("bob", "x:2", "one"), "progress"), "nothing yet")
	if file, _ := c.do(stranger, "export").Blocks[1].(chat.File); strings.Count(string(file.Data), "\n") != 1 {
		t.Errorf("another space exports %q", file.Data)
	}
	for _, text := range []string{"assign", "assign cancel", "members remove eun", "mark bob done", "export", "settings daily-quiz 9am", "settings day-end 5am"} {
		wantPhrase(t, ask(t, c.Bot, bob, text), "Only an organiser")
	}
}

func TestWorkFromADirectMessageCountsForTheMembersGroup(t *testing.T) {
	c := newClub(t)
	direct := person("bob", chat.PersonalSpace("x", "d"), "d")
	wantPhrase(t, c.do(direct, "submit moo done"), "It counts for your group in #one.")
	wantPhrase(t, c.do(direct, "progress"), "Solved 1: Moo")

	advanced := person("boss", "x:2", "two")
	c.do(advanced, "settings time-zone UTC", "assign shell sun", "members add <@bob>")
	asked := ask(t, c.Bot, direct, "submit shell done")
	wantPhrase(t, asked, "1: #one\n2: #two")
	wantPhrase(t, c.press(direct, asked, "2"), "your group in #two")
	wantPhrase(t, c.do(direct, "submit message done"), "your group in #two")
	wantPhrase(t, c.boardRows(advanced, "board"), "bob S 1")
	if strings.Contains(c.export(), "shell") {
		t.Errorf("the first group has:\n%s", c.export())
	}
}

func TestOnlyWhatIsMeantIsTickedOff(t *testing.T) {
	c := newClub(t)
	c.do(boss, "assign 백준 1000번 https://a.kr/1000 백준 1001번 https://a.kr/1001 일")
	wantPhrase(t, ask(t, c.Bot, bob, "submit 2a not done"), "/submit 2a done")
	wantPhrase(t, ask(t, c.Bot, bob, "submit 백준 완료"), "fits several")
	// Someone else's stray Join does not make another channel bob's group.
	c.do(person("eun", "x:1", "lobby"), "members join")
	wantPhrase(t, c.do(person("bob", "x:1", "lobby"), "submit 백준 1001번 완료"), "백준 1001번, as self-reported.\nIt counts for your group in #one")
	c.pass(7 * day)
	wantPhrase(t, ask(t, c.Bot, bob, "submit 2b undo"), "deadline has passed")
	c.do(bob, "members leave", "members join")
	wantPhrase(t, c.boardRows(bob, "board 2"), "bob X S 1 1")
	wantPhrase(t, ask(t, c.Bot, boss, "assign cancel"), "which has ended")
}

func TestOptingOutInADirectMessageHoldsForALaterGroup(t *testing.T) {
	c := newClub(t)
	direct := person("kim", chat.PersonalSpace("x", "d"), "d")
	c.do(direct, "settings share-code off")
	c.do(boss, "members add <@kim>")
	c.do(direct, "submit moo done print(1)")
	c.do(bob, "submit moo done")
	wantPhrase(t, ask(t, c.Bot, bob, "solutions moo"), "Nobody else")
}

func TestQuizArguments(t *testing.T) {
	for text, want := range map[string]string{"quiz 5문제": "of 5", "quiz moo 2q 7min": "7 minutes", "quiz 5 2": "5 minutes", "quiz moo 30s": "expected minutes"} {
		wantPhrase(t, ask(t, newClub(t).Bot, bob, text), want)
	}
}

func TestCreditGoesToTheAuthorByWhenTheCodeWasSent(t *testing.T) {
	c := newClub(t)
	c.opts = Options{Judge: judge.New(testkit.JudgeCache(t)), Slots: 1}
	c.restart()
	needSandbox(t, c.Bot)
	c.pass(5*day + 12*time.Hour + 59*time.Minute)
	sent := chat.Content{Text: "```py\nprint('m')\n```", Posting: chat.Posting{ID: "m", Author: "bob", At: c.opts.Now()}}
	c.clock.Add(120)
	queued, _ := c.Handle(t.Context(), chat.Request{Origin: person("eun", "x:1", "one"), Content: chat.Content{Text: "submit moo"}, Target: &sent})
	wantPhrase(t, queued, "bob")
	wantPosts(t, c.pass(time.Minute)) // the summary waits for the verdict
	db, err := sql.Open("sqlite", c.store.Name())
	testkit.Must(t, err)
	defer db.Close()
	var id string
	testkit.Must(t, db.QueryRowContext(t.Context(), "SELECT id FROM submissions").Scan(&id))
	testkit.Must(t, c.store.FinishJudging(t.Context(), id, store.Outcome{Verdict: "AC"}))
	wantPosts(t, c.pass(time.Second), "bob   O   1     0\n2  eun   X   0     1")
}

func TestForgettingLeavesNoTrace(t *testing.T) {
	c := newClub(t)
	gone := person("zq-gone", "x:1", "one")
	c.do(boss, "members add <@zq-gone>", "mark zq-gone late", "settings organisers add <@zq-gone>")
	click(t, c.Bot, gone, buttons(c.do(gone, "settings language ko", "submit moo done print('zq-code')", "practice"))[0])
	click(t, c.Bot, gone, buttons(c.do(gone, "shell 4 1 2 1 1 2 1 1 2 1 1 2 1", "quiz moo"))[0])
	c.Hear(t.Context(), chat.Message{ID: "m", Origin: gone, Addressed: true, Content: chat.Content{Text: "13"}}, &outbox{address: "at"})
	if _, err := c.store.Enqueue(t.Context(), store.Judging{Submission: store.Submission{ID: "s", Space: "x:1", User: "bob", Author: gone.User}}); err != nil {
		t.Fatal(err)
	}
	c.do(bob, "submit moo done")
	wantPhrase(t, c.press(gone, c.do(gone, "forget"), "모두 지우기"), "모두 지웠어요")

	copied := t.TempDir() + "/copy.db"
	err := c.store.Backup(t.Context(), copied)
	if data, _ := os.ReadFile(copied); err != nil || strings.Contains(string(data), "zq-") || !strings.Contains(c.export(), "bob") {
		t.Errorf("the database still holds %q (error: %v), or has lost another's work", regexp.MustCompile(`.{0,30}zq-.{0,30}`).Find(data), err)
	}
}

// BenchmarkGroup has all the attempts in one group of twelve, with a year of assignments, each of
// three problems and three of free choice.
// Its baseline is to sum the attempts up on the spot.
func BenchmarkGroup(b *testing.B) {
	g := study.Group{Space: boss.Space, Channel: boss.Channel}
	for _, attempts := range []int{100_000, 1_000_000} {
		c := newClub(b)
		for week := range 52 {
			c.do(boss, fmt.Sprintf("assign moo https://example.com/%da https://example.com/%db, 3 free in 6 days", week, week))
			for m := range 12 {
				user := chat.UserID(fmt.Sprint("m", m))
				testkit.Must(b, c.store.Enrol(b.Context(), g, user))
				for _, letter := range "abxyz" {
					work := study.Work{User: user, Problem: ref.OfLink(fmt.Sprintf("https://example.com/%d%c", week, letter))}
					testkit.Must(b, c.store.Tick(b.Context(), g, work, "", ""))
				}
			}
			c.clock.Add(int64(7 * day.Seconds()))
		}
		db, _ := sql.Open("sqlite", c.store.Name())
		if _, err := db.ExecContext(b.Context(), `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < $1)
			INSERT INTO attempts SELECT 'x:1', 'm' || (i % 12), i, 'one', 'submit', 'builtin:moo', 'WA', '', 1799024400 + i * 30 FROM n`, attempts); err != nil {
			b.Fatal(err)
		}
		start := time.Now()
		if _, err := db.ExecContext(b.Context(), `SELECT user_id, problem, MIN(at) FROM attempts WHERE space = 'x:1' GROUP BY 1, 2`); errors.Join(err, db.Close()) != nil {
			b.Fatal(err)
		}
		summing := time.Since(start)
		for _, text := range []string{"board all", "board", "progress"} {
			b.Run(fmt.Sprint(attempts, "/", text), func(b *testing.B) {
				for b.Loop() {
					c.do(person("m1", "x:1", "one"), text)
				}
				b.ReportMetric(float64(b.Elapsed())/float64(b.N)/float64(summing), "of-summing")
			})
		}
	}
}
