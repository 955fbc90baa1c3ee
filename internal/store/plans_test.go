package store

import (
	"errors"
	"testing"
	"time"

	"moobot/internal/chat"
	"moobot/internal/study"
)

// These are records in testdata/schema-*.db, so they must stay as they are.
var (
	advanced = study.Group{Space: club.Space, Channel: "3009"}
	mockTest = study.Assignment{
		Number: 1, Given: monday, Due: monday.Add(300 * time.Hour), Tasks: homework.Tasks,
		Terms:  study.Terms{Name: "1차 모의고사", Any: 1, Free: 2, Fresh: true, Mock: true},
		Origin: study.Origin{Plan: 1, Picker: "102", Source: "topic", Query: "dp", Step: 3},
	}
	weekly = study.Plan{
		Number: 1, Version: 1, State: study.Waiting, Day: 20842, Name: "2차 모의고사", Picking: study.InTurn, Pickers: []chat.UserID{"102", "101"}, Lang: chat.Korean,
		Repeat: study.Repeat{Days: 1 << 6, Fortnightly: true, Clock: 23 * 60, Lead: 120, Last: 21000},
		Next:   study.Assignment{Given: mockTest.Due, Due: mockTest.Due.Add(time.Hour), Tasks: homework.Tasks[1:], Terms: mockTest.Terms, Origin: study.Origin{Picker: "102"}},
	}
)

// recordPlans writes the records that came with schema 9.
func (s *site) recordPlans() {
	unnumbered := weekly
	unnumbered.Number, unnumbered.Version = 0, 0
	must(s.t, second(s.SavePlan(s.t.Context(), advanced, PlanChange{Plan: unnumbered, Give: &mockTest})),
		s.run(`INSERT INTO retakes VALUES ($1, $2, 1, '102', $3, 0, $4, 0)`, advanced.Space, advanced.Channel, moo, monday.Unix()))
}

func (s *site) readPlansBack() {
	t, ctx := s.t, s.t.Context()
	same(t, []study.Plan{weekly})(s.Plans(ctx, advanced))
	ledger, err := s.Ledger(ctx, advanced, "")
	same(t, []study.Assignment{mockTest})(ledger.Assignments, err)
	same(t, map[study.Entry]study.Standing{{Work: study.Work{User: "102", Problem: moo}, Assignment: 1}: {Ticked: monday}})(ledger.Retakes, nil)
	same(t, []study.Group{club, advanced})(s.Groups(ctx, ""))
}

func aRoundIsGivenOnce(t *testing.T, s *site) {
	ctx := t.Context()
	s.recordPlans()
	change := PlanChange{Plan: weekly.Advanced(study.Calendar{Zone: time.UTC}, nil), Give: &weekly.Next, Post: Announcement}
	saved, err := s.SavePlan(ctx, advanced, change)
	must(t, err)
	same(t, 2)(saved.Give.Number, nil)
	if _, err := s.SavePlan(ctx, advanced, change); !errors.Is(err, ErrStale) {
		t.Errorf("giving it again gave %v", err)
	}
	if _, err := s.SavePlan(ctx, advanced, PlanChange{Known: 0}); !errors.Is(err, ErrStale) {
		t.Errorf("a plan that overlooks another gave %v", err)
	}
	announcement := Post{Group: advanced, Kind: Announcement, Number: 2, Meant: monday, Lang: chat.Korean}
	same(t, []Post{announcement})(s.DuePosts(ctx, "discord"))
	must(t, s.Postpone(ctx, announcement, time.Minute))
	same(t, []Post(nil))(s.DuePosts(ctx, "discord"))
}

func aRevisionNeedsAFreshSolve(t *testing.T, s *site) {
	ctx := t.Context()
	ticked := study.Work{User: "102", Problem: moo}
	must(t, s.Tick(ctx, club, ticked, "", ""), s.Record(ctx, right))
	send := func(id string, sub Submission, after time.Duration) error {
		sub.ID, sub.Author, sub.SentAt = id, "101", monday.Add(after)
		return s.Record(ctx, sub)
	}
	s.now = monday.Add(2 * time.Hour)
	again := study.Assignment{Number: 1, Tasks: homework.Tasks, Given: monday.Add(time.Hour), Due: monday.Add(3 * time.Hour), Terms: study.Terms{Fresh: true, Mock: true}}
	must(t, send("before it was stored", wrong, 61*time.Minute), second(s.Assign(ctx, club, again, 0, Plan{})),
		send("after the solve", wrong, 80*time.Minute), send("the solve", right, 70*time.Minute), s.Tick(ctx, club, ticked, "", ""))
	ledger, err := s.Ledger(ctx, club, "")
	solved := study.Work{User: "101", Problem: moo}
	same(t, map[study.Entry]study.Standing{
		{Work: solved, Assignment: 1}: {Solved: monday.Add(70 * time.Minute), Tried: monday.Add(80 * time.Minute)},
		{Work: ticked, Assignment: 1}: {Ticked: s.now},
	})(ledger.Retakes, err)
	same(t, map[study.Work]int{solved: 2})(s.Tries(ctx, club, again))
	same(t, []string{"builtin:moo", "builtin:moo"})(s.ticks())

	must(t, s.Untick(ctx, club, ticked), s.Enrol(ctx, club, "102"))
	ledger, err = s.Ledger(ctx, club, "102")
	same(t, []bool{true, false})([]bool{ledger.HasDone(ticked), ledger.HasDoneFor(again, ticked)}, err)
	same(t, []MockTask(nil))(s.MockTasks(ctx, "discord:dm:1", "101"))
	locked, err := s.MockTasks(ctx, "discord:dm:1", "102")
	same(t, 2)(len(locked), err)
}

func absencesAreDated(t *testing.T, s *site) {
	for _, state := range []Membership{Active, Paused, Paused, Left, Active, Left} {
		must(t, s.SetMembership(t.Context(), club, []chat.UserID{"101"}, state))
		s.now = s.now.Add(time.Hour)
	}
	hour := func(n time.Duration) time.Time { return monday.Add(n * time.Hour) }
	ledger, err := s.Ledger(t.Context(), club, "")
	same(t, []study.Absence{{From: hour(1), Until: hour(3)}, {From: hour(3), Until: hour(4), Left: true}, {From: hour(5), Left: true}})(ledger.Absences["101"], err)
	same(t, []study.Member{{User: "101", Name: "101", Joined: monday}})(ledger.Former, nil)
}

func olderAbsencesGetADate(t *testing.T, s *site) {
	old := s.atSchema4()
	old.run(`INSERT INTO assignments VALUES ('discord:2001', '3001', 1, 1, 50, TRUE, FALSE), ('discord:2001', '3001', 2, 1, 90, TRUE, FALSE)`)
	old.run(`INSERT INTO schedule VALUES ('discord:2001', '3001', 'summary', '', 2, 'discord', 'en', 91, 91, 0)`)
	old.run(`INSERT INTO members VALUES ('discord:2001', '3001', 'ann', 'left', 1), ('discord:2001', '3001', 'bob', 'paused', 1), ('discord:2001', '3001', 'eun', 'active', 1)`)
	old.run(`INSERT INTO standings VALUES ('discord:2001', '3001', 'ann', 'moo', 0, 30, 20, '')`)
	ledger, err := s.Ledger(t.Context(), club, "")
	same(t, map[chat.UserID][]study.Absence{"ann": {{From: time.Unix(30, 0), Left: true}}, "bob": {{From: time.Unix(51, 0)}}})(ledger.Absences, err)
}
