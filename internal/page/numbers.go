package page

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"moobot/internal/function"
)

var (
	grouped = regexp.MustCompile(`\b\d{1,3}([,']\d{3})+\b`)
	myriads = regexp.MustCompile(`\b(\d+) ?(천만|백만|십만|천|만|억|조)( ?(이상|이하|미만|보다|개|명))`)
	zeros   = map[string]int{"천": 3, "만": 4, "십만": 5, "백만": 6, "천만": 7, "억": 8, "조": 12}
	// flatPower is what copying makes of 10^4 or 2^31.
	flatPower = regexp.MustCompile(`(^|[^\d^."'])(?:10([3-9]|1[0-8])|2(3[0-2]|6[34]))\b`)
	signs     = strings.NewReplacer("≤", "<=", "≦", "<=", "≥", ">=", "≧", ">=", "≠", "!=", "==", "=", "＜", "<", "＞", ">", "−", "-", "–", "-", "×", "*", "⋅", "*", "·", "*", "∼", "~")
	longZeros = regexp.MustCompile(`\b10{6,}\b`)
)

// normalise spells numbers and signs as rules do.
func (r *reader) normalise(text string) string {
	if text = signs.Replace(text); r.flattened {
		text = flatPower.ReplaceAllStringFunc(text, func(found string) string {
			m := flatPower.FindStringSubmatch(found)
			if m[2] != "" {
				return m[1] + "10^" + m[2]
			}
			return m[1] + "2^" + m[3]
		})
	}
	text = grouped.ReplaceAllStringFunc(text, strings.NewReplacer(",", "", "'", "").Replace)
	text = myriads.ReplaceAllStringFunc(text, func(found string) string {
		m := myriads.FindStringSubmatch(found)
		return m[1] + strings.Repeat("0", zeros[m[2]]) + m[3]
	})
	return longZeros.ReplaceAllStringFunc(text, func(digits string) string { return "10^" + strconv.Itoa(len(digits)-1) })
}

// arithmetic is a bound: numbers and marks, with operators between them.
const (
	operand    = `\(*-? ?(?:\d+(?:e\d+)?(?:\^\d+)?|` + mark + `)\)*`
	arithmetic = operand + `(?: ?[-+*/] ?` + operand + `)*`
	unit       = `(?: ?(?:개|명|편|대|자리|글자|문제|회|분|초|원|번|일|칸|층|점|마리|장|곡|kg|cm|km|m))?`
)

var (
	wholeBound = regexp.MustCompile(`^` + arithmetic + `$`)
	smallestOf = regexp.MustCompile(`^min ?[({](.*),(.*)[)}]$`)
	remark     = regexp.MustCompile(`(` + mark + `) ?\((?: ?= ?([A-Za-z]) ?|([A-Za-z])|[^()<>]*\p{Hangul}[^()<>]*)\)`)
	relation   = regexp.MustCompile(`<=|>=|!=|<|>|=`)
	// chainEnd finds where words go on after the last bound, and chainStart where the first begins.
	chainEnd   = regexp.MustCompile(`^ ?(?:min ?[({][^)}]*[)}]|` + arithmetic + `(?:, ?` + arithmetic + `)*|[A-Za-z]\w*)`)
	chainStart = regexp.MustCompile(`(?:` + arithmetic + `(?:, ?` + arithmetic + `)*|\b[A-Za-z]\w*) ?$`)
	// glued is a bound such as "5n" or "n2", where copying has lost an exponent.
	glued = regexp.MustCompile(`^(\w|` + mark + `|!|\.\d|\^)`)
)

// expressions spells a bound as rules do, once for each quantity that it names. It fails on anything else.
func (m marked) expressions(bound string) []string {
	bound = strings.TrimSpace(bound)
	for strings.Count(bound, "(") > strings.Count(bound, ")") && bound[0] == '(' {
		bound = bound[1:]
	}
	for strings.Count(bound, "(") < strings.Count(bound, ")") && bound[len(bound)-1] == ')' {
		bound = bound[:len(bound)-1]
	}
	if !wholeBound.MatchString(bound) {
		return nil
	}
	all := []string{""}
	for _, c := range bound {
		pieces := []string{string(c)}
		if isMark(c) {
			pieces = nil
			for _, q := range m.in(string(c)) {
				pieces = append(pieces, q.number().String())
			}
		}
		var longer []string
		for _, start := range all[:min(len(all), maxParams)] {
			for _, piece := range pieces {
				longer = append(longer, start+piece)
			}
		}
		all = longer
	}
	return all
}

// link is one operand of a chain, with the relation before it. It has no terms if it was not understood.
type link struct {
	relation string
	terms    []string
	text     string
	// quantities are set if the operand is nothing else.
	quantities []quantity
}

