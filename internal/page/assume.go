package page

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"moobot/internal/function"
	"moobot/internal/shape"
)

// assumer adds what holds in every example where the page may be saying more than was read.
// Too few assumptions blame right programs, and too many hide bugs.
type assumer struct {
	*reader
	// doubtful is whether some constraint is unread, or there are none.
	doubtful bool
	// open are the paths that the page left without an upper bound.
	open map[string]bool
	// unreadText is all that the page says beside its rules.
	unreadText string
}

// descriptive matches a line that explains rather than constrains.
var descriptive = regexp.MustCompile(`(?i)(의미|뜻|나타[냅낸])[^ ]*다\.?$|return|반환|정답이 .*클|수 있습니다\.?$|구분합니다|^the answer`)

func (r *reader) assume() {
	r.Rules = slices.DeleteFunc(r.Rules, r.isDropped)
	r.current = nil
	a := &assumer{reader: r, open: map[string]bool{}, unreadText: r.Statement}
	a.doubtful = len(r.Rules) == len(r.layout.rules(r.wide)) || r.Doubts() > 0
	for _, q := range a.all() {
		a.open[q.path] = !r.known(q.path).HasMost
	}
	for _, step := range []func(quantity){a.rows, a.lengths, a.graph, a.order, a.subsets, a.strings, a.marks, a.relations, a.ranges} {
		for i := range r.wide.Params {
			step(r.param(i))
		}
	}
}

func (r *reader) isDropped(rule string) bool { return slices.Contains(r.dropped, squeeze(rule)) }

// try assumes the first of the rules that holds in the examples.
func (a *assumer) try(rules ...string) bool {
	for _, rule := range rules {
		if slices.Contains(a.Rules, rule) || slices.Contains(a.Assumed, rule) {
			return true
		}
		if len(a.Rules)+len(a.Assumed) >= shape.MaxRules || a.isDropped(rule) || !a.holds(rule) {
			continue
		}
		// A correction need not hold in the examples, so it can contradict them.
		if len(a.typed) > 0 {
			if _, err := shape.Parse(a.wide, slices.Concat(a.Rules, a.Assumed, []string{rule})...); err != nil {
				continue
			}
		}
		a.Assumed = append(a.Assumed, rule)
		a.current = nil
		return true
	}
	return false
}

// hinted reports whether the page may say something that these words go with.
func (a *assumer) hinted(words *regexp.Regexp) bool {
	return len(a.Rules) == 0 || words.MatchString(a.unreadText)
}

// all returns each parameter, and its items at each depth.
func (a *assumer) all() (all []quantity) {
	for i := range a.wide.Params {
		q := a.param(i)
		for ; q.typ.IsList(); q = q.items() {
			all = append(all, q)
		}
		all = append(all, q)
	}
	return all
}

// counts are the numbers that a length or an index may go by: integer parameters, and the lengths of other lists.
func (a *assumer) counts(except quantity) (scalars, lengths []string) {
	for i := range a.wide.Params {
		if q := a.param(i); i != except.param && q.typ.IsInteger() {
			scalars = append(scalars, q.path)
		} else if i != except.param && q.hasItems() {
			lengths = append(lengths, q.length().String())
		}
	}
	return scalars, lengths
}

// related reports whether a rule that was read compares the two.
func (a *assumer) related(x, y string) bool {
	return slices.ContainsFunc(slices.Concat(a.Rules, a.Assumed), func(rule string) bool {
		return mentions(rule, x) && mentions(rule, y) && !strings.Contains(rule, x+", ") && !strings.Contains(rule, y+", ")
	})
}

func mentions(rule, term string) bool {
	return slices.Contains(strings.Fields(strings.ReplaceAll(rule, ",", " ")), term)
}

var (
	squareWords = regexp.MustCompile(`(?i)정사각 ?(행렬|배열|격자)|n ?[x×*] ?n|행과 열의 (크기|길이).{0,3}(같|동일)|square (matrix|grid)`)
	gridWords   = regexp.MustCompile(`(?i)격자|지도|맵|퍼즐판|미로|보드|게임판|직사각|가로|grid|board|maze|matrix`)
)

