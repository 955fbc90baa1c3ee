package zone

import (
	"testing"
	"time"
)

func TestFind(t *testing.T) {
	for name, want := range map[string]string{
		"Asia/Seoul": "Asia/Seoul", "asia/seoul": "Asia/Seoul", "Seoul": "Asia/Seoul", "KST": "Asia/Seoul", "서울": "Asia/Seoul",
		"new york": "America/New_York", "Africa/Dar_es_Salaam": "Africa/Dar_es_Salaam", "utc": "UTC",
		"UTC+9": "Etc/GMT-9", "+09:00": "Etc/GMT-9", "GMT-5": "Etc/GMT+5",
		"EST": "America/New_York", "ET": "America/New_York", "PST": "America/Los_Angeles", "Pacific Standard Time": "America/Los_Angeles",
		"한국 시간": "Asia/Seoul", "ＫＳＴ": "Asia/Seoul", "UTC+5:30": "UTC+05:30", "GMT -0330": "UTC-03:30", "UTC+0": "Etc/GMT+0", "UTC+5:75": "",
		"": "", "Local": "", "Mars/Olympus": "", "../../etc/passwd": "", "UTC+99": "",
	} {
		got := ""
		if location, ok := Find(name); ok {
			got = location.String()
		}
		if got != want {
			t.Errorf("Find(%q) = %q, want %q", name, got, want)
		}
	}
}

func TestAStoredNameGivesTheSameZone(t *testing.T) {
	july := time.Date(2027, time.July, 1, 0, 0, 0, 0, time.UTC)
	for name, want := range map[string]string{"EST": "-04:00", "UTC+5:30": "+05:30", "-3:30": "-03:30", "UTC+9": "+09:00", "utc": "+00:00"} {
		found, _ := Find(name)
		if got := july.In(Load(found.String())).Format("-07:00"); got != want {
			t.Errorf("%s is at %s, want %s", name, got, want)
		}
	}
}
