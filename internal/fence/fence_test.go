package fence_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"moobot/internal/fence"
	"moobot/internal/testkit"
)

func TestAgreesWithThePlainPattern(t *testing.T) {
	pattern := regexp.MustCompile("(?s)```+(.*?)(?:```+|$)")
	testkit.Property(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOf(rapid.SampledFrom([]string{"```", "`", "a", "\n"})).Draw(t, "pieces"), "")
		var want []string
		for _, match := range pattern.FindAllStringSubmatch(text, -1) {
			want = append(want, match[1])
		}
		if got := slices.Collect(fence.Blocks(text)); !slices.Equal(got, want) {
			t.Fatalf("got blocks %q, want %q", got, want)
		}
		if got, want := fence.Outside(text), pattern.ReplaceAllString(text, " "); got != want {
			t.Fatalf("got %q outside, want %q", got, want)
		}
	})
}
