package page

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"moobot/internal/function"
)

// quantity is what a phrase such as "arr의 원소의 길이" names.
type quantity struct {
	param int
	// path is as in a rule, and typ is that of its values.
	path string
	typ  function.Type
	// of is "len", "sum" or nothing.
	of string
}

func (r *reader) param(i int) quantity {
	return quantity{param: i, path: r.wide.Params[i].Name, typ: r.wide.Params[i].Type}
}

func (q quantity) isString() bool { return q.typ == function.Type{Kind: function.String} }
func (q quantity) hasItems() bool { return q.typ.IsList() || q.isString() }
func (q quantity) isTextual() bool {
	return q.typ.Kind == function.String || q.typ.Kind == function.Char
}

// isNumber reports whether a comparison can have it.
func (q quantity) isNumber() bool { return q.of != "" || !q.typ.IsList() && !q.isTextual() }

func (q quantity) at(index string) quantity {
	q.path += "[" + index + "]"
	if q.isString() {
		q.typ.Kind = function.Char
	}
	q.typ = q.typ.Item()
	return q
}

// items descends into a list, and leaves anything else as it is.
func (q quantity) items() quantity {
	if !q.typ.IsList() || q.of != "" {
		return q
	}
	return q.at(string(rune('i' + strings.Count(q.path, "["))))
}

func (q quantity) leaves() quantity {
	for q.typ.IsList() && q.of == "" {
		q = q.items()
	}
	return q
}

func (q quantity) length() quantity {
	if q.hasItems() {
		q.of = "len"
	}
	return q
}

// number is what a bound on the quantity is meant for. "1 ≤ s ≤ 10" is about the length of a string.
func (q quantity) number() quantity {
	if q.isTextual() {
		return q.length()
	}
	return q.leaves()
}

func (q quantity) String() string {
	if q.of == "" {
		return q.path
	}
	return q.of + "(" + q.path + ")"
}

func plus(term string, offset int64) string {
	switch {
	case offset > 0:
		return fmt.Sprintf("%s + %d", term, offset)
	case offset < 0:
		return fmt.Sprintf("%s - %d", term, -offset)
	}
	return term
}

// A marked text has a character of the private use area in place of each phrase
// that names quantities, so that patterns need not know how those are worded.
const (
	firstMark = '\ue000'
	maxMarks  = 40
	mark      = `[\x{e000}-\x{e0ff}]`
)

type marked struct {
	text       string
	quantities [][]quantity
}

func isMark(r rune) bool { return r >= firstMark && r < firstMark+0x100 }

// in returns the quantities of the marks in a piece of the text.
func (m marked) in(piece string) (all []quantity) {
	for _, r := range piece {
		if isMark(r) {
			all = append(all, m.quantities[r-firstMark]...)
		}
	}
	return all
}

var (
	nextName  = regexp.MustCompile(`^[A-Za-z_]\w*`)
	nextIndex = regexp.MustCompile(`^ ?\[(\d{1,3}|[a-z])\]`)
	subscript = regexp.MustCompile(`^(\w+?)(_?i|_\{i\})$`)
	joiner    = regexp.MustCompile(`^\s*(,|와|과|및|,? and)\s*`)
	// descriptor is a word after a name that narrows what is meant, or that says nothing.
	descriptor = regexp.MustCompile(`^(?:\s*의|\s+내의|에 (?:(?:들어 ?)?있는|담긴))?\s*(?:(?:각|모든) ?)?(?:` +
		`(행과 열의 (?:길이|크기|개수))|` +
		`((?:가로 ?(?:\(열\))?|열(?:\(\w+\))?)의? ?(?:길이|크기|개수))|` +
		`((?:(?:세로 ?(?:\(행\))?|행(?:\(\w+\))?|원소|숫자|정수|문자열|단어)의? ?개수|(?:세로 ?(?:\(행\))?|행(?:\(\w+\))?)?의? ?(?:길이|크기)|자릿수|\.length(?:\(\))?|\.size\(\)))|` +
		`(원소|요소|성분|문자열|단어|행)들?|` +
		`(값|숫자|정수|수|가격)들?|` +
		`(총?합)|` +
		`배열|리스트|범위)`)
	// lengthAfter is in "s는 길이가 5인 문자열".
	lengthAfter = regexp.MustCompile(`^(?:은|는)\s*(?:길이|크기)[가는]?`)
	lengthOf    = regexp.MustCompile(`(?i)\b(?:len\(([\w\[\]]+)\)|(?:the )?(?:length|size) of (\w+(?:\[\w\])*))|\|(\w+)\|`)
	sumOf       = regexp.MustCompile(`\bsum\((\w+)(?:\[i\])?\)`)
	itemsOf     = regexp.MustCompile(`(?i)\b(?:(?:all|each|every) (?:of )?(?:the )?)?(?:elements?|integers?|values?|numbers?|strings?|words?) (?:of|in) (\w+)(?:\[i\])?`)
)

