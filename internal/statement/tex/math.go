package tex

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// atom is a piece of a formula, with its subscript and superscript.
type atom struct {
	text  string
	class class
	// spaced is set if the source has a space before it.
	spaced bool
	// openEnded is set if a letter or digit after it would seem to be a part of it, as after x_b or √2.
	openEnded bool
}

// class decides the spaces and brackets round an atom.
type class int

const (
	ordinary class = iota
	relation
	operator
	function
	fraction
)

// formula is the atoms of one level of a formula, as they are read.
type formula struct {
	*reader
	scanner
	atoms  []atom
	spaced bool
	// tight is set in a subscript or a superscript, which has no spaces round its signs.
	tight  bool
	failed bool
}

// math spells a formula, and reports whether it knew all of it.
func (r *reader) math(source string, tight bool) (string, bool) {
	f := &formula{reader: r, tight: tight}
	f.readAll(source)
	return f.String(), !f.failed
}

func (f *formula) readAll(source string) {
	if !f.enter(source) {
		f.failed = true
		return
	}
	defer f.leave()
	outer := f.scanner
	f.scanner = scanner{source}
	for f.rest != "" && !f.failed {
		f.readAtom()
	}
	f.scanner = outer
}

func (f *formula) push(a atom) {
	a.spaced = f.spaced
	f.spaced = false
	f.atoms = append(f.atoms, a)
}

// part spells the next argument.
func (f *formula) part(tight bool) string { return f.spell(f.argument(), tight) }

func (f *formula) spell(source string, tight bool) string {
	text, ok := f.math(source, tight)
	f.failed = f.failed || !ok
	return text
}

