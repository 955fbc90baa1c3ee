package bot

import (
	"context"
	"database/sql"
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"moobot/internal/chat"
	"moobot/internal/chat/layout"
	"moobot/internal/store"
	"moobot/internal/testkit"
)

// toDeadline is from a club's start to just after its first deadline.
const toDeadline = 5*day + 13*time.Hour + time.Minute

func newFiningClub(t testing.TB) *club {
	c := newClub(t)
	c.do(boss, "settings fine 1000원, late 500")
	return c
}

func wantNoPhrase(t *testing.T, reply chat.Reply, phrases ...string) {
	t.Helper()
	text := strings.ToLower(fmt.Sprint(layout.PlainText(reply.Blocks), buttons(reply)))
	for _, phrase := range phrases {
		if strings.Contains(text, phrase) {
			t.Errorf("got %q, want no %q in it", text, phrase)
		}
	}
}

func TestAGroupWithoutFinesOrReviewSeesNeither(t *testing.T) {
	c := newClub(t)
	c.do(bob, "submit moo done print('m')")
	c.do(eun, "submit moo done print('o')")
	for _, reply := range append(c.pass(toDeadline), c.do(boss, "settings"), c.do(boss, "board"), c.do(bob, "progress"), c.do(bob, "solutions moo"), c.do(bob, "forget")) {
		wantNoPhrase(t, reply, "fine", "review", "comment")
	}
	for _, block := range c.do(boss, "export").Blocks {
		if file, isFile := block.(chat.File); isFile && file.Name != "attempts.csv" {
			t.Errorf("the export has %s", file.Name)
		}
	}
}

func TestFinesFollowExtensionsPausesAndLeaving(t *testing.T) {
	c := newFiningClub(t)
	wantPosts(t, c.pass(toDeadline), "Fines: ₩2,000, from 2 members.")
	c.do(boss, "assign extend #1 1 day")
	wantPhrase(t, c.do(bob, "fines"), "nobody owes anything")
	c.do(boss, "members pause eun", "settings fine 3천원")
	wantPosts(t, c.pass(day), "Fines: ₩3,000, from 1 member.")
	c.do(boss, "members resume eun", "settings fine $2", "assign shell in 2 hours")
	c.do(bob, "members leave")
	c.pass(2*time.Hour + time.Minute)
	c.do(boss, "settings fine off", "members remove eun")
	wantPhrase(t, c.do(boss, "fines"), "₩3,000 + $2 owed in all\n• bob (left) owes ₩3,000: #1 missed 1\n• eun (left) owes $2: #2 missed 1\nFine: none")
	wantPhrase(t, c.do(boss, "fines paid bob", "assign cancel #1", "fines"), "bob (left) has ₩3,000 in credit")
}

func TestAnEndedAssignmentGetsOtherWorkOnlyWithANewDeadline(t *testing.T) {
	c := newFiningClub(t)
	c.do(bob, "submit moo done")
	c.pass(toDeadline)
	wantPhrase(t, ask(t, c.Bot, boss, "/assign change moo shell"), "Nothing is open")
	for _, work := range []string{"moo shell", "2 free", "again"} {
		wantPhrase(t, ask(t, c.Bot, boss, "assign change #1 "+work), "Give a new deadline too")
	}
	wantPhrase(t, c.do(boss, `assign change #1 "Warm-up"`, "fines"), "₩1,000 owed in all")
	wantPhrase(t, c.do(boss, "assign change #1 moo shell fri", "fines"), "nobody owes anything")
}

func TestCancellingSaysWhenFinesGoWithIt(t *testing.T) {
	c := newFiningClub(t)
	c.pass(toDeadline)
	wantNoPhrase(t, c.do(boss, "assign shell fri", "assign cancel #2"), "fine")
	wantPhrase(t, c.do(boss, "assign cancel #1"), "Its fines are dropped")
}

