package tree

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"moobot/internal/testkit"
)

func TestNamesAreOrderedByTheirNumbers(t *testing.T) {
	number := regexp.MustCompile(`\d+`)
	padded := func(name string) string {
		return number.ReplaceAllStringFunc(name, func(digits string) string { return fmt.Sprintf("0%02d%s", len(digits), digits) })
	}
	testkit.Property(t, func(t *rapid.T) {
		names := rapid.SliceOfN(rapid.StringMatching(`[019a/]{0,6}`), 2, 30).Draw(t, "names")
		slices.SortFunc(names, Naturally)
		if !slices.IsSortedFunc(names, func(a, b string) int { return strings.Compare(padded(a), padded(b)) }) {
			t.Fatalf("got %q", names)
		}
	})
}
