package page

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"moobot/internal/function"
	"moobot/internal/shape"
)

// maxLine is the longest line that is read as a constraint, in bytes.
const maxLine = 600

var clauseEnd = regexp.MustCompile(`(며|이고|있고|되고|으로|배열로|지만),\s|(이며|으며|이고)\s|(다)\.\s|\.\s+|;\s`)

var (
	columnNames  = regexp.MustCompile(`^[\w\[\]]+ ?= ?` + tuple.String() + `\.?$`)
	itemsDiffer  = regexp.MustCompile(`(\w+)\[i\] ?!= ?(\w+)\[j\]`)
	pointsDiffer = regexp.MustCompile(`^\((\w+), ?(\w+)\) ?!= ?\((\w+), ?(\w+)\)$`)
)

// read adds the rules of one line, and reports whether it understood the line.
// With guess, a range that names no parameter goes to one that has none.
func (r *reader) read(l line, guess bool) bool {
	typed := strings.Trim(l.text, " \t`")
	if _, err := shape.Parse(r.wide, typed); err == nil && !strings.ContainsAny(typed, "<≤≦>≥≧=") || err == nil && strings.HasPrefix(typed, "pattern") {
		return r.add(typed)
	}
	if len(l.plain) > maxLine {
		return false
	}
	text := r.normalise(l.plain)
	if !strings.ContainsFunc(text, func(c rune) bool { return c > 0x7f || c == '.' }) && r.add(text) {
		return true
	}
	if columnNames.MatchString(text) {
		return r.namesColumns(text)
	}
	if m := itemsDiffer.FindStringSubmatch(text); m != nil && m[1] == m[2] {
		return r.add("distinct " + m[1])
	}
	if m := pointsDiffer.FindStringSubmatch(text); m != nil {
		return r.add(m[1]+" != "+m[3], m[2]+" != "+m[4]) // Either is enough, and a rule cannot say "or".
	}
	understood, missed := false, false
	var subject []quantity
	for clause := range strings.SplitSeq(clauseEnd.ReplaceAllString(text, "$1$2$3\n"), "\n") {
		c := r.newClause(clause, subject, guess)
		ranged, described := c.read()
		ok := ranged || described
		understood = understood || ok
		missed = missed || !ranged && c.hasRange() || !ok && relation.MatchString(c.text)
		if subject = c.subject; subject != nil {
			r.context = subject
		}
	}
	// Such a line has given names to columns.
	return !missed && (understood || tuple.MatchString(text) && r.namesColumns(text))
}

func (r *reader) namesColumns(text string) bool {
	first, _, _ := strings.Cut(tuple.FindStringSubmatch(text)[1], ",")
	_, ok := r.aliases[strings.Trim(first, `"`)]
	return ok
}

// clause is part of a sentence, with what it is about.
type clause struct {
	*reader
	marked
	// subject may come from the clause before. predicate is the text after it.
	subject   []quantity
	predicate string
	inherited bool
	mayGuess  bool
}

var (
	// subjectEnd is marks, with the particle or verb that makes them the subject.
	subjectEnd  = regexp.MustCompile(`(` + mark + `(?:\s*(?:,|와|과|and)\s*` + mark + `)*)\)? ?(?:[은는이가을를도:]|에[는서]?|안에|(?:is|are|has|consists?|contains?|only|does|will)\b)`)
	bareSubject = regexp.MustCompile(`^(?:이는 |각각 |항상 |모두 )*(?:-?\d|` + mark + `)`)
	lengthNoun  = regexp.MustCompile(`(?:길이|크기)(?:\([^)]*\))?[가는]? ?$`)
	// itemNoun starts a clause about the items of the list last spoken of.
	itemNoun = regexp.MustCompile(`^(?:각|모든)? ?(?:원소|문자열|단어|숫자|행)`)
)

func (r *reader) newClause(text string, earlier []quantity, guess bool) *clause {
	c := &clause{reader: r, marked: r.mark(text), mayGuess: guess}
	// In "a의 길이(N)는", N is another name.
	c.text = remark.ReplaceAllStringFunc(c.text, func(found string) string {
		m := remark.FindStringSubmatch(found)
		if name := m[2] + m[3]; name != "" {
			r.aliases[name] = c.in(m[1])[0].number()
		}
		return m[1]
	})
	c.predicate = c.text
	if at := subjectEnd.FindStringSubmatchIndex(c.text); at != nil && at[0] < c.interval().start {
		c.subject, c.predicate = c.in(c.text[at[2]:at[3]]), c.text[at[3]:]
	} else {
		c.subject, c.inherited = earlier, true
	}
	return c
}

