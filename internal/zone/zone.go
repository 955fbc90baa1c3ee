// Package zone finds a time zone by the names that people give it.
package zone

import (
	"regexp"
	"strings"
	"time"
	_ "time/tzdata" // a small image or Windows may have no zone files

	"golang.org/x/text/cases"
	"golang.org/x/text/language"
)

var nicknames = map[string]string{
	"kst": "Asia/Seoul", "korea": "Asia/Seoul", "서울": "Asia/Seoul", "한국": "Asia/Seoul",
	"jst": "Asia/Tokyo", "utc": "UTC", "gmt": "UTC",
}

var (
	offset  = regexp.MustCompile(`^(?:utc|gmt)?_?([+-])0?(\d{1,2})(?::?00)?$`)
	word    = regexp.MustCompile(`[a-z]+`)
	regions = []string{"", "Asia/", "Europe/", "America/", "Australia/", "Africa/", "Pacific/"}
)

// Find takes an IANA name in any case, a city, or an offset in whole hours.
func Find(name string) (*time.Location, bool) {
	name = strings.Join(strings.Fields(name), "_")
	lower := strings.ToLower(name)
	candidates := []string{nicknames[lower]}
	if match := offset.FindStringSubmatch(lower); match != nil {
		// The Etc zones have their signs the other way round.
		candidates = append(candidates, "Etc/GMT"+map[string]string{"+": "-", "-": "+"}[match[1]]+match[2])
	}
	for _, region := range regions {
		candidates = append(candidates, region+word.ReplaceAllStringFunc(lower, cases.Title(language.English).String), region+name)
	}
	for _, candidate := range candidates {
		if location, err := time.LoadLocation(candidate); err == nil && candidate != "" && location != time.Local {
			return location, true
		}
	}
	return nil, false
}
