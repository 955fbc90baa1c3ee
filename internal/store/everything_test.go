package store

import (
	"errors"
	"flag"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"moobot/internal/catalog/ref"
	"moobot/internal/chat"
	"moobot/internal/study"
	"moobot/internal/testkit"
	"moobot/solver"
)

// These are the records in testdata/schema-*.db, so they must stay as they are.
var (
	moo    = ref.OfBuiltin("moo")
	monday = time.Date(2027, 1, 4, 1, 0, 0, 0, time.UTC)
	club   = study.Group{Space: "discord:2001", Channel: "3001"}
	paste  = MessageKey{Space: club.Space, Channel: club.Channel, ID: "4001"}
	answer = Reply{Version: 2, Digest: "digest", Address: `{"channel":"3001","message":"4002"}`}

	homework = study.Assignment{Number: 1, Given: monday, Due: monday.Add(120 * time.Hour), Tasks: []study.Task{
		{Problem: moo}, {Problem: ref.OfLink("https://example.com/1"), Title: "두 수의 합"},
	}}
	link    = study.Work{User: "102", Problem: homework.Tasks[1].Problem}
	excused = study.Entry{Work: study.Work{User: "103", Problem: moo}, Assignment: 1}

	right = Submission{
		ID: "right", Space: club.Space, Channel: club.Channel, User: "101", Author: "101", Problem: moo, Language: "py", Code: "print('맞음')\n",
		Group: club, SentAt: monday, Outcome: Outcome{Verdict: "AC", Result: `{"verdict":"AC","language":"py","tests":100,"time":9000000,"memory":9437184}`},
	}
	wrong = Submission{
		ID: "wrong", Space: club.Space, Channel: club.Channel, User: "101", Author: "102", Message: "4003", Public: true, Problem: moo, Language: "py",
		Code: "print('o')\n", Group: club, SentAt: monday.Add(time.Second), Outcome: Outcome{Verdict: "WA", Mistake: "moo.mistake.guesses_depth.name",
			Result: `{"verdict":"WA","language":"py","limits":{"Time":5000000000,"Memory":301989888},"tests":1,"input":"1\n","expected":"m\n","got":"o\n","smallest":true}`},
	}
	waiting = Submission{
		ID: "waiting", Space: club.Space, Channel: club.Channel, User: "102", Author: "102", Problem: ref.OfUpload(club.Space, "twice"), Title: "Twice",
		Request: `{"command":"solve","input":"21"}`, SentAt: monday,
	}
	twice = testkit.Files{"correct.py": "print(2 * int(input()))\n", "1.in": "1\n"}

	quiz = Question{
		Quiz: "quiz", Position: 1, Total: 1, Place: club, Group: club, Owner: "101", Kind: study.Quizzed, Lang: chat.Korean,
		Topic: study.Topic{Problem: moo, Drill: "letter"}, Lasts: time.Minute, Closes: monday.Add(time.Minute),
		Question: solver.Question{
			Prompt: solver.Literal("Which letter is at 11?"), Options: []solver.Option{{Label: solver.Literal("o"), Mistake: "slip"}, {Label: solver.Literal("m")}},
			Right: 1, Working: solver.Section{Code: "moomooomoom"}, Input: "11",
		},
	}
	daily = Post{Group: club, Kind: Daily, Number: 540, Meant: monday.Add(23 * time.Hour), Lang: chat.Korean}
)

