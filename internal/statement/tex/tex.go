// Package tex reads the LaTeX that problem statements are written in, and spells simple
// mathematics in Unicode. What it does not know stays as written.
package tex

import (
	"errors"
	"strings"
)

// Node is one step of a document. Nodes do not nest: a list has a start and an end.
type Node struct {
	Kind  Kind
	Text  string
	Style Style
	Rows  [][]string
}

// Kind says what a node is, and what its text means.
type Kind int

// The kinds of node.
const (
	Text Kind = iota
	LineBreak
	ParagraphBreak
	Title
	Heading
	// Section is a heading that the source does not word, such as [InputSection].
	Section
	// BulletList and NumberedList last until ListEnd. An Item's text is its own label, if any.
	BulletList
	NumberedList
	Item
	ListEnd
	// Code is a block of lines.
	Code
	// Table has rows, and no text.
	Table
	// Picture names a file.
	Picture
	// FigureCaption and TableCaption hold a number, and the caption follows.
	FigureCaption
	TableCaption
	// Link holds an address, and follows the text that leads there, if any.
	Link
	SampleInput
	SampleOutput
	// cellEnd and rowEnd only occur while a table is read.
	cellEnd
	rowEnd
)

// Style is how text is set.
type Style int

// The styles.
const (
	Roman Style = iota
	Emphasised
	Typewriter
)

// The texts of a Section.
const (
	InputSection       = "input"
	OutputSection      = "output"
	InteractionSection = "interaction"
	ScoringSection     = "scoring"
	ConstraintsSection = "constraints"
	ExamplesSection    = "examples"
	NoteSection        = "note"
)

// ErrTooComplex is for a source that nests too deeply, or whose macros or files make too much text.
var ErrTooComplex = errors.New("the LaTeX nests too deeply or expands too far")

const (
	maxDepth = 32
	// rereads is how often a source may be read on average. Each level of nesting reads its part again.
	rereads = 12
	// spareRoom is for what macros and included files add.
	spareRoom = 256 << 10
)

// Include returns the text of a file that a source names, and whether there is one.
type Include func(name string) (text string, found bool)

// Read returns a document's nodes. include may be nil.
func Read(source string, include Include) ([]Node, error) {
	labels := map[string]string{}
	nodes, err := readOnce(source, include, labels)
	if err != nil || len(labels) == 0 {
		return nodes, err
	}
	// As in LaTeX, the second pass knows the labels that come after their references.
	return readOnce(source, include, labels)
}

func readOnce(source string, include Include, labels map[string]string) ([]Node, error) {
	r := &reader{room: rereads*len(source) + spareRoom, include: include, labels: labels}
	r.read(source)
	if r.exhausted() {
		return nil, ErrTooComplex
	}
	return r.nodes, nil
}

// TitleOf returns the title that a document gives itself, or "".
func TitleOf(source string) string {
	nodes, _ := readOnce(source, nil, map[string]string{}) // one that cannot be read has none
	for _, node := range nodes {
		if node.Kind == Title {
			return node.Text
		}
	}
	return ""
}

// Math spells a formula, given without its dollars, in Unicode. It reports whether it could.
func Math(formula string) (string, bool) {
	// Outside LaTeX, its writer may not know that % would hide the rest of the line.
	if strings.Count(formula, "%") > strings.Count(formula, `\%`) {
		return "", false
	}
	r := &reader{room: rereads * len(formula), labels: map[string]string{}}
	text, ok := r.math(formula, false)
	return text, ok && !r.exhausted()
}

// plain returns the words of some nodes on one line.
func plain(nodes []Node) string {
	var text strings.Builder
	for _, node := range nodes {
		switch node.Kind {
		case Text:
			text.WriteString(node.Text)
		case Table:
			for _, row := range node.Rows {
				text.WriteString(" " + strings.Join(row, " ") + " ")
			}
		case Picture:
		default:
			text.WriteString(" " + node.Text + " ")
		}
	}
	return strings.Join(strings.Fields(text.String()), " ")
}
