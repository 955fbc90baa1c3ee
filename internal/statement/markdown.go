package statement

import (
	"bytes"
	"html"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"
	extast "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/text"

	"moobot/internal/chat"
	"moobot/internal/chat/layout"
)

// lineEnds says what the end of a line within a paragraph means.
type lineEnds int

const (
	// wrapped is for a file, where a long line ends only because an editor is narrow.
	wrapped lineEnds = iota
	// typed is for a message, where each line ends because its writer wanted it to.
	typed
)

// shortestWrapped is the width below which a line was ended on purpose, as one of a sample is.
const shortestWrapped = 45

// markdownSign matches what plain text does not have by chance: a code fence, code within
// a line, bold words, or a heading.
var markdownSign = regexp.MustCompile("(?m)^```|`[^`'\n]+`|" + `(^|\s)\*\*\pL[^*\n]*\*\*|^#{1,4} \pL\pL`)

// markdown adds the nodes of a document to a builder.
type markdown struct {
	*builder
	raw      []byte
	lineEnds lineEnds
	html     htmlState
	kind     chat.SpanKind
	inAlt    bool
}

func readMarkdown(b *builder, source string, ends lineEnds) error {
	if err := checkMarkdown(source); err != nil {
		return err
	}
	// The ICPC format's marks of where samples go. They all follow the text.
	source = strings.NewReplacer("{{nextsample}}", "", "{{remainingsamples}}", "").Replace(source)
	m := &markdown{builder: b, raw: []byte(source), lineEnds: ends}
	m.children(newParser().Parse(text.NewReader(m.raw)))
	return nil
}

func (m *markdown) children(parent ast.Node) {
	for node := parent.FirstChild(); node != nil && m.size <= maxOutput; node = node.NextSibling() {
		if node.Type() == ast.TypeInline {
			m.inline(node)
		} else {
			m.blockNode(node)
		}
	}
}

func (m *markdown) blockNode(node ast.Node) {
	switch node := node.(type) {
	case *ast.Heading:
		words, pictures := m.wordsOf(node)
		m.heading(words)
		m.addAll(pictures)
	case *ast.List:
		first := bullets
		if node.IsOrdered() {
			first = node.Start
		}
		m.startList(first)
		m.children(node)
		m.endList()
	case *ast.ListItem:
		m.item("")
		m.children(node)
	case *ast.FencedCodeBlock:
		m.fenced(string(node.Language(m.raw)), string(node.Lines().Value(m.raw)))
	case *ast.CodeBlock:
		m.code(string(node.Lines().Value(m.raw)), "")
	case *formulaBlock:
		written := strings.TrimSpace(string(node.Lines().Value(m.raw)))
		m.formula(m.kind, formula{written: written, source: strings.Trim(written, "$"), displayed: true})
	case *ast.HTMLBlock:
		source := string(node.Lines().Value(m.raw))
		if node.HasClosure() {
			source += string(node.ClosureLine.Value(m.raw))
		}
		m.readHTML(source)
		m.separate(paragraphGap)
	case *extast.Table:
		m.tableNode(node)
	case *extast.Footnote:
		m.separate(paragraphGap)
		m.item("[" + strconv.Itoa(node.Index) + "]")
		m.children(node)
	case *ast.LinkReferenceDefinition:
	default:
		m.separate(paragraphGap)
		m.children(node)
		m.separate(paragraphGap)
	}
}

// colouredLanguages are the tags that are passed on, since a block's language is never users' text.
var colouredLanguages = []string{"c", "cpp", "cs", "go", "java", "js", "javascript", "kotlin", "py", "python", "ruby", "rust", "ts"}

func (m *markdown) fenced(tag, code string) {
	switch {
	case tag == "math":
		m.formula(m.kind, formula{written: code, source: code, displayed: true})
	case slices.Contains(colouredLanguages, tag):
		m.code(code, tag)
	default:
		m.code(code, "")
	}
}

// tableNode adds a table, and after it the pictures that were in its cells.
func (m *markdown) tableNode(table *extast.Table) {
	var rows [][]string
	var pictures []chat.Block
	for row := table.FirstChild(); row != nil; row = row.NextSibling() {
		var cells []string
		for cell := row.FirstChild(); cell != nil; cell = cell.NextSibling() {
			words, within := m.wordsOf(cell)
			cells = append(cells, words)
			pictures = append(pictures, within...)
		}
		rows = append(rows, cells)
	}
	if m.hasExtraCells(table) {
		m.code(m.writtenTable(table), "")
	} else {
		m.table(rows)
	}
	m.addAll(pictures)
}

