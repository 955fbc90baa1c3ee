package study

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"moobot/internal/catalog/ref"
	"moobot/internal/chat"
)

// day is noon on a day of January 2027.
func day(n int) time.Time { return at(seoul, "2027-01-01 12:00").AddDate(0, 0, n-1) }

func problem(name string) ref.Problem { return ref.OfFolder(name) }

// set runs from one day to another, with a task for each letter.
func set(number, from, to int, letters string, terms Terms) Assignment {
	a := Assignment{Number: number, Given: day(from), Due: day(to).Add(-time.Second), Terms: terms}
	for _, letter := range letters {
		a.Tasks = append(a.Tasks, Task{Problem: problem(string(letter))})
	}
	return a
}

var me = Member{User: "me"}

// solving has each problem solved on a day.
func solving(solved map[string]int, assignments ...Assignment) Ledger {
	l := Ledger{Members: []Member{me}, Assignments: assignments, Standings: map[Work]Standing{}, Marks: map[Entry]Status{}}
	for name, n := range solved {
		l.Standings[Work{me.User, problem(name)}] = Standing{Solved: day(n)}
	}
	return l.Indexed()
}

func TestQuotas(t *testing.T) {
	anyTwo, freeTwo := set(1, 4, 11, "abc", Terms{Any: 2}), set(1, 4, 11, "", Terms{Free: 2})
	for _, c := range []struct {
		why    string
		a      Assignment
		solved map[string]int
		marked Status
		want   Tally
	}{
		{"any two will do", anyTwo, map[string]int{"a": 1, "c": 5}, "", Tally{OnTime: 2}},
		{"a third is not owed", anyTwo, map[string]int{"a": 5, "b": 5, "c": 12}, "", Tally{OnTime: 2}},
		{"only the shortfall is missed", anyTwo, map[string]int{"b": 5, "z": 5}, "", Tally{OnTime: 1, Missed: 1}},
		{"only the shortfall is late", anyTwo, map[string]int{"a": 5, "b": 12, "c": 12}, "", Tally{OnTime: 1, Late: 1}},
		{"an older solve is no choice", freeTwo, map[string]int{"x": 3, "y": 4}, "", Tally{OnTime: 1, Missed: 1}},
		{"a later one is late", freeTwo, map[string]int{"x": 11, "y": 4, "z": 12}, "", Tally{OnTime: 1, Late: 1}},
		{"an excuse takes no work away", freeTwo, map[string]int{"y": 4}, Excused, Tally{OnTime: 1, Excused: 1}},
		{"an organiser's word counts", freeTwo, nil, Done, Tally{OnTime: 2}},
		{"a task is no choice", set(1, 4, 11, "a", Terms{Free: 1}), map[string]int{"a": 5}, "", Tally{OnTime: 1, Missed: 1}},
		{"a spare task is", set(1, 4, 11, "ab", Terms{Any: 1, Free: 1}), map[string]int{"a": 6, "b": 5}, "", Tally{OnTime: 2}},
		{"revision needs a new solve", set(1, 4, 11, "a", Terms{Fresh: true}), map[string]int{"a": 1}, "", Tally{Missed: 1}},
	} {
		l := solving(c.solved, c.a)
		l.Marks[Entry{Work{me.User, FreeChoice}, 1}] = c.marked
		if got := l.Result(me, c.a, day(20)).Total(); got != c.want {
			t.Errorf("%s: got %+v, want %+v", c.why, got, c.want)
		}
	}
}

func TestATaskIsSpareOnlyOnceTheQuotaIsMet(t *testing.T) {
	a := set(1, 4, 11, "abc", Terms{Any: 2})
	for want, solved := range map[Status]map[string]int{Missed: {"a": 5}, Spare: {"a": 5, "b": 12}} {
		if got := solving(solved, a).Result(me, a, day(20)).Cells[2].Status; got != want {
			t.Errorf("with %v solved: got %s, want %s", solved, got, want)
		}
	}
}

func TestAMarkDecidesAReview(t *testing.T) {
	a := set(1, 4, 11, "a", Terms{})
	for _, c := range []struct {
		done     time.Time
		mark     Status
		want     Tally
		reviewed int
	}{
		{time.Time{}, "", Tally{Missed: 1}, 0},
		{time.Time{}, Done, Tally{OnTime: 1}, 1},
		{time.Time{}, Late, Tally{Late: 1}, 1},
		{time.Time{}, Excused, Tally{Excused: 1}, 0},
		{day(12), Excused, Tally{OnTime: 1}, 1},
		{day(12), Missing, Tally{Missed: 1}, 0},
	} {
		l := solving(nil, a)
		l.Reviews = map[Part][]Review{{me.User, 1}: {{Given: day(11), Due: day(14), Done: c.done, Owed: true}}}
		l.Marks[Entry{Work{me.User, Reviewing}, 1}] = c.mark
		if r := l.Result(me, a, day(20)); r.Reviews != c.want || r.Reviewed != c.reviewed {
			t.Errorf("%+v: got %+v, and %d reviewed", c, r.Reviews, r.Reviewed)
		}
	}
}