// record writes every kind of record, as the bot would.
func (s *site) record() {
	t, ctx := s.t, s.t.Context()
	practice := quiz
	practice.Quiz, practice.Kind, practice.Owner, practice.Closes = "practice", study.Practised, "102", time.Time{}
	must(t,
		s.SetSpaceLang(ctx, club.Space, chat.Korean), s.SetTimeZone(ctx, club.Space, "Asia/Seoul"), s.SetDayEnd(ctx, club.Space, 300),
		s.SetPasteRule(ctx, club.Space, PasteRule{Ignore: true, Except: []chat.ChannelID{"3001"}}), s.SetOrganisers(ctx, club.Space, []chat.UserID{"102"}, true),
		s.SetName(ctx, club.Space, "101", "Ann"), s.SetName(ctx, club.Space, "102", "민아"), s.SetUserLang(ctx, club.Space, "102", chat.English),
		s.SetHidesCode(ctx, club.Space, "103", true), s.ChooseGroup(ctx, club.Space, "103", club),
		s.Enrol(ctx, club, "101"), s.Enrol(ctx, club, "102"), s.SetMembership(ctx, club, []chat.UserID{"103"}, Paused),
		second(s.SaveInput(ctx, club.Space, "102", "13")), second(s.Claim(ctx, "event")), second(s.SaveReply(ctx, paste, answer)),
		second(s.Assign(ctx, club, homework, 0, Plan{Remind: monday.Add(96 * time.Hour), Lang: chat.Korean})),
		s.Mark(ctx, club, []study.Entry{excused}, study.Excused), s.Record(ctx, right), s.Record(ctx, wrong), s.Tick(ctx, club, link, "py", "pass\n"),
		s.SaveUpload(ctx, club.Space, Upload{ID: "twice", Title: "Twice", StatementName: "statement.txt"}, []byte("Double it."), twice.Zip(t)),
		s.SaveUpload(ctx, club.Space, Upload{ID: "boj/1000", Title: "A+B", StatementName: "statement.pdf"}, []byte("%PDF\x00\xff"), nil),
		second(s.Enqueue(ctx, Judging{Submission: waiting, Lang: chat.English})), s.SetAddress(ctx, waiting.ID, answer.Address),
		s.AddQuestions(ctx, quiz, practice), s.SetDailyQuiz(ctx, daily), s.heartbeat(ctx, "worker", []string{"py"}, time.Second),
		s.SeeHint(ctx, club.Space, "102", moo, 2))
	s.recordPlans()
	s.recordFinesAndReviews()
	must(t, s.SavePage(ctx, club.Space, link.Problem, "n\tresult\n1\t2"), s.run(`INSERT INTO former_links VALUES ($1, $2)`, club.Space, "http://boj.kr/1000"))
	for _, q := range []Question{quiz, practice} {
		_, _, err := s.Answer(ctx, q, "102", 0, study.Calendar{Zone: time.UTC})
		must(t, err)
	}
}

func second[T any](_ T, err error) error { return err }

// same checks what a call returns.
func same[T any](t *testing.T, want T) func(T, error) {
	return func(got T, err error) {
		t.Helper()
		if diff := cmp.Diff(want, got, cmpopts.IgnoreUnexported(Answer{})); diff != "" || err != nil {
			t.Errorf("error: %v; -want +got:\n%s", err, diff)
		}
	}
}

// readBack expects all that record writes.
func (s *site) readBack() { s.readBackFrom(math.MaxInt) }

