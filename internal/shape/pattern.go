package shape

import (
	"regexp"
	"regexp/syntax"
)

// maxPatternSize bounds a pattern's program, and so the work for each letter.
const maxPatternSize = 1000

// pattern says that strings match a regular expression whole.
type pattern struct {
	at     path
	regexp *regexp.Regexp
	tree   *syntax.Regexp
}

func newPattern(at path, source string) (*pattern, bool) {
	tree, err := syntax.Parse(source, syntax.Perl)
	if err != nil || source == "" {
		return nil, false
	}
	if program, err := syntax.Compile(tree.Simplify()); err != nil || len(program.Inst) > maxPatternSize {
		return nil, false
	}
	whole, err := regexp.Compile(`^(?:` + source + `)$`)
	return &pattern{at, whole, tree}, err == nil
}

func (p *pattern) paths() []path { return []path{p.at} }

func (p *pattern) holds(root *node) bool {
	for n := range p.at.nodes(root) {
		if !p.regexp.MatchString(n.text()) {
			return false
		}
	}
	return true
}

func (p *pattern) mark(root *place) {
	for _, at := range root.find(p.at.steps) {
		at.pattern = p
	}
}

// maxRepeats is how much more often than it must a part repeats, unless it makes up the length.
const maxRepeats = 3

// spell appends a match. The outermost repetition goes on until the text has that length.
func (g *generator) spell(text []rune, re *syntax.Regexp, length int) []rune {
	if g.work++; g.work > maxWork {
		return text
	}
	switch re.Op {
	case syntax.OpLiteral:
		return append(text, re.Rune...)
	case syntax.OpCharClass:
		return append(text, g.letterIn(re.Rune))
	case syntax.OpAnyChar, syntax.OpAnyCharNotNL:
		return append(text, g.letterIn([]rune{'a', 'z'}))
	case syntax.OpAlternate:
		return g.spell(text, re.Sub[g.below(len(re.Sub))], length)
	case syntax.OpCapture, syntax.OpConcat:
		for i, sub := range re.Sub {
			if i < len(re.Sub)-1 && repeats(re.Sub[len(re.Sub)-1]).hi > 1 {
				text = g.spell(text, sub, 0) // The last part makes up the length.
			} else {
				text = g.spell(text, sub, length)
			}
		}
		return text
	case syntax.OpStar, syntax.OpPlus, syntax.OpQuest, syntax.OpRepeat:
		allowed := repeats(re)
		if length == 0 || allowed.hi == 1 {
			allowed = point(g.in(allowed.meet(span{0, allowed.lo + maxRepeats})))
		}
		for i := int64(0); i < allowed.hi && (i < allowed.lo || len(text) < length) && g.work <= maxWork; i++ {
			text = g.spell(text, re.Sub[0], 0)
		}
		return text
	default:
		return text
	}
}

// repeats is how often an expression repeats its operand.
func repeats(re *syntax.Regexp) span {
	switch {
	case re.Op == syntax.OpStar:
		return span{0, MaxItems}
	case re.Op == syntax.OpPlus:
		return span{1, MaxItems}
	case re.Op == syntax.OpQuest:
		return span{0, 1}
	case re.Op == syntax.OpRepeat && re.Max < 0:
		return span{int64(re.Min), MaxItems}
	case re.Op == syntax.OpRepeat:
		return span{int64(re.Min), int64(re.Max)}
	}
	return point(1)
}

// letterIn chooses from pairs of a first and a last letter, and prefers printable ASCII.
func (g *generator) letterIn(ranges []rune) rune {
	var printable, others []span
	for i := 0; i < len(ranges); i += 2 {
		whole := span{int64(ranges[i]), int64(ranges[i+1])}
		if part := whole.meet(span{' ', '~'}); !part.empty() {
			printable = append(printable, part)
		}
		others = append(others, whole)
	}
	if printable == nil {
		printable = others
	}
	if printable == nil {
		return '?' // Nothing matches, as validation will say.
	}
	return rune(g.in(printable[g.below(len(printable))]))
}
