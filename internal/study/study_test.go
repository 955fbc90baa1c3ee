package study

import (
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

const layout = "Mon 2006-01-02 15:04:05"

func at(c Calendar, text string) time.Time {
	parsed, err := time.ParseInLocation("2006-01-02 15:04", text, c.Zone)
	if err != nil {
		panic(err)
	}
	return parsed
}

var seoul = calendar("Asia/Seoul", 0)

func TestDeadlines(t *testing.T) {
	now := at(seoul, "2027-01-06 14:30") // a Wednesday
	for want, texts := range map[string][]string{
		"Sat 2027-01-09 23:00:00": {
			"sat 23:00", "Saturday at 11pm", "11 PM sat", "토 23시", "토요일 밤 11시까지", "이번주 토욜 오후 11시", "토23시", "2027-01-09 23:00",
			"2027-01-09T23:00", "1월 9일(토) 23:00", "in 3 days 23:00", "by this sat, 11:00pm", "Sat 2027-01-09 23:00", "sat 23:00 KST",
		},
		"Sat 2027-01-09 23:59:59": {
			"sat", "2027-01-09", "1/9", "1/9/2027", "2027. 1. 9.", "in 3 days", "3일 후", "사흘 뒤", "jan 9", "9th of January", "9일", "토요일까지",
			"sat midnight", "토 24:00", "토요일 밤 12시", "토요일 밤", "sat night", "１/９", "sat 1/9", "Sat, Jan 9", "1월 9일 토요일",
			"sat eod", "in three days", "3일 안에", "토요일 자정 전까지", "토 저녁 12시",
		},
		"Sun 2027-01-10 23:59:59": {"이번 주 일요일 자정", "일", "this week", "end of the week", "이번 주말", "이번 주까지"},
		"Sun 2027-01-10 01:00:00": {"토요일 밤 1시", "일 새벽 1시", "sun 1am"},
		"Tue 2027-01-12 23:00:00": {"다음주 화 밤 11시", "next tue 11pm", "tues 23:00", "tuesday next week 23:00"},
		"Sat 2027-01-16 23:59:59": {"next sat", "다음 주 토요일"},
		"Wed 2027-01-13 09:30:00": {"wed 9:30", "수요일 오전 9시 반", "수 9시 30분"},
		"Wed 2027-01-13 23:59:59": {"in a week", "일주일 뒤", "1w"},
		"Wed 2027-01-06 23:59:59": {"wed", "today", "tonight", "오늘 자정"},
		"Wed 2027-01-06 22:00:00": {"22:00", "tonight 10", "오늘 저녁 10시"},
		"Wed 2027-01-06 16:30:00": {"in 2 hours", "2시간 후", "120 min"},
		"Thu 2027-01-07 12:00:00": {"noon", "tomorrow 12pm", "내일 낮 12시", "내일 정오"},
		"Fri 2027-01-08 23:59:59": {"금", "금요일", "모레"},
		"Mon 2027-01-04 23:59:59": {"1/4", "이번 주 월요일"},
		"Wed 2026-12-30 23:59:59": {"12/30"},
		"Wed 2027-09-01 23:59:59": {"9/1"},
		"":                        {"", "by", "5904", "moo", "2/30", "13/1", "sat 25:00", "sat 11", "sat 23:60", "shell sat", "may", "fri 1/9", strings.Repeat("by ", 70) + "friday"},
	} {
		for _, text := range texts {
			due, ok := seoul.ParseDeadline(text, now)
			if got := due.Format(layout); ok != (want != "") || ok && got != want {
				t.Errorf("%q: got %s (%t), want %s", text, got, ok, want)
			}
		}
	}
}

func TestNightOwlsAndDaylightSaving(t *testing.T) {
	owls, york := calendar("Asia/Seoul", 5*60), calendar("America/New_York", 150)
	for _, c := range []struct {
		Calendar
		now, text, want string
	}{
		{owls, "2027-01-06 14:30", "sat", "Sun 2027-01-10 04:59:59 +09"},
		{owls, "2027-01-10 02:00", "today", "Sun 2027-01-10 04:59:59 +09"},
		{owls, "2027-01-10 02:00", "sat", "Sun 2027-01-10 04:59:59 +09"},
		{owls, "2027-01-10 02:00", "4am", "Sun 2027-01-10 04:00:00 +09"},
		{owls, "2027-01-10 02:00", "today 3am", "Sun 2027-01-10 03:00:00 +09"},
		{york, "2027-03-12 12:00", "in 3 days 23:00", "Mon 2027-03-15 23:00:00 -04"},
		{york, "2027-03-12 12:00", "sat", "Sun 2027-03-14 03:29:59 -04"}, // 02:30 does not exist that night
		{york, "2027-11-05 12:00", "sat", "Sun 2027-11-07 02:29:59 -05"},
	} {
		if due, _ := c.ParseDeadline(c.text, at(c.Calendar, c.now)); due.Format(layout+" -07") != c.want {
			t.Errorf("%s at %s: got %s, want %s", c.text, c.now, due, c.want)
		}
	}
	// Every instant of a year lies within the day that it counts for.
	for now := at(york, "2027-01-01 00:10"); now.Year() == 2027; now = now.Add(30 * time.Minute) {
		if today := york.Day(now); now.Before(york.Start(today)) || now.After(york.End(today)) {
			t.Fatalf("%s is outside its day", now)
		}
	}
}

func TestExtend(t *testing.T) {
	due := at(seoul, "2027-01-09 23:00")
	for _, c := range []struct{ now, text, want string }{
		{"2027-01-06 14:30", "by 2 days", "2027-01-11 23:00"},
		{"2027-01-06 14:30", "2일", "2027-01-11 23:00"},
		{"2027-01-06 14:30", "+1w", "2027-01-16 23:00"},
		{"2027-01-06 14:30", "to mon 9pm", "2027-01-11 21:00"},
		{"2027-01-06 14:30", "in 5 days", "2027-01-11 23:59"},
		{"2027-01-06 14:30", "12일까지", "2027-01-12 23:59"},
		{"2027-01-06 14:30", "23:59", "2027-01-09 23:59"},
		{"2027-01-06 14:30", "fri", "2027-01-15 23:59"},
		{"2027-01-06 14:30", "하루만", "2027-01-10 23:00"},
		{"2027-01-13 10:00", "1d", "2027-01-14 23:00"},
		{"2027-01-13 10:00", "3h", "2027-01-13 13:00"},
	} {
		if got, _ := seoul.Extend(due, c.text, at(seoul, c.now)); got.Format("2006-01-02 15:04") != c.want {
			t.Errorf("%q at %s: got %s, want %s", c.text, c.now, got, c.want)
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

func TestTasksAndDeadlineInOneLine(t *testing.T) {
	find := func(name string) (Task, bool) {
		id, known := map[string]string{"moo": "moo", "5904": "moo", "shell": "shell"}[strings.ToLower(name)]
		return Task{Problem: ref.OfBuiltin(id)}, known
	}
	const two = "https://example.com/two?a=1,2"
	for text, want := range map[string][]Task{
		"moo and Shell by sat 23:00":                    {{Problem: ref.OfBuiltin("moo")}, {Problem: ref.OfBuiltin("shell")}},
		"토 23시 5904, moo":                               {{Problem: ref.OfBuiltin("moo")}},
		"moo Two Sum " + two + " 1/9":                   {{Problem: ref.OfBuiltin("moo")}, {ref.OfLink(two), "Two Sum"}},
		"5904, Shell sort, fast " + two + ", shell sun": {{Problem: ref.OfBuiltin("moo")}, {ref.OfLink(two), "Shell sort, fast"}, {Problem: ref.OfBuiltin("shell")}},
		"[A+B](http://a.kr/1) <http://a.kr/2/> fri":     {{ref.OfLink("http://a.kr/1"), "A+B"}, {ref.OfLink("http://a.kr/2"), "a.kr/2"}},
		"moo sort fri":                                  nil,
	} {
		rest, deadline := seoul.CutDeadline(text, at(seoul, "2027-01-06 14:30"))
		got, err := ParseTasks(rest, find)
		if diff := cmp.Diff(want, got); diff != "" || deadline == "" || (err != nil) != (want == nil) {
			t.Errorf("%q: deadline %q, error %v, tasks (-want +got):\n%s", text, deadline, err, diff)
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
		got.WriteString(string(rune('0'+row.Rank)) + row.Name[:1] + row.Cells[0].Letter() + " ")
	}
	if want := "1aO 1bO 1co 1dO 5eL 5fx 5g. 5h- 5i. "; got.String() != want {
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

func FuzzDeadline(f *testing.F) {
	f.Add("다음주 화 밤 11시")
	f.Add("moo, Two Sum https://example.com/1 by 1/9 11pm")
	now := at(seoul, "2027-01-06 14:30")
	f.Fuzz(func(t *testing.T, text string) {
		rest, deadline := seoul.CutDeadline(text, now)
		if _, ok := seoul.ParseDeadline(deadline, now); len(rest)+len(deadline) != len(text) || ok != (deadline != "") {
			t.Errorf("cut into %q and %q", rest, deadline)
		}
		tasks, _ := ParseTasks(rest, func(string) (Task, bool) { return Task{}, false })
		for _, task := range tasks {
			if task.Problem.Source != ref.Link || !link.MatchString(task.Problem.ID) {
				t.Errorf("got %+v", task)
			}
		}
	})
}
