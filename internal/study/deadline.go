package study

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"moobot/internal/charset"
)

// longestDeadline is in bytes, and far more than any deadline takes to say.
const longestDeadline = 200

// ParseDeadline reads a day, a time or both as people type them, in English or
// Korean. A day alone means its end. The result may lie in the past.
func (c Calendar) ParseDeadline(text string, now time.Time) (due time.Time, ok bool) {
	text = normalise(text)
	if span, ok := parseSpan(text); ok && span.days == 0 {
		return now.Add(span.exact).Truncate(time.Minute), true
	}
	// Either may come first, and no space need part them, so every cut is tried.
	for cut := range len(text) + 1 {
		head, tail := strings.TrimSpace(text[:cut]), strings.TrimSpace(text[cut:])
		if cut > 0 && cut < len(text) && isASCIIWord(text[cut-1]) && isASCIIWord(text[cut]) {
			continue
		}
		if due, ok = c.combine(head, tail, now); ok {
			return due, true
		}
		if due, ok = c.combine(tail, head, now); ok {
			return due, true
		}
	}
	return due, false
}

func isASCIIWord(b byte) bool { return b > ' ' && b < 0x80 }

var filler = regexp.MustCompile(`\b(by|on|at|until|till|due|to|the|of|end|eod|kst)\b|전?까지|마감|만$|[,~]|\([월화수목금토일a-z]+\)`)

// normalise returns "", which is no deadline, for a text that is too long to be one.
func normalise(text string) string {
	text = strings.TrimSpace(text)
	if len(text) > longestDeadline {
		return ""
	}
	text = isoTime.ReplaceAllString(strings.ToLower(charset.Tidy(text)), "$1 $2")
	return strings.Join(strings.Fields(filler.ReplaceAllString(text, " ")), " ")
}

var isoTime = regexp.MustCompile(`(-\d\d)t(\d\d:)`)

func (c Calendar) combine(dayText, clockText string, now time.Time) (due time.Time, ok bool) {
	if dayText == "tonight" && clockText != "" {
		clockText = "night " + clockText
	}
	clock, timed := ParseClock(clockText)
	dates := c.parseDay(dayText, c.Day(now))
	if clockText != "" && !timed || len(dates) == 0 || dayText+clockText == "" {
		return due, false
	}
	_, isRelative := daysAhead[dayText]
	for _, date := range dates {
		switch {
		case !timed, clockText == "밤", clockText == "night":
			due = c.End(date)
		case clock == day:
			due = c.At(date, clock).Add(-time.Second) // shown as 23:59 of the day that was named
		case clock < c.DayEnd && isRelative: // the small hours belong to the night owl's day
			due = c.At(date+1, clock)
		default:
			due = c.At(date, clock)
		}
		if due.After(now) {
			break
		}
	}
	return due, true
}

var (
	weekdayName = regexp.MustCompile(`^(?:(this|next|이번|금|다음|담|차|다다음) ?(?:week|주)? ?)?(mon|tue|wed|thu|fri|sat|sun|[월화수목금토일])(?:day|s|sday|nesday|r|rs|rsday|urday|요일|욜)?(?: (this|next) week)?$`)
	weekName    = regexp.MustCompile(`^(?:(this|next|이번|금|다음|담|차|다다음) ?)?(week|weekend|주|주 ?주?말)$`)
	numericDate = regexp.MustCompile(`^(?:(\d{4}) ?[-/.년] ?)?(\d\d?) ?[-/.월] ?(\d\d?) ?[.일]?(?:/(\d{4}))?$`)
	namedDate   = regexp.MustCompile(`^(?:(\d\d?)(?:st|nd|rd|th)? )?([a-z]{3,9})\.?(?: (\d\d?)(?:st|nd|rd|th)?)?(?: (\d{4}))?$`)
	dayOfMonth  = regexp.MustCompile(`^(\d\d?)(?:일|st|nd|rd|th)$`)

	weekdays   = strings.Fields("mon tue wed thu fri sat sun 월 화 수 목 금 토 일")
	weeksAhead = map[string]Date{"next": 1, "다음": 1, "담": 1, "차": 1, "다다음": 2}
	daysAhead  = map[string]Date{"today": 0, "tonight": 0, "오늘": 0, "tomorrow": 1, "내일": 1, "낼": 1, "모레": 2, "내일 모레": 2, "내일모레": 2}
)