// maxTuple is the longest row whose columns may each mean something else.
const maxTuple = 4

// width is the length of a table's rows if they are tuples, and otherwise zero.
func (a *assumer) width(table quantity) int {
	if table.typ.Depth != 2 {
		return 0
	}
	if known := a.known(table.items().path); known.Least == known.Most && known.Most <= maxTuple {
		return int(known.Most)
	}
	return 0
}

// rows assumes the form of a table.
func (a *assumer) rows(table quantity) {
	rows := table.items()
	least, most, count := a.extent(rows)
	if !table.typ.IsList() || !rows.hasItems() || rows.isString() && !gridWords.MatchString(a.unreadText) && count < 6 {
		return
	}
	if known := a.known(rows.path); known.Least == known.Most {
		return
	}
	open := a.open[rows.path]
	scalars, _ := a.counts(table)
	switch {
	case (open && most > 2 || squareWords.MatchString(a.unreadText)) && (len(a.Examples) > 1 || most > maxTuple || len(scalars) == 0) && !hasSpace(a.values(rows)) && a.holds("square "+table.path):
		if most < 3 || table.isTextual() || !a.hinted(graphWords) || !a.try("symmetric "+table.path) {
			a.try("square " + table.path)
		} else {
			a.try(table.path+"[i][i] = 0", table.path+"[i][i] = 1")
		}
		a.open[rows.path] = false
	case open && least == most && count > 0 && (most <= maxTuple || len(a.Examples) > 1) && a.try(fmt.Sprintf("len(%s) = %d", rows.path, most)):
		a.open[rows.path] = false
	case !rows.isString() || gridWords.MatchString(a.unreadText) || open:
		a.try("rectangular " + table.path)
	}
}

// lengths ties a list's length, and that of its rows, to another number.
func (a *assumer) lengths(list quantity) {
	scalars, lengths := a.counts(list)
	for q := list; q.hasItems() && strings.Count(q.path, "[") < 2; q = q.items() {
		known := a.known(q.path)
		own := q.length().String()
		// Lists that go side by side are so common that the page may not say it.
		var rules []string
		for _, other := range a.all() {
			if other.param != q.param && q.typ.IsList() && other.typ.Depth == q.typ.Depth && len(a.Examples) > 1 &&
				strings.Count(other.path, "[") == strings.Count(q.path, "[") && !a.related(own, other.length().String()) {
				rules = append(rules, own+" = "+other.length().String())
			}
		}
		for _, offset := range []int64{0, -1} {
			for _, other := range slices.Concat(scalars, lengths) {
				// One example is little evidence against a range that the page gives.
				sure := a.open[q.path] || a.doubtful && offset == 0 && (len(a.Examples) > 1 || slices.Contains(lengths, other))
				if sure && (q.typ.IsList() || a.open[q.path]) && (offset == 0 || q.typ.Depth > 1 || len(a.Examples) > 1) && !a.related(own, other) {
					rules = append(rules, own+" = "+plus(other, offset))
				}
			}
		}
		if known.Least != known.Most && a.try(rules...) {
			a.open[q.path] = false
		}
		if !q.typ.IsList() {
			break
		}
	}
}

var (
	graphWords = regexp.MustCompile(`(?i)연결|간선|도로|노드|정점|트리|경기|edge|connect|node|road`)
	cycleWords = regexp.MustCompile(`(?i)모순|사이클|순환|cycl|\bDAG\b`)
)

func (a *assumer) graph(edges quantity) {
	if a.width(edges) < 2 || edges.isTextual() || !a.hinted(graphWords) || len(a.Rules) == 0 && len(a.wide.Params) == 1 {
		return
	}
	scalars, lengths := a.counts(edges)
	for _, n := range slices.Concat(scalars, lengths, []string{plus(edges.length().String(), 1)}) {
		for _, from := range []string{"", " from 0"} {
			nodes := edges.path + " " + n + from
			ends := fmt.Sprintf("1 <= %[1]s[i][0], %[1]s[i][1] <= %s", edges.path, n)
			if from != "" {
				ends = fmt.Sprintf("0 <= %[1]s[i][0], %[1]s[i][1] < %s", edges.path, n)
			}
			if !a.holds(ends) {
				continue
			}
			if !a.try("tree "+nodes, "connected "+nodes) && a.open[edges.leaves().path] {
				a.try(ends)
			}
			if cycleWords.MatchString(a.unreadText) {
				a.try("acyclic " + nodes)
			}
			a.try("simple "+edges.path, "simple "+edges.path+" directed", fmt.Sprintf("%[1]s[i][0] != %[1]s[i][1]", edges.path))
			return
		}
	}
}