// lookUp finds a parameter or an alias. LeetCode's a_i is copied as "ai".
func (r *reader) lookUp(name string) (quantity, bool) {
	if i := r.wide.Index(name); i >= 0 {
		return r.param(i), true
	}
	if q, ok := r.aliases[name]; ok {
		return q, true
	}
	if m := subscript.FindStringSubmatch(name); m != nil && r.wide.Index(m[1]) >= 0 {
		return r.param(r.wide.Index(m[1])).items(), true
	}
	for i, p := range r.wide.Params {
		if len(name) > 3 && (name+"s" == p.Name || name == p.Name+"s") {
			return r.param(i), true
		}
	}
	return quantity{}, false
}

func (r *reader) mark(text string) marked {
	text = strings.Map(func(c rune) rune {
		if isMark(c) {
			return -1
		}
		return c
	}, text)
	text = lengthOf.ReplaceAllString(text, "$1$2$3.length")
	text = itemsOf.ReplaceAllString(sumOf.ReplaceAllString(text, "${1}의 합"), "${1}의 원소")
	var m marked
	var out strings.Builder
	for text != "" {
		skip := len(nextName.FindString(text))
		if quoted := quotedValue.FindStringIndex(text); quoted != nil && quoted[0] == 0 {
			skip = quoted[1]
		}
		if found, rest := r.phrase(text); found != nil && len(m.quantities) < maxMarks {
			out.WriteRune(firstMark + rune(len(m.quantities)))
			m.quantities = append(m.quantities, found)
			text = rest
			continue
		}
		skip = max(skip, 1)
		out.WriteString(text[:skip])
		text = text[skip:]
	}
	m.text = out.String()
	return m
}

// name reads a name with its indexes at the start of a text.
func (r *reader) name(text string) (q quantity, rest string, ok bool) {
	name := nextName.FindString(text)
	// Pages put quotes around the names of strings, and around names of several words.
	if quoted := quotedValue.FindStringIndex(text); quoted != nil && quoted[0] == 0 && quoted[1] > 5 {
		name = text[:quoted[1]]
	}
	if q, ok = r.lookUp(strings.Trim(name, `"“”`)); !ok {
		return q, text, false
	}
	rest = text[len(name):]
	for m := nextIndex.FindStringSubmatch(rest); m != nil && q.hasItems(); m = nextIndex.FindStringSubmatch(rest) {
		q, rest = q.at(m[1]), rest[len(m[0]):]
	}
	return q, rest, true
}

// phrase reads names, and the words after them that they share.
func (r *reader) phrase(text string) (found []quantity, rest string) {
	q, rest, ok := r.name(text)
	if !ok {
		return nil, text
	}
	found = []quantity{q}
	for j := joiner.FindString(rest); j != "" && len(found) < maxParams; j = joiner.FindString(rest) {
		next, after, ok := r.name(rest[len(j):])
		// In "a < n, b != c", the comma parts two comparisons.
		if !ok || next.hasItems() != q.hasItems() || strings.Contains(j, ",") && strings.HasPrefix(strings.TrimSpace(after), "!=") {
			break
		}
		found, rest = append(found, next), after
	}
	if strings.HasPrefix(rest, ")의") || strings.HasPrefix(rest, ")는") || strings.HasPrefix(rest, ")은") {
		rest = rest[1:] // As in "표(board)의 값".
	}
	for m := descriptor.FindStringSubmatch(rest); m != nil; m = descriptor.FindStringSubmatch(rest) {
		found, rest = describe(found, m), rest[len(m[0]):]
	}
	return found, rest
}

