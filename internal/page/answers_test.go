package page_test

import "testing"

func TestWhichAnswersAreRight(t *testing.T) {
	type answers struct {
		outer, inner bool
		ambiguity    string
	}
	for statement, want := range map[string]answers{
		"List the pairs in any order.":                        {outer: true},
		"Put the cards into groups, in any order.":            {outer: true, inner: true},
		"List the permutations of each subset, in any order.": {outer: true},
		"Put the cards into groups.":                          {},
		"Every deck has exactly one solution.":                {ambiguity: "page.unique_answer"},
		"There is only one valid answer.":                     {ambiguity: "page.unique_answer"},
		"정답은 항상 유일합니다.":                                       {ambiguity: "page.unique_answer"},
		"카드의 번호는 유일합니다.":                                      {},
		"If hands tie, return any of them.":                   {ambiguity: "page.several_answers"},
		"The other hand is also a valid answer.":              {ambiguity: "page.several_answers"},
		"여러 개라면 아무거나 반환하세요.":                                  {ambiguity: "page.several_answers"},
		"카드를 아무거나 한 장 뽑습니다.":                                  {},
	} {
		p := read(t, statement+"\nInput: cards = [1,2]\nOutput: [[1,2]]", nil)
		if got := (answers{p.AnyOrder, p.AnyInnerOrder, p.Ambiguity.Key}); got != want {
			t.Errorf("%s: got %+v, want %+v", statement, got, want)
		}
	}
}
