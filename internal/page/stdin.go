package page

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"moobot/internal/function"
	"moobot/solver"
)

// layout says how a whole program's input is made of arguments.
type layout []part

// part is a line of scalars, a line that holds one list, or a list with a line for each item.
type part struct {
	// scalars is their number, or zero for a list.
	scalars int
	rows    bool
	// count is the scalar that gives a list's length when offset is added, or -1.
	count, offset int
	// values has those of each argument, for each example.
	values [][]function.Value
}

func (l layout) write(args function.Args) string {
	var text strings.Builder
	writeLine := func(values ...function.Value) {
		for i, v := range values {
			if i > 0 {
				text.WriteByte(' ')
			}
			if v.Kind() == function.String {
				text.WriteString(v.Text())
			} else {
				text.WriteString(v.JSON())
			}
		}
		text.WriteByte('\n')
	}
	for _, p := range l {
		switch {
		case p.scalars > 0:
			writeLine(args[:p.scalars]...)
		case !p.rows:
			writeLine(args[0].Items()...)
		default:
			for _, item := range args[0].Items() {
				if item.Kind() == function.List {
					writeLine(item.Items()...)
				} else {
					writeLine(item)
				}
			}
		}
		args = args[len(p.values):]
	}
	return text.String()
}

// describe gives such as "n m / a[0] a[1] … / b[0] / b[1] / …".
func (l layout) describe(s function.Signature) string {
	var lines []string
	params := s.Params
	for _, p := range l {
		var names []string
		for _, param := range params[:len(p.values)] {
			names = append(names, param.Name)
		}
		switch {
		case p.scalars > 0:
			lines = append(lines, strings.Join(names, " "))
		case p.rows:
			lines = append(lines, names[0]+"[0]", names[0]+"[1]", "…")
		default:
			lines = append(lines, fmt.Sprintf("%[1]s[0] %[1]s[1] …", names[0]))
		}
		params = params[len(p.values):]
	}
	return strings.Join(lines, " / ")
}

// rules tie each list to its count.
func (l layout) rules(s function.Signature) []string {
	var rules []string
	at := 0
	for _, p := range l {
		if p.scalars == 0 && p.count >= 0 {
			rules = append(rules, fmt.Sprintf("len(%s) = %s", s.Params[at].Name, plus(s.Params[p.count].Name, int64(p.offset))))
		}
		at += len(p.values)
	}
	return rules
}

const (
	// maxScalars is the most values on a line that no count explains, and that is still no list.
	maxScalars = 5
	// maxLooseLines is the most lines of scalars. More are likely a list or several cases, misread.
	maxLooseLines = 3
	maxLayouts    = 2000
)

// layoutSearch tries layouts on all the examples at once, those that explain lines by counts first.
type layoutSearch struct{ tried int }

// words are an input's lines, cut at spaces.
type words [][]string

func (s *layoutSearch) extend(l layout, rest []words, loose int) layout {
	done := func(w words) bool { return len(w) == 0 }
	if !slices.ContainsFunc(rest, func(w words) bool { return !done(w) }) {
		return l
	}
	var known [][]function.Value
	for _, p := range l {
		known = append(known, p.values...)
	}
	var options []part
	for _, offset := range []int{0, -1} {
		// A count that has no list yet is the likelier.
		for _, used := range []bool{false, true} {
			for i, values := range known {
				if values[0].Kind() == function.Int && used == slices.ContainsFunc(l, func(p part) bool { return p.count == i }) {
					options = append(options, part{count: i, offset: offset, rows: true}, part{count: i, offset: offset})
				}
			}
		}
	}
	if !done(rest[0]) && loose < maxLooseLines {
		if width := len(rest[0][0]); width <= maxScalars && width > 0 {
			options = append(options, part{count: -1, scalars: width})
		}
		options = append(options, part{count: -1})
	}
	for _, p := range options {
		if s.tried++; s.tried > maxLayouts || len(known)+max(p.scalars, 1) > maxParams {
			break
		}
		after, ok := p.read(known, rest)
		next := loose
		if p.count < 0 {
			next++
		}
		if ok {
			if whole := s.extend(append(slices.Clip(l), p), after, next); whole != nil {
				return whole
			}
		}
	}
	return nil
}

