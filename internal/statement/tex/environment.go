package tex

import (
	"slices"
	"strconv"
	"strings"
)

// begin reads from after \begin{name}.
func (r *reader) begin(name string, s *scanner) {
	opener, closer := `\begin{`+name+"}", `\end{`+name+"}"
	switch name = strings.TrimSuffix(name, "*"); name {
	case "comment":
		s.verbatim(closer)
	case "verbatim", "Verbatim", "lstlisting", "alltt":
		s.option()
		r.add(Code, s.verbatim(closer))
	case "minted":
		s.skip("[{")
		r.add(Code, s.verbatim(closer))
	case "tikzpicture", "picture", "algorithmic":
		r.add(Code, opener+s.verbatim(closer)+closer)
	case "equation", "displaymath", "align", "eqnarray", "gather", "multline":
		r.formula(opener, closer, s)
	case "tabular", "longtable":
		s.skip("[{")
		r.table(s.body(opener, closer))
	case "tabularx":
		s.skip("{[{")
		r.table(s.body(opener, closer))
	default:
		r.outerStyles = append(r.outerStyles, r.style)
		r.open(name, opener, s)
	}
}

// open starts an environment whose body is read as it comes.
func (r *reader) open(name, opener string, s *scanner) {
	pattern, known := environments[name]
	s.skip(pattern)
	switch name {
	case "itemize", "description":
		r.add(BulletList, "")
	case "enumerate":
		r.add(NumberedList, "")
	case "table":
		r.float = TableCaption
	case "problem":
		// Polygon's title is followed by the files and the limits, which its package states too.
		r.add(Title, r.words(s.argument()))
		for range 4 {
			s.group()
		}
	default:
		r.add(ParagraphBreak, "")
		if section, isSection := sections[name]; isSection {
			r.add(Section, section)
		} else if !known {
			r.unknown(opener, s)
		}
	}
}

func (r *reader) end(name string) {
	if last := len(r.outerStyles) - 1; last >= 0 {
		r.style = r.outerStyles[last]
		r.outerStyles = r.outerStyles[:last]
	}
	plainName := strings.TrimSuffix(name, "*")
	_, known := environments[plainName]
	switch {
	case plainName == "itemize", plainName == "description", plainName == "enumerate":
		r.add(ListEnd, "")
		return
	case plainName == "table":
		r.float = FigureCaption
	case !known && sections[plainName] == "":
		r.add(Text, `\end{`+name+"}")
	}
	r.add(ParagraphBreak, "")
}

// body takes an environment's text and its end, passing over others of its name within it.
func (s *scanner) body(opener, closer string) string {
	start := s.rest
	for open := 1; ; {
		part, closed := s.until(closer)
		if !closed {
			return start
		}
		open += strings.Count(part, opener) - 1
		if open == 0 {
			return start[:len(start)-len(s.rest)-len(closer)]
		}
	}
}

// table adds a table, and after it the pictures that were in its cells.
func (r *reader) table(body string) {
	outer := r.inTable
	r.inTable = true
	nodes := append(r.apart(body), Node{Kind: rowEnd})
	r.inTable = outer

	var rows [][]string
	var row []string
	var pictures []Node
	start := 0
	for i, node := range nodes {
		if node.Kind == Picture {
			pictures = append(pictures, node)
		}
		if node.Kind != cellEnd && node.Kind != rowEnd {
			continue
		}
		row = append(row, plain(nodes[start:i]))
		start = i + 1
		if node.Kind == rowEnd {
			rows = append(rows, row)
			row = nil
		}
	}
	rows = slices.DeleteFunc(rows, func(row []string) bool { return len(row) == 1 && row[0] == "" })
	r.nodes = append(r.nodes, Node{Kind: Table, Rows: rows})
	r.nodes = append(r.nodes, pictures...)
}

// multicolumn leaves the other columns of a wide cell empty, so that the next cells stay in theirs.
func (r *reader) multicolumn(s *scanner) {
	const mostColumns = 12
	columns, _ := strconv.Atoi(s.argument()) // anything else is one column
	s.argument()
	r.readIn(r.style, s.argument())
	for i := 1; i < min(columns, mostColumns) && r.inTable; i++ {
		r.add(cellEnd, "")
	}
}
