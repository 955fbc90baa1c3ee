package deadline

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"moobot/internal/study"
	"moobot/internal/zone"
)

// onWednesday reads at 10:00 on 6 January 2027.
func onWednesday(place string) Reader {
	location, _ := zone.Find(place)
	return Reader{study.Calendar{Zone: location}, time.Date(2027, 1, 6, 10, 0, 0, 0, location)}
}

// rounds spells the first three.
func rounds(r Reader, s Schedule) string {
	spell := func(at time.Time) string {
		if at.IsZero() {
			return ""
		}
		return at.In(r.Calendar.Zone).Format("1/2 15:04")
	}
	p := study.Plan{Next: study.Assignment{Given: s.Start, Due: s.Due}, Day: s.Day, Repeat: s.Repeat}
	var all []string
	for ; len(all) < 3 && p.State != study.Stopped; p = p.Skipped(r.Calendar) {
		if len(all) > 0 && s.Repeat.Lead == 0 {
			p.Next.Given = time.Time{}
		}
		all = append(all, spell(p.Next.Given)+"~"+spell(p.Next.Due))
	}
	return strings.Join(all, ", ")
}

func TestSchedules(t *testing.T) {
	r := onWednesday("Seoul")
	for want, texts := range map[string][]string{
		"~1/9 23:00": {"sat 23:00", "until sat 23:00"},
		"2/13 14:00~2/13 16:00": {
			"2/13 14:00~16:00", "2/13 14:00 - 16:00", "feb 13 2-4pm", "2월 13일 오후 2시~4시", "2월 13일 14시부터 16시까지", "2/13 2시～4시", "2/13 2pm for 2 hours",
			"2/13 14시부터 2시간 동안", "from 2027-02-13 14:00 to 2027-02-13 16:00", "2/13 (토) 14:00~16:00", "2/13 05:00-07:00 UTC", "2/13 2pm to 4",
		},
		"2/13 11:00~2/13 13:00": {"2/13 11-1pm", "2/13 11시~1시"},
		"1/9 23:00~1/10 01:00":  {"sat 23:00~01:00", "토 밤 11시~1시"},
		"1/11 00:00~1/17 23:59": {"1/11~1/17", "mon to sun", "from mon until sun", "next week for 1 week", "다음주 월요일부터 일요일까지", "1월 11일 ~ 1월 17일"},
		"1/11 00:00~1/17 23:00": {"starts mon, due sun 23:00", "1/17 23:00 from 1/11", "1/17 23시까지 1/11부터", "1/11 시작 1/17 23시 마감"},
		"1/6 10:00~1/6 12:00":   {"now for 2 hours", "지금부터 2시간", "from now to 12:00"},
		"1/7 00:00~1/8 23:59":   {"내일부터 모레까지"},

		"~1/10 23:00, ~1/17 23:00, ~1/24 23:00": {"every sun 23:00", "매주 일요일 23시", "sundays 11pm", "일요일마다 밤 11시", "sun 23:00 weekly", "매주 일 23:00까지", "every week until sun 23:00"},
		"~1/10 23:59, ~1/17 23:59, ~1/24 23:59": {"weekly", "매주", "every sunday midnight"},
		"~1/6 23:00, ~1/7 23:00, ~1/8 23:00":    {"daily 23:00", "every day 11pm", "매일 23시"},
		"~1/7 09:00, ~1/8 09:00, ~1/11 09:00":   {"weekdays 9am", "평일 오전 9시", "daily mon-fri 09:00", "매일 월~금 09:00"},
		"~1/6 21:00, ~1/8 21:00, ~1/11 21:00":   {"every mon, wed and fri 9pm", "매주 월수금 21시", "매주 월/수/금 21시"},
		"~1/13 11:00, ~1/20 11:00, ~1/27 11:00": {"every wed 11am"},
		"~1/8 23:59, ~1/22 23:59, ~2/5 23:59":   {"every other fri", "격주 금요일", "every 2 weeks on fri"},
		"~1/10 23:00, ~1/17 23:00":              {"every sun 23:00 until 1/20", "every sun 23:00 for 2 weeks", "1/17까지 매주 일요일 23시", "매주 일요일 23시 2주 동안"},
		"2/1 00:00~2/7 23:00, ~2/14 23:00, ~2/21 23:00": {
			"every sun 23:00 from 2/1", "2/1부터 매주 일요일 23시", "매주 일요일 23시 2월 1일부터", "starting feb 1, every sun 23:00",
		},
		"2/1 00:00~2/7 23:00, ~2/14 23:00":                                    {"every sun 23:00 from 2/1 until 2/14", "2/1부터 2/14까지 매주 일요일 23시"},
		"1/9 14:00~1/9 16:00, 1/16 14:00~1/16 16:00, 1/23 14:00~1/23 16:00":   {"every sat 14:00~16:00", "매주 토요일 오후 2시부터 4시까지", "every sat from 2 to 4pm"},
		"1/9 23:00~1/10 01:00, 1/16 23:00~1/17 01:00, 1/23 23:00~1/24 01:00":  {"every sat 23:00~01:00"},
		"1/4 09:00~1/8 18:00, 1/11 09:00~1/15 18:00, 1/18 09:00~1/22 18:00":   {"every mon 09:00 to fri 18:00", "매주 월 09:00~금 18:00"},
		"1/13 09:00~1/13 11:00, 1/20 09:00~1/20 11:00, 1/27 09:00~1/27 11:00": {"every wed 09:00~11:00"},
	} {
		for _, text := range texts {
			s, err := r.ReadSchedule(text)
			if got := rounds(r, s); err != nil || got != want {
				t.Errorf("%q: got %s (error: %v), want %s", text, got, err, want)
			}
			if cuts := r.Cuts("moo shell " + text); len(cuts) == 0 || cuts[0].Deadline != text {
				t.Errorf("%q is cut as %q", text, cuts)
			}
		}
	}
}

