package store

import (
	"testing"
	"time"

	"moobot/internal/catalog/ref"
	"moobot/internal/chat"
	"moobot/internal/study"
)

var (
	folderSum = ref.OfFolder("sum")
	uploadSum = ref.OfUpload(club.Space, "sum")
)

// later moves the clock on, and returns the new time.
func (s *site) later() time.Time {
	s.now = s.now.Add(time.Minute)
	return s.now
}

// submit records a program whose code is its id.
func (s *site) submit(id string, g study.Group, w study.Work, verdict string) error {
	return s.Record(s.t.Context(), Submission{
		ID: id, Space: g.Space, User: w.User, Author: w.User, Problem: w.Problem, Code: id, Group: g, SentAt: s.now, Outcome: Outcome{Verdict: verdict},
	})
}

func (s *site) assign(g study.Group, problems ...ref.Problem) error {
	a := study.Assignment{Given: monday, Due: homework.Due}
	for _, problem := range problems {
		a.Tasks = append(a.Tasks, study.Task{Problem: problem})
	}
	return second(s.Assign(s.t.Context(), g, a, 0, Plan{}))
}

func (s *site) mark(g study.Group, w study.Work, status study.Status) error {
	return s.Mark(s.t.Context(), g, []study.Entry{{Work: w, Assignment: 1}}, status)
}

func anEndedAssignmentWasAssigned(t *testing.T, s *site) {
	ctx := t.Context()
	must(t, s.assign(club, folderSum))
	s.now = homework.Due.Add(time.Second)
	same(t, false)(s.IsAssigned(ctx, club.Space, folderSum))
	same(t, true)(s.WasAssigned(ctx, club.Space, folderSum))
	same(t, false)(s.WasAssigned(ctx, club.Space, uploadSum))
	same(t, false)(s.WasAssigned(ctx, "other", folderSum))
	must(t, s.Cancel(ctx, club, 1))
	same(t, false)(s.WasAssigned(ctx, club.Space, folderSum))
}

func aRenameMovesEveryRecord(t *testing.T, s *site) {
	ctx := t.Context()
	ann := study.Work{User: "ann", Problem: folderSum}
	for _, g := range []study.Group{club, {Space: "other", Channel: club.Channel}} {
		must(t, s.assign(g, folderSum), s.mark(g, ann, study.Late), s.submit(string(g.Space), g, ann, "AC"), s.Tick(ctx, g, ann, "", ""))
	}
	must(t, s.RenameProblem(ctx, club.Space, folderSum, uploadSum), s.RenameProblem(ctx, club.Space, uploadSum, uploadSum))
	for _, table := range creditTables {
		same(t, []string{"discord:2001 upload(discord:2001):sum", "other folder:sum"})(s.texts(`SELECT DISTINCT space || ' ' || problem FROM ` + table))
	}

	moved := study.Work{User: "ann", Problem: uploadSum}
	must(t, s.Tick(ctx, club, moved, "", ""), s.Tick(ctx, club, ann, "", ""))
	same(t, []string{"folder:sum", "upload(discord:2001):sum"})(s.ticks())
	must(t, s.Untick(ctx, club, moved))
	same(t, []string{"folder:sum"})(s.ticks())
}

func aRenameMergesAndLosesNoCredit(t *testing.T, s *site) {
	ctx := t.Context()
	// Ann's better records are under the old name, and Bob's under the new.
	better := []study.Work{{User: "ann", Problem: folderSum}, {User: "bob", Problem: uploadSum}}
	worse := []study.Work{{User: "ann", Problem: uploadSum}, {User: "bob", Problem: folderSum}}
	must(t, s.assign(club, folderSum, moo, uploadSum))
	for _, w := range better {
		must(t, s.submit(string(w.User)+" right", club, w, "AC"), s.Tick(ctx, club, w, "", ""), s.mark(club, w, study.Done))
	}
	tried := s.later()
	for _, w := range worse {
		must(t, s.submit(string(w.User)+" wrong", club, w, "WA"), s.Tick(ctx, club, w, "", "unjudged"), s.mark(club, w, study.Missing))
	}
	must(t, s.RenameProblem(ctx, club.Space, folderSum, uploadSum))

	want := study.Ledger{
		Assignments: []study.Assignment{{Number: 1, Given: monday, Due: homework.Due, Tasks: []study.Task{{Problem: moo}, {Problem: uploadSum}}}},
		Standings:   map[study.Work]study.Standing{},
		Marks:       map[study.Entry]study.Status{},
	}
	for _, user := range []chat.UserID{"ann", "bob"} {
		w := study.Work{User: user, Problem: uploadSum}
		want.Standings[w] = study.Standing{Solved: monday, Ticked: monday, Tried: tried}
		want.Marks[study.Entry{Work: w, Assignment: 1}] = study.Done
	}
	same(t, want)(s.Ledger(ctx, club, ""))
	same(t, []Solution{{"ann", "ann", "", "ann right", true}, {"bob", "bob", "", "bob right", true}})(s.Solutions(ctx, club, uploadSum, ""))
	same(t, []string{" submit AC", " self-report done", " submit AC", " self-report done", " submit WA", " submit WA"})(s.attempts())
}