// read takes the part's values from each example, and returns what is left of them.
func (p *part) read(known [][]function.Value, rest []words) ([]words, bool) {
	after := make([]words, len(rest))
	taken := make([]words, len(rest))
	for i, lines := range rest {
		height, width := int64(1), int64(p.scalars)
		if p.count >= 0 && p.rows {
			height = known[p.count][i].Int() + int64(p.offset)
		} else if p.count >= 0 {
			width = known[p.count][i].Int() + int64(p.offset)
		}
		if height < 0 || height > int64(len(lines)) || !p.rows && (p.count >= 0 || width > 0) && width != int64(len(lines[0])) {
			return nil, false
		}
		taken[i], after[i] = lines[:height], lines[height:]
		if slices.ContainsFunc(taken[i], func(line []string) bool {
			return len(line) != len(lines[0]) && wordValue(line[0]).Kind() == function.Int
		}) {
			return nil, false // Rows of numbers have one length, unless they are something else.
		}
	}
	for column := range p.scalars {
		p.values = append(p.values, make([]function.Value, len(rest)))
		for i, lines := range taken {
			p.values[column][i] = wordValue(lines[0][column])
		}
	}
	if p.scalars == 0 {
		p.values = [][]function.Value{lists(taken, p.rows)}
	}
	return after, !slices.ContainsFunc(p.values, func(values []function.Value) bool {
		t, ok := function.Infer(values...)
		return !ok || t.Kind == function.None
	})
}

// lists makes a list of each example's lines. It is of strings unless every word is a number.
func lists(taken []words, rows bool) []function.Value {
	all := slices.Concat(taken...)
	textual := slices.ContainsFunc(slices.Concat(all...), func(word string) bool { return wordValue(word).Kind() == function.String })
	single := !slices.ContainsFunc(all, func(line []string) bool { return len(line) != 1 })
	values := make([]function.Value, len(taken))
	for i, lines := range taken {
		var items []function.Value
		for _, line := range lines {
			var row []function.Value
			for _, word := range line {
				if row = append(row, wordValue(word)); textual {
					row[len(row)-1] = function.StringOf(word)
				}
			}
			switch {
			case !rows || single:
				items = append(items, row...)
			case textual:
				items = append(items, function.StringOf(strings.Join(line, " ")))
			default:
				items = append(items, function.ListOf(row...))
			}
		}
		values[i] = function.ListOf(items...)
	}
	return values
}

// wordValue keeps as a string what would not be written back the same, such as "0101".
func wordValue(word string) function.Value {
	if n, err := strconv.ParseInt(word, 10, 64); err == nil && strconv.FormatInt(n, 10) == word {
		return function.IntOf(n)
	}
	return function.StringOf(word)
}

var severalCases = regexp.MustCompile(`(?i)테스트 ?케이스의 (개?수|개수)|number of test ?cases`)

func (p *Page) readStdin(pairs []pair, lines []line) error {
	if len(pairs) > maxExamples {
		return pairs[0].line.fault(solver.Say("page.large").Num("examples", maxExamples).Num("params", maxParams))
	}
	inputs := make([]words, len(pairs))
	for i, found := range pairs {
		for text := range strings.Lines(found.input) {
			if fields := strings.Fields(text); len(fields) > 0 {
				inputs[i] = append(inputs[i], fields)
			}
		}
	}
	p.Stdin = true
	if p.layout = new(layoutSearch).extend(nil, inputs, 0); p.layout == nil || severalCases.MatchString(join(lines)) {
		return pairs[0].line.fault(solver.Say("page.layout"))
	}
	p.Signature.Result = function.Type{Kind: function.String}
	p.Examples = make([]Example, len(pairs))
	names := namesIn(lines)
	for _, part := range p.layout {
		for _, values := range part.values {
			t, _ := function.Infer(values...)
			p.Signature.Params = append(p.Signature.Params, function.Param{Name: names.next(p.Signature, t), Type: t})
			for i, v := range values {
				p.Examples[i].Args = append(p.Examples[i].Args, v)
				p.Examples[i].Result = function.StringOf(pairs[i].output)
			}
		}
	}
	return nil
}

// names are the letters by which a page describes its input, in order.
type names struct{ scalars, lists []string }

var variable = regexp.MustCompile(`\b([A-Za-hk-z])(_?\{?[i1]\b|\[)?(?:\b|$)`)

func namesIn(lines []line) *names {
	n := &names{}
	described := false
	for _, l := range lines {
		if isHeading(l) || l.inExample {
			described = !l.inExample && constraintsHeading.MatchString(l.plain)
			continue
		}
		for _, m := range variable.FindAllStringSubmatch(l.plain, -1) {
			switch isArticle := m[1] == "a" && strings.Contains(l.plain, " a ") && !hangul.MatchString(l.plain); {
			case described && m[2] != "":
				n.lists = append(n.lists, m[1])
			case described && !isArticle:
				n.scalars = append(n.scalars, m[1])
			}
		}
	}
	return n
}

func (n *names) next(s function.Signature, t function.Type) string {
	candidates := slices.Concat(n.scalars, strings.Fields("n m k x y z p q u v w h"))
	if t.IsList() {
		candidates = slices.Concat(n.lists, strings.Fields("a b c d e f g a1 a2 a3 a4 a5"))
	}
	return candidates[slices.IndexFunc(candidates, func(name string) bool { return s.Index(name) < 0 })]
}
