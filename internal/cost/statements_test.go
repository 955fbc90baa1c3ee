package cost

import (
	"strings"

	"moobot/internal/chat"
	"moobot/internal/locale"
	"moobot/internal/statement"
)

var statementWords = locale.Load(problems).In(chat.English)

func statementReaders() []reader {
	return []reader{
		{"latex", 2000, statement.MaxText, pagesOf("a.tex"), words, latexShapes},
		{"markdown", 2000, statement.MaxText, pagesOf("a.md"), words, markdownShapes},
		{"plain-statement", 2000, statement.MaxText, pagesOf("a.txt"), words, formulaShapes},
	}
}

func pagesOf(name string) func(string) int {
	return func(text string) int {
		return len(statement.Pages(statement.Read(statement.Source{Name: name, Text: text}, statementWords)))
	}
}

// inParagraphs repeats a unit as often as one paragraph may have it.
func inParagraphs(name, unit string, times int) shape {
	return repeating(name, strings.Repeat(unit, times)+"\n\n")
}

var formulaShapes = []shape{
	repeating("prose", "A cow has $n$ bales ($1 \\le n \\le 10^5$) of weight $a_i$.\n\n"),
	repeating("dollars", "$1 "),
	repeating("open-formulas", `\( `),
	repeating("nested-fractions", "$"+strings.Repeat(`\frac{`, 10)+"1"+strings.Repeat("}{2}", 10)+"$ "),
	repeating("one-word", "x"),
}

var latexShapes = append([]shape{
	repeating("braces", "{"),
	repeating("nested-groups", strings.Repeat(`\emph{`, 10)+"x"+strings.Repeat("}", 10)),
	repeating("lists", `\begin{itemize}\item x`),
	repeating("tables", `\begin{tabular}{l}`),
	repeating("options", `\item[`),
	repeating("open-groups-in-formulas", "${"),
	sized("powers", func(size int) string { return "$x" + fill("^1", size) + "$" }),
	sized("cells", func(size int) string { return `\begin{tabular}{l}` + fill("x&", size/2) + fill(`x\\`, size/2) }),
	sized("macros", func(size int) string { return `\def\a#1{#1#1#1#1}` + fill(`\a{\a{\a{x}}}`, size) }),
}, formulaShapes...)

var markdownShapes = append([]shape{
	repeating("quotes", strings.Repeat("> ", 30)+"x\n"),
	repeating("lists", strings.Repeat("- ", 40)+"x\n"),
	sized("blank-lines-in-lists", func(size int) string { return strings.Repeat("- ", 40) + "x" + fill("\n", size) }),
	inParagraphs("open-links", "[a](", 999),
	inParagraphs("brackets", "[", 999),
	inParagraphs("emphasis", "*a_ ", 499),
	inParagraphs("tags", "<a b='", 999),
	inParagraphs("comments", "x <!--", 999),
	inParagraphs("references", "[a]: b\n", 999),
	sized("nested-pictures", func(size int) string {
		return fill(strings.Repeat("![", 490)+"x"+strings.Repeat("](a)", 490)+"\n\n", size)
	}),
	repeating("footnotes", "[^a]\n\n[^a]: b\n\n"),
	repeating("addresses", "www.a@"),
	repeating("address-starts", " a.b"),
	repeating("rows", "|a|b|\n|-|-|\n"),
	repeating("lines", "x\n"),
}, formulaShapes...)
