package store

import (
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"moobot/internal/chat"
	"moobot/internal/study"
	"moobot/internal/study/fine"
	"moobot/internal/study/review"
)

// These are among the records in testdata/schema-*.db, so they must stay as they are.
var (
	rate    = fine.Rate{Unit: "KRW", Per: fine.PerProblem, Missed: 1000, Late: 500, Review: 300, Cap: 5000, CapPer: fine.PerWeek}
	payment = fine.Change{Number: 1, Kind: fine.Paid, Note: "민아 paid cash", By: "101", At: monday, Parts: []fine.Part{
		{User: "102", Item: fine.Item{Assignment: 1, Review: true}, Amount: fine.Amount{Value: 300, Unit: "KRW"}},
	}}
	outage     = fine.Outage{From: monday.Add(-time.Hour), Until: monday}
	reviewRule = review.Rule{Days: 3, Required: true}
	remark     = review.Comment{Number: 1, By: "102", To: "101", ByName: "민아", ToName: "Ann", Text: "1: 좋아요"}

	// fined has these records, so that they are no part of club's board and posts.
	fined    = study.Group{Space: club.Space, Channel: "3010"}
	annsCode = review.Code{
		ID: "code", Group: fined, Task: study.Task{Problem: moo}, Author: "101", AuthorName: "Ann", Language: "py", Text: right.Code,
		Judged: true, Time: 9 * time.Millisecond, Memory: 9 << 20,
	}
	firstRound = ReviewRound{Assignment: 1, Due: monday.Add(time.Hour), Required: true, Code: map[chat.UserID]review.Code{"102": annsCode}}
)

// recordFinesAndReviews is the part of record that schema 10 added.
func (s *site) recordFinesAndReviews() {
	ctx := s.t.Context()
	must(s.t,
		s.Uptime().Seen(ctx, "discord"), s.Uptime().DownSince(ctx, "discord", outage.From),
		s.Fines().SetRate(ctx, fined, rate, "102"), s.Fines().Enter(ctx, fined, payment),
		s.Reviews().SetRule(ctx, fined, reviewRule), s.Reviews().Give(ctx, fined, firstRound), second(s.Reviews().Comment(ctx, annsCode, remark, chat.Korean)),
		second(s.Take(ctx, Post{Group: fined, Kind: Commented, Quiz: annsCode.ID, Number: 1, Meant: monday}, monday)))
}

func (s *site) readBackFinesAndReviews() {
	t, ctx := s.t, s.t.Context()
	book, err := s.Fines().Book(ctx, fined)
	same(t, []fine.Setting{{Rate: rate, By: "102", At: monday}})(book.Settings, err)
	same(t, []fine.Change{payment})(book.Changes, err)
	same(t, []fine.Outage{outage})(book.Outages, err)
	same(t, []study.Group{fined})(s.Fines().Groups(ctx, club.Space))
	same(t, reviewRule)(s.Reviews().Rule(ctx, fined))
	same(t, annsCode)(s.Reviews().Code(ctx, annsCode.ID))
	same(t, []Comment{{remark, monday, annsCode.ID, annsCode.Task, "101"}})(s.Reviews().CommentsTo(ctx, fined, "101"))
	same(t, []string{"102 101 code"})(s.texts(`SELECT user_id || ' ' || author || ' ' || code_id FROM reviews WHERE done_at <> 0`))
}

func aSolutionHasItsTimeAndMemory(t *testing.T, s *site) {
	ctx, want := t.Context(), annsCode
	want.Group = club
	want.ID = CodeID(club, study.Work{User: "101", Problem: moo}, right.Code)
	must(t, s.SetName(ctx, club.Space, "101", "Ann"), s.Record(ctx, right), s.Tick(ctx, club, link, "py", "pass\n"), s.SetHidesCode(ctx, club.Space, link.User, true))
	same(t, want)(s.Reviews().Solution(ctx, club, "101", want.Task))
	same(t, review.Code{})(s.Reviews().Solution(ctx, club, "102", want.Task))
	same(t, map[study.Work]bool{{User: "101", Problem: moo}: true})(s.Reviews().Shared(ctx, club))
}

func oneProcessGivesARoundAndEntersAChange(t *testing.T, s *site) {
	ctx := t.Context()
	must(t, second(s.Assign(ctx, fined, homework, 0, Plan{})), s.Fines().SetRate(ctx, fined, rate, "101"))
	var processes sync.WaitGroup
	var kept atomic.Int64
	for range 4 {
		other := s.another()
		processes.Go(func() {
			for _, err := range []error{other.Reviews().Give(ctx, fined, firstRound), other.Fines().Enter(ctx, fined, payment)} {
				if err == nil {
					kept.Add(1)
				} else {
					wantError(t, ErrStale, err)
				}
			}
		})
	}
	processes.Wait()
	same(t, int64(2))(kept.Load(), nil)
	same(t, true)(s.Fines().Undo(ctx, fined, 1, "101"))
	same(t, false)(s.Fines().Undo(ctx, fined, 1, "101"))

	given := Review{review.Pair{Assignment: 1, Reader: "102", Author: "101"}, study.Review{Given: monday, Due: firstRound.Due}, annsCode.ID}
	must(t, s.Reviews().SetRule(ctx, fined, review.Rule{Days: 3}))
	same(t, []Review{given})(s.Reviews().Of(ctx, fined, "102"))
	must(t, s.Reviews().SetRule(ctx, fined, review.Rule{}))
	same(t, []Review(nil))(s.Reviews().Of(ctx, fined, ""))
}

func aGapInUptimeIsAnOutage(t *testing.T, s *site) {
	ctx, up := t.Context(), s.Uptime()
	for range 8 {
		s.now = s.now.Add(UptimeInterval)
		must(t, up.Seen(ctx, "slack"))
	}
	same(t, []fine.Outage(nil))(up.Outages(ctx, "slack"))
	gap := []fine.Outage{{From: s.now, Until: s.now.Add(time.Hour)}}
	s.now = gap[0].Until
	same(t, gap)(up.Outages(ctx, "slack"))
	must(t, up.Seen(ctx, "slack"), s.another().Uptime().Seen(ctx, "slack"), up.Seen(ctx, "discord"))
	same(t, gap)(up.Outages(ctx, "slack"))
	same(t, []fine.Outage(nil))(up.Outages(ctx, "discord"))
}

func forgettingKeepsSumsAndOthersReviews(t *testing.T, s *site) {
	ctx := t.Context()
	s.recordFinesAndReviews()
	must(t, s.Forget(ctx, club.Space, "101"))
	same(t, []string{"102  "})(s.texts(`SELECT user_id || ' ' || author || ' ' || code_id FROM reviews WHERE done_at <> 0`))
	same(t, []string(nil))(s.texts(`SELECT body FROM comments UNION SELECT code FROM reviewed_code`))
	must(t, s.Forget(ctx, club.Space, "102"))
	book, err := s.Fines().Book(ctx, fined)
	same(t, []fine.Setting{{Rate: rate, At: monday}})(book.Settings, err)
	part := payment.Parts[0]
	part.User = ""
	same(t, []fine.Change{{Number: 1, Kind: fine.Paid, At: monday, Parts: []fine.Part{part}}})(book.Changes, err)
}