func describe(found []quantity, descriptor []string) (described []quantity) {
	for _, q := range found {
		switch {
		case descriptor[1] != "":
			described = append(described, q.length())
			q = q.items().length()
		case descriptor[2] != "":
			q = q.items().length()
		case descriptor[3] != "":
			q = q.length()
		case descriptor[4] != "":
			q = q.items()
		case descriptor[5] != "":
			q = q.leaves()
		case descriptor[6] != "" && !q.isTextual():
			q.path = strings.TrimSuffix(q.path, "[i]")
			q.of = "sum"
		}
		described = append(described, q)
	}
	return described
}

var hangul = regexp.MustCompile(`\p{Hangul}`)

var tuple = regexp.MustCompile(`[\[(] ?((?:[A-Za-z_]\w*|"[^",]{3,30}")(?:, ?(?:[A-Za-z_]\w*|"[^",]{3,30}"))+) ?[\])]`)

// nameColumns learns the names in such as "queries의 원소는 [s, e] 꼴입니다".
func (r *reader) nameColumns(text string) {
	for _, m := range tuple.FindAllStringSubmatch(text, maxParams) {
		names := strings.Split(m[1], ",")
		if _, err := function.ParseValue(m[0]); err == nil && !hangul.MatchString(m[0]) {
			continue // It is a value, such as [true, false].
		}
		if r.readings += len(r.wide.Params); r.readings > maxReadings/2 {
			return
		}
		var owners, mentioned []quantity
		for i, p := range r.wide.Params {
			rows := r.param(i)
			if p.Type.Depth > 1 {
				rows = rows.items()
			}
			if p.Type.IsList() && r.holds(fmt.Sprintf("len(%s) = %d", rows.path, len(names))) {
				owners = append(owners, rows)
				if slices.Contains(identifier.FindAllString(text, -1), p.Name) {
					mentioned = append(mentioned, rows)
				}
			}
		}
		if len(mentioned) > 0 {
			owners = mentioned
		}
		if len(owners) != 1 || len(mentioned) == 0 && m[0][0] == '(' {
			continue
		}
		for column, name := range names {
			name = strings.Trim(name, ` "`)
			if _, taken := r.lookUp(name); !taken {
				r.aliases[name] = owners[0].at(strconv.Itoa(column))
				r.add(fmt.Sprintf("len(%s) = %d", owners[0].path, len(names)))
			}
		}
	}
}

var pathIndex = regexp.MustCompile(`\[(\w+)\]`)

// values returns those of all the examples.
func (r *reader) values(q quantity) (values []function.Value) {
	for _, e := range r.Examples {
		values = append(values, e.Args[q.param])
	}
	for _, m := range pathIndex.FindAllStringSubmatch(q.path, -1) {
		var items []function.Value
		for _, v := range values {
			if column, err := strconv.Atoi(m[1]); err != nil {
				items = append(items, v.Items()...)
			} else if column < len(v.Items()) {
				items = append(items, v.Items()[column])
			}
		}
		values = items
	}
	return values
}

// extent is the least and the greatest number or length in the examples, and how many there are.
func (r *reader) extent(q quantity) (least, most int64, count int) {
	var all []int64
	for _, v := range r.values(q) {
		switch {
		case q.typ.IsList():
			all = append(all, int64(len(v.Items())))
		case q.isString():
			all = append(all, int64(len([]rune(v.Text()))))
		case v.Float() != float64(v.Int()):
			all = append(all, v.Int()-1, v.Int()+1)
		default:
			all = append(all, v.Int())
		}
	}
	if len(all) == 0 {
		return 0, 0, 0
	}
	return slices.Min(all), slices.Max(all), len(all)
}