func (f *formula) readAtom() {
	if spaced, _ := f.space(); spaced && !f.tight {
		f.spaced = true
	}
	if strings.HasPrefix(f.rest, "{") {
		f.readGroup()
		return
	}
	switch token := f.token(); token {
	case "":
	case "^":
		f.attach(Superscript(f.spell(f.script(), true)))
	case "_":
		f.attach(Subscript(f.spell(f.script(), true)))
	case "=", "<", ">":
		f.push(atom{text: token, class: relation})
	case "~", "&":
		f.spaced = true
	case "'":
		f.push(atom{text: "′"})
	case "}", "$":
		f.failed = true
	default:
		if name, isCommand := strings.CutPrefix(token, `\`); isCommand {
			f.readCommand(name)
		} else {
			f.push(atom{text: token})
		}
	}
}

// readGroup reads braces, which only show if a power applies to all that they hold.
func (f *formula) readGroup() {
	source := f.argument()
	if !strings.HasPrefix(f.rest, "^") {
		f.readAll(source)
		return
	}
	f.push(atom{text: operand(f.spell(source, f.tight))})
}

// attach adds a subscript or a superscript to the last atom.
func (f *formula) attach(script string) {
	f.spaced = false
	if len(f.atoms) == 0 {
		f.push(atom{})
	}
	last := &f.atoms[len(f.atoms)-1]
	if last.class == fraction || strings.Contains(last.text, "√") && !strings.HasPrefix(last.text, "(") {
		last.text = "(" + last.text + ")"
		last.class = ordinary
	}
	f.room -= len(last.text)
	f.failed = f.failed || f.exhausted()
	last.text += script
	last.openEnded = strings.HasPrefix(script, "^") || strings.HasPrefix(script, "_")
}

func (f *formula) readCommand(name string) {
	if symbol, known := symbols[name]; known {
		if symbol.class == ordinary && f.beforeOperand() {
			f.skipBlanks() // it only ends the name
		}
		f.push(symbol)
	} else if accent, known := mathAccents[name]; known {
		letter := f.part(true)
		f.failed = f.failed || utf8.RuneCountInString(letter) != 1
		f.push(atom{text: norm.NFC.String(letter + accent)})
	} else if sign, known := signs[name]; sign == " " {
		f.spaced = true
	} else if known {
		f.push(atom{text: sign})
	} else {
		f.readConstruct(name)
	}
}

// beforeOperand reports whether a letter, digit or command comes next, as in 2\pi r.
func (f *formula) beforeOperand() bool {
	next := strings.TrimLeft(f.rest, " \t")
	return next != "" && (isLetter(next[0]) || next[0] == '\\' || next[0] >= '0' && next[0] <= '9')
}

func (f *formula) readConstruct(name string) {
	switch name {
	case "left", "right", "middle", "big", "Big", "bigg", "Bigg", "bigl", "bigr", "Bigl", "Bigr":
		f.accept(".")
	case "displaystyle", "textstyle", "limits", "nolimits", "nonumber", "notag", "rm", "bf", "it", "tt",
		"mathrm", "mathbf", "mathit", "mathsf", "mathtt", "mathcal", "boldsymbol", "bm", "mathop", "mathbin", "mathrel", "ensuremath":
		f.skipBlanks()
	case "label":
		f.argument()
	case "hspace", "phantom":
		f.argument()
		f.spaced = true
	case `\`:
		f.push(atom{text: "\n"})
	case "text", "textrm", "textit", "textbf", "textsf", "textsc", "textnormal", "emph", "mbox":
		f.readText(Roman)
	case "texttt", "t":
		f.readText(Typewriter)
	case "operatorname":
		f.push(atom{text: f.part(true), class: function})
	case "mathbb":
		letters, ok := translate(f.part(true), blackboard)
		f.failed = f.failed || !ok
		f.push(atom{text: letters})
	case "frac", "dfrac", "tfrac", "cfrac", "nicefrac":
		f.push(atom{text: operand(f.part(f.tight)) + "/" + operand(f.part(f.tight)), class: fraction})
	case "binom", "dbinom", "tbinom":
		f.push(atom{text: "C(" + f.part(f.tight) + ", " + f.part(f.tight) + ")"})
	case "sqrt":
		index, ok := translate(f.option(), superscripts)
		f.failed = f.failed || !ok
		f.spaced = f.spaced || index != ""
		f.push(atom{text: index + "√" + operand(f.part(f.tight)), openEnded: true})
	case "pmod":
		f.spaced = true
		f.push(atom{text: "(mod " + f.part(f.tight) + ")"})
	case "not":
		negated := norm.NFC.String(f.part(true) + "\u0338")
		f.failed = f.failed || utf8.RuneCountInString(negated) != 1
		f.push(atom{text: negated, class: relation})
	case "verb":
		f.push(atom{text: f.verb()})
	case "begin":
		f.readEnvironment(f.argument())
	default:
		f.failed = true
	}
}

// grids are the environments of rows and cells, with what goes round and between those on one line.
var grids = map[string]struct{ open, betweenCells, betweenRows, close string }{
	"cases":    {"{ ", " ", "; ", " }"},
	"bmatrix":  {"[", ", ", "; ", "]"},
	"pmatrix":  {"(", ", ", "; ", ")"},
	"aligned":  {"", " ", "\n", ""},
	"split":    {"", " ", "\n", ""},
	"gathered": {"", " ", "\n", ""},
}

func (f *formula) readEnvironment(name string) {
	grid, known := grids[name]
	body, closed := f.until(`\end{` + name + "}")
	f.failed = f.failed || !known || !closed
	var rows []string
	for lines := (scanner{strings.TrimSpace(body)}); lines.rest != "" && !f.failed; {
		line, _ := lines.until(`\\`)
		var cells []string
		for row := (scanner{line}); row.rest != ""; {
			source, _ := row.until("&")
			cells = append(cells, f.spell(source, f.tight))
		}
		rows = append(rows, strings.Join(cells, grid.betweenCells))
	}
	f.push(atom{text: grid.open + strings.Join(rows, grid.betweenRows) + grid.close})
}

func (f *formula) readText(style Style) {
	source := f.argument()
	outer := f.style
	f.style = style
	text := f.words(source)
	f.style = outer
	f.spaced = f.spaced || strings.HasPrefix(source, " ")
	f.push(atom{text: text})
	f.spaced = strings.HasSuffix(source, " ")
}

// single matches a number, or one letter, with any small characters that follow it.
var single = regexp.MustCompile(`^(?:[\d.]+|\d{1,3}(?: \d{3})+|\pL)?(?:[\p{No}\p{Lm}\pM⁺⁻₊₋′!]|_\pL)*$`)

// operand brackets what would otherwise not be read as one thing.
func operand(text string) string {
	inner, opens := strings.CutPrefix(text, "(")
	bracketed := opens && strings.HasSuffix(inner, ")") && strings.Count(inner, ")") == 1
	if bracketed || single.MatchString(text) {
		return text
	}
	return "(" + text + ")"
}

// String joins the atoms.
func (f *formula) String() string {
	var text strings.Builder
	for i, a := range f.atoms {
		if i > 0 && f.separates(i) {
			text.WriteByte(' ')
		}
		if a.class == fraction && f.crowds(i) {
			a.text = "(" + a.text + ")"
		}
		text.WriteString(a.text)
	}
	return text.String()
}

// separates reports whether a space goes before an atom that is not the first.
func (f *formula) separates(i int) bool {
	before, a := f.atoms[i-1], f.atoms[i]
	switch {
	case before.text == "\n", a.text == "\n", endsIn(before, opening), startsWith(a, closing):
		return false
	case before.class == function:
		return !startsWith(a, "(") || before.openEnded || !isWord(before.text)
	case before.openEnded && isOperand(a), a.class == function && isOperand(before), a.text == "mod", before.text == "mod":
		return true
	case f.tight:
		return false
	case before.class == relation && a.class == relation, before.text == ":" && a.text == "=", before.text == "!" && a.text == "=":
		return a.spaced // as in <=
	case before.text == "±" && (i == 1 || f.atoms[i-2].class == relation):
		return false
	}
	return a.spaced || before.class == relation || before.class == operator || a.class == relation || a.class == operator
}

// crowds reports whether a fraction's neighbours would seem to be a part of it.
func (f *formula) crowds(i int) bool {
	if i > 0 {
		if before := f.atoms[i-1]; isOperand(before) || before.class == function || endsIn(before, "/÷)") {
			return true
		}
	}
	if i+1 == len(f.atoms) {
		return false
	}
	after := f.atoms[i+1]
	return isOperand(after) || after.class == function || startsWith(after, "/!"+opening)
}

const opening, closing = "([⌊⌈⟨", ")]⌋⌉⟩,"

func startsWith(a atom, chars string) bool {
	first, _ := utf8.DecodeRuneInString(a.text)
	return strings.ContainsRune(chars, first)
}

func endsIn(a atom, chars string) bool {
	last, _ := utf8.DecodeLastRuneInString(a.text)
	return strings.ContainsRune(chars, last)
}

func isOperand(a atom) bool {
	first, _ := utf8.DecodeRuneInString(a.text)
	return a.class == fraction || a.class == ordinary && (unicode.IsLetter(first) || unicode.IsDigit(first) || first == '√')
}

// isWord tells max from ∑.
func isWord(text string) bool { return text != "" && isLetter(text[0]) }
