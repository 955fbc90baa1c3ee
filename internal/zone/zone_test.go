package zone

import "testing"

func TestFind(t *testing.T) {
	for name, want := range map[string]string{
		"Asia/Seoul": "Asia/Seoul", "asia/seoul": "Asia/Seoul", "Seoul": "Asia/Seoul", "KST": "Asia/Seoul", "서울": "Asia/Seoul",
		"new york": "America/New_York", "Africa/Dar_es_Salaam": "Africa/Dar_es_Salaam", "utc": "UTC",
		"UTC+9": "Etc/GMT-9", "+09:00": "Etc/GMT-9", "GMT-5": "Etc/GMT+5",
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
