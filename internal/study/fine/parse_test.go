package fine

import (
	"errors"
	"strings"
	"testing"
)

func keyOf(err error) string {
	if fault, ok := errors.AsType[*Error](err); ok {
		return strings.TrimPrefix(fault.Text.Key, "fines.error.")
	}
	return ""
}

func TestAmounts(t *testing.T) {
	for text, want := range map[string]Amount{
		"1000": {1000, ""}, "1,000": {1000, ""}, "1000원": {1000, "KRW"}, "1,000 원": {1000, "KRW"}, "₩1000": {1000, "KRW"}, `\500`: {500, "KRW"},
		"5천원": {5000, "KRW"}, "천원": {1000, "KRW"}, "오천 원": {5000, "KRW"}, "만원": {10_000, "KRW"}, "1만5천원": {15_000, "KRW"}, "1만 5천원": {15_000, "KRW"},
		"만오천원": {15_000, "KRW"}, "1.5만원": {15_000, "KRW"}, "2천500원": {2500, "KRW"}, "삼천오백원": {3500, "KRW"}, "십만원": {100_000, "KRW"}, "십이만": {120_000, ""},
		"$2": {2, "USD"}, "$ 2.00": {2, "USD"}, "2$": {2, "USD"}, "2 Dollars": {2, "USD"}, "3달러": {3, "USD"}, "€5": {5, "EUR"}, "5k": {5000, ""}, "2.5K won": {2500, "KRW"},
		"커피 1잔": {1, "coffee"}, "벌점 2점": {2, "point"}, "1,000,000,000": {MaxAmount, ""},
	} {
		if got, rest, err := CutAmount(text); got != want || rest != "" || err != nil {
			t.Errorf("%q: got %v and %q (error: %v)", text, got, rest, err)
		}
	}
}

func TestRates(t *testing.T) {
	usual := Rate{Unit: "KRW", Per: PerProblem, Missed: 1000, Late: 500, Review: 1000, Cap: 5000, CapPer: PerAssignment}
	weekly, whole := usual, usual
	weekly.CapPer = PerWeek
	whole.Per = PerAssignment
	for want, texts := range map[Rate][]string{
		usual: {
			"1000원 late 500 cap 5000", "₩1,000 per problem, late 500, cap 5,000", "1000 won for each missed problem, 500 if late, 5000 max",
			"1000원 per problem late 500 per problem cap 5000 per assignment", "1000원 missed 500 late 5000 max", "late=500 missed=1000원 cap=5000",
			"문제당 1000원, 지각 500원, 최대 5천원", "문제당 천원 지각 오백원 과제당 최대 오천원", "1문제당 1,000원씩, 지각 시 500원, 5천원까지",
			"못 푼 문제 1개당 １０００원\n지각은 500원\n상한 5000원", "1000원/문제 지각 500 한도 5000", "미제출 1000원 / 지각 500원 / 최대 5000원",
		},
		weekly: {"1000원, late 500, cap 5000 a week", "1000원 late 500 weekly cap 5000", "1000원 지각 500원 주 최대 5천원", "1000원, 지각 500원, 일주일에 최대 5천원"},
		whole:  {"1000원 per assignment, late 500, cap 5000", "과제당 1000원 지각 500원 최대 5000원", "1회 1000원, 지각 500원, 최대 5000원"},
		{Unit: "USD", Per: PerProblem, Missed: 2, Late: 2, Review: 2}: {"$2", " $2 a problem.", "2 dollars each"},
		{Per: PerProblem, Missed: 1000, Review: 300}:                  {"1,000, late 0, review 300", "1000 지각 0 리뷰 미제출 300"},
		{}: {"off", "끄기"},
	} {
		for _, text := range texts {
			if got, err := ParseRate(text, Rate{}); got != want || err != nil {
				t.Errorf("%q: got %+v (error: %v)", text, got, err)
			}
		}
	}
	if got, err := ParseRate("cap 5000 a week", usual); got != weekly || err != nil {
		t.Errorf("changing the cap gave %+v (error: %v)", got, err)
	}
	if got, err := ParseRate("2000", usual); got != (Rate{Unit: "KRW", Per: PerProblem, Missed: 2000, Late: 2000, Review: 2000}) || err != nil {
		t.Errorf("a new amount gave %+v (error: %v)", got, err)
	}
	if _, err := ParseRate("late $1", usual); keyOf(err) != "units" {
		t.Errorf("a change of unit gave %v", err)
	}
}

func TestRatesThatAreRefused(t *testing.T) {
	for text, want := range map[string]string{
		"": "amount", "late 500": "amount", "$1.50": "whole", "1.000": "whole", "1.000원": "whole", "99999999999999999999": "large", "십만만만원": "large",
		"$1000원": "units", "1000원 late $1": "units", "-500": "word", "1000 lat 500": "word", "1000 beers": "word", "on": "word",
		"1000 500": "which", "1 000": "which", "1,00": "which", "1000, late": "which", "1000 late 1 late 2": "which",
		"1000 a week": "per", "1000 per problem, late 500 per assignment": "per", "1000, cap 500 per problem": "per", strings.Repeat("1 ", 400): "long",
	} {
		if got, err := ParseRate(text, Rate{}); keyOf(err) != want {
			t.Errorf("%q: got %+v (error: %v), want the error %s", text, got, err, want)
		}
	}
}

func FuzzRate(f *testing.F) {
	f.Add("문제당 1만 5천원, late $1.00, cap 5k a week")
	f.Fuzz(func(t *testing.T, text string) {
		r, err := ParseRate(text, Rate{})
		if err != nil && keyOf(err) == "" || min(r.Missed, r.Late, r.Review, r.Cap) < 0 || max(r.Missed, r.Late, r.Review, r.Cap) > MaxAmount {
			t.Errorf("got %+v (error: %v)", r, err)
		}
	})
}
