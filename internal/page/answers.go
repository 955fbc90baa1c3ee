package page

import (
	"regexp"

	"moobot/solver"
)

var (
	anyOrder     = regexp.MustCompile(`(?i)in any order|order (of .{1,40} )?does(n't| not) matter|순서는 상관\s?없`)
	groups       = regexp.MustCompile(`(?i)\b(group|triplet|quadruplet|subset|combination)s?\b|그룹|부분 ?집합|조합`)
	permutations = regexp.MustCompile(`(?i)permutation|순열`)
	// uniqueAnswer needs a word for the answer, since pages also call items unique.
	uniqueAnswer = regexp.MustCompile(`(?i)(exactly|only) one (valid |correct )?(solution|answer)|unique (solution|answer)\b|` +
		`(solution|answer) (is|will be) (always |guaranteed to be )?unique|` +
		`(정?답|\s해|방법)[은는이가] ?(항상 |언제나 |오직 |단 )*(유일|하나(뿐|만 존재|밖에))|유일한 (정?답|해[가는를])|유일하게 (결정|정해)`)
	severalAnswers = regexp.MustCompile(`(?i)also an? (valid|correct|accepted) (answer|solution|output)|\b(return|print|output) any\b( of them)?|` +
		`아무 ?(거|것이)나.{0,20}(출력|반환|리턴|return)`)
)

// readAnswers settles which results are as good as one another.
func (p *Page) readAnswers() {
	p.AnyOrder = p.Signature.Result.IsList() && anyOrder.MatchString(p.Statement)
	p.AnyInnerOrder = p.AnyOrder && p.Signature.Result.Depth > 1 && groups.MatchString(p.Statement) && !permutations.MatchString(p.Statement)
	if words := severalAnswers.FindString(p.Statement); words != "" {
		p.Ambiguity = solver.Say("page.several_answers").With("words", words)
	} else if words := uniqueAnswer.FindString(p.Statement); words != "" {
		p.Ambiguity = solver.Say("page.unique_answer").With("words", words)
	}
}
