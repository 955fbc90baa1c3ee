package study

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"moobot/internal/catalog/ref"
	"moobot/internal/chat"
	"moobot/internal/zone"
)

func calendar(name string, dayEnd Clock) Calendar {
	location, _ := zone.Find(name)
	return Calendar{location, dayEnd}
}

func at(c Calendar, text string) time.Time {
	parsed, err := time.ParseInLocation("2006-01-02 15:04", text, c.Zone)
	if err != nil {
		panic(err)
	}
	return parsed
}

var seoul = calendar("Asia/Seoul", 0)

func TestEveryInstantLiesWithinTheDayThatItCountsFor(t *testing.T) {
	york := calendar("America/New_York", 150)
	for now := at(york, "2027-01-01 00:10"); now.Year() == 2027; now = now.Add(30 * time.Minute) {
		if today := york.Day(now); now.Before(york.Start(today)) || now.After(york.End(today)) {
			t.Fatalf("%s is outside its day", now)
		}
	}
}

func TestRemindersComeADayAheadAndNotAtNight(t *testing.T) {
	for due, want := range map[string]string{
		"2027-01-09 18:00": "2027-01-08 18:00", "2027-01-09 23:00": "2027-01-08 20:00", "2027-01-10 04:59": "2027-01-08 20:00",
		"2027-01-06 16:00": "2027-01-06 15:00",
	} {
		if got := seoul.Reminder(at(seoul, "2027-01-06 14:00"), at(seoul, due)); !got.Equal(at(seoul, want)) {
			t.Errorf("due %s: got %s, want %s", due, got, want)
		}
	}
}

func TestCellsAndRanks(t *testing.T) {
	given, due, now := at(seoul, "2027-01-04 10:00"), at(seoul, "2027-01-09 23:00"), at(seoul, "2027-01-10 12:00")
	a := Assignment{Number: 1, Tasks: []Task{{Problem: ref.OfBuiltin("moo")}}, Given: given, Due: due}
	l := Ledger{Standings: map[Work]Standing{}, Marks: map[Entry]Status{}}
	for _, c := range []struct {
		name   string
		s      Standing
		mark   Status
		joined time.Time
	}{
		{name: "a at the deadline", s: Standing{Solved: due}},
		{name: "b long before", s: Standing{Solved: given.AddDate(0, -1, 0)}, mark: Excused},
		{name: "c ticked", s: Standing{Ticked: given, Solved: now}},
		{name: "d marked", mark: Done},
		{name: "e a second late", s: Standing{Solved: due.Add(time.Second)}},
		{name: "f tried", s: Standing{Tried: given}},
		{name: "g tried long before", s: Standing{Tried: given.Add(-time.Hour)}},
		{name: "h joined after", joined: now},
		{name: "i struck off", s: Standing{Ticked: given}, mark: Missing},
	} {
		work := Work{chat.UserID(c.name), ref.OfBuiltin("moo")}
		l.Members, l.Standings[work], l.Marks[Entry{work, 1}] = append(l.Members, Member{User: work.User, Name: c.name, Joined: c.joined}), c.s, c.mark
	}
	var got strings.Builder
	for _, row := range l.Board(now, a) {
		fmt.Fprintf(&got, "%d%s %s, ", row.Rank, row.Name[:1], row.Results[0].Cells[0].Status)
		if cell := row.Results[0].Cells[0]; cell.SelfReported != (row.Name == "c ticked") {
			t.Errorf("%s: got %+v", row.Name, cell)
		}
	}
	if want := "1a done, 1b done, 1c done, 1d done, 5e late, 5f tried, 5g missed, 5h excused, 5i missed, "; got.String() != want {
		t.Errorf("got %s, want %s", &got, want)
	}
}

func TestStreak(t *testing.T) {
	// Each letter is a week up to the present one: done, missed, excused, open or free.
	for weeks, want := range map[string]int{"ddd": 3, "dmdd": 2, "ddo": 2, "d-dfd": 3, "ddmo": 0, "": 0} {
		now := at(seoul, "2027-03-03 12:00")
		l := Ledger{Marks: map[Entry]Status{}}
		for i, week := range weeks {
			if week != 'f' {
				l.Assignments = append(l.Assignments, Assignment{Number: i, Tasks: []Task{{}}, Given: now, Due: now.AddDate(0, 0, 7*(i+1-len(weeks))+2)})
				l.Marks[Entry{Assignment: i}] = map[rune]Status{'d': Done, '-': Excused}[week]
			}
		}
		if got := l.Streak(Member{}, seoul, now); got != want {
			t.Errorf("%s: got %d, want %d", weeks, got, want)
		}
	}
}

func TestAMissedKindComesBackAfter1And3And7Days(t *testing.T) {
	topics := []Topic{{ref.OfBuiltin("moo"), "a"}, {ref.OfBuiltin("moo"), "b"}}
	now := at(seoul, "2027-01-01 23:50")
	skill := Skill{Topic: topics[1], Steps: 2}.After(false, seoul, now).After(true, seoul, now)
	var days []int
	for day := 2; day < 30; day++ {
		if now = now.AddDate(0, 0, 1); NextSkill(topics, []Skill{skill}, now).Topic == topics[1] {
			days, skill = append(days, day), skill.After(true, seoul, now)
		}
	}
	if !cmp.Equal(days, []int{2, 5, 12}) || skill.Level() != 3 || len(WeakSpots([]Skill{skill})) > 0 {
		t.Errorf("it came back on days %v, and ends as %+v", days, skill)
	}
}

func TestCSVKeepsTextAsText(t *testing.T) {
	var out strings.Builder
	err := WriteCSV(&out, func(yield func(Attempt, error) bool) {
		for _, name := range []string{"김민아", "=1+1", " @x", "007", `a,"b"`} {
			yield(Attempt{at(seoul, "2027-01-09 23:00"), "s", "123456789012345678", name, Quizzed, ref.OfFolder("1000"), "right"}, nil)
		}
	})
	want := "\ufefftime,space,user,name,kind,problem,result\r\n"
	for _, name := range []string{"김민아", "'=1+1", "' @x", "'007", `"a,""b"""`} {
		want += "2027-01-09T23:00:00+09:00,s,'123456789012345678," + name + ",quiz,1000,right\r\n"
	}
	if diff := cmp.Diff(want, out.String()); diff != "" || err != nil {
		t.Error(diff, err)
	}
}