func TestASolveFillsOneRoundOfARepeat(t *testing.T) {
	first, second := set(1, 4, 11, "", Terms{Free: 2}), set(2, 11, 18, "", Terms{Free: 2})
	first.Plan, second.Plan = 1, 1
	solved := map[string]int{"x": 5, "y": 11, "z": 12}
	for due, want := range map[int][2]Tally{11: {{OnTime: 1, Missed: 1}, {OnTime: 2}}, 13: {{OnTime: 2}, {OnTime: 1, Missed: 1}}} {
		first.Due = day(due).Add(-time.Second)
		row := solving(solved, first, second).Row(me, day(20), first, second)
		if got := [2]Tally{row.Results[0].Free, row.Results[1].Free}; got != want || row.Done != 3 {
			t.Errorf("the first is due on day %d: got %+v and %d in all", due, got, row.Done)
		}
	}
}

func TestLaterAssignedWorkMakesUpNoQuota(t *testing.T) {
	quota := set(1, 4, 11, "", Terms{Free: 2})
	l := solving(map[string]int{"a": 13, "x": 14}, quota, set(2, 12, 15, "a", Terms{}))
	if got := l.Result(me, quota, day(20)).Free; got != (Tally{Late: 1, Missed: 1}) {
		t.Errorf("got %+v", got)
	}
}

func TestASolveCountsOnceInTheTotals(t *testing.T) {
	all := []Assignment{set(1, 1, 3, "a", Terms{}), set(2, 4, 11, "ab", Terms{}), set(3, 4, 11, "", Terms{Free: 3}), set(4, 12, 15, "ab", Terms{Fresh: true})}
	l := solving(map[string]int{"a": 5, "b": 5}, all...)
	l.Retakes = map[Entry]Standing{{Work{me.User, problem("a")}, 4}: {Solved: day(13)}}
	if row := l.Row(me, day(20), all...); row.Done != 3 || row.Late != 0 || row.Tally.Missed != 2 {
		t.Errorf("got %d done, %d late and %+v", row.Done, row.Late, row.Tally)
	}
}

func TestAbsences(t *testing.T) {
	a := set(1, 4, 11, "a", Terms{Free: 1})
	for _, c := range []struct {
		why     string
		absence Absence
		want    Status
	}{
		{"paused over the deadline", Absence{From: day(10), Until: day(12)}, Excused},
		{"back before it", Absence{From: day(1), Until: day(10)}, Missed},
		{"paused after it", Absence{From: day(12)}, Missed},
		{"gone since before it", Absence{From: day(10), Left: true}, Excused},
		{"gone only for the deadline", Absence{From: day(10), Until: day(12), Left: true}, Missed},
		{"back much later", Absence{From: day(10), Until: day(19), Left: true}, Excused},
	} {
		l := solving(nil, a)
		l.Absences = map[chat.UserID][]Absence{me.User: {c.absence}}
		if r := l.Result(me, a, day(20)); r.Listed.Status() != c.want || r.Free.Status() != c.want {
			t.Errorf("%s: got %+v, want %s", c.why, r, c.want)
		}
	}
}

func TestTheExportAddsUpToWhatWasOwed(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		upTo := func(most int) int { return rapid.IntRange(0, most).Draw(t, "") }
		a := set(1, 4, 11, "abcd"[:upTo(4)], Terms{Any: upTo(3), Free: upTo(3)})
		solved := map[string]int{}
		for _, letter := range "abcdxyz"[upTo(7):] {
			solved[string(letter)] = 1 + upTo(13)
		}
		l := solving(solved, a)
		for _, marked := range []ref.Problem{problem("a"), problem("x"), FreeChoice} {
			l.Marks[Entry{Work{me.User, marked}, 1}] = []Status{"", Done, Late, Tried, Excused, Missing}[upTo(5)]
		}
		report := Report{Ledger: l, Calendar: seoul, Now: day(10 + 10*upTo(1))}
		var out strings.Builder
		err := WriteResults(&out, func(yield func(Report, error) bool) { yield(report, nil) })
		total := l.Result(me, a, report.Now).Total()
		if err != nil || total.Owed() != a.Needed()+a.Free || strings.Count(out.String(), ",missed,") != total.Missed {
			t.Fatalf("got %+v (error: %v) and:\n%s", total, err, &out)
		}
	})
}

func TestTurnsPassOverThoseWhoAreAway(t *testing.T) {
	roster := []Member{{User: "c", Joined: day(3)}, {User: "a", Joined: day(1)}, {User: "b", Joined: day(2), Paused: true}}
	for want, pickers := range map[string][]chat.UserID{"a2주차 c3주차 a4주차 ": nil, "c2주차 a3주차 c4주차 ": {"gone", "c", "a"}, "2주차 3주차 4주차 ": {"b"}} {
		p := Plan{Picking: InTurn, Pickers: pickers, Name: "1주차", Repeat: Repeat{Days: EveryDay}}
		var got strings.Builder
		for range 3 {
			p = p.Advanced(seoul, roster)
			fmt.Fprint(&got, p.Next.Picker, p.Next.Name, " ")
		}
		if got.String() != want {
			t.Errorf("got %s, want %s", &got, want)
		}
	}
}
