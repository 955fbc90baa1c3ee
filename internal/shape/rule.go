package shape

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"moobot/internal/function"
	"moobot/solver"
)

// rule is one line: comparisons, a property, or a property with the comparisons that it implies.
type rule struct {
	text        string
	words       solver.Text
	comparisons []*comparison
	property    property
}

// property is what no comparison can say.
type property interface {
	holds(root *node) bool
	// paths are those that need places of their own.
	paths() []path
	// mark tells the places below root how to generate values that have the property.
	mark(root *place)
}

// keywords read the rest of a rule after its keyword and its path, which is named as written.
var keywords = map[string]func(p *parser, r *rule, at path) solver.Text{
	"rectangular": (*parser).rectangular,
	"square":      (*parser).square,
	"symmetric":   (*parser).symmetric,
	"distinct":    (*parser).distinct,
	"permutation": (*parser).permutation,
	"sorted":      (*parser).sorted,
	"descending":  (*parser).descending,
	"letters":     (*parser).letters,
	"one of":      (*parser).oneOf,
	"pattern":     (*parser).pattern,
	"once":        (*parser).once,
	"contains":    (*parser).contains,
	"subset":      (*parser).subset,
	"selection":   (*parser).selection,
	"tree":        (*parser).tree,
	"path":        (*parser).pathGraph,
	"connected":   (*parser).connected,
	"acyclic":     (*parser).acyclic,
	"simple":      (*parser).simple,
}

var (
	keywordStart = regexp.MustCompile(`^(?i:(one of|[a-z]+))\s+[\pL_]`)
	signs        = strings.NewReplacer("<=", "≤", ">=", "≥", "!=", "≠", "==", "=")
)

func keywordOf(line string) string {
	if m := keywordStart.FindStringSubmatch(line); m != nil {
		return strings.ToLower(m[1])
	}
	return ""
}

func parseRule(signature function.Signature, text string) (*rule, error) {
	if len(text) > MaxRuleLength {
		return nil, fault(text, solver.Say("shape.long"))
	}
	r := &rule{text: text, words: solver.Literal(signs.Replace(text))}
	p := newParser(signature, text)
	if keyword := keywordOf(text); keywords[keyword] != nil {
		p.rest = text[len(keyword):]
		if at, name := p.namedPath(); p.err == nil {
			r.words = keywords[keyword](p, r, at).With("name", name)
		}
	} else if keyword != "" && signature.Index(strings.Fields(text)[0]) < 0 {
		p.fail(solver.Say("shape.keyword").With("word", solver.Clip(keyword, 40)))
	} else {
		p.chain(r)
		if len(r.comparisons) == 0 {
			p.fail(solver.Say("shape.constant"))
		}
	}
	if p.finish(); p.err != nil {
		return nil, p.err
	}
	return r, nil
}

func (p *parser) namedPath() (at path, name string) {
	before := p.rest
	at = p.path()
	return at, strings.TrimSpace(before[:len(before)-len(p.rest)])
}

func (p *parser) rows(at path) path {
	p.need(at.typ.IsList() && hasItems(at.typ.Item()), at, solver.Say("shape.sort.table"))
	return at.every()
}

func (p *parser) rectangular(r *rule, at path) solver.Text {
	p.compare(r, numberAt(p.rows(at)), equal, numberAt(at.at(0)))
	return solver.Say("shape.says.rectangular")
}

func (p *parser) square(r *rule, at path) solver.Text {
	p.compare(r, numberAt(p.rows(at)), equal, numberAt(at))
	return solver.Say("shape.says.square")
}

func (p *parser) symmetric(r *rule, at path) solver.Text {
	p.square(r, at)
	r.property = &symmetric{at}
	return solver.Say("shape.says.symmetric")
}

func (p *parser) group(at path) group {
	g, ok := groupOf(at)
	p.need(ok, at, solver.Say("shape.sort.list"))
	return g
}

func (p *parser) distinct(r *rule, at path) solver.Text {
	r.property = &distinct{p.group(at)}
	return solver.Say("shape.says.distinct")
}

// first reads the "from 0" that may end a rule about the numbers 1 to n.
func (p *parser) first() int64 {
	if !p.take("from") || p.take("1") {
		return 1
	}
	p.expect("0")
	return 0
}