var (
	distinctWords = regexp.MustCompile(`(?i)중복|서로 다[른릅르]|같은 .{1,20}(없|않)|겹치|유일|고유|distinct|unique|duplicate`)
	sortedWords   = regexp.MustCompile(`(?i)정렬(되어|된)|[순차]서?[대으]로 (주어|담|들어)|sorted`)
)

// order assumes that items are distinct or sorted, and that pairs are ordered.
func (a *assumer) order(list quantity) {
	_, longest, _ := a.extent(list)
	unread := strings.Join(a.Unread, "\n")
	if !list.typ.IsList() || !a.doubtful {
		return
	}
	if longest > 1 && (len(a.Rules) == 0 || distinctWords.MatchString(unread) || a.open[list.leaves().path] && distinctWords.MatchString(a.unreadText)) {
		if longest < 4 || !a.try("permutation "+list.path) {
			a.try("distinct " + list.path)
		}
	}
	if longest > 2 && list.typ.Depth == 1 && a.hinted(sortedWords) {
		a.try("sorted " + list.path)
	}
	rows := list.items()
	if _, _, count := a.extent(rows); a.width(list) < 2 || slices.ContainsFunc(a.Assumed, func(rule string) bool { return strings.HasPrefix(rule, "simple "+list.path) }) || count < 2 {
		return
	}
	if first, second := rows.at("0").path, rows.at("1").path; list.isTextual() {
		if a.holds("pattern " + list.path + " " + clock) {
			a.try("sorted " + rows.path)
			a.try("distinct " + rows.path)
		}
	} else if a.width(list) == maxTuple && a.holds(first+" <= "+rows.at("2").path) && a.holds(second+" <= "+rows.at("3").path) {
		a.try(first+" < "+rows.at("2").path, first+" <= "+rows.at("2").path)
		a.try(second+" < "+rows.at("3").path, second+" <= "+rows.at("3").path)
	} else if !a.related(first, second) {
		a.try(first+" < "+second, first+" <= "+second, first+" >= "+second)
	}
}

// subsets assumes that strings are taken from another list. Otherwise random ones would rarely match.
func (a *assumer) subsets(q quantity) {
	if _, _, count := a.extent(q.leaves()); q.typ.Kind != function.String && (!q.typ.IsList() || len(a.Rules) > 0) || count < 2 || !a.doubtful && count < 4 {
		return
	}
	for i, p := range a.wide.Params {
		if i == q.param || p.Type.Depth != 1 || p.Type.Kind != q.typ.Kind || a.known(a.param(i).items().path).Listed && a.takesFrom(i) {
			continue
		}
		if q.typ.Depth == 1 && a.related(q.length().String(), "len("+p.Name+")") && a.try("selection "+q.path+" "+p.Name) || a.try("subset "+q.path+" "+p.Name) {
			return
		}
	}
}

// takesFrom reports whether a parameter is itself assumed to be taken from another.
func (a *assumer) takesFrom(param int) bool {
	name := a.wide.Params[param].Name
	return slices.ContainsFunc(a.Assumed, func(rule string) bool {
		return strings.HasPrefix(rule, "subset "+name+" ") || strings.HasPrefix(rule, "selection "+name+" ")
	})
}

// columns returns a parameter's values: each column of a table of tuples, or else all together.
func (a *assumer) columns(param quantity) (columns []quantity) {
	for column := range a.width(param) {
		columns = append(columns, param.items().at(strconv.Itoa(column)))
	}
	if columns == nil {
		return []quantity{param.leaves()}
	}
	return columns
}