// hasExtraCells reports whether a row goes on past the header's columns, where the parser cuts it.
func (m *markdown) hasExtraCells(table *extast.Table) bool {
	for row := table.FirstChild().NextSibling(); row != nil; row = row.NextSibling() {
		last := row.LastChild().Lines()
		if last.Len() > 0 && len(bytes.Trim(m.lineFrom(last.At(0).Stop), "| \t")) > 0 {
			return true
		}
	}
	return false
}

// writtenTable returns the lines of a table that has a row below its header.
func (m *markdown) writtenTable(table *extast.Table) string {
	lastRow := table.LastChild().Pos()
	end := lastRow + len(m.lineFrom(lastRow))
	lineBreak := end
	for range table.ChildCount() + 1 { // the line of dashes is no child
		lineBreak = bytes.LastIndexByte(m.raw[:max(lineBreak, 0)], '\n')
	}
	return string(m.raw[lineBreak+1:end]) + "\n"
}

func (m *markdown) lineFrom(start int) []byte {
	line, _, _ := bytes.Cut(m.raw[start:], []byte("\n"))
	return line
}

func (m *markdown) addAll(blocks []chat.Block) {
	for _, block := range blocks {
		m.block(block)
	}
}

// wordsOf returns what a node says, on one line, and its pictures.
func (m *markdown) wordsOf(node ast.Node) (words string, pictures []chat.Block) {
	inner := &markdown{builder: newBuilder(m.source, m.words), raw: m.raw, inAlt: node.Kind() == ast.KindImage}
	inner.size = m.size
	inner.children(node)
	blocks := inner.finish()
	if inner.size > maxOutput {
		m.size = inner.size
	}
	words = strings.Join(strings.Fields(layout.PlainText(blocks)), " ")
	return words, slices.DeleteFunc(blocks, func(block chat.Block) bool {
		_, isPicture := block.(chat.Picture)
		return !isPicture
	})
}

func (m *markdown) inline(node ast.Node) {
	switch node := node.(type) {
	case *ast.Text:
		m.textNode(node)
	case *formulaNode:
		m.formula(m.kind, node.formula)
	case *ast.CodeSpan:
		for child := node.FirstChild(); child != nil; child = child.NextSibling() {
			if part, ok := child.(*ast.Text); ok {
				m.literal(chat.CodeSpan, strings.ReplaceAll(string(part.Value(m.raw)), "\n", " "))
			}
		}
	case *ast.Emphasis:
		outer := m.kind
		m.kind = chat.BoldSpan
		m.children(node)
		m.kind = outer
	case *ast.Link:
		m.linkNode(node)
	case *ast.AutoLink:
		m.link(string(node.URL(m.raw)))
	case *ast.Image:
		m.imageNode(node)
	case *ast.RawHTML:
		m.readHTML(string(node.Segments.Value(m.raw)))
	case *extast.FootnoteLink:
		m.literal(chat.PlainSpan, "["+strconv.Itoa(node.Index)+"]")
	default:
		m.children(node)
	}
}

func (m *markdown) textNode(node *ast.Text) {
	m.htmlText(unescape(string(node.Value(m.raw))))
	switch {
	case node.HardLineBreak():
		m.separate(lineGap)
	case !node.SoftLineBreak():
	case m.lineEnds == typed || layout.Width(m.lineUpTo(node.Segment.Stop)) < shortestWrapped:
		m.separate(lineGap)
	default:
		m.separate(spaceGap)
	}
}

func (m *markdown) lineUpTo(end int) string {
	return string(m.raw[bytes.LastIndexByte(m.raw[:end], '\n')+1 : end])
}

func (m *markdown) imageNode(node *ast.Image) {
	// Within an alt text, a picture is only its own alt text.
	if m.inAlt {
		m.children(node)
		return
	}
	alt, _ := m.wordsOf(node)
	m.picture(unescape(string(node.Destination)), alt)
}

// linkNode shows an address after its text. What only looks like a link, such as a[i](x), stays.
func (m *markdown) linkNode(node *ast.Link) {
	address := unescape(string(node.Destination))
	if !isWeb(address) {
		m.literal(m.kind, "[")
		m.children(node)
		m.literal(m.kind, "]("+address+")")
		return
	}
	if label, ok := node.FirstChild().(*ast.Text); !ok || node.ChildCount() > 1 || string(label.Value(m.raw)) != address {
		m.children(node)
		m.separate(spaceGap)
	}
	m.link(address)
}

var escaped = regexp.MustCompile(`\\[[:punct:]]|&#?\w+;`)

// unescape resolves backslashes and entities in one pass, so that \&lt; stays &lt;.
func unescape(source string) string {
	return escaped.ReplaceAllStringFunc(source, func(found string) string {
		if found[0] == '\\' {
			return found[1:]
		}
		return html.UnescapeString(found)
	})
}