func TestWhatFinesTakes(t *testing.T) {
	c := newFiningClub(t)
	c.do(boss, "members add <@kim> <@kim2> <@twin1> <@twin2>")
	for user, name := range map[chat.UserID]string{"kim": "오천", "kim2": "오천 수", "twin1": "Lee", "twin2": "lee"} {
		testkit.Must(t, c.store.SetName(t.Context(), boss.Space, user, name))
	}
	c.pass(toDeadline)
	for text, phrase := range map[string]string{
		"fines paid <@bob>":                "paid by bob ₩1,000\nbob owes nothing",
		"fines @Bob PAID 400 cash":         "paid by bob ₩400 (cash)\nbob owes ₩600",
		"fines paid bob, eun 1,500":        "paid by bob ₩1,500, eun ₩1,500\nbob has ₩500 in credit",
		"/fines 오천님 오백원 납부":                "paid by 오천 ₩500",
		"/fines 면제 오천 수 1번 과제: 1/9 병결":     "waived for 오천 수 ₩1,000 (1/9 병결)",
		"fines waive all #1":               "오천 수 owes nothing",
		"/fines paid":                      "An organiser can use",
		"/fines paid bop":                  "bop is nobody",
		"/fines paid <@who>":               "never been in this group",
		"/fines paid lee":                  "Several members",
		"/fines paid bob cash 500":         "Put a colon",
		"/fines paid bob 1,00":             "An organiser can use",
		"/fines paid bob -500":             "Put a colon",
		"/fines paid bob 0":                "An organiser can use",
		"/fines paid bob 1.5":              "not plainly a whole number",
		"/fines paid bob $2":               "not in this group's unit",
		"/fines paid bob #2":               "nothing to settle",
		"/fines waive bob 2000":            "more than bob owes",
		"/fines bob 500":                   "An organiser can use",
		"/fines undo 999":                  "no change 999",
		"how much do i owe?":               "₩6,000 owed in all",
		"벌금 얼마야?":                          "미납 합계 6,000원",
		"fines bob":                        "missed 1 (1a): ₩1,000",
		"/settings fine 1000 per fortnite": "fortnite",
	} {
		reply := ask(t, c.Bot, boss, text)
		wantPhrase(t, reply, phrase)
		if strings.HasPrefix(layout.PlainText(reply.Blocks), "Change") {
			c.press(boss, reply, "Undo")
		}
	}
	wantPhrase(t, c.do(bob, "fines history eun"), "waived for eun ₩1,000\n")
}

func TestOneOfSeveralOrganisersSettlesAFine(t *testing.T) {
	c := newFiningClub(t)
	c.pass(toDeadline)
	paid := buttons(c.do(boss, "fines"))[0]
	wantPhrase(t, click(t, c.Bot, eun, paid), "Only an organiser")
	var organisers sync.WaitGroup
	var entered atomic.Int64
	for range 4 {
		c.restart()
		b := c.Bot
		organisers.Go(func() {
			if !click(t, b, boss, paid).Refused {
				entered.Add(1)
			}
		})
	}
	organisers.Wait()
	if entered.Load() != 1 {
		t.Errorf("%d payments were entered", entered.Load())
	}
	wantPhrase(t, c.do(eun, "fines bob"), "bob owes nothing")
}

// serve keeps a club's bot up for a while, as fast as a test's clock can go.
func (c *club) serve(t *testing.T, lasts time.Duration, connected bool) {
	synctest.Test(t, func(t *testing.T) {
		start, clock := time.Now(), c.clock.Load()
		now := func() time.Time { return time.Unix(clock, 0).Add(time.Since(start)) }
		db := store.New(store.Options{Dir: c.dir, Now: now})
		defer db.Close()
		ctx, cancel := context.WithTimeout(t.Context(), lasts)
		defer cancel()
		New(Options{Store: db, Now: now}).scheduler.NoteUptime(ctx, "x", func(string) bool { return connected })
	})
	c.clock.Add(int64(lasts.Seconds()))
}