func (m marked) link(relation, text string) link {
	l := link{relation: relation, text: strings.Trim(text, " ()")}
	if inner := smallestOf.FindStringSubmatch(strings.TrimSpace(text)); inner != nil && strings.HasPrefix(relation, "<") {
		text = inner[1] + "," + inner[2]
	}
	for piece := range strings.SplitSeq(text, ",") {
		terms := m.expressions(piece)
		if terms == nil {
			return link{relation: relation, text: l.text}
		}
		l.terms = append(l.terms, terms...)
	}
	if len([]rune(l.text)) == 1 {
		l.quantities = m.in(l.text)
	}
	return l
}

// chains finds comparisons such as "1 <= k <= n", also in the middle of a sentence.
func (m marked) chains() (chains [][]link) {
	pieces, relations := relation.Split(m.text, -1), relation.FindAllString(m.text, -1)
	if len(relations) == 0 {
		return nil
	}
	chain := []link{m.link("", chainStart.FindString(pieces[0]))}
	for i, piece := range pieces[1:] {
		head := chainEnd.FindString(piece)
		if glued.MatchString(piece[len(head):]) {
			head = ""
		}
		if i == len(relations)-1 {
			// In "1 <= c <= 9, c는 자연수", the second c starts a sentence.
			if first, _, ok := strings.Cut(head, ","); ok && len(m.in(first)) == 0 && !strings.Contains(head, "min") {
				head = first
			}
			return append(chains, append(chain, m.link(relations[i], head)))
		}
		whole := m.link(relations[i], piece)
		first, rest, hasComma := strings.Cut(head, ",")
		parted := hasComma && (len(m.in(first)) == 0 || len(m.in(rest)) == 0 || relations[i+1] == "!=")
		if tail := chainStart.FindString(piece); parted || whole.terms == nil && head != "" && tail != "" && len(head)+len(tail) < len(piece) {
			if parted {
				tail = piece[len(first)+1:]
			}
			chains = append(chains, append(chain, m.link(relations[i], first)))
			chain = []link{m.link("", tail)}
			continue
		}
		chain = append(chain, whole)
	}
	return chains
}

// readChain adds the parts of a chain that it understands, and reports whether those are all.
func (r *reader) readChain(chain []link, guess bool) bool {
	chain, named := r.withoutSynonyms(chain)
	if len(chain) == 3 && chain[1].terms == nil && guess && chain[0].terms != nil && chain[2].terms != nil {
		return r.guess(counting.MatchString(chain[1].text+" "), func(term string) string {
			return spell([]link{chain[0], {relation: chain[1].relation, terms: []string{term}}, chain[2]})
		})
	}
	// "1 <= a != b <= n" bounds both.
	if len(chain) == 4 && chain[2].relation == "!=" && chain[1].terms != nil && chain[2].terms != nil {
		both := link{relation: chain[1].relation, terms: slices.Concat(chain[1].terms, chain[2].terms)}
		return r.readChain([]link{chain[0], both, chain[3]}, guess) && r.add(spell(chain[1:3]))
	}
	whole := len(chain) > 1 || named
	start := 0
	for end := range len(chain) + 1 {
		if end < len(chain) && chain[end].terms != nil {
			continue
		}
		if end-start > 1 && !r.add(spell(chain[start:end])) || end < len(chain) {
			whole = false
		}
		start = end + 1
	}
	return whole
}

// withoutSynonyms takes "= n" and "= 친구들의 수" out of a chain, and learns the new name.
func (r *reader) withoutSynonyms(chain []link) (rest []link, named bool) {
	for i := 1; i < len(chain); i++ {
		a, b := chain[i-1], chain[i]
		if a.terms == nil {
			a, b = b, a
		}
		if chain[i].relation != "=" || len(a.quantities) != 1 || b.terms != nil || b.text == "" && len(chain) == 2 {
			continue
		}
		if nameWord.MatchString(b.text) {
			r.aliases[b.text] = a.quantities[0].number()
			named = true
			// Every row has the length m.
			if q := a.quantities[0]; q.of == "len" && strings.HasSuffix(q.path, "[i]") {
				r.add("rectangular " + strings.TrimSuffix(q.path, "[i]"))
			}
		}
		a.relation = chain[i-1].relation
		chain = slices.Replace(slices.Clone(chain), i-1, i+1, a)
		i--
	}
	return chain, named
}

func spell(chain []link) string {
	var rule strings.Builder
	for i, l := range chain {
		if i > 0 {
			rule.WriteString(" " + l.relation + " ")
		}
		rule.WriteString(strings.Join(l.terms, ", "))
	}
	return rule.String()
}

