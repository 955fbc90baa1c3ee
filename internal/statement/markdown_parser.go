package statement

import (
	"bytes"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// newParser reads CommonMark with tables, footnotes, bare addresses and formulas.
func newParser() parser.Parser {
	// Lower numbers go first, and goldmark's own start at 100.
	const first = 50
	return goldmark.New(
		goldmark.WithExtensions(extension.Table, extension.Footnote, extension.Linkify),
		goldmark.WithParserOptions(
			parser.WithInlineParsers(util.Prioritized(formulaParser{}, first), util.Prioritized(starParser{}, first)),
			parser.WithBlockParsers(util.Prioritized(formulaBlockParser{}, first))),
	).Parser()
}

var (
	formulaKind      = ast.NewNodeKind("Formula")
	formulaBlockKind = ast.NewNodeKind("FormulaBlock")
)

type formulaNode struct {
	ast.BaseInline
	formula formula
}

func (*formulaNode) Kind() ast.NodeKind              { return formulaKind }
func (n *formulaNode) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }

// formulaParser takes a formula before its underscores and stars can become emphasis.
type formulaParser struct{}

func (formulaParser) Trigger() []byte { return []byte{'$', '\\'} }

func (formulaParser) Parse(_ ast.Node, block text.Reader, _ parser.Context) ast.Node {
	line, _ := block.PeekLine()
	if line[0] == '\\' && !bytes.HasPrefix(line, []byte(`\(`)) {
		return nil
	}
	f, found := cutFormula(string(line[:min(len(line), longestFormula)]))
	if !found && len(line) < longestFormula {
		f, found = cutFormula(string(line) + nextLine(block))
	}
	if !found {
		return nil
	}
	block.Advance(len(f.written))
	return &formulaNode{formula: f}
}

// nextLine is for a formula that an editor has wrapped.
func nextLine(block text.Reader) string {
	number, position := block.Position()
	defer block.SetPosition(number, position)
	block.AdvanceLine()
	line, _ := block.PeekLine()
	return string(line[:min(len(line), longestFormula)])
}

// formulaBlock is the lines from one $$ to the next, which may look like a list or a heading.
type formulaBlock struct{ ast.BaseBlock }

func (*formulaBlock) Kind() ast.NodeKind              { return formulaBlockKind }
func (*formulaBlock) IsRaw() bool                     { return true }
func (n *formulaBlock) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }

type formulaBlockParser struct{}

func (formulaBlockParser) Trigger() []byte                             { return []byte{'$'} }
func (formulaBlockParser) CanInterruptParagraph() bool                 { return true }
func (formulaBlockParser) CanAcceptIndentedLine() bool                 { return false }
func (formulaBlockParser) Close(ast.Node, text.Reader, parser.Context) {}

func (formulaBlockParser) Open(_ ast.Node, reader text.Reader, _ parser.Context) (ast.Node, parser.State) {
	line, segment := reader.PeekLine()
	rest, opens := bytes.CutPrefix(bytes.TrimSpace(line), []byte("$$"))
	if !opens || bytes.ContainsRune(rest, '$') {
		return nil, parser.NoChildren
	}
	node := &formulaBlock{}
	node.Lines().Append(segment)
	reader.AdvanceToEOL()
	return node, parser.NoChildren
}

func (formulaBlockParser) Continue(node ast.Node, reader text.Reader, _ parser.Context) parser.State {
	line, segment := reader.PeekLine()
	if util.IsBlank(line) {
		return parser.Close
	}
	node.Lines().Append(segment)
	reader.AdvanceToEOL()
	if bytes.Contains(line, []byte("$$")) {
		return parser.Close
	}
	return parser.Continue | parser.NoChildren
}

// starParser departs from CommonMark where that misreads statements: the stars of 2*n*m
// are products, and those of **(N)**개 close although a letter follows them.
type starParser struct{}

func (starParser) Trigger() []byte                           { return []byte{'*'} }
func (starParser) IsDelimiter(b byte) bool                   { return b == '*' }
func (starParser) CanOpenCloser(a, b *parser.Delimiter) bool { return a.Char == b.Char }
func (starParser) OnMatch(level int) ast.Node                { return ast.NewEmphasis(level) }

func (p starParser) Parse(_ ast.Node, block text.Reader, pc parser.Context) ast.Node {
	before := block.PrecendingCharacter()
	line, segment := block.PeekLine()
	stars := parser.ScanDelimiter(line, before, 1, p)
	if stars == nil {
		return nil
	}
	stars.Segment = segment.WithStop(segment.Start + stars.OriginalLength)
	block.Advance(stars.OriginalLength)
	after, _ := utf8.DecodeRune(line[stars.OriginalLength:])
	if (isAlphanumeric(before) || before == ')' || before == ']') && (isAlphanumeric(after) || after == '(') {
		return ast.NewTextSegment(stars.Segment)
	}
	if unicode.Is(unicode.Hangul, after) && !unicode.IsSpace(before) {
		stars.CanClose = true
	}
	pc.PushDelimiter(stars)
	return stars
}

func isAlphanumeric(r rune) bool { return r < utf8.RuneSelf && util.IsAlphaNumeric(byte(r)) }
