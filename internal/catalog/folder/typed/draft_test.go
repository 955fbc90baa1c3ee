package typed

import (
	"slices"
	"testing"

	"moobot/internal/function"
	"moobot/internal/testkit"
)

func TestADraftKeepsHowItIsJudged(t *testing.T) {
	base := mustRead(t, "parameters: ['int[] a']\nresult: int[][]\nexamples: [{input: '[700, 900]', result: [[1, 2]]}]")
	constant := Solver{Solve: func(inputs []string) ([]string, error) { return slices.Repeat([]string{"[[2,1]]"}, len(inputs)), nil }}
	for _, onlyExamples := range []bool{false, true} {
		settings, err := Draft{
			Signature: base.Signature, Examples: base.Examples, AnyOrder: true, AnyInnerOrder: true, OnlyExamples: onlyExamples,
			Constraints: []string{"1 <= len(a) <= 3", "1 <= a[i] <= 1000"},
		}.Settings()
		testkit.Must(t, err)
		suite, err := mustRead(t, string(settings)).Suite(nil, constant)
		testkit.Must(t, err)
		reversed := function.Args{function.ListOf(function.IntOf(900), function.IntOf(700))}.JSON()
		varied := slices.Contains(inputsOf(suite.Tests), reversed)
		if suite.Fault != nil || varied == onlyExamples || (len(suite.Tests) == 1) != onlyExamples {
			t.Errorf("only examples %t: got %d tests, varied %t, fault %v", onlyExamples, len(suite.Tests), varied, suite.Fault)
		}
	}
}
