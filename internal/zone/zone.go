// Package zone finds a time zone by the names that people give it.
package zone

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"
	_ "time/tzdata" // a small image or Windows may have no zone files

	"golang.org/x/text/cases"
	"golang.org/x/text/language"

	"moobot/internal/charset"
)

// longestName is in bytes.
const longestName = 64

var (
	offset  = regexp.MustCompile(`^(?:utc|gmt)? ?([+-]) ?(\d\d?)(?::?([0-5]\d))?$`)
	ending  = regexp.MustCompile(`(?: (?:standard|daylight|summer|time)| ?(?:표준시|시간|시각|기준))+$`)
	word    = regexp.MustCompile(`[a-z]+`)
	regions = []string{"", "Asia/", "Europe/", "America/", "Australia/", "Africa/", "Pacific/"}
)

// Find takes an IANA name in any case, a city, an abbreviation or an offset. Of an
// abbreviation that several zones share, it gives the commonest meaning.
func Find(name string) (*time.Location, bool) {
	if len(name) > longestName {
		return nil, false
	}
	name = strings.Join(strings.Fields(charset.Tidy(name)), " ")
	lower := ending.ReplaceAllString(strings.ToLower(name), "")
	if meanings := Abbreviated(lower); meanings != nil {
		return meanings[0], true
	}
	if place, known := places[lower]; known {
		return Load(place), true
	}
	if location, ok := atOffset(lower); ok {
		return location, true
	}
	titled := word.ReplaceAllStringFunc(lower, cases.Title(language.English).String)
	for _, region := range regions {
		for _, spelling := range []string{titled, name} {
			location, err := time.LoadLocation(region + strings.ReplaceAll(spelling, " ", "_"))
			if err == nil && spelling != "" && location != time.Local {
				return location, true
			}
		}
	}
	return nil, false
}

// Abbreviated returns the zones that a lower-case abbreviation stands for, the commonest first.
func Abbreviated(abbreviation string) (meanings []*time.Location) {
	for _, name := range abbreviations[abbreviation] {
		meanings = append(meanings, Load(name))
	}
	return meanings
}

// Load returns a zone from [Find] by its own name, as that is stored. Any other name gives UTC.
func Load(name string) *time.Location {
	if location, ok := atOffset(strings.ToLower(name)); ok {
		return location
	}
	if location, err := time.LoadLocation(name); err == nil {
		return location
	}
	return time.UTC
}

// Name is what to call a zone. It avoids the Etc zones' names, whose signs are the other way round.
func Name(location *time.Location) string {
	if strings.HasPrefix(location.String(), "Etc/GMT") {
		return time.Unix(0, 0).In(location).Format("UTC-07")
	}
	return location.String()
}

func atOffset(name string) (*time.Location, bool) {
	match := offset.FindStringSubmatch(name)
	if match == nil {
		return nil, false
	}
	sign := match[1]
	hours, _ := strconv.Atoi(match[2])
	minutes, _ := strconv.Atoi(match[3]) // none is 0
	east := time.Duration(hours)*time.Hour + time.Duration(minutes)*time.Minute
	if sign == "-" {
		east = -east
	}
	if east < -12*time.Hour || east > 14*time.Hour {
		return nil, false
	}
	if minutes == 0 {
		location, err := time.LoadLocation(fmt.Sprintf("Etc/GMT%+d", -int(east.Hours())))
		return location, err == nil
	}
	return time.FixedZone(fmt.Sprintf("UTC%s%02d:%02d", sign, hours, minutes), int(east.Seconds())), true
}