// read reports whether it found a range, and whether anything else.
func (c *clause) read() (ranged, described bool) {
	ranged = c.comparisons()
	ranged = c.bounds() || ranged
	for _, read := range []func() bool{c.parity, c.distinct, c.sorted, c.values, c.member, c.format} {
		described = read() || described
	}
	return ranged, described
}

func (c *clause) comparisons() bool {
	chains := c.chains()
	understood := len(chains) > 0
	for _, chain := range chains {
		understood = c.readChain(chain, c.mayGuess) && understood
	}
	if c.subject == nil && understood {
		c.subject = c.in(c.text)
		c.inherited = true
	}
	return understood
}

func (c *clause) hasRange() bool {
	in := c.interval()
	return in.high.terms != nil && !in.isSpan && !aboutAll.MatchString(c.text)
}

func numbers(quantities []quantity) []string {
	terms := make([]string, len(quantities))
	for i, q := range quantities {
		terms[i] = q.number().String()
	}
	return terms
}

func each(quantities []quantity, f func(quantity) quantity) []quantity {
	mapped := make([]quantity, len(quantities))
	for i, q := range quantities {
		mapped[i] = f(q)
	}
	return mapped
}

// wordy matches what stands between a subject and a range that is about something else, as in "s에는 단어가 1개 이상".
var (
	wordy    = regexp.MustCompile(`^(?:에[는서]?|안에) |[은는이가] .*[은는이가] `)
	notRange = regexp.MustCompile(`이상[의 ].*(?:존재|포함|있습|않|없)`)
	rowsOf   = regexp.MustCompile(`([A-Za-z]|` + mark + `) ?[x*X] ?([A-Za-z]|` + mark + `)`)
)

// bounds reads a range in words, or a single value.
func (c *clause) bounds() bool {
	if aboutAll.MatchString(c.text) || relation.MatchString(c.text) {
		return false
	}
	in := c.interval()
	if c.dimensions() || c.equality() {
		return true
	}
	if in.low.terms == nil && in.high.terms == nil || in.high.terms == nil && notRange.MatchString(c.text) {
		return false
	}
	before := c.text[:in.start]
	between := before[min(len(before), len(c.text)-len(c.predicate)):]
	switch {
	case c.subject != nil && lengthNoun.MatchString(before):
		return c.add(in.rule(numbers(each(c.subject, quantity.length))...))
	case in.isSpan && (c.subject == nil || c.subject[0].isTextual() && c.subject[0].of == ""):
		return false // "0부터 9까지의 숫자" is an alphabet.
	case c.subject != nil && (!c.inherited && !wordy.MatchString(between) || c.inherited && bareSubject.MatchString(c.text)):
		if c.subject[0].of == "" && c.subject[0].typ.IsList() && counting.MatchString(c.text) {
			return c.add(in.rule(numbers(each(c.subject, quantity.length))...))
		}
		return c.add(in.rule(numbers(c.subject)...))
	case in.high.terms == nil:
		return false
	case len(c.in(before)) > 0 && c.inherited && counting.MatchString(before) && c.in(before)[0].of == "len":
		return c.add(in.rule(numbers(c.in(before))...))
	}
	return c.mayGuess && c.guess(counting.MatchString(c.text), func(term string) string { return in.rule(term) })
}

// dimensions reads "maps는 n x m 크기".
func (c *clause) dimensions() bool {
	m := rowsOf.FindStringSubmatch(c.predicate)
	if m == nil || c.inherited || !c.subject[0].items().hasItems() || !c.subject[0].typ.IsList() {
		return false
	}
	table := c.subject[0]
	for i, q := range []quantity{table.length(), table.items().length()} {
		if known := c.in(m[i+1]); known != nil {
			c.add(q.String() + " = " + known[0].String())
		} else if i == 0 || m[1] != m[2] {
			c.aliases[m[i+1]] = q
		}
	}
	if m[1] == m[2] {
		return c.add("square " + table.path)
	}
	return c.add("rectangular " + table.path)
}