// readBackFrom expects what record wrote when the schema had a version.
func (s *site) readBackFrom(schema int) {
	t, ctx := s.t, s.t.Context()
	if schema >= 10 {
		s.readBackFinesAndReviews()
	}
	if schema >= 9 {
		s.readPlansBack()
	}
	if schema >= 8 {
		same(t, "n\tresult\n1\t2")(s.Page(ctx, club.Space, link.Problem))
		same(t, []string{"http://boj.kr/1000"})(s.FormerLinks(ctx, club.Space))
	}
	if schema >= 7 {
		same(t, []SeenHint{{moo, 2, monday}})(s.SeenHints(ctx, club.Space, "102"))
	}
	same(t, Space{chat.Korean, "Asia/Seoul", 300, PasteRule{true, []chat.ChannelID{"3001"}}, []chat.UserID{"102"}})(s.Space(ctx, club.Space))
	same(t, Languages{User: chat.English, Space: chat.Korean})(s.Languages(ctx, club.Space, "102"))
	same(t, Person{HidesCode: true, Group: club})(s.Person(ctx, club.Space, "103"))
	same(t, []study.Group{club})(s.GroupsOf(ctx, club.Space, "103"))
	same(t, true)(s.IsGroupFor(ctx, club, "104"))
	same(t, true)(s.IsAssigned(ctx, club.Space, moo))
	same(t, "13")(s.Input(ctx, club.Space, Digest("13")))
	same(t, false)(s.Claim(ctx, "event"))
	same(t, answer)(s.Reply(ctx, paste))
	for _, sub := range []Submission{right, wrong, waiting} {
		sub.Mistake = "" // the attempt has it
		same(t, sub)(s.Submission(ctx, club.Space, sub.ID))
	}
	same(t, moo)(s.JudgedAs(ctx, MessageKey{club.Space, club.Channel, wrong.Message}))
	same(t, study.Ledger{
		Members:     []study.Member{{User: "103", Name: "103", Paused: true, Joined: monday}, {User: "101", Name: "Ann", Joined: monday}, {User: "102", Name: "민아", Joined: monday}},
		Absences:    map[chat.UserID][]study.Absence{"103": {{From: monday}}},
		Assignments: []study.Assignment{homework},
		Marks:       map[study.Entry]study.Status{excused: study.Excused},
		Standings: map[study.Work]study.Standing{
			{User: "101", Problem: moo}: {Solved: monday, Tried: monday}, {User: "102", Problem: moo}: {Tried: wrong.SentAt, Mistake: wrong.Mistake}, link: {Ticked: monday},
		},
	})(s.Ledger(ctx, club, ""))
	same(t, []Solution{{"101", "Ann", "py", right.Code, true}})(s.Solutions(ctx, club, moo, ""))
	same(t, []Solution{{"102", "민아", "py", "pass\n", false}})(s.Solutions(ctx, club, link.Problem, ""))
	same(t, []CommonMistake{{moo, wrong.Mistake, 1}})(s.CommonMistakes(ctx, club, homework))
	same(t, []Upload{{"boj/1000", "A+B", "statement.pdf", false}, {"twice", "Twice", "statement.txt", true}})(s.Uploads(ctx, club.Space))
	same(t, []byte("%PDF\x00\xff"))(s.Statement(ctx, club.Space, "boj/1000"))
	same(t, twice.Zip(t))(s.Archive(ctx, club.Space, "twice"))
	same(t, []Question{quiz})(s.OpenQuestions(ctx, club.Space))
	same(t, quiz.Quiz)(s.LatestQuiz(ctx, club))
	same(t, []Answer{{Position: 1, User: "102", Name: "민아"}})(s.Answers(ctx, club.Space, quiz.Quiz))
	same(t, []study.Skill{{Topic: quiz.Topic, Asked: 1, Missed: 1, Last: monday, Review: monday.Add(23 * time.Hour)}})(s.Skills(ctx, club.Space, "102"))
	same(t, []chat.SpaceID{club.Space})(s.Spaces(ctx))
	same(t, []string{"Ann submit AC", "민아 practice wrong", "민아 self-report done", "민아 submit WA"})(s.attempts())
	same(t, []Post{daily})(s.DailyQuizzes(ctx, club.Space))
	same(t, false)(s.IsJudging(ctx, club, monday))
	same(t, Judging{waiting, chat.English, false, Testing, answer.Address, 1, monday})(s.BeginJudging(ctx, waiting.ID))

	s.now = homework.Due.Add(time.Second)
	same(t, []Post{
		quiz.Tally(), daily, {Group: club, Kind: Reminder, Number: 1, Meant: monday.Add(96 * time.Hour), Lang: chat.Korean},
		{Group: club, Kind: Summary, Number: 1, Meant: s.now, Lang: chat.Korean},
	})(s.DuePosts(ctx, "discord"))
	same(t, []string{waiting.ID})(s.line())
}

func (s *site) attempts() (all []string, err error) {
	for a, err := range s.Attempts(s.t.Context(), club.Space) {
		if all = append(all, a.Name+" "+string(a.Kind)+" "+a.Result); err != nil {
			return nil, err
		}
	}
	return all, nil
}

