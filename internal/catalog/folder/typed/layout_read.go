package typed

import (
	"cmp"
	"slices"
	"strings"

	"moobot/internal/function"
	"moobot/solver"
)

// reading is standard input on its way back to arguments.
type reading struct {
	*Layout
	lines []string
	// check says why some arguments are not valid.
	check func(function.Args) error
}

// statedField is a field as the input gives it.
type statedField struct {
	field
	value function.Value
}

// read undoes [Layout.Input].
func (l *Layout) read(text string, check func(function.Args) error) (function.Args, error) {
	return reading{Layout: l, lines: linesOf(text), check: check}.from(0, 0, nil)
}

func linesOf(text string) []string {
	text = strings.TrimRight(strings.ReplaceAll(text, "\r\n", "\n"), " \t\n")
	if text == "" {
		return nil
	}
	return strings.Split(text, "\n")
}

// from reads the entries from one on, starting at a line.
func (r reading) from(next, at int, stated []statedField) (function.Args, error) {
	if next == len(r.entries) {
		return r.finish(at, stated)
	}
	e := r.entries[next]
	stated = slices.Clip(stated)
	if !r.fillsLines(e) {
		fields, err := r.fieldsAt(e, at)
		if err != nil {
			return nil, err
		}
		return r.from(next+1, at+1, append(stated, fields...))
	}
	var firstErr error
	for _, count := range r.countsOf(next, at, stated) {
		list, err := r.listAt(r.typeOf(e[0]), at, count)
		if err == nil {
			var args function.Args
			if args, err = r.from(next+1, at+count, append(stated, statedField{e[0], list})); err == nil {
				return args, nil
			}
		}
		firstErr = cmp.Or(firstErr, err)
	}
	return nil, firstErr
}

// countsOf returns how many lines an entry's list may fill. Where its length does not come first,
// that is all that the later entries leave, or an earlier number, or for a tree one less.
func (r reading) countsOf(entry, at int, stated []statedField) []int {
	const mostNumbers = 4
	counts := []int{max(len(r.lines)-at-len(r.entries[entry+1:]), 0)}
	for _, s := range stated {
		number := int(s.value.Int())
		switch {
		case s.field == field{r.entries[entry][0].param, length}:
			return []int{number}
		case s.value.Kind() == function.Int && number > 0 && len(counts) <= 2*mostNumbers:
			counts = append(counts, number, number-1)
		}
	}
	return counts
}

// line is empty past the end, where an empty string or list may have been trimmed away.
func (r reading) line(at int) string {
	if at < len(r.lines) {
		return r.lines[at]
	}
	return ""
}

func (r reading) fieldsAt(e entry, at int) (fields []statedField, err error) {
	words := strings.Fields(r.line(at))
	if len(e) == 1 && hasLength(r.typeOf(e[0])) {
		words = []string{r.line(at)}
	}
	if len(words) != len(e) {
		return nil, onLine(at, refuse(solver.Say("typed.read.words").With("fields", r.spell(e)).Num("found", len(words))))
	}
	for i, f := range e {
		value, err := parseLine(r.typeOf(f), words[i])
		if err != nil {
			return nil, onLine(at, err)
		}
		fields = append(fields, statedField{f, value})
	}
	return fields, nil
}

func (r reading) listAt(t function.Type, at, count int) (function.Value, error) {
	const mostTrimmed = 100
	if count < 0 || at+count > len(r.lines)+mostTrimmed {
		return function.Value{}, refuse(solver.Say("typed.read.short"))
	}
	items := make([]function.Value, count)
	for i := range items {
		var err error
		if items[i], err = parseLine(t.Item(), r.line(at+i)); err != nil {
			return function.Value{}, onLine(at+i, err)
		}
	}
	return function.ListOf(items...), nil
}

// parseLine reads a scalar, or a list of them.
func parseLine(t function.Type, line string) (function.Value, error) {
	line = strings.TrimSpace(line)
	if isText(t) {
		return t.Convert(function.StringOf(line))
	}
	if !t.IsList() {
		return t.Parse(line)
	}
	var items []function.Value
	for word := range strings.FieldsSeq(line) {
		item, err := parseLine(t.Item(), word)
		if err != nil {
			return item, err
		}
		items = append(items, item)
	}
	return function.ListOf(items...), nil
}

func (r reading) finish(at int, stated []statedField) (function.Args, error) {
	if at < len(r.lines) {
		return nil, onLine(at, refuse(solver.Say("typed.read.extra")))
	}
	args := make(function.Args, len(r.signature.Params))
	for _, s := range stated {
		if s.measure == whole {
			args[s.param] = s.value
		}
	}
	for _, s := range stated {
		if actual := s.of(args); !actual.Equal(s.value) {
			return nil, refuse(solver.Say("typed.read.length").With("field", r.spell(entry{s.field})).With("stated", s.value.String()).With("actual", actual.String()))
		}
	}
	err := r.check(args)
	if err != nil && at > len(r.lines)+1 {
		return nil, refuse(solver.Say("typed.read.short"))
	}
	return args, err
}

func onLine(at int, err error) error {
	return refuse(solver.Say("typed.read.line").Num("line", at+1).Nest("why", Reason(err)))
}

// spell writes an entry as function.yaml does.
func (l *Layout) spell(e entry) string {
	words := make([]string, len(e))
	for i, f := range e {
		name := l.signature.Params[f.param].Name
		words[i] = [...]string{whole: name, length: "len(" + name + ")", width: "len(" + name + "[0])"}[f.measure]
	}
	return strings.Join(words, " ")
}

// readOutput undoes [Layout.Output].
func (l *Layout) readOutput(text string) (function.Value, error) {
	t := l.signature.Result
	if !hasLineEach(t) {
		return parseLine(t, text)
	}
	r := reading{lines: linesOf(text)}
	return r.listAt(t, 0, len(r.lines))
}