func (c *clause) equality() bool {
	if c.subject == nil || c.inherited {
		return false
	}
	subject := c.subject
	if lengthAfter.MatchString(c.predicate) {
		subject = each(subject, quantity.length)
	}
	terms := strings.Join(numbers(subject), ", ")
	if m := offsetBy.FindStringSubmatch(c.predicate); m != nil {
		sign := " + "
		if m[3] == "작" {
			sign = " - "
		}
		return c.add(terms + " = " + c.in(m[1])[0].String() + sign + m[2])
	}
	if sameSize.MatchString(c.predicate) && subject[0].of == "len" {
		return len(subject) > 1 && c.add(strings.Join(numbers(subject), " = ")) || c.add("rectangular "+strings.TrimSuffix(subject[0].path, "[i]"))
	}
	m := exactly.FindStringSubmatch(c.predicate)
	if m == nil || !subject[0].isNumber() || c.expressions(m[1]) == nil {
		return false
	}
	rule := terms + " = " + c.expressions(m[1])[0]
	// "road는 길이가 3인 배열" is said of its rows.
	return c.add(rule, strings.Replace(rule, ") =", "[i]) =", 1))
}

func (c *clause) parity() bool {
	m := parity.FindStringSubmatch(c.predicate)
	if m == nil || c.subject == nil || aboutAll.MatchString(c.text) || denial.MatchString(c.text) {
		return false
	}
	rest := " % 2 = 0"
	if m[1] != "" {
		rest = " % 2 = 1"
	} else if divisor := c.expressions(m[2]); divisor != nil {
		rest = " % " + divisor[0] + " = 0"
	}
	return c.addEach(c.subject, func(q quantity) []string {
		if strings.HasSuffix(m[0], "length") {
			q = q.length()
		}
		return []string{q.number().String() + rest}
	})
}

// addEach adds for each quantity the first of its rules that holds, and reports whether any was added.
func (c *clause) addEach(quantities []quantity, rules func(quantity) []string) bool {
	added := false
	for _, q := range quantities {
		added = c.add(rules(q)...) || added
	}
	return added
}

// about returns the subject, or else what was last spoken of, or else every parameter, as far as they are wanted.
func (c *clause) about(wanted func(quantity) bool) []quantity {
	var all []quantity
	for i := range c.wide.Params {
		all = append(all, c.param(i))
	}
	whole := func(q quantity) quantity {
		if q.of != "" {
			return c.param(q.param)
		}
		return q
	}
	if !c.inherited {
		return slices.DeleteFunc(each(c.subject, whole), func(q quantity) bool { return !wanted(q) })
	}
	for _, candidates := range [][]quantity{c.subject, c.in(c.text), c.context, all} {
		if found := slices.DeleteFunc(each(candidates, whole), func(q quantity) bool { return !wanted(q) }); len(found) > 0 {
			return found
		}
	}
	return nil
}

var (
	denial    = regexp.MustCompile(`(?i)않|없|아닙|\bnot?\b`)
	permitted = regexp.MustCompile(`(?i)수도? 있|\b(may|can|might)\b|not necessarily`)
	repeated  = regexp.MustCompile(`(?i)중복|겹치|(같은|동일한) .*(없|않)|(두 ?번|2개) 이상|duplicate|repeat`)
	unique    = regexp.MustCompile(`(?i)(서로|모두) 다[릅르른]|유일합|한 ?번씩|unique|distinct|permutation|strictly`)
	ascending = regexp.MustCompile(`(?i)오름차순|비내림차순|ascending|non-decreasing|increasing`)
	downward  = regexp.MustCompile(`(?i)내림차순|descending|decreasing|non-increasing`)
)

// list is the list that holds a quantity's values, or the quantity itself.
func (q quantity) list() string {
	if list, ok := strings.CutSuffix(q.path, "[j]"); ok {
		return list
	}
	return strings.TrimSuffix(q.path, "[i]")
}

func (c *clause) inList(q quantity) bool { return c.param(q.param).hasItems() }

