package deadline

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"moobot/internal/zone"
)

// rules read a deadline.
var rules = slices.Concat(dateRules, dayRules, unitRules, fromNowRules, timeRules, zoneRules, []rule{
	on(`<t:(\d{1,11})(?::[a-z])?>`, func(p *phrase, m []string) bool {
		seconds, _ := strconv.ParseInt(m[1], 10, 64) // eleven digits fit
		return p.instant.set(time.Unix(seconds, 0))
	}),
	flag(`before|이?전(?:까지|에)`, func(p *phrase) *bool { return &p.before }),
	on(`이?전`, func(p *phrase, _ []string) bool {
		p.before = true
		return !strings.HasSuffix(p.previous, "분") // 9시 10분 전 is ten to nine
	}),
	flag(`from|start(?:s|ing)?|부터|시작`, func(p *phrase) *bool { return &p.starts }),
	flag(`every(?: ?day| other)?|each|daily|(?:bi)?weekly|monthly|(?:mon|tues|wednes|thurs|fri|satur|sun)days|매[일주달월]|격주|마다`,
		func(p *phrase) *bool { return &p.repeats }),
	filler(`by|on|at|@|until|till?|to|through|due|deadline|the|of|end|sharp|no later than|within|- `),
	filler(`까지|마감|기한|제출|중(?:으로)?|안(?:에|으로)|이내|내로|내에|에|으?로|정각|쯤|경`),
	courtesy,
})

// lengthRules read a length of time to extend by. 2일 is no date there.
var lengthRules = slices.Concat(unitRules, []rule{
	on(`(\d{1,3}) ?일`, func(p *phrase, m []string) bool { return p.addLength(number(m[1]), days) }),
	on(`(`+amount+`) more (day|week|hour)s?`, func(p *phrase, m []string) bool {
		return p.addLength(number(m[1]), map[string]unit{"day": days, "week": weeks, "hour": hours}[m[2]])
	}),
	filler(`by|for|\+|and|more|later|더|연장`),
	courtesy,
})

var courtesy = filler(`please|pl[sz]|만|이?에?요|예요|입니다|(?:해 ?)?주세요|[,.!?:;~…()\[\]"'*\p{So}\x{fe0f}]+`)

// amount is a number in digits or in words.
const amount = `\d{1,3}|an?|` + englishNumber + `|` + koreanNumber

const (
	englishNumber = `one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve`
	koreanNumber  = `한|두|세|네|다섯|여섯|일곱|여덟|아홉|열|열한|열두`
	koreanDays    = `하루|이틀|사흘|나흘|닷새|엿새|일주일`
)

// number reads an amount, or one of koreanDays. Nothing is 0.
func number(text string) int {
	if text == "a" || text == "an" {
		return 1
	}
	for _, words := range []string{englishNumber, koreanNumber, koreanDays} {
		if i := slices.Index(strings.Split(words, "|"), text); i >= 0 {
			return i + 1
		}
	}
	n, _ := strconv.Atoi(text) // the patterns let only digits through
	return n
}

func counted(names string, u unit) rule {
	return on(`(`+amount+`) ?(?:`+names+`)`, func(p *phrase, m []string) bool {
		inDigits := m[1][0] <= '9'
		isWord := m[0][len(m[1])] == ' ' || m[0][0] > 'z' // or "am" would be a minute
		return (inDigits || isWord) && p.addLength(number(m[1]), u)
	})
}

func fixed(pattern string, n int, u unit) rule {
	return on(pattern, func(p *phrase, _ []string) bool { return p.addLength(n, u) })
}

var unitRules = []rule{
	counted(`mo|months?|달|개월`, months),
	counted(`w|wks?|weeks?|주일?`, weeks),
	counted(`d|days?`, days),
	counted(`h|hrs?|hours?|시간`, hours),
	counted(`m|mins?|minutes?|분`, minutes),
	on(koreanDays, func(p *phrase, m []string) bool { return p.addLength(number(m[0]), days) }),
	fixed(`열흘`, 10, days),
	fixed(`보름`, 15, days),
	fixed(`a fortnight|이주일?`, 2, weeks),
	fixed(`half an hour`, 30, minutes),
	on(`반|and a half`, func(p *phrase, _ []string) bool { return p.length.value.smallest == hours && p.addLength(30, minutes) }),
}

var fromNowRules = []rule{
	on(`(?:\+|in) ?(\d{1,3}) ?일|(\d{1,3}) ?일 ?(?:후|뒤|안에|안으로|이내|내로|내에|더)`, func(p *phrase, m []string) bool {
		return p.addLength(number(m[1]+m[2]), days)
	}),
	on(`in|\+`, func(p *phrase, _ []string) bool { return !p.length.given }),
	on(`from (?:now|today)|later|more|and|후|뒤|더`, func(p *phrase, _ []string) bool { return p.length.given }),
}

const (
	place       = `[a-z]+|\p{Hangul}{2,6}`
	placeEnding = `(?: standard| daylight)? time| ?(?:시간|시각|기준)`
)

// A place is a zone only after a time or before a word such as "time", since titles name places too.
var zoneRules = []rule{
	on(`[a-z]{2,4}`, func(p *phrase, m []string) bool {
		meanings := zone.Abbreviated(m[0])
		return meanings != nil && p.zones.set(meanings)
	}),
	on(`(?:utc|gmt) ?[+-] ?\d\d?(?::?\d\d)?|\+\d\d:?\d\d|-\d{4}|[a-z]+(?:/[a-z_]+)+`, inZone),
	on(`(?:`+place+`)(?:`+placeEnding+`)`, inZone),
	on(`(?:`+place+`) (?:`+place+`)(?:`+placeEnding+`)`, inZone),
	on(place, func(p *phrase, m []string) bool { return p.time.given && inZone(p, m) }),
	on(`[a-z]+ [a-z]+`, func(p *phrase, m []string) bool { return p.time.given && inZone(p, m) }),
	on(`time|시간|기준`, func(p *phrase, _ []string) bool { return p.zones.given }),
}

func inZone(p *phrase, m []string) bool {
	if p.zones.given {
		return false
	}
	// An abbreviation has a rule of its own, which keeps all its meanings.
	if zone.Abbreviated(strings.Fields(m[0])[0]) != nil && !strings.ContainsAny(m[0], "+-") {
		return false
	}
	location, known := zone.Find(m[0])
	return known && p.zones.set([]*time.Location{location})
}