func (p *parser) permutation(r *rule, at path) solver.Text {
	g, first := p.group(at), p.first()
	p.need(g.members.typ.IsInteger(), at, solver.Say("shape.sort.numbers"))
	if p.err == nil {
		r.property = &distinct{g}
		p.compare(r, constant(first), atMost, numberAt(g.members))
		p.compare(r, numberAt(g.members), less, operate(numberAt(g.scope), '+', constant(first)))
	}
	return solver.Say("shape.says.permutation").Num("first", int(first))
}

func (p *parser) order(at path, sign int) *sorted {
	g := p.group(at)
	if p.err == nil {
		p.need(!slices.ContainsFunc(g.below()[1:], func(s step) bool { return s.every }), at, solver.Say("shape.sort.list"))
	}
	return &sorted{g, sign}
}

func (p *parser) sorted(r *rule, at path) solver.Text {
	r.property = p.order(at, 1)
	return solver.Say("shape.says.sorted")
}

func (p *parser) descending(r *rule, at path) solver.Text {
	r.property = p.order(at, -1)
	return solver.Say("shape.says.descending")
}

var (
	quotedToken = regexp.MustCompile(`^("(\\.|[^"\\])*"|'(\\.|[^'\\])*'|[“‘][^”’]*[”’])`)
	rangeToken  = regexp.MustCompile(`^(\S-\S|[^\s,])`)
	cellToken   = regexp.MustCompile(`^[^,]+`)
)

// maxLetters admits every Hangul syllable.
const maxLetters = 12_000

func (p *parser) letters(r *rule, at path) solver.Text {
	letters, ok := at.downTo(func(t function.Type) bool { return t == charType })
	p.need(ok, at, solver.Say("shape.sort.string"))
	p.take(":")
	written := strings.TrimSpace(p.rest)
	var all []rune
	for more := true; more && len(all) <= maxLetters; more = !p.atEnd() {
		if quoted := p.match(quotedToken); quoted != "" {
			all = append(all, []rune(p.value(function.Type{Kind: function.String}, quoted).text())...)
		} else if ends := []rune(p.match(rangeToken)); len(ends) == 0 || ends[0] > ends[len(ends)-1] {
			p.unexpected()
		} else {
			for letter := ends[0]; letter <= ends[len(ends)-1] && len(all) <= maxLetters; letter++ {
				all = append(all, letter)
			}
		}
		p.take(",")
	}
	if len(all) > maxLetters {
		p.fail(solver.Say("shape.long"))
	}
	r.property = newOneOf(letters, stringNode(slices.DeleteFunc(all, func(r rune) bool { return !utf8.ValidRune(r) })).items)
	return solver.Say("shape.says.letters").With("letters", written)
}

func (p *parser) value(t function.Type, text string) *node {
	v, err := t.Parse(text)
	if err != nil {
		p.fail(solver.Say("shape.value").With("value", solver.Clip(text, 40)).With("type", t.String()))
		return &node{}
	}
	return new(nodeOf(t, v))
}

func notList(t function.Type) bool { return !t.IsList() }

func (p *parser) oneOf(r *rule, at path) solver.Text {
	at, _ = at.downTo(notList)
	p.expect(":")
	written := strings.TrimSpace(p.rest)
	var values []node
	for more := true; more; more = p.take(",") {
		text := p.match(quotedToken)
		if text == "" {
			text = p.match(cellToken)
		}
		if text == "" {
			p.unexpected()
		}
		values = append(values, *p.value(at.typ, text))
	}
	r.property = newOneOf(at, values)
	return solver.Say("shape.says.one_of").With("values", written)
}

func (p *parser) pattern(r *rule, at path) solver.Text {
	texts, ok := at.downTo(func(t function.Type) bool { return t == function.Type{Kind: function.String} })
	p.need(ok, at, solver.Say("shape.sort.string"))
	p.take(":")
	source := strings.TrimSpace(p.rest)
	if p.rest = ""; len(source) >= 2 && source[0] == '"' && source[len(source)-1] == '"' {
		source = source[1 : len(source)-1]
	}
	if r.property, ok = newPattern(texts, source); !ok {
		p.fail(solver.Say("shape.pattern"))
	}
	return solver.Say("shape.says.pattern").With("pattern", source)
}

func (p *parser) once(r *rule, at path) solver.Text {
	return solver.Say("shape.says.once").With("value", p.member(r, at, true))
}

func (p *parser) contains(r *rule, at path) solver.Text {
	return solver.Say("shape.says.contains").With("value", p.member(r, at, false))
}

