package harness

import (
	_ "embed"
	"regexp"
	"strings"
)

// NodeCaller is the name of the file that calls a function in JavaScript or TypeScript.
const NodeCaller = "moobot_call.js"

//go:embed callers/moobot_call.js
var nodeCaller string

const scriptName = `(` + identifier + `)`

// scriptHead matches a function, a variable that is given one, and a method.
var scriptHead = regexp.MustCompile(`\bfunction\s+` + scriptName + `\s*(?:<[^<>()]*>\s*)?\(|` +
	scriptName + `\s*(?::[\w\s]*)?=\s*(?:function\b[^()]{0,100}\(|\(|` + identifier + `\s*=>)|` + scriptName + `\s*\(`)

var node = dialect{
	declarations: braces{head: scriptHead, declare: declareScript}.outline,
	reads:        regexp.MustCompile(`\b(readFileSync|createInterface|process\.stdin)\b`),
	lax:          true,
	wrap:         wrapNode,
}

var (
	loneParameter   = regexp.MustCompile(`^[^=(]*=\s*` + scriptName + `\s*=>`)
	scriptBody      = regexp.MustCompile(`^\s*(?::([^={]*))?(=>|\{)`)
	notVariable     = regexp.MustCompile(`(\.|\btype\s+)$`)
	functionKeyword = regexp.MustCompile(`\bfunction\s+$`)
)

func declareScript(d *Declaration, before, rest string) bool {
	if notVariable.MatchString(before) {
		return false
	}
	if name := firstGroup(loneParameter, rest); name != "" {
		d.addNamedFirst([]string{name})
		return true
	}
	open := strings.IndexByte(rest, '(')
	list, end, closed := parameterList(rest, open)
	body := scriptBody.FindStringSubmatch(rest[end:])
	assigned := strings.Contains(rest[:open], "=")
	switch keyword := functionKeyword.MatchString(before); {
	case keyword && d.Signature.Name == usualName && body == nil:
		d.variadic = true // the compiler will word what is wrong, unless a pattern hid the body
		return true
	case !closed || body == nil || !keyword && !assigned && d.class == "":
		return false
	}
	d.addNamedFirst(splitList(list))
	d.Signature.Result = typeOf(body[1])
	d.result = body[1]
	d.private = d.Signature.Name == "constructor"
	d.head = list + " " + body[1]
	return true
}

func wrapNode(w *Wrapped, s source) {
	l, d := w.Language, w.declared
	w.Code = withoutTrials(s, *d)
	w.Beside = map[string]string{NodeCaller: nodeCaller}
	l.Keeps = []string{"main.js", NodeCaller}
	// A source that is a module fails as JavaScript, and is then built as TypeScript.
	l.Entry = func(string) (file, main string) { return "main." + l.ID, "main.js" }
	l.Build = []string{strings.Replace(l.Build[0], "--check {file}", NodeCaller+" check", 1)}
	l.Run, _, _ = strings.Cut(l.Run, "{program}")
	l.Run += "{program}/" + NodeCaller + " " + s.target(*d) + ":" + d.bigints()
	// The sites pass numbers, on which code that knows no BigInt relies.
	if bigintName.MatchString(s.code) || bigintLiteral.MatchString(s.masked) {
		l.Run += ":exact"
	}
}

// bigints has a 1 for each parameter that TypeScript declares as a bigint, and else a 0.
func (d Declaration) bigints() string {
	var flags strings.Builder
	for _, item := range splitList(d.head) {
		if bigint.MatchString(item) {
			flags.WriteByte('1')
		} else {
			flags.WriteByte('0')
		}
	}
	return flags.String()
}

var (
	bigint        = regexp.MustCompile(`:\s*(Array<)*bigint\b`)
	bigintName    = regexp.MustCompile(`\b(BigInt|bigint)`)
	bigintLiteral = regexp.MustCompile(`\b(\d[\d_]*|0[xob][\da-fA-F_]+)n\b`)
	// trial is the start of a call that stands alone at the start of its line.
	trial = regexp.MustCompile(`(?m)^(?:console\.\w+|` + identifier + `)\(`)
)

// withoutTrials blanks the statements outside any block that only try the function out.
func withoutTrials(s source, d Declaration) string {
	code := []byte(s.code)
	depth, counted := 0, 0
	for _, at := range trial.FindAllStringIndex(s.masked, -1) {
		if at[0] < counted {
			continue
		}
		for _, c := range s.masked[counted:at[0]] {
			depth += strings.Count("([{", string(c)) - strings.Count(")]}", string(c))
		}
		counted = at[0]
		if depth != 0 {
			continue
		}
		end := closing(s.masked, at[1]-1)
		if end < 0 {
			break
		}
		counted = end
		if !strings.Contains(s.masked[at[0]:end], d.Signature.Name+"(") || !statementEnd.MatchString(s.masked[end:]) {
			continue
		}
		for i := at[0]; i < end; i++ {
			if code[i] != '\n' {
				code[i] = ' '
			}
		}
		code[at[0]] = ';'
	}
	return string(code)
}

var statementEnd = regexp.MustCompile(`^[ \t]*(;|\n|$)`)