var (
	atLeast  = regexp.MustCompile(`(?i)(` + arithmetic + `)` + unit + ` ?(?:(이상|보다 ?(?:크거나 같|같거나 [크큰큽]))|초과|보다 ?[크큰큽])|(?:(최소|at least) ?|greater than )(` + arithmetic + `)`)
	atMost   = regexp.MustCompile(`(?i)(` + arithmetic + `)` + unit + ` ?(?:(이하|보다 ?(?:작거나 같|같거나 작)|[을를] 넘지 않)|미만|보다 ?작)|(?:(최대|at most|not exceed) ?|less than )(` + arithmetic + `)`)
	fromTo   = regexp.MustCompile(`(?i)(` + arithmetic + `)` + unit + ` ?(?:부터|~) ?(` + arithmetic + `)|(?:between |from |range \[)(` + arithmetic + `)(?: and | to |, ?)(` + arithmetic + `)`)
	natural  = regexp.MustCompile(`(?i)자연수|양의 정수|양수|positive integer`)
	exactly  = regexp.MustCompile(`^[^\d<=>]{0,8}?(?:항상 |모두 )?(` + arithmetic + `)` + unit + ` ?(?:입니다|이다|인 |이고|이며|$|[와과] 같[습다으])`)
	offsetBy = regexp.MustCompile(`(` + mark + `)보다 (\d+) ?(?:만큼 )?(?:더 )?(작|[크큽])`)
	sameSize = regexp.MustCompile(`^(?:은|는|가|이)? ?(?:서로 |모두 |항상 )*(?:같[습다으고]|동일)`)
	parity   = regexp.MustCompile(`(?i)(홀수|is odd|odd length)|짝수|is even|even length|(` + arithmetic + `)` + unit + ` ?(?:의 배 ?수|단위)`)
	counting = regexp.MustCompile(`개수|길이|크기|높이|대수|[의 ]수[는 ]|\d ?(개|명|편|대|자리|글자|문제|마리)`)
	aboutAll = regexp.MustCompile(`(?i)return|반환|정답|결과|answer|경우|라면|이면`)
)

// interval is a range in words. An end that is not given has no relation.
type interval struct {
	low, high link
	// start is where it begins in the text.
	start int
	// isSpan is set for "from a to b", which is said of much else too.
	isSpan bool
}

func (m marked) interval() interval {
	in := interval{start: len(m.text)}
	end := func(pattern *regexp.Regexp) link {
		found, at := pattern.FindStringSubmatch(m.text), pattern.FindStringIndex(m.text)
		if found == nil || strings.HasSuffix(m.text[:at[0]], ".") {
			return link{}
		}
		in.start = min(in.start, at[0])
		if found[2]+found[3] != "" {
			return m.link("<=", found[1]+found[4])
		}
		return m.link("<", found[1]+found[4])
	}
	in.low, in.high = end(atLeast), end(atMost)
	if found := fromTo.FindStringSubmatch(m.text); found != nil && in.start == len(m.text) {
		in = interval{m.link("<=", found[1]+found[3]), m.link("<=", found[2]+found[4]), strings.Index(m.text, found[0]), true}
	}
	if at := natural.FindStringIndex(m.text); at != nil && in.low.terms == nil {
		in.low = m.link("<=", "1")
		in.start = min(in.start, at[0])
	}
	return in
}

func (in interval) rule(terms ...string) string {
	chain := []link{{relation: in.low.relation, terms: terms}}
	if in.low.terms != nil {
		chain = slices.Insert(chain, 0, in.low)
	}
	if in.high.terms != nil {
		chain = append(chain, in.high)
	}
	return spell(chain)
}

// guess applies a range to the first quantity that has none and whose examples fit it.
// A count is likelier to be a length than an item.
func (r *reader) guess(counts bool, rule func(term string) string) bool {
	var likely, others []string
	for i := range r.wide.Params {
		q := r.param(i)
		for ; q.typ.IsList(); q = q.items() {
			least, most, _ := r.extent(q)
			isTuple := q.path != r.param(i).path && least == most && most <= maxTuple
			if counts && !isTuple && !r.known(q.path).HasMost {
				likely = append(likely, rule(q.length().String()))
			}
		}
		switch {
		case r.known(q.path).HasMost || q.typ.Kind == function.Bool || q.isTextual() && !counts:
		case counts && r.wide.Params[i].Type.IsList() && !q.isTextual():
			others = append(others, rule(q.number().String()))
		default:
			likely = append(likely, rule(q.number().String()))
		}
	}
	return r.add(append(likely, others...)...)
}
