package tex

import (
	"strings"
)

// reader turns a source into nodes.
type reader struct {
	nodes []Node
	style Style
	// outerStyles are those to go back to as the open environments end.
	outerStyles []Style
	inTable     bool
	// quoted is set between ` and the ' that closes it.
	quoted bool

	macros  map[string]macro
	include Include
	// labels hold the number of what each one marks, which is lastNumber when it is met.
	labels          map[string]string
	lastNumber      string
	float           Kind
	figures, tables int

	// room is how many more bytes may be read, which keeps the work linear.
	room  int
	depth int
}

func (r *reader) exhausted() bool { return r.room < 0 }

// enter pays for reading a part of the source. If it can, leave must follow.
func (r *reader) enter(source string) bool {
	r.room -= len(source)
	if r.depth == maxDepth {
		r.room = -1
	}
	if r.exhausted() {
		return false
	}
	r.depth++
	return true
}

func (r *reader) leave() { r.depth-- }

func (r *reader) add(kind Kind, text string) {
	r.nodes = append(r.nodes, Node{Kind: kind, Text: text, Style: r.style})
}

func (r *reader) read(source string) {
	if !r.enter(source) {
		return
	}
	defer r.leave()
	for s := (&scanner{source}); s.rest != "" && !r.exhausted(); {
		r.next(s)
	}
}

// readIn reads a source as a group, in a style.
func (r *reader) readIn(style Style, source string) {
	outer := r.style
	r.style = style
	r.read(source)
	r.style = outer
}

// apart returns the nodes of a source, rather than adding them.
func (r *reader) apart(source string) []Node {
	outer := r.nodes
	r.nodes = nil
	r.readIn(r.style, source)
	inner := r.nodes
	r.nodes = outer
	return inner
}

func (r *reader) words(source string) string { return plain(r.apart(source)) }

const special = "\\{}$%&~`'-<> \t\r\n"

func (r *reader) next(s *scanner) {
	switch s.rest[0] {
	case ' ', '\t', '\r', '\n', '%':
		if spaced, emptyLine := s.space(); emptyLine {
			r.add(ParagraphBreak, "")
		} else if spaced {
			r.add(Text, " ")
		}
	case '\\':
		r.command(s.token(), s)
	case '{':
		r.readIn(r.style, s.argument())
	case '$':
		// Codeforces writes three dollars for one.
		dollars := s.take(1)
		for len(dollars) < 3 && s.accept("$") {
			dollars += "$"
		}
		r.formula(dollars, dollars, s)
	case '~':
		s.take(1)
		r.add(Text, " ")
	case '&':
		s.take(1)
		if r.inTable {
			r.add(cellEnd, "")
		} else {
			r.add(Text, "&")
		}
	case '`', '\'', '-', '<', '>':
		r.add(Text, r.punctuation(s))
	default:
		length := strings.IndexAny(s.rest[1:], special) + 1
		if length == 0 {
			length = len(s.rest)
		}
		r.add(Text, s.take(length))
	}
}

var ligatures = []struct{ typed, shown string }{
	{"---", "—"}, {"--", "–"}, {"``", "“"}, {"''", "”"}, {"<<", "«"}, {">>", "»"},
}

func (r *reader) punctuation(s *scanner) string {
	if r.style == Typewriter {
		return s.take(1)
	}
	for _, ligature := range ligatures {
		if s.accept(ligature.typed) {
			return ligature.shown
		}
	}
	switch mark := s.take(1); {
	case mark == "`":
		r.quoted = true
		return "‘"
	case mark == "'" && r.quoted:
		r.quoted = false
		return "’"
	default:
		return mark
	}
}

// formula reads from after an opener. One that its paragraph does not close is only text.
func (r *reader) formula(opener, closer string, s *scanner) {
	ahead := *s
	source, closed := ahead.until(closer)
	displayed := opener != "$" && opener != "$$$" && opener != `\(`
	if !closed || !displayed && strings.Contains(source, "\n\n") {
		r.room -= len(source)
		r.add(Text, opener)
		return
	}
	*s = ahead
	source = r.expand(source)
	text, ok := r.math(source, false)
	switch {
	case ok && displayed:
		r.add(LineBreak, "")
		for line := range strings.SplitSeq(text, "\n") {
			r.add(Text, line)
			r.add(LineBreak, "")
		}
	case ok:
		r.add(Text, text)
	case displayed:
		r.add(Code, opener+source+closer)
	default:
		r.asWritten(opener + source + closer)
	}
}

// asWritten adds a piece of the source in a way that sets it off from the text.
func (r *reader) asWritten(source string) {
	r.nodes = append(r.nodes, Node{Text: strings.Join(strings.Fields(source), " "), Style: Typewriter})
}
