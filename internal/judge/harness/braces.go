package harness

import (
	"regexp"
	"strings"
)

// braces outlines a source in a language whose blocks are in braces.
type braces struct {
	// head matches the start of a function. Its first group that matches is the name.
	head pattern
	// declare reads the rest of a function whose name is at an offset, and reports whether it is one.
	// before is the text since the last statement, and rest all from the name's end.
	declare func(d *Declaration, before, rest string) bool
	// privateByDefault is set if the members of a class are, until a label says otherwise.
	privateByDefault bool
}

var classHead = regexp.MustCompile(`\b(class|struct|object|interface|enum|record)\s+(` + identifier + `)[^=]*$`)

// class is one whose body is open.
type class struct {
	name    string
	private bool
}

var accessLabel = regexp.MustCompile(`\b(public|private|protected)\s*:`)

// outline visits each piece of text that lies between braces or semicolons, but for those in a function's body.
func (b braces) outline(masked string) (o outline) {
	o.balanced = strings.Count(masked, "{") == strings.Count(masked, "}")
	open := []class{{}}
	for start := 0; start < len(masked); {
		end := pieceEnd(masked, start)
		piece := masked[start:end]
		inner := &open[len(open)-1]
		if labels := accessLabel.FindAllStringSubmatch(piece, -1); labels != nil {
			inner.private = labels[len(labels)-1][1] != "public"
		}
		declared := b.declared(masked, start, end, *inner)
		start = end + 1
		switch match := classHead.FindStringSubmatch(lastLines(piece)); {
		case end == len(masked) || masked[end] == ';':
		case masked[end] == '}':
			open = open[:max(len(open)-1, 1)]
		case match != nil && !b.endsWithFunction(lastLines(piece), match[0]) && len(open) < deepestClass:
			name := strings.TrimPrefix(inner.name+"$"+match[2], "$")
			open = append(open, class{name: name, private: b.privateByDefault && match[1] == "class"})
		default:
			start = blockEnd(masked, end)
		}
		if len(declared) > 0 {
			declared[len(declared)-1].end = min(start, len(masked))
		}
		o.functions = append(o.functions, declared...)
	}
	return o
}

const deepestClass = 8

// endsWithFunction tells a class's head from a class without a body, with a function after it.
func (b braces) endsWithFunction(piece, head string) bool {
	_, later, _ := strings.Cut(head, "\n")
	return strings.HasSuffix(piece, head) && b.head.MatchString(later)
}

// lastLines keeps the search for a class's head short.
func lastLines(piece string) string { return piece[max(len(piece)-longestList, 0):] }

// pieceEnd returns the offset of the next brace or semicolon that is in no parentheses.
func pieceEnd(masked string, start int) int {
	depth := 0
	for i := start; i < len(masked); i++ {
		switch c := masked[i]; {
		case c == '(':
			depth++
		case c == ')':
			depth = max(depth-1, 0)
		case depth == 0 && (c == '{' || c == '}' || c == ';'):
			return i
		}
	}
	return len(masked)
}

// blockEnd returns the offset past the brace that closes the one at an offset.
func blockEnd(masked string, open int) int {
	depth := 0
	for i := open; i < len(masked); i++ {
		switch masked[i] {
		case '{':
			depth++
		case '}':
			depth--
			if depth == 0 {
				return i + 1
			}
		}
	}
	return len(masked)
}

// mostHeads bounds the work on one piece. It has several where statements need no semicolon.
const mostHeads = 64

// declared returns the functions whose heads lie in a piece.
func (b braces) declared(masked string, start, end int, in class) (found []Declaration) {
	depth, counted := 0, start
	for _, at := range b.head.FindAllStringSubmatchIndex(masked[start:end], mostHeads) {
		for at = at[2:]; at[0] < 0; {
			at = at[2:]
		}
		from, to := start+at[0], start+at[1]
		depth += strings.Count(masked[counted:from], "(") - strings.Count(masked[counted:from], ")")
		counted = from
		d := Declaration{class: in.name, private: in.private, start: from, end: end}
		d.Signature.Name = masked[from:to]
		if depth > 0 || !b.declare(&d, lastLines(masked[start:from]), masked[to:min(end+1, len(masked))]) {
			continue
		}
		if len(found) > 0 {
			found[len(found)-1].end = from
		}
		found = append(found, d)
	}
	return found
}

var (
	callHead = regexp.MustCompile(`(` + identifier + `)\s*\(`)
	// resultType ends the text before a name: it follows any label, directive or annotation.
	resultType = regexp.MustCompile(`(?s)^(?:.*(?:#[^\n]*\n|@\w+|\)|[^:]:[^:]))?(.*)$`)
	bodyFollow = regexp.MustCompile(`^[\w\s,.<>:&-]*\{$`)
	privateMod = regexp.MustCompile(`\bprivate\b`)
	staticMod  = regexp.MustCompile(`\bstatic\b`)
	modifiers  = regexp.MustCompile(`^(\s|public|private|protected|explicit|~)*$`)
)

// declareTypedFirst reads a function of Java's or C++'s.
func declareTypedFirst(d *Declaration, before, rest string) bool {
	result := firstGroup(resultType, before)
	list, end, closed := parameterList(rest, strings.IndexByte(rest, '('))
	// With the usual name, a slip in the head is left for the compiler to word.
	if modifiers.MatchString(result) || strings.Contains(result, "=") || !bodyFollow.MatchString(rest[end:]) && d.Signature.Name != usualName {
		return false
	}
	d.addTypedFirst(splitList(list))
	d.variadic = !closed
	d.Signature.Result = typeOf(result)
	d.private = d.private || privateMod.MatchString(result)
	d.static = staticMod.MatchString(result)
	d.head = result + " " + list
	return true
}