func TestRepeatsKeepTheirTimeOnTheClock(t *testing.T) {
	for _, c := range []struct{ place, text, want string }{
		{"New York", "every sun 23:00 from 3/1", "3/1 00:00~3/7 23:00, ~3/14 23:00, ~3/21 23:00"},
		{"New York", "daily 02:30 from 3/13", "3/13 00:00~3/13 02:30, ~3/14 03:30, ~3/15 02:30"},
		{"New York", "every sun 01:00~04:00 from 3/7", "3/7 01:00~3/7 04:00, 3/14 01:00~3/14 04:00, 3/21 01:00~3/21 04:00"},
		{"Seoul", "every sat 9am New York time from 3/8", "3/8 00:00~3/13 23:00, ~3/20 22:00, ~3/27 22:00"},
	} {
		r := onWednesday(c.place)
		if s, err := r.ReadSchedule(c.text); err != nil || rounds(r, s) != c.want {
			t.Errorf("%q: got %s (error: %v), want %s", c.text, rounds(r, s), err, c.want)
		}
	}
}

func TestRefusedSchedules(t *testing.T) {
	for text, want := range map[string]error{
		"from mon": ErrStart, "월요일부터": ErrStart, "monthly": ErrRepeat, "every 3 days": ErrRepeat, "매달 1일": ErrRepeat,
		"1/17~1/11": ErrBackwards, "every sun from 2/1 until 2/3": ErrBackwards,
		"2/13 (sun) 14:00~16:00": Unclear(WrongWeekday), "every sun 9pm CST": Unclear(WhichZone), "every sun 12am": Unclear(StartOrEnd),
		"every sun 25:00": Unreadable("25:00"), "every sun banana": Unreadable("banana"),
	} {
		if _, err := onWednesday("Seoul").ReadSchedule(text); !errors.Is(err, want) {
			t.Errorf("%q: got %s, want %v", text, fmt.Sprint(err), want)
		}
	}
}

func FuzzSchedule(f *testing.F) {
	for _, text := range []string{"2/13 2-4pm", "2/1부터 2/14까지 매주 월~금 23시", "every other sat 23:00~01:00 for 6 weeks", "daily sun-tue"} {
		f.Add(text)
	}
	r := onWednesday("New York")
	f.Fuzz(func(t *testing.T, text string) {
		s, err := r.ReadSchedule(text)
		if err == nil && !s.Start.IsZero() && !s.Due.After(s.Start) || err == nil && !s.Repeat.IsZero() && !s.Due.After(r.Now) {
			t.Errorf("got %+v", s)
		}
	})
}
