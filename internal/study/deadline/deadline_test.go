package deadline

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"moobot/internal/study"
	"moobot/internal/testkit"
	"moobot/internal/zone"
)

const layout = "Mon 2006-01-02 15:04:05"

func calendar(name string, dayEnd study.Clock) study.Calendar {
	return study.Calendar{Zone: zone.Load(name), DayEnd: dayEnd}
}

func reader(c study.Calendar, now string) Reader {
	parsed, err := time.ParseInLocation("2006-01-02 15:04", now, c.Zone)
	if err != nil {
		panic(err)
	}
	return Reader{c, parsed}
}

var (
	seoul = calendar("Asia/Seoul", 0)
	// Both are on a Wednesday.
	inSeoul   = reader(seoul, "2027-01-06 14:30")
	inNewYork = reader(calendar("America/New_York", 0), "2027-01-06 12:00")
)

func wantDue(t *testing.T, r Reader, table map[string][]string) {
	t.Helper()
	for want, texts := range table {
		for _, text := range texts {
			read, err := r.Read(text)
			if got := read.Due.In(r.Calendar.Zone).Format(layout); err != nil || got != want {
				t.Errorf("%q: got %s (error: %v), want %s", text, got, err, want)
			}
			if cuts := r.Cuts("moo " + text); len(cuts) == 0 || cuts[0] != (Cut{"moo ", text}) {
				t.Errorf("%q after a problem is cut as %q", text, cuts)
			}
		}
	}
}

