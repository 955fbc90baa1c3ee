package harness

import (
	"regexp"
	"strings"

	"moobot/internal/function"
)

// longestList bounds the search for the end of a list of parameters.
const longestList = 2000

// closing returns the offset past the bracket that closes the one at an offset, or -1.
func closing(masked string, open int) int {
	depth := 0
	for i := open; i < len(masked); i++ {
		switch masked[i] {
		case '(', '[', '{':
			depth++
		case ')', ']', '}':
			if depth--; depth == 0 {
				return i + 1
			}
		}
	}
	return -1
}

// parameterList returns what stands in the parentheses that open at an offset, and the offset past them.
func parameterList(masked string, open int) (list string, end int, closed bool) {
	end = closing(masked[:min(len(masked), open+longestList)], open)
	if end < 0 {
		return "", open, false
	}
	return masked[open+1 : end-1], end, true
}

// splitList cuts a list at the commas that are in no brackets.
func splitList(list string) (items []string) {
	depth, start := 0, 0
	for i, r := range list + "," {
		switch {
		case strings.ContainsRune("([{<", r):
			depth++
		case strings.ContainsRune(")]}>", r):
			depth = max(depth-1, 0)
		case r == ',' && (depth == 0 || i == len(list)):
			if item := strings.TrimSpace(list[start:i]); item != "" {
				items = append(items, item)
			}
			start = i + 1
		}
	}
	return items
}

// addNamedFirst adds parameters that are written as "name: type = default".
func (d *Declaration) addNamedFirst(items []string) {
	for _, item := range items {
		item, _, hasDefault := strings.Cut(item, "=")
		name, spelled, _ := strings.Cut(item, ":")
		name = strings.TrimSpace(name)
		switch {
		case name == "/" || strings.HasPrefix(name, "**"):
			continue
		case strings.HasPrefix(name, "*") || strings.HasPrefix(name, "..."):
			d.variadic = name != "*"
			return
		case hasDefault || strings.HasSuffix(name, "?"):
			d.optional++
		}
		d.Signature.Params = append(d.Signature.Params, function.Param{Name: strings.TrimSuffix(name, "?"), Type: typeOf(spelled)})
	}
}

var typedFirst = regexp.MustCompile(`(?s)^(.*?)(` + identifier + `)\s*((?:\[\s*\d*\s*\]\s*)*)$`)

// addTypedFirst adds parameters that are written as "type name".
func (d *Declaration) addTypedFirst(items []string) {
	for _, item := range items {
		item, _, _ = strings.Cut(item, "=")
		var param function.Param
		if match := typedFirst.FindStringSubmatch(strings.TrimSpace(item)); match != nil {
			param = function.Param{Name: match[2], Type: typeOf(match[1] + match[3])}
		}
		if param.Name != "void" {
			d.Signature.Params = append(d.Signature.Params, param)
		}
	}
}

var (
	typeToken = regexp.MustCompile(`\[\s*\]|\.\.\.|` + identifier)
	listWords = regexp.MustCompile(`^(\[\s*\]|\.\.\.|vector|deque|list|List|ArrayList|LinkedList|MutableList|Array)$`)
	// idleWords say nothing of the values that a type holds.
	idleWords = regexp.MustCompile(`^(const|final|std|java|util|typing|signed|unsigned|public|private|protected|static|inline|constexpr|readonly)$`)

	scalarWords = map[string]function.Kind{
		"int": function.Int, "integer": function.Int, "short": function.Int, "long": function.Long, "bigint": function.Long,
		"int64_t": function.Long, "float": function.Float, "double": function.Float, "bool": function.Bool, "boolean": function.Bool,
		"string": function.String, "str": function.String, "char": function.Char, "character": function.Char,
	}
)

// typeOf reads a type as any of the languages spells it. With a word that it does not know, the type is unknown.
func typeOf(spelled string) (t function.Type) {
	for _, token := range typeToken.FindAllString(spelled, -1) {
		scalar, isArray := strings.CutSuffix(token, "Array") // Kotlin's IntArray
		kind, known := scalarWords[strings.ToLower(scalar)]
		switch {
		case listWords.MatchString(token):
			t.Depth++
		case idleWords.MatchString(token):
		case !known:
			return function.Type{}
		case isArray:
			t.Depth++
			fallthrough
		default:
			t.Kind = max(t.Kind, kind) // long int, long double
		}
	}
	if t.Kind == function.Int && strings.Contains(spelled, "unsigned") {
		t.Kind = function.Long
	}
	return t
}
