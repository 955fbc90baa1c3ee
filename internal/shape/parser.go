package shape

import (
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"moobot/internal/function"
	"moobot/solver"
)

// maxOperands bounds the numbers and names in a chain, and so the work for each item of an input.
const maxOperands = 24

// parser reads one rule. After the first error it yields harmless values.
type parser struct {
	signature function.Signature
	text      string
	rest      string
	operands  int
	err       *Error
}

func newParser(signature function.Signature, text string) *parser {
	return &parser{signature: signature, text: text, rest: text}
}

func (p *parser) fail(reason solver.Text) {
	if p.err == nil {
		p.err = fault(p.text, reason)
	}
	p.rest = ""
}

func (p *parser) unexpected() {
	if p.atEnd() {
		p.fail(solver.Say("shape.cut"))
	}
	p.fail(solver.Say("shape.unexpected").With("found", solver.Clip(p.rest, 20)))
}

func (p *parser) atEnd() bool {
	p.rest = strings.TrimLeftFunc(p.rest, unicode.IsSpace)
	return p.rest == ""
}

func (p *parser) finish() {
	if !p.atEnd() {
		p.unexpected()
	}
}

// take reads the first of the tokens that comes next.
func (p *parser) take(tokens ...string) bool {
	p.atEnd()
	return slices.ContainsFunc(tokens, func(token string) (ok bool) {
		p.rest, ok = strings.CutPrefix(p.rest, token)
		return ok
	})
}

func (p *parser) expect(token string) {
	if !p.take(token) {
		p.unexpected()
	}
}

// match reads what an anchored pattern matches next.
func (p *parser) match(pattern *regexp.Regexp) string {
	p.atEnd()
	found := pattern.FindString(p.rest)
	p.rest = p.rest[len(found):]
	return found
}

var (
	nameToken     = regexp.MustCompile(`^[\pL_][\pL\d_]*`)
	indexToken    = regexp.MustCompile(`^\d{1,6}`)
	numberToken   = regexp.MustCompile(`^(\d{1,3}(,\d{3})+\b|\d[\d_]*(\.\d+)?([eE]\d{1,2})?)`)
	functionToken = regexp.MustCompile(`^(len|sum|min|max)\s*\(`)
)

func (p *parser) path() path {
	name := p.match(nameToken)
	index := p.signature.Index(name)
	if name == "" {
		p.unexpected()
	} else if index < 0 {
		p.fail(solver.Say("shape.unknown").With("name", solver.Clip(name, 40)).With("signature", p.signature.String()))
	}
	if p.err != nil {
		return path{steps: []step{{}}}
	}
	at := path{steps: []step{{index: index}}, typ: p.signature.Params[index].Type}
	for strings.HasPrefix(p.rest, "[") && p.take("[") { // After a space, it may start a pattern.
		if !hasItems(at.typ) {
			p.fail(solver.Say("shape.deep").With("param", p.signature.Params[index].String()))
		}
		if column, err := strconv.Atoi(p.match(indexToken)); err == nil {
			at = at.at(column)
		} else if letter := p.match(nameToken); letter != "" {
			at = at.everyAs(letter)
		} else {
			p.unexpected()
		}
		p.expect("]")
	}
	return at
}

// need fails unless the path is of the sort that the rule is about.
func (p *parser) need(ok bool, at path, sort solver.Text) {
	if !ok && p.err == nil {
		p.fail(solver.Say("shape.type").Nest("needed", sort).With("type", at.typ.String()))
	}
}

// chain reads such as "1 <= x, y < n".
func (p *parser) chain(r *rule) {
	left := p.list()
	for {
		kind, reversed := p.relation()
		right := p.list()
		for _, a := range left {
			for _, b := range right {
				if reversed {
					p.compare(r, b, kind, a)
				} else {
					p.compare(r, a, kind, b)
				}
			}
		}
		if left = right; p.atEnd() {
			return
		}
	}
}

func (p *parser) relation() (kind relation, reversed bool) {
	switch {
	case p.take("<=", "≤", "≦"):
		return atMost, false
	case p.take(">=", "≥", "≧"):
		return atMost, true
	case p.take("!=", "≠"):
		return unequal, false
	case p.take("==", "="):
		return equal, false
	case p.take("<"):
		return less, false
	case !p.take(">"):
		p.unexpected()
	}
	return less, true
}

// compare adds a comparison to the rule.
func (p *parser) compare(r *rule, left *expr, kind relation, right *expr) {
	c := &comparison{left: left, right: right, relation: kind, terms: slices.Concat(left.terms(), right.terms()), rule: r}
	if len(c.terms) == 0 {
		if !c.possible(nil) {
			p.fail(solver.Say("shape.unmet"))
		}
		return
	}
	c.deepest = slices.MaxFunc(c.terms, func(a, b *term) int { return len(a.path.letters) - len(b.path.letters) })
	for _, t := range c.terms {
		c.isFloat = c.isFloat || t.isFloat()
		if letters := t.path.letters; !slices.Equal(letters, c.deepest.path.letters[:len(letters)]) {
			p.fail(solver.Say("shape.letters"))
		}
	}
	r.comparisons = append(r.comparisons, c)
}