// member reads a value that a list must hold, and returns it as written.
func (p *parser) member(r *rule, at path, once bool) string {
	p.need(hasItems(at.typ), at, solver.Say("shape.sort.list"))
	written := strings.TrimSpace(p.rest)
	if p.atEnd() {
		p.unexpected()
	}
	p.rest = ""
	// One character is a letter of the strings, and a longer text is one of the strings.
	members, _ := at.every().downTo(notList)
	if _, err := charType.Parse(written); err == nil && members.typ.Kind == function.String {
		members = members.every()
	}
	r.property = &contains{group{at, members}, *p.value(members.typ, written), once}
	return written
}

func (p *parser) subset(r *rule, at path) solver.Text {
	return solver.Say("shape.says.subset").With("source", p.drawn(r, at, false))
}

func (p *parser) selection(r *rule, at path) solver.Text {
	return solver.Say("shape.says.selection").With("source", p.drawn(r, at, true))
}

// drawn reads the source of a subset, and returns its name.
func (p *parser) drawn(r *rule, at path, counted bool) string {
	from, name := p.namedPath()
	source := p.group(from).members
	alike := func(t function.Type) bool { return t == source.typ || t.IsInteger() && source.typ.IsInteger() }
	members, ok := at.downTo(alike)
	for !ok && source.typ.IsList() {
		source = source.every()
		members, ok = at.downTo(alike)
	}
	p.need(ok, at, solver.Say("shape.sort.items_of").With("source", name))
	r.property = &subset{members: members, source: source, counted: counted}
	if counted && p.err == nil && len(members.letters) == 1 && len(source.letters) == 1 {
		p.compare(r, numberAt(path{steps: members.steps[:1]}), atMost, numberAt(path{steps: source.steps[:1]}))
	}
	return name
}

// edges starts a rule about a graph.
func (p *parser) edges(r *rule, at path) *graph {
	p.need(at.isParam() && at.typ.Depth == 2 && at.typ.Item().Item().IsInteger(), at, solver.Say("shape.sort.edges"))
	p.compare(r, constant(2), atMost, numberAt(at.every()))
	g := &graph{edges: at}
	r.property = g
	return g
}

// nodes reads the number of a graph's nodes, and fills the words in with their range.
func (p *parser) nodes(r *rule, g *graph, words solver.Text) solver.Text {
	before := p.rest
	g.nodes = p.sum().expr()
	count := strings.TrimSpace(before[:len(before)-len(p.rest)])
	g.first = p.first()
	for _, t := range g.nodes.terms() {
		p.need(t.path.isParam() && t.total == "" && !t.isFloat(), t.path, solver.Say("shape.sort.count"))
	}
	for column := range 2 {
		p.compare(r, constant(g.first), atMost, numberAt(g.edges.every().at(column)))
		p.compare(r, numberAt(g.edges.every().at(column)), less, operate(g.nodes, '+', constant(g.first)))
	}
	if g.first == 0 {
		count += " - 1"
	}
	return words.With("first", strconv.FormatInt(g.first, 10)).With("last", count)
}

func (p *parser) spanning(r *rule, at path, edgesToNodes relation, words solver.Text) solver.Text {
	g := p.edges(r, at)
	g.connected = true
	words = p.nodes(r, g, words)
	p.compare(r, operate(g.nodes, '-', constant(1)), edgesToNodes, numberAt(at))
	return words
}

func (p *parser) tree(r *rule, at path) solver.Text {
	return p.spanning(r, at, equal, solver.Say("shape.says.tree"))
}

func (p *parser) connected(r *rule, at path) solver.Text {
	return p.spanning(r, at, atMost, solver.Say("shape.says.connected"))
}

func (p *parser) pathGraph(r *rule, at path) solver.Text {
	words := p.spanning(r, at, equal, solver.Say("shape.says.path"))
	r.property.(*graph).unbranched = true
	return words
}

func (p *parser) acyclic(r *rule, at path) solver.Text {
	g := p.edges(r, at)
	g.acyclic = true
	return p.nodes(r, g, solver.Say("shape.says.acyclic"))
}

func (p *parser) simple(r *rule, at path) solver.Text {
	g := p.edges(r, at)
	g.simple = true
	if g.directed = p.take("directed"); g.directed {
		return solver.Say("shape.says.simple_directed")
	}
	return solver.Say("shape.says.simple")
}