// parseDay returns the dates that a text can mean, of which the first that is still
// ahead is meant.
func (c Calendar) parseDay(text string, today Date) []Date {
	if text == "" {
		return []Date{today, today + 1, today + 2}
	}
	if ahead, ok := daysAhead[text]; ok {
		return []Date{today + ahead}
	}
	if span, ok := parseSpan(text); ok && span.exact == 0 {
		return []Date{today + Date(span.days)}
	}
	if m := weekName.FindStringSubmatch(text); m != nil {
		return []Date{today.Monday() + 7*weeksAhead[m[1]] + 6}
	}
	if m := weekdayName.FindStringSubmatch(text); m != nil {
		date := today.Monday() + Date(slices.Index(weekdays, m[2])%7)
		if week := cmp.Or(m[1], m[3]); week != "" && (week != "this" || m[3] != "") {
			return []Date{date + 7*weeksAhead[week]}
		}
		return []Date{date, date + 7}
	}
	if dates := parseDate(text, today); dates != nil {
		return dates
	}
	// A weekday may stand beside a date that agrees with it.
	words := strings.Fields(text)
	for _, i := range []int{0, len(words) - 1} {
		m, dates := weekdayName.FindStringSubmatch(words[i]), parseDate(strings.Join(slices.Concat(words[:i], words[i+1:]), " "), today)
		if m != nil && dates != nil && int(dates[0]-dates[0].Monday()) == slices.Index(weekdays, m[2])%7 {
			return dates
		}
	}
	return nil
}

func parseDate(text string, today Date) []Date {
	year, month, _ := today.utc().Date()
	if m := dayOfMonth.FindStringSubmatch(text); m != nil {
		return slices.Concat(realDate(year, month, number(m[1])), realDate(year+int(month)/12, month%12+1, number(m[1])))
	}
	var given, dayNumber int
	if m := numericDate.FindStringSubmatch(text); m != nil {
		given, month, dayNumber = number(m[1]+m[4]), time.Month(number(m[2])), number(m[3])
	} else if m := namedDate.FindStringSubmatch(text); m != nil && (m[1] == "") != (m[3] == "") {
		given, month, dayNumber = number(m[4]), 12, number(m[1]+m[3])
		for month > 0 && !strings.HasPrefix(strings.ToLower(month.String()), m[2]) {
			month--
		}
	}
	if given != 0 {
		return realDate(given, month, dayNumber)
	}
	// A date that has only just passed is a slip, and does not mean next year.
	dates := slices.Concat(realDate(year-1, month, dayNumber), realDate(year, month, dayNumber), realDate(year+1, month, dayNumber))
	if i := slices.IndexFunc(dates, func(d Date) bool { return d > today-60 }); i >= 0 {
		return dates[i : i+1]
	}
	return nil
}

func realDate(year int, month time.Month, dayNumber int) []Date {
	date := dateOf(year, month, dayNumber)
	if y, m, d := date.utc().Date(); y != year || m != month || d != dayNumber {
		return nil
	}
	return []Date{date}
}

func number(digits string) int {
	n, _ := strconv.Atoi(digits) // none is 0
	return n
}

var clockTime = regexp.MustCompile(`^(?:(오전|새벽|아침|morning|오후|낮|저녁|evening|밤|night) ?)?(?:(자정|midnight)|(정오|noon)|(\d\d?)(?::(\d\d)(?::\d\d)?|( ?시)(?: ?(\d\d?) ?분| ?(반))?)? ?(am|pm|a\.m\.|p\.m\.)?)?$`)