func TestPlainForms(t *testing.T) {
	wantDue(t, inSeoul, map[string][]string{
		"Sat 2027-01-09 23:00:00": {
			"sat 23:00", "Saturday at 11pm", "11 PM sat", "토 23시", "토요일 밤 11시까지", "이번주 토욜 오후 11시", "토23시", "1. 9. 23:00", "1.9. 23시", "3일 후 23시 전까지", "2027-01-09 23:00",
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
	})
}

func TestEverydayForms(t *testing.T) {
	wantDue(t, inNewYork, map[string][]string{
		"Sun 2027-01-10 23:59:00": {"sun 11:59 (pm)", "sun 11.59pm", "sun 23:59!", "sun 23.59", "sun 1159pm", "Sun. 11:59 P.M.", "일요일 오후 11.59", "일 23시 59분 마감입니다"},
		"Sun 2027-01-10 23:59:59": {
			"sunday.", "sun 23:59:59", "this coming sunday", "eow", "주말까지", "이번 주 중으로", "일요일까지요~", "~1/10(일)", "일요일까지🙏",
			"sun 12 midnight", "오는 일요일", "1.10.(일)", "before midnight on sunday",
		},
		"Sun 2027-01-10 23:00:00": {"일요일 밤 11시까지요", "일요일 밤 열한시", "sunday at 11 at night", "sun 11 o'clock pm", "sun eleven pm", "sunday night 11pm"},
		"Sun 2027-01-10 11:30:00": {"sun 11.30am", "sunday morning half past eleven", "일 오전 열한 시 반"},
		"Thu 2027-01-07 21:00:00": {"tmrw 9pm", "tommorow 9 in the evening", "tomorrow evening", "내일(목) 21시", "낼 저녁", "tomorrow 09:00 pm"},
		"Thu 2027-01-07 20:00:00": {"내일 저녁 여덟시", "내일저녁8시까지"},
		"Thu 2027-01-07 01:00:00": {"tonight 1am", "오늘 밤 1시"},
		"Fri 2027-01-08 23:59:59": {"day after tomorrow", "the day after tomorrow", "내일모레", "within two days"},
		"Wed 2027-01-06 23:59:59": {"오늘 중", "오늘 안에", "eod", "by end of day", "금일"},
		"Wed 2027-01-06 21:00:00": {"오늘 9시", "today 9:00", "this evening"},
		"Sun 2027-01-31 23:59:59": {"end of month", "end of the month", "월말", "이번 달 말까지", "1월 말", "end of january", "31/01/2027", "31/1", "31.01.2027", "31.01.27"},
		"Fri 2027-02-05 23:59:59": {"다음달 5일", "5th of next month", "2/5", "27년 2월 5일", "한 달 뒤 5일", "5 Feb 2027", "feb 5, 2027", "5일"},
		"Sun 2027-02-28 23:59:59": {"다음 달 말일", "end of next month"},
		"Sat 2027-02-06 23:59:59": {"in a month", "1개월 후"},
		"Sun 2027-01-24 23:59:59": {"2주 뒤 일요일", "sunday in two weeks", "다다음주 일요일", "the week after next"},
		"Sun 2027-01-17 23:59:59": {"next weekend", "다음 주말", "다음주 주말"},
		"Wed 2027-01-13 23:59:59": {"13/1"},
		"Wed 2027-01-06 12:30:00": {"in 30m", "in half an hour", "30분 뒤"},
		"Wed 2027-01-06 13:30:00": {"in 1h30m", "1시간 반 후", "한 시간 30분 뒤", "in 1 hour and 30 minutes"},
		"Sat 2027-01-09 23:59:59": {"27.01.09", "1/9/27", "09.01.2027", "글피", "9일(토)"},
		"Sat 2027-01-09 08:06:40": {"<t:1799500000:F>", "by <t:1799500000>", Exactly(time.Unix(1799500000, 0))},
	})
}

func TestZones(t *testing.T) {
	wantDue(t, inNewYork, map[string][]string{
		"Sun 2027-01-10 07:00:00": {
			"sun 9pm KST", "KST sun 9pm", "sun 9pm Seoul", "sun 9pm in Seoul", "sun 9pm korea time", "sun 21:00 Asia/Seoul", "sun 9pm UTC+9", "sun 21:00 +09:00",
			"한국 시간 일요일 밤 9시", "한국시간으로 일 21시", "일 21시 (한국 시간 기준)", "일 21시 KST 기준", "2027-01-10T21:00+09:00", "2027-01-10T12:00:00Z",
			"sun 5:30pm UTC+5:30", "일본 시간 일 21시",
		},
		"Sun 2027-01-10 16:00:00": {"sun 9pm (UTC)", "sun 9pm GMT", "sun 9pm london time"},
		"Mon 2027-01-11 00:00:00": {"sun 9pm PT", "sun 9pm pacific", "sun 9pm los angeles", "sun 9pm Pacific Standard Time", "2027-01-10T21:00-08:00"},
		"Sun 2027-01-10 21:00:00": {"sun 9pm EST", "sun 9pm new york time", "미국 동부 시간 일 21시"},
		"Sun 2027-01-10 09:59:59": {"sun KST"},
		"Mon 2027-01-11 06:59:59": {"sun AoE"},
		"Thu 2027-01-07 07:00:00": {"9pm KST", "today 9pm KST"}, // it is Thursday there, and Wednesday's has passed
		"Sun 2027-07-04 21:00:00": {"7/4 9pm EST"},
	})
	wantDue(t, reader(calendar("Asia/Shanghai", 0), "2027-01-06 12:00"), map[string][]string{"Sun 2027-01-10 21:00:00": {"sun 9pm CST"}})
}

func TestQuestions(t *testing.T) {
	for _, c := range []struct {
		text    string
		doubt   Doubt
		choices string
	}{
		{"1/9(일)", WrongWeekday, "Jan 9 23:59, Jan 10 23:59"},
		{"fri jan 9 9pm", WrongWeekday, "Jan 8 21:00, Jan 9 21:00"},
		{"내일 금요일", WrongWeekday, "Jan 7 23:59, Jan 8 23:59"},
		{"1/10 mon", WrongWeekday, "Jan 10 23:59, Jan 11 23:59"},
		{"03/02/2027", DateOrder, "Feb 3 23:59, Mar 2 23:59"},
		{"01/02/2027", DateOrder, "Jan 2 23:59, Feb 1 23:59"},
		{"sun 12am", StartOrEnd, "Jan 10 00:00, Jan 10 23:59"},
		{"일요일 전까지", StartOrEnd, "Jan 9 23:59, Jan 10 23:59"},
		{"before next week", StartOrEnd, "Jan 10 23:59, Jan 17 23:59"},
		{"sun 9pm CST", WhichZone, "Jan 10 08:00, Jan 10 22:00"},
		{"tomorrow 9pm KST", WhoseToday, "Jan 7 07:00, Jan 8 07:00"},
	} {
		_, err := inNewYork.Read(c.text)
		question, ok := errors.AsType[*Question](err)
		if !ok {
			t.Errorf("%q: got %v, want a question", c.text, err)
			continue
		}
		var choices []string
		for _, due := range question.Choices {
			choices = append(choices, due.In(inNewYork.Calendar.Zone).Format("Jan 2 15:04"))
		}
		if got := strings.Join(choices, ", "); question.Doubt != c.doubt || got != c.choices {
			t.Errorf("%q: doubt %d between %s, want %d between %s", c.text, question.Doubt, got, c.doubt, c.choices)
		}
	}
	wantDue(t, inNewYork, map[string][]string{"Wed 2027-02-03 23:59:59": {"wed 03/02/2027"}, "Tue 2027-03-02 23:59:59": {"tue 03/02/2027"}})
}

func TestGuesses(t *testing.T) {
	for _, c := range []struct {
		text         string
		guess        Guess
		clock, later string
	}{
		{"sun 11:59", Morning, "11:59", "Sun 23:59"},
		{"일요일 9시", Morning, "09:00", "Sun 21:00"},
		{"sun at 9", Morning, "09:00", "Sun 21:00"},
		{"9:30", Morning, "09:30", "Wed 21:30"},
		{"일요일 12시", Noon, "12:00", "Sun 23:59"},
		{"일요일 저녁", UsualHour, "21:00", ""},
		{"내일 오전까지", UsualHour, "12:00", ""},
		{"sun 09:00", NoGuess, "09:00", ""},
		{"sun 9am", NoGuess, "09:00", ""},
		{"sun noon", NoGuess, "12:00", ""},
	} {
		read, err := inNewYork.Read(c.text)
		later := ""
		if !read.Later.IsZero() {
			later = read.Later.Format("Mon 15:04")
		}
		if err != nil || read.Guess != c.guess || read.Clock.String() != c.clock || later != c.later {
			t.Errorf("%q: got %+v (error: %v)", c.text, read, err)
		}
	}
}

func TestRefusals(t *testing.T) {
	for want, texts := range map[error][]string{
		ErrRepeat: {"every sun 23:00", "매주 일요일 23시", "sundays 9pm", "daily", "일요일마다", "every other fri"},
		ErrStart: {
			"2/13 14:00~16:00", "2/13 14:00-16:00", "sat 2-4pm", "토 2~4시", "mon to fri", "from mon", "1/8 ~ 1/10", "월요일부터 금요일까지",
			"tomorrow until sunday", "2027-01-08 - 2027-01-10", "starting tomorrow",
		},
		Unreadable("xyz"):   {"sun 9pm XYZ", "sun xyz"},
		Unreadable("(ish)"): {"sun 9pm (ish)"},
		Unreadable("11"):    {"sat 11"},
		Unreadable("25:00"): {"sat 25:00"},
		Unreadable("sun"):   {"sat sun"},
		Unreadable("pt"):    {"sun 9pm KST PT"},
	} {
		for _, text := range texts {
			if _, err := inNewYork.Read(text); !errors.Is(err, want) {
				t.Errorf("%q: got %v, want %v", text, err, want)
			}
		}
	}
	for _, text := range []string{
		"", "by", "5904", "moo", "2/30", "2027-02-29", "13/13", "sat 23:60", "shell sat", "may", "kst", "last fri", "지난 금요일", "morning 9pm", "오전 13시",
		"2d sun", "2h 9pm", "2d 1w", "2주차", "주중", "일요일 후", "9시 10분 전", "1.5h", "sun 9pm -5", "다음달 30일", "tomorrow 1/9", strings.Repeat("by ", 70) + "friday",
	} {
		if inNewYork.IsDeadline(text) {
			t.Errorf("%q is taken for a deadline", text)
		}
	}
}

func TestNoWordIsPassedOver(t *testing.T) {
	testkit.Property(t, func(t *rapid.T) {
		words := strings.Fields(rapid.SampledFrom([]string{"by sun 9 pm (KST)", "다음 주 일요일 밤 11시까지요", "1/9 (sat) 23:00", "in 3 days"}).Draw(t, "deadline"))
		stranger := rapid.StringMatching(`\(?(q[a-z]{0,5}x|[콩팥쌀]{1,3}|\d{5})\)?`).Draw(t, "stranger")
		text := strings.Join(slices.Insert(words, rapid.IntRange(0, len(words)).Draw(t, "place"), stranger), " ")
		if read, err := inNewYork.Read(text); err == nil {
			t.Errorf("%q is read as %s", text, read.Due)
		}
	})
}

func TestNightOwlsAndDaylightSaving(t *testing.T) {
	owls, york := calendar("Asia/Seoul", 5*60), calendar("America/New_York", 150)
	for _, c := range []struct {
		study.Calendar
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
		if read, _ := reader(c.Calendar, c.now).Read(c.text); read.Due.Format(layout+" -07") != c.want {
			t.Errorf("%s at %s: got %s, want %s", c.text, c.now, read.Due, c.want)
		}
	}
}

func TestExtend(t *testing.T) {
	due := reader(seoul, "2027-01-09 23:00").Now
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
		{"2027-01-06 14:30", "2 more days please", "2027-01-11 23:00"},
		{"2027-01-06 14:30", "45일 더", "2027-02-23 23:00"},
		{"2027-01-06 14:30", "1d 2h", "2027-01-11 01:00"},
		{"2027-01-06 14:30", "30m", "2027-01-09 23:30"},
		{"2027-01-06 14:30", "a month", "2027-02-09 23:00"},
		{"2027-01-06 14:30", "5일 후", "2027-01-11 23:59"},
		{"2027-01-06 14:30", "tomorrow 9pm", "2027-01-07 21:00"}, // which is no extension
		{"2027-01-13 10:00", "1d", "2027-01-14 23:00"},
		{"2027-01-13 10:00", "3h", "2027-01-13 13:00"},
	} {
		if got, _ := reader(seoul, c.now).Extend(due, c.text); got.Due.Format("2006-01-02 15:04") != c.want {
			t.Errorf("%q at %s: got %s, want %s", c.text, c.now, got.Due, c.want)
		}
	}
}