// tablesWith returns the tables that have a row for which a condition holds.
func (s *site) tablesWith(condition string) (with, without []string) {
	ctx, query := s.t.Context(), `SELECT name FROM sqlite_master WHERE type = 'table'`
	if s.IsShared() {
		query = `SELECT tablename FROM pg_tables WHERE schemaname = current_schema()`
	}
	names, err := selectAll[string](ctx, s.db.readers, query)
	must(s.t, err)
	for _, name := range slices.DeleteFunc(names, isBookkeeping) {
		if rows, _ := selectAll[int](ctx, s.db.readers, `SELECT 1 FROM `+name+` WHERE `+condition); rows != nil { // a table may lack the column
			with = append(with, name)
		} else {
			without = append(without, name)
		}
	}
	return with, without
}

func everyRecordIsReadBack(t *testing.T, s *site) {
	s.record()
	if _, empty := s.tablesWith(`TRUE`); empty != nil {
		t.Errorf("nothing was written to %v", empty)
	}
	s.readBack()
}

func forgettingLeavesNothing(t *testing.T, s *site) {
	s.record()
	before, _ := s.tablesWith(`user_id = '102'`)
	must(t, s.Forget(t.Context(), club.Space, "102"))
	if after, _ := s.tablesWith(`user_id = '102'`); after != nil || len(before) < 10 {
		t.Errorf("they were in %v, and are in %v", before, after)
	}
	picked, _ := s.tablesWith(`picker = '102'`)
	same(t, []string(nil))(picked, nil)
	same(t, []string{"Ann submit AC"})(s.attempts())
}

func changesCanBeTakenBack(t *testing.T, s *site) {
	ctx, later := t.Context(), homework
	later.Due, later.Tasks = homework.Due.Add(time.Hour), homework.Tasks[:1]
	s.record()
	must(t, s.Untick(ctx, club, link), s.Mark(ctx, club, []study.Entry{excused}, ""), s.Reassign(ctx, club, later, homework.Due, Plan{}),
		s.RemoveUpload(ctx, club.Space, "boj/1000"), s.CloseQuestion(ctx, quiz, study.Calendar{Zone: time.UTC}))
	same(t, []study.Assignment{later})(s.Assignments(ctx, club))
	same(t, []string{"Ann submit AC", "민아 practice wrong", "민아 quiz wrong", "민아 submit WA"})(s.attempts())
	same(t, []Upload{{"twice", "Twice", "statement.txt", true}})(s.Uploads(ctx, club.Space))
	if err := s.OpenQuestion(ctx, quiz); !errors.Is(err, ErrStale) {
		t.Errorf("opening a question again gave %v", err)
	}

	must(t, s.Cancel(ctx, club, 1))
	s.now = later.Due.Add(time.Hour)
	for _, p := range []Post{quiz.Tally(), daily} {
		same(t, true)(s.Take(ctx, p, s.now.Add(time.Hour)))
		same(t, false)(s.Take(ctx, p, s.now.Add(time.Hour)))
		same(t, []Post(nil))(s.DuePosts(ctx, "slack"))
		must(t, s.PutBack(ctx, p, 0))
	}
	retried := []Post{quiz.Tally(), daily}
	retried[0].Tries, retried[1].Tries = 1, 1
	same(t, retried)(s.DuePosts(ctx, "discord"))
}

var keepAs = flag.String("keep", "", "save a database of the present schema under this new name")

// A release's database is never changed or removed. One that adds a migration adds a file.
func TestEveryReleasedDatabaseOpensWhole(t *testing.T) {
	if *keepAs != "" {
		s := onFile(t)
		s.record()
		must(t, s.Backup(t.Context(), *keepAs))
	}
	for _, released := range testkit.Glob(t, "testdata/schema-*.db") {
		dir := t.TempDir()
		must(t, os.WriteFile(filepath.Join(dir, "moobot.db"), []byte(testkit.ReadFile(t, released)), 0o600))
		var schema int
		must(t, second(fmt.Sscanf(filepath.Base(released), "schema-%d.db", &schema)))
		newSite(t, Options{Dir: dir}).readBackFrom(schema)
	}
}