func (c *clause) distinct() bool {
	if permitted.MatchString(c.text) || !unique.MatchString(c.text) && (!repeated.MatchString(c.text) || !denial.MatchString(c.text)) {
		return false
	}
	if !c.inherited && len(c.subject) > 1 && !c.inList(c.subject[0]) {
		return c.allDiffer(numbers(c.subject))
	}
	// "서로 다른 두 점" begins a sentence about something else.
	if c.inherited && !repeated.MatchString(c.text) && !strings.Contains(c.text, "다릅") || quotedValue.MatchString(c.text) {
		return false
	}
	return c.addEach(c.about(c.inList), func(q quantity) []string {
		if q.isString() && strings.HasSuffix(q.path, "[i]") && (c.inherited || strings.Contains(c.text, "알파벳")) || q.typ.IsList() && strings.Contains(c.text, "정수") {
			return []string{"distinct " + q.path, "distinct " + q.list()}
		}
		return []string{"distinct " + q.list()}
	})
}

func (c *clause) allDiffer(terms []string) bool {
	for i := 1; i < len(terms); i++ {
		if !c.add(strings.Join(terms[:i], ", ") + " != " + terms[i]) {
			return false
		}
	}
	return true
}

func (c *clause) sorted() bool {
	keyword := "sorted "
	if !ascending.MatchString(c.text) {
		keyword = "descending "
	}
	if !ascending.MatchString(c.text) && !downward.MatchString(c.text) || aboutAll.MatchString(c.text) || permitted.MatchString(c.text) {
		return false
	}
	return c.addEach(c.about(c.inList), func(q quantity) []string {
		if q.typ.IsList() {
			return []string{keyword + q.path}
		}
		return []string{keyword + q.list()}
	})
}

var (
	quotedValue = regexp.MustCompile(`"[^"]{1,40}"|'[^']{1,40}'|[“‘][^”’'"]{1,40}[”’'"]`)
	listing     = regexp.MustCompile(`(?i)이루어|이뤄|구성|중 ?하나|또는|혹은|만 (주어|존재|가집|포함|사용)|이외[에의]|표기|영문자입니다|문자입니다|consist|only|either|one of|\bor\b|\bis an? .*letter|are .*letters`)
	bareList    = regexp.MustCompile(`(?:^|[ 은는])((?:-?\d+|[A-Za-z]+)(?:(?:,| ?또는| ?혹은|과|와|,? or) ?(?:-?\d+|[A-Za-z]+))+)`)
	bareItem    = regexp.MustCompile(`-?\d+|[A-Za-z]+`)
	classes     = []struct {
		words   *regexp.Regexp
		letters string
	}{
		{regexp.MustCompile(`(?i)소문자|lower.?case`), "a-z"},
		{regexp.MustCompile(`(?i)대[·/, ]*소?문자|upper.?case`), "A-Z"},
		{regexp.MustCompile(`(?i)숫자|자연수|정수|digit|0 ?(부터|~|-) ?9`), "0-9"},
		{regexp.MustCompile(`(?i)공백|\bspaces?\b`), `" "`},
	}
	anyLetters = regexp.MustCompile(`(?i)알파벳|영문|영어|letters?\b`)
	lacking    = regexp.MustCompile(`^.*(없는|제외한) `)
)

// values reads an alphabet or a list of values.
func (c *clause) values() bool {
	if !listing.MatchString(c.text) || aboutAll.MatchString(c.text) || denial.MatchString(quotedValue.ReplaceAllString(lacking.ReplaceAllString(c.text, ""), "")) && !strings.Contains(c.text, "이외") {
		return false
	}
	predicate := lacking.ReplaceAllString(c.predicate, "")
	var listed []string
	for _, quoted := range quotedValue.FindAllString(predicate, -1) {
		letters := []rune(quoted)
		listed = append(listed, string(letters[1:len(letters)-1]))
	}
	bare := listed == nil
	if m := bareList.FindStringSubmatch(predicate); m != nil && bare {
		listed = slices.DeleteFunc(bareItem.FindAllString(m[1], -1), func(word string) bool { return word == "or" })
	}
	alphabet := alphabetIn(quotedValue.ReplaceAllString(predicate, ""))
	about := c.about(func(q quantity) bool { return q.isTextual() || listed != nil && (!c.inherited || c.inList(q)) })
	if c.inherited && c.subject == nil && c.in(c.text) == nil && itemNoun.MatchString(c.text) {
		c.context = nil
		about = c.about(quantity.isTextual)
	}
	return c.addEach(about, func(q quantity) []string {
		switch {
		case c.inherited && c.known(q.leaves().at("z").path).Listed:
			return nil
		case !q.isTextual():
			return []string{"one of " + q.path + ": " + strings.Join(listed, ", ")}
		case bare && alphabet != nil:
			return []string{"letters " + q.path + " " + strings.Join(alphabet, " ")}
		}
		return textRules(q, alphabet, listed)
	})
}