func TestTheBotsOwnDowntimeFinesNobody(t *testing.T) {
	for _, test := range []struct {
		// The bot has no connection for some minutes, and is then back for some up to just after the deadline.
		down, back time.Duration
		want       string
	}{{0, 5, "Fines: ₩2,000"}, {3, 8, "Fines: ₩2,000"}, {6, 4, "Nobody is fined"}, {4, 0, "Nobody is fined"}} {
		c := newFiningClub(t)
		c.pass(toDeadline - (test.down+test.back+1)*time.Minute)
		c.serve(t, time.Minute, true)
		c.serve(t, test.down*time.Minute, false)
		c.serve(t, test.back*time.Minute, true)
		wantPosts(t, c.pass(0), test.want)
	}
}

func TestAnExtensionAfterDowntimeBringsFinesBack(t *testing.T) {
	c := newFiningClub(t)
	c.do(boss, "assign shell sun 23:00")
	wantPosts(t, c.pass(toDeadline+day+2*time.Hour), "Nobody is fined")
	wantPhrase(t, c.do(boss, "fines"), "nobody owes anything")
	c.do(boss, "assign extend #2 wed 01:00")
	wantPosts(t, c.pass(2*day), "Fines: ₩2,000")
	wantPhrase(t, c.do(boss, "fines bob"), "missed 1 (1a): no fine, since I was down")
}

func TestFinesAreExportedAndForgotten(t *testing.T) {
	c := newFiningClub(t)
	c.pass(toDeadline)
	sheet, _ := c.do(boss, "fines paid bob 400: =cash", "export").Blocks[2].(chat.File)
	for _, row := range []string{"T23:00:00+09:00,x:1,one,bob,bob,charged,1,problems,1,0,1000,KRW,,,,\r\n", ",bob,bob,paid,1,problems,,,400,KRW,1,boss,'=cash,\r\n"} {
		if !strings.Contains(string(sheet.Data), row) {
			t.Errorf("got %q, want %q in it", sheet.Data, row)
		}
	}
	asked := c.do(bob, "forget")
	wantPhrase(t, asked, "Your fines go too")
	c.press(bob, asked, "Erase it all")
	wantNoPhrase(t, c.do(boss, "fines"), "bob")
	wantPhrase(t, c.do(boss, "fines history"), "paid by someone forgotten ₩400\n")
}

// BenchmarkFines has a million attempts in one group of twelve, with a year of assignments, reviews,
// fines and payments. Its baseline is to sum the attempts up on the spot.
func BenchmarkFines(b *testing.B) {
	c := newFiningClub(b)
	c.do(boss, "settings review required", "settings fine cap 1800 a week")
	c.pass(toDeadline)
	for week := range 52 {
		c.do(boss, fmt.Sprintf("assign moo https://example.com/%da https://example.com/%db sat 23:00", week, week))
		for m := range 12 {
			c.do(person(chat.UserID(fmt.Sprint("m", m)), "x:1", "one"), fmt.Sprintf("submit %db done print(1)", week+2), fmt.Sprintf("submit %dc done", week+2))
		}
		c.clock.Add(int64(7 * day.Seconds()))
		c.PostDue(b.Context(), c)
		c.do(boss, "fines paid all 1500")
	}
	db, err := sql.Open("sqlite", c.store.Name())
	testkit.Must(b, err)
	defer db.Close()
	_, err = db.ExecContext(b.Context(), `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1000000)
		INSERT INTO attempts (space, user_id, ref, channel, kind, problem, result, mistake, at)
		SELECT 'x:1', 'm' || (i % 12), i, 'one', 'submit', 'builtin:moo', 'WA', '', 1799024400 + i * 30 FROM n`)
	testkit.Must(b, err)
	start := time.Now()
	_, err = db.ExecContext(b.Context(), `SELECT user_id, problem, MIN(at) FROM attempts WHERE space = 'x:1' GROUP BY 1, 2`)
	testkit.Must(b, err)
	summing := time.Since(start)
	for _, text := range []string{"fines", "fines m1", "fines history"} {
		b.Run(text, func(b *testing.B) {
			for b.Loop() {
				c.do(boss, text)
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N)/float64(summing), "of-summing")
		})
	}
}
