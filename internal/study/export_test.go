package study

import (
	"strings"
	"testing"
	"time"

	"moobot/internal/catalog/ref"
	"moobot/internal/chat"
)

func TestCSVHasNoControlCharacters(t *testing.T) {
	for stored, want := range map[string]string{
		"a\x1b[2Jb":        "a\ufffd[2Jb",
		"a\x00\x7f\u009bb": "a\ufffd\ufffd\ufffdb",
		"a\tb\r\nc\u2028d": "a b  c d",
		"a\u202eb":         "a\ufffdb",
		"a\xffb":           "a\ufffdb",
		"\v=1+1":           "' =1+1",
		"민아 👩\u200d💻":      "민아 👩\u200d💻",
	} {
		var out strings.Builder
		err := WriteCSV(&out, func(yield func(Attempt, error) bool) {
			yield(Attempt{time.Unix(0, 0).UTC(), chat.SpaceID(stored), chat.UserID(stored), stored, Kind(stored), ref.OfFolder(stored), stored}, nil)
		})
		_, got, _ := strings.Cut(out.String(), "\r\n")
		if err != nil || got != "1970-01-01T00:00:00Z"+strings.Repeat(","+want, 6)+"\r\n" {
			t.Errorf("%q came out as %q (error: %v)", stored, got, err)
		}
	}
}