func alphabetIn(text string) (alphabet []string) {
	for _, class := range classes {
		if class.words.MatchString(text) {
			alphabet = append(alphabet, class.letters)
		}
	}
	if !slices.Contains(alphabet, "a-z") && !slices.Contains(alphabet, "A-Z") && anyLetters.MatchString(text) {
		alphabet = slices.Insert(alphabet, 0, "a-z", "A-Z")
	}
	return alphabet
}

// textRules are the ways to read values that are listed for strings, the narrowest first.
func textRules(q quantity, alphabet, listed []string) (rules []string) {
	if listed == nil {
		return nil
	}
	quoted := make([]string, len(listed))
	for i, value := range listed {
		quoted[i] = function.StringOf(value).JSON()
	}
	whole := "one of " + q.path + ": " + strings.Join(quoted, ", ")
	if slices.ContainsFunc(listed, func(value string) bool { return len([]rune(value)) > 1 }) {
		for i, value := range listed {
			listed[i] = regexp.QuoteMeta(value)
		}
		return []string{whole, fmt.Sprintf("pattern %s (%s)+", q.path, strings.Join(listed, "|"))}
	}
	letters := function.StringOf(strings.Join(listed, "")).JSON()
	// In "소문자 'a', 'b'", the class only describes the letters.
	rules = []string{whole, "letters " + q.path + " " + letters}
	if len(listed) == 1 {
		rules = nil
	}
	return append(rules, "letters "+q.path+" "+strings.Join(append(alphabet, letters), " "))
}

var (
	once        = regexp.MustCompile(`(?i)한 ?번씩?만? (등장|나|주어)|하나씩?만|(하나|1개)씩|정확히 (하나|한)|exactly one`)
	atLeastOnce = regexp.MustCompile(`(?i)(적어도|최소) ?(하나|한 ?개|1개)|(하나|한 개) 이상|반드시 .*포함|at least one`)
)

// member reads that a list holds a value.
func (c *clause) member() bool {
	keyword := "contains "
	if once.MatchString(c.text) {
		keyword = "once "
	} else if !atLeastOnce.MatchString(c.text) || denial.MatchString(c.text) {
		return false
	}
	values := quotedValue.FindAllString(c.text, maxParams)
	if strings.Contains(c.text, "true") {
		values = append(values, "true")
	}
	understood := false
	for _, value := range values {
		understood = c.addEach(c.about(c.inList), func(q quantity) []string { return []string{keyword + c.param(q.param).path + " " + value} }) || understood
	}
	return understood
}

var (
	leadingZero = regexp.MustCompile(`(?i)0["'”’]?(으로|로) 시작하지|leading zero`)
	oblong      = regexp.MustCompile(`직사각|rectang`)
	notValue    = regexp.MustCompile(`^[은는] (-?\d+)[이가] 아닙`)
)

// format reads what is said of a string's or a table's form.
func (c *clause) format() bool {
	switch m := notValue.FindStringSubmatch(c.predicate); {
	case leadingZero.MatchString(c.text):
		return c.addEach(c.about(quantity.isTextual), func(q quantity) []string {
			return []string{"pattern " + q.path + ` [1-9]\d*`, "pattern " + q.path + ` 0|[1-9]\d*`, "pattern " + q.path + ` -?[1-9]\d*`}
		})
	case oblong.MatchString(c.text) && !c.inherited:
		return c.add("rectangular " + c.subject[0].path)
	case m != nil && !c.inherited:
		return c.add(c.subject[0].number().String() + " != " + m[1])
	}
	return false
}