func (p *parser) list() []*expr {
	list := []*expr{p.sum().expr()}
	for p.take(",") {
		list = append(list, p.sum().expr())
	}
	return list
}

// operand keeps a constant exact until it is whole, for the sake of 2^63 - 1.
type operand struct {
	exact *big.Int
	other *expr
}

func (o operand) expr() *expr {
	switch {
	case o.exact == nil:
		return o.other
	case o.exact.IsInt64():
		return constant(o.exact.Int64())
	}
	return constant(extreme(o.exact.Sign() < 0))
}

func (p *parser) sum() operand {
	for a := p.product(); ; {
		switch {
		case p.take("+"):
			a = p.operate(a, '+', p.product())
		case p.take("-", "−", "–"):
			a = p.operate(a, '-', p.product())
		default:
			return a
		}
	}
}

func (p *parser) product() operand {
	for a := p.power(); ; {
		switch {
		case p.take("*", "×"):
			a = p.operate(a, '*', p.power())
		case p.take("/"):
			a = p.operate(a, '/', p.power())
		case p.take("%"):
			a = p.operate(a, '%', p.power())
		default:
			return a
		}
	}
}

func (p *parser) operate(a operand, op byte, b operand) operand {
	if op == '/' && b.exact == nil || (op == '/' || op == '%') && b.exact != nil && b.exact.Sign() <= 0 {
		p.fail(solver.Say("shape.divisor"))
		return a
	}
	if a.exact == nil || b.exact == nil {
		return operand{other: operate(a.expr(), op, b.expr())}
	}
	n := new(big.Int)
	exactly := map[byte]func(x, y *big.Int) *big.Int{'+': n.Add, '-': n.Sub, '*': n.Mul, '/': n.Div, '%': n.Mod}
	return operand{exact: exactly[op](a.exact, b.exact)}
}

func (p *parser) power() operand {
	if p.operands++; p.operands > maxOperands {
		p.fail(solver.Say("shape.long"))
	}
	if p.take("-", "−", "–") {
		return p.operate(operand{exact: new(big.Int)}, '-', p.power())
	}
	base := p.primary()
	if !p.take("^", "**") {
		return base
	}
	exponent, err := strconv.Atoi(p.match(indexToken))
	if err != nil || exponent > 64 || base.exact == nil || !base.exact.IsInt64() {
		p.fail(solver.Say("shape.power"))
		return base
	}
	return operand{exact: new(big.Int).Exp(base.exact, big.NewInt(int64(exponent)), nil)}
}

func (p *parser) primary() operand {
	if digits := p.match(numberToken); digits != "" {
		n, ok := new(big.Rat).SetString(strings.NewReplacer(",", "", "_", "").Replace(trimZeros(digits)))
		if !ok || !n.IsInt() {
			p.fail(solver.Say("shape.fraction"))
			return operand{exact: new(big.Int)}
		}
		return operand{exact: n.Num()}
	}
	if p.take("(") {
		defer p.expect(")")
		return p.sum()
	}
	if call := p.match(functionToken); call != "" {
		defer p.expect(")")
		return operand{other: p.call(call[:3])}
	}
	at := p.path()
	switch {
	case p.take(".length()", ".length", ".size()"):
		p.need(hasItems(at.typ), at, solver.Say("shape.sort.list"))
	case hasItems(at.typ):
		p.fail(solver.Say("shape.not_number").With("name", p.signature.Params[at.param()].Name))
	default:
		p.need(at.typ != charType, at, solver.Say("shape.sort.number"))
	}
	return operand{other: numberAt(at)}
}

// trimZeros keeps 010 from being octal.
func trimZeros(digits string) string {
	for len(digits) > 1 && digits[0] == '0' && unicode.IsDigit(rune(digits[1])) {
		digits = digits[1:]
	}
	return digits
}

// call reads the argument of len, sum, min or max.
func (p *parser) call(name string) *expr {
	ofLengths := name != "len" && p.take("len(")
	at := p.path()
	if ofLengths {
		p.expect(")")
	}
	if name == "len" || ofLengths {
		p.need(hasItems(at.typ), at, solver.Say("shape.sort.list"))
	}
	if name == "len" {
		return numberAt(at)
	}
	asNumbers := at
	if ofLengths {
		asNumbers.typ = function.Type{Kind: function.Int}
	}
	g, ok := groupOf(asNumbers)
	if ok {
		g.members, ok = g.members.downTo(isNumber)
	}
	p.need(ok, at, solver.Say("shape.sort.numbers"))
	if !ok {
		return constant(0)
	}
	return &expr{term: &term{path: g.scope, total: name, group: g}}
}

func isNumber(t function.Type) bool { return !hasItems(t) && t != charType }