func TestClock(t *testing.T) {
	for text, want := range map[string]string{
		"9am": "09:00", "05:00": "05:00", "새벽 5시": "05:00", "저녁 여덟시 반": "20:30", "midnight": "00:00", "12am": "00:00", "9am KST": "09:00",
		"9am PT": "", "9": "", "sat 9am": "", "morning": "", "": "",
	} {
		if clock, ok := inSeoul.Clock(text); ok != (want != "") || ok && clock.String() != want {
			t.Errorf("%q: got %s (%t), want %s", text, clock, ok, want)
		}
	}
}

func TestCuts(t *testing.T) {
	for text, want := range map[string]string{
		"moo by sat 23:00":                   "[{moo  by sat 23:00} {moo by  sat 23:00} {moo by sat  23:00}]",
		"토 23시 5904, moo":                    "[{ 5904, moo 토 23시}]",
		"1a 2d sun":                          "[{1a 2d  sun}]",
		"fri Pacific Atlantic http://a.kr/1": "[{ Pacific Atlantic http://a.kr/1 fri}]",
		"every sun Two Sum http://a.kr/1":    "[{ Two Sum http://a.kr/1 every sun}]",
		"sun 25:00 Two Sum http://a.kr/1":    "[{Two Sum http://a.kr/1 sun 25:00 }]",
		"moo shell":                          "[]",
	} {
		if got := fmt.Sprint(inSeoul.Cuts(text)); got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func FuzzDeadline(f *testing.F) {
	for _, seed := range []string{"다음주 화 밤 11시", "moo by 1/9 11pm (KST)", "2027-01-10T21:00Z", "in 1h30m", "2/13 14:00~16:00", "end of feb"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, cut := range inSeoul.Cuts(text) {
			if len(cut.Rest)+len(cut.Deadline) != len(strings.TrimSpace(text)) {
				t.Errorf("cut into %q", cut)
			}
		}
		if read, err := inSeoul.Extend(inSeoul.Now.Add(time.Hour), text); err == nil && read.Due.IsZero() {
			t.Error("neither a deadline nor an error")
		}
	})
}