// relations keeps a number that the page leaves open below another, as an index or a count must be.
func (a *assumer) relations(param quantity) {
	scalars, lengths := a.counts(param)
	for _, q := range a.columns(param) {
		if least, most, _ := a.extent(q); !q.typ.IsInteger() || least < 0 || most <= 1 && param.typ.IsList() || a.known(q.path).HasMost {
			continue
		}
		others := lengths
		if param.typ.IsList() {
			others = slices.Concat(scalars, lengths)
		}
		for _, other := range others {
			if !a.related(q.path, other) && !a.related(param.length().String(), other) || param.typ.IsList() {
				a.try(q.path+" < "+other, q.path+" <= "+other)
			}
		}
		for _, other := range scalars {
			if !param.typ.IsList() && !a.related(q.path, other) {
				a.try(q.path + " <= " + other)
			}
		}
	}
}

// marks assumes that a grid has its start and its goal, and a list what the page says it has at least one of.
func (a *assumer) marks(param quantity) {
	unread := strings.Join(a.Unread, "\n")
	isGrid := param.items().hasItems() && a.width(param) == 0 && gridWords.MatchString(a.unreadText) && a.holds("rectangular "+param.path)
	if !param.hasItems() || !a.doubtful {
		return
	}
	var values []string
	for _, v := range a.values(param.leaves()) {
		if !param.isTextual() {
			values = append(values, v.JSON())
		}
		for _, letter := range v.Text() {
			values = append(values, quote(string(letter)))
		}
	}
	total := len(values)
	if values = slices.Compact(slices.Sorted(slices.Values(values))); len(values) > fewLetters || total < 2*len(values) {
		return
	}
	for _, value := range values {
		if isGrid && (param.isTextual() || once.MatchString(unread)) && a.try("once "+param.path+" "+value) {
			continue
		}
		if atLeastOnce.MatchString(unread) {
			a.try("contains " + param.path + " " + value)
		}
	}
	if corner := param.path + "[0][0]"; isGrid && startWords.MatchString(unread) {
		a.try(corner+" = 0", corner+" = 1")
	}
}

var startWords = regexp.MustCompile(`(?i)출발|시작|처음|start`)

// roomy is the upper bound for what has only a lower one, unless the examples are larger.
const roomy = 10

// ranges bounds whatever is still open by what the examples span.
func (a *assumer) ranges(param quantity) {
	var parts []quantity
	for q := param; q.typ.IsList(); q = q.items() {
		parts = append(parts, q)
	}
	for _, q := range append(parts, a.columns(param)...) {
		a.bound(q)
	}
}

func (a *assumer) bound(q quantity) {
	known := a.known(q.path)
	if _, longest, _ := a.extent(q); known.Listed && q.isString() && !known.HasMost && !a.takesFrom(q.param) {
		a.try(fmt.Sprintf("%s <= %d", q.length(), max(longest, 2*roomy))) // It has a pattern.
	}
	if known.Listed || q.typ.Kind == function.Bool && !q.hasItems() || q.typ == (function.Type{Kind: function.Char}) {
		return
	}
	term := q.length().String()
	hasLeast := known.HasLeast || slices.ContainsFunc(a.Rules, func(rule string) bool {
		// A length that an equation fixes has its bound from the other side.
		return strings.HasPrefix(rule, "0 <= ") && mentions(rule, term) || q.hasItems() && strings.HasPrefix(rule, term+" = ")
	})
	least, most, count := a.extent(q)
	if q.hasItems() && least == most && (count > 2 || most == 1 && q.isString()) && !known.HasMost && !hasLeast && a.try(fmt.Sprintf("%s = %d", term, most)) {
		return
	}
	if q.hasItems() && known.HasMost || least == most || !q.hasItems() && known.HasMost && least > 0 {
		least = min(least, 1)
	} else if q.hasItems() {
		least = min(least, 2)
	}
	if hasLeast || q.hasItems() {
		most = max(most, roomy)
	}
	switch {
	case !hasLeast && !known.HasMost:
		a.try(fmt.Sprintf("%d <= %s <= %d", least, term, most))
	case !hasLeast && (least > 0 || !q.hasItems()):
		a.try(fmt.Sprintf("%d <= %s", least, term))
	case !known.HasMost:
		a.try(fmt.Sprintf("%s <= %d", term, most))
	}
}
