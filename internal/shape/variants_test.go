package shape_test

import (
	"slices"
	"testing"

	"moobot/internal/function"
)

func TestVariantsAreValidAndReorderAChangedExample(t *testing.T) {
	s := parse(t, "int n, int[] need, int[] spare", "2 <= n <= 9\n1 <= len(need), len(spare) <= n\n1 <= need[i] <= n\n1 <= spare[i] <= n\ndistinct spare")
	examples := []function.Args{args(t, s, "5, [2, 4], [1, 3, 5]")}
	var texts []string
	for _, variant := range s.Variants(examples, 200) {
		if err := s.Validate(variant); err != nil {
			t.Error(err)
		}
		texts = append(texts, variant.JSON())
	}
	if !slices.Contains(texts, "[5,[2,4],[3,1]]") || slices.Contains(texts, "[5,[2,4],[1,3,5]]") {
		t.Errorf("got %s", texts)
	}
	if got := len(s.Variants(examples, 3)); got != 3 {
		t.Errorf("got %d variants, want 3", got)
	}
}