// ParseClock reads a time of day. One that is said to be at night may be past 24:00.
func ParseClock(text string) (clock Clock, ok bool) {
	m := clockTime.FindStringSubmatch(normalise(text))
	if m == nil {
		return 0, false
	}
	period, hour, minutes := m[1], Clock(number(m[4])), Clock(number(m[5]+m[7]))
	if m[8] != "" {
		minutes = 30
	}
	atNight := period == "밤" || period == "night"
	switch clock = hour%12*60 + minutes; {
	case m[2] != "", m[4] == "" && atNight:
		return day, true
	case m[3] != "":
		return noon, true
	case m[4] == "", period+m[5]+m[6]+m[9] == "", minutes > 59, hour*60+minutes > day: // a bare number could be anything
		return 0, false
	case hour > 12, period+m[9] == "":
		return hour*60 + minutes, true
	case atNight && clock < 6*60, period == "저녁" && hour == 12:
		return day + clock, true
	case strings.HasPrefix(m[9], "a"), slices.Contains([]string{"오전", "새벽", "아침", "morning"}, period), period == "낮" && hour > 6 && hour < 12:
		return clock, true
	}
	return noon + clock, true
}

// span is a length of time. Days are kept apart, since not every day has 24 hours.
type span struct {
	days  int
	exact time.Duration
}

var (
	spanText   = regexp.MustCompile(`^(in |\+ ?)?(\d{1,3}) ?(d|days?|일|w|weeks?|주일?|h|hrs?|hours?|시간|mins?|minutes?|분) ?(후|뒤|안에|이내|내로|later|from now|more|더)?$`)
	spanInWord = strings.NewReplacer("a day", "1d", "a week", "1w", "an hour", "1h", "one ", "1", "two ", "2", "three ", "3", "four ", "4", "five ", "5", "six ", "6",

		"하루", "1d", "이틀", "2d", "사흘", "3d", "나흘", "4d", "일주일", "1w", "한 주", "1w", "한주", "1w")
)

func parseSpan(text string) (s span, ok bool) {
	m := spanText.FindStringSubmatch(spanInWord.Replace(text))
	if m == nil || m[3] == "일" && m[1]+m[4] == "" { // 9일 is a date
		return s, false
	}
	switch n, unit := number(m[2]), string([]rune(m[3])[0]); unit {
	case "d", "일":
		s.days = n
	case "w", "주":
		s.days = 7 * n
	case "h", "시":
		s.exact = time.Duration(n) * time.Hour
	default:
		s.exact = time.Duration(n) * time.Minute
	}
	return s, true
}

// Extend reads a new deadline, or a length of time to add to the old one. Days are
// added to today if the old one has passed.
func (c Calendar) Extend(due time.Time, text string, now time.Time) (time.Time, bool) {
	plain := normalise(text)
	s, isSpan := parseSpan("+" + strings.TrimLeft(plain, "+ "))
	if fromNow := strings.HasSuffix(plain, "후") || strings.HasSuffix(plain, "뒤") || strings.HasSuffix(plain, "now"); !isSpan || fromNow ||
		strings.HasSuffix(text, "까지") {
		// A weekday or a time of day is the first one after the old deadline.
		later, ok := c.ParseDeadline(text, now)
		if _, relative := daysAhead[plain]; ok && !later.After(due) && !relative && !isSpan && !strings.HasPrefix(plain, "in ") {
			return c.ParseDeadline(text, due)
		}
		return later, ok
	}
	if due.Before(now) && s.days == 0 {
		due = now.Truncate(time.Minute)
	}
	return c.daysLater(due, s.days+int(max(c.Day(now)-c.Day(due), 0))).Add(s.exact), true
}

var anyWord = regexp.MustCompile(`\S+`)

// CutDeadline takes the longest deadline off the end of a text, or else off its start.
func (c Calendar) CutDeadline(text string, now time.Time) (rest, deadline string) {
	const mostWords = 8
	for _, start := range slices.Backward(lastWordStarts(text, mostWords)) {
		if _, ok := c.ParseDeadline(text[start:], now); ok {
			return text[:start], text[start:]
		}
	}
	for _, word := range slices.Backward(anyWord.FindAllStringIndex(text, mostWords)) {
		if _, ok := c.ParseDeadline(text[:word[1]], now); ok {
			return text[word[1]:], text[:word[1]]
		}
	}
	return text, ""
}

// lastWordStarts returns where a text's last words start, the very last first.
func lastWordStarts(text string, most int) (starts []int) {
	const spaces = " \t\n\f\r"
	for text = strings.TrimRight(text, spaces); text != "" && len(starts) < most; {
		start := strings.LastIndexAny(text, spaces) + 1
		starts = append(starts, start)
		text = strings.TrimRight(text[:start], spaces)
	}
	return starts
}
