package typed

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"moobot/internal/function"
	"moobot/solver"
)

// maxUncounted is how many lists may fill several lines without their lengths coming first.
const maxUncounted = 3

// Layout is how a whole program gets a function's arguments on standard input.
type Layout struct {
	signature function.Signature
	entries   []entry
}

// entry is some scalars on one line, or one list.
type entry []field

// field is a parameter, or a measure of it.
type field struct {
	param int
	measure
}

type measure int

const (
	whole measure = iota
	// length is that of a list or a string, and width that of a list's first item.
	length
	width
)

var fieldSyntax = regexp.MustCompile(`^(?:(\w+)|len\((\w+)(\[[0i]\])?\))$`)

func parseLayout(signature function.Signature, lines []string) (*Layout, error) {
	l := &Layout{signature: signature}
	var seen []field
	uncounted := 0
	for _, line := range lines {
		e, err := l.parseEntry(line)
		if err != nil {
			return nil, err
		}
		if l.fillsLines(e) && !slices.Contains(seen, field{e[0].param, length}) {
			uncounted++
		}
		l.entries = append(l.entries, e)
		seen = append(seen, e...)
	}
	for i, param := range signature.Params {
		if !slices.Contains(seen, field{i, whole}) {
			return nil, refuse(solver.Say("typed.layout.lacks").With("name", param.Name))
		}
	}
	switch {
	case uncounted > maxUncounted:
		return nil, refuse(solver.Say("typed.layout.uncounted"))
	case signature.Result.Depth > 2:
		return nil, refuse(solver.Say("typed.layout.deep").With("name", "result"))
	}
	return l, nil
}

func (l *Layout) parseEntry(line string) (e entry, err error) {
	unknown := refuse(solver.Say("typed.layout.unknown").With("found", solver.Clip(line, 40)))
	words := strings.Fields(line)
	if len(words) == 0 {
		return nil, unknown
	}
	for _, word := range words {
		found := fieldSyntax.FindStringSubmatch(word)
		if found == nil {
			return nil, unknown
		}
		f := field{param: l.signature.Index(found[1] + found[2])}
		if f.param < 0 {
			return nil, unknown
		}
		param := l.signature.Params[f.param]
		switch {
		case found[3] != "" && param.Type.IsList() && hasLength(param.Type.Item()):
			f.measure = width
		case found[2] != "" && found[3] == "" && hasLength(param.Type):
			f.measure = length
		case found[2] != "":
			return nil, unknown
		case param.Type.Depth > 2:
			return nil, refuse(solver.Say("typed.layout.deep").With("name", param.Name))
		case param.Type.IsList() && len(words) > 1:
			return nil, refuse(solver.Say("typed.layout.alone").With("name", param.Name))
		}
		e = append(e, f)
	}
	return e, nil
}

func hasLength(t function.Type) bool { return t.IsList() || t.Kind == function.String }

// hasLineEach reports whether each of a value's items is printed on a line of its own.
func hasLineEach(t function.Type) bool { return t.IsList() && hasLength(t.Item()) }

func (l *Layout) typeOf(f field) function.Type {
	if f.measure != whole {
		return function.Type{Kind: function.Int}
	}
	return l.signature.Params[f.param].Type
}

func (l *Layout) fillsLines(e entry) bool { return hasLineEach(l.typeOf(e[0])) }

// of returns the field's value in a call.
func (f field) of(args function.Args) function.Value {
	v := args[f.param]
	switch {
	case f.measure == whole:
		return v
	case f.measure == width && len(v.Items()) > 0:
		v = v.Items()[0]
	}
	if v.Kind() == function.String {
		return function.IntOf(int64(len([]rune(v.Text()))))
	}
	return function.IntOf(int64(len(v.Items())))
}

// Input writes arguments as standard input.
func (l *Layout) Input(args function.Args) string {
	var text strings.Builder
	for _, e := range l.entries {
		if t := l.typeOf(e[0]); t.IsList() {
			writeLines(&text, t, e[0].of(args))
			continue
		}
		values := make([]function.Value, len(e))
		for i, f := range e {
			values[i] = f.of(args)
		}
		writeLine(&text, function.ListOf(values...))
	}
	return text.String()
}

// Output writes a result as a program must print it.
func (l *Layout) Output(result function.Value) string {
	var text strings.Builder
	writeLines(&text, l.signature.Result, result)
	return text.String()
}

func writeLines(text *strings.Builder, t function.Type, v function.Value) {
	if !hasLineEach(t) {
		writeLine(text, v)
		return
	}
	for _, item := range v.Items() {
		writeLine(text, item)
	}
}

func writeLine(text *strings.Builder, v function.Value) {
	if v.Kind() != function.List {
		text.WriteString(word(v))
	}
	for i, item := range v.Items() {
		if i > 0 {
			text.WriteByte(' ')
		}
		text.WriteString(word(item))
	}
	text.WriteByte('\n')
}

func word(v function.Value) string {
	switch v.Kind() {
	case function.String:
		return v.Text()
	case function.Int:
		return strconv.FormatInt(v.Int(), 10)
	case function.Float:
		return strconv.FormatFloat(v.Float(), 'f', -1, 64)
	default:
		return v.JSON()
	}
}
