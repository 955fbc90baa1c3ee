package tex

import (
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// command reads from after a command's name.
func (r *reader) command(token string, s *scanner) {
	if m, defined := r.macros[token]; defined {
		r.read(r.call(m, s))
		return
	}
	name := token[1:]
	if !r.character(name, s) && !r.format(name, s) && !r.structure(name, s) && !r.reference(name, s) {
		r.unknown(token, s)
	}
}

// unknown keeps a command, with the braces round its arguments.
func (r *reader) unknown(token string, s *scanner) {
	r.add(Text, token)
	for strings.HasPrefix(s.rest, "{") {
		r.add(Text, "{")
		r.readIn(r.style, s.argument())
		r.add(Text, "}")
	}
}

// character reads a command that stands for a sign or a letter.
func (r *reader) character(name string, s *scanner) bool {
	if sign, known := signs[name]; known {
		r.add(Text, sign)
	} else if letter, known := letters[name]; known {
		s.skipBlanks()
		r.add(Text, letter)
	} else if accent, known := accents[name]; known {
		r.add(Text, accented(r.words(s.argument()), name, accent))
	} else if symbol, known := symbols[name]; known {
		r.add(Text, symbol.text)
	} else {
		return false
	}
	return true
}

func accented(letter, name, accent string) string {
	if letter == "" {
		return name // \^{} and \~{} are how those signs are typed
	}
	return norm.NFC.String(strings.ReplaceAll(letter, "ı", "i") + accent)
}

// format reads a command that only changes how text looks.
func (r *reader) format(name string, s *scanner) bool {
	if style, known := styleCommands[name]; known {
		if r.style == Typewriter && style == Emphasised {
			style = Typewriter
		}
		r.readIn(style, s.argument())
	} else if style, known := styleSwitches[name]; known {
		s.skipBlanks()
		r.style = style
	} else if pattern, known := layoutCommands[name]; known {
		s.accept("*")
		s.skip(pattern)
	} else {
		return false
	}
	return true
}

// structure reads a command that makes a part of the document.
func (r *reader) structure(name string, s *scanner) bool {
	switch name {
	case "begin":
		r.begin(s.argument(), s)
	case "end":
		r.end(s.argument())
	case "minipage":
		r.begin(name, s)
	case "endminipage":
		r.end("minipage")
	case "(":
		r.formula(`\(`, `\)`, s)
	case "[":
		r.formula(`\[`, `\]`, s)
	case "ensuremath":
		r.formula("$", "$", &scanner{s.argument() + "$"})
	case "newcommand", "renewcommand", "providecommand", "def":
		r.define(s)
	case "iffalse":
		s.verbatim(`\fi`)
	case "par":
		r.add(ParagraphBreak, "")
	case "newline", "linebreak":
		r.add(LineBreak, "")
	case `\`, "tabularnewline":
		r.endLine(s)
	case "problemname", "title":
		r.add(Title, r.words(s.argument()))
	case "section", "subsection", "subsubsection", "paragraph":
		s.accept("*")
		s.option()
		r.add(Heading, r.words(s.argument()))
	case "item":
		r.add(Item, r.words(s.option()))
	case "verb", "lstinline":
		s.option()
		r.nodes = append(r.nodes, Node{Text: s.verb(), Style: Typewriter})
	case "multicolumn":
		r.multicolumn(s)
	case "footnote":
		r.enclose(" (", s.argument(), ")")
	case "enquote":
		r.enclose("“", s.argument(), "”")
	case "sout":
		r.enclose("~~", s.argument(), "~~")
	case "epigraph":
		r.enclose("“", s.argument(), "” — ")
		r.readIn(r.style, s.argument())
		r.add(ParagraphBreak, "")
	case "textsuperscript":
		r.add(Text, Superscript(r.words(s.argument())))
	case "textsubscript":
		r.add(Text, Subscript(r.words(s.argument())))
	case "exmp":
		r.add(SampleInput, s.sample())
		r.add(SampleOutput, s.sample())
	default:
		section, known := sections[name]
		if known {
			r.add(Section, section)
		}
		return known
	}
	return true
}

func (r *reader) endLine(s *scanner) {
	s.accept("*")
	if len(s.rest) > 1 && s.rest[0] == '[' && strings.ContainsAny(s.rest[1:2], "0123456789.-") { // a length
		s.option()
	}
	if r.inTable {
		r.add(rowEnd, "")
	} else {
		r.add(LineBreak, "")
	}
}

func (r *reader) enclose(before, source, after string) {
	r.add(Text, before)
	r.readIn(r.style, strings.TrimSpace(source))
	r.add(Text, after)
}

// sample takes a group whose lines stay as they are.
func (s *scanner) sample() string {
	return unescaper.Replace(strings.TrimLeft(s.argument(), "\n"))
}

var unescaper = strings.NewReplacer(`\#`, "#", `\%`, "%", `\&`, "&", `\_`, "_", `\$`, "$", `\{`, "{", `\}`, "}", "~", " ")

// reference reads a command that points at a file, a page or another part of the document.
func (r *reader) reference(name string, s *scanner) bool {
	switch name {
	case "includegraphics", "includesvg":
		s.accept("*")
		s.option()
		r.add(Picture, fileName(s))
	case "illustration":
		s.argument()
		r.add(Picture, fileName(s))
		r.readIn(Roman, s.group()) // older contests have no caption
		r.add(ParagraphBreak, "")
	case "caption":
		s.accept("*")
		s.option()
		r.caption(s.argument())
	case "label":
		r.labels[s.argument()] = r.lastNumber
	case "ref", "autoref", "cref", "Cref", "eqref":
		label := s.argument()
		if number := r.labels[label]; number != "" {
			label = number
		}
		r.add(Text, label)
	case "url":
		r.add(Link, s.address())
	case "href":
		address := s.address()
		r.readIn(r.style, s.argument())
		r.add(Text, " ")
		r.add(Link, address)
	case "input", "include":
		if text, found := r.file(name, s); found {
			r.read(text)
		}
	case "verbatiminput", "lstinputlisting":
		s.option()
		r.addFile(Code, name, s)
	case "exmpfile":
		r.addFile(SampleInput, name, s)
		r.addFile(SampleOutput, name, s)
	default:
		return false
	}
	return true
}

var fileNameMarks = strings.NewReplacer("{", "", "}", "", `"`, "", `\_`, "_")

func fileName(s *scanner) string { return strings.TrimSpace(fileNameMarks.Replace(s.argument())) }

// fileCost is what asking for a file counts as, in bytes, even if there is none.
const fileCost = 2 << 10

// file reads the file that a command names. If there is none, the command stays.
func (r *reader) file(command string, s *scanner) (text string, found bool) {
	name := fileName(s)
	if r.include != nil && !r.exhausted() {
		text, found = r.include(name)
		r.room -= fileCost + len(text)
	}
	if !found {
		r.asWritten(`\` + command + "{" + name + "}")
	}
	return text, found
}

func (r *reader) addFile(kind Kind, command string, s *scanner) {
	if text, found := r.file(command, s); found {
		r.add(kind, text)
	}
}

func (r *reader) caption(source string) {
	if r.float == TableCaption {
		r.tables++
		r.lastNumber = strconv.Itoa(r.tables)
		r.add(TableCaption, r.lastNumber)
	} else {
		r.figures++
		r.lastNumber = strconv.Itoa(r.figures)
		r.add(FigureCaption, r.lastNumber)
	}
	r.readIn(Roman, source)
	r.add(ParagraphBreak, "")
}
